//! The shell: it owns all state, shows one screen, and carries out that screen's requests.

use std::path::PathBuf;

use egui::{Context, Ui, ViewportCommand};

use super::art::Gallery;
use super::input::InputQueue;
use super::keys::{Command, Keymap, pressed_key};
use super::motion::{self, Moment, Motion};
use super::scene::{Request, Scene};
use super::screens::map::MapScreen;
use super::screens::play::PlayScreen;
use super::screens::{backdrop, ending, notice};
use super::speech::Speech;
use super::text::Words;
use super::theme;
use crate::game::{Action, Challenge, Event, Game, Phase};
use crate::store::Store;

pub struct App {
    pub(super) game: Game,
    store: Store,
    words: Words,
    keys: Keymap,
    gallery: Gallery,
    motion: Motion,
    speech: Speech,
    map: MapScreen,
    play: PlayScreen,
}

impl App {
    pub fn new(
        ctx: &Context,
        folder: PathBuf,
        challenge: Option<Challenge>,
        gallery: Gallery,
    ) -> Self {
        theme::install(ctx);
        motion::set_reduced(ctx, false);
        ctx.add_plugin(InputQueue::default());
        let waker = ctx.clone();
        let mut store = Store::new(folder, move || waker.request_repaint());
        let game = Game::new(store.load_progress());
        let mut app = Self {
            map: MapScreen::new(&game),
            play: PlayScreen::default(),
            words: Words::new([]),
            keys: Keymap::default(),
            motion: Motion::default(),
            speech: Speech::default(),
            game,
            store,
            gallery,
        };
        if let Some(challenge) = challenge {
            app.act(ctx, Action::Visit(challenge));
        }
        app
    }

    fn show(&mut self, ui: &mut Ui) -> Vec<Request> {
        let scene = Scene {
            game: &self.game,
            words: &self.words,
            keys: &self.keys,
            gallery: &self.gallery,
            motion: &self.motion,
            command: pressed_key(ui).and_then(|(key, modifiers)| self.keys.command(key, modifiers)),
            requests: Default::default(),
        };
        if scene.command == Some(Command::FullScreen) {
            let is_full = ui.input(|input| input.viewport().fullscreen.unwrap_or(false));
            ui.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        }
        backdrop::paint(ui, &scene);
        if let Some(reason) = self.store.failure() {
            notice::cannot_save(ui, &scene, &reason);
        }
        match (self.store.notices.first(), self.game.phase()) {
            (Some(first), _) => notice::show(ui, &scene, first),
            (None, Phase::Map) => self.map.show(ui, &scene),
            (None, Phase::Playing(attempt)) => self.play.show(ui, &scene, attempt, None),
            (None, Phase::Cleared(attempt, outcome)) => {
                self.play.show(ui, &scene, attempt, Some(*outcome))
            }
            (None, Phase::Ending) => ending::show(ui, &scene),
        }
        scene.requests.into_inner()
    }

    fn act(&mut self, ctx: &Context, action: Action) {
        let planet_before = backdrop::planet(&self.game);
        // A refusal is a key pressed when it has nothing to do, such as undo at the start.
        let Ok(events) = self.game.apply(action) else { return };
        self.store.save_progress(self.game.progress());
        for event in &events {
            self.motion.notice(ctx, event);
            if let Some(attempt) = self.game.attempt() {
                self.speech.notice(&self.words, attempt, event, self.play.telescope_is_open);
            }
            match event {
                Event::Started => self.play.start(),
                Event::Left => self.map = MapScreen::new(&self.game),
                Event::Cleared(_) | Event::Ended => {}
                _ => continue,
            }
            drop_focus(ctx);
        }
        let planet = backdrop::planet(&self.game);
        if planet != planet_before {
            self.motion.departed = (Moment::now(ctx), planet_before);
            self.gallery.keep_only(planet);
        }
    }
}

/// Lets the next screen put the focus where it rests.
fn drop_focus(ctx: &Context) {
    ctx.memory_mut(|memory| memory.stop_text_input());
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        theme::fit_zoom(ui, 1.0);
        ui.accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label("Stars Out")
        });
        for request in self.show(ui) {
            match request {
                Request::Game(action) => self.act(ui, action),
                Request::DismissNotice => {
                    self.store.notices.remove(0);
                    drop_focus(ui);
                }
            }
            // What was just drawn is out of date, so draw it again before anyone sees it.
            ui.request_discard("a request changed the screen");
            ui.request_repaint();
        }
        self.speech.show(ui);
    }
}
