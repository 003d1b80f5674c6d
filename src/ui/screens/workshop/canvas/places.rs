//! The tool that moves a graph's stars, by dragging or with the arrow keys.
//!
//! It shows all the places that a star can have, at one scale. The board itself is fitted to its stars,
//! and would slide from under the pointer.

use egui::{
    Align2, CursorIcon, EventFilter, Id, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::editor::{Action, Edit, PLACE_STEP};
use crate::puzzle::{Cell, Link, Shape};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{self, DIM, LINE, OPEN, PANEL, QUIET, TEXT, capitalized, tr};
use crate::ui::widgets::focus;

/// In the units of a place, of which there are 255 across.
const RADIUS: f32 = 12.0;

/// The square of all places, on screen.
struct Field(Rect);

impl Field {
    fn new(room: Rect) -> Self {
        let side = room.size().min_elem() * 255.0 / (255.0 + 2.0 * RADIUS);
        Self(Rect::from_center_size(room.center(), Vec2::splat(side)))
    }

    fn radius(&self) -> f32 {
        RADIUS * self.0.width() / 255.0
    }

    fn point(&self, place: glam::Vec2) -> Pos2 {
        self.0.lerp_inside(vec2(place.x, place.y) / 255.0)
    }

    fn place(&self, point: Pos2) -> (u8, u8) {
        let place = 255.0 * (point - self.0.min) / self.0.size();
        (snapped(place.x), snapped(place.y))
    }
}

fn snapped(along: f32) -> u8 {
    let step = f32::from(PLACE_STEP);
    ((along / step).round() * step) as u8
}

pub(super) fn show(ui: &mut Ui, scene: &Scene, room: Rect) {
    let rules = scene.workbench.draft().rules();
    let Shape::Graph { places } = rules.shape() else { return };
    let places: Vec<glam::Vec2> =
        places.iter().map(|&(x, y)| glam::vec2(x.into(), y.into())).collect();
    let field = Field::new(room);
    ui.painter().rect(field.0.expand(field.radius()), 12, PANEL, (1.0, LINE), StrokeKind::Inside);
    let in_cells: Vec<glam::Vec2> = places.iter().map(|place| place / (2.0 * RADIUS)).collect();
    for link in Link::all(rules, &in_cells) {
        ui.painter().line(
            link.path.iter().map(|point| field.point(point * 2.0 * RADIUS)).collect(),
            (2.0, DIM),
        );
    }
    for (cell, &place) in rules.cells().zip(&places) {
        let response = star(ui, scene, &field, cell, place);
        if response.drag_started() {
            scene.work(Action::BeginStep);
        }
        if response.drag_delta() != Vec2::ZERO
            && let Some(pointer) = response.interact_pointer_pos()
        {
            scene.work(Action::Amend(Edit::Place(cell, field.place(pointer))));
        } else if let (Some(Command::Go(direction)), true) = (scene.command, response.has_focus()) {
            let moved = place + f32::from(PLACE_STEP) * direction.step();
            scene.edit(Edit::Place(cell, (snapped(moved.x), snapped(moved.y))));
        }
    }
}

fn star(ui: &Ui, scene: &Scene, field: &Field, cell: Cell, place: glam::Vec2) -> Response {
    let center = field.point(place);
    let rect = Rect::from_pos(center).expand(field.radius());
    let response = ui
        .interact(rect, Id::unique(("place", cell)), Sense::click_and_drag())
        .on_hover_cursor(CursorIcon::Grab);
    let number = cell.index() + 1;
    response.widget_info(|| {
        let name = tr!(
            scene,
            "star-place",
            star = tr!(scene, "numbered-star", number = number),
            x = (place.x as u8),
            y = (place.y as u8)
        );
        WidgetInfo::labeled(Role::Button, true, capitalized(&name))
    });
    ui.accesskit_node_builder(response.id, |node| node.set_class_name("cell"));
    if response.clicked() || response.drag_started() {
        response.request_focus();
    }
    let keeps_arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_arrows));
    ui.painter().circle(
        center,
        field.radius(),
        OPEN,
        (1.5, if response.has_focus() { TEXT } else { QUIET }),
    );
    ui.painter().text(
        center,
        Align2::CENTER_CENTER,
        number,
        style::semibold(field.radius().clamp(8.0, 16.0).floor()),
        TEXT,
    );
    focus::follow(ui, &response);
    response
}
