//! What the card says by day: the next thing to do, such that doing just that wins gold.
//!
//! A lesson is worked out afresh from the attempt and stores nothing, so it is right after an undo,
//! a restart or a resumed game too.

use super::{Attempt, Game, Reading, SweepState, TableHelp, Topic};
use crate::level::Planet;
use crate::puzzle::Cell;
use crate::solver::Sweep;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    FirstPress,
    OddCross,
    PressesCancel,
    Read(Reading),
    /// The minimum is used up, and stars still shine.
    TryAnother,
    OpenRecipes,
    PickRecipes,
    SweepBegins,
    /// The topmost lit row, from 1.
    SweepGoesOn {
        row: usize,
    },
    /// Sweep only to see what is left.
    TrialSweep,
    OpenTable {
        lights: usize,
    },
    MarkArrows,
    /// The same, where the arrows are a sum of the table's rows.
    MarkSum {
        lights: usize,
    },
    MirrorArrows,
    PickRows,
    /// The marks are the right top row, or a whole solution, but other moves have been made.
    GoBack,
    PressMarks,
    /// Only the bottom row is lit, and no move has been made.
    PressArrows,
    SweepClears,
    EraseMarks,
    /// A sweep would take this many moves, which is not the fewest.
    SweepIsLong {
        moves: usize,
    },
    LayPatterns {
        marks: usize,
    },
}

impl Lesson {
    /// Whether the moves on the board are a trial, which is to be taken back.
    pub fn is_in_trial(self) -> bool {
        use Lesson::*;
        matches!(
            self,
            TrialSweep
                | OpenTable { .. }
                | MarkArrows
                | MarkSum { .. }
                | MirrorArrows
                | PickRows
                | GoBack
        )
    }

    /// Only a level of the day side has one.
    pub fn for_game(game: &Game) -> Option<Self> {
        let attempt = game.attempt()?;
        let pupil = Pupil { attempt, sweep: attempt.sweep()?, game };
        Some(match game.topic()? {
            Topic::FirstPress | Topic::OddCross => pupil.on_mercury(),
            Topic::Reading(_) if attempt.moves() >= attempt.minimum() => Self::TryAnother,
            Topic::Reading(reading) => Self::Read(reading),
            Topic::Planet(Planet::Venus) => pupil.with_recipes(),
            Topic::QuietPatterns | Topic::Planet(Planet::Neptune) => pupil.with_quiet_patterns(),
            Topic::Planet(Planet::Earth) => pupil.on_earth(),
            Topic::Planet(_) => pupil.with_the_table(),
        })
    }
}

impl Game {
    pub fn topic(&self) -> Option<Topic> {
        Topic::of(self.attempt()?.challenge().voyage_level()?)
    }

    /// The planet whose own idea is to be announced, because the player has just come to it.
    pub fn arrival(&self) -> Option<Planet> {
        let attempt = self.attempt()?;
        let level = attempt.challenge().voyage_level()?;
        let planet = level.planet();
        let is_new = planet > Planet::Mercury && !self.progress.has_learned(Topic::Planet(planet));
        (level.number() == 1 && self.topic().is_some() && is_new).then_some(planet)
    }
}

struct Pupil<'a> {
    attempt: &'a Attempt,
    sweep: SweepState<'a>,
    game: &'a Game,
}

impl Pupil<'_> {
    fn on_mercury(&self) -> Lesson {
        if self.attempt.moves() > self.attempt.pressed().count() {
            Lesson::PressesCancel
        } else if self.attempt.moves() == 0 && self.game.topic() == Some(Topic::FirstPress) {
            Lesson::FirstPress
        } else {
            Lesson::OddCross
        }
    }

    /// Whether every move so far is one of the marks.
    fn is_following_marks(&self) -> bool {
        let attempt = self.attempt;
        let is_marked = |cell| attempt.marks().contains(cell);
        attempt.moves() == attempt.pressed().count() && attempt.pressed().cells().all(is_marked)
    }

    /// The marks are right.
    fn by_the_marks(&self) -> Lesson {
        if self.is_following_marks() { Lesson::PressMarks } else { Lesson::GoBack }
    }

    fn with_recipes(&self) -> Lesson {
        if self.attempt.marks_clear() {
            self.by_the_marks()
        } else if !self.game.is_telescope_open() {
            Lesson::OpenRecipes
        } else if self.attempt.moves() > 0 {
            Lesson::GoBack
        } else {
            Lesson::PickRecipes
        }
    }

    fn with_quiet_patterns(&self) -> Lesson {
        let attempt = self.attempt;
        let marks = attempt.marks().count();
        if !attempt.marks_clear() {
            let swept = self
                .sweep
                .table
                .solution(self.sweep.rectangle, attempt.challenge().puzzle().board());
            Lesson::SweepIsLong { moves: swept.map_or(0, |presses| presses.count()) }
        } else if marks > attempt.minimum() {
            Lesson::LayPatterns { marks }
        } else {
            self.by_the_marks()
        }
    }

    /// Whether sweeping on from here ends in gold.
    fn is_sweep_golden(&self) -> bool {
        let rest = self.sweep.clearing();
        rest.is_some_and(|rest| self.attempt.moves() + rest.count() <= self.attempt.minimum())
    }

    fn on_earth(&self) -> Lesson {
        if !self.is_sweep_golden() {
            return Lesson::GoBack;
        }
        if self.attempt.moves() == 0 {
            return Lesson::SweepBegins;
        }
        let first_lit = self.attempt.board().0.support().next().unwrap_or(0);
        Lesson::SweepGoesOn { row: first_lit / self.sweep.rectangle.width + 1 }
    }

    fn with_the_table(&self) -> Lesson {
        let attempt = self.attempt;
        if self.is_sweep_golden() {
            return Lesson::SweepClears;
        }
        let start = attempt.challenge().puzzle().board();
        let marked =
            Sweep::plain(self.sweep.rectangle, &attempt.rules().after(start, attempt.marks()));
        if marked.clears() {
            let length = attempt.marks().count() + marked.presses.count();
            return if length > attempt.minimum() {
                Lesson::EraseMarks
            } else {
                self.by_the_marks()
            };
        }
        // What the table says is the top row to begin with only if the trial began with none.
        if attempt.pressed().cells().any(|cell| cell.index() < self.sweep.rectangle.width) {
            let is_on_arrows = self.is_direct() && self.game.is_telescope_open();
            return if is_on_arrows { Lesson::PressArrows } else { Lesson::GoBack };
        }
        if self.sweep.table_match().is_none() {
            return Lesson::TrialSweep;
        }
        self.at_the_bottom()
    }

    /// Whether the board began with only its bottom row lit, so that it needs no trial.
    fn is_direct(&self) -> bool {
        let start = self.attempt.challenge().puzzle().board();
        let is_whole = self.game.table_help() == TableHelp::Whole;
        is_whole
            && self.sweep.table.read(self.sweep.rectangle, start).is_some()
            && self.sweep.top_row_to_press().is_some()
    }

    fn at_the_bottom(&self) -> Lesson {
        let lights = self.attempt.board().lit_count();
        if !self.game.is_telescope_open() {
            return Lesson::OpenTable { lights };
        }
        let arrows = self.sweep.top_row_to_press();
        let is_arrow =
            |cell: Cell| arrows.iter().flat_map(|arrows| arrows.cells()).any(|arrow| arrow == cell);
        let help = self.game.table_help();
        if help != TableHelp::Rows && !self.attempt.marks().cells().all(is_arrow) {
            return Lesson::EraseMarks;
        }
        match help {
            TableHelp::Rows => Lesson::PickRows,
            TableHelp::LeftHalf => Lesson::MirrorArrows,
            TableHelp::Whole if self.attempt.moves() == 0 => Lesson::PressArrows,
            TableHelp::Whole if self.attempt.planet() == Some(Planet::Jupiter) && lights > 1 => {
                Lesson::MarkSum { lights }
            }
            TableHelp::Whole => Lesson::MarkArrows,
        }
    }
}

#[cfg(test)]
mod student;
