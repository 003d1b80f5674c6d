//! The telescope: a panel that shows a method for the board, through one of three lenses.

mod quiet;
mod recipes;
mod table;

use egui::Ui;

use quiet::{PencilMarks, QuietLens};
pub use table::advice;

use crate::game::{Attempt, Lens};
use crate::puzzle::Presses;
use crate::ui::screens::{Command, Scene};
use crate::ui::style::tr;
use crate::ui::widgets::{Text, controls, focus, panel, section};

#[derive(Default)]
pub struct Telescope {
    /// The lens that the player chose, which a level may not have.
    chosen: Option<Lens>,
    quiet: QuietLens,
}

impl Telescope {
    /// The lens in use, while the telescope is open.
    fn lens(&self, scene: &Scene) -> Option<Lens> {
        let lenses = scene.game.lenses();
        let chosen = self.chosen.filter(|lens| lenses.contains(lens));
        chosen.or(lenses.first().copied()).filter(|_| scene.game.is_telescope_open())
    }

    /// The cells of the top row that the table points at.
    pub fn arrows(&self, scene: &Scene, attempt: &Attempt) -> Option<Presses> {
        attempt.sweep().filter(|_| self.lens(scene) == Some(Lens::Table))?.top_row_to_press()
    }

    /// The quiet pattern under the pointer or the focus, for the board to shade.
    pub fn pointed_pattern<'a>(&self, attempt: &'a Attempt) -> Option<&'a Presses> {
        attempt.analysis().quiet_patterns.get(self.quiet.pointed?)
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        self.quiet.pointed = None;
        let is_new = focus::changed(ui, "telescope in view", scene.game.is_telescope_open());
        let Some(lens) = self.lens(scene) else { return };
        section(ui, "telescope", |ui| {
            panel(ui, |ui| self.through(ui, scene, attempt, lens));
            if is_new {
                focus::reveal(ui);
            }
        });
    }

    fn through(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, mut lens: Lens) {
        let Some(sweep) = attempt.sweep() else { return super::chart::panel(ui, scene, attempt) };
        if scene.game.lenses().len() > 1 {
            let tabs =
                [(Lens::Table, tr!(scene, "lens-table")), (Lens::Quiet, tr!(scene, "lens-quiet"))];
            controls::tabs(ui, &mut lens, tabs);
            self.chosen = Some(lens);
        } else {
            Text::heading(Command::Telescope.label(scene.texts), 19.0).show(ui);
        }
        let analysis = attempt.analysis();
        match lens {
            Lens::Recipes => {
                recipes::show(ui, scene.texts, sweep.rectangle, &analysis.recipes, attempt.board())
            }
            Lens::Table | Lens::Chart => table::show(ui, scene, sweep),
            Lens::Quiet => {
                let marks = PencilMarks {
                    presses: attempt.marks(),
                    are_clearing: attempt.marks_clear(),
                    minimum: attempt.minimum(),
                };
                self.quiet.show(ui, scene, sweep.rectangle.width, &analysis.quiet_patterns, marks);
            }
        }
    }
}
