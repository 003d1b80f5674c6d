//! The answer to the draft: presses to tick off, or why there are none.

use std::collections::BTreeSet;
use std::time::Duration;

use egui::{Id, ScrollArea, Ui, vec2};

use super::solving::{Solved, Solving};
use crate::game::Challenge;
use crate::puzzle::{Cell, Layout, Presses, Puzzle};
use crate::solver::{Answer, SolutionCount, Witness};
use crate::ui::formula;
use crate::ui::scene::{Request, Scene};
use crate::ui::text::{Words, capitalized, tr};
use crate::ui::theme::{CORAL, GOLD, LINE, MINT};
use crate::ui::widgets::board::{Marks, Shade};
use crate::ui::widgets::{Button, Look, Text, controls};

const PER_PAGE: usize = 60;

#[derive(Default)]
pub struct AnswerPanel {
    /// The presses that are listed, and those of them that have been ticked off.
    listed: Option<Presses>,
    ticked: BTreeSet<Cell>,
    page: usize,
}

impl AnswerPanel {
    pub fn marks(&self, solved: Option<&Solved>, cell: Cell) -> Marks {
        match solved.map(|solved| (&solved.answer, solved.puzzle.rules().colors())) {
            Some((Answer::Shortest(presses) | Answer::BestKnown(presses), _))
                if self.listed.as_ref() != Some(presses) || !self.ticked.contains(&cell) =>
            {
                Marks::of(presses, cell)
            }
            Some((Answer::Impossible(witness), colors)) if witness.weight(cell) > 0 => Marks {
                shade: Some(Shade::Wasted),
                label: (colors > 2).then(|| format!("×{}", witness.weight(cell))),
                ..Marks::default()
            },
            _ => Marks::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, solving: &Solving, draft: &Puzzle) {
        let words = scene.words;
        if solving.has_crashed_on(draft) {
            Text::body(tr!(words, "job-crashed")).color(CORAL).announce(ui);
            return;
        }
        let Some(Solved { answer, solver, .. }) = solving.solved(draft) else {
            return Text::quiet(tr!(words, "opening")).announce(ui);
        };
        let presses = match answer {
            Answer::Impossible(witness) => {
                Text::heading(tr!(words, "answer-impossible"), 20.0).color(CORAL).announce(ui);
                return Text::body(why_not(words, draft, witness)).announce(ui);
            }
            Answer::Shortest(presses) if presses.count() == 0 => {
                return Text::body(tr!(words, "answer-cleared")).announce(ui);
            }
            Answer::Shortest(presses) | Answer::BestKnown(presses) => presses,
        };
        let kind = if matches!(answer, Answer::Shortest(_)) {
            tr!(words, "minimum")
        } else {
            tr!(words, "best-known")
        };
        Text::heading(
            tr!(
                words,
                "answer-length",
                kind = kind,
                presses = tr!(words, "presses", count = presses.count())
            ),
            20.0,
        )
        .color(GOLD)
        .announce(ui);
        Text::quiet(tr!(words, "answer-solutions", count = count_text(solver.solution_count())))
            .show(ui);
        if let Some(progress) = solving.progress() {
            search_under_way(ui, words, solving, progress);
        }
        if Button::new(tr!(words, "play-draft"))
            .look(Look::Primary)
            .id(Id::unique("play draft"))
            .min_width(f32::INFINITY)
            .clicked(ui)
        {
            scene.ask(Request::Open(Challenge::Guest(draft.clone())));
        }
        if self.listed.as_ref() != Some(presses) {
            *self = Self { listed: Some(presses.clone()), ..Self::default() };
        }
        Text::quiet(tr!(words, "answer-list")).show(ui);
        self.list(ui, words, &Layout::new(draft.rules().shape()), presses);
    }

    fn list(&mut self, ui: &mut Ui, words: &Words, layout: &Layout, presses: &Presses) {
        let cells: Vec<Cell> = layout.cells().filter(|&cell| presses.contains(cell)).collect();
        ScrollArea::vertical()
            .id_salt("presses")
            .max_height(240.0)
            .min_scrolled_height(240.0)
            .content_margin(4)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                for &cell in cells.iter().skip(self.page * PER_PAGE).take(PER_PAGE) {
                    let (is_ticked, mut name) = (
                        self.ticked.contains(&cell),
                        capitalized(&words.whereabouts(layout, cell)),
                    );
                    if presses.times(cell) > 1 {
                        name += &format!("  ×{}", presses.times(cell));
                    }
                    let button = Button::new(&name)
                        .name(tr!(words, "answer-tick", place = name))
                        .key(if is_ticked { "✓" } else { " " }.into());
                    if button
                        .look(Look::Toggle(is_ticked))
                        .slim()
                        .min_width(f32::INFINITY)
                        .clicked(ui)
                    {
                        self.ticked = &self.ticked ^ &BTreeSet::from([cell]);
                        ui.request_repaint();
                    }
                }
            });
        if cells.len() > PER_PAGE {
            controls::pager(ui, words, &mut self.page, cells.len().div_ceil(PER_PAGE));
        }
    }
}

fn search_under_way(ui: &mut Ui, words: &Words, solving: &Solving, progress: f32) {
    Text::quiet(tr!(words, "answer-searching", percent = ((100.0 * progress) as u8))).show(ui);
    let bar = ui.allocate_space(vec2(ui.available_width(), 4.0)).1;
    ui.painter().rect_filled(bar, 2, LINE);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + (progress * bar.width()).max(4.0)),
        2,
        MINT,
    );
    if Button::new(tr!(words, "answer-stop")).slim().clicked(ui) {
        solving.stop();
    }
    ui.request_repaint_after(Duration::from_millis(500));
}

fn why_not(words: &Words, draft: &Puzzle, witness: &Witness) -> String {
    let rules = draft.rules();
    let to_go = rules.cells().map(|cell| {
        (rules.description().goal + rules.colors() - draft.board().value(cell)) % rules.colors()
    });
    let total: usize =
        to_go.zip(witness.weights()).map(|(steps, weight)| usize::from(steps * weight)).sum();
    match rules.colors() {
        2 => tr!(words, "answer-parity", count = total),
        colors => tr!(words, "answer-weights", total = total, colors = colors),
    }
}

fn count_text(count: SolutionCount) -> String {
    let powers = || {
        count
            .powers()
            .map(|(prime, exponent)| format!("{prime}{}", formula::raised(exponent)))
            .collect::<Vec<_>>()
            .join(" × ")
    };
    count.value().filter(|&value| value < 100_000).map_or_else(powers, |value| value.to_string())
}
