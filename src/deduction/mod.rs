//! Works out a solution from a chart, as a person would. One engine grades, makes and explains.
//!
//! Every *fact* says how many presses fall on some cells: a light, a clue, or the minimum. A cell is
//! *open* until its presses are known. A *group* of up to three facts *settles* an open cell if every
//! way of meeting that group alone presses the cell equally often. `docs/charts.md` has the rest.

mod cell_set;
mod charted;
mod drill;
mod example;
mod explain;
mod fact;
mod fog;
mod group;
mod lines;
mod make;
mod position;
mod rounds;
pub(crate) mod technique;

pub(crate) use cell_set::CellSet;
pub(crate) use charted::Charted;
pub(crate) use drill::Drill;
pub(crate) use example::Example;
pub(crate) use explain::{Argument, Deduction, Lemma};
pub(crate) use fact::{Fact, Source};
pub(crate) use fog::{ClueKind, Focus, FogRecipe};
pub(crate) use lines::LineKind;
pub(crate) use make::Recipe;
pub(crate) use position::Position;
pub(crate) use rounds::Measure;
pub(crate) use technique::Technique;

/// The most facts in a group.
pub(crate) const MAX_GRADE: usize = 3;
/// For a chart that nobody has chosen a grade for.
pub(crate) const USUAL_GRADE: usize = 2;

#[cfg(test)]
mod tests;
