//! Free play: the player's choice of variant, and endless boards of it.
//!
//! Stability: the settings hold a [`FreePlay`]. Any values are safe, because they are clamped here.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::deduction::{Charted, FogRecipe, Recipe, Technique};
use crate::notation::clamped;
use crate::puzzle::{
    Cell, Description, MAX_COLORS, Order, Puzzle, RuleName, Rules, Shape, ShapeName, Turn,
};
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
    /// Whether every cell must end lit, in place of dark.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub to_lit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<Order>,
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
        ("XL-25", Self { to_lit: true, ..Self::toy(ShapeName::Grid, 5, RuleName::Knight, 2) }),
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
            to_lit: false,
            only: None,
        }
    }

    pub fn sides(self) -> RangeInclusive<usize> {
        match (self.shape, self.only) {
            (ShapeName::Hex, None) => 2..=8,
            (ShapeName::Hex, Some(_)) => 2..=3,
            (ShapeName::Cube, None) => 2..=5,
            (ShapeName::Cube, Some(_)) => 2..=2,
            (_, None) => 3..=15,
            (_, Some(_)) => 3..=5,
        }
    }

    /// Where order matters, the last press must put out its own cell, which a hollow one does not.
    pub fn allows(self, rule: RuleName) -> bool {
        rule.fits(self.shape) && (self.only.is_none() || rule != RuleName::Hollow)
    }

    /// The nearest choice that makes a game.
    pub fn valid(self) -> Self {
        let shape = if Self::SHAPES.contains(&self.shape) { self.shape } else { ShapeName::Grid };
        let sides = Self { shape, ..self }.sides();
        let side = |side: usize| side.clamp(*sides.start(), *sides.end());
        Self {
            shape,
            width: side(self.width),
            height: side(if shape.is_rectangular() { self.height } else { self.width }),
            holes: self.holes && shape == ShapeName::Grid,
            rule: if (Self { shape, ..self }).allows(self.rule) {
                self.rule
            } else {
                RuleName::Plus
            },
            colors: self.colors.clamp(2, if self.only.is_some() { 2 } else { MAX_COLORS }),
            charted: self.charted && self.only.is_none(),
            to_lit: self.to_lit && self.only.is_none(),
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
        let (clouded, hardest) = match self.difficulty {
            Difficulty::Easy => (Recipe::clouded(1, cells, 5), Technique::Twins),
            Difficulty::Medium => (Recipe::clouded(2, cells, 5), Technique::Inside),
            Difficulty::Hard => (Recipe::clouded(2, cells, 100), Technique::Claim),
        };
        let recipe =
            Recipe { fog: Some(FogRecipe { hardest, effort: 100, ..FogRecipe::MIXED }), ..clouded };
        Charted::added_to(&Solved::new(&puzzle, USUAL_EFFORT), recipe, rng).unwrap_or(puzzle)
    }

    /// A board that is not cleared, and can be.
    pub fn scramble(self, rng: &mut impl Rng) -> Puzzle {
        let Self {
            shape,
            width,
            height,
            holes: has_holes,
            rule,
            colors,
            difficulty,
            charted,
            to_lit,
            only,
        } = self.valid();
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
            let rules = Rules::new(Description {
                rule: rule.rule(),
                colors,
                goal: to_lit.into(),
                only,
                ..Description::new(shape)
            })
            .expect("a valid choice is within every limit");
            let cells = rules.cell_count();
            let count = match (charted, difficulty) {
                // With a chart, the difficulty is in the clues.
                (true, _) if colors == 2 => FogRecipe::presses_for(cells),
                (true, _) => 1 + cells * usize::from(colors) / 6,
                (false, Difficulty::Easy) => 1 + cells / 10,
                (false, Difficulty::Medium) => 2 + cells * usize::from(colors) / 10,
                (false, Difficulty::Hard) => (cells * usize::from(colors - 1)).div_ceil(2) + 1,
            };
            let puzzle = if only.is_some() {
                in_order(&rules, count, rng)
            } else {
                scramble_with(&rules, count, rng)
            };
            if !rules.is_cleared(puzzle.board()) {
                return puzzle;
            }
        }
    }
}

/// Takes back allowed moves from the dark board, so that making them again clears it.
fn in_order(rules: &Rules, count: usize, rng: &mut impl Rng) -> Puzzle {
    // Toggle starts and ends on a lit cell, which takes an odd number of moves.
    let length = count.max(3) | 1;
    let mut board = rules.cleared_board();
    let mut pressed = rules.no_presses();
    for moves_made in (0..length).rev() {
        let before = |cell| rules.after(&board, &rules.presses([cell]));
        let allowed = rules.cells().filter(|&cell| {
            rules.check_turn(&before(cell), moves_made, Turn::forward(cell)).is_ok()
        });
        let (again, fresh): (Vec<Cell>, Vec<Cell>) =
            allowed.partition(|&cell| pressed.contains(cell));
        let Some(&cell) = fresh.choose(rng).or(again.choose(rng)) else { break };
        board = before(cell);
        pressed.add(cell);
    }
    Puzzle::from_board(rules.clone(), board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Effort;

    #[test]
    fn every_shape_has_fair_charts_that_are_no_harder_than_its_difficulty_promises() {
        let mut rng = crate::testing::seeded(73);
        let promises =
            [(Difficulty::Easy, Technique::Twins, 1), (Difficulty::Medium, Technique::Inside, 2)];
        for shape in FreePlay::SHAPES {
            for (difficulty, hardest, grade) in promises {
                let mut charted = |colors| {
                    let side = if shape.is_rectangular() { 6 } else { 3 };
                    let toy = FreePlay::toy(shape, side, RuleName::Plus, colors);
                    let puzzle = FreePlay { difficulty, charted: true, ..toy }.puzzle(&mut rng);
                    Charted::own(&Solved::new(&puzzle, USUAL_EFFORT)).unwrap().unwrap()
                };
                let fogged = charted(2);
                assert!(!fogged.chart.fog.is_empty(), "{shape:?}");
                assert!(fogged.techniques().keys().all(|&technique| technique <= hardest));
                let clouded = charted(3);
                assert!(clouded.measure.unwrap().grade <= grade, "{shape:?}");
                assert!(!clouded.chart.clouds.is_empty());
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
                    colors: rng.random_range(0..12),
                    difficulty,
                    charted: false,
                    to_lit: rng.random(),
                    only: Order::ALL.get(rng.random_range(0..4)).copied(),
                };
                let puzzle = choice.scramble(&mut rng);
                let moves = Solved::new(&puzzle, Effort::Work(0)).way().map(|way| way.turns());
                assert!(
                    moves.is_some_and(
                        |moves| !moves.is_empty() && puzzle.is_cleared_in_order(&moves)
                    ),
                    "{choice:?}"
                );
            }
        }
    }
}
