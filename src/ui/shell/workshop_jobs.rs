//! The Workshop's dialogs, files and long work, and the way of their results back to it.

use std::path::Path;
use std::sync::Arc;

use egui::{Context, Event};

use super::draft_solver::DraftSolver;
use super::exporting;
use super::pack_jobs::PackJobs;
use crate::deduction::Charted;
use crate::level::{BatchError, Import};
use crate::platform::{Background, Crashed, Job, Platform};
use crate::puzzle::Puzzle;
use crate::solver::Watch;
use crate::store::{self, MAX_MEBIBYTES, PackChange, ReadError};
use crate::ui::screens::WorkshopRequest;
use crate::ui::screens::workshop::{ExportNote, FileProblem, Generation, Imported, Workshop};

pub struct WorkshopJobs {
    pub draft: DraftSolver,
    pub packs: PackJobs,
    background: Background,
    opening: Option<Job<Result<String, FileProblem>>>,
    reading: Option<Job<Imported>>,
    exporting: Option<Job<ExportNote>>,
    copying: Option<Job<Result<String, ExportNote>>>,
    generating: Option<Job<Result<PackChange, BatchError>>>,
    /// Stops that job.
    generation: Arc<Watch>,
    charting: Option<Job<Option<Puzzle>>>,
}

impl WorkshopJobs {
    pub fn new(background: Background) -> Self {
        Self {
            draft: DraftSolver::default(),
            packs: PackJobs::new(background.clone()),
            background,
            opening: None,
            reading: None,
            exporting: None,
            copying: None,
            generating: None,
            generation: Arc::default(),
            charting: None,
        }
    }

    /// While a dialog is open, asking for it again opens no second one.
    pub fn start(&mut self, request: WorkshopRequest) {
        let background = &self.background;
        match request {
            WorkshopRequest::OpenFile => {
                self.opening.get_or_insert_with(|| background.start(ask_and_open));
            }
            WorkshopRequest::Read(text, options) => {
                self.reading = Some(background.start(move |_| {
                    let mut warnings = Vec::new();
                    let result = Import::read(&text, &options, &mut warnings);
                    Imported { result, warnings }
                }));
            }
            WorkshopRequest::Save(export) => {
                self.exporting.get_or_insert_with(|| {
                    background.start(move |platform| exporting::save(platform, &export))
                });
            }
            WorkshopRequest::Copy(export) => {
                self.copying = Some(background.start(move |_| exporting::text(&export)))
            }
            WorkshopRequest::Generate(batch, destination) => {
                self.generation = Arc::default();
                let watch = self.generation.clone();
                self.generating =
                    Some(background.start(move |_| Ok(destination.adding(batch.make(&watch)?))));
            }
            WorkshopRequest::StopGenerating => self.generation.stop(),
            WorkshopRequest::ChangePacks(change) => self.packs.change(change),
            WorkshopRequest::MakeChart(solved, recipe) => {
                self.charting = Some(
                    background.start(move |_| Charted::added_to(&solved, recipe, &mut rand::rng())),
                );
            }
            WorkshopRequest::StopSearch => self.draft.stop(),
        }
    }

    /// Takes a paste outside any field, or a dropped file. Says whether there was one.
    pub fn receive(&mut self, ctx: &Context, workshop: &mut Workshop) -> bool {
        let is_paste = |event: &&Event| matches!(event, Event::Paste(_) | Event::PasteImage(_));
        let paste = ctx.input(|input| input.events.iter().find(is_paste).cloned());
        let dropped = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        match (paste, dropped) {
            (Some(Event::Paste(text)), _) if !ctx.text_edit_focused() => {
                workshop.import.begin(text)
            }
            (Some(Event::PasteImage(_)), _) => {
                workshop.import.file_problem = Some(FileProblem::Unreadable(ReadError::Picture))
            }
            (_, Some(file)) => {
                self.opening = Some(self.background.start(move |platform| open(platform, &file)))
            }
            _ => return false,
        }
        workshop.turn_to_import();
        true
    }

    /// Hands over what has been finished. The draft is solved only while the Workshop `is_shown`.
    pub fn follow(&mut self, ctx: &Context, workshop: &mut Workshop, is_shown: bool) {
        self.follow_import(workshop);
        self.follow_packs(ctx, workshop);
        if let Some(Ok(Some(charted))) = Job::take_result(&mut self.charting) {
            workshop.adopt_chart(charted);
        }
        if is_shown {
            self.draft.follow(&self.background, workshop.draft());
        } else {
            self.draft.suspend();
        }
    }

    fn follow_import(&mut self, workshop: &mut Workshop) {
        let import = &mut workshop.import;
        match Job::take_result(&mut self.reading) {
            Some(Ok(imported)) => import.imported = Some(imported),
            Some(Err(Crashed)) => import.file_problem = Some(FileProblem::Crashed),
            None => {}
        }
        match Job::take_result(&mut self.opening) {
            Some(Ok(Ok(text))) => import.begin(text),
            Some(Ok(Err(problem))) => import.file_problem = Some(problem),
            Some(Err(Crashed)) => import.file_problem = Some(FileProblem::Crashed),
            None => {}
        }
    }

    fn follow_packs(&mut self, ctx: &Context, workshop: &mut Workshop) {
        match Job::take_result(&mut self.generating) {
            Some(Ok(Ok(change))) => {
                if let Some(pack) =
                    self.packs.state().packs.packs.iter().find(|pack| change.edits(pack))
                {
                    workshop.turn_to_pack(pack);
                }
                self.packs.change(change);
                workshop.generate.state = Generation::Idle;
            }
            Some(Ok(Err(error))) => workshop.generate.state = Generation::Refused(error),
            Some(Err(Crashed)) => workshop.generate.state = Generation::Crashed,
            None => {}
        }
        if let Some(added) = self.packs.follow() {
            workshop.turn_to_pack(added);
        }
        if let Some(result) = Job::take_result(&mut self.exporting) {
            workshop.note_export(result.unwrap_or(ExportNote::Crashed));
        }
        if let Some(result) = Job::take_result(&mut self.copying) {
            workshop.note_export(match result {
                Ok(Ok(text)) => {
                    ctx.copy_text(text);
                    ExportNote::Copied
                }
                Ok(Err(note)) => note,
                Err(Crashed) => ExportNote::Crashed,
            });
        }
    }
}

fn open(platform: &dyn Platform, file: &Path) -> Result<String, FileProblem> {
    store::read_file(platform, file, MAX_MEBIBYTES).map_err(FileProblem::Unreadable)
}

fn ask_and_open(platform: &dyn Platform) -> Result<String, FileProblem> {
    open(platform, &platform.ask_file_to_open().ok_or(FileProblem::NoneChosen)?)
}
