//! Makes the levels of the constellations: lays each one's stars out, and finds it a chart with fog.
//!
//! The game never runs this. Its results are the packs in `levels/stars`, and since players' records are
//! of those boards, they are not to be made again lightly.

// The tests need only the promises, and how stars are laid out.
#![cfg_attr(not(feature = "survey"), allow(dead_code))]

mod field;
mod plan;
mod profile;

use std::error::Error;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

use super::{Level, Pack, Planet, Syllabus, Topic};
use crate::deduction::{Charted, ClueKind, Focus, FogRecipe, Measure, Technique};
use crate::puzzle::{Board, Puzzle, Rules};
use crate::sky::Constellation;
use crate::solver::{Solved, USUAL_EFFORT};
use field::Field;
use profile::Profile;

type Failure = Box<dyn Error + Send + Sync>;

/// How many changes of a chart are tried for each cell.
const EFFORT: usize = 400;
/// The best of so many good charts is taken.
const CHOICES: usize = 4;
const MAX_TRIES: usize = 4_000;

/// Writes a pack for each of these planets into the folder, or for all if none is named.
pub fn survey_the_sky(folder: &Path, planets: &[String]) -> Result<(), Failure> {
    let mut syllabus = Syllabus::FIRST;
    for (planet, order) in plan::ORDER {
        let mut slots = Vec::new();
        for (place, iau) in order.split(' ').enumerate() {
            let constellation = Constellation::all().iter().find(|it| it.iau == iau).ok_or(iau)?;
            let topic = plan::topic(iau);
            syllabus = syllabus.with(topic);
            slots.push(Slot { constellation, planet, place, topic, syllabus });
        }
        if planets.is_empty() || planets.iter().any(|name| name == planet.key()) {
            std::fs::write(
                folder.join(format!("{}.ron", planet.key())),
                pack_of(planet, &slots)?.to_ron()?,
            )?;
        }
    }
    Ok(())
}

fn pack_of(planet: Planet, slots: &[Slot]) -> Result<Pack, Failure> {
    let mut levels = Vec::new();
    let mut before = None;
    for slot in slots {
        let id = &slot.constellation.id;
        let (level, profile) =
            slot.best(before.as_ref(), &levels).ok_or(format!("{id} has no good chart"))?;
        println!(
            "{id}: {:?}, opens with {:?}, leans on {:?}",
            profile.measure,
            profile.opening(),
            profile.signature()
        );
        levels.push(level);
        before = Some(profile);
    }
    Ok(Pack { id: format!("{}-stars", planet.key()), name: format!("{planet:?} by night"), levels })
}

/// Whether one square of cells is the other, turned or mirrored.
fn are_alike<T: PartialEq>(one: &[T], other: &[T]) -> bool {
    let side = one.len().isqrt();
    let turn = |index: usize| index % side * side + side - 1 - index / side;
    let mirror = |index: usize| index % side * side + index / side;
    let mut places: Vec<usize> = (0..side * side).collect();
    let shows = |places: &[usize]| places.iter().map(|&place| &one[place]).eq(other);
    (0..4).any(|_| {
        places = places.iter().copied().map(turn).collect();
        shows(&places) || shows(&places.iter().copied().map(mirror).collect::<Vec<_>>())
    })
}

fn lights(board: &Board) -> Vec<u8> {
    board.values().collect()
}

/// For each cell, whether it starts under fog.
fn fog_of(puzzle: &Puzzle) -> Vec<bool> {
    puzzle.rules().cells().map(|cell| puzzle.is_fogged(cell)).collect()
}

/// A constellation at its place on the voyage.
struct Slot {
    constellation: &'static Constellation,
    planet: Planet,
    place: usize,
    topic: Option<Topic>,
    syllabus: Syllabus,
}

impl Slot {
    /// A new idea comes alone. After that, every other level leans on it, and those between on the older ones in turn.
    fn focus(&self) -> Focus {
        let known = self.syllabus.techniques();
        match self.topic {
            Some(Topic::Technique(technique)) => Focus::Only(technique),
            Some(Topic::Clue(ClueKind::Numbers)) => Focus::Only(Technique::Full),
            Some(Topic::Clue(ClueKind::Lines)) => Focus::Lines,
            Some(_) => Focus::Mix,
            None if self.place.is_multiple_of(2) => {
                Focus::Leaning(known[self.place / 2 % known.len()])
            }
            None if self.planet == Planet::Jupiter => Focus::Lines,
            None => Focus::Leaning(self.syllabus.hardest),
        }
    }

    /// They climb through a planet, with a shorter level after every two.
    fn enough_insights(&self) -> usize {
        let side = self.planet.side();
        if self.place % 3 == 2 || side <= 4 { side - 1 } else { side + 1 + self.place * side / 14 }
    }

    fn best(&self, before: Option<&Profile>, earlier: &[Level]) -> Option<(Level, Profile)> {
        let side = self.planet.side();
        let mut fields = Field::choices(&plan::figure(self.constellation, side), side);
        let rules = Rules::classic(side, side).ok()?;
        fields.retain(|field| {
            let board = rules.scrambled_by(&rules.presses(field.stars.keys().copied()));
            !earlier.iter().any(|level| are_alike(&lights(level.puzzle.board()), &lights(&board)))
        });
        if fields.is_empty() {
            return None;
        }
        let is_good = |(level, profile): &(Level, Profile)| {
            let has_its_fog =
                |other: &Level| are_alike(&fog_of(&other.puzzle), &fog_of(&level.puzzle));
            let is_fit = match self.topic {
                Some(topic) => profile.shows(topic),
                None => profile.is_rich(),
            };

            is_fit
                && profile.suits(self.syllabus)
                && !profile.opens_with_zero
                && (side > 3 || !earlier.iter().any(has_its_fog))
                && before.is_none_or(|before| !profile.feels_like(before, self.syllabus))
        };
        let mut good = Vec::new();
        for first in (0..MAX_TRIES).step_by(CHOICES) {
            // Each field gets a few tries before a less true one has its turn.
            let one = |seed: usize| self.charted(&fields[seed / 3 % fields.len()], seed as u64);
            good.par_extend(
                (first..first + CHOICES).into_par_iter().filter_map(one).filter(is_good),
            );
            let wanted = if side <= 4 { 10 * CHOICES } else { CHOICES };
            if good.len() >= wanted || (!good.is_empty() && first >= 10 * wanted) {
                break;
            }
        }
        good.into_iter().max_by_key(|(_, profile)| {
            let Measure { insights, crowd, stretch, .. } = profile.measure;
            let loss = 4 * insights.abs_diff(self.enough_insights())
                + 2 * crowd
                + stretch
                + profile.clouds;
            2 * profile.fog as isize - loss as isize
        })
    }

    /// `None` if the stars are no shortest solution, or this seed finds no chart.
    fn charted(&self, field: &Field, seed: u64) -> Option<(Level, Profile)> {
        let side = self.planet.side();
        let rules = Rules::classic(side, side).ok()?;
        let presses = rules.presses(field.stars.keys().copied());
        let puzzle = Puzzle::from_board(rules.clone(), rules.scrambled_by(&presses));
        let blank = Charted::blank_for(&Solved::new(&puzzle, USUAL_EFFORT), presses)?;
        // On a small board every long climb ends at the same few charts.
        let effort = if side <= 4 { seed as usize % 29 } else { EFFORT };
        let enough_insights = self.enough_insights() as u8;
        let recipe = FogRecipe { enough_insights, ..self.syllabus.recipe(self.focus(), effort) };
        let charted = blank.fogged(rules.layout(), recipe, &mut ChaCha8Rng::seed_from_u64(seed))?;
        let profile = Profile::of(&charted, side)?;

        let Constellation { id, latin, .. } = self.constellation;
        let mut level =
            Level::new(id.clone(), latin.clone(), puzzle.with_chart(charted.chart).ok()?);
        level.teaching.topic = self.topic;
        level.stars = field.stars.values().map(|star| star.hip).collect();
        Some((level, profile))
    }
}

#[cfg(test)]
mod tests;
