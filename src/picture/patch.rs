//! What one cell looks like, in a few pixels, and how far two cells are from looking alike.

use glam::{Vec2, Vec3, vec2};
use serde::{Deserialize, Serialize};

pub(super) const SIDE: usize = 14;

/// Colors run to about 255. It has `SIDE` rows of `SIDE`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Patch(Vec<Vec3>);

/// Where a patch has edges, whatever their colors. Only those count that a half turn leaves in place: a cell
/// has its own edges on both sides, and a blank beside a board has them on one.
pub(super) struct Outline {
    /// With a mean of 0 and a length of 1.
    edges: Vec<f32>,
    /// How much they vary, as a root mean square.
    pub strength: f32,
}

/// The rim of a patch shows as much of its neighbors as of itself.
fn inner_places() -> impl Iterator<Item = usize> {
    (1..SIDE - 1).flat_map(|row| row * SIDE + 1..(row + 1) * SIDE - 1)
}

const INNER_COUNT: f32 = ((SIDE - 2) * (SIDE - 2)) as f32;

impl Patch {
    /// `color` is given each point, from 0 to 1 within the cell.
    pub fn from_fn(color: impl Fn(Vec2) -> Vec3) -> Self {
        let point =
            |index: usize| (vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5) / SIDE as f32;
        let colors: Vec<Vec3> = (0..SIDE * SIDE).map(point).map(color).collect();
        // Glare and shadow change a whole cell's brightness, so that counts for less than its hue and its shape.
        let brightness = colors.iter().map(|color| color.x).sum::<f32>() / colors.len() as f32;
        Self(colors.into_iter().map(|color| color - 0.65 * brightness * Vec3::X).collect())
    }

    /// Pixel by pixel, so that a pointer over one of them leaves no trace. There must be at least one.
    pub fn median(patches: &[&Self]) -> Self {
        let mut values = Vec::new();
        let mut middle = |index: usize, channel: usize| {
            values.clear();
            values.extend(patches.iter().map(|patch| patch.0[index][channel]));
            *values.select_nth_unstable_by(patches.len() / 2, f32::total_cmp).1
        };
        Self(
            (0..SIDE * SIDE)
                .map(|index| Vec3::from([0, 1, 2].map(|channel| middle(index, channel))))
                .collect(),
        )
    }

    /// The mean difference of their colors.
    pub fn distance(&self, other: &Self) -> f32 {
        inner_places().map(|index| self.0[index].distance(other.0[index])).sum::<f32>()
            / INNER_COUNT
    }

    /// Of the pixels in which `kind` and `rival` differ, the part that this patch has as `kind` does.
    pub fn support(&self, kind: &Self, rival: &Self) -> f32 {
        let mut agreeing = 0.0;
        let mut all = f32::EPSILON;
        for index in inner_places() {
            let difference = kind.0[index].distance(rival.0[index]);
            all += difference;
            if self.0[index].distance(kind.0[index]) < 0.36 * difference {
                agreeing += difference;
            }
        }
        agreeing / all
    }

    /// How far its colors are from their mean, as a root mean square.
    pub fn contrast(&self) -> f32 {
        let mean = inner_places().map(|index| self.0[index]).sum::<Vec3>() / INNER_COUNT;
        (inner_places().map(|index| self.0[index].distance_squared(mean)).sum::<f32>()
            / INNER_COUNT)
            .sqrt()
    }

    /// The same measure between two patches.
    pub fn difference(&self, other: &Self) -> f32 {
        (inner_places().map(|index| self.0[index].distance_squared(other.0[index])).sum::<f32>()
            / INNER_COUNT)
            .sqrt()
    }

    pub fn outline(&self) -> Outline {
        let edge = |index: usize| {
            let (row, column) = (index / SIDE, index % SIDE);
            let at =
                |row: usize, column: usize| self.0[row.min(SIDE - 1) * SIDE + column.min(SIDE - 1)];
            let across = at(row, column + 1).distance_squared(at(row, column.saturating_sub(1)));
            let down = at(row + 1, column).distance_squared(at(row.saturating_sub(1), column));
            (across + down).sqrt()
        };
        let all: Vec<f32> = (0..SIDE * SIDE).map(edge).collect();
        let mut edges: Vec<f32> =
            all.iter().zip(all.iter().rev()).map(|(one, other)| one.min(*other)).collect();
        let mean = edges.iter().sum::<f32>() / edges.len() as f32;
        let length =
            edges.iter().map(|edge| (edge - mean).powi(2)).sum::<f32>().sqrt().max(f32::EPSILON);
        for edge in &mut edges {
            *edge = (*edge - mean) / length;
        }
        Outline { edges, strength: length / SIDE as f32 }
    }
}

impl Outline {
    /// From −1 to 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        self.edges.iter().zip(&other.edges).map(|(one, other)| one * other).sum()
    }
}
