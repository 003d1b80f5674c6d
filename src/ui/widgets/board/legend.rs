//! The small signs that show a variant's rules on the board itself: amounts, and a picture goal.

use egui::{Align2, Painter, vec2};

use super::placement::{Placement, Tile};
use super::{BoardView, Preview, faces, underlay};
use crate::puzzle::{Cell, Shape};
use crate::ui::art::star::{self, Stars};
use crate::ui::style::{self, GOLD, NIGHT};

impl BoardView<'_> {
    /// Those of the press that is pointed at. A graph has its amounts on its links all the time, and on
    /// each cell what its press does to itself.
    pub(super) fn paint_amounts(
        &self,
        painter: &Painter,
        placement: &Placement,
        pointed: Option<Cell>,
    ) {
        let is_graph = matches!(self.rules.shape(), Shape::Graph { .. });
        let has_no_links = |&press: &Cell| !is_graph || self.rules.switch(press).is_some();
        let press =
            if self.preview == Preview::Press { pointed.filter(has_no_links) } else { None };
        let mut amounts = press.map(|press| self.rules.effect(press)).unwrap_or_default();
        if is_graph && amounts.is_empty() {
            let own = |press| self.rules.effect(press).into_iter().find(|&(cell, _)| cell == press);
            amounts.extend(self.rules.cells().filter_map(own));
        }
        for (cell, steps) in amounts.into_iter().filter(|&(_, steps)| steps != 1) {
            let tile = placement.tile(cell);
            underlay::paint_amount(painter, tile.at(vec2(0.0, -0.38)), tile.side(), steps);
        }
    }

    /// The tiles that have a light.
    pub(super) fn lights<'a>(
        &self,
        placement: &'a Placement,
    ) -> impl Iterator<Item = (Cell, &'a Tile)> + use<'a> {
        let count = self.rules.cell_count();
        placement.visible().filter(move |(cell, _)| cell.index() < count)
    }

    /// In a corner of each cell that is to end lit, a small copy of its star.
    pub(super) fn paint_goal(&self, painter: &Painter, placement: &Placement) {
        if !self.shows_goal {
            return;
        }
        let Some(picture) = self.rules.description().picture() else {
            return;
        };
        if !self.has_stars() {
            for (cell, tile) in self.lights(placement) {
                let corner = Tile {
                    center: tile.at(vec2(-0.34, 0.34)),
                    axes: tile.axes.map(|axis| 0.28 * axis),
                    ..*tile
                };
                painter.circle(corner.center, 0.5 * corner.side(), NIGHT, (1.0, GOLD));
                faces::paint(
                    painter,
                    &corner,
                    self.rules.description(),
                    picture[cell.index()],
                    None,
                );
            }
            return;
        }
        let mut stars = Stars::default();
        for (cell, tile) in self.lights(placement).filter(|(cell, _)| picture[cell.index()] > 0) {
            let value = picture[cell.index()];
            let center = tile.at(vec2(-1.0, 1.0) * tile.corner());
            painter.circle(center, 0.125 * tile.side(), NIGHT, (1.0, star::color(value)));
            if self.rules.colors() > 2 {
                let font = style::semibold((0.17 * tile.side()).clamp(7.0, 18.0).floor());
                painter.text(center, Align2::CENTER_CENTER, value, font, star::color(value));
            } else {
                stars.add(value, center, tile.axes.map(|axis| 0.1 * axis), 1.0);
            }
        }
        stars.paint(painter);
    }
}
