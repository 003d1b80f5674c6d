//! A puzzle with what the solver has found out about it, so that no work is done twice.

use std::sync::Arc;

use super::{Answer, Effort, Route, Solver};
use crate::puzzle::{Cell, Puzzle};

#[derive(Clone, Debug)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Solved {
    pub puzzle: Puzzle,
    pub solver: Arc<Solver>,
    /// For presses in any order.
    pub answer: Answer,
    /// Where order matters, unless `answer` has ruled the board out already.
    pub route: Option<Route>,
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
        let route = puzzle
            .rules()
            .only()
            .zip(answer.presses())
            .map(|(only, ordinary)| solver.route(only, puzzle.board(), 0, ordinary, effort));
        let fresh = Self { puzzle: puzzle.clone(), solver, answer, route };
        let is_better = |earlier: &&Self| {
            earlier.length().is_some_and(|length| fresh.length().is_none_or(|fresh| length < fresh))
        };
        match same_puzzle.filter(is_better) {
            Some(earlier) => Self { puzzle: puzzle.clone(), ..earlier.clone() },
            None => fresh,
        }
    }

    /// Whether no search could change the answer.
    pub fn is_settled(&self) -> bool {
        match &self.route {
            Some(route) => route.is_settled(),
            None => !matches!(self.answer, Answer::BestKnown(_)),
        }
    }

    /// The presses that clear the board, in an order that the rules allow.
    pub fn moves(&self) -> Option<Vec<Cell>> {
        match &self.route {
            Some(route) => route.moves().map(<[Cell]>::to_vec),
            None => Some(self.answer.presses()?.moves().collect()),
        }
    }

    pub fn length(&self) -> Option<usize> {
        match &self.route {
            Some(route) => Some(route.moves()?.len()),
            None => Some(self.answer.presses()?.count()),
        }
    }

    /// Whether it is proven that the board cannot be cleared.
    pub fn is_impossible(&self) -> bool {
        self.is_settled() && self.length().is_none()
    }

    /// Where any one color will do, the one that the solution ends on.
    pub fn color_reached(&self) -> Option<u8> {
        let rules = self.puzzle.rules();
        let presses = self.answer.presses().filter(|_| rules.description().wants_all_same())?;
        Some(rules.after(self.puzzle.board(), presses).value(Cell::new(0)))
    }
}
