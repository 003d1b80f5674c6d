//! The matrix levels: the player reduces the board's equations, and only then may press.

use super::{Workings, plain};
use crate::game::advice::rings;
use crate::game::moves::Change;
use crate::game::{
    Advice, Argument, Attempt, Gesture, Highlights, Move, Remedy, Review, Sentence, Step, say,
};
use crate::lab::reduction::Reduction;
use crate::puzzle::Puzzle;
use crate::solver::Way;

#[derive(Clone, Debug)]
pub(crate) struct MatrixMethod {
    pub reduction: Reduction,
}

impl MatrixMethod {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { reduction: Reduction::new(puzzle) }
    }

    /// Whether the equations must still be reduced before any press.
    pub fn is_locked(&self, attempt: &Attempt) -> bool {
        attempt.moves() == 0 && self.reduction.solution().is_none()
    }
}

impl Workings for MatrixMethod {
    fn follow(&mut self, attempt: &Attempt) -> Option<Way> {
        self.reduction = Reduction::new(attempt.puzzle());
        for step in attempt.history().current() {
            // A save that was edited by hand may hold operations that are not allowed.
            if let &Step::Operate(operation) = step
                && self.reduction.allows(operation)
            {
                self.reduction.apply(operation);
            }
        }
        None
    }

    fn interpret(&self, attempt: &Attempt, gesture: Gesture) -> Result<Move, Sentence> {
        match gesture {
            Gesture::Primary(_) if self.is_locked(attempt) => Err(say!("rows-locked")),
            _ => plain::interpret(attempt, gesture),
        }
    }

    fn changes(&self, attempt: &Attempt, next_move: Move) -> Option<Vec<Change>> {
        match next_move {
            Move::Press(_) if self.is_locked(attempt) => None,
            Move::Matrix(operation) if self.reduction.allows(operation) => {
                Some(vec![Change::Take(Step::Operate(operation))])
            }
            _ => plain::changes(attempt, next_move),
        }
    }

    fn hints(&self, attempt: &Attempt) -> Vec<Advice> {
        let (Some((from, to, unknown)), true) =
            (self.reduction.next_addition(), self.is_locked(attempt))
        else {
            return plain::pointers(attempt, Advice::saying(say!("idea-read-matrix")), None);
        };
        let one_row = Advice::saying(say!("hint-equation", row = from + 1));
        let unknown = Argument::Unknown(unknown);
        let both_rows =
            Advice::saying(say!("hint-addition", from = from + 1, to = to + 1, unknown = unknown));
        vec![
            Advice::saying(say!("idea-reduce")),
            Advice { rows: vec![from], ..one_row.assisting() },
            Advice { rows: vec![from, to], ..both_rows.assisting() },
        ]
    }

    /// What is left of the solution that reduced rows show, unless a hint is pointing at another.
    fn highlights(&self, attempt: &Attempt) -> Highlights {
        let is_hint_pointing = attempt.hint().is_some_and(|hint| !hint.advice.cells.is_empty());
        match self.reduction.solution() {
            Some(solution) if !is_hint_pointing => rings(&solution.minus(attempt.pressed())),
            _ => Highlights::new(),
        }
    }

    fn review(&self, attempt: &Attempt) -> Review {
        plain::review(attempt, |_| Remedy::Matrix)
    }
}
