//! Makes several different puzzles to order, for the command line and for the Workshop.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::deduction::{Charted, FogRecipe, MAX_GRADE, Recipe};
use crate::puzzle::{ChartError, Puzzle, Rules};
use crate::solver::{
    Outlook, Scramble, ScrambleError, Solved, Solver, USUAL_EFFORT, Watch, scramble_with,
};

#[derive(Clone, Debug)]
pub(crate) struct Batch {
    pub rules: Rules,
    pub scramble: Scramble,
    pub charts: Charts,
    pub count: usize,
}

/// The kind of chart that each puzzle gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Charts {
    #[default]
    None,
    /// Of exactly this grade.
    Clouded(usize),
    Fogged(FogRecipe),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BatchError {
    #[error(transparent)]
    Scramble(#[from] ScrambleError),
    #[error(transparent)]
    Chart(#[from] ChartError),
    #[error("grade 3 is for two colors only")]
    GradeNeedsTwoColors,
    #[error("a chart of grade {0} was not found: try a larger size or a lower grade")]
    NoChart(usize),
    #[error("no such chart with fog was found: try another size or technique")]
    NoFog,
    #[error("{wanted} different puzzles were not found: the search found only {found}")]
    TooFew { wanted: usize, found: usize },
    #[error("the search was stopped")]
    Stopped,
}

impl Batch {
    /// The same seed gives the same puzzles. `watch` can stop it between two of them.
    pub fn make(&self, seed: u64, watch: &Watch) -> Result<Vec<Puzzle>, BatchError> {
        if self.charts != Charts::None {
            self.rules.check_chartable()?;
        }
        match self.charts {
            Charts::Clouded(MAX_GRADE) if self.rules.colors() > 2 => {
                return Err(BatchError::GradeNeedsTwoColors);
            }
            Charts::Fogged(_) if self.rules.colors() > 2 => {
                return Err(ChartError::FogNeedsTwoColors.into());
            }
            _ => {}
        }
        let solver = Solver::new(&self.rules);
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut puzzles = Vec::new();
        let mut seen = HashSet::new();
        let mut repeats = 0;
        while puzzles.len() < self.count {
            if watch.is_over() {
                return Err(BatchError::Stopped);
            }
            let puzzle = match self.charts {
                Charts::Clouded(grade) => self.charted(&solver, grade, &mut rng)?,
                Charts::Fogged(recipe) => self.fogged(&solver, recipe, &mut rng)?,
                Charts::None => self.scramble.run(&solver, &mut rng)?,
            };
            if seen.insert(puzzle.board().clone()) {
                puzzles.push(puzzle);
                repeats = 0;
            } else if repeats > 100 + 10 * puzzles.len() {
                // Were there one more to find, this many draws would almost surely have found it.
                return Err(BatchError::TooFew { wanted: self.count, found: puzzles.len() });
            } else {
                repeats += 1;
            }
        }
        Ok(puzzles)
    }

    /// It tries several boards, and takes the first whose chart is rich, or else the best that it has met.
    fn fogged(
        &self,
        solver: &Solver,
        recipe: FogRecipe,
        rng: &mut ChaCha8Rng,
    ) -> Result<Puzzle, BatchError> {
        const BOARDS: usize = 12;
        let cells = self.rules.cell_count();
        let may_be_poor = cells < 36 || recipe.hardest.grade() == 1;
        let mut found = Vec::new();
        for _ in 0..BOARDS {
            let puzzle = if self.scramble == Scramble::default() {
                scramble_with(&self.rules, FogRecipe::presses_for(cells), rng)
            } else {
                self.scramble.run(solver, rng)?
            };
            let blank =
                Charted::blank(&Solved::by(solver, &puzzle, Outlook::Unknown, USUAL_EFFORT));
            let Some(charted) =
                blank.and_then(|blank| blank.fogged(self.rules.layout(), recipe, rng))
            else {
                continue;
            };
            let is_good_enough = may_be_poor || charted.is_rich();
            let puzzle = puzzle.with_chart(charted.chart)?;
            if is_good_enough {
                return Ok(puzzle);
            }
            found.push((charted.measure.map(|measure| measure.insights), puzzle));
        }
        let best = found.into_iter().max_by_key(|(insights, _)| *insights);
        best.map(|(_, puzzle)| puzzle).ok_or(BatchError::NoFog)
    }

    /// Some boards have no chart of exactly this grade, so it tries several.
    fn charted(
        &self,
        solver: &Solver,
        grade: usize,
        rng: &mut ChaCha8Rng,
    ) -> Result<Puzzle, BatchError> {
        const BOARDS: usize = 30;
        let recipe = Recipe::clouded(grade, self.rules.cell_count(), 200);
        for _ in 0..BOARDS {
            let puzzle = self.scramble.run(solver, rng)?;
            let solved = Solved::by(solver, &puzzle, Outlook::Unknown, USUAL_EFFORT);
            let Some(blank) = Charted::blank(&solved) else {
                continue;
            };
            let charted = blank.remade(self.rules.layout(), recipe, rng);
            if charted.measure.is_some_and(|measure| measure.grade == grade) {
                return Ok(puzzle.with_chart(charted.chart)?);
            }
        }
        Err(BatchError::NoChart(grade))
    }
}
