//! A screenshot or a photo: the player names a lit cell, puts right what was misread, and follows the presses on it.

mod canvas;
mod following;
mod interpretation;

use egui::{ColorImage, Context, TextureHandle, TextureOptions, Ui};

use super::frame;
use crate::editor::Action;
use crate::picture::{Grid, MAX_SIDE, Picture, Reading};
use crate::puzzle::{Cell, MAX_COLORS};
use crate::solver::Solved;
use crate::ui::screens::common::errand::show_note;
use crate::ui::screens::workshop::DraftAnswer;
use crate::ui::screens::{Errand, Request, Scene, WorkshopRequest};
use crate::ui::style::{CORAL, STARLIGHT, tr};
use crate::ui::widgets::controls::stepper;
use crate::ui::widgets::{Button, Text, focus, section};
use canvas::{Canvas, CellMarks, Framing};
use interpretation::Interpretation;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The player taps a lit cell, or one of each state.
    Naming,
    /// They move the grid, or change what a cell was read as.
    Checking,
    Following,
}

pub struct Shot {
    picture: Picture,
    texture: TextureHandle,
    /// As it is drawn. The reading is of this grid, unless it has just been moved.
    grid: Grid,
    /// `None` until the player has placed a grid, where none was found.
    interpretation: Option<Interpretation>,
    stage: Stage,
    cursor: usize,
    /// It stays as it is once the player has begun, even if a search then finds a shorter one.
    plan: Option<Solved>,
    /// Its presses that have been made, in the order that they were.
    done: Vec<Cell>,
}

pub fn show(ui: &mut Ui, scene: &Scene, answer: &DraftAnswer, shot: &mut Option<Shot>) {
    let has_problem = scene.note.is_some_and(|note| {
        note.is_problem && [Errand::OpenFile, Errand::ReadPicture].contains(&note.errand)
    });
    match shot {
        _ if scene.under_way.contains(&Errand::ReadPicture) => {
            frame::page(ui, scene, tr!(scene, "kind-picture"), |ui| {
                Text::quiet(tr!(scene, "reading")).announce(ui)
            })
        }
        Some(shot) if !has_problem => match shot.stage {
            Stage::Naming => shot.name(ui, scene),
            Stage::Checking => shot.check(ui, scene),
            Stage::Following => shot.follow(ui, scene, answer),
        },
        _ => frame::page(ui, scene, tr!(scene, "kind-picture"), |ui| invite(ui, scene)),
    }
}

fn invite(ui: &mut Ui, scene: &Scene) {
    Text::body(tr!(scene, "picture-how")).size(17.0).show(ui);
    ui.horizontal_wrapped(|ui| sources(ui, scene, Button::primary(tr!(scene, "choose-photo"))));
    show_note(ui, scene, &[Errand::OpenFile, Errand::ReadPicture]);
    Text::quiet(tr!(scene, "picture-stays-here")).show(ui);
}

fn sources(ui: &mut Ui, scene: &Scene, choose: Button) {
    for (button, request) in [
        (choose, WorkshopRequest::OpenPhoto),
        (Button::new(tr!(scene, "paste")).tall(), WorkshopRequest::Paste),
    ] {
        if ui.add(button).clicked() {
            scene.ask(Request::Workshop(request));
        }
    }
}

impl Shot {
    pub fn new(ctx: &Context, picture: Picture, reading: Option<Reading>) -> Self {
        let image = ColorImage::from_rgb(picture.size().map(|side| side as usize), picture.rgb());
        let in_the_middle = [(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8)].map(Into::into);
        Self {
            texture: ctx.load_texture("the player's picture", image, TextureOptions::LINEAR),
            grid: reading
                .as_ref()
                .map_or(Grid { corners: in_the_middle, columns: 5, rows: 5 }, |reading| {
                    reading.grid
                }),
            stage: if reading.is_some() { Stage::Naming } else { Stage::Checking },
            interpretation: reading.map(Interpretation::new),
            cursor: 0,
            plan: None,
            done: Vec::new(),
            picture,
        }
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Of a grid that the player has placed.
    pub fn take_reading(&mut self, reading: Reading) {
        if reading.grid == self.grid {
            self.interpretation = Some(match self.interpretation.take() {
                Some(before) => before.moved_to(reading),
                None => Interpretation::new(reading),
            });
        }
    }

    /// `None` while the cells are being read.
    fn current(&self) -> Option<&Interpretation> {
        self.interpretation.as_ref().filter(|interpretation| interpretation.grid() == self.grid)
    }

    fn canvas(&mut self, framing: Framing) -> Canvas<'_> {
        Canvas { texture: &self.texture, grid: &mut self.grid, cursor: &mut self.cursor, framing }
    }

    fn marks(&self) -> Vec<CellMarks> {
        self.current().map_or_else(
            || vec![CellMarks::default(); self.grid.cell_count()],
            Interpretation::marks,
        )
    }

    fn turn_to(&mut self, ui: &Ui, stage: Stage) {
        self.stage = stage;
        focus::release(ui);
        ui.request_repaint();
    }

    /// The board becomes the puzzle that is being solved.
    fn answer(&mut self, ui: &Ui, scene: &Scene) {
        let Some(puzzle) = self.current().and_then(|it| it.puzzle(scene.workbench.draft().rules()))
        else {
            return;
        };
        if let Some(interpretation) = &mut self.interpretation {
            interpretation.has_been_answered = true;
        }
        scene.work(Action::Open(puzzle));
        self.plan = None;
        self.done.clear();
        self.turn_to(ui, Stage::Following);
    }

    fn name(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(interpretation) = self.current() else { return self.check(ui, scene) };
        let (states, named) = (interpretation.state_count(), interpretation.named_count());
        let title = match (states, named) {
            (2, _) => tr!(scene, "tap-a-lit-cell"),
            (_, 0) => tr!(scene, "tap-the-goal"),
            _ => tr!(scene, "tap-the-next", number = (named + 1), count = states),
        };
        let is_refused = interpretation.was_tap_refused;
        let marks = self.marks();
        let (mut tapped, mut new_count) = (None, None);
        let mut is_absent = false;
        let buttons = vec![Button::new(tr!(scene, "fix-the-grid"))];
        let clicked = frame::page_with_buttons(ui, scene, title, buttons, |ui| {
            frame::picture_and_panel(ui, |ui, part| match part {
                frame::Part::Picture(room) => {
                    tapped = self.canvas(Framing::Board).show(ui, scene, room, &marks).tapped
                }
                frame::Part::Panel => {
                    if is_refused {
                        Text::body(tr!(scene, "that-one-is-named")).color(CORAL).announce(ui);
                    }
                    Text::quiet(tr!(scene, "naming-how", count = states)).show(ui);
                    is_absent = states > 2
                        && ui.add(Button::new(tr!(scene, "no-cell-in-that-state"))).clicked();
                    new_count = stepper(
                        ui,
                        scene.texts,
                        &tr!(scene, "state-count"),
                        states,
                        2..=MAX_COLORS.into(),
                    );
                }
            });
        });
        let Some(interpretation) = &mut self.interpretation else { return };
        if let Some(count) = new_count {
            interpretation.name_anew(count);
        }
        if let Some(cell) = tapped {
            interpretation.name(Some(cell));
            ui.request_repaint();
        }
        if is_absent {
            interpretation.name(None);
            ui.request_repaint();
        }
        match interpretation.is_sure() {
            Some(true) => self.answer(ui, scene),
            Some(false) => self.turn_to(ui, Stage::Checking),
            None if clicked.is_some() => self.turn_to(ui, Stage::Checking),
            None => {}
        }
    }

    fn check(&mut self, ui: &mut Ui, scene: &Scene) {
        let is_named = self.current().is_some_and(|it| it.is_sure().is_some());
        let advice = match &self.interpretation {
            None => tr!(scene, "no-board-found"),
            Some(it) if it.doubt_count() > 0 => {
                tr!(scene, "cells-in-doubt", count = it.doubt_count())
            }
            Some(it) if it.is_grid_in_doubt() => tr!(scene, "grid-in-doubt"),
            Some(_) if is_named => tr!(scene, "check-how"),
            Some(_) => tr!(scene, "drag-the-corners"),
        };
        let onward = if is_named { tr!(scene, "solve") } else { tr!(scene, "next-step") };
        let marks = self.marks();
        // It is the grid as it was last read, so that the picture holds still under a drag.
        let around = self
            .interpretation
            .as_ref()
            .filter(|it| it.is_sure().is_some())
            .map(Interpretation::grid);
        let size_before = (self.grid.columns, self.grid.rows);
        let mut response = canvas::Response::default();
        let mut is_naming_again = false;
        let buttons =
            vec![Button::primary(onward).enabled(!scene.under_way.contains(&Errand::ReadGrid))];
        let clicked =
            frame::page_with_buttons(ui, scene, tr!(scene, "check-the-reading"), buttons, |ui| {
                frame::picture_and_panel(ui, |ui, part| match part {
                    frame::Part::Picture(room) => {
                        response = self
                            .canvas(Framing::WithHandles { around })
                            .show(ui, scene, room, &marks)
                    }
                    frame::Part::Panel => {
                        Text::body(&advice).color(STARLIGHT).announce(ui);
                        let sides = [
                            (tr!(scene, "kind-count", kind = "grid"), &mut self.grid.columns),
                            (tr!(scene, "rows"), &mut self.grid.rows),
                        ];
                        for (name, side) in sides {
                            *side = section(ui, &name, |ui| {
                                stepper(ui, scene.texts, &name, *side, 1..=MAX_SIDE)
                            })
                            .unwrap_or(*side);
                        }
                        is_naming_again =
                            is_named && ui.add(Button::new(tr!(scene, "name-again"))).clicked();
                        section(ui, "another", |ui| {
                            ui.horizontal_wrapped(|ui| {
                                sources(ui, scene, Button::new(tr!(scene, "another-photo")).tall())
                            })
                        });
                    }
                });
            });

        let is_resized = size_before != (self.grid.columns, self.grid.rows);
        if response.was_corner_dropped
            || is_resized
            || (clicked.is_some() && self.current().is_none())
        {
            scene.ask(Request::Workshop(WorkshopRequest::ReadGrid(self.grid)));
        }
        if let Some(interpretation) = &mut self.interpretation {
            if let Some(cell) = response.tapped.filter(|_| is_named) {
                interpretation.correct(cell);
                ui.request_repaint();
            }
            if is_naming_again {
                interpretation.name_anew(interpretation.state_count());
            }
        }
        if clicked.is_some() && is_named {
            self.answer(ui, scene);
        } else if clicked.is_some() || is_naming_again {
            self.turn_to(ui, Stage::Naming);
        }
    }
}
