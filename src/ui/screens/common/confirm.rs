//! A button that asks before it deletes.

use egui::{Id, Ui};

use super::scene::Scene;
use crate::ui::style::{CORAL, tr};
use crate::ui::widgets::Button;

/// Says whether the player has confirmed. Cancel takes the button's own place, so a double click
/// deletes nothing. The question is dropped once it has gone out of view for a pass.
pub fn delete(ui: &mut Ui, scene: &Scene, label: String, subject: Id, is_ready: bool) -> bool {
    let pass = ui.cumulative_pass_nr();
    let is_asking =
        ui.data(|data| data.get_temp::<u64>(subject)).is_some_and(|last| last + 1 >= pass);
    let first = if is_asking { tr!(scene, "cancel") } else { label };
    let row = ui.horizontal_wrapped(|ui| {
        let toggle = ui.add(Button::new(first).min_width(160.0));
        let sure = Button::new(tr!(scene, "delete-sure")).ink(CORAL).enabled(is_ready);
        let is_confirmed = is_asking && ui.add(sure).clicked();
        let is_answered = toggle.clicked() || is_confirmed;
        if is_answered {
            toggle.request_focus();
        }
        if is_asking == is_answered {
            ui.data_mut(|data| data.remove::<u64>(subject));
        } else {
            ui.data_mut(|data| data.insert_temp(subject, pass));
        }
        is_confirmed
    });
    row.inner
}
