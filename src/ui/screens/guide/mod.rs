//! The field guide: for each technique, an example that plays by itself, and endless drills.

use egui::{Context, Frame, Ui};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::common::exercise::{Exercise, Showing};
use super::common::header;
use super::{Command, Request, Route, Scene};
use crate::audio::Sound;
use crate::deduction::{Drill, Technique};
use crate::ui::style::motion::Moment;
use crate::ui::style::{self, CORAL, GOLD, MINT, tr};
use crate::ui::widgets::{
    Button, Column, Look, RING, Text, controls, focus, page_frame, panel, scrolling, section,
    two_columns,
};

/// After so many right in a row, a drill has one more fact that is of no use.
const STREAK_PER_DECOY: usize = 3;
const MAX_DECOYS: usize = 4;

#[derive(Default)]
pub struct Guide {
    seed: u64,
    /// Made when it is first shown.
    exercise: Option<Exercise>,
    /// When the example began. `None` during the drills.
    example_since: Option<Moment>,
    streak: usize,
    is_ruling_out: bool,
}

impl Guide {
    pub fn new(ctx: &Context, seed: u64) -> Self {
        Self { seed, example_since: Some(Moment::now(ctx)), ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, technique: Technique) {
        page_frame(ui).show(ui, |ui| {
            Frame::NONE.inner_margin(RING).show(ui, |ui| {
                ui.horizontal(|ui| {
                    header::back(ui, scene, !style::is_narrow(ui));
                    Text::heading(scene.texts.technique(technique), 26.0).fitted(ui).show(ui);
                })
            });
            scrolling(ui, "guide", |ui| {
                two_columns(ui, 0.5, |ui, column| match column {
                    Column::Left => self.board(ui, scene, technique),
                    // On a phone the words must follow the board. Elsewhere the list comes first, and holds still.
                    Column::Right if style::is_narrow(ui) => {
                        panel(ui, |ui| self.words(ui, scene, technique));
                        contents(ui, scene, technique);
                    }
                    Column::Right => {
                        contents(ui, scene, technique);
                        ui.add_space(8.0);
                        panel(ui, |ui| self.words(ui, scene, technique));
                    }
                });
            });
        });
    }

    fn exercise(&mut self, technique: Technique) -> &mut Exercise {
        // The example is the same each time.
        let (seed, decoys) = match self.example_since {
            Some(_) => (0, 0),
            None => (self.seed, (1 + self.streak / STREAK_PER_DECOY).min(MAX_DECOYS)),
        };
        self.exercise.get_or_insert_with(|| {
            Exercise::new(Drill::new(technique, decoys, &mut ChaCha8Rng::seed_from_u64(seed)))
        })
    }

    fn next_drill(&mut self, ui: &Ui) {
        self.seed = self.seed.wrapping_add(1);
        self.exercise = None;
        self.example_since = None;
        focus::release(ui);
        ui.request_repaint();
    }

    fn board(&mut self, ui: &mut Ui, scene: &Scene, technique: Technique) {
        let share = if style::is_narrow(ui) { 0.4 } else { 0.72 };
        let side = ui.available_width().min(share * ui.content_rect().height());
        let (_, room) = ui.allocate_space(egui::vec2(ui.available_width(), side));
        if let Some(since) = self.example_since {
            let showing = Showing::at(since.progress(ui, 0.3, 2.0));
            return self.exercise(technique).paint(ui, room, showing);
        }
        let is_ruling_out = self.is_ruling_out;
        let exercise = self.exercise(technique);
        let was_answered = exercise.verdict().is_some();
        if !exercise.play(ui, scene, room, is_ruling_out) {
            return;
        }
        match exercise.verdict() {
            _ if was_answered => self.next_drill(ui),
            Some(true) => self.streak += 1,
            _ => self.streak = 0,
        }
        if !was_answered {
            scene.ask(Request::Sound(if self.streak > 0 {
                Sound::Presses(vec![self.streak])
            } else {
                Sound::Slip
            }));
        }
    }

    fn words(&mut self, ui: &mut Ui, scene: &Scene, technique: Technique) {
        let (is_example, streak) = (self.example_since.is_some(), self.streak);
        let exercise = self.exercise(technique);
        let verdict = exercise.verdict();
        match verdict {
            _ if is_example => {
                Text::body(tr!(scene, "technique-sign", technique = technique.key())).announce(ui)
            }
            None => Text::body(tr!(scene, "drill-how")).announce(ui),
            Some(true) => {
                Text::body(tr!(scene, "drill-right", count = streak)).color(GOLD).announce(ui)
            }
            Some(false) => Text::body(tr!(scene, "drill-wrong")).color(CORAL).announce(ui),
        }
        if is_example || verdict.is_some() {
            exercise.explain(ui, scene);
        }
        section(ui, "buttons", |ui| {
            ui.horizontal_wrapped(|ui| self.buttons(ui, scene, verdict.is_some()))
        });
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &Scene, is_answered: bool) {
        let is_example = self.example_since.is_some();
        if is_example || is_answered {
            let label = if is_example { tr!(scene, "practice") } else { tr!(scene, "drill-next") };
            if ui.add(Button::primary(label)).clicked() {
                self.next_drill(ui);
            }
        } else if ui
            .add(scene.button(Command::RuleOut).tall().look(Look::Toggle(self.is_ruling_out)))
            .clicked()
        {
            self.is_ruling_out = !self.is_ruling_out;
            focus::release(ui);
        }
        if ui.add(Button::new(tr!(scene, "guide-example")).tall().ink(MINT)).clicked() {
            *self = Self::new(ui, self.seed);
        }
    }
}

fn contents(ui: &mut Ui, scene: &Scene, current: Technique) {
    let mut chosen = current;
    let all = Technique::ALL.map(|technique| (technique, scene.texts.technique(technique)));
    if section(ui, "techniques", |ui| {
        controls::captioned_choice(ui, &tr!(scene, "guide"), &mut chosen, all)
    })
    .changed()
    {
        scene.go(Route::Guide(chosen));
    }
}
