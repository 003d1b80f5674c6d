//! Chapter 1: a board is a vector, a press is a column, and a star is an equation.

use egui::{Color32, Ui};

use super::Activity;
use super::sandbox::Sandbox;
use crate::algebra::Vector;
use crate::lab::gauss::equations;
use crate::lab::kronecker::Term;
use crate::ui::screens::Scene;
use crate::ui::style::{CORAL, GOLD, MINT, PENCIL, TEXT, formula, tr};
use crate::ui::widgets::board::{Marks, Preview};
use crate::ui::widgets::matrix::{Accents, Matrix};
use crate::ui::widgets::{Button, Look, Text, panel, section};

pub struct Numbers {
    sandbox: Sandbox,
    hidden: Vec<Term>,
}

impl Default for Numbers {
    fn default() -> Self {
        Self { sandbox: Sandbox::square(2).lit([0, 3]), hidden: Vec::new() }
    }
}

fn ink(term: Term) -> Color32 {
    match term {
        Term::Itself => TEXT,
        Term::Vertical => PENCIL,
        Term::Horizontal => CORAL,
    }
}

impl Activity for Numbers {
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        if let Some(cell) =
            self.sandbox.show(ui, scene, Preview::Cell, &|cell| Marks::default().numbered(cell))
        {
            self.sandbox.toggle(cell);
        }
        if let Some(side) = self.sandbox.choose_side(ui, scene, 2..=4) {
            self.sandbox = Sandbox::square(side).lit([0, side * side - 1]);
        }
        let star = self.sandbox.pointed.index();
        panel(ui, |ui| {
            Text::caption(&tr!(scene, "star-number", number = (star + 1))).show(ui);
            let row = &equations(self.sandbox.rules(), self.sandbox.board())[star];
            Text::body(formula::equation(row)).size(20.0).color(GOLD).announce(ui);
            Text::quiet(tr!(scene, "numbers-equation")).show(ui);
        });
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        let side = self.sandbox.side();
        let number = self.sandbox.pointed.index() + 1;
        let vector = formula::tuple(&self.sandbox.board().0);
        Text::body(tr!(scene, "numbers-vector", vector = vector)).show(ui);
        Text::body(tr!(
            scene,
            "numbers-matrix",
            side = side,
            cells = (side * side),
            number = number
        ))
        .show(ui);
        panel(ui, |ui| self.matrix(ui));
        Text::body("A = I + M⊗I + I⊗M").size(22.0).show(ui);
        Text::quiet(tr!(scene, "numbers-path", side = side)).show(ui);
        panel(ui, |ui| path_matrix(ui, side));
        Text::quiet(tr!(scene, "numbers-blocks")).show(ui);
        ui.horizontal_wrapped(|ui| {
            for term in Term::ALL {
                self.term_switch(ui, scene, term);
            }
        });
    }
}

/// M, for one row of the board.
fn path_matrix(ui: &mut Ui, side: usize) {
    let row = |row: usize| {
        let entries: Vec<u8> =
            (0..side).map(|column| u8::from(row.abs_diff(column) == 1)).collect();
        Vector::from_values(2, &entries)
    };
    let rows: Vec<Vector> = (0..side).map(row).collect();
    let label = &|place: usize| (place + 1).to_string();
    Text::body("M").size(20.0).show_above(ui);
    let matrix = Matrix {
        rows: &rows,
        row_label: label,
        column_label: label,
        accents: Accents::default(),
        max_height: 120.0,
    };
    section(ui, "path matrix", |ui| matrix.show(ui));
}

impl Numbers {
    fn matrix(&self, ui: &mut Ui) {
        let side = self.sandbox.side();
        let cells = side * side;
        let pointed = self.sandbox.pointed.index();
        let term = |row, column| if column < cells { Term::at(side, row, column) } else { None };
        let mut rows = equations(self.sandbox.rules(), self.sandbox.board());
        for (index, row) in rows.iter_mut().enumerate() {
            for column in 0..cells {
                if term(index, column).is_some_and(|term| self.hidden.contains(&term)) {
                    row.set(column, 0);
                }
            }
        }
        let accents = Accents {
            rows: vec![(pointed, GOLD)],
            columns: vec![(pointed, MINT)],
            augmented: true,
            blocks: Some(side),
            ink: Some(&|row, column| term(row, column).map_or(TEXT, ink)),
            ..Accents::default()
        };
        let column_label = &|column| formula::augmented_label(column, cells);
        let row_label = &|row: usize| (row + 1).to_string();
        Matrix { rows: &rows, row_label, column_label, accents, max_height: 250.0 }.show(ui);
    }

    fn term_switch(&mut self, ui: &mut Ui, scene: &Scene, term: Term) {
        let label = match term {
            Term::Itself => tr!(scene, "term-itself"),
            Term::Vertical => tr!(scene, "term-vertical"),
            Term::Horizontal => tr!(scene, "term-horizontal"),
        };
        let is_shown = !self.hidden.contains(&term);
        if ui.add(Button::new(label).look(Look::Toggle(is_shown)).ink(ink(term))).clicked() {
            self.hidden.retain(|&hidden| hidden != term);
            if is_shown {
                self.hidden.extend([term]);
            }
        }
    }
}
