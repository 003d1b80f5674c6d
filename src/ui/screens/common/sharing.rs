//! Buttons that put something on the clipboard, and say that they have.

use egui::{Id, Ui};

use super::request::Request;
use super::scene::{Home, Scene};
use crate::game::{Attempt, Badge, Challenge};
use crate::level::Face;
use crate::notation::{code, flip, link, rows};
use crate::puzzle::Puzzle;
use crate::ui::style::tr;
use crate::ui::widgets::Button;

/// The button gains a tick while its `subject` is what was copied last.
fn copy_button(
    ui: &mut Ui,
    scene: &Scene,
    label: String,
    subject: Id,
    text: impl FnOnce() -> String,
) {
    let subject = subject.with(ui.next_auto_id());
    let button = if scene.copied == Some(subject) {
        Button::new(format!("✓ {label}")).name(scene.texts.list([label, tr!(scene, "copied")]))
    } else {
        Button::new(label)
    };
    if ui.add(button).clicked() {
        scene.ask(Request::Copy(subject, text()));
    }
}

/// A button for each form that can hold the puzzle.
pub fn puzzle(ui: &mut Ui, scene: &Scene, puzzle: &Puzzle) {
    let subject = Id::unique(code::of(puzzle));
    ui.horizontal_wrapped(|ui| {
        if let Home::Page(address) = scene.home {
            let as_link = || link::to(address, &link_target(scene, puzzle));
            copy_button(ui, scene, tr!(scene, "copy-link"), subject, as_link);
        }
        copy_button(ui, scene, tr!(scene, "copy-code"), subject, || code::encode(puzzle));
        // The other forms hold no chart, and would give away what its clouds and fog hide.
        if puzzle.rules().cells().any(|cell| puzzle.hides(cell)) {
            return;
        }
        let as_rows = || rows::of_puzzle(puzzle).join("\n");
        copy_button(ui, scene, tr!(scene, "copy-text"), subject, as_rows);
        if flip::can_express(puzzle.rules()) {
            let as_flip = || flip::write(puzzle).unwrap_or_default();
            copy_button(ui, scene, tr!(scene, "copy-flip"), subject, as_flip);
        }
    });
}

/// A level that is open goes by its name, so that a friend's medal for it counts.
fn link_target(scene: &Scene, puzzle: &Puzzle) -> String {
    match scene.game.attempt().map(Attempt::challenge) {
        Some(challenge) if challenge.puzzle() == puzzle => challenge.link_target(),
        _ => code::encode(puzzle),
    }
}

/// For a daily sky that has been cleared. The line names no star.
pub fn daily_result(ui: &mut Ui, scene: &Scene, challenge: &Challenge) {
    let progress = scene.game.progress();
    let &Challenge::Daily(face, date, _) = challenge else { return };
    let Some(medal) = progress.medal_of(challenge) else { return };
    copy_button(ui, scene, tr!(scene, "copy-result"), Id::unique((face, date)), || {
        let mut parts = vec![
            format!("Stars Out {date}"),
            scene.texts.variant(challenge.puzzle().rules()),
            scene.texts.medal(medal),
        ];
        parts.extend(
            progress.best_to_show(challenge).map(|best| tr!(scene, "presses", count = best)),
        );
        if progress.best(challenge).is_none() {
            parts.push(tr!(scene, "with-help"));
        }
        if face == Face::Night {
            parts.insert(1, scene.texts.daily(face));
        }
        if progress.has_badge(challenge, Badge::Flawless) {
            parts.push(tr!(scene, "flawless"));
        }
        if let streak @ 1.. = progress.run_until(face, date) {
            parts.push(tr!(scene, "streak", count = streak));
        }
        if let Home::Page(address) = scene.home {
            parts.push(link::to(address, &challenge.link_target()));
        }
        parts.join(" · ")
    });
}
