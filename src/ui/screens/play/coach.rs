//! The card that teaches: a hint while one is asked for, and otherwise the planet's lesson.
//! It never takes the focus.

use egui::Ui;

use crate::game::{Attempt, HintStep, Idea, Lesson};
use crate::level::Twist;
use crate::puzzle::Layout;
use crate::solver::Reason;
use crate::store::Settings;
use crate::ui::formula;
use crate::ui::keys::Command;
use crate::ui::scene::{Request, Scene};
use crate::ui::text::{Words, tr};
use crate::ui::theme::MINT;
use crate::ui::widgets::{Button, Look, Text, labeled_row, panel};

pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt, telescope_is_open: bool) {
    let words = scene.words;
    if let Some(step) = attempt.hint() {
        panel(ui, |ui| {
            Text::heading(Command::Hint.label(words), 16.0).color(MINT).show(ui);
            Text::body(hint_text(words, attempt, step)).announce(ui);
            match step {
                HintStep::Idea if !attempt.is_assisted() => {
                    Text::quiet(tr!(words, "hint-warning")).announce(ui)
                }
                HintStep::Idea | HintStep::Row(_) | HintStep::Equation(_) => {
                    Text::quiet(tr!(words, "hint-more")).announce(ui)
                }
                HintStep::Star(_) | HintStep::Addition { .. } => {}
            }
        });
    } else if let Some(stop) = attempt.challenge().stop() {
        let has_cleared = scene.game.progress().medal(stop).is_some();
        let lesson = Lesson::for_attempt(attempt, has_cleared, telescope_is_open);
        let planet = stop.planet().pack().id.as_str();
        let title = if lesson == Some(Lesson::ByEye) {
            tr!(words, "lesson-by-eye-title")
        } else {
            tr!(words, "lesson-title", planet = planet)
        };
        lesson_card(ui, scene, planet, lesson.map(|lesson| (title, lesson_text(scene, lesson))));
    } else {
        let twists: Vec<_> = attempt.challenge().twist().map_or_else(
            || Twist::all_in(attempt.rules().description()).collect(),
            |twist| vec![twist],
        );
        let sentences: Vec<_> = twists
            .iter()
            .map(|twist| tr!(words, "pack-twist", pack = twist.pack().id.as_str()))
            .collect();
        if let Some(first) = twists.first() {
            lesson_card(
                ui,
                scene,
                &first.pack().id,
                Some((tr!(words, "twist"), sentences.join("\n"))),
            );
        }
    }
}

/// `lesson` is a title and a text. Closing it closes all those of its pack.
fn lesson_card(ui: &mut Ui, scene: &Scene, pack: &str, lesson: Option<(String, String)>) {
    let words = scene.words;
    let mut dismissed = scene.settings.dismissed_lessons.clone();
    // Both buttons have one id, so the focus stays put when one replaces the other.
    let id = egui::Id::unique("lesson");
    let toggled = match lesson.filter(|_| !dismissed.contains(pack)) {
        None => scene.invoked(ui, scene.button(Command::Lesson).slim().id(id), Command::Lesson),
        Some((title, text)) => {
            let card = panel(ui, |ui| {
                let close =
                    Button::new("×").name(tr!(words, "lesson-dismiss")).look(Look::Link).id(id);
                let toggled = labeled_row(ui, Text::heading(title, 16.0).color(MINT), 20.0, |ui| {
                    scene.invoked(ui, close, Command::Lesson)
                });
                ui.add_space(-6.0);
                Text::body(text).announce(ui);
                toggled
            });
            card.inner
        }
    };
    if toggled {
        if !dismissed.remove(pack) {
            dismissed.insert(pack.into());
        }
        scene.ask(Request::Settings(Settings {
            dismissed_lessons: dismissed,
            ..scene.settings.clone()
        }));
    }
}

fn lesson_text(scene: &Scene, lesson: Lesson) -> String {
    let words = scene.words;
    let key = |command| scene.key_label(command);
    let (sweep, telescope, mark, restart) =
        (key(Command::Sweep), key(Command::Telescope), key(Command::Mark), key(Command::Restart));
    match lesson {
        Lesson::FirstPress => tr!(words, "lesson-first-press", press = key(Command::Press)),
        Lesson::PressFlipped => tr!(words, "lesson-press-flipped"),
        Lesson::PressesCancel => tr!(words, "lesson-presses-cancel", undo = key(Command::Undo)),
        Lesson::OrderIsFree => tr!(words, "lesson-order-is-free"),
        Lesson::EachOnce => tr!(words, "lesson-each-once"),
        Lesson::ByEye => tr!(words, "idea-crosses"),
        Lesson::RecipesExist => tr!(words, "lesson-recipes-exist", telescope = telescope),
        Lesson::OneRecipe => tr!(words, "lesson-one-recipe"),
        Lesson::RecipesAdd => tr!(words, "lesson-recipes-add"),
        Lesson::SweepBegins => tr!(words, "lesson-sweep-begins"),
        Lesson::SweepGoesOn { row } => tr!(words, "lesson-sweep-goes-on", row = row, sweep = sweep),
        Lesson::SweepWillLeave => tr!(words, "lesson-sweep-will-leave", sweep = sweep),
        Lesson::SweepLeft { lights } => {
            tr!(words, "lesson-sweep-left", count = lights, telescope = telescope)
        }
        Lesson::PressTopRow => tr!(words, "lesson-press-top-row", sweep = sweep),
        Lesson::RowsAdd { lights } => tr!(words, "lesson-rows-add", count = lights, mark = mark),
        Lesson::MarkAndGoBack => {
            tr!(words, "lesson-mark-and-go-back", mark = mark, restart = restart)
        }
        Lesson::MoreAtTop { presses } => {
            tr!(words, "lesson-more-at-top", count = presses, sweep = sweep)
        }
        Lesson::PlainSweepClears => tr!(words, "lesson-plain-sweep-clears", sweep = sweep),
        Lesson::GoBackFurther => tr!(words, "lesson-go-back-further", restart = restart),
        Lesson::MarksAreWrong => tr!(words, "lesson-marks-are-wrong", sweep = sweep),
        Lesson::PressMarks => tr!(words, "lesson-press-marks", sweep = sweep),
        Lesson::SweepNowClears => tr!(words, "lesson-sweep-now-clears", sweep = sweep),
        Lesson::SweepWouldWaste { moves } => {
            tr!(words, "lesson-sweep-would-waste", moves = moves, restart = restart)
        }
        Lesson::ShorterWayExists { moves } => {
            tr!(words, "lesson-shorter-way-exists", moves = moves, telescope = telescope)
        }
        Lesson::OnlyOneSolution => tr!(words, "lesson-only-one-solution"),
        Lesson::Mirrored => tr!(words, "lesson-mirrored"),
        Lesson::Turned => tr!(words, "lesson-turned"),
        Lesson::TopRowMirrored => {
            tr!(words, "lesson-top-row-mirrored", mark = mark, restart = restart)
        }
        Lesson::ManySolutions => tr!(words, "lesson-many-solutions", telescope = telescope),
        Lesson::MarksAreLong { marks } => tr!(words, "lesson-marks-are-long", count = marks),
        Lesson::MarksAreShortest => tr!(words, "lesson-marks-are-shortest"),
        Lesson::TenChoices => tr!(words, "lesson-ten-choices"),
        Lesson::NoChoiceBelow => tr!(words, "lesson-no-choice-below"),
        Lesson::TenEquations => tr!(words, "lesson-ten-equations", mark = mark, restart = restart),
    }
}

fn hint_text(words: &Words, attempt: &Attempt, step: &HintStep) -> String {
    let layout = Layout::new(attempt.rules().shape());
    match step {
        HintStep::Idea => match Idea::for_attempt(attempt) {
            Idea::Corners => tr!(words, "idea-corners"),
            Idea::Crosses => tr!(words, "idea-crosses"),
            Idea::Recipes => tr!(words, "idea-recipes"),
            Idea::Footprints => {
                tr!(words, "idea-footprints", most = (attempt.rules().colors() - 1))
            }
            Idea::Reduce => tr!(words, "idea-reduce"),
            Idea::ReadMatrix => tr!(words, "idea-read-matrix"),
            Idea::Sweep => tr!(words, "idea-sweep"),
            Idea::TopRowFirst => tr!(words, "idea-top-row-first"),
            Idea::ReadTable => tr!(words, "idea-read-table"),
            Idea::QuietPatterns => tr!(words, "idea-quiet-patterns"),
        },
        HintStep::Row(hint) => tr!(words, "hint-row", band = words.band(&layout, hint.cell)),
        HintStep::Equation(row) => tr!(words, "hint-equation", row = (row + 1)),
        HintStep::Addition { from, to, unknown } => tr!(
            words,
            "hint-addition",
            from = (from + 1),
            to = (to + 1),
            unknown = formula::unknown(unknown.index())
        ),
        HintStep::Star(hint) => {
            let reason = match hint.reason {
                Reason::OnlyWayUp => tr!(words, "reason-only-way-up"),
                Reason::SweepLeaves(count) => tr!(words, "reason-sweep-leaves", count = count),
                Reason::SweepIsLonger(count) => tr!(words, "reason-sweep-is-longer", count = count),
                Reason::PartOf(count) => tr!(words, "reason-part-of", count = count),
            };
            tr!(words, "hint-star", place = words.whereabouts(&layout, hint.cell), reason = reason)
        }
    }
}
