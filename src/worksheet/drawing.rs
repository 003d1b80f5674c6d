//! Draws a board in ink. Lengths are in cells, until the board is scaled to its place on the page.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use svg::Node;
use svg::node::element::{Circle, Group, Polygon, Polyline, Text};

use super::{printable, shifted};
use crate::deduction::LineKind;
use crate::puzzle::{Board, Cell, Chart, Clue, Layout, Link, Puzzle, Rules, ShapeName};

/// Around the cells, for the counts of a chart's rows and columns.
const MARGIN: f32 = 0.7;
const THIN: f32 = 0.025;
const MAX_CELL_MILLIMETERS: f32 = 16.0;
/// As a part of the board's size.
const GOAL_SCALE: f32 = 0.55;

/// The board with these moves on it, and any picture that is its goal. Also gives their height.
pub(super) fn boards(puzzle: &Puzzle, moves: &[Cell], width: f32) -> (Group, f32) {
    let rules = puzzle.rules();
    let margin = if puzzle.chart().is_some() { MARGIN } else { 0.25 };
    let size = rules.layout().size + 2.0 * margin;
    let has_picture = rules.description().picture().is_some();
    let across = size.x + if has_picture { 1.0 + GOAL_SCALE * size.x } else { 0.0 };
    // A little less high than wide, so that four fit on a sheet.
    let pitch = (width / across.max(1.15 * size.y)).min(MAX_CELL_MILLIMETERS);
    let mut all = Group::new().add(shifted(board(puzzle, moves), Vec2::splat(margin)));
    if has_picture {
        let middle = margin + rules.layout().board_size.y / 2.0;
        let goal = lights(rules, &rules.cleared_board(), |_| false)
            .set("transform", format!("scale({GOAL_SCALE})"));
        let corner = vec2(size.x + 1.0, middle - GOAL_SCALE * rules.layout().board_size.y / 2.0);
        all = all.add(label("→", vec2(size.x + 0.45, middle), 0.55)).add(shifted(goal, corner));
    }
    (all.set("transform", format!("scale({pitch:.3})")), pitch * size.y)
}

fn board(puzzle: &Puzzle, moves: &[Cell]) -> Group {
    let rules = puzzle.rules();
    let layout = rules.layout();
    let mut group = lights(rules, puzzle.board(), |cell| puzzle.is_clouded(cell));
    for link in &layout.links {
        add_link(&mut group, link);
    }
    for cell in rules.cells_and_switches() {
        let center = layout.center(cell);
        if let Some(name) = layout.switch_name(cell) {
            let side = layout.side(cell);
            group.append(outlined(polygon(center, 4, 0.125, 0.6 * side), 2.0 * THIN));
            group.append(label(name, center, side * (1.2 / name.chars().count() as f32).min(0.42)));
        } else if rules.description().rule.is_wiring() {
            let corner = match layout.shape.name() {
                ShapeName::Graph => vec2(0.18, 0.58),
                ShapeName::Hex => Vec2::splat(0.28),
                _ => Vec2::splat(0.35),
            };
            group.append(label(&(cell.index() + 1).to_string(), center - corner, 0.19));
        }
    }
    if let Some(chart) = puzzle.chart() {
        add_chart(&mut group, layout, chart);
    }
    add_moves(&mut group, rules, moves);
    group
}

fn lights(rules: &Rules, board: &Board, is_hidden: impl Fn(Cell) -> bool) -> Group {
    let layout = rules.layout();
    let mut group = Group::new();
    for cell in rules.cells() {
        let center = layout.center(cell);
        match layout.shape.name() {
            ShapeName::Graph => group.append(outlined(circle(center, 0.47), THIN)),
            ShapeName::Hex => {
                group.append(outlined(polygon(center, 6, 0.25, 1.0 / 3_f32.sqrt()), THIN))
            }
            _ => group.append(outlined(polygon(center, 4, 0.125, 0.5_f32.sqrt()), THIN)),
        }
        if is_hidden(cell) {
            group.append(label("?", center, 0.45));
        } else if rules.colors() > 2 {
            group.append(label(&board.value(cell).to_string(), center, 0.45));
        } else if board.is_lit(cell) {
            group.append(star(center));
        }
    }
    group
}

fn add_link(group: &mut Group, link: &Link) {
    group.append(outlined(Polyline::new().set("points", points(link.path.iter().copied())), THIN));
    if let (0, [.., before, tip]) = (link.steps_back, &link.path[..]) {
        let back = 0.18 * (before - tip).normalize_or_zero();
        let corners = [*tip, tip + back + 0.4 * back.perp(), tip + back - 0.4 * back.perp()];
        group.append(Polygon::new().set("points", points(corners)));
    }
}

fn add_chart(group: &mut Group, layout: &Layout, chart: &Chart) {
    let mut taken: Vec<Vec2> = Vec::new();
    for clue in &chart.clues {
        let (place, presses) = match clue {
            Clue::Lock(cell) => {
                group.append(label(
                    "×",
                    layout.center(*cell) + vec2(0.3, -0.3) * layout.side(*cell),
                    0.36,
                ));
                continue;
            }
            Clue::Number { cell, presses } => (layout.center(*cell) + vec2(-0.29, 0.29), presses),
            Clue::Line { cells, presses } => (add_line(group, layout, cells, &taken), presses),
        };
        taken.push(place);
        let mut badge = outlined(circle(place, 0.18), THIN);
        badge.assign("fill", "white");
        group.append(badge);
        group.append(label(&presses.to_string(), place, 0.25));
    }
}

/// Returns the place for its count: beside a row or a column, and on the path of any other line.
fn add_line(group: &mut Group, layout: &Layout, cells: &[Cell], taken: &[Vec2]) -> Vec2 {
    let mut path: Vec<Vec2> = cells.iter().map(|&cell| layout.center(cell)).collect();
    let first = path.iter().copied().fold(Vec2::MAX, Vec2::min);
    match LineKind::of(layout, cells) {
        Some(LineKind::Row) => return vec2(layout.board_corner.x - 0.35, first.y),
        Some(LineKind::Column) => return vec2(first.x, -0.35),
        Some(LineKind::Ring) => path.push(path[0]),
        _ => {}
    }
    let dashed = Polyline::new()
        .set("points", points(path.iter().copied()))
        .set("stroke-dasharray", "0.08 0.08");
    group.append(outlined(dashed, 1.5 * THIN));
    let is_free = |gap: &Vec2| taken.iter().all(|other| other.distance(*gap) > 0.4);
    let mut gaps = path.array_windows().map(|[from, to]| from.midpoint(*to));
    gaps.find(is_free).unwrap_or(path[0] - vec2(0.0, 0.4))
}

/// A ring on each cell to press, with how often, or with its turns where order matters.
fn add_moves(group: &mut Group, rules: &Rules, moves: &[Cell]) {
    let layout = rules.layout();
    for cell in rules.cells_and_switches().filter(|cell| moves.contains(cell)) {
        let turns = moves.iter().zip(1..).filter(|&(other, _)| *other == cell);
        let turns: Vec<String> = turns.map(|(_, turn): (_, usize)| turn.to_string()).collect();
        let side = layout.side(cell);
        group.append(
            outlined(circle(layout.center(cell), 0.37 * side), 2.5 * THIN).set("class", "press"),
        );
        let note = match (rules.order(), turns.len()) {
            (Some(_), _) => turns.join(","),
            (None, 1) => continue,
            (None, times) => format!("×{times}"),
        };
        let place = layout.center(cell) + vec2(0.0, 0.37 * side);
        let half = vec2(0.075 * note.chars().count() as f32 + 0.05, 0.12);
        let corners = [half, vec2(half.x, -half.y), -half, vec2(-half.x, half.y)]
            .map(|corner| place + corner);
        group.append(Polygon::new().set("points", points(corners)));
        group.append(label(&note, place, 0.22).set("fill", "white"));
    }
}

fn points(points: impl IntoIterator<Item = Vec2>) -> String {
    points
        .into_iter()
        .map(|point| format!("{:.3},{:.3}", point.x, point.y))
        .collect::<Vec<_>>()
        .join(" ")
}

/// A regular one, whose first corner is this part of a full turn round.
fn polygon(center: Vec2, corners: u8, turn: f32, radius: f32) -> Polygon {
    let corner = |index: u8| {
        center + radius * Vec2::from_angle(TAU * (turn + f32::from(index) / f32::from(corners)))
    };
    Polygon::new().set("points", points((0..corners).map(corner)))
}

fn star(center: Vec2) -> Polygon {
    let corner = |index: u8| {
        let radius = if index.is_multiple_of(2) { 0.32 } else { 0.11 };
        center + radius * Vec2::from_angle(TAU * f32::from(index) / 8.0)
    };
    Polygon::new().set("class", "star").set("points", points((0..8).map(corner)))
}

fn circle(center: Vec2, radius: f32) -> Circle {
    Circle::new().set("cx", center.x).set("cy", center.y).set("r", radius)
}

fn outlined<Shape: Node>(mut shape: Shape, width: f32) -> Shape {
    shape.assign("fill", "none");
    shape.assign("stroke", "black");
    shape.assign("stroke-width", width);
    shape
}

/// Centered. It is set large and scaled down, because some programs round a small font's size.
fn label(text: &str, center: Vec2, size: f32) -> Text {
    const SET_AT: f32 = 20.0;
    let placing = format!(
        "translate({:.3} {:.3}) scale({:.4})",
        center.x,
        center.y + 0.35 * size,
        size / SET_AT
    );
    Text::new(printable(text))
        .set("transform", placing)
        .set("font-size", SET_AT)
        .set("text-anchor", "middle")
}
