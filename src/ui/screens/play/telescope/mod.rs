//! The telescope: a panel that shows a method for the board, through one of its lenses.

mod quiet;
mod recipes;
mod table;

use egui::Ui;

pub use table::advice;

use crate::game::{Attempt, Lens};
use crate::puzzle::{Cell, Presses};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::tr;
use crate::ui::widgets::{Text, controls, focus, panel, section};

#[derive(Default)]
pub struct Telescope {
    /// The lens that the player chose, which a level may not have.
    chosen: Option<Lens>,
    /// The recipe or the quiet pattern under the pointer or the focus, for the board to shade.
    pub pointed: Option<Presses>,
}

impl Telescope {
    /// The lens in use, while the telescope is open.
    fn lens(&self, scene: &Scene) -> Option<Lens> {
        let lenses = scene.game.lenses();
        let chosen = self.chosen.filter(|lens| lenses.contains(lens));
        chosen.or(lenses.first().copied()).filter(|_| scene.game.is_telescope_open())
    }

    /// The cells of the top row that the table points at.
    pub fn arrows(&self, scene: &Scene) -> Option<Presses> {
        scene.game.arrows().filter(|_| self.lens(scene) == Some(Lens::Table))
    }

    /// What the top cell that is pointed at does to the bottom row, while the table is being read.
    pub fn reach_below(
        &self,
        scene: &Scene,
        attempt: &Attempt,
        pointed: Option<Cell>,
    ) -> Vec<Cell> {
        let sweep = attempt
            .sweep()
            .filter(|sweep| self.lens(scene) == Some(Lens::Table) && sweep.table_match().is_some());
        match (sweep, pointed) {
            (Some(sweep), Some(cell)) if cell.index() < sweep.rectangle.width => {
                sweep.reach_below(cell)
            }
            _ => Vec::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        self.pointed = None;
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
        let pointed = match lens {
            Lens::Recipes => recipes::show(ui, scene, attempt, sweep.rectangle)
                .map(|place| &analysis.recipes[place]),
            Lens::Quiet => {
                quiet::show(ui, scene, attempt).map(|place| &analysis.quiet_patterns[place])
            }
            Lens::Table | Lens::Chart => return table::show(ui, scene, attempt, sweep),
        };
        self.pointed = pointed.cloned();
    }
}
