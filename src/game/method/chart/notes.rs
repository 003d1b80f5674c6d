//! The player's notes that two cells are the same or opposite. The game never judges them.

use crate::game::{History, Step};
use crate::puzzle::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    pub cells: [Cell; 2],
    /// Both are pressed or neither is. Otherwise just one of them is.
    pub are_same: bool,
}

impl Note {
    pub fn joins(&self, one: Cell, other: Cell) -> bool {
        self.cells == [one, other] || self.cells == [other, one]
    }
}

pub fn of(history: &History) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    for step in history.current() {
        let &Step::Note(one, other) = step else { continue };
        match notes.iter().position(|note| note.joins(one, other)) {
            None => notes.push(Note { cells: [one, other], are_same: true }),
            Some(place) if notes[place].are_same => notes[place].are_same = false,
            Some(place) => drop(notes.remove(place)),
        }
    }
    notes
}
