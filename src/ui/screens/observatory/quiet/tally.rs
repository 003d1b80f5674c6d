//! Random 5×5 boards, of which one in four can be cleared.

use egui::{Align2, ProgressBar, Ui, vec2};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::algebra::Vector;
use crate::puzzle::Board;
use crate::ui::screens::Scene;
use crate::ui::screens::observatory::Activity;
use crate::ui::screens::observatory::sandbox::Sandbox;
use crate::ui::style::{self, GOLD, LINE, MINT, tr};
use crate::ui::widgets::board::{Marks, Preview};
use crate::ui::widgets::{Button, Text, panel};

pub struct Tally {
    sandbox: Sandbox,
    tried: usize,
    solvable: usize,
    rng: ChaCha8Rng,
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            sandbox: Sandbox::square(5),
            tried: 0,
            solvable: 0,
            rng: ChaCha8Rng::seed_from_u64(4),
        }
    }
}

impl Tally {
    fn try_boards(&mut self, count: usize) {
        for _ in 0..count {
            let values: Vec<u8> =
                self.sandbox.rules().cells().map(|_| self.rng.random_range(0..2)).collect();
            self.sandbox.set(Board(Vector::from_values(2, &values)));
            self.tried += 1;
            self.solvable += usize::from(self.sandbox.shortest().is_some());
        }
    }

    /// A bar, with a mark at one in four.
    fn share(&self, ui: &mut Ui, scene: &Scene) {
        let share = self.solvable as f32 / self.tried.max(1) as f32;
        let percent = (100.0 * share).round() as usize;
        let tally = tr!(
            scene,
            "quiet-tally",
            cleared = self.solvable,
            tried = self.tried,
            percent = percent
        );
        Text::body(tally).size(20.0).announce(ui);
        ui.visuals_mut().extreme_bg_color = LINE;
        let bar =
            ui.add(ProgressBar::new(share).desired_height(16.0).corner_radius(4).fill(MINT)).rect;
        let quarter = bar.lerp_inside(vec2(0.25, 1.0));
        ui.painter().vline(quarter.x, bar.y_range().expand(4.0), (2.0, GOLD));
        ui.painter().text(
            quarter + vec2(0.0, 6.0),
            Align2::CENTER_TOP,
            "1/4",
            style::medium(14.0),
            GOLD,
        );
        ui.add_space(16.0);
    }
}

impl Activity for Tally {
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        if let Some(cell) = self.sandbox.show(ui, scene, Preview::Cell, &|_| Marks::default()) {
            self.sandbox.toggle(cell);
        }
        let verdict = match self.sandbox.shortest() {
            Some(_) => tr!(scene, "can-be-cleared"),
            None => tr!(scene, "cannot-be-cleared"),
        };
        Text::quiet(verdict).show(ui);
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        Text::body(tr!(scene, "quiet-tally-text")).show(ui);
        ui.horizontal_wrapped(|ui| {
            for count in [1, 100, 1000] {
                if ui.add(Button::new(tr!(scene, "quiet-tally-draw", count = count))).clicked() {
                    self.try_boards(count);
                }
            }
        });
        panel(ui, |ui| self.share(ui, scene));
        Text::quiet(tr!(scene, "quiet-tally-levels")).show(ui);
    }
}
