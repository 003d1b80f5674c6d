//! Carries out the Workshop's requests, and hands it their results.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, ViewportCommand};

use super::App;
use super::tasks::{MakeBatch, MakeChart, Read, Write};
use crate::deduction::Recipe;
use crate::editor::{Action, Edit, Tool, Workbench};
use crate::game::{MAX_PLAYABLE_CELLS, Refusal};
use crate::level::{Batch, Pack};
use crate::notation::code;
use crate::platform::FileSource;
use crate::puzzle::Puzzle;
use crate::solver::Watch;
use crate::ui::screens::common::portable::{PackAsCodes, PuzzleAsCode};
use crate::ui::screens::{
    Destination, Errand, Export, Home, Note, Route, Tab, WorkshopPage, WorkshopRequest,
};
use crate::ui::style::{problems, tr};
use crate::ui::widgets::focus;
use crate::worksheet::{Answers, Medium};

impl App {
    pub(super) fn run_workshop(&mut self, ctx: &Context, request: WorkshopRequest) {
        match request {
            WorkshopRequest::Edit(action) => self.edit_draft(action),
            WorkshopRequest::Open(puzzle) => self.open_draft(ctx, puzzle),
            WorkshopRequest::OpenFile => self.open_board_file(FileSource::Dialog),
            WorkshopRequest::OpenPhoto => self.open_board_file(FileSource::Photo),
            WorkshopRequest::ReadGrid(grid) => self.read_grid(grid),
            WorkshopRequest::Paste => match self.home {
                Home::Folder(_) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Home::Page(_) => self.open_board_file(FileSource::Clipboard),
            },
            WorkshopRequest::Read(text, read_as) => {
                self.jobs.note = None;
                let job =
                    self.background.compute(Read { text, read_as, language: self.language() });
                self.jobs.start(Errand::ReadText, job, |app, _, imported| {
                    app.views.workshop.import.imported = Some(imported);
                });
            }
            WorkshopRequest::Save(..) if self.jobs.is_under_way(Errand::SaveFile) => {}
            WorkshopRequest::Save(form, pack) => {
                self.write(Errand::SaveFile, form, pack, move |app, _, file| {
                    app.save_file(file_name(form), file, tr!(app, "exported"));
                })
            }
            WorkshopRequest::Copy(form, pack) => {
                self.write(Errand::Copy, form, pack, Self::copy_export)
            }
            WorkshopRequest::Generate { batch, seed, destination } => {
                self.generate(batch, seed, destination)
            }
            WorkshopRequest::ChangePacks(change) => self.packs.change(change),
            WorkshopRequest::MakeChart(recipe) => self.make_chart(recipe),
        }
    }

    pub(super) fn is_solving(&self) -> bool {
        matches!(self.trail.current(), Route::Solve(_))
    }

    /// The one that the screen shows.
    pub(in crate::ui) fn workbench(&self) -> &Workbench {
        if self.is_solving() { &self.solving } else { &self.making }
    }

    pub(super) fn edit_draft(&mut self, action: Action) {
        let mut settings = self.preferences.settings.clone();
        let (workbench, stored) = if self.is_solving() {
            (&mut self.solving, &mut settings.solving)
        } else {
            (&mut self.making, &mut settings.draft)
        };
        let before = workbench.draft().clone();
        workbench.apply(action);
        if *workbench.draft() != before {
            *stored = Some(code::of(workbench.draft()).into());
            self.jobs.note = None;
            self.change_settings(settings);
        }
    }

    fn open_draft(&mut self, ctx: &Context, puzzle: Puzzle) {
        if puzzle.rules().shape().extent() > MAX_PLAYABLE_CELLS {
            return self
                .fail_to_open(ctx, problems::refusal(&self.preferences.texts, &Refusal::TooLarge));
        }
        let is_entered = puzzle.board().lit_count() > 0;
        self.go(ctx, Route::Workshop(WorkshopPage::Editor));
        self.edit_draft(Action::Open(puzzle));
        // Whoever brings a board wants its answer, and whoever opens an empty one wants to paint.
        if is_entered && self.making.tool() == Tool::Stars {
            self.edit_draft(Action::TakeTool(Tool::Answer));
        }
        focus::release(ctx);
    }

    fn write(
        &mut self,
        errand: Errand,
        form: Export,
        pack: Arc<Pack>,
        then: impl FnOnce(&mut Self, &Context, Vec<u8>) + 'static,
    ) {
        let task = Write { form, pack: PackAsCodes(pack), language: self.language() };
        self.jobs.start(errand, self.background.compute(task), move |app, ctx, written| {
            match written {
                Ok(file) => then(app, ctx, file),
                Err(problem) => app.jobs.note = Some(Note::problem(errand, problem)),
            }
        });
    }

    fn copy_export(&mut self, ctx: &Context, file: Vec<u8>) {
        self.copy(ctx, String::from_utf8_lossy(&file).into(), |app, is_copied| {
            app.jobs.note = Some(if is_copied {
                Note::plain(Errand::Copy, tr!(app, "export-copied"))
            } else {
                Note::problem(Errand::Copy, tr!(app, "not-copied"))
            });
        });
    }

    fn generate(&mut self, batch: Batch, seed: Option<u64>, destination: Destination) {
        let Batch { rules, scramble, charts, count } = batch;
        let task = MakeBatch {
            sample: PuzzleAsCode(Puzzle::all_lit(rules)),
            scramble,
            charts,
            count,
            seed: seed.unwrap_or_else(|| self.platform.fresh_seed()),
            language: self.language(),
        };
        let job = self.background.compute_after(Duration::ZERO, task, Watch::default());
        self.jobs.start(Errand::Generate, job, |app, ctx, made| match made {
            Ok(puzzles) => {
                let change =
                    destination.adding(puzzles.into_iter().map(|puzzle| puzzle.0).collect());
                if let Some(place) =
                    app.packs.state().packs.packs.iter().position(|pack| change.edits(pack))
                {
                    app.show_pack(ctx, place);
                }
                app.packs.change(change);
            }
            Err(problem) => app.jobs.note = Some(Note::problem(Errand::Generate, problem)),
        });
    }

    fn make_chart(&mut self, recipe: Recipe) {
        let Some(findings) = self.draft_solver.findings_for(self.making.draft()) else { return };
        let task =
            MakeChart { solved: findings.solved.clone(), recipe, seed: self.platform.fresh_seed() };
        self.jobs.start(
            Errand::MakeChart,
            self.background.compute(task),
            |app, _, made| match made {
                // The board may have changed meanwhile.
                Some(PuzzleAsCode(charted)) => {
                    if charted.without_chart() == app.workbench().draft().without_chart() {
                        app.edit_draft(Action::Edit(Edit::Replace(charted)));
                    }
                }
                None => {
                    app.jobs.note =
                        Some(Note::problem(Errand::MakeChart, tr!(app, "chart-not-made")))
                }
            },
        );
    }

    pub(super) fn follow_packs(&mut self, ctx: &Context) {
        if self.packs.take_news() {
            if let Some(added) = self.packs.state().packs.added {
                self.show_pack(ctx, added);
            }
            self.recognize_own_level(ctx);
        }
    }

    /// A player who has left the Workshop finds it there on coming back.
    fn show_pack(&mut self, ctx: &Context, place: usize) {
        self.views.workshop.packs.turn_to(&self.packs.state().packs.packs[place]);
        let route = Route::Workshop(WorkshopPage::Packs);
        if route.is_beside(self.trail.current()) && route != *self.trail.current() {
            self.go(ctx, route);
        } else {
            self.last_pages.insert(Tab::Workshop, route);
        }
    }
}

fn file_name(form: Export) -> &'static str {
    match form {
        Export::Pack => "stars-out-pack.ron",
        Export::Worksheet(Answers::Hidden, Medium::Pdf(_)) => "stars-out-worksheet.pdf",
        Export::Worksheet(Answers::Shown, Medium::Pdf(_)) => "stars-out-answers.pdf",
        Export::Worksheet(Answers::Hidden, Medium::Svg) => "stars-out-worksheet.svg",
        Export::Worksheet(Answers::Shown, Medium::Svg) => "stars-out-answers.svg",
        Export::MatrixCsv => "matrix.csv",
        Export::KernelCsv => "kernel.csv",
        Export::MatrixJson => "matrix.json",
    }
}
