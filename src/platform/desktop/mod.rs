//! Linux, macOS and Windows.

mod files;
#[cfg(feature = "window")]
mod locale;
#[cfg(feature = "window")]
mod machine;
#[cfg(feature = "window")]
mod sound;
mod termination;
#[cfg(feature = "window")]
mod window;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

#[cfg(feature = "window")]
pub(crate) use window::{WindowError, run_window, show_message};

use super::{ListedFile, Lock, Storage, Work};

pub(crate) struct Desktop {
    data_folder: PathBuf,
}

impl Desktop {
    pub fn new(data_folder: &Path) -> Self {
        Self { data_folder: data_folder.to_owned() }
    }

    /// The system's folder for the game's data, if it has one.
    pub fn usual_folder() -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "starsout")?;
        Some(folders.data_dir().to_owned())
    }

    /// From here on, work given to [`Storage::before_termination`] is done.
    pub fn watch_for_termination() {
        termination::watch();
    }
}

impl Storage for Desktop {
    fn data_folder(&self) -> &Path {
        &self.data_folder
    }

    fn read(&self, file: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        files::read(file, max_bytes)
    }

    fn write(&self, file: &Path, text: &str) -> io::Result<()> {
        files::write_atomically(file, text.as_bytes())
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

    fn spawn(&self, delay: Duration, work: Work) {
        thread::spawn(move || {
            thread::sleep(delay);
            work();
        });
    }

    fn before_termination(&self, work: Work) {
        termination::add(work);
    }
}
