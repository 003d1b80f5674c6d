//! The card that teaches: a hint while one is asked for, and otherwise the planet's lesson.
//! It never takes the focus.

use egui::Ui;

use super::chart;
use crate::game::{Attempt, ChartHint, HintStep, Idea, Lesson};
use crate::level::{DeepSpacePack, Face};
use crate::solver::Reason;
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{self, MINT, formula, tr};
use crate::ui::widgets::{Button, Look, Text, focus, labeled_row, panel, section};

/// Closing a card closes all those of its pack.
struct Card<'a> {
    pack: &'a str,
    title: String,
    text: String,
    /// On the first nights of a planet, the step that the board is at.
    step: Option<&'a ChartHint>,
}

pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    let hint = attempt.guide().hint();
    let is_new = focus::changed(ui, "hint in view", hint.cloned());
    if let Some(step) = hint {
        panel(ui, |ui| hint_card(ui, scene, attempt, step));
        if is_new {
            focus::reveal(ui);
        }
    } else if let Some(card) = lesson(scene, attempt).or_else(|| twist(scene, attempt)) {
        lesson_card(ui, scene, attempt, card);
    }
}

fn hint_card(ui: &mut Ui, scene: &Scene, attempt: &Attempt, step: &HintStep) {
    Text::heading(Command::Hint.label(scene.texts), 16.0).color(MINT).show(ui);
    say_hint(ui, scene, attempt, step);
    let footnote = match step {
        HintStep::Chart(_) if !attempt.is_assisted() => {
            tr!(scene, "hint-warning-chart")
        }
        HintStep::Chart(ChartHint::Kind(_) | ChartHint::Facts(_)) => tr!(scene, "hint-more"),
        HintStep::Chart(_) => tr!(scene, "hint-does-it"),
        HintStep::Idea if !attempt.is_assisted() => tr!(scene, "hint-warning"),
        HintStep::Idea | HintStep::Row(_) | HintStep::Equation(_) => tr!(scene, "hint-more"),
        HintStep::Star(_) | HintStep::Addition { .. } => return,
    };
    Text::quiet(footnote).announce(ui);
}

fn lesson<'a>(scene: &Scene, attempt: &'a Attempt) -> Option<Card<'a>> {
    let level = attempt.challenge().voyage_level()?;
    let pack = level.pack().id.as_str();
    if level.face() == Face::Night {
        let planet = level.planet().key();
        let text =
            tr!(scene, "night-lesson", planet = planet, rule_out = scene.way_to(Command::RuleOut));
        return Some(Card {
            pack,
            title: tr!(scene, "night-title", planet = planet),
            text,
            step: attempt.night_lesson(),
        });
    }
    let lesson = Lesson::for_game(scene.game)?;
    let title = if lesson == Lesson::ByEye {
        tr!(scene, "lesson-by-eye-title")
    } else {
        tr!(scene, "lesson-title", planet = pack)
    };
    Some(Card { pack, title, text: lesson_text(scene, lesson), step: None })
}

/// How the puzzle differs from the classic game.
fn twist(scene: &Scene, attempt: &Attempt) -> Option<Card<'static>> {
    let packs: Vec<DeepSpacePack> = match attempt.challenge().deep_space_pack() {
        Some(pack) => vec![pack],
        None => DeepSpacePack::all_in(attempt.rules().description()).collect(),
    };
    let sentence = |pack: &DeepSpacePack| tr!(scene, "pack-twist", pack = pack.pack().id.as_str());
    let mut lines: Vec<String> = packs.iter().map(sentence).collect();
    if attempt.is_charted() {
        lines.push(tr!(scene, "chart-how-open", rule_out = scene.way_to(Command::RuleOut)));
        lines.push(tr!(scene, "chart-how-clues"));
        return Some(Card {
            pack: "chart",
            title: tr!(scene, "chart"),
            text: lines.join("\n"),
            step: None,
        });
    }
    let pack = &packs.first()?.pack().id;
    lines.push(tr!(
        scene,
        "pack-method",
        pack = pack.as_str(),
        chart = scene.way_to(Command::Telescope)
    ));
    Some(Card { pack, title: tr!(scene, "twist"), text: lines.join("\n"), step: None })
}

fn lesson_card(ui: &mut Ui, scene: &Scene, attempt: &Attempt, card: Card) {
    let Card { pack, title, text, step } = card;
    // Both buttons are one to egui, so the focus stays put when one replaces the other.
    let toggle = |ui: &mut Ui, button| {
        section(ui, "lesson", |ui| scene.invoked(ui, button, Command::Lesson))
    };
    if scene.settings.dismissed_lessons.contains(pack) {
        if toggle(ui, scene.button(Command::Lesson)) {
            scene.change_settings(|settings| {
                settings.dismissed_lessons.retain(|other| other != pack)
            });
        }
        return;
    }
    panel(ui, |ui| {
        let close = Button::new("×").name(tr!(scene, "lesson-dismiss")).look(Look::Link);
        ui.add_space(-0.25 * ui.spacing().interact_size.y + 2.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        if labeled_row(ui, Text::heading(title, 16.0).color(MINT), |ui| toggle(ui, close)) {
            scene.change_settings(|settings| settings.dismissed_lessons.extend([pack.into()]));
        }
        let Some(step) = step else { return Text::body(text).announce(ui) };
        ui.spacing_mut().item_spacing.y = 8.0;
        // The idea comes first until the player has begun, and from then on the step does.
        // On a phone the step would be out of sight behind it.
        let is_step_first = !attempt.history().current().is_empty() || style::is_narrow(ui);
        if !is_step_first {
            Text::body(&text).announce(ui);
            ui.separator();
        }
        section(ui, "step", |ui| chart::explain(ui, scene, attempt, step));
        if is_step_first {
            ui.separator();
            Text::quiet(text).show(ui);
        }
    });
}

fn lesson_text(scene: &Scene, lesson: Lesson) -> String {
    let texts = scene.texts;
    let key = |command| scene.way_to(command);
    let [sweep, telescope, mark, restart] =
        [Command::Sweep, Command::Telescope, Command::Mark, Command::Restart].map(key);
    match lesson {
        Lesson::FirstPress if scene.is_touch => tr!(texts, "lesson-first-touch"),
        Lesson::FirstPress => tr!(texts, "lesson-first-press", press = key(Command::Press)),
        Lesson::PressFlipped => tr!(texts, "lesson-press-flipped"),
        Lesson::PressesCancel => tr!(texts, "lesson-presses-cancel", undo = key(Command::Undo)),
        Lesson::OrderIsFree => tr!(texts, "lesson-order-is-free"),
        Lesson::EachOnce => tr!(texts, "lesson-each-once"),
        Lesson::ByEye => tr!(texts, "idea-crosses"),
        Lesson::RecipesExist => tr!(texts, "lesson-recipes-exist", telescope = telescope),
        Lesson::OneRecipe => tr!(texts, "lesson-one-recipe"),
        Lesson::RecipesAdd => tr!(texts, "lesson-recipes-add"),
        Lesson::SweepBegins => tr!(texts, "lesson-sweep-begins"),
        Lesson::SweepGoesOn { row } => tr!(texts, "lesson-sweep-goes-on", row = row, sweep = sweep),
        Lesson::SweepWillLeave => tr!(texts, "lesson-sweep-will-leave", sweep = sweep),
        Lesson::SweepLeft { lights } => {
            tr!(texts, "lesson-sweep-left", count = lights, telescope = telescope)
        }
        Lesson::PressTopRow => tr!(texts, "lesson-press-top-row", sweep = sweep),
        Lesson::RowsAdd { lights } => tr!(texts, "lesson-rows-add", count = lights, mark = mark),
        Lesson::MarkAndGoBack => {
            tr!(texts, "lesson-mark-and-go-back", mark = mark, restart = restart)
        }
        Lesson::MoreAtTop { presses } => {
            tr!(texts, "lesson-more-at-top", count = presses, sweep = sweep)
        }
        Lesson::PlainSweepClears => tr!(texts, "lesson-plain-sweep-clears", sweep = sweep),
        Lesson::GoBackFurther => tr!(texts, "lesson-go-back-further", restart = restart),
        Lesson::MarksAreWrong => tr!(texts, "lesson-marks-are-wrong", sweep = sweep),
        Lesson::PressMarks => tr!(texts, "lesson-press-marks", sweep = sweep),
        Lesson::SweepNowClears => tr!(texts, "lesson-sweep-now-clears", sweep = sweep),
        Lesson::SweepWouldWaste { moves } => {
            tr!(texts, "lesson-sweep-would-waste", moves = moves, restart = restart)
        }
        Lesson::ShorterWayExists { moves } => {
            tr!(texts, "lesson-shorter-way-exists", moves = moves, telescope = telescope)
        }
        Lesson::OnlyOneSolution => tr!(texts, "lesson-only-one-solution"),
        Lesson::Mirrored => tr!(texts, "lesson-mirrored"),
        Lesson::Turned => tr!(texts, "lesson-turned"),
        Lesson::TopRowMirrored => {
            tr!(texts, "lesson-top-row-mirrored", mark = mark, restart = restart)
        }
        Lesson::ManySolutions => tr!(texts, "lesson-many-solutions", telescope = telescope),
        Lesson::MarksAreLong { marks } => tr!(texts, "lesson-marks-are-long", count = marks),
        Lesson::MarksAreShortest => tr!(texts, "lesson-marks-are-shortest"),
        Lesson::TenChoices => tr!(texts, "lesson-ten-choices"),
        Lesson::NoChoiceBelow => tr!(texts, "lesson-no-choice-below"),
        Lesson::TenEquations => tr!(texts, "lesson-ten-equations", mark = mark, restart = restart),
    }
}

fn say_hint(ui: &mut Ui, scene: &Scene, attempt: &Attempt, step: &HintStep) {
    let texts = scene.texts;
    let layout = attempt.rules().layout();
    let text = match step {
        HintStep::Chart(hint) => return chart::explain(ui, scene, attempt, hint),
        HintStep::Idea => match Idea::for_attempt(attempt) {
            Idea::Corners => tr!(texts, "idea-corners"),
            Idea::Crosses => tr!(texts, "idea-crosses"),
            Idea::Recipes => tr!(texts, "idea-recipes"),
            Idea::Footprints => {
                tr!(texts, "idea-footprints", most = (attempt.rules().colors() - 1))
            }
            Idea::Reduce => tr!(texts, "idea-reduce"),
            Idea::ReadMatrix => tr!(texts, "idea-read-matrix"),
            Idea::Sweep => tr!(texts, "idea-sweep"),
            Idea::TopRowFirst => tr!(texts, "idea-top-row-first"),
            Idea::ReadTable => tr!(texts, "idea-read-table"),
            Idea::QuietPatterns => tr!(texts, "idea-quiet-patterns"),
        },
        HintStep::Row(hint) => tr!(texts, "hint-row", band = texts.band(layout, hint.cell)),
        HintStep::Equation(row) => tr!(texts, "hint-equation", row = (row + 1)),
        HintStep::Addition { from, to, unknown } => tr!(
            texts,
            "hint-addition",
            from = (from + 1),
            to = (to + 1),
            unknown = formula::unknown(unknown.index())
        ),
        HintStep::Star(hint) => {
            let reason = match hint.reason {
                Reason::OnlyWayUp => tr!(texts, "reason-only-way-up"),
                Reason::SweepLeaves(count) => tr!(texts, "reason-sweep-leaves", count = count),
                Reason::SweepIsLonger(count) => tr!(texts, "reason-sweep-is-longer", count = count),
                Reason::PartOf(count) => tr!(texts, "reason-part-of", count = count),
            };
            tr!(texts, "hint-star", place = texts.whereabouts(layout, hint.cell), reason = reason)
        }
    };
    Text::body(text).announce(ui);
}
