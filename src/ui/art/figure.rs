//! A constellation's figure: in miniature, and as a cleared night reveals it.

use egui::emath::easing::cubic_in_out;
use egui::{Color32, Painter, Pos2, Rect, vec2};

use super::starlight::Starlight;
use super::{smoothstep, star};
use crate::sky::{Constellation, Facing, Star};
use crate::ui::style::{self, AZURE, STARLIGHT};

pub const REVEAL_SECONDS: f32 = 3.2;

/// Puts a figure in the middle of a rectangle, as large as fits.
struct Frame {
    facing: Facing,
    center: Pos2,
    points_per_radian: f32,
}

impl Frame {
    fn new(constellation: &Constellation, rect: Rect) -> Self {
        let facing = Facing::toward(constellation.center);
        let [least, most] = facing.bounds(&constellation.stars);
        let reach = least.abs().max(most.abs());
        let points_per_radian = (0.5 * rect.size() / vec2(reach.x, reach.y)).min_elem();
        Self { facing, center: rect.center(), points_per_radian }
    }

    fn place(&self, star: &Star) -> Pos2 {
        let flat = self.points_per_radian * self.facing.flat(star.direction);
        self.center + vec2(flat.x, flat.y)
    }
}

/// A line of light that stops `gap` short of its two stars. `drawn` runs from 0 to 1.
pub fn paint_stroke(
    painter: &Painter,
    [from, to]: [Pos2; 2],
    gap: f32,
    drawn: f32,
    color: Color32,
) {
    let inset = (to - from).normalized() * gap.min(0.3 * from.distance(to));
    let ends = [from + inset, (from + inset).lerp(to - inset, drawn)];
    if drawn > 0.0 {
        painter.line_segment(ends, (4.5, color.gamma_multiply(0.14)));
        painter.line_segment(ends, (1.3, color));
    }
}

pub fn miniature(painter: &Painter, rect: Rect, constellation: &Constellation) {
    let frame = Frame::new(constellation, rect.shrink(0.07 * rect.width()));
    for stroke in constellation.strokes() {
        painter.line_segment(
            stroke.map(|star| frame.place(star)),
            (1.0, style::light(STARLIGHT, 0.5)),
        );
    }
    let mut light = Starlight::default();
    for star in &constellation.stars {
        light.add(star, frame.place(star), (rect.width() / 260.0).min(0.4), 1.0);
    }
    light.paint(painter);
}

/// The stars that the player has pressed, on their way to their true places.
pub struct Reveal<'a> {
    pub constellation: &'a Constellation,
    /// Each with the middle of its cell.
    pub pressed: Vec<(&'a Star, Pos2)>,
    pub cell_side: f32,
    /// From 0 to 1, over [`REVEAL_SECONDS`].
    pub progress: f32,
}

impl Reveal<'_> {
    pub fn paint(&self, painter: &Painter, room: Rect) {
        let phase = |from: f32, to: f32| egui::remap_clamp(self.progress, from..=to, 0.0..=1.0);
        let kindled = phase(0.0, 0.12);
        let glided = cubic_in_out(phase(0.16, 0.56));
        let others = phase(0.4, 0.7);
        let drawn = phase(0.54, 1.0);

        let side = room.size().min_elem();
        let frame = Frame::new(self.constellation, room.shrink(0.13 * side));
        let scale = (side / 380.0).clamp(0.5, 1.6);
        let vignette =
            |place: Pos2| smoothstep(0.0, -0.12 * side, room.signed_distance_to_pos(place));
        star::paint_glow(painter, room.center(), 0.62 * side, style::light(AZURE, 0.2 * others));

        let strokes = self.constellation.strokes().count() as f32;
        for (stroke, turn) in self.constellation.strokes().zip(0_u8..) {
            let part = (drawn * strokes - f32::from(turn)).clamp(0.0, 1.0);
            let ends = stroke.map(|star| frame.place(star));
            paint_stroke(painter, ends, 7.0 * scale, part, style::light(STARLIGHT, 0.75));
        }

        let mut light = Starlight::default();
        let mut add = |star: &Star, place: Pos2, strength: f32| {
            if self.constellation.stars.contains(&star) {
                // Even a faint figure is to stand out from the stars around it.
                let lifted = Star { magnitude: star.magnitude - self.faintness(), ..*star };
                light.add(&lifted, place, scale, strength);
            } else {
                light.add(star, place, 0.8 * scale, 0.8 * strength * vignette(place));
            }
        };
        for star in Star::all().iter().filter(|star| room.contains(frame.place(star))) {
            if !self.pressed.iter().any(|(pressed, _)| pressed.hip == star.hip) {
                add(star, frame.place(star), others);
            }
        }
        for &(star, cell) in &self.pressed {
            let place = cell.lerp(frame.place(star), glided);
            add(star, place, glided);
            star::paint(painter, place, 0.26 * self.cell_side, kindled * (1.0 - glided));
        }
        light.paint(painter);
    }

    /// In magnitudes, how far the figure's brightest star falls short of a bright one.
    fn faintness(&self) -> f32 {
        self.constellation
            .stars
            .first()
            .map_or(0.0, |brightest| (brightest.magnitude - 2.5).max(0.0))
    }
}
