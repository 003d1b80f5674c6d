//! One try at one puzzle. Its board is always the start with the history's moves on it.

mod course;
mod history;
mod playing;

use std::sync::Arc;

pub(super) use course::Course;
pub(crate) use history::{Aid, History, Step};

use super::method::{Method, Workings};
use super::{
    Analysis, Badge, Challenge, Highlights, Hint, Kit, Lesson, Medal, Review, Score, Unfinished,
};
use crate::level::Tool;
use crate::puzzle::{Board, Cell, Forbidden, Presses, Puzzle, Rules, Turn};
use crate::solver::{Outlook, Way};

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    challenge: Challenge,
    analysis: Arc<Analysis>,
    kit: Kit,
    method: Method,
    history: History,
    marks: Presses,
    /// The moves so far, less those that cancelled.
    pressed: Presses,
    board: Board,
    /// From the board as it is.
    outlook: Outlook,
    hint: Option<Hint>,
    shows_solution: bool,
    is_telescope_open: bool,
}

impl Attempt {
    /// `analysis` is of the challenge's puzzle.
    pub(super) fn new(challenge: Challenge, analysis: Analysis, kit: Kit) -> Self {
        let puzzle = challenge.puzzle();
        let mut attempt = Self {
            method: Method::choose(&analysis, &kit),
            history: History::default(),
            marks: puzzle.rules().no_presses(),
            pressed: puzzle.rules().no_presses(),
            board: puzzle.board().clone(),
            outlook: analysis.solved.outlook.clone().preferring(analysis.way.clone()),
            hint: None,
            shows_solution: false,
            is_telescope_open: false,
            analysis: Arc::new(analysis),
            kit,
            challenge,
        };
        attempt.follow_history();
        attempt
    }

    /// `None` if `saved` cannot be an unfinished attempt at this puzzle.
    pub(super) fn resumed(&self, saved: &Unfinished) -> Option<Self> {
        let Unfinished { history, marks } = saved;
        let steps = history.done.iter().chain(&history.undone);
        if steps
            .flat_map(Step::cells)
            .chain(marks.iter().copied())
            .any(|cell| !self.rules().has(cell))
        {
            return None;
        }
        let marks = self.rules().presses(marks.iter().copied());
        let mut resumed = Self { history: history.clone(), marks, hint: None, ..self.clone() };
        resumed.follow_history();
        if resumed.is_cleared() {
            return None;
        }
        Some(resumed)
    }

    /// `None` while there is nothing to remember.
    pub(super) fn unfinished(&self) -> Option<Unfinished> {
        let saved =
            Unfinished { history: self.history.clone(), marks: self.marks.moves().collect() };
        if saved == Unfinished::default() { None } else { Some(saved) }
    }

    pub(super) fn make_guest(&mut self) {
        self.challenge = Challenge::Guest(self.puzzle().clone());
    }

    pub(super) fn set_easy_crosses(&mut self, makes_them: bool) {
        if self.kit.makes_easy_crosses != makes_them {
            self.kit.makes_easy_crosses = makes_them;
            self.hint = None;
            self.follow_history();
        }
    }

    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn kit(&self) -> &Kit {
        &self.kit
    }

    /// Only the play screen asks, to pick a panel.
    pub fn method(&self) -> &Method {
        &self.method
    }

    fn workings(&self) -> &dyn Workings {
        self.method.workings()
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.challenge.puzzle()
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle().rules()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn pressed(&self) -> &Presses {
        &self.pressed
    }

    pub fn marks(&self) -> &Presses {
        &self.marks
    }

    /// Whether the pencil marks, pressed from the start, clear the board.
    pub fn marks_clear(&self) -> bool {
        self.puzzle().is_cleared_by(&self.marks)
    }

    /// Whether the pencil mark on a cell still calls for a press.
    pub fn is_mark_pending(&self, cell: Cell) -> bool {
        self.workings().is_mark_pending(self, cell)
    }

    /// Whether the rules let this cell be pressed now.
    pub fn check_press(&self, cell: Cell) -> Result<(), Forbidden> {
        self.check_turn(Turn::forward(cell))
    }

    pub fn check_turn(&self, turn: Turn) -> Result<(), Forbidden> {
        self.rules().check_turn(&self.board, self.moves(), turn)
    }

    /// Whether a cloud or fog hides this light.
    pub fn hides(&self, cell: Cell) -> bool {
        self.workings().hides(cell)
    }

    /// The lit cells that nothing hides.
    pub fn visible_lights(&self) -> usize {
        let is_seen = |&cell: &Cell| self.board.is_lit(cell) && !self.hides(cell);
        self.rules().cells().filter(is_seen).count()
    }

    pub fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    /// The shortest way on that is known. Only where order matters can there be none.
    pub fn way(&self) -> Option<&Way> {
        self.outlook.way()
    }

    pub fn moves(&self) -> usize {
        self.history.moves().count()
    }

    /// The moves that earn gold.
    pub fn minimum(&self) -> usize {
        self.analysis.way.len()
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

    pub fn score(&self) -> Score {
        self.workings().score()
    }

    /// What clearing the board with the moves so far earns.
    pub fn medal(&self) -> Medal {
        match self.score() {
            _ if self.is_assisted() => Medal::Bronze,
            Score::Moves | Score::PressesLeft => Medal::for_moves(self.moves(), self.minimum()),
            Score::Slips(slips) => Medal::for_slips(slips, self.minimum()),
        }
    }

    /// The one that this puzzle offers.
    pub fn badge(&self) -> Option<Badge> {
        self.workings().badge(self)
    }

    /// Whether clearing the board with the moves so far earns it.
    pub fn earns(&self, badge: Badge) -> bool {
        self.badge() == Some(badge)
            && self.history.aid == Aid::Unaided
            && self.medal() == Medal::Gold
    }

    pub fn tools(&self) -> Vec<Tool> {
        self.workings().tools(self)
    }

    pub fn has(&self, tool: Tool) -> bool {
        self.tools().contains(&tool)
    }

    /// A variant's chart opens and closes as the telescope does.
    pub fn has_telescope(&self) -> bool {
        self.tools().iter().any(|&tool| tool.is_in_telescope() || tool == Tool::Chart)
    }

    /// It stays open from one puzzle to the next, even through one that has none.
    pub fn is_telescope_open(&self) -> bool {
        self.is_telescope_open
    }

    pub fn shows_solution(&self) -> bool {
        self.shows_solution
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.workings().lesson(self)
    }

    /// The solution overlay while it is on, or else what the method itself shows.
    pub fn highlights(&self) -> Highlights {
        match self.way() {
            Some(way) if self.shows_solution => self.workings().solution(self, way),
            _ => self.workings().highlights(self),
        }
    }

    /// For an attempt that has cleared its board.
    pub fn review(&self) -> Review {
        self.workings().review(self)
    }
}
