//! Buttons that put something on the clipboard, and say that they have.

use egui::{Id, Ui};

use crate::game::Challenge;
use crate::notation::{code, flip, rows};
use crate::puzzle::Puzzle;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::widgets::Button;

/// The button gains a tick while its `subject` is what was copied last.
pub fn copy_button(
    ui: &mut Ui,
    scene: &Scene,
    label: String,
    subject: Id,
    text: impl FnOnce() -> String,
) {
    let (last, subject) = (Id::unique("copied"), subject.with(&label));
    let is_copied = ui.data(|data| data.get_temp(last)) == Some(subject);
    let name = if is_copied {
        scene.words.list([label.clone(), tr!(scene.words, "copied")])
    } else {
        label.clone()
    };
    let button = Button::new(if is_copied { format!("✓ {label}") } else { label.clone() });
    if button.name(name).id(last.with(label)).slim().clicked(ui) {
        ui.data_mut(|data| data.insert_temp(last, subject));
        ui.copy_text(text());
        ui.request_repaint();
    }
}

/// A button for each form that can hold the puzzle.
pub fn puzzle(ui: &mut Ui, scene: &Scene, puzzle: &Puzzle) {
    let (words, code) = (scene.words, code::encode(puzzle));
    let subject = Id::unique(&code);
    ui.horizontal_wrapped(|ui| {
        copy_button(ui, scene, tr!(words, "copy-code"), subject, || code);
        copy_button(ui, scene, tr!(words, "copy-text"), subject, || {
            rows::of_puzzle(puzzle).join("\n")
        });
        if flip::can_express(puzzle.rules()) {
            copy_button(ui, scene, tr!(words, "copy-flip"), subject, || {
                flip::write(puzzle).unwrap_or_default()
            });
        }
    });
}

/// For a daily sky that has been cleared. The line names no star.
pub fn daily_result(ui: &mut Ui, scene: &Scene, challenge: &Challenge) {
    let (words, progress) = (scene.words, scene.game.progress());
    let (&Challenge::Daily(date, _), Some(medal)) = (challenge, progress.medal_of(challenge))
    else {
        return;
    };
    let streak = progress
        .daily(date)
        .is_some_and(|record| record.on_its_day)
        .then(|| progress.run_until(date));
    let parts =
        [
            Some(format!("Stars Out {date}")),
            Some(words.variant(challenge.puzzle().rules())),
            Some(words.medal(medal)),
            Some(progress.best(challenge).map_or_else(
                || tr!(words, "with-help"),
                |best| tr!(words, "presses", count = best),
            )),
            streak.map(|count| tr!(words, "streak", count = count)),
        ];
    let line = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    copy_button(ui, scene, tr!(words, "copy-result"), Id::unique(&line), || line);
}
