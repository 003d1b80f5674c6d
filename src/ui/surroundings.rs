//! What the app takes from the machine, so that tests can supply their own.

use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;

use super::art::Gallery;
use crate::audio::Speaker;
use crate::platform::Desktop;

pub struct Surroundings {
    pub folder: PathBuf,
    pub languages: Vec<String>,
    pub gallery: Gallery,
    pub speaker: Speaker,
    pub today: fn() -> NaiveDate,
    /// How long a frame may wait for a job.
    pub patience: Duration,
    pub dialogs: Dialogs,
}

/// Each asks the player for a file. `None` is Cancel, or a desktop that has no such dialog.
#[derive(Clone, Copy)]
pub struct Dialogs {
    pub open: fn() -> Option<PathBuf>,
    pub save: fn() -> Option<PathBuf>,
}

impl Surroundings {
    pub fn real(ctx: &egui::Context, folder: PathBuf) -> Self {
        Self {
            folder,
            languages: Desktop::languages(),
            gallery: Gallery::open(ctx),
            speaker: Speaker::open(),
            today: || chrono::Local::now().date_naive(),
            patience: Duration::from_millis(30),
            dialogs: Dialogs {
                open: || rfd::FileDialog::new().pick_file(),
                save: || rfd::FileDialog::new().set_file_name("stars-out-pack.ron").save_file(),
            },
        }
    }

    /// No pictures, sound or dialogs, and a fixed date, so that every run has the same frames.
    #[cfg(any(test, feature = "internals"))]
    pub fn still(folder: &std::path::Path) -> Self {
        Self {
            folder: folder.to_owned(),
            languages: Vec::new(),
            gallery: Gallery::closed(),
            speaker: Speaker::unplugged().0,
            today: || NaiveDate::from_ymd_opt(2027, 3, 10).unwrap_or_default(),
            patience: Duration::MAX,
            dialogs: Dialogs { open: || None, save: || None },
        }
    }
}
