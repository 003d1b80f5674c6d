//! The telescope: a panel that shows a method for the board, through one of three lenses.

mod quiet;
mod recipes;
mod table;

use egui::Ui;

pub use table::advice;

use crate::game::{Attempt, Lens};
use crate::puzzle::Presses;
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::widgets::{Text, controls, panel};

#[derive(Default)]
pub struct Telescope {
    pub is_open: bool,
    /// The lens that the player chose, which a level may not have.
    chosen: Option<Lens>,
    page: usize,
    /// The quiet pattern under the pointer or the focus, for the board to shade.
    pub pointed: Option<Presses>,
}

impl Telescope {
    /// An open telescope would forfeit the naked eye mark before the player had chosen to.
    pub fn begin(&mut self, attempt: &Attempt) {
        self.is_open &= !attempt.offers_naked_eye();
        self.pointed = None;
    }

    pub fn forget_choice(&mut self) {
        (self.chosen, self.page) = (None, 0);
    }

    /// The lens in use, while the telescope is open.
    pub fn lens(&self, scene: &Scene, attempt: &Attempt) -> Option<Lens> {
        let lenses = scene.game.lenses(attempt);
        self.chosen
            .filter(|lens| lenses.contains(lens))
            .or(lenses.first().copied())
            .filter(|_| self.is_open)
    }

    /// Its content shrinks to end above `bottom`, as far as it stays legible.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, bottom: f32) {
        let (words, pointed_before) = (scene.words, self.pointed.take());
        if let Some(lens) = self.lens(scene, attempt) {
            panel(ui, |ui| {
                if scene.game.lenses(attempt).len() > 1 {
                    let tabs = [
                        (Lens::Table, tr!(words, "lens-table")),
                        (Lens::Quiet, tr!(words, "lens-quiet")),
                    ];
                    self.chosen = ui
                        .horizontal_wrapped(|ui| controls::tabs(ui, lens, tabs))
                        .inner
                        .or(self.chosen);
                } else {
                    Text::heading(Command::Telescope.label(words), 19.0).show(ui);
                }
                match lens {
                    Lens::Recipes => recipes::show(ui, scene, attempt),
                    Lens::Table => table::show(ui, scene, attempt, bottom),
                    Lens::Quiet => self.pointed = quiet::show(ui, scene, attempt, &mut self.page),
                }
            });
        }
        if self.pointed != pointed_before {
            ui.request_repaint();
        }
    }
}
