//! Wirings with amounts and switches, and the one form in which each wiring is kept.

use std::collections::HashSet;

use super::{Cell, PuzzleError, Rule};

pub(crate) const MAX_SWITCHES: usize = 500;
pub(crate) const MAX_NAME_CHARS: usize = 24;

/// Each cell that a press changes, and by how many colors. Below 0 is backward.
pub(crate) type Effect = Vec<(Cell, i8)>;

/// What each press does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wiring {
    /// For each cell in reading order, the cells that its press changes, each with its number of
    /// steps. Beside switches, a cell that is `None` or past the end cannot be pressed.
    pub cells: Vec<Option<Vec<(Cell, i8)>>>,
    /// At most 500.
    pub switches: Vec<Switch>,
}

/// Something to press that has no light of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Switch {
    /// Up to 24 characters that start with a letter, without a colon or a semicolon.
    pub name: String,
    /// The cells that it changes, each with its number of steps. Below 0 is backward.
    pub effect: Vec<(Cell, i8)>,
}

impl Switch {
    /// A wiring's text must be able to hold it.
    pub(crate) fn is_valid_name(name: &str) -> bool {
        name.starts_with(char::is_alphabetic)
            && name.trim_end() == name
            && name.chars().count() <= MAX_NAME_CHARS
            && !name.contains(|symbol: char| symbol.is_control() || ":;".contains(symbol))
    }

    /// A to Z, and then AA, as a spreadsheet names its columns.
    pub(crate) fn lettered_name(index: usize) -> String {
        let last = char::from(b'A' + (index % 26) as u8);
        match index / 26 {
            0 => last.into(),
            rounds => format!("{}{last}", Self::lettered_name(rounds - 1)),
        }
    }
}

/// The same turn by the shorter way round, and forward if both are as long. With no full circle, there is
/// no other way round.
pub(super) fn shortest_turn(steps: i8, full_circle: Option<u8>) -> i8 {
    let Some(colors) = full_circle else { return steps };
    let colors = colors as i8;
    let forward = steps.rem_euclid(colors);
    if 2 * forward > colors { forward - colors } else { forward }
}

pub(super) fn single_steps(reach: &[Cell]) -> Effect {
    reach.iter().map(|&cell| (cell, 1)).collect()
}

/// Also sorts it, so that equal wirings compare equal however they were listed.
pub(super) fn check_links(links: &mut [Vec<Cell>], cell_count: usize) -> Result<(), PuzzleError> {
    if links.len() != cell_count {
        return Err(PuzzleError::WrongCellCount { expected: cell_count, found: links.len() });
    }
    if links.iter().flatten().any(|cell| cell.0 >= cell_count) {
        return Err(PuzzleError::NoSuchCell);
    }
    for reach in links {
        reach.sort_unstable();
        reach.dedup();
    }
    Ok(())
}

impl Wiring {
    /// Checks it, and gives the rule that every equal wiring has: so they share a code, and a record.
    pub(super) fn checked(
        mut self,
        cell_count: usize,
        full_circle: Option<u8>,
    ) -> Result<Rule, PuzzleError> {
        self.check_switches()?;
        let found = self.cells.len();
        if self.switches.is_empty() && found != cell_count {
            return Err(PuzzleError::WrongCellCount { expected: cell_count, found });
        }
        if found > cell_count {
            return Err(PuzzleError::NoSuchCell);
        }
        self.cells.resize(cell_count, None);
        let of_switches = self.switches.iter_mut().map(|switch| &mut switch.effect);
        for effect in self.cells.iter_mut().flatten().chain(of_switches) {
            tidy(effect, cell_count, full_circle)?;
        }
        if !self.switches.is_empty() {
            return Ok(Rule::Geared(self));
        }
        let effects = self.cells.into_iter().map(Option::unwrap_or_default);
        let effects: Vec<Effect> = effects.collect();
        if effects.iter().flatten().any(|&(_, steps)| steps != 1) {
            let cells = effects.into_iter().map(Some).collect();
            return Ok(Rule::Geared(Self { cells, switches: Vec::new() }));
        }
        let reach = |effect: Effect| effect.into_iter().map(|(cell, _)| cell).collect();
        Ok(Rule::Wired(effects.into_iter().map(reach).collect()))
    }

    fn check_switches(&self) -> Result<(), PuzzleError> {
        if self.switches.len() > MAX_SWITCHES {
            return Err(PuzzleError::TooManySwitches);
        }
        let mut names = HashSet::new();
        let is_named = |switch: &Switch| {
            Switch::is_valid_name(&switch.name) && names.insert(switch.name.clone())
        };
        if self.switches.iter().all(is_named) { Ok(()) } else { Err(PuzzleError::SwitchName) }
    }

    /// Of a cell, or of a switch by its number after the cells. `None` if it cannot be pressed.
    pub(super) fn effect(&self, press: Cell) -> Option<&Effect> {
        match press.0.checked_sub(self.cells.len()) {
            None => self.cells[press.0].as_ref(),
            Some(place) => Some(&self.switches.get(place)?.effect),
        }
    }
}

fn tidy(
    effect: &mut Effect,
    cell_count: usize,
    full_circle: Option<u8>,
) -> Result<(), PuzzleError> {
    if effect.iter().any(|(cell, _)| cell.0 >= cell_count) {
        return Err(PuzzleError::NoSuchCell);
    }
    effect.sort_by_key(|&(cell, _)| cell);
    effect.dedup_by_key(|&mut (cell, _)| cell);
    for (_, steps) in effect.iter_mut() {
        *steps = shortest_turn(*steps, full_circle);
    }
    effect.retain(|&(_, steps)| steps != 0);
    Ok(())
}
