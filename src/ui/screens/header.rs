//! The top of every tab: the game's name, the tabs, the count of gold medals, and the menu.

use egui::{Align, Layout, Sense, Ui, vec2};

use crate::game::{Challenge, Medal};
use crate::ui::art::medal;
use crate::ui::keys::Command;
use crate::ui::places::Tab;
use crate::ui::scene::{Request, Scene};
use crate::ui::screens::menu;
use crate::ui::text::tr;
use crate::ui::theme::{self, TEXT};
use crate::ui::widgets::{Text, controls, describe, region, scrolling};

pub fn show(ui: &mut Ui, scene: &Scene, current: Tab) {
    let width = ui.available_width();
    let tabs = |ui: &mut Ui| {
        let tabs = Tab::ALL.map(|tab| (tab, tab.label(scene.words)));
        if let Some(tab) = controls::tabs(ui, current, tabs) {
            scene.ask(Request::Tab(tab));
        }
    };
    ui.horizontal(|ui| {
        ui.set_min_height(32.0);
        Text::heading("Stars Out", if width < 1000.0 { 20.0 } else { 32.0 }).show(ui);
        if width >= 1000.0 {
            ui.add_space(0.5 * (width - 800.0));
            tabs(ui);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            menu::links(ui, scene);
            golds(ui, scene);
        });
    });
    if width < 1000.0 {
        ui.horizontal_wrapped(tabs);
    }
}

fn golds(ui: &mut Ui, scene: &Scene) {
    let count = Challenge::built_in()
        .filter(|level| scene.game.progress().medal_of(level) == Some(Medal::Gold))
        .count();
    let figure = ui.painter().layout_no_wrap(count.to_string(), theme::medium(16.0), TEXT);
    let (rect, response) =
        ui.allocate_exact_size(vec2(figure.size().x + 38.0, 24.0), Sense::hover());
    medal::paint(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 11.0, Some(Medal::Gold));
    ui.painter().galley(rect.left_center() + vec2(29.0, -figure.size().y / 2.0), figure, TEXT);
    describe(ui, rect, response.id.with("name"), || {
        tr!(scene.words, "medal-count", medal = "gold", count = count)
    });
}

/// A tab that scrolls as a whole, with a choice of pages under its header.
pub fn tab_with_pages<P: Copy + PartialEq>(
    ui: &mut Ui,
    scene: &Scene,
    tab: Tab,
    (current, pages): (P, [(P, String); 3]),
    content: impl FnOnce(&mut Ui, P),
) {
    if scene.command == Some(Command::Back) {
        scene.ask(Request::Tab(Tab::Voyage));
    }
    let name = tab.label(scene.words);
    scrolling(
        &mut region(ui, "tab place", theme::page(ui.available_rect_before_wrap())),
        &name,
        |ui| {
            show(ui, scene, tab);
            let chosen =
                ui.horizontal_wrapped(|ui| controls::choice(ui, &name, &current, pages)).inner;
            ui.add_space(4.0);
            if chosen.is_some() {
                ui.request_repaint();
            }
            content(ui, chosen.unwrap_or(current));
        },
    );
}
