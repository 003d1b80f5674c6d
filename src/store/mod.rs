//! The player's files. A file that could not be read is never overwritten.

mod document;
mod save;
mod writer;

use std::path::{Path, PathBuf};

use document::{Document, backup_of};
pub(crate) use document::{ReadError, read_text};
use save::SaveFile;
use writer::Writer;

use crate::game::Progress;

/// Something that the player must be told about their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// A damaged file was moved to `kept`, and its backup was read instead.
    Restored { kept: PathBuf },
    /// A damaged file was moved to `kept`, and there was no backup to read.
    SetAside { kept: PathBuf },
    /// The file is from a newer version. It is left alone, so changes to it are not saved.
    Newer { file: PathBuf },
    /// The file could be neither read nor moved. It is left alone too.
    Unreadable { file: PathBuf, reason: String },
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

pub(crate) struct Store {
    folder: PathBuf,
    writer: Writer,
    left_alone: Vec<&'static str>,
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

    /// Why the latest changes are not on disk, while they are not.
    pub fn failure(&self) -> Option<String> {
        self.writer.failure()
    }

    fn load<D: Document>(&mut self) -> D {
        let file = self.folder.join(D::NAME);
        let (document, notice) = match document::read::<D>(&file) {
            Ok(document) => return document.unwrap_or_default(),
            Err(ReadError::Newer(_)) => (None, Notice::Newer { file }),
            Err(ReadError::Io(error)) => {
                (None, Notice::Unreadable { file, reason: error.to_string() })
            }
            Err(ReadError::Damaged(_) | ReadError::TooLarge(_)) => recover(file),
        };
        if matches!(notice, Notice::Newer { .. } | Notice::Unreadable { .. }) {
            self.left_alone.push(D::NAME);
        }
        self.notices.push(notice);
        document.inspect(|restored| self.save(restored)).unwrap_or_default()
    }

    fn save<D: Document>(&self, document: &D) {
        if !self.left_alone.contains(&D::NAME) {
            let file = self.folder.join(D::NAME);
            let copies = D::HAS_BACKUP.then(|| backup_of(&file));
            for path in [file].into_iter().chain(copies) {
                self.writer.write(path, document::to_text(document));
            }
        }
    }
}

/// Moves a damaged file out of harm's way, and reads its backup.
fn recover<D: Document>(file: PathBuf) -> (Option<D>, Notice) {
    let backup = backup_of(&file);
    let set_aside = |path: &Path| {
        let kept = document::unused_name(path, "damaged");
        std::fs::rename(path, &kept).map(|()| kept)
    };
    let recovered = match document::read(&backup) {
        Ok(document) => set_aside(&file).map(|kept| (document, kept)),
        Err(ReadError::Newer(_)) => return (None, Notice::Newer { file: backup }),
        Err(_) => set_aside(&backup).and_then(|_| set_aside(&file)).map(|kept| (None, kept)),
    };
    match recovered {
        Ok((Some(document), kept)) => (Some(document), Notice::Restored { kept }),
        Ok((None, kept)) => (None, Notice::SetAside { kept }),
        Err(error) => (None, Notice::Unreadable { file, reason: error.to_string() }),
    }
}

#[cfg(test)]
mod tests;
