//! A puzzle with what the solver has found out about it, so that no work is done twice.

use std::sync::Arc;

use super::{Answer, Effort, Solver};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug)]
pub(crate) struct Solved {
    pub puzzle: Puzzle,
    pub solver: Arc<Solver>,
    pub answer: Answer,
}

impl Solved {
    /// Takes from `earlier` whatever still holds: the factored rules, a proof, or a shorter solution.
    pub fn new(puzzle: &Puzzle, earlier: Option<&Self>, effort: Effort) -> Self {
        let same_rules = earlier.filter(|earlier| earlier.puzzle.rules() == puzzle.rules());
        let same_puzzle = same_rules.filter(|earlier| earlier.puzzle.board() == puzzle.board());
        if let Some(settled) = same_puzzle.filter(|earlier| earlier.is_settled()) {
            return Self { puzzle: puzzle.clone(), ..settled.clone() };
        }
        let solver = match same_rules {
            Some(earlier) => earlier.solver.clone(),
            None => Arc::new(Solver::new(puzzle.rules())),
        };
        let answer = solver.solve(puzzle.board(), effort);
        let fresh = Self { puzzle: puzzle.clone(), solver, answer };
        match same_puzzle {
            Some(earlier) if earlier.length() < fresh.length() => {
                Self { answer: earlier.answer.clone(), ..fresh }
            }
            _ => fresh,
        }
    }

    /// Whether no search could change the answer.
    pub fn is_settled(&self) -> bool {
        !matches!(self.answer, Answer::BestKnown(_))
    }

    fn length(&self) -> Option<usize> {
        Some(self.answer.presses()?.count())
    }
}
