//! The fog on a board. Where it has just lifted it drifts away, the nearest puffs first, and comes to rest.

use egui::{Id, Ui, Vec2};

use super::ChartView;
use crate::deduction::CellSet;
use crate::puzzle::Cell;
use crate::ui::art::fog::Fog;
use crate::ui::style::motion::Moment;
use crate::ui::widgets::board::Placement;

const LIFT_SECONDS: f32 = 0.75;
/// Between one puff and the next, in step with the notes of the sound.
const STAGGER_SECONDS: f32 = 0.045;

#[derive(Clone, Default)]
struct Memory {
    fog: CellSet,
    leaving: Vec<Puff>,
}

#[derive(Clone, Copy)]
struct Puff {
    cell: Cell,
    since: Moment,
    delay: f32,
    /// The press that has blown it away.
    press: Cell,
}

fn add(fog: &mut Fog, placement: &Placement, cell: Cell, lifted: f32, wind: Vec2) {
    let tile = placement.tile(cell);
    if tile.is_visible() {
        fog.add(
            tile.center,
            tile.axes,
            (tile.center - placement.rect.min) / tile.side(),
            lifted,
            wind,
        );
    }
}

impl ChartView<'_> {
    /// `last_press` is the cell whose ripple is the latest.
    pub(in crate::ui::widgets::board) fn paint_fog(
        &self,
        ui: &Ui,
        board: Id,
        placement: &Placement,
        last_press: Option<Cell>,
    ) {
        let covered = self.position.fog();
        let mut memory: Memory =
            ui.data(|data| data.get_temp(board.with("fog"))).unwrap_or_default();
        if let Some(press) = last_press {
            for (cell, place) in (memory.fog - covered).iter().zip(0_u16..) {
                let delay = STAGGER_SECONDS * f32::from(place);
                memory.leaving.push(Puff { cell, since: Moment::now(ui), delay, press });
            }
        }
        let mut fog = Fog::default();
        for cell in covered.iter() {
            add(&mut fog, placement, cell, 0.0, Vec2::ZERO);
        }
        for cell in self.thin_fog.iter() {
            add(&mut fog, placement, cell, 0.3, Vec2::ZERO);
        }
        memory.leaving.retain(|puff| {
            let lifted = puff.since.eased(ui, puff.delay, LIFT_SECONDS);
            let away =
                (placement.tile(puff.cell).center - placement.tile(puff.press).center).normalized();
            add(&mut fog, placement, puff.cell, lifted, away + 0.4 * Vec2::UP);
            lifted < 1.0
        });
        memory.fog = covered;
        ui.data_mut(|data| data.insert_temp(board.with("fog"), memory));
        fog.paint(ui.painter());
    }
}

/// The last of the fog, as it leaves a board that has been cleared.
pub fn paint_leaving(ui: &Ui, placement: &Placement, cells: CellSet, lifted: f32) {
    let mut fog = Fog::default();
    for cell in cells.iter() {
        add(
            &mut fog,
            placement,
            cell,
            lifted,
            (placement.tile(cell).center - placement.rect.center()).normalized(),
        );
    }
    fog.paint(ui.painter());
}
