//! Nights that are made as they are wanted: the daily ones, and the endless ones of "One more".

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Topic;
use crate::deduction::{Charted, ClueKind, Focus, FogRecipe, Technique};
use crate::puzzle::{Cell, Puzzle, Rules};
use crate::solver::{Outlook, Solved, Solver, USUAL_EFFORT};

/// What a player has met by night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Syllabus {
    pub hardest: Technique,
    pub clues: ClueKind,
}

impl Syllabus {
    pub const FIRST: Self = Self { hardest: Technique::Twins, clues: ClueKind::Locks };

    pub fn with(self, topic: Option<Topic>) -> Self {
        match topic {
            Some(Topic::Technique(new)) => Self { hardest: self.hardest.max(new), ..self },
            Some(Topic::Clue(new)) => Self { clues: self.clues.max(new), ..self },
            _ => self,
        }
    }

    /// Those that take more than one fact, the easiest first.
    pub fn techniques(self) -> Vec<Technique> {
        let known = Technique::Twins..=self.hardest;
        Technique::ALL.into_iter().filter(|technique| known.contains(technique)).collect()
    }

    pub fn recipe(self, focus: Focus, effort: usize) -> FogRecipe {
        FogRecipe { hardest: self.hardest, clues: self.clues, focus, effort, ..FogRecipe::MIXED }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NightPlan {
    /// From 4 to 10.
    pub side: usize,
    pub recipe: FogRecipe,
}

impl NightPlan {
    /// A night that leans on this technique.
    pub fn new(side: usize, syllabus: Syllabus, leaning: Technique) -> Self {
        // Three facts at once take longer to walk through.
        let effort = if syllabus.hardest.grade() > 2 { 60 } else { 120 };
        Self { side: side.clamp(4, 10), recipe: syllabus.recipe(Focus::Leaning(leaning), effort) }
    }

    /// Takes longer than a frame.
    ///
    /// Stability: the daily nights depend on these draws.
    pub fn make(self, rng: &mut impl Rng) -> Puzzle {
        /// After so many boards that lack the technique, any mix will do.
        const PATIENCE: usize = 4;

        let rules = Rules::classic(self.side, self.side).expect("10×10 is within every limit");
        let solver = Solver::new(&rules);
        let cells = rules.cell_count();
        let mut recipe = self.recipe;
        let mut failures = 0;
        loop {
            let mut presses = rules.no_presses();
            while presses.count() < FogRecipe::presses_for(cells) {
                // From raw words, which stay the same from one release of `rand` to the next.
                let cell = Cell::new((rng.next_u64() % cells as u64) as usize);
                if !presses.contains(cell) {
                    presses.add(cell);
                }
            }
            let puzzle = Puzzle::from_board(rules.clone(), rules.scrambled_by(&presses));
            let solved = Solved::by(&solver, &puzzle, Outlook::Unknown, USUAL_EFFORT);
            let Some(blank) = Charted::blank_for(&solved, presses) else { continue };
            let charted = blank.fogged(rules.layout(), recipe, rng);
            if let Some(night) = charted.and_then(|it| puzzle.with_chart(it.chart).ok()) {
                return night;
            }
            failures += 1;
            if failures == PATIENCE {
                recipe.focus = Focus::Mix;
            }
        }
    }
}
