//! The player's files in `localStorage`, each under its path.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use web_sys::Storage;

use super::{io_error, window};
use crate::platform::ListedFile;

fn storage() -> io::Result<Storage> {
    let storage = window().and_then(|window| window.local_storage()).map_err(io_error)?;
    storage.ok_or_else(|| io::ErrorKind::PermissionDenied.into())
}

/// A storage that is denied has no files. The player hears of it when there is something to save.
pub fn read(file: &Path) -> io::Result<String> {
    let storage = storage().map_err(|_| io::ErrorKind::NotFound)?;
    let text = storage.get_item(&file.to_string_lossy()).map_err(io_error)?;
    text.ok_or_else(|| io::ErrorKind::NotFound.into())
}

pub fn write(file: &Path, text: &str) -> io::Result<()> {
    storage()?.set_item(&file.to_string_lossy(), text).map_err(io_error)
}

pub fn remove(file: &Path) -> io::Result<()> {
    storage()?.remove_item(&file.to_string_lossy()).map_err(io_error)
}

/// It removes first, so that it works in a storage with no room for a second copy.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let text = read(from)?;
    remove(from)?;
    write(to, &text).or_else(|error| write(from, &text).and(Err(error)))
}

pub fn list(folder: &Path) -> Vec<ListedFile> {
    let Ok(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let inside = keys.map(PathBuf::from).filter(|path| path.parent() == Some(folder));
    inside
        .map(|path| ListedFile { modified: read(&path).ok().map(|text| stamp(&text)), path })
        .collect()
}

/// The storage keeps no times. They are only compared, so one that changes with the text will do.
fn stamp(text: &str) -> SystemTime {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    SystemTime::UNIX_EPOCH + Duration::from_nanos(hasher.finish())
}
