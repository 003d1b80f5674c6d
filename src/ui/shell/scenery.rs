//! Paints the pictures that the gallery has on order, one at a time in the background.

use std::time::Duration;

use egui::Context;

use super::tasks::Painted;
use crate::platform::{Background, Job};
use crate::ui::art::Gallery;

pub struct Scenery {
    pub gallery: Gallery,
    pub is_paused: bool,
    background: Background,
    job: Option<Job<Painted>>,
}

impl Scenery {
    pub fn new(background: Background) -> Self {
        Self { gallery: Gallery::default(), is_paused: false, background, job: None }
    }

    pub fn follow(&mut self, ctx: &Context) {
        // Where a picture fails, the sky is merely empty.
        if let Some(Ok(Painted(picture, image))) = Job::take_result(&mut self.job) {
            self.gallery.deliver(ctx, picture, image);
        }
        if self.job.is_none()
            && !self.is_paused
            && let Some(picture) = self.gallery.take_order()
        {
            self.job =
                Some(self.background.compute_after(Duration::ZERO, picture, Default::default()));
        }
    }
}
