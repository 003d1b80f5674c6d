//! The help that an attempt can have: the solution overlay, and the ladder of hints.
//!
//! The ladder's first step is free, and the others make the attempt assisted.

use super::{Analysis, Attempt, ChartHint};
use crate::puzzle::{Board, Cell, Presses};
use crate::solver::{Effort, Hint, Reason, Route, Solver};

/// Spent again after each move, so it must fit in about a frame.
const EFFORT: Effort = Effort::Work(1 << 22);

#[derive(Clone, Debug)]
pub(crate) struct Guide {
    /// Always a solution of the board as it is, and as short as any that the solver knows.
    plan: Presses,
    /// Where order matters, the way on from here, whose presses sum to the plan.
    route: Option<Route>,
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
    pub(super) fn new(analysis: &Analysis) -> Self {
        Self {
            plan: analysis.solution.clone(),
            route: analysis.solved.route.clone(),
            shows_solution: false,
            hint: None,
        }
    }

    /// The fewest moves that clear the board as it is now.
    pub fn remaining(&self) -> usize {
        self.order().map_or_else(|| self.plan.count(), <[Cell]>::len)
    }

    /// Those moves, where order matters and a way is known.
    pub fn order(&self) -> Option<&[Cell]> {
        self.route.as_ref()?.moves()
    }

    /// Whether the order allows no way on from here.
    pub fn is_at_dead_end(&self) -> bool {
        matches!(self.route, Some(Route::Blocked(_)))
    }

    /// Whether there is a way to show. Where order matters, there may be none, or none may be found.
    pub fn knows_a_way(&self) -> bool {
        self.route.as_ref().is_none_or(|route| route.moves().is_some())
    }

    /// Whether what it says of the moves that remain is proven.
    pub(super) fn is_sure(&self) -> bool {
        self.route.as_ref().is_none_or(Route::is_settled)
    }

    pub(super) fn plan(&self) -> &Presses {
        &self.plan
    }

    /// The presses that the solution overlay shows, while it is on.
    pub fn overlay(&self) -> Option<&Presses> {
        if self.shows_solution && self.knows_a_way() { Some(&self.plan) } else { None }
    }

    pub fn hint(&self) -> Option<&HintStep> {
        self.hint.as_ref()
    }

    /// `pressed` has just led to `board`, which makes so many moves in all.
    pub(super) fn follow(
        &mut self,
        pressed: &Presses,
        board: &Board,
        moves_made: usize,
        solver: &Solver,
    ) {
        self.plan.vector.subtract(&pressed.vector);
        if let Some(only) = solver.rules().only() {
            let route = self
                .route_after(pressed)
                .unwrap_or_else(|| solver.route(only, board, moves_made, &self.plan, EFFORT));
            if let Some(moves) = route.moves() {
                self.plan = solver.rules().presses(moves.iter().copied());
            }
            self.route = Some(route);
            return;
        }
        // The old plan wins ties, so that the overlay stays put while the player follows it.
        if let Some(fresh) = solver.solve(board, EFFORT).presses()
            && fresh.count() < self.plan.count()
        {
            self.plan = fresh.clone();
        }
    }

    /// The rest of the route, if `pressed` is its first move.
    fn route_after(&self, pressed: &Presses) -> Option<Route> {
        let mut route = self.route.clone()?;
        let (Route::Shortest(moves) | Route::BestKnown(moves)) = &mut route else { return None };
        if !pressed.moves().eq(moves.first().copied()) {
            return None;
        }
        moves.remove(0);
        Some(route)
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
        Self { plan, hint, ..self.clone() }
    }

    fn next_hint(&self, attempt: &Attempt) -> Option<HintStep> {
        if let Some(chart) = attempt.chart()
            && !attempt.has_left_chart()
        {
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
            (HintStep::Idea, None) if attempt.reduction().is_some() || attempt.is_charted() => {
                HintStep::Row(Hint {
                    cell: self.plan.cells().next()?,
                    reason: Reason::PartOf(self.plan.count()),
                    solution: self.plan.clone(),
                })
            }
            (HintStep::Idea, None) => self.first_pointer(attempt)?,
            (HintStep::Row(hint), _) => HintStep::Star(hint),
            (top, _) => top,
        })
    }

    fn first_pointer(&self, attempt: &Attempt) -> Option<HintStep> {
        if self.route.is_some() {
            // With no way on, there is nothing to point at.
            let Some(moves @ &[cell, ..]) = self.order() else { return Some(HintStep::Idea) };
            let solution = self.plan.clone();
            return Some(HintStep::Row(Hint {
                cell,
                reason: Reason::FirstOf(moves.len()),
                solution,
            }));
        }
        let hint = Hint::new(attempt.rules(), attempt.board(), &self.plan)?;
        // Switches stand in no row.
        let is_switch = attempt.rules().switch(hint.cell).is_some();
        Some(if is_switch { HintStep::Star(hint) } else { HintStep::Row(hint) })
    }
}
