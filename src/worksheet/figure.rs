//! What a worksheet is drawn with: outlines and words in black ink, whatever the format of its file.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::notation::is_command;

/// y grows downward.
#[derive(Clone, Default)]
pub(super) struct Figure {
    pub shapes: Vec<Shape>,
    /// They are drawn over the shapes.
    pub words: Vec<Words>,
}

#[derive(Clone)]
pub(super) struct Shape {
    pub outline: Outline,
    pub ink: Ink,
    /// By this, a style sheet finds the stars and the presses of an SVG.
    pub class: Option<&'static str>,
}

#[derive(Clone)]
pub(super) enum Outline {
    Polygon(Vec<Vec2>),
    Line(Vec<Vec2>),
    Circle(Vec2, f32),
}

/// Each line has its width.
#[derive(Clone, Copy)]
pub(super) enum Ink {
    Solid,
    Line(f32),
    Dashes(f32),
    /// It hides what is under it.
    LineAroundWhite(f32),
}

#[derive(Clone)]
pub(super) struct Words {
    pub text: String,
    /// On the baseline.
    pub at: Vec2,
    pub size: f32,
    pub is_centered: bool,
    pub is_bold: bool,
    pub is_white: bool,
}

impl Ink {
    /// As a multiple of the line's width, for a dash and for a gap.
    pub const DASH: f32 = 2.2;
}

impl Outline {
    /// A regular one, whose first corner is this part of a full turn round.
    pub fn regular(center: Vec2, corners: u8, turn: f32, radius: f32) -> Self {
        let corner = |index: u8| {
            center + radius * Vec2::from_angle(TAU * (turn + f32::from(index) / f32::from(corners)))
        };
        Self::Polygon((0..corners).map(corner).collect())
    }

    pub fn square(center: Vec2, side: f32) -> Self {
        Self::regular(center, 4, 0.125, side * 0.5_f32.sqrt())
    }
}

impl Words {
    /// From the left. It loses the characters that XML cannot hold, or that a viewer would obey.
    pub fn new(text: &str, at: Vec2, size: f32) -> Self {
        let text = text
            .replace(|symbol| is_command(symbol) || matches!(symbol, '\u{FFFE}' | '\u{FFFF}'), " ");
        Self { text, at, size, is_centered: false, is_bold: false, is_white: false }
    }

    pub fn around(text: &str, center: Vec2, size: f32) -> Self {
        Self { is_centered: true, ..Self::new(text, center + 0.35 * size * Vec2::Y, size) }
    }
}

impl Figure {
    pub fn of_words(words: Words) -> Self {
        Self { shapes: Vec::new(), words: vec![words] }
    }

    pub fn draw(&mut self, outline: Outline, ink: Ink) {
        self.shapes.push(Shape { outline, ink, class: None });
    }

    pub fn label(&mut self, text: &str, center: Vec2, size: f32) {
        self.words.push(Words::around(text, center, size));
    }

    /// Adds another figure, scaled and then moved.
    pub fn add(&mut self, other: Self, scale: f32, corner: Vec2) {
        let place = |point: &mut Vec2| *point = corner + scale * *point;
        for mut shape in other.shapes {
            match &mut shape.outline {
                Outline::Polygon(points) | Outline::Line(points) => {
                    points.iter_mut().for_each(place)
                }
                Outline::Circle(center, radius) => {
                    place(center);
                    *radius *= scale;
                }
            }
            if let Ink::Line(width) | Ink::Dashes(width) | Ink::LineAroundWhite(width) =
                &mut shape.ink
            {
                *width *= scale;
            }
            self.shapes.push(shape);
        }
        for mut words in other.words {
            place(&mut words.at);
            words.size *= scale;
            self.words.push(words);
        }
    }
}
