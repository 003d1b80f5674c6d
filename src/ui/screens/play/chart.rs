//! A chart in play: what it adds to the notes, and its hints and lessons on the card and the board.

use egui::Ui;

use crate::deduction::{Deduction, Fact, Source};
use crate::game::{Attempt, ChartHint, ChartState, HintStep};
use crate::puzzle::{Cell, MAX_CHART_CELLS};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{CORAL, ChartWords, STARLIGHT, tr};
use crate::ui::widgets::board::{Marks, Shade, paint_letter};
use crate::ui::widgets::{Text, with_gem, with_sign};

/// What the card is saying about the board: a hint, or else a lesson that has not been closed.
pub fn on_card<'a>(scene: &Scene, attempt: &'a Attempt) -> Option<&'a ChartHint> {
    if let Some(HintStep::Chart(hint)) = attempt.guide().hint() {
        return Some(hint);
    }
    let pack = attempt.challenge().voyage_level()?.pack();
    attempt.night_lesson().filter(|_| !scene.settings.dismissed_lessons.contains(&pack.id))
}

pub fn argued(hint: Option<&ChartHint>) -> &[Fact] {
    match hint {
        Some(ChartHint::Facts(step) | ChartHint::Conclusion(step)) => &step.facts,
        _ => &[],
    }
}

/// The cell to bring the cursor to.
pub fn first_cell(hint: &ChartHint) -> Option<Cell> {
    match hint {
        ChartHint::Conclusion(step) => Some(step.settled.first()?.0),
        ChartHint::Mistakes(cells) => cells.iter().next(),
        ChartHint::Guess(cell) => Some(*cell),
        ChartHint::Kind(_) | ChartHint::Astray | ChartHint::Facts(_) => None,
    }
}

pub fn mark(hint: &ChartHint, cell: Cell, marks: &mut Marks) {
    match hint {
        ChartHint::Conclusion(step) => {
            if let Some(&(_, times)) = step.settled.iter().find(|(settled, _)| *settled == cell) {
                marks.shade = Some(Shade::Help);
                marks.ring = times;
            }
        }
        ChartHint::Mistakes(cells) if cells.contains(cell) => marks.shade = Some(Shade::Wasted),
        &ChartHint::Guess(guessed) if guessed == cell => marks.ring = 1,
        _ => {}
    }
}

pub fn explain(ui: &mut Ui, scene: &Scene, attempt: &Attempt, hint: &ChartHint) {
    let Some(state) = attempt.chart() else { return };
    let words = ChartWords {
        texts: scene.texts,
        rules: attempt.rules(),
        board: attempt.board(),
        chart: &state.charted.chart,
    };
    match hint {
        ChartHint::Kind(step) => Text::body(words.kind_of(step.as_ref())).announce(ui),
        ChartHint::Astray => {
            let text = tr!(scene, "hint-earlier-step", undo = scene.way_to(Command::Undo));
            Text::body(text).color(STARLIGHT).announce(ui);
        }
        ChartHint::Facts(step) => argue(ui, words, step, words.question(step), false),
        ChartHint::Conclusion(step) => argue(ui, words, step, words.reasoning(step), true),
        ChartHint::Mistakes(cells) => {
            let crosses = (*cells & state.ruled_out).len();
            let kind = if crosses == 0 {
                "press"
            } else if crosses == cells.len() && attempt.rules().colors() == 2 {
                "cross"
            } else {
                "both"
            };
            let text = tr!(scene, "hint-mistakes", kind = kind, count = cells.len());
            Text::body(text).announce_with(ui, &words.shaded(cells.iter()));
        }
        ChartHint::Guess(cell) => {
            let place = scene.texts.whereabouts(attempt.rules().layout(), *cell);
            Text::body(tr!(scene, "hint-guess", place = place)).announce(ui);
        }
    }
}

fn argue(ui: &mut Ui, words: ChartWords, step: &Deduction, ending: String, has_conclusion: bool) {
    let premises = words.premises(step);
    for (place, premise) in premises.iter().enumerate() {
        with_sign(ui, Text::body(premise), |painter, center| {
            paint_letter(painter, center, 8.0, place)
        });
    }
    let unseen = format!("{} {}", words.legend(step, has_conclusion), premises.join(" "));
    Text::body(ending).announce_with(ui, &unseen);
}

/// Nothing here may tell a wrong press from a right one before the board does.
pub fn notes(ui: &mut Ui, scene: &Scene, attempt: &Attempt, state: &ChartState) {
    if state.charted.measure.is_none() {
        Text::body(tr!(scene, "chart-unfair")).color(STARLIGHT).show(ui);
    }
    if attempt.looks_cleared() {
        let goal = usize::from(!attempt.rules().description().has_dark_goal());
        Text::body(tr!(scene, "under-a-cloud", goal = goal)).color(STARLIGHT).announce(ui);
    } else if let Some(fact) = state.position.broken_fact() {
        let words = ChartWords {
            texts: scene.texts,
            rules: attempt.rules(),
            board: attempt.board(),
            chart: &state.charted.chart,
        };
        if attempt.has_left_chart() {
            Text::body(tr!(scene, "chart-left")).color(STARLIGHT).announce(ui);
        } else if fact.source != Source::Minimum {
            let text = tr!(scene, "chart-broken", undo = scene.way_to(Command::Undo));
            Text::body(text).color(CORAL).announce_with(ui, &words.name(fact.source));
        }
    }
}

pub fn flawless_note(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    if scene.game.progress().is_flawless(attempt.challenge()) {
        with_gem(ui, true, Text::quiet(tr!(scene, "flawless-earned")));
    } else if attempt.offers_flawless() && !attempt.is_assisted() {
        with_gem(ui, false, Text::quiet(tr!(scene, "flawless-offer")));
    }
}

/// What the telescope's place shows on a variant.
pub fn panel(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    Text::heading(tr!(scene, "chart"), 19.0).show(ui);
    if attempt.chart().is_some() {
        legend(ui, scene);
    } else {
        Text::body(tr!(scene, "no-chart", limit = MAX_CHART_CELLS)).announce(ui);
    }
}

pub fn legend(ui: &mut Ui, scene: &Scene) {
    Text::quiet(tr!(scene, "chart-how-open", rule_out = scene.way_to(Command::RuleOut))).show(ui);
    Text::quiet(tr!(scene, "chart-how-clues")).show(ui);
    if scene.game.attempt().is_some_and(|attempt| attempt.rules().colors() > 2) {
        Text::quiet(tr!(scene, "chart-how-colors")).show(ui);
    }
}
