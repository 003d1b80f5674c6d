//! Chapter 4: quiet patterns, and the skies that they rule out.

use egui::{Rect, Sense, Ui, vec2};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::Activity;
use super::sandbox::{Beside, Sandbox, ring};
use crate::puzzle::Presses;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{self, CORAL, GOLD, LINE, MINT, QUIET};
use crate::ui::widgets::board::{Marks, Preview, Shade};
use crate::ui::widgets::pattern::{PatternTile, tile_grid};
use crate::ui::widgets::{Button, Text, controls, panel};

const SIDES: [usize; 3] = [4, 5, 9];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Play,
    Test,
    Tally,
    Solutions,
}

pub struct Quiet {
    part: Part,
    sandbox: Sandbox,
    /// The pattern or the solution that is shown on the board.
    chosen: usize,
    /// The presses made since it was chosen.
    pressed: Presses,
    /// The random skies tried, and those of them that can be cleared.
    tally: (usize, usize),
    rng: ChaCha8Rng,
}

impl Default for Quiet {
    fn default() -> Self {
        Self::on(Part::Play, 4)
    }
}

impl Activity for Quiet {
    fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        let parts = [
            (Part::Play, tr!(words, "quiet-part-play")),
            (Part::Test, tr!(words, "quiet-part-test")),
            (Part::Tally, tr!(words, "quiet-part-tally")),
            (Part::Solutions, tr!(words, "quiet-part-solutions")),
        ];
        if let Some(part) = ui.horizontal_wrapped(|ui| controls::tabs(ui, self.part, parts)).inner {
            *self = Self::on(part, if part == Part::Play { 4 } else { 5 });
        }
        ui.add_space(4.0);
        match self.part {
            Part::Play => self.play(ui, scene),
            Part::Test => self.test(ui, scene),
            Part::Tally => self.tally(ui, scene),
            Part::Solutions => self.solutions(ui, scene),
        }
    }
}

impl Quiet {
    fn on(part: Part, side: usize) -> Self {
        let sandbox = match part {
            Part::Play | Part::Tally => Sandbox::square(side),
            Part::Test => Sandbox::square(side).lit([0]),
            Part::Solutions => Sandbox::square(side).scrambled(),
        };
        Self {
            part,
            pressed: sandbox.rules().no_presses(),
            sandbox,
            chosen: 0,
            tally: (0, 0),
            rng: ChaCha8Rng::seed_from_u64(4),
        }
    }

    fn choose_side(&mut self, ui: &mut Ui, scene: &Scene) {
        if let Some(side) = self.sandbox.choose_side(ui, scene, SIDES) {
            *self = Self::on(self.part, side);
        }
    }

    /// Shows patterns as tiles under captions, and says whether one was chosen.
    fn tiles(
        &mut self,
        ui: &mut Ui,
        patterns: &[Presses],
        caption: impl Fn(&Presses) -> (String, egui::Color32),
    ) -> bool {
        let (mut any, columns) = (false, if ui.available_width() > 400.0 { 4 } else { 3 });
        for ((index, pattern), rect) in
            patterns.iter().enumerate().zip(tile_grid(ui, patterns.len(), columns, 20.0))
        {
            let caption = caption(pattern);
            let tile = PatternTile::new(
                pattern,
                self.sandbox.side(),
                format!("{}: {}", index + 1, caption.0),
            );
            if tile.caption(caption).chosen(index == self.chosen).button(ui, rect, index).clicked()
            {
                (self.chosen, any) = (index, true);
            }
        }
        any
    }

    fn play(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        let left = self.sandbox.solver.quiet_basis()[self.chosen].clone().minus(&self.pressed);
        let beside = Beside::left(ui, |ui| {
            let by_hand =
                self.sandbox.show(ui, scene, Preview::Press, &|cell| ring(left.contains(cell)));
            let by_button =
                Button::new(tr!(words, "quiet-press-next")).enabled(left.count() > 0).clicked(ui);
            if let Some(cell) = by_hand.or(left.cells().next().filter(|_| by_button)) {
                self.sandbox.press(cell);
                self.pressed.add(cell);
            }
            self.choose_side(ui, scene);
        });
        beside.right(ui, |ui| {
            let basis = self.sandbox.solver.quiet_basis();
            Text::body(tr!(
                words,
                "quiet-play-text",
                side = self.sandbox.side(),
                count = basis.len()
            ))
            .show(ui);
            match left.count() {
                0 => Text::body(tr!(words, "quiet-play-done", count = self.pressed.count()))
                    .color(GOLD),
                count => Text::quiet(tr!(words, "quiet-play-left", count = count)),
            }
            .announce(ui);
            if self.tiles(ui, &basis, |pattern| {
                (tr!(words, "presses", count = pattern.count()), QUIET)
            }) {
                (self.sandbox.board, self.pressed) =
                    (self.sandbox.rules().cleared_board(), self.sandbox.rules().no_presses());
            }
        });
    }

    fn test(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        let shown = self.sandbox.solver.quiet_basis().swap_remove(self.chosen);
        let beside = Beside::left(ui, |ui| {
            let marks = |cell| Marks {
                shade: shown.contains(cell).then_some(Shade::Help),
                ..Marks::default()
            };
            if let Some(cell) = self.sandbox.show(ui, scene, Preview::Cell, &marks) {
                self.sandbox.toggle(cell);
            }
            self.choose_side(ui, scene);
        });
        beside.right(ui, |ui| {
            let (basis, board) = (self.sandbox.solver.quiet_basis(), self.sandbox.board.clone());
            let shared =
                |pattern: &Presses| pattern.cells().filter(|&cell| board.is_lit(cell)).count();
            Text::body(tr!(words, "quiet-test-text")).show(ui);
            if basis.iter().all(|pattern| shared(pattern) % 2 == 0) {
                Text::body(tr!(words, "quiet-test-even")).color(MINT).announce(ui);
            } else {
                Text::body(tr!(words, "quiet-test-odd")).color(CORAL).announce(ui);
            }
            self.tiles(ui, &basis, |pattern| match shared(pattern) {
                count if count % 2 == 0 => (tr!(words, "even", count = count), MINT),
                count => (tr!(words, "odd", count = count), CORAL),
            });
            panel(ui, |ui| {
                Text::body("b·q = (Ax)·q = x·(Aq) = x·0 = 0").size(20.0).show(ui);
                Text::quiet(tr!(words, "quiet-test-why")).show(ui);
            });
        });
    }

    fn tally(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        let beside = Beside::left(ui, |ui| {
            if let Some(cell) = self.sandbox.show(ui, scene, Preview::Cell, &|_| Marks::default()) {
                self.sandbox.toggle(cell);
            }
            Text::quiet(if self.sandbox.shortest().is_some() {
                tr!(words, "can-be-cleared")
            } else {
                tr!(words, "cannot-be-cleared")
            })
            .show(ui);
        });
        beside.right(ui, |ui| {
            Text::body(tr!(words, "quiet-tally-text")).show(ui);
            ui.horizontal_wrapped(|ui| {
                for count in [1, 100, 1000] {
                    if Button::new(tr!(words, "quiet-tally-draw", count = count)).clicked(ui) {
                        (0..count).for_each(|_| self.draw_a_sky());
                    }
                }
            });
            panel(ui, |ui| {
                let (tried, cleared) = self.tally;
                let share = cleared as f32 / tried.max(1) as f32;
                let percent = (100.0 * share).round() as usize;
                Text::body(tr!(
                    words,
                    "quiet-tally",
                    cleared = cleared,
                    tried = tried,
                    percent = percent
                ))
                .size(20.0)
                .announce(ui);
                paint_share(ui, share);
            });
            Text::quiet(tr!(words, "quiet-tally-levels")).show(ui);
        });
    }

    fn draw_a_sky(&mut self) {
        for cell in self.sandbox.rules().cells() {
            self.sandbox.board.0.set(cell.index(), self.rng.random_range(0..2));
        }
        self.tally =
            (self.tally.0 + 1, self.tally.1 + usize::from(self.sandbox.shortest().is_some()));
    }

    fn solutions(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        let solutions = self
            .sandbox
            .shortest()
            .map(|one| self.sandbox.solver.solutions_like(&one))
            .unwrap_or_default();
        let beside = Beside::left(ui, |ui| {
            let marks = |cell| {
                ring(solutions.get(self.chosen).is_some_and(|solution| solution.contains(cell)))
            };
            if let Some(cell) = self.sandbox.show(ui, scene, Preview::Press, &marks) {
                self.sandbox.press(cell);
            }
            if Button::new(tr!(words, "another-sky")).clicked(ui) {
                self.sandbox.scramble();
            }
        });
        beside.right(ui, |ui| {
            Text::body(tr!(words, "quiet-solutions-text")).show(ui);
            self.tiles(ui, &solutions, |solution| {
                (tr!(words, "presses", count = solution.count()), QUIET)
            });
        });
    }
}

/// A bar filled to `share`, with a mark at one in four.
fn paint_share(ui: &mut Ui, share: f32) {
    let rect = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover()).0;
    let (bar, painter) =
        (Rect::from_min_size(rect.min + vec2(0.0, 4.0), vec2(rect.width(), 16.0)), ui.painter());
    painter.rect_filled(bar, 4, LINE);
    painter.rect_filled(bar.split_left_right_at_fraction(share).0, 4, MINT);
    let quarter = bar.lerp_inside(vec2(0.25, 1.0));
    painter.vline(quarter.x, bar.y_range().expand(4.0), (2.0, GOLD));
    painter.text(
        quarter + vec2(0.0, 6.0),
        egui::Align2::CENTER_TOP,
        "1/4",
        theme::medium(14.0),
        GOLD,
    );
}
