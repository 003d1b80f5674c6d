//! All that differs between machines. The rest of the game reaches it through [`Platform`].

#[cfg(not(web))]
mod desktop;
mod job;
#[cfg(test)]
mod still;
mod task;
#[cfg(web)]
pub(crate) mod web;

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;
#[cfg(not(web))]
pub(crate) use desktop::{Desktop, WindowError, run_window, show_message};
pub(crate) use job::{Background, Crashed, Job, Reply};
#[cfg(test)]
pub(crate) use still::Still;
pub(crate) use task::Task;

use crate::audio::Note;

pub(crate) type Work = Box<dyn FnOnce() + Send>;

/// Released when it is dropped, or when the process ends in any way.
pub(crate) type Lock = Box<dyn Send>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListedFile {
    pub path: PathBuf,
    pub modified: Option<SystemTime>,
}

pub(crate) enum FileSource {
    /// The player is asked to choose.
    Dialog,
    Dropped(egui::DroppedFileHandle),
}

/// The start of a file. `None` is Cancel, or a desktop that has no dialog.
pub(crate) type BroughtFile = Option<io::Result<Vec<u8>>>;

/// What became of a file that the player was offered.
#[derive(Debug)]
pub(crate) enum Offer {
    Saved,
    Cancelled,
    /// The desktop has no dialog, so the file is here.
    SavedUnasked(PathBuf),
}

pub(crate) type OfferedFile = io::Result<Offer>;

#[expect(clippy::disallowed_methods, reason = "all other chance comes from here")]
pub(crate) fn random_seed() -> u64 {
    rand::random()
}

pub(crate) trait Platform: Send + Sync {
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

    /// Reads a file from outside the data folder, up to `max_bytes`. Returns at once.
    fn bring_file(&self, source: FileSource, max_bytes: u64, reply: Reply<BroughtFile>);

    /// Lets the player keep the text as a file, for which `name` is suggested. Returns at once.
    fn offer_file(&self, name: &'static str, text: String, reply: Reply<OfferedFile>);

    /// Replies whether the text is on the clipboard. Only a browser ever says no.
    fn copy(&self, ctx: &egui::Context, text: String, reply: Reply<bool>) {
        ctx.copy_text(text);
        reply.send(true);
    }

    /// Replies whether the data folder is safe from being erased to make room, as a browser may do.
    fn ask_for_lasting_storage(&self, reply: Reply<bool>) {
        reply.send(true);
    }

    /// Opens it in the system's file manager, if there is one.
    fn show_data_folder(&self) {}

    /// The address of the game, if it runs in a browser.
    fn page_address(&self) -> Option<String> {
        None
    }

    /// What follows the `#` of a link that has led to the game. Each link is given once.
    fn take_link(&self) -> Option<String> {
        None
    }

    /// In milliseconds since 1970.
    fn now(&self) -> u64 {
        chrono::Utc::now().timestamp_millis().try_into().unwrap_or(0)
    }

    /// The local date.
    fn today(&self) -> NaiveDate;

    /// The window's only source of chance, so that a test plays the same game in every run.
    fn fresh_seed(&self) -> u64 {
        random_seed()
    }

    /// The tags of the languages that the system asks for, the most wanted first.
    fn languages(&self) -> Vec<String>;

    /// Returns at once.
    fn play(&self, notes: Vec<Note>);

    /// How long a frame may wait for work that is usually quick, to save showing it under way.
    fn frame_wait(&self) -> Duration;

    /// Does the work in the background, once the delay has passed.
    fn spawn(&self, delay: Duration, work: Work);

    /// Does the work if the system ends the game, as it does at logout.
    fn before_termination(&self, work: Work);
}
