//! Turns what the board reports into the game's gestures, by the tool that the player has in hand.

use crate::game::{Attempt, Gesture};
use crate::puzzle::Cell;
use crate::ui::screens::Command;
use crate::ui::widgets::board::BoardResponse;

/// What a plain click or tap does. All but pressing are for a chart.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Grip {
    #[default]
    Press,
    RuleOut,
    Note,
    /// It only shows the cells of a fact, as hovering does for a mouse.
    Look,
}

#[derive(Default)]
pub struct Hand {
    pub grip: Grip,
    /// The first cell of a note, while the second is awaited.
    pub note_from: Option<Cell>,
    /// Picking its second cell again changes this note.
    pub last_note: Option<[Cell; 2]>,
    /// Whether the drag that is under way has changed anything.
    has_dragged: bool,
    /// Its first cell, until it has come to a second.
    drag_from: Option<Cell>,
}

impl Grip {
    pub fn of(command: Command) -> Option<Self> {
        match command {
            Command::RuleOut => Some(Self::RuleOut),
            Command::Note => Some(Self::Note),
            Command::Look => Some(Self::Look),
            _ => None,
        }
    }
}

impl Hand {
    /// Taking the grip that is in hand puts it down.
    pub fn toggle(&mut self, grip: Grip) {
        *self =
            Self { grip: if self.grip == grip { Grip::Press } else { grip }, ..Self::default() };
    }

    pub fn gestures(&mut self, attempt: &Attempt, response: &BoardResponse) -> Vec<Gesture> {
        if let Some(cell) = response.marked {
            return vec![Gesture::Secondary(cell)];
        }
        match (self.grip, response.activated_clue, response.activated) {
            (Grip::Look, ..) => Vec::new(),
            (_, Some(source), _) => vec![Gesture::Clue(source)],
            (Grip::Note, _, Some(cell)) => Vec::from_iter(self.pick(attempt, cell)),
            (Grip::Note, ..) => self.drag_a_note(attempt, response),
            (Grip::RuleOut, _, Some(cell)) => vec![Gesture::Secondary(cell)],
            (_, _, Some(cell)) => vec![Gesture::Primary(cell)],
            (.., None) => self.drag(attempt, response),
        }
    }

    fn pick(&mut self, attempt: &Attempt, cell: Cell) -> Option<Gesture> {
        let again = self.last_note.take().filter(|&[_, second]| second == cell);
        match self.note_from.take().or(again.map(|[first, _]| first)) {
            Some(first) if first == cell => None,
            Some(first) if is_allowed(attempt, Gesture::Pair(first, cell)) => {
                self.last_note = Some([first, cell]);
                Some(Gesture::Pair(first, cell))
            }
            // A cell that a drag could rule out is open.
            _ if is_allowed(attempt, Gesture::Drag { cell, is_first: true }) => {
                self.note_from = Some(cell);
                None
            }
            _ => None,
        }
    }

    /// From one cell to the next that it comes to.
    fn drag_a_note(&mut self, attempt: &Attempt, response: &BoardResponse) -> Vec<Gesture> {
        if let Some(first) = response.drag_began {
            *self = Self { grip: self.grip, ..Self::default() };
            self.pick(attempt, first);
        }
        let second = response
            .dragged_over
            .iter()
            .find(|&&cell| self.note_from.is_some_and(|first| first != cell));
        match second {
            Some(&cell) if !std::mem::replace(&mut self.has_dragged, true) => {
                Vec::from_iter(self.pick(attempt, cell))
            }
            _ => Vec::new(),
        }
    }

    /// A click that strays just over a cell's edge is no run yet, so the first cell waits for a second.
    fn drag(&mut self, attempt: &Attempt, response: &BoardResponse) -> Vec<Gesture> {
        if response.drag_began.is_some() {
            self.has_dragged = false;
            self.drag_from = response.drag_began;
        }
        if response.dragged_over.iter().all(|&cell| Some(cell) == self.drag_from) {
            return Vec::new();
        }
        let mut cells: Vec<Cell> =
            self.drag_from.take().into_iter().chain(response.dragged_over.clone()).collect();
        cells.dedup();
        cells.retain(|&cell| is_allowed(attempt, Gesture::Drag { cell, is_first: true }));
        let gesture = |cell| Gesture::Drag {
            cell,
            is_first: !std::mem::replace(&mut self.has_dragged, true),
        };
        cells.into_iter().map(gesture).collect()
    }
}

fn is_allowed(attempt: &Attempt, gesture: Gesture) -> bool {
    attempt.interpret(gesture).is_ok_and(|next_move| attempt.allows(next_move))
}
