//! The Deep space tab: the packs of variants, free play, and the daily sky.

mod calendar;
mod free_play;
mod packs;

use egui::Ui;

use calendar::Calendar;
use free_play::FreePlayPage;

use super::common::header;
use super::{DeepSpacePage, Route, Scene, Tab};
use crate::game::Challenge;
use crate::level::{DeepSpacePack, Face};
use crate::ui::style::tr;
use crate::ui::widgets::controls;

#[derive(Default)]
pub struct DeepSpace {
    pack: DeepSpacePack,
    free_play: FreePlayPage,
    calendar: Calendar,
}

impl DeepSpace {
    /// Shows the pack or the date of a puzzle, if it is listed here.
    pub fn turn_to(&mut self, challenge: &Challenge) {
        if let Some(pack) = challenge.deep_space_pack() {
            self.pack = pack;
        } else if let &Challenge::Daily(_, date, _) = challenge {
            self.calendar.chosen = Some(date);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, page: DeepSpacePage) {
        let pages = [
            (DeepSpacePage::Packs, tr!(scene, "packs")),
            (DeepSpacePage::FreePlay, tr!(scene, "free-play")),
            (DeepSpacePage::Daily(Face::Day), scene.texts.daily(Face::Day)),
            (DeepSpacePage::Daily(Face::Night), scene.texts.daily(Face::Night)),
        ];
        header::tab_page(ui, scene, Tab::DeepSpace, |ui| {
            let mut chosen = page;
            if controls::choice(ui, &tr!(scene, "deep-space"), &mut chosen, pages).changed() {
                self.calendar.chosen = None;
                scene.go(Route::DeepSpace(chosen));
            }
            match page {
                DeepSpacePage::Packs => packs::show(ui, scene, &mut self.pack),
                DeepSpacePage::FreePlay => self.free_play.show(ui, scene),
                DeepSpacePage::Daily(face) => self.calendar.show(ui, scene, face),
            }
        });
    }
}
