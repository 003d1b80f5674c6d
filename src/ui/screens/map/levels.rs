//! The panel under the planets: the chosen planet's levels, and Continue.

use egui::{Align, Id, Key, Layout, Ui, vec2};

use super::continue_id;
use crate::game::{Action, Challenge, Medal};
use crate::level::{Planet, Stop};
use crate::ui::keys::key_label;
use crate::ui::scene::Scene;
use crate::ui::screens::level_tile::{self, LevelTile};
use crate::ui::text::tr;
use crate::ui::theme::GOLD;
use crate::ui::widgets::{Button, Look, Text, focus, panel};

pub fn tile_id(stop: Stop) -> Id {
    Id::unique(("tile", stop))
}

/// How many tiles stand in a row of a panel this wide.
pub fn columns(width: f32) -> usize {
    match width {
        ..440.0 => 4,
        ..740.0 => 6,
        _ => 12,
    }
}

/// Returns the panel's height.
pub fn show(ui: &mut Ui, scene: &Scene, chosen: Stop, columns: usize) -> f32 {
    let planet = chosen.planet();
    let pointed = planet.stops().find(|&stop| {
        focus::is_on(ui, tile_id(stop))
            || ui.read_response(tile_id(stop)).is_some_and(|tile| tile.hovered())
    });
    let shown = panel(ui, |ui| {
        if columns == 12 {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 60.0),
                Layout::right_to_left(Align::Min),
                |ui| {
                    continue_button(ui, scene);
                    ui.vertical(|ui| introduction(ui, scene, planet, pointed));
                },
            );
        } else {
            continue_button(ui, scene);
            introduction(ui, scene, planet, pointed);
        }
        ui.add_space(8.0);
        let places = level_tile::grid(ui, planet.stops().len(), columns);
        for (stop, rect) in planet.stops().zip(places) {
            let tile = LevelTile {
                challenge: &Challenge::Level(stop),
                number: stop.number(),
                is_next: scene.game.continuation() == Some(stop),
            };
            if tile.show(ui, scene, rect, tile_id(stop), focus::roving(stop == chosen)) {
                scene.act(Action::Start(stop));
            }
        }
    });
    shown.response.rect.height()
}

fn continue_button(ui: &mut Ui, scene: &Scene) {
    let words = scene.words;
    if let Some(next) = scene.game.continuation() {
        let label = match scene.game.progress().last_stop() {
            None => tr!(words, "begin", level = words.stop(next)),
            Some(_) => tr!(words, "continue", level = words.stop(next)),
        };
        let plain = || Button::new(&label).look(Look::Primary).id(continue_id());
        let with_key = plain().key(key_label(words, Key::Enter));
        let width = with_key.width(ui).max(176.0);
        // Enter means Continue only while the focus is here.
        let button = if focus::is_on(ui, continue_id()) { with_key } else { plain() };
        if button.min_width(width).clicked(ui) {
            scene.act(Action::Start(next));
        }
    }
}

/// The planet's name over one line: how it opens, the level pointed at, or what it is like.
fn introduction(ui: &mut Ui, scene: &Scene, planet: Planet, pointed: Option<Stop>) {
    let (words, progress) = (scene.words, scene.game.progress());
    ui.spacing_mut().item_spacing.y = 4.0;
    Text::heading(words.planet(planet), 26.0).show(ui);
    let line = match (planet.previous().filter(|_| !scene.game.is_open(planet)), pointed) {
        (Some(before), _) => {
            let count = progress.clears_to_open(planet);
            Text::body(tr!(words, "how-to-open", count = count, planet = words.planet(before)))
        }
        (None, Some(stop)) => Text::body(level_tile::summary(scene, &Challenge::Level(stop))),
        _ if progress.count(planet.stops(), Medal::Gold) == planet.stops().len() => {
            Text::body(tr!(words, "all-gold")).color(GOLD)
        }
        _ => Text::quiet(tr!(words, "planet-idea", planet = planet.pack().id.as_str())),
    };
    line.show(ui);
}
