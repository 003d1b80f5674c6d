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

use egui::{ScrollArea, Ui};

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
use super::{Request, Route, Scene, SolveStep, Tab, WorkshopPage, WorkshopRequest};
use crate::notation::code;
use crate::puzzle::Puzzle;
use crate::ui::style::tr;
use crate::ui::widgets::{
    Button, COLUMN_GAP, RING, Text, columns, controls, focus, fold, panel, section,
};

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
            let mut chosen = Route::Workshop(page);
            let pages = pages.map(|(page, name)| (Route::Workshop(page), name));
            let pages =
                pages.into_iter().chain([(Route::Solve(SolveStep::Kind), tr!(scene, "solve"))]);
            if page != WorkshopPage::Start
                && controls::choice(ui, &tr!(scene, "workshop"), &mut chosen, pages).changed()
            {
                scene.go(chosen);
            }
            match page {
                WorkshopPage::Start => gallery::first_choice(ui, scene),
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

    /// The board comes first. The rest is beside it where there is room, and otherwise under it.
    fn editor_page(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
        const SIDE: f32 = 310.0;

        self.answer.follow(answer);
        let width = ui.available_width().floor();
        if width < 680.0 {
            self.board(ui, scene, answer);
            return self.panels(ui, scene, answer);
        }
        let used = ui.cursor().top() - ui.min_rect().top();
        columns(ui, &[width - SIDE - COLUMN_GAP, SIDE], |ui, column| match column {
            0 => self.board(ui, scene, answer),
            _ => {
                // The board stays in view however far the choices unfold.
                let height =
                    (ui.clip_rect().height() - used - 2.0 * f32::from(RING)).max(240.0).floor();
                let area = ScrollArea::vertical()
                    .id_salt("beside the board")
                    .max_height(height)
                    .min_scrolled_height(height);
                focus::nested(ui, |ui| area.show(ui, |ui| self.panels(ui, scene, answer)));
            }
        });
    }

    fn board(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
        section(ui, "board", |ui| self.canvas.show(ui, scene, answer, &mut self.answer));
    }

    fn panels(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
        let draft = scene.workbench.draft();
        // The answer is of the board before the press, and would only mislead.
        if scene.workbench.recording().is_some() {
            return panel(ui, |ui| {
                drop(Text::quiet(tr!(scene, "answer-after-recording")).show(ui))
            });
        }
        section(ui, "rules", |ui| {
            panel(ui, |ui| {
                let mut actions = Vec::from_iter(self.form.size(ui, scene.texts, draft));
                fold(ui, "more rules", tr!(scene, "more-rules"), |ui| {
                    actions.extend(self.form.rules(ui, scene.texts, draft, Tools::AtHand))
                });
                for action in actions {
                    scene.work(action);
                }
                fold(ui, "copies", tr!(scene, "share-and-print"), |ui| self.copies(ui, scene));
            })
        });
        section(ui, "answer", |ui| panel(ui, |ui| self.answer.show(ui, scene, answer)));
    }

    fn copies(&mut self, ui: &mut Ui, scene: &Scene) {
        sharing::puzzle(ui, scene, scene.workbench.draft());
        if ui.add(Button::new(tr!(scene, "save-to-pack"))).clicked() {
            scene.go(Route::Workshop(WorkshopPage::Packs));
            focus::release(ui);
        }
        section(ui, "export", |ui| self.export.of_draft(ui, scene, scene.workbench.draft()));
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
