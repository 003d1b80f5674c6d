//! Sorts a board's cells into kinds that look alike, with no help.
//!
//! The two nearest groups are joined again and again. The last few joins are of groups that are far apart, and
//! those are the kinds.

use super::patch::Patch;

/// More than this, and the grid is hardly a board.
const MAX_KINDS: usize = 10;
/// Kinds differ by at least this much. Less is noise.
const LEAST_DISTANCE: f32 = 2.5;

pub(super) struct Kinds {
    /// For each cell, counted from 0 in the order in which the kinds first appear.
    pub numbers: Vec<u8>,
    /// What each kind looks like.
    typical: Vec<Patch>,
}

/// Two groups that were joined, each by its first cell.
struct Join {
    cells: [usize; 2],
    distance: f32,
    /// Whether each had more than one cell.
    is_of_groups: bool,
}

impl Kinds {
    /// There must be at least one cell.
    pub fn of(patches: &[Patch]) -> Self {
        let joins = joins(patches);
        let kept = joins.len() - splits(&joins).min(MAX_KINDS - 1);
        let mut firsts: Vec<usize> = (0..patches.len()).collect();
        for Join { cells: [one, other], .. } in &joins[..kept] {
            firsts.iter_mut().filter(|first| *first == other).for_each(|first| *first = *one);
        }
        let mut kinds = Self::numbered(&firsts, patches);
        // A cell under a pointer or a cursor is a kind of its own at first.
        while let Some((from, to)) = kinds.disguise() {
            let numbers =
                kinds.numbers.iter().map(|&kind| usize::from(if kind == from { to } else { kind }));
            kinds = Self::numbered(&numbers.collect::<Vec<_>>(), patches);
        }
        kinds
    }

    /// `groups` has any one number for all the cells of a kind.
    fn numbered(groups: &[usize], patches: &[Patch]) -> Self {
        let mut seen = Vec::new();
        let mut number = |group: &usize| {
            if !seen.contains(group) {
                seen.push(*group);
            }
            seen.iter().position(|known| known == group).unwrap_or(0) as u8
        };
        let numbers: Vec<u8> = groups.iter().map(&mut number).collect();
        let typical = |kind: usize| typical(patches, &numbers, kind as u8);
        Self { typical: (0..seen.len()).filter_map(typical).collect(), numbers }
    }

    pub fn count(&self) -> usize {
        self.typical.len()
    }

    fn size(&self, kind: usize) -> usize {
        self.numbers.iter().filter(|&&number| usize::from(number) == kind).count()
    }

    /// A rare kind that is mostly a commoner one, with the number of that.
    fn disguise(&self) -> Option<(u8, u8)> {
        for rare in (0..self.count()).filter(|&kind| self.size(kind) <= 3) {
            let others = (0..self.count()).filter(|&kind| kind != rare && self.size(kind) > 1);
            let mut others: Vec<usize> = others.collect();
            others.sort_by_key(|&kind| std::cmp::Reverse(self.size(kind)));
            let typical: Vec<&Patch> = others.iter().map(|&kind| &self.typical[kind]).collect();
            if let Some(place) = plainly_among(&self.typical[rare], &typical)
                && self.size(others[place]) > self.size(rare)
            {
                return Some((rare as u8, others[place] as u8));
            }
        }
        None
    }

    /// From 0 to 1: how well a few kinds account for all the cells.
    pub fn neatness(&self, patches: &[Patch]) -> f32 {
        let cells = patches.len() as f32;
        let fit = |(patch, &kind): (&Patch, &u8)| {
            let own = &self.typical[usize::from(kind)];
            let rivals = self.typical.iter().filter(|&other| !std::ptr::eq(other, own));
            // A cell is close to its kind if it is much closer than the next kind is, or than a blank would be.
            let scale = rivals
                .map(|rival| rival.distance(own))
                .reduce(f32::min)
                .unwrap_or(0.5 * own.contrast());
            (1.0 - patch.distance(own) / scale.max(f32::EPSILON)).max(0.0)
        };
        let closeness = patches.iter().zip(&self.numbers).map(fit).sum::<f32>() / cells;
        let loners = (0..self.count()).filter(|&kind| self.size(kind) == 1).count();
        let economy = 1.0 - (self.count() + loners.saturating_sub(1)) as f32 / cells;
        let plausibility = match self.count() {
            1 => 0.7,
            count => 0.85_f32.powi((count as i32 - 3).max(0)),
        };
        closeness * economy.max(0.0) * plausibility
    }
}

/// What the cells with this number look like, if there are any.
pub(super) fn typical(patches: &[Patch], numbers: &[u8], number: u8) -> Option<Patch> {
    let members: Vec<&Patch> = patches
        .iter()
        .zip(numbers)
        .filter(|&(_, &own)| own == number)
        .map(|(patch, _)| patch)
        .collect();
    if members.is_empty() { None } else { Some(Patch::median(&members)) }
}

/// The kind that a patch has most of, wherever that differs from another, while it has next to nothing of any other.
pub(super) fn plainly_among(patch: &Patch, kinds: &[&Patch]) -> Option<usize> {
    let beats = |kind: usize, rival: usize| {
        patch.support(kinds[kind], kinds[rival]) > 0.55
            && patch.support(kinds[rival], kinds[kind]) < 0.17
    };
    (0..kinds.len()).find(|&kind| {
        kinds.len() > 1 && (0..kinds.len()).all(|rival| rival == kind || beats(kind, rival))
    })
}

/// In order of distance, which between two groups is the mean of those between their cells.
fn joins(patches: &[Patch]) -> Vec<Join> {
    let count = patches.len();
    let mut distances = vec![vec![0.0; count]; count];
    for one in 0..count {
        for other in 0..one {
            distances[one][other] = patches[one].distance(&patches[other]);
            distances[other][one] = distances[one][other];
        }
    }
    let mut sizes = vec![1.0; count];
    let mut groups: Vec<usize> = (0..count).collect();
    let mut joins = Vec::new();
    loop {
        let pairs = groups
            .iter()
            .enumerate()
            .flat_map(|(place, &other)| groups[..place].iter().map(move |&one| [one, other]));
        let nearest = pairs.min_by(|&[a, b], &[c, d]| distances[b][a].total_cmp(&distances[d][c]));
        let Some([one, other]) = nearest else { return joins };
        joins.push(Join {
            cells: [one, other],
            distance: distances[one][other],
            is_of_groups: sizes[one] > 1.0 && sizes[other] > 1.0,
        });
        groups.retain(|&group| group != other);
        for &group in &groups {
            let sum = sizes[one] * distances[one][group] + sizes[other] * distances[other][group];
            distances[one][group] = sum / (sizes[one] + sizes[other]);
            distances[group][one] = distances[one][group];
        }
        sizes[one] += sizes[other];
    }
}

/// How many of the last joins are of different kinds.
fn splits(joins: &[Join]) -> usize {
    let Some(last) = joins.last() else { return 0 };
    // Most joins are of cells that are alike, so a middling one shows how much such cells differ.
    let noise = joins[joins.len() / 3].distance;
    let least = LEAST_DISTANCE.max(2.6 * noise);
    // A pointer may be farther from every cell than lit is from dark.
    let widest = joins
        .iter()
        .rev()
        .find(|join| join.is_of_groups && join.distance > least.max(0.2 * last.distance))
        .unwrap_or(last);
    let distances: Vec<f32> = joins.iter().rev().map(|join| join.distance).collect();
    let is_split = |count: &usize| {
        let distance = distances[count - 1];
        let stands_out = distances.get(*count).is_none_or(|next| distance > 3.0 * next);
        distance > least
            && (distance > 0.5 * widest.distance
                || (stands_out && distance > 0.16 * widest.distance))
    };
    (1..=distances.len()).filter(is_split).max().unwrap_or(0)
}
