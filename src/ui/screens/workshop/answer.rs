//! The answer to the draft: presses to tick off, or why there are none.

use std::collections::BTreeSet;

use std::time::Duration;

use egui::{ProgressBar, ScrollArea, Ui};

use super::canvas::chart_tool;
use super::why_not;
use crate::deduction::Charted;
use crate::editor::{Action, Tool};
use crate::game::Challenge;
use crate::puzzle::{Cell, Run};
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

#[derive(Default)]
pub struct AnswerPanel {
    /// The lines of the list, and the places of those that have been ticked off.
    listed: Vec<Run>,
    ticked: BTreeSet<usize>,
    page: usize,
    /// As of the last answer. It is kept while the next is worked out, so that nothing jumps.
    height: f32,
}

impl AnswerPanel {
    /// Call it before the marks or the list are shown. Ticks last until the presses change.
    pub fn follow(&mut self, answer: &DraftAnswer) {
        if answer.findings.is_none() {
            return;
        }
        let listed = answer.way().map(|way| way.runs()).unwrap_or_default();
        if self.listed != listed {
            *self = Self { listed, height: self.height, ..Self::default() };
        }
    }

    /// Ticks off the first line that is left of this cell, or else brings its last one back.
    pub fn tick(&mut self, cell: Cell) {
        let mut places =
            (0..self.listed.len()).filter(|&place| self.listed[place].turn.press == cell);
        match places.clone().find(|place| !self.ticked.contains(place)) {
            Some(place) => drop(self.ticked.insert(place)),
            None => {
                if let Some(last) = places.next_back() {
                    self.ticked.remove(&last);
                }
            }
        }
    }

    /// The cells that prove the draft impossible.
    pub fn witness(answer: &DraftAnswer, cell: Cell) -> Marks {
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
        Marks::default()
    }

    /// The presses that are left, or else the witness. Between stops, only the next can be made.
    pub fn marks(&self, answer: &DraftAnswer, cell: Cell) -> Marks {
        let mut marks = Self::witness(answer, cell);
        let Some(rules) = answer.solved().map(|solved| solved.puzzle.rules()) else { return marks };
        let in_view = answer.solved().and_then(Solved::way).map_or(0, Way::runs_in_view);
        let left = self.listed.iter().enumerate().filter(|(place, _)| !self.ticked.contains(place));
        for (place, run) in left.take(in_view) {
            if run.turn.press == cell {
                marks.ring = run.times as u8;
                marks.is_backward = run.turn.is_backward;
                marks.turns.extend(rules.order().map(|_| place + 1));
            }
        }
        marks
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
        if answer.findings.is_none() {
            ui.set_min_height(self.height);
        }
        self.findings(ui, scene, answer);
        self.height = ui.min_rect().height();
    }

    fn findings(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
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
                if ui.add(Button::primary(tr!(scene, "play-draft")).full_width()).clicked() {
                    scene.ask(Request::Play(Challenge::Guest(solved.puzzle.clone())));
                }
                if scene.workbench.tool() == Tool::Answer {
                    self.list(ui, scene.texts, solved);
                } else if ui.add(Button::new(tr!(scene, "show-answer")).full_width()).clicked() {
                    scene.work(Action::TakeTool(Tool::Answer));
                }
            });
        }
    }

    fn list(&mut self, ui: &mut Ui, texts: &Translations, solved: &Solved) {
        let rules = solved.puzzle.rules();
        let is_ordered = solved.way().is_some_and(Way::is_ordered);
        let has_own_words = rules.description().is_told_in_steps();
        let how =
            if is_ordered { tr!(texts, "answer-list-in-order") } else { tr!(texts, "answer-list") };
        Text::quiet(how).show(ui);
        let height = (0.6 * ui.clip_rect().height()).min(300.0);
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let rows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for (place, line) in
                self.listed.iter().enumerate().skip(self.page * PER_PAGE).take(PER_PAGE)
            {
                let place_name = capitalized(&texts.whereabouts(rules.layout(), line.turn.press));
                let mut label = match line.times {
                    _ if has_own_words => texts.step(rules, *line),
                    1 => place_name,
                    times => format!("{place_name}  ×{times}"),
                };
                if is_ordered {
                    label = format!("{}. {label}", place + 1);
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
    if !solved.way().is_some_and(Way::is_ordered) && !has_blank {
        Text::quiet(tr!(scene, "answer-solutions", count = count_text(solved.solution_count)))
            .show(ui);
    }
}

fn goal(ui: &mut Ui, scene: &Scene, solved: &Solved) {
    let description = solved.puzzle.rules().description();
    let text = match solved.color_reached() {
        Some(color) => scene.texts.ending(description, color),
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
