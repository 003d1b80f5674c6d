//! Tells the player what happened to their files, or to a puzzle that they asked for.

use egui::{Frame, Panel, Ui};

use crate::game::{MAX_PLAYABLE_CELLS, Refusal};
use crate::store::Notice;
use crate::ui::keys::Command;
use crate::ui::scene::{Request, Scene};
use crate::ui::text::tr;
use crate::ui::theme::{CORAL, PANEL};
use crate::ui::widgets::{Button, Look, Text, card};

pub fn show(ui: &mut Ui, scene: &Scene, notice: &Notice) {
    let words = scene.words;
    let (message, path) = match notice {
        Notice::Missing { file } => (tr!(words, "notice-missing"), Some(file)),
        Notice::Restored { kept } => (tr!(words, "notice-restored"), Some(kept)),
        Notice::SetAside { kept } => (tr!(words, "notice-set-aside"), Some(kept)),
        Notice::Newer { file } => (tr!(words, "notice-newer"), Some(file)),
        Notice::Unreadable { file, reason } => {
            (tr!(words, "notice-unreadable", reason = reason.as_str()), Some(file))
        }
        Notice::Reset { kept } => (tr!(words, "notice-reset"), Some(kept)),
        Notice::NotReset { reason } => {
            (tr!(words, "notice-not-reset", reason = reason.as_str()), None)
        }
    };
    let title = match notice {
        Notice::Reset { .. } => tr!(words, "notice-reset-title"),
        Notice::NotReset { .. } => tr!(words, "notice-not-reset-title"),
        _ => tr!(words, "notice-title"),
    };
    dismissable(ui, scene, tr!(words, "notice-ok"), |ui| {
        Text::heading(title, 22.0).show(ui);
        Text::body(message).announce(ui);
        if let Some(path) = path {
            Text::quiet(path.display().to_string()).show(ui);
        }
    });
}

pub fn refusal(ui: &mut Ui, scene: &Scene, refusal: Refusal) {
    let words = scene.words;
    let message = match refusal {
        Refusal::TooLarge => tr!(words, "too-large", limit = MAX_PLAYABLE_CELLS),
        Refusal::AlreadyCleared => tr!(words, "already-cleared"),
        _ => tr!(words, "cannot-be-cleared"),
    };
    dismissable(ui, scene, Command::Back.label(words), |ui| Text::body(message).announce(ui));
}

pub fn crash(ui: &mut Ui, scene: &Scene) {
    let message = tr!(scene.words, "job-crashed");
    dismissable(ui, scene, Command::Back.label(scene.words), |ui| Text::body(message).announce(ui));
}

pub fn opening(ui: &mut Ui, scene: &Scene) {
    dismissable(ui, scene, tr!(scene.words, "cancel"), |ui| {
        Text::body(tr!(scene.words, "opening")).announce(ui)
    });
}

fn dismissable(ui: &mut Ui, scene: &Scene, label: String, content: impl FnOnce(&mut Ui)) {
    card(ui, "notice", ui.content_rect(), 480.0, |ui| {
        content(ui);
        ui.add_space(8.0);
        if scene.invoked(ui, Button::new(label).look(Look::Primary).min_width(160.0), Command::Back)
        {
            scene.ask(Request::DismissNotice);
        }
    });
}

/// A strip along the bottom, which leaves the game playable.
pub fn cannot_save(ui: &mut Ui, scene: &Scene, reason: &str) {
    Panel::bottom("cannot save")
        .resizable(false)
        .frame(Frame::NONE.fill(PANEL).inner_margin(8))
        .show(ui, |ui| {
            let message = Text::body(tr!(scene.words, "cannot-save", reason = reason)).color(CORAL);
            ui.vertical_centered(|ui| message.announce(ui));
        });
}
