//! The real app on the platform of the tests, driven by keys and labels with no display.

mod deep_space;
mod doors;
mod every_screen;
mod fog;
mod input;
mod keeping;
mod languages;
mod layout;
mod links;
mod machine;
mod monkey;
mod night;
mod observatory;
mod order;
mod pictures;
mod play;
mod routes;
mod settings;
mod sky;
mod solving;
mod teaching;
mod transfer;
mod words;
mod workshop;

use std::sync::Arc;

use egui::{Key, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use words::{option, words};

use super::{App, style};
use crate::game::{Attempt, Challenge, Game, Progress};
use crate::level::Face;
use crate::platform::Still;
use crate::puzzle::{Cell, Puzzle};
use crate::solver::solve;

const PHONE: Vec2 = Vec2::new(360.0, 640.0);

fn saved_progress(platform: &Still) -> Progress {
    crate::store::peek(platform).unwrap().progress
}

struct Player {
    window: Harness<'static, App>,
}

impl Player {
    fn open_in(platform: &Arc<Still>, level: Option<&str>, size: Vec2) -> Self {
        let challenge = level.map(|id| Challenge::find(id).unwrap());
        // Settling within these steps is also the proof that every animation comes to rest.
        let builder = Harness::builder().with_size(size).with_max_steps(24);
        let window = builder.build_eframe(|creation| {
            App::new(&creation.egui_ctx, platform.clone(), challenge).without_scenery()
        });
        let mut player = Self { window };
        player.resize(size);
        player.window.run();
        player
    }

    fn open(platform: &Arc<Still>, level: Option<&str>) -> Self {
        Self::open_in(platform, level, style::USUAL_WINDOW)
    }

    /// On a machine that has never run the game.
    fn new(level: Option<&str>) -> Self {
        Self::open(&Still::new(), level)
    }

    /// The harness takes points, which would compound with a zoom that follows the window.
    fn resize(&mut self, pixels: Vec2) {
        self.window.set_size(pixels / self.window.ctx.zoom_factor());
    }

    fn focused(&self) -> String {
        let focused = self.window.query_all_by(|node| node.is_focused()).last();
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    /// Tabs until the focus is on a control whose name starts like this.
    fn tab_to(&mut self, label: &str) {
        self.unfold_for(label);
        for _ in 0..120 {
            if self.focused().starts_with(label) {
                return;
            }
            self.keys([Key::Tab]);
        }
        panic!("Tab never reaches {label:?} among {:?}", self.names());
    }

    /// Opens the editor's folds, as a player does who cannot find a control.
    fn unfold_for(&mut self, label: &str) {
        for fold in [words!("more-rules"), words!("share-and-print")] {
            let is_closed = |node: &egui_kittest::kittest::AccessKitNode| {
                node.label().as_deref() == Some(fold) && node.toggled() == Some(false.into())
            };
            if !self.sees(label) && self.window.query_all_by(is_closed).next().is_some() {
                self.activate(fold);
            }
        }
    }

    /// Works a control by keyboard.
    fn choose(&mut self, label: &str) {
        self.tab_to(label);
        self.keys([Key::Enter]);
    }

    fn choose_all<const COUNT: usize>(&mut self, controls: [&str; COUNT]) {
        for control in controls {
            self.choose(control);
        }
    }

    fn paste(&mut self, text: &str) {
        self.window.input_mut().events.push(egui::Event::Paste(text.into()));
        self.window.run();
    }

    /// Types the keys within one frame, as a fast player on a slow machine does.
    fn keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        for chunk in keys.into_iter().collect::<Vec<_>>().chunks(32) {
            let event = |key, pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Default::default(),
            };
            self.window
                .input_mut()
                .events
                .extend(chunk.iter().flat_map(|&key| [event(key, true), event(key, false)]));
            // Left to itself the harness's clock would tick in every pass of the frame.
            self.window.input_mut().time = Some(self.window.ctx.time());
            self.window.step();
            self.window.input_mut().time = None;
            self.window.run();
        }
    }

    fn click(&mut self, label: &str) {
        self.window.get_by_label_contains(label).click();
        self.window.run();
    }

    fn click_exactly(&mut self, role: egui::Role, label: &str) {
        self.window.get_by_role_and_label(role, label).click();
        self.window.run();
    }

    fn sees(&self, text: &str) -> bool {
        self.window.query_all_by_label_contains(text).next().is_some()
    }

    fn game(&self) -> &Game {
        self.window.state().game()
    }

    fn attempt(&self) -> &Attempt {
        self.game().now()
    }

    /// Walks the cursor from the first cell through these, pressing each.
    fn press_from_start(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.walk_and_press(self.attempt().rules().shape().row_length(0), cells);
    }

    fn walk_and_press(&mut self, width: usize, cells: impl IntoIterator<Item = Cell>) {
        let mut keys = Vec::new();
        let mut at = (0, 0);
        for (row, column) in
            cells.into_iter().map(|cell| (cell.index() / width, cell.index() % width))
        {
            keys.extend(std::iter::repeat_n(
                if row < at.0 { Key::ArrowUp } else { Key::ArrowDown },
                row.abs_diff(at.0),
            ));
            keys.extend(std::iter::repeat_n(
                if column < at.1 { Key::ArrowLeft } else { Key::ArrowRight },
                column.abs_diff(at.1),
            ));
            keys.push(Key::Space);
            at = (row, column);
        }
        self.keys(keys);
    }

    /// Plays a shortest solution by keyboard, with the cursor on the first cell.
    fn solve(&mut self) {
        let rest =
            Puzzle::from_board(self.attempt().rules().clone(), self.attempt().board().clone());
        self.press_from_start(solve(&rest).presses().unwrap().cells());
    }
}
