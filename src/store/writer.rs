//! Writes files on a thread of its own, so that a slow disk never holds up a press.
//!
//! Each write replaces its file atomically. Only the newest text of a file is written, and one that
//! fails is tried again until it succeeds or the game ends.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

const RETRY: Duration = Duration::from_secs(2);

type Job = (PathBuf, io::Result<String>);

pub(super) struct Writer {
    /// `None` only while dropping.
    running: Option<(Sender<Job>, JoinHandle<()>)>,
    failure: Arc<Mutex<Option<String>>>,
}

impl Writer {
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, jobs) = mpsc::channel();
        let failure = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&failure);
        let thread = thread::spawn(move || {
            work(&jobs, |failure| {
                if let Ok(mut known) = shared.lock()
                    && *known != failure
                {
                    *known = failure;
                    drop(known);
                    wake();
                }
            });
        });
        Self { running: Some((sender, thread)), failure }
    }

    /// A text that could not be made is reported like a write that failed.
    pub fn write(&self, path: PathBuf, text: io::Result<String>) {
        if let Some((sender, _)) = &self.running {
            // The thread outlives the sender.
            let _ = sender.send((path, text));
        }
    }

    pub fn failure(&self) -> Option<String> {
        self.failure.lock().ok()?.clone()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn work(jobs: &Receiver<Job>, report: impl Fn(Option<String>)) {
    let mut pending = BTreeMap::new();
    loop {
        let next = jobs.recv_timeout(if pending.is_empty() { Duration::MAX } else { RETRY });
        let is_last_chance = matches!(next, Err(RecvTimeoutError::Disconnected));
        pending.extend(next.into_iter().chain(jobs.try_iter()));

        let mut failure = None;
        pending.retain(|path, text| {
            let error = match text {
                Ok(text) => write_atomically(path, text).err().map(|error| error.to_string()),
                Err(error) => Some(error.to_string()),
            };
            let failed = error.is_some();
            failure = failure.take().or(error);
            failed
        });
        report(failure);
        if is_last_chance {
            return;
        }
    }
}

pub(super) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
