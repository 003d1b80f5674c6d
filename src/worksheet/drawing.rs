//! Draws a board in ink. Lengths are in cells, until the board is scaled to its place on the page.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::figure::{Figure, Ink, Outline, Shape, Words};
use crate::deduction::LineKind;
use crate::puzzle::{Appearance, Board, Cell, Chart, Clue, Layout, Link, Puzzle, Rules, ShapeName};

/// Around the cells, for the counts of a chart's rows and columns.
const MARGIN: f32 = 0.7;
pub(super) const THIN: f32 = 0.025;
const MAX_CELL_MILLIMETERS: f32 = 16.0;
/// As a part of the board's size.
const GOAL_SCALE: f32 = 0.55;

/// The board with these moves on it, and any picture that is its goal. Also gives their height.
pub(super) fn boards(puzzle: &Puzzle, moves: &[Cell], width: f32) -> (Figure, f32) {
    let rules = puzzle.rules();
    let margin = if puzzle.chart().is_some() { MARGIN } else { 0.25 };
    let size = rules.layout().size + 2.0 * margin;
    let has_picture = rules.description().picture().is_some();
    let across = size.x + if has_picture { 1.0 + GOAL_SCALE * size.x } else { 0.0 };
    // A little less high than wide, so that four fit on a sheet.
    let pitch = (width / across.max(1.2 * size.y)).min(MAX_CELL_MILLIMETERS);

    let mut all = Figure::default();
    all.add(board(puzzle, moves), pitch, Vec2::splat(pitch * margin));
    if has_picture {
        let middle = margin + rules.layout().board_size.y / 2.0;
        let corner = vec2(size.x + 1.0, middle - GOAL_SCALE * rules.layout().board_size.y / 2.0);
        all.label("→", pitch * vec2(size.x + 0.45, middle), pitch * 0.55);
        all.add(
            lights(rules, &rules.cleared_board(), |_| false),
            pitch * GOAL_SCALE,
            pitch * corner,
        );
    }
    (all, pitch * size.y)
}

fn board(puzzle: &Puzzle, moves: &[Cell]) -> Figure {
    let rules = puzzle.rules();
    let layout = rules.layout();
    let mut figure = lights(rules, puzzle.board(), |cell| puzzle.is_clouded(cell));
    for link in &layout.links {
        add_link(&mut figure, link);
    }
    for cell in rules.cells_and_switches() {
        let center = layout.center(cell);
        if let Some(name) = layout.switch_name(cell) {
            let side = layout.side(cell);
            figure.draw(Outline::square(center, 0.85 * side), Ink::Line(2.0 * THIN));
            figure.label(name, center, side * size_for(name));
        } else if rules.description().rule.is_wiring() {
            let corner = match layout.shape.name() {
                ShapeName::Graph => vec2(0.18, 0.58),
                ShapeName::Hex => Vec2::splat(0.28),
                _ => Vec2::splat(0.35),
            };
            figure.label(&rules.press_name(cell), center - corner, 0.19);
        }
    }
    if let Some(chart) = puzzle.chart() {
        add_chart(&mut figure, layout, chart);
    }
    add_moves(&mut figure, rules, moves);
    figure
}

/// At which a name fits in a cell.
fn size_for(name: &str) -> f32 {
    (1.3 / textwrap::core::display_width(name) as f32).min(0.45)
}

pub(super) fn has_stars(rules: &Rules) -> bool {
    rules.colors() == 2 && rules.description().appearance() == Appearance::Stars
}

fn lights(rules: &Rules, board: &Board, is_hidden: impl Fn(Cell) -> bool) -> Figure {
    let layout = rules.layout();
    let has_stars = has_stars(rules);
    let mut figure = Figure::default();
    for cell in rules.cells() {
        let center = layout.center(cell);
        let outline = match layout.shape.name() {
            ShapeName::Graph => Outline::Circle(center, 0.47),
            ShapeName::Hex => Outline::regular(center, 6, 0.25, 1.0 / 3_f32.sqrt()),
            _ => Outline::square(center, 1.0),
        };
        figure.draw(outline, Ink::Line(THIN));
        if is_hidden(cell) {
            figure.label("?", center, 0.45);
        } else if !has_stars {
            let name = rules.description().states.name(board.value(cell));
            figure.label(&name, center, size_for(&name));
        } else if board.is_lit(cell) {
            figure.shapes.push(Shape {
                outline: star(center),
                ink: Ink::Solid,
                class: Some("star"),
            });
        }
    }
    figure
}

fn add_link(figure: &mut Figure, link: &Link) {
    figure.draw(Outline::Line(link.path.clone()), Ink::Line(THIN));
    if let (0, [.., before, tip]) = (link.steps_back, &link.path[..]) {
        let back = 0.18 * (before - tip).normalize_or_zero();
        let corners = vec![*tip, tip + back + 0.4 * back.perp(), tip + back - 0.4 * back.perp()];
        figure.draw(Outline::Polygon(corners), Ink::Solid);
    }
}

fn add_chart(figure: &mut Figure, layout: &Layout, chart: &Chart) {
    let mut taken: Vec<Vec2> = Vec::new();
    for clue in &chart.clues {
        let (place, presses) = match clue {
            Clue::Lock(cell) => {
                figure.label(
                    "×",
                    layout.center(*cell) + vec2(0.3, -0.3) * layout.side(*cell),
                    0.36,
                );
                continue;
            }
            Clue::Number { cell, presses } => (layout.center(*cell) + vec2(-0.29, 0.29), presses),
            Clue::Line { cells, presses } => (add_line(figure, layout, cells, &taken), presses),
        };
        taken.push(place);
        figure.draw(Outline::Circle(place, 0.18), Ink::LineAroundWhite(THIN));
        figure.label(&presses.to_string(), place, 0.25);
    }
}

/// Returns the place for its count: beside a row or a column, and on the path of any other line.
fn add_line(figure: &mut Figure, layout: &Layout, cells: &[Cell], taken: &[Vec2]) -> Vec2 {
    let mut path: Vec<Vec2> = cells.iter().map(|&cell| layout.center(cell)).collect();
    let first = path.iter().copied().fold(Vec2::MAX, Vec2::min);
    match LineKind::of(layout, cells) {
        Some(LineKind::Row) => return vec2(layout.board_corner.x - 0.35, first.y),
        Some(LineKind::Column) => return vec2(first.x, -0.35),
        Some(LineKind::Ring) => path.push(path[0]),
        _ => {}
    }
    figure.draw(Outline::Line(path.clone()), Ink::Dashes(1.5 * THIN));
    let is_free = |gap: &Vec2| taken.iter().all(|other| other.distance(*gap) > 0.4);
    let mut gaps = path.array_windows().map(|[from, to]| from.midpoint(*to));
    gaps.find(is_free).unwrap_or(path[0] - vec2(0.0, 0.4))
}

/// A ring on each cell to press, with how often, or with its turns where order matters.
fn add_moves(figure: &mut Figure, rules: &Rules, moves: &[Cell]) {
    let layout = rules.layout();
    for cell in rules.cells_and_switches().filter(|cell| moves.contains(cell)) {
        let turns = moves.iter().zip(1..).filter(|&(other, _)| *other == cell);
        let turns: Vec<String> = turns.map(|(_, turn): (_, usize)| turn.to_string()).collect();
        let side = layout.side(cell);
        let ring = Outline::Circle(layout.center(cell), 0.37 * side);
        figure.shapes.push(Shape {
            outline: ring,
            ink: Ink::Line(2.5 * THIN),
            class: Some("press"),
        });
        let note = match (rules.order(), turns.len()) {
            (Some(_), _) => turns.join(","),
            (None, 1) => continue,
            (None, times) => format!("×{times}"),
        };
        let place = layout.center(cell) + vec2(0.0, 0.37 * side);
        let half = vec2(0.075 * note.chars().count() as f32 + 0.05, 0.12);
        let corners = [half, vec2(half.x, -half.y), -half, vec2(-half.x, half.y)];
        figure.draw(Outline::Polygon(corners.map(|corner| place + corner).into()), Ink::Solid);
        figure.words.push(Words { is_white: true, ..Words::around(&note, place, 0.22) });
    }
}

pub(super) fn star(center: Vec2) -> Outline {
    let corner = |index: u8| {
        let radius = if index.is_multiple_of(2) { 0.32 } else { 0.11 };
        center + radius * Vec2::from_angle(TAU * f32::from(index) / 8.0)
    };
    Outline::Polygon((0..8).map(corner).collect())
}
