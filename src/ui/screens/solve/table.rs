//! What each press does, as a table: a row for each press, and a column for each thing that it may move.

use egui::{Align2, Id, Painter, Rect, StrokeKind, Ui, vec2};

use crate::editor::{Action, Edit, Kind};
use crate::puzzle::{Cell, Rules};
use crate::ui::art::star;
use crate::ui::screens::Scene;
use crate::ui::style::{
    self, DEEP_MINT, DIM, LINE, MINT, PANEL, PENCIL, QUIET, RAISED, TEXT, TINT, signed, tr,
};
use crate::ui::widgets::{PaintedButton, Text, focus};

const MAX_PITCH: f32 = 54.0;

pub fn show(ui: &mut Ui, scene: &Scene) {
    let rules = scene.workbench.draft().rules();
    Text::caption(&tr!(scene, "what-a-press-does")).show_above(ui);
    Text::quiet(tr!(scene, "table-how", kind = Kind::of(rules).key())).size(14.0).show(ui);

    let presses: Vec<Cell> = rules.pressable().collect();
    let pitch = (ui.available_width() / (rules.cell_count() as f32 + 1.3)).min(MAX_PITCH).floor();
    let heading_width = 1.3 * pitch;
    let heading_height = 20.0;
    let size = vec2(
        heading_width + pitch * rules.cell_count() as f32,
        heading_height + pitch * presses.len() as f32,
    );
    let corner = ui.allocate_space(size).1.min + vec2(heading_width, heading_height);
    let square = |row: usize, cell: Cell| {
        Rect::from_min_size(
            corner + pitch * vec2(cell.index() as f32, row as f32),
            vec2(pitch, pitch),
        )
    };

    for cell in rules.cells() {
        let above = square(0, cell).center_top() - vec2(0.0, 2.0);
        ui.painter().text(
            above,
            Align2::CENTER_BOTTOM,
            cell.index() + 1,
            style::medium(13.0),
            QUIET,
        );
    }
    for (row, &press) in presses.iter().enumerate() {
        let first = square(row, Cell::new(0));
        try_button(
            ui,
            scene,
            first.with_min_x(first.left() - heading_width).with_max_x(first.left()),
            press,
        );
        for cell in rules.cells() {
            amount_button(ui, scene, square(row, cell), press, cell);
        }
    }
}

/// The heading of a row records its press.
fn try_button(ui: &Ui, scene: &Scene, rect: Rect, press: Cell) {
    let rules = scene.workbench.draft().rules();
    let name = || tr!(scene, "try-press", press = scene.texts.whereabouts(rules.layout(), press));
    let paint = |painter: &Painter, hover: f32| {
        let rect = rect.shrink(2.0).with_max_x(rect.right() - 6.0);
        painter.rect(rect, 8, PANEL.lerp_to_gamma(TINT, hover), (1.0, DIM), StrokeKind::Inside);
        let size = (0.36 * rect.height()).floor().max(8.0);
        painter.text(
            rect.center() - vec2(0.0, 0.42 * size),
            Align2::CENTER_CENTER,
            rules.press_name(press),
            style::semibold(size),
            TEXT,
        );
        painter.text(
            rect.center() + vec2(0.0, 0.65 * size),
            Align2::CENTER_CENTER,
            tr!(scene, "try"),
            style::medium((0.75 * size).floor()),
            MINT,
        );
    };
    if PaintedButton::new(Id::unique(("try", press))).show(ui, rect, name, paint).clicked() {
        scene.work(Action::BeginRecording(press));
        focus::release(ui);
    }
}

fn amount_button(ui: &Ui, scene: &Scene, rect: Rect, press: Cell, cell: Cell) {
    let rules = scene.workbench.draft().rules();
    let steps = rules
        .effect(press)
        .into_iter()
        .find(|&(other, _)| other == cell)
        .map_or(0, |(_, steps)| steps);
    // A plate always moves itself.
    let is_fixed = Kind::of(rules) == Kind::Lock && press == cell && steps == 1;
    let name = || {
        let place = |cell| scene.texts.whereabouts(rules.layout(), cell);
        let amount = if steps == 0 { "0".into() } else { signed(steps) };
        tr!(
            scene,
            "table-cell",
            press = style::capitalized(&place(press)),
            place = place(cell),
            amount = amount
        )
    };
    let button = PaintedButton::new(Id::unique(("amount", press, cell)))
        .enabled(!is_fixed)
        .tab_stop(!is_fixed);
    if button
        .show(ui, rect, name, |painter, hover| {
            paint_amount(painter, rect, rules, steps, is_fixed, hover)
        })
        .clicked()
    {
        scene.edit(Edit::Link(press, cell));
    }
}

fn paint_amount(
    painter: &Painter,
    rect: Rect,
    rules: &Rules,
    steps: i8,
    is_fixed: bool,
    hover: f32,
) {
    let (fill, ink) = match steps {
        _ if is_fixed => (PANEL, DIM),
        0 => (RAISED, LINE),
        1.. => (DEEP_MINT, MINT),
        _ => (RAISED.lerp_to_gamma(PENCIL, 0.2), PENCIL),
    };
    let line = if is_fixed { LINE } else { ink };
    painter.rect(
        rect.shrink(2.0),
        8,
        fill.lerp_to_gamma(TINT, 0.6 * hover),
        (1.0, line),
        StrokeKind::Inside,
    );
    let sign = match (Kind::of(rules), steps) {
        (_, 0) => return,
        (Kind::Levers, _) if rules.colors() == 2 => {
            return star::paint(painter, rect.center(), 0.3 * rect.height(), 1.0);
        }
        (Kind::Lock, 1) => "→".into(),
        (Kind::Lock, -1) => "←".into(),
        _ => signed(steps),
    };
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        sign,
        style::semibold((0.42 * rect.height()).floor().max(6.0)),
        ink,
    );
}
