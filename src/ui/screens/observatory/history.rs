//! Chapter 9: where the game and its mathematics came from, with a board to play for each date.

use egui::Ui;

use super::Activity;
use super::sandbox::{Beside, Sandbox};
use crate::lab::exhibits::Exhibit;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::GOLD;
use crate::ui::widgets::board::{Marks, Preview};
use crate::ui::widgets::controls::choice;
use crate::ui::widgets::{Text, panel};

type MakeBoard = fn() -> Sandbox;

/// Each date's name in the translations, its year, and its board.
const DATES: [(&str, u16, MakeBoard); 7] = [
    ("merlin", 1970, || Sandbox::new(Exhibit::Merlin).scrambled()),
    ("xl", 1983, || Sandbox::new(Exhibit::Knight).lit([1, 3, 5, 9, 12, 15, 19, 21, 23])),
    ("sutner", 1989, || Sandbox::square(3).lit(0..9)),
    ("tiger", 1995, || Sandbox::square(5).scrambled()),
    ("anderson", 1998, || Sandbox::square(5).lit([0])),
    ("survey", 2013, || Sandbox::square(4).scrambled()),
    ("unstar", 2026, || Sandbox::square(2).lit([0, 3])),
];

/// Titles are cited as they were published, in every language.
const REFERENCES: [&str; 5] = [
    "K. Sutner, “Linear cellular automata and the Garden-of-Eden”, The Mathematical Intelligencer 11 (1989)",
    "M. Anderson, T. Feil, “Turning Lights Out with Linear Algebra”, Mathematics Magazine 71(4) (1998)",
    "R. Fleischer, J. Yu, “A Survey of the Game ‘Lights Out!’”, LNCS 8066 (2013)",
    "OEIS A075462, A075464, A159257",
    "MathWorld, “Lights Out Puzzle”; Wikipedia, “Lights Out (game)”",
];

pub struct History {
    date: usize,
    sandbox: Sandbox,
}

impl Default for History {
    fn default() -> Self {
        Self { date: 0, sandbox: DATES[0].2() }
    }
}

impl Activity for History {
    fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        let years = DATES
            .iter()
            .enumerate()
            .map(|(index, date)| (index, tr!(words, "history-date", year = date.1)));
        if let Some(date) = ui
            .horizontal_wrapped(|ui| choice(ui, &tr!(words, "history-year"), &self.date, years))
            .inner
        {
            *self = Self { date, sandbox: DATES[date].2() };
        }
        ui.add_space(4.0);
        let beside = Beside::left(ui, |ui| {
            if let Some(cell) = self.sandbox.show(ui, scene, Preview::Press, &|_| Marks::default())
            {
                self.sandbox.press(cell);
            }
            match self.sandbox.shortest().map(|presses| presses.count()) {
                None => Text::quiet(tr!(words, "cannot-be-cleared")),
                Some(0) => Text::body(tr!(words, "history-dark")).color(GOLD),
                Some(count) => Text::quiet(tr!(words, "history-to-go", count = count)),
            }
            .announce(ui);
        });
        beside.right(ui, |ui| {
            panel(ui, |ui| {
                Text::body(tr!(words, "history-text", date = DATES[self.date].0))
                    .size(17.0)
                    .announce(ui)
            });
            panel(ui, |ui| {
                Text::heading(tr!(words, "history-reading"), 17.0).show(ui);
                for reference in REFERENCES {
                    Text::quiet(reference).show(ui);
                }
            });
        });
    }
}
