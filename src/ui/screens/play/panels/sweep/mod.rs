//! The telescope: it shows the recipes, the sweep table or the quiet patterns.

mod quiet;
mod recipes;
mod table;

use egui::Ui;

use super::{Emphasis, Panel};
use crate::game::Attempt;
use crate::game::method::SweepMethod;
use crate::level::Tool;
use crate::puzzle::{Cell, Presses};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{Translations, tr};
use crate::ui::widgets::board::{Marks, Shade};
use crate::ui::widgets::{Text, controls, focus, panel, section};

#[derive(Default)]
pub struct Telescope {
    chosen: Option<Tool>,
    /// The recipe or the quiet pattern under the pointer or the focus, for the board to shade.
    pointed: Option<Presses>,
}

pub struct SweepPanel<'a> {
    pub attempt: &'a Attempt,
    pub method: &'a SweepMethod,
    pub view: &'a mut Telescope,
}

impl SweepPanel<'_> {
    /// What the telescope shows, while it is open.
    fn shown(&self) -> Option<Tool> {
        if !self.attempt.is_telescope_open() {
            return None;
        }
        self.view.chosen.or(self.attempt.tools().into_iter().find(|tool| tool.is_in_telescope()))
    }

    fn look_through(&mut self, ui: &mut Ui, scene: &Scene, mut tool: Tool) {
        let Self { attempt, method, .. } = *self;
        if attempt.has(Tool::QuietPatterns) {
            let tabs = [
                (Tool::Table, tr!(scene, "lens-table")),
                (Tool::QuietPatterns, tr!(scene, "lens-quiet")),
            ];
            controls::tabs(ui, &mut tool, tabs);
            self.view.chosen = Some(tool);
        } else {
            Text::heading(Command::Telescope.label(scene.texts), 19.0).show(ui);
        }
        self.view.pointed = match tool {
            Tool::Recipes => recipes::show(ui, scene, attempt, method),
            Tool::QuietPatterns => quiet::show(ui, scene, attempt, method),
            _ => return table::show(ui, scene, attempt, method),
        };
    }
}

impl Panel for SweepPanel<'_> {
    fn emphasis(&self) -> Emphasis {
        if self.attempt.kit().topic.is_some() { Emphasis::Lesson } else { Emphasis::Board }
    }

    fn side(&mut self, ui: &mut Ui, scene: &Scene) {
        self.view.pointed = None;
        let is_new = focus::changed(ui, "telescope in view", self.shown().is_some());
        let Some(tool) = self.shown() else { return };
        section(ui, "telescope", |ui| {
            panel(ui, |ui| self.look_through(ui, scene, tool));
            if is_new {
                focus::reveal(ui, ui.min_rect());
            }
        });
    }

    fn mark(&self, marks: &mut [Marks], pointed: Option<Cell>) {
        for cell in self.view.pointed.iter().flat_map(Presses::cells) {
            // Laying it would cancel a pencil mark that is here.
            let is_marked = self.attempt.marks().contains(cell);
            marks[cell.index()].shade = Some(if is_marked { Shade::Wasted } else { Shade::Help });
        }
        if self.shown() != Some(Tool::Table) {
            return;
        }
        for cell in self.method.arrows(self.attempt) {
            marks[cell.index()].pointer = true;
        }
        for cell in pointed.iter().flat_map(|&top| self.method.reach_below(self.attempt, top)) {
            marks[cell.index()].shade = Some(Shade::Help);
        }
    }

    /// What the table says to press now.
    fn spoken(&self, texts: &Translations) -> Option<String> {
        self.method.table_match(self.attempt)?;
        let arrows = self.method.arrows(self.attempt);
        if arrows.is_empty() {
            return None;
        }
        let columns = texts.ordinals(arrows.iter().map(|cell| cell.index()));
        Some(tr!(texts, "telescope-advice", count = arrows.len(), columns = columns))
    }
}
