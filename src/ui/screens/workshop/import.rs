//! Bringing a board in: the text, and a preview of what it says. Nothing changes until it is accepted.

use egui::{Event, Ui};

use super::{Imported, ask};
use crate::notation::typed::Legend;
use crate::ui::screens::common::errand::show_note;
use crate::ui::screens::{Errand, ReadAs, Scene, WorkshopRequest};
use crate::ui::style::tr;
use crate::ui::widgets::{Button, Column, Text, field, panel, two_columns};

/// Longer text is read, but would make the field slow.
const MAX_SHOWN_BYTES: usize = 20_000;

#[derive(Default)]
pub struct ImportPage {
    pub(super) text: String,
    pub(super) options: ReadAs,
    pub(super) swaps_lit_and_dark: bool,
    /// The text or the options have changed since they were last sent to be read.
    is_outdated: bool,
    /// `None` while a new text is being read.
    pub imported: Option<Imported>,
}

impl ImportPage {
    /// A new text starts from the classic rules, whatever was chosen for the last one.
    pub fn begin(&mut self, text: String) {
        *self = Self { text, is_outdated: true, ..Self::default() };
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let options_before = self.options.clone();

        two_columns(ui, 0.5, |ui, column| match column {
            Column::Left => panel(ui, |ui| self.source(ui, scene)),
            Column::Right => panel(ui, |ui| self.preview(ui, scene)),
        });
        if std::mem::take(&mut self.is_outdated) || self.options != options_before {
            ask(scene, WorkshopRequest::Read(self.text.clone(), self.options.clone()));
        }
    }

    /// A correction keeps the rules that were chosen, but not the answers to questions about the text.
    fn follow_typing(&mut self, ui: &Ui) {
        let is_whole_text =
            |event: &Event| matches!(event, Event::Paste(text) if text.trim() == self.text.trim());
        let is_new_text =
            self.text.is_empty() || ui.input(|input| input.events.iter().any(is_whole_text));
        let options = ReadAs { legend: Legend::default(), size: None, ..self.options.clone() };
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
            if ui.add(Button::new(tr!(scene, "paste"))).clicked() {
                ask(scene, WorkshopRequest::Paste);
            }
            if ui.add(Button::new(tr!(scene, "open-file"))).clicked() {
                ask(scene, WorkshopRequest::OpenFile);
            }
            if ui
                .add(Button::new(tr!(scene, "erase-text")).enabled(!self.text.is_empty()))
                .clicked()
            {
                self.begin(String::new());
            }
        });
        show_note(ui, scene, &[Errand::OpenFile, Errand::ReadText]);
    }
}
