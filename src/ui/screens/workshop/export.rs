//! The choice of a form for the draft or a pack, and the ways to take it away.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use crate::game::MAX_PLAYABLE_CELLS;
use crate::level::Pack;
use crate::puzzle::Puzzle;
use crate::store::PackFileError;
use crate::ui::screens::{Export, Request, Scene, WorkshopRequest};
use crate::ui::style::{problems, tr};
use crate::ui::widgets::{Button, Text, controls};
use crate::worksheet::{Answers, MAX_PUZZLES};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Pack,
    Worksheet(Answers),
    MatrixCsv,
    KernelCsv,
    MatrixJson,
}

/// How the last export has ended.
pub enum ExportNote {
    Saved,
    SavedUnasked(PathBuf),
    NoFileChosen,
    Copied,
    NotCopied,
    TooLarge,
    Failed(PackFileError),
    Crashed,
}

#[derive(Default)]
pub struct ExportPanel {
    form: Option<Form>,
    pub note: Option<ExportNote>,
}

impl ExportPanel {
    pub fn of_draft(&mut self, ui: &mut Ui, scene: &Scene, draft: &Puzzle) {
        let forms = [
            Form::Worksheet(Answers::Hidden),
            Form::Worksheet(Answers::Shown),
            Form::MatrixCsv,
            Form::KernelCsv,
            Form::MatrixJson,
        ];
        self.show(ui, scene, &forms, |form| match form {
            Form::Pack => Export::Pack(Pack::of_one(draft.clone()).into()),
            Form::Worksheet(answers) => Export::Worksheet(
                Pack::of_one(draft.clone()).into(),
                answers,
                scene.texts.language(),
            ),
            Form::MatrixCsv => Export::MatrixCsv(draft.rules().clone()),
            Form::KernelCsv => Export::KernelCsv(draft.rules().clone()),
            Form::MatrixJson => Export::MatrixJson(draft.rules().clone()),
        });
    }

    pub fn of_pack(&mut self, ui: &mut Ui, scene: &Scene, pack: &Arc<Pack>) {
        let forms = [Form::Pack, Form::Worksheet(Answers::Hidden), Form::Worksheet(Answers::Shown)];
        self.show(ui, scene, &forms, |form| match form {
            Form::Worksheet(answers) => {
                Export::Worksheet(pack.clone(), answers, scene.texts.language())
            }
            _ => Export::Pack(pack.clone()),
        });
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        forms: &[Form],
        export: impl Fn(Form) -> Export,
    ) {
        let form = self.form.get_or_insert(forms[0]);
        let labeled =
            forms.iter().map(|&form| (form, tr!(scene, "export-form", form = form.key())));
        if controls::captioned_choice(ui, &tr!(scene, "export"), form, labeled).changed() {
            self.note = None;
        }
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new(tr!(scene, "export-save"))).clicked() {
                scene.ask(Request::Workshop(WorkshopRequest::Save(export(*form))));
            }
            if ui.add(Button::new(tr!(scene, "export-copy"))).clicked() {
                scene.ask(Request::Workshop(WorkshopRequest::Copy(export(*form))));
            }
        });
        if let Some(note) = &self.note {
            Text::quiet(note.text(scene)).announce(ui);
        }
    }
}

impl Form {
    fn key(self) -> &'static str {
        match self {
            Self::Pack => "pack",
            Self::Worksheet(Answers::Hidden) => "worksheet",
            Self::Worksheet(Answers::Shown) => "key",
            Self::MatrixCsv => "matrix",
            Self::KernelCsv => "kernel",
            Self::MatrixJson => "json",
        }
    }
}

impl ExportNote {
    fn text(&self, scene: &Scene) -> String {
        match self {
            Self::Saved => tr!(scene, "exported"),
            Self::SavedUnasked(file) => {
                tr!(scene, "saved-unasked", file = file.display().to_string())
            }
            Self::NotCopied => tr!(scene, "not-copied"),
            Self::NoFileChosen => tr!(scene, "not-exported"),
            Self::Copied => tr!(scene, "export-copied"),
            Self::TooLarge => {
                tr!(scene, "export-too-large", puzzles = MAX_PUZZLES, cells = MAX_PLAYABLE_CELLS)
            }
            Self::Failed(error) => problems::pack_file(scene.texts, error),
            Self::Crashed => tr!(scene, "job-crashed"),
        }
    }
}
