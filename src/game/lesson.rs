//! One idea a planet, said as an answer to what the player has just done.
//!
//! A lesson is worked out afresh from the attempt and stores nothing, so it is right after an undo,
//! a restart or a resumed game too.

use super::{Aid, Attempt, Step};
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
    /// `has_cleared` says whether the player has cleared this level before.
    pub fn for_attempt(
        attempt: &Attempt,
        has_cleared: bool,
        telescope_is_open: bool,
    ) -> Option<Self> {
        let stop = attempt.challenge().stop()?;
        let is_reading = attempt.offers_naked_eye()
            && attempt.history().aid == Aid::Unaided
            && attempt.moves() < attempt.minimum();
        let pupil = Pupil { attempt, number: stop.number(), has_cleared, telescope_is_open };
        Some(match stop.planet() {
            Planet::Mercury => pupil.on_mercury(),
            Planet::Uranus if attempt.moves() == 0 && !pupil.has_marks_to_press() => {
                pupil.symmetry()
            }
            _ if is_reading => Self::ByEye,
            Planet::Venus => pupil.on_venus(),
            Planet::Earth => pupil.with_marks().unwrap_or_else(|| pupil.on_earth()),
            planet => pupil.with_marks().unwrap_or_else(|| pupil.sweeping(planet)),
        })
    }
}

struct Pupil<'a> {
    attempt: &'a Attempt,
    number: usize,
    has_cleared: bool,
    telescope_is_open: bool,
}

impl Pupil<'_> {
    fn on_mercury(&self) -> Lesson {
        let last = self.attempt.history().done.last().map(Step::cells).and_then(<[_]>::last);
        match self.attempt.moves() {
            0 if self.number == 1 => Lesson::FirstPress,
            0 => Lesson::EachOnce,
            _ if last.is_some_and(|&cell| !self.attempt.pressed().contains(cell)) => {
                Lesson::PressesCancel
            }
            1 => Lesson::PressFlipped,
            _ => Lesson::OrderIsFree,
        }
    }

    fn on_venus(&self) -> Lesson {
        match self.attempt.board().lit_count() {
            _ if !self.telescope_is_open => Lesson::RecipesExist,
            1 => Lesson::OneRecipe,
            _ => Lesson::RecipesAdd,
        }
    }

    fn on_earth(&self) -> Lesson {
        let first_lit = self.attempt.board().0.support().next().unwrap_or(0);
        match self.ending() {
            // The first time through, finishing the sweep matters more than its length.
            Some(lesson @ Lesson::ShorterWayExists { .. }) if self.has_cleared => lesson,
            _ if self.attempt.moves() == 0 => Lesson::SweepBegins,
            _ => Lesson::SweepGoesOn { row: first_lit / Planet::Earth.side() + 1 },
        }
    }

    fn symmetry(&self) -> Lesson {
        let (board, rectangle) = (&self.attempt.board().0, self.attempt.rules().rectangle());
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
        (self.attempt.marks_clear() && !self.attempt.quiet_patterns().is_empty()).then(|| {
            if marks > self.attempt.minimum() {
                Lesson::MarksAreLong { marks }
            } else {
                Lesson::MarksAreShortest
            }
        })
    }

    fn has_marks_to_press(&self) -> bool {
        self.attempt.marks().cells().any(|cell| !self.attempt.pressed().contains(cell))
    }

    /// What sweeping on from here would come to, if it clears the board.
    fn ending(&self) -> Option<Lesson> {
        let rest = self.attempt.plain_sweep().filter(|plain| plain.clears())?.presses;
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
        match (planet, self.ending()) {
            _ if self.attempt.reading().is_some() => self.at_bottom(planet, is_beginner),
            (Planet::Neptune, _) if is_fresh && !self.has_marks_to_press() => Lesson::ManySolutions,
            (_, Some(Lesson::SweepNowClears)) if is_fresh => Lesson::PlainSweepClears,
            (_, Some(_)) if is_beginner => Lesson::SweepNowClears,
            (_, Some(ending)) => ending,
            _ if self.has_marks_to_press() => self.about_marks(),
            _ if let Some(left) =
                self.attempt.top_row_to_press().filter(|_| self.telescope_is_open) =>
            {
                Lesson::MoreAtTop { presses: left.count() }
            }
            (Planet::Saturn, _) if is_fresh => Lesson::OnlyOneSolution,
            (Planet::Pluto, _) if is_fresh => Lesson::TenChoices,
            (Planet::Pluto, _) => Lesson::NoChoiceBelow,
            _ => Lesson::SweepWillLeave,
        }
    }

    /// Marks are for a fresh board, and should make a sweep of it end in the dark.
    fn about_marks(&self) -> Lesson {
        let (attempt, marks) = (self.attempt, self.attempt.marks());
        let marked = attempt.rules().after(attempt.challenge().puzzle().board(), marks);
        if attempt
            .rules()
            .sweepable()
            .is_some_and(|rectangle| !Sweep::plain(rectangle, &marked).clears())
        {
            Lesson::MarksAreWrong
        } else if attempt.pressed().cells().all(|cell| marks.contains(cell)) {
            Lesson::PressMarks
        } else {
            Lesson::GoBackFurther
        }
    }

    fn at_bottom(&self, planet: Planet, is_beginner: bool) -> Lesson {
        let lights = self.attempt.board().lit_count();
        match planet {
            _ if !self.telescope_is_open => Lesson::SweepLeft { lights },
            Planet::Jupiter if lights > 1 && !self.has_marks_to_press() => {
                Lesson::RowsAdd { lights }
            }
            _ if is_beginner || self.attempt.moves() == 0 => Lesson::PressTopRow,
            _ if self.has_marks_to_press() => match self.about_marks() {
                // The player may be only halfway through marking.
                Lesson::MarksAreWrong => Lesson::MarkAndGoBack,
                next => next,
            },
            Planet::Uranus if self.symmetry() == Lesson::Mirrored => Lesson::TopRowMirrored,
            Planet::Pluto => Lesson::TenEquations,
            _ => Lesson::MarkAndGoBack,
        }
    }
}
