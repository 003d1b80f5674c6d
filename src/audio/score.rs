//! Which notes each sound is made of. Every planet has a five-note scale of its own, in which any
//! notes sound well together.

use super::mixer::Note;
use crate::level::{Planet, World};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sound {
    /// One note for each press, as a step of the scale. Several make a phrase.
    Presses(Vec<usize>),
    /// Fog lifts from so many cells, with so many fifths of the presses made.
    Lift {
        cells: usize,
        fifths: usize,
    },
    Slip,
    Undo,
    Mark,
    Clear,
    Gold,
}

/// The lowest note as a MIDI number, and the scale in semitones above it. The voyage sinks in pitch
/// as its boards widen, so that their highest notes stay soft.
fn scale(world: World) -> (usize, [usize; 5]) {
    let planet = match world {
        World::Planet(planet) => planet,
        // Deep space borrows the planets' scales, each in a key of its own.
        World::Deep(pack) => {
            return (54 + pack as usize, scale(World::Planet(Planet::ALL[pack as usize % 9])).1);
        }
    };
    match planet {
        Planet::Mercury => (69, [0, 2, 4, 7, 9]),
        Planet::Venus => (67, [0, 4, 5, 7, 11]),
        Planet::Earth => (65, [0, 2, 5, 7, 9]),
        Planet::Mars => (62, [0, 3, 5, 7, 10]),
        Planet::Jupiter => (60, [0, 2, 4, 7, 10]),
        Planet::Saturn => (58, [0, 2, 5, 7, 10]),
        Planet::Uranus => (57, [0, 4, 6, 7, 11]),
        Planet::Neptune => (55, [0, 2, 3, 7, 9]),
        Planet::Pluto => (53, [0, 2, 3, 7, 8]),
    }
}

fn hertz(world: World, step: usize) -> f32 {
    // A wide board that the player brought starts over after three octaves.
    let (lowest, semitones) = scale(world);
    let midi = lowest + 12 * (step / 5 % 3) + semitones[step % 5];
    440.0 * ((midi as f32 - 69.0) / 12.0).exp2()
}

impl Sound {
    pub fn notes(&self, world: World, gain: f32) -> Vec<Note> {
        let phrase = |steps: &[usize], start: f32, beat: f32, seconds: f32, loudness: f32| {
            let note = |(index, &step)| Note {
                hertz: hertz(world, step),
                delay: start + beat * index as f32,
                seconds,
                loudness: gain * loudness,
            };
            steps.iter().enumerate().map(note).collect::<Vec<_>>()
        };
        match self {
            Self::Presses(steps) => phrase(steps, 0.0, 0.075, 0.9, 0.3),
            // A soft run upward, a note for each cell, which starts higher as the sky clears.
            &Self::Lift { cells, fifths } => {
                let steps: Vec<usize> = (5 + fifths..).take(cells.min(5)).collect();
                phrase(&steps, 0.09, 0.055, 1.3, 0.075)
            }
            Self::Slip => phrase(&[1, 0], 0.0, 0.09, 0.2, 0.3)
                .into_iter()
                .map(|note| Note { hertz: note.hertz / 2.0, ..note })
                .collect(),
            Self::Undo => phrase(&[3, 0], 0.0, 0.06, 0.25, 0.16),
            Self::Mark => phrase(&[10], 0.0, 0.0, 0.08, 0.1),
            Self::Clear => phrase(&[0, 2, 3, 5], 0.3, 0.12, 2.0, 0.2),
            Self::Gold => [
                Self::Clear.notes(world, gain),
                phrase(&[7, 8, 10, 8, 12, 13, 10], 0.8, 0.09, 1.4, 0.11),
            ]
            .concat(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_planet_has_its_own_rising_scale() {
        assert_eq!(
            Planet::ALL
                .map(|planet| scale(World::Planet(planet)).1)
                .into_iter()
                .collect::<HashSet<_>>()
                .len(),
            9
        );
        assert_eq!(
            (hertz(World::Planet(Planet::Mercury), 0), hertz(World::Planet(Planet::Mercury), 5)),
            (440.0, 880.0)
        );
        for world in Planet::ALL.map(World::Planet) {
            assert!((0..14).all(|step| hertz(world, step) < hertz(world, step + 1)));
        }
    }
}
