//! The answer to the draft: presses to tick off, or why there are none.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use egui::{ProgressBar, ScrollArea, Ui};

use super::chart_tool;
use crate::deduction::Charted;
use crate::game::Challenge;
use crate::puzzle::{Cell, ChartError, Layout, Presses, Puzzle};
use crate::solver::{Answer, SolutionCount, Solved, Witness};
use crate::ui::screens::{Request, Scene, WorkshopRequest};
use crate::ui::style::{CORAL, GOLD, MINT, Translations, capitalized, formula, tr};
use crate::ui::widgets::board::{Marks, Shade};
use crate::ui::widgets::{Button, Look, RING, Text, controls, focus, section};

const PER_PAGE: usize = 60;

/// The draft's chart, which may have no clues yet. `None` if it can have none.
pub type DraftChart = Result<Option<Charted>, ChartError>;

/// What is known of the draft so far.
pub enum DraftAnswer {
    Pending,
    Crashed,
    Known {
        solved: Arc<Solved>,
        chart: Arc<DraftChart>,
        /// From 0 to 1, while a search for the minimum goes on.
        progress: Option<f32>,
    },
}

impl DraftAnswer {
    pub(super) fn charted(&self) -> Option<&Charted> {
        let Self::Known { chart, .. } = self else { return None };
        chart.as_ref().as_ref().ok()?.as_ref()
    }

    pub(super) fn is_for(&self, draft: &Puzzle) -> bool {
        !matches!(self, Self::Known { solved, .. } if solved.puzzle != *draft)
    }
}

#[derive(Default)]
pub struct AnswerPanel {
    /// The presses that are listed, and those of them that have been ticked off.
    listed: Option<Presses>,
    ticked: BTreeSet<Cell>,
    page: usize,
}

impl AnswerPanel {
    pub fn marks(&self, answer: &DraftAnswer, cell: Cell) -> Marks {
        let DraftAnswer::Known { solved, .. } = answer else { return Marks::default() };
        match &solved.answer {
            Answer::Shortest(presses) | Answer::BestKnown(presses) => {
                let presses = answer.charted().map_or(presses, |charted| &charted.solution);
                let is_ticked =
                    self.ticked.contains(&cell) && self.listed.as_ref() == Some(presses);
                if is_ticked { Marks::default() } else { Marks::of(presses, cell) }
            }
            Answer::Impossible(witness) if witness.weight(cell) > 0 => Marks {
                shade: Some(Shade::Wasted),
                label: (solved.puzzle.rules().colors() > 2)
                    .then(|| format!("×{}", witness.weight(cell))),
                ..Marks::default()
            },
            Answer::Impossible(_) => Marks::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
        let (solved, progress) = match answer {
            DraftAnswer::Pending => return Text::quiet(tr!(scene, "opening")).announce(ui),
            DraftAnswer::Crashed => {
                return Text::body(tr!(scene, "job-crashed")).color(CORAL).announce(ui);
            }
            DraftAnswer::Known { solved, progress, .. } => (solved, *progress),
        };
        match &solved.answer {
            Answer::Impossible(witness) => {
                Text::heading(tr!(scene, "answer-impossible"), 20.0).color(CORAL).announce(ui);
                Text::body(why_not(scene.texts, &solved.puzzle, witness)).announce(ui);
            }
            Answer::Shortest(presses) if presses.count() == 0 => {
                Text::body(tr!(scene, "answer-cleared")).announce(ui)
            }
            Answer::Shortest(presses) | Answer::BestKnown(presses) => {
                let presses = answer.charted().map_or(presses, |charted| &charted.solution);
                summary(ui, scene, solved, presses);
                chart_tool::verdict(ui, scene.texts, answer);
                if let Some(progress) = progress {
                    search_under_way(ui, scene, progress);
                }
                section(ui, "solution", |ui| {
                    if ui.add(Button::primary(tr!(scene, "play-draft")).full_width()).clicked() {
                        scene.ask(Request::Play(Challenge::Guest(solved.puzzle.clone())));
                    }
                    self.list(ui, scene.texts, solved.puzzle.rules().layout(), presses);
                });
            }
        }
    }

    fn list(&mut self, ui: &mut Ui, texts: &Translations, layout: &Layout, presses: &Presses) {
        if self.listed.as_ref() != Some(presses) {
            *self = Self { listed: Some(presses.clone()), ..Self::default() };
        }
        Text::quiet(tr!(texts, "answer-list")).show(ui);
        let cells: Vec<Cell> = layout.cells().filter(|&cell| presses.contains(cell)).collect();
        let height = (0.6 * ui.clip_rect().height()).min(240.0);
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let rows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for &cell in cells.iter().skip(self.page * PER_PAGE).take(PER_PAGE) {
                let mut place = capitalized(&texts.whereabouts(layout, cell));
                if presses.times(cell) > 1 {
                    place += &format!("  ×{}", presses.times(cell));
                }
                let is_ticked = self.ticked.contains(&cell);
                let button = Button::new(&place).name(tr!(texts, "answer-tick", place = place));
                let button = button.key(String::from(if is_ticked { "✓" } else { " " }));
                if ui.add(button.look(Look::Toggle(is_ticked)).full_width()).clicked()
                    && !self.ticked.remove(&cell)
                {
                    self.ticked.insert(cell);
                }
            }
        };
        focus::nested(ui, |ui| area.content_margin(RING).show(ui, rows));
        if cells.len() > PER_PAGE {
            controls::pager(ui, texts, &mut self.page, cells.len().div_ceil(PER_PAGE));
        }
    }
}

fn summary(ui: &mut Ui, scene: &Scene, solved: &Solved, presses: &Presses) {
    let kind = if solved.is_settled() { tr!(scene, "minimum") } else { tr!(scene, "best-known") };
    let length = tr!(scene, "presses", count = presses.count());
    Text::heading(tr!(scene, "answer-length", kind = kind, presses = length), 20.0)
        .color(GOLD)
        .announce(ui);
    let count = count_text(solved.solver.solution_count());
    Text::quiet(tr!(scene, "answer-solutions", count = count)).show(ui);
}

fn search_under_way(ui: &mut Ui, scene: &Scene, progress: f32) {
    Text::quiet(tr!(scene, "answer-searching", percent = ((100.0 * progress) as u8))).show(ui);
    ui.add(ProgressBar::new(progress).desired_height(4.0).fill(MINT));
    if ui.add(Button::new(tr!(scene, "answer-stop"))).clicked() {
        scene.ask(Request::Workshop(WorkshopRequest::StopSearch));
    }
    ui.request_repaint_after(Duration::from_millis(500));
}

fn why_not(texts: &Translations, draft: &Puzzle, witness: &Witness) -> String {
    let colors = draft.rules().colors();
    let goal = draft.rules().description().goal;
    let to_go = draft.board().values().map(|value| (goal + colors - value) % colors);
    let total: usize =
        to_go.zip(witness.weights()).map(|(steps, weight)| usize::from(steps * weight)).sum();
    match colors {
        2 => tr!(texts, "answer-parity", count = total),
        _ => tr!(texts, "answer-weights", total = total, colors = colors),
    }
}

fn count_text(count: SolutionCount) -> String {
    if let Some(short @ ..100_000) = count.value() {
        return short.to_string();
    }
    let power = |(prime, exponent)| format!("{prime}{}", formula::raised(exponent));
    count.powers().map(power).collect::<Vec<_>>().join(" × ")
}
