//! Output on Linux, through the PulseAudio protocol, which PipeWire speaks too. Unlike ALSA it
//! needs no C library to build.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec,
};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::mixer::SharedMixer;

const SAMPLE_RATE: u32 = 48_000;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// The server's own choice would be two seconds.
const LATENCY_MILLISECONDS: u32 = 40;

#[derive(Default)]
pub struct Device(Option<Client>);

impl Device {
    /// Plays the mixer until the stream is dropped.
    pub fn stream(&mut self, mixer: SharedMixer) -> Option<PlaybackStream> {
        // After a failure the connection is dropped, in case the server has restarted.
        let client = self.0.take().or_else(|| Client::from_env(c"Stars Out").ok())?;
        let fill = move |bytes: &mut [u8]| {
            let (samples, _) = bytes.as_chunks_mut::<SAMPLE_BYTES>();
            mixer
                .fill(SAMPLE_RATE, samples.iter_mut(), |slot, sample| *slot = sample.to_le_bytes());
            samples.len() * SAMPLE_BYTES
        };
        let parameters = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: ChannelMap::mono(),
            sink_name: Some(DEFAULT_SINK.to_owned()),
            buffer_attr: BufferAttr {
                target_length: SAMPLE_RATE / 1000 * LATENCY_MILLISECONDS * SAMPLE_BYTES as u32,
                ..Default::default()
            },
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        };
        let stream = pollster::block_on(
            client.create_playback_stream(parameters, fill.as_playback_source()),
        )
        .ok()?;
        self.0 = Some(client);
        Some(stream)
    }
}
