//! The free hint by day: something true of this position, in the terms of its planet. It names no
//! row to press in, and no cell.

use super::{Attempt, Game, SweepState, Topic};
use crate::level::Planet;
use crate::puzzle::Rule;
use crate::solver::Sweep;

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
    /// The shortest way on takes so many presses, on so many different switches and dials.
    Gears {
        presses: usize,
        different: usize,
    },
    /// The shortest order takes so many presses, of which so many are on cells that are pressed again.
    Order {
        presses: usize,
        repeats: usize,
    },
    /// The presses so far lead to another solution than the chart's, in so many more.
    OtherSolution(usize),
    DeadEnd,
    /// The search found no way on, and no proof that there is none.
    SearchGaveUp,
    Reduce,
    ReadMatrix,
}

impl Idea {
    pub fn for_game(game: &Game) -> Option<Self> {
        let attempt = game.attempt()?;
        if attempt.reduction().is_some() {
            return Some(if attempt.is_locked() { Self::Reduce } else { Self::ReadMatrix });
        }
        let Some(sweep) = attempt.sweep() else { return Some(Self::for_variant(attempt)) };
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

    fn for_variant(attempt: &Attempt) -> Self {
        let guide = attempt.guide();
        let plan = guide.plan();
        if let Some(order) = guide.order() {
            Self::Order { presses: order.len(), repeats: order.len() - plan.count() }
        } else if guide.is_at_dead_end() {
            Self::DeadEnd
        } else if !guide.knows_a_way() {
            Self::SearchGaveUp
        } else if attempt.has_left_chart() {
            Self::OtherSolution(plan.count())
        } else if matches!(attempt.rules().description().rule, Rule::Geared(_)) {
            Self::Gears { presses: plan.count(), different: plan.vector.support().count() }
        } else {
            Self::Footprints
        }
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
