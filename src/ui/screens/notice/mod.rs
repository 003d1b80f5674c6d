//! Tells the player what happened to their files, or to a puzzle that they asked for.

use egui::{Color32, Frame, Id, Modal, Panel, ScrollArea, Ui};

use super::{Command, MenuPage, ProgressRequest, Request, Route, Scene};
use crate::store::kept::Cause;
use crate::store::{FileNotice, ReadError};
use crate::ui::style::{self, CORAL, PANEL, problems, tr};
use crate::ui::widgets::{Button, Text, card, focus};

/// What stands in place of a screen until the player has read it.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    File(FileNotice),
    /// Why a puzzle or a link did not open.
    Problem(String),
    /// With the text that the browser kept from the clipboard.
    NotCopied(String),
    /// A puzzle is being analyzed.
    Opening,
}

pub fn show(ui: &Ui, scene: &Scene, notice: &Notice) {
    let label = match notice {
        Notice::File(_) => tr!(scene, "notice-ok"),
        Notice::Problem(_) | Notice::NotCopied(_) => Command::Back.label(scene.texts),
        Notice::Opening => tr!(scene, "cancel"),
    };
    if focus::changed(ui, "window of a notice", ui.content_rect()) {
        ui.request_discard("a modal is placed by the size that it had in the last pass");
    }
    let modal =
        Modal::new(Id::unique("notice")).frame(Frame::NONE).backdrop_color(Color32::TRANSPARENT);
    modal.show(ui, |ui| {
        style::fit_controls(ui);
        ui.set_max_size(ui.content_rect().size());
        card(ui, "notice", 480.0, |ui| {
            message(ui, scene, notice);
            ui.add_space(8.0);
            if ui.add(Button::primary(label)).clicked() {
                scene.ask(Request::DismissNotice);
            }
        });
    });
}

fn message(ui: &mut Ui, scene: &Scene, notice: &Notice) {
    let text = match notice {
        Notice::File(notice) => return about_a_file(ui, scene, notice),
        Notice::Problem(text) => text.clone(),
        Notice::NotCopied(text) => return not_copied(ui, scene, text),

        Notice::Opening => tr!(scene, "opening"),
    };
    Text::body(text).announce(ui);
}

fn not_copied(ui: &mut Ui, scene: &Scene, text: &str) {
    /// Nobody would copy more than this by hand.
    const MAX_SHOWN_BYTES: usize = 400;

    Text::body(tr!(scene, "not-copied")).announce(ui);
    if text.len() <= MAX_SHOWN_BYTES {
        Text::quiet(text).show(ui);
    }
    if ui.add(Button::new(tr!(scene, "export-save"))).clicked() {
        scene.ask(Request::SaveText(text.into()));
    }
}

fn about_a_file(ui: &mut Ui, scene: &Scene, notice: &FileNotice) {
    let title = match notice {
        FileNotice::Reset { .. } => tr!(scene, "notice-reset-title"),
        FileNotice::NotReset { .. } => tr!(scene, "notice-not-reset-title"),
        _ => tr!(scene, "notice-title"),
    };
    let (message, path) = match notice {
        FileNotice::Missing { file } => (tr!(scene, "notice-missing"), Some(file)),
        FileNotice::Restored { kept } => (tr!(scene, "notice-restored"), Some(kept)),
        FileNotice::SetAside { kept } => (tr!(scene, "notice-set-aside"), Some(kept)),
        FileNotice::Newer { file } => (tr!(scene, "notice-newer"), Some(file)),
        FileNotice::Unreadable { file, reason } => {
            (tr!(scene, "notice-unreadable", reason = reason.as_str()), Some(file))
        }
        FileNotice::Reset { kept } => (tr!(scene, "notice-reset"), Some(kept)),
        FileNotice::NotReset { reason } => {
            (tr!(scene, "notice-not-reset", reason = reason.as_str()), None)
        }
    };
    Text::heading(title, 22.0).show(ui);
    Text::body(message).announce(ui);
    if scene.kept.iter().any(|copy| copy.cause == Cause::Damaged && path == Some(&copy.file)) {
        Text::body(tr!(scene, "notice-salvage")).show(ui);
    }
    if let Some(path) = path {
        Text::quiet(path.display().to_string()).show(ui);
    }
}

/// A strip along the bottom, which leaves the game playable.
fn strip(ui: &mut Ui, message: Text, buttons: impl FnOnce(&mut Ui)) {
    let size = if style::is_narrow(ui) { 12.0 } else { 15.0 };
    let strip = Panel::bottom("strip").resizable(false).max_size(0.25 * ui.available_height());
    strip.frame(Frame::NONE.fill(PANEL).inner_margin(4)).show(ui, |ui| {
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                message.size(size).announce(ui);
                buttons(ui);
            });
        });
    });
    // No screen's planets may reach over it.
    ui.shrink_clip_rect(ui.available_rect_before_wrap());
}

pub fn cannot_save(ui: &mut Ui, scene: &Scene, cause: &ReadError, is_in_settings: bool) {
    let reason = problems::file(scene.texts, cause);
    strip(ui, Text::body(tr!(scene, "cannot-save", reason = reason)).color(CORAL), |ui| {
        let make_room = Button::new(tr!(scene, "make-room"));
        if scene.is_storage_full && !is_in_settings && ui.add(make_room).clicked() {
            scene.go(Route::Menu(MenuPage::Settings));
        }
    });
}

/// Either button puts it away for good.
pub fn may_evict(ui: &mut Ui, scene: &Scene) {
    strip(ui, Text::body(tr!(scene, "may-evict")), |ui| {
        let is_exporting = ui.add(Button::new(tr!(scene, "progress-export"))).clicked();
        if is_exporting {
            scene.ask(Request::Progress(ProgressRequest::Export));
        }
        if ui.add(Button::new(tr!(scene, "may-evict-dismiss"))).clicked() || is_exporting {
            scene.change_settings(|settings| settings.knows_of_eviction = true);
        }
    });
}
