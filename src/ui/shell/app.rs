//! All the window's state, and one pass of it: take in what is new, draw, and carry out requests.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use egui::{ColorImage, Context, Id, Ui, ViewportCommand};
use i18n_embed::fluent::FluentLanguageLoader;

use super::draft_solver::DraftSolver;
use super::input::InputQueue;
use super::jobs::Jobs;
use super::pack_jobs::PackJobs;
use super::preferences::Preferences;
use super::progress::{Eviction, PendingImport};
use super::speech::Speech;
use super::trail::Trail;
use super::views::Views;
use super::zoom::Zoom;
use crate::editor::{Kind, Workbench};
use crate::game::{Challenge, Game};
use crate::notation::code;
use crate::platform::{Background, FileSource, Platform};
use crate::solver::Watch;
use crate::store::Store;
use crate::store::kept::KeptCopy;
use crate::ui::art::Gallery;
use crate::ui::screens::common::backdrop;
use crate::ui::screens::common::keymap::pressed_key;
use crate::ui::screens::notice::{self, Notice};
use crate::ui::screens::workshop::{DraftAnswer, PacksState};
use crate::ui::screens::{Command, Errand, Home, MenuPage, Request, Route, Scene, Tab};
use crate::ui::style::motion::{Moment, Motion};
use crate::ui::style::{self, InputMode};

pub struct App {
    pub(super) platform: Arc<dyn Platform>,
    pub(super) background: Background,
    pub(super) home: Home,
    pub(super) store: Store,
    pub(super) preferences: Preferences,
    pub(super) game: Game,
    /// The puzzle that is being made, and the one from another game that is being solved.
    pub(super) making: Workbench,
    pub(super) solving: Workbench,

    pub(super) trail: Trail,
    /// The page of each tab that was open last.
    pub(super) last_pages: HashMap<Tab, Route>,
    /// It stands in place of the screen until the player has read it.
    pub(super) notice: Option<Notice>,
    pub(super) views: Views,
    pub(super) gallery: Gallery,
    pub(super) motion: Motion,
    pub(super) speech: Speech,

    pub(super) jobs: Jobs,
    pub(super) packs: PackJobs,
    pub(super) draft_solver: DraftSolver,
    pub(super) opening_since: Moment,
    pub(super) pending_import: Option<PendingImport>,
    pub(super) kept: Vec<KeptCopy>,
    pub(super) eviction: Eviction,
    /// The button whose text is on the clipboard.
    pub(super) copied: Option<Id>,

    paints_pictures: bool,
    /// Whether a field had the keyboard when the last pass ended.
    is_typing: bool,
}

impl App {
    /// Opens on `challenge`, or at a browser's address, or else where the player left off.
    pub fn new(ctx: &Context, platform: Arc<dyn Platform>, challenge: Option<Challenge>) -> Self {
        style::install(ctx);
        ctx.add_plugin(InputQueue::default());
        // A browser's zoom makes the page's window smaller, which would take back what it adds.
        if platform.page_address().is_some() {
            Zoom::ignore_window(ctx);
        }
        let window = ctx.clone();
        let wake = move || window.request_repaint();
        let store = Store::open(platform.clone(), wake.clone());
        let background = Background { platform: platform.clone(), wake: Arc::new(wake) };
        let preferences = Preferences::new(store.settings().clone(), platform.languages());
        preferences.apply(ctx);
        let mut game = Game::new(store.progress().clone());
        game.access = preferences.access();
        game.today = platform.today();
        game.set_easy_crosses(preferences.settings.easy_crosses == Some(true));
        let stored = |code: &Option<String>| code::decode(code.as_deref()?).ok();
        let making = stored(&store.settings().draft).map(Workbench::on).unwrap_or_default();
        let solving =
            Workbench::on(stored(&store.settings().solving).unwrap_or_else(|| Kind::Grid.blank()));

        let mut app = Self {
            home: match platform.page_address() {
                Some(address) => Home::Page(address),
                None => Home::Folder(platform.data_folder().to_owned()),
            },
            making,
            solving,
            trail: Trail::starting(
                platform.clone(),
                challenge.or_else(|| game.progress().bookmarked()),
            ),
            last_pages: HashMap::new(),
            notice: None,
            views: Views::new(&game),
            gallery: Gallery::default(),
            motion: Motion::default(),
            speech: Speech::default(),
            jobs: Jobs::default(),
            packs: PackJobs::new(background.clone()),
            draft_solver: DraftSolver::default(),
            opening_since: Moment::default(),
            pending_import: None,
            kept: Vec::new(),
            eviction: Eviction::NotAsked,
            copied: None,
            paints_pictures: true,
            is_typing: false,
            platform,
            background,
            store,
            preferences,
            game,
        };
        app.arrive(ctx);
        // With no screen yet to stay on, any wait is a long one.
        app.opening_since = Moment::default();
        if app.store.notice().is_some() {
            app.list_kept_copies();
        }
        app
    }

    /// Paints no planets, so that every run has the same frames.
    #[cfg(any(test, feature = "internals"))]
    pub fn without_scenery(mut self) -> Self {
        self.paints_pictures = false;
        self
    }

    #[cfg(test)]
    pub fn game(&self) -> &Game {
        &self.game
    }

    #[cfg(test)]
    pub fn route(&self) -> &Route {
        self.trail.current()
    }

    #[cfg(test)]
    pub fn texts(&self) -> &style::Translations {
        &self.preferences.texts
    }

    /// Lets `tr!` take the app.
    pub(super) fn loader(&self) -> &FluentLanguageLoader {
        self.preferences.texts.loader()
    }

    pub(super) fn language(&self) -> String {
        self.preferences.texts.language()
    }

    /// Whether a board is on screen that has not been cleared.
    pub fn is_playing(&self) -> bool {
        self.notice.is_none() && self.is_on_puzzle() && self.game.outcome().is_none()
    }

    pub fn pass(&mut self, ui: &mut Ui) {
        self.follow_machine(ui);
        if !self.follow_navigation(ui) {
            self.receive(ui);
        }
        self.take_results(ui);
        let mut command = self.command(ui);
        if command.is_some_and(|command| self.obey(ui, command)) {
            command = None;
            self.take_results(ui);
        }
        for request in self.show(ui, command) {
            self.carry_out(ui, request);
            // What was just drawn is out of date, so draw it again before anyone sees it.
            ui.request_discard("a request changed the screen");
            ui.request_repaint();
        }
        self.paint_next_picture();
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
        if let Some(settings) = self.store.take_changed_settings() {
            self.adopt_settings(settings);
        }
        if self.preferences.track_window(ctx) {
            self.store.save_settings(&self.preferences.settings);
        }
    }

    /// What the player has brought: a paste or a dropped file.
    fn receive(&mut self, ctx: &Context) {
        match self.trail.current() {
            _ if self.standing_notice(ctx).is_some() => {}
            Route::Menu(MenuPage::Settings) => {
                if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
                    self.import(FileSource::Dropped(file));
                }
            }
            route if route.takes_boards() => self.receive_board(ctx),
            _ => {}
        }
    }

    /// Of the work in the background.
    fn take_results(&mut self, ctx: &Context) {
        self.finish_jobs(ctx);
        self.follow_packs(ctx);
        self.follow_draft(ctx);
        self.report_import();
        self.ask_for_lasting_storage();
    }

    /// The gallery's pictures are painted one at a time.
    fn paint_next_picture(&mut self) {
        if self.paints_pictures
            && !self.jobs.is_under_way(Errand::PaintPicture)
            && let Some(picture) = self.gallery.take_order()
        {
            let job = self.background.compute_after(Duration::ZERO, picture, Watch::default());
            self.jobs.start(Errand::PaintPicture, job, move |app, ctx, pixels| {
                let image =
                    ColorImage::from_rgba_premultiplied(pixels.size, &pixels.premultiplied_rgba);
                app.gallery.deliver(ctx, picture, image);
            });
        }
    }

    fn standing_notice(&self, ctx: &Context) -> Option<Notice> {
        if let Some(notice) = self.store.notice() {
            Some(Notice::File(notice))
        } else if self.is_slow_to_open(ctx) {
            Some(Notice::Opening)
        } else {
            self.notice.clone()
        }
    }

    fn command(&self, ctx: &Context) -> Option<Command> {
        // egui has already taken the focus from a field that Escape leaves, so ask about the pass before.
        let is_binding_a_key =
            matches!(self.trail.current(), Route::Menu(_)) && self.views.menu.is_listening();
        if self.is_typing || is_binding_a_key {
            return None;
        }
        self.preferences.keys.command(pressed_key(ctx)?)
    }

    /// Takes the commands that need nothing drawn, so that one pass shows their result. Says whether this is one.
    fn obey(&mut self, ctx: &Context, command: Command) -> bool {
        let help = Route::Menu(MenuPage::Help);
        let has_notice = self.standing_notice(ctx).is_some();
        match command {
            Command::FullScreen => {
                let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Command::Back if has_notice => self.dismiss_notice(ctx),
            Command::Back => self.go_back(ctx),
            Command::Forward => self.go_forward(ctx),
            Command::Help if *self.trail.current() == help => self.go_back(ctx),
            Command::Help => self.go(ctx, help),
            _ if self.is_playing() && !has_notice => {
                let mut is_a_tool = false;
                let requests = self.with_scene(ctx, None, |views, scene, _, _| {
                    is_a_tool = views.play.obey(scene, command);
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
        let route = self.trail.current().clone();
        let notice = self.standing_notice(ui);
        let failure = self.store.failure();
        let may_be_evicted =
            self.eviction == Eviction::Possible && !self.preferences.settings.knows_of_eviction;
        ui.accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label("Stars Out");
            window.set_language(self.language());
        });
        style::fit_controls(ui);
        self.with_scene(&ui.ctx().clone(), command, |views, scene, answer, packs| {
            backdrop::paint(ui, scene);
            if let Some(reason) = failure {
                notice::cannot_save(ui, scene, &reason, route == Route::Menu(MenuPage::Settings));
            } else if may_be_evicted && route.tab().is_some() && notice.is_none() {
                notice::may_evict(ui, scene);
            }
            match &notice {
                Some(notice) => notice::show(ui, scene, notice),
                None => views.show(ui, scene, &route, answer, packs),
            }
        })
    }

    /// Lends the screens a scene, and returns the requests that they leave in it.
    fn with_scene(
        &mut self,
        ctx: &Context,
        command: Option<Command>,
        visit: impl FnOnce(&mut Views, &Scene, &DraftAnswer, PacksState),
    ) -> Vec<Request> {
        let workbench = if self.is_solving() { &self.solving } else { &self.making };
        let scene = Scene {
            home: &self.home,
            way_back: &self.way_back(),
            game: &self.game,
            workbench,
            settings: &self.preferences.settings,
            texts: &self.preferences.texts,
            keys: &self.preferences.keys,
            gallery: &self.gallery,
            motion: &self.motion,
            kept: &self.kept,
            is_storage_full: self.store.failure().is_some_and(|cause| cause.is_storage_full()),
            under_way: &self.jobs.under_way(),
            note: self.jobs.note.as_ref(),
            copied: self.copied,
            command,
            is_touch: InputMode::of(ctx) == InputMode::Touch,
            requests: Default::default(),
        };
        let answer = self.draft_solver.answer(workbench.draft(), &self.jobs);
        visit(&mut self.views, &scene, &answer, self.packs.state());
        scene.requests.into_inner()
    }
}

#[cfg(test)]
impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.pass(ui);
    }
}
