//! The help that an attempt can have: the solution overlay, and the ladder of hints.
//!
//! The ladder's first step is free, and the others make the attempt assisted.

use super::{Attempt, ChartHint};
use crate::puzzle::{Board, Cell, Presses};
use crate::solver::{Effort, Hint, Reason, Solver};

/// Spent again after each move, so it must fit in about a frame.
const EFFORT: Effort = Effort::Work(1 << 22);

#[derive(Clone, Debug)]
pub(crate) struct Guide {
    /// Always a solution of the board as it is, and as short as any that the solver knows.
    plan: Presses,
    pub(super) shows_solution: bool,
    pub(super) hint: Option<HintStep>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HintStep {
    Chart(ChartHint),
    Idea,
    Row(Hint),
    Star(Hint),
    /// The row of a matrix level to add to another.
    Equation(usize),
    Addition {
        from: usize,
        to: usize,
        unknown: Cell,
    },
}

impl Guide {
    pub(super) fn new(solution: Presses) -> Self {
        Self { plan: solution, shows_solution: false, hint: None }
    }

    /// The fewest moves that clear the board as it is now.
    pub fn remaining(&self) -> usize {
        self.plan.count()
    }

    pub(super) fn plan(&self) -> &Presses {
        &self.plan
    }

    /// The presses that the solution overlay shows, while it is on.
    pub fn overlay(&self) -> Option<&Presses> {
        self.shows_solution.then_some(&self.plan)
    }

    pub fn hint(&self) -> Option<&HintStep> {
        self.hint.as_ref()
    }

    /// `pressed` has just led to `board`.
    pub(super) fn follow(&mut self, pressed: &Presses, board: &Board, solver: &Solver) {
        self.plan.0.subtract(&pressed.0);
        // The old plan wins ties, so that the overlay stays put while the player follows it.
        if let Some(fresh) = solver.solve(board, EFFORT).presses()
            && fresh.count() < self.plan.count()
        {
            self.plan = fresh.clone();
        }
    }

    pub(super) fn lead_by(&mut self, plan: Presses) {
        self.plan = plan;
    }

    /// The same guide, one step up the ladder.
    pub(super) fn climbed(&self, attempt: &Attempt) -> Self {
        let hint = self.next_hint(attempt);
        let plan = match &hint {
            // The overlay must not show another solution than the one being hinted.
            Some(HintStep::Row(hint)) => hint.solution.clone(),
            _ => self.plan.clone(),
        };
        Self { plan, hint, shows_solution: self.shows_solution }
    }

    fn next_hint(&self, attempt: &Attempt) -> Option<HintStep> {
        if let Some(chart) = attempt.chart() {
            return match &self.hint {
                Some(HintStep::Chart(hint)) => chart.hint_after(hint).map(HintStep::Chart),
                // What the lesson gives for nothing, a hint does too.
                _ => Some(HintStep::Chart(
                    attempt.night_lesson().cloned().unwrap_or_else(|| chart.first_hint()),
                )),
            };
        }
        let Some(step) = self.hint.clone() else { return Some(HintStep::Idea) };
        let locked = attempt.reduction().filter(|_| attempt.is_locked());
        let advice = locked.and_then(|reduction| reduction.advice());
        Some(match (step, advice) {
            (HintStep::Idea, Some((from, ..))) => HintStep::Equation(from),
            (HintStep::Equation(_), Some((from, to, unknown))) => {
                HintStep::Addition { from, to, unknown }
            }
            (HintStep::Idea, None) if attempt.reduction().is_some() => HintStep::Row(Hint {
                cell: self.plan.cells().next()?,
                reason: Reason::PartOf(self.plan.count()),
                solution: self.plan.clone(),
            }),
            (HintStep::Idea, None) => {
                HintStep::Row(Hint::new(attempt.rules(), attempt.board(), &self.plan)?)
            }
            (HintStep::Row(hint), _) => HintStep::Star(hint),
            (top, _) => top,
        })
    }
}
