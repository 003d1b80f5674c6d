//! Plays each sound as a clip of its own, so that a slow frame cannot make it crackle.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::audio::{Note, SharedMixer};

/// Enough for the highest overtone, and quick to compute between two frames.
const RATE: u32 = 24_000;

thread_local! {
    /// Made at the first sound. A browser lets it run once the player has touched the page.
    static SPEAKER: OnceCell<Result<AudioContext, JsValue>> = const { OnceCell::new() };
}

pub fn play(notes: Vec<Note>) -> Result<(), JsValue> {
    let speaker = SPEAKER.with(|speaker| speaker.get_or_init(AudioContext::new).clone())?;
    let _ = speaker.resume()?;

    let seconds = notes.iter().map(|note| note.delay + note.seconds).fold(0.0, f32::max);
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize + 1];
    let mixer = SharedMixer::default();
    mixer.add(notes);
    mixer.fill(RATE, samples.iter_mut(), |slot, sample| *slot = sample);

    let clip = speaker.create_buffer(1, samples.len() as u32, RATE as f32)?;
    clip.copy_to_channel(&samples, 0)?;
    let source = speaker.create_buffer_source()?;
    source.set_buffer(Some(&clip));
    source.connect_with_audio_node(&speaker.destination())?;
    source.start()
}
