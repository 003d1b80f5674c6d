//! A chart that is known to be true, with the solution that it tells of.

use std::collections::BTreeMap;

use super::fact::Setting;
use super::{CellSet, Deduction, MAX_GRADE, Measure, Position, Technique};
use crate::puzzle::{Chart, ChartError, Clue, Presses};
use crate::solver::Solved;

/// How many guesses the search behind an unfair chart may make: a fraction of a second's worth.
const MAX_GUESSES: usize = 20_000;

#[derive(Clone, Debug)]
pub(crate) struct Charted {
    pub chart: Chart,
    pub solution: Presses,
    /// `None` if the chart is not fair, so that the player must guess.
    pub measure: Option<Measure>,
    pub(super) setting: Setting,
}

impl Charted {
    /// A chart with no clues yet. `None` if the board is impossible, or its rules can have none.
    pub fn blank(solved: &Solved) -> Option<Self> {
        let solution = solved.way()?.presses().clone();
        solved.puzzle.rules().check_chartable().ok()?;
        let setting = Setting::new(&solved.puzzle, solved.is_settled().then(|| solution.count()));
        Some(Self { chart: Chart::default(), solution, measure: None, setting })
    }

    /// A chart with no clues yet that is to tell of these presses. `None` unless they are proven shortest.
    pub fn blank_for(solved: &Solved, solution: Presses) -> Option<Self> {
        if !solved.is_settled() || solved.length() != Some(solution.count()) {
            return None;
        }
        Some(Self { solution, ..Self::blank(solved)? })
    }

    /// Checks and grades the chart that the puzzle carries. `None` if it has none, or is impossible.
    pub fn own(solved: &Solved) -> Result<Option<Self>, ChartError> {
        match Self::drafted(solved)? {
            // A slip on it would be no fault of the player's.
            Some(Self { measure: None, .. }) if solved.puzzle.has_fog() => {
                Err(ChartError::UnfairFog)
            }
            own => Ok(own),
        }
    }

    /// The same, but fog need not be fair yet.
    pub fn drafted(solved: &Solved) -> Result<Option<Self>, ChartError> {
        let (Some(chart), Some(mut charted)) = (solved.puzzle.chart(), Self::blank(solved)) else {
            return Ok(None);
        };
        let mut position = Position::new(&charted.setting, chart);
        charted.measure = position.deduce(MAX_GRADE);
        let deduced = position.presses(&charted.setting);
        if charted.measure.is_some() && solved.puzzle.is_cleared_by(&deduced) {
            charted.solution = deduced;
            charted.chart = chart.clone();
            return Ok(Some(charted));
        }
        charted.measure = None;
        // Clue by clue, so that the first false one can be named.
        let mut guesses_left = MAX_GUESSES;
        for clue in &chart.clues {
            charted.chart.clues.insert(clue.clone());
            if !charted.setting.is_true(clue, &charted.solution) {
                if solved.solution_count.value() == Some(1) {
                    return Err(ChartError::False(clue.clone()));
                }
                let found = search(
                    &charted.setting,
                    Position::new(&charted.setting, &charted.chart),
                    &mut guesses_left,
                );
                let error =
                    if guesses_left == 0 { ChartError::Unchecked } else { ChartError::False };
                // A number stands in for its light, so the search cannot see that the two disagree.
                let found = found.filter(|presses| solved.puzzle.is_cleared_by(presses));
                charted.solution = found.ok_or_else(|| error(clue.clone()))?;
            }
        }
        charted.chart = chart.clone();
        Ok(Some(charted))
    }

    /// The clue with its count filled in. A pressed cell can have no lock.
    pub fn filled_in(&self, clue: Clue) -> Option<Clue> {
        self.setting.filled_in(clue, &self.solution)
    }

    /// As a player has left it. A cell is settled once it is locked, ruled out or pressed to the full.
    pub fn position(&self, pressed: &Presses, ruled_out: CellSet) -> Position {
        let mut position = Position::new(&self.setting, &self.chart);
        let mut settled = ruled_out;
        for cell in self.setting.cells.iter() {
            let times = pressed.times(cell);
            if times > 0 {
                position.press(cell, times);
            }
            if times == self.setting.colors - 1 {
                settled.insert(cell);
            }
            if times > 0 && self.solution.contains(cell) {
                position.lift(cell);
            }
        }
        for clue in &self.chart.clues {
            if let &Clue::Lock(cell) = clue
                && !position.fog().contains(cell)
            {
                settled.insert(cell);
            }
        }
        position.close(settled);
        position
    }

    /// The steps that the hints take, from the start to the last press.
    pub fn steps(&self) -> Vec<Deduction> {
        let mut steps = Vec::new();
        let mut pressed = self.setting.no_presses.clone();
        let mut settled = CellSet::default();
        while pressed != self.solution
            && let Some(step) = self.position(&pressed, settled).next_deduction()
        {
            for &(cell, times) in &step.settled {
                (0..times).for_each(|_| pressed.add(cell));
                settled.insert(cell);
            }
            steps.push(step);
        }
        steps
    }

    /// How often those steps use each technique.
    pub fn techniques(&self) -> BTreeMap<Technique, usize> {
        let mut uses = BTreeMap::new();
        for technique in self.steps().iter().filter_map(|step| step.technique) {
            *uses.entry(technique).or_default() += 1;
        }
        uses
    }
}

/// Any presses that meet all the facts.
fn search(setting: &Setting, mut position: Position, guesses_left: &mut usize) -> Option<Presses> {
    if position.deduce(1).is_some() {
        return Some(position.presses(setting));
    }
    if position.broken_fact().is_some() {
        return None;
    }
    let cell = position.open().iter().next()?;
    (0..position.colors).find_map(|times| {
        *guesses_left = guesses_left.checked_sub(1)?;
        let mut guessed = position.clone();
        guessed.press(cell, times);
        guessed.close(CellSet::from_iter([cell]));
        search(setting, guessed, guesses_left)
    })
}
