//! Chapter 9: a count says more than a parity, and a shortest solution is hard to find without one.

use egui::Ui;

use super::Activity;
use super::sandbox::Sandbox;
use crate::puzzle::{Cell, Presses};
use crate::ui::screens::Scene;
use crate::ui::style::{AZURE, GOLD, tr};
use crate::ui::widgets::board::{Marks, Preview, Shade};
use crate::ui::widgets::{PatternTile, Text, columns_that_fit, panel, tiles};

const SIDE: usize = 3;
const CENTER: Cell = Cell::new(4);

pub struct Charts {
    sandbox: Sandbox,
    /// Within the center's cross.
    pressed: Presses,
    /// Every way of pressing that cross.
    ways: Vec<Presses>,
}

impl Default for Charts {
    fn default() -> Self {
        let sandbox = Sandbox::square(SIDE);
        let rules = sandbox.rules();
        let mut ways = vec![rules.no_presses()];
        for cell in rules.reach(CENTER) {
            let with_cell: Vec<_> =
                ways.iter().map(|way| rules.presses([cell]).plus(way)).collect();
            ways.extend(with_cell);
        }
        ways.sort_by_key(Presses::count);
        Self { pressed: rules.no_presses(), ways, sandbox }
    }
}

impl Activity for Charts {
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        let cross = self.sandbox.rules().reach(CENTER);
        let marks = |cell| Marks {
            shade: if cross.contains(&cell) { Some(Shade::Help) } else { None },
            ..Marks::of(&self.pressed, cell)
        };
        if let Some(cell) =
            self.sandbox.show(ui, scene, Preview::Cell, &marks).filter(|cell| cross.contains(cell))
        {
            self.pressed.add(cell);
            self.sandbox.press(cell);
        }
        Text::body(tr!(scene, "charts-how")).show(ui);
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        let count = self.pressed.count();
        let alike: Vec<_> = self.ways.iter().filter(|way| way.count() % 2 == count % 2).collect();
        let exact = alike.iter().filter(|way| way.count() == count).count();
        let value = scene.texts.value(2, self.sandbox.board().value(CENTER));
        Text::body(tr!(
            scene,
            "charts-light",
            value = value,
            ways = alike.len(),
            all = self.ways.len()
        ))
        .color(GOLD)
        .announce(ui);
        Text::body(tr!(scene, "charts-number", count = count, ways = exact))
            .color(AZURE)
            .announce(ui);
        let columns = columns_that_fit(ui, 56.0, &[8, 4, 2]);
        let rects = tiles(ui, alike.len(), columns, |side| side.min(80.0));
        for (place, (way, rect)) in alike.into_iter().zip(rects).enumerate() {
            let name = format!("{}: {}", place + 1, tr!(scene, "presses", count = way.count()));
            if PatternTile::new(way, SIDE, name)
                .chosen(way.count() == count)
                .show(ui, rect, place)
                .clicked()
            {
                self.sandbox.press_all(&way.clone().minus(&self.pressed));
                self.pressed = way.clone();
            }
        }
        panel(ui, |ui| {
            Text::body(tr!(scene, "charts-linear")).show(ui);
            Text::body(tr!(scene, "charts-hard")).show(ui);
        });
    }
}
