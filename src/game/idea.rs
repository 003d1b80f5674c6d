//! The free hint by day: something true of this position, in the terms of its planet. It names no
//! row to press in, and no cell.

use super::{Attempt, Game, SweepState, Topic};
use crate::level::Planet;
use crate::solver::{Effort, Sweep};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    /// On 2×2, so many crosses hold an odd number of lit stars.
    OddCrosses(usize),
    /// Of the presses that are left, so many have a cross that is wholly lit.
    Crosses {
        whole: usize,
        presses: usize,
    },
    /// The recipes of the lit stars have so many presses, of which `left` do not cancel.
    Recipes {
        lit: usize,
        presses: usize,
        left: usize,
    },
    /// It clears the board in so many moves, and nothing is shorter.
    Sweep(usize),
    /// A sweep would leave so many stars.
    TopRowFirst(usize),
    /// So many stars are left in the bottom row, and it takes so many presses at the top.
    ReadTable {
        lit: usize,
        presses: usize,
    },
    SweepIsLong {
        moves: usize,
        fewest: usize,
    },
    /// True of every variant: look for the shape that one press makes.
    Footprints,
    Reduce,
    ReadMatrix,
}

impl Idea {
    pub fn for_game(game: &Game) -> Option<Self> {
        let attempt = game.attempt()?;
        if attempt.reduction().is_some() {
            return Some(if attempt.is_locked() { Self::Reduce } else { Self::ReadMatrix });
        }
        let Some(sweep) = attempt.sweep() else { return Some(Self::Footprints) };
        let remaining = attempt.guide().remaining();
        // A player who has strayed no longer sees the few clean crosses that the level began with.
        let is_readable =
            matches!(game.topic(), Some(Topic::Reading(_))) && remaining <= attempt.minimum();
        Some(match (attempt.planet(), is_readable) {
            (Some(Planet::Mercury), _) => Self::OddCrosses(remaining),
            (_, true) => Self::crosses(attempt),
            (Some(Planet::Venus), false) => Self::recipes(attempt),
            (_, false) => Self::sweeping(sweep, attempt),
        })
    }

    fn crosses(attempt: &Attempt) -> Self {
        let is_whole = |&cell: &_| {
            attempt.rules().reach(cell).into_iter().all(|cell| attempt.board().is_lit(cell))
        };
        let plan = attempt.guide().plan();
        Self::Crosses { whole: plan.cells().filter(is_whole).count(), presses: plan.count() }
    }

    fn recipes(attempt: &Attempt) -> Self {
        let lit = attempt.board().0.support();
        let presses = lit
            .filter_map(|place| attempt.analysis().recipes.get(place))
            .map(|recipe| recipe.count())
            .sum();
        Self::Recipes {
            lit: attempt.board().lit_count(),
            presses,
            left: attempt.guide().remaining(),
        }
    }

    fn sweeping(sweep: SweepState, attempt: &Attempt) -> Self {
        let fewest = attempt.guide().remaining();
        let plain = Sweep::plain(sweep.rectangle, attempt.board());
        if let Some(found) = sweep.table_match() {
            Self::ReadTable { lit: attempt.board().lit_count(), presses: found.sum.press.count() }
        } else if !plain.clears() {
            Self::TopRowFirst(plain.left.lit_count())
        } else if plain.presses.count() > fewest {
            Self::SweepIsLong { moves: plain.presses.count(), fewest }
        } else {
            Self::Sweep(fewest)
        }
    }
}

impl Attempt {
    /// How many steps must be undone for gold to be in reach again. Only the day side tells.
    pub fn steps_astray(&self) -> usize {
        /// Enough to prove the minimum on every planet.
        const EFFORT: Effort = Effort::Work(1 << 16);
        let is_on_course = self.moves() + self.guide().remaining() <= self.minimum();
        if is_on_course || self.is_assisted() || self.planet().is_none() || self.sweep().is_none() {
            return 0;
        }
        let mut board = self.challenge().puzzle().board().clone();
        let mut moves = 0;
        let steps = self.history().current();
        let on_course = steps.iter().take_while(|step| {
            board = self.rules().after(&board, &self.rules().presses(step.cells().iter().copied()));
            moves += step.cells().len();
            let rest = self.analysis().solved.solver.solve(&board, EFFORT);
            rest.presses().is_some_and(|rest| moves + rest.count() <= self.minimum())
        });
        steps.len() - on_course.count()
    }
}
