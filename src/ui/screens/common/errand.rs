//! The kinds of work that go on in the background, and what the player is told of one that has ended.

use egui::Ui;

use super::scene::Scene;
use crate::ui::style::CORAL;
use crate::ui::widgets::{Text, focus};

/// At most one job of each kind is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    OpenPuzzle,
    PaintPicture,
    OpenFile,
    SaveFile,
    Copy,
    ReadText,
    ReadPicture,
    /// The cells of a picture, once the player has moved its grid.
    ReadGrid,
    SolveDraft,
    /// Goes on from a quick answer to the draft, until that is proven or stopped.
    SearchDraft,
    MakeChart,
    Generate,
    ListKeptCopies,
    AskForStorage,
}

/// It stays until the player goes elsewhere or starts the errand again.
#[derive(Clone, Debug)]
pub struct Note {
    pub errand: Errand,
    pub text: String,
    pub is_problem: bool,
}

impl Note {
    pub fn plain(errand: Errand, text: String) -> Self {
        Self { errand, text, is_problem: false }
    }

    pub fn problem(errand: Errand, text: String) -> Self {
        Self { errand, text, is_problem: true }
    }
}

/// Shows the latest note, if it is about one of these errands. Says whether it is.
pub fn show_note(ui: &mut Ui, scene: &Scene, errands: &[Errand]) -> bool {
    let Some(note) = scene.note.filter(|note| errands.contains(&note.errand)) else { return false };
    let text = Text::body(&note.text);
    if note.is_problem { text.color(CORAL) } else { text }.announce(ui);
    focus::follow_growth(ui);
    true
}
