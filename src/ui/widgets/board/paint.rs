//! Paints a board: what lies under the cells, then the tiles, the stars and the marks.

use egui::{Align2, Painter, Stroke, Ui, Vec2};

use super::chart::Face;
use super::placement::{Outline, Placement, Tile, WRAP_MARGIN};
use super::{BoardView, Marks, Preview, Shade, faces, fading, switch, underlay};
use crate::deduction::Fact;
use crate::puzzle::{Appearance, Cell, Shape};
use crate::ui::art::ripple;
use crate::ui::art::star::{self, Stars};
use crate::ui::style::{self, CORAL, DIM, LINE, MINT, NIGHT, OPEN, PANEL, QUIET, RAISED, TINT};

impl BoardView<'_> {
    /// Tints the cells that activating `pointed` would change. On a chart, it tints the open cells of
    /// the fact that is pointed at instead.
    pub(super) fn paint_cells(
        &self,
        ui: &Ui,
        placement: &Placement,
        pointed: Option<Cell>,
        pointed_clue: Option<Fact>,
    ) {
        let painter = ui.painter();
        let marks: Vec<Marks> = self.rules.cells_and_switches().map(self.marks).collect();
        let reached: Vec<Cell> = match (&self.chart, pointed) {
            (Some(chart), _) => {
                let fact = pointed_clue.as_ref().or_else(|| chart.position.fact_on(pointed?));
                fact.iter().flat_map(|fact| fact.open.iter()).collect()
            }
            (None, Some(cell)) if self.preview == Preview::Press => self.tied_to(cell),
            (None, cell) => Vec::from_iter(cell),
        };
        let paint_tile = |painter: &Painter, cell: Cell, tile: &Tile| match (
            &self.chart,
            marks[cell.index()].shade,
        ) {
            (Some(chart), None) => chart.paint_tile(
                painter,
                cell,
                tile,
                reached.contains(&cell),
                pointed == Some(cell),
            ),
            (Some(chart), Some(shade)) if chart.face(cell) == Face::Fog => {
                let color = if shade == Shade::Help { MINT } else { CORAL };
                tile.paint(painter, color.gamma_multiply(0.3), Stroke::new(1.0, color));
            }
            (_, shade) => paint_tile(
                painter,
                tile,
                shade,
                self.standing(cell, &marks[cell.index()]),
                reached.contains(&cell),
            ),
        };
        let badges = self
            .chart
            .map(|chart| chart.badges(self.rules.layout(), placement))
            .unwrap_or_default();

        underlay::paint(painter, self.rules, placement, pointed);
        if matches!(self.rules.shape(), Shape::Torus { .. }) {
            self.paint_far_edges(painter, placement, paint_tile);
        }
        let is_fogged = |&(cell, _): &(Cell, &Tile)| self.face(cell) == Some(Face::Fog);
        for (cell, tile) in placement.visible().filter(|it| !is_fogged(it)) {
            paint_tile(painter, cell, tile);
        }
        self.paint_lights(ui, placement);
        if let Some(chart) = &self.chart {
            for (cell, tile) in placement.visible() {
                chart.paint_cell(painter, cell, tile, !self.is_lit(cell));
            }
            chart.paint_fog(ui, self.id, placement, self.ripples.last().map(|&(cell, _)| cell));
            for (cell, tile) in placement.visible().filter(is_fogged) {
                paint_tile(painter, cell, tile);
            }
            for badge in &badges {
                chart.paint_path(painter, badge);
            }
        }
        for &(cell, spread) in self.ripples {
            let tile = placement.tile(cell);
            ripple::paint(painter, tile.center, tile.side(), spread);
        }
        self.paint_goal(painter, placement);
        self.paint_amounts(painter, placement, pointed);
        for (cell, tile) in placement.visible() {
            if let Some(switch) = self.rules.switch(cell) {
                switch::paint(painter, tile, switch, self.rules.layout());
            }
            // A ring goes around the face of a switch, which fills more of its tile than a star.
            let ring_radius =
                if self.rules.switch(cell).is_some() || !self.has_stars() { 0.46 } else { 0.37 };
            marks[cell.index()].paint(painter, tile, ring_radius);
            if let Some(chart) = &self.chart
                && marks[cell.index()].shade == Some(Shade::Help)
            {
                chart.paint_argued_cross(painter, cell, tile);
            }
            if self.has_stars()
                && self.rules.colors() > 2
                && self.is_lit(cell)
                && self.brightness(cell) > 0.0
            {
                paint_color_number(painter, tile, self.board.value(cell), &marks[cell.index()]);
            }
        }
        if let Some(chart) = &self.chart {
            chart.paint_over(painter, placement);
            for badge in &badges {
                chart.paint_badge(painter, badge);
            }
        }
    }

    /// What a press changes. A lamp has no press, and shows the presses that change it.
    fn tied_to(&self, cell: Cell) -> Vec<Cell> {
        if self.rules.is_pressable(cell) {
            return self.rules.reach(cell);
        }
        self.rules.pressable().filter(|&press| self.rules.reach(press).contains(&cell)).collect()
    }

    fn standing(&self, cell: Cell, marks: &Marks) -> Standing {
        if marks.is_allowed == Some(true) || self.rules.switch(cell).is_some() {
            Standing::Raised
        } else if marks.is_allowed == Some(false) {
            Standing::Barred
        } else if !self.rules.is_pressable(cell) {
            Standing::Sunk
        } else {
            Standing::Level
        }
    }

    fn face(&self, cell: Cell) -> Option<Face> {
        Some(self.chart?.face(cell))
    }

    fn is_lit(&self, cell: Cell) -> bool {
        self.rules.switch(cell).is_none() && self.board.is_lit(cell)
    }

    /// Of its light, from 0 to 1.
    fn brightness(&self, cell: Cell) -> f32 {
        match self.face(cell) {
            None | Some(Face::Clue(_)) => 1.0,
            Some(Face::Done) => 0.55,
            Some(_) => 0.0,
        }
    }

    pub(super) fn has_stars(&self) -> bool {
        self.rules.layout().appearance == Appearance::Stars
    }

    fn paint_faces(&self, ui: &Ui, placement: &Placement) {
        let description = self.rules.description();
        for (cell, tile) in self.lights(placement) {
            let value = self.board.value(cell);
            let bearing =
                faces::shown_bearing(ui, self.id.with(("face", cell)), description, value);
            faces::paint(ui.painter(), tile, description, value, Some(bearing));
        }
    }

    fn paint_lights(&self, ui: &Ui, placement: &Placement) {
        if !self.has_stars() {
            return self.paint_faces(ui, placement);
        }
        let fades = fading::follow(ui, self.id, self.board);
        let mut stars = Stars::default();
        for (cell, tile) in self.lights(placement) {
            let fade = fades[cell.index()];
            for (value, strength) in [(fade.from, 1.0 - fade.progress), (fade.to, fade.progress)] {
                // A chart has its own signs for dark.
                if value > 0 || self.chart.is_none() {
                    add_light(
                        ui.painter(),
                        &mut stars,
                        tile,
                        value,
                        strength * self.brightness(cell),
                    );
                }
            }
        }
        stars.paint(ui.painter());
    }

    /// Beyond each edge of a torus, a faint slice of the cells that lie across it.
    fn paint_far_edges(
        &self,
        painter: &Painter,
        placement: &Placement,
        paint_tile: impl Fn(&Painter, Cell, &Tile),
    ) {
        let rect = placement.rect;
        let pitch = placement.tiles[0].side();
        let mut faint = painter.with_clip_rect(rect.expand(WRAP_MARGIN * pitch));
        faint.multiply_opacity(0.45);
        let mut stars = Stars::default();
        for shift in [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y] {
            for (cell, tile) in self.lights(placement) {
                let ghost = Tile { center: tile.center + shift * rect.size(), ..*tile };
                if rect.expand(pitch).contains(ghost.center) {
                    paint_tile(&faint, cell, &ghost);
                    let center = ghost.center - 0.22 * pitch * shift;
                    let inward = Tile { center, axes: ghost.axes.map(|axis| 0.56 * axis), ..ghost };
                    let value = self.board.value(cell);
                    if self.has_stars() {
                        add_light(&faint, &mut stars, &inward, value, self.brightness(cell));
                    } else {
                        faces::paint(&faint, &inward, self.rules.description(), value, None);
                    }
                }
            }
        }
        stars.paint(&faint);
        let corners = [rect.min, rect.right_top(), rect.max, rect.left_bottom(), rect.min];
        painter.extend(egui::Shape::dashed_line(&corners, (1.0, DIM), 5.0, 5.0));
    }
}

/// How much a tile invites a press.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// The order of play forbids it for now.
    Barred,
    Sunk,
    Level,
    Raised,
}

fn paint_tile(
    painter: &Painter,
    tile: &Tile,
    shade: Option<Shade>,
    standing: Standing,
    is_reached: bool,
) {
    let is_slanted = tile.outline == Outline::Slanted;
    let rest = if is_slanted { NIGHT.lerp_to_gamma(RAISED, 0.25 + tile.facing) } else { PANEL };
    // A shade deepens under the pointer, since the usual tint would hide its color.
    let depth = if is_reached { 0.4 } else { 0.22 };
    let (fill, line) = match shade {
        Some(Shade::Help) => (rest.lerp_to_gamma(MINT, depth), MINT),
        Some(Shade::Wasted) => (rest.lerp_to_gamma(CORAL, depth + 0.2), CORAL),
        None if standing == Standing::Raised => {
            (if is_reached { TINT.lerp_to_gamma(DIM, 0.3) } else { OPEN }, QUIET)
        }
        // The usual tint would pass for raised.
        None if is_reached && standing == Standing::Barred => (NIGHT, QUIET),
        None if is_reached => (TINT, DIM),
        None if standing != Standing::Level => (NIGHT, LINE.gamma_multiply(0.7)),
        None => (rest, if tile.outline == Outline::Disc { DIM } else { LINE }),
    };
    tile.paint(painter, fill.gamma_multiply(0.9), Stroke::new(1.0, line.gamma_multiply(0.8)));
}

/// A dot for dark, and otherwise the value's star.
fn add_light(painter: &Painter, stars: &mut Stars, tile: &Tile, value: u8, strength: f32) {
    if strength == 0.0 {
        return;
    }
    if value == 0 {
        let radius = (0.042 * tile.side()).clamp(1.5, 7.0);
        painter.circle_filled(tile.center, radius, DIM.gamma_multiply(strength));
    } else {
        stars.add(value, tile.center, tile.axes.map(|axis| 0.36 * axis), strength);
    }
}

fn paint_color_number(painter: &Painter, tile: &Tile, value: u8, marks: &Marks) {
    let font = style::semibold((0.22 * tile.side()).clamp(9.0, 18.0).floor());
    let at = tile.at(Vec2::splat(if tile.outline == Outline::Square { 0.32 } else { 0.26 }));
    // A ring would strike the number through.
    if marks.ring > 0 {
        painter.circle_filled(at, 0.58 * font.size, PANEL);
    }
    painter.text(at, Align2::CENTER_CENTER, value, font, star::color(value));
}
