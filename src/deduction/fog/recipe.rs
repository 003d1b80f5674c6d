//! What a chart with fog is to be made of.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::deduction::Technique;
use crate::deduction::make::below;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FogRecipe {
    pub hardest: Technique,
    /// The last kind of clue that it may have. It may have those before it too.
    pub clues: ClueKind,
    pub focus: Focus,
    /// Past so many, an insight is worth nothing, and the search goes to making the chart plain instead.
    pub enough_insights: u8,
    /// How many changes are tried for each cell.
    pub effort: usize,
}

/// In the order in which the voyage brings them in.
///
/// Stability: packs hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum ClueKind {
    Locks,
    Numbers,
    Clouds,
    /// Rows and columns.
    Lines,
    /// It is always in view, but only with this kind may a step depend on it.
    Minimum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Focus {
    Mix,
    /// A mix that needs this technique, and leans on it.
    Leaning(Technique),
    /// This technique, with as few other insights as can be.
    Only(Technique),
    /// As many steps as can be that take a line.
    Lines,
}

impl FogRecipe {
    /// Any mix of the techniques that take two facts.
    pub const MIXED: Self = Self {
        hardest: Technique::Claim,
        clues: ClueKind::Minimum,
        focus: Focus::Mix,
        enough_insights: u8::MAX,
        effort: 150,
    };

    pub fn needing(technique: Technique) -> Self {
        Self { hardest: technique, focus: Focus::Leaning(technique), ..Self::MIXED }
    }

    /// Presses on a quarter of the cells are near enough to lead on, and few come for nothing.
    pub fn presses_for(cells: usize) -> usize {
        cells.div_ceil(4)
    }

    pub(super) fn needed(self) -> Option<Technique> {
        match self.focus {
            Focus::Leaning(technique) | Focus::Only(technique) => Some(technique),
            Focus::Mix | Focus::Lines => None,
        }
    }

    pub(super) fn any_opening(self, rng: &mut impl Rng) -> Technique {
        if let Focus::Only(technique) = self.focus {
            return technique;
        }
        let mut openings =
            vec![Technique::Twins, Technique::NoRoom, Technique::Inside, Technique::Overlap];
        openings.retain(|&technique| technique <= self.hardest.max(Technique::Twins));
        openings[below(openings.len(), rng)]
    }
}
