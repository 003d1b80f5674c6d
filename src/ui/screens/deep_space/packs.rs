//! The packs as pictures, and the levels of the chosen one below.

use egui::{Align2, Id, Painter, Rect, Response, Ui, pos2};

use crate::game::{Challenge, Medal};
use crate::level::{Planet, World};
use crate::ui::art::{medal, night, star};
use crate::ui::screens::common::backdrop;
use crate::ui::screens::common::level_tile::{self, LevelTile};
use crate::ui::screens::{Request, Scene};
use crate::ui::style::motion::ease;
use crate::ui::style::{self, GOLD, LINE, QUIET, TEXT, tr};
use crate::ui::widgets::{Filler, PaintedButton, Text, columns_that_fit, focus, panel, tiles};

/// The name and the medals under a picture.
const CAPTION: f32 = 42.0;

fn tile_id(challenge: &Challenge) -> Id {
    Id::unique(("tile", challenge.id()))
}

fn levels(pack: World) -> impl Iterator<Item = Challenge> {
    pack.levels().map(Challenge::Packed)
}

/// The first level that has the least to show.
fn next_in(scene: &Scene, pack: World) -> Option<Challenge> {
    levels(pack).min_by_key(|level| scene.game.progress().medal_of(level))
}

pub fn show(ui: &mut Ui, scene: &Scene, shelf: &[World], chosen: &mut World) {
    if let Some(next) = next_in(scene, *chosen) {
        focus::rest_on(ui, tile_id(&next));
    }
    let columns =
        columns_that_fit(ui, 100.0, if shelf.len() <= 8 { &[8, 4, 2] } else { &[8, 5, 4, 3, 2] });
    let rows = shelf.len().div_ceil(columns) as f32;
    let pictures = Filler::new(ui, "deep space", 108.0 * rows..=198.0 * rows);
    let height = pictures.height / rows - ui.spacing().item_spacing.y;
    let rects = tiles(ui, shelf.len(), columns, |_| height);
    let mut is_clicked = false;
    for ((&pack, rect), number) in shelf.iter().zip(rects).zip(1..) {
        if picture(ui, scene, pack, number, rect, pack == *chosen).clicked() {
            *chosen = pack;
            is_clicked = true;
        }
    }
    panel(ui, |ui| level_panel(ui, scene, *chosen));
    // Only now, or the Enter that chose the pack would start its level too.
    if is_clicked && let Some(next) = next_in(scene, *chosen) {
        focus::move_to(ui, tile_id(&next));
        ui.scroll_to_cursor(None);
    }
    pictures.finish(ui);
}

/// `number` is its place in the suggested order.
fn picture(
    ui: &Ui,
    scene: &Scene,
    pack: World,
    number: usize,
    rect: Rect,
    is_chosen: bool,
) -> Response {
    let medals: Vec<_> = levels(pack).map(|level| scene.game.progress().medal_of(&level)).collect();
    let name = || {
        let count = |at_least| medals.iter().filter(|&&medal| medal >= Some(at_least)).count();
        let state = tr!(
            scene,
            "planet-progress",
            cleared = count(Medal::Bronze),
            total = medals.len(),
            golds = count(Medal::Gold)
        );
        scene.texts.list([scene.texts.world(pack), state])
    };
    let chosen = ease(ui, Id::unique((pack, "glow")), is_chosen, 0.2);
    PaintedButton::new(Id::unique(pack)).choice(is_chosen).show(ui, rect, name, |painter, hover| {
        let glow = chosen.max(0.5 * hover);
        let room = rect.with_max_y(rect.bottom() - CAPTION);
        let share = match pack {
            World::Deep(_) => 0.46,
            World::Planet(Planet::Saturn) => 0.21,
            World::Planet(_) => 0.36,
        };
        let radius = share * room.size().min_elem();
        let halo = style::light(backdrop::tint(Some(pack)), 0.45 * glow);
        star::paint_glow(painter, room.center(), 1.9 * radius, halo);
        scene.gallery.paint_world(painter, pack, room.center(), radius, 0.85 + 0.15 * glow);
        match pack {
            World::Planet(_) => night::shade(painter, room.center(), radius, 0.8),
            World::Deep(_) => {
                painter.text(
                    rect.min + egui::vec2(6.0, 4.0),
                    Align2::LEFT_TOP,
                    number,
                    style::semibold(13.0),
                    QUIET,
                );
            }
        }
        let size = if rect.width() < 120.0 { 13.0 } else { 15.0 };
        let font = if is_chosen { style::semibold(size) } else { style::medium(size) };
        let ink = QUIET.lerp_to_gamma(TEXT, 0.6 + 0.4 * chosen);
        let name = painter.text(
            room.center_bottom(),
            Align2::CENTER_TOP,
            scene.texts.world(pack),
            font,
            ink,
        );
        if is_chosen {
            painter.hline(name.x_range(), name.bottom() + 2.0, (2.0, GOLD));
        }
        paint_medals(painter, rect, &medals);
    })
}

fn paint_medals(painter: &Painter, rect: Rect, medals: &[Option<Medal>]) {
    for (index, &earned) in medals.iter().enumerate() {
        let offset = 12.0 * (index as f32 + 0.5 - medals.len() as f32 / 2.0);
        let center = pos2(rect.center().x + offset, rect.bottom() - 10.0);
        if earned.is_some() {
            medal::paint(painter, center, 5.0, earned);
        } else {
            painter.circle_filled(center, 2.5, LINE);
        }
    }
}

fn level_panel(ui: &mut Ui, scene: &Scene, pack: World) {
    let next = next_in(scene, pack);
    let is_hovered =
        |level: &Challenge| ui.read_response(tile_id(level)).is_some_and(|tile| tile.hovered());
    let focused = levels(pack).find(|level| focus::is_on(ui, tile_id(level)));
    let pointed = levels(pack).find(is_hovered).or(focused).or(next.clone());
    ui.horizontal_wrapped(|ui| {
        Text::heading(scene.texts.world(pack), 24.0).show(ui);
        if let Some(level) = pointed
            && ui.max_rect().width() > 640.0
        {
            ui.add_space(8.0);
            Text::body(level_tile::summary(scene, &level)).show(ui);
        }
    });
    let about = match pack {
        World::Deep(twist) => tr!(scene, "pack-twist", pack = twist.pack().id.as_str()),
        World::Planet(planet) => tr!(scene, "clear-night-idea", planet = planet.key()),
    };
    Text::quiet(about).show(ui);
    let columns = columns_that_fit(ui, level_tile::MIN_WIDTH, &[8, 4, 2]);
    let rects = tiles(ui, pack.levels().count(), columns, level_tile::height);
    for ((challenge, rect), number) in levels(pack).zip(rects).zip(1..) {
        let is_next = next.as_ref() == Some(&challenge);
        let tile = LevelTile {
            id: tile_id(&challenge),
            challenge: &challenge,
            number,
            is_next,
            is_tab_stop: true,
        };
        if tile.show(ui, scene, rect).clicked() {
            scene.ask(Request::Play(challenge));
        }
    }
}
