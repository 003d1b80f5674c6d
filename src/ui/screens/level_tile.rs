//! A level in a list: its board in miniature, its number, and what it has earned.

use egui::{Align2, CursorIcon, Id, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::game::Challenge;
use crate::ui::art::{medal, signs};
use crate::ui::motion::ease;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{self, DIM, GOLD, LINE, MINT, QUIET, RAISED, TEXT, TINT};
use crate::ui::widgets::{focus, miniature, tiles};

const GAP: f32 = 8.0;

/// Takes the room for `count` tiles.
pub fn grid(ui: &mut Ui, count: usize, columns: usize) -> Vec<Rect> {
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    tiles(ui, count, columns, vec2(width, width.min(104.0) + 26.0), GAP)
}

fn is_open(scene: &Scene, challenge: &Challenge) -> bool {
    challenge.stop().is_none_or(|stop| scene.game.is_open(stop.planet()))
}

/// Whether the naked eye mark is earned, on a level that offers it.
fn naked_eye(scene: &Scene, challenge: &Challenge) -> Option<bool> {
    challenge
        .stop()
        .filter(|stop| stop.level().by_eye)
        .map(|stop| scene.game.progress().has_naked_eye(stop))
}

/// The level's name, and all that its tile shows.
pub fn summary(scene: &Scene, challenge: &Challenge) -> String {
    let (words, progress) = (scene.words, scene.game.progress());
    let parts = [
        Some(words.challenge(challenge).1),
        (!is_open(scene, challenge)).then(|| tr!(words, "locked")),
        progress.medal_of(challenge).map(|medal| words.medal(medal)),
        naked_eye(scene, challenge).map(|is_earned| {
            if is_earned { tr!(words, "naked-eye") } else { tr!(words, "naked-eye-possible") }
        }),
        progress.best(challenge).map(|best| tr!(words, "best", moves = best)),
        progress.has_unfinished(challenge).then(|| tr!(words, "unfinished")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub struct LevelTile<'a> {
    pub challenge: &'a Challenge,
    pub number: usize,
    /// Whether it is the one to play next.
    pub is_next: bool,
}

impl LevelTile<'_> {
    /// Returns whether it was clicked.
    pub fn show(&self, ui: &Ui, scene: &Scene, rect: Rect, id: Id, sense: Sense) -> bool {
        let (challenge, is_open) = (self.challenge, is_open(scene, self.challenge));
        let response = ui.interact(rect, id, sense);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                is_open,
                scene.words.list([scene.words.challenge(challenge).0, summary(scene, challenge)]),
            )
        });
        if ui.is_rect_visible(rect) {
            self.paint(ui, scene, rect, ease(ui, id, is_open && response.hovered(), 0.1));
        }
        focus::show(ui, &response, 10.0);
        is_open && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    fn paint(&self, ui: &Ui, scene: &Scene, rect: Rect, hover: f32) {
        let (challenge, progress, is_open) =
            (self.challenge, scene.game.progress(), is_open(scene, self.challenge));
        let mut painter = ui.painter().clone();
        let line = if self.is_next { (1.5, GOLD) } else { (1.0, LINE.lerp_to_gamma(DIM, hover)) };
        painter.rect(rect, 10, RAISED.lerp_to_gamma(TINT, hover), line, StrokeKind::Inside);
        let inset = (0.13 * rect.width()).min(11.0);
        let foot = rect.shrink2(vec2(inset, 0.0)).with_min_y(rect.bottom() - 32.0);
        painter.text(
            foot.left_center(),
            Align2::LEFT_CENTER,
            self.number,
            theme::medium(14.0),
            if self.is_next { TEXT } else { QUIET },
        );
        let badge = foot.right_center() - vec2(8.0, 0.0);
        match progress.medal_of(challenge) {
            None if !is_open => signs::lock(&painter, badge, 12.0, DIM),
            None if progress.has_unfinished(challenge) => {
                medal::paint(&painter, badge, 9.0, None);
                signs::arc(&painter, badge, 8.0, (0.0, 0.5), (2.0, MINT));
            }
            earned => medal::paint(&painter, badge, 9.0, earned),
        }
        if let Some(is_earned) = naked_eye(scene, challenge).filter(|_| is_open) {
            let (center, radius) = if rect.width() < 70.0 {
                (foot.center() - vec2(4.5, 0.0), 4.5)
            } else {
                (badge - vec2(20.0, 0.0), 7.0)
            };
            signs::eye(&painter, center, radius, is_earned);
        }
        painter.multiply_opacity(if is_open { 1.0 } else { 0.3 });
        miniature::puzzle(&painter, rect.shrink(inset).with_max_y(foot.top()), challenge.puzzle());
    }
}
