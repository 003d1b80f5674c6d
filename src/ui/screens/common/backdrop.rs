//! The sky behind every screen, and the world that the player is visiting.

use std::f32::consts::PI;

use egui::emath::easing::cubic_in_out;
use egui::{Color32, Id, Pos2, Rect, Sense, Ui, Vec2, vec2};

use super::scene::Scene;
use crate::game::Game;
use crate::level::{Planet, World};
use crate::ui::art::sky::Sky;
use crate::ui::art::{globe, night, wonders};
use crate::ui::style::motion::ease;

const OPEN_SPACE: Color32 = Color32::from_rgb(80, 80, 240);
const TRAVEL_SECONDS: f32 = 0.9;

pub fn world(game: &Game) -> Option<World> {
    Some(game.attempt()?.challenge().world())
}

fn darkness(ui: &Ui, scene: &Scene) -> f32 {
    ease(ui, Id::unique("darkness"), scene.game.outcome().is_some(), 0.7)
}

pub fn tint(world: Option<World>) -> Color32 {
    match world {
        None => OPEN_SPACE,
        Some(World::Planet(planet)) => globe::air(planet),
        Some(World::Deep(pack)) => wonders::tint(pack),
    }
}

/// From the Sun, in widths of the window.
fn distance(world: Option<World>) -> f32 {
    let place = match world {
        None => 0,
        Some(World::Planet(planet)) => planet as usize,
        Some(World::Deep(pack)) => Planet::ALL.len() + pack as usize,
    };
    0.3 * place as f32
}

pub fn paint(ui: &Ui, scene: &Scene) {
    let from = scene.motion.world_left;
    let to = world(scene.game);
    let travel = scene.motion.departed.progress(ui, 0.0, TRAVEL_SECONDS);
    // Only a journey from one planet to another streaks the stars.
    let flown = if from.is_some() && to.is_some() { travel } else { 1.0 };
    let sky = Sky {
        tint: tint(from).lerp_to_gamma(tint(to), travel),
        darkness: darkness(ui, scene),
        drift: egui::lerp(distance(from)..=distance(to), cubic_in_out(flown)),
        speed: (PI * flown).sin(),
    };
    sky.paint(ui.painter(), ui.content_rect(), scene.gallery);
}

/// The visited world. It glides in on arrival, and brightens when its sky is cleared.
pub fn paint_world(ui: &Ui, scene: &Scene, center: Pos2, radius: f32) {
    let Some(to) = world(scene.game) else { return };
    let travel = scene.motion.departed.progress(ui, 0.0, TRAVEL_SECONDS);
    let brightness = 0.72 + 0.28 * darkness(ui, scene);
    let is_night = scene.game.attempt().is_some_and(|attempt| attempt.puzzle().chart().is_some());
    let shade = ease(ui, Id::unique("night"), is_night, 0.6);
    let inward = (ui.content_rect().center().x - center.x).signum();
    let paint = |world, offset, opacity| {
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(opacity);
        // Saturn and the wonders of deep space stand back and rise, to be seen whole.
        let (center, radius) = match world {
            World::Planet(Planet::Saturn) => (center - vec2(0.0, 0.2 * radius), 0.52 * radius),
            World::Planet(_) => (center, radius),
            World::Deep(_) => (center + vec2(0.24 * inward, -0.2) * radius, 0.72 * radius),
        };
        scene.gallery.paint_world(&painter, world, center + offset * radius, radius, brightness);
        if matches!(world, World::Planet(_)) {
            night::shade(&painter, center + offset * radius, radius, shade);
        }
    };
    if let Some(from) = scene.motion.world_left
        && travel < 0.5
    {
        paint(from, vec2(-8.0, 1.0) * travel * travel, 1.0 - 2.0 * travel);
    }
    // This tells the check of the layout where text needs a backing.
    ui.interact(
        Rect::from_center_size(center, Vec2::splat(2.0 * radius)),
        Id::unique("world"),
        Sense::hover(),
    );
    let away = (1.0 - travel).powi(3);
    paint(to, vec2(2.5, 0.8) * away, 1.0 - away);
}
