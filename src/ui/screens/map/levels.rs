//! The panel under the planets: the chosen planet's levels, and Continue.

use egui::{Key, Sides, Ui};

use super::{Map, tile_id};
use crate::game::{Challenge, Medal};
use crate::level::VoyageLevel;
use crate::ui::screens::common::level_tile::{self, LevelTile};
use crate::ui::screens::{Request, Scene};
use crate::ui::style::{GOLD, tr};
use crate::ui::widgets::{Button, Text, columns_that_fit, focus, section, tiles};

impl Map {
    pub(super) fn levels(&mut self, ui: &mut Ui, scene: &Scene) {
        let planet = self.chosen.planet();
        let next = scene.game.continuation();
        let title = Text::heading(scene.texts.planet(planet), 26.0);
        if ui.available_width() >= 520.0 {
            let sides = Sides::new().height(40.0).shrink_left();
            sides.show(ui, |ui| title.show(ui), |ui| self.continue_button(ui, scene, next));
        } else {
            ui.vertical_centered_justified(|ui| self.continue_button(ui, scene, next));
            title.show(ui);
        }
        self.introduction(ui, scene).show(ui);
        ui.add_space(4.0);
        self.columns = columns_that_fit(ui, level_tile::MIN_WIDTH, &[12, 6, 4, 3, 2]);
        let rects = tiles(ui, planet.levels().len(), self.columns, level_tile::height);
        for (level, rect) in planet.levels().zip(rects) {
            let challenge = Challenge::Level(level);
            let tile = LevelTile {
                id: tile_id(level),
                challenge: &challenge,
                number: level.number(),
                is_next: next == Some(level),
                is_tab_stop: level == self.chosen,
            };
            if tile.show(ui, scene, rect).clicked() {
                scene.ask(Request::Play(challenge));
            }
        }
    }

    fn continue_button(&mut self, ui: &mut Ui, scene: &Scene, next: Option<VoyageLevel>) {
        let has_focus = self.continue_button.take().is_none_or(|id| focus::is_on(ui, id));
        let Some(next) = next else { return };
        let label = match scene.game.progress().last_voyage_level() {
            None => tr!(scene, "begin", level = scene.texts.level(next)),
            Some(_) => tr!(scene, "continue", level = scene.texts.level(next)),
        };
        // Enter means Continue only while the focus is here.
        let key = scene.label_of(Key::Enter).filter(|_| has_focus && ui.available_width() > 260.0);
        let button = Button::primary(label).key(key).min_width(230.0);
        let response = section(ui, "continue", |ui| ui.add(button));
        self.continue_button = Some(response.id);
        if response.clicked() {
            scene.ask(Request::Play(Challenge::Level(next)));
        }
    }

    /// One line: how the planet opens, the level pointed at, or what the planet is like.
    fn introduction(&self, ui: &Ui, scene: &Scene) -> Text {
        let planet = self.chosen.planet();
        let progress = scene.game.progress();
        let is_pointed = |&level: &VoyageLevel| {
            focus::is_on(ui, tile_id(level))
                || ui.read_response(tile_id(level)).is_some_and(|tile| tile.hovered())
        };
        // Where the line may wrap, changing it would move the tiles under the pointer.
        let pointed = planet.levels().find(is_pointed).filter(|_| ui.available_width() >= 640.0);
        if let Some(before) = planet.previous().filter(|_| !scene.game.is_open(planet)) {
            let count = progress.clears_to_open(planet);
            Text::body(tr!(
                scene,
                "how-to-open",
                count = count,
                planet = scene.texts.planet(before)
            ))
        } else if let Some(level) = pointed {
            Text::body(level_tile::summary(scene, &Challenge::Level(level)))
        } else if progress.count(planet.levels(), Medal::Gold) == planet.levels().len() {
            Text::body(tr!(scene, "all-gold")).color(GOLD)
        } else {
            Text::quiet(tr!(scene, "planet-idea", planet = planet.pack().id.as_str()))
        }
    }
}
