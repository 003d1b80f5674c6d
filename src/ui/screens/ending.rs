//! The ending: a look back from Pluto at the whole way.

use egui::{Rect, Sense, Ui, pos2, vec2};

use crate::game::{Action, Medal};
use crate::level::{Planet, Stop, World};
use crate::ui::art::{medal, meteors, star};
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{self, TEXT};
use crate::ui::widgets::{Button, Look, Text, card, describe};

pub fn show(ui: &mut Ui, scene: &Scene) {
    let (words, window) = (scene.words, ui.available_rect_before_wrap());
    let (view, below) = window.split_top_bottom_at_fraction(0.48);
    paint_way_back(ui, scene, view);
    meteors::paint(ui.painter(), window, scene.motion.arrived.progress(ui, 1.2, meteors::SECONDS));

    ui.multiply_opacity(scene.motion.arrived.eased(ui, 0.3, 0.9));
    card(ui, "ending", below, 560.0, |ui| {
        Text::heading(tr!(words, "ending-title"), 30.0).show(ui);
        Text::body(tr!(words, "ending-text")).size(16.0).show(ui);
        tally(ui, scene);
        let left = Stop::all().count() - scene.game.progress().count(Stop::all(), Medal::Gold);
        Text::quiet(tr!(words, "ending-golds-left", count = left)).show(ui);
        ui.add_space(8.0);
        let button = Button::new(tr!(words, "back-to-map")).look(Look::Primary).min_width(220.0);
        if scene.invoked(ui, button, Command::Back) {
            scene.act(Action::Leave);
        }
    });
}

/// The Sun far off, and the planets growing toward the viewer as they appear one by one.
fn paint_way_back(ui: &Ui, scene: &Scene, view: Rect) {
    let unit = (view.width() / 1200.0).min(view.height() / 370.0);
    let place = |along: f32| {
        view.center() + unit * vec2(-520.0 + 930.0 * along.powf(1.5), -70.0 + 90.0 * along * along)
    };
    star::paint_glow(ui.painter(), place(0.0), 200.0 * unit, theme::light(theme::GOLD, 0.4));
    star::paint(ui.painter(), place(0.0), 26.0 * unit, 1.0);
    let steps = [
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
    for (planet, (along, radius)) in Planet::ALL.into_iter().zip(steps) {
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

fn tally(ui: &mut Ui, scene: &Scene) {
    let (rect, response) = ui.allocate_exact_size(vec2(270.0, 56.0), Sense::hover());
    for (column, kind) in [Medal::Gold, Medal::Silver, Medal::Bronze].into_iter().enumerate() {
        let count =
            Stop::all().filter(|&stop| scene.game.progress().medal(stop) == Some(kind)).count();
        let center = pos2(rect.left() + 24.0 + 94.0 * column as f32, rect.center().y);
        medal::paint(ui.painter(), center, 15.0, Some(kind));
        let figure = ui.painter().text(
            center + vec2(22.0, 0.0),
            egui::Align2::LEFT_CENTER,
            count,
            theme::medium(22.0),
            TEXT,
        );
        describe(ui, figure, response.id.with(column), || {
            tr!(scene.words, "medal-count", medal = kind.key(), count = count)
        });
    }
}
