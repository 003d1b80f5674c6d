//! All the window's state, and one pass of it: take in what is new, draw, and carry out requests.

use std::sync::Arc;

use egui::{Context, RawInput, Ui, ViewportCommand};

use super::clipboard::Clipboard;
use super::input::InputQueue;
use super::navigation::{Navigation, Screen};
use super::preferences::Preferences;
use super::safekeeping::Safekeeping;
use super::scenery::Scenery;
use super::speech::Speech;
use super::starter::Starter;
use super::transfer::Transfer;
use super::workshop_jobs::WorkshopJobs;
use crate::game::{Action, Challenge, Game, Phase};
use crate::platform::{Background, FileSource, Platform};
use crate::store::Store;
use crate::ui::screens::common::backdrop;
use crate::ui::screens::common::keymap::pressed_key;
use crate::ui::screens::notice::{self, Notice};
use crate::ui::screens::{Command, Home, MenuPage, Request, Scene, Tab};
use crate::ui::style::motion::Motion;
use crate::ui::style::{self, InputMode};

pub struct App {
    pub(super) platform: Arc<dyn Platform>,
    home: Home,
    pub(super) game: Game,
    pub(super) store: Store,
    pub(super) preferences: Preferences,
    pub(super) navigation: Navigation,
    pub(super) starter: Starter,
    pub(super) workshop_jobs: WorkshopJobs,
    pub(super) transfer: Transfer,
    pub(super) clipboard: Clipboard,
    pub(super) safekeeping: Safekeeping,
    pub(super) scenery: Scenery,
    pub(super) motion: Motion,
    pub(super) speech: Speech,
    /// Whether the first puzzle may yet turn out to be a level of the player's own packs.
    is_seeking_own_level: bool,
    /// Whether a field had the keyboard when the last pass ended.
    is_typing: bool,
}

impl App {
    /// Opens on `challenge`, or else where the player left off.
    pub fn new(ctx: &Context, platform: Arc<dyn Platform>, challenge: Option<Challenge>) -> Self {
        style::install(ctx);
        ctx.add_plugin(InputQueue::default());
        let window = ctx.clone();
        let wake = move || window.request_repaint();
        let store = Store::open(platform.clone(), wake.clone());
        let background = Background { platform: platform.clone(), wake: Arc::new(wake) };
        let preferences = Preferences::new(store.settings().clone(), platform.languages());
        preferences.apply(ctx);
        let mut game = Game::new(store.progress().clone());
        game.access = preferences.access();
        let mut safekeeping = Safekeeping::new(background.clone());
        if store.notice().is_some() {
            safekeeping.list();
        }
        Self {
            is_seeking_own_level: challenge.is_none(),
            is_typing: false,
            starter: Starter::new(
                background.clone(),
                challenge.or_else(|| game.progress().bookmarked()),
            ),
            navigation: Navigation::new(&game, &preferences.settings),
            workshop_jobs: WorkshopJobs::new(background.clone()),
            transfer: Transfer::new(background.clone()),
            clipboard: Clipboard::new(background.clone()),
            safekeeping,
            scenery: Scenery::new(background),
            home: platform
                .page_address()
                .map_or_else(|| Home::Folder(platform.data_folder().to_owned()), Home::Page),
            motion: Motion::default(),
            speech: Speech::default(),
            platform,
            game,
            store,
            preferences,
        }
    }

    /// Paints no planets, so that every run has the same frames.
    #[cfg(any(test, feature = "internals"))]
    pub fn without_scenery(mut self) -> Self {
        self.scenery.is_paused = true;
        self
    }

    #[cfg(test)]
    pub fn game(&self) -> &Game {
        &self.game
    }

    #[cfg(test)]
    pub fn texts(&self) -> &style::Translations {
        &self.preferences.texts
    }

    #[cfg(test)]
    pub fn is_playing(&self) -> bool {
        self.navigation.screen(&self.game) == Screen::Play
            && matches!(self.game.phase(), Phase::Playing(_))
    }

    pub fn pass(&mut self, ui: &mut Ui) {
        self.follow_machine(ui);
        self.receive(ui);
        self.take_results(ui);
        let mut command = self.command(ui);
        if command.is_some_and(|command| self.obey(ui, command)) {
            command = None;
        }
        for request in self.show(ui, command) {
            self.carry_out(ui, request);
            // What was just drawn is out of date, so draw it again before anyone sees it.
            ui.request_discard("a request changed the screen");
            ui.request_repaint();
        }
        self.scenery.follow(ui);
        self.speech.show(ui);
        self.is_typing = ui.text_edit_focused();
    }

    /// The date, the window, and what other windows have saved.
    fn follow_machine(&mut self, ctx: &Context) {
        self.preferences.apply(ctx);
        self.game.today = self.platform.today();
        // A window that lies beside another may be clicked with no change of focus.
        let is_focused_anew =
            ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        if is_focused_anew || ctx.input(|input| input.pointer.any_pressed()) {
            self.store.refresh();
        }
        if let Some(progress) = self.store.take_changed_progress() {
            self.game.adopt(progress);
        }
        if self.preferences.track_window(ctx) {
            self.store.save_settings(&self.preferences.settings);
        }
    }

    /// What the player has brought: a link, a paste or a dropped file.
    fn receive(&mut self, ctx: &Context) {
        if self.follow_link(ctx) {
            return;
        }
        match self.screen(ctx) {
            Screen::Tab(_) if self.workshop_jobs.receive(ctx, &mut self.navigation.workshop) => {
                self.carry_out(ctx, Request::Tab(Tab::Workshop));
            }
            Screen::Menu(MenuPage::Settings) => {
                if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
                    self.transfer.import(FileSource::Dropped(file));
                }
            }
            _ => {}
        }
    }

    /// Of the work in the background.
    fn take_results(&mut self, ctx: &Context) {
        self.scenery.follow(ctx);
        match self.starter.take_result(ctx) {
            Some(Ok(attempt)) => self.act(ctx, Action::Begin(Box::new(attempt))),
            Some(Err(notice)) => self.navigation.notice = Some(notice),
            None => {}
        }

        let is_shown = self.screen(ctx) == Screen::Tab(Tab::Workshop);
        self.workshop_jobs.follow(ctx, &mut self.navigation.workshop, is_shown);
        self.follow_transfer();
        if let Some(text) = self.clipboard.follow() {
            self.navigation.notice = Some(Notice::NotCopied(text));
        }
        let has_medal = self.game.progress().records.values().any(|record| record.medal.is_some());
        let has_pack = !self.workshop_jobs.packs.state().packs.packs.is_empty();
        self.safekeeping.follow(has_medal || has_pack);
        if self.is_seeking_own_level
            && !self.starter.is_busy()
            && !self.workshop_jobs.packs.state().is_busy
        {
            self.is_seeking_own_level = false;
            self.resume_own_level(ctx);
        }
    }

    /// The save knows the player's own levels only by their boards, so the packs supply the rest.
    fn resume_own_level(&mut self, ctx: &Context) {
        let packs = self.workshop_jobs.packs.state().packs;
        if let Phase::Playing(attempt) = self.game.phase()
            && let Challenge::Guest(puzzle) = attempt.challenge()
            && let Some((place, level)) = packs.find(puzzle)
        {
            self.navigation.workshop.turn_to_pack(&packs.packs[place]);
            self.carry_out(ctx, Request::Play(Challenge::Packed(level)));
            ctx.request_repaint();
        }
    }

    fn screen(&self, ctx: &Context) -> Screen {
        if let Some(notice) = self.store.notice() {
            Screen::Notice(Notice::File(notice))
        } else if self.starter.is_taking_long(ctx) {
            Screen::Notice(Notice::Opening)
        } else {
            self.navigation.screen(&self.game)
        }
    }

    fn command(&self, ctx: &Context) -> Option<Command> {
        // egui has already taken the focus from a field that Escape leaves, so ask about the pass before.
        if self.is_typing || self.navigation.is_listening() {
            return None;
        }
        self.preferences.keys.command(pressed_key(ctx)?)
    }

    /// Takes the commands that need nothing drawn, so that one pass shows their result. Says whether this is one.
    fn obey(&mut self, ctx: &Context, command: Command) -> bool {
        match (command, self.screen(ctx)) {
            (Command::FullScreen, _) => {
                let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            (Command::Help, Screen::Menu(MenuPage::Help)) => {
                self.carry_out(ctx, Request::Menu(None))
            }
            (Command::Help, _) => self.carry_out(ctx, Request::Menu(Some(MenuPage::Help))),
            (_, Screen::Play) if matches!(self.game.phase(), Phase::Playing(_)) => {
                let mut is_a_tool = false;
                let requests = self.with_scene(ctx, None, |navigation, scene, _| {
                    is_a_tool = navigation.play.obey(scene, command);
                });
                for request in requests {
                    self.carry_out(ctx, request);
                }
                return is_a_tool;
            }
            _ => return false,
        }
        true
    }

    fn show(&mut self, ui: &mut Ui, command: Option<Command>) -> Vec<Request> {
        let screen = self.screen(ui);
        let failure = self.store.failure();
        let may_be_evicted =
            self.safekeeping.may_be_evicted && !self.preferences.settings.knows_of_eviction;
        ui.accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label("Stars Out")
        });
        style::fit_controls(ui);
        self.with_scene(&ui.ctx().clone(), command, |navigation, scene, workshop_jobs| {
            backdrop::paint(ui, scene);
            if let Some(reason) = failure {
                notice::cannot_save(ui, scene, &reason, screen == Screen::Menu(MenuPage::Settings));
            } else if may_be_evicted && matches!(screen, Screen::Tab(_)) {
                notice::may_evict(ui, scene);
            }
            navigation.show(ui, scene, &screen, workshop_jobs);
        })
    }

    /// Lends the screens a scene, and returns the requests that they leave in it.
    fn with_scene(
        &mut self,
        ctx: &Context,
        command: Option<Command>,
        visit: impl FnOnce(&mut Navigation, &Scene, &WorkshopJobs),
    ) -> Vec<Request> {
        let scene = Scene {
            home: &self.home,
            game: &self.game,
            settings: &self.preferences.settings,
            texts: &self.preferences.texts,
            keys: &self.preferences.keys,
            gallery: &self.scenery.gallery,
            motion: &self.motion,
            kept: &self.safekeeping.kept,
            is_storage_full: self.store.failure().is_some_and(|cause| cause.is_storage_full()),
            copied: self.clipboard.copied,
            command,
            is_touch: InputMode::of(ctx) == InputMode::Touch,
            requests: Default::default(),
        };
        visit(&mut self.navigation, &scene, &self.workshop_jobs);
        scene.requests.into_inner()
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.pass(ui);
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        // egui makes its atlas of glyphs as wide as the driver allows, which wastes megabytes.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}
