//! Sound out. With no device the game is silent and says nothing about it.
//!
//! A thread opens the device on the first sound and lets go of it after a pause, so neither the
//! start nor a game at rest pays for it.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use crate::audio::{Note, SharedMixer};

/// Longer than any sound rings, and than most pauses between presses.
const HOLD_DEVICE: Duration = Duration::from_secs(5);

/// Whatever is sent is played.
pub(super) fn open() -> Sender<Vec<Note>> {
    let (sender, sounds) = mpsc::channel();
    std::thread::spawn(move || serve(&sounds));
    sender
}

fn serve(sounds: &Receiver<Vec<Note>>) {
    let mut device = device::Device::default();
    let mut playing: Option<(device::Stream, SharedMixer)> = None;
    loop {
        let wait = if playing.is_some() { HOLD_DEVICE } else { Duration::MAX };
        let notes = match sounds.recv_timeout(wait) {
            Ok(notes) => notes,
            Err(RecvTimeoutError::Timeout) => {
                playing = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        // The server may have restarted, or the headphones been pulled out.
        playing = playing.filter(|(stream, _)| stream.is_alive()).or_else(|| {
            let mixer = SharedMixer::default();
            Some((device.stream(&mixer)?, mixer))
        });
        if let Some((_, mixer)) = &playing {
            mixer.add(notes);
        }
    }
}
