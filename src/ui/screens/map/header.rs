//! The top of the map: the game's name, the count of gold medals, and the ways to other screens.

use egui::{Align, Layout, Sense, Ui, vec2};

use crate::game::Medal;
use crate::level::Stop;
use crate::ui::art::medal;
use crate::ui::scene::Scene;
use crate::ui::screens::menu;
use crate::ui::text::tr;
use crate::ui::theme::{self, TEXT};
use crate::ui::widgets::{Text, describe};

pub fn show(ui: &mut Ui, scene: &Scene) {
    let is_roomy = ui.available_width() >= 600.0;
    ui.horizontal(|ui| {
        Text::heading("Stars Out", if is_roomy { 32.0 } else { 20.0 }).show(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if is_roomy {
                menu::links(ui, scene);
            }
            golds(ui, scene);
        });
    });
    if !is_roomy {
        ui.horizontal_wrapped(|ui| menu::links(ui, scene));
    }
}

fn golds(ui: &mut Ui, scene: &Scene) {
    let count = scene.game.progress().count(Stop::all(), Medal::Gold);
    let figure = ui.painter().layout_no_wrap(count.to_string(), theme::medium(16.0), TEXT);
    let (rect, response) =
        ui.allocate_exact_size(vec2(figure.size().x + 38.0, 24.0), Sense::hover());
    medal::paint(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 11.0, Some(Medal::Gold));
    ui.painter().galley(rect.left_center() + vec2(29.0, -figure.size().y / 2.0), figure, TEXT);
    describe(ui, rect, response.id.with("name"), || {
        tr!(scene.words, "medal-count", medal = "gold", count = count)
    });
}
