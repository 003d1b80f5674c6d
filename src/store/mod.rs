//! The player's files. A file that could not be read is never overwritten.

mod document;
mod keeper;
mod save;
mod settings;
mod shelf;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use document::Document;
pub(crate) use document::{MAX_MEBIBYTES, ReadError, read_text};
use keeper::Keeper;
use save::SaveFile;
pub(crate) use settings::Settings;
pub(crate) use shelf::{PackEdit, Shelf, ShelfChange, ShelfError, write_pack};
use writer::{News, Order, Writer};

use crate::game::Progress;

/// Something that the player must be told about their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// The file was gone, and its backup was read instead.
    Missing { file: PathBuf },
    /// A damaged file was moved to `kept`, and its backup was read instead.
    Restored { kept: PathBuf },
    /// A damaged file was moved to `kept`, and there was no backup to read.
    SetAside { kept: PathBuf },
    /// The file is from a newer version. It is left alone, so changes to it are not saved.
    Newer { file: PathBuf },
    /// The file could be neither read nor moved. It is left alone until it can be.
    Unreadable { file: PathBuf, reason: String },
    /// The progress was reset, and the old save is at `kept`.
    Reset { kept: PathBuf },
    /// The old save could not be kept, so the progress was not reset.
    NotReset { reason: String },
}

/// The platform's folder for the game's data, if it has one.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "starsout").map(|folders| folders.data_dir().to_owned())
}

/// Reads the progress and changes nothing on disk.
pub(crate) fn peek(folder: &Path) -> Result<Progress, (PathBuf, ReadError)> {
    let path = folder.join(SaveFile::NAME);
    document::read::<SaveFile>(&path)
        .map(|save| save.unwrap_or_default().into())
        .map_err(|error| (path, error))
}

/// The settings, or the usual ones. Any trouble is left for the [`Store`] to find and report.
pub(crate) fn peek_settings(folder: &Path) -> Settings {
    document::read(&folder.join(Settings::NAME)).ok().flatten().unwrap_or_default()
}

pub(crate) struct Store {
    /// `None` only while dropping.
    writer: Option<(Sender<Order>, JoinHandle<()>)>,
    news: Arc<Mutex<News>>,
}

impl Store {
    /// `wake` is called from another thread whenever there is a new notice or failure.
    pub fn open(folder: &Path, wake: impl Fn() + Send + 'static) -> (Self, Progress, Settings) {
        let mut notices = Vec::new();
        let (save_keeper, save) = Keeper::<SaveFile>::open(folder, &mut notices);
        let (settings_keeper, settings) = Keeper::<Settings>::open(folder, &mut notices);
        let news = Arc::new(Mutex::new(News { failure: None, notices }));
        let writer = Writer { save: save_keeper, settings: settings_keeper, news: news.clone() };
        let (sender, orders) = mpsc::channel();
        (
            Self {
                writer: Some((sender, thread::spawn(move || writer.work(&orders, wake)))),
                news,
            },
            save.into(),
            settings,
        )
    }

    fn order(&self, order: Order) {
        // The thread outlives the sender.
        if let Some((sender, _)) = &self.writer {
            let _ = sender.send(order);
        }
    }

    /// Returns at once. Dropping the store waits for the write.
    pub fn save_progress(&self, progress: &Progress) {
        self.order(Order::Save(progress.into()));
    }

    pub fn save_settings(&self, settings: &Settings) {
        self.order(Order::Settings(settings.clone()));
    }

    /// Keeps the save in a file of its own and only then empties it. Says whether it could.
    pub fn reset_progress(&self) -> bool {
        let (asker, answer) = mpsc::channel();
        self.order(Order::Reset(asker));
        answer.recv().unwrap_or(false)
    }

    fn news(&self) -> MutexGuard<'_, News> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Why the latest changes are not on disk, while they are not.
    pub fn failure(&self) -> Option<String> {
        self.news().failure.clone()
    }

    /// The oldest that has not been dismissed.
    pub fn notice(&self) -> Option<Notice> {
        self.news().notices.first().cloned()
    }

    pub fn dismiss_notice(&self) -> Option<Notice> {
        let notices = &mut self.news().notices;
        (!notices.is_empty()).then(|| notices.remove(0))
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests;
