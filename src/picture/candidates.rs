//! Gathers the grids that may be the board, and picks one.

use std::collections::HashSet;

use super::kinds::Kinds;
use super::raster::Raster;
use super::{Grid, Reading, blobs, extent, lattices, outlines};

/// Another grid with this part of the best score puts the best in doubt.
const RIVAL_SCORE: f32 = 0.88;
/// Cells that fall into kinds less cleanly than this are no board.
const LEAST_NEATNESS: f32 = 0.35;
/// How fast the score falls as cells are less square.
const SKEW_PENALTY: f32 = 0.9;

pub(super) struct Proposal {
    pub grid: Grid,
    /// Whether it may have a row too many or too few.
    pub is_in_doubt: bool,
}

struct Candidate {
    reading: Reading,
    score: f32,
}

pub(super) fn best(raster: &Raster, size: Option<(usize, usize)>) -> Option<Reading> {
    let proposals = proposals(raster, size).into_iter();
    let mut candidates: Vec<Candidate> = proposals
        .filter_map(|proposal| Candidate::judge(raster, proposal, size.is_some()))
        .collect();
    candidates.sort_by(|one, other| other.score.total_cmp(&one.score));
    let (best, others) = candidates.split_first()?;
    let is_rival = |other: &Candidate| {
        other.score > RIVAL_SCORE * best.score && !other.reading.grid.is_like(&best.reading.grid)
    };
    let mut reading = best.reading.clone();
    reading.is_grid_in_doubt |= others.iter().any(is_rival);
    Some(reading)
}

fn proposals(raster: &Raster, size: Option<(usize, usize)>) -> Vec<Proposal> {
    let blobs = blobs::find(raster);
    let mut proposals: Vec<Proposal> = Vec::new();
    for lattice in lattices::find(&blobs, raster.size()) {
        if !proposals.iter().any(|known| known.grid.is_like(&lattice)) {
            proposals.extend(extent::settled(raster, lattice));
        }
    }
    for grid in outlines::find(raster, &blobs, size) {
        proposals
            .push(Proposal { grid, is_in_doubt: extent::fades_into_its_ground(raster, &grid) });
    }
    proposals
        .retain(|Proposal { grid, .. }| size.is_none_or(|size| size == (grid.columns, grid.rows)));
    proposals
}

impl Candidate {
    /// `None` if it is no board at all.
    fn judge(
        raster: &Raster,
        Proposal { grid, is_in_doubt }: Proposal,
        is_size_given: bool,
    ) -> Option<Self> {
        /// As a part of the picture's longer side. Anything smaller is an icon, or text.
        const LEAST_SPAN: f32 = 0.09;

        let span = grid.area(raster.size()).sqrt();
        let is_large_enough = grid.columns.min(grid.rows) >= 3;
        if span < LEAST_SPAN * raster.size().max_element() || !(is_large_enough || is_size_given) {
            return None;
        }
        let patches = raster.patches(&grid);
        let kinds = Kinds::of(&patches);
        if !is_size_given
            && (is_finer_than_its_board(&grid, &kinds.numbers) || is_in_stripes(&grid, &kinds))
        {
            return None;
        }
        // Cells are nearly always square, and a grid of half cells is not.
        let neatness = kinds.neatness(&patches)
            * (-SKEW_PENALTY * (grid.cell_skew(raster.size()) - 0.1).max(0.0)).exp();
        if neatness < LEAST_NEATNESS {
            return None;
        }
        // A board that is all one kind has nothing to show that none of its rows were missed.
        let is_grid_in_doubt = is_in_doubt || (kinds.count() == 1 && grid.columns != grid.rows);
        Some(Self {
            score: span * neatness,
            reading: Reading { grid, is_grid_in_doubt, kinds: kinds.numbers, patches },
        })
    }
}

/// Whether the cells come in blocks of one kind, as they do if each cell of the board was cut in four or nine.
fn is_finer_than_its_board(grid: &Grid, kinds: &[u8]) -> bool {
    let comes_in_blocks = |side: usize| {
        let first_of_block = |index: usize| {
            index / grid.columns / side * side * grid.columns + index % grid.columns / side * side
        };
        grid.columns.min(grid.rows) >= 3 * side
            && grid.columns.is_multiple_of(side)
            && grid.rows.is_multiple_of(side)
            && (0..kinds.len()).all(|index| kinds[index] == kinds[first_of_block(index)])
    };
    kinds.iter().any(|&kind| kind > 0) && (2..=3).any(comes_in_blocks)
}

/// Whether each kind keeps to every second column or row, as the left and right halves of cells would.
fn is_in_stripes(grid: &Grid, kinds: &Kinds) -> bool {
    let has_stripes = |axis: usize| {
        let sorts = kinds
            .numbers
            .iter()
            .enumerate()
            .map(|(index, kind)| (kind, grid.place(index)[axis] as usize % 2));
        sorts.collect::<HashSet<_>>().len() == kinds.count()
    };
    has_stripes(0) || has_stripes(1)
}
