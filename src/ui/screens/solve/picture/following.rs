//! The answer, drawn on the player's own picture.

use egui::Ui;

use super::canvas::{Framing, Label, Ring};
use super::{Shot, Stage, frame};
use crate::game::Challenge;
use crate::puzzle::{Cell, Run};
use crate::solver::{Outlook, Solved};
use crate::ui::screens::solve::options;
use crate::ui::screens::workshop::DraftAnswer;
use crate::ui::screens::{Request, Scene, WorkshopRequest};
use crate::ui::style::{CORAL, GOLD, tr};
use crate::ui::widgets::{Button, Text, fold, section};

impl Shot {
    pub(super) fn follow(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
        let draft = scene.workbench.draft();
        // Another puzzle has been entered since.
        if self.current().and_then(|it| it.puzzle(draft.rules())).as_ref() != Some(draft) {
            if let Some(interpretation) = &mut self.interpretation {
                interpretation.has_been_answered = false;
            }
            self.turn_to(ui, Stage::Checking);
            return self.check(ui, scene);
        }
        if self.plan.as_ref().is_some_and(|plan| plan.puzzle != *draft) {
            self.done.clear();
        }
        if self.done.is_empty() {
            self.plan = answer.solved().cloned();
        }
        let plan = self.plan.clone();
        let steps: Vec<Run> =
            plan.as_ref().and_then(Solved::way).map(|way| way.runs()).unwrap_or_default();
        let next = steps.iter().find(|step| !self.done.contains(&step.turn.press)).copied();
        let mut marks = self.marks();
        // The signs in the corners show how the player's own game looks by now.
        let made = steps.iter().filter(|step| self.done.contains(&step.turn.press));
        let now = draft.rules().after_turns(draft.board(), made.flat_map(|step| step.turns()));
        for (marks, value) in marks.iter_mut().zip(now.values()) {
            marks.label = Label::State { value, colors: draft.rules().colors() };
        }
        for step in steps.iter().filter(|step| !self.done.contains(&step.turn.press)) {
            marks[step.turn.press.index()].ring =
                Some(Ring { times: step.times, is_next: Some(*step) == next });
        }

        let title = match next {
            Some(_) => {
                tr!(scene, "solve-answer", number = (self.done.len() + 1), count = steps.len())
            }
            None => tr!(scene, "tool-answer"),
        };
        let back =
            Button::new("←").name(tr!(scene, "previous-step")).enabled(!self.done.is_empty());
        let buttons = vec![back, Button::primary(tr!(scene, "next-step")).enabled(next.is_some())];
        let (mut tapped, mut is_checking) = (None, false);
        let clicked = frame::page_with_buttons(ui, scene, title, buttons, |ui| {
            frame::picture_and_panel(ui, |ui, part| match part {
                frame::Part::Picture(room) => {
                    tapped = self.canvas(Framing::Board).show(ui, scene, room, &marks).tapped
                }
                frame::Part::Panel => {
                    section(ui, "verdict", |ui| verdict(ui, scene, plan.as_ref(), next));
                    is_checking = section(ui, "check", |ui| {
                        ui.add(Button::new(tr!(scene, "check-the-reading")).full_width()).clicked()
                    });
                    choices(ui, scene, answer);
                }
            });
        });

        let done_before = self.done.len();
        let tapped =
            tapped.map(Cell::new).filter(|&cell| steps.iter().any(|step| step.turn.press == cell));
        match (clicked, tapped) {
            (Some(0), _) => {
                self.done.pop();
            }
            (Some(_), _) => self.done.extend(next.map(|step| step.turn.press)),
            (None, Some(cell)) if self.done.contains(&cell) => {
                self.done.retain(|&done| done != cell);
            }
            (None, cell) => self.done.extend(cell),
        }
        if self.done.len() != done_before {
            ui.request_repaint();
        }
        if is_checking {
            self.turn_to(ui, Stage::Checking);
        }
    }
}

fn verdict(ui: &mut Ui, scene: &Scene, solved: Option<&Solved>, next: Option<Run>) {
    let Some(solved) = solved else { return Text::quiet(tr!(scene, "opening")).announce(ui) };
    let rules = solved.puzzle.rules();
    match (&solved.outlook, next) {
        (_, Some(step)) => Text::heading(scene.texts.step(rules, step), 22.0).announce(ui),
        (Outlook::Shortest(way) | Outlook::BestKnown(way), None) => {
            let value = rules.after(solved.puzzle.board(), way.presses()).value(Cell::new(0));
            let text = if way.len() == 0 {
                tr!(scene, "already-solved")
            } else {
                scene.texts.ending(rules.description(), value)
            };
            Text::heading(text, 22.0).color(GOLD).announce(ui);
        }
        (Outlook::Impossible(_), None) => {
            Text::body(tr!(scene, "picture-no-way")).color(CORAL).announce(ui)
        }
        (Outlook::Unknown, None) => Text::quiet(tr!(scene, "opening")).announce(ui),
    }
    if let Some(length @ 1..) = solved.length() {
        let kind =
            if solved.is_settled() { tr!(scene, "minimum") } else { tr!(scene, "best-known") };
        let presses = tr!(scene, "presses", count = length);
        Text::quiet(tr!(scene, "answer-length", kind = kind, presses = presses)).show_above(ui);
        Text::body(scene.texts.goal(rules.description())).color(GOLD).show(ui);
    }
}

fn choices(ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
    let draft = scene.workbench.draft();
    section(ui, "goal", |ui| options::goal(ui, scene, options::Patterns::Absent));
    fold(ui, "picture rules", tr!(scene, "what-a-press-does"), |ui| options::reach(ui, scene));
    section(ui, "onward", |ui| {
        ui.horizontal_wrapped(|ui| {
            let is_playable =
                answer.solved().and_then(Solved::length).is_some_and(|length| length > 0);
            if ui.add(Button::new(tr!(scene, "play-draft")).enabled(is_playable)).clicked() {
                scene.ask(Request::Play(Challenge::Guest(draft.clone())));
            }
            if ui.add(Button::new(tr!(scene, "open-in-editor"))).clicked() {
                scene.ask(Request::Workshop(WorkshopRequest::Open(draft.clone())));
            }
        })
    });
}
