//! From a gesture to a move, and from a move to the changes that it makes.

use super::method::{ChartMove, SweepMove};
use super::{Aid, Event, Hint, Step};
use crate::deduction::Source;
use crate::lab::reduction::Operation;
use crate::puzzle::{Cell, Presses, Turn};
use crate::solver::Way;

/// What the player's hand does on the board. The attempt's method says which move that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    /// A click, a tap, or the key that presses.
    Primary(Cell),
    /// A right click or a long touch.
    Secondary(Cell),
    /// On the badge of a chart's line.
    Clue(Source),
    /// A drag has come to this cell. It `is_first` if the drag has changed nothing yet.
    Drag { cell: Cell, is_first: bool },
    /// Two cells are picked for a note.
    Pair(Cell, Cell),
}

/// What the player can do within an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Press(Cell),
    /// In place of a press, where those go both ways or meet stops.
    Turn(Turn),
    /// Adds or removes a pencil mark.
    Mark(Cell),
    ClearMarks,
    /// Takes back so many steps.
    Undo(usize),
    Redo,
    Restart,
    /// Shows the next hint. One more after the last may do what that said.
    Hint,
    CloseHint,
    ToggleSolution,
    /// Opens or closes the telescope, or a variant's chart.
    ToggleTelescope,
    Sweep(SweepMove),
    Chart(ChartMove),
    /// Where order matters, marks the cells that a shortest way presses. The order is the puzzle.
    MarkUnordered,
    Matrix(Operation),
}

/// The few things that can happen to an attempt. Every move comes down to a list of these.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Take(Step),
    /// Takes presses and ruled-out cells out of the history, as if they had never been.
    Strike {
        presses: Vec<Cell>,
        ruled_out: Vec<Cell>,
    },
    Undo,
    /// Undoes the step that has so many after it.
    UndoEarlier(usize),
    /// Rules a cell out as part of the last step.
    ExtendCrosses(Cell),
    /// It changes nothing, but is worth seeing and hearing.
    Tell(Event),
    Redo,
    Restart,
    Mark(Cell),
    SetMarks(Presses),
    /// The attempt has now had at least this much help.
    Use(Aid),
    ShowHint(Hint),
    CloseHint,
    /// From here on, help follows this way, unless a shorter one is known.
    Prefer(Way),
    ShowSolution(bool),
    OpenTelescope(bool),
}
