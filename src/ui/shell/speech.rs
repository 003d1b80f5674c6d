//! What a screen reader hears when something happens away from the focus.

use egui::accesskit::Live;
use egui::{Id, Rect, Ui};

use crate::game::{Event, Game};
use crate::ui::screens::play::{outcome_lines, telescope_advice};
use crate::ui::style::{Translations, tr};
use crate::ui::widgets::describe;

#[derive(Default)]
pub struct Speech {
    sentence: String,
    /// A new node for each sentence makes a repeated one heard again.
    count: u64,
}

impl Speech {
    fn say(&mut self, sentence: String) {
        *self = Self { sentence, count: self.count + 1 };
    }

    pub fn follow(&mut self, texts: &Translations, game: &Game, event: &Event) {
        let Some(attempt) = game.attempt() else { return };
        let happened = match event {
            Event::Started => {
                let (title, name) = texts.challenge(attempt.challenge());
                tr!(texts, "say-started", title = title, name = name, minimum = attempt.minimum())
            }
            Event::RuledOut(cells) => {
                let is_out =
                    |&cell| attempt.chart().is_some_and(|chart| chart.ruled_out.contains(cell));
                let count = cells.iter().filter(|cell| is_out(*cell)).count();
                return self.say(tr!(texts, "say-ruled-out", count = count));
            }
            // The star may be under a cloud.
            Event::Pressed(cells) if attempt.chart().is_some() => {
                tr!(texts, "say-pressed-on-chart", count = cells.len())
            }
            Event::Pressed(cells) => match cells[..] {
                [cell] => tr!(
                    texts,
                    "say-pressed",
                    cell = texts.cell(attempt.rules(), attempt.board(), cell)
                ),
                _ => tr!(texts, "say-swept", count = cells.len()),
            },
            Event::Undone(_) => tr!(texts, "say-undone"),
            Event::Restarted => tr!(texts, "say-restarted"),
            Event::Marked(cell) if attempt.marks().contains(*cell) => {
                return self.say(tr!(texts, "say-marked"));
            }
            Event::Surveyed => return self.say(tr!(texts, "say-marked")),
            Event::Marked(_) => return self.say(tr!(texts, "say-unmarked")),
            Event::Cleared(outcome) => {
                let medal = tr!(texts, "say-cleared", medal = texts.medal(outcome.medal));
                return self
                    .say(format!("{medal} {}", outcome_lines(texts, attempt, *outcome).join(" ")));
            }
            // A hint and a row operation are announced by their own panels.
            Event::Hinted | Event::Operated(_) | Event::Left | Event::Ended => return,
        };
        let lit = attempt.visible_lights();
        let state = tr!(texts, "say-state", lit = lit, moves = attempt.moves());
        let advice = telescope_advice(texts, game);
        self.say([happened, state].into_iter().chain(advice).collect::<Vec<_>>().join(" "));
    }

    pub fn show(&self, ui: &Ui) {
        if !self.sentence.is_empty() {
            let id = Id::unique(("speech", self.count));
            describe(ui, Rect::ZERO, id, || self.sentence.clone());
            ui.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
        }
    }
}
