//! What the card says by day: the next thing to do, such that doing just that wins gold.
//!
//! A lesson is worked out afresh from the attempt and stores nothing, so it is right after an undo,
//! a restart or a resumed game too.

use super::{SweepMethod, SweepMove, TableHelp};
use crate::game::{Advice, Argument, Attempt, Lesson, Medal, Move, Offer, Sentence, say};
use crate::level::{Tool, Topic};

const MARK: Argument = Argument::Command("mark");
const SWEEP: Argument = Argument::Command("sweep");
const TELESCOPE: Argument = Argument::KeyOf("telescope");
const UNDO: Argument = Argument::KeyOf("undo");

pub fn lesson(method: &SweepMethod, attempt: &Attempt) -> Option<Lesson> {
    let level = attempt.challenge().voyage_level()?;
    let kit = attempt.kit();
    let topic = kit.topic?;
    let teacher = Teacher { method, attempt, topic };
    let next = teacher.next()?;
    let mut lesson = Lesson::new(
        &level.pack().id,
        say!("lesson-title", topic = topic.name().as_str()),
        Vec::new(),
    );
    if kit.has_announcement {
        let planet = level.planet().key();
        lesson.title = say!("arrival-title", planet = say!("planet", planet = planet));
        lesson.idea.push(say!("arrival", planet = planet));
    }
    let mut step = Advice::saying(next.sentence);
    // On a phone, a tool's own button may be out of view.
    step.offer = match next.tool {
        Some(Tool::Sweep) if attempt.has(Tool::Sweep) => {
            Some(Offer::Button(say!("command", command = "sweep"), Move::Sweep(SweepMove::OneRow)))
        }
        Some(tool) if tool.is_in_telescope() && !attempt.is_telescope_open() => {
            Some(Offer::Button(say!("command", command = "telescope"), Move::ToggleTelescope))
        }
        _ => None,
    };
    Some(Lesson {
        step: Some(step),
        waits: !teacher.is_needed(),
        is_trial: next.is_trial,
        ..lesson
    })
}

struct Next {
    sentence: Sentence,
    /// What the step is taken with.
    tool: Option<Tool>,
    is_trial: bool,
}

fn next(sentence: Sentence) -> Next {
    Next { sentence, tool: None, is_trial: false }
}

fn sweeping(sentence: Sentence) -> Next {
    Next { tool: Some(Tool::Sweep), ..next(sentence) }
}

fn in_trial(sentence: Sentence) -> Next {
    Next { is_trial: true, ..next(sentence) }
}

struct Teacher<'a> {
    method: &'a SweepMethod,
    attempt: &'a Attempt,
    topic: Topic,
}

impl Teacher<'_> {
    /// A card would spoil a level that the player can work out, so it lets them try first.
    fn is_needed(&self) -> bool {
        let kit = self.attempt.kit();
        let is_the_rule = self.topic == Topic::FirstPress;
        !kit.is_topic_learned && (is_the_rule || kit.has_missed_gold || self.is_stuck())
    }

    /// They have pressed more than silver allows, over all restarts, or have swept and do not know how to go on.
    fn is_stuck(&self) -> bool {
        let Self { method, attempt, .. } = *self;
        let history = attempt.history();
        let steps = history.done.iter().chain(&history.undone);
        let presses: usize = steps.map(|step| step.pressed().len()).sum();
        let has_swept =
            attempt.moves() >= method.rectangle.height && method.table_match(attempt).is_some();
        presses > Medal::silver_limit(attempt.minimum()) || has_swept
    }

    /// The case of a message that may name the sweep key.
    fn sweeps_by(&self) -> &'static str {
        if self.attempt.has(Tool::Sweep) { "key" } else { "hand" }
    }
    fn next(&self) -> Option<Next> {
        let attempt = self.attempt;
        let has_cancelled = attempt.moves() > attempt.pressed().count();
        Some(match self.topic {
            Topic::FirstPress | Topic::OddCross if has_cancelled => {
                next(say!("lesson-presses-cancel", undo = UNDO))
            }
            Topic::FirstPress if attempt.moves() == 0 => next(say!(
                "lesson-first-press",
                input = Argument::Input,
                press = Argument::Command("press")
            )),
            Topic::FirstPress | Topic::OddCross => next(say!("lesson-odd-cross")),
            Topic::Crosses | Topic::Edges | Topic::Overlaps
                if attempt.moves() >= attempt.minimum() =>
            {
                next(say!("lesson-try-another", undo = UNDO))
            }
            Topic::Crosses => next(say!("lesson-crosses")),
            Topic::Edges => next(say!("lesson-edges")),
            Topic::Overlaps => next(say!("lesson-overlaps", undo = UNDO)),
            Topic::Recipes => self.with_recipes(),
            Topic::RowByRow => self.row_by_row(),
            Topic::ShorterWay | Topic::PatternsCombine => self.with_quiet_patterns(),
            Topic::TopRow
            | Topic::RowsAdd
            | Topic::OneSolution
            | Topic::Symmetry
            | Topic::TenEquations => self.with_the_table(),
            Topic::Technique(_)
            | Topic::Clue(_)
            | Topic::EveryStep
            | Topic::StepsWithClues
            | Topic::HardSteps => return None,
        })
    }

    fn go_back(&self) -> Next {
        let restart = Argument::KeyOf("restart");
        in_trial(say!("lesson-go-back", restart = restart, marks = self.attempt.marks().count()))
    }

    /// The marks are right, so any other move must be taken back.
    fn by_the_marks(&self) -> Next {
        let attempt = self.attempt;
        let are_all_marked = attempt.pressed().cells().all(|cell| attempt.marks().contains(cell));
        if are_all_marked && attempt.moves() == attempt.pressed().count() {
            next(say!("lesson-press-marks"))
        } else {
            self.go_back()
        }
    }

    fn with_recipes(&self) -> Next {
        if self.attempt.marks_clear() {
            self.by_the_marks()
        } else if !self.attempt.is_telescope_open() {
            let sentence = say!("lesson-open-recipes", telescope = TELESCOPE);
            Next { tool: Some(Tool::Recipes), ..next(sentence) }
        } else if self.attempt.moves() > 0 {
            self.go_back()
        } else {
            next(say!("lesson-pick-recipes"))
        }
    }

    fn with_quiet_patterns(&self) -> Next {
        let marks = self.attempt.marks().count();
        if !self.attempt.marks_clear() {
            let moves = self.method.swept.count();
            let sentence = say!("lesson-sweep-is-long", moves = moves, telescope = TELESCOPE);
            Next { tool: Some(Tool::QuietPatterns), ..next(sentence) }
        } else if marks > self.attempt.minimum() {
            next(say!("lesson-lay-patterns", count = marks))
        } else {
            self.by_the_marks()
        }
    }

    /// Whether sweeping on from here ends in gold.
    fn is_sweep_golden(&self) -> bool {
        let sweep = self.method.sweep_of(self.attempt.board());
        sweep.clears() && self.attempt.moves() + sweep.presses.count() <= self.attempt.minimum()
    }

    fn row_by_row(&self) -> Next {
        if !self.is_sweep_golden() {
            return self.go_back();
        }
        if self.attempt.moves() == 0 {
            return next(say!("lesson-sweep-begins"));
        }
        let first_lit = self.attempt.board().0.support().next().unwrap_or(0);
        let row = first_lit / self.method.rectangle.width + 1;
        sweeping(say!("lesson-sweep-goes-on", row = row))
    }

    fn with_the_table(&self) -> Next {
        let Self { method, attempt, .. } = *self;
        if self.is_sweep_golden() {
            return sweeping(say!(
                "lesson-sweep-clears",
                by = self.sweeps_by(),
                sweep = SWEEP,
                moves = attempt.moves()
            ));
        }
        let after_marks =
            method.sweep_of(&attempt.rules().after(attempt.puzzle().board(), attempt.marks()));
        if after_marks.clears() {
            let is_too_long =
                attempt.marks().count() + after_marks.presses.count() > attempt.minimum();
            return if is_too_long {
                next(say!("lesson-erase-marks"))
            } else {
                self.by_the_marks()
            };
        }
        // The table gives the top row to begin with only if the trial began with none.
        if attempt.pressed().cells().any(|cell| method.is_in_top_row(cell)) {
            return if self.is_following_arrows() {
                next(say!("lesson-press-arrows"))
            } else {
                self.go_back()
            };
        }
        if method.table_match(attempt).is_none() {
            let sentence =
                say!("lesson-trial-sweep", topic = self.topic.name().as_str(), sweep = SWEEP);
            return Next { tool: Some(Tool::Sweep), ..in_trial(sentence) };
        }
        self.at_the_bottom()
    }

    /// A board that began with only its bottom row lit needs no trial, so its arrows are simply pressed.
    fn is_following_arrows(&self) -> bool {
        let Self { method, attempt, .. } = *self;
        method.table_help(attempt) == TableHelp::Whole
            && method.table.read(method.rectangle, attempt.puzzle().board()).is_some()
            && !method.arrows(attempt).is_empty()
    }

    fn at_the_bottom(&self) -> Next {
        let Self { method, attempt, .. } = *self;
        let count = attempt.board().lit_count();
        if !attempt.is_telescope_open() {
            let sentence = say!("lesson-sweep-left", count = count, telescope = TELESCOPE);
            return Next { tool: Some(Tool::Table), ..in_trial(sentence) };
        }
        let top_row = method.top_row_to_press(attempt).unwrap_or_default();
        let has_stray_mark = attempt.marks().cells().any(|cell| !top_row.contains(&cell));
        match method.table_help(attempt) {
            TableHelp::Rows => in_trial(say!("lesson-pick-rows")),
            _ if has_stray_mark => next(say!("lesson-erase-marks")),
            TableHelp::LeftHalf => in_trial(say!("lesson-mirror-arrows", mark = MARK)),
            TableHelp::Whole if attempt.moves() == 0 => next(say!("lesson-press-arrows")),
            TableHelp::Whole if self.topic == Topic::RowsAdd && count > 1 => {
                in_trial(say!("lesson-rows-add", count = count, mark = MARK))
            }
            TableHelp::Whole => in_trial(say!("lesson-mark-arrows", mark = MARK)),
        }
    }
}
