//! Bringing a board in: the text, and a preview of what it says. Nothing changes until it is accepted.

use egui::{Event, Ui};

use crate::level::{Import, ImportError};
use crate::notation::Warning;
use crate::notation::typed::{Legend, TypedOptions};
use crate::puzzle::Puzzle;
use crate::store::ReadError;
use crate::ui::screens::{Request, Scene, WorkshopRequest};
use crate::ui::style::{CORAL, problems, tr};
use crate::ui::widgets::{Button, Column, Text, field, panel, two_columns};

/// Longer text is read, but would make the field slow.
const MAX_SHOWN_BYTES: usize = 20_000;

/// What a text turned out to be.
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Imported {
    pub result: Result<Import, ImportError>,
    pub warnings: Vec<Warning>,
}

/// Why there is no new text.
pub enum FileProblem {
    NoneChosen,
    Unreadable(ReadError),
    Crashed,
}

#[derive(Default)]
pub struct ImportPage {
    pub(super) text: String,
    pub(super) options: TypedOptions,
    pub(super) swaps_lit_and_dark: bool,
    /// The text or the options have changed since they were last sent to be read.
    is_outdated: bool,
    /// `None` while the text is being read.
    pub imported: Option<Imported>,
    pub file_problem: Option<FileProblem>,
}

impl ImportPage {
    /// A new text starts from the classic rules, whatever was chosen for the last one.
    pub fn begin(&mut self, text: String) {
        *self = Self { text, is_outdated: true, ..Self::default() };
    }

    /// Returns a puzzle once the player accepts it.
    pub(super) fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Puzzle> {
        let options_before = self.options.clone();
        let mut accepted = None;
        two_columns(ui, 0.5, |ui, column| match column {
            Column::Left => panel(ui, |ui| self.source(ui, scene)),
            Column::Right => accepted = panel(ui, |ui| self.preview(ui, scene)),
        });
        if std::mem::take(&mut self.is_outdated) || self.options != options_before {
            self.imported = None;
            let read = WorkshopRequest::Read(self.text.as_str().into(), self.options.clone());
            scene.ask(Request::Workshop(read));
        }
        accepted
    }

    /// A correction keeps the rules that were chosen, but not the answers to questions about the text.
    fn follow_typing(&mut self, ui: &Ui) {
        let is_whole_text =
            |event: &Event| matches!(event, Event::Paste(text) if text.trim() == self.text.trim());
        let is_new_text =
            self.text.is_empty() || ui.input(|input| input.events.iter().any(is_whole_text));
        let options =
            TypedOptions { legend: Legend::default(), size: None, ..self.options.clone() };
        let text = std::mem::take(&mut self.text);
        self.begin(text);
        if !is_new_text {
            self.options = options;
        }
    }

    fn source(&mut self, ui: &mut Ui, scene: &Scene) {
        Text::body(tr!(scene, "bring-in-how")).show(ui);
        if self.text.len() > MAX_SHOWN_BYTES {
            Text::quiet(tr!(scene, "bring-in-long")).show(ui);
        } else if field::lines(ui, "import", &tr!(scene, "bring-in-text"), &mut self.text).changed()
        {
            self.follow_typing(ui);
        }
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new(tr!(scene, "open-file"))).clicked() {
                scene.ask(Request::Workshop(WorkshopRequest::OpenFile));
            }
            if ui
                .add(Button::new(tr!(scene, "erase-text")).enabled(!self.text.is_empty()))
                .clicked()
            {
                self.begin(String::new());
            }
        });
        let problem = match &self.file_problem {
            None => return,
            Some(FileProblem::NoneChosen) => Text::quiet(tr!(scene, "no-file-opened")),
            Some(FileProblem::Unreadable(error)) => {
                Text::body(problems::file(scene.texts, error)).color(CORAL)
            }
            Some(FileProblem::Crashed) => Text::body(tr!(scene, "job-crashed")).color(CORAL),
        };
        problem.announce(ui);
    }
}
