//! A chart on the board. It goes quiet as it is solved: only an open cell has a tile, a fact is drawn
//! only while it has an open cell, and a cell shows one thing.

mod argument;
mod fog;
mod lines;

use egui::{Align2, Color32, Painter, Pos2, Stroke, Vec2, vec2};

pub use argument::paint_key;
pub use fog::paint_leaving;
pub use lines::room_for_cells;

use super::placement::{Placement, Tile};
use crate::deduction::{CellSet, Deduction, Fact, Position, Source};
use crate::game::method::Note;
use crate::puzzle::{Cell, Chart, Presses};
use crate::ui::art::signs;
use crate::ui::style::{
    self, AZURE, CLOUD, CORAL, DIM, GOLD, LINE, MINT, NIGHT, OPEN, PENCIL, QUIET, RAISED,
    STARLIGHT, Translations, tr,
};

#[derive(Clone, Copy)]
pub struct ChartView<'a> {
    pub chart: &'a Chart,
    pub position: &'a Position,
    pub pressed: &'a Presses,
    pub ruled_out: CellSet,
    pub notes: &'a [Note],
    /// The step of a hint or a lesson. Each of its facts is outlined in its own color.
    pub argued: Option<&'a Deduction>,
    /// The cell of a slip, and how far its shudder has come.
    pub shudder: Option<(Cell, f32)>,
    /// Fog that hides nothing, for the chart's author.
    pub thin_fog: CellSet,
}

/// The one thing that a cell shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Fog,
    Number(Fact),
    /// A light that still has an open cell, or can no longer reach its goal.
    Clue(Fact),
    /// A light that has nothing more to say.
    Done,
    Cloud,
    Empty,
}

impl<'a> ChartView<'a> {
    pub fn new(chart: &'a Chart, position: &'a Position, pressed: &'a Presses) -> Self {
        let none = CellSet::default();
        Self {
            chart,
            position,
            pressed,
            ruled_out: none,
            notes: &[],
            argued: None,
            shudder: None,
            thin_fog: none,
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.position.open().contains(cell)
    }

    fn still_speaks(&self, fact: &Fact) -> bool {
        !fact.open.is_empty() || self.position.is_broken(fact)
    }

    pub(super) fn face(&self, cell: Cell) -> Face {
        match self.position.fact_on(cell) {
            _ if self.position.fog().contains(cell) => Face::Fog,
            Some(&fact) if self.still_speaks(&fact) && fact.is_light() => Face::Clue(fact),
            Some(&fact) if self.still_speaks(&fact) => Face::Number(fact),
            _ if self.chart.clouds.contains(&cell) && self.is_open(cell) => Face::Cloud,
            Some(_) if !self.chart.clouds.contains(&cell) => Face::Done,
            _ => Face::Empty,
        }
    }

    fn is_broken(&self, cell: Cell) -> bool {
        self.position.fact_on(cell).is_some_and(|fact| self.position.is_broken(fact))
    }

    /// `is_lit_up` is for an open cell of the fact that is pointed at.
    pub(super) fn paint_tile(
        &self,
        painter: &Painter,
        cell: Cell,
        tile: &Tile,
        is_lit_up: bool,
        is_pointed: bool,
    ) {
        let is_fogged = self.position.fog().contains(cell);
        let (fill, line) = if self.is_broken(cell) {
            (NIGHT.lerp_to_gamma(CORAL, 0.5), CORAL)
        } else if !self.is_open(cell) {
            // Thinner fog shows that the cell is settled.
            if is_fogged { (NIGHT.gamma_multiply(0.55), Color32::TRANSPARENT) } else { return }
        } else if is_lit_up {
            (
                if is_fogged {
                    AZURE.gamma_multiply(0.16)
                } else {
                    OPEN.lerp_to_gamma(AZURE, 0.16)
                },
                AZURE,
            )
        } else if is_fogged {
            (Color32::TRANSPARENT, QUIET.gamma_multiply(if is_pointed { 0.9 } else { 0.5 }))
        } else {
            (OPEN, if is_pointed { QUIET } else { LINE.lerp_to_gamma(DIM, 0.6) })
        };
        tile.paint(painter, fill, Stroke::new(1.0, line));
    }

    /// What a screen reader hears in place of the light, if that is not shown.
    pub(super) fn cover_in_words(&self, texts: &Translations, cell: Cell) -> Option<String> {
        match self.face(cell) {
            Face::Fog => Some(tr!(texts, "cell-fogged")),
            Face::Number(fact) => Some(tr!(texts, "cell-number", count = fact.need)),
            Face::Cloud => Some(tr!(texts, "cell-clouded")),
            Face::Empty => Some(tr!(texts, "cell-empty")),
            Face::Clue(_) | Face::Done => None,
        }
    }

    pub(super) fn state_in_words(
        &self,
        texts: &Translations,
        cell: Cell,
        place: impl Fn(Cell) -> String,
    ) -> Vec<String> {
        let times = self.pressed.times(cell);
        let mut words = Vec::new();
        if times > 0 {
            words.push(tr!(texts, "cell-pressed", count = times));
        }
        if self.is_open(cell) {
            words.push(tr!(texts, "cell-open"));
        } else if self.ruled_out.contains(cell) {
            words.push(tr!(texts, "cell-ruled-out"));
        } else if self.chart.is_locked(cell) {
            words.push(tr!(texts, "cell-locked"));
        }
        if self.is_broken(cell) {
            words.push(tr!(texts, "fact-broken"));
        }
        for note in self.live_notes().filter(|note| note.cells.contains(&cell)) {
            let other = place(note.cells[usize::from(note.cells[0] == cell)]);
            words.push(if note.are_same {
                tr!(texts, "cell-same-as", place = other)
            } else {
                tr!(texts, "cell-opposite-to", place = other)
            });
        }
        words
    }

    /// All but a lit star, which the board draws. `is_dark` is of the cell's light.
    pub(super) fn paint_cell(&self, painter: &Painter, cell: Cell, tile: &Tile, is_dark: bool) {
        let side = tile.side();
        match self.face(cell) {
            Face::Number(fact) => paint_count(
                painter,
                tile.center,
                0.27 * side,
                &fact,
                self.position.is_broken(&fact),
            ),
            Face::Clue(_) if is_dark => tile.paint_ring(
                painter,
                0.15,
                Stroke::new(
                    (0.035 * side).clamp(1.5, 3.5),
                    CLOUD.lerp_to_gamma(Color32::WHITE, 0.5),
                ),
            ),
            Face::Cloud => signs::cloud(
                painter,
                tile.center,
                0.56 * side,
                CLOUD.lerp_to_gamma(style::PANEL, 0.25),
            ),
            Face::Done | Face::Empty if is_dark || self.face(cell) == Face::Empty => {
                self.paint_blank(painter, cell, tile)
            }
            _ => {}
        }
        // Or a clue that has been ruled out by mistake would look as if it had always been fixed.
        if matches!(self.face(cell), Face::Number(_) | Face::Clue(_) | Face::Cloud)
            && self.ruled_out.contains(cell)
            && self.pressed.times(cell) == 0
        {
            signs::cross(
                painter,
                tile.center + side * vec2(0.32, -0.32),
                (0.045 * side).clamp(2.0, 6.0),
                DIM,
            );
        }
        self.paint_presses(painter, cell, tile);
    }

    /// A cross or a lock shows only while it is beside work that is still to be done. Under fog a lock never
    /// does, since it would seem to appear as the player's own doing.
    fn paint_blank(&self, painter: &Painter, cell: Cell, tile: &Tile) {
        let side = tile.side();
        let is_beside_work =
            !self.is_open(cell) && self.position.around(cell).meets(self.position.open());
        if is_beside_work && self.ruled_out.contains(cell) {
            signs::cross(painter, tile.center, (0.06 * side).clamp(2.5, 8.0), DIM);
        } else if is_beside_work && self.chart.is_locked(cell) && self.chart.fog.is_empty() {
            signs::lock(painter, tile.center, (0.2 * side).clamp(9.0, 24.0), DIM);
        } else if !self.is_open(cell) {
            painter.circle_filled(
                tile.center,
                (0.025 * side).clamp(1.0, 3.0),
                DIM.gamma_multiply(0.6),
            );
        }
    }

    /// A ring, in as many arcs as the cell has had presses.
    fn paint_presses(&self, painter: &Painter, cell: Cell, tile: &Tile) {
        let stroke = Stroke::new((0.022 * tile.side()).clamp(1.2, 2.5), GOLD.gamma_multiply(0.55));
        match self.pressed.times(cell) {
            0 => {}
            1 => tile.paint_ring(painter, 0.39, stroke),
            times => {
                for arc in 0..times {
                    let turn = |part: f32| (f32::from(arc) + part) / f32::from(times);
                    signs::arc(
                        painter,
                        tile.center,
                        0.39 * tile.side(),
                        (turn(0.1), turn(0.9)),
                        stroke,
                    );
                }
            }
        }
    }

    /// What lies over the fog: crosses on it, a slip, the notes and the shapes of an argument.
    pub(super) fn paint_over(&self, painter: &Painter, placement: &Placement) {
        // Fog hangs over the edge of a clearing, and must not hide that a cell there is open.
        let fog = self.position.fog();
        for cell in (self.position.open() - fog).iter() {
            if self.position.around(cell).meets(fog) {
                let edge = Stroke::new(1.0, QUIET.gamma_multiply(0.6));
                placement.tile(cell).paint(painter, Color32::TRANSPARENT, edge);
            }
        }
        for cell in (self.ruled_out & fog).iter() {
            let tile = placement.tile(cell);
            if tile.is_visible() {
                signs::cross(painter, tile.center, (0.07 * tile.side()).clamp(3.0, 9.0), QUIET);
            }
        }
        if let Some((cell, progress)) = self.shudder {
            let mut tile = *placement.tile(cell);
            tile.center.x += 0.09 * tile.side() * (1.0 - progress) * (30.0 * progress).sin();
            let color = CORAL.gamma_multiply(1.0 - progress * progress);
            tile.paint(painter, color.gamma_multiply(0.45), Stroke::new(2.0, color));
        }
        for note in self.live_notes() {
            let [from, to] = note.cells.map(|cell| placement.tile(cell));
            if from.is_visible() && to.is_visible() {
                paint_note(painter, from, to, note.are_same);
            }
        }
        self.paint_argument(painter, placement);
    }

    /// If the step that is argued rules the cell out. It keeps clear of a clue on the cell.
    pub(super) fn paint_argued_cross(&self, painter: &Painter, cell: Cell, tile: &Tile) {
        if !self.argued.is_some_and(|step| step.settled.contains(&(cell, 0))) {
            return;
        }
        let side = tile.side();
        let (offset, radius) = match self.face(cell) {
            Face::Fog | Face::Done | Face::Empty => (Vec2::ZERO, 0.13),
            Face::Number(_) | Face::Clue(_) | Face::Cloud => (vec2(0.29, -0.29), 0.07),
        };
        signs::cross(painter, tile.center + side * offset, radius * side, MINT);
    }

    fn live_notes(&self) -> impl Iterator<Item = &Note> {
        self.notes.iter().filter(|note| note.cells.iter().any(|&cell| self.is_open(cell)))
    }

    fn place_in_argument(&self, source: Source) -> Option<usize> {
        self.argued?.facts.iter().position(|fact| fact.source == source)
    }
}

/// A number or a line's badge. An odd one is warm, like the lit star that it stands for.
fn paint_count(painter: &Painter, center: Pos2, radius: f32, fact: &Fact, is_broken: bool) {
    let (fill, ink) = match fact.need {
        _ if is_broken => (CORAL, NIGHT),
        0 => (RAISED, AZURE),
        _ if fact.is_odd() => (STARLIGHT, NIGHT),
        _ => (AZURE, NIGHT),
    };
    painter.circle(center, radius, fill, (1.5, if fill == RAISED { AZURE } else { fill }));
    let figure = fact.need.to_string().replace('-', "−");
    let size = radius * if figure.len() > 1 { 1.05 } else { 1.3 };
    painter.text(
        center,
        Align2::CENTER_CENTER,
        figure,
        style::semibold(size.round().max(1.0)),
        ink,
    );
}

/// A thread between two cells, with = or ≠ on it.
fn paint_note(painter: &Painter, from: &Tile, to: &Tile, are_same: bool) {
    let heading = (to.center - from.center).normalized();
    let stroke = Stroke::new((0.03 * from.side()).clamp(1.3, 2.5), PENCIL);
    let ends = [from.center + 0.28 * from.side() * heading, to.center - 0.28 * to.side() * heading];
    painter.line_segment(ends, stroke);
    // Near its first cell, so that it never covers the star of a cell between the two.
    let center = from.center
        + heading
            * (0.5 * from.center.distance(to.center))
                .min(from.side() * 0.5 / heading.abs().max_elem());
    let radius = (0.17 * from.side()).clamp(7.0, 14.0);
    painter.circle(center, radius, NIGHT, stroke);
    let line = |from: Vec2, to: Vec2| {
        painter.line_segment([center + radius * from, center + radius * to], stroke)
    };
    for height in [-0.22, 0.22] {
        line(vec2(-0.5, height), vec2(0.5, height));
    }
    if !are_same {
        line(vec2(-0.28, 0.6), vec2(0.28, -0.6));
    }
}
