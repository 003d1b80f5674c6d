//! Files that survive a crash, a second window and a symbolic link.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::platform::ListedFile;

/// Another window holds the lock for one write. Any longer, and it has been suspended.
const LOCK_WAIT: Duration = Duration::from_secs(5);
const LOCK_POLL: Duration = Duration::from_millis(2);
/// Only a file with this prefix is ever deleted.
const PARTIAL_PREFIX: &str = ".starsout-partial-";

pub fn read(file: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    // Windows locks only a file that is open for reading or writing, which appending is not.
    let file =
        File::options().create(true).write(true).truncate(false).open(folder.join("lock"))?;
    for _ in 0..LOCK_WAIT.as_millis() / LOCK_POLL.as_millis() {
        match file.try_lock() {
            Ok(()) => {
                remove_partial_files(folder);
                return Ok(file);
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_POLL),
            // Some network folders have no locks. Merging still makes a loss unlikely there.
            Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::other("another window of the game is holding the files"))
}

/// Under the lock, a partial file can only be from a write that was killed.
fn remove_partial_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PARTIAL_PREFIX) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

pub(super) fn list(folder: &Path) -> Vec<ListedFile> {
    let listed = |entry: fs::DirEntry| {
        let path = entry.path();
        let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        Some(ListedFile { path, modified: metadata.modified().ok() })
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(listed).collect()
}

/// Where a chain of symbolic links ends, even if nothing is there yet.
fn follow_links(file: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;

    let mut file = std::path::absolute(file)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&file) else { return Ok(file) };
        file.pop();
        file.push(target);
    }
    Err(io::Error::other("its symbolic links run in a circle"))
}

pub(super) fn write_atomically(file: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder)?;
    }
    let file = follow_links(file)?;
    let folder = file.parent().unwrap_or(&file);
    // Made as any new file is, where `tempfile` by itself would make a private one.
    let create = |path: &Path| File::create_new(path);
    let mut partial = tempfile::Builder::new().prefix(PARTIAL_PREFIX).make_in(folder, create)?;
    if let Ok(old) = fs::metadata(&file) {
        // A drive without permissions refuses this, and loses nothing by it.
        let _ = partial.as_file().set_permissions(old.permissions());
    }
    partial.as_file_mut().write_all(bytes)?;
    partial.as_file().sync_all()?;
    partial.persist(&file)?;
    // The new name must reach the disk too. Not every system can be asked to see to that.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Replaces no file: a name that is taken gets a number in front.
pub(super) fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut file = folder.join(name);
    for number in 2.. {
        if !file.exists() {
            break;
        }
        file = folder.join(format!("{number}-{name}"));
    }
    write_atomically(&file, bytes)?;
    Ok(file)
}

pub(super) fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_symlink() {
        return fs::rename(from, to);
    }
    // The link may lead to another drive, which renaming cannot cross.
    fs::copy(from, to)?;
    fs::remove_file(follow_links(from)?).inspect_err(|_| {
        let _ = fs::remove_file(to);
    })
}
