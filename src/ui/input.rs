//! Hands egui one key press or click at a time.
//!
//! On a slow frame several arrive together, and egui would merge them: two arrows into one step,
//! or a press into the screen that it has just left. Here each gets a pass of its own, and the
//! passes of a backlog share a frame, so fast input is neither dropped, reordered nor delayed.

use std::collections::{HashSet, VecDeque};
use std::num::NonZeroUsize;

use egui::{Context, Event, Key, RawInput, Ui};

const PASSES_PER_FRAME: NonZeroUsize = NonZeroUsize::new(16).unwrap();

#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<Event>,
    held: HashSet<Key>,
    pointer_was_last: bool,
}

/// Whether the keyboard was used more recently than the pointer.
pub fn keyboard_leads(ctx: &Context) -> bool {
    ctx.with_plugin(|queue: &mut InputQueue| !queue.pointer_was_last).unwrap_or(true)
}

impl InputQueue {
    /// Holding Space or Enter would flicker a star, or rush through a result unseen.
    fn is_unwanted_repeat(&mut self, event: &Event) -> bool {
        match *event {
            Event::Key { key: key @ (Key::Space | Key::Enter), pressed: true, .. } => {
                return !self.held.insert(key);
            }
            Event::Key { key, pressed: false, .. } => self.held.retain(|&held| held != key),
            Event::WindowFocused(_) => self.held.clear(),
            _ => {}
        }
        false
    }
}

impl egui::Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.options_mut(|options| options.max_passes = PASSES_PER_FRAME);
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        while let Some(event) = self.waiting.pop_front() {
            if self.is_unwanted_repeat(&event) {
                continue;
            }
            let (by_pointer, acts) = match event {
                Event::Key { pressed: true, .. } | Event::AccessKitActionRequest(_) => {
                    (false, true)
                }
                Event::PointerButton { pressed, .. } => (true, !pressed),
                Event::PointerMoved(_) => (true, false),
                _ => (self.pointer_was_last, false),
            };
            self.pointer_was_last = by_pointer;
            input.events.push(event);
            if acts {
                break;
            }
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.request_discard("more input is waiting");
            ui.request_repaint();
        }
    }
}
