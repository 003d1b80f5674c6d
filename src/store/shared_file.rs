//! Keeps one file up to date beside other windows that do the same: lock, read again, merge, write.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::{self, Document, backup_of};
use super::kept::Cause;
use super::{FileNotice, ReadError};
use crate::platform::{ListedFile, Storage};

/// A document as a window knows it.
#[derive(Clone, PartialEq)]
pub(super) struct Snapshot<D> {
    pub document: Arc<D>,
    /// The copies that resets had left when it was read. Any other tells of a later reset.
    resets: Vec<ListedFile>,
}

/// What a window did to a document.
pub(super) struct Change<D> {
    pub before: Snapshot<D>,
    pub after: Arc<D>,
}

impl<D: Document> Change<D> {
    fn apply(&self, on_disk: Option<D>, resets: &[ListedFile]) -> D {
        let base = &self.before.document;
        let was_reset = resets.iter().any(|reset| !self.before.resets.contains(reset));
        match on_disk {
            Some(theirs) if was_reset => self.after.news_since(base).merged(&D::default(), theirs),
            Some(theirs) => self.after.merged(base, theirs),
            None => D::clone(&self.after),
        }
    }
}

pub(super) struct SharedFile<D> {
    platform: Arc<dyn Storage>,
    file: PathBuf,
    /// Oldest first. They stay until they are on disk.
    pub unwritten: Vec<Change<D>>,
    /// With its text. A file that still has that text need not be parsed.
    last_written: Option<(String, D)>,
    /// The file is gone, the player has been told why, and it is still to be written again.
    is_restoring: bool,
}

impl<D: Document> SharedFile<D> {
    pub fn new(platform: Arc<dyn Storage>) -> Self {
        Self {
            file: platform.data_folder().join(D::NAME),
            platform,
            last_written: None,
            unwritten: Vec::new(),
            is_restoring: false,
        }
    }

    /// Reads the file, or failing that its backup. A folder that cannot be written is still read.
    pub fn open(&mut self, notices: &mut Vec<FileNotice>) -> Snapshot<D> {
        let _lock = self.platform.lock(self.platform.data_folder());
        let file = self.file.clone();
        let document = match self.read(notices) {
            Ok(document) => document,
            Err(ReadError::Newer(_)) => {
                notices.push(FileNotice::Newer { file });
                None
            }
            Err(error) => {
                notices.push(FileNotice::Unreadable { file, reason: error.to_string() });
                self.read_copy(&backup_of(&self.file)).ok().flatten()
            }
        };
        let snapshot = self.snapshot(document.unwrap_or_default());
        if self.is_restoring && self.write(&snapshot.document).is_err() {
            self.unwritten
                .push(Change { before: snapshot.clone(), after: snapshot.document.clone() });
        }
        snapshot
    }

    /// Writes the changes, and returns all that is then on disk. Without changes it only reads.
    pub fn sync(
        &mut self,
        notices: &mut Vec<FileNotice>,
    ) -> Result<Option<Snapshot<D>>, ReadError> {
        let _lock = self.platform.lock(self.platform.data_folder())?;
        let Some(mut merged) = self.merged(notices)? else { return Ok(None) };
        if !self.unwritten.is_empty() || self.is_restoring {
            merged.trim();
            self.write(&merged)?;
            self.unwritten.clear();
        }
        Ok(Some(self.snapshot(merged)))
    }

    /// Keeps everything in a file of its own, which a notice names, and only then starts afresh.
    pub fn reset(&mut self, notices: &mut Vec<FileNotice>) -> Result<Snapshot<D>, ReadError> {
        let _lock = self.platform.lock(self.platform.data_folder())?;
        let old = self.merged(notices)?.unwrap_or_default();
        let kept = Cause::Reset.name_for(&*self.platform, &self.file);
        self.platform.write(&kept, &document::to_text(&old)?)?;
        self.platform.write(&self.file, &document::to_text(&D::default())?)?;
        notices.push(FileNotice::Reset { kept });
        // The backup follows with the next write.
        let fresh = self.snapshot(D::default());
        self.unwritten = vec![Change { before: fresh.clone(), after: fresh.document.clone() }];
        Ok(fresh)
    }

    fn snapshot(&self, document: D) -> Snapshot<D> {
        Snapshot { document: Arc::new(document), resets: self.resets() }
    }

    fn resets(&self) -> Vec<ListedFile> {
        let is_reset = |listed: &ListedFile| {
            Cause::of(&listed.path) == Some(Cause::Reset)
                && listed.path.with_extension("") == self.file
        };
        let mut resets: Vec<_> =
            self.platform.list(self.platform.data_folder()).into_iter().filter(is_reset).collect();
        resets.sort_by(|first, second| first.path.cmp(&second.path));
        resets
    }

    fn merged(&mut self, notices: &mut Vec<FileNotice>) -> Result<Option<D>, ReadError> {
        let mut document = self.read(notices)?;
        let resets = self.resets();
        for change in &self.unwritten {
            document = Some(change.apply(document, &resets));
        }
        Ok(document)
    }

    fn read_copy(&self, file: &Path) -> Result<Option<D>, ReadError> {
        let Some(text) = document::read_if_there::<D>(&*self.platform, file)? else {
            return Ok(None);
        };
        match &self.last_written {
            Some((written, document)) if *written == text => Ok(Some(document.clone())),
            _ => document::parse(&text).map(Some),
        }
    }

    /// What is on disk. After `Ok`, nothing that could not be read is in the way of a write.
    fn read(&mut self, notices: &mut Vec<FileNotice>) -> Result<Option<D>, ReadError> {
        let found = match self.read_copy(&self.file) {
            Err(error @ (ReadError::Newer(_) | ReadError::Io(_))) => return Err(error),
            found => found,
        };
        let backup = self.read_backup()?;
        let notice = match (found, &backup) {
            (Ok(Some(document)), _) => return Ok(Some(document)),
            (Ok(None), None) => return Ok(None),
            (Ok(None), Some(_)) if self.is_restoring => return Ok(backup),
            (Ok(None), Some(_)) => FileNotice::Missing { file: self.file.clone() },
            (Err(_), Some(_)) => FileNotice::Restored { kept: self.set_aside(&self.file)? },
            (Err(_), None) => FileNotice::SetAside { kept: self.set_aside(&self.file)? },
        };
        notices.push(notice);
        self.is_restoring = true;
        Ok(backup)
    }

    fn read_backup(&self) -> Result<Option<D>, ReadError> {
        if !D::HAS_BACKUP {
            return Ok(None);
        }
        let backup = backup_of(&self.file);
        self.read_copy(&backup)
            .or_else(|error| self.set_aside(&backup).map(|_| None).or(Err(error)))
    }

    fn set_aside(&self, file: &Path) -> Result<PathBuf, ReadError> {
        let kept = Cause::Damaged.name_for(&*self.platform, file);
        self.platform.move_contents(file, &kept)?;
        Ok(kept)
    }

    /// The file first, so that the backup is never the newer of the two.
    fn write(&mut self, document: &D) -> Result<(), ReadError> {
        let text = document::to_text(document)?;
        self.platform.write(&self.file, &text)?;
        self.is_restoring = false;
        if D::HAS_BACKUP {
            self.platform.write(&backup_of(&self.file), &text)?;
        }
        self.last_written = Some((text, document.clone()));
        Ok(())
    }
}
