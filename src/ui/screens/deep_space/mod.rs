//! The Deep space tab: the packs of variants, the clear nights, free play, and the daily sky.

mod calendar;
mod free_play;
mod packs;

use egui::Ui;

use calendar::Calendar;
use free_play::FreePlayPage;

use super::common::header;
use super::{DeepSpacePage, Route, Scene, Tab};
use crate::game::Challenge;
use crate::level::{DeepSpacePack, Face, Planet, World};
use crate::ui::style::tr;
use crate::ui::widgets::{Text, controls};

pub struct DeepSpace {
    twist: World,
    /// Of the clear nights.
    planet: World,
    free_play: FreePlayPage,
    calendar: Calendar,
}

impl Default for DeepSpace {
    fn default() -> Self {
        Self {
            twist: World::Deep(DeepSpacePack::SUGGESTED[0]),
            planet: World::Planet(Planet::Venus),
            free_play: FreePlayPage::default(),
            calendar: Calendar::default(),
        }
    }
}

impl DeepSpace {
    /// Shows the pack or the date of a puzzle, if it is listed here.
    pub fn turn_to(&mut self, challenge: &Challenge) {
        match (challenge.listed_under(), challenge) {
            (Some(twist @ World::Deep(_)), _) => self.twist = twist,
            (Some(planet), _) => self.planet = planet,
            (None, &Challenge::Daily(_, date, _)) => self.calendar.chosen = Some(date),
            (None, _) => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, page: DeepSpacePage) {
        let pages = [
            (DeepSpacePage::Packs, tr!(scene, "packs")),
            (DeepSpacePage::ClearNights, tr!(scene, "clear-nights")),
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
                DeepSpacePage::Packs => {
                    Text::quiet(tr!(scene, "packs-about")).show(ui);
                    packs::show(
                        ui,
                        scene,
                        &DeepSpacePack::SUGGESTED.map(World::Deep),
                        &mut self.twist,
                    );
                }
                DeepSpacePage::ClearNights => {
                    Text::quiet(tr!(scene, "clear-nights-about")).show(ui);
                    packs::show(
                        ui,
                        scene,
                        &Vec::from_iter(World::of_clear_nights()),
                        &mut self.planet,
                    );
                }
                DeepSpacePage::FreePlay => self.free_play.show(ui, scene),
                DeepSpacePage::Daily(face) => self.calendar.show(ui, scene, face),
            }
        });
    }
}
