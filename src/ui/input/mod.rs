//! Hands egui one key press or click at a time.
//!
//! On a slow frame several arrive together, and egui would merge them: two arrows into one step,
//! or a press into the screen that it has just left. Here each gets a pass of its own, and the
//! passes of a backlog share a frame, so fast input is neither dropped, reordered nor delayed.

mod clicks;
mod held_keys;

use std::collections::VecDeque;
use std::num::NonZeroUsize;

use egui::{Context, Event, RawInput, Ui};

use clicks::Clicks;
pub use clicks::SLIP;
use held_keys::HeldKeys;

const PASSES_PER_FRAME: NonZeroUsize = NonZeroUsize::new(16).unwrap();

#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<Event>,
    keys: HeldKeys,
    clicks: Clicks,
    pointer_was_last: bool,
}

/// Whether the keyboard was used more recently than the pointer.
pub fn keyboard_leads(ctx: &Context) -> bool {
    ctx.with_plugin(|queue: &mut InputQueue| !queue.pointer_was_last).unwrap_or(true)
}

impl egui::Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.options_mut(|options| options.max_passes = PASSES_PER_FRAME);
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        while let Some(event) = self.waiting.pop_front() {
            let Some(event) = self.keys.mend(event) else { continue };
            let (by_pointer, acts) = match event {
                Event::Key { pressed: true, .. } | Event::AccessKitActionRequest(_) => {
                    (false, true)
                }
                Event::PointerButton { .. } => (true, true),
                Event::PointerMoved(_) => (true, false),
                _ => (self.pointer_was_last, false),
            };
            self.pointer_was_last = by_pointer;
            input.events.push(event);
            if acts {
                break;
            }
        }
        self.clicks.before_pass(ctx, &input.events);
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.clicks.after_pass(ui);
        if !self.waiting.is_empty() {
            ui.request_discard("more input is waiting");
            ui.request_repaint();
        }
    }
}
