//! What a screen reader hears when something happens away from the focus.

use egui::accesskit::Live;
use egui::{Id, Rect, Ui};

use super::screens::play::{outcome_lines, telescope_advice};
use super::text::{Words, tr};

use super::widgets::describe;
use crate::game::{Attempt, Event};
use crate::puzzle::Layout;

#[derive(Default)]
pub struct Speech {
    sentence: String,
    /// A new node for each sentence makes a repeated one heard again.
    count: u64,
}

impl Speech {
    pub fn say(&mut self, sentence: String) {
        *self = Self { sentence, count: self.count + 1 };
    }

    pub fn notice(
        &mut self,
        words: &Words,
        attempt: &Attempt,
        event: &Event,
        telescope_is_open: bool,
    ) {
        let happened = match event {
            Event::Started => {
                let (title, name) = words.challenge(attempt.challenge());
                tr!(words, "say-started", title = title, name = name, minimum = attempt.minimum())
            }
            Event::Pressed(cells) => match cells[..] {
                [cell] => {
                    let layout = Layout::new(attempt.rules().shape());
                    tr!(
                        words,
                        "say-pressed",
                        cell = words.cell(attempt.rules(), &layout, attempt.board(), cell)
                    )
                }
                _ => tr!(words, "say-swept", count = cells.len()),
            },
            Event::Undone(_) => tr!(words, "say-undone"),
            Event::Restarted => tr!(words, "say-restarted"),
            Event::Marked(cell) if attempt.marks().contains(*cell) => {
                return self.say(tr!(words, "say-marked"));
            }
            Event::Marked(_) => return self.say(tr!(words, "say-unmarked")),
            Event::Cleared(outcome) => {
                let medal = tr!(words, "say-cleared", medal = words.medal(outcome.medal));
                return self
                    .say(format!("{medal} {}", outcome_lines(words, attempt, *outcome).join(" ")));
            }
            // A hint and a row operation are announced by their own panels.
            Event::Hinted | Event::Operated(_) | Event::Left | Event::Ended => return,
        };
        let state =
            tr!(words, "say-state", lit = attempt.board().lit_count(), moves = attempt.moves());
        let advice = telescope_is_open.then(|| telescope_advice(words, attempt)).flatten();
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
