//! Pictures of boards in many styles, drawn from a seed, for the tests and the benchmark.

use std::io::Cursor;

use glam::{Vec2, Vec3, vec2, vec3};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, Rgb, RgbImage};
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::grid::{Grid, Projection};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    Flat,
    Beveled,
    Round,
    Glowing,
    Icons,
    NoLines,
}

/// What happens to the picture once it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Treatment {
    Clean,
    /// To an odd size, and saved as a JPEG.
    Compressed,
    /// Seen at an angle, with glare and noise.
    Photo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Exact,
    /// No board was found, or the reader has doubts.
    Refused,
    Misread,
}

pub(crate) struct Drawn {
    /// A PNG or a JPEG.
    pub file: Vec<u8>,
    pub grid: Grid,
    pub values: Vec<u8>,
    pub states: u8,
}

/// A window with a title, a board and buttons. Lengths are in cells, from the board's top left corner.
struct Window {
    style: Style,
    size: Vec2,
    values: Vec<u8>,
    colors: Vec<Vec3>,
    ground: Vec3,
    gap: f32,
    /// Around the board, on the left and the top.
    margin: Vec2,
    button_width: f32,
    /// The tip of the mouse pointer.
    pointer: Option<Vec2>,
}

impl Style {
    pub const ALL: [Self; 6] =
        [Self::Flat, Self::Beveled, Self::Round, Self::Glowing, Self::Icons, Self::NoLines];

    /// Seeds that follow each other take the styles in turn.
    pub fn in_turn(seed: u64) -> Self {
        Self::ALL[seed as usize % Self::ALL.len()]
    }
}

impl Drawn {
    /// `pixels` is the size of the picture.
    pub fn new(seed: u64, style: Style, treatment: Treatment, pixels: [u32; 2]) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let window = Window::new(style, &mut rng);
        let picture = vec2(pixels[0] as f32, pixels[1] as f32);
        let mut pitch = rng.random_range(0.6..0.92)
            * (picture / (window.size + 2.0 * window.margin)).min_element();
        if treatment == Treatment::Clean {
            pitch = pitch.floor();
        }
        let corner = ((picture - pitch * window.size) / 2.0).floor();
        let mut corners =
            Grid::UNIT_SQUARE.map(|part| (corner + pitch * window.size * part) / picture);
        if treatment == Treatment::Photo {
            let turn = Vec2::from_angle(rng.random_range(-0.12..0.12));
            for corner in &mut corners {
                let skew = 0.03
                    * pitch
                    * window.size
                    * vec2(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0));
                *corner = (turn.rotate((*corner - 0.5) * picture) + skew) / picture + 0.5;
            }
        }
        let grid = Grid { corners, columns: window.size.x as usize, rows: window.size.y as usize };

        let to_board = Projection(grid.projection().0.inverse());
        let glare = vec2(rng.random_range(0.3..0.7), rng.random_range(0.3..0.7));
        let image = RgbImage::from_fn(pixels[0], pixels[1], |x, y| {
            let point = (vec2(x as f32, y as f32) + 0.5) / picture;
            let mut color = window.color(to_board.at(point), 1.0 / pitch);
            if treatment == Treatment::Photo {
                let shine = 0.3 * (-40.0 * point.distance_squared(glare)).exp();
                color = (color * (0.72 + 0.25 * point.x)).lerp(Vec3::splat(255.0), shine)
                    + rng.random_range(-5.0..5.0);
            }
            Rgb(color.to_array().map(|value| value as u8))
        });
        let mut file = Vec::new();
        let written = match treatment {
            Treatment::Clean => image.write_to(&mut Cursor::new(&mut file), ImageFormat::Png),
            _ => image.write_with_encoder(JpegEncoder::new_with_quality(
                &mut file,
                rng.random_range(45..85),
            )),
        };
        written.expect("writing to memory cannot fail");
        Self { file, grid, states: window.colors.len() as u8, values: window.values }
    }

    /// How the reader does with it, told a lit cell, or with more states one of each.
    pub fn verdict(&self, has_corners: bool) -> Verdict {
        let Ok(picture) = super::decode(&self.file) else { return Verdict::Refused };
        let reading =
            if has_corners { Some(picture.read_grid(self.grid)) } else { picture.find_board(None) };
        let Some(reading) = reading.filter(|reading| !reading.is_grid_in_doubt) else {
            return Verdict::Refused;
        };
        // The user names a cell by its row and column, whatever grid was found.
        let in_found_grid = |cell: usize| {
            cell / self.grid.columns * reading.grid.columns + cell % self.grid.columns
        };
        let mut named: Vec<_> =
            self.named().into_iter().map(|cell| cell.map(in_found_grid)).collect();
        if self.states == 2 {
            named[0] = None;
        }
        match reading.sort(&named) {
            Ok(sorted) if sorted.doubts.contains(&true) => Verdict::Refused,
            Ok(sorted)
                if sorted.values == self.values && reading.grid.columns == self.grid.columns =>
            {
                Verdict::Exact
            }
            Ok(_) => Verdict::Misread,
            Err(_) => Verdict::Refused,
        }
    }

    /// The first cell of each state.
    pub fn named(&self) -> Vec<Option<usize>> {
        (0..self.states).map(|state| self.values.iter().position(|&value| value == state)).collect()
    }
}

/// The distance to a rectangle with round corners, below 0 inside it.
fn to_box(point: Vec2, half: Vec2, radius: f32) -> f32 {
    let outside = point.abs() - half + radius;
    outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0) - radius
}

impl Window {
    fn new(style: Style, rng: &mut ChaCha8Rng) -> Self {
        let columns = rng.random_range(3..=10);
        let rows = if rng.random_ratio(1, 4) { rng.random_range(3..=10) } else { columns };
        let states: u8 = [2, 2, 2, 3, 4][rng.random_range(0..5)];
        let mut values: Vec<u8> = (0..columns * rows)
            .map(|cell| if cell < 2 * states { cell % states } else { rng.random_range(0..states) })
            .collect();
        values.shuffle(rng);

        let ground = Vec3::splat(if rng.random() {
            rng.random_range(12.0..50.0)
        } else {
            rng.random_range(215.0..250.0)
        });
        let faintness = if style == Style::NoLines {
            rng.random_range(40.0..70.0)
        } else {
            rng.random_range(18.0..70.0)
        };
        let mut colors = vec![
            vec3(250.0, 210.0, 50.0),
            vec3(50.0, 130.0, 230.0),
            vec3(230.0, 60.0, 70.0),
            vec3(60.0, 190.0, 100.0),
        ];
        colors.shuffle(rng);
        colors.insert(0, ground + (128.0 - ground.x).signum() * faintness);
        colors.truncate(states.into());

        let size = vec2(columns.into(), rows.into());
        Self {
            style,
            size,
            values,
            colors,
            ground,
            gap: rng.random_range(0.03..0.1),
            margin: vec2(rng.random_range(0.3..1.2), rng.random_range(1.2..1.6)),
            // Half of the time, the buttons line up with the columns.
            button_width: if rng.random() { 1.0 } else { rng.random_range(1.2..1.9) },
            pointer: rng.random_ratio(1, 3).then(|| size * vec2(rng.random(), rng.random())),
        }
    }

    /// `pixel` is the size of one, over which edges are blended.
    fn color(&self, place: Vec2, pixel: f32) -> Vec3 {
        let cover = |distance: f32| (0.5 - distance / pixel).clamp(0.0, 1.0);
        let ink = Vec3::splat(255.0) - self.ground;
        let desktop = vec3(70.0, 90.0, 120.0) + 20.0 * (0.4 * place.x).sin();
        let mut color = desktop.lerp(
            self.ground,
            cover(to_box(place - self.size / 2.0, self.size / 2.0 + self.margin, 0.15)),
        );

        let in_cell = place - place.floor() - 0.5;
        if place.cmpge(Vec2::ZERO).all() && place.cmplt(self.size).all() {
            color = self.cell(
                in_cell,
                self.values[place.y as usize * self.size.x as usize + place.x as usize],
                &cover,
            );
        } else if (0.0..self.size.x).contains(&place.x) {
            let button =
                vec2((place.x / self.button_width).fract() - 0.5, place.y - self.size.y - 0.5);
            color = color
                .lerp(self.ground.lerp(ink, 0.2), cover(to_box(button, vec2(0.44, 0.27), 0.06)));
            // Strokes of uneven height stand in for the letters of the title and of the buttons.
            let letter = (9.0 * place.x).floor();
            let stroke = vec2((9.0 * place.x).fract() - 0.5, 0.0) / 9.0;
            let half = vec2(0.03, 0.06 + 0.05 * (letter * letter).sin());
            let on_button =
                if button.x.abs() < 0.3 { to_box(stroke.with_y(button.y), half, 0.0) } else { 1.0 };
            color = color.lerp(
                ink,
                cover(on_button.min(to_box(
                    stroke.with_y(place.y + 0.75),
                    half * vec2(1.0, 2.0),
                    0.0,
                ))),
            );
        }
        if let Some(tip) = self.pointer {
            let from_tip = place - tip;
            color = color.lerp(
                Vec3::splat(255.0),
                cover((-from_tip.x).max(from_tip.x - 0.7 * from_tip.y).max(from_tip.y - 0.33)),
            );
        }
        color
    }

    /// `point` is from the cell's center.
    fn cell(&self, point: Vec2, value: u8, cover: &dyn Fn(f32) -> f32) -> Vec3 {
        let own = self.colors[usize::from(value)];
        let half = Vec2::splat(0.5 - self.gap);
        match self.style {
            Style::NoLines => own,
            Style::Flat => self.ground.lerp(own, cover(to_box(point, half, 1.5 * self.gap))),
            Style::Round => self.ground.lerp(own, cover(point.length() - 0.9 * half.x)),
            Style::Beveled => {
                let slope = if point.x + point.y < 0.0 {
                    own.lerp(Vec3::splat(255.0), 0.45)
                } else {
                    0.5 * own
                };
                slope.lerp(own, cover(to_box(point, half, 0.0)))
            }
            Style::Glowing if value == 0 => self.ground.lerp(own, cover(point.length() - 0.18)),
            Style::Glowing => {
                let halo = self.ground.lerp(own, 0.9 * (-11.0 * point.length_squared()).exp());
                halo.lerp(own.lerp(Vec3::splat(255.0), 0.3), cover(point.length() - 0.24))
            }
            Style::Icons => {
                let size = point.abs();
                let distance = match value {
                    0 => (point.length() - 0.24).abs() - 0.04,
                    1 => ((size.x - size.y).abs() - 0.09).max(size.max_element() - 0.3),
                    2 => (point.y - 0.27).max(size.x - 0.5 * point.y - 0.16),
                    _ => size.x + size.y - 0.34,
                };
                let ink = if value == 0 { Vec3::splat(128.0) } else { own };
                self.ground.lerp(ink, cover(distance))
            }
        }
    }
}
