//! A chart's lines. Each has a badge that counts down, and is a control of its own.

use egui::{Id, Painter, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::argument::paint_letter;
use super::{ChartView, paint_count};
use crate::deduction::{Fact, LineKind, Source};
use crate::puzzle::{Cell, Chart, Clue, Layout, ShapeName};
use crate::ui::style::{self, AZURE, ChartWords, FACT_COLORS};
use crate::ui::widgets::board::Placement;
use crate::ui::widgets::focus;

/// The room for the badges of rows and columns, in cells.
const MARGIN: f32 = 0.62;

pub(in crate::ui::widgets::board) struct Badge {
    pub fact: Fact,
    center: Pos2,
    radius: f32,
    /// Where there is room beside it for its letter in an argument.
    letter_side: Vec2,
    /// For a line whose cells are not obvious.
    path: Vec<Pos2>,
}

#[derive(Default)]
pub(in crate::ui::widgets::board) struct BadgeResponse {
    pub pointed: Option<Fact>,
    pub activated: Option<Source>,
}

/// What is left of `room` for the cells.
pub fn room_for_cells(layout: &Layout, chart: &Chart, room: Rect) -> Rect {
    // A torus has a margin already.
    let margin = |kind| {
        let is_of_kind = |clue: &Clue| LineKind::of(layout, clue.cells()) == Some(kind);
        let is_needed =
            layout.shape.name() != ShapeName::Torus && chart.clues.iter().any(is_of_kind);
        if is_needed { MARGIN } else { 0.0 }
    };
    let margins = vec2(margin(LineKind::Row), margin(LineKind::Column));
    let pitch = (room.size() / (Placement::flat_size(layout) + margins)).min_elem();
    Rect::from_min_max(room.min + pitch * margins, room.max)
}

impl ChartView<'_> {
    pub(in crate::ui::widgets::board) fn badges(
        &self,
        layout: &Layout,
        placement: &Placement,
    ) -> Vec<Badge> {
        let mut badges: Vec<Badge> = Vec::new();
        for (place, clue) in self.chart.clues.iter().enumerate() {
            if let Clue::Line { cells, .. } = clue {
                badges.extend(self.line(layout, placement, place, cells, &badges));
            }
        }
        badges.retain(|badge| self.still_speaks(&badge.fact));
        badges
    }

    fn line(
        &self,
        layout: &Layout,
        placement: &Placement,
        place: usize,
        cells: &[Cell],
        others: &[Badge],
    ) -> Option<Badge> {
        let tiles: Vec<_> = cells
            .iter()
            .map(|&cell| placement.tile(cell))
            .filter(|tile| tile.is_visible())
            .collect();
        let first = tiles.first()?;
        let side = first.side();
        let mut path: Vec<Pos2> = tiles.iter().map(|tile| tile.center).collect();
        let start = Rect::from_points(&path).min;
        let kind = LineKind::of(layout, cells);
        let center = match kind {
            Some(LineKind::Row) if layout.shape.name() == ShapeName::Hex => {
                start - vec2(0.82 * side, 0.0)
            }
            Some(LineKind::Row) => pos2(placement.rect.left() - 0.3 * side, start.y),
            Some(LineKind::Column) => pos2(start.x, placement.rect.top() - 0.3 * side),
            // Between its first two cells, unless another line has that place.
            _ => {
                let mut gaps = path.windows(2).map(|pair| pair[0].lerp(pair[1], 0.5));
                let is_free = |gap: &Pos2| {
                    others.iter().all(|other| other.center.distance(*gap) > 0.5 * side)
                };
                gaps.find(is_free).unwrap_or(first.at(vec2(0.0, -0.4)))
            }
        };
        match kind {
            Some(LineKind::Row | LineKind::Column) => path.clear(),
            Some(LineKind::Ring) => path.push(first.center),
            _ => {}
        }
        let radius =
            (if path.is_empty() { 0.26 } else { 0.2 } * side).clamp(8.0, 19.0).min(0.3 * side);
        let letter_side = if kind == Some(LineKind::Row) { Vec2::UP } else { Vec2::RIGHT };
        Some(Badge {
            fact: *self.position.fact(Source::Line(place))?,
            center,
            radius,
            letter_side,
            path,
        })
    }

    /// A badge takes every click, since it belongs to no one cell.
    pub(in crate::ui::widgets::board) fn add_badges(
        &self,
        ui: &Ui,
        board: Id,
        badges: &[Badge],
        words: ChartWords,
    ) -> BadgeResponse {
        let mut result = BadgeResponse::default();
        for badge in badges {
            let fact = &badge.fact;
            let Source::Line(place) = fact.source else { continue };
            let rect = Rect::from_pos(badge.center).expand(badge.radius + 3.0);
            let response = ui.interact(rect, board.with(("badge", place)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    words.clue(fact, self.position.is_broken(fact)),
                )
            });
            ui.accesskit_node_builder(response.id, |node| node.set_class_name("cell"));
            if response.clicked() {
                result.activated = Some(fact.source);
            }
            // A finger cannot hover, so its tap leaves the focus here.
            if response.clicked() && style::InputMode::of(ui) == style::InputMode::Touch {
                response.request_focus();
            }
            if response.contains_pointer() || response.has_focus() {
                result.pointed = Some(*fact);
            }
            focus::show(ui, &response, badge.radius as u8 + 2);
        }
        result
    }

    /// Only between the cells, so that it covers no star.
    pub(in crate::ui::widgets::board) fn paint_path(&self, painter: &Painter, badge: &Badge) {
        let color =
            self.place_in_argument(badge.fact.source).map_or(AZURE, |place| FACT_COLORS[place]);
        let stroke = ((0.2 * badge.radius).max(2.0), color.gamma_multiply(0.6));
        for pair in badge.path.windows(2) {
            painter
                .line_segment([pair[0].lerp(pair[1], 0.36), pair[0].lerp(pair[1], 0.64)], stroke);
        }
    }

    pub(in crate::ui::widgets::board) fn paint_badge(&self, painter: &Painter, badge: &Badge) {
        let &Badge { ref fact, center, radius, .. } = badge;
        paint_count(painter, center, radius, fact, self.position.is_broken(fact));
        if let Some(place) = self.place_in_argument(fact.source) {
            painter.circle_stroke(center, radius + 3.0, (2.5, FACT_COLORS[place]));
            if self.argued.is_some_and(|step| step.technique.is_none()) {
                let small = (0.68 * radius).max(7.0);
                paint_letter(
                    painter,
                    center + (radius + small + 2.0) * badge.letter_side,
                    small,
                    place,
                );
            }
        }
    }
}
