//! The play screen: the board, with what the player needs around it.

mod arrangement;
mod result;
mod status;
mod telescope;
mod toolbar;

use egui::{Id, Ui};

use arrangement::{Arrangement, Heading};
pub use result::outcome_lines;
pub use telescope::advice as telescope_advice;
use toolbar::Toolbar;

use super::backdrop;
use crate::game::{Action, Attempt, Move, Outcome};
use crate::puzzle::Cell;
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::widgets::board::{BoardView, Marks, Pencil};
use crate::ui::widgets::{region, scrolling};

pub struct PlayScreen {
    cursor: Cell,
    pub telescope_is_open: bool,
}

impl Default for PlayScreen {
    fn default() -> Self {
        Self { cursor: Cell::new(0), telescope_is_open: false }
    }
}

impl PlayScreen {
    pub fn start(&mut self) {
        self.cursor = Cell::new(0);
    }

    /// With an outcome, the board is cleared and the result card lies over it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &Attempt,
        outcome: Option<Outcome>,
    ) {
        let toolbar = Toolbar::new(scene, attempt, self.telescope_is_open);
        let places = Arrangement::new(ui.available_rect_before_wrap(), toolbar.width(ui));
        backdrop::paint_planet(ui, scene, places.planet.0, places.planet.1);
        let ripples = scene.motion.ripples(ui);
        let reading = attempt.reading().filter(|_| self.telescope_is_open);
        let pointed: Vec<Cell> =
            reading.iter().flat_map(|reading| reading.sum.press.cells()).collect();
        let board = BoardView {
            id: Id::unique(attempt.challenge().id()),
            rules: attempt.rules(),
            board: attempt.board(),
            marks: &|cell| {
                if outcome.is_some() {
                    Marks::default()
                } else {
                    Marks { pointer: pointed.contains(&cell), ..marks(attempt, cell) }
                }
            },
            ripples: &ripples,
        };
        ui.multiply_opacity(scene.motion.arrived.eased(ui, 0.0, 0.25));
        if let Some(outcome) = outcome {
            let mut fading = region(ui, "cleared board", places.board);
            fading.multiply_opacity(1.0 - 0.75 * scene.motion.cleared.eased(ui, 0.15, 0.6));
            board.paint(&fading, places.board);
            status::heading(ui, scene, attempt, &places);
            let window = ui.available_rect_before_wrap();
            let (room, around) = match places.heading {
                Heading::Column(_) => (window, places.board),
                Heading::Bar(bar) => {
                    (window.with_min_y(bar.bottom()), window.with_min_y(bar.bottom()))
                }
            };
            return result::show(
                &mut region(ui, "result room", room),
                scene,
                attempt,
                outcome,
                around,
            );
        }

        board.rest_focus(ui, self.cursor);
        let response = board.show(ui, scene, places.board, &mut self.cursor);
        if let Some(next_move) =
            response.activated.map(Move::Press).or(response.marked.map(Move::Mark))
        {
            scene.act(Action::Play(next_move));
        }
        self.surroundings(ui, scene, attempt, &places, toolbar);
        if scene.command == Some(Command::Sweep) {
            scene.act(Action::Play(Move::Sweep));
        }
    }

    fn surroundings(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &Attempt,
        places: &Arrangement,
        toolbar: Toolbar,
    ) {
        let (mut toolbar, mut toggled) = (Some(toolbar), false);
        if let Some(rect) = places.toolbar {
            toggled = toolbar.take().is_some_and(|toolbar| toolbar.show_centered(ui, scene, rect));
        }
        scrolling(&mut region(ui, "side place", places.side), "side", |ui| {
            if places.notes.is_none() {
                status::notes(ui, scene, attempt);
            }
            if self.telescope_is_open {
                telescope::show(ui, scene, attempt, places.side.height());
            }
            if let Some(toolbar) = toolbar {
                toggled = toolbar.show_wrapped(ui, scene);
            }
        });
        if let Some(rect) = places.notes {
            scrolling(&mut region(ui, "notes place", rect), "notes", |ui| {
                status::notes(ui, scene, attempt)
            });
        }
        status::heading(ui, scene, attempt, places);
        if toggled {
            self.telescope_is_open = !self.telescope_is_open;
            ui.request_repaint();
        }
    }
}

fn marks(attempt: &Attempt, cell: Cell) -> Marks {
    let pencil = if attempt.pressed().contains(cell) { Pencil::Pressed } else { Pencil::Pending };
    Marks {
        ring: attempt.overlay().is_some_and(|solution| solution.contains(cell)),
        pencil: attempt.marks().contains(cell).then_some(pencil),
        ..Marks::default()
    }
}
