//! Reads and changes the player's packs in the background, one change at a time and in order.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::tasks::ParsePacks;
use crate::platform::{Background, Crashed, Job, Storage};
use crate::store::{Fingerprint, PackChange, PlayerPacks};
use crate::ui::screens::common::portable::PackAsCodes;
use crate::ui::screens::workshop::PacksState;

/// What the jobs share with the window.
#[derive(Default)]
struct Shared {
    /// Locked for as long as a job runs.
    on_disk: Mutex<PlayerPacks>,
    changes: Mutex<VecDeque<PackChange>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    /// Makes the next change, or else reads the folder again.
    fn advance(&self, platform: &dyn Storage) -> PlayerPacks {
        let mut packs = lock(&self.on_disk);
        let change = lock(&self.changes).pop_front();
        *packs = match change {
            Some(change) => packs.clone().changed(platform, change),
            None => packs.reloaded(platform),
        };
        packs.clone()
    }

    fn unparsed(&self, platform: &dyn Storage) -> Vec<String> {
        let change = lock(&self.changes).front().cloned();
        lock(&self.on_disk).unparsed(platform, change.as_ref())
    }

    fn has_changes(&self) -> bool {
        !lock(&self.changes).is_empty()
    }

    /// Returns once every change has been made.
    fn finish(&self, platform: &dyn Storage) {
        drop(lock(&self.on_disk));
        while self.has_changes() {
            self.advance(platform);
        }
    }
}

/// A browser works on files on the page's own thread, so the slow part, parsing, is done ahead by a task.
enum Stage {
    FindingTexts(Job<Vec<String>>),
    Parsing(Job<Vec<(Fingerprint, PackAsCodes)>>),
    Advancing(Job<PlayerPacks>),
}

pub struct PackJobs {
    background: Background,
    shared: Arc<Shared>,
    shown: PlayerPacks,
    job: Option<Stage>,
    /// Whether closing the window must wait for the job, which mere reading does not deserve.
    is_writing: bool,
}

impl PackJobs {
    pub fn new(background: Background) -> Self {
        let shared = Arc::<Shared>::default();
        let at_the_end = Arc::downgrade(&shared);
        let platform = background.platform.clone();
        background.platform.before_termination(Box::new(move || {
            if let Some(shared) = at_the_end.upgrade() {
                shared.finish(&*platform);
            }
        }));
        Self { background, shared, shown: PlayerPacks::default(), job: None, is_writing: false }
    }

    pub fn state(&self) -> PacksState<'_> {
        PacksState { packs: &self.shown, is_busy: self.job.is_some() }
    }

    pub fn reload(&mut self) {
        if self.job.is_none() {
            let shared = self.shared.clone();
            let job = self.background.work_on_files(move |platform| shared.unparsed(platform));
            self.job = Some(Stage::FindingTexts(job));
        }
    }

    fn advance(&self, parsed: Vec<(Fingerprint, PackAsCodes)>) -> Stage {
        let shared = self.shared.clone();
        Stage::Advancing(self.background.work_on_files(move |platform| {
            for (text, PackAsCodes(pack)) in parsed {
                lock(&shared.on_disk).learn(text, pack);
            }
            shared.advance(platform)
        }))
    }

    /// Goes through the stages as far as they have ended. If one crashes, the last does its work too.
    fn take_result(&mut self) -> Option<Result<PlayerPacks, Crashed>> {
        loop {
            self.job = Some(match self.job.as_mut()? {
                Stage::FindingTexts(job) => match job.take_result()? {
                    Ok(texts) if !texts.is_empty() => {
                        Stage::Parsing(self.background.compute(ParsePacks(texts)))
                    }
                    _ => self.advance(Vec::new()),
                },
                Stage::Parsing(job) => {
                    let parsed = job.take_result()?.unwrap_or_default();
                    self.advance(parsed)
                }
                Stage::Advancing(job) => return job.take_result(),
            });
        }
    }

    pub fn change(&mut self, change: PackChange) {
        let mut changes = lock(&self.shared.changes);
        changes.pop_back_if(|last| change.outdates(last));
        changes.push_back(change);
        drop(changes);
        self.is_writing = true;
        self.reload();
    }

    /// Takes the result of a job that has ended, and says whether there was one.
    pub fn take_news(&mut self) -> bool {
        let Some(result) = self.take_result() else { return false };
        self.job = None;
        self.is_writing = self.shared.has_changes();
        if self.is_writing {
            self.reload();
        }
        self.shown = result.unwrap_or_else(|_| self.shown.after_crash());
        true
    }
}

impl Drop for PackJobs {
    fn drop(&mut self) {
        if self.is_writing {
            self.shared.finish(&*self.background.platform);
        }
    }
}
