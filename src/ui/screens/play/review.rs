//! "Why not gold?": the extra moves of a clear, shown on its board part by part.

use egui::Ui;

use super::result;
use crate::game::Attempt;
use crate::puzzle::Cell;
use crate::solver::Review;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::GOLD;
use crate::ui::widgets::board::{Marks, Shade};
use crate::ui::widgets::{Button, Look, Text, panel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Cancelled,
    Quiet,
    Shortest,
}

impl Part {
    pub fn first(review: &Review) -> Self {
        if review.cancelled() > 0 { Self::Cancelled } else { Self::Quiet }
    }

    pub fn marks(self, review: &Review, cell: Cell) -> Marks {
        let times = review.times[cell.index()];
        let cancels = times > usize::from(review.kept.0.get(cell.index()));
        match self {
            Self::Cancelled => Marks {
                ring: review.kept.times(cell),
                shade: cancels.then_some(Shade::Wasted),
                label: cancels.then(|| format!("×{times}")),
                ..Marks::default()
            },
            Self::Quiet => Marks {
                ring: review.kept.times(cell),
                shade: review.quiet.contains(cell).then_some(Shade::Help),
                label: (review.quiet.times(cell) > 1)
                    .then(|| format!("+{}", review.quiet.times(cell))),
                ..Marks::default()
            },
            Self::Shortest => Marks::of(&review.shortest, cell),
        }
    }
}

pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt, review: &Review, shown: &mut Part) {
    let words = scene.words;
    let (moves, cancelled, quiet, shortest) =
        (review.moves(), review.cancelled(), review.quiet_saving(), review.shortest.count());
    let savings = [
        (Part::Cancelled, tr!(words, "review-cancelled"), cancelled),
        (Part::Quiet, tr!(words, "review-quiet"), quiet),
    ];
    let savings = savings.into_iter().filter(|&(.., saved)| saved > 0);
    let terms: String = savings.clone().map(|(.., saved)| format!(" − {saved}")).collect();
    let parts = savings.map(|(part, label, saved)| (part, label, format!("−{saved}"))).chain([(
        Part::Shortest,
        tr!(words, "review-shortest"),
        shortest.to_string(),
    )]);
    panel(ui, |ui| {
        Text::heading(tr!(words, "review"), 19.0).show(ui);
        Text::heading(format!("{moves}{terms} = {shortest}"), 22.0).color(GOLD).show(ui);
        for (part, label, figure) in parts {
            let button = Button::new(&label)
                .name(format!("{label} {figure}"))
                .key(figure)
                .look(Look::Choice(part == *shown));
            if button.slim().min_width(f32::INFINITY).clicked(ui) {
                *shown = part;
                ui.request_repaint();
            }
        }
        Text::body(match shown {
            Part::Cancelled => tr!(words, "review-cancelled-text", count = cancelled),
            Part::Quiet => tr!(words, "review-quiet-text", count = quiet),
            Part::Shortest => tr!(words, "review-shortest-text", count = shortest),
        })
        .announce(ui);
        result::buttons(ui, scene, attempt);
    });
}
