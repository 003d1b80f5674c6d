//! A draft with undo and redo. It is always a valid puzzle that fits the window.

use super::Edit;
use crate::game::MAX_PLAYABLE_CELLS;
use crate::puzzle::{Puzzle, Rules};

/// Each step keeps a whole puzzle, which with a dense wiring is megabytes.
const MAX_STEPS: usize = 500;

pub(crate) struct Editor {
    draft: Puzzle,
    done: Vec<Puzzle>,
    undone: Vec<Puzzle>,
    is_step_due: bool,
}

impl Default for Editor {
    fn default() -> Self {
        let rules = Rules::classic(5, 5).expect("5×5 is within every limit");
        Self {
            draft: Puzzle::from_board(rules.clone(), rules.cleared_board()),
            done: Vec::new(),
            undone: Vec::new(),
            is_step_due: false,
        }
    }
}

impl Editor {
    pub fn on(draft: Puzzle) -> Self {
        let mut editor = Self::default();
        editor.amend(Edit::Replace(draft));
        editor
    }

    pub fn draft(&self) -> &Puzzle {
        &self.draft
    }

    /// An edit that would change nothing, or leave no puzzle, is no step.
    pub fn apply(&mut self, edit: Edit) {
        self.begin_step();
        self.amend(edit);
    }

    /// Applies an edit in place of the one step taken since `earlier`, as when a slider is dragged.
    pub fn apply_from(&mut self, earlier: &Puzzle, edit: Edit) {
        if self.draft != *earlier && self.done.last() == Some(earlier) {
            self.undo();
        }
        self.apply(edit);
    }

    /// Makes the next amendment that changes anything a step of its own, as at the start of a drag.
    pub fn begin_step(&mut self) {
        self.is_step_due = true;
    }

    /// Makes an edit part of the last step, as in a stroke of the brush.
    pub fn amend(&mut self, edit: Edit) {
        let edited = edit.on(&self.draft).filter(|puzzle| {
            puzzle.rules().shape().extent() <= MAX_PLAYABLE_CELLS && *puzzle != self.draft
        });
        if let Some(puzzle) = edited {
            let before = std::mem::replace(&mut self.draft, puzzle);
            if std::mem::take(&mut self.is_step_due) {
                self.done.push(before);
                self.done.drain(..self.done.len().saturating_sub(MAX_STEPS));
            }
            self.undone.clear();
        }
    }

    /// Goes back to an earlier draft, as if nothing had been done since.
    pub fn forget_steps_since(&mut self, earlier: &Puzzle) {
        if let Some(place) = self.done.iter().rposition(|done| done == earlier) {
            self.done.truncate(place);
            self.draft = earlier.clone();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.undone
            .extend(self.done.pop().map(|before| std::mem::replace(&mut self.draft, before)));
    }

    pub fn redo(&mut self) {
        self.done.extend(self.undone.pop().map(|after| std::mem::replace(&mut self.draft, after)));
    }
}
