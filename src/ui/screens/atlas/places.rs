//! The 88 places of the atlas: a figure with its name and medal once found, and a small mark until then.

use egui::{Align2, Painter, Pos2, Rect, Vec2, vec2};

use super::lens::Lens;
use crate::game::Medal;
use crate::level::{Face, VoyageLevel};
use crate::sky::Constellation;
use crate::ui::art::{figure, medal, star};
use crate::ui::screens::Scene;
use crate::ui::style::{self, DIM, GOLD, NIGHT, QUIET, STARLIGHT, TEXT, TINT};

/// How far from a place a click still picks it, in points.
const REACH: f32 = 36.0;

pub struct Place {
    pub level: VoyageLevel,
    pub constellation: &'static Constellation,
    pub medal: Option<Medal>,
    pub is_in_reach: bool,
}

impl Place {
    /// In the order of the voyage.
    pub fn all(scene: &Scene) -> Vec<Self> {
        let place = |level: VoyageLevel| {
            Some(Self {
                level,
                constellation: level.constellation()?,
                medal: scene.game.progress().medal(level),
                is_in_reach: scene.game.is_in_reach(level),
            })
        };
        Face::Night.levels().filter_map(place).collect()
    }

    pub fn center(&self, lens: &Lens) -> Pos2 {
        lens.place(self.constellation.center)
    }

    /// To its middle, or to the nearest of its stars once they are shown.
    fn distance(&self, lens: &Lens, pointer: Pos2) -> f32 {
        let shown = if self.medal.is_some() { &self.constellation.stars[..] } else { &[] };
        let to_stars = shown.iter().map(|star| lens.place(star.direction).distance(pointer));
        to_stars.fold(self.center(lens).distance(pointer), f32::min)
    }
}

pub fn at(places: &[Place], lens: &Lens, pointer: Pos2) -> Option<VoyageLevel> {
    let near = places.iter().map(|place| (place.distance(lens, pointer), place.level));
    let (_, level) =
        near.filter(|&(distance, _)| distance < REACH).min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(level)
}

/// The nearest place that lies this way from another, with those straight ahead preferred.
pub fn toward(places: &[Place], lens: &Lens, from: &Place, way: Vec2) -> Option<VoyageLevel> {
    let cost = |place: &Place| {
        let offset = place.center(lens) - from.center(lens);
        let ahead = offset.dot(way);
        if ahead <= 0.0 {
            return None;
        }
        Some((ahead + 2.0 * offset.dot(way.rot90()).abs(), place.level))
    };
    let (_, level) = places.iter().filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(level)
}

pub struct Plate<'a> {
    pub painter: &'a Painter,
    pub scene: &'a Scene<'a>,
    pub lens: &'a Lens,
    pub chosen: VoyageLevel,
    pub pointed: Option<VoyageLevel>,
}

impl Plate<'_> {
    pub fn paint(&self, places: &[Place]) {
        let mut taken = Vec::new();
        for place in places {
            match place.medal {
                Some(medal) => self.paint_figure(place, medal),
                None => taken.push(self.paint_mark(place)),
            }
        }
        // Where names would collide, the chosen one stays, and then those of the brighter figures.
        let mut found: Vec<&Place> = places.iter().filter(|place| place.medal.is_some()).collect();
        found.sort_by_key(|place| {
            let magnitude = place.constellation.stars.first().map_or(0.0, |star| star.magnitude);
            (!self.is_singled_out(place), (10.0 * magnitude) as i32)
        });
        for place in found {
            self.paint_name(place, &mut taken);
        }
    }

    fn is_singled_out(&self, place: &Place) -> bool {
        place.level == self.chosen || Some(place.level) == self.pointed
    }

    fn paint_figure(&self, place: &Place, medal: Medal) {
        let strength = if self.is_singled_out(place) { 1.0 } else { 0.55 };
        let color = style::light(STARLIGHT.lerp_to_gamma(medal::color(medal), 0.75), strength);
        let gap = (self.lens.points_per_radian / 130.0).min(7.0);
        for stroke in place.constellation.strokes() {
            if let Some(ends) = self.lens.segment(stroke.map(|star| star.direction)) {
                figure::paint_stroke(self.painter, ends, gap, 1.0, color);
            }
        }
    }

    /// Returns the room that it takes.
    fn paint_mark(&self, place: &Place) -> Rect {
        let Self { painter, .. } = self;
        let center = place.center(self.lens);
        let radius = (self.lens.points_per_radian / 22.0).clamp(6.0, 13.0);
        if place.level == self.chosen {
            star::paint_glow(painter, center, 3.4 * radius, style::light(GOLD, 0.6));
            painter.circle_stroke(center, radius + 4.0, (1.5, GOLD));
        }
        let edge = if self.is_singled_out(place) { TEXT } else { DIM };
        if !place.is_in_reach {
            painter.circle_stroke(center, 0.4 * radius, (1.0, edge.gamma_multiply(0.8)));
            return Rect::NOTHING;
        }
        painter.circle(center, radius, TINT, (1.0, edge.lerp_to_gamma(STARLIGHT, 0.5)));
        painter.text(
            center,
            Align2::CENTER_CENTER,
            "?",
            style::semibold((1.3 * radius).round()),
            STARLIGHT,
        );
        Rect::from_pos(center).expand(radius)
    }

    /// Under the figure's lowest star. With no room for the name, the medal stands alone.
    fn paint_name(&self, place: &Place, taken: &mut Vec<Rect>) {
        let Self { painter, lens, .. } = self;
        let stars = place.constellation.stars.iter().map(|star| lens.place(star.direction));
        let Some(lowest) = stars.max_by(|one, other| one.y.total_cmp(&other.y)) else { return };
        let size = if lens.points_per_radian < 300.0 { 12.0 } else { 15.0 };
        let center = lowest + vec2(0.0, size + 2.0);
        if !lens.rect.contains(center) {
            return;
        }
        let ink = if self.is_singled_out(place) { TEXT } else { QUIET.lerp_to_gamma(TEXT, 0.4) };
        let name = painter.layout_no_wrap(
            self.scene.texts.constellation(place.constellation),
            style::medium(size),
            ink,
        );
        let rect = Rect::from_center_size(center, name.size() + vec2(size + 12.0, 4.0));
        let is_free = !taken.iter().any(|other| other.intersects(rect));
        if !is_free && !self.is_singled_out(place) {
            return medal::paint(painter, lowest + vec2(0.0, 9.0), 4.0, place.medal);
        }
        let edge = if place.level == self.chosen { GOLD } else { egui::Color32::TRANSPARENT };
        painter.rect(
            rect,
            size,
            NIGHT.gamma_multiply(0.55),
            (1.0, edge),
            egui::StrokeKind::Outside,
        );
        medal::paint(
            painter,
            rect.left_center() + vec2(0.5 * size + 3.0, 0.0),
            0.42 * size,
            place.medal,
        );
        painter.galley(rect.min + vec2(size + 6.0, 2.0), name, ink);
        taken.push(rect);
    }
}
