//! The Workshop tab: the editor, bringing boards in, and the player's own packs.

mod answer;
mod canvas;
mod export;
mod form;
mod gallery;
mod generate;
mod import;
mod level_list;
mod naming;
mod packs;
mod preview;
mod reading;
mod why_not;

use egui::Ui;

use answer::AnswerPanel;
pub use answer::{DraftAnswer, Findings};
use canvas::Canvas;
use export::ExportPanel;
use form::{Form, Tools};
use gallery::Gallery;
use generate::GeneratePage;
use import::ImportPage;
pub use packs::PacksState;
use packs::{Draft, PacksPage};
pub use reading::Imported;

use super::common::{header, sharing};
use super::{Request, Route, Scene, Tab, WorkshopPage, WorkshopRequest};
use crate::notation::code;
use crate::puzzle::Puzzle;
use crate::ui::style::tr;
use crate::ui::widgets::{Button, COLUMN_GAP, Look, columns, controls, focus, panel, section};

#[derive(Clone, Copy, Debug)]
enum EditorPart {
    Variant,
    Board,
    Answer,
    Copies,
}

#[derive(Default)]
pub struct Workshop {
    /// Made when it is first shown.
    gallery: Option<Gallery>,
    pub import: ImportPage,
    generate: GeneratePage,
    pub packs: PacksPage,
    form: Form,
    canvas: Canvas,
    answer: AnswerPanel,
    export: ExportPanel,
    is_exporting: bool,
}

fn ask(scene: &Scene, request: WorkshopRequest) {
    scene.ask(Request::Workshop(request));
}

fn open_in_editor(scene: &Scene, puzzle: Puzzle) {
    ask(scene, WorkshopRequest::Open(puzzle));
}

impl Workshop {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        page: WorkshopPage,
        answer: &DraftAnswer,
        packs: PacksState,
    ) {
        let draft = scene.workbench.draft();
        let pages = [
            (WorkshopPage::Gallery, tr!(scene, "gallery")),
            (WorkshopPage::Editor, tr!(scene, "editor")),
            (WorkshopPage::Import, tr!(scene, "bring-in")),
            (WorkshopPage::Generate, tr!(scene, "generate")),
            (WorkshopPage::Packs, tr!(scene, "own-packs")),
        ];
        header::tab_page(ui, scene, Tab::Workshop, |ui| {
            let mut chosen = page;
            if controls::choice(ui, &tr!(scene, "workshop"), &mut chosen, pages).changed() {
                scene.go(Route::Workshop(chosen));
            }
            match page {
                WorkshopPage::Editor => self.editor_page(ui, scene, answer),
                WorkshopPage::Import => self.import.show(ui, scene),
                WorkshopPage::Gallery => {
                    self.gallery.get_or_insert_with(Gallery::new).show(ui, scene)
                }
                WorkshopPage::Generate => self.generate.show(ui, scene, draft, packs),
                WorkshopPage::Packs => {
                    let draft = Draft { puzzle: draft, is_impossible: answer.is_impossible() };
                    self.packs.show(ui, scene, packs, draft);
                }
            }
        });
    }

    fn variant(&mut self, ui: &mut Ui, scene: &Scene) {
        for action in self.form.show(ui, scene.texts, scene.workbench.draft(), Tools::AtHand) {
            scene.work(action);
        }
    }

    /// In three columns, two or one, as there is room.
    fn editor_page(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
        use EditorPart::{Answer, Board, Copies, Variant};
        const SIDE: f32 = 284.0;

        let width = ui.available_width().floor();
        let beside = |count: f32| width - count * (SIDE + COLUMN_GAP);
        let (widths, parts): (&[f32], &[&[EditorPart]]) = match width {
            ..640.0 => (&[width], &[&[Board, Answer, Variant, Copies]]),
            ..1000.0 => (&[beside(1.0), SIDE], &[&[Board], &[Answer, Variant, Copies]]),
            _ => (&[SIDE, beside(2.0), SIDE], &[&[Variant], &[Board], &[Answer, Copies]]),
        };
        columns(ui, widths, |ui, column| {
            for &part in parts[column] {
                section(ui, &format!("{part:?}"), |ui| self.part(ui, scene, answer, part));
            }
        });
    }

    fn part(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer, part: EditorPart) {
        self.answer.follow(answer);
        match part {
            EditorPart::Variant => panel(ui, |ui| self.variant(ui, scene)),
            EditorPart::Board => {
                self.canvas.show(ui, scene, answer, &|cell| self.answer.marks(answer, cell))
            }
            EditorPart::Answer => panel(ui, |ui| self.answer.show(ui, scene, answer)),
            EditorPart::Copies => panel(ui, |ui| self.copies(ui, scene)),
        }
    }

    fn copies(&mut self, ui: &mut Ui, scene: &Scene) {
        sharing::puzzle(ui, scene, scene.workbench.draft());
        if ui.add(Button::new(tr!(scene, "save-to-pack"))).clicked() {
            scene.go(Route::Workshop(WorkshopPage::Packs));
            focus::release(ui);
        }
        if ui
            .add(Button::new(tr!(scene, "export-draft")).look(Look::Toggle(self.is_exporting)))
            .clicked()
        {
            self.is_exporting = !self.is_exporting;
        }
        if self.is_exporting {
            section(ui, "export", |ui| {
                self.export.of_draft(ui, scene, scene.workbench.draft());
                focus::follow_growth(ui);
            });
        }
        if let Some(other) = scene.settings.other_drafts.first()
            && ui.add(Button::new(tr!(scene, "other-draft"))).clicked()
        {
            scene.change_settings(|settings| settings.other_drafts.retain(|it| it != other));
            if let Ok(puzzle) = code::decode(other) {
                open_in_editor(scene, puzzle);
            }
        }
    }
}
