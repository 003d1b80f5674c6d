//! `starsout generate`.

use super::arguments::{self, Generate};
use super::{Exit, Failure, Streams};
use crate::deduction::{FogRecipe, Technique, USUAL_GRADE};
use crate::level::{Batch, Charts, Level, Pack, PackError};
use crate::notation::code;
use crate::platform::random_seed;
use crate::puzzle::{Puzzle, Rules};
use crate::solver::{Scramble, Symmetry, Watch};

/// Every puzzle is held until the last is found, so that a failure prints none.
const MAX_CELLS_IN_ALL: usize = 100_000_000;
const MAX_COUNT: usize = 1_000_000;

pub(super) fn run(options: &Generate, streams: &mut Streams) -> Result<Exit, Failure> {
    let puzzles = distinct_puzzles(options, options.variant.rules(streams)?)?;
    let out = &mut *streams.out;
    if options.pack {
        let level = |(puzzle, number): (Puzzle, usize)| {
            Level::new(format!("scrambled-{number}"), format!("Sky {number}"), puzzle)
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

fn distinct_puzzles(options: &Generate, rules: Rules) -> Result<Vec<Puzzle>, Failure> {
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
    let charts = if options.fog {
        let technique = options.technique.as_deref().and_then(Technique::named);
        Charts::Fogged(technique.map_or(FogRecipe::MIXED, FogRecipe::needing))
    } else if options.chart {
        Charts::Clouded(options.grade.map_or(USUAL_GRADE, usize::from))
    } else {
        Charts::None
    };
    let seed = options.seed.unwrap_or_else(random_seed);
    let batch = Batch { rules, scramble, charts, count };
    batch.make(seed, &Watch::default()).map_err(Failure::bad_input)
}
