//! The choice of a form for the draft or a pack, and the ways to take it away.

use std::sync::Arc;

use egui::Ui;

use super::ask;
use crate::level::Pack;
use crate::puzzle::Puzzle;
use crate::ui::screens::common::errand::show_note;
use crate::ui::screens::{Errand, Export, Request, Scene, WorkshopRequest};
use crate::ui::style::tr;
use crate::ui::widgets::{Button, controls, section};
use crate::worksheet::{Answers, Medium, Paper};

const PDF: Medium = Medium::Pdf(Paper::A4);
const WORKSHEET: Export = Export::Worksheet(Answers::Hidden, PDF);
const ANSWER_KEY: Export = Export::Worksheet(Answers::Shown, PDF);

#[derive(Default)]
pub struct ExportPanel {
    form: Option<Export>,
    /// It takes the place of that of a worksheet's form.
    medium: Option<Medium>,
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
        let mut form = *form;
        if let Export::Worksheet(_, medium) = &mut form {
            let chosen = self.medium.get_or_insert(PDF);
            let media = [
                (PDF, "PDF, A4"),
                (Medium::Pdf(Paper::Letter), "PDF, Letter"),
                (Medium::Svg, "SVG"),
            ];
            section(ui, "medium", |ui| {
                controls::captioned_choice(
                    ui,
                    &tr!(scene, "export-medium"),
                    chosen,
                    media.map(|(medium, name)| (medium, name.into())),
                )
            });
            *medium = *chosen;
        }
        let is_text = !matches!(form, Export::Worksheet(_, Medium::Pdf(_)));
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new(tr!(scene, "export-save"))).clicked() {
                ask(scene, WorkshopRequest::Save(form, pack()));
            }
            if is_text && ui.add(Button::new(tr!(scene, "export-copy"))).clicked() {
                ask(scene, WorkshopRequest::Copy(form, pack()));
            }
        });
        show_note(ui, scene, &[Errand::SaveFile, Errand::Copy]);
    }
}

fn key(form: Export) -> &'static str {
    match form {
        Export::Pack => "pack",
        Export::Worksheet(Answers::Hidden, _) => "worksheet",
        Export::Worksheet(Answers::Shown, _) => "key",
        Export::MatrixCsv => "matrix",
        Export::KernelCsv => "kernel",
        Export::MatrixJson => "json",
    }
}
