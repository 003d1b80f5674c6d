//! A row of large buttons, each a picture of a puzzle over its name and a line about it.

use egui::text::LayoutJob;
use egui::{Align, Id, Painter, Rect, StrokeKind, TextFormat, Ui, vec2};

use super::scene::Scene;
use crate::puzzle::Puzzle;
use crate::ui::style::{self, DIM, LINE, MINT, QUIET, RAISED, TEXT, TINT};
use crate::ui::widgets::{PaintedButton, focus, miniature, tiles};

const INSET: f32 = 8.0;

pub struct PictureTile<'a> {
    pub name: String,
    pub note: String,
    pub puzzle: &'a Puzzle,
    /// It has the corners of a camera's viewfinder around it.
    pub is_a_photo: bool,
}

/// Returns the place of the one that is clicked. The focus rests on the first.
pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    all: &[PictureTile],
    columns: usize,
    picture_height: f32,
) -> Option<usize> {
    let width = (ui.available_width() + INSET) / columns as f32 - 3.0 * INSET;
    let picture_height = picture_height.min(0.8 * width).max(0.0);
    let height_of = |tile: &PictureTile| ui.painter().layout_job(tile.caption(width)).size().y;
    let caption_height = all.iter().map(height_of).fold(0.0, f32::max);
    let rects = tiles(ui, all.len(), columns, |_| picture_height + caption_height + 4.0 * INSET);
    focus::rest_on(ui, all.first()?.id());

    let mut clicked = None;
    for (place, (tile, rect)) in all.iter().zip(rects).enumerate() {
        let name = || scene.texts.list([tile.name.clone(), tile.note.clone()]);
        let paint = |painter: &Painter, hover| tile.paint(painter, rect, picture_height, hover);
        if PaintedButton::new(tile.id()).show(ui, rect, name, paint).clicked() {
            clicked = Some(place);
        }
    }
    clicked
}

impl PictureTile<'_> {
    fn id(&self) -> Id {
        Id::unique(("picture tile", &self.name))
    }

    fn caption(&self, width: f32) -> LayoutJob {
        let (name_size, note_size) = if width > 300.0 { (24.0, 16.0) } else { (15.0, 13.0) };
        let mut job =
            LayoutJob::simple(format!("{}\n", self.name), style::semibold(name_size), TEXT, width);
        job.append(&self.note, 0.0, TextFormat::simple(style::regular(note_size), QUIET));
        job.halign = Align::Center;
        job
    }

    fn paint(&self, painter: &Painter, rect: Rect, picture_height: f32, hover: f32) {
        painter.rect(
            rect,
            10,
            RAISED.lerp_to_gamma(TINT, hover),
            (1.0, LINE.lerp_to_gamma(DIM, hover)),
            StrokeKind::Inside,
        );
        let inner = rect.shrink(1.5 * INSET);
        let picture = inner.with_max_y(inner.top() + picture_height);
        if self.is_a_photo {
            let frame =
                Rect::from_center_size(picture.center(), picture.height() * vec2(1.15, 0.94));
            paint_viewfinder(painter, frame);
            miniature::puzzle(painter, frame.shrink(0.12 * frame.height()), self.puzzle);
        } else {
            miniature::puzzle(painter, picture, self.puzzle);
        }
        let caption = painter.layout_job(self.caption(rect.width() - 2.0 * INSET + 1.0));
        painter.galley(picture.center_bottom() + vec2(0.0, INSET), caption, TEXT);
    }
}

fn paint_viewfinder(painter: &Painter, frame: Rect) {
    let length = 0.2 * frame.height();
    for corner in [frame.left_top(), frame.right_top(), frame.right_bottom(), frame.left_bottom()] {
        let inward = frame.center() - corner;
        let ends = [vec2(inward.x.signum(), 0.0), vec2(0.0, inward.y.signum())]
            .map(|way| corner + length * way);
        painter.line(vec![ends[0], corner, ends[1]], (2.5, MINT));
    }
}
