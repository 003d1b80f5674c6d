//! The play screen: the board, with what the player needs around it.

mod arrangement;
mod board;
mod chart;
mod equations;
mod hint_card;
mod lesson_card;
mod order;
mod result;
mod review;
mod status;
mod telescope;
mod toolbar;

use egui::{Context, Ui};

pub use chart::legend as chart_legend;
use equations::Equations;
use lesson_card::LessonCard;
pub use result::outcome_lines;
use review::ReviewPanel;
use telescope::Telescope;
pub use telescope::advice as telescope_advice;
pub use toolbar::offers;

use super::common::sharing;
use super::{Command, Request, Scene};
use crate::game::{Action, Attempt, Event, HintStep, Move, Phase};
use crate::lab::reduction::Operation;
use crate::puzzle::{Cell, Forbidden};
use crate::ui::style::{STARLIGHT, tr};
use crate::ui::widgets::{Button, Look, Text, focus, panel, section};

#[derive(Default)]
pub struct Play {
    cursor: Cell,
    /// By the pointer or the cursor, in the last pass.
    pointed: Option<Cell>,
    telescope: Telescope,
    equations: Equations,
    lesson: LessonCard,
    review: Option<ReviewPanel>,
    shows_net: bool,
    is_sharing: bool,
    /// Whether a tap rules a cell out, in place of pressing it.
    is_ruling_out: bool,
    /// The last thing that the player did, if that was a press that cannot be made.
    refused: Option<RefusedPress>,
}

#[derive(Clone, Copy)]
enum RefusedPress {
    ByLock,
    ByRules(Forbidden),
}

impl RefusedPress {
    fn text(self, scene: &Scene) -> String {
        match self {
            Self::ByLock => tr!(scene, "lock-refuses"),
            Self::ByRules(Forbidden::Lamp) => tr!(scene, "lamp-refuses"),
            Self::ByRules(Forbidden::Dark) => tr!(scene, "dark-refuses"),
            Self::ByRules(Forbidden::Lit) => tr!(scene, "lit-refuses"),
        }
    }
}

impl Play {
    /// Keeps the view in step with what has just happened in the game.
    pub fn follow(&mut self, ctx: &Context, event: &Event, attempt: &Attempt) {
        self.equations.is_reminding = false;
        self.refused = None;
        match (event, attempt.guide().hint()) {
            (Event::Started, _) => {
                let cursor = attempt.rules().pressable().next().unwrap_or_default();
                *self = Self { cursor, shows_net: self.shows_net, ..Self::default() };
            }
            // With the rows reduced, the focus goes on to the board.
            (Event::Operated(Operation::Add { .. }), _) if !attempt.is_locked() => {
                focus::release(ctx)
            }
            (Event::Hinted, Some(&HintStep::Addition { from, to, .. })) => {
                self.equations.picked = Some(from);
                self.equations.cursor = to;
                focus::release(ctx);
            }
            (Event::Hinted, Some(HintStep::Chart(hint))) => {
                if let Some(cell) = chart::first_cell(hint) {
                    self.cursor = cell;
                    focus::release(ctx);
                }
            }
            (Event::Hinted, Some(HintStep::Star(hint))) => {
                self.cursor = hint.cell;
                focus::release(ctx);
            }
            _ => {}
        }
    }

    /// Does what a tool's key or button asks, and says whether the command is a tool's.
    ///
    /// The shell calls it for a key before the screen is drawn, so that one pass shows the result.
    pub fn obey(&mut self, scene: &Scene, command: Command) -> bool {
        if let Some(next_move) = toolbar::move_of(command) {
            scene.make(next_move);
        } else if command == Command::Telescope {
            scene.ask(Request::Game(Action::ToggleTelescope));
        } else if let Some(attempt) =
            scene.game.attempt().filter(|attempt| attempt.allows(Move::CloseHint))
            && command == Command::Lesson
        {
            scene.make(Move::CloseHint);
            self.lesson.open(scene, attempt);
        } else if command == Command::Net && offers(scene.game, command) {
            self.shows_net = !self.shows_net;
        } else {
            return false;
        }
        true
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        match scene.game.phase() {
            Phase::Playing(attempt) => self.playing(ui, scene, attempt),
            Phase::Cleared(attempt, outcome) => self.cleared(ui, scene, attempt, *outcome),
            Phase::Map | Phase::Ending => {}
        }
    }

    /// What the attempt can earn, and the card that teaches.
    fn notes(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        section(ui, "notes", |ui| {
            if let Some(refused) = self.refused {
                Text::body(refused.text(scene)).color(STARLIGHT).announce(ui);
            }
            order::notes(ui, scene, attempt);
            status::notes(ui, scene, attempt);
            if let Some(state) = attempt.chart() {
                chart::notes(ui, scene, attempt, state);
            }

            if attempt.allows(Move::ClearMarks)
                && ui.add(Button::new(tr!(scene, "clear-marks"))).clicked()
            {
                scene.make(Move::ClearMarks);
            }
        });
        ui.add_space(4.0);
        section(ui, "card", |ui| self.card(ui, scene, attempt));
    }

    /// A hint while one is asked for, and otherwise the lesson.
    fn card(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        let hint = attempt.guide().hint();
        let is_new = focus::changed(ui, "hint in view", hint.cloned());
        let Some(step) = hint else { return self.lesson.show(ui, scene, attempt) };
        panel(ui, |ui| hint_card::show(ui, scene, attempt, step));
        if is_new {
            focus::reveal(ui);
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
                sharing::puzzle(ui, scene, attempt.challenge().puzzle());
                focus::follow_growth(ui);
            }
        });
    }
}
