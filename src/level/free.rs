//! Free play: the player's choice of variant, and endless boards of it.
//!
//! Stability: the settings hold a [`FreePlay`]. Any values are safe, because they are clamped here.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::deduction::{Charted, Recipe};
use crate::notation::clamped;
use crate::puzzle::{Description, Puzzle, RuleName, Rules, Shape, ShapeName};
use crate::solver::{Solved, USUAL_EFFORT, scramble_with};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FreePlay {
    pub shape: ShapeName,
    #[serde(deserialize_with = "clamped::byte")]
    pub width: usize,
    #[serde(deserialize_with = "clamped::byte")]
    pub height: usize,
    pub holes: bool,
    pub rule: RuleName,
    #[serde(deserialize_with = "clamped::byte")]
    pub colors: u8,
    pub difficulty: Difficulty,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub charted: bool,
}

impl Default for FreePlay {
    fn default() -> Self {
        Self::toy(ShapeName::Grid, 5, RuleName::Plus, 2)
    }
}

impl FreePlay {
    pub const SHAPES: [ShapeName; 4] =
        [ShapeName::Grid, ShapeName::Torus, ShapeName::Hex, ShapeName::Cube];

    /// The classic toys, by their own names.
    pub const TOYS: [(&str, Self); 7] = [
        ("Lights Out", Self::toy(ShapeName::Grid, 5, RuleName::Plus, 2)),
        ("2000", Self::toy(ShapeName::Grid, 5, RuleName::Plus, 3)),
        ("Mini", Self::toy(ShapeName::Torus, 4, RuleName::Plus, 2)),
        ("Deluxe", Self::toy(ShapeName::Grid, 6, RuleName::Plus, 2)),
        ("Deluxe X", Self::toy(ShapeName::Grid, 6, RuleName::Diagonal, 2)),
        ("Cube", Self::toy(ShapeName::Cube, 3, RuleName::Plus, 2)),
        ("XL-25", Self::toy(ShapeName::Grid, 5, RuleName::Knight, 2)),
    ];

    const fn toy(shape: ShapeName, side: usize, rule: RuleName, colors: u8) -> Self {
        Self {
            shape,
            width: side,
            height: side,
            holes: false,
            rule,
            colors,
            difficulty: Difficulty::Medium,
            charted: false,
        }
    }

    pub fn sides(self) -> RangeInclusive<usize> {
        match self.shape {
            ShapeName::Hex => 2..=8,
            ShapeName::Cube => 2..=5,
            _ => 3..=15,
        }
    }

    /// The nearest choice that makes a game.
    pub fn valid(self) -> Self {
        let shape = if Self::SHAPES.contains(&self.shape) { self.shape } else { ShapeName::Grid };
        let side = |side: usize| side.clamp(*self.sides().start(), *self.sides().end());
        Self {
            shape,
            width: side(self.width),
            height: side(if shape.is_rectangular() { self.height } else { self.width }),
            holes: self.holes && shape == ShapeName::Grid,
            rule: if self.rule.fits(shape) { self.rule } else { RuleName::Plus },
            colors: self.colors.clamp(2, 6),
            ..self
        }
    }

    /// A board, with a chart if one is wanted. That takes longer than a frame.
    pub fn puzzle(self, rng: &mut impl Rng) -> Puzzle {
        let puzzle = self.scramble(rng);
        if !self.charted {
            return puzzle;
        }
        let cells = puzzle.rules().cell_count();
        let recipe = match self.difficulty {
            Difficulty::Easy => Recipe::clouded(1, cells, 5),
            Difficulty::Medium => Recipe::clouded(2, cells, 5),
            Difficulty::Hard => Recipe::clouded(2, cells, 100),
        };
        Charted::added_to(&Solved::new(&puzzle, None, USUAL_EFFORT), recipe, rng).unwrap_or(puzzle)
    }

    /// A board that is not cleared, and can be.
    pub fn scramble(self, rng: &mut impl Rng) -> Puzzle {
        let Self { shape, width, height, holes: has_holes, rule, colors, difficulty, charted } =
            self.valid();
        loop {
            let mut shape = shape.sized(width, height);
            if has_holes && let Shape::Grid { holes, .. } = &mut shape {
                // In pairs across the center, which looks meant.
                for _ in 0..(width * height / 12).max(1) {
                    let row = rng.random_range(0..height);
                    let column = rng.random_range(0..width);
                    holes.extend([(row, column), (height - 1 - row, width - 1 - column)]);
                }
            }
            let rules = Rules::new(Description { shape, rule: rule.rule(), colors, goal: 0 })
                .expect("a valid choice is within every limit");
            let cells = rules.cell_count();
            let count = match (charted, difficulty) {
                // With a chart, the difficulty is in the clues.
                (true, _) => 1 + cells * usize::from(colors) / 6,
                (false, Difficulty::Easy) => 1 + cells / 10,
                (false, Difficulty::Medium) => 2 + cells * usize::from(colors) / 10,
                (false, Difficulty::Hard) => (cells * usize::from(colors - 1)).div_ceil(2) + 1,
            };
            let puzzle = scramble_with(&rules, count, rng);
            if !rules.is_cleared(puzzle.board()) {
                return puzzle;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{Effort, Solver};

    #[test]
    fn every_shape_has_fair_charts_of_the_grade_that_its_difficulty_promises() {
        let mut rng = crate::testing::seeded(73);
        for shape in FreePlay::SHAPES {
            for (difficulty, grade) in [(Difficulty::Easy, 1), (Difficulty::Medium, 2)] {
                let side = if shape.is_rectangular() { 6 } else { 3 };
                let choice = FreePlay {
                    difficulty,
                    charted: true,
                    ..FreePlay::toy(shape, side, RuleName::Plus, 2)
                };
                let solved = Solved::new(&choice.puzzle(&mut rng), None, USUAL_EFFORT);
                let charted = Charted::own(&solved).unwrap().unwrap();
                assert_eq!(charted.measure.unwrap().grade, grade, "{choice:?}");
                assert!(!charted.chart.clouds.is_empty());
            }
        }
    }

    #[test]
    fn every_choice_gives_a_board_that_can_be_cleared() {
        let mut rng = crate::testing::seeded(25);
        for (shape, rule) in
            ShapeName::ALL.into_iter().flat_map(|shape| RuleName::ALL.map(|rule| (shape, rule)))
        {
            for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
                let width = rng.random_range(0..6);
                let height = rng.random_range(0..20);
                let choice = FreePlay {
                    shape,
                    width,
                    height,
                    holes: rng.random(),
                    rule,
                    colors: rng.random_range(0..8),
                    difficulty,
                    charted: false,
                };
                let puzzle = choice.scramble(&mut rng);
                let answer = Solver::new(puzzle.rules()).solve(puzzle.board(), Effort::Work(0));
                assert!(answer.presses().is_some_and(|presses| presses.count() > 0 && puzzle.is_cleared_by(presses)), "{choice:?}");
            }
        }
    }
}
