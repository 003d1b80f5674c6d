//! Output on Windows and macOS, through the system's own mixer.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::audio::SharedMixer;

pub struct Device(cpal::Host);

pub struct Stream {
    _playing: cpal::Stream,
    has_failed: Arc<AtomicBool>,
}

impl Stream {
    pub fn is_alive(&self) -> bool {
        !self.has_failed.load(Relaxed)
    }
}

impl Default for Device {
    fn default() -> Self {
        Self(cpal::default_host())
    }
}

impl Device {
    /// Plays the mixer until the stream is dropped.
    pub fn stream(&mut self, mixer: &SharedMixer) -> Option<Stream> {
        let mixer = mixer.clone();
        let output = self.0.default_output_device()?;
        let config = output.default_output_config().ok()?.config();
        let rate = config.sample_rate;
        let channels = usize::from(config.channels).max(1);
        let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
            mixer.fill(rate, frames.chunks_mut(channels), |frame, sample| frame.fill(sample));
        };
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = has_failed.clone();
        let on_error = move |error: cpal::Error| {
            let plays_on = matches!(
                error.kind(),
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            );
            if !plays_on {
                flag.store(true, Relaxed);
            }
        };
        let stream = output.build_output_stream(config, fill, on_error, None).ok()?;
        stream.play().ok()?;
        Some(Stream { _playing: stream, has_failed })
    }
}
