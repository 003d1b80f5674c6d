//! The map: the planets in a row, and the levels of the chosen one below.
//!
//! Up and Down move the focus between the planets, Continue and the levels. Left and Right move
//! along the levels there, and along the planets everywhere else.

mod levels;
mod orbits;

use egui::{Id, Ui};

use super::header;
use crate::game::Game;
use crate::level::{Planet, Stop};
use crate::puzzle::Direction;
use crate::ui::keys::Command;
use crate::ui::places::Tab;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::widgets::{focus, region, scrolling};

pub struct MapScreen {
    /// The chosen planet, and the level on it that the keyboard is at.
    chosen: Stop,
    /// The planets take the height that the panel of levels left last time.
    panel_height: f32,
}

fn continue_id() -> Id {
    Id::unique("continue")
}

fn planet_id(planet: Planet) -> Id {
    Id::unique(("planet", planet))
}

impl MapScreen {
    pub fn new(game: &Game) -> Self {
        // The player stays with the planet just left, even when Continue leads elsewhere.
        let last = game.progress().last_stop();
        let onward = game
            .continuation()
            .filter(|next| last.is_none_or(|last| last.planet() == next.planet()));
        Self { chosen: onward.or(last).unwrap_or(Stop::FIRST), panel_height: 240.0 }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let window = ui.available_rect_before_wrap();
        let page = theme::page(window);
        self.follow_arrows(ui, scene, levels::columns(page.width()));
        focus::rest_on(
            ui,
            if scene.game.continuation().is_some() {
                continue_id()
            } else {
                planet_id(self.chosen.planet())
            },
        );

        ui.multiply_opacity(scene.motion.arrived.eased(ui, 0.0, 0.25));
        orbits::paint_sun(ui.painter(), window);
        scrolling(&mut region(ui, "map place", page), "map", |ui| {
            let top = ui.cursor().top();
            header::show(ui, scene, Tab::Voyage);
            let height = page.height() - (ui.cursor().top() - top) - self.panel_height - 10.0;
            let strip = ui
                .allocate_space(egui::vec2(ui.available_width(), height.max(orbits::MIN_HEIGHT)))
                .1;
            if let Some(planet) = orbits::show(ui, scene, strip, self.chosen.planet()) {
                self.choose(scene, planet);
                focus::move_to(ui, planet_id(planet));
            }
            let height = levels::show(ui, scene, self.chosen, levels::columns(page.width()));
            if (height - self.panel_height).abs() > 0.5 {
                self.panel_height = height;
                ui.request_discard("the panel of levels changed its height");
            }
        });
    }

    /// Starts on the planet's first level that has the least to show.
    fn choose(&mut self, scene: &Scene, planet: Planet) {
        self.chosen = planet
            .stops()
            .min_by_key(|&stop| scene.game.progress().medal(stop))
            .unwrap_or(self.chosen);
    }

    fn follow_arrows(&mut self, ui: &Ui, scene: &Scene, columns: usize) {
        let Some(Command::Go(direction)) = scene.command else { return };
        let (planet, index) = (self.chosen.planet(), self.chosen.number() - 1);
        let has_continue = scene.game.continuation().is_some();
        let between = |otherwise| if has_continue { continue_id() } else { otherwise };

        let target = if focus::is_on(ui, levels::tile_id(self.chosen)) {
            let wanted = match direction {
                Direction::Left => index.saturating_sub(1),
                Direction::Right => index + 1,
                Direction::Down => index + columns,
                Direction::Up if index >= columns => index - columns,
                Direction::Up => return focus::move_to(ui, between(planet_id(planet))),
            };
            self.chosen = planet.stops().nth(wanted).unwrap_or(self.chosen);
            levels::tile_id(self.chosen)
        } else {
            let on_planet = focus::is_on(ui, planet_id(planet));
            if !on_planet && !focus::is_on(ui, continue_id()) {
                return;
            }
            match direction {
                Direction::Left | Direction::Right => {
                    let neighbor = if direction == Direction::Left {
                        planet.previous()
                    } else {
                        planet.next()
                    };
                    self.choose(scene, neighbor.unwrap_or(planet));
                    planet_id(self.chosen.planet())
                }
                Direction::Up if on_planet => return,
                Direction::Up => planet_id(planet),
                Direction::Down if on_planet => between(levels::tile_id(self.chosen)),
                Direction::Down => levels::tile_id(self.chosen),
            }
        };
        focus::move_to(ui, target);
    }
}
