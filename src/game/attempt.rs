//! One try at one puzzle. Its board is always the start with the history's moves on it.

use std::sync::{Arc, OnceLock};

use super::course::Course;
use super::{
    Aid, Analysis, Challenge, ChartHint, ChartState, Guide, History, Medal, Step, SweepState,
    Unfinished, night_lesson,
};
use crate::lab::reduction::Reduction;
use crate::level::{DeepSpacePack, Planet};
use crate::puzzle::{Board, Cell, Forbidden, Presses, Rules};
use crate::solver::Review;

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    challenge: Challenge,
    analysis: Arc<Analysis>,
    pub(super) history: History,
    pub(super) marks: Presses,
    pub(super) guide: Guide,
    /// Worked out when it is first asked for.
    pub(super) course: OnceLock<Course>,
    pressed: Presses,
    board: Board,
    /// Only a matrix level has one.
    reduction: Option<Reduction>,
    /// While a chart is shown.
    chart: Option<ChartState>,
    night_lesson: Option<ChartHint>,
}

impl Attempt {
    /// Analyzes the puzzle, which may take longer than a frame unless `earlier` has settled it.
    #[cfg(not(web))]
    pub fn new(
        challenge: Challenge,
        earlier: Option<&crate::solver::Solved>,
    ) -> Result<Self, super::Refusal> {
        let analysis = Analysis::new(challenge.puzzle(), earlier)?;
        Ok(Self::with_analysis(challenge, analysis))
    }

    /// `analysis` is of the challenge's puzzle.
    pub fn with_analysis(challenge: Challenge, analysis: Analysis) -> Self {
        let puzzle = challenge.puzzle();
        let is_matrix = challenge.deep_space_pack() == Some(DeepSpacePack::Matrix);
        let mut attempt = Self {
            chart: None,
            night_lesson: None,
            guide: Guide::new(&analysis),
            course: OnceLock::new(),
            analysis: Arc::new(analysis),
            reduction: is_matrix.then(|| Reduction::new(puzzle)),
            history: History::default(),
            marks: puzzle.rules().no_presses(),
            pressed: puzzle.rules().no_presses(),
            board: puzzle.board().clone(),
            challenge,
        };
        attempt.show_chart(false);
        attempt
    }

    /// `None` if `saved` cannot be an unfinished attempt at this puzzle.
    pub(super) fn resumed(&self, saved: &Unfinished) -> Option<Self> {
        let Unfinished { history, marks } = saved;
        let steps = history.done.iter().chain(&history.undone);
        if !steps
            .flat_map(|step| step.cells().iter().chain(step.crosses()))
            .chain(marks)
            .all(|&cell| self.rules().has(cell))
        {
            return None;
        }
        let marks = self.rules().presses(marks.iter().copied());
        let mut resumed = Self { history: history.clone(), marks, ..self.clone() };
        resumed.guide.hint = None;
        resumed.follow_history();
        (!resumed.is_cleared()).then_some(resumed)
    }

    /// `None` while there is nothing to remember.
    pub(super) fn unfinished(&self) -> Option<Unfinished> {
        let saved =
            Unfinished { history: self.history.clone(), marks: self.marks.moves().collect() };
        (saved != Unfinished::default()).then_some(saved)
    }

    /// Works out the board, and all that hangs on it, after the history has changed.
    pub(super) fn follow_history(&mut self) {
        self.course.take();
        let puzzle = self.challenge.puzzle();
        if let Some(reduction) = &mut self.reduction {
            *reduction = Reduction::new(puzzle);
            for step in self.history.current() {
                // A save that was edited by hand may hold operations that are not allowed.
                if let &Step::Operate(operation) = step
                    && reduction.allows(operation)
                {
                    reduction.apply(operation);
                }
            }
        }
        let pressed = puzzle.rules().presses(self.history.moves());
        if pressed != self.pressed {
            self.board = puzzle.rules().after(puzzle.board(), &pressed);
            let news = pressed.clone().minus(&self.pressed);
            self.guide.follow(&news, &self.board, self.moves(), &self.analysis.solved.solver);
            self.pressed = pressed;
        }
        if self.chart.is_some() {
            self.follow_chart();
        }
    }

    /// A chart that the puzzle carries is always shown, and a matrix level has none.
    pub(super) fn show_chart(&mut self, is_wanted: bool) {
        let has_chart = self.analysis.chart.is_some() && self.reduction.is_none();
        let is_shown = has_chart && (is_wanted || self.is_charted());
        if is_shown == self.chart.is_some() {
            return;
        }
        self.guide.hint = None;
        self.chart = None;
        if is_shown {
            self.follow_chart();
        }
    }

    fn follow_chart(&mut self) {
        let Some(charted) = self.analysis.chart.clone() else { return };
        let chart =
            ChartState::new(charted, &self.pressed, self.history.ruled_out().into_iter().collect());
        let rest = chart.rest();
        if rest.count() <= self.guide.remaining() || !self.may_leave_chart(&chart) {
            self.guide.lead_by(rest);
        }
        self.chart = Some(chart);
        self.night_lesson = night_lesson::for_attempt(self);
    }

    /// A puzzle's own chart is left only for another shortest solution that its locks allow.
    fn may_leave_chart(&self, chart: &ChartState) -> bool {
        let is_allowed = |cell| !chart.charted.chart.is_locked(cell);
        let plan = self.guide.plan();
        !self.is_charted()
            || (self.moves() + plan.count() <= self.minimum() && plan.cells().all(is_allowed))
    }

    /// Whether the presses so far are nearer to another solution than to the chart's. Help follows them.
    pub fn has_left_chart(&self) -> bool {
        let Some(charted) = &self.analysis.chart else { return false };
        charted.solution.clone().minus(&self.pressed).count() > self.guide.remaining()
    }

    /// Whether the puzzle carries a chart of its own, as a night does.
    pub fn is_charted(&self) -> bool {
        self.challenge.puzzle().chart().is_some()
    }

    pub fn chart(&self) -> Option<&ChartState> {
        self.chart.as_ref()
    }

    pub fn night_lesson(&self) -> Option<&ChartHint> {
        self.night_lesson.as_ref()
    }

    /// Whether the rules let this cell be pressed now.
    pub fn check_press(&self, cell: Cell) -> Result<(), Forbidden> {
        self.rules().check_press(&self.board, self.moves(), cell)
    }

    /// Whether every cell that no cloud hides is at its goal.
    pub fn looks_cleared(&self) -> bool {
        let goal = self.rules().cleared_board();
        let is_fine = |cell| {
            self.challenge.puzzle().is_clouded(cell) || self.board.value(cell) == goal.value(cell)
        };
        self.rules().cells().all(is_fine)
    }

    /// The value of each cell that no cloud hides.
    fn visible_values(&self) -> impl Iterator<Item = u8> {
        let cells = self.rules().cells().filter(|&cell| !self.challenge.puzzle().is_clouded(cell));
        cells.map(|cell| self.board.value(cell))
    }

    pub fn visible_lights(&self) -> usize {
        self.visible_values().filter(|&value| value != 0).count()
    }

    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn rules(&self) -> &Rules {
        self.challenge.puzzle().rules()
    }

    pub fn planet(&self) -> Option<Planet> {
        Some(self.challenge.voyage_level()?.planet())
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The moves so far, less those that cancelled.
    pub fn pressed(&self) -> &Presses {
        &self.pressed
    }

    pub fn marks(&self) -> &Presses {
        &self.marks
    }

    /// Whether the mark on a cell still calls for a press. Where order matters, a cell that was pressed
    /// only to change its neighbors calls for another.
    pub fn is_mark_pending(&self, cell: Cell) -> bool {
        if self.rules().only().is_some() && self.marks_clear() {
            self.pressed.times(cell) != self.marks.times(cell)
        } else {
            self.pressed.times(cell) < self.marks.times(cell)
        }
    }

    /// Whether the pencil marks, pressed from the start, clear the board.
    pub fn marks_clear(&self) -> bool {
        self.challenge.puzzle().is_cleared_by(&self.marks)
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    /// Only the classic game has one, and a matrix level is solved by its equations alone.
    pub fn sweep(&self) -> Option<SweepState<'_>> {
        Some(SweepState {
            table: self.analysis.table.as_ref().filter(|_| self.reduction.is_none())?,
            rectangle: self.rules().sweepable()?,
            rules: self.rules(),
            board: &self.board,
            history: &self.history,
        })
    }

    pub fn reduction(&self) -> Option<&Reduction> {
        self.reduction.as_ref()
    }

    /// Whether the equations of a matrix level must be reduced before any press.
    pub fn is_locked(&self) -> bool {
        self.moves() == 0
            && self.reduction().is_some_and(|reduction| reduction.solution().is_none())
    }

    pub fn moves(&self) -> usize {
        self.history.moves().count()
    }

    /// The moves that earn gold.
    pub fn minimum(&self) -> usize {
        self.analysis.minimum
    }

    pub fn is_minimum_proven(&self) -> bool {
        self.analysis.solved.is_settled()
    }

    pub fn is_assisted(&self) -> bool {
        self.history.aid == Aid::Assisted
    }

    pub fn is_cleared(&self) -> bool {
        self.rules().is_cleared(&self.board)
    }

    /// What clearing the board with the moves so far earns.
    pub fn medal(&self) -> Medal {
        if self.is_assisted() {
            Medal::Bronze
        } else {
            Medal::for_moves(self.moves(), self.minimum())
        }
    }

    pub fn offers_naked_eye(&self) -> bool {
        self.challenge.voyage_level().is_some_and(|level| level.definition().by_eye)
    }

    /// Whether clearing the board with the moves so far earns the naked eye mark.
    pub fn is_naked_eye(&self) -> bool {
        self.offers_naked_eye() && self.history.aid == Aid::Unaided && self.medal() == Medal::Gold
    }

    /// An unfair chart may fit several solutions, so no press on it can be called wrong.
    pub fn offers_flawless(&self) -> bool {
        self.is_charted() && self.chart().is_some_and(|chart| chart.charted.measure.is_some())
    }

    /// Whether clearing the board with the moves so far earns the flawless mark.
    pub fn is_flawless(&self) -> bool {
        self.offers_flawless() && self.history.aid == Aid::Unaided && self.medal() == Medal::Gold
    }

    /// For an attempt that has cleared its board.
    pub fn review(&self) -> Review {
        Review::new(self.rules(), self.history.moves(), &self.analysis.solution)
    }
}
