//! Last work before the system ends the game.

use std::sync::{Mutex, PoisonError};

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

#[cfg(unix)]
pub(super) fn watch() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // When the X server goes first, Xlib calls `exit`, and no signal arrives in time.
    shutdown_hooks::add_shutdown_hook(do_last_work);
    // A handler would undo `nohup`, or a script's `&`.
    let heeded = [SIGHUP, SIGINT].into_iter().filter(|&signal| is_ignored(signal) == Some(false));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded.chain([SIGTERM])) else {
        return;
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            do_last_work();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Only Linux tells this to safe code. Elsewhere those signals are left as they are.
#[cfg(unix)]
fn is_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u64::from_str_radix(mask.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
}

/// Windows tells only windows of a logout, and winit's does not listen. So a hidden one does.
#[cfg(windows)]
pub(super) fn watch() {
    use winsafe::prelude::*;
    use winsafe::{co, gui};

    std::thread::spawn(|| {
        let listener = gui::WindowMain::new(gui::WindowMainOpts {
            style: co::WS::POPUP,
            ..Default::default()
        });
        listener.on().wm_end_session(|ending| {
            if ending.is_session_being_ended {
                do_last_work();
            }
            Ok(())
        });
        let _ = listener.run_main(Some(co::SW::HIDE));
    });
}
