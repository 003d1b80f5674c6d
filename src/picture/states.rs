//! Gives each cell a state, once the user has named a cell of each. Which kind is lit cannot be seen.

use super::Reading;
use super::kinds::{plainly_among, typical};
use super::patch::Patch;

/// For each cell in reading order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sorted {
    pub values: Vec<u8>,
    /// Whether it looks plainly like none of the named cells. Its value is then the nearest.
    pub doubts: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NamingError {
    /// The cells that are named for these two states look the same.
    Alike(usize, usize),
    /// No cell is named, or one is outside the grid.
    NoCell,
}

pub(super) fn sort(reading: &Reading, named: &[Option<usize>]) -> Result<Sorted, NamingError> {
    let Reading { patches, kinds, .. } = reading;
    let cells: Vec<usize> = named.iter().flatten().copied().collect();
    if cells.is_empty() || cells.iter().any(|&cell| cell >= patches.len()) {
        return Err(NamingError::NoCell);
    }
    for (other, one) in (0..named.len()).flat_map(|other| (0..other).map(move |one| (other, one))) {
        if let (Some(first), Some(second)) = (named[one], named[other])
            && look_the_same(reading, first, second)
        {
            return Err(NamingError::Alike(one, other));
        }
    }

    // A named cell stands for its kind, unless the user has told two of that kind apart.
    let seed = |cell: usize| {
        let is_shared = cells.iter().any(|&other| other != cell && kinds[other] == kinds[cell]);
        match typical(patches, kinds, kinds[cell]) {
            Some(kind) if !is_shared => kind,
            _ => patches[cell].clone(),
        }
    };
    let mut states: Vec<Option<Patch>> = named.iter().map(|cell| cell.map(seed)).collect();
    if let [Some(known), None] | [None, Some(known)] = &states[..] {
        let unnamed = usize::from(states[0].is_some());
        states[unnamed] = opposite(reading, known, kinds[cells[0]]);
    }
    let seeds = states.clone();
    let mut values = Vec::new();
    for _ in 0..3 {
        values = patches.iter().map(|patch| nearest(patch, &states)).collect();
        for (state, value) in states.iter_mut().zip(0..) {
            let refined = typical(patches, &values, value);
            if refined.as_ref().is_some_and(|refined| is_near_seed(refined, value, &seeds)) {
                *state = refined;
            }
        }
    }
    Ok(with_doubts(reading, values, &states))
}

/// A state that nobody named may outnumber one that was, and must not take its place.
fn is_near_seed(look: &Patch, value: u8, seeds: &[Option<Patch>]) -> bool {
    let Some(seed) = &seeds[usize::from(value)] else { return false };
    let others = seeds.iter().zip(0..).filter(|&(_, other)| other != value);
    let mut gaps = others.filter_map(|(other, _)| Some(other.as_ref()?.distance(seed)));
    gaps.all(|gap| look.distance(seed) < 0.4 * gap)
}

/// Two cells of one kind may still differ by more than its cells usually do.
fn look_the_same(reading: &Reading, first: usize, second: usize) -> bool {
    let Reading { patches, kinds, .. } = reading;
    let Some(kind) =
        typical(patches, kinds, kinds[first]).filter(|_| kinds[first] == kinds[second])
    else {
        return false;
    };
    let members = patches.iter().zip(kinds).filter(|&(_, &own)| own == kinds[first]);
    let spread = median(members.map(|(patch, _)| patch.distance(&kind)).collect());
    let others = (0..reading.kind_count() as u8).filter(|&other| other != kinds[first]);
    let next_kind = others
        .filter_map(|other| Some(typical(patches, kinds, other)?.distance(&kind)))
        .reduce(f32::min);
    patches[first].distance(&patches[second])
        < (1.5 * spread).max(2.5).max(0.3 * next_kind.unwrap_or(0.0))
}

/// The kind that is both common and unlike the named one. `None` if all cells are of one kind.
fn opposite(reading: &Reading, known: &Patch, known_kind: u8) -> Option<Patch> {
    let Reading { patches, kinds, .. } = reading;
    let weighed =
        (0..reading.kind_count() as u8).filter(|&kind| kind != known_kind).filter_map(|kind| {
            let patch = typical(patches, kinds, kind)?;
            let count = kinds.iter().filter(|&&own| own == kind).count();
            Some(((count as f32).sqrt() * patch.distance(known), patch))
        });
    weighed.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, patch)| patch)
}

fn nearest(patch: &Patch, states: &[Option<Patch>]) -> u8 {
    let distances = states
        .iter()
        .zip(0..)
        .filter_map(|(state, value)| Some((state.as_ref()?.distance(patch), value)));
    distances.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(0, |(_, value)| value)
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// A cell is sure if it is plainly one state where the states differ, or if it is much nearer to one, and no farther
/// from that than the light on this board makes its other cells.
fn with_doubts(reading: &Reading, values: Vec<u8>, states: &[Option<Patch>]) -> Sorted {
    let patches = &reading.patches;
    let present: Vec<(u8, &Patch)> =
        (0..).zip(states).filter_map(|(value, state)| Some((value, state.as_ref()?))).collect();
    let looks: Vec<&Patch> = present.iter().map(|&(_, state)| state).collect();
    let distance_to = |patch: &Patch, value: u8| {
        states[usize::from(value)].as_ref().map_or(0.0, |state| state.distance(patch))
    };
    let mut distances: Vec<f32> =
        patches.iter().zip(&values).map(|(patch, &value)| distance_to(patch, value)).collect();
    distances.sort_by(f32::total_cmp);
    let spread = distances[distances.len() * 2 / 5];

    let is_sure = |(patch, &value): (&Patch, &u8)| {
        let rivals = present.iter().filter(|(other, _)| *other != value);
        let Some(next) = rivals.map(|(_, state)| state.distance(patch)).reduce(f32::min) else {
            return true;
        };
        let own = distance_to(patch, value);
        let is_plain = plainly_among(patch, &looks).is_some_and(|place| present[place].0 == value);
        own < 0.25 * next || is_plain || (own < 0.66 * next && own < 3.0 * spread)
    };
    let doubts = patches.iter().zip(&values).map(|cell| !is_sure(cell)).collect();
    Sorted { values, doubts }
}
