//! Turns notes into samples. Each note is a soft bell, and their sum never leaves −1 to 1.

use std::f32::consts::TAU;
use std::sync::{Arc, Mutex};

/// Long enough not to click, and short enough to feel immediate.
const ATTACK_SECONDS: f32 = 0.006;
/// A held undo key could otherwise pile up more than the audio thread can compute.
const MAX_VOICES: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    pub hertz: f32,
    pub delay: f32,
    pub seconds: f32,
    pub loudness: f32,
}

impl Note {
    /// `age` counts from the note's onset.
    fn sample(&self, age: f32) -> f32 {
        if !(0.0..self.seconds).contains(&age) {
            return 0.0;
        }
        let left = 1.0 - age / self.seconds;
        let phase = TAU * (self.hertz * age).fract();
        // The overtones die away before the fundamental does, as a struck bell's do.
        let tone = phase.sin()
            + 0.3 * left.powi(6) * (2.0 * phase).sin()
            + 0.08 * left.powi(14) * (4.0 * phase).sin();
        tone * self.loudness * (age / ATTACK_SECONDS).min(1.0) * left.powi(4)
    }
}

/// The ringing notes, each with the samples played since it was added.
#[derive(Clone, Default)]
pub(crate) struct SharedMixer(Arc<Mutex<Vec<(Note, u32)>>>);

impl SharedMixer {
    pub fn add(&self, notes: Vec<Note>) {
        if let Ok(mut voices) = self.0.lock() {
            let room = MAX_VOICES.saturating_sub(voices.len());
            voices.extend(notes.into_iter().take(room).map(|note| (note, 0)));
        }
    }

    /// Writes the next sample into each slot.
    pub fn fill<Slot>(
        &self,
        rate: u32,
        slots: impl Iterator<Item = Slot>,
        write: impl Fn(Slot, f32),
    ) {
        let Ok(mut voices) = self.0.lock() else { return };
        let age = |note: &Note, played: u32| played as f32 / rate as f32 - note.delay;
        for slot in slots {
            let mut sum = 0.0;
            for (note, played) in voices.iter_mut() {
                sum += note.sample(age(note, *played));
                *played += 1;
            }
            write(slot, 0.95 * f32::tanh(sum));
        }
        voices.retain(|(note, played)| age(note, *played) < note.seconds);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(notes: Vec<Note>) -> Vec<f32> {
        let mixer = SharedMixer::default();
        mixer.add(notes);
        let mut samples = vec![0.0; 48_000];
        for buffer in samples.chunks_mut(500) {
            mixer.fill(48_000, buffer.iter_mut(), |slot, sample| *slot = sample);
        }
        samples
    }

    const A: Note = Note { hertz: 440.0, delay: 0.25, seconds: 0.5, loudness: 0.3 };

    #[test]
    fn a_note_has_its_pitch_and_silence_on_both_sides() {
        let samples = render(vec![A]);
        assert!(samples[..12_000].iter().chain(&samples[36_001..]).all(|&sample| sample == 0.0));
        let cycles = samples[12_000..24_050]
            .windows(2)
            .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
            .count();
        assert_eq!(cycles, 110);
    }

    #[test]
    fn a_pile_of_notes_does_not_clip() {
        let peak = render(vec![A; 500]).into_iter().map(f32::abs).fold(0.0, f32::max);
        assert!(peak > 0.9 && peak < 1.0);
    }
}
