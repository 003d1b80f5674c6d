//! The version, the credits and the licenses.

use egui::Ui;

use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::widgets::{Text, panel};

pub fn credits(ui: &mut Ui, scene: &Scene) {
    let words = scene.words;
    panel(ui, |ui| {
        Text::heading("Stars Out", 30.0).show(ui);
        Text::quiet(tr!(words, "about-version", version = env!("CARGO_PKG_VERSION"))).show(ui);
        for paragraph in [
            tr!(words, "about-game"),
            tr!(words, "about-credits"),
            tr!(words, "about-translations"),
        ] {
            Text::body(paragraph).show(ui);
        }
        ui.add_space(8.0);
        legal_text(ui, include_str!("../../../../LICENSE"));
    });
}

pub fn licenses(ui: &mut Ui, scene: &Scene) {
    panel(ui, |ui| {
        Text::heading(tr!(scene.words, "about-fonts"), 20.0).show(ui);
        legal_text(ui, include_str!("../../../../assets/fonts/LICENSE.txt"));
    });
}

/// Licenses are stored with their lines broken for a terminal, so each paragraph is joined again.
fn legal_text(ui: &mut Ui, text: &str) {
    let lines: Vec<&str> = text.lines().collect();
    for paragraph in lines.split(|line| line.is_empty()).filter(|paragraph| !paragraph.is_empty()) {
        Text::quiet(paragraph.join(" ")).show(ui);
    }
}
