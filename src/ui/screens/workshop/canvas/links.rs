//! The tool that says what a press does: link by link, or once for all presses as a stamp.

use egui::{Rect, Ui};

use super::painting::view;
use super::{Canvas, press_name};
use crate::editor::{Action, Edit};
use crate::puzzle::{Cell, Description, Puzzle, Rule, Rules, Shape};
use crate::ui::screens::Scene;
use crate::ui::style::{PENCIL, signed, tr};
use crate::ui::widgets::board::{BoardView, Marks, Placement, Shade, arrow};
use crate::ui::widgets::{Button, controls, focus, section};

/// On a larger board the numbers would hide the stars.
const MAX_NUMBERED_CELLS: usize = 200;
/// A smaller stamp is shown with room to grow.
const LEAST_STAMP_SIDE: usize = 5;

impl Canvas {
    pub(super) fn links(&mut self, ui: &mut Ui, scene: &Scene, room: Rect) {
        let draft = scene.workbench.draft();
        let rules = draft.rules();
        let press = scene.workbench.press();
        let effect = rules.effect(press);
        let marks = &|cell: Cell| {
            let steps = effect.iter().find(|&&(other, _)| other == cell).map(|&(_, steps)| steps);
            let is_numbered =
                rules.cell_count() <= MAX_NUMBERED_CELLS && rules.switch(cell).is_none();
            let label = match steps {
                Some(steps) if rules.colors() > 2 => Some(signed(steps)),
                _ if is_numbered => Some((cell.index() + 1).to_string()),
                _ => None,
            };
            Marks {
                ring: (cell == press).into(),
                shade: steps.and(Some(Shade::Help)),
                label,
                ..Marks::default()
            }
        };
        let response =
            self.board(ui, scene, room, BoardView { marks, ..view(rules, draft.board()) });
        // A graph draws its own links, which go around the other stars.
        if !matches!(rules.shape(), Shape::Graph { .. }) && rules.switch(press).is_none() {
            let placement = Placement::flat(rules.layout(), room);
            let is_adjacent =
                |cell| rules.layout().center(cell).distance(rules.layout().center(press)) < 1.5;
            for &(cell, _) in effect.iter().filter(|&&(cell, _)| cell != press && is_adjacent(cell))
            {
                arrow(ui.painter(), placement.tile(press), placement.tile(cell), 0.3, PENCIL);
            }
        }
        match (response.activated, response.marked) {
            (Some(cell), _) if rules.switch(cell).is_none() => scene.edit(Edit::Link(press, cell)),
            (Some(other), _) | (None, Some(other)) => scene.work(Action::ChoosePress(other)),
            (None, None) => {}
        }
        section(ui, "press", |ui| {
            let mut place = press.index();
            controls::pager(ui, scene.texts, &mut place, rules.cell_and_switch_count());
            if place != press.index() {
                scene.work(Action::ChoosePress(Cell::new(place)));
            }
            if ui
                .add(Button::new(tr!(
                    scene,
                    "record-press",
                    press = press_name(scene, rules, press)
                )))
                .clicked()
            {
                focus::release(ui);
                scene.work(Action::BeginRecording(press));
            }
        });
    }

    pub(super) fn stamp(&mut self, ui: &Ui, scene: &Scene, room: Rect) {
        let rules = scene.workbench.draft().rules();
        let Rule::Stamp(rows) = &rules.description().rule else { return };
        let mut rows = padded(rows, rules.colors());
        let shape = Shape::rectangle(rows[0].len(), rows.len());
        let description = Description { colors: rules.colors(), ..Description::new(shape) };
        let Ok(stamp) =
            Rules::new(description).and_then(|rules| Puzzle::new(rules, &rows.concat()))
        else {
            return;
        };
        let center = Cell::new(stamp.rules().cell_count() / 2);
        let marks = &|cell| Marks { ring: (cell == center).into(), ..Marks::default() };
        let board = BoardView { marks, ..view(stamp.rules(), stamp.board()) };
        if let Some(cell) = self.board(ui, scene, room, board).activated {
            let (row, column) = stamp.rules().layout().place(cell);
            rows[row][column] = (rows[row][column] + 1) % stamp.rules().colors();
            scene.edit(Edit::Stamp(rows));
        }
    }
}

fn padded(rows: &[Vec<u8>], colors: u8) -> Vec<Vec<u8>> {
    let margin = |side: usize| LEAST_STAMP_SIDE.saturating_sub(side) / 2;
    let left = margin(rows[0].len());
    let top = margin(rows.len());
    let mut padded = vec![vec![0; rows[0].len() + 2 * left]; rows.len() + 2 * top];
    for (padded, row) in padded[top..].iter_mut().zip(rows) {
        for (padded, amount) in padded[left..].iter_mut().zip(row) {
            *padded = amount % colors;
        }
    }
    padded
}
