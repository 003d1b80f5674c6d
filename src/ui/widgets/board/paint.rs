//! Paints a board: what lies under the cells, then the tiles, the stars and the marks.

use egui::{Align2, Color32, Painter, Stroke, Ui, Vec2, vec2};

use super::placement::{Outline, Placement, Tile, WRAP_MARGIN};
use super::{BoardView, Preview, Shade};
use crate::puzzle::{Cell, Layout, Shape};
use crate::ui::art::{signs, star};
use crate::ui::motion::ease;
use crate::ui::theme::{
    self, CORAL, DIM, LINE, MINT, NIGHT, PANEL, PENCIL, QUIET, RAISED, STARLIGHT, TINT,
};

impl BoardView<'_> {
    /// Tints the cells that activating `pointed` would change.
    pub(super) fn paint_cells(
        &self,
        ui: &Ui,
        layout: &Layout,
        placement: &Placement,
        pointed: Option<Cell>,
    ) {
        let painter = ui.painter();
        let reached = match pointed {
            Some(cell) if self.preview == Preview::Press => self.rules.reach(cell),
            cell => Vec::from_iter(cell),
        };
        let paint_tile = |painter: &Painter, cell: Cell, tile: &Tile| {
            let rest = if tile.outline == Outline::Slanted {
                NIGHT.lerp_to_gamma(RAISED, 0.25 + tile.facing)
            } else {
                PANEL
            };
            let is_reached = reached.contains(&cell);
            // A shade deepens under the pointer, since the usual tint would hide its color.
            let shaded =
                |color| (rest.lerp_to_gamma(color, if is_reached { 0.4 } else { 0.22 }), color);
            let (fill, line) = match (self.marks)(cell).shade {
                Some(Shade::Help) => shaded(MINT),
                Some(Shade::Wasted) => shaded(CORAL),
                None if is_reached => (TINT, DIM),
                None => (rest, if tile.outline == Outline::Disc { DIM } else { LINE }),
            };
            tile.paint(
                painter,
                fill.gamma_multiply(0.9),
                Stroke::new(1.0, line.gamma_multiply(0.8)),
            );
        };
        match self.rules.shape() {
            Shape::Torus { .. } => self.paint_far_edges(painter, placement, paint_tile),
            Shape::Graph { .. } => self.paint_links(painter, placement, pointed),
            Shape::Grid { holes, .. } => {
                let pitch = placement.rect.width() / layout.size.x;
                for &(row, column) in holes {
                    signs::rock(
                        painter,
                        placement.rect.min + pitch * vec2(column as f32 + 0.5, row as f32 + 0.5),
                        0.27 * pitch,
                        7 * row + 3 * column,
                    );
                }
            }
            Shape::Cube { .. } => {
                // The body, so that the sky does not show between the tiles.
                for (_, tile) in
                    placement.visible().filter(|(_, tile)| tile.outline == Outline::Slanted)
                {
                    let corners =
                        [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)];
                    painter.add(egui::Shape::convex_polygon(
                        corners.map(|corner| tile.at(corner)).into(),
                        NIGHT,
                        Stroke::NONE,
                    ));
                }
            }
            _ => {}
        }
        placement.visible().for_each(|(cell, tile)| paint_tile(painter, cell, tile));
        for &(cell, spread) in self.ripples {
            let tile = placement.tile(cell);
            let radius = tile.side() * (0.3 + 1.05 * egui::emath::easing::quadratic_out(spread));
            painter.circle_stroke(
                tile.center,
                radius,
                (
                    0.07 * tile.side() * (1.0 - spread),
                    theme::light(STARLIGHT, 0.7 * (1.0 - spread)),
                ),
            );
        }
        self.paint_stars(ui, placement);
        placement.visible().for_each(|(cell, tile)| (self.marks)(cell).paint(painter, tile));
        self.paint_color_numbers(painter, placement);
    }

    /// One kind of thing at a time, so that all the stars of a color are a single draw call.
    fn paint_stars(&self, ui: &Ui, placement: &Placement) {
        let painter = ui.painter();
        for value in 0..self.rules.colors() {
            for (cell, tile) in placement.visible() {
                let strength =
                    ease(ui, self.id.with((value, cell)), self.board.value(cell) == value, 0.18);
                match value {
                    _ if strength == 0.0 => {}
                    0 => paint_dot(painter, tile, strength),
                    _ => star::paint_color(
                        painter,
                        tile.center,
                        tile.axes.map(|axis| 0.36 * axis),
                        value,
                        strength,
                    ),
                }
            }
        }
    }

    fn paint_color_numbers(&self, painter: &Painter, placement: &Placement) {
        for (cell, tile) in placement
            .visible()
            .filter(|&(cell, _)| self.rules.colors() > 2 && self.board.is_lit(cell))
        {
            let (value, corner) =
                (self.board.value(cell), if tile.outline == Outline::Square { 0.32 } else { 0.26 });
            let font = theme::semibold((0.22 * tile.side()).clamp(9.0, 18.0).floor());
            let at = tile.at(Vec2::splat(corner));
            // A ring would strike the number through.
            if (self.marks)(cell).ring > 0 {
                painter.circle_filled(at, 0.58 * font.size, PANEL);
            }
            painter.text(at, Align2::CENTER_CENTER, value, font, star::color(value));
        }
    }

    /// Beyond each edge of a torus, a faint slice of the cells that lie across it.
    fn paint_far_edges(
        &self,
        painter: &Painter,
        placement: &Placement,
        paint_tile: impl Fn(&Painter, Cell, &Tile),
    ) {
        let (rect, pitch) = (placement.rect, placement.tiles[0].side());
        let mut faint = painter.with_clip_rect(rect.expand(WRAP_MARGIN * pitch));
        faint.multiply_opacity(0.45);
        for shift in [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y] {
            for (cell, tile) in placement.visible() {
                let ghost = Tile { center: tile.center + shift * rect.size(), ..*tile };
                if rect.expand(pitch).contains(ghost.center) {
                    paint_tile(&faint, cell, &ghost);
                    let inward = Tile { center: ghost.center - 0.22 * pitch * shift, ..ghost };
                    match self.board.value(cell) {
                        0 => paint_dot(&faint, &inward, 1.0),
                        value => star::paint_color(
                            &faint,
                            inward.center,
                            inward.axes.map(|axis| 0.2 * axis),
                            value,
                            1.0,
                        ),
                    }
                }
            }
        }
        let outline = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ];
        painter.extend(egui::Shape::dashed_line(&outline, (1.0, DIM), 5.0, 5.0));
    }

    /// A line for a link that goes both ways, and an arrow for one that does not.
    fn paint_links(&self, painter: &Painter, placement: &Placement, pointed: Option<Cell>) {
        let reach: Vec<_> = self.rules.cells().map(|cell| self.rules.reach(cell)).collect();
        for (from, to) in self
            .rules
            .cells()
            .flat_map(|from| reach[from.index()].iter().map(move |&to| (from, to)))
        {
            let (start, end) = (placement.tile(from), placement.tile(to));
            if reach[to.index()].binary_search(&from).is_err() {
                arrow(painter, start, end, 0.48, PENCIL);
            } else if from < to {
                let heading = (end.center - start.center).normalized() * 0.47 * start.side();
                let color = if pointed == Some(from) || pointed == Some(to) { QUIET } else { DIM };
                painter.line_segment([start.center + heading, end.center - heading], (2.0, color));
            }
        }
    }
}

fn paint_dot(painter: &Painter, tile: &Tile, strength: f32) {
    painter.circle_filled(
        tile.center,
        (0.042 * tile.side()).clamp(1.5, 7.0),
        DIM.gamma_multiply(strength),
    );
}

/// From one cell to another, stopping `inset` cells short of each center.
pub fn arrow(painter: &Painter, from: &Tile, to: &Tile, inset: f32, color: Color32) {
    let heading = (to.center - from.center).normalized();
    let (tip, head) = (to.center - heading * inset * to.side(), (0.2 * to.side()).clamp(6.0, 13.0));
    let base = tip - heading * head;
    painter.line_segment([from.center + heading * inset * from.side(), base], (2.0, color));
    let wing = 0.55 * head * heading.rot90();
    painter.add(egui::Shape::convex_polygon(
        vec![tip, base - wing, base + wing],
        color,
        Stroke::NONE,
    ));
}
