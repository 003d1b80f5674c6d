//! What the window needs of the machine, besides files.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;

use super::{Reply, Storage, random_seed};
use crate::audio::Note;
use crate::picture::{Picture, PictureError};

pub(crate) enum FileSource {
    /// The player is asked to choose.
    Dialog,
    /// The same, for a picture. A phone also offers its camera.
    Photo,
    Dropped(egui::DroppedFileHandle),
    /// Only in a browser. On the desktop, egui is asked for a paste.
    Clipboard,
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

/// An entry of a browser's history.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    /// What follows the `#`.
    pub fragment: String,
    /// How many of the game's entries come before it. `None` for a link, which the game has not made.
    pub depth: Option<usize>,
}

pub(crate) trait Platform: Storage {
    /// Reads a file from outside the data folder, up to `max_bytes`. Returns at once.
    fn bring_file(&self, source: FileSource, max_bytes: u64, reply: Reply<BroughtFile>);

    /// Lets the player keep the bytes as a file, for which `name` is suggested. Returns at once.
    fn offer_file(&self, name: &'static str, bytes: Vec<u8>, reply: Reply<OfferedFile>);

    /// Returns at once.
    #[cfg(not(web))]
    fn decode_picture(&self, bytes: Vec<u8>, reply: Reply<Result<Picture, PictureError>>) {
        self.spawn(Duration::ZERO, Box::new(move || reply.send(crate::picture::decode(&bytes))));
    }

    #[cfg(web)]
    fn decode_picture(&self, bytes: Vec<u8>, reply: Reply<Result<Picture, PictureError>>);

    /// Whether a file has been pasted into a browser, which egui does not report. [`FileSource::Clipboard`] then brings it.
    fn has_pasted_file(&self) -> bool {
        false
    }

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

    /// Where a browser has gone by itself: by a link, a reload, Back or Forward. Each is given once.
    fn take_address(&self) -> Option<Address> {
        None
    }

    /// Adds an entry to the browser's history.
    fn push_address(&self, _: Address) {}

    /// Changes the entry that the browser is at.
    fn replace_address(&self, _: Address) {}

    /// Moves so many entries forward in the browser's history, or back if it is negative.
    fn step_history(&self, _steps: i32) {}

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
}
