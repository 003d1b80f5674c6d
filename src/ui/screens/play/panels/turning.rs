//! Locks and dials in play: the steps of the solution, which rings alone cannot show.

use egui::Ui;

use super::Panel;
use crate::game::Attempt;
use crate::solver::Outlook;
use crate::ui::screens::Scene;
use crate::ui::style::{CORAL, MINT, QUIET, tr};
use crate::ui::widgets::Text;

const MAX_LISTED: usize = 40;

pub struct TurningPanel<'a> {
    pub attempt: &'a Attempt,
}

impl Panel for TurningPanel<'_> {
    fn notes(&mut self, ui: &mut Ui, scene: &Scene) {
        let attempt = self.attempt;
        if matches!(attempt.outlook(), Outlook::Impossible(_)) {
            Text::body(tr!(scene, "dead-end")).color(CORAL).announce(ui);
        }
        let Some(way) = attempt.way().filter(|_| attempt.shows_solution()) else { return };
        for (run, number) in way.runs().into_iter().zip(1..=MAX_LISTED) {
            let step = format!("{number}. {}", scene.texts.step(attempt.rules(), run));
            Text::body(step).color(if number == 1 { MINT } else { QUIET }).show(ui);
        }
    }
}
