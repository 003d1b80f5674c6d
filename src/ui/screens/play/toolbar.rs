//! The tools: buttons for the commands that a puzzle has.

use egui::Ui;

use super::Play;
use super::hand::Grip;
use crate::game::method::SweepMove;
use crate::game::{Attempt, Game, Move};
use crate::level::Tool;
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{STARLIGHT, tr};
use crate::ui::widgets::{Button, Look, Text, board, focus, section};

pub const ALL: [Command; 10] = [
    Command::Undo,
    Command::Redo,
    Command::Restart,
    Command::RuleOut,
    Command::Note,
    Command::Look,
    Command::Hint,
    Command::Solution,
    Command::Telescope,
    Command::Net,
];
/// Those that a narrow row keeps in view, the most needed first.
fn by_need(scene: &Scene) -> [Command; 4] {
    let fourth = if scene.has(Tool::RuleOut) { Command::RuleOut } else { Command::Redo };
    [Command::Undo, Command::Restart, Command::Hint, fourth]
}

/// What all the tools need in one row, in any language. It does not change as a chart is opened.
pub fn width(attempt: &Attempt) -> f32 {
    if attempt.has(Tool::Chart) {
        1120.0
    } else if attempt.has(Tool::RuleOut) {
        920.0
    } else {
        740.0
    }
}

/// Whether the puzzle on screen has a command at all. With no puzzle, each may yet be had.
pub fn offers(game: &Game, command: Command) -> bool {
    let Some(attempt) = game.attempt() else { return true };
    match command {
        Command::Telescope => attempt.has_telescope(),
        Command::Sweep => attempt.has(Tool::Sweep),
        Command::Survey => attempt.has(Tool::Survey),
        Command::RuleOut | Command::Note | Command::Look => attempt.has(Tool::RuleOut),
        Command::Net => board::can_be_solid(attempt.rules()),
        _ => true,
    }
}

/// The commands that are moves of the game.
const MOVES: [(Command, Move); 8] = [
    (Command::Undo, Move::Undo(1)),
    (Command::Redo, Move::Redo),
    (Command::Restart, Move::Restart),
    (Command::Hint, Move::Hint),
    (Command::Solution, Move::ToggleSolution),
    (Command::Telescope, Move::ToggleTelescope),
    (Command::Sweep, Move::Sweep(SweepMove::OneRow)),
    (Command::Survey, Move::Sweep(SweepMove::Survey)),
];

pub fn move_of(command: Command) -> Option<Move> {
    MOVES.into_iter().find(|&(other, _)| other == command).map(|(_, next_move)| next_move)
}

pub fn command_of(next_move: Move) -> Option<Command> {
    MOVES.into_iter().find(|&(_, other)| other == next_move).map(|(command, _)| command)
}

impl Play {
    fn tool(&mut self, ui: &mut Ui, scene: &Scene, command: Command, button: Button) {
        let Some(attempt) = scene.game.attempt() else { return };
        // A mouse and the cursor look at whatever they point at.
        let is_needless =
            command == Command::Look && !scene.is_touch && self.hand.grip != Grip::Look;
        if !offers(scene.game, command) || is_needless {
            return;
        }
        let look = match command {
            Command::Solution => Look::Toggle(attempt.shows_solution()),
            Command::Telescope => Look::Toggle(attempt.is_telescope_open()),
            Command::Net => Look::Toggle(self.shows_net),
            Command::RuleOut | Command::Note | Command::Look => {
                Look::Toggle(Grip::of(command) == Some(self.hand.grip))
            }
            _ => Look::Plain,
        };
        let is_enabled = move_of(command).is_none_or(|next_move| attempt.allows(next_move));
        if ui.add(button.look(look).enabled(is_enabled)).clicked() {
            // Under fog a stray tap would spoil the night for good.
            if command == Command::Solution && scene.may_count_slips() && !attempt.is_assisted() {
                self.is_asking_for_solution = !self.is_asking_for_solution;
                return;
            }
            // Its key acts on one cell at once, which a button cannot.
            if command == Command::RuleOut {
                self.hand.toggle(Grip::RuleOut);
            }
            if command == Command::Note {
                focus::release(ui);
            }
            self.obey(scene, command);
        }
    }

    pub(super) fn confirm_solution(&mut self, ui: &mut Ui, scene: &Scene) {
        Text::body(tr!(scene, "solution-question")).color(STARLIGHT).announce(ui);
        ui.horizontal_wrapped(|ui| {
            let is_wanted = ui.add(Button::new(tr!(scene, "solution-anyway"))).clicked();
            let is_cancelled = ui.add(Button::new(tr!(scene, "cancel"))).clicked();
            if is_wanted {
                scene.make(Move::ToggleSolution);
            }
            if is_wanted || is_cancelled {
                self.is_asking_for_solution = false;
                focus::release(ui);
            }
        });
        focus::hold(ui, "solution", ());
    }

    /// Adds them to a horizontal layout.
    pub(super) fn tools(&mut self, ui: &mut Ui, scene: &Scene, commands: &[Command]) {
        for &command in commands {
            self.tool(ui, scene, command, scene.button(command).tall());
        }
    }

    /// Fills one row with the most needed, and returns how many those are.
    pub(super) fn first_tools(&mut self, ui: &mut Ui, scene: &Scene) -> usize {
        const WIDTH: f32 = 82.0;

        let count = ((ui.available_width() / WIDTH) as usize).clamp(2, 4);
        let needed = by_need(scene);
        let commands = ALL.into_iter().filter(|command| needed[..count].contains(command));
        ui.spacing_mut().button_padding.x = 2.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.columns(count, |columns| {
            for (ui, command) in columns.iter_mut().zip(commands) {
                let size = if ui.available_width() < 72.0 { 12.0 } else { 15.0 };
                let button = Button::new(scene.label(command)).text_size(size);
                self.tool(ui, scene, command, button.full_width());
            }
        });
        count
    }

    /// Those that are not among the `pinned` most needed.
    pub(super) fn other_tools(&mut self, ui: &mut Ui, scene: &Scene, pinned: usize) {
        let needed = by_need(scene);
        let Some(pinned) = needed.get(..pinned) else { return };
        section(ui, "other tools", |ui| {
            ui.horizontal_wrapped(|ui| {
                for command in ALL.into_iter().filter(|command| !pinned.contains(command)) {
                    self.tool(ui, scene, command, scene.button(command));
                }
            });
        });
    }
}
