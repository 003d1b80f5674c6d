//! What the atlas says of the chosen place, and the way into its level.

use egui::Ui;

use super::places::Place;
use crate::game::Challenge;
use crate::ui::screens::common::level_tile;
use crate::ui::screens::{Request, Scene};
use crate::ui::style::{self, tr};
use crate::ui::widgets::{Button, Text, labeled_row, section, with_medal};

/// Returns how many places to step along the voyage: −1, 0 or 1.
pub fn show(ui: &mut Ui, scene: &Scene, place: &Place) -> isize {
    let title = match place.medal {
        Some(_) => scene.texts.constellation(place.constellation),
        None => scene.texts.level(place.level),
    };
    let title = Text::heading(title, if style::is_narrow(ui) { 18.0 } else { 24.0 });
    let mut steps = 0;
    let is_one_row = ui.available_width() >= 520.0;
    if is_one_row {
        labeled_row(ui, title, |ui| steps = controls(ui, scene, place));
    } else {
        egui::Sides::new().spacing(0.0).show(ui, |_| {}, |ui| steps = controls(ui, scene, place));
        title.announce(ui);
    }
    match place.medal {
        Some(medal) => {
            Text::body(scene.texts.lore(place.constellation)).show(ui);
            let earned =
                format!("{} · {}", scene.texts.level(place.level), scene.texts.medal(medal));
            with_medal(ui, medal, Text::quiet(earned));
        }
        None if place.is_in_reach => drop(Text::body(tr!(scene, "atlas-waiting")).show(ui)),
        None => drop(Text::quiet(level_tile::how_to_open(scene, place.level.planet())).show(ui)),
    }
    steps
}

/// From right to left.
fn controls(ui: &mut Ui, scene: &Scene, place: &Place) -> isize {
    section(ui, "controls", |ui| {
        let is_on = ui.add(Button::new("→").name(tr!(scene, "following")).tall()).clicked();
        let is_back = ui.add(Button::new("←").name(tr!(scene, "previous")).tall()).clicked();
        let width = if style::is_narrow(ui) { f32::INFINITY } else { 160.0 };
        let play = Button::primary(tr!(scene, "play")).min_width(width).enabled(place.is_in_reach);
        if ui.add(play).clicked() {
            scene.ask(Request::Play(Challenge::Level(place.level)));
        }
        isize::from(is_on) - isize::from(is_back)
    })
}
