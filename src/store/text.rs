//! Turns what a file holds into text.

use std::io::{self, Read};
use std::path::Path;

use crate::platform::Storage;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it is a picture, and only text is read here")]
    Picture,
    #[error("it is not text: save a spreadsheet as CSV, and a document as plain text")]
    NotText,
    #[error("it is damaged at {0}")]
    Damaged(#[from] Box<ron::error::SpannedError>),
    #[error("it has format version {0}, which needs a newer Stars Out")]
    Newer(u32),
}

impl ReadError {
    pub fn is_storage_full(&self) -> bool {
        use io::ErrorKind::{QuotaExceeded, StorageFull};
        matches!(self, Self::Io(error) if matches!(error.kind(), StorageFull | QuotaExceeded))
    }
}

/// One byte past the limit shows that there is more.
pub(crate) fn bytes_to_read(max_mebibytes: u64) -> u64 {
    (max_mebibytes << 20) + 1
}

/// Stops once it is past the limit, which [`decode`] then refuses.
pub(crate) fn read_bytes(source: impl Read, max_mebibytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(bytes_to_read(max_mebibytes)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn read_text(source: impl Read, max_mebibytes: u64) -> Result<String, ReadError> {
    decode(&read_bytes(source, max_mebibytes)?, max_mebibytes)
}

pub(crate) fn read_file(
    platform: &dyn Storage,
    file: &Path,
    max_mebibytes: u64,
) -> Result<String, ReadError> {
    decode(&platform.read(file, bytes_to_read(max_mebibytes))?, max_mebibytes)
}

/// Reads UTF-8, or whatever a byte-order mark names.
pub(crate) fn decode(bytes: &[u8], max_mebibytes: u64) -> Result<String, ReadError> {
    if bytes.len() as u64 >= bytes_to_read(max_mebibytes) {
        return Err(ReadError::TooLarge(max_mebibytes));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // No text has a NUL, and nearly every other kind of file does.
    if !text.contains('\0') {
        Ok(text.into_owned())
    } else if image::guess_format(bytes).is_ok() {
        Err(ReadError::Picture)
    } else {
        Err(ReadError::NotText)
    }
}
