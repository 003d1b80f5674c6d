//! When things happened, so that screens can animate them. Every animation comes to rest.
//!
//! Time comes from egui's clock, because a frame may run several passes. Reduced motion is an
//! animation time of zero in egui's style, which egui's own widgets obey too.

use egui::emath::easing::cubic_out;
use egui::{Context, Id};

use crate::game::Event;
use crate::level::World;
use crate::puzzle::Cell;

const RIPPLE_SECONDS: f32 = 0.18;

pub fn set_reduced(ctx: &Context, reduced: bool) {
    if reduced == is_reduced(ctx) {
        return;
    }
    ctx.all_styles_mut(|style| {
        style.animation_time = if reduced { 0.0 } else { 0.12 };
        style.scroll_animation =
            if reduced { egui::style::ScrollAnimation::none() } else { Default::default() };
    });
}

pub fn is_reduced(ctx: &Context) -> bool {
    ctx.global_style().animation_time == 0.0
}

/// Follows `on` from 0 to 1 and back.
pub fn ease(ctx: &Context, id: Id, on: bool, seconds: f32) -> f32 {
    ctx.animate_bool_with_time_and_easing(
        id,
        on,
        if is_reduced(ctx) { 0.0 } else { seconds },
        cubic_out,
    )
}

/// A time on egui's clock.
#[derive(Clone, Copy, Debug)]
pub struct Moment(f64);

impl Default for Moment {
    fn default() -> Self {
        Self(f64::NEG_INFINITY)
    }
}

impl Moment {
    pub fn now(ctx: &Context) -> Self {
        Self(ctx.time())
    }

    pub fn seconds_ago(self, ctx: &Context) -> f32 {
        (ctx.time() - self.0) as f32
    }

    /// Runs evenly from 0 to 1 over `seconds`, starting `delay` after this moment.
    pub fn progress(self, ctx: &Context, delay: f32, seconds: f32) -> f32 {
        let progress = (self.seconds_ago(ctx) - delay) / seconds;
        if progress >= 1.0 || is_reduced(ctx) {
            return 1.0;
        }
        ctx.request_repaint();
        progress.max(0.0)
    }

    /// Like [`Self::progress`], but slowing to a stop.
    pub fn eased(self, ctx: &Context, delay: f32, seconds: f32) -> f32 {
        cubic_out(self.progress(ctx, delay, seconds))
    }
}

#[derive(Default)]
pub struct Motion {
    /// When the current screen came up.
    pub arrived: Moment,
    pub cleared: Moment,
    /// When the view left for another world.
    pub departed: Moment,
    pub world_left: Option<World>,
    presses: Vec<(Cell, Moment)>,
    slip: Option<(Cell, Moment)>,
}

impl Motion {
    pub fn follow(&mut self, ctx: &Context, event: &Event) {
        let now = Moment::now(ctx);
        match event {
            Event::Pressed(cells) | Event::Undone(cells) => {
                self.presses.retain(|(_, at)| at.progress(ctx, 0.0, RIPPLE_SECONDS) < 1.0);
                self.presses.extend(cells.iter().map(|&cell| (cell, now)));
            }
            Event::Cleared(_) => self.cleared = now,
            Event::Slipped(cell) => self.slip = Some((*cell, now)),
            Event::Started | Event::Left | Event::Ended => {
                self.arrived = now;
                self.presses.clear();
                self.slip = None;
            }
            Event::Restarted
            | Event::Noted(..)
            | Event::Lifted(_)
            | Event::Marked(_)
            | Event::RuledOut(_)
            | Event::Operated(_)
            | Event::Hinted
            | Event::Pencilled => {}
        }
    }

    /// The cell that still shudders from a slip, and how far that has come.
    pub fn shudder(&self, ctx: &Context) -> Option<(Cell, f32)> {
        let (cell, at) = self.slip?;
        Some((cell, at.progress(ctx, 0.0, 0.55))).filter(|&(_, progress)| progress < 1.0)
    }

    /// The presses that are still rippling, and how far each has spread.
    pub fn ripples(&self, ctx: &Context) -> Vec<(Cell, f32)> {
        let ripples =
            self.presses.iter().map(|&(cell, at)| (cell, at.progress(ctx, 0.0, RIPPLE_SECONDS)));
        ripples.filter(|&(_, spread)| spread < 1.0).collect()
    }
}

/// Follows a value that changes in steps.
pub fn glide(ctx: &Context, id: Id, value: f32) -> f32 {
    let on_its_way = ctx.animate_value_with_time(id, value, 0.12);
    if is_reduced(ctx) { value } else { on_its_way }
}
