//! Hands egui one key press or click at a time.
//!
//! On a slow frame several arrive together, and egui would merge them: two arrows into one step,
//! or a press into the screen that it has just left. Here each gets a pass of its own, and the
//! passes of a backlog share a frame, so fast input is neither dropped, reordered nor delayed.

mod clicks;
mod fingers;
mod held_keys;
mod mode;

use std::collections::VecDeque;
use std::num::NonZeroUsize;

use egui::{Context, Event, RawInput, Ui};

use clicks::Clicks;
use fingers::Fingers;
use held_keys::HeldKeys;
use mode::ModeSwitch;

use crate::ui::widgets::board;

const PASSES_PER_FRAME: NonZeroUsize = NonZeroUsize::new(16).unwrap();

#[derive(Default)]
pub struct InputQueue {
    /// Each event, and whether it came with a touch.
    waiting: VecDeque<(Event, bool)>,
    keys: HeldKeys,
    fingers: Fingers,
    clicks: Clicks,
    mode: ModeSwitch,
}

fn acts(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. }
            | Event::AccessKitActionRequest(_)
            | Event::PointerButton { .. }
    )
}

impl egui::Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.options_mut(|options| options.max_passes = PASSES_PER_FRAME);
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let has_touch = input.events.iter().any(|event| matches!(event, Event::Touch { .. }));
        self.waiting.extend(input.events.drain(..).map(|event| (event, has_touch)));
        let mut has_acted = false;
        // A key's release does nothing, and so needs no pass of its own.
        let is_release = |event: &Event| matches!(event, Event::Key { pressed: false, .. });
        while let Some((event, is_with_touch)) =
            self.waiting.pop_front_if(|(event, _)| !has_acted || is_release(event))
        {
            let Some(event) = self.keys.mend(event) else { continue };
            self.mode.note(ctx, &event, is_with_touch);
            self.fingers.note(&event);
            has_acted |= acts(&event);
            input.events.push(event);
        }
        self.mode.before_pass(ctx, &input.events);
        self.clicks.before_pass(ctx, &input.events, self.fingers.is_pinching);
        board::set_pinching(ctx, self.fingers.is_pinching);
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.clicks.after_pass(ui);
        if !self.waiting.is_empty() {
            ui.request_discard("more input is waiting");
            ui.request_repaint();
        }
    }
}
