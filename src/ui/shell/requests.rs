//! Carries out what a screen has asked for, and answers what then happens in the game.

use egui::Context;

use super::starter::Start;
use super::{App, sounds};
use crate::audio::Sound;
use crate::game::{Action, Challenge, Event, Game, Progress};
use crate::level::{Planet, World};
use crate::platform::FileSource;
use crate::store::Settings;
use crate::ui::screens::common::backdrop;
use crate::ui::screens::map::Map;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::notice::Notice;
use crate::ui::screens::{KeptRequest, MenuPage, Request, Tab};
use crate::ui::style::motion::Moment;
use crate::ui::widgets::focus;

impl App {
    pub(super) fn carry_out(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Play(challenge) => self.start(ctx, challenge),
            Request::PlayFreeSky => {
                self.starter.start(ctx, Start::Free(self.preferences.settings.free_play), &[])
            }
            Request::PlayDaily(face, date) => {
                self.starter.start(ctx, Start::Daily(face, date), &[])
            }
            Request::Game(action) => self.act(ctx, action),
            Request::Refuse(refusal) => self.navigation.notice = Some(Notice::Refused(refusal)),
            Request::DismissNotice => self.dismiss_notice(ctx),
            Request::Settings(settings) => self.change_settings(*settings),
            Request::ResetProgress => self.reset_progress(ctx),
            Request::ExportProgress => self.transfer.export(self.game.progress()),
            Request::ImportProgress => self.transfer.import(FileSource::Dialog),
            Request::Kept(KeptRequest::BringBack, copy) => self.bring_back(copy),
            Request::Kept(KeptRequest::Save, copy) => self.transfer.export_copy(copy),
            Request::Kept(KeptRequest::Delete, copy) => self.safekeeping.delete(copy.file),
            Request::DropAttempts => {
                let mut progress = self.game.progress().clone();
                progress.drop_other_attempts();
                self.store.save_progress(&progress);
                self.game.adopt(progress);
            }
            Request::Copy(button, text) => self.clipboard.copy(ctx, button, text),
            Request::SaveText(text) => self.transfer.export_text(text),
            Request::ShowDataFolder => self.platform.show_data_folder(),
            Request::Menu(page) => self.open_menu(ctx, page),
            Request::Tab(tab) => self.open_tab(ctx, tab),
            Request::Sound(sound) => self.play_sound(&sound),
            Request::Workshop(request) => self.workshop_jobs.start(request),
        }
    }

    fn start(&mut self, ctx: &Context, challenge: Challenge) {
        let on_screen = self.game.attempt().map(|attempt| &attempt.analysis().solved);
        let known: Vec<_> =
            on_screen.into_iter().chain(self.workshop_jobs.draft.solved()).collect();
        self.starter.start(ctx, Start::Given(challenge), &known);
    }

    pub(super) fn act(&mut self, ctx: &Context, action: Action) {
        self.game.now = self.platform.now();
        let world_before = backdrop::world(&self.game);
        // A refusal is a key pressed when it has nothing to do, such as undo at the start.
        let Ok(events) = self.game.apply(action) else { return };
        self.store.save_progress(self.game.progress());
        for event in &events {
            self.respond(ctx, event);
        }
        let world = backdrop::world(&self.game);
        if world != world_before {
            self.motion.departed = Moment::now(ctx);
            self.motion.world_left = world_before;
            self.scenery.gallery.keep_only(world);
        }
    }

    fn respond(&mut self, ctx: &Context, event: &Event) {
        self.motion.follow(ctx, event);
        self.speech.follow(&self.preferences.texts, &self.game, event);
        if let Some(attempt) = self.game.attempt() {
            self.navigation.play.follow(ctx, event, attempt);
            if let Some(sound) = sounds::for_event(event, attempt) {
                self.play_sound(&sound);
            }
        }
        match event {
            Event::Started => self.turn_to_listing(ctx),
            Event::Left => self.navigation.map = Map::new(&self.game),
            Event::Ended => self.play_sound(&Sound::Gold),
            _ => {}
        }
        if matches!(event, Event::Started | Event::Cleared(_) | Event::Left | Event::Ended) {
            focus::release(ctx);
        }
    }

    /// Makes the way back from a puzzle lead to where it is listed.
    fn turn_to_listing(&mut self, ctx: &Context) {
        if let Some(attempt) = self.game.attempt() {
            self.navigation.deep_space.turn_to(attempt.challenge());
            self.open_tab(ctx, Tab::listing(attempt.challenge()));
        }
    }

    fn open_tab(&mut self, ctx: &Context, tab: Tab) {
        if self.navigation.tab != tab {
            self.navigation.tab = tab;
            self.scenery.gallery.free_unseen(tab == Tab::DeepSpace);
        }
        if tab == Tab::Workshop {
            self.workshop_jobs.packs.reload();
        }
        focus::release(ctx);
    }

    fn open_menu(&mut self, ctx: &Context, page: Option<MenuPage>) {
        if self.navigation.menu.is_some() != page.is_some() {
            focus::release(ctx);
        }
        if page == Some(MenuPage::Settings) {
            self.safekeeping.list();
        }
        self.navigation.menu = page.map(Menu::new);
    }

    fn dismiss_notice(&mut self, ctx: &Context) {
        if self.store.dismiss_notice().is_none() {
            self.navigation.notice = None;
            self.starter.cancel();
        }
        focus::release(ctx);
    }

    fn change_settings(&mut self, settings: Settings) {
        let volume_before = self.preferences.settings.volume;
        self.store.save_settings(&settings);
        self.preferences.change(settings);
        self.game.access = self.preferences.access();
        if self.preferences.settings.volume != volume_before {
            self.play_sound(&Sound::Presses(vec![2]));
        }
    }

    fn reset_progress(&mut self, ctx: &Context) {
        if self.store.reset_progress() {
            self.game = Game::new(Progress::default());
            let mut settings = self.preferences.settings.clone();
            settings.dismissed_lessons.clear();
            self.change_settings(settings);
            self.navigation.map = Map::new(&self.game);
        }
        self.open_menu(ctx, None);
    }

    fn play_sound(&self, sound: &Sound) {
        let world = backdrop::world(&self.game).unwrap_or(World::Planet(Planet::Earth));
        let volume = f32::from(self.preferences.settings.volume) / 100.0;
        if volume > 0.0 {
            // The ear hears the square as even steps.
            self.platform.play(sound.notes(world, volume * volume));
        }
    }
}
