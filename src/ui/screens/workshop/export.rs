//! The choice of a form for the draft or a pack, and the ways to take it away.

use std::sync::Arc;

use egui::Ui;

use super::ask;
use crate::level::Pack;
use crate::puzzle::Puzzle;
use crate::ui::screens::common::errand::show_note;
use crate::ui::screens::{Errand, Export, Request, Scene, WorkshopRequest};
use crate::ui::style::tr;
use crate::ui::widgets::{Button, controls};
use crate::worksheet::Answers;

const WORKSHEET: Export = Export::Worksheet(Answers::Hidden);
const ANSWER_KEY: Export = Export::Worksheet(Answers::Shown);

#[derive(Default)]
pub struct ExportPanel {
    form: Option<Export>,
}

impl ExportPanel {
    pub fn of_draft(&mut self, ui: &mut Ui, scene: &Scene, draft: &Puzzle) {
        let forms =
            [WORKSHEET, ANSWER_KEY, Export::MatrixCsv, Export::KernelCsv, Export::MatrixJson];
        self.show(ui, scene, &forms, || Pack::of_one(draft.clone()).into());
    }

    pub fn of_pack(&mut self, ui: &mut Ui, scene: &Scene, pack: &Arc<Pack>) {
        self.show(ui, scene, &[Export::Pack, WORKSHEET, ANSWER_KEY], || pack.clone());
    }

    fn show(&mut self, ui: &mut Ui, scene: &Scene, forms: &[Export], pack: impl Fn() -> Arc<Pack>) {
        let form = self.form.get_or_insert(forms[0]);
        let labeled = forms.iter().map(|&form| (form, tr!(scene, "export-form", form = key(form))));
        if controls::captioned_choice(ui, &tr!(scene, "export"), form, labeled).changed() {
            scene.ask(Request::DismissNote);
        }
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new(tr!(scene, "export-save"))).clicked() {
                ask(scene, WorkshopRequest::Save(*form, pack()));
            }
            if ui.add(Button::new(tr!(scene, "export-copy"))).clicked() {
                ask(scene, WorkshopRequest::Copy(*form, pack()));
            }
        });
        show_note(ui, scene, &[Errand::SaveFile, Errand::Copy]);
    }
}

fn key(form: Export) -> &'static str {
    match form {
        Export::Pack => "pack",
        Export::Worksheet(Answers::Hidden) => "worksheet",
        Export::Worksheet(Answers::Shown) => "key",
        Export::MatrixCsv => "matrix",
        Export::KernelCsv => "kernel",
        Export::MatrixJson => "json",
    }
}
