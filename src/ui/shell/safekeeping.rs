//! Asks for storage that lasts, and lists the copies that the game has kept.

use std::path::PathBuf;

use crate::platform::{Background, Job};
use crate::store::kept::{self, KeptCopy};

pub struct Safekeeping {
    background: Background,
    pub kept: Vec<KeptCopy>,
    listing: Option<Job<Vec<KeptCopy>>>,
    /// Whether a browser has refused to promise that the storage lasts.
    pub may_be_evicted: bool,
    has_asked: bool,
    asking: Option<Job<bool>>,
}

impl Safekeeping {
    pub fn new(background: Background) -> Self {
        Self {
            background,
            kept: Vec::new(),
            listing: None,
            may_be_evicted: false,
            has_asked: false,
            asking: None,
        }
    }

    pub fn list(&mut self) {
        self.listing = Some(self.background.start(kept::list));
    }

    /// A copy that cannot be deleted stays in the list.
    pub fn delete(&mut self, file: PathBuf) {
        self.listing = Some(self.background.start(move |platform| {
            let _ = platform.remove(&file);
            kept::list(platform)
        }));
    }

    /// Some browsers put the question to the player, so it waits until there is something to lose.
    pub fn follow(&mut self, has_something_to_lose: bool) {
        if has_something_to_lose && !self.has_asked {
            self.has_asked = true;
            self.asking = Some(self.background.ask_for_lasting_storage());
        }
        if let Some(is_granted) = Job::take_result(&mut self.asking) {
            self.may_be_evicted = is_granted != Ok(true);
        }
        if let Some(Ok(kept)) = Job::take_result(&mut self.listing) {
            self.kept = kept;
        }
    }
}
