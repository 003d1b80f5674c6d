//! Chapter 1: a board is a vector, a press is a column, and a star is an equation.

use egui::{Color32, Ui};

use super::sandbox::{Beside, Sandbox, numbered};
use super::{Activity, formula};
use crate::lab::gauss::equations;
use crate::lab::kronecker::Term;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{CORAL, GOLD, MINT, PENCIL, TEXT};
use crate::ui::widgets::board::Preview;
use crate::ui::widgets::matrix::{Accents, Matrix};
use crate::ui::widgets::{Button, Look, Text, panel};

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
    fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        let beside = Beside::left(ui, |ui| {
            if let Some(cell) = self.sandbox.show(ui, scene, Preview::Cell, &numbered) {
                self.sandbox.toggle(cell);
            }
            if let Some(side) = self.sandbox.choose_side(ui, scene, 2..=4) {
                self.sandbox = Sandbox::square(side).lit([0, side * side - 1]);
            }
            let star = self.sandbox.pointed.index();
            panel(ui, |ui| {
                Text::caption(&tr!(words, "star-number", number = (star + 1))).show(ui);
                let row = &equations(self.sandbox.rules(), &self.sandbox.board)[star];
                Text::body(formula::equation(row)).size(20.0).color(GOLD).announce(ui);
                Text::quiet(tr!(words, "numbers-equation")).show(ui);
            });
        });
        beside.right(ui, |ui| {
            let (side, cells) = (self.sandbox.side(), self.sandbox.rules().cell_count());
            Text::body(tr!(
                words,
                "numbers-vector",
                vector = formula::tuple(&self.sandbox.board.0)
            ))
            .show(ui);
            Text::body(tr!(
                words,
                "numbers-matrix",
                side = side,
                cells = cells,
                number = (self.sandbox.pointed.index() + 1)
            ))
            .show(ui);
            panel(ui, |ui| self.matrix(ui));
            Text::body("A = I + M⊗I + I⊗M").size(22.0).show(ui);
            Text::quiet(tr!(words, "numbers-blocks")).show(ui);
            ui.horizontal_wrapped(|ui| {
                Term::ALL.into_iter().for_each(|term| self.term_switch(ui, scene, term))
            });
        });
    }
}

impl Numbers {
    fn matrix(&self, ui: &mut Ui) {
        let (side, cells, pointed) =
            (self.sandbox.side(), self.sandbox.rules().cell_count(), self.sandbox.pointed.index());
        let term = |row, column| Term::at(side, row, column).filter(|_| column < cells);
        let mut rows = equations(self.sandbox.rules(), &self.sandbox.board);
        for (index, row) in rows.iter_mut().enumerate() {
            (0..cells)
                .filter(|&column| {
                    term(index, column).is_some_and(|term| self.hidden.contains(&term))
                })
                .for_each(|column| row.set(column, 0));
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
        Matrix { rows: &rows, row_label: &|row| (row + 1).to_string(), column_label, accents }
            .show(ui, 250.0);
    }

    fn term_switch(&mut self, ui: &mut Ui, scene: &Scene, term: Term) {
        let label = match term {
            Term::Itself => tr!(scene.words, "term-itself"),
            Term::Vertical => tr!(scene.words, "term-vertical"),
            Term::Horizontal => tr!(scene.words, "term-horizontal"),
        };
        let is_shown = !self.hidden.contains(&term);
        if Button::new(label).look(Look::Toggle(is_shown)).ink(ink(term)).clicked(ui) {
            self.hidden.retain(|&hidden| hidden != term);
            self.hidden.extend(is_shown.then_some(term));
        }
    }
}
