//! Carries out what a screen has asked for, and answers what then happens in the game.

use egui::Context;

use super::draft_solver::DraftSolver;
use super::{App, sounds};
use crate::audio::Sound;
use crate::game::{Action, Event};
use crate::level::{Planet, World};
use crate::store::Settings;
use crate::ui::screens::common::backdrop;
use crate::ui::screens::notice::Notice;
use crate::ui::screens::{Errand, Request};
use crate::ui::style::motion::Moment;
use crate::ui::style::tr;
use crate::ui::widgets::focus;

impl App {
    pub(super) fn carry_out(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Go(route) => self.go(ctx, route),
            Request::Tab(tab) => self.go_to_tab(ctx, tab),
            Request::Back => self.go_back(ctx),
            Request::Play(challenge) => self.open(ctx, challenge),
            Request::PlayFreeSky => self.open_free_sky(ctx),
            Request::PlayOneMore => self.open_one_more(ctx),
            Request::PlayDaily(face, date) => self.open_daily(ctx, face, date),
            Request::Move(next_move) => self.act(ctx, Action::Play(next_move)),
            Request::DismissNotice => self.dismiss_notice(ctx),
            Request::DismissNote => self.jobs.note = None,
            Request::Settings(settings) => self.change_settings(*settings),
            Request::Sound(sound) => self.play_sound(&sound),
            Request::Copy(button, text) => self.copy(ctx, text.clone(), move |app, is_copied| {
                if is_copied {
                    app.copied = Some(button);
                } else {
                    app.notice = Some(Notice::NotCopied(text));
                }
            }),
            Request::SaveText(text) => self.save_file("stars-out.txt", text, tr!(self, "exported")),
            Request::Stop(errand) => {
                if let Some(watch) = self.jobs.watch(errand) {
                    watch.stop();
                }
            }
            Request::Progress(request) => self.manage_progress(ctx, request),
            Request::Workshop(request) => self.run_workshop(ctx, request),
        }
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
            self.gallery.keep_only(world);
        }
    }

    fn respond(&mut self, ctx: &Context, event: &Event) {
        self.motion.follow(ctx, event);
        if let Some(attempt) = self.game.attempt() {
            let texts = &self.preferences.texts;
            self.views.play.follow(ctx, event, attempt);
            self.speech.follow(texts, attempt, event, self.views.play.spoken(texts, attempt));
            if let Some(sound) = sounds::for_event(event, attempt) {
                self.play_sound(&sound);
            }
        }
        match event {
            Event::Left => self.refresh_map(),
            Event::Ended => {
                self.refresh_map();
                self.play_sound(&Sound::Gold);
            }
            Event::Started | Event::Cleared(_) => focus::release(ctx),
            _ => {}
        }
    }

    pub(super) fn dismiss_notice(&mut self, ctx: &Context) {
        if self.store.dismiss_notice().is_none() {
            self.notice = None;
            self.jobs.cancel(Errand::OpenPuzzle);
            if self.is_stranded() {
                self.go_back(ctx);
            }
        }
        focus::release(ctx);
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let is_volume_new = settings.volume != self.preferences.settings.volume;
        self.store.save_settings(&settings);
        self.adopt_settings(settings);
        if is_volume_new {
            self.play_sound(&Sound::Presses(vec![2]));
        }
    }

    pub(super) fn adopt_settings(&mut self, settings: Settings) {
        if settings.language != self.preferences.settings.language {
            // What is wrong with the draft's chart is kept in words.
            self.draft_solver = DraftSolver::default();
        }
        self.preferences.change(settings);
        self.game.access = self.preferences.access();
        self.game.set_easy_crosses(self.preferences.settings.easy_crosses == Some(true));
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
