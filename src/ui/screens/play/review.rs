//! "Why not gold?": the extra moves of a clear, shown on its board part by part.

use egui::Ui;

use super::card;
use crate::game::{Advice, Attempt, Review};
use crate::ui::screens::Scene;
use crate::ui::style::{GOLD, MINT, tr};
use crate::ui::widgets::{Button, Look, Text};

pub struct ReviewPanel {
    review: Review,
    /// The place of the part that the board shows.
    shown: usize,
}

impl ReviewPanel {
    pub fn new(attempt: &Attempt) -> Self {
        Self { review: attempt.review(), shown: 0 }
    }

    pub fn advice(&self) -> &Advice {
        &self.review.parts[self.shown].advice
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        Text::heading(tr!(scene, "review"), 19.0).show(ui);
        if let Some(sum) = &self.review.sum {
            Text::heading(sum, 22.0).color(GOLD).show(ui);
        }
        for (place, part) in self.review.parts.iter().enumerate() {
            let label = scene.sentence(attempt, &part.name);
            let button = Button::new(&label).name(format!("{label} {}", part.figure));
            let button = button.key(part.figure.clone()).look(Look::Choice(place == self.shown));
            if ui.add(button.full_width()).clicked() {
                self.shown = place;
            }
        }
        card::show_advice(ui, scene, attempt, self.advice());
        Text::body(scene.sentence(attempt, &self.review.next_time)).color(MINT).show(ui);
    }
}
