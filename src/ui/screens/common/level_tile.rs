//! A level in a list: its board in miniature, its number, and what it has earned.

use egui::{Align2, Id, Painter, Rect, Response, StrokeKind, Ui, vec2};

use super::scene::Scene;
use crate::game::{Badge, Challenge, Medal};
use crate::level::{Face, Planet};
use crate::ui::art::{figure, medal, signs};
use crate::ui::style::{self, DIM, GOLD, LINE, MINT, QUIET, RAISED, TEXT, TINT, tr};
use crate::ui::widgets::{PaintedButton, miniature};

/// Narrower than this, a tile's number and badges would touch.
pub const MIN_WIDTH: f32 = 62.0;

pub fn height(width: f32) -> f32 {
    width.min(104.0) + 26.0
}

fn is_open(scene: &Scene, challenge: &Challenge) -> bool {
    challenge.voyage_level().is_none_or(|level| scene.game.is_in_reach(level))
}

/// Whether the naked eye mark is earned, on a level that offers it.
fn naked_eye(scene: &Scene, challenge: &Challenge) -> Option<bool> {
    if !challenge.voyage_level()?.definition().by_eye {
        return None;
    }
    Some(scene.game.progress().has_badge(challenge, Badge::NakedEye))
}

/// The level's name, and all that its tile shows.
pub fn summary(scene: &Scene, challenge: &Challenge) -> String {
    let progress = scene.game.progress();
    let (_, name) = scene.texts.known_challenge(challenge, progress);
    let best = progress.best_to_show(challenge);
    let eye = |is_earned| {
        if is_earned { tr!(scene, "naked-eye") } else { tr!(scene, "naked-eye-possible") }
    };
    let parts = [
        Some(name),
        (!is_open(scene, challenge)).then(|| tr!(scene, "locked")),
        progress.medal_of(challenge).map(|medal| scene.texts.medal(medal)),
        naked_eye(scene, challenge).map(eye),
        progress.has_badge(challenge, Badge::Flawless).then(|| tr!(scene, "flawless")),
        best.map(|best| tr!(scene, "best", moves = best)),
        progress.has_unfinished(challenge).then(|| tr!(scene, "unfinished")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// For a screen reader: its title, and its summary.
pub fn name(scene: &Scene, challenge: &Challenge) -> String {
    let (title, _) = scene.texts.challenge(challenge);
    scene.texts.list([title, summary(scene, challenge)])
}

/// For a planet that is locked.
pub fn how_to_open(scene: &Scene, planet: Planet) -> String {
    let before = scene.texts.planet(planet.previous().unwrap_or(planet));
    tr!(scene, "how-to-open", count = scene.game.clears_to_open(planet), planet = before)
}

/// Such as "12 of 88 found".
pub fn found_so_far(scene: &Scene) -> String {
    let found = scene.game.progress().count(Face::Night.levels(), Medal::Bronze);
    tr!(scene, "atlas-found", count = found, total = Face::Night.levels().count())
}

pub struct LevelTile<'a> {
    pub id: Id,
    pub challenge: &'a Challenge,
    pub number: usize,
    /// Whether it is the one to play next.
    pub is_next: bool,
    pub is_tab_stop: bool,
}

impl LevelTile<'_> {
    pub fn show(&self, ui: &Ui, scene: &Scene, rect: Rect) -> Response {
        let name = || name(scene, self.challenge);
        let button = PaintedButton::new(self.id).enabled(is_open(scene, self.challenge));
        button
            .tab_stop(self.is_tab_stop)
            .show(ui, rect, name, |painter, hover| self.paint(painter, scene, rect, hover))
    }

    fn paint(&self, painter: &Painter, scene: &Scene, rect: Rect, hover: f32) {
        let progress = scene.game.progress();
        let is_open = is_open(scene, self.challenge);
        let line = if self.is_next { (1.5, GOLD) } else { (1.0, LINE.lerp_to_gamma(DIM, hover)) };
        painter.rect(rect, 10, RAISED.lerp_to_gamma(TINT, hover), line, StrokeKind::Inside);
        let inset = (0.11 * rect.width()).min(11.0);
        let foot = rect.shrink2(vec2(inset, 0.0)).with_min_y(rect.bottom() - 32.0);
        let ink = if self.is_next { TEXT } else { QUIET };
        let font = style::medium(if self.number < 1000 { 14.0 } else { 11.0 });
        painter.text(foot.left_center(), Align2::LEFT_CENTER, self.number, font, ink);
        let badge = foot.right_center() - vec2(8.0, 0.0);
        match progress.medal_of(self.challenge) {
            None if !is_open => signs::lock(painter, badge, 12.0, DIM),
            None if progress.has_unfinished(self.challenge) => {
                medal::paint(painter, badge, 9.0, None);
                signs::arc(painter, badge, 8.0, (0.0, 0.5), (2.0, MINT));
            }
            earned => medal::paint(painter, badge, 9.0, earned),
        }
        if let Some(is_earned) = naked_eye(scene, self.challenge)
            && is_open
        {
            let radius = if rect.width() < 76.0 { 5.0 } else { 7.0 };
            signs::eye(painter, badge - vec2(6.0 + 2.0 * radius, 0.0), radius, is_earned);
        }
        if progress.has_badge(self.challenge, Badge::Flawless) {
            signs::gem(painter, badge - vec2(17.0, 0.0), 5.5, true);
        }
        let mut faded = painter.clone();
        faded.multiply_opacity(if is_open { 1.0 } else { 0.3 });
        let picture = rect.shrink(inset).with_max_y(foot.top());
        match self.challenge.voyage_level().and_then(|level| progress.found(level)) {
            Some(constellation) => figure::miniature(&faded, picture, constellation),
            None => miniature::puzzle(&faded, picture, self.challenge.puzzle()),
        }
    }
}
