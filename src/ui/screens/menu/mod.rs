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
pub use transfer::{Gains, TransferNote};

use super::{Command, MenuPage, Request, Scene};
use crate::ui::style::{self, tr};
use crate::ui::widgets::{Button, Column, Look, focus, page_frame, panel, scrolling, two_columns};

pub struct Menu {
    pub page: MenuPage,
    general: GeneralSettings,
    keys: KeySettings,
    license_shown: usize,
}

impl Menu {
    pub fn new(page: MenuPage) -> Self {
        Self {
            page,
            general: GeneralSettings::default(),
            keys: KeySettings::default(),
            license_shown: 0,
        }
    }

    /// Whether the next key is to be bound to a command, rather than obeyed.
    pub fn is_listening(&self) -> bool {
        matches!(self.keys, KeySettings::Listening(..))
    }

    pub fn note_transfer(&mut self, note: TransferNote) {
        self.general.transfer = Some(note);
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        self.keys.listen(ui, scene);
        page_frame(ui).show(ui, |ui| {
            egui::Frame::NONE
                .inner_margin(4)
                .show(ui, |ui| ui.horizontal_wrapped(|ui| self.navigation(ui, scene)));
            scrolling(ui, &format!("{:?}", self.page), |ui| {
                two_columns(ui, 0.5, |ui, column| panel(ui, |ui| self.column(ui, scene, column)));
            });
        });
    }

    fn navigation(&self, ui: &mut Ui, scene: &Scene) {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        focus::rest_on(ui, ui.next_auto_id());
        let back = Button::back(Command::Back.label(scene.texts), !style::is_narrow(ui));
        if scene.invoked(ui, back, Command::Back) {
            scene.ask(Request::Menu(None));
        }
        let pages = [
            (MenuPage::Help, Command::Help.label(scene.texts)),
            (MenuPage::Settings, tr!(scene, "settings")),
            (MenuPage::About, tr!(scene, "about")),
        ];
        for (page, label) in pages {
            if ui.add(Button::new(label).look(Look::Tab(page == self.page))).clicked() {
                scene.ask(Request::Menu(Some(page)));
            }
        }
    }

    fn column(&mut self, ui: &mut Ui, scene: &Scene, column: Column) {
        match (self.page, column) {
            (MenuPage::Help, Column::Left) => help::rules(ui, scene),
            (MenuPage::Help, Column::Right) => help::keys(ui, scene),
            (MenuPage::Settings, Column::Left) => self.general.show(ui, scene),
            (MenuPage::Settings, Column::Right) => self.keys.show(ui, scene),
            (MenuPage::About, Column::Left) => about::credits(ui, scene),
            (MenuPage::About, Column::Right) => about::licenses(ui, scene, &mut self.license_shown),
        }
    }
}
