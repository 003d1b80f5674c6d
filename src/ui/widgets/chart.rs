//! A bar chart with one bar picked out. It is for the pointer: a slider beside it serves the keyboard.

use egui::{Align2, Rect, Sense, Ui, pos2, vec2};

use super::describe;
use crate::ui::theme::{self, DIM, GOLD, LINE, QUIET};

pub struct Chart<'a> {
    pub name: String,
    /// Each bar's number, in order, and its height.
    pub bars: &'a [(usize, usize)],
    pub picked: usize,
}

impl Chart<'_> {
    /// Returns the number of the bar that the pointer picks.
    pub fn show(&self, ui: &mut Ui) -> Option<usize> {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 170.0), Sense::DRAG);
        describe(ui, rect, response.id.with("name"), || self.name.clone());
        let (painter, plot) = (ui.painter(), rect.shrink2(vec2(12.0, 22.0)));
        let tallest = self.bars.iter().map(|bar| bar.1).max().unwrap_or(0).max(1);
        let pitch = plot.width() / self.bars.len() as f32;
        let labels_apart = (34.0 / pitch).ceil() as usize;
        let labels_apart =
            [1, 2, 5, 10, 20].into_iter().find(|&round| round >= labels_apart).unwrap_or(25);
        painter.hline(plot.x_range(), plot.bottom(), (1.0, LINE));
        for (index, &(number, height)) in self.bars.iter().enumerate() {
            let (x, is_picked) =
                (plot.left() + pitch * (index as f32 + 0.5), number == self.picked);
            let top = plot.bottom() - (plot.height() * height as f32 / tallest as f32).max(2.0);
            let half = (0.36 * pitch).min(24.0);
            painter.rect_filled(
                Rect::from_x_y_ranges(x - half..=x + half, top..=plot.bottom()),
                1,
                if is_picked { GOLD } else { DIM },
            );
            if is_picked {
                painter.text(
                    pos2(x, top - 3.0),
                    Align2::CENTER_BOTTOM,
                    height,
                    theme::semibold(14.0),
                    GOLD,
                );
            }
            if (index + 1) % labels_apart == 0 {
                painter.text(
                    pos2(x, plot.bottom() + 4.0),
                    Align2::CENTER_TOP,
                    number,
                    theme::regular(13.0),
                    QUIET,
                );
            }
        }
        let pointer = response.interact_pointer_pos()?;
        self.bars.get(((pointer.x - plot.left()) / pitch) as usize).map(|bar| bar.0)
    }
}
