//! Follows what the player is playing with, but never changes it under a finger.
//!
//! Controls are larger for a touch, so a change moves them, and a press that has begun would be lost.

use egui::{Context, Event};

use crate::ui::style::InputMode;

#[derive(Default)]
pub struct ModeSwitch {
    /// Takes effect once the pointer is up.
    next: Option<InputMode>,
}

impl ModeSwitch {
    pub fn note(&mut self, ctx: &Context, event: &Event, is_with_touch: bool) {
        let mode = self.next.unwrap_or_else(|| InputMode::of(ctx));
        // A browser also reports a finger's release on its own, before the touch ends.
        let is_by_finger = is_with_touch || ctx.input(|input| input.any_touches());
        self.next = mode_after(event, is_by_finger, mode).or(self.next);
    }

    pub fn before_pass(&mut self, ctx: &Context, events: &[Event]) {
        let is_down = ctx.input(|input| input.pointer.any_down());
        let has_button = events.iter().any(|event| matches!(event, Event::PointerButton { .. }));
        if is_down || has_button {
            return;
        }
        if let Some(mode) = self.next.take() {
            mode.store(ctx);
        }
    }
}

/// A finger moves the pointer too, so a pointer's event alone does not tell.
fn mode_after(event: &Event, is_by_finger: bool, mode: InputMode) -> Option<InputMode> {
    match event {
        // Someone who plays by mouse presses letters too, and has no use for a cursor.
        Event::Key { key, .. } if mode == InputMode::Mouse && key.name().len() == 1 => None,
        Event::Key { pressed: true, .. } | Event::AccessKitActionRequest(_) => {
            Some(InputMode::Keyboard)
        }
        Event::PointerButton { .. } | Event::PointerMoved(_) => {
            Some(if is_by_finger { InputMode::Touch } else { InputMode::Mouse })
        }
        _ => None,
    }
}
