//! Linux, macOS and Windows.

mod files;
mod locale;
mod sound;
#[cfg(unix)]
mod termination;
mod window;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use chrono::NaiveDate;
pub(crate) use window::{WindowError, run_window, show_message};

use super::{BroughtFile, FileSource, ListedFile, Lock, Offer, OfferedFile, Platform, Reply, Work};
use crate::audio::Note;

/// rfd answers a missing dialog as it does Cancel, but sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(crate) struct Desktop {
    data_folder: PathBuf,
    speaker: OnceLock<Sender<Vec<Note>>>,
}

impl Desktop {
    pub fn new(data_folder: &Path) -> Self {
        Self { data_folder: data_folder.to_owned(), speaker: OnceLock::new() }
    }

    /// For the benchmarks, which would otherwise play thousands of notes.
    #[cfg(feature = "internals")]
    pub fn silent(data_folder: &Path) -> Self {
        let (unplugged, _) = std::sync::mpsc::channel();
        Self { speaker: unplugged.into(), ..Self::new(data_folder) }
    }

    /// The system's folder for the game's data, if it has one.
    pub fn usual_folder() -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "starsout")?;
        Some(folders.data_dir().to_owned())
    }

    /// From here on, work given to [`Platform::before_termination`] is done.
    pub fn watch_for_termination() {
        #[cfg(unix)]
        termination::watch();
    }
}

impl Platform for Desktop {
    fn data_folder(&self) -> &Path {
        &self.data_folder
    }

    fn read(&self, file: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        files::read(file, max_bytes)
    }

    fn write(&self, file: &Path, text: &str) -> io::Result<()> {
        files::write_atomically(file, text)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(file)
    }

    fn move_contents(&self, from: &Path, to: &Path) -> io::Result<()> {
        files::move_contents(from, to)
    }

    fn list(&self, folder: &Path) -> Vec<ListedFile> {
        files::list(folder)
    }

    fn lock(&self, folder: &Path) -> io::Result<Lock> {
        Ok(Box::new(files::lock(folder)?))
    }

    fn bring_file(&self, source: FileSource, max_bytes: u64, reply: Reply<BroughtFile>) {
        thread::spawn(move || {
            let file = match source {
                FileSource::Dialog => rfd::FileDialog::new().pick_file(),
                FileSource::Dropped(file) => Some(file.path().to_owned()),
            };
            reply.send(file.map(|file| files::read(&file, max_bytes)));
        });
    }

    fn offer_file(&self, name: &'static str, text: String, reply: Reply<OfferedFile>) {
        let exports = self.data_folder.join("exports");
        thread::spawn(move || {
            let asked = Instant::now();
            reply.send(match rfd::FileDialog::new().set_file_name(name).save_file() {
                Some(file) => files::write_atomically(&file, &text).map(|()| Offer::Saved),
                None if asked.elapsed() > QUICKEST_CANCEL => Ok(Offer::Cancelled),
                None => files::write_new(&exports, name, &text).map(Offer::SavedUnasked),
            });
        });
    }

    fn show_data_folder(&self) {
        // The settings show its path too, for a desktop with no file manager.
        let _ = open::that_detached(&self.data_folder);
    }

    fn today(&self) -> NaiveDate {
        chrono::Local::now().date_naive()
    }

    fn languages(&self) -> Vec<String> {
        locale::languages()
    }

    fn play(&self, notes: Vec<Note>) {
        // If the sound's thread has ended, the game is merely silent.
        let _ = self.speaker.get_or_init(sound::open).send(notes);
    }

    fn frame_wait(&self) -> Duration {
        Duration::from_millis(20)
    }

    fn spawn(&self, delay: Duration, work: Work) {
        thread::spawn(move || {
            thread::sleep(delay);
            work();
        });
    }

    #[cfg(unix)]
    fn before_termination(&self, work: Work) {
        termination::add(work);
    }

    /// Windows asks the window to close, which ends the game in the usual way.
    #[cfg(not(unix))]
    fn before_termination(&self, _: Work) {}
}
