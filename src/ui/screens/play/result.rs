//! The card that follows a clear.

use egui::emath::easing::back_out;
use egui::{Key, Ui, vec2};

use super::Play;
use super::review::ReviewPanel;
use crate::game::{Attempt, Badge, Challenge, Medal, Outcome, Score};
use crate::ui::art::{medal, meteors, star};
use crate::ui::screens::common::sharing;
use crate::ui::screens::{Command, Request, Scene};
use crate::ui::style::{self, GOLD, MINT, QUIET, Translations, tr};
use crate::ui::widgets::{Button, Text, card, centered, focus};

/// One click or Space too many on the board must not hit a card that has only just come up.
const SETTLE_SECONDS: f32 = 0.45;

/// What was earned and why, then any news.
pub fn outcome_lines(texts: &Translations, attempt: &Attempt, outcome: Outcome) -> Vec<String> {
    let moves = attempt.moves();
    let mut lines = vec![match outcome.medal {
        _ if let Score::Slips(slips) = attempt.score()
            && !attempt.is_assisted() =>
        {
            tr!(texts, "result-slips", count = slips)
        }
        Medal::Gold if attempt.is_minimum_proven() => tr!(texts, "result-gold", moves = moves),
        Medal::Gold => tr!(texts, "result-best-known", moves = moves),
        Medal::Bronze if attempt.is_assisted() => tr!(texts, "result-assisted"),
        Medal::Silver | Medal::Bronze => {
            tr!(texts, "result-above", moves = moves, minimum = attempt.minimum())
        }
    }];
    if attempt.earns(Badge::NakedEye) {
        lines.push(tr!(texts, "result-naked-eye"));
    }
    if attempt.earns(Badge::Flawless) {
        lines.push(tr!(texts, "result-flawless"));
    } else if attempt.badge() == Some(Badge::Flawless) && outcome.medal == Medal::Gold {
        lines[0] = format!("{} {}", lines[0], tr!(texts, "result-not-flawless"));
    }
    if let Some(planet) = outcome.opened {
        lines.push(tr!(texts, "result-opened", planet = texts.planet(planet)));
    }
    lines
}

pub fn paint_meteors(ui: &Ui, scene: &Scene, outcome: Outcome) {
    if outcome.medal == Medal::Gold {
        let progress = scene.motion.cleared.progress(ui, 0.2, meteors::SECONDS);
        meteors::paint(ui.painter(), ui.content_rect(), progress);
    }
}

impl Play {
    pub(super) fn result(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &Attempt,
        outcome: Outcome,
    ) {
        let radius = if ui.available_height() < 400.0 { 14.0 } else { 44.0 };
        ui.multiply_opacity(scene.motion.cleared.eased(ui, 0.25, 0.35));
        centered(ui, "result", |ui| {
            card(ui, "result", 348.0, |ui| {
                let center = ui.allocate_space(vec2(2.0, 2.3) * radius).1.center();
                let arrival = scene.motion.cleared.progress(ui, 0.3, 0.5);
                let glow = style::light(medal::color(outcome.medal), 0.8 * arrival);
                star::paint_glow(ui.painter(), center, 2.0 * radius, glow);
                medal::paint(ui.painter(), center, radius * back_out(arrival), Some(outcome.medal));
                Text::heading(
                    scene.texts.medal(outcome.medal),
                    if radius < 20.0 { 20.0 } else { 28.0 },
                )
                .show(ui);
                for (index, line) in
                    outcome_lines(scene.texts, attempt, outcome).into_iter().enumerate()
                {
                    Text::body(line).color(if index == 0 { QUIET } else { GOLD }).show(ui);
                }

                ui.add_space(0.2 * radius);
                buttons(ui, scene, attempt);
                let review = Button::new(tr!(scene, "review")).key(scene.key(Command::Hint));
                if attempt.moves() > attempt.minimum()
                    && is_chosen(ui, scene, review, Some(Command::Hint))
                {
                    self.review = Some(ReviewPanel::new(attempt));
                    focus::release(ui);
                }
                // It comes last, so that on a phone the way onward stays in view.
                if let Some(line) = self.panels.of(attempt).afterword(scene.texts) {
                    Text::body(line).color(MINT).show(ui);
                }
            })
        });
    }
}

/// Enter and a command's own key are always meant.
fn is_chosen(ui: &mut Ui, scene: &Scene, button: Button, command: Option<Command>) -> bool {
    let is_settled = scene.motion.cleared.seconds_ago(ui) >= SETTLE_SECONDS;
    let is_meant = is_settled || ui.input(|input| input.key_pressed(Key::Enter));
    let is_clicked = ui.add(button.tall().full_width()).clicked();
    (is_clicked && is_meant) || (command.is_some() && scene.command == command)
}

pub fn buttons(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    let challenge = attempt.challenge();
    let (label, onward) = match (scene.game.following(), challenge) {
        (Some(next), _) => (tr!(scene, "next"), Request::Play(next)),
        (None, Challenge::Free(_)) => (tr!(scene, "new-sky"), Request::PlayFreeSky),
        (None, Challenge::Level(_)) => (tr!(scene, "finish"), Request::Back),
        (None, _) => (Command::Back.label(scene.texts), Request::Back),
    };
    if is_chosen(ui, scene, Button::primary(label).key(scene.label_of(Key::Enter)), None) {
        scene.ask(onward);
    }
    let next = scene.game.following().and_then(|next| next.voyage_level());
    if let Some(other) = next.and_then(|next| scene.game.other_way(next)) {
        let label = tr!(scene, "other-way", level = scene.texts.level(other));
        if is_chosen(ui, scene, Button::new(label).key(String::new()), None) {
            scene.ask(Request::Play(Challenge::Level(other)));
        }
    }
    let again = Button::new(tr!(scene, "try-again")).key(scene.key(Command::Restart));
    if is_chosen(ui, scene, again, Some(Command::Restart)) {
        scene.ask(Request::Play(challenge.clone()));
    }
    sharing::daily_result(ui, scene, challenge);
}
