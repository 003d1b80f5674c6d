//! Opens the level or the puzzle that a link names.

use egui::{Context, Event};

use super::App;
use crate::game::{Action, Challenge, daily_of};
use crate::notation::{excerpt, flip, link};
use crate::ui::screens::notice::Notice;
use crate::ui::screens::{Request, Tab};

impl App {
    /// Takes a link that has led here, or that is pasted outside any field. Says whether there was one.
    pub(super) fn follow_link(&mut self, ctx: &Context) -> bool {
        let Some(target) = self.platform.take_link().or_else(|| pasted_link(ctx)) else {
            return false;
        };
        self.navigation.notice = None;
        self.carry_out(ctx, Request::Menu(None));
        // Finding a daily puzzle is making it, which takes longer than a frame.
        if let Some((face, date)) = daily_of(&target) {
            self.carry_out(ctx, Request::PlayDaily(face, date));
        } else if let Some(challenge) = Challenge::find(&target) {
            self.carry_out(ctx, Request::Play(challenge));
        } else {
            self.starter.cancel();
            self.act(ctx, Action::Leave);
            self.carry_out(ctx, Request::Tab(Tab::Voyage));
            self.navigation.notice = Some(Notice::BadLink(excerpt(&target)));
        }
        true
    }
}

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
