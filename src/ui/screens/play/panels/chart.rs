//! A chart in play: its notes, its legend, and the dawn that follows a clear.

use egui::{Ui, vec2};

use super::{Emphasis, Panel};
use crate::deduction::Source;
use crate::game::Attempt;
use crate::game::method::ChartMethod;
use crate::ui::art::{night, signs, star};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{CLOUD, CORAL, ChartWords, NIGHT, STARLIGHT, tr};
use crate::ui::widgets::board::{ChartView, Placement};
use crate::ui::widgets::{Text, focus, panel, section};

pub struct ChartPanel<'a> {
    pub attempt: &'a Attempt,
    pub method: &'a ChartMethod,
}

impl Panel for ChartPanel<'_> {
    fn emphasis(&self) -> Emphasis {
        if self.method.is_own { Emphasis::Card } else { Emphasis::Board }
    }

    /// Nothing here may tell a wrong press from a right one before the board does.
    fn notes(&mut self, ui: &mut Ui, scene: &Scene) {
        let Self { attempt, method } = *self;
        if !method.is_shown {
            return;
        }
        if method.charted.measure.is_none() {
            Text::body(tr!(scene, "chart-unfair")).color(STARLIGHT).show(ui);
        }
        if method.looks_cleared(attempt) {
            let goal = usize::from(!attempt.rules().description().has_dark_goal());
            return Text::body(tr!(scene, "under-a-cloud", goal = goal))
                .color(STARLIGHT)
                .announce(ui);
        }
        let Some(broken) = method.position.broken_fact() else { return };
        if method.is_left {
            Text::body(tr!(scene, "chart-left")).color(STARLIGHT).announce(ui);
        } else if broken.source != Source::Minimum {
            let chart = &method.charted.chart;
            let words = ChartWords {
                texts: scene.texts,
                rules: attempt.rules(),
                board: attempt.board(),
                chart,
            };
            let text = tr!(scene, "chart-broken", undo = scene.way_to(Command::Undo));
            Text::body(text).color(CORAL).announce_with(ui, &words.name(broken.source));
        }
    }

    fn side(&mut self, ui: &mut Ui, scene: &Scene) {
        let is_opened = self.method.is_shown && !self.method.is_own;
        let is_new = focus::changed(ui, "telescope in view", is_opened);
        if !is_opened {
            return;
        }
        section(ui, "telescope", |ui| {
            panel(ui, |ui| {
                Text::heading(tr!(scene, "chart"), 19.0).show(ui);
                legend(ui, scene);
            });
            if is_new {
                focus::reveal(ui);
            }
        });
    }

    fn chart(&self) -> Option<ChartView<'_>> {
        let ChartMethod { charted, position, ruled_out, is_shown, .. } = self.method;
        if !is_shown {
            return None;
        }
        let pressed = self.attempt.pressed();
        Some(ChartView {
            chart: &charted.chart,
            position,
            pressed,
            ruled_out: *ruled_out,
            argued: &[],
        })
    }

    fn celebrate(&self, ui: &Ui, scene: &Scene, placement: &Placement) {
        if self.method.is_own {
            paint_dawn(ui, scene, self.attempt, placement);
        }
    }
}

pub fn legend(ui: &mut Ui, scene: &Scene) {
    Text::quiet(tr!(scene, "chart-how-open", rule_out = scene.way_to(Command::RuleOut))).show(ui);
    Text::quiet(tr!(scene, "chart-how-clues")).show(ui);
    if scene.game.attempt().is_some_and(|attempt| attempt.rules().colors() > 2) {
        Text::quiet(tr!(scene, "chart-how-colors")).show(ui);
    }
}

/// The clouds drift off the stars that they hid at the start, and the presses join into a constellation.
fn paint_dawn(ui: &Ui, scene: &Scene, attempt: &Attempt, placement: &Placement) {
    let puzzle = attempt.puzzle();
    let lifted = scene.motion.cleared.eased(ui, 0.1, 1.0);
    let faded = scene.motion.cleared.progress(ui, 0.9, 1.0);
    let mut pressed = Vec::new();
    let mut side = 0.0_f32;
    for (cell, tile) in placement.visible() {
        side = side.max(tile.side());
        if attempt.pressed().contains(cell) {
            pressed.push(tile.center);
        }
        if puzzle.is_clouded(cell) {
            if puzzle.board().is_lit(cell) {
                star::paint(
                    ui.painter(),
                    tile.center,
                    0.3 * tile.side(),
                    (lifted - faded).max(0.0),
                );
            }
            let center = tile.center + vec2(0.3, -0.4) * lifted * tile.side();
            signs::cloud(
                ui.painter(),
                center,
                0.62 * (1.0 - lifted) * tile.side(),
                CLOUD.lerp_to_gamma(NIGHT, lifted),
            );
        }
    }
    night::constellation(
        ui.painter(),
        &pressed,
        0.24 * side,
        scene.motion.cleared.progress(ui, 0.7, 1.4),
    );
}
