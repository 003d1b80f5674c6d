//! The row of tools under the board.

use egui::{Rect, Ui};

use crate::game::{Action, Attempt, Move};
use crate::puzzle::ShapeName;
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::widgets::board::View;
use crate::ui::widgets::{Button, Look, region};

/// Each button, with its command and the move that it makes. One that changes the view makes none.
pub struct Toolbar(Vec<(Button, Command, Option<Move>)>);

impl Toolbar {
    pub fn new(scene: &Scene, attempt: &Attempt, telescope_is_open: bool, view: View) -> Self {
        let tool = |command, look, next_move: Option<Move>| {
            let button = scene
                .button(command)
                .look(look)
                .enabled(next_move.is_none_or(|next_move| attempt.allows(next_move)));
            // A fixed id keeps the focus on the button when panels open above it.
            (button.id(egui::Id::unique(format!("{command:?}"))), command, next_move)
        };
        let mut tools = vec![
            tool(Command::Undo, Look::Plain, Some(Move::Undo)),
            tool(Command::Redo, Look::Plain, Some(Move::Redo)),
            tool(Command::Restart, Look::Plain, Some(Move::Restart)),
            tool(Command::Hint, Look::Plain, Some(Move::Hint)),
            tool(
                Command::Solution,
                Look::Toggle(attempt.overlay().is_some()),
                Some(Move::ToggleSolution),
            ),
        ];
        if !scene.game.lenses(attempt).is_empty() {
            tools.push(tool(Command::Telescope, Look::Toggle(telescope_is_open), None));
        }
        if attempt.rules().shape().name() == ShapeName::Cube {
            tools.push(tool(Command::Net, Look::Toggle(view == View::Net), None));
        }
        Self(tools)
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        let gap = ui.spacing().item_spacing.x;
        self.0.iter().map(|(button, ..)| button.width(ui) + gap).sum::<f32>() - gap
    }

    /// Returns the view that was toggled.
    pub fn show_centered(self, ui: &mut Ui, scene: &Scene, rect: Rect) -> Option<Command> {
        let row =
            Rect::from_center_size(rect.center(), egui::vec2(self.width(ui) + 1.0, rect.height()));
        self.show_wrapped(&mut region(ui, "toolbar", row), scene)
    }

    /// Returns the view that was toggled.
    pub fn show_wrapped(self, ui: &mut Ui, scene: &Scene) -> Option<Command> {
        let mut toggled = None;
        let min_width = if ui.available_width() < 240.0 { f32::INFINITY } else { 0.0 };
        ui.horizontal_wrapped(|ui| {
            for (button, command, next_move) in self.0 {
                if scene.invoked(ui, button.min_width(min_width), command) {
                    match next_move {
                        Some(next_move) => scene.act(Action::Play(next_move)),
                        None => toggled = Some(command),
                    }
                }
            }
        });
        toggled
    }
}
