//! The steps of an attempt, with undo and redo, and the help that the player has had.

use std::collections::BTreeSet;
use std::mem;

use crate::lab::reduction::Operation;
use crate::puzzle::{Cell, Turn};

/// The most help that an attempt has had. Undo never lowers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aid {
    #[default]
    Unaided,
    /// The telescope or the sweep key was used. That costs only the naked eye mark.
    Instruments,
    /// A wrong press was tried on a chart, or a hint told of a cell wrongly ruled out. That costs only the flawless mark.
    Trial,
    /// Part of the solution was shown.
    Assisted,
}

/// What one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// One press, or a swept row.
    Presses(Vec<Cell>),
    /// The same, where presses go both ways or meet stops.
    Turns(Vec<Turn>),
    /// Rules these cells of a chart out, or in again. It is no move.
    RuleOut(Vec<Cell>),
    /// Stores the help used before it, so that undoing the restart brings that back. While it is undone,
    /// it stores the help used after it.
    Restart(Aid),
    /// Work on the equations of a matrix level, which is no move.
    Operate(Operation),
    /// Notes these two cells of a chart as the same, or then as opposite, or then no more.
    Note(Cell, Cell),
    /// A wrong press under fog, and the player's wrong crosses that it has shown up. It cannot be undone.
    Slip(Cell, Vec<Cell>),
    /// A hint under fog that counts as a slip.
    PaidHint,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    pub done: Vec<Step>,
    /// The step that redo takes first is last.
    pub undone: Vec<Step>,
    pub aid: Aid,
}

impl History {
    /// The wrong presses under fog, since the last restart.
    pub fn slipped(&self) -> impl Iterator<Item = Cell> {
        self.current().iter().filter_map(|step| match step {
            Step::Slip(cell, _) => Some(*cell),
            _ => None,
        })
    }

    /// The steps since the last restart, in order.
    pub fn current(&self) -> &[Step] {
        self.done.rsplit(|step| matches!(step, Step::Restart(_))).next().unwrap_or_default()
    }

    pub fn moves(&self) -> impl Iterator<Item = Cell> + '_ {
        self.turns().map(|turn| turn.press)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.current().iter().flat_map(Step::turns)
    }

    pub fn ruled_out(&self) -> BTreeSet<Cell> {
        let mut cells = BTreeSet::new();
        for &cell in self.current().iter().flat_map(Step::ruled_out) {
            if !cells.remove(&cell) {
                cells.insert(cell);
            }
        }
        cells
    }

    pub fn take(&mut self, step: Step) {
        self.undone.clear();
        self.done.push(step);
    }

    /// Takes the latest of these presses, and the ruling out of these cells, out of the steps since the
    /// last restart, as if they had never been made. The other steps stay.
    pub fn strike(&mut self, presses: &[Cell], ruled_out: &[Cell]) {
        let mut steps = self.done.split_off(self.done.len() - self.current().len());
        let mut presses = presses.to_vec();
        for step in steps.iter_mut().rev() {
            match step {
                Step::Presses(cells) => cells.retain(|cell| {
                    let Some(place) = presses.iter().position(|press| press == cell) else {
                        return true;
                    };
                    presses.remove(place);
                    false
                }),
                Step::RuleOut(cells) => cells.retain(|cell| !ruled_out.contains(cell)),
                _ => {}
            }
        }
        steps.retain(
            |step| !matches!(step, Step::Presses(cells) | Step::RuleOut(cells) if cells.is_empty()),
        );
        self.done.append(&mut steps);
        self.undone.clear();
    }

    pub fn restart(&mut self) {
        let step = Step::Restart(mem::take(&mut self.aid));
        self.take(step);
    }

    pub fn undo(&mut self) -> Option<&Step> {
        let mut step = self.done.pop()?;
        if let Step::Restart(stored) = &mut step {
            // What was seen after the restart cannot be unseen by going back before it.
            let after = self.aid;
            self.aid = after.max(*stored);
            *stored = after;
        }
        self.undone.push(step);
        self.undone.last()
    }

    /// Undoes the step that has so many after it, and leaves those.
    pub fn undo_earlier(&mut self, later_steps: usize) -> Option<&Step> {
        let place = self.done.len().checked_sub(later_steps + 1)?;
        self.done[place..].rotate_left(1);
        self.undo()
    }

    /// Adds a cell to the crosses of the last step, so that one undo takes back a whole drag.
    pub fn extend_crosses(&mut self, cell: Cell) {
        match self.done.last_mut() {
            Some(Step::RuleOut(cells)) if self.undone.is_empty() => cells.push(cell),
            _ => self.take(Step::RuleOut(vec![cell])),
        }
    }

    pub fn redo(&mut self) -> Option<&Step> {
        let mut step = self.undone.pop()?;
        if let Step::Restart(stored) = &mut step {
            mem::swap(stored, &mut self.aid);
        }
        self.done.push(step);
        self.done.last()
    }
}

impl Step {
    pub fn ruled_out(&self) -> &[Cell] {
        if let Self::RuleOut(cells) = self { cells } else { &[] }
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        let (forward, either_way): (&[Cell], &[Turn]) = match self {
            Self::Presses(cells) => (cells, &[]),
            Self::Turns(turns) => (&[], turns),
            _ => (&[], &[]),
        };
        forward.iter().copied().map(Turn::forward).chain(either_way.iter().copied())
    }

    pub fn pressed(&self) -> Vec<Cell> {
        self.turns().map(|turn| turn.press).collect()
    }

    /// Every cell that it names.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Presses(cells) | Self::RuleOut(cells) => cells.clone(),
            Self::Turns(_) => self.pressed(),
            Self::Note(one, other) => vec![*one, *other],
            Self::Slip(cell, crosses) => [&[*cell], &crosses[..]].concat(),
            Self::Restart(_) | Self::Operate(_) | Self::PaidHint => Vec::new(),
        }
    }
}
