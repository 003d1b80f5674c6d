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
mod why_not;

use egui::Ui;

use answer::AnswerPanel;
pub use answer::{DraftAnswer, DraftChart};
use canvas::{Canvas, Tool};
pub use export::ExportNote;
use export::ExportPanel;
use form::{Form, Tools};
use gallery::Gallery;
use generate::GeneratePage;
pub use generate::Generation;
use import::ImportPage;
pub use import::{FileProblem, Imported};
pub use packs::PacksState;
use packs::{Draft, PacksPage};

use super::common::{header, sharing};
use super::{Request, Scene, Tab};
use crate::editor::{Edit, Editor};
use crate::game::{MAX_PLAYABLE_CELLS, Refusal};
use crate::notation::code;
use crate::puzzle::Puzzle;
use crate::store::{PlayerPack, Settings};
use crate::ui::style::tr;
use crate::ui::widgets::{Button, COLUMN_GAP, Look, columns, controls, focus, panel, section};

#[derive(Clone, Copy, Default, PartialEq)]
enum WorkshopPage {
    #[default]
    Gallery,
    Editor,
    Import,
    Generate,
    Packs,
}

#[derive(Clone, Copy, Debug)]
enum EditorPart {
    Variant,
    Board,
    Answer,
    Copies,
}

#[derive(Default)]
pub struct Workshop {
    page: WorkshopPage,
    /// Made when it is first shown.
    gallery: Option<Gallery>,
    pub import: ImportPage,
    pub generate: GeneratePage,
    pub packs: PacksPage,
    editor: Editor,
    form: Form,
    canvas: Canvas,
    answer: AnswerPanel,
    export: ExportPanel,
    is_exporting: bool,
    /// Another window's draft, which the player has just opened.
    taken_draft: Option<String>,
    /// The draft has changed while it was not being drawn.
    is_unsaved: bool,
}

impl Workshop {
    pub fn new(settings: &Settings) -> Self {
        let draft = settings.draft.as_deref().and_then(|draft| code::decode(draft).ok());
        let page = if draft.is_some() { WorkshopPage::Editor } else { WorkshopPage::Gallery };
        Self { page, editor: draft.map(Editor::on).unwrap_or_default(), ..Self::default() }
    }

    pub fn draft(&self) -> &Puzzle {
        self.editor.draft()
    }

    pub fn turn_to_import(&mut self) {
        self.page = WorkshopPage::Import;
    }

    /// Takes a chart that was made in the background, unless the board has changed since.
    pub fn adopt_chart(&mut self, charted: Option<Puzzle>) {
        let Some(charted) = charted else {
            self.canvas.chart.failed_on = Some(self.draft().clone());
            return;
        };
        if charted.without_chart() == self.draft().without_chart() {
            self.editor.apply(Edit::Replace(charted));
            self.is_unsaved = true;
        }
    }

    /// Tells the page that is in view how an export has ended.
    pub fn note_export(&mut self, note: ExportNote) {
        let panel = if self.page == WorkshopPage::Packs {
            &mut self.packs.export
        } else {
            &mut self.export
        };
        panel.note = Some(note);
    }

    pub fn turn_to_pack(&mut self, pack: &PlayerPack) {
        self.page = WorkshopPage::Packs;
        self.packs.turn_to(pack);
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer, packs: PacksState) {
        let before = self.draft().clone();
        let pages = [
            (WorkshopPage::Gallery, tr!(scene, "gallery")),
            (WorkshopPage::Editor, tr!(scene, "editor")),
            (WorkshopPage::Import, tr!(scene, "bring-in")),
            (WorkshopPage::Generate, tr!(scene, "generate")),
            (WorkshopPage::Packs, tr!(scene, "own-packs")),
        ];
        header::tab_page(ui, scene, Tab::Workshop, |ui| {
            controls::choice(ui, &tr!(scene, "workshop"), &mut self.page, pages);
            let to_edit = match self.page {
                WorkshopPage::Editor => return self.editor_page(ui, scene, answer),
                WorkshopPage::Import => self.import.show(ui, scene),
                WorkshopPage::Gallery => {
                    self.gallery.get_or_insert_with(Gallery::new).show(ui, scene)
                }
                WorkshopPage::Generate => return self.generate.show(ui, scene, &before, packs),
                WorkshopPage::Packs => self.packs.show(
                    ui,
                    scene,
                    packs,
                    Draft { puzzle: &before, is_impossible: answer.is_impossible() },
                ),
            };
            if let Some(puzzle) = to_edit {
                self.edit(ui, scene, puzzle);
            }
        });
        if *self.draft() != before {
            self.export.note = None;
        }
        let taken = self.taken_draft.take();
        if std::mem::take(&mut self.is_unsaved) || *self.draft() != before || taken.is_some() {
            scene.change_settings(|settings| {
                settings.draft = Some(code::encode(self.draft()));
                settings.other_drafts.retain(|other| Some(other) != taken.as_ref());
            });
        }
    }

    fn edit(&mut self, ui: &Ui, scene: &Scene, puzzle: Puzzle) {
        if puzzle.rules().shape().extent() > MAX_PLAYABLE_CELLS {
            return scene.ask(Request::Refuse(Refusal::TooLarge));
        }
        self.editor.apply(Edit::Replace(puzzle));
        self.page = WorkshopPage::Editor;
        self.canvas = Canvas::default();
        if self.draft().rules().switches().iter().any(|switch| switch.effect.is_empty()) {
            self.canvas.tool = Tool::Switches;
        }
        focus::release(ui);
    }

    /// A choice that needs a tool of the editor leads there.
    fn variant(&mut self, ui: &mut Ui, scene: &Scene) {
        if let Some(tool) = self.form.show(ui, scene.texts, &mut self.editor, Tools::AtHand) {
            self.canvas.tool = tool;
            self.page = WorkshopPage::Editor;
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
        // An edit in this very pass has left the answer behind.
        let answer = if answer.is_for(self.draft()) { answer } else { &DraftAnswer::Pending };
        self.answer.follow(answer);
        match part {
            EditorPart::Variant => panel(ui, |ui| self.variant(ui, scene)),
            EditorPart::Board => self
                .canvas
                .show(ui, scene, &mut self.editor, answer, &|cell| self.answer.marks(answer, cell)),
            EditorPart::Answer => panel(ui, |ui| self.answer.show(ui, scene, answer)),
            EditorPart::Copies => panel(ui, |ui| self.copies(ui, scene)),
        }
    }

    fn copies(&mut self, ui: &mut Ui, scene: &Scene) {
        sharing::puzzle(ui, scene, self.draft());
        if ui.add(Button::new(tr!(scene, "save-to-pack"))).clicked() {
            self.page = WorkshopPage::Packs;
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
                self.export.of_draft(ui, scene, self.editor.draft());
                focus::follow_growth(ui);
            });
        }
        if let Some(other) = scene.settings.other_drafts.first()
            && ui.add(Button::new(tr!(scene, "other-draft"))).clicked()
        {
            self.taken_draft = Some(other.clone());
            if let Ok(puzzle) = code::decode(other) {
                self.edit(ui, scene, puzzle);
            }
        }
    }
}
