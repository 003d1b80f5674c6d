//! The player's files. A file that could not be read is never overwritten.

mod document;
mod save;
mod settings;
mod shelf;
mod writer;

use std::path::{Path, PathBuf};

use document::{Document, backup_of};
pub(crate) use document::{MAX_MEBIBYTES, ReadError, read_text};
use save::SaveFile;
pub(crate) use settings::Settings;
pub(crate) use shelf::{PackEdit, Shelf, ShelfChange, ShelfError, write_pack};
use writer::{Writer, write_atomically};

use crate::game::Progress;

/// Something that the player must be told about their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// The file was gone, and its backup was read instead.
    Missing { file: PathBuf },
    /// A damaged file was moved to `kept`, and its backup was read instead.
    Restored { kept: PathBuf },
    /// A damaged file was moved to `kept`, and there was no backup to read.
    SetAside { kept: PathBuf },
    /// The file is from a newer version. It is left alone, so changes to it are not saved.
    Newer { file: PathBuf },
    /// The file could be neither read nor moved. It is left alone too.
    Unreadable { file: PathBuf, reason: String },
    /// The progress was reset, and the old save is at `kept`.
    Reset { kept: PathBuf },
    /// The old save could not be kept, so the progress was not reset.
    NotReset { reason: String },
}

/// The platform's folder for the game's data, if it has one.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "starsout").map(|folders| folders.data_dir().to_owned())
}

/// Reads the progress and changes nothing on disk.
pub(crate) fn peek(folder: &Path) -> Result<Progress, (PathBuf, ReadError)> {
    let path = folder.join(SaveFile::NAME);
    document::read::<SaveFile>(&path)
        .map(|save| save.unwrap_or_default().into())
        .map_err(|error| (path, error))
}

/// The settings, or the usual ones. Any trouble is left for the [`Store`] to find and report.
pub(crate) fn peek_settings(folder: &Path) -> Settings {
    document::read(&folder.join(Settings::NAME)).ok().flatten().unwrap_or_default()
}

pub(crate) struct Store {
    folder: PathBuf,
    writer: Writer,
    left_alone: Vec<PathBuf>,
    pub notices: Vec<Notice>,
}

impl Store {
    /// `wake` is called from another thread whenever [`Self::failure`] changes.
    pub fn new(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        Self { folder, writer: Writer::start(wake), left_alone: Vec::new(), notices: Vec::new() }
    }

    pub fn load_progress(&mut self) -> Progress {
        self.load::<SaveFile>().into()
    }

    /// Returns at once. Dropping the store waits for the write.
    pub fn save_progress(&self, progress: &Progress) {
        self.save(&SaveFile::from(progress));
    }

    /// Keeps `old` in a file of its own and only then saves empty progress. Says whether it could.
    pub fn reset_progress(&mut self, old: &Progress) -> bool {
        let kept = document::unused_name(&self.folder.join(SaveFile::NAME), "before-reset");
        let written =
            document::to_text(&SaveFile::from(old)).and_then(|text| write_atomically(&kept, &text));
        self.notices.push(match &written {
            Ok(()) => Notice::Reset { kept },
            Err(error) => Notice::NotReset { reason: error.to_string() },
        });
        written.inspect(|()| self.save(&SaveFile::default())).is_ok()
    }

    pub fn load_settings(&mut self) -> Settings {
        self.load()
    }

    pub fn save_settings(&self, settings: &Settings) {
        self.save(settings);
    }

    /// Why the latest changes are not on disk, while they are not.
    pub fn failure(&self) -> Option<String> {
        self.writer.failure()
    }

    fn load<D: Document>(&mut self) -> D {
        let file = self.folder.join(D::NAME);
        let found = document::read::<D>(&file);
        let is_ours = !matches!(found, Err(ReadError::Newer(_) | ReadError::Io(_)));
        let backup = (D::HAS_BACKUP && is_ours).then(|| self.load_backup(&file)).flatten();
        let (document, notice) = match found {
            Ok(Some(document)) => return document,
            Ok(None) => match backup {
                Some(backup) => (Some(backup), Notice::Missing { file }),
                None => return D::default(),
            },
            Err(ReadError::Newer(_)) => (None, Notice::Newer { file }),
            Err(ReadError::Io(error)) => {
                (None, Notice::Unreadable { file, reason: error.to_string() })
            }
            Err(ReadError::Damaged(_) | ReadError::TooLarge(_)) => match set_aside(&file) {
                Ok(kept) if backup.is_some() => (backup, Notice::Restored { kept }),
                Ok(kept) => (None, Notice::SetAside { kept }),
                Err(error) => (None, Notice::Unreadable { file, reason: error.to_string() }),
            },
        };
        if matches!(notice, Notice::Newer { .. } | Notice::Unreadable { .. }) {
            self.left_alone
                .extend([self.folder.join(D::NAME), backup_of(&self.folder.join(D::NAME))]);
        }
        self.notices.push(notice);
        document.inspect(|restored| self.save(restored)).unwrap_or_default()
    }

    /// A backup that cannot be read is moved out of the way of the next one.
    fn load_backup<D: Document>(&mut self, file: &Path) -> Option<D> {
        let backup = backup_of(file);
        document::read(&backup).unwrap_or_else(|_| {
            if set_aside(&backup).is_err() {
                self.left_alone.push(backup);
            }
            None
        })
    }

    fn save<D: Document>(&self, document: &D) {
        let file = self.folder.join(D::NAME);
        let paths = [D::HAS_BACKUP.then(|| backup_of(&file)), Some(file)];
        for path in paths.into_iter().flatten().filter(|path| !self.left_alone.contains(path)) {
            self.writer.write(path, document::to_text(document));
        }
    }
}

fn set_aside(file: &Path) -> std::io::Result<PathBuf> {
    let kept = document::unused_name(file, "damaged");
    std::fs::rename(file, &kept).map(|()| kept)
}

#[cfg(test)]
mod tests;
