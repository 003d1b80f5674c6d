//! The steps of an attempt, with undo and redo, and the help that the player has had.

use std::mem;

use crate::puzzle::Cell;

/// The most help that an attempt has had. Undo never lowers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aid {
    #[default]
    None,
    /// The telescope or the sweep key was used. That costs only the naked eye mark.
    Instruments,
    /// Part of the solution was shown.
    Assisted,
}

/// What one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// One press, or a swept row.
    Presses(Vec<Cell>),
    /// Holds the aid of the side of the restart that the player is not on.
    Restart(Aid),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    pub done: Vec<Step>,
    /// The step that redo takes first is last.
    pub undone: Vec<Step>,
    pub aid: Aid,
}

impl History {
    /// The presses since the last restart, in order.
    pub fn moves(&self) -> impl Iterator<Item = Cell> + '_ {
        let since_restart = self.done.rsplit(|step| matches!(step, Step::Restart(_))).next();
        since_restart.into_iter().flatten().flat_map(Step::cells).copied()
    }

    pub fn press(&mut self, cells: Vec<Cell>) {
        self.undone.clear();
        self.done.push(Step::Presses(cells));
    }

    pub fn restart(&mut self) {
        self.undone.clear();
        self.done.push(Step::Restart(mem::take(&mut self.aid)));
    }

    pub fn undo(&mut self) -> Option<&Step> {
        let mut step = self.done.pop()?;
        if let Step::Restart(other_side) = &mut step {
            // What was seen after the restart cannot be unseen by going back before it.
            let after = self.aid;
            self.aid = after.max(*other_side);
            *other_side = after;
        }
        self.undone.push(step);
        self.undone.last()
    }

    pub fn redo(&mut self) -> Option<&Step> {
        let mut step = self.undone.pop()?;
        if let Step::Restart(other_side) = &mut step {
            mem::swap(other_side, &mut self.aid);
        }
        self.done.push(step);
        self.done.last()
    }
}

impl Step {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Presses(cells) => cells,
            Self::Restart(_) => &[],
        }
    }
}
