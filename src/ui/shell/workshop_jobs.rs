//! The Workshop's dialogs, files and long work, and the way of their results back to it.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Event};

use super::draft_solver::DraftSolver;
use super::exporting::Exporter;
use super::pack_jobs::PackJobs;
use super::tasks::{MakeBatch, MakeChart, Read};
use crate::level::BatchError;
use crate::platform::{Background, BroughtFile, Crashed, FileSource, Job};
use crate::puzzle::Puzzle;
use crate::solver::Watch;
use crate::store::{self, MAX_MEBIBYTES, ReadError};
use crate::ui::screens::workshop::{FileProblem, Generation, Imported, Workshop};
use crate::ui::screens::{Destination, WorkshopRequest};

pub struct WorkshopJobs {
    pub draft: DraftSolver,
    pub packs: PackJobs,
    background: Background,
    opening: Option<Job<BroughtFile>>,
    reading: Option<Job<Imported>>,
    exporter: Exporter,
    generating: Option<Job<Result<Vec<Puzzle>, BatchError>>>,
    /// Where the puzzles of that job go.
    destination: Destination,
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
            exporter: Exporter::default(),
            generating: None,
            destination: Destination::default(),
            generation: Arc::default(),
            charting: None,
        }
    }

    /// While a dialog is open, asking for it again opens no second one.
    pub fn start(&mut self, request: WorkshopRequest) {
        let background = &self.background;
        match request {
            WorkshopRequest::OpenFile if self.opening.is_some() => {}
            WorkshopRequest::OpenFile => self.open(FileSource::Dialog),
            WorkshopRequest::Read(text, options) => {
                self.reading = Some(background.compute(Read(text, options)))
            }
            WorkshopRequest::Save(export) => self.exporter.save(background, export),
            WorkshopRequest::Copy(export) => self.exporter.copy(background, export),
            WorkshopRequest::Generate { batch, seed, destination } => {
                let seed = seed.unwrap_or_else(|| background.platform.fresh_seed());
                let task = MakeBatch { batch, seed };
                self.destination = destination;
                self.generation = Arc::default();
                self.generating =
                    Some(background.compute_after(Duration::ZERO, task, self.generation.clone()));
            }
            WorkshopRequest::StopGenerating => self.generation.stop(),
            WorkshopRequest::ChangePacks(change) => self.packs.change(change),
            WorkshopRequest::MakeChart(solved, recipe) => {
                let seed = background.platform.fresh_seed();
                self.charting = Some(background.compute(MakeChart { solved, recipe, seed }));
            }
            WorkshopRequest::StopSearch => self.draft.stop(),
        }
    }

    fn open(&mut self, source: FileSource) {
        self.opening =
            Some(self.background.bring_file(source, store::bytes_to_read(MAX_MEBIBYTES)));
    }

    /// Takes a paste outside any field, or a dropped file. Says whether there was one.
    pub fn receive(&mut self, ctx: &Context, workshop: &mut Workshop) -> bool {
        let is_paste = |event: &&Event| matches!(event, Event::Paste(_) | Event::PasteImage(_));
        let paste = ctx.input(|input| input.events.iter().find(is_paste).cloned());
        let dropped = ctx.input(|input| input.raw.dropped_files.first().cloned());
        match (paste, dropped) {
            (Some(Event::Paste(text)), _) if !ctx.text_edit_focused() => {
                workshop.import.begin(text)
            }
            (Some(Event::PasteImage(_)), _) => {
                workshop.import.file_problem = Some(FileProblem::Unreadable(ReadError::Picture))
            }
            (_, Some(file)) => self.open(FileSource::Dropped(file)),
            _ => return false,
        }
        workshop.turn_to_import();
        true
    }

    /// Hands over what has been finished. The draft is solved only while the Workshop `is_shown`.
    pub fn follow(&mut self, ctx: &Context, workshop: &mut Workshop, is_shown: bool) {
        self.follow_import(workshop);
        self.follow_packs(ctx, workshop);
        if let Some(made) = Job::take_result(&mut self.charting) {
            workshop.adopt_chart(made.ok().flatten());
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
        match Job::take_result(&mut self.opening).map(|brought| text_of(brought, MAX_MEBIBYTES)) {
            Some(Ok(text)) => import.begin(text),
            Some(Err(problem)) => import.file_problem = Some(problem),
            None => {}
        }
    }

    fn follow_packs(&mut self, ctx: &Context, workshop: &mut Workshop) {
        match Job::take_result(&mut self.generating) {
            Some(Ok(Ok(puzzles))) => {
                let change = std::mem::take(&mut self.destination).adding(puzzles);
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
        if let Some(note) = self.exporter.follow(ctx, &self.background) {
            workshop.note_export(note);
        }
    }
}

pub fn text_of(
    brought: Result<BroughtFile, Crashed>,
    max_mebibytes: u64,
) -> Result<String, FileProblem> {
    match brought {
        Ok(Some(Ok(bytes))) => {
            store::decode(&bytes, max_mebibytes).map_err(FileProblem::Unreadable)
        }
        Ok(Some(Err(error))) => Err(FileProblem::Unreadable(error.into())),
        Ok(None) => Err(FileProblem::NoneChosen),
        Err(Crashed) => Err(FileProblem::Crashed),
    }
}
