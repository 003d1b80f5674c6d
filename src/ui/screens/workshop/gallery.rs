//! The Workshop's first choice, and pictures of known puzzles to start a draft from.

use egui::Ui;

use crate::editor::{Edit, Editor, Kind};
use crate::level::presets;
use crate::puzzle::{Cell, Puzzle, ShapeName, States};
use crate::ui::screens::common::picture_tile::{self, PictureTile};
use crate::ui::screens::{Route, Scene, SolveStep, WorkshopPage};
use crate::ui::style::{self, tr};
use crate::ui::widgets::{Text, columns_that_fit};

/// Solve a puzzle, or make one.
pub fn first_choice(ui: &mut Ui, scene: &Scene) {
    let has_draft = scene.settings.draft.is_some();
    let statues = Kind::Statues.sample();
    let own = if has_draft { scene.workbench.draft().clone() } else { Kind::Grid.sample() };
    let tiles = [
        PictureTile {
            name: tr!(scene, "solve-one"),
            note: tr!(scene, "solve-one-note"),
            puzzle: &statues,
            is_a_photo: false,
        },
        PictureTile {
            name: tr!(scene, "make-one"),
            note: tr!(scene, "make-one-note"),
            puzzle: &own,
            is_a_photo: false,
        },
    ];
    let columns = columns_that_fit(ui, 240.0, &[2]);
    let share = if columns == 1 { 0.16 } else { 0.42 };
    ui.add_space(if style::is_narrow(ui) { 0.0 } else { 0.06 * ui.content_rect().height() });
    match picture_tile::show(ui, scene, &tiles, columns, share * ui.content_rect().height()) {
        Some(0) => scene.go(Route::Solve(SolveStep::Kind)),
        Some(_) if has_draft => scene.go(Route::Workshop(WorkshopPage::Editor)),
        Some(_) => scene.go(Route::Workshop(WorkshopPage::Gallery)),
        None => {}
    }
}

pub struct Gallery {
    /// Each with the key of its texts.
    samples: Vec<(&'static str, Puzzle)>,
}

impl Gallery {
    pub fn new() -> Self {
        let mut levers = Editor::default();
        let lit = [1, 2, 5].map(|cell| Edit::Paint(Cell::new(cell), 1));
        for edit in [Edit::Reshape(ShapeName::Grid, 6, 1), Edit::Goal(1), Edit::AddSwitch]
            .into_iter()
            .chain(lit)
        {
            levers.apply(edit);
        }
        let own =
            [("blank", Editor::default().draft().clone()), ("levers", levers.draft().clone())];
        let known =
            presets::all().iter().map(|preset| (preset.id.as_str(), as_drawn(&preset.puzzle)));
        Self { samples: own.into_iter().chain(known).collect() }
    }

    /// Opens the rules that the player picks, with a dark board to paint on.
    pub fn show(&self, ui: &mut Ui, scene: &Scene) {
        Text::body(tr!(scene, "gallery-how")).show(ui);
        let tiles = self.samples.iter().map(|&(key, ref puzzle)| PictureTile {
            name: tr!(scene, "preset-name", preset = key),
            note: tr!(scene, "preset-how", preset = key),
            puzzle,
            is_a_photo: false,
        });
        let columns = columns_that_fit(ui, 148.0, &[5, 3, 2]);
        if let Some(place) =
            picture_tile::show(ui, scene, &tiles.collect::<Vec<_>>(), columns, 96.0)
        {
            let rules = self.samples[place].1.rules();
            super::open_in_editor(scene, Puzzle::from_board(rules.clone(), rules.uniform_board(0)));
        }
    }
}

/// Two states are drawn as stars, whatever their game calls them.
fn as_drawn(preset: &Puzzle) -> Puzzle {
    let mut editor = Editor::on(preset.clone());
    if preset.rules().colors() == 2 {
        editor.apply(Edit::States(States::default()));
    }
    editor.draft().clone()
}
