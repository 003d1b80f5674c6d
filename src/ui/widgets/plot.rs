//! Bars, with one picked out. It is for the pointer: a slider beside it serves the keyboard.

use egui::{Align2, Rect, Response, Role, Sense, Ui, Widget, WidgetInfo, pos2, vec2};

use super::controls;
use crate::ui::style::{self, DIM, GOLD, LINE, QUIET};

pub struct Plot<'a> {
    pub name: &'a str,
    /// Each bar's number, in order, and its height.
    pub bars: &'a [(usize, usize)],
    /// The number of a bar.
    pub picked: &'a mut usize,
}

impl Widget for Plot<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (rect, mut response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 170.0), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, self.name));
        // The middles of the first and the last bar stand over the ends of a slider's travel.
        let travel = controls::slider_travel(ui, rect.x_range());
        let half_pitch = (0.5 * travel.span() / (self.bars.len().max(2) - 1) as f32)
            .min(travel.min - rect.left());
        let plot = Rect::from_x_y_ranges(travel.expand(half_pitch), rect.y_range().shrink(22.0));
        let pitch = plot.width() / self.bars.len() as f32;
        if let Some(pointer) = response.interact_pointer_pos()
            && let Some(&(number, _)) = self.bars.get(((pointer.x - plot.left()) / pitch) as usize)
        {
            *self.picked = number;
            response.mark_changed();
        }

        let painter = ui.painter();
        let tallest = self.bars.iter().map(|&(_, height)| height).max().unwrap_or(0).max(1);
        let is_spacious = |&apart: &usize| apart as f32 * pitch >= 34.0;
        let labels_apart = [1, 2, 5, 10, 20].into_iter().find(is_spacious).unwrap_or(25);
        let half = (0.36 * pitch).min(24.0);
        painter.hline(plot.x_range(), plot.bottom(), (1.0, LINE));
        for (index, &(number, height)) in self.bars.iter().enumerate() {
            let x = plot.left() + pitch * (index as f32 + 0.5);
            let top = plot.bottom() - (plot.height() * height as f32 / tallest as f32).max(2.0);
            let bar = Rect::from_x_y_ranges(x - half..=x + half, top..=plot.bottom());
            painter.rect_filled(bar, 1, if number == *self.picked { GOLD } else { DIM });
            if number == *self.picked {
                let above = pos2(x, top - 3.0);
                painter.text(above, Align2::CENTER_BOTTOM, height, style::semibold(14.0), GOLD);
            }
            if (index + 1) % labels_apart == 0 {
                let below = pos2(x, plot.bottom() + 4.0);
                painter.text(below, Align2::CENTER_TOP, number, style::regular(13.0), QUIET);
            }
        }
        response
    }
}
