//! Looks after the player's progress: export and import, the kept copies, and storage that lasts.

use std::sync::Arc;

use egui::Context;

use super::App;
use crate::game::{Game, Progress};
use crate::level::Pack;
use crate::platform::{FileSource, Storage};
use crate::store::kept::{self, Contents, KeptCopy};
use crate::store::transfer::{self, Brought, TransferError};
use crate::store::{PackChange, PlayerPacks, ReadError};
use crate::ui::screens::{Errand, Note, ProgressRequest};
use crate::ui::style::{problems, tr};

/// What a browser has said of keeping the game's storage when it runs short of room.
#[derive(Clone, Copy, PartialEq)]
pub enum Eviction {
    NotAsked,
    NotFeared,
    Possible,
}

/// An import whose packs are still being written.
pub struct PendingImport {
    /// New, or better than before.
    medals: usize,
    packs: Vec<Arc<Pack>>,
    unreadable_packs: usize,
}

impl App {
    pub(super) fn manage_progress(&mut self, ctx: &Context, request: ProgressRequest) {
        match request {
            ProgressRequest::Reset => self.reset_progress(ctx),
            ProgressRequest::Export => {
                let progress = self.game.progress().clone();
                let write = move |storage: &dyn Storage| transfer::write(storage, &progress);
                self.export(transfer::FILE_NAME, write, tr!(self, "progress-exported"));
            }
            ProgressRequest::Import => self.import(FileSource::Dialog),
            ProgressRequest::BringBack(copy) => self.bring_back(copy),
            ProgressRequest::SaveCopy(copy) => {
                let read = move |storage: &dyn Storage| kept::text(storage, &copy.file);
                self.export("stars-out-copy.ron", read, tr!(self, "exported"));
            }
            ProgressRequest::DeleteCopy(copy) => self.update_kept_copies(move |storage| {
                // A copy that cannot be deleted stays in the list.
                let _ = storage.remove(&copy.file);
                kept::list(storage)
            }),
            ProgressRequest::DropAttempts => {
                let mut progress = self.game.progress().clone();
                progress.drop_other_attempts();
                self.store.save_progress(&progress);
                self.game.adopt(progress);
            }
            ProgressRequest::ShowFolder => self.platform.show_data_folder(),
        }
    }

    pub(super) fn list_kept_copies(&mut self) {
        self.update_kept_copies(kept::list);
    }

    fn update_kept_copies(
        &mut self,
        list: impl FnOnce(&dyn Storage) -> Vec<KeptCopy> + Send + 'static,
    ) {
        let job = self.background.work_on_files(list);
        self.jobs.start(Errand::ListKeptCopies, job, |app, _, kept| app.kept = kept);
    }

    /// Some browsers put the question to the player, so it waits until there is something to lose.
    pub(super) fn ask_for_lasting_storage(&mut self) {
        if self.eviction != Eviction::NotAsked {
            return;
        }
        let has_medal = self.game.progress().records.values().any(|record| record.medal.is_some());
        if has_medal || !self.packs.state().packs.packs.is_empty() {
            self.eviction = Eviction::NotFeared;
            let job =
                self.background.ask(|platform, reply| platform.ask_for_lasting_storage(reply));
            self.jobs.start(Errand::AskForStorage, job, |app, _, is_granted| {
                if !is_granted {
                    app.eviction = Eviction::Possible;
                }
            });
        }
    }

    fn reset_progress(&mut self, ctx: &Context) {
        if self.store.reset_progress() {
            self.game = Game::new(Progress::default());
            let mut settings = self.preferences.settings.clone();
            settings.dismissed_lessons.clear();
            self.change_settings(settings);
            self.refresh_map();
        }
        self.retreat(ctx);
    }

    fn export(
        &mut self,
        name: &'static str,
        write: impl FnOnce(&dyn Storage) -> Result<String, ReadError> + Send + 'static,
        when_saved: String,
    ) {
        if self.jobs.is_under_way(Errand::SaveFile) {
            return;
        }
        let job = self.background.work_on_files(write);
        self.jobs.start(Errand::SaveFile, job, move |app, _, written| match written {
            Ok(text) => app.save_file(name, text, when_saved),
            Err(error) => app.fail_to_save(&error),
        });
    }

    pub(super) fn import(&mut self, source: FileSource) {
        self.open_file(source, transfer::MAX_MEBIBYTES, |app, opened| match opened {
            Ok(Some(text)) => app.import_text(text),
            Ok(None) => {
                app.jobs.note = Some(Note::plain(Errand::OpenFile, tr!(app, "progress-no-file")))
            }
            Err(ReadError::Picture | ReadError::NotText) => {
                app.refuse_import(tr!(app, "progress-not-ours"))
            }
            Err(error) => app.refuse_import(problems::file(&app.preferences.texts, &error)),
        });
    }

    fn import_text(&mut self, text: String) {
        let job = self.background.work_on_files(move |storage| read_news(storage, &text));
        self.jobs.start(Errand::OpenFile, job, |app, _, read| match read {
            Ok(brought) => app.merge(brought),
            Err(error) => app.refuse_import(problems::transfer(&app.preferences.texts, error)),
        });
    }

    fn refuse_import(&mut self, reason: String) {
        let text = tr!(self, "progress-unchanged", reason = reason);
        self.jobs.note = Some(Note::problem(Errand::OpenFile, text));
    }

    fn bring_back(&mut self, copy: KeptCopy) {
        match copy.contents {
            Contents::Save(progress) => {
                self.merge(Brought { progress, packs: Vec::new(), unreadable_packs: 0 })
            }
            Contents::Pack(pack) => {
                self.packs.change(PackChange::Restore(copy.file));
                self.pending_import =
                    Some(PendingImport { medals: 0, packs: vec![pack], unreadable_packs: 0 });
            }
        }
    }

    fn merge(&mut self, brought: Brought) {
        let merged = self.game.progress().clone().joined_by(brought.progress);
        let medals = merged.medals_above(self.game.progress());
        self.game.adopt(merged);
        self.store.save_progress(self.game.progress());
        self.refresh_map();
        let mut packs = Vec::new();
        for (pack, text) in brought.packs {
            let pack = Arc::new(pack);
            self.packs.change(PackChange::Bring(pack.clone(), text.into()));
            packs.push(pack);
        }
        self.pending_import =
            Some(PendingImport { medals, packs, unreadable_packs: brought.unreadable_packs });
    }

    /// Tells what an import has gained, once its packs are written.
    pub(super) fn report_import(&mut self) {
        let state = self.packs.state();
        if state.is_busy {
            return;
        }
        let Some(PendingImport { medals, packs, unreadable_packs }) = self.pending_import.take()
        else {
            return;
        };
        let stored = packs.iter().filter(|pack| state.packs.holds(pack)).count();
        self.jobs.note = Some(match unreadable_packs + packs.len() - stored {
            0 => Note::plain(
                Errand::OpenFile,
                tr!(self, "progress-imported", medals = medals, packs = stored),
            ),
            left => {
                let text = tr!(
                    self,
                    "progress-partly-imported",
                    medals = medals,
                    packs = stored,
                    left = left
                );
                Note::problem(Errand::OpenFile, text)
            }
        });
        self.list_kept_copies();
    }
}

/// Leaves out the packs that are here already.
fn read_news(storage: &dyn Storage, text: &str) -> Result<Brought, TransferError> {
    let mut brought = transfer::read(text)?;
    let here = PlayerPacks::default().reloaded(storage);
    brought.packs.retain(|(pack, _)| !here.holds(pack));
    Ok(brought)
}
