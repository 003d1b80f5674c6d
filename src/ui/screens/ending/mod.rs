//! The ending: a look back from Pluto at the whole way.

use egui::{Rect, Ui, vec2};

use super::common::level_tile;
use super::{Request, Scene};
use crate::game::Medal;
use crate::level::{Planet, VoyageLevel, World};
use crate::ui::art::{meteors, star};
use crate::ui::style::{self, tr};
use crate::ui::widgets::{Button, Text, card, centered, with_medal};

/// For each planet: how far along the way it stands, from 0 to 1, and its radius.
const WAY: [(f32, f32); 9] = [
    (0.14, 6.0),
    (0.22, 10.0),
    (0.3, 12.0),
    (0.375, 11.0),
    (0.47, 32.0),
    (0.6, 30.0),
    (0.715, 32.0),
    (0.81, 40.0),
    (1.0, 124.0),
];

pub fn show(ui: &mut Ui, scene: &Scene) {
    let window = ui.available_rect_before_wrap();
    let view_height =
        (0.48 * window.height()).min(0.4 * window.width()).min(window.height() - 260.0);
    let (_, view) = ui.allocate_space(vec2(window.width(), view_height.max(40.0)));
    paint_way_back(ui, scene, view);
    meteors::paint(ui.painter(), window, scene.motion.arrived.progress(ui, 1.2, meteors::SECONDS));
    ui.multiply_opacity(scene.motion.arrived.eased(ui, 0.3, 0.9));
    centered(ui, "ending", |ui| card(ui, "ending", 560.0, |ui| farewell(ui, scene)));
}

fn farewell(ui: &mut Ui, scene: &Scene) {
    let progress = scene.game.progress();
    Text::heading(tr!(scene, "ending-title"), 30.0).fitted(ui).show(ui);
    Text::body(tr!(scene, "ending-text")).size(16.0).show(ui);
    egui::Aligned::new(egui::Align2::CENTER_TOP).show(ui, |ui| {
        ui.vertical(|ui| {
            for kind in [Medal::Gold, Medal::Silver, Medal::Bronze] {
                let count =
                    VoyageLevel::all().filter(|&level| progress.medal(level) == Some(kind)).count();
                with_medal(
                    ui,
                    kind,
                    Text::body(tr!(scene, "medal-count", medal = kind.key(), count = count)),
                );
            }
        })
    });
    Text::body(format!("{} · {}", tr!(scene, "atlas"), level_tile::found_so_far(scene))).show(ui);
    let left = VoyageLevel::all().count() - progress.count(VoyageLevel::all(), Medal::Gold);
    Text::quiet(tr!(scene, "ending-golds-left", count = left)).show(ui);
    if ui.add(Button::primary(tr!(scene, "back-to-map")).min_width(220.0)).clicked() {
        scene.ask(Request::Back);
    }
}

/// The Sun far off, and the planets growing toward the viewer as they appear one by one.
fn paint_way_back(ui: &Ui, scene: &Scene, view: Rect) {
    let unit = (view.width() / 1200.0).min(view.height() / 370.0);
    let place = |along: f32| {
        view.center() + unit * vec2(-520.0 + 930.0 * along.powf(1.5), -70.0 + 90.0 * along * along)
    };
    star::paint_glow(ui.painter(), place(0.0), 200.0 * unit, style::light(style::GOLD, 0.4));
    star::paint(ui.painter(), place(0.0), 26.0 * unit, 1.0);
    for (planet, (along, radius)) in Planet::ALL.into_iter().zip(WAY) {
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(scene.motion.arrived.eased(ui, 1.6 * along, 0.6));
        scene.gallery.paint_world(
            &painter,
            World::Planet(planet),
            place(along),
            radius * unit,
            1.0,
        );
    }
}
