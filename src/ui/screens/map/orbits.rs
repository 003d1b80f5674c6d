//! The Sun and the nine planets, each ringed by the medals of its levels.

use egui::{Align2, Color32, Painter, Pos2, Rect, Response, ScrollArea, Ui, pos2, vec2};

use super::planet_id;
use crate::game::Medal;
use crate::level::{Face, Planet, World};
use crate::ui::art::{globe, medal, night, signs, star};
use crate::ui::screens::Scene;
use crate::ui::style::motion::ease;
use crate::ui::style::{self, DIM, GOLD, LINE, QUIET, TEXT, tr};
use crate::ui::widgets::{PaintedButton, focus};

pub const MIN_HEIGHT: f32 = 170.0;
/// Narrower than this the names would touch, so the row scrolls instead.
const MIN_WIDTH: f32 = 720.0;
const USUAL_WIDTH: f32 = 1104.0;

/// For each planet at the usual width: the width of its column, its radius, and how high it
/// stands, from −1 to 1.
const PLACES: [(f32, f32, f32); 9] = [
    (112.0, 21.0, -0.4),
    (104.0, 31.0, 0.3),
    (108.0, 34.0, 0.8),
    (100.0, 27.0, 0.4),
    (168.0, 62.0, -0.2),
    (184.0, 43.0, -0.5),
    (116.0, 37.0, -0.1),
    (112.0, 36.0, 0.5),
    (100.0, 20.0, 0.9),
];

struct Body {
    planet: Planet,
    face: Face,
    column: egui::Rangef,
    center: Pos2,
    radius: f32,
}

impl Body {
    fn ring_radius(&self) -> f32 {
        self.radius + 8.0
    }
}

pub fn paint_sun(ui: &Ui) {
    let window = ui.content_rect();
    let unit = window.width().min(1.54 * window.height()) / 1200.0;
    let center = pos2(style::page_margin(ui).leftf() - 48.0 - 70.0 * unit, 0.37 * window.height());
    let layers = [
        (430.0, [200, 70, 30]),
        (250.0, [255, 170, 60]),
        (170.0, [255, 255, 220]),
        (150.0, [255, 255, 255]),
    ];
    for (radius, [red, green, blue]) in layers {
        let color = style::light(Color32::from_rgb(red, green, blue), 1.0);
        star::paint_glow(ui.painter(), center, radius * unit, color);
    }
}

/// Returns the planet that was clicked.
pub fn show(ui: &mut Ui, scene: &Scene, height: f32, chosen: Planet, face: Face) -> Option<Planet> {
    let width = ui.available_width();
    let mut area = ScrollArea::horizontal().id_salt("orbits").auto_shrink([false, true]);
    // The row starts with the chosen planet in view, and the player may scroll on from there.
    if focus::changed(ui, "orbits in view", (chosen, width)) {
        area = area
            .horizontal_scroll_offset((MIN_WIDTH - width).max(0.0) * chosen as usize as f32 / 8.0);
    }
    let mut clicked = None;
    let content = |ui: &mut Ui| {
        let (_, rect) = ui.allocate_space(vec2(width.max(MIN_WIDTH), height));
        let bodies = place(rect, face);
        paint_paths(ui.painter(), scene, rect, &bodies);
        for body in &bodies {
            if show_body(ui, scene, body, body.planet == chosen).clicked() {
                clicked = Some(body.planet);
            }
        }
    };
    focus::nested(ui, |ui| area.show(ui, content));
    clicked
}

fn place(rect: Rect, face: Face) -> Vec<Body> {
    /// The names under a planet, and the ring around it.
    const TRIMMINGS: f32 = 84.0;

    let stretch = rect.width() / USUAL_WIDTH;
    let scale = stretch.min((rect.height() - TRIMMINGS) / 124.0).min(1.3);
    let sway = ((rect.height() - TRIMMINGS - 124.0 * scale) / 2.0).clamp(0.0, 48.0);
    let mut left = rect.left();
    let body = |(planet, (width, radius, height)): (Planet, (f32, f32, f32))| {
        let column = egui::Rangef::new(left, left + width * stretch);
        left = column.max;
        Body {
            planet,
            face: if planet.levels(face).len() > 0 { face } else { Face::Day },
            column,
            center: pos2(column.center(), rect.center().y - 22.0 - sway * height),
            radius: radius * scale,
        }
    };
    Planet::ALL.into_iter().zip(PLACES).map(body).collect()
}

/// The orbits, and the route as far as it is open.
fn paint_paths(painter: &Painter, scene: &Scene, rect: Rect, bodies: &[Body]) {
    for body in bodies {
        let curvature = 1.0 / (1500.0 + 3.0 * (body.center.x - rect.left()));
        let point = |y: f32| pos2(body.center.x - curvature * (y - body.center.y).powi(2), y);
        let spans = [
            rect.top()..=body.center.y - body.ring_radius() - 6.0,
            body.center.y + body.ring_radius() + 56.0..=rect.bottom(),
        ];
        for span in spans.into_iter().filter(|span| span.start() < span.end()) {
            let points = (0..=8).map(|step| point(egui::lerp(span.clone(), step as f32 / 8.0)));
            painter.line(points.collect(), (1.0, LINE.gamma_multiply(0.55)));
        }
    }
    for (from, to) in bodies.iter().zip(&bodies[1..]) {
        let heading = (to.center - from.center).normalized();
        let ends = [
            from.center + heading * (from.ring_radius() + 5.0),
            to.center - heading * (to.ring_radius() + 5.0),
        ];
        if scene.game.is_open(to.planet) {
            painter.line_segment(ends, (1.5, GOLD.gamma_multiply(0.6)));
        } else {
            painter.extend(egui::Shape::dotted_line(&ends, DIM.gamma_multiply(0.7), 7.0, 1.0));
        }
    }
}

fn show_body(ui: &Ui, scene: &Scene, body: &Body, is_chosen: bool) -> Response {
    let planet = body.planet;
    let name = || {
        let count = |medal| scene.game.progress().count(planet.levels(body.face), medal);
        let state = if scene.game.is_open(planet) {
            tr!(
                scene,
                "planet-progress",
                cleared = count(Medal::Bronze),
                total = planet.levels(body.face).len(),
                golds = count(Medal::Gold)
            )
        } else {
            tr!(scene, "locked")
        };
        scene.texts.list([scene.texts.planet(planet), size_label(planet), state])
    };
    let ring = body.ring_radius();
    let rect = Rect::from_x_y_ranges(
        body.column.shrink(4.0),
        body.center.y - ring - 10.0..=body.center.y + ring + 52.0,
    );
    let chosen = ease(ui, planet_id(planet).with("glow"), is_chosen, 0.2);
    let button = PaintedButton::new(planet_id(planet)).choice(is_chosen).tab_stop(is_chosen);
    button.show(ui, rect, name, |painter, hover| {
        paint_globe(painter, scene, body, chosen.max(0.5 * hover));
        paint_name(painter, scene, body, is_chosen);
    })
}

fn paint_globe(painter: &Painter, scene: &Scene, body: &Body, glow: f32) {
    let &Body { planet, center, radius, .. } = body;
    let is_open = scene.game.is_open(planet);
    let is_all_gold = scene.game.progress().count(planet.levels(body.face), Medal::Gold)
        == planet.levels(body.face).len();
    let halo = if is_all_gold {
        style::light(GOLD, 0.55 + 0.3 * glow)
    } else {
        style::light(globe::air(planet), 0.7 * glow)
    };
    star::paint_glow(painter, center, 1.8 * radius + 18.0, halo);
    if is_open {
        paint_medal_ring(painter, scene, body, is_all_gold);
    }
    let brightness = if is_open { 1.0 } else { 0.5 + 0.25 * glow };
    scene.gallery.paint_world(painter, World::Planet(planet), center, radius, brightness);
    let shade = ease(painter.ctx(), planet_id(planet).with("night"), body.face == Face::Night, 0.4);
    night::shade(painter, center, radius, shade);
    if is_all_gold {
        medal::paint(painter, center - vec2(0.0, body.ring_radius()), 9.0, Some(Medal::Gold));
    }
}

fn paint_name(painter: &Painter, scene: &Scene, body: &Body, is_chosen: bool) {
    let is_open = scene.game.is_open(body.planet);
    let top = body.center + vec2(0.0, body.ring_radius() + 10.0);
    let font = if is_chosen { style::semibold(16.0) } else { style::medium(15.0) };
    let ink = if is_open || is_chosen { TEXT } else { QUIET };
    let name = painter.text(top, Align2::CENTER_TOP, scene.texts.planet(body.planet), font, ink);
    let below = top + vec2(if is_open { 0.0 } else { 8.0 }, 21.0);
    let size = painter.text(
        below,
        Align2::CENTER_TOP,
        size_label(body.planet),
        style::regular(13.0),
        QUIET,
    );
    if !is_open {
        signs::lock(painter, size.left_center() - vec2(10.0, 0.5), 11.0, QUIET);
    }
    if is_chosen {
        painter.hline(name.x_range(), top.y + 41.0, (2.0, GOLD));
    }
}

/// One arc for each level, in the color of its medal. With every gold the arcs join.
fn paint_medal_ring(painter: &Painter, scene: &Scene, body: &Body, is_all_gold: bool) {
    let share = 1.0 / body.planet.levels(body.face).len() as f32;
    let gap = if is_all_gold { 0.0 } else { 0.22 / body.ring_radius() };
    for (index, level) in body.planet.levels(body.face).enumerate() {
        let span = (share * index as f32 + gap, share * (index + 1) as f32 - gap);
        let color = scene.game.progress().medal(level).map_or(LINE, medal::color);
        signs::arc(painter, body.center, body.ring_radius(), span, (2.5, color));
    }
}

fn size_label(planet: Planet) -> String {
    format!("{0}×{0}", planet.side())
}
