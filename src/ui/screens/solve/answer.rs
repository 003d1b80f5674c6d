//! The third step: the answer in the puzzle's own words, one step at a time.

use std::cmp::Ordering;

use egui::{Id, Ui};

use super::entry::{self, Entry};
use super::frame;
use crate::editor::{Edit, Kind};
use crate::puzzle::{Board, Cell, Puzzle, Run};
use crate::solver::{Obstacle, Outlook, Solved};
use crate::ui::screens::common::errand::show_note;
use crate::ui::screens::workshop::DraftAnswer;
use crate::ui::screens::{Errand, Request, Route, Scene, SolveStep, Tab};
use crate::ui::style::{self, CORAL, GOLD, MINT, QUIET, TEXT, tr};
use crate::ui::widgets::board::{self, BoardView, Marks, Preview};
use crate::ui::widgets::{Button, Text, describe, focus, fold, section};

/// The steps that are being followed.
struct Plan {
    puzzle: Puzzle,
    steps: Vec<Run>,
    is_shortest: bool,
    /// Of the step on screen, from 0.
    place: usize,
}

#[derive(Default)]
pub struct Following {
    plan: Option<Plan>,
    /// How the player's own puzzle looks, while they are saying so.
    correction: Option<Board>,
    entry: Entry,
}

impl Following {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
        self.follow(scene.workbench.draft(), answer.solved());
        match (&mut self.plan, self.correction.take()) {
            (_, Some(board)) => self.correct(ui, scene, board),
            (Some(plan), None) => self.correction = plan.show(ui, scene),
            (None, None) => no_plan(ui, scene, answer),
        }
    }

    /// A longer search may find a shorter way, which is of no use once the player has set out.
    fn follow(&mut self, draft: &Puzzle, solved: Option<&Solved>) {
        if self.plan.as_ref().is_some_and(|plan| plan.puzzle == *draft && plan.place > 0) {
            return;
        }
        self.plan = solved.and_then(|solved| {
            let steps = solved.way()?.runs();
            let plan =
                Plan { puzzle: draft.clone(), steps, is_shortest: solved.is_settled(), place: 0 };
            if plan.steps.is_empty() { None } else { Some(plan) }
        });
    }

    fn correct(&mut self, ui: &mut Ui, scene: &Scene, mut board: Board) {
        let rules = scene.workbench.draft().rules();
        let buttons = vec![
            Button::new("×").name(tr!(scene, "cancel")),
            Button::primary(tr!(scene, "go-on-from-here")),
        ];
        let mut is_table_wrong = false;
        let clicked =
            frame::page_with_buttons(ui, scene, tr!(scene, "solve-yours"), buttons, |ui| {
                Text::body(tr!(scene, "enter-how", kind = Kind::of(rules).key())).announce(ui);
                if let Some((cell, value)) = self.entry.show(ui, scene, "correction", rules, &board)
                {
                    board.0.set(cell.index(), value);
                    ui.request_repaint();
                }
                let button = Button::new(tr!(scene, "press-differed"));
                is_table_wrong = section(ui, "table", |ui| ui.add(button).clicked());
            });
        match clicked {
            None if is_table_wrong => {
                scene.edit(Edit::Board(board));
                scene.go(Route::Solve(SolveStep::Yours));
            }
            None => {
                self.correction = Some(board);
                return;
            }
            Some(0) => {}
            Some(_) => {
                self.plan = None;
                scene.edit(Edit::Board(board));
            }
        }
        focus::release(ui);
        ui.request_repaint();
    }
}

impl Plan {
    /// As it should be once the step on screen has been taken.
    fn board_after(&self) -> Board {
        let turns = self.steps[..=self.place].iter().flat_map(|step| step.turns());
        self.puzzle.rules().after_turns(self.puzzle.board(), turns)
    }

    fn is_at_the_end(&self) -> bool {
        self.place + 1 == self.steps.len()
    }

    /// Returns the board to correct, if the player's looks different.
    fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Board> {
        let title = tr!(scene, "solve-answer", number = (self.place + 1), count = self.steps.len());
        let onward =
            if self.is_at_the_end() { tr!(scene, "record-done") } else { tr!(scene, "next-step") };
        let buttons = vec![
            Button::new("←").name(tr!(scene, "previous-step")).enabled(self.place > 0),
            Button::primary(onward),
        ];
        let mut is_different = false;
        let clicked = frame::page_with_buttons(ui, scene, title, buttons, |ui| {
            ui.vertical_centered(|ui| {
                self.step(ui, scene);
                is_different = section(ui, "different", |ui| {
                    ui.add(Button::new(tr!(scene, "mine-looks-different"))).clicked()
                });
            });
            self.all_steps(ui, scene);
        });
        match clicked {
            Some(0) => self.place -= 1,
            Some(_) if self.is_at_the_end() => scene.go(Tab::Workshop.first_page()),
            Some(_) => self.place += 1,
            None if is_different => focus::release(ui),
            None => return None,
        }
        ui.request_repaint();
        is_different.then(|| self.board_after())
    }

    fn step(&self, ui: &mut Ui, scene: &Scene) {
        let rules = self.puzzle.rules();
        let step = self.steps[self.place];
        let after = self.board_after();
        let size = (ui.available_width() / 11.0)
            .min(ui.content_rect().height() / 13.0)
            .clamp(16.0, 56.0)
            .floor();
        Text::heading(scene.texts.step(rules, step), size).announce(ui);
        if self.is_at_the_end() {
            let ending = scene.texts.ending(rules.description(), after.value(Cell::new(0)));
            Text::heading(ending, (0.62 * size).max(15.0).floor()).color(GOLD).announce(ui);
        } else {
            Text::quiet(tr!(scene, "then-it-looks")).size((0.4 * size).max(15.0).floor()).show(ui);
        }

        let marks = &|cell| {
            let ring = if cell == step.turn.press { step.times as u8 } else { 0 };
            Marks {
                ring,
                is_backward: ring > 0 && step.turn.is_backward,
                ..entry::numbered(rules, cell)
            }
        };
        let room = board::room_for(
            ui,
            rules,
            (0.44 * ui.content_rect().height()).min(1.4 * entry::max_height(ui, rules)),
        );
        let id = Id::unique("after the step");
        BoardView { marks, preview: Preview::Cell, ..BoardView::new(id, rules, &after) }
            .paint(ui, room);
        describe(ui, room, id, || {
            scene
                .texts
                .list(after.values().map(|value| scene.texts.state(rules.description(), value)))
        });
    }

    fn all_steps(&self, ui: &mut Ui, scene: &Scene) {
        let moves: usize = self.steps.iter().map(|step| step.times).sum();
        let label = if self.is_shortest {
            tr!(scene, "all-steps-shortest", count = moves)
        } else {
            tr!(scene, "all-steps", count = moves)
        };
        let width = ui.available_width().min(512.0);
        ui.vertical_centered(|ui| {
            ui.set_max_width(width);
            fold(ui, "all steps", label, |ui| {
                for (place, &step) in self.steps.iter().enumerate() {
                    let color = match place.cmp(&self.place) {
                        Ordering::Less => QUIET,
                        Ordering::Equal => MINT,
                        Ordering::Greater => TEXT,
                    };
                    Text::body(format!(
                        "{}. {}",
                        place + 1,
                        scene.texts.step(self.puzzle.rules(), step)
                    ))
                    .color(color)
                    .show(ui);
                }
            });
        });
    }
}

fn no_plan(ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
    let buttons = vec![Button::primary(tr!(scene, "check-what-i-entered"))];
    let clicked = frame::page_with_buttons(ui, scene, tr!(scene, "tool-answer"), buttons, |ui| {
        if show_note(ui, scene, &[Errand::SolveDraft, Errand::SearchDraft]) {
            return;
        }
        let size = if style::is_narrow(ui) { 22.0 } else { 36.0 };
        let (verdict, color, advice) = match answer.solved().map(|solved| &solved.outlook) {
            Some(Outlook::Impossible(Obstacle::Stops)) => {
                (tr!(scene, "answer-stops"), CORAL, tr!(scene, "check-everything"))
            }
            Some(Outlook::Impossible(_)) => {
                (tr!(scene, "no-way"), CORAL, tr!(scene, "check-everything"))
            }
            Some(Outlook::Shortest(_) | Outlook::BestKnown(_)) => {
                (tr!(scene, "already-solved"), GOLD, tr!(scene, "check-the-goal"))
            }
            Some(Outlook::Unknown) if answer.progress.is_none() => {
                (tr!(scene, "undecided"), CORAL, tr!(scene, "check-everything"))
            }
            Some(Outlook::Unknown) | None => {
                return Text::quiet(tr!(scene, "opening")).announce(ui);
            }
        };
        Text::heading(verdict, size).color(color).announce(ui);
        Text::body(advice).announce(ui);
    });
    if clicked.is_some() {
        scene.ask(Request::Back);
    }
}
