//! The answer to the draft: presses to tick off, or why there are none.

use std::collections::BTreeSet;

use std::time::Duration;

use egui::{ProgressBar, ScrollArea, Ui};

use super::canvas::chart_tool;
use super::why_not;
use crate::deduction::Charted;
use crate::game::Challenge;
use crate::puzzle::{Cell, Rules};
use crate::solver::{Obstacle, Outlook, SolutionCount, Solved, Way};
use crate::ui::screens::common::errand::show_note;
use crate::ui::screens::{Errand, Request, Scene};
use crate::ui::style::{GOLD, MINT, Translations, capitalized, formula, tr};
use crate::ui::widgets::board::{Marks, Shade};
use crate::ui::widgets::{Button, Look, RING, Text, controls, focus, section};

const PER_PAGE: usize = 60;

/// What the solver has found out about a draft.
pub struct Findings {
    pub solved: Solved,
    /// It may have no clues yet, and is `None` if the draft can have none. The error is translated.
    pub chart: Result<Option<Charted>, String>,
}

/// What is known of the draft so far.
pub struct DraftAnswer<'a> {
    pub findings: Option<&'a Findings>,
    /// From 0 to 1, while a search for the minimum goes on.
    pub progress: Option<f32>,
}

impl DraftAnswer<'_> {
    pub fn solved(&self) -> Option<&Solved> {
        Some(&self.findings?.solved)
    }

    pub fn charted(&self) -> Option<&Charted> {
        self.findings?.chart.as_ref().ok()?.as_ref()
    }

    /// Of several shortest solutions, a chart means just one.
    fn way(&self) -> Option<Way> {
        match self.charted() {
            Some(charted) => Some(Way::in_any_order(charted.solution.clone())),
            None => self.solved()?.way().cloned(),
        }
    }

    /// Whether it is proven that the draft cannot be cleared.
    pub(super) fn is_impossible(&self) -> bool {
        self.solved().is_some_and(Solved::is_impossible)
    }
}

/// A cell to press so many times.
#[derive(Clone, Copy, PartialEq)]
struct Line {
    cell: Cell,
    times: usize,
}

#[derive(Default)]
pub struct AnswerPanel {
    /// The lines of the list, and the places of those that have been ticked off.
    listed: Vec<Line>,
    ticked: BTreeSet<usize>,
    page: usize,
}

impl AnswerPanel {
    /// Call it before the marks or the list are shown. Ticks last until the presses change.
    pub fn follow(&mut self, answer: &DraftAnswer) {
        if answer.findings.is_none() {
            return;
        }
        let way = answer.way();
        let is_order_free = way.as_ref().is_some_and(|way| way.order().is_none());
        let moves = way.map(|way| way.moves()).unwrap_or_default();
        let is_one_line = |first: &Cell, second: &Cell| first == second && is_order_free;
        let lines =
            moves.chunk_by(is_one_line).map(|same| Line { cell: same[0], times: same.len() });
        let listed: Vec<Line> = lines.collect();
        if self.listed != listed {
            *self = Self { listed, ..Self::default() };
        }
    }

    pub fn marks(&self, answer: &DraftAnswer, cell: Cell) -> Marks {
        let Some(solved) = answer.solved() else { return Marks::default() };
        let rules = solved.puzzle.rules();
        if let Outlook::Impossible(Obstacle::Witness(witness)) = &solved.outlook
            && !why_not::awaits_first_switch(rules)
        {
            let weight = if rules.switch(cell).is_some() { 0 } else { witness.weight(cell) };
            if weight == 0 {
                return Marks::default();
            }
            let label = if rules.colors() > 2 { Some(format!("×{weight}")) } else { None };
            return Marks { shade: Some(Shade::Wasted), label, ..Marks::default() };
        }
        let mut marks = Marks::default();
        for (place, line) in self.listed.iter().enumerate() {
            if line.cell == cell && !self.ticked.contains(&place) {
                marks.ring = line.times as u8;
                marks.turns.extend(rules.order().map(|_| place + 1));
            }
        }
        marks
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
        let progress = answer.progress;
        let has_crashed = show_note(ui, scene, &[Errand::SolveDraft, Errand::SearchDraft]);
        let solved = match answer.solved() {
            Some(solved) => solved,
            None if has_crashed => return,
            None => return Text::quiet(tr!(scene, "opening")).announce(ui),
        };
        match solved.length() {
            None if solved.is_impossible() => {
                why_not::show(ui, scene.texts, solved);
                goal(ui, scene, solved);
            }
            None if progress.is_none() => Text::body(tr!(scene, "undecided")).announce(ui),
            None => {}
            Some(0) => Text::body(tr!(scene, "answer-cleared")).announce(ui),
            Some(length) => {
                summary(ui, scene, solved, length);
                chart_tool::verdict(ui, scene.texts, answer);
            }
        }
        if let Some(progress) = progress {
            search_under_way(ui, scene, progress);
        }
        if !self.listed.is_empty() {
            section(ui, "solution", |ui| {
                self.list(ui, scene.texts, solved.puzzle.rules());
                if ui.add(Button::primary(tr!(scene, "play-draft")).full_width()).clicked() {
                    scene.ask(Request::Play(Challenge::Guest(solved.puzzle.clone())));
                }
            });
        }
    }

    fn list(&mut self, ui: &mut Ui, texts: &Translations, rules: &Rules) {
        let how = if rules.order().is_some() {
            tr!(texts, "answer-list-in-order")
        } else {
            tr!(texts, "answer-list")
        };
        Text::quiet(how).show(ui);
        let height = (0.6 * ui.clip_rect().height()).min(300.0);
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let rows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for (place, line) in
                self.listed.iter().enumerate().skip(self.page * PER_PAGE).take(PER_PAGE)
            {
                let mut label = capitalized(&texts.whereabouts(rules.layout(), line.cell));
                if rules.order().is_some() {
                    label = format!("{}. {label}", place + 1);
                } else if line.times > 1 {
                    label += &format!("  ×{}", line.times);
                }
                let is_ticked = self.ticked.contains(&place);
                let button = Button::new(&label).name(tr!(texts, "answer-tick", place = label));
                let button = button.key(String::from(if is_ticked { "✓" } else { " " }));
                if ui.add(button.look(Look::Toggle(is_ticked)).full_width()).clicked()
                    && !self.ticked.remove(&place)
                {
                    self.ticked.insert(place);
                }
            }
        };
        focus::nested(ui, |ui| area.content_margin(RING).show(ui, rows));
        if self.listed.len() > PER_PAGE {
            controls::pager(ui, texts, &mut self.page, self.listed.len().div_ceil(PER_PAGE));
        }
    }
}

fn summary(ui: &mut Ui, scene: &Scene, solved: &Solved, length: usize) {
    let kind = if solved.is_settled() { tr!(scene, "minimum") } else { tr!(scene, "best-known") };
    let length = tr!(scene, "presses", count = length);
    Text::heading(tr!(scene, "answer-length", kind = kind, presses = length), 20.0)
        .color(GOLD)
        .announce(ui);
    goal(ui, scene, solved);
    // A switch that is not recorded yet would double the count.
    let has_blank = solved.puzzle.rules().switches().iter().any(|switch| switch.effect.is_empty());
    if solved.puzzle.rules().order().is_none() && !has_blank {
        Text::quiet(tr!(scene, "answer-solutions", count = count_text(solved.solution_count)))
            .show(ui);
    }
}

fn goal(ui: &mut Ui, scene: &Scene, solved: &Solved) {
    let description = solved.puzzle.rules().description();
    let text = match solved.color_reached() {
        Some(color) => {
            tr!(scene, "answer-ends-on", value = scene.texts.value(description.colors, color))
        }
        None => scene.texts.goal(description),
    };
    Text::body(text).show(ui);
}

fn search_under_way(ui: &mut Ui, scene: &Scene, progress: f32) {
    Text::quiet(tr!(scene, "answer-searching", percent = ((100.0 * progress) as u8))).show(ui);
    ui.add(ProgressBar::new(progress).desired_height(4.0).fill(MINT));
    if ui.add(Button::new(tr!(scene, "answer-stop"))).clicked() {
        scene.ask(Request::Stop(Errand::SearchDraft));
    }
    ui.request_repaint_after(Duration::from_millis(500));
}

fn count_text(count: SolutionCount) -> String {
    if let Some(short @ ..100_000) = count.value() {
        return short.to_string();
    }
    let power = |(prime, exponent)| format!("{prime}{}", formula::raised(exponent));
    count.powers().map(power).collect::<Vec<_>>().join(" × ")
}
