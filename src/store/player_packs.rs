//! The player's own packs, one file each in `packs/`.
//!
//! Files are named by the game, so a pack's name is never a path. Each change is written before it
//! shows, and is refused if the file is no longer what was read. All of it may be slow.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kept::Cause;
use super::{MAX_MEBIBYTES, ReadError, read_file};
use crate::level::{Level, Pack, PackError, PackLevel};
use crate::platform::{ListedFile, Storage};
use crate::puzzle::Puzzle;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PackFileError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] io::Error),
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error("the pack was changed by something else")]
    Changed,
    #[error("the game failed on a fault of its own")]
    Crashed,
}

/// Stands for a text, so that the same one is never parsed twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::new().hash_one(text))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct PlayerPack {
    pub file: ListedFile,
    pub pack: Arc<Pack>,
    text: Fingerprint,
}

#[derive(Clone, Debug)]
pub(crate) enum PackChange {
    Add(Arc<Pack>),
    /// With the text that it was read from, which may have comments.
    Bring(Arc<Pack>, Arc<str>),
    Delete(PathBuf),
    /// Makes a kept copy a pack again, just as it was written.
    Restore(PathBuf),
    /// Restores the pack that was deleted last.
    Undelete,
    Edit(PathBuf, PackEdit),
}

/// A level is given by its place in the pack.
#[derive(Clone, Debug)]
pub(crate) enum PackEdit {
    Rename(String),
    /// Each with its name.
    Append(Vec<(String, Puzzle)>),
    /// Puts back a level that was deleted.
    Insert(usize, Level),
    ReplacePuzzle(usize, Puzzle),
    RenameLevel(usize, String),
    SwapLevels(usize, usize),
    DeleteLevel(usize),
}

impl PackChange {
    pub fn edits(&self, pack: &PlayerPack) -> bool {
        matches!(self, Self::Edit(file, _) if *file == pack.file.path)
    }

    /// Whether making this change leaves no trace of `earlier`, as each letter of a name does.
    pub fn outdates(&self, earlier: &Self) -> bool {
        let (Self::Edit(file, edit), Self::Edit(earlier_file, earlier)) = (self, earlier) else {
            return false;
        };
        match (edit, earlier) {
            (PackEdit::Rename(_), PackEdit::Rename(_)) => file == earlier_file,
            (PackEdit::RenameLevel(level, _), PackEdit::RenameLevel(other, _)) => {
                file == earlier_file && level == other
            }
            _ => false,
        }
    }
}

/// The folder as it was last read.
#[derive(Clone, Default)]
pub(crate) struct PlayerPacks {
    /// The oldest file name first.
    pub packs: Vec<PlayerPack>,
    pub broken: Vec<(PathBuf, Arc<PackFileError>)>,
    /// Why the last change was not made.
    pub failure: Option<Arc<PackFileError>>,
    /// The place of the pack that the last change added.
    pub added: Option<usize>,
    /// The last pack that a person wrote and the game has written anew.
    pub rewritten: Option<PathBuf>,
    /// Where the last pack that was deleted is kept.
    deleted: Option<PathBuf>,
    /// What the texts of the packs hold, and those that have been parsed ahead.
    parsed: HashMap<Fingerprint, Arc<Pack>>,
}

fn folder(platform: &dyn Storage) -> PathBuf {
    platform.data_folder().join("packs")
}

/// The oldest name first.
pub(super) fn pack_files(platform: &dyn Storage) -> Vec<ListedFile> {
    let mut files = platform.list(&folder(platform));
    files.retain(|file| {
        file.path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
    });
    // By length first, so that pack-10 follows pack-9.
    files.sort_by_key(|file| (file.path.as_os_str().len(), file.path.clone()));
    files
}

impl PlayerPacks {
    /// The texts that reading the folder again, and then making `change`, would have to parse.
    pub fn unparsed(&self, platform: &dyn Storage, change: Option<&PackChange>) -> Vec<String> {
        let mut files = pack_files(platform);
        files.retain(|file| self.packs.iter().all(|known| known.file != *file));
        let mut texts: Vec<String> = files
            .iter()
            .filter_map(|file| read_file(platform, &file.path, MAX_MEBIBYTES).ok())
            .collect();
        match change {
            Some(PackChange::Bring(_, text)) => texts.push(text.to_string()),
            Some(PackChange::Restore(kept)) => {
                texts.extend(read_file(platform, kept, MAX_MEBIBYTES))
            }
            _ => {}
        }
        texts.retain(|text| !self.parsed.contains_key(&Fingerprint::of(text)));
        texts
    }

    /// Takes what one of those texts holds.
    pub fn learn(&mut self, text: Fingerprint, pack: Arc<Pack>) {
        self.parsed.insert(text, pack);
    }

    fn parse(&self, text: &str) -> Result<Arc<Pack>, PackError> {
        match self.parsed.get(&Fingerprint::of(text)) {
            Some(pack) => Ok(pack.clone()),
            None => Ok(Pack::from_ron(text)?.into()),
        }
    }

    fn read(
        &self,
        platform: &dyn Storage,
        file: &Path,
    ) -> Result<(Fingerprint, Arc<Pack>), PackFileError> {
        let text = read_file(platform, file, MAX_MEBIBYTES)?;
        Ok((Fingerprint::of(&text), self.parse(&text)?))
    }

    fn write_pack(
        &mut self,
        platform: &dyn Storage,
        file: &Path,
        pack: Pack,
    ) -> Result<(), PackFileError> {
        let text = pack.to_ron()?;
        platform.write(file, &text)?;
        self.learn(Fingerprint::of(&text), pack.into());
        Ok(())
    }

    /// Reads only the files that have changed.
    pub fn reloaded(&self, platform: &dyn Storage) -> Self {
        let mut reloaded = Self {
            rewritten: self.rewritten.clone(),
            deleted: self.deleted.clone(),
            ..Self::default()
        };
        for file in pack_files(platform) {
            if let Some(known) = self.packs.iter().find(|known| known.file == file) {
                reloaded.packs.push(known.clone());
                reloaded.learn(known.text, known.pack.clone());
                continue;
            }
            match self.read(platform, &file.path) {
                Ok((text, pack)) => {
                    reloaded.learn(text, pack.clone());
                    reloaded.packs.push(PlayerPack { file, pack, text });
                }
                Err(error) => reloaded.broken.push((file.path, Arc::new(error))),
            }
        }
        reloaded
    }

    pub fn changed(mut self, platform: &dyn Storage, change: PackChange) -> Self {
        let file = match &change {
            PackChange::Add(_)
            | PackChange::Bring(..)
            | PackChange::Restore(_)
            | PackChange::Undelete => unused_file(platform),
            PackChange::Delete(file) | PackChange::Edit(file, _) => file.clone(),
        };
        let is_addition = !matches!(change, PackChange::Delete(_) | PackChange::Edit(..));
        let failure = self.write(platform, &file, change).err();
        // A file's time may be too coarse to show the change.
        self.packs.retain(|known| known.file.path != file);
        let reloaded = self.reloaded(platform);
        let added = reloaded.packs.iter().position(|known| is_addition && known.file.path == file);
        Self { failure: failure.map(Arc::new), added, ..reloaded }
    }

    /// Whether a pack of that name has all its levels, so that adding it would add nothing.
    pub fn holds(&self, pack: &Pack) -> bool {
        let mut namesakes = self.packs.iter().filter(|known| known.pack.name == pack.name);
        namesakes.any(|known| pack.levels.iter().all(|level| known.pack.levels.contains(level)))
    }

    pub fn after_crash(&self) -> Self {
        Self { failure: Some(Arc::new(PackFileError::Crashed)), added: None, ..self.clone() }
    }

    /// The first level that is this puzzle, with the place of its pack.
    pub fn find(&self, puzzle: &Puzzle) -> Option<(usize, PackLevel)> {
        self.packs.iter().enumerate().find_map(|(place, known)| {
            let index = known.pack.levels.iter().position(|level| level.puzzle == *puzzle)?;
            Some((place, PackLevel::own(&known.pack, index)?))
        })
    }

    fn write(
        &mut self,
        platform: &dyn Storage,
        file: &Path,
        change: PackChange,
    ) -> Result<(), PackFileError> {
        match change {
            PackChange::Bring(pack, text) if self.parse(&text).as_ref() == Ok(&pack) => {
                Ok(platform.write(file, &text)?)
            }
            PackChange::Add(pack) | PackChange::Bring(pack, _) => {
                let mut pack = Arc::unwrap_or_clone(pack);
                if pack.id.is_empty() {
                    pack.id = file.file_stem().unwrap_or_default().to_string_lossy().into();
                }
                self.write_pack(platform, file, pack)
            }
            PackChange::Delete(_) => {
                self.read_unchanged(platform, file)?;
                let kept = Cause::Deleted.name_for(platform, file);
                platform.rename(file, &kept)?;
                self.deleted = Some(kept);
                Ok(())
            }
            PackChange::Restore(kept) => Ok(platform.rename(&kept, file)?),
            PackChange::Undelete => {
                let kept = self.deleted.take().ok_or(PackFileError::Changed)?;
                Ok(platform.rename(&kept, file)?)
            }
            PackChange::Edit(_, edit) => {
                let mut pack = self.read_unchanged(platform, file)?;
                self.keep_original(platform, file, &pack)?;
                edit.apply(&mut pack).ok_or(PackFileError::Changed)?;
                self.write_pack(platform, file, pack)
            }
        }
    }

    /// Writing a pack drops its comments and its layout, so a text that the game did not write is kept.
    fn keep_original(
        &mut self,
        platform: &dyn Storage,
        file: &Path,
        pack: &Pack,
    ) -> Result<(), PackFileError> {
        let original = read_file(platform, file, MAX_MEBIBYTES)?;
        let ours = pack.to_ron()?;
        let is_content =
            |line: &&str| !matches!(line.trim(), "version: 1," | "version: 2," | "version: 3,");
        if original.lines().filter(is_content).ne(ours.lines().filter(is_content)) {
            platform.write(&Cause::Rewritten.name_for(platform, file), &original)?;
            self.rewritten = Some(file.to_owned());
        }
        Ok(())
    }

    fn read_unchanged(&self, platform: &dyn Storage, file: &Path) -> Result<Pack, PackFileError> {
        let (_, pack) = self.read(platform, file)?;
        let is_known = |known: &PlayerPack| known.file.path == file && known.pack == pack;
        if self.packs.iter().any(is_known) {
            Ok(Arc::unwrap_or_clone(pack))
        } else {
            Err(PackFileError::Changed)
        }
    }
}

fn unused_file(platform: &dyn Storage) -> PathBuf {
    let used = platform.list(&folder(platform));
    // Some disks take no notice of letter case.
    let is_used = |name: &String| {
        used.iter()
            .filter_map(|file| file.path.file_name())
            .any(|other| other.eq_ignore_ascii_case(name))
    };
    let name = (1..).map(|number| format!("pack-{number}.ron")).find(|name| !is_used(name));
    folder(platform).join(name.unwrap_or_default())
}

impl PackEdit {
    fn apply(self, pack: &mut Pack) -> Option<()> {
        let count = pack.levels.len();
        match self {
            Self::Rename(name) => pack.name = name,
            Self::Append(puzzles) => pack.append(puzzles),
            Self::Insert(index, level) => pack.insert(index, level),
            Self::ReplacePuzzle(index, puzzle) => pack.levels.get_mut(index)?.puzzle = puzzle,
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
    use crate::level::DeepSpacePack;
    use crate::platform::Still;

    fn with_a_pack(platform: &Still, name: &str) -> (PlayerPacks, PathBuf) {
        let pack = Pack { name: name.into(), ..Pack::clone(DeepSpacePack::Hex.pack()) };
        let packs = PlayerPacks::default().changed(platform, PackChange::Add(pack.into()));
        assert_eq!(packs.added, Some(0));
        let file = packs.packs[0].file.path.clone();
        (packs, file)
    }

    #[test]
    fn a_name_is_only_text_and_a_deleted_pack_is_kept() {
        let platform = Still::new();
        let (packs, file) = with_a_pack(&platform, "../../save");
        assert_eq!(packs.packs[0].pack.name, "../../save");
        assert_eq!(file, Path::new("/data/packs/pack-1.ron"));
        assert!(packs.changed(&*platform, PackChange::Delete(file)).packs.is_empty());
        assert!(platform.text_of("packs/pack-1.ron.deleted-1").is_some());
    }

    #[test]
    fn a_pack_that_changed_on_disk_is_not_overwritten() {
        let platform = Still::new();
        let (first, file) = with_a_pack(&platform, "Ours");
        let edit = |edit| PackChange::Edit(file.clone(), edit);
        let second = first.clone().changed(&*platform, edit(PackEdit::SwapLevels(0, 1)));
        let first = first.changed(&*platform, edit(PackEdit::DeleteLevel(0)));
        assert!(matches!(first.failure.as_deref(), Some(PackFileError::Changed)));
        assert_eq!(first.packs[0].pack, second.packs[0].pack);
    }
}
