//! The card that shows a hint. It never takes the focus.

use egui::Ui;

use super::{chart, lesson_card};
use crate::game::{Attempt, ChartHint, HintStep, Idea, Move};
use crate::solver::Reason;
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{STARLIGHT, Translations, formula, tr};
use crate::ui::widgets::{Button, Text};

pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt, step: &HintStep) {
    if lesson_card::heading(ui, Command::Hint.label(scene.texts), tr!(scene, "hint-dismiss")) {
        scene.make(Move::CloseHint);
    }
    say_hint(ui, scene, attempt, step);
    let footnote = match step {
        _ if !attempt.guide().knows_a_way() => return,
        HintStep::Chart(_) if !attempt.is_assisted() => {
            tr!(scene, "hint-warning-chart")
        }
        HintStep::Chart(ChartHint::Kind(_) | ChartHint::Astray | ChartHint::Facts(_)) => {
            tr!(scene, "hint-more")
        }
        HintStep::Chart(_) => tr!(scene, "hint-does-it"),
        HintStep::Idea if !attempt.is_assisted() => tr!(scene, "hint-warning"),
        HintStep::Idea | HintStep::Row(_) | HintStep::Equation(_) => tr!(scene, "hint-more"),
        HintStep::Star(_) | HintStep::Addition { .. } => return,
    };
    Text::quiet(footnote).announce(ui);
}

fn say_hint(ui: &mut Ui, scene: &Scene, attempt: &Attempt, step: &HintStep) {
    let texts = scene.texts;
    let layout = attempt.rules().layout();
    let text = match step {
        HintStep::Chart(hint) => return chart::explain(ui, scene, attempt, hint),
        HintStep::Idea => return idea(ui, scene, attempt),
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
                Reason::FirstOf(count) => tr!(texts, "reason-first-of", count = count),
                Reason::PartOf(count) => tr!(texts, "reason-part-of", count = count),
            };
            tr!(texts, "hint-star", place = texts.whereabouts(layout, hint.cell), reason = reason)
        }
    };
    Text::body(text).announce(ui);
}

fn idea(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    if let steps @ 1.. = attempt.steps_astray() {
        Text::body(tr!(scene, "hint-astray", count = steps)).color(STARLIGHT).announce(ui);
        if ui.add(Button::new(tr!(scene, "undo-to-gold")).full_width()).clicked() {
            scene.make(Move::UndoToGold);
        }
        // A board that was to be read by eye has nothing to read until then.
        if attempt.offers_naked_eye() {
            return;
        }
    }
    if let Some(idea) = Idea::for_game(scene.game) {
        Text::body(idea_text(scene.texts, attempt, idea)).announce(ui);
    }
}

fn idea_text(texts: &Translations, attempt: &Attempt, idea: Idea) -> String {
    match idea {
        Idea::OddCrosses(count) => tr!(texts, "idea-odd-crosses", count = count),
        Idea::Crosses { whole, presses } => {
            tr!(texts, "idea-crosses", whole = whole, presses = presses)
        }
        Idea::Recipes { lit, presses, left } => {
            tr!(texts, "idea-recipes", lit = lit, presses = presses, left = left)
        }
        Idea::Sweep(moves) => tr!(texts, "idea-sweep", moves = moves),
        Idea::TopRowFirst(count) => tr!(texts, "idea-top-row-first", count = count),
        Idea::ReadTable { lit, presses } => {
            tr!(texts, "idea-read-table", lit = lit, presses = presses)
        }
        Idea::SweepIsLong { moves, fewest } => {
            tr!(texts, "idea-sweep-is-long", moves = moves, fewest = fewest)
        }
        Idea::Footprints => tr!(texts, "idea-footprints", most = (attempt.rules().colors() - 1)),
        Idea::Gears { presses, different } => {
            tr!(texts, "idea-gears", presses = presses, different = different)
        }
        Idea::Order { presses, repeats } => {
            tr!(texts, "idea-order", presses = presses, pairs = (repeats / 2))
        }
        Idea::OtherSolution(presses) => tr!(texts, "idea-other-solution", presses = presses),
        Idea::DeadEnd => tr!(texts, "dead-end"),
        Idea::SearchGaveUp => tr!(texts, "idea-search-gave-up"),
        Idea::Reduce => tr!(texts, "idea-reduce"),
        Idea::ReadMatrix => tr!(texts, "idea-read-matrix"),
    }
}
