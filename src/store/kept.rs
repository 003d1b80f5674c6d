//! The copies that the game keeps in place of erasing anything: saves that were reset or damaged, and
//! packs that were deleted or written anew. All of it may be slow.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::{self, Document, unused_name};
use super::{ReadError, save};
use crate::game::Progress;
use crate::level::Pack;
use crate::platform::Storage;

/// Why a copy was kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Reset,
    Damaged,
    Deleted,
    /// The game has written a pack anew that a person wrote, and its comments are only in the copy.
    Rewritten,
}

impl Cause {
    const ALL: [Self; 4] = [Self::Reset, Self::Damaged, Self::Deleted, Self::Rewritten];

    /// As in `save.ron.before-reset-1`.
    pub fn label(self) -> &'static str {
        match self {
            Self::Reset => "before-reset",
            Self::Damaged => "damaged",
            Self::Deleted => "deleted",
            Self::Rewritten => "original",
        }
    }

    /// `None` for a file that is no kept copy.
    pub(super) fn of(file: &Path) -> Option<Self> {
        let (label, number) = file.extension()?.to_str()?.rsplit_once('-')?;
        number.parse::<u32>().ok()?;
        Self::ALL.into_iter().find(|cause| cause.label() == label)
    }

    /// Where the next copy of this file goes.
    pub(super) fn name_for(self, platform: &dyn Storage, file: &Path) -> PathBuf {
        unused_name(platform, file, self.label())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct KeptCopy {
    pub file: PathBuf,
    pub cause: Cause,
    pub contents: Contents,
}

#[derive(Clone, Debug)]
pub(crate) enum Contents {
    /// As much of it as can be read.
    Save(Progress),
    /// It is empty if it cannot be read.
    Pack(Arc<Pack>),
}

/// The saves, and then the packs.
pub(crate) fn list(platform: &dyn Storage) -> Vec<KeptCopy> {
    let data = platform.data_folder();
    let mut saves = platform.list(data);
    saves.retain(|listed| {
        listed.path.file_name().unwrap_or_default().to_string_lossy().starts_with(Progress::NAME)
    });
    let listed = saves.into_iter().chain(platform.list(&data.join("packs")));
    let mut copies: Vec<_> = listed.filter_map(|listed| read(platform, listed.path)).collect();
    copies.sort_by_key(|copy| (copy.cause as u8, copy.file.as_os_str().len(), copy.file.clone()));
    copies
}

fn read(platform: &dyn Storage, file: PathBuf) -> Option<KeptCopy> {
    let cause = Cause::of(&file)?;
    let text = text(platform, &file).unwrap_or_default();
    let contents = match cause {
        Cause::Reset | Cause::Damaged => {
            Contents::Save(document::parse(&text).unwrap_or_else(|_| save::salvage(&text)))
        }
        Cause::Deleted | Cause::Rewritten => {
            Contents::Pack(Pack::from_ron(&text).unwrap_or_default().into())
        }
    };
    Some(KeptCopy { file, cause, contents })
}

/// A crash often leaves zeros in a file, so this does not insist that it is text.
pub(crate) fn text(platform: &dyn Storage, file: &Path) -> Result<String, ReadError> {
    let bytes = platform.read(file, Progress::MAX_MEBIBYTES << 20)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace('\0', ""))
}
