//! The player's own packs, one file each in `packs/`.
//!
//! Files are named by the game, so a pack's name is never a path. Each change is written before it
//! shows, and is refused if the file is no longer what was read.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::unused_name;
use super::{MAX_MEBIBYTES, ReadError, read_file};
use crate::level::{Entry, Level, Pack, PackError};
use crate::platform::Platform;
use crate::puzzle::Puzzle;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ShelfError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] io::Error),
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error("the pack was changed by something else")]
    Changed,
}

pub(crate) struct Shelved {
    pub file: PathBuf,
    pub pack: Arc<Pack>,
}

/// Packs and levels are given by their places in the lists.
#[derive(Debug)]
pub(crate) enum ShelfChange {
    Add(Pack),
    Delete(usize),
    Edit(usize, PackEdit),
}

#[derive(Debug)]
pub(crate) enum PackEdit {
    Rename(String),
    Append(String, Puzzle),
    RenameLevel(usize, String),
    SwapLevels(usize, usize),
    DeleteLevel(usize),
}

pub(crate) struct Shelf {
    platform: Arc<dyn Platform>,
    folder: PathBuf,
    /// The oldest file name first.
    pub packs: Vec<Shelved>,
    pub broken: Vec<(PathBuf, ShelfError)>,
    /// Why the last change was not made.
    pub failure: Option<ShelfError>,
}

fn read(platform: &dyn Platform, file: &Path) -> Result<Pack, ShelfError> {
    Ok(Pack::from_ron(&read_file(platform, file, MAX_MEBIBYTES)?)?)
}

/// Fails rather than write a pack that could not be read back.
pub(crate) fn write_pack(
    platform: &dyn Platform,
    file: &Path,
    pack: &Pack,
) -> Result<(), ShelfError> {
    let text = pack.to_ron()?;
    Pack::from_ron(&text)?;
    Ok(platform.write(file, &text)?)
}

impl Shelf {
    /// Empty until it is loaded.
    pub fn new(platform: Arc<dyn Platform>, data_folder: &Path) -> Self {
        Self {
            platform,
            folder: data_folder.join("packs"),
            packs: Vec::new(),
            broken: Vec::new(),
            failure: None,
        }
    }

    pub fn load(&mut self) {
        let entries = self.platform.list(&self.folder).into_iter();
        let is_pack = |file: &PathBuf| {
            file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
        };
        let mut files: Vec<_> = entries.map(|entry| entry.path).filter(is_pack).collect();
        // By length first, so that pack-10 follows pack-9.
        files.sort_by_key(|file| (file.as_os_str().len(), file.clone()));
        (self.packs, self.broken) = (Vec::new(), Vec::new());
        for file in files {
            match read(&*self.platform, &file) {
                Ok(pack) => self.packs.push(Shelved { file, pack: Arc::new(pack) }),
                Err(error) => self.broken.push((file, error)),
            }
        }
    }

    /// The first level that is this puzzle, with the place of its pack.
    pub fn find(&self, puzzle: &Puzzle) -> Option<(usize, Entry)> {
        self.packs.iter().enumerate().find_map(|(place, shelved)| {
            let mut entries = Entry::all_of(shelved.pack.clone(), None);
            Some((place, entries.find(|entry| entry.level().puzzle == *puzzle)?))
        })
    }

    /// Returns the place of the pack that was added or edited.
    pub fn change(&mut self, change: ShelfChange) -> Option<usize> {
        let result = self.write(change);
        self.load();
        let file = result.as_ref().ok().cloned();
        self.failure = result.err();
        self.packs.iter().position(|shelved| Some(&shelved.file) == file.as_ref())
    }

    fn write(&self, change: ShelfChange) -> Result<PathBuf, ShelfError> {
        let current = |index: usize| {
            let shelved = self.packs.get(index).ok_or(ShelfError::Changed)?;
            Some(read(&*self.platform, &shelved.file)?)
                .filter(|pack| *pack == *shelved.pack)
                .map(|pack| (shelved.file.clone(), pack))
                .ok_or(ShelfError::Changed)
        };
        let (file, pack) = match change {
            ShelfChange::Add(mut pack) => {
                let used = self.platform.list(&self.folder);
                let is_used = |id: &str| {
                    used.iter().any(|listed| {
                        listed.path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(id))
                    })
                };
                let id = (1..u32::MAX)
                    .map(|number| format!("pack-{number}"))
                    .find(|id| !is_used(id))
                    .unwrap_or_default();
                if pack.id.is_empty() {
                    pack.id.clone_from(&id);
                }
                (self.folder.join(id).with_extension("ron"), pack)
            }
            ShelfChange::Delete(index) => {
                let (file, _) = current(index)?;
                self.platform.rename(&file, &unused_name(&*self.platform, &file, "deleted"))?;
                return Ok(file);
            }
            ShelfChange::Edit(index, edit) => {
                let (file, mut pack) = current(index)?;
                edit.apply(&mut pack).ok_or(ShelfError::Changed)?;
                (file, pack)
            }
        };
        write_pack(&*self.platform, &file, &pack).map(|()| file)
    }
}

impl PackEdit {
    fn apply(self, pack: &mut Pack) -> Option<()> {
        let count = pack.levels.len();
        match self {
            Self::Rename(name) => pack.name = name,
            Self::Append(name, puzzle) => {
                let id = (1..)
                    .map(|number| format!("level-{number}"))
                    .find(|id| pack.levels.iter().all(|level| level.id != *id))?;
                pack.levels.push(Level { id, name, by_eye: false, puzzle });
            }
            Self::RenameLevel(index, name) => pack.levels.get_mut(index)?.name = name,
            Self::SwapLevels(first, second) if first.max(second) < count => {
                pack.levels.swap(first, second)
            }
            Self::DeleteLevel(index) if index < count => drop(pack.levels.remove(index)),
            Self::SwapLevels(..) | Self::DeleteLevel(_) => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Twist;
    use crate::platform::Desktop;

    fn shelf_with_a_pack(folder: &Path, name: &str) -> Shelf {
        let mut shelf = Shelf::new(Arc::new(Desktop), folder);
        assert_eq!(
            shelf.change(ShelfChange::Add(Pack {
                name: name.into(),
                ..(**Twist::Hex.pack()).clone()
            })),
            Some(0)
        );
        shelf
    }

    #[test]
    fn a_name_is_only_text_and_a_deleted_pack_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let mut shelf = shelf_with_a_pack(folder.path(), "../../save");
        assert_eq!(
            (shelf.packs[0].pack.name.as_str(), &shelf.packs[0].file),
            ("../../save", &folder.path().join("packs/pack-1.ron"))
        );
        shelf.change(ShelfChange::Delete(0));
        assert!(
            shelf.packs.is_empty()
                && read(&Desktop, &folder.path().join("packs/pack-1.ron.deleted-1")).is_ok()
        );
    }

    #[test]
    fn a_pack_that_changed_on_disk_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let (mut first, mut second) = (
            shelf_with_a_pack(folder.path(), "Ours"),
            Shelf::new(Arc::new(Desktop), folder.path()),
        );
        second.load();
        second.change(ShelfChange::Edit(0, PackEdit::SwapLevels(0, 1)));
        assert_eq!(first.change(ShelfChange::Edit(0, PackEdit::DeleteLevel(0))), None);
        assert!(
            matches!(first.failure, Some(ShelfError::Changed))
                && first.packs[0].pack == second.packs[0].pack
        );
    }
}
