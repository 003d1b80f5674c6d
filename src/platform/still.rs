//! The platform of the tests: in memory, in step, and on a fixed date.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;

use super::{
    Address, BroughtFile, FileSource, ListedFile, Lock, Offer, OfferedFile, Platform, Reply,
    Storage, Work,
};
use crate::audio::Note;

#[derive(Default)]
pub(crate) struct Still(Mutex<Machine>);

/// What a test can set and look at.
#[derive(Default)]
pub(crate) struct Machine {
    pub languages: Vec<String>,
    /// What the player answers to any dialog.
    pub chosen_file: Option<PathBuf>,
    /// A browser's clipboard holds what this file does.
    pub clipboard_file: Option<PathBuf>,
    /// With one, the game takes itself to be in a browser.
    pub page_address: Option<String>,
    /// Where the browser has just gone by itself.
    pub arrival: Option<Address>,
    /// The fragments of the browser's history, and the place of the one that it is at.
    pub history: Vec<String>,
    pub history_place: usize,
    pub has_shown_folder: bool,
    pub has_no_dialog: bool,
    pub refuses_to_copy: bool,
    pub may_evict: bool,
    /// A full disk still takes a file that is smaller than the one it replaces.
    pub is_disk_full: bool,
    /// Whether all work waits for [`Still::let_time_pass`], as delayed work always does.
    pub is_slow: bool,
    pub heard: Vec<Vec<Note>>,
    files: BTreeMap<PathBuf, (Vec<u8>, SystemTime)>,
    writes: u64,
    seeds_given: u64,
    milliseconds: u64,
    waiting: Vec<Work>,
}

impl Machine {
    fn push_entry(&mut self, fragment: String) {
        self.history.truncate(self.history_place + 1);
        self.history_place = self.history.len();
        self.history.push(fragment);
    }

    /// As when the player clicks a link to the game, with this after its `#`.
    pub fn follow_link(&mut self, fragment: &str) {
        self.push_entry(fragment.into());
        self.arrival = Some(Address { fragment: fragment.into(), depth: None });
    }
}

impl Still {
    pub fn new() -> Arc<Self> {
        Arc::default()
    }

    pub fn machine(&self) -> MutexGuard<'_, Machine> {
        self.0.lock().unwrap()
    }

    /// A relative path is within the data folder.
    pub fn put(&self, file: impl AsRef<Path>, contents: impl Into<Vec<u8>>) {
        let mut machine = self.machine();
        machine.writes += 1;
        let modified = SystemTime::UNIX_EPOCH + Duration::from_secs(machine.writes);
        machine.files.insert(self.data_folder().join(file), (contents.into(), modified));
    }

    pub fn text_of(&self, file: &str) -> Option<String> {
        String::from_utf8(self.read(&self.data_folder().join(file), u64::MAX).ok()?).ok()
    }

    pub fn crash_waiting_work(&self) {
        self.machine().waiting.clear();
    }

    pub fn let_time_pass(&self) {
        let waiting = std::mem::take(&mut self.machine().waiting);
        for work in waiting {
            work();
        }
    }
}

impl Storage for Still {
    fn data_folder(&self) -> &Path {
        Path::new("/data")
    }

    fn read(&self, file: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = self.machine().files.get(file).ok_or(io::ErrorKind::NotFound)?.0.clone();
        bytes.truncate(max_bytes.try_into().unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn write(&self, file: &Path, text: &str) -> io::Result<()> {
        let room = self.read(file, u64::MAX).map_or(0, |old| old.len());
        if self.machine().is_disk_full && text.len() >= room {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.put(file, text);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut machine = self.machine();
        let file = machine.files.remove(from).ok_or(io::ErrorKind::NotFound)?;
        machine.files.insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.machine().files.remove(file).ok_or(io::ErrorKind::NotFound)?;
        Ok(())
    }

    fn move_contents(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.rename(from, to)
    }

    fn list(&self, folder: &Path) -> Vec<ListedFile> {
        let machine = self.machine();
        let inside = machine.files.iter().filter(|(path, _)| path.parent() == Some(folder));
        inside
            .map(|(path, file)| ListedFile { path: path.clone(), modified: Some(file.1) })
            .collect()
    }

    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn spawn(&self, delay: Duration, work: Work) {
        if self.machine().is_slow || !delay.is_zero() {
            self.machine().waiting.push(work);
        } else {
            work();
        }
    }

    fn before_termination(&self, _: Work) {}
}

impl Platform for Still {
    fn bring_file(&self, source: FileSource, max_bytes: u64, reply: Reply<BroughtFile>) {
        let file = match source {
            FileSource::Dialog | FileSource::Photo => self.machine().chosen_file.clone(),
            FileSource::Dropped(file) => Some(file.path().to_owned()),
            FileSource::Clipboard => self.machine().clipboard_file.clone(),
        };
        let bytes = file.map(|file| self.read(&file, max_bytes));
        self.spawn(Duration::ZERO, Box::new(|| reply.send(bytes)));
    }

    fn offer_file(&self, name: &'static str, bytes: Vec<u8>, reply: Reply<OfferedFile>) {
        let text = String::from_utf8_lossy(&bytes);
        let chosen = self.machine().chosen_file.clone();
        let unasked = self.data_folder().join(name);
        let offer = match chosen {
            Some(file) => self.write(&file, &text).map(|()| Offer::Saved),
            None if self.machine().has_no_dialog => {
                self.write(&unasked, &text).map(|()| Offer::SavedUnasked(unasked))
            }
            None => Ok(Offer::Cancelled),
        };
        self.spawn(Duration::ZERO, Box::new(|| reply.send(offer)));
    }

    fn copy(&self, ctx: &egui::Context, text: String, reply: Reply<bool>) {
        let is_allowed = !self.machine().refuses_to_copy;
        if is_allowed {
            ctx.copy_text(text);
        }
        reply.send(is_allowed);
    }

    fn ask_for_lasting_storage(&self, reply: Reply<bool>) {
        let may_evict = self.machine().may_evict;
        reply.send(!may_evict);
    }

    fn now(&self) -> u64 {
        let mut machine = self.machine();
        machine.milliseconds += 1000;
        machine.milliseconds
    }

    fn show_data_folder(&self) {
        self.machine().has_shown_folder = true;
    }

    fn page_address(&self) -> Option<String> {
        self.machine().page_address.clone()
    }

    fn take_address(&self) -> Option<Address> {
        self.machine().arrival.take()
    }

    fn push_address(&self, address: Address) {
        self.machine().push_entry(address.fragment);
    }

    fn replace_address(&self, address: Address) {
        let mut machine = self.machine();
        let place = machine.history_place;
        match machine.history.get_mut(place) {
            Some(entry) => *entry = address.fragment,
            None => machine.history.push(address.fragment),
        }
    }

    fn step_history(&self, steps: i32) {
        let mut machine = self.machine();
        let place = machine.history_place.strict_add_signed(steps as isize);
        machine.history_place = place;
        let fragment = machine.history[place].clone();
        machine.arrival = Some(Address { fragment, depth: Some(place) });
    }

    fn today(&self) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 3, 10).unwrap()
    }

    fn fresh_seed(&self) -> u64 {
        let mut machine = self.machine();
        machine.seeds_given += 1;
        machine.seeds_given
    }

    fn languages(&self) -> Vec<String> {
        self.machine().languages.clone()
    }

    fn play(&self, notes: Vec<Note>) {
        self.machine().heard.push(notes);
    }

    fn frame_wait(&self) -> Duration {
        Duration::ZERO
    }
}
