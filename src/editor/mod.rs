//! The Workshop's editor as a pure model: the draft, the tool in hand, and a press that is being recorded.
//!
//! [`Workbench::apply`] is the only way to change it.

mod draft;
mod edit;
mod kind;
mod parts;
mod reshape;

pub(crate) use draft::Editor;
pub(crate) use edit::{Edit, Pulled};
pub(crate) use kind::{Kind, facing};
pub(crate) use reshape::PLACE_STEP;

use crate::puzzle::{Board, Cell, Puzzle, Rules, ShapeName, Switch};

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
    /// It shows the presses, and changes nothing.
    Answer,
}

/// The player tries a press on the real puzzle, and paints what that then shows.
pub(crate) struct Recording {
    /// The draft's board when it began, which is what the player saw before the press.
    pub before: Board,
    pub after: Board,
    /// If the switch was added to be recorded, the draft without it.
    without_switch: Option<Puzzle>,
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
    /// Adds a switch, which goes again if the recording is given up.
    RecordNewSwitch,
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
    /// The names of the switches that were tried, and changed nothing.
    idle_switches: Vec<String>,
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
        if draft.chart().is_some() {
            Self::Chart
        } else if draft.rules().switches().iter().any(|switch| switch.effect.is_empty()) {
            Self::Switches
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

    /// Whether the player has yet to say what it does.
    pub fn is_unrecorded(&self, switch: &Switch) -> bool {
        switch.effect.is_empty() && !self.idle_switches.contains(&switch.name)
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
                self.cancel_recording();
                self.editor.apply(Edit::Replace(puzzle));
                self.apply(Action::TakeTool(Tool::suiting(self.draft())));
                self.press = Cell::default();
                self.idle_switches.clear();
            }
            Action::TakeTool(tool) => {
                self.tool = tool;
                self.cancel_recording();
            }
            Action::ChoosePress(press) => self.press = press,
            Action::BeginRecording(press) => {
                let board = self.draft().board();
                self.recording = Some(Recording {
                    before: board.clone(),
                    after: board.clone(),
                    without_switch: None,
                });
                self.press = press;
            }
            Action::RecordNewSwitch => {
                let without_switch = self.draft().clone();
                self.editor.apply(Edit::AddSwitch);
                self.apply(Action::BeginRecording(Cell::new(
                    without_switch.rules().cell_and_switch_count(),
                )));
                if let Some(recording) = &mut self.recording {
                    recording.without_switch = Some(without_switch);
                }
            }
            Action::PaintRecording(cell, value) => {
                if let Some(recording) = &mut self.recording {
                    recording.after.0.set(cell.index(), value);
                }
            }
            Action::FinishRecording(pulled) => {
                if let Some(recording) = self.recording.take() {
                    self.editor.apply(Edit::Record(self.press, recording.after, pulled));
                    let idle = self
                        .editor
                        .draft()
                        .rules()
                        .switch(self.press)
                        .filter(|it| it.effect.is_empty());
                    self.idle_switches.extend(idle.map(|switch| switch.name.clone()));
                }
            }
            Action::CancelRecording => self.cancel_recording(),
        }
        self.drop_what_no_longer_fits();
    }

    fn cancel_recording(&mut self) {
        if let Some(Recording { without_switch: Some(earlier), .. }) = self.recording.take() {
            self.editor.forget_steps_since(&earlier);
        }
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
