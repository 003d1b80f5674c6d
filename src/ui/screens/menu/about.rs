//! The version, the credits and the licenses.

use egui::Ui;

use crate::ui::screens::Scene;
use crate::ui::style::tr;
use crate::ui::widgets::{Text, controls};

pub fn credits(ui: &mut Ui, scene: &Scene) {
    Text::heading("Stars Out", 30.0).show(ui);
    Text::quiet(tr!(scene, "about-version", version = env!("CARGO_PKG_VERSION"))).show(ui);
    Text::body(tr!(scene, "about-game")).show(ui);
    Text::body(tr!(scene, "about-credits")).show(ui);
    Text::body(tr!(scene, "about-sky")).show(ui);
    Text::body(tr!(scene, "about-translations")).show(ui);
    ui.add_space(8.0);
    legal_text(ui, include_str!("../../../../LICENSE"));
}

/// One at a time, since together they would fill a book: the fonts', the sky's, and then the crates'.
pub fn licenses(ui: &mut Ui, scene: &Scene, page: &mut usize) {
    let mut licenses = vec![
        include_str!("../../../../assets/fonts/LICENSE.txt"),
        include_str!("../../../../assets/sky/LICENSE.txt"),
    ];
    licenses.extend(include_str!("../../../../assets/CRATE-LICENSES.txt").split("\nCrates: "));
    Text::heading(tr!(scene, "about-licenses"), 20.0).show(ui);
    controls::pager(ui, scene.texts, page, licenses.len());
    legal_text(ui, licenses[*page]);
}

/// Licenses are stored with their lines broken for a terminal, so each paragraph is joined again.
fn legal_text(ui: &mut Ui, text: &str) {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    for paragraph in lines.split(|line| line.is_empty()).filter(|paragraph| !paragraph.is_empty()) {
        Text::quiet(paragraph.join(" ")).show(ui);
    }
}
