//! What each method adds to the play screen. This is the one place that asks which an attempt has.

mod chart;
mod matrix;
mod order;
mod sweep;
mod turning;

use egui::{Context, Ui};

pub use chart::legend as chart_legend;

use crate::game::method::Method;
use crate::game::{Attempt, Event};
use crate::puzzle::Cell;
use crate::ui::screens::Scene;
use crate::ui::style::Translations;
use crate::ui::widgets::board::{ChartView, Marks, Placement};

/// The view state of the panels that have any. It lasts for one attempt.
#[derive(Default)]
pub struct Panels {
    telescope: sweep::Telescope,
    equations: matrix::Equations,
}

impl Panels {
    pub fn of<'a>(&'a mut self, attempt: &'a Attempt) -> Box<dyn Panel + 'a> {
        match attempt.method() {
            Method::Plain(_) => Box::new(NoPanel),
            Method::Sweep(method) => {
                Box::new(sweep::SweepPanel { attempt, method, view: &mut self.telescope })
            }
            Method::Chart(method) => Box::new(chart::ChartPanel { attempt, method, slip: None }),
            Method::Fog(fog) => Box::new(chart::ChartPanel {
                attempt,
                method: &fog.chart,
                slip: fog.crosses_shown_up(attempt),
            }),
            Method::Turning(_) => Box::new(turning::TurningPanel { attempt }),
            Method::Order(_) => Box::new(order::OrderPanel { attempt }),
            Method::Matrix(method) => {
                Box::new(matrix::MatrixPanel { attempt, method, view: &mut self.equations })
            }
        }
    }
}

/// What needs the most room.
#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    Board,
    /// The card has long reasons, and the cleared board is worth looking at.
    Card,
    /// A lesson and the telescope take turns beside the board.
    Lesson,
    /// What [`Panel::under_board`] shows.
    UnderBoard,
}

/// Each part is empty unless a method fills it in.
pub trait Panel {
    fn emphasis(&self) -> Emphasis {
        Emphasis::Board
    }

    /// Keeps the view in step with what has just happened in the game.
    fn follow(&mut self, _: &Context, _: &Event) {}

    /// Takes the focus, if it is to rest elsewhere than on the board.
    fn rest_focus(&self, _: &Ui) {}

    /// A few lines above the card.
    fn notes(&mut self, _: &mut Ui, _: &Scene) {}

    /// Where the telescope is: on the right in a wide window, and otherwise under the card.
    fn side(&mut self, _: &mut Ui, _: &Scene) {}

    fn under_board(&mut self, _: &mut Ui, _: &Scene) {}

    /// Adds to the marks of the cells, of which one may be pointed at.
    fn mark(&self, _marks: &mut [Marks], _pointed: Option<Cell>) {}

    fn chart(&self) -> Option<ChartView<'_>> {
        None
    }

    /// Over the board and in all its room, once it is cleared.
    fn celebrate(&self, _: &Ui, _: &Scene, _: &Placement, _room: egui::Rect) {}

    /// A line for the card that follows a clear.
    fn afterword(&self, _: &Translations) -> Option<String> {
        None
    }

    /// What a screen reader hears after each move, besides the move itself.
    fn spoken(&self, _: &Translations) -> Option<String> {
        None
    }
}

struct NoPanel;

impl Panel for NoPanel {}
