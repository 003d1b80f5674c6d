//! What a screen reader hears when something happens away from the focus.

use egui::accesskit::Live;
use egui::{Id, Rect, Ui};

use crate::game::{Attempt, Event};
use crate::level::Tool;
use crate::puzzle::Appearance;
use crate::ui::screens::play::outcome_lines;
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

    /// `advice` is what the attempt's panel has to add after a move.
    pub fn follow(
        &mut self,
        texts: &Translations,
        attempt: &Attempt,
        event: &Event,
        advice: Option<String>,
    ) {
        let happened = match event {
            Event::Started => {
                let (title, name) = texts.challenge(attempt.challenge());
                tr!(texts, "say-started", title = title, name = name, minimum = attempt.minimum())
            }
            Event::RuledOut(cells) => {
                let ruled_out = attempt.history().ruled_out();
                let count = cells.iter().filter(|cell| ruled_out.contains(cell)).count();
                return self.say(tr!(texts, "say-ruled-out", count = count));
            }
            Event::Pressed(cells) => match cells[..] {
                [cell] if !attempt.hides(cell) => {
                    tr!(
                        texts,
                        "say-pressed",
                        cell = texts.cell(attempt.rules(), attempt.board(), cell)
                    )
                }
                _ if attempt.has(Tool::Sweep) => tr!(texts, "say-swept", count = cells.len()),
                _ => tr!(texts, "say-pressed-on-chart", count = cells.len()),
            },
            Event::Lifted(cells) => {
                let lifted = tr!(
                    texts,
                    "say-lifted",
                    places = texts.some_places(attempt.rules().layout(), cells.iter().copied())
                );
                return self.say(format!("{} {lifted}", self.sentence));
            }
            Event::Undone(_) => tr!(texts, "say-undone"),
            Event::Restarted => tr!(texts, "say-restarted"),
            Event::Marked(cell) if attempt.marks().contains(*cell) => {
                return self.say(tr!(texts, "say-marked"));
            }
            Event::Pencilled if attempt.marks().count() > 0 => {
                return self.say(tr!(texts, "say-marked"));
            }
            Event::Marked(_) | Event::Pencilled => return self.say(tr!(texts, "say-unmarked")),
            Event::Cleared(outcome) => {
                let medal = tr!(texts, "say-cleared", medal = texts.medal(outcome.medal));
                return self
                    .say(format!("{medal} {}", outcome_lines(texts, attempt, *outcome).join(" ")));
            }
            // These are announced by their own panels.
            Event::Hinted
            | Event::Slipped(_)
            | Event::Noted(..)
            | Event::Operated(_)
            | Event::Left
            | Event::Ended => return,
        };
        let rules = attempt.rules();
        let state = if rules.description().appearance() != Appearance::Stars
            && rules.description().is_one_row()
        {
            let states =
                attempt.board().values().map(|value| texts.state(rules.description(), value));
            tr!(texts, "say-states", states = texts.list(states), moves = attempt.moves())
        } else {
            tr!(texts, "say-state", lit = attempt.visible_lights(), moves = attempt.moves())
        };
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
