//! The Workshop's draft, with undo and redo. The draft is always a valid puzzle that fits the window.

use std::collections::HashMap;

use crate::game::MAX_PLAYABLE_CELLS;
use crate::puzzle::{Cell, Description, Puzzle, Rule, RuleName, Rules, Shape, ShapeName};

/// Each step keeps a whole puzzle, which with a dense wiring is megabytes.
const MAX_STEPS: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Paint(Cell, u8),
    Fill(u8),
    /// Cells keep their values by their places.
    Reshape(ShapeName, usize, usize),
    /// `None` turns the present rule into a wiring.
    Rule(Option<RuleName>),
    Colors(u8),
    Goal(u8),
    /// Cuts or fills a hole of a grid, at (row, column).
    Hole(usize, usize),
    /// Makes or breaks the link from a press to a cell.
    Link(Cell, Cell),
    Replace(Puzzle),
}

pub(crate) struct Editor {
    draft: Puzzle,
    done: Vec<Puzzle>,
    undone: Vec<Puzzle>,
}

impl Default for Editor {
    fn default() -> Self {
        let rules = Rules::classic(5, 5).expect("5×5 is within every limit");
        Self {
            draft: Puzzle::from_board(rules.clone(), rules.cleared_board()),
            done: Vec::new(),
            undone: Vec::new(),
        }
    }
}

impl Editor {
    pub fn on(draft: Puzzle) -> Self {
        let mut editor = Self::default();
        editor.amend(Edit::Replace(draft));
        editor
    }

    pub fn draft(&self) -> &Puzzle {
        &self.draft
    }

    /// An edit that would change nothing, or leave no puzzle, is no step.
    pub fn apply(&mut self, edit: Edit) {
        let before = self.draft.clone();
        self.amend(edit);
        if self.draft != before {
            self.done.push(before);
            self.done.drain(..self.done.len().saturating_sub(MAX_STEPS));
        }
    }

    /// Applies an edit in place of the one step taken since `earlier`, as when a slider is dragged.
    pub fn apply_from(&mut self, earlier: &Puzzle, edit: Edit) {
        if self.draft != *earlier && self.done.last() == Some(earlier) {
            self.undo();
        }
        self.apply(edit);
    }

    /// Makes an edit part of the last step, as in a stroke of the brush.
    pub fn amend(&mut self, edit: Edit) {
        let edited = edit.on(&self.draft).filter(|puzzle| {
            puzzle.rules().shape().extent() <= MAX_PLAYABLE_CELLS && *puzzle != self.draft
        });
        if let Some(puzzle) = edited {
            self.draft = puzzle;
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.undone
            .extend(self.done.pop().map(|before| std::mem::replace(&mut self.draft, before)));
    }

    pub fn redo(&mut self) {
        self.done.extend(self.undone.pop().map(|after| std::mem::replace(&mut self.draft, after)));
    }
}

impl Edit {
    fn on(self, draft: &Puzzle) -> Option<Puzzle> {
        let rules = draft.rules();
        let mut description = rules.description().clone();
        let mut values = draft.board().values().collect::<Vec<_>>();
        let wiring = || rules.cells().map(|cell| rules.reach(cell)).collect::<Vec<_>>();
        match self {
            Self::Replace(puzzle) => return Some(puzzle),
            Self::Paint(cell, value) => *values.get_mut(cell.index())? = value,
            Self::Fill(value) => values.fill(value),
            Self::Rule(name) => {
                description.rule = name.map_or_else(|| Rule::Wired(wiring()), RuleName::rule)
            }
            Self::Goal(goal) => description.goal = goal,
            Self::Colors(colors) => {
                description.colors = colors;
                for value in values.iter_mut().chain([&mut description.goal]) {
                    *value = colors.saturating_sub(1).min(*value);
                }
            }
            Self::Link(press, cell) => {
                let mut wiring = wiring();
                let reach = wiring.get_mut(press.index())?;
                if reach.contains(&cell) {
                    reach.retain(|&other| other != cell)
                } else {
                    reach.push(cell)
                }
                description.rule = Rule::Wired(wiring);
            }
            Self::Hole(row, column) => {
                let Shape::Grid { holes, .. } = &mut description.shape else { return None };
                if !holes.remove(&(row, column)) {
                    holes.insert((row, column));
                }
                return moved(draft, description.shape);
            }
            Self::Reshape(name, width, height) => {
                let mut shape = Some(name.sized(width, height))
                    .filter(|shape| (1..=MAX_PLAYABLE_CELLS).contains(&shape.extent()))?;
                if let (Shape::Grid { holes, .. }, Shape::Grid { holes: before, .. }) =
                    (&mut shape, rules.shape())
                {
                    holes.extend(
                        before.iter().filter(|&&(row, column)| row < height && column < width),
                    );
                }
                return moved(draft, shape);
            }
        }
        Puzzle::new(Rules::new(description).ok()?, &values).ok()
    }
}

/// The draft on another shape. A new cell is dark, and under a wiring it changes only itself.
fn moved(draft: &Puzzle, shape: Shape) -> Option<Puzzle> {
    let rules = draft.rules();
    let old: HashMap<_, _> = rules.shape().places().zip(rules.cells()).collect();
    let sources: Vec<Option<Cell>> = shape.places().map(|place| old.get(&place).copied()).collect();
    let renumbered: HashMap<Cell, Cell> = sources
        .iter()
        .zip(0..)
        .filter_map(|(source, index)| Some(((*source)?, Cell::new(index))))
        .collect();
    let reach = |(source, index): (&Option<Cell>, usize)| match source {
        Some(source) => {
            rules.reach(*source).iter().filter_map(|cell| renumbered.get(cell).copied()).collect()
        }
        None => vec![Cell::new(index)],
    };
    let rule = match rules.description().rule.name() {
        Some(name) if name.fits(shape.name()) => name.rule(),
        Some(_) if shape.name() != ShapeName::Graph => Rule::Plus,
        None if ![rules.shape().name(), ShapeName::Graph].contains(&shape.name()) => Rule::Plus,
        _ => Rule::Wired(sources.iter().zip(0..).map(reach).collect()),
    };
    let values: Vec<u8> =
        sources.iter().map(|source| source.map_or(0, |cell| draft.board().value(cell))).collect();
    Puzzle::new(Rules::new(Description { shape, rule, ..*rules.description() }).ok()?, &values).ok()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::notation::{rows, wiring};

    #[test]
    fn stars_and_links_stay_in_place_as_the_board_changes_around_them() {
        let mut editor = Editor::default();
        let cell = Cell::new;
        let edits = [
            Edit::Reshape(ShapeName::Grid, 3, 1),
            Edit::Paint(cell(2), 1),
            Edit::Link(cell(2), cell(0)),
            Edit::Hole(0, 1),
            Edit::Reshape(ShapeName::Grid, 4, 1),
        ];
        for edit in edits {
            editor.apply(edit);
        }
        let Rule::Wired(links) = &editor.draft().rules().description().rule else {
            panic!("not wired")
        };
        assert_eq!(
            (rows::of_puzzle(editor.draft()), wiring::write(links)),
            (vec!["0~10".into()], "1:1; 2:1,2; 3:3".into())
        );
    }

    #[test]
    fn a_drag_through_the_size_that_it_began_at_loses_nothing() {
        let mut editor = Editor::default();
        editor.apply(Edit::Fill(1));
        let start = editor.draft().clone();
        for width in [2, 5, 6] {
            editor.apply_from(&start, Edit::Reshape(ShapeName::Grid, width, 5));
        }
        assert_eq!(editor.draft().board().lit_count(), 25);
        editor.undo();
        assert_eq!(*editor.draft(), start);
    }

    #[test]
    fn any_edits_can_be_undone_and_redone() {
        let mut rng = crate::testing::seeded(32);
        let mut editor = Editor::default();
        let mut drafts = vec![editor.draft().clone()];
        for _ in 0..600 {
            let [a, b] = [0; 2].map(|_| rng.random_range(0..8));
            editor.apply(match rng.random_range(0..8) {
                0 => Edit::Paint(Cell::new(a), b as u8),
                1 => Edit::Fill(a as u8),
                2 => Edit::Reshape(ShapeName::ALL[rng.random_range(0..5)], a * a / 2, b),
                3 => Edit::Rule(RuleName::ALL.get(a).copied()),
                4 => Edit::Colors(a as u8),
                5 => Edit::Goal(a as u8),
                6 => Edit::Hole(a, b),
                _ => Edit::Link(Cell::new(a), Cell::new(b)),
            });
            drafts.push(editor.draft().clone());
        }
        drafts.dedup();
        assert!(drafts.len() > 150);
        for draft in drafts.iter().rev() {
            assert_eq!(editor.draft(), draft);
            editor.undo();
        }
        for draft in &drafts {
            assert_eq!(editor.draft(), draft);
            editor.redo();
        }
    }
}
