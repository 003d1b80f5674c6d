//! Chapter 4: quiet patterns, and the boards that they rule out. It has four activities.

mod parity;
mod playing;
mod solutions;
mod tally;

use egui::{Color32, Response, Ui};

use super::{Activity, begin};
use crate::puzzle::Presses;
use crate::ui::screens::Scene;
use crate::ui::style::tr;
use crate::ui::widgets::{PatternTile, columns_that_fit, controls, tiles};

const SIDES: [usize; 3] = [4, 5, 9];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Playing,
    Parity,
    Tally,
    Solutions,
}

pub struct Quiet {
    part: Part,
    activity: Box<dyn Activity>,
}

impl Default for Quiet {
    fn default() -> Self {
        Self { part: Part::Playing, activity: begin::<playing::Playing>() }
    }
}

impl Activity for Quiet {
    fn above(&mut self, ui: &mut Ui, scene: &Scene) {
        let parts = [
            (Part::Playing, tr!(scene, "quiet-part-play")),
            (Part::Parity, tr!(scene, "quiet-part-test")),
            (Part::Tally, tr!(scene, "quiet-part-tally")),
            (Part::Solutions, tr!(scene, "quiet-part-solutions")),
        ];
        if controls::tabs(ui, &mut self.part, parts).changed() {
            self.activity = match self.part {
                Part::Playing => begin::<playing::Playing>(),
                Part::Parity => begin::<parity::Parity>(),
                Part::Tally => begin::<tally::Tally>(),
                Part::Solutions => begin::<solutions::Solutions>(),
            };
        }
    }

    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        self.activity.left(ui, scene);
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        self.activity.right(ui, scene);
    }
}

/// Sets of presses on a square board, of which the board shows one.
struct Patterns {
    all: Vec<Presses>,
    chosen: usize,
}

impl Patterns {
    fn new(all: Vec<Presses>) -> Self {
        Self { all, chosen: 0 }
    }

    fn chosen(&self) -> &Presses {
        &self.all[self.chosen]
    }

    /// As tiles with captions. Any click counts as a change.
    fn show(
        &mut self,
        ui: &mut Ui,
        side: usize,
        caption: impl Fn(&Presses) -> (String, Color32),
    ) -> Response {
        let columns = columns_that_fit(ui, 92.0, &[6, 4, 3, 2]);
        let mut response = ui.response();
        let rects = tiles(ui, self.all.len(), columns, |width| width + PatternTile::CAPTION);
        for (index, rect) in rects.into_iter().enumerate() {
            let (text, color) = caption(&self.all[index]);
            let tile = PatternTile::new(&self.all[index], side, format!("{}: {text}", index + 1));
            if tile
                .caption(text, color)
                .chosen(index == self.chosen)
                .show(ui, rect, index)
                .clicked()
            {
                self.chosen = index;
                response.mark_changed();
            }
        }
        response
    }
}
