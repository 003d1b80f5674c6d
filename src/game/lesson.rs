//! One idea a planet, said as an answer to what the player has just done.
//!
//! A lesson is worked out afresh from the attempt and stores nothing, so it is right after an undo,
//! a restart or a resumed game too.

use super::{Aid, Attempt, Game, Step, SweepState};
use crate::level::Planet;
use crate::solver::Sweep;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    FirstPress,
    PressFlipped,
    PressesCancel,
    OrderIsFree,
    EachOnce,
    ByEye,
    RecipesExist,
    OneRecipe,
    RecipesAdd,
    SweepBegins,
    /// The topmost lit row, from 1.
    SweepGoesOn {
        row: usize,
    },
    SweepWillLeave,
    SweepLeft {
        lights: usize,
    },
    PressTopRow,
    RowsAdd {
        lights: usize,
    },
    MarkAndGoBack,
    PressMarks,
    MoreAtTop {
        presses: usize,
    },
    GoBackFurther,
    MarksAreWrong,
    PlainSweepClears,
    SweepNowClears,
    SweepWouldWaste {
        moves: usize,
    },
    ShorterWayExists {
        moves: usize,
    },
    OnlyOneSolution,
    Mirrored,
    Turned,
    TopRowMirrored,
    ManySolutions,
    MarksAreLong {
        marks: usize,
    },
    MarksAreShortest,
    TenChoices,
    NoChoiceBelow,
    TenEquations,
}

impl Lesson {
    /// Only a level of the voyage has one.
    pub fn for_game(game: &Game) -> Option<Self> {
        let attempt = game.attempt()?;
        let level = attempt.challenge().voyage_level()?;
        let pupil = Pupil {
            attempt,
            sweep: attempt.sweep()?,
            number: level.number(),
            has_cleared: game.progress().medal(level).is_some(),
            telescope_is_open: game.is_telescope_open(),
        };
        Some(pupil.lesson(level.planet()))
    }
}

struct Pupil<'a> {
    attempt: &'a Attempt,
    sweep: SweepState<'a>,
    number: usize,
    has_cleared: bool,
    telescope_is_open: bool,
}

impl Pupil<'_> {
    fn lesson(&self, planet: Planet) -> Lesson {
        let attempt = self.attempt;
        if planet == Planet::Mercury {
            return self.on_mercury();
        }
        if planet == Planet::Uranus && attempt.moves() == 0 && !self.has_marks_to_press() {
            return self.symmetry();
        }
        let is_unaided = attempt.history().aid == Aid::Unaided;
        if attempt.offers_naked_eye() && is_unaided && attempt.moves() < attempt.minimum() {
            return Lesson::ByEye;
        }
        match planet {
            Planet::Venus => self.on_venus(),
            Planet::Earth => self.with_marks().unwrap_or_else(|| self.on_earth()),
            _ => self.with_marks().unwrap_or_else(|| self.sweeping(planet)),
        }
    }

    fn on_mercury(&self) -> Lesson {
        let last = self.attempt.history().done.last().map(Step::cells).and_then(<[_]>::last);
        let has_cancelled = last.is_some_and(|&cell| !self.attempt.pressed().contains(cell));
        match (self.attempt.moves(), has_cancelled) {
            (0, _) if self.number == 1 => Lesson::FirstPress,
            (0, _) => Lesson::EachOnce,
            (_, true) => Lesson::PressesCancel,
            (1, false) => Lesson::PressFlipped,
            (_, false) => Lesson::OrderIsFree,
        }
    }

    fn on_venus(&self) -> Lesson {
        if !self.telescope_is_open {
            Lesson::RecipesExist
        } else if self.attempt.board().lit_count() == 1 {
            Lesson::OneRecipe
        } else {
            Lesson::RecipesAdd
        }
    }

    fn on_earth(&self) -> Lesson {
        // The first time through, finishing the sweep matters more than its length.
        if let Some(lesson @ Lesson::ShorterWayExists { .. }) = self.ending()
            && self.has_cleared
        {
            return lesson;
        }
        if self.attempt.moves() == 0 {
            return Lesson::SweepBegins;
        }
        let first_lit = self.attempt.board().0.support().next().unwrap_or(0);
        Lesson::SweepGoesOn { row: first_lit / Planet::Earth.side() + 1 }
    }

    fn symmetry(&self) -> Lesson {
        let board = &self.attempt.board().0;
        let rectangle = self.attempt.rules().rectangle();
        if rectangle.is_some_and(|rectangle| rectangle.is_mirrored(board)) {
            Lesson::Mirrored
        } else if board.values().eq((0..board.len()).rev().map(|index| board.get(index))) {
            Lesson::Turned
        } else {
            Lesson::OnlyOneSolution
        }
    }

    /// The player has pencilled in a whole solution, on a board that has others.
    fn with_marks(&self) -> Option<Lesson> {
        let marks = self.attempt.marks().count();
        (self.attempt.marks_clear() && !self.attempt.analysis().quiet_patterns.is_empty()).then(
            || {
                if marks > self.attempt.minimum() {
                    Lesson::MarksAreLong { marks }
                } else {
                    Lesson::MarksAreShortest
                }
            },
        )
    }

    fn has_marks_to_press(&self) -> bool {
        self.attempt.marks().cells().any(|cell| !self.attempt.pressed().contains(cell))
    }

    /// What sweeping on from here would come to, if it clears the board.
    fn ending(&self) -> Option<Lesson> {
        let rest = self.sweep.clearing()?;
        let moves = self.attempt.moves() + rest.count();
        Some(if rest.plus(self.attempt.pressed()).count() > self.attempt.minimum() {
            Lesson::ShorterWayExists { moves }
        } else if moves > self.attempt.minimum() {
            Lesson::SweepWouldWaste { moves }
        } else {
            Lesson::SweepNowClears
        })
    }

    fn sweeping(&self, planet: Planet) -> Lesson {
        let is_fresh = self.attempt.moves() == 0;
        // Mars first teaches the table alone, and then how to use it for a better medal.
        let is_beginner = planet == Planet::Mars && self.number <= 6 && !self.has_cleared;
        if self.sweep.table_match().is_some() {
            return self.at_bottom(planet, is_beginner);
        }
        if planet == Planet::Neptune && is_fresh && !self.has_marks_to_press() {
            return Lesson::ManySolutions;
        }
        match self.ending() {
            Some(Lesson::SweepNowClears) if is_fresh => return Lesson::PlainSweepClears,
            Some(_) if is_beginner => return Lesson::SweepNowClears,
            Some(ending) => return ending,
            None => {}
        }
        if self.has_marks_to_press() {
            return self.about_marks();
        }
        if let Some(left) = self.sweep.top_row_to_press().filter(|_| self.telescope_is_open) {
            return Lesson::MoreAtTop { presses: left.count() };
        }
        match planet {
            Planet::Saturn if is_fresh => Lesson::OnlyOneSolution,
            Planet::Pluto if is_fresh => Lesson::TenChoices,
            Planet::Pluto => Lesson::NoChoiceBelow,
            _ => Lesson::SweepWillLeave,
        }
    }

    /// Marks are for a fresh board, and should make a sweep of it end in the dark.
    fn about_marks(&self) -> Lesson {
        let attempt = self.attempt;
        let marks = self.attempt.marks();
        let marked = attempt.rules().after(attempt.challenge().puzzle().board(), marks);
        if !Sweep::plain(self.sweep.rectangle, &marked).clears() {
            Lesson::MarksAreWrong
        } else if attempt.pressed().cells().all(|cell| marks.contains(cell)) {
            Lesson::PressMarks
        } else {
            Lesson::GoBackFurther
        }
    }

    fn at_bottom(&self, planet: Planet, is_beginner: bool) -> Lesson {
        let lights = self.attempt.board().lit_count();
        if !self.telescope_is_open {
            return Lesson::SweepLeft { lights };
        }
        if planet == Planet::Jupiter && lights > 1 && !self.has_marks_to_press() {
            return Lesson::RowsAdd { lights };
        }
        if is_beginner || self.attempt.moves() == 0 {
            return Lesson::PressTopRow;
        }
        if self.has_marks_to_press() {
            return match self.about_marks() {
                // The player may be only halfway through marking.
                Lesson::MarksAreWrong => Lesson::MarkAndGoBack,
                next => next,
            };
        }
        match planet {
            Planet::Uranus if self.symmetry() == Lesson::Mirrored => Lesson::TopRowMirrored,
            Planet::Pluto => Lesson::TenEquations,
            _ => Lesson::MarkAndGoBack,
        }
    }
}
