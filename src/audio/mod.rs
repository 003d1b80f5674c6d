//! Sound, synthesized as it plays. With no device the game is silent and says nothing about it.
//!
//! A thread opens the device on the first sound and lets go of it after a pause, so neither the
//! start nor a game at rest pays for it.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;
mod mixer;
mod score;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use mixer::{Note, SharedMixer};
pub(crate) use score::Sound;

use crate::level::World;

/// Longer than any sound rings, and than most pauses between presses.
const HOLD_DEVICE: Duration = Duration::from_secs(5);

pub(crate) struct Speaker(Sender<Vec<Note>>);

impl Speaker {
    pub fn open() -> Self {
        let (speaker, notes) = Self::unplugged();
        std::thread::spawn(move || serve(&notes));
        speaker
    }

    /// A speaker with no device, and the notes that it is asked to play.
    pub fn unplugged() -> (Self, Receiver<Vec<Note>>) {
        let (sender, notes) = mpsc::channel();
        (Self(sender), notes)
    }

    /// Plays in the world's scale. The volume is in percent.
    pub fn play(&self, sound: &Sound, world: World, volume: u8) {
        if volume > 0 {
            // Squared, because equal steps of amplitude do not sound equal.
            let gain = (f32::from(volume.min(100)) / 100.0).powi(2);
            let _ = self.0.send(sound.notes(world, gain));
        }
    }
}

fn serve(notes: &Receiver<Vec<Note>>) {
    let mut device = device::Device::default();
    let mut playing: Option<(device::Stream, SharedMixer)> = None;
    loop {
        let wait = if playing.is_some() { HOLD_DEVICE } else { Duration::MAX };
        let sound = match notes.recv_timeout(wait) {
            Ok(sound) => sound,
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
            mixer.add(sound);
        }
    }
}
