//! Makes down and up on one control a click, however slow or unsteady the hand.
//!
//! egui drops a click after 0.8 s or a slip of 6 points, but never asks where it ended. So its two
//! limits are set anew for each pass, from the control that is held.

use egui::{Context, Event, Rect};

use crate::ui::widgets::board::SLIP;

#[derive(Default)]
pub struct Clicks {
    /// Where a release counts, while a control is held that takes clicks and no drags.
    held: Option<Rect>,
}

impl Clicks {
    pub fn before_pass(&self, ctx: &Context, events: &[Event], is_pinching: bool) {
        let is_released_outside = |event: &Event| match (event, self.held) {
            (&Event::PointerButton { pos, pressed: false, .. }, Some(rect)) => !rect.contains(pos),
            _ => false,
        };
        let is_cancelled = is_pinching || events.iter().any(is_released_outside);
        ctx.options_mut(|options| {
            let limits = &mut options.input_options;
            limits.max_click_dist = if self.held.is_some() { f32::INFINITY } else { SLIP };
            limits.max_click_duration =
                if is_cancelled { f64::NEG_INFINITY } else { f64::INFINITY };
        });
    }

    pub fn after_pass(&mut self, ctx: &Context) {
        let pointer = ctx.input(|input| input.pointer.clone());
        if !pointer.any_down() {
            self.held = None;
        }
        if !pointer.any_pressed() {
            return;
        }
        let Some(origin) = pointer.press_origin() else { return };
        let hovered = ctx.interaction_snapshot(|snapshot| snapshot.hovered.clone());
        let responses: Vec<_> = hovered.iter().filter_map(|&id| ctx.read_response(id)).collect();
        // A slider, a field and a list under a finger must be free to start their drag.
        let may_drag = ctx.dragged_id().is_some()
            || responses.iter().any(|response| response.sense.senses_drag());
        let control = responses.iter().find(|response| response.sense.senses_click());
        let near_origin = Rect::from_pos(origin).expand(SLIP);
        self.held =
            if may_drag { None } else { control.map(|control| control.rect.union(near_origin)) };
    }
}
