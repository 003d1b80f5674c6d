//! The map: the planets in a row, and the levels of the chosen one below.
//!
//! Up and Down move the focus between the planets, Continue and the levels. Left and Right move
//! along the levels there, and along the planets everywhere else.

mod entries;
mod levels;
mod orbits;

use egui::{Id, Ui};

use super::common::header;
use super::{Command, Scene, Tab};
use crate::game::Game;
use crate::level::{Face, Planet, VoyageLevel};
use crate::puzzle::Direction;
use crate::ui::widgets::{Filler, focus, panel};

pub struct Map {
    /// The chosen planet, and the level on it that the keyboard is at.
    chosen: VoyageLevel,
    /// The face that the planets show, and that Continue follows. Mercury has only its day.
    face: Face,
    /// The level of the voyage that had been played last when the map was laid out.
    last_played: VoyageLevel,
    /// As they were last drawn.
    columns: usize,
    continue_button: Option<Id>,
}

fn planet_id(planet: Planet) -> Id {
    Id::unique(("planet", planet))
}

fn tile_id(level: VoyageLevel) -> Id {
    Id::unique(("tile", level))
}

impl Map {
    pub fn new(game: &Game) -> Self {
        let last = game.progress().last_voyage_level().unwrap_or(VoyageLevel::FIRST);
        let face = last.face_onward();
        // The player stays with the planet just left while it has levels to clear.
        let is_done =
            last.planet().levels(last.face()).all(|it| game.progress().medal(it).is_some());
        let onward =
            game.continuation(face).filter(|next| is_done || next.planet() == last.planet());
        let chosen = onward.unwrap_or(last);
        Self { chosen, face, last_played: last, columns: 1, continue_button: None }
    }

    /// Follows the voyage. A face that the player has picked stays while they play elsewhere.
    pub fn refresh(&mut self, game: &Game) {
        let fresh = Self::new(game);
        if fresh.last_played != self.last_played || fresh.face == self.face {
            *self = fresh;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        if let Some(Command::Go(direction)) = scene.command
            && let Some(target) = self.go(ui, scene, direction)
        {
            focus::move_to(ui, target);
        }
        if scene.game.continuation(self.face).is_none() {
            focus::rest_on(ui, planet_id(self.chosen.planet()));
        }
        ui.multiply_opacity(scene.motion.arrived.eased(ui, 0.0, 0.25));
        orbits::paint_sun(ui);
        header::tab_page(ui, scene, Tab::Voyage, |ui| {
            entries::show(ui, scene);
            let strip = Filler::new(ui, "orbits", orbits::MIN_HEIGHT..=f32::INFINITY);
            if let Some(planet) =
                orbits::show(ui, scene, strip.height, self.chosen.planet(), self.face)
            {
                self.choose(scene, planet);
                focus::move_to(ui, planet_id(planet));
            }
            panel(ui, |ui| self.levels(ui, scene));
            strip.finish(ui);
        });
    }

    /// Starts on the planet's first level that has the least to show.
    fn choose(&mut self, scene: &Scene, planet: Planet) {
        let face = if planet.levels(self.face).len() > 0 { self.face } else { Face::Day };
        let least = planet.levels(face).min_by_key(|&level| scene.game.progress().medal(level));
        self.chosen = least.unwrap_or(self.chosen);
    }

    /// Returns where the focus goes, unless that is left to egui.
    fn go(&mut self, ui: &Ui, scene: &Scene, direction: Direction) -> Option<Id> {
        let planet = self.chosen.planet();
        if focus::is_on(ui, tile_id(self.chosen)) {
            let index = self.chosen.number() - 1;
            let wanted = match direction {
                Direction::Left => index.saturating_sub(1),
                Direction::Right => index + 1,
                Direction::Down => index + self.columns,
                Direction::Up if index >= self.columns => index - self.columns,
                Direction::Up => return self.continue_button.or(Some(planet_id(planet))),
            };
            self.chosen = planet.levels(self.chosen.face()).nth(wanted).unwrap_or(self.chosen);
            return Some(tile_id(self.chosen));
        }
        let is_on_planet = focus::is_on(ui, planet_id(planet));
        if !is_on_planet && !self.continue_button.is_some_and(|id| focus::is_on(ui, id)) {
            return None;
        }
        match direction {
            Direction::Left => self.choose(scene, planet.previous().unwrap_or(planet)),
            Direction::Right => self.choose(scene, planet.next().unwrap_or(planet)),
            Direction::Up if is_on_planet => return None,
            Direction::Up => {}
            Direction::Down if is_on_planet && self.continue_button.is_some() => {
                return self.continue_button;
            }
            Direction::Down => return Some(tile_id(self.chosen)),
        }
        Some(planet_id(self.chosen.planet()))
    }
}
