//! Going from place to place: by a screen's request, by Back and Forward, and by a link.

use egui::{Context, Event, PointerButton};

use super::App;
use crate::editor;
use crate::game::Action;

use crate::notation::{excerpt, flip, link};
use crate::ui::screens::guide::Guide;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::{Errand, Home, MenuPage, Route, SolveStep, Tab};
use crate::ui::style::tr;
use crate::ui::widgets::{focus, rewind_scrolling};

impl App {
    pub(super) fn go(&mut self, ctx: &Context, route: Route) {
        if route.is_beside(self.trail.current()) {
            self.trail.replace(route);
        } else {
            self.trail.push(route);
            focus::release(ctx);
        }
        self.arrive(ctx);
    }

    pub(super) fn go_to_tab(&mut self, ctx: &Context, tab: Tab) {
        let last_page = self.last_pages.get(&tab).cloned();
        self.go(ctx, last_page.unwrap_or(tab.first_page()));
    }

    /// Where the player came from, or else the place that lists this one.
    pub(super) fn way_back(&self) -> Route {
        match (self.trail.previous(), self.trail.current(), self.game.attempt()) {
            (Some(previous), ..) => previous.clone(),
            (None, Route::Puzzle(_), Some(attempt)) => Route::listing(attempt.challenge()),
            (None, Route::Chapter(_) | Route::Guide(_), _) => Route::Observatory,
            (None, Route::Solve(SolveStep::Answer), _) => Route::Solve(SolveStep::Yours),
            (None, Route::Solve(SolveStep::Yours | SolveStep::Picture), _) => {
                Route::Solve(SolveStep::Kind)
            }
            (None, Route::Solve(_), _) => Tab::Workshop.first_page(),
            (None, ..) => Route::Map,
        }
    }

    pub(super) fn go_back(&mut self, ctx: &Context) {
        if self.is_solving() && self.solving.recording().is_some() {
            self.edit_draft(editor::Action::CancelRecording);
            focus::release(ctx);
        } else if self.is_on_puzzle() && self.game.is_at_the_end() {
            self.trail.replace(Route::Ending);
            self.jump(ctx);
        } else if self.trail.step(-1) {
            self.jump(ctx);
        } else if *self.trail.current() != Route::Map {
            self.trail.replace(self.way_back());
            self.jump(ctx);
        }
    }

    pub(super) fn go_forward(&mut self, ctx: &Context) {
        if self.trail.step(1) {
            self.jump(ctx);
        }
    }

    /// To the map, leaving no trace of the current route.
    pub(super) fn retreat(&mut self, ctx: &Context) {
        self.trail.replace(Route::Map);
        self.jump(ctx);
    }

    /// Takes the browser's Back, Forward and links, the mouse's own two buttons, and a pasted link.
    /// Says whether there was any.
    pub(super) fn follow_navigation(&mut self, ctx: &Context) -> bool {
        // A browser acts on these buttons by itself.
        let is_pressed = |button| {
            matches!(self.home, Home::Folder(_))
                && ctx.input(|input| input.pointer.button_pressed(button))
        };
        if is_pressed(PointerButton::Extra1) {
            self.go_back(ctx);
        } else if is_pressed(PointerButton::Extra2) {
            self.go_forward(ctx);
        } else if self.trail.follow_browser() {
            self.jump(ctx);
        } else if let Some(name) = pasted_link(ctx) {
            self.go(ctx, Route::named(&name));
        } else {
            return false;
        }
        true
    }

    fn jump(&mut self, ctx: &Context) {
        focus::release(ctx);
        self.arrive(ctx);
    }

    /// Makes ready what the current route shows, and puts away what the last one did.
    pub(super) fn arrive(&mut self, ctx: &Context) {
        let route = self.trail.current().clone();
        self.notice = None;
        self.jobs.note = None;
        self.jobs.cancel(Errand::OpenPuzzle);
        rewind_scrolling(ctx);
        ctx.request_repaint();
        if let Some(tab) = route.tab() {
            self.last_pages.insert(tab, route.clone());
            self.gallery.free_unseen(tab == Tab::DeepSpace);
        }
        let keeps_puzzle = route.opens_over_a_puzzle() || self.is_on_puzzle();
        if !keeps_puzzle {
            self.act(ctx, Action::Leave);
        }
        match route {
            Route::Puzzle(target) if !keeps_puzzle => self.open_named(ctx, &target),

            Route::Ending if !self.game.has_made_the_voyage() => self.retreat(ctx),
            Route::Chapter(key) if !self.views.observatory.open(&key) => {
                self.refuse_link(ctx, &key)
            }
            Route::Guide(_) => self.views.guide = Guide::new(ctx, self.platform.fresh_seed()),
            Route::Atlas => self.views.atlas = None,
            Route::Workshop(_) => self.packs.reload(),
            Route::Solve(_) => {
                self.views.solve = Default::default();
                self.solving.apply(editor::Action::CancelRecording);
            }
            Route::Menu(page) => {
                self.views.menu = Menu::default();
                if page == MenuPage::Settings {
                    self.list_kept_copies();
                }
            }
            _ => {}
        }
    }

    /// Whether the route is that of the puzzle in play.
    pub(super) fn is_on_puzzle(&self) -> bool {
        self.game
            .attempt()
            .is_some_and(|attempt| Route::of(attempt.challenge()) == *self.trail.current())
    }

    pub(super) fn refuse_link(&mut self, ctx: &Context, target: &str) {
        self.fail_to_open(ctx, tr!(self, "bad-link", target = excerpt(target)));
    }

    pub(super) fn refresh_map(&mut self) {
        self.views.map.refresh(&self.game);
    }
}

/// What a link names that is pasted outside any field.
fn pasted_link(ctx: &Context) -> Option<String> {
    if ctx.text_edit_focused() {
        return None;
    }
    let target = |event: &Event| match event {
        // Flip has links of its own, which the Workshop reads.
        Event::Paste(text) if !flip::looks_like(text) => link::target(text).map(String::from),
        _ => None,
    };
    ctx.input(|input| input.events.iter().find_map(target))
}
