//! The idea that each level of the day side is about. Gold on any level of a topic shows that the
//! player has it, so its card need not come again.

use std::sync::LazyLock;

use super::{Medal, Progress};
use crate::level::{Face, Planet, VoyageLevel};
use crate::puzzle::{Presses, Puzzle};
use crate::solver::{Solver, USUAL_EFFORT};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    FirstPress,
    /// The rule that solves any 2×2.
    OddCross,
    Reading(Reading),
    /// A sweep is not shortest, on a board with few quiet patterns.
    QuietPatterns,
    Planet(Planet),
}

/// What makes a board that is solved by eye hard to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Crosses,
    Edges,
    Overlaps,
}

static TOPICS: LazyLock<Vec<(VoyageLevel, Topic)>> = LazyLock::new(|| {
    let of_planet = |planet: Planet| {
        let mut solver = None;
        planet.levels(Face::Day).filter_map(move |level| {
            let solver =
                solver.get_or_insert_with(|| Solver::new(level.definition().puzzle.rules()));
            Some((level, Topic::worked_out(level, solver)?))
        })
    };
    Planet::ALL.into_iter().flat_map(of_planet).collect()
});

impl Topic {
    /// `None` by night.
    pub fn of(level: VoyageLevel) -> Option<Self> {
        TOPICS.iter().find(|(other, _)| *other == level).map(|&(_, topic)| topic)
    }

    fn worked_out(level: VoyageLevel, solver: &Solver) -> Option<Self> {
        let puzzle = &level.definition().puzzle;
        let planet = level.planet();
        if planet == Planet::Mercury {
            return Some(if level == VoyageLevel::FIRST {
                Self::FirstPress
            } else {
                Self::OddCross
            });
        }
        let answer = solver.solve(puzzle.board(), USUAL_EFFORT);
        let shortest = answer.presses()?;
        if level.definition().by_eye {
            return Some(Self::Reading(Reading::of(puzzle, shortest)));
        }
        let rectangle = puzzle.rules().rectangle()?;
        let swept = solver.sweep_table()?.solution(rectangle, puzzle.board())?;
        // Where a planet's own idea has no part to play, the level is one more for the table.
        let plain = Self::Planet(Planet::Mars);
        Some(match (planet, swept.count() > shortest.count()) {
            (Planet::Neptune, false) => plain,
            (Planet::Earth | Planet::Mars, true) => Self::QuietPatterns,
            (Planet::Uranus, _) if !rectangle.is_mirrored(&puzzle.board().0) => plain,
            _ => Self::Planet(planet),
        })
    }
}

impl Reading {
    fn of(puzzle: &Puzzle, solution: &Presses) -> Self {
        const WHOLE_CROSS: usize = 5;
        let flips: usize = solution.cells().map(|cell| puzzle.rules().reach(cell).len()).sum();
        if flips > puzzle.board().lit_count() {
            Self::Overlaps
        } else if flips < WHOLE_CROSS * solution.count() {
            Self::Edges
        } else {
            Self::Crosses
        }
    }
}

impl Progress {
    pub fn has_learned(&self, topic: Topic) -> bool {
        TOPICS
            .iter()
            .any(|&(level, its_topic)| its_topic == topic && self.medal(level) == Some(Medal::Gold))
    }
}
