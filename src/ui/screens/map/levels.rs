//! The panel under the planets: the chosen planet's levels, and Continue.

use egui::{
    Align, Align2, CursorIcon, Id, Key, Layout, Rect, Role, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::continue_id;
use crate::game::{Action, Challenge, Medal};
use crate::level::{Planet, Stop};
use crate::ui::art::{medal, signs};
use crate::ui::keys::key_label;
use crate::ui::motion::ease;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{self, DIM, GOLD, LINE, MINT, QUIET, RAISED, TEXT, TINT};
use crate::ui::widgets::{Button, Look, Text, focus, miniature, panel};

const GAP: f32 = 8.0;

pub fn tile_id(stop: Stop) -> Id {
    Id::unique(("tile", stop))
}

/// How many tiles stand in a row of a panel this wide.
pub fn columns(width: f32) -> usize {
    match width {
        ..440.0 => 4,
        ..740.0 => 6,
        _ => 12,
    }
}

/// Returns the panel's height.
pub fn show(ui: &mut Ui, scene: &Scene, chosen: Stop, columns: usize) -> f32 {
    let planet = chosen.planet();
    let pointed = planet.stops().find(|&stop| {
        focus::is_on(ui, tile_id(stop))
            || ui.read_response(tile_id(stop)).is_some_and(|tile| tile.hovered())
    });
    let shown = panel(ui, |ui| {
        if columns == 12 {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 60.0),
                Layout::right_to_left(Align::Min),
                |ui| {
                    continue_button(ui, scene);
                    ui.vertical(|ui| introduction(ui, scene, planet, pointed));
                },
            );
        } else {
            continue_button(ui, scene);
            introduction(ui, scene, planet, pointed);
        }
        ui.add_space(8.0);
        let width = (ui.available_width() + GAP) / columns as f32 - GAP;
        let pitch = vec2(width, width.min(88.0) + 26.0) + Vec2::splat(GAP);
        let rows = planet.stops().len().div_ceil(columns);
        let grid =
            ui.allocate_space(pitch * vec2(columns as f32, rows as f32) - Vec2::splat(GAP)).1;
        for (index, stop) in planet.stops().enumerate() {
            let corner =
                grid.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
            tile(
                ui,
                scene,
                Rect::from_min_size(corner, pitch - Vec2::splat(GAP)),
                stop,
                stop == chosen,
            );
        }
    });
    shown.response.rect.height()
}

fn continue_button(ui: &mut Ui, scene: &Scene) {
    let words = scene.words;
    if let Some(next) = scene.game.continuation() {
        let label = match scene.game.progress().last_stop() {
            None => tr!(words, "begin"),
            Some(_) => tr!(words, "continue", level = words.stop(next)),
        };
        let plain = || Button::new(&label).look(Look::Primary).id(continue_id());
        let with_key = plain().key(key_label(words, Key::Enter));
        let width = with_key.width(ui).max(176.0);
        // Enter means Continue only while the focus is here.
        let button = if focus::is_on(ui, continue_id()) { with_key } else { plain() };
        if button.min_width(width).clicked(ui) {
            scene.act(Action::Start(next));
        }
    }
}

/// The planet's name over one line: how it opens, the level pointed at, or what it is like.
fn introduction(ui: &mut Ui, scene: &Scene, planet: Planet, pointed: Option<Stop>) {
    let (words, progress) = (scene.words, scene.game.progress());
    ui.spacing_mut().item_spacing.y = 4.0;
    Text::heading(words.planet(planet), 26.0).show(ui);
    let line = match (planet.previous().filter(|_| !scene.game.is_open(planet)), pointed) {
        (Some(before), _) => {
            let count = progress.clears_to_open(planet);
            Text::body(tr!(words, "how-to-open", count = count, planet = words.planet(before)))
        }
        (None, Some(stop)) => Text::body(summary(scene, stop)),
        _ if progress.count(planet.stops(), Medal::Gold) == planet.stops().len() => {
            Text::body(tr!(words, "all-gold")).color(GOLD)
        }
        _ => Text::quiet(tr!(words, "planet-idea", planet = planet.pack().id.as_str())),
    };
    line.show(ui);
}

fn summary(scene: &Scene, stop: Stop) -> String {
    let (words, progress) = (scene.words, scene.game.progress());
    let parts = [
        Some(words.level_name(stop)),
        (!scene.game.is_open(stop.planet())).then(|| tr!(words, "locked")),
        progress.medal(stop).map(|medal| words.medal(medal)),
        stop.level().by_eye.then(|| {
            if progress.has_naked_eye(stop) {
                tr!(words, "naked-eye")
            } else {
                tr!(words, "naked-eye-possible")
            }
        }),
        progress.best(&Challenge::Level(stop)).map(|best| tr!(words, "best", moves = best)),
        progress.has_unfinished(stop).then(|| tr!(words, "unfinished")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn tile(ui: &Ui, scene: &Scene, rect: Rect, stop: Stop, is_chosen: bool) {
    let (progress, is_open) = (scene.game.progress(), scene.game.is_open(stop.planet()));
    let response = ui.interact(rect, tile_id(stop), focus::roving(is_chosen));
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            is_open,
            scene.words.list([scene.words.stop(stop), summary(scene, stop)]),
        )
    });

    let mut painter = ui.painter().clone();
    let hover = ease(ui, response.id, is_open && response.hovered(), 0.1);
    let is_next = scene.game.continuation() == Some(stop);
    let line = if is_next { (1.5, GOLD) } else { (1.0, LINE.lerp_to_gamma(DIM, hover)) };
    painter.rect(rect, 10, RAISED.lerp_to_gamma(TINT, hover), line, StrokeKind::Inside);
    let inset = (0.13 * rect.width()).min(11.0);
    let foot = rect.shrink2(vec2(inset, 0.0)).with_min_y(rect.bottom() - 32.0);
    painter.text(
        foot.left_center(),
        Align2::LEFT_CENTER,
        stop.number(),
        theme::medium(14.0),
        if is_next { TEXT } else { QUIET },
    );
    let badge = foot.right_center() - vec2(8.0, 0.0);
    match progress.medal(stop) {
        None if !is_open => signs::lock(&painter, badge, 12.0, DIM),
        None if progress.has_unfinished(stop) => {
            medal::paint(&painter, badge, 9.0, None);
            signs::arc(&painter, badge, 8.0, (0.0, 0.5), (2.0, MINT));
        }
        earned => medal::paint(&painter, badge, 9.0, earned),
    }
    if stop.level().by_eye && is_open {
        let (center, radius) = if rect.width() < 70.0 {
            (foot.center() - vec2(4.5, 0.0), 4.5)
        } else {
            (badge - vec2(20.0, 0.0), 7.0)
        };
        signs::eye(&painter, center, radius, progress.has_naked_eye(stop));
    }
    painter.multiply_opacity(if is_open { 1.0 } else { 0.3 });
    miniature::board(
        &painter,
        rect.shrink(inset).with_max_y(foot.top()),
        stop.planet().side(),
        stop.level().puzzle.board(),
    );

    focus::show(ui, &response, 10.0);
    if is_open && response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        scene.act(Action::Start(stop));
    }
}
