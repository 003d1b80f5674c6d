//! The desktop's dialogs, clock, languages and speaker.

use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use chrono::NaiveDate;

use super::{Desktop, files, locale, sound};
use crate::audio::Note;
use crate::platform::{BroughtFile, FileSource, Offer, OfferedFile, Platform, Reply};

/// rfd answers a missing dialog as it does Cancel, but sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

static SPEAKER: OnceLock<Sender<Vec<Note>>> = OnceLock::new();

impl Desktop {
    /// For the benchmarks, which would otherwise play thousands of notes.
    #[cfg(feature = "internals")]
    pub fn unplug_speaker() {
        SPEAKER.get_or_init(|| std::sync::mpsc::channel().0);
    }
}

impl Platform for Desktop {
    fn bring_file(&self, source: FileSource, max_bytes: u64, reply: Reply<BroughtFile>) {
        thread::spawn(move || {
            let file = match source {
                FileSource::Dialog => rfd::FileDialog::new().pick_file(),
                FileSource::Photo => rfd::FileDialog::new()
                    .add_filter("PNG, JPEG, WebP", &["png", "jpg", "jpeg", "webp", "PNG", "JPG"])
                    .pick_file(),
                FileSource::Dropped(file) => Some(file.path().to_owned()),
                FileSource::Clipboard => None,
            };
            reply.send(file.map(|file| files::read(&file, max_bytes)));
        });
    }

    fn offer_file(&self, name: &'static str, bytes: Vec<u8>, reply: Reply<OfferedFile>) {
        let exports = self.data_folder.join("exports");
        thread::spawn(move || {
            // Windows adds the extension to a typed name only if there is a filter for it.
            let extension = name.rsplit('.').next().unwrap_or_default();
            let dialog = rfd::FileDialog::new()
                .set_file_name(name)
                .add_filter(extension.to_uppercase(), &[extension]);
            let asked = Instant::now();
            reply.send(match dialog.save_file() {
                Some(file) => files::write_atomically(&file, &bytes).map(|()| Offer::Saved),
                None if asked.elapsed() > QUICKEST_CANCEL => Ok(Offer::Cancelled),
                None => files::write_new(&exports, name, &bytes).map(Offer::SavedUnasked),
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
        let _ = SPEAKER.get_or_init(sound::open).send(notes);
    }

    fn frame_wait(&self) -> Duration {
        Duration::from_millis(20)
    }
}
