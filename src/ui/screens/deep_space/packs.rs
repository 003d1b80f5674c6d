//! The eleven packs as pictures, and the levels of the chosen one below.

use egui::{Align2, CursorIcon, Id, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::game::{Action, Challenge, Medal};
use crate::level::{Twist, World};
use crate::ui::art::{medal, star, wonders};
use crate::ui::motion::ease;
use crate::ui::scene::Scene;
use crate::ui::screens::level_tile::{self, LevelTile};
use crate::ui::text::tr;
use crate::ui::theme::{self, GOLD, LINE, QUIET, TEXT};
use crate::ui::widgets::{Text, focus, panel};

/// The name and the medals under a picture.
const CAPTION: f32 = 44.0;
const PANEL_HEIGHT: f32 = 268.0;

fn tile_id(challenge: &Challenge) -> Id {
    Id::unique(("tile", challenge.id()))
}

fn levels(twist: Twist) -> Vec<Challenge> {
    twist.entries().map(Challenge::Packed).collect()
}

/// The first level that has the least to show.
fn next_in(scene: &Scene, twist: Twist) -> Option<Challenge> {
    levels(twist).into_iter().min_by_key(|level| scene.game.progress().medal_of(level))
}

/// The pictures grow to fill the page down to `bottom`.
pub fn show(ui: &mut Ui, scene: &Scene, chosen: &mut Twist, bottom: f32) {
    next_in(scene, *chosen).inspect(|next| focus::rest_on(ui, tile_id(next)));
    let columns = if ui.available_width() < 700.0 { 3 } else { 6 };
    let rows = Twist::ALL.len().div_ceil(columns);
    let spare = bottom - ui.min_rect().top() - ui.min_size().y.min(140.0) - PANEL_HEIGHT;
    let size =
        vec2(ui.available_width() / columns as f32, (spare / rows as f32).clamp(100.0, 190.0));
    let corner = ui.allocate_space(size * vec2(columns as f32, rows as f32)).1.min;
    let mut clicked = None;
    for (index, twist) in Twist::ALL.into_iter().enumerate() {
        let indent = if index / columns + 1 == rows { 0.5 } else { 0.0 };
        let rect = Rect::from_min_size(
            corner + size * vec2((index % columns) as f32 + indent, (index / columns) as f32),
            size,
        );
        if picture(ui, scene, twist, rect.shrink(2.0), twist == *chosen) {
            clicked = Some(twist);
        }
    }
    *chosen = clicked.unwrap_or(*chosen);
    level_panel(ui, scene, *chosen);
    // Only now, or the Enter that chose the pack would start its level too.
    clicked
        .and_then(|twist| next_in(scene, twist))
        .inspect(|next| focus::move_to(ui, tile_id(next)));
}

fn picture(ui: &Ui, scene: &Scene, twist: Twist, rect: Rect, is_chosen: bool) -> bool {
    let (words, painter) = (scene.words, ui.painter());
    let medals: Vec<_> =
        levels(twist).iter().map(|level| scene.game.progress().medal_of(level)).collect();
    let response = ui.interact(rect, Id::unique(twist), Sense::click());
    response.widget_info(|| {
        let count = |at_least| medals.iter().filter(|&&medal| medal >= Some(at_least)).count();
        let state = tr!(
            words,
            "planet-progress",
            cleared = count(Medal::Bronze),
            total = medals.len(),
            golds = count(Medal::Gold)
        );
        WidgetInfo::selected(
            Role::RadioButton,
            true,
            is_chosen,
            words.list([words.twist(twist), state]),
        )
    });
    let glow = ease(ui, response.id.with("glow"), is_chosen, 0.2)
        .max(0.5 * ease(ui, response.id, response.hovered(), 0.12));
    let room = rect.with_max_y(rect.bottom() - CAPTION);
    let radius = 0.46 * room.size().min_elem();
    star::paint_glow(
        painter,
        room.center(),
        1.9 * radius,
        theme::light(wonders::tint(twist), 0.45 * glow),
    );
    scene.gallery.paint_world(
        painter,
        World::Deep(twist),
        room.center(),
        radius,
        0.85 + 0.15 * glow,
    );
    let (font, ink) = if is_chosen {
        (theme::semibold(15.0), TEXT)
    } else {
        (theme::medium(15.0), QUIET.lerp_to_gamma(TEXT, 0.6))
    };
    let name =
        painter.text(room.center_bottom(), Align2::CENTER_TOP, words.twist(twist), font, ink);
    if is_chosen {
        painter.hline(name.x_range(), name.bottom() + 2.0, (2.0, GOLD));
    }
    for (index, &earned) in medals.iter().enumerate() {
        let center = pos2(
            rect.center().x + 12.0 * (index as f32 + 0.5 - medals.len() as f32 / 2.0),
            rect.bottom() - 12.0,
        );
        if earned.is_some() {
            medal::paint(painter, center, 5.0, earned);
        } else {
            painter.circle_filled(center, 2.5, LINE);
        }
    }
    focus::show(ui, &response, 14.0);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

fn level_panel(ui: &mut Ui, scene: &Scene, twist: Twist) {
    let (levels, next) = (levels(twist), next_in(scene, twist));
    let hovered = levels
        .iter()
        .find(|level| ui.read_response(tile_id(level)).is_some_and(|tile| tile.hovered()));
    let pointed =
        hovered.or(levels.iter().find(|level| focus::is_on(ui, tile_id(level)))).or(next.as_ref());
    panel(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            Text::heading(scene.words.twist(twist), 24.0).show(ui);
            if let Some(level) = pointed.filter(|_| ui.max_rect().width() > 640.0) {
                ui.add_space(8.0);
                Text::body(level_tile::summary(scene, level)).show(ui);
            }
        });
        Text::quiet(tr!(scene.words, "pack-twist", pack = twist.pack().id.as_str())).show(ui);
        let places =
            level_tile::grid(ui, levels.len(), if ui.available_width() < 600.0 { 4 } else { 8 });
        for ((challenge, rect), number) in levels.iter().zip(places).zip(1..) {
            let tile = LevelTile { challenge, number, is_next: Some(challenge) == next.as_ref() };
            if tile.show(ui, scene, rect, tile_id(challenge), Sense::click()) {
                scene.act(Action::Visit(challenge.clone()));
            }
        }
    });
}
