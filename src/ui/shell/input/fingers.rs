//! Tells a pinch from a tap. The pointer follows each finger, so by itself a pinch looks like presses.

use std::collections::BTreeSet;

use egui::{Event, TouchId, TouchPhase};

#[derive(Default)]
pub struct Fingers {
    down: BTreeSet<TouchId>,
    /// From a second finger's touch, until a press that begins with no finger down.
    pub is_pinching: bool,
}

impl Fingers {
    pub fn note(&mut self, event: &Event) {
        match *event {
            Event::Touch { id, phase: TouchPhase::Start, .. } => {
                self.down.insert(id);
                self.is_pinching = self.down.len() > 1;
            }
            Event::Touch { id, phase: TouchPhase::End | TouchPhase::Cancel, .. } => {
                self.down.remove(&id);
            }
            Event::PointerButton { pressed: true, .. } if self.down.is_empty() => {
                self.is_pinching = false;
            }
            // A finger that lifts outside the window may never be reported.
            Event::WindowFocused(_) => self.down.clear(),
            _ => {}
        }
    }
}
