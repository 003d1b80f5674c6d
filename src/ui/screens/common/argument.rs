//! A step on a chart in words. Each fact's sentence has the color and the line of its shape on the board.

use egui::Ui;

use crate::deduction::Deduction;
use crate::ui::style::{self, ChartWords, FACT_COLORS, capitalized};
use crate::ui::widgets::board::paint_key;
use crate::ui::widgets::{Text, with_sign};

#[derive(Clone, Copy, PartialEq)]
pub enum Telling {
    /// It only names the facts, and asks what follows.
    Question,
    /// It says what to do on the board.
    Advice,
    /// It says what follows in a picture, and gives no order.
    Example,
}

pub fn show(ui: &mut Ui, words: ChartWords, step: &Deduction, telling: Telling) {
    let has_conclusion = telling != Telling::Question;
    let sentences = match step.technique {
        Some(technique) if has_conclusion => words.reasons(step, technique),
        Some(_) => step.facts.iter().map(|fact| capitalized(&words.subject(fact))).collect(),
        None => words.premises(step),
    };
    let ending = match step.technique {
        _ if !has_conclusion => words.question(step),
        Some(_) if telling == Telling::Example => words.conclusion_of_example(step),
        Some(_) => words.conclusion(step),
        None => words.reasoning(step),
    };
    // On a phone all of it must fit under the board.
    let size = if style::is_narrow(ui) { 13.0 } else { 15.0 };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = if style::is_narrow(ui) { 0.0 } else { 6.0 };
        ui.spacing_mut().interact_size.y = 0.0;
        for (place, sentence) in sentences.iter().enumerate() {
            let text = Text::body(sentence).size(size).color(FACT_COLORS[place]);
            with_sign(ui, text, |painter, center| {
                paint_key(painter, center, place, step.technique.is_none())
            });
        }
        let unseen = format!("{} {}", words.legend(step, has_conclusion), sentences.join(" "));
        Text::body(ending).size(size).announce_with(ui, &unseen);
    });
}
