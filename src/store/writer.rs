//! Writes in the background, so that a slow disk never holds up a press.
//!
//! Changes that pile up are written as one, and a write that fails is tried again until it succeeds
//! or the game ends.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::shared_file::{Change, SharedFile, Snapshot};
use super::{FileNotice, ReadError, Settings};
use crate::game::Progress;
use crate::platform::Storage;

const RETRY: Duration = Duration::from_secs(2);

/// What passes between the window and the writer. Its lock is never held while a file is open.
#[derive(Default)]
pub(super) struct Mailbox {
    pub progress: Vec<Change<Progress>>,
    pub settings: Vec<Change<Settings>>,
    /// Whether the files are to be read even with nothing to write.
    pub wants_reading: bool,
    /// The save on disk, with every change so far in it.
    pub on_disk: Option<Snapshot<Progress>>,
    /// The same for the settings, after a reading that was asked for.
    pub settings_on_disk: Option<Arc<Settings>>,
    pub failure: Option<Arc<ReadError>>,
    pub notices: Vec<FileNotice>,
    /// Whether a write is about to collect the mail.
    is_collection_due: bool,
    is_retry_due: bool,
}

pub(super) struct Files {
    pub save: SharedFile<Progress>,
    pub settings: SharedFile<Settings>,
}

pub(super) struct Writer {
    pub platform: Arc<dyn Storage>,
    pub files: Mutex<Files>,
    pub mailbox: Mutex<Mailbox>,
    /// Tells the window that there is something in the mailbox.
    pub wake: Box<dyn Fn() + Send + Sync>,
}

/// Adds a change, or lengthens the last one if this goes on from it.
pub(super) fn append<D>(changes: &mut Vec<Change<D>>, change: Change<D>) {
    match changes.last_mut() {
        Some(last) if Arc::ptr_eq(&last.after, &change.before.document) => {
            last.after = change.after
        }
        _ => changes.push(change),
    }
}

impl Writer {
    pub fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Has the mail collected in the background.
    pub fn write_soon(self: &Arc<Self>) {
        let was_due = std::mem::replace(&mut self.mailbox().is_collection_due, true);
        if !was_due {
            self.write_after(Duration::ZERO);
        }
    }

    fn write_after(self: &Arc<Self>, delay: Duration) {
        let writer = Arc::downgrade(self);
        let work = move || {
            let Some(writer) = writer.upgrade() else { return };
            if !delay.is_zero() {
                writer.mailbox().is_retry_due = false;
            }
            writer.write_now();
            let mut mailbox = writer.mailbox();
            let needs_retry = mailbox.failure.is_some() && !mailbox.is_retry_due;
            mailbox.is_retry_due |= needs_retry;
            drop(mailbox);
            if needs_retry {
                writer.write_after(RETRY);
            }
        };
        self.platform.spawn(delay, Box::new(work));
    }

    /// Waits for any write that is under way, and hands the files their changes.
    fn collect(&self) -> MutexGuard<'_, Files> {
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
        let mut mailbox = self.mailbox();
        mailbox.is_collection_due = false;
        for change in mailbox.progress.drain(..) {
            append(&mut files.save.unwritten, change);
        }
        for change in mailbox.settings.drain(..) {
            append(&mut files.settings.unwritten, change);
        }
        files
    }

    pub fn write_now(&self) {
        let mut files = self.collect();
        let wants_reading = std::mem::take(&mut self.mailbox().wants_reading);
        let mut notices = Vec::new();
        let mut on_disk = None;
        let mut failure = None;
        let has_news = !files.save.unwritten.is_empty();
        if has_news || wants_reading {
            match files.save.sync(&mut notices) {
                Ok(snapshot) => on_disk = snapshot,
                Err(error) => failure = if has_news { Some(error) } else { None },
            }
        }
        let mut settings_on_disk = None;
        let has_new_settings = !files.settings.unwritten.is_empty();
        if has_new_settings || wants_reading {
            match files.settings.sync(&mut notices) {
                Ok(snapshot) => settings_on_disk = snapshot.map(|snapshot| snapshot.document),
                Err(error) if has_new_settings => failure = failure.or(Some(error)),
                Err(_) => {}
            }
        }

        let mut mailbox = self.mailbox();
        let reason_before = mailbox.failure.as_deref().map(ReadError::to_string);
        let is_new = reason_before != failure.as_ref().map(ReadError::to_string)
            || !notices.is_empty()
            || wants_reading;
        mailbox.failure = failure.map(Arc::new);
        mailbox.notices.extend(notices);
        if on_disk.is_some() && mailbox.progress.is_empty() {
            mailbox.on_disk = on_disk;
        }
        if wants_reading && mailbox.settings.is_empty() {
            mailbox.settings_on_disk = settings_on_disk;
        }
        drop(mailbox);
        if is_new {
            (self.wake)();
        }
    }

    /// Returns the empty progress, unless the old one could not be kept.
    pub fn reset(&self) -> Option<Snapshot<Progress>> {
        let mut files = self.collect();
        let mut notices = Vec::new();
        let result = files.save.reset(&mut notices);
        if let Err(error) = &result {
            notices.push(FileNotice::NotReset { reason: error.to_string() });
        }
        let mut mailbox = self.mailbox();
        mailbox.notices.extend(notices);
        mailbox.on_disk = None;
        result.ok()
    }
}
