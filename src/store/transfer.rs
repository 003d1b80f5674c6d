//! The progress file, which takes a save and the player's packs to another machine.
//!
//! Stability: players keep this file, so each version must always open whole. The files in it are
//! held as text, so each goes by its own version.

use std::io;

use serde::{Deserialize, Serialize};

use super::player_packs::pack_files;
use super::{ReadError, document, read_file};
use crate::game::Progress;
use crate::level::Pack;
use crate::platform::Storage;

pub(crate) const FILE_NAME: &str = "stars-out-progress.ron";
pub(crate) const MAX_MEBIBYTES: u64 = 64;
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    /// Its version.
    stars_out_progress: u32,
    save: String,
    packs: Vec<String>,
}

/// What a progress file holds.
#[derive(Debug, PartialEq)]
pub(crate) struct Brought {
    pub progress: Progress,
    /// Each with its text.
    pub packs: Vec<(Pack, String)>,
    /// They were damaged where they came from, or need a newer version.
    pub unreadable_packs: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TransferError {
    NotOurs,
    Damaged,
    Newer,
}

/// Fails rather than leave a pack out, or make a file that could not be read back.
pub(crate) fn write(platform: &dyn Storage, progress: &Progress) -> Result<String, ReadError> {
    let packs =
        pack_files(platform).into_iter().map(|file| read_file(platform, &file.path, MAX_MEBIBYTES));
    let file = ProgressFile {
        stars_out_progress: VERSION,
        save: document::to_text(progress)?,
        packs: packs.collect::<Result<_, _>>()?,
    };
    let text =
        ron::ser::to_string_pretty(&file, document::style()).map_err(io::Error::other)? + "\n";
    if text.len() as u64 > MAX_MEBIBYTES << 20 {
        return Err(ReadError::TooLarge(MAX_MEBIBYTES));
    }
    Ok(text)
}

/// Also reads a bare `save.ron`, which is all that a player of 0.1.0 has to bring.
pub(crate) fn read(text: &str) -> Result<Brought, TransferError> {
    /// Read first, because a newer file may differ in every other field.
    #[derive(Deserialize)]
    struct Header {
        stars_out_progress: u32,
    }

    if !text.contains("stars_out_progress") {
        let is_save = text.contains("bookmark") && text.contains("records");
        if !is_save {
            return Err(TransferError::NotOurs);
        }
        return Ok(Brought { progress: read_save(text)?, packs: Vec::new(), unreadable_packs: 0 });
    }
    let header: Header = ron::from_str(text).map_err(|_| TransferError::Damaged)?;
    if header.stars_out_progress > VERSION {
        return Err(TransferError::Newer);
    }
    let file: ProgressFile = ron::from_str(text).map_err(|_| TransferError::Damaged)?;
    let with_text = |text: &String| Some((Pack::from_ron(text).ok()?, text.clone()));
    let packs: Vec<_> = file.packs.iter().filter_map(with_text).collect();
    Ok(Brought {
        progress: read_save(&file.save)?,
        unreadable_packs: file.packs.len() - packs.len(),
        packs,
    })
}

fn read_save(text: &str) -> Result<Progress, TransferError> {
    document::parse(text).map_err(|error| match error {
        ReadError::Newer(_) => TransferError::Newer,
        _ => TransferError::Damaged,
    })
}
