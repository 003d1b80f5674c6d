//! Changes the shape under a draft, and keeps all that still has a place.

use std::collections::HashMap;

use super::parts::Parts;
use crate::game::MAX_PLAYABLE_CELLS;
use crate::puzzle::{
    Cell, Description, Effect, Puzzle, Rule, Rules, Shape, ShapeName, Switch, Target, Wiring,
};

/// A graph's cells are moved in steps of this much, so that they line up easily.
pub(crate) const PLACE_STEP: u8 = 15;
/// Cells are drawn as large as the nearest two allow, so nearer ones would shrink them all.
const LEAST_GAP: u32 = 30;

/// `None` if it would not fit the window.
pub(super) fn resized(
    before: &Shape,
    name: ShapeName,
    width: usize,
    height: usize,
) -> Option<Shape> {
    let mut shape = Some(name.sized(width, height))
        .filter(|shape| (1..=MAX_PLAYABLE_CELLS).contains(&shape.extent()))?;
    match (&mut shape, before) {
        (Shape::Grid { holes, .. }, Shape::Grid { holes: before, .. }) => {
            holes.extend(before.iter().filter(|&&(row, column)| row < height && column < width));
        }
        // A ring that nobody has touched stays a ring.
        (Shape::Graph { places }, Shape::Graph { places: placed })
            if *before != name.sized(placed.len(), 1) =>
        {
            *places = placed.iter().copied().take(width).collect();
            while places.len() < width {
                places.push(roomiest_place(places)?);
            }
        }
        _ => {}
    }
    Some(shape)
}

fn squared_gap(place: (u8, u8), other: (u8, u8)) -> u32 {
    u32::from(place.0.abs_diff(other.0)).pow(2) + u32::from(place.1.abs_diff(other.1)).pow(2)
}

fn roomiest_place(taken: &[(u8, u8)]) -> Option<(u8, u8)> {
    let steps = || (0..=u8::MAX).step_by(PLACE_STEP.into());
    let places = steps().flat_map(|y| steps().map(move |x| (x, y)));
    places.max_by_key(|&place| taken.iter().map(|&other| squared_gap(place, other)).min())
}

pub(super) fn place(shape: &mut Shape, cell: Cell, place: (u8, u8)) -> Option<()> {
    let Shape::Graph { places } = shape else { return None };
    let mut others = places.iter().enumerate().filter(|&(index, _)| index != cell.index());
    if others.any(|(_, &other)| squared_gap(place, other) < LEAST_GAP.pow(2)) {
        return None;
    }
    *places.get_mut(cell.index())? = place;
    Some(())
}

/// The draft on another shape. A new cell is dark, or between stops is at its goal.
pub(super) fn moved(draft: &Puzzle, shape: Shape) -> Parts {
    let rules = draft.rules();
    let old: HashMap<_, _> = rules.shape().places().zip(rules.cells()).collect();
    let sources: Vec<Option<Cell>> = shape.places().map(|place| old.get(&place).copied()).collect();
    let fresh = if rules.turning().stops { rules.description().goal } else { 0 };
    let carried = |values: &[u8]| {
        sources.iter().map(|source| source.map_or(fresh, |cell| values[cell.index()])).collect()
    };
    let target = match rules.description().picture() {
        Some(picture) => Some(Target::Picture(carried(picture))),
        None => rules.description().target.clone(),
    };
    let rule =
        rule_on(rules, shape.name()).unwrap_or_else(|| Rule::Geared(moved_wiring(rules, &sources)));
    Parts {
        description: Description { shape, rule, target, ..rules.description().clone() },
        values: carried(&draft.board().values().collect::<Vec<_>>()),
    }
}

/// `None` where what each press does is to be kept, as a wiring.
fn rule_on(rules: &Rules, shape: ShapeName) -> Option<Rule> {
    let rule = &rules.description().rule;
    let is_kept_wiring =
        rule.is_wiring() && (shape == rules.shape().name() || !rule.switches().is_empty());
    if shape == ShapeName::Graph || is_kept_wiring {
        return None;
    }
    let fits = match rule {
        Rule::Stamp(_) => shape.is_rectangular(),
        _ => rule.name().is_some_and(|name| name.fits(shape)),
    };
    Some(if fits { rule.clone() } else { Rule::Plus })
}

/// A new cell changes only itself, or is one more lamp among lamps.
fn moved_wiring(rules: &Rules, sources: &[Option<Cell>]) -> Wiring {
    let new_numbers = sources.iter().zip((0..).map(Cell::new));
    let renumbered: HashMap<Cell, Cell> =
        new_numbers.clone().filter_map(|(source, cell)| Some(((*source)?, cell))).collect();
    let kept = |effect: &Effect| {
        effect.iter().filter_map(|(cell, steps)| Some((*renumbered.get(cell)?, *steps))).collect()
    };
    let before = rules.wiring();
    let are_pressable = before.cells.iter().any(Option::is_some);
    let effect = |(source, cell): (&Option<Cell>, Cell)| match source {
        Some(source) => before.cells[source.index()].as_ref().map(kept),
        None => are_pressable.then(|| vec![(cell, 1)]),
    };
    let switch =
        |switch: &Switch| Switch { name: switch.name.clone(), effect: kept(&switch.effect) };
    Wiring {
        cells: new_numbers.map(effect).collect(),
        switches: before.switches.iter().map(switch).collect(),
    }
}
