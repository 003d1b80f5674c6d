//! What a level of the game's own teaches, and the tools that it hands the player. Its file names both.
//!
//! Stability: packs hold these names.

use serde::{Deserialize, Serialize};

use crate::deduction::{ClueKind, Technique};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Teaching {
    pub topic: Option<Topic>,
    /// A topic of later levels, which this one tells the player to look forward to.
    pub announces: Option<Topic>,
    /// The telescope opens on the first of them that it can show.
    pub tools: Vec<Tool>,
}

/// Gold on any level of a topic shows that the player has it, so its card need not come again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Topic {
    FirstPress,
    /// The rule that solves any 2×2.
    OddCross,
    // What makes a board that is solved by eye hard to read.
    Crosses,
    Edges,
    Overlaps,
    Recipes,
    RowByRow,
    /// A sweep is not shortest, on a board with few quiet patterns.
    ShorterWay,
    TopRow,
    RowsAdd,
    OneSolution,
    Symmetry,
    PatternsCombine,
    TenEquations,
    // What a constellation brings in.
    Technique(Technique),
    Clue(ClueKind),
    // How closely the card walks the player through a clear night.
    EveryStep,
    /// Every step but those that one light settles, which the player knows by now.
    StepsWithClues,
    HardSteps,
}

impl Topic {
    /// As the translations spell it.
    pub fn name(self) -> String {
        format!("{self:?}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tool {
    /// The key that sweeps one row.
    Sweep,
    /// The key that restarts, and marks the top row that a trial sweep and the table would give.
    Survey,
    // What the telescope can show.
    Recipes,
    Table,
    QuietPatterns,
    /// A chart that the player may open, for a variant that the sweep cannot solve.
    Chart,
    RuleOut,
    /// The player reduces `[A | b]` before pressing.
    Equations,
}

impl Tool {
    pub fn is_in_telescope(self) -> bool {
        matches!(self, Self::Recipes | Self::Table | Self::QuietPatterns)
    }
}
