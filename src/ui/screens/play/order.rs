//! What the games in which order matters add to the notes and to the review.

use egui::Ui;

use crate::game::{Attempt, Move, OrderReview};
use crate::puzzle::Cell;
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{CORAL, GOLD, MINT, tr};
use crate::ui::widgets::board::{Marks, Shade};
use crate::ui::widgets::{Button, Text, controls, section};

/// Whose turn it is, or that there is no way on.
pub fn notes(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    let Some(only) = attempt.rules().only() else { return };
    if attempt.guide().is_at_dead_end() {
        Text::body(tr!(scene, "dead-end")).color(CORAL).announce(ui);
        let undo = Button::new(tr!(scene, "undo-dead-end")).key(scene.key(Command::Undo));
        if ui.add(undo).clicked() {
            scene.make(Move::Undo);
        }
    } else if only.wants_lit(attempt.moves()) {
        Text::body(tr!(scene, "press-lit-next")).color(GOLD).announce(ui);
    } else {
        Text::body(tr!(scene, "press-dark-next")).color(GOLD).announce(ui);
    }
    let pencil = Button::new(tr!(scene, "mark-unordered"));
    if attempt.allows(Move::MarkUnordered)
        && section(ui, "unordered", |ui| ui.add(pencil).clicked())
    {
        scene.make(Move::MarkUnordered);
    }
}

/// The player's order beside a shortest one.
pub struct OrderPanel {
    review: OrderReview,
    shows_shortest: bool,
}

impl OrderPanel {
    pub fn new(review: OrderReview) -> Self {
        Self { review, shows_shortest: false }
    }

    pub fn marks(&self, cell: Cell) -> Marks {
        let OrderReview { moves, on_course, shortest } = &self.review;
        let (order, shade) =
            if self.shows_shortest { (shortest, Shade::Help) } else { (moves, Shade::Wasted) };
        // The turns of a long wander would cover the board.
        let order = &order[..order.len().min(2 * shortest.len())];
        Marks {
            shade: (order.get(*on_course) == Some(&cell)).then_some(shade),
            ..Marks::in_order(order, cell)
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let OrderReview { moves, on_course, shortest } = &self.review;
        let orders = [
            (false, format!("{} · {}", tr!(scene, "review-your-order"), moves.len())),
            (true, format!("{} · {}", tr!(scene, "review-shortest"), shortest.len())),
        ];
        controls::choice(ui, &tr!(scene, "review"), &mut self.shows_shortest, orders);
        let explanation = if self.shows_shortest {
            tr!(scene, "review-order-shortest", turn = (on_course + 1))
        } else {
            tr!(scene, "review-order-yours", turn = (on_course + 1))
        };
        Text::body(explanation).announce(ui);
        Text::body(tr!(scene, "review-advice", way = "order")).color(MINT).show(ui);
    }
}
