//! The Deep space tab: the packs of variants, free play, and the daily sky.

mod calendar;
mod free_play;
mod packs;

use egui::Ui;

use calendar::Calendar;
use free_play::FreePlayPage;

use super::common::header;
use super::{Scene, Tab};
use crate::game::Challenge;
use crate::level::{DeepSpacePack, Face};
use crate::ui::style::tr;
use crate::ui::widgets::controls;

#[derive(Clone, Copy, Default, PartialEq)]
enum DeepSpacePage {
    #[default]
    Packs,
    FreePlay,
    Daily(Face),
}

#[derive(Default)]
pub struct DeepSpace {
    page: DeepSpacePage,
    pack: DeepSpacePack,
    free_play: FreePlayPage,
    calendar: Calendar,
}

impl DeepSpace {
    /// Shows where a puzzle is listed, if that is here.
    pub fn turn_to(&mut self, challenge: &Challenge) {
        if let Some(pack) = challenge.deep_space_pack() {
            self.page = DeepSpacePage::Packs;
            self.pack = pack;
        } else if let &Challenge::Daily(face, date, _) = challenge {
            self.page = DeepSpacePage::Daily(face);
            self.calendar.chosen = Some(date);
        } else if let Challenge::Free(_) = challenge {
            self.page = DeepSpacePage::FreePlay;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let pages = [
            (DeepSpacePage::Packs, tr!(scene, "packs")),
            (DeepSpacePage::FreePlay, tr!(scene, "free-play")),
            (DeepSpacePage::Daily(Face::Day), scene.texts.daily(Face::Day)),
            (DeepSpacePage::Daily(Face::Night), scene.texts.daily(Face::Night)),
        ];
        header::tab_page(ui, scene, Tab::DeepSpace, |ui| {
            if controls::choice(ui, &tr!(scene, "deep-space"), &mut self.page, pages).changed() {
                self.calendar.chosen = None;
            }
            match self.page {
                DeepSpacePage::Packs => packs::show(ui, scene, &mut self.pack),
                DeepSpacePage::FreePlay => self.free_play.show(ui, scene),
                DeepSpacePage::Daily(face) => self.calendar.show(ui, scene, face),
            }
        });
    }
}
