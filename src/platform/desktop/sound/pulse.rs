//! Output on Linux, through the PulseAudio protocol, which PipeWire speaks too. Unlike ALSA it
//! needs no C library to build.

use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec,
};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use crate::audio::SharedMixer;

const SAMPLE_RATE: u32 = 48_000;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// The server's own choice would be two seconds.
const LATENCY_MILLISECONDS: u32 = 40;

#[derive(Default)]
pub struct Device(Option<Client>);

pub struct Stream(PlaybackStream);

impl Stream {
    pub fn is_alive(&self) -> bool {
        pollster::block_on(self.0.timing_info()).is_ok()
    }
}

/// The local sockets in a value of `PULSE_SERVER`, which lists servers apart by spaces.
fn sockets(servers: &str) -> impl Iterator<Item = &str> {
    servers.split_whitespace().filter_map(|server| {
        // A server may follow the name of its machine, in braces.
        let address = server.split_once('}').map_or(server, |(_, address)| address);
        if address.starts_with('/') { Some(address) } else { address.strip_prefix("unix:") }
    })
}

fn connect() -> Option<Client> {
    const COOKIE_BYTES: usize = 256;

    let servers = std::env::var("PULSE_SERVER").unwrap_or_default();
    let mut paths = sockets(&servers).map(PathBuf::from).chain(pulseaudio::socket_path_from_env());
    let socket = paths.find_map(|path| UnixStream::connect(path).ok())?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|file| std::fs::read(file).ok());
    // A server that needs no cookie still hangs up on one of the wrong length.
    let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
    Client::new_unix(c"Stars Out", socket, Some(cookie)).ok()
}

impl Device {
    /// Plays the mixer until the stream is dropped.
    pub fn stream(&mut self, mixer: &SharedMixer) -> Option<Stream> {
        let known = self.0.take().and_then(|client| self.stream_through(client, mixer.clone()));
        known.or_else(|| self.stream_through(connect()?, mixer.clone()))
    }

    /// Keeps the connection only if it works.
    fn stream_through(&mut self, client: Client, mixer: SharedMixer) -> Option<Stream> {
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
        Some(Stream(stream))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_server_is_a_path_with_or_without_a_prefix() {
        let found: Vec<&str> = super::sockets("/a/b tcp:host unix:/c {id}unix:/d host").collect();
        assert_eq!(found, ["/a/b", "/c", "/d"]);
    }
}
