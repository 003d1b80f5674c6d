//! Reads a short solution off a board that is mostly dark, as a person does: cross by cross.
//!
//! Among very many solutions a search may never meet the short one, though it is plain to see.

use crate::algebra::Vector;
use crate::puzzle::{Cell, Rules};

/// With more than this to change, reading would hold up the search.
const MAX_CHANGES: usize = 100_000;
/// Each pass uncovers what the presses of the one before it were hiding.
const MAX_PASSES: usize = 16;

/// Presses that each make more of a change than they undo.
pub(super) struct Peeled {
    pub presses: Vector,
    /// What they leave to be changed.
    pub rest: Vector,
}

pub(super) fn peel(rules: &Rules, change: &Vector) -> Option<Peeled> {
    // Its gains and its bound count single steps toward one board.
    let is_readable = !rules.has_amounts() && !rules.description().wants_all_same();
    if !is_readable || change.weight() > MAX_CHANGES {
        return None;
    }
    let candidates = candidates(rules, change);
    let mut peeled = Peeled { presses: rules.no_presses().vector, rest: change.clone() };
    for _ in 0..MAX_PASSES {
        let gain = |&press: &Cell| peeled.gain(rules, press);
        let most = candidates.iter().map(gain).max().unwrap_or(0);
        if most <= 0 {
            break;
        }
        // The surest presses go first, or a near miss would take their lights.
        for &press in &candidates {
            if peeled.gain(rules, press) >= most {
                peeled.press(rules, press);
            }
        }
    }
    Some(peeled)
}

/// No solution is shorter than this, because a press advances only so many cells, each by one.
pub(super) fn least_presses(rules: &Rules, change: &Vector) -> usize {
    const CROSS: usize = 5;

    let widest = match rules.rectangle() {
        Some(_) => CROSS,
        None => rules.pressable().map(|press| rules.reach(press).len()).max().unwrap_or(1),
    };
    change.weight().div_ceil(widest.max(1))
}

fn candidates(rules: &Rules, change: &Vector) -> Vec<Cell> {
    let Some(rectangle) = rules.rectangle() else { return rules.pressable().collect() };
    let mut near: Vec<Cell> =
        change.support().flat_map(|index| rectangle.reach(Cell::new(index))).collect();
    near.sort_unstable();
    near.dedup();
    near
}

impl Peeled {
    /// By how much a press would lighten the rest.
    fn gain(&self, rules: &Rules, press: Cell) -> i32 {
        let overshoot = i32::from(rules.colors() - 1);
        let gain = |cell: Cell| if self.rest.get(cell.index()) > 0 { 1 } else { -overshoot };
        rules.reach(press).into_iter().map(gain).sum()
    }

    fn press(&mut self, rules: &Rules, press: Cell) {
        self.presses.add_at(press.index(), 1);
        for cell in rules.reach(press) {
            self.rest.add_at(cell.index(), rules.colors() - 1);
        }
    }
}
