//! Keeps one file up to date beside other windows that do the same: lock, read again, merge, write.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use super::Notice;
use super::document::{self, Document, ReadError, backup_of, unused_name};

/// Another window holds the lock for one write. Any longer, and it has been suspended.
const LOCK_WAIT: Duration = Duration::from_secs(5);
const LOCK_POLL: Duration = Duration::from_millis(2);

pub(super) struct Keeper<D> {
    file: PathBuf,
    /// This window's own view when it last read or wrote. What differs from it is this window's news.
    base: D,
    pub pending: Option<D>,
}

/// Held until it is dropped, or the process ends in any way.
fn lock(folder: &Path) -> io::Result<File> {
    let file = File::options().create(true).append(true).open(folder.join("lock"))?;
    for _ in 0..LOCK_WAIT.as_millis() / LOCK_POLL.as_millis() {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_POLL),
            // Some network folders have no locks. Merging still makes a loss unlikely there.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::other("another window of the game is holding the files"))
}

pub(super) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let kept = unused_name(file, "damaged");
    fs::rename(file, &kept).map(|()| kept)
}

impl<D: Document> Keeper<D> {
    /// Reads the file, or failing that its backup. A folder that cannot be written is still read.
    pub fn open(folder: &Path, notices: &mut Vec<Notice>) -> (Self, D) {
        let mut keeper = Self { file: folder.join(D::NAME), base: D::default(), pending: None };
        let lock = lock(folder);
        if lock.is_ok() {
            keeper.sweep_up(folder);
        }
        keeper.load(notices);
        let document = keeper.base.clone();
        (keeper, document)
    }

    fn load(&mut self, notices: &mut Vec<Notice>) {
        let (file, told) = (self.file.clone(), notices.len());
        self.base = match self.read(notices) {
            Ok(document) => document,
            Err(ReadError::Newer(_)) => return notices.push(Notice::Newer { file }),
            Err(error) => {
                notices.push(Notice::Unreadable { file, reason: error.to_string() });
                document::read(&backup_of(&self.file)).ok().flatten()
            }
        }
        .unwrap_or_default();
        self.pending = (notices.len() > told).then(|| self.base.clone());
    }

    /// Removes what a write that was killed has left behind. The lock must be held.
    fn sweep_up(&self, folder: &Path) {
        let prefix = format!(".{}.", D::NAME);
        let is_ours = |name: &str| {
            name.strip_prefix(&prefix)
                .is_some_and(|rest| rest.trim_start_matches("bak.").len() == 6)
        };
        for entry in fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.file_name().to_str().is_some_and(is_ours))
        {
            let _ = fs::remove_file(entry.path());
        }
    }

    /// What is on disk. After `Ok`, nothing that could not be read is in the way of a write.
    fn read(&self, notices: &mut Vec<Notice>) -> Result<Option<D>, ReadError> {
        let found = match document::read::<D>(&self.file) {
            Err(error @ (ReadError::Newer(_) | ReadError::Io(_))) => return Err(error),
            found => found,
        };
        let backup = match document::read::<D>(&backup_of(&self.file)) {
            Ok(backup) => backup,
            Err(_) if set_aside(&backup_of(&self.file)).is_ok() => None,
            Err(error) => return Err(error),
        };
        notices.extend(match (&found, &backup) {
            (Ok(Some(_)), _) | (Ok(None), None) => None,
            (Ok(None), Some(_)) => Some(Notice::Missing { file: self.file.clone() }),
            (Err(_), Some(_)) => Some(Notice::Restored { kept: set_aside(&self.file)? }),
            (Err(_), None) => Some(Notice::SetAside { kept: set_aside(&self.file)? }),
        });
        Ok(found.ok().flatten().or(backup))
    }

    /// Calls `write` under the lock, with `ours` merged into what is on disk.
    fn with_merged<T>(
        &self,
        ours: &D,
        notices: &mut Vec<Notice>,
        write: impl FnOnce(&D) -> io::Result<T>,
    ) -> Result<T, ReadError> {
        let folder = self.file.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let _lock = lock(folder)?;
        Ok(write(
            &self
                .read(notices)?
                .map_or_else(|| ours.clone(), |theirs| ours.merged(&self.base, theirs)),
        )?)
    }

    /// The file first, so that the backup is never the newer of the two.
    fn write(&self, document: &D) -> io::Result<()> {
        let text = document::to_text(document)?;
        write_atomically(&self.file, &text)?;
        if D::HAS_BACKUP { write_atomically(&backup_of(&self.file), &text) } else { Ok(()) }
    }

    /// What is pending stays so if this fails.
    pub fn flush(&mut self, notices: &mut Vec<Notice>) -> Result<(), ReadError> {
        if let Some(ours) = &self.pending {
            self.with_merged(ours, notices, |merged| self.write(merged))?;
            self.base = self.pending.take().unwrap_or_default();
        }
        Ok(())
    }

    /// Keeps everything in a file of its own, whose path it returns, and only then starts afresh.
    pub fn reset(&mut self, notices: &mut Vec<Notice>) -> Result<PathBuf, ReadError> {
        let kept =
            self.with_merged(self.pending.as_ref().unwrap_or(&self.base), notices, |old| {
                let kept = unused_name(&self.file, "before-reset");
                write_atomically(&kept, &document::to_text(old)?)?;
                write_atomically(&self.file, &document::to_text(&D::default())?).map(|()| kept)
            })?;
        // The backup follows with the next write.
        (self.base, self.pending) = (D::default(), Some(D::default()));
        Ok(kept)
    }
}
