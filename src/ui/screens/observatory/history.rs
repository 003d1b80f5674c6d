//! Chapter 9: where the game and its mathematics came from, with a board to play for each date.

use egui::Ui;

use super::Activity;
use super::sandbox::Sandbox;
use crate::lab::exhibits::Exhibit;
use crate::ui::screens::Scene;
use crate::ui::style::{GOLD, tr};
use crate::ui::widgets::board::{Marks, Preview};
use crate::ui::widgets::{Text, controls, panel};

struct Date {
    /// Its name in the translations.
    key: &'static str,
    year: u16,
    board: fn() -> Sandbox,
}

const DATES: [Date; 7] = [
    Date { key: "merlin", year: 1970, board: || Sandbox::new(Exhibit::Merlin).scrambled() },
    Date {
        key: "xl",
        year: 1983,
        board: || Sandbox::new(Exhibit::Knight).lit([1, 3, 5, 9, 12, 15, 19, 21, 23]),
    },
    Date { key: "sutner", year: 1989, board: || Sandbox::square(3).lit(0..9) },
    Date { key: "tiger", year: 1995, board: || Sandbox::square(5).scrambled() },
    Date { key: "anderson", year: 1998, board: || Sandbox::square(5).lit([0]) },
    Date { key: "survey", year: 2013, board: || Sandbox::square(4).scrambled() },
    Date { key: "unstar", year: 2026, board: || Sandbox::square(2).lit([0, 3]) },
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
        Self { date: 0, sandbox: (DATES[0].board)() }
    }
}

impl Activity for History {
    fn above(&mut self, ui: &mut Ui, scene: &Scene) {
        let years = DATES.iter().map(|date| tr!(scene, "history-date", year = date.year));
        if controls::choice(ui, &tr!(scene, "history-year"), &mut self.date, years.enumerate())
            .changed()
        {
            self.sandbox = (DATES[self.date].board)();
        }
    }

    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        if let Some(cell) = self.sandbox.show(ui, scene, Preview::Press, &|_| Marks::default()) {
            self.sandbox.press(cell);
        }
        let state = match self.sandbox.shortest().map(|presses| presses.count()) {
            None => Text::quiet(tr!(scene, "cannot-be-cleared")),
            Some(0) => Text::body(tr!(scene, "history-dark")).color(GOLD),
            Some(count) => Text::quiet(tr!(scene, "history-to-go", count = count)),
        };
        state.announce(ui);
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        let story = tr!(scene, "history-text", date = DATES[self.date].key);
        panel(ui, |ui| Text::body(story).size(17.0).announce(ui));
        panel(ui, |ui| {
            Text::heading(tr!(scene, "history-reading"), 17.0).show(ui);
            for reference in REFERENCES {
                Text::quiet(reference).show(ui);
            }
        });
    }
}
