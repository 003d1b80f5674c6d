//! Last work before the system ends the game.

use std::sync::{Mutex, PoisonError};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::platform::Work;

static LAST_WORK: Mutex<Vec<Work>> = Mutex::new(Vec::new());

pub(super) fn add(work: Work) {
    LAST_WORK.lock().unwrap_or_else(PoisonError::into_inner).push(work);
}

/// The lock is held throughout, so that a second way of ending waits for the first.
extern "C" fn do_last_work() {
    let mut last_work = LAST_WORK.lock().unwrap_or_else(PoisonError::into_inner);
    for work in last_work.drain(..) {
        work();
    }
}

pub(super) fn watch() {
    // When the X server goes first, Xlib calls `exit`, and no signal arrives in time.
    shutdown_hooks::add_shutdown_hook(do_last_work);
    let Ok(mut signals) = Signals::new([SIGTERM, SIGHUP, SIGINT]) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            do_last_work();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}
