//! The shell: it owns all state, shows one screen, and carries out that screen's requests.

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use egui::{Context, Ui, ViewportCommand};

use super::art::Gallery;
use super::input::InputQueue;
use super::job::{Crashed, Job};
use super::keys::{Command, pressed_key};
use super::motion::{Moment, Motion};
use super::places::Page;
use super::places::Tab;
use super::preferences::Preferences;
use super::scene::{Request, Scene};
use super::screens::deep_space::DeepSpace;
use super::screens::map::MapScreen;
use super::screens::menu::Menu;
use super::screens::observatory::Observatory;
use super::screens::play::PlayScreen;
use super::screens::workshop::Workshop;
use super::screens::{backdrop, ending, notice};
use super::speech::Speech;
use super::surroundings::{Dialogs, Surroundings};
use super::widgets::focus;
use super::{sounds, theme};
use crate::audio::{Sound, Speaker};
use crate::game::{Action, Attempt, Challenge, Event, Game, Phase, Progress, Refusal};
use crate::level::{Planet, World};
use crate::platform::Desktop;
use crate::store::{Settings, Shelf, Store};

pub struct App {
    pub(super) game: Game,
    store: Store,
    shelf: Shelf,
    preferences: Preferences,
    gallery: Gallery,
    speaker: Speaker,
    today: fn() -> NaiveDate,
    patience: Duration,
    dialogs: Dialogs,
    opening: Option<Job<Result<Attempt, Refusal>>>,
    motion: Motion,
    speech: Speech,
    tab: Tab,
    map: MapScreen,
    deep_space: DeepSpace,
    observatory: Observatory,
    workshop: Workshop,
    play: PlayScreen,
    menu: Option<Menu>,
    /// Why the last puzzle would not open, until the player has read it.
    refused: Option<Result<Refusal, Crashed>>,
    /// Whether a field had the keyboard when the last pass ended.
    is_typing: bool,
}

impl App {
    pub fn new(ctx: &Context, surroundings: Surroundings, challenge: Option<Challenge>) -> Self {
        let Surroundings { folder, languages, gallery, speaker, today, patience, dialogs } =
            surroundings;
        theme::install(ctx);
        ctx.add_plugin(InputQueue::default());
        let waker = ctx.clone();
        let shelf = Shelf::new(Arc::new(Desktop), &folder);
        let store = Store::open(Arc::new(Desktop), &folder, move || waker.request_repaint());
        let mut game = Game::new(store.progress().clone());
        let preferences = Preferences::new(store.settings().clone(), languages);
        preferences.apply(ctx);
        game.access = preferences.access();
        let mut app = Self {
            map: MapScreen::new(&game),
            play: PlayScreen::default(),
            menu: None,
            shelf,
            workshop: Workshop::new(&preferences.settings),
            deep_space: DeepSpace::default(),
            opening: None,
            refused: None,
            is_typing: false,
            today,
            patience,
            dialogs,
            tab: Tab::Voyage,
            observatory: Observatory::default(),
            motion: Motion::default(),
            speech: Speech::default(),
            game,
            store,
            preferences,
            gallery,
            speaker,
        };
        if let Some(challenge) = challenge.or_else(|| app.resumed_own_level()) {
            app.act(ctx, Action::Visit(challenge));
        }
        app.follow_challenge();
        app
    }

    /// The save knows the player's own levels only by their boards, so the shelf supplies the rest.
    fn resumed_own_level(&mut self) -> Option<Challenge> {
        let Challenge::Guest(puzzle) = self.game.attempt()?.challenge() else { return None };
        self.shelf.load();
        let (pack, entry) = self.shelf.find(puzzle)?;
        self.workshop.turn_to_pack(Some(pack));
        Some(Challenge::Packed(entry))
    }

    #[cfg(test)]
    pub(super) fn shows_voyage(&self) -> bool {
        matches!(self.game.phase(), Phase::Map) && self.tab == Tab::Voyage && self.menu.is_none()
    }

    /// Runs one pass of the whole window.
    pub fn pass(&mut self, ui: &mut Ui) {
        self.preferences.apply(ui);
        self.game.today = (self.today)();
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.store.refresh();
        }
        if let Some(progress) = self.store.take_changed_progress() {
            self.game.adopt(progress);
        }
        if let Some(opened) = self.opening.as_mut().and_then(Job::poll) {
            self.opening = None;
            match opened {
                Ok(Ok(attempt)) => self.act(ui, Action::Begin(Box::new(attempt))),
                Ok(Err(refusal)) => self.refused = Some(Ok(refusal)),
                Err(crash) => self.refused = Some(Err(crash)),
            }
        }
        if self.preferences.track_window(ui) {
            self.store.save_settings(&self.preferences.settings);
        }
        ui.accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label("Stars Out")
        });
        for request in self.show(ui) {
            self.carry_out(ui, request);
            // What was just drawn is out of date, so draw it again before anyone sees it.
            ui.request_discard("a request changed the screen");
            ui.request_repaint();
        }
        self.is_typing = ui.text_edit_focused();
        self.speech.show(ui);
    }

    fn show(&mut self, ui: &mut Ui) -> Vec<Request> {
        let Preferences { settings, words, keys, .. } = &self.preferences;
        // egui has already taken the focus from a field that Escape leaves, so ask about the pass before.
        let pressed = pressed_key(ui)
            .filter(|_| !self.is_typing && !self.menu.as_ref().is_some_and(Menu::is_listening));
        let scene = Scene {
            game: &self.game,
            settings,
            words,
            keys,
            gallery: &self.gallery,
            motion: &self.motion,
            shelf: &self.shelf,
            patience: self.patience,
            dialogs: self.dialogs,
            command: pressed.and_then(|pressed| keys.command(pressed)),
            requests: Default::default(),
        };
        match scene.command {
            Some(Command::FullScreen) => {
                let is_full = ui.input(|input| input.viewport().fullscreen.unwrap_or(false));
                ui.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Some(Command::Help) => {
                let is_open = self.menu.as_ref().is_some_and(|menu| menu.page == Page::Help);
                scene.ask(Request::Menu((!is_open).then_some(Page::Help)));
            }
            _ => {}
        }
        let is_on_map = matches!(self.game.phase(), Phase::Map) && self.menu.is_none();
        if is_on_map && self.workshop.receive(ui, &scene) && self.tab != Tab::Workshop {
            scene.ask(Request::Tab(Tab::Workshop));
        }
        if !is_on_map || self.tab != Tab::Workshop {
            self.workshop.rest();
        }
        backdrop::paint(ui, &scene);
        if let Some(reason) = self.store.failure() {
            notice::cannot_save(ui, &scene, &reason);
        }
        match (self.store.notice(), &mut self.menu, self.game.phase()) {
            (Some(first), ..) => notice::show(ui, &scene, &first),
            (_, Some(menu), _) => menu.show(ui, &scene),
            _ if let Some(Ok(refusal)) = self.refused => notice::refusal(ui, &scene, refusal),
            _ if self.refused.is_some() => notice::crash(ui, &scene),
            _ if self.opening.is_some() => notice::opening(ui, &scene),
            (.., Phase::Map) => match self.tab {
                Tab::Voyage => self.map.show(ui, &scene),
                Tab::DeepSpace => self.deep_space.show(ui, &scene),
                Tab::Observatory => self.observatory.show(ui, &scene),
                Tab::Workshop => self.workshop.show(ui, &scene),
            },
            (.., Phase::Playing(attempt)) => self.play.show(ui, &scene, attempt, None),
            (.., Phase::Cleared(attempt, outcome)) => {
                self.play.show(ui, &scene, attempt, Some(*outcome))
            }
            (.., Phase::Ending) => ending::show(ui, &scene),
        }
        scene.requests.into_inner()
    }

    fn carry_out(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Game(action) => self.act(ctx, action),
            Request::Open(challenge) => {
                self.opening = Some(Job::start(ctx, self.patience, || Attempt::new(challenge)))
            }
            Request::FreeSky => {
                let puzzle = self.preferences.settings.free_play.scramble(&mut rand::rng());
                self.carry_out(ctx, Request::Open(Challenge::Free(puzzle)));
            }
            Request::Settings(settings) => self.change_settings(settings),
            Request::Menu(page) => {
                if self.menu.is_some() != page.is_some() {
                    focus::release(ctx);
                }
                self.menu = page.map(Menu::new);
            }
            Request::Tab(tab) => {
                self.open_tab(tab);
                focus::release(ctx);
            }
            Request::Shelf(change) => {
                let pack = self.shelf.change(change);
                self.workshop.turn_to_pack(pack);
            }
            Request::Sound(sound) => self.sound(&sound),
            Request::ResetProgress => {
                if self.store.reset_progress() {
                    self.game = Game::new(Progress::default());
                    self.change_settings(Settings {
                        dismissed_lessons: Default::default(),
                        ..self.preferences.settings.clone()
                    });
                    self.map = MapScreen::new(&self.game);
                }
                self.carry_out(ctx, Request::Menu(None));
            }
            Request::DismissNotice => {
                if self.store.dismiss_notice().is_none() {
                    (self.refused, self.opening) = (None, None);
                }
                focus::release(ctx);
            }
        }
    }

    fn change_settings(&mut self, settings: Settings) {
        let volume_before = self.preferences.settings.volume;
        self.store.save_settings(&settings);
        self.preferences.change(settings);
        self.game.access = self.preferences.access();
        if self.preferences.settings.volume != volume_before {
            self.sound(&Sound::Presses(vec![2]));
        }
    }

    fn act(&mut self, ctx: &Context, action: Action) {
        let world_before = backdrop::world(&self.game);
        // A refusal is a key pressed when it has nothing to do, such as undo at the start.
        let Ok(events) = self.game.apply(action) else { return };
        self.store.save_progress(self.game.progress());
        for event in &events {
            self.respond(ctx, event);
        }
        let world = backdrop::world(&self.game);
        if world != world_before {
            self.motion.departed = (Moment::now(ctx), world_before);
            self.gallery.keep_only(world);
        }
    }

    fn respond(&mut self, ctx: &Context, event: &Event) {
        self.motion.notice(ctx, event);
        if let Some(attempt) = self.game.attempt() {
            self.speech.notice(
                &self.preferences.words,
                attempt,
                event,
                self.play.telescope_is_open(),
            );
            self.play.notice(ctx, event, attempt);
            sounds::for_event(event, attempt).inspect(|sound| self.sound(sound));
        }
        match event {
            Event::Left => self.map = MapScreen::new(&self.game),
            Event::Ended => self.sound(&Sound::Gold),
            Event::Started => self.follow_challenge(),
            Event::Cleared(_) => {}
            _ => return,
        }
        focus::release(ctx);
    }

    /// Makes the way back from a puzzle lead to where it is listed.
    fn follow_challenge(&mut self) {
        if let Some(challenge) = self.game.attempt().map(Attempt::challenge) {
            let tab = Tab::listing(challenge);
            self.deep_space.turn_to(challenge);
            self.open_tab(tab);
        }
    }

    fn open_tab(&mut self, tab: Tab) {
        if std::mem::replace(&mut self.tab, tab) != tab {
            self.gallery.keep_for(tab);
        }
        if tab == Tab::Workshop {
            self.shelf.load();
        }
    }

    fn sound(&self, sound: &Sound) {
        let world = backdrop::world(&self.game).unwrap_or(World::Planet(Planet::Earth));
        self.speaker.play(sound, world, self.preferences.settings.volume);
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.pass(ui);
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        // egui makes its atlas of glyphs as wide as the driver allows, which wastes megabytes.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}
