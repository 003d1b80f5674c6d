//! What a reader skipped or had to assume. The text was still read, and the player is told.

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Warning {
    #[error("skipped {text:?} on line {line}, which is not part of the board")]
    Skipped { line: usize, text: String },
    #[error("the rows above and below the gap before line {0} were read as one board")]
    Gap(usize),
    #[error("{group} on line {line} was read as one cell for each digit")]
    DigitGroup { line: usize, group: String },
    #[error("{0:?} was read as a lit cell")]
    LitWord(String),
    #[error("~ was read as a hole: if it means dark, give --dark '~'")]
    HolesOrDark,
    #[error("the chart is true but not fair: its solution takes a guess")]
    UnfairChart,
    #[error(
        "press {press} of the wiring names cell {cell} twice, which changes it once: write {cell}*2 for two steps"
    )]
    RepeatedCell { press: String, cell: usize },
    #[error(
        "press {press} of the wiring turns cell {cell} full circle, since there are {colors} colors"
    )]
    FullCircle { press: String, cell: usize, colors: u8 },
    #[error("the positions were read as 0 to {}: if they are numbered from 1, give --states {}", .0 - 1, crate::puzzle::States::numbers(1, *.0).list())]
    FromZero(u8),
    #[error("in level {id:?}: {warning}")]
    InLevel { id: String, warning: Box<Warning> },
}

impl Warning {
    pub(super) fn skipped(line: usize, text: &str) -> Self {
        Self::Skipped { line, text: super::excerpt(text) }
    }
}
