//! The Workshop's editor as a pure model: the draft, the tool in hand, and a press that is being recorded.
//!
//! [`Workbench::apply`] is the only way to change it.

mod draft;
mod edit;
mod parts;
mod reshape;

pub(crate) use draft::Editor;
pub(crate) use edit::{Edit, Pulled};
pub(crate) use reshape::PLACE_STEP;

use crate::puzzle::{Board, Cell, Puzzle, Rules, ShapeName};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Stars,
    Goal,
    Switches,
    Links,
    Holes,
    Places,
    Chart,
}

/// The player tries a press on the real puzzle, and paints what that then shows.
pub(crate) struct Recording {
    /// The draft's board when it began, which is what the player saw before the press.
    pub before: Board,
    pub after: Board,
}

#[derive(Debug)]
pub(crate) enum Action {
    /// A step of its own.
    Edit(Edit),
    /// Makes the next amendment that changes anything a step of its own, as at the start of a drag.
    BeginStep,
    /// Part of the last step, as in a stroke of the brush.
    Amend(Edit),
    /// In place of the one step taken since this draft, as when a slider is dragged.
    EditFrom(Puzzle, Edit),
    Undo,
    Redo,
    /// Takes another puzzle as the draft, with the tool that suits it.
    Open(Puzzle),
    TakeTool(Tool),
    ChoosePress(Cell),
    BeginRecording(Cell),
    PaintRecording(Cell, u8),
    FinishRecording(Pulled),
    CancelRecording,
}

#[derive(Default)]
pub(crate) struct Workbench {
    editor: Editor,
    tool: Tool,
    /// The cell or the switch whose links are being drawn or recorded.
    press: Cell,
    /// While there is one, it takes the place of the tool.
    recording: Option<Recording>,
}

impl Tool {
    pub fn fits(self, rules: &Rules) -> bool {
        match self {
            Self::Holes => rules.shape().name() == ShapeName::Grid,
            Self::Places => rules.shape().name() == ShapeName::Graph,
            _ => true,
        }
    }

    /// The one that shows most of a draft, or that it needs next.
    fn suiting(draft: &Puzzle) -> Self {
        if draft.rules().switches().iter().any(|switch| switch.effect.is_empty()) {
            Self::Switches
        } else if draft.chart().is_some() {
            Self::Chart
        } else {
            Self::Stars
        }
    }
}

impl Workbench {
    pub fn on(draft: Puzzle) -> Self {
        Self { tool: Tool::suiting(&draft), editor: Editor::on(draft), ..Self::default() }
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn draft(&self) -> &Puzzle {
        self.editor.draft()
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn press(&self) -> Cell {
        self.press
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(edit) => self.editor.apply(edit),
            Action::BeginStep => self.editor.begin_step(),
            Action::Amend(edit) => self.editor.amend(edit),
            Action::EditFrom(earlier, edit) => self.editor.apply_from(&earlier, edit),
            Action::Undo => self.editor.undo(),
            Action::Redo => self.editor.redo(),
            Action::Open(puzzle) => {
                self.editor.apply(Edit::Replace(puzzle));
                self.apply(Action::TakeTool(Tool::suiting(self.draft())));
                self.press = Cell::default();
            }
            Action::TakeTool(tool) => {
                self.tool = tool;
                self.recording = None;
            }
            Action::ChoosePress(press) => self.press = press,
            Action::BeginRecording(press) => {
                let board = self.draft().board();
                self.recording = Some(Recording { before: board.clone(), after: board.clone() });
                self.press = press;
            }
            Action::PaintRecording(cell, value) => {
                if let Some(recording) = &mut self.recording {
                    recording.after.0.set(cell.index(), value);
                }
            }
            Action::FinishRecording(pulled) => {
                if let Some(recording) = self.recording.take() {
                    self.editor.apply(Edit::Record(self.press, recording.after, pulled));
                }
            }
            Action::CancelRecording => self.recording = None,
        }
        self.drop_what_no_longer_fits();
    }

    fn drop_what_no_longer_fits(&mut self) {
        let draft = self.editor.draft();
        let rules = draft.rules();
        self.recording.take_if(|it| it.before != *draft.board() || !rules.has(self.press));
        self.press = self.press.min(Cell::new(rules.cell_and_switch_count() - 1));
        if !self.tool.fits(rules) {
            self.tool = Tool::Stars;
        }
    }
}

#[cfg(test)]
mod tests;
