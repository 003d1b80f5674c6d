//! The Workshop tab: the editor, bringing boards in, and the player's own packs.

mod answer;
mod canvas;
mod form;
mod import;
mod packs;
mod solving;

use egui::{Align, Layout, Ui, vec2};

use super::header;
use super::sharing;
use crate::editor::{Edit, Editor};
use crate::notation::code;
use crate::puzzle::Puzzle;
use crate::store::Settings;
use crate::ui::places::Tab;
use crate::ui::scene::{Request, Scene};
use crate::ui::text::tr;
use crate::ui::widgets::{Button, focus, panel};
use answer::AnswerPanel;
use canvas::Canvas;
use import::ImportPage;
use packs::PacksPage;
use solving::Solving;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Editor,
    Import,
    Packs,
}

#[derive(Default)]
pub struct Workshop {
    page: Page,
    editor: Editor,
    drag_start: Option<Puzzle>,
    canvas: Canvas,
    solving: Solving,
    answer: AnswerPanel,
    import: ImportPage,
    packs: PacksPage,
}

impl Workshop {
    pub fn new(settings: &Settings) -> Self {
        let draft = settings.draft.as_deref().and_then(|draft| code::decode(draft).ok());
        Self { editor: draft.map(Editor::on).unwrap_or_default(), ..Self::default() }
    }

    /// Suspends any search, for while the Workshop is out of sight.
    pub fn rest(&mut self) {
        self.solving.suspend();
    }

    /// Shows the packs, and this one if there is one.
    pub fn turn_to_pack(&mut self, index: Option<usize>) {
        self.page = Page::Packs;
        index.into_iter().for_each(|index| self.packs.turn_to(index));
    }

    /// Takes what was pasted or dropped on the window. Says whether there was anything.
    pub fn receive(&mut self, ui: &Ui, scene: &Scene) -> bool {
        if self.page != Page::Import {
            self.import.aim_at(self.editor.draft().rules().description().goal);
        }
        let received = self.import.receive(ui, scene);
        if received {
            self.page = Page::Import;
            focus::release(ui);
        }
        received
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let (words, before) = (scene.words, self.editor.draft().clone());
        let pages = [
            (Page::Editor, tr!(words, "editor")),
            (Page::Import, tr!(words, "bring-in")),
            (Page::Packs, tr!(words, "own-packs")),
        ];
        header::tab_with_pages(ui, scene, Tab::Workshop, (self.page, pages), |ui, page| {
            self.page = page;
            let to_edit = match page {
                Page::Editor => return self.editor_page(ui, scene),
                Page::Import => self.import.show(ui, scene),
                Page::Packs => self.packs.show(ui, scene, &before),
            };
            self.solving.suspend();
            if let Some(puzzle) = to_edit {
                self.editor.apply(Edit::Replace(puzzle));
                (self.page, self.canvas) = (Page::Editor, Canvas::default());
                focus::release(ui);
                ui.request_repaint();
            }
        });
        if *self.editor.draft() != before
            && scene
                .requests
                .borrow()
                .iter()
                .all(|request| !matches!(request, Request::Settings(_)))
        {
            scene.ask(Request::Settings(Settings {
                draft: Some(code::encode(self.editor.draft())),
                ..scene.settings.clone()
            }));
        }
    }

    /// The board, its answer and its variant: in three columns, two or one, as there is room.
    fn editor_page(&mut self, ui: &mut Ui, scene: &Scene) {
        const SIDE: f32 = 284.0;
        const GAP: f32 = 16.0;

        self.solving.follow(ui, scene, self.editor.draft());
        let width = ui.available_width();
        let mut column = |ui: &mut Ui, width: f32, parts: &[fn(&mut Self, &mut Ui, &Scene)]| {
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.x = 8.0;
                parts.iter().for_each(|part| part(self, ui, scene));
            });
        };
        if width < 640.0 {
            return column(ui, width, &[Self::board, Self::answer, Self::variant, Self::copies]);
        }
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            if width < 1000.0 {
                column(ui, width - SIDE - GAP, &[Self::board]);
                column(ui, SIDE, &[Self::answer, Self::variant, Self::copies]);
            } else {
                column(ui, SIDE, &[Self::variant]);
                column(ui, width - 2.0 * (SIDE + GAP), &[Self::board]);
                column(ui, SIDE, &[Self::answer, Self::copies]);
            }
        });
    }

    fn variant(&mut self, ui: &mut Ui, scene: &Scene) {
        panel(ui, |ui| form::show(ui, scene.words, &mut self.editor, &mut self.drag_start));
    }

    fn board(&mut self, ui: &mut Ui, scene: &Scene) {
        let solved = self.solving.solved(self.editor.draft());
        self.canvas.show(ui, scene, &mut self.editor, &|cell| self.answer.marks(solved, cell));
    }

    fn answer(&mut self, ui: &mut Ui, scene: &Scene) {
        panel(ui, |ui| self.answer.show(ui, scene, &self.solving, self.editor.draft()));
    }

    fn copies(&mut self, ui: &mut Ui, scene: &Scene) {
        panel(ui, |ui| {
            sharing::puzzle(ui, scene, self.editor.draft());
            if let Some(other) = scene.settings.other_drafts.first()
                && Button::new(tr!(scene.words, "other-draft")).slim().clicked(ui)
            {
                let mut settings = scene.settings.clone();
                settings.other_drafts.remove(other);
                if let Ok(puzzle) = code::decode(other) {
                    self.editor.apply(Edit::Replace(puzzle));
                }
                settings.draft = Some(code::encode(self.editor.draft()));
                scene.ask(Request::Settings(settings));
            }
            if Button::new(tr!(scene.words, "save-to-pack")).slim().clicked(ui) {
                self.page = Page::Packs;
                focus::release(ui);
                ui.request_repaint();
            }
        });
    }
}
