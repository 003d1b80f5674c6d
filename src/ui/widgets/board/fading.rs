//! Remembers what each cell showed, so that one star can fade out as another fades in.

use egui::emath::easing::cubic_out;
use egui::{Id, Ui};

use crate::puzzle::Board;
use crate::ui::style::motion;

const SECONDS: f32 = 0.18;

#[derive(Clone, Copy)]
pub struct Fade {
    pub from: u8,
    pub to: u8,
    /// From 0 to 1.
    pub progress: f32,
    since: f64,
}

/// One for each cell.
pub fn follow(ui: &Ui, id: Id, board: &Board) -> Vec<Fade> {
    let now = ui.time();
    let seconds = if motion::is_reduced(ui) { 0.0 } else { SECONDS };
    let fades = ui.data_mut(|data| {
        let fades = data.get_temp_mut_or_default::<Vec<Fade>>(id);
        if fades.len() != board.0.len() {
            let settled =
                |value| Fade { from: value, to: value, progress: 1.0, since: f64::NEG_INFINITY };
            *fades = board.values().map(settled).collect();
        }
        for (fade, value) in fades.iter_mut().zip(board.values()) {
            if fade.to != value {
                *fade = Fade { from: fade.to, to: value, progress: 0.0, since: now };
            }
            let age = (now - fade.since) as f32;
            fade.progress = if age < seconds { cubic_out(age / seconds) } else { 1.0 };
        }
        fades.clone()
    });
    if fades.iter().any(|fade| fade.progress < 1.0) {
        ui.request_repaint();
    }
    fades
}
