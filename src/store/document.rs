//! Versioned RON files: reading them with care, and turning them into text.

use std::io;
use std::path::{Path, PathBuf};

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::text::{ReadError, read_file};
use crate::platform::Storage;

/// A file in the data folder. Each has a `version` field.
pub(super) trait Document: Default + Clone + PartialEq {
    /// The form on disk.
    type Stored: Serialize + DeserializeOwned + Into<Self>;

    const NAME: &'static str;
    /// The newest that can be read.
    const VERSION: u32;
    const MAX_MEBIBYTES: u64;
    const HAS_BACKUP: bool;

    fn stored(&self) -> Self::Stored;

    /// What another window wrote, with all that this one has changed since `base`.
    fn merged(&self, base: &Self, theirs: Self) -> Self;

    /// Only what is new since `base`. It is all that may outlast a reset.
    fn news_since(&self, _base: &Self) -> Self {
        self.clone()
    }

    /// Drops what need not be kept for good.
    fn trim(&mut self) {}
}

/// `None` when there is no such file.
pub(super) fn read<D: Document>(
    platform: &dyn Storage,
    file: &Path,
) -> Result<Option<D>, ReadError> {
    read_if_there::<D>(platform, file)?.as_deref().map(parse).transpose()
}

pub(super) fn read_if_there<D: Document>(
    platform: &dyn Storage,
    file: &Path,
) -> Result<Option<String>, ReadError> {
    match read_file(platform, file, D::MAX_MEBIBYTES) {
        Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        text => text.map(Some),
    }
}

pub(super) fn parse<D: Document>(text: &str) -> Result<D, ReadError> {
    /// Read first, because a newer file may differ in every other field.
    #[derive(Deserialize)]
    struct Header {
        #[serde(default)]
        version: u32,
    }

    let Header { version } = ron::from_str(text).map_err(Box::new)?;
    if version > D::VERSION {
        return Err(ReadError::Newer(version));
    }
    // By hand, people write `language: "es"`.
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let stored: D::Stored = options.from_str(text).map_err(Box::new)?;
    Ok(stored.into())
}

/// Lines end the same way on every platform.
pub(super) fn style() -> ron::ser::PrettyConfig {
    ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n")
}

/// Fails rather than make a file that could not be read back.
pub(super) fn to_text<D: Document>(document: &D) -> io::Result<String> {
    let text =
        ron::ser::to_string_pretty(&document.stored(), style()).map_err(io::Error::other)? + "\n";
    if text.len() as u64 > D::MAX_MEBIBYTES << 20 {
        return Err(io::Error::other(ReadError::TooLarge(D::MAX_MEBIBYTES)));
    }
    Ok(text)
}

pub(super) fn backup_of(file: &Path) -> PathBuf {
    file.with_added_extension("bak")
}

/// `save.ron.damaged-1`, or the next number that is free.
pub(super) fn unused_name(platform: &dyn Storage, file: &Path, label: &str) -> PathBuf {
    let used = platform.list(file.parent().unwrap_or(file));
    let numbered = |number: usize| file.with_added_extension(format!("{label}-{number}"));
    let is_free = |path: &PathBuf| used.iter().all(|other| other.path != *path);
    (1..=used.len()).map(numbered).find(is_free).unwrap_or_else(|| numbered(used.len() + 1))
}
