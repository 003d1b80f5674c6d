//! Linux, macOS and Windows.

mod files;
mod locale;
#[cfg(unix)]
mod termination;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::{ListedFile, Lock, Platform, Work};

pub(crate) struct Desktop;

impl Desktop {
    /// The system's folder for the game's data, if it has one.
    pub fn usual_folder() -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "starsout")?;
        Some(folders.data_dir().to_owned())
    }

    pub fn languages() -> Vec<String> {
        locale::languages()
    }

    /// From here on, work given to [`Platform::before_termination`] is done.
    pub fn watch_for_termination() {
        #[cfg(unix)]
        termination::watch();
    }
}

impl Platform for Desktop {
    fn read(&self, file: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(file)?.take(max_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, file: &Path, text: &str) -> io::Result<()> {
        files::write_atomically(file, text)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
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

    #[cfg(unix)]
    fn before_termination(&self, work: Work) {
        termination::add(work);
    }

    /// Windows asks the window to close, which ends the game in the usual way.
    #[cfg(not(unix))]
    fn before_termination(&self, _: Work) {}
}
