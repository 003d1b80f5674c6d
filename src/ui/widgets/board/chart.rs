//! A chart on the board: open and settled cells, locks, crosses, and the facts of an argument.

use egui::{Align2, Color32, Painter, Stroke, Vec2, vec2};

use super::placement::{Outline, Tile};
use crate::deduction::{CellSet, Fact, Position, Source};
use crate::puzzle::{Cell, Chart, Presses};
use crate::ui::art::signs;
use crate::ui::style::{
    self, AZURE, CLOUD, CORAL, DIM, FACT_COLORS, GOLD, LINE, NIGHT, OPEN, QUIET, Translations, tr,
};

#[derive(Clone, Copy)]
pub struct ChartView<'a> {
    pub chart: &'a Chart,
    pub position: &'a Position,
    pub pressed: &'a Presses,
    pub ruled_out: CellSet,
    /// The facts of a hint or a lesson. Each is shown with its letter, in its color.
    pub argued: &'a [Fact],
}

impl ChartView<'_> {
    pub(super) fn is_clouded(&self, cell: Cell) -> bool {
        self.chart.clouds.contains(&cell)
    }

    /// A star's light and its number count the same cells.
    pub(super) fn fact_on(&self, cell: Cell) -> Option<&Fact> {
        self.position.fact(Source::Light(cell)).or(self.position.fact(Source::Number(cell)))
    }

    pub(super) fn place_in_argument(&self, source: Source) -> Option<usize> {
        self.argued.iter().position(|fact| fact.source == source)
    }

    /// Whether its star can no longer reach the goal.
    fn is_broken(&self, cell: Cell) -> bool {
        self.position.fact(Source::Light(cell)).is_some_and(|light| self.position.is_broken(light))
    }

    /// The fill and the outline. `is_lit_up` is for an open cell of the fact that is pointed at.
    pub(super) fn tile_colors(&self, cell: Cell, is_lit_up: bool) -> (Color32, Color32) {
        if self.is_broken(cell) {
            (NIGHT.lerp_to_gamma(CORAL, 0.5), CORAL)
        } else if is_lit_up {
            (OPEN.lerp_to_gamma(AZURE, 0.16), AZURE)
        } else if self.position.open().contains(cell) {
            (OPEN, LINE.lerp_to_gamma(DIM, 0.6))
        } else {
            (NIGHT.gamma_multiply(0.7), LINE.gamma_multiply(0.6))
        }
    }

    pub(super) fn state_in_words(&self, texts: &Translations, cell: Cell) -> Vec<String> {
        let times = self.pressed.times(cell);
        let words = [
            (times > 0).then(|| tr!(texts, "cell-pressed", count = times)),
            self.chart.is_locked(cell).then(|| tr!(texts, "cell-locked")),
            self.ruled_out.contains(cell).then(|| tr!(texts, "cell-ruled-out")),
            self.position.open().contains(cell).then(|| tr!(texts, "cell-open")),
            self.position
                .fact(Source::Number(cell))
                .map(|fact| tr!(texts, "cell-number", count = fact.need)),
            self.is_broken(cell).then(|| tr!(texts, "fact-broken")),
        ];
        words.into_iter().flatten().collect()
    }

    pub(super) fn paint_cell(&self, painter: &Painter, cell: Cell, tile: &Tile) {
        let side = tile.side();
        if self.is_clouded(cell) {
            let color = if self.position.open().contains(cell) {
                CLOUD
            } else {
                CLOUD.lerp_to_gamma(NIGHT, 0.35)
            };
            signs::cloud(painter, tile.center, 0.62 * side, color);
        }
        self.paint_presses(painter, cell, tile);
        let corner = tile.at(vec2(1.0, -1.0) * tile.corner());
        if self.chart.is_locked(cell) {
            signs::lock(painter, corner, (0.22 * side).clamp(10.0, 26.0), QUIET);
        } else if self.ruled_out.contains(cell) {
            signs::cross(painter, corner, (0.07 * side).clamp(3.0, 9.0), QUIET);
        }
        self.paint_argument(painter, cell, tile);
    }

    /// A ring, in as many arcs as the cell has had presses.
    fn paint_presses(&self, painter: &Painter, cell: Cell, tile: &Tile) {
        let stroke = Stroke::new((0.026 * tile.side()).clamp(1.5, 3.5), GOLD);
        match self.pressed.times(cell) {
            0 => {}
            1 => tile.paint_ring(painter, 0.41, stroke),
            times => {
                for arc in 0..times {
                    let turn = |part: f32| (f32::from(arc) + part) / f32::from(times);
                    signs::arc(
                        painter,
                        tile.center,
                        0.39 * tile.side(),
                        (turn(0.1), turn(0.9)),
                        stroke,
                    );
                }
            }
        }
    }

    /// Each fact outlines its open cells, one within another where they share a cell.
    fn paint_argument(&self, painter: &Painter, cell: Cell, tile: &Tile) {
        let width = (0.025 * tile.side()).clamp(1.5, 3.0);
        let mut outline = *tile;
        for (fact, color) in self.argued.iter().zip(FACT_COLORS) {
            if fact.open.contains(cell) && fact.source != Source::Minimum {
                outline.paint(painter, Color32::TRANSPARENT, Stroke::new(width, color));
                let shrink = 1.0 - 3.4 * width / outline.side();
                outline.axes = outline.axes.map(|axis| shrink * axis);
            }
        }
        if let Some(place) = self.place_in_argument(Source::Light(cell)) {
            let radius = (0.13 * tile.side()).clamp(7.0, 13.0);
            paint_letter(painter, tile.at(Vec2::splat(-tile.corner())), radius, place);
        }
    }
}

impl Tile {
    /// How far from the center a sign in a corner stands, in cells.
    pub(super) fn corner(&self) -> f32 {
        if self.outline == Outline::Square { 0.3 } else { 0.24 }
    }
}

pub fn paint_letter(painter: &Painter, center: egui::Pos2, radius: f32, place: usize) {
    painter.rect_filled(
        egui::Rect::from_pos(center).expand(radius),
        0.35 * radius,
        FACT_COLORS[place],
    );
    painter.text(
        center,
        Align2::CENTER_CENTER,
        style::letter(place),
        style::semibold((1.4 * radius).round()),
        NIGHT,
    );
}
