//! What is drawn on a cell besides its star.

use egui::{Align2, Painter, Rect, Stroke, StrokeKind, vec2};

use super::placement::{Outline, Tile};
use crate::game::Shade;
use crate::puzzle::{Cell, Presses};
use crate::ui::art::signs;
use crate::ui::style::{self, MINT, NIGHT, PENCIL, TEXT};
use crate::ui::style::{Translations, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pencil {
    pub times: u8,
    /// Whether its presses are still to be made.
    pub is_pending: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// How often the ring says to press here. 0 is no ring.
    pub ring: u8,
    /// Whether the ring says to press backward.
    pub is_backward: bool,
    /// The small arrow by which the telescope points at a cell of the top row.
    pub pointer: bool,
    pub pencil: Option<Pencil>,
    pub shade: Option<Shade>,
    /// A few characters in the corner.
    pub label: Option<String>,
    /// Where order matters, the turns on which the ring says to press here, from 1.
    pub turns: Vec<usize>,
    /// Where order matters, whether the cell may be pressed now.
    pub is_allowed: Option<bool>,
}

impl Marks {
    /// A ring on each cell of `presses`.
    pub fn of(presses: &Presses, cell: Cell) -> Self {
        Self { ring: presses.times(cell), ..Self::default() }
    }

    /// The same, with the cell's number in its corner.
    pub fn numbered(self, cell: Cell) -> Self {
        Self { label: Some((cell.index() + 1).to_string()), ..self }
    }

    pub(super) fn in_words(self, texts: &Translations) -> impl Iterator<Item = String> {
        let counted =
            |text: String, times: u8| if times > 1 { format!("{text} ×{times}") } else { text };
        let notes = [
            (self.ring > 0 || self.pointer).then(|| counted(tr!(texts, "cell-ring"), self.ring)),
            (self.ring > 0 && self.is_backward).then(|| tr!(texts, "cell-backward")),
            (!self.turns.is_empty()).then(|| {
                tr!(
                    texts,
                    "cell-turns",
                    turns = texts.list(self.turns.iter().map(usize::to_string))
                )
            }),
            (self.is_allowed == Some(false)).then(|| tr!(texts, "cell-not-now")),
            self.pencil.map(|pencil| counted(tr!(texts, "cell-marked"), pencil.times)),
            self.shade.map(|_| tr!(texts, "cell-shaded")),
            self.label,
        ];
        notes.into_iter().flatten()
    }

    /// The first turn is filled in, to be found at a glance.
    fn paint_turns(&self, painter: &Painter, tile: &Tile) {
        let Some(&first) = self.turns.first() else { return };
        let (fill, ink) = if first == 1 { (MINT, NIGHT) } else { (NIGHT, MINT) };
        let text = self.turns.iter().map(usize::to_string).collect::<Vec<_>>().join(" · ");
        let font = style::semibold((0.2 * tile.side()).clamp(9.0, 20.0).floor());
        let text = painter.layout_no_wrap(text, font, ink);
        let rect = Rect::from_center_size(tile.at(vec2(0.0, 0.34)), text.size());
        painter.rect(rect.expand2(vec2(5.0, 0.0)), 10, fill, (1.5, MINT), StrokeKind::Outside);
        painter.galley(rect.min, text, ink);
    }

    pub(super) fn paint(&self, painter: &Painter, tile: &Tile, ring_radius: f32) {
        let side = tile.side();
        let size = (0.22 * side).clamp(9.0, 14.0).floor();
        let write = |at, text: &str, color| {
            painter.text(at, Align2::CENTER_CENTER, text, style::medium(size), color)
        };
        // Only a square has room in its very corners.
        let corner =
            if tile.outline == Outline::Square { 0.46 - (16.0 / side).min(0.14) } else { 0.27 };
        if self.ring > 0 {
            tile.paint_ring(painter, ring_radius, Stroke::new((0.03 * side).clamp(1.5, 4.0), MINT));
        }
        if self.ring > 1 || self.is_backward {
            let at = tile.at(vec2(0.0, 0.36));
            painter.circle_filled(at, 0.85 * size, MINT);
            write(at, &format!("{}{}", if self.is_backward { "−" } else { "×" }, self.ring), NIGHT);
        }
        self.paint_turns(painter, tile);
        if let Some(label) = &self.label {
            // As on a map of the sky, a constellation's numbers stand beside its stars.
            let corner = if tile.outline == Outline::Disc { 0.46 } else { corner };
            let at = tile.at(vec2(-corner, -corner));
            if tile.outline == Outline::Disc {
                // A link may end just there.
                painter.circle_filled(at, 0.7 * size, NIGHT);
            }
            write(at, label, TEXT);
        }
        if self.pointer {
            let corners = [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.2)];
            let corners =
                corners.map(|way| tile.at(vec2(0.0, -0.44)) + way * (0.12 * side).max(8.0));
            painter.add(egui::Shape::convex_polygon(corners.into(), MINT, Stroke::NONE));
        }
        if let Some(Pencil { times, is_pending }) = self.pencil {
            let at = tile.at(vec2(corner, -corner));
            let radius = if times > 1 { size } else { (0.09 * side + 2.0).min(12.0) };
            signs::pencil(painter, at, radius, is_pending);
            if times > 1 {
                write(at, &times.to_string(), if is_pending { NIGHT } else { PENCIL });
            }
        }
    }
}
