//! The panel under the planets: the chosen planet's levels, and Continue.

use egui::{Key, Sides, Ui};

use super::{Map, tile_id};
use crate::game::{Challenge, Medal};
use crate::level::{Face, Planet, VoyageLevel};
use crate::ui::screens::common::level_tile::{self, LevelTile};
use crate::ui::screens::{Request, Scene};
use crate::ui::style::{GOLD, tr};
use crate::ui::widgets::{Button, Look, Text, columns_that_fit, focus, section, tiles};

impl Map {
    pub(super) fn levels(&mut self, ui: &mut Ui, scene: &Scene) {
        let planet = self.chosen.planet();
        let next = scene.game.continuation(self.face);
        let face = self.face;
        if ui.available_width() >= 860.0 {
            let mut wanted = None;
            let heading = |ui: &mut Ui| wanted = heading(ui, scene, planet, face);
            Sides::new()
                .height(40.0)
                .shrink_left()
                .show(ui, heading, |ui| self.continue_button(ui, scene, next));
            self.turn(ui, scene, wanted);
        } else {
            ui.vertical_centered_justified(|ui| self.continue_button(ui, scene, next));
            let wanted = ui.horizontal_wrapped(|ui| heading(ui, scene, planet, face)).inner;
            self.turn(ui, scene, wanted);
        }
        let face = self.chosen.face();
        self.introduction(ui, scene).show(ui);
        ui.add_space(4.0);
        let count = planet.levels(face).len();
        let in_one_row = count.max(12);
        self.columns = columns_that_fit(
            ui,
            level_tile::MIN_WIDTH,
            &[in_one_row, in_one_row.div_ceil(2), 4, 3, 2],
        );
        let rects = tiles(ui, count, self.columns, level_tile::height);
        for (level, rect) in planet.levels(face).zip(rects) {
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

    fn turn(&mut self, ui: &Ui, scene: &Scene, face: Option<Face>) {
        if let Some(face) = face {
            ui.request_repaint();
            self.face = face;
            self.choose(scene, self.chosen.planet());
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
        let shows_key = has_focus && ui.available_width() > 260.0;
        let key = if shows_key { scene.label_of(Key::Enter) } else { None };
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
        let face = self.chosen.face();
        let progress = scene.game.progress();
        let is_pointed = |&level: &VoyageLevel| {
            focus::is_on(ui, tile_id(level))
                || ui.read_response(tile_id(level)).is_some_and(|tile| tile.hovered())
        };
        // Where the line may wrap, changing it would move the tiles under the pointer.
        let is_one_line = ui.available_width() >= 640.0;
        if !scene.game.is_open(planet) {
            Text::body(level_tile::how_to_open(scene, planet))
        } else if is_one_line && let Some(level) = planet.levels(face).find(is_pointed) {
            Text::body(level_tile::summary(scene, &Challenge::Level(level)))
        } else if progress.count(planet.levels(face), Medal::Gold) == planet.levels(face).len() {
            Text::body(tr!(scene, "all-gold")).color(GOLD)
        } else if face == Face::Night {
            Text::quiet(tr!(scene, "night-idea", planet = planet.key()))
        } else {
            Text::quiet(tr!(scene, "planet-idea", planet = planet.key()))
        }
    }
}

/// The planet's name and its two faces. Returns the face that was clicked.
fn heading(ui: &mut Ui, scene: &Scene, planet: Planet, shown: Face) -> Option<Face> {
    let is_narrow = crate::ui::style::is_narrow(ui);
    Text::heading(scene.texts.planet(planet), if is_narrow { 20.0 } else { 26.0 }).show(ui);
    // Mercury has one face, and is on both ways.
    if planet == Planet::Mercury {
        return None;
    }
    ui.add_space(if is_narrow { 0.0 } else { 8.0 });
    let mut clicked = None;
    for (face, label) in
        [(Face::Night, tr!(scene, "night-side")), (Face::Day, tr!(scene, "day-side"))]
    {
        let cleared = scene.game.progress().count(planet.levels(face), Medal::Bronze);
        let figures = format!("{cleared}/{}", planet.levels(face).len());
        let button = Button::new(&label).name(format!("{label} {figures}")).key(figures);
        if ui.add(button.look(Look::Choice(face == shown))).clicked() {
            clicked = Some(face);
        }
    }
    clicked
}
