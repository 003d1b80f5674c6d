//! The player's files. A file that could not be read is never overwritten.

mod document;
pub(crate) mod kept;
mod player_packs;
mod save;
mod settings;
mod shared_file;
mod text;
pub(crate) mod transfer;
mod writer;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use document::Document;
pub(crate) use player_packs::{
    Fingerprint, PackChange, PackEdit, PackFileError, PlayerPack, PlayerPacks,
};
pub(crate) use settings::Settings;
use shared_file::{Change, SharedFile, Snapshot};
pub(crate) use text::{ReadError, bytes_to_read, decode, read_bytes, read_file, read_text};
use writer::{Files, Writer};

use crate::game::Progress;
use crate::platform::Storage;

/// The most that the window reads of a pack or a board.
pub(crate) const MAX_MEBIBYTES: u64 = 16;

/// Something that the player must be told about their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileNotice {
    /// The file was gone, and its backup was read instead.
    Missing { file: PathBuf },
    /// A damaged file was moved to `kept`, and its backup was read instead.
    Restored { kept: PathBuf },
    /// A damaged file was moved to `kept`, and there was no backup to read.
    SetAside { kept: PathBuf },
    /// The file is from a newer version. It is left alone, so changes to it are not saved.
    Newer { file: PathBuf },
    /// The file could be neither read nor moved. It is left alone until it can be.
    Unreadable { file: PathBuf, reason: String },
    /// The progress was reset, and the old save is at `kept`.
    Reset { kept: PathBuf },
    /// The old save could not be kept, so the progress was not reset.
    NotReset { reason: String },
}

#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {cause}", file.display())]
pub(crate) struct PeekError {
    file: PathBuf,
    cause: ReadError,
}

#[derive(Debug)]
pub(crate) struct Peeked {
    pub progress: Progress,
    /// Why it comes from the backup, if it does.
    pub skipped: Option<PeekError>,
}

/// Reads the progress that the game would open, and changes nothing on disk.
pub(crate) fn peek(platform: &dyn Storage) -> Result<Peeked, PeekError> {
    let file = platform.data_folder().join(Progress::NAME);
    let cause = match document::read(platform, &file) {
        Ok(Some(progress)) => return Ok(Peeked { progress, skipped: None }),
        Err(cause @ ReadError::Newer(_)) => return Err(PeekError { file, cause }),
        missing_or_damaged => missing_or_damaged.err(),
    };
    let backup = document::read(platform, &document::backup_of(&file)).ok().flatten();
    match (backup, cause) {
        (Some(progress), cause) => {
            let cause = cause.unwrap_or(ReadError::Io(std::io::ErrorKind::NotFound.into()));
            Ok(Peeked { progress, skipped: Some(PeekError { file, cause }) })
        }
        (None, Some(cause)) => Err(PeekError { file, cause }),
        (None, None) => Ok(Peeked { progress: Progress::default(), skipped: None }),
    }
}

/// The settings, or the usual ones. Any trouble is left for the [`Store`] to find and report.
pub(crate) fn peek_settings(platform: &dyn Storage) -> Settings {
    document::read(platform, &platform.data_folder().join(Settings::NAME))
        .ok()
        .flatten()
        .unwrap_or_default()
}

/// The window's end of the save and the settings. Dropping it waits for what is unwritten.
pub(crate) struct Store {
    writer: Arc<Writer>,
    /// What the window last saved or was handed. What differs from it is this window's news.
    progress: Snapshot<Progress>,
    settings: Snapshot<Settings>,
}

impl Store {
    /// `wake` is called from the background whenever there is something new to ask about.
    pub fn open(platform: Arc<dyn Storage>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let mut notices = Vec::new();
        let mut files = Files {
            save: SharedFile::new(platform.clone()),
            settings: SharedFile::new(platform.clone()),
        };
        let progress = files.save.open(&mut notices);
        let settings = files.settings.open(&mut notices);
        let writer = Arc::new(Writer {
            platform: platform.clone(),
            files: Mutex::new(files),
            mailbox: Mutex::default(),
            wake: Box::new(wake),
        });
        if !notices.is_empty() {
            writer.mailbox().notices = notices;
            writer.write_soon();
        }
        let last_writer = Arc::downgrade(&writer);
        platform.before_termination(Box::new(move || {
            if let Some(writer) = last_writer.upgrade() {
                writer.write_now();
            }
        }));
        Self { writer, progress, settings }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress.document
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.document
    }

    /// Returns at once.
    pub fn save_progress(&mut self, progress: &Progress) {
        let change = advance(&mut self.progress, progress);
        let mut mailbox = self.writer.mailbox();
        mailbox.on_disk = None;
        writer::append(&mut mailbox.progress, change);
        drop(mailbox);
        self.writer.write_soon();
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let change = advance(&mut self.settings, settings);
        let mut mailbox = self.writer.mailbox();
        mailbox.settings_on_disk = None;
        writer::append(&mut mailbox.settings, change);
        drop(mailbox);
        self.writer.write_soon();
    }

    /// Has the save and the settings read again, in case another window has changed them.
    pub fn refresh(&self) {
        self.writer.mailbox().wants_reading = true;
        self.writer.write_soon();
    }

    /// The progress on disk, once, if it is not what this window saved. The window must adopt it.
    pub fn take_changed_progress(&mut self) -> Option<Progress> {
        let on_disk = self.writer.mailbox().on_disk.take()?;
        let is_changed = on_disk.document != self.progress.document;
        self.progress = on_disk;
        is_changed.then(|| self.progress().clone())
    }

    /// The same for the settings.
    pub fn take_changed_settings(&mut self) -> Option<Settings> {
        let on_disk = self.writer.mailbox().settings_on_disk.take()?;
        let adopted = self.settings().with_preferences_of(&on_disk);
        if adopted == *self.settings() {
            return None;
        }
        self.settings.document = Arc::new(adopted.clone());
        Some(adopted)
    }

    /// Keeps the save in a file of its own and only then empties it. Says whether it could.
    pub fn reset_progress(&mut self) -> bool {
        let Some(fresh) = self.writer.reset() else { return false };
        self.progress = fresh;
        self.writer.write_soon();
        true
    }

    /// Why the latest changes are not on disk, while they are not.
    pub fn failure(&self) -> Option<Arc<ReadError>> {
        self.writer.mailbox().failure.clone()
    }

    /// The oldest that has not been dismissed.
    pub fn notice(&self) -> Option<FileNotice> {
        self.writer.mailbox().notices.first().cloned()
    }

    pub fn dismiss_notice(&self) -> Option<FileNotice> {
        let notices = &mut self.writer.mailbox().notices;
        (!notices.is_empty()).then(|| notices.remove(0))
    }
}

fn advance<D: Clone>(known: &mut Snapshot<D>, document: &D) -> Change<D> {
    let before = known.clone();
    known.document = Arc::new(document.clone());
    Change { before, after: known.document.clone() }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.writer.write_now();
    }
}

#[cfg(test)]
mod tests;
