//! Exports the player's progress and packs as one file, and imports such a file.

use std::sync::Arc;

use super::App;
use super::workshop_jobs::text_of;
use crate::game::Progress;
use crate::level::Pack;
use crate::platform::{
    Background, BroughtFile, Crashed, FileSource, Job, Offer, OfferedFile, Platform,
};
use crate::store::kept::{self, Contents, KeptCopy};
use crate::store::transfer::{self, Brought, TransferError};
use crate::store::{PackChange, PlayerPacks, ReadError, bytes_to_read};
use crate::ui::screens::map::Map;
use crate::ui::screens::menu::{Gains, TransferNote};
use crate::ui::screens::workshop::FileProblem;

pub struct Transfer {
    background: Background,
    writing: Option<Job<Result<String, ReadError>>>,
    /// The name that is suggested for that text.
    file_name: &'static str,
    saving: Option<Job<OfferedFile>>,
    opening: Option<Job<BroughtFile>>,
    reading: Option<Job<Result<Brought, TransferError>>>,
    /// Of an import whose packs are still being written, and those packs.
    adding: Option<(Gains, Vec<Arc<Pack>>)>,
}

impl Transfer {
    pub fn new(background: Background) -> Self {
        Self {
            background,
            writing: None,
            file_name: "",
            saving: None,
            opening: None,
            reading: None,
            adding: None,
        }
    }

    pub fn export(&mut self, progress: &Progress) {
        let progress = progress.clone();
        self.offer(transfer::FILE_NAME, move |platform| transfer::write(platform, &progress));
    }

    pub fn export_copy(&mut self, copy: KeptCopy) {
        self.offer("stars-out-copy.ron", move |platform| kept::text(platform, &copy.file));
    }

    pub fn export_text(&mut self, text: String) {
        self.offer("stars-out.txt", |_| Ok(text));
    }

    /// While a dialog is open, asking for it again opens no second one.
    fn offer(
        &mut self,
        file_name: &'static str,
        write: impl FnOnce(&dyn Platform) -> Result<String, ReadError> + Send + 'static,
    ) {
        if self.writing.is_none() && self.saving.is_none() {
            self.file_name = file_name;
            self.writing = Some(self.background.start(write));
        }
    }

    pub fn import(&mut self, source: FileSource) {
        if self.opening.is_none() {
            self.opening =
                Some(self.background.bring_file(source, bytes_to_read(transfer::MAX_MEBIBYTES)));
        }
    }

    fn follow_export(&mut self) -> Option<TransferNote> {
        match Job::take_result(&mut self.writing) {
            Some(Ok(Ok(text))) => {
                self.saving = Some(self.background.offer_file(self.file_name, text))
            }
            Some(Ok(Err(error))) => return Some(TransferNote::NotExported(error)),
            Some(Err(Crashed)) => return Some(TransferNote::Crashed),
            None => {}
        }
        Some(match Job::take_result(&mut self.saving)? {
            Ok(Ok(Offer::Saved)) if self.file_name == transfer::FILE_NAME => TransferNote::Exported,
            Ok(Ok(Offer::Saved)) => TransferNote::Saved,
            Ok(Ok(Offer::SavedUnasked(file))) => TransferNote::SavedUnasked(file),
            Ok(Ok(Offer::Cancelled)) => TransferNote::NoPlaceChosen,
            Ok(Err(error)) => TransferNote::NotExported(error.into()),
            Err(Crashed) => TransferNote::Crashed,
        })
    }

    fn follow_import(&mut self) -> Option<Result<Brought, TransferNote>> {
        match Job::take_result(&mut self.opening)
            .map(|brought| text_of(brought, transfer::MAX_MEBIBYTES))
        {
            Some(Ok(text)) => {
                self.reading =
                    Some(self.background.start(move |platform| read_news(platform, &text)))
            }
            Some(Err(problem)) => return Some(Err(note_of(problem))),
            None => {}
        }
        Some(match Job::take_result(&mut self.reading)? {
            Ok(read) => read.map_err(TransferNote::Refused),
            Err(Crashed) => Err(TransferNote::Crashed),
        })
    }
}

/// Leaves out the packs that are here already.
fn read_news(platform: &dyn Platform, text: &str) -> Result<Brought, TransferError> {
    let mut brought = transfer::read(text)?;
    let here = PlayerPacks::default().reloaded(platform);
    brought.packs.retain(|pack| !here.holds(pack));
    Ok(brought)
}

fn note_of(problem: FileProblem) -> TransferNote {
    match problem {
        FileProblem::NoneChosen => TransferNote::NoFileChosen,
        FileProblem::Unreadable(ReadError::Picture | ReadError::NotText) => {
            TransferNote::Refused(TransferError::NotOurs)
        }
        FileProblem::Unreadable(error) => TransferNote::Unreadable(error),
        FileProblem::Crashed => TransferNote::Crashed,
    }
}

impl App {
    pub(super) fn follow_transfer(&mut self) {
        let mut note = self.transfer.follow_export();
        match self.transfer.follow_import() {
            Some(Ok(brought)) => self.merge(brought),
            Some(Err(problem)) => note = Some(problem),
            None => {}
        }
        let state = self.workshop_jobs.packs.state();
        if let Some((mut gains, added)) = self.transfer.adding.take_if(|_| !state.is_busy) {
            self.safekeeping.list();
            gains.packs += added.iter().filter(|pack| state.packs.holds(pack)).count();
            gains.packs_left_out += added.len().saturating_sub(gains.packs);
            if added.is_empty() && state.packs.failure.is_some() {
                gains.packs_left_out += std::mem::take(&mut gains.packs);
            }
            note = Some(TransferNote::Imported(gains));
        }
        if let (Some(note), Some(menu)) = (note, &mut self.navigation.menu) {
            menu.note_transfer(note);
        }
    }

    pub(super) fn bring_back(&mut self, copy: KeptCopy) {
        match copy.contents {
            Contents::Save(progress) => {
                self.merge(Brought { progress, packs: Vec::new(), unreadable_packs: 0 })
            }
            Contents::Pack(_) => {
                self.workshop_jobs.packs.change(PackChange::Restore(copy.file));
                self.transfer.adding =
                    Some((Gains { medals: 0, packs: 1, packs_left_out: 0 }, Vec::new()));
            }
        }
    }

    fn merge(&mut self, brought: Brought) {
        let before = self.game.progress();
        let merged = before.clone().merged_with(&Progress::default(), brought.progress);
        let gains = Gains {
            medals: merged.medals_above(before),
            packs: 0,
            packs_left_out: brought.unreadable_packs,
        };
        self.game.adopt(merged);
        self.store.save_progress(self.game.progress());
        self.navigation.map = Map::new(&self.game);
        let packs: Vec<Arc<Pack>> = brought.packs.into_iter().map(Arc::new).collect();
        for pack in &packs {
            self.workshop_jobs.packs.change(PackChange::Add(pack.clone()));
        }
        self.transfer.adding = Some((gains, packs));
    }
}
