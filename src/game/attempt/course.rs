//! How far an attempt has kept to a shortest way.

use super::Attempt;
use super::playing::EFFORT;
use crate::game::{Advice, Move, Offer, Words, say};
use crate::puzzle::Turn;

pub(in crate::game) struct Course {
    /// How many steps from the start leave gold in reach.
    pub steps: usize,
    /// The moves from there to gold.
    pub rest: Vec<Turn>,
}

impl Attempt {
    /// It solves the board after each step, so it is for a hint or a review, and not for every frame.
    pub(in crate::game) fn course(&self) -> Course {
        let rules = self.rules();
        let mut course = Course { steps: 0, rest: self.analysis.way.turns() };
        let mut board = self.puzzle().board().clone();
        let mut moves_made = 0;
        for (step, steps) in self.history.current().iter().zip(1..) {
            board = rules.after_turns(&board, step.turns());
            moves_made += step.turns().count();
            match self.analysis.solver.outlook(&board, moves_made, EFFORT).way() {
                Some(way) if moves_made + way.len() <= self.minimum() => {
                    course = Course { steps, rest: way.turns() }
                }
                _ => break,
            }
        }
        course
    }

    /// Says that gold is out of reach, if that is proven, and offers to undo to where it was not.
    pub(in crate::game) fn warning_of_lost_gold(&self) -> Option<Advice> {
        let is_on_course = self.way().is_some_and(|way| self.moves() + way.len() <= self.minimum());
        if is_on_course || self.is_assisted() || !self.outlook.is_settled() {
            return None;
        }
        let steps = self.history.current().len() - self.course().steps;
        Some(Advice {
            offer: Some(Offer::Button(say!("undo-to-gold"), Move::Undo(steps))),
            ..Advice::of(Words::Warning(say!("hint-astray", count = steps)))
        })
    }
}
