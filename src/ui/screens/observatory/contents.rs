//! The Observatory's front page: a card for each chapter.

use egui::{Align2, CursorIcon, Id, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::CHAPTERS;
use crate::algebra::Vector;
use crate::puzzle::Board;
use crate::ui::motion::ease;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{self, DIM, LINE, PANEL, QUIET, RAISED, TEXT};
use crate::ui::widgets::{Text, focus, miniature, tiles};

const GAP: f32 = 16.0;
const EMBLEM: f32 = 60.0;

/// Returns the chapter that was chosen. The focus rests on `current`.
pub fn show(ui: &mut Ui, scene: &Scene, current: usize) -> Option<usize> {
    let id = |index: usize| Id::unique(("chapter", index));
    focus::rest_on(ui, id(current));
    ui.add_space(theme::margin(ui.content_rect().size()) / 2.0);
    Text::quiet(tr!(scene.words, "observatory-welcome")).size(17.0).show(ui);
    ui.add_space(8.0);

    let columns = ((ui.available_width() + GAP) / 330.0).clamp(1.0, 3.0) as usize;
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    let lay_out =
        |text, font, color| ui.painter().layout(text, font, color, width - EMBLEM - 3.0 * GAP);
    let texts = CHAPTERS.each_ref().map(|chapter| {
        (
            lay_out(chapter.title(scene.words), theme::semibold(19.0), TEXT),
            lay_out(chapter.summary(scene.words), theme::regular(15.0), QUIET),
        )
    });
    let needed = texts
        .iter()
        .map(|(title, summary)| title.size().y + summary.size().y + 2.5 * GAP)
        .fold(0.0, f32::max);
    let size = vec2(width, if columns == 3 { needed.max(168.0) } else { needed });
    let places = tiles(ui, CHAPTERS.len(), columns, size, GAP);

    let mut chosen = None;
    for (index, (title, summary)) in texts.into_iter().enumerate() {
        let rect = places[index];
        let response = ui.interact(rect, id(index), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("{}. {}", title.text(), summary.text()))
        });
        let (painter, hover) = (ui.painter(), ease(ui, response.id, response.hovered(), 0.1));
        painter.rect(
            rect,
            16,
            PANEL.lerp_to_gamma(RAISED, hover),
            (1.0, LINE.lerp_to_gamma(DIM, hover)),
            StrokeKind::Inside,
        );
        let emblem = Rect::from_center_size(
            rect.left_center() + vec2(GAP + EMBLEM / 2.0, 0.0),
            Vec2::splat(EMBLEM),
        );
        miniature::board(
            painter,
            emblem,
            3,
            &Board(Vector::from_values(2, &CHAPTERS[index].emblem)),
        );
        painter.text(
            rect.right_top() + vec2(-12.0, 8.0),
            Align2::RIGHT_TOP,
            index + 1,
            theme::medium(13.0),
            QUIET,
        );
        let top =
            emblem.right_center() + vec2(GAP, -(title.size().y + 6.0 + summary.size().y) / 2.0);
        painter.galley(top + vec2(0.0, title.size().y + 6.0), summary, QUIET);
        painter.galley(top, title, TEXT);
        focus::show(ui, &response, 16.0);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            chosen = Some(index);
        }
    }
    chosen
}
