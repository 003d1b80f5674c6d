//! The top of every tab: the game's name, the tabs, the count of gold medals, and the menu.

use egui::{Sides, Ui, Vec2};

use super::keymap::Command;
use super::request::Request;
use super::route::{MenuPage, Route, Tab};
use super::scene::Scene;
use crate::game::{Challenge, Medal};
use crate::ui::art::medal;
use crate::ui::style::{self, tr};
use crate::ui::widgets::{Button, Look, Text, controls, page_frame, scrolling, section};

/// A page that scrolls as a whole, header and all.
pub fn tab_page(ui: &mut Ui, scene: &Scene, tab: Tab, content: impl FnOnce(&mut Ui)) {
    page_frame(ui).show(ui, |ui| {
        scrolling(ui, &format!("{tab:?}"), |ui| {
            section(ui, "header", |ui| header(ui, scene, tab));
            content(ui);
        });
    });
}

fn header(ui: &mut Ui, scene: &Scene, current: Tab) {
    let width = ui.available_width();
    let mut chosen = current;
    let mut tabs = |ui: &mut Ui| {
        controls::tabs(ui, &mut chosen, Tab::ALL.map(|tab| (tab, tab.label(scene.texts))));
    };
    let is_one_row = width >= 1000.0;
    let title = |ui: &mut Ui| {
        if width >= 250.0 {
            Text::heading("Stars Out", if is_one_row { 32.0 } else { 20.0 }).show(ui);
        }
        if is_one_row {
            ui.add_space(0.5 * (width - 880.0));
            tabs(ui);
        }
    };
    Sides::new()
        .shrink_left()
        .height(if is_one_row { 40.0 } else { ui.spacing().interact_size.y })
        .show(ui, title, |ui| {
            menu_links(ui, scene, width >= 420.0);
            golds(ui, scene);
        });
    if !is_one_row {
        tabs(ui);
    }
    if chosen != current {
        scene.ask(Request::Tab(chosen));
    }
}

/// The button that leads back, named after where it leads.
pub fn back(ui: &mut Ui, scene: &Scene, has_room: bool) {
    let name = match scene.way_back.tab() {
        Some(tab) => tab.label(scene.texts),
        None => Command::Back.label(scene.texts),
    };
    if ui.add(Button::back(name, has_room)).clicked() {
        scene.ask(Request::Back);
    }
}

/// For a layout that runs from right to left. With no room, only the help, which leads to the rest.
pub fn menu_links(ui: &mut Ui, scene: &Scene, has_room: bool) {
    let help = Command::Help.label(scene.texts);
    let help =
        if has_room { Button::new(help).look(Look::Link) } else { Button::new("?").name(help) };
    ui.spacing_mut().item_spacing.x = 0.0;
    if has_room && ui.add(Button::new(tr!(scene, "settings")).look(Look::Link)).clicked() {
        scene.go(Route::Menu(MenuPage::Settings));
    }
    if ui.add(help).clicked() {
        scene.go(Route::Menu(MenuPage::Help));
    }
    ui.add_space(10.0);
}

fn golds(ui: &mut Ui, scene: &Scene) {
    let is_gold = |level: &Challenge| scene.game.progress().medal_of(level) == Some(Medal::Gold);
    let count = Challenge::built_in().filter(is_gold).count();
    let figure = ui.label(egui::RichText::new(count.to_string()).font(style::medium(16.0)));
    ui.accesskit_node_builder(figure.id, |node| {
        node.set_value(tr!(scene, "medal-count", medal = "gold", count = count));
    });
    ui.add_space(7.0);
    let (_, sign) = ui.allocate_space(Vec2::splat(22.0));
    medal::paint(ui.painter(), sign.center(), 11.0, Some(Medal::Gold));
}
