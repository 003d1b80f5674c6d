//! Makes several different puzzles to order, for the command line and for the Workshop.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::deduction::{Charted, MAX_GRADE, Recipe};
use crate::puzzle::{ChartError, Puzzle, Rules};
use crate::solver::{Scramble, ScrambleError, Solved, Solver, USUAL_EFFORT, Watch};

#[derive(Clone, Debug)]
pub(crate) struct Batch {
    pub rules: Rules,
    pub scramble: Scramble,
    /// With one, each puzzle gets a chart with clouds, of exactly this grade.
    pub grade: Option<usize>,
    pub count: usize,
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
    #[error("{wanted} different puzzles were not found: the search found only {found}")]
    TooFew { wanted: usize, found: usize },
    #[error("the search was stopped")]
    Stopped,
}

impl Batch {
    /// The same seed gives the same puzzles. `watch` can stop it between two of them.
    pub fn make(&self, seed: u64, watch: &Watch) -> Result<Vec<Puzzle>, BatchError> {
        if let Some(grade) = self.grade {
            self.rules.check_chartable()?;
            if grade == MAX_GRADE && self.rules.colors() > 2 {
                return Err(BatchError::GradeNeedsTwoColors);
            }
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
            let puzzle = match self.grade {
                Some(grade) => self.charted(&solver, grade, &mut rng)?,
                None => self.scramble.run(&solver, &mut rng)?,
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
            let Some(blank) = Charted::blank(&Solved::new(&puzzle, USUAL_EFFORT)) else {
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
