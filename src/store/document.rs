//! Versioned RON files: reading them with care, and turning them into text.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) const MAX_MEBIBYTES: u64 = 16;

/// A file in the data folder. Each has a `version` field.
pub(super) trait Document: Serialize + DeserializeOwned + Default + Clone {
    const NAME: &'static str;
    const VERSION: u32;
    const HAS_BACKUP: bool;

    /// What another window wrote, with all that this one has changed since `base`.
    fn merged(&self, base: &Self, theirs: Self) -> Self;
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it is damaged at {0}")]
    Damaged(#[from] Box<ron::error::SpannedError>),
    #[error("it has format version {0}, which needs a newer Stars Out")]
    Newer(u32),
}

/// Reads UTF-8, or whatever a byte-order mark names, up to a limit.
pub(crate) fn read_text(source: impl Read, max_mebibytes: u64) -> Result<String, ReadError> {
    let limit = max_mebibytes << 20;
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(ReadError::TooLarge(max_mebibytes));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// `None` when there is no such file.
pub(super) fn read<D: Document>(path: &Path) -> Result<Option<D>, ReadError> {
    /// Read first, because a newer file may differ in every other field.
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    let text = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        file => read_text(file?, MAX_MEBIBYTES)?,
    };
    let Header { version } = ron::from_str(&text).map_err(Box::new)?;
    if version > D::VERSION {
        return Err(ReadError::Newer(version));
    }
    Ok(Some(ron::from_str(&text).map_err(Box::new)?))
}

/// Fails rather than make a file that could not be read back.
pub(super) fn to_text(document: &impl Document) -> io::Result<String> {
    let style = ron::ser::PrettyConfig::new().depth_limit(2);
    let text = ron::ser::to_string_pretty(document, style).map_err(io::Error::other)? + "\n";
    if text.len() as u64 > MAX_MEBIBYTES << 20 {
        return Err(io::Error::other(ReadError::TooLarge(MAX_MEBIBYTES)));
    }
    Ok(text)
}

pub(super) fn backup_of(file: &Path) -> PathBuf {
    file.with_added_extension("bak")
}

/// `save.ron.damaged-1`, or the next number that is free.
pub(super) fn unused_name(file: &Path, label: &str) -> PathBuf {
    let numbered = |number: u32| file.with_added_extension(format!("{label}-{number}"));
    (1..u32::MAX).map(numbered).find(|path| !path.exists()).unwrap_or_else(|| numbered(0))
}

/// Ours if we have changed it, and otherwise theirs.
pub(super) fn newer<T: Clone + PartialEq>(ours: &T, base: &T, theirs: T) -> T {
    if ours == base { theirs } else { ours.clone() }
}
