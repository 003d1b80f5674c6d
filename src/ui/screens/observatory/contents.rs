//! The Observatory's front page: a card for each chapter.

use std::sync::Arc;

use egui::{Align2, Galley, Id, Painter, Rect, StrokeKind, Ui, Vec2, vec2};

use super::CHAPTERS;
use crate::algebra::Vector;
use crate::deduction::Technique;
use crate::puzzle::Board;
use crate::ui::screens::{Route, Scene};
use crate::ui::style::{self, DIM, LINE, MINT, PANEL, QUIET, RAISED, TEXT, Translations, tr};
use crate::ui::widgets::{Button, PaintedButton, Text, columns_that_fit, focus, miniature, tiles};

const GAP: f32 = 16.0;

struct Card {
    index: usize,
    /// 0 where the words need all the room.
    emblem_side: f32,
    title: Arc<Galley>,
    summary: Arc<Galley>,
}

impl Card {
    fn new(painter: &Painter, texts: &Translations, index: usize, width: f32) -> Self {
        let emblem_side = if width < 280.0 { 0.0 } else { 60.0 };
        let room = width - emblem_side - 3.0 * GAP;
        Self {
            index,
            emblem_side,
            title: painter.layout(CHAPTERS[index].title(texts), style::semibold(19.0), TEXT, room),
            summary: painter.layout(
                CHAPTERS[index].summary(texts),
                style::regular(15.0),
                QUIET,
                room,
            ),
        }
    }

    fn text_height(&self) -> f32 {
        self.title.size().y + 6.0 + self.summary.size().y
    }

    fn paint(&self, painter: &Painter, rect: Rect, hover: f32) {
        let line = (1.0, LINE.lerp_to_gamma(DIM, hover));
        painter.rect(rect, 16, PANEL.lerp_to_gamma(RAISED, hover), line, StrokeKind::Inside);
        let mut left = rect.left_center() + vec2(GAP, 0.0);
        if self.emblem_side > 0.0 {
            let emblem = Align2::LEFT_CENTER.anchor_size(left, Vec2::splat(self.emblem_side));
            miniature::board(
                painter,
                emblem,
                3,
                &Board(Vector::from_values(2, &CHAPTERS[self.index].emblem)),
            );
            left.x = emblem.right() + GAP;
        }
        let corner = rect.right_top() + vec2(-12.0, 8.0);
        painter.text(corner, Align2::RIGHT_TOP, self.index + 1, style::medium(13.0), QUIET);
        let top = left - vec2(0.0, self.text_height() / 2.0);
        painter.galley(top, self.title.clone(), TEXT);
        painter.galley(top + vec2(0.0, self.title.size().y + 6.0), self.summary.clone(), QUIET);
    }
}

/// The focus rests on `current`.
pub fn show(ui: &mut Ui, scene: &Scene, current: usize) {
    let id = |index: usize| Id::unique(("chapter", index));
    focus::rest_on(ui, id(current));
    ui.spacing_mut().item_spacing = Vec2::splat(if style::is_narrow(ui) { 8.0 } else { GAP });
    ui.add_space(4.0);
    Text::quiet(tr!(scene, "observatory-welcome")).size(17.0).show(ui);

    if ui.add(Button::new(tr!(scene, "guide-link")).ink(MINT)).clicked() {
        scene.go(Route::Guide(Technique::LastCell));
    }
    let columns = columns_that_fit(ui, 314.0, &[3, 2]);
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    let cards: Vec<Card> = (0..CHAPTERS.len())
        .map(|index| Card::new(ui.painter(), scene.texts, index, width))
        .collect();
    let least = if columns == 3 { 130.0 } else { 92.0 };
    let height = cards.iter().map(|card| card.text_height() + 2.0 * GAP).fold(least, f32::max);

    for (card, rect) in cards.iter().zip(tiles(ui, cards.len(), columns, |_| height)) {
        let name = || format!("{}. {}", card.title.text(), card.summary.text());
        let paint = |painter: &Painter, hover| card.paint(painter, rect, hover);
        if PaintedButton::new(id(card.index)).show(ui, rect, name, paint).clicked() {
            scene.go(CHAPTERS[card.index].route());
        }
    }
}
