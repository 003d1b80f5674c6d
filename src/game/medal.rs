//! Medals, the moves that each allows, and the marks that can come with gold.

/// A mark for gold that was won with no help at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Badge {
    /// With neither the telescope nor the sweep key.
    NakedEye,
    /// On a chart, with no wrong press, not even one that was undone.
    Flawless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// What an attempt is judged by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Score {
    Moves,
    /// The same, but a chart tells of its solution, so the player counts down to it.
    PressesLeft,
    /// So many, with the hints that count as slips.
    Slips(usize),
}

impl Medal {
    pub fn for_slips(slips: usize, minimum: usize) -> Self {
        match slips {
            0 => Self::Gold,
            _ if slips <= Self::slip_limit(minimum) => Self::Silver,
            _ => Self::Bronze,
        }
    }

    /// The most slips that still earn silver.
    pub fn slip_limit(minimum: usize) -> usize {
        (minimum / 5).max(2)
    }
    pub fn for_moves(moves: usize, minimum: usize) -> Self {
        if moves <= minimum {
            Self::Gold
        } else if moves <= Self::silver_limit(minimum) {
            Self::Silver
        } else {
            Self::Bronze
        }
    }

    /// The most moves that still earn silver.
    pub fn silver_limit(minimum: usize) -> usize {
        (minimum + 2).max((3 * minimum).div_ceil(2))
    }

    /// As scripts and translations spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}
