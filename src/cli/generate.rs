//! `starsout generate`.

use std::collections::HashSet;
use std::io::Write;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::arguments::{self, Generate};
use super::{Exit, Failure, chart, counted};
use crate::deduction::{Charted, MAX_GRADE, Recipe, USUAL_GRADE};
use crate::level::{Level, Pack, PackError};
use crate::notation::code;
use crate::puzzle::Puzzle;
use crate::solver::{Scramble, Solved, Solver, Symmetry, USUAL_EFFORT};

/// Every puzzle is held until the last is found, so that a failure prints none.
const MAX_CELLS_IN_ALL: usize = 100_000_000;
const MAX_COUNT: usize = 1_000_000;

pub(super) fn run(options: &Generate, out: &mut dyn Write) -> Result<Exit, Failure> {
    let puzzles = distinct_puzzles(options)?;
    if options.pack {
        let level = |(puzzle, number): (Puzzle, usize)| Level {
            id: format!("scrambled-{number}"),
            name: format!("Sky {number}"),
            by_eye: false,
            puzzle,
        };
        let levels = puzzles.into_iter().zip(1..).map(level).collect();
        let pack = Pack { id: "scrambled".into(), name: "Scrambled".into(), levels };
        write!(out, "{}", pack.to_ron().map_err(too_large)?)?;
    } else {
        for puzzle in &puzzles {
            writeln!(out, "{}", code::encode(puzzle))?;
        }
    }
    Ok(Exit::Done)
}

fn too_large(error: PackError) -> Failure {
    Failure::bad_input(format!("{error}: lower --count or --size, or leave out --pack"))
}

fn distinct_puzzles(options: &Generate) -> Result<Vec<Puzzle>, Failure> {
    let rules = options.variant.rules()?;
    let count = options.count as usize;
    if count > MAX_COUNT || count.saturating_mul(rules.cell_count()) > MAX_CELLS_IN_ALL {
        let limit = format!(
            "one run is limited to {MAX_COUNT} puzzles and {MAX_CELLS_IN_ALL} cells in all"
        );
        return Err(Failure::bad_input(limit));
    }
    if options.pack {
        Pack::check_room(count * rules.cell_count()).map_err(too_large)?;
    }
    let scramble = Scramble {
        minimum: options.minimum.map(|minimum| minimum as usize),
        symmetry: options.symmetry.map(|symmetry| match symmetry {
            arguments::Symmetry::Mirror => Symmetry::Mirror,
            arguments::Symmetry::Turn => Symmetry::Turn,
            arguments::Symmetry::Both => Symmetry::Both,
        }),
    };
    let grade = options.grade.map_or(USUAL_GRADE, usize::from);
    if options.chart {
        chart::check_size(rules.cell_count())?;
        if grade == MAX_GRADE && rules.colors() > 2 {
            return Err(Failure::bad_input("grade 3 is for two colors only"));
        }
    }
    let solver = Solver::new(&rules);
    let mut rng = ChaCha8Rng::seed_from_u64(options.seed.unwrap_or_else(rand::random));
    let mut puzzles = Vec::new();
    let mut seen = HashSet::new();
    let mut repeats = 0;
    while puzzles.len() < count {
        let puzzle = if options.chart {
            charted(scramble, &solver, grade, &mut rng)?
        } else {
            scramble.run(&solver, &mut rng).map_err(Failure::bad_input)?
        };
        if seen.insert(puzzle.board().clone()) {
            puzzles.push(puzzle);
            repeats = 0;
        } else if repeats > 100 + 10 * puzzles.len() {
            // Were there one more to find, this many draws would almost surely have found it.
            let found = counted(puzzles.len(), "such puzzle", "such puzzles");
            return Err(Failure::bad_input(format!(
                "{count} different puzzles were not found: the search found only {found}"
            )));
        } else {
            repeats += 1;
        }
    }
    Ok(puzzles)
}

/// Some boards have no chart of exactly this grade, so it tries several.
fn charted(
    scramble: Scramble,
    solver: &Solver,
    grade: usize,
    rng: &mut ChaCha8Rng,
) -> Result<Puzzle, Failure> {
    const BOARDS: usize = 30;
    let rules = solver.rules();
    let recipe = Recipe::clouded(grade, rules.cell_count(), 200);
    for _ in 0..BOARDS {
        let puzzle = scramble.run(solver, rng).map_err(Failure::bad_input)?;
        let Some(blank) = Charted::blank(&Solved::new(&puzzle, None, USUAL_EFFORT)) else {
            continue;
        };
        let charted = blank.remade(rules.layout(), recipe, rng);
        if charted.measure.is_some_and(|measure| measure.grade == grade) {
            return puzzle.with_chart(charted.chart).map_err(Failure::bad_input);
        }
    }
    Err(Failure::bad_input(format!(
        "a chart of grade {grade} was not found: try a larger size or a lower grade"
    )))
}
