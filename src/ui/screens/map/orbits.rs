//! The Sun and the nine planets, each ringed by the medals of its levels.

use egui::{
    Align2, Color32, CursorIcon, Painter, Pos2, Rect, Role, ScrollArea, Ui, WidgetInfo, pos2, vec2,
};

use super::planet_id;
use crate::game::Medal;
use crate::level::{Planet, World};
use crate::ui::art::{globe, medal, signs, star};
use crate::ui::motion::ease;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{self, DIM, GOLD, LINE, QUIET, TEXT};
use crate::ui::widgets::{focus, region};

pub const MIN_HEIGHT: f32 = 140.0;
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
    column: egui::Rangef,
    center: Pos2,
    radius: f32,
}

impl Body {
    fn ring_radius(&self) -> f32 {
        self.radius + 8.0
    }
}

pub fn paint_sun(painter: &Painter, window: Rect) {
    let unit = window.width().min(1.54 * window.height()) / 1200.0;
    let center = window.left_top()
        + vec2(theme::margin(window.size()) - 48.0 - 70.0 * unit, 0.37 * window.height());
    let layers = [
        (430.0, [200, 70, 30]),
        (250.0, [255, 170, 60]),
        (170.0, [255, 255, 220]),
        (150.0, [255, 255, 255]),
    ];
    for (radius, [red, green, blue]) in layers {
        star::paint_glow(
            painter,
            center,
            radius * unit,
            theme::light(Color32::from_rgb(red, green, blue), 1.0),
        );
    }
}

/// Returns the planet that was clicked.
pub fn show(ui: &mut Ui, scene: &Scene, strip: Rect, chosen: Planet) -> Option<Planet> {
    let mut area = ScrollArea::horizontal().auto_shrink(false);
    // The row starts with the chosen planet in view, and the player may scroll on from there.
    if focus::changed(ui, "orbits in view", (chosen, strip.width())) {
        area = area.horizontal_scroll_offset(
            (MIN_WIDTH - strip.width()).max(0.0) * chosen as usize as f32 / 8.0,
        );
    }
    let shown = area.show(&mut region(ui, "orbits", strip), |ui| {
        let rect = ui.allocate_space(vec2(strip.width().max(MIN_WIDTH), strip.height() - 10.0)).1;
        let bodies = place(rect);
        paint_paths(ui.painter(), scene, rect, &bodies);
        let clicked =
            bodies.iter().filter(|body| show_body(ui, scene, body, body.planet == chosen));
        clicked.map(|body| body.planet).reduce(|first, _| first)
    });
    shown.inner
}

fn place(rect: Rect) -> Vec<Body> {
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

fn show_body(ui: &Ui, scene: &Scene, body: &Body, is_chosen: bool) -> bool {
    let &Body { planet, center, radius, .. } = body;
    let (words, progress, is_open) =
        (scene.words, scene.game.progress(), scene.game.is_open(planet));
    let (total, golds) = (planet.stops().len(), progress.count(planet.stops(), Medal::Gold));
    let below = center.y + body.ring_radius() + 10.0;
    let rect = Rect::from_x_y_ranges(
        body.column.shrink(4.0),
        center.y - body.ring_radius() - 10.0..=below + 42.0,
    );
    let response = ui.interact(rect, planet_id(planet), focus::roving(is_chosen));
    response.widget_info(|| {
        let cleared = progress.count(planet.stops(), Medal::Bronze);
        let state = if is_open {
            tr!(words, "planet-progress", cleared = cleared, total = total, golds = golds)
        } else {
            tr!(words, "locked")
        };
        WidgetInfo::selected(
            Role::RadioButton,
            true,
            is_chosen,
            words.list([words.planet(planet), size_label(planet), state]),
        )
    });

    let painter = ui.painter();
    let glow = ease(ui, response.id.with("glow"), is_chosen, 0.2)
        .max(0.5 * ease(ui, response.id, response.hovered(), 0.12));
    let halo = if golds == total {
        theme::light(GOLD, 0.55 + 0.3 * glow)
    } else {
        theme::light(globe::air(planet), 0.7 * glow)
    };
    star::paint_glow(painter, center, 1.8 * radius + 18.0, halo);
    if is_open {
        paint_medal_ring(painter, scene, body);
    }
    scene.gallery.paint_world(
        painter,
        World::Planet(planet),
        center,
        radius,
        if is_open { 1.0 } else { 0.5 + 0.25 * glow },
    );
    if golds == total {
        medal::paint(painter, center - vec2(0.0, body.ring_radius()), 9.0, Some(Medal::Gold));
    }

    let (font, ink) = if is_chosen {
        (theme::semibold(16.0), TEXT)
    } else {
        (theme::medium(15.0), if is_open { TEXT } else { QUIET })
    };
    let name =
        painter.text(pos2(center.x, below), Align2::CENTER_TOP, words.planet(planet), font, ink);
    let shift = if is_open { 0.0 } else { 8.0 };
    let size = painter.text(
        pos2(center.x + shift, below + 21.0),
        Align2::CENTER_TOP,
        size_label(planet),
        theme::regular(13.0),
        QUIET,
    );
    if !is_open {
        signs::lock(painter, size.left_center() - vec2(10.0, 0.5), 11.0, QUIET);
    }
    if is_chosen {
        painter.hline(name.x_range(), below + 41.0, (2.0, GOLD));
    }
    focus::show(ui, &response, 14.0);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// One arc for each level, in the color of its medal. With every gold the arcs join.
fn paint_medal_ring(painter: &Painter, scene: &Scene, body: &Body) {
    let (stops, progress) = (body.planet.stops(), scene.game.progress());
    let share = 1.0 / stops.len() as f32;
    let gap = if progress.count(stops.clone(), Medal::Gold) == stops.len() {
        0.0
    } else {
        0.22 / body.ring_radius()
    };
    for (index, stop) in stops.enumerate() {
        let span = (share * index as f32 + gap, share * (index + 1) as f32 - gap);
        signs::arc(
            painter,
            body.center,
            body.ring_radius(),
            span,
            (2.5, progress.medal(stop).map_or(LINE, medal::color)),
        );
    }
}

fn size_label(planet: Planet) -> String {
    format!("{0}×{0}", planet.side())
}
