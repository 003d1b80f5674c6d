//! The player's files, which the command line needs as well as the window.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub(crate) type Work = Box<dyn FnOnce() + Send>;

/// Released when it is dropped, or when the process ends in any way.
pub(crate) type Lock = Box<dyn Send>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListedFile {
    pub path: PathBuf,
    pub modified: Option<SystemTime>,
}

pub(crate) trait Storage: Send + Sync {
    /// Where the save, the settings and the player's packs are.
    fn data_folder(&self) -> &Path;

    /// The start of a file, up to `max_bytes`.
    fn read(&self, file: &Path, max_bytes: u64) -> io::Result<Vec<u8>>;

    /// Replaces the file's contents whole or not at all, and makes its folder if need be.
    fn write(&self, file: &Path, text: &str) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, file: &Path) -> io::Result<()>;

    /// Like renaming, but a link stays in place, so that the next write still goes where it leads.
    fn move_contents(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// The files in a folder, in any order. A folder that cannot be read has none.
    fn list(&self, folder: &Path) -> Vec<ListedFile>;

    /// Keeps other windows of the game from writing to the folder.
    fn lock(&self, folder: &Path) -> io::Result<Lock>;

    /// Does the work in the background, once the delay has passed.
    fn spawn(&self, delay: Duration, work: Work);

    /// Does the work if the system ends the game, as it does at logout.
    fn before_termination(&self, work: Work);
}
