//! Buttons that put something on the clipboard, and say that they have.

use egui::{Id, Ui};

use crate::game::Challenge;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::widgets::Button;

/// `label` names the button. It gains a tick while `text` is what was copied last.
fn copy_button(ui: &mut Ui, scene: &Scene, label: String, text: String, min_width: f32) {
    let last = Id::unique("copied");
    let is_copied = ui.data(|data| data.get_temp(last)) == Some(Id::unique(&text));
    let name = if is_copied {
        scene.words.list([label.clone(), tr!(scene.words, "copied")])
    } else {
        label.clone()
    };
    let button = Button::new(if is_copied { format!("✓ {label}") } else { label.clone() });
    if button.name(name).id(last.with(label)).min_width(min_width).clicked(ui) {
        ui.data_mut(|data| data.insert_temp(last, Id::unique(&text)));
        ui.copy_text(text);
        ui.request_repaint();
    }
}

/// For a daily sky that has been cleared. The line names no star.
pub fn daily_result(ui: &mut Ui, scene: &Scene, challenge: &Challenge, min_width: f32) {
    let (words, progress) = (scene.words, scene.game.progress());
    let (&Challenge::Daily(date, _), Some(medal)) = (challenge, progress.medal_of(challenge))
    else {
        return;
    };
    let streak =
        progress.daily(date).is_some_and(|record| record.on_its_day).then(|| progress.streak(date));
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
    copy_button(
        ui,
        scene,
        tr!(words, "copy-result"),
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        min_width,
    );
}
