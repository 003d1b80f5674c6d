//! Help, the settings and About: three pages that open over any other screen.

mod about;
mod help;
mod kept;
mod key_settings;
mod settings;
mod transfer;

use egui::Ui;

use key_settings::KeySettings;
use settings::GeneralSettings;

use super::{Command, MenuPage, Request, Route, Scene};
use crate::ui::style::{self, tr};
use crate::ui::widgets::{Button, Column, Look, focus, page_frame, panel, scrolling, two_columns};

#[derive(Default)]
pub struct Menu {
    general: GeneralSettings,
    keys: KeySettings,
    license_shown: usize,
}

impl Menu {
    /// Whether the next key is to be bound to a command, rather than obeyed.
    pub fn is_listening(&self) -> bool {
        matches!(self.keys, KeySettings::Listening(..))
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, page: MenuPage) {
        self.keys.listen(ui, scene);
        page_frame(ui).show(ui, |ui| {
            egui::Frame::NONE
                .inner_margin(4)
                .show(ui, |ui| ui.horizontal_wrapped(|ui| Self::navigation(ui, scene, page)));
            scrolling(ui, &format!("{page:?}"), |ui| {
                two_columns(ui, 0.5, |ui, column| {
                    panel(ui, |ui| self.column(ui, scene, page, column))
                });
            });
        });
    }

    fn navigation(ui: &mut Ui, scene: &Scene, current: MenuPage) {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        focus::rest_on(ui, ui.next_auto_id());
        let back = Button::back(Command::Back.label(scene.texts), !style::is_narrow(ui));
        if ui.add(back).clicked() {
            scene.ask(Request::Back);
        }
        let pages = [
            (MenuPage::Help, Command::Help.label(scene.texts)),
            (MenuPage::Settings, tr!(scene, "settings")),
            (MenuPage::About, tr!(scene, "about")),
        ];
        for (page, label) in pages {
            if ui.add(Button::new(label).look(Look::Tab(page == current))).clicked() {
                scene.go(Route::Menu(page));
            }
        }
    }

    fn column(&mut self, ui: &mut Ui, scene: &Scene, page: MenuPage, column: Column) {
        match (page, column) {
            (MenuPage::Help, Column::Left) => help::rules(ui, scene),
            (MenuPage::Help, Column::Right) => help::keys(ui, scene),
            (MenuPage::Settings, Column::Left) => self.general.show(ui, scene),
            (MenuPage::Settings, Column::Right) => self.keys.show(ui, scene),
            (MenuPage::About, Column::Left) => about::credits(ui, scene),
            (MenuPage::About, Column::Right) => about::licenses(ui, scene, &mut self.license_shown),
        }
    }
}
