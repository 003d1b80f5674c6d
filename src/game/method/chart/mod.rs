//! Deduction from a chart: the puzzle's own, or one that the player may open on a variant.

mod advice;
mod fog;
mod lesson;
mod notes;

use std::sync::{Arc, OnceLock};

pub(crate) use fog::FogMethod;
pub(crate) use notes::Note;

use super::{Workings, plain};
use crate::deduction::{CellSet, Charted, Deduction, Position, Source, Technique, technique};
use crate::game::moves::Change;
use crate::game::{
    Advice, Aid, Analysis, Attempt, Badge, Gesture, Lesson, Move, Remedy, Review, Score, Sentence,
    Shade, Step, say,
};
use crate::level::Tool;
use crate::puzzle::{Cell, Presses};
use crate::solver::Way;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChartMove {
    /// Or rules it in again.
    RuleOut(Cell),
    /// Rules out a cell that a drag has come to. All but the first join the step before.
    RuleOutRun { cell: Cell, is_first: bool },
    /// Does what this one fact says by itself.
    Follow(Source),
    /// Notes two open cells as the same, or then as opposite, or then no more.
    Note(Cell, Cell),
    /// Does what the next deduction says. Only a hint offers it.
    Deduce,
    /// Only a hint offers it.
    TakeBackMistakes,
}

#[derive(Clone, Debug)]
pub(crate) struct ChartMethod {
    pub charted: Arc<Charted>,
    /// The puzzle carries the chart, as a night does, so it is always shown.
    pub is_own: bool,
    pub is_shown: bool,
    /// It knows only what the player can see.
    pub position: Position,
    /// The cells that the player has ruled out.
    crosses: CellSet,
    /// Those, and the slips and the crosses that the game has made.
    pub ruled_out: CellSet,
    pub notes: Vec<Note>,
    /// The technique behind each easy cross that the player has made.
    easy_crosses: Vec<Technique>,
    /// Whether a hint was showing when the last move was made.
    was_hinted: bool,
    techniques: OnceLock<Vec<Technique>>,
    /// The presses so far are nearer to another solution than to the chart's, and help follows that.
    pub is_left: bool,
    /// What a guided night says now. It is kept, since finding it takes too long for every frame.
    guidance: Option<Advice>,
    /// Only on a night that teaches.
    next_step: Option<Deduction>,
}

impl ChartMethod {
    pub(super) fn new(analysis: &Analysis) -> Option<Self> {
        let charted = analysis.chart.clone()?;
        let puzzle = &analysis.solved.puzzle;
        Some(Self {
            is_own: puzzle.chart().is_some(),
            is_shown: false,
            position: charted.position(&puzzle.rules().no_presses(), CellSet::default()),
            crosses: CellSet::default(),
            ruled_out: CellSet::default(),
            notes: Vec::new(),
            easy_crosses: Vec::new(),
            was_hinted: false,
            techniques: OnceLock::new(),
            is_left: false,
            guidance: None,
            next_step: None,
            charted,
        })
    }

    /// Whether every cell that nothing hides is at its goal.
    pub fn looks_cleared(&self, attempt: &Attempt) -> bool {
        let goal = attempt.rules().cleared_board();
        let mut visible = attempt.rules().cells().filter(|&cell| !self.hides(cell));
        visible.all(|cell| attempt.board().value(cell) == goal.value(cell))
    }

    /// Those that a puzzle's own chart needs.
    pub fn techniques(&self) -> &[Technique] {
        if !self.is_own {
            return &[];
        }
        self.techniques.get_or_init(|| self.charted.techniques().into_keys().collect())
    }

    /// Whether the player has shown in this attempt that they know Last cell and Spent.
    pub fn knows_easy_crosses(&self) -> bool {
        let times = |technique| self.easy_crosses.iter().filter(|&&used| used == technique).count();
        times(Technique::LastCell) >= 2 && times(Technique::Spent) >= 1
    }

    /// Call it while the position is still that before the crosses.
    fn note_easy_crosses(&mut self, crosses: CellSet) {
        let mut findings = self.position.facts_in_view().filter_map(technique::alone);
        let found = findings.find(|found| found.rule_out.meets(crosses - self.crosses));
        self.easy_crosses.extend(found.map(|found| found.technique));
    }

    /// The presses from here to the chart's solution.
    fn rest(&self, attempt: &Attempt) -> Presses {
        self.charted.solution.clone().minus(attempt.pressed())
    }

    /// A lock lets back a press that was made before the chart was shown.
    fn allows_press(&self, attempt: &Attempt, cell: Cell) -> bool {
        let is_lock_seen =
            self.charted.chart.is_locked(cell) && !self.position.fog().contains(cell);
        let is_locked = is_lock_seen && !attempt.pressed().contains(cell);
        !is_locked && !self.ruled_out.contains(cell)
    }

    /// Each press that the solution does not have, as often as it is one too many.
    fn wrong_presses(&self, attempt: &Attempt) -> Vec<Cell> {
        let mut wrong: Vec<Cell> = attempt.pressed().moves().collect();
        for cell in self.charted.solution.moves() {
            if let Some(place) = wrong.iter().position(|&other| other == cell) {
                wrong.remove(place);
            }
        }
        wrong
    }

    /// The cells that were pressed or ruled out against the solution.
    fn mistakes(&self, attempt: &Attempt) -> CellSet {
        let needed: CellSet = self.rest(attempt).moves().collect();
        (needed & self.crosses) | self.wrong_presses(attempt).into_iter().collect()
    }

    /// A puzzle's own chart is left only for another shortest solution that its locks allow.
    fn is_left_for(&self, attempt: &Attempt, way: &Way) -> bool {
        let is_shortest = attempt.moves() + way.len() <= attempt.minimum();
        let is_allowed = way.presses().moves().all(|cell| !self.charted.chart.is_locked(cell));
        way.len() < self.rest(attempt).count() && (!self.is_own || (is_shortest && is_allowed))
    }

    /// Makes the presses that these cells still take, and rules out those that are then not full.
    fn settle(attempt: &Attempt, settled: Vec<(Cell, u8)>) -> Vec<Change> {
        let most = attempt.rules().colors() - 1;
        let mut ruled_out = Vec::new();
        let mut presses = Vec::new();
        for (cell, times) in settled {
            presses.extend(vec![cell; times.into()]);
            if attempt.pressed().times(cell) + times < most {
                ruled_out.push(cell);
            }
        }
        let steps = [Step::RuleOut(ruled_out), Step::Presses(presses)];
        steps.into_iter().filter(|step| !step.cells().is_empty()).map(Change::Take).collect()
    }

    fn move_that_follows(&self, source: Source) -> Result<Move, Sentence> {
        if self.position.said_by(source).is_empty() {
            return Err(say!("fact-settles-nothing"));
        }
        Ok(Move::Chart(ChartMove::Follow(source)))
    }

    fn own_changes(&self, attempt: &Attempt, chart_move: ChartMove) -> Option<Vec<Change>> {
        let is_open = |cell| attempt.rules().has(cell) && self.position.open().contains(cell);
        let rule_out = |cell| Some(vec![Change::Take(Step::RuleOut(vec![cell]))]);
        match chart_move {
            ChartMove::RuleOut(cell)
                if is_open(cell) || self.crosses.iter().any(|it| it == cell) =>
            {
                rule_out(cell)
            }
            ChartMove::RuleOutRun { cell, is_first: true } if is_open(cell) => rule_out(cell),
            ChartMove::RuleOutRun { cell, .. } if is_open(cell) => {
                Some(vec![Change::ExtendCrosses(cell)])
            }
            ChartMove::Note(one, other) if one != other && is_open(one) && is_open(other) => {
                Some(vec![Change::Take(Step::Note(one, other))])
            }
            ChartMove::RuleOut(_) | ChartMove::RuleOutRun { .. } | ChartMove::Note(..) => None,
            ChartMove::Follow(source) => Some(Self::settle(attempt, self.position.said_by(source)))
                .filter(|changes| !changes.is_empty()),
            ChartMove::Deduce => {
                let mut changes = Self::settle(attempt, self.position.next_deduction()?.settled);
                changes.push(Change::Use(Aid::Assisted));
                Some(changes)
            }
            ChartMove::TakeBackMistakes => {
                let presses = self.wrong_presses(attempt);
                let ruled_out = self.mistakes(attempt).iter().collect();
                Some(vec![Change::Use(Aid::Assisted), Change::Strike { presses, ruled_out }])
            }
        }
    }
}

/// Whether the hint or the lesson has marked this cell as a mistake.
fn is_shown_as_wrong(attempt: &Attempt, cell: Cell) -> bool {
    let marks_it =
        |advice: &Advice| advice.cells.get(&cell).is_some_and(|it| it.shade == Some(Shade::Wasted));
    let step = attempt.lesson().and_then(|lesson| lesson.step);
    attempt.hint().is_some_and(|hint| marks_it(&hint.advice)) || step.as_ref().is_some_and(marks_it)
}

impl Workings for ChartMethod {
    fn follow(&mut self, attempt: &Attempt) -> Option<Way> {
        self.is_shown = self.is_own || attempt.is_telescope_open();
        let crosses = attempt.history().ruled_out().into_iter().collect();
        if attempt.rules().colors() == 2 && !self.was_hinted {
            self.note_easy_crosses(crosses);
        }
        self.was_hinted = attempt.hint().is_some();
        self.crosses = crosses;
        self.ruled_out = crosses | attempt.history().slipped().collect();
        self.position = self.charted.position(attempt.pressed(), self.ruled_out);
        if attempt.kit().makes_easy_crosses {
            self.ruled_out = self.ruled_out | self.position.make_easy_crosses();
        }
        self.notes = notes::of(attempt.history());
        self.is_left = attempt.way().is_some_and(|way| self.is_left_for(attempt, way));
        self.guidance = advice::guidance(self, attempt);
        if attempt.kit().topic.is_some() {
            self.next_step = self.position.next_deduction();
        }
        if self.is_shown && !self.is_left {
            Some(Way::in_any_order(self.rest(attempt)))
        } else {
            None
        }
    }

    fn tools(&self, _: &Attempt) -> Vec<Tool> {
        match (self.is_own, self.is_shown) {
            (true, _) => vec![Tool::RuleOut],
            (false, true) => vec![Tool::Chart, Tool::RuleOut],
            (false, false) => vec![Tool::Chart],
        }
    }

    fn score(&self) -> Score {
        if self.is_own { Score::PressesLeft } else { Score::Moves }
    }

    fn hides(&self, cell: Cell) -> bool {
        self.charted.chart.clouds.contains(&cell) || self.position.fog().contains(cell)
    }

    /// An unfair chart may fit several solutions, so no press on it can be called wrong.
    fn badge(&self, _: &Attempt) -> Option<Badge> {
        if self.is_own && self.charted.measure.is_some() { Some(Badge::Flawless) } else { None }
    }

    fn interpret(&self, attempt: &Attempt, gesture: Gesture) -> Result<Move, Sentence> {
        let cell = match gesture {
            Gesture::Primary(cell) if self.is_shown => cell,
            Gesture::Secondary(cell) if self.is_shown => {
                return Ok(Move::Chart(ChartMove::RuleOut(cell)));
            }
            Gesture::Clue(source) if self.is_shown => return self.move_that_follows(source),
            _ => return plain::interpret(attempt, gesture),
        };
        // On a variant, pressing a cell again is a fair way to take it back.
        let is_pressed_again = !self.is_own && attempt.pressed().contains(cell);
        if self.position.open().contains(cell) || is_pressed_again {
            return plain::interpret(attempt, gesture);
        }
        // The player means to mend that cross, and following the clue under it could be a slip.
        if self.crosses.contains(cell) && is_shown_as_wrong(attempt, cell) {
            return Ok(Move::Chart(ChartMove::RuleOut(cell)));
        }
        let fact = self.position.fact_on(cell).filter(|fact| !fact.open.is_empty());
        let followed = fact.map(|fact| self.move_that_follows(fact.source));
        match followed {
            Some(Ok(next_move)) => Ok(next_move),
            _ if self.crosses.contains(cell) => Ok(Move::Chart(ChartMove::RuleOut(cell))),
            Some(Err(refusal)) => Err(refusal),
            None if attempt.pressed().contains(cell) => Err(say!("pressed-refuses")),
            None if attempt.rules().is_pressable(cell) => Err(say!("lock-refuses")),
            None => plain::interpret(attempt, gesture),
        }
    }

    fn changes(&self, attempt: &Attempt, next_move: Move) -> Option<Vec<Change>> {
        let mut changes = match next_move {
            Move::Chart(chart_move) if self.is_shown => self.own_changes(attempt, chart_move)?,
            Move::Press(cell)
                if self.is_shown
                    && attempt.rules().has(cell)
                    && !self.allows_press(attempt, cell) =>
            {
                return None;
            }
            _ => plain::changes(attempt, next_move)?,
        };
        let is_wrong =
            |&cell: &Cell| attempt.pressed().times(cell) >= self.charted.solution.times(cell);
        let presses_wrongly = |change: &Change| match change {
            Change::Take(Step::Presses(cells)) => cells.iter().any(is_wrong),
            _ => false,
        };
        let has_wrong_press = changes.iter().any(presses_wrongly);
        match next_move {
            _ if self.is_own && has_wrong_press => changes.push(Change::Use(Aid::Trial)),
            // What a guess or a hint has shown is still known after a restart.
            Move::Restart | Move::Redo if self.is_own => {
                changes.push(Change::Use(attempt.history().aid.min(Aid::Trial)));
            }
            // A hint that argues from the chart needs it in view, and its locks would hinder any other.
            Move::Hint if !self.is_own => changes.push(Change::OpenTelescope(!self.is_left)),
            Move::ToggleTelescope => changes.push(Change::CloseHint),
            _ => {}
        }
        Some(changes)
    }

    fn hints(&self, attempt: &Attempt) -> Vec<Advice> {
        advice::hints(self, attempt)
    }

    fn lesson(&self, attempt: &Attempt) -> Option<Lesson> {
        if self.is_own {
            Some(lesson::of_clear_night(self, attempt))
        } else {
            plain::variant_lesson(attempt)
        }
    }

    fn review(&self, attempt: &Attempt) -> Review {
        plain::review(attempt, |_| Remedy::Chart)
    }
}
