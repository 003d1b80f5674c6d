//! Help, the settings and About: three pages that open over any other screen.

mod about;
mod help;
mod key_settings;
mod settings;

use egui::{Rect, Ui, vec2};

use key_settings::KeySettings;
use settings::GeneralSettings;

use crate::ui::keys::Command;
use crate::ui::places::Page;
use crate::ui::scene::{Request, Scene};
use crate::ui::text::tr;
use crate::ui::theme;
use crate::ui::widgets::{Button, Look, controls, focus, region, scrolling, two_columns};

pub struct Menu {
    pub page: Page,
    general: GeneralSettings,
    keys: KeySettings,
}

impl Menu {
    pub fn new(page: Page) -> Self {
        Self { page, general: GeneralSettings::default(), keys: KeySettings::default() }
    }

    /// Whether the next key is to be bound to a command, rather than obeyed.
    pub fn is_listening(&self) -> bool {
        self.keys.is_listening()
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        self.keys.listen(ui, scene);
        let (words, window) = (scene.words, ui.available_rect_before_wrap());
        let margin = theme::margin(window.size());
        let size = vec2(
            (window.width() - 2.0 * margin).min(1104.0),
            window.height() - 2.0 * margin.min(32.0),
        );
        let ui = &mut region(ui, "menu", Rect::from_center_size(window.center(), size));
        ui.horizontal_wrapped(|ui| {
            let id = egui::Id::unique("close menu");
            focus::rest_on(ui, id);
            if scene.invoked(ui, Button::back(ui, Command::Back.label(words)).id(id), Command::Back)
            {
                scene.ask(Request::Menu(None));
            }
            ui.add_space(margin / 2.0);
            let pages = [
                (Page::Help, Command::Help.label(words)),
                (Page::Settings, tr!(words, "settings")),
                (Page::About, tr!(words, "about")),
            ];
            if let Some(page) = controls::tabs(ui, self.page, pages) {
                scene.ask(Request::Menu(Some(page)));
            }
        });
        ui.add_space(margin / 4.0);
        scrolling(ui, &format!("{:?}", self.page), |ui| match self.page {
            Page::Help => two_columns(ui, |ui| help::rules(ui, scene), |ui| help::keys(ui, scene)),
            Page::Settings => {
                two_columns(ui, |ui| self.general.show(ui, scene), |ui| self.keys.show(ui, scene))
            }
            Page::About => {
                two_columns(ui, |ui| about::credits(ui, scene), |ui| about::licenses(ui, scene))
            }
        });
    }
}

/// Adds links to the settings and the help to a horizontal layout.
pub fn links(ui: &mut Ui, scene: &Scene) {
    let mut links = [
        (Page::Help, Command::Help.label(scene.words)),
        (Page::Settings, tr!(scene.words, "settings")),
    ];
    if ui.layout().prefer_right_to_left() {
        links.reverse();
    }
    for (page, label) in links {
        if Button::new(label).look(Look::Link).clicked(ui) {
            scene.ask(Request::Menu(Some(page)));
        }
    }
}
