//! Why the draft cannot be cleared.

use egui::Ui;

use crate::puzzle::{Puzzle, Rules};
use crate::solver::{Obstacle, Outlook, Solved, Witness};
use crate::ui::style::{CORAL, STARLIGHT, Translations, tr};
use crate::ui::widgets::Text;

pub fn show(ui: &mut Ui, texts: &Translations, solved: &Solved) {
    let switches = solved.puzzle.rules().switches();
    if awaits_first_switch(solved.puzzle.rules()) {
        return Text::body(tr!(texts, "answer-record-first")).announce(ui);
    }
    if switches.is_empty() {
        Text::heading(tr!(texts, "answer-impossible"), 20.0).color(CORAL).announce(ui);
    } else {
        Text::heading(tr!(texts, "answer-not-yet"), 20.0).color(STARLIGHT).announce(ui);
        Text::body(tr!(texts, "answer-more-switches")).show(ui);
    }
    let reason = match &solved.outlook {
        Outlook::Impossible(Obstacle::Witness(witness)) => {
            by_witness(texts, &solved.puzzle, witness)
        }
        Outlook::Impossible(Obstacle::Count { possible, .. }) => {
            tr!(texts, "answer-count", possible = texts.list(possible.iter().map(u8::to_string)))
        }
        Outlook::Impossible(Obstacle::Stops) => tr!(texts, "answer-stops"),
        _ => tr!(texts, "answer-no-order"),
    };
    Text::body(reason).announce(ui);
    if solved.puzzle.rules().description().wants_all_same() {
        Text::quiet(tr!(texts, "answer-any-color")).show(ui);
    }
}

/// Then there is nothing to explain yet.
pub fn awaits_first_switch(rules: &Rules) -> bool {
    let switches = rules.switches();
    !switches.is_empty() && switches.iter().all(|switch| switch.effect.is_empty())
}

fn by_witness(texts: &Translations, draft: &Puzzle, witness: &Witness) -> String {
    let to_go = draft.rules().steps_to_clear(draft.board());
    let total: usize = to_go
        .values()
        .zip(witness.weights())
        .map(|(steps, weight)| usize::from(steps * weight))
        .sum();
    match draft.rules().colors() {
        2 => tr!(texts, "answer-parity", count = total),
        colors => tr!(texts, "answer-weights", total = total, colors = colors),
    }
}
