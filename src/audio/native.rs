//! Output on Windows and macOS, through the system's own mixer.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::SharedMixer;

pub struct Device(cpal::Host);

impl Default for Device {
    fn default() -> Self {
        Self(cpal::default_host())
    }
}

impl Device {
    /// Plays the mixer until the stream is dropped.
    pub fn stream(&mut self, mixer: SharedMixer) -> Option<cpal::Stream> {
        let output = self.0.default_output_device()?;
        let config = output.default_output_config().ok()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
        let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
            mixer.fill(rate, frames.chunks_mut(channels), |frame, sample| frame.fill(sample));
        };
        let stream = output.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(stream)
    }
}
