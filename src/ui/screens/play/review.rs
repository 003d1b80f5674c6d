//! "Why not gold?": the extra moves of a clear, shown on its board part by part.

use egui::Ui;

use super::order::OrderPanel;
use super::result;
use crate::game::{Attempt, Lens};
use crate::puzzle::Cell;
use crate::solver::Review;
use crate::ui::screens::Scene;
use crate::ui::style::{GOLD, MINT, tr};
use crate::ui::widgets::board::{Marks, Shade};
use crate::ui::widgets::{Button, Look, Text, panel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Cancelled,
    Quiet,
    Shortest,
}

pub enum ReviewPanel {
    Waste(WastePanel),
    Order(OrderPanel),
}

impl ReviewPanel {
    pub fn new(attempt: &Attempt) -> Self {
        match attempt.order_review() {
            Some(review) => Self::Order(OrderPanel::new(review)),
            None => Self::Waste(WastePanel::new(attempt.review())),
        }
    }

    pub fn marks(&self, cell: Cell) -> Marks {
        match self {
            Self::Waste(waste) => waste.marks(cell),
            Self::Order(order) => order.marks(cell),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        panel(ui, |ui| {
            Text::heading(tr!(scene, "review"), 19.0).show(ui);
            match self {
                Self::Waste(waste) => waste.show(ui, scene, attempt),
                Self::Order(order) => order.show(ui, scene),
            }
            result::buttons(ui, scene, attempt);
        });
    }
}

/// For presses in any order, where waste can only cancel or be quiet.
pub struct WastePanel {
    review: Review,
    shown: Part,
}

impl WastePanel {
    fn new(review: Review) -> Self {
        Self { shown: if review.cancelled() > 0 { Part::Cancelled } else { Part::Quiet }, review }
    }

    fn marks(&self, cell: Cell) -> Marks {
        let review = &self.review;
        let mut marks = Marks::of(&review.kept, cell);
        let times = review.times[cell.index()];
        match self.shown {
            Part::Cancelled if times > usize::from(marks.ring) => {
                marks.shade = Some(Shade::Wasted);
                marks.label = Some(format!("×{times}"));
            }
            Part::Quiet if review.quiet.contains(cell) => {
                let added = review.quiet.times(cell);
                marks.shade = Some(Shade::Help);
                marks.label = (added > 1).then(|| format!("+{added}"));
            }
            Part::Cancelled | Part::Quiet => {}
            Part::Shortest => marks.ring = review.shortest.times(cell),
        }
        marks
    }

    fn show(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        let cancelled = self.review.cancelled();
        let quiet = self.review.quiet_saving();
        let shortest = self.review.shortest.count();
        let savings = [cancelled, quiet].into_iter().filter(|&saved| saved > 0);
        let terms: String = savings.map(|saved| format!(" − {saved}")).collect();

        Text::heading(format!("{}{terms} = {shortest}", self.review.moves()), 22.0)
            .color(GOLD)
            .show(ui);
        if cancelled > 0 {
            self.part(ui, Part::Cancelled, tr!(scene, "review-cancelled"), format!("−{cancelled}"));
        }
        if quiet > 0 {
            self.part(ui, Part::Quiet, tr!(scene, "review-quiet"), format!("−{quiet}"));
        }
        self.part(ui, Part::Shortest, tr!(scene, "review-shortest"), shortest.to_string());
        let explanation = match self.shown {
            Part::Cancelled => tr!(scene, "review-cancelled-text", count = cancelled),
            Part::Quiet if attempt.rules().description().wants_all_same() => {
                tr!(scene, "review-alike-text", count = quiet)
            }
            Part::Quiet => tr!(scene, "review-quiet-text", count = quiet),
            Part::Shortest => tr!(scene, "review-shortest-text", count = shortest),
        };
        Text::body(explanation).announce(ui);
        Text::body(self.advice(scene, attempt)).color(MINT).show(ui);
    }

    /// What to do next time, about the larger waste, with the tools that the level has.
    fn advice(&self, scene: &Scene, attempt: &Attempt) -> String {
        let lenses = scene.game.lenses();
        let is_mostly_quiet = self.review.quiet_saving() > self.review.cancelled();
        let way = if attempt.is_charted() || lenses == [Lens::Chart] {
            "chart"
        } else if attempt.reduction().is_some() {
            "matrix"
        } else if attempt.offers_naked_eye() || lenses.is_empty() {
            "undo"
        } else if lenses == [Lens::Recipes] {
            "recipes"
        } else if is_mostly_quiet && lenses.contains(&Lens::Quiet) {
            "quiet"
        } else if attempt.sweep().is_some_and(|sweep| sweep.table.rows.is_empty()) {
            "sweep"
        } else {
            "table"
        };
        tr!(scene, "review-advice", way = way)
    }

    fn part(&mut self, ui: &mut Ui, part: Part, label: String, figure: String) {
        let button = Button::new(&label).name(format!("{label} {figure}")).key(figure);
        if ui.add(button.look(Look::Choice(part == self.shown)).full_width()).clicked() {
            self.shown = part;
        }
    }
}
