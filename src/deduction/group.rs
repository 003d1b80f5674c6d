//! What a group of one, two or three facts says.
//!
//! Its open cells fall into *regions* by which of the facts see them. Cells of one region are alike
//! to the group, so it is enough to try each total of presses for each region.

use super::{CellSet, Fact, MAX_GRADE, Position};
use crate::puzzle::Cell;

/// Regions are numbered by their facts, a bit for each.
const REGIONS: usize = 1 << MAX_GRADE;

/// The least and the most presses that a region can take.
#[derive(Clone, Copy, PartialEq)]
struct Span {
    least: usize,
    most: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Settled {
    /// A bit for each fact of the group that sees these cells.
    pub region: usize,
    pub cells: CellSet,
    /// On all of them together.
    pub presses: usize,
}

/// No presses meet all the facts.
pub(super) struct Contradiction;

impl Span {
    fn only(total: usize) -> Self {
        Self { least: total, most: total }
    }

    fn joined(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }
}

impl Position {
    /// The regions that the group settles.
    pub(super) fn settled_by(&self, group: &[Fact]) -> Result<Vec<Settled>, Contradiction> {
        let count = 1 << group.len();
        let mut cells = [CellSet::default(); REGIONS];
        let mut rooms = [0; REGIONS];
        for region in 1..count {
            cells[region] = self.region(group, region);
            rooms[region] = self.room(cells[region]);
        }
        let shared = [0b011, 0b101, 0b110, 0b111].map(|region| rooms[region] + 1);
        if group.len() > 1 && !self.spend(shared.into_iter().fold(1, usize::saturating_mul)) {
            return Ok(Vec::new());
        }
        let spans = self.spans(group, &rooms).ok_or(Contradiction)?;
        let is_settled = |&region: &usize| {
            let Span { least, most } = spans[region];
            // Any other total could be shared out among the cells in more than one way.
            let is_forced = most == 0 || least == rooms[region] || cells[region].len() == 1;
            rooms[region] > 0 && least == most && is_forced
        };
        let settled =
            |region| Settled { region, cells: cells[region], presses: spans[region].most };
        Ok((1..count).filter(is_settled).map(settled).collect())
    }

    /// How often each cell of a settled region is to be pressed.
    pub(super) fn shares(&self, settled: Settled) -> impl Iterator<Item = (Cell, u8)> {
        settled.cells.iter().map(move |cell| {
            let room = self.room(CellSet::from_iter([cell]));
            (cell, room.min(settled.presses) as u8)
        })
    }

    fn region(&self, group: &[Fact], region: usize) -> CellSet {
        let mut cells = self.open();
        for (place, fact) in group.iter().enumerate() {
            cells = if region >> place & 1 == 1 { cells & fact.open } else { cells - fact.open };
        }
        cells
    }

    /// Tries each total for the shared regions. A fact's own region must then make up the rest.
    fn spans(&self, group: &[Fact], rooms: &[usize; REGIONS]) -> Option<[Span; REGIONS]> {
        let mut found: Option<[Span; REGIONS]> = None;
        for all in 0..=rooms[0b111] {
            for first_second in 0..=rooms[0b011] {
                for first_third in 0..=rooms[0b101] {
                    for second_third in 0..=rooms[0b110] {
                        let totals = [0, 0, 0, first_second, 0, first_third, second_third, all];
                        let Some(spans) = self.completed(group, rooms, totals) else { continue };
                        let known = found.get_or_insert(spans);
                        for (known, span) in known.iter_mut().zip(spans) {
                            *known = known.joined(span);
                        }
                    }
                }
            }
        }
        found
    }

    fn completed(
        &self,
        group: &[Fact],
        rooms: &[usize; REGIONS],
        shared: [usize; REGIONS],
    ) -> Option<[Span; REGIONS]> {
        let mut spans = shared.map(Span::only);
        for (place, fact) in group.iter().enumerate() {
            let own = 1 << place;
            let taken: usize =
                (0..REGIONS).filter(|region| region & own != 0).map(|region| shared[region]).sum();
            spans[own] = self.rest_of(fact, taken, rooms[own])?;
        }
        Some(spans)
    }

    /// What cells with this much `room` can take, once the fact's other cells have `taken` so many.
    fn rest_of(&self, fact: &Fact, taken: usize, room: usize) -> Option<Span> {
        let rest = fact.need - taken as isize;
        if !fact.is_light() {
            return usize::try_from(rest).ok().filter(|&rest| rest <= room).map(Span::only);
        }
        let least = rest.rem_euclid(self.colors.into()) as usize;
        let spare = room.checked_sub(least)?;
        Some(Span { least, most: room - spare % usize::from(self.colors) })
    }

    /// Whether one of the facts can be met, in several ways, whatever the others do. The group then
    /// says no more than a smaller one.
    pub(super) fn has_loose_fact(&self, group: &[Fact]) -> bool {
        group.iter().enumerate().any(|(place, fact)| {
            let own = self.region(group, 1 << place);
            let room = self.room(own);
            if fact.is_light() {
                return room >= 2 * usize::from(self.colors - 1);
            }
            let shared = self.room(fact.open - own);
            (shared as isize + 1..room as isize).contains(&fact.need) && own.len() > 1
        })
    }
}
