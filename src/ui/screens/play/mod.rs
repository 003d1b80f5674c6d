//! The play screen: the board, with what the player needs around it.

mod arrangement;
mod board;
mod card;
mod hand;
mod panels;
mod pictures;
mod result;
mod review;
mod status;
mod toolbar;

use egui::{Context, Ui};

use hand::{Grip, Hand};
use panels::Panels;
pub use panels::chart_legend;
pub use result::outcome_lines;
use review::ReviewPanel;
pub use toolbar::offers;

use super::common::sharing;
use super::{Command, Scene};
use crate::game::{Attempt, Event, Lesson, Move, Sentence};
use crate::level::Tool;
use crate::puzzle::Cell;
use crate::ui::style::{self, PENCIL, STARLIGHT, Translations, tr};
use crate::ui::widgets::{Button, Look, Text, backed, focus, panel, section};

#[derive(Default)]
pub struct Play {
    cursor: Cell,
    /// By the pointer or the cursor, in the last pass.
    pointed: Option<Cell>,
    panels: Panels,
    /// As of this pass.
    lesson: Option<Lesson>,
    /// The lesson has been asked for, or has stopped waiting at some time in this attempt.
    is_lesson_due: bool,
    review: Option<ReviewPanel>,
    shows_net: bool,
    is_sharing: bool,
    is_asking_for_solution: bool,
    hand: Hand,
    /// Why the player's last gesture was no move.
    refusal: Option<Sentence>,
}

impl Play {
    /// Keeps the view in step with what has just happened in the game.
    pub fn follow(&mut self, ctx: &Context, event: &Event, attempt: &Attempt) {
        self.refusal = None;
        self.is_asking_for_solution = false;
        if *event == Event::Started {
            let cursor = attempt.rules().pressable().next().unwrap_or_default();
            *self = Self { cursor, shows_net: self.shows_net, ..Self::default() };
        }
        if let (Event::Hinted, Some(cell)) =
            (event, attempt.hint().and_then(|hint| hint.advice.cursor))
        {
            self.cursor = cell;
            focus::release(ctx);
        }
        if !attempt.has(Tool::RuleOut) {
            self.hand = Hand::default();
        }
        self.panels.of(attempt).follow(ctx, event);
    }

    /// What a screen reader hears after a move, besides the move itself.
    pub fn spoken(&mut self, texts: &Translations, attempt: &Attempt) -> Option<String> {
        self.panels.of(attempt).spoken(texts)
    }

    /// Does what a tool's key or button asks, and says whether the command is a tool's.
    ///
    /// The shell calls it for a key before the screen is drawn, so that one pass shows the result.
    pub fn obey(&mut self, scene: &Scene, command: Command) -> bool {
        let has_hint = scene.game.attempt().is_some_and(|attempt| attempt.hint().is_some());
        if let Some(next_move) = toolbar::move_of(command) {
            scene.make(next_move);
        } else if command == Command::Lesson && has_hint {
            scene.make(Move::CloseHint);
            self.recall_lesson(scene);
        } else if let Some(grip @ (Grip::Note | Grip::Look)) = Grip::of(command)
            && offers(scene.game, command)
        {
            self.hand.toggle(grip);
        } else if command == Command::Net && offers(scene.game, command) {
            self.shows_net = !self.shows_net;
        } else {
            return false;
        }
        true
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(attempt) = scene.game.attempt() else { return };
        match scene.game.outcome() {
            None => self.playing(ui, scene, attempt),
            Some(outcome) => self.cleared(ui, scene, attempt, outcome),
        }
    }

    /// What the attempt can earn, and the card that teaches.
    fn notes(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        if self.is_asking_for_solution {
            section(ui, "solution", |ui| panel(ui, |ui| self.confirm_solution(ui, scene)));
        }
        // Where room is short, what the player has asked for comes first.
        let is_card_first = attempt.hint().is_some() && style::is_narrow(ui);
        if is_card_first {
            section(ui, "card", |ui| self.card(ui, scene, attempt));
        }
        section(ui, "notes", |ui| backed(ui, |ui| self.loose_notes(ui, scene, attempt)));
        if !is_card_first {
            ui.add_space(4.0);
            section(ui, "card", |ui| self.card(ui, scene, attempt));
        }
    }

    fn loose_notes(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        if let Some(refusal) = &self.refusal {
            Text::body(scene.sentence(attempt, refusal)).color(STARLIGHT).announce(ui);
            focus::hold(ui, "refusal", refusal.clone());
        }
        let how = match (self.hand.grip, self.hand.note_from, self.hand.last_note) {
            (Grip::Note, Some(_), _) => Some(tr!(scene, "note-second")),
            (Grip::Note, _, Some(_)) => Some(tr!(scene, "note-again")),
            (Grip::Note, ..) => Some(tr!(scene, "note-first")),
            (Grip::Look, ..) => Some(tr!(scene, "look-how")),
            (Grip::Press | Grip::RuleOut, ..) => None,
        };
        if let Some(how) = how {
            Text::body(&how).color(PENCIL).announce(ui);
            focus::hold(ui, "grip", how);
        }
        self.panels.of(attempt).notes(ui, scene);
        status::notes(ui, scene, attempt, self.lesson.as_ref().is_some_and(|it| it.is_trial));
        if attempt.allows(Move::ClearMarks)
            && ui.add(Button::new(tr!(scene, "clear-marks"))).clicked()
        {
            scene.make(Move::ClearMarks);
        }
    }

    /// `has_backing` is for where the planet is behind the button.
    fn sharing(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, has_backing: bool) {
        section(ui, "sharing", |ui| {
            let look = if has_backing || self.is_sharing {
                Look::Toggle(self.is_sharing)
            } else {
                Look::Link
            };
            let share = Button::new(tr!(scene, "share")).look(look);
            if ui
                .with_layout(egui::Layout::top_down(egui::Align::Max), |ui| ui.add(share))
                .inner
                .clicked()
            {
                self.is_sharing = !self.is_sharing;
            }
            if self.is_sharing {
                sharing::puzzle(ui, scene, attempt.puzzle());
                focus::follow_growth(ui);
            }
        });
    }
}
