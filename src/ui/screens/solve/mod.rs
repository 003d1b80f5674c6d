//! Solving a puzzle from another game, in three steps: what it looks like, how it stands, and what to do.

mod answer;
mod entry;
mod frame;
mod options;
mod picture;
mod table;
mod yours;

use egui::Ui;

use super::common::picture_tile::{self, PictureTile};
use super::workshop::DraftAnswer;
use super::{Route, Scene, SolveStep};
use crate::editor::{Action, Kind};
use crate::ui::style::tr;
use crate::ui::widgets::columns_that_fit;
use answer::Following;
pub use picture::Shot;
use yours::Yours;

#[derive(Default)]
pub struct Solve {
    yours: Yours,
    following: Following,
}

impl Solve {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        step: SolveStep,
        answer: &DraftAnswer,
        shot: &mut Option<Shot>,
    ) {
        match step {
            SolveStep::Kind => {
                frame::page(ui, scene, tr!(scene, "solve-kind"), |ui| kinds(ui, scene))
            }
            SolveStep::Picture => picture::show(ui, scene, answer, shot),
            SolveStep::Yours => self.yours.show(ui, scene),
            SolveStep::Answer => self.following.show(ui, scene, answer),
        }
    }
}

/// Picking the same kind again goes on with what was entered.
fn kinds(ui: &mut Ui, scene: &Scene) {
    let samples = Kind::ALL.map(Kind::sample);
    let tiles = Kind::ALL.iter().zip(&samples).map(|(kind, puzzle)| PictureTile {
        name: tr!(scene, "kind-name", kind = kind.key()),
        note: tr!(scene, "kind-note", kind = kind.key()),
        puzzle,
        is_a_photo: false,
    });
    let photo = PictureTile {
        name: tr!(scene, "kind-picture"),
        note: tr!(scene, "kind-picture-note"),
        puzzle: &samples[0],
        is_a_photo: true,
    };
    let tiles = tiles.chain([photo]);
    let columns = columns_that_fit(ui, 150.0, &[3, 2]);
    let height = if columns == 3 { 0.25 } else { 0.11 } * ui.content_rect().height();
    if let Some(place) = picture_tile::show(ui, scene, &tiles.collect::<Vec<_>>(), columns, height)
    {
        let Some(&kind) = Kind::ALL.get(place) else {
            return scene.go(Route::Solve(SolveStep::Picture));
        };
        if Kind::of(scene.workbench.draft().rules()) != kind {
            scene.work(Action::Open(kind.blank()));
        }
        scene.go(Route::Solve(SolveStep::Yours));
    }
}
