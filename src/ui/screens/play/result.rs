//! The card that follows a clear.

use egui::emath::easing::back_out;
use egui::{Key, Ui, vec2};

use super::Play;
use super::review::ReviewPanel;
use crate::game::{Attempt, Badge, Challenge, Endless, Medal, Outcome, Score};
use crate::level::{Face, VoyageLevel};
use crate::sky::Constellation;
use crate::ui::art::{figure, medal, meteors, star};
use crate::ui::screens::common::{level_tile, sharing};
use crate::ui::screens::{Command, Request, Route, Scene};
use crate::ui::style::{self, GOLD, MINT, QUIET, STARLIGHT, Translations, tr};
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
        let is_low = ui.available_height() < 400.0;
        let constellation = attempt.challenge().voyage_level().and_then(VoyageLevel::constellation);
        ui.multiply_opacity(scene.motion.cleared.eased(ui, 0.25, 0.35));
        centered(ui, "result", |ui| {
            card(ui, "result", 348.0, |ui| {
                match constellation {
                    Some(constellation) => discovery(ui, scene, constellation, is_low),
                    None => big_medal(ui, scene, outcome.medal, is_low),
                }
                for (index, line) in
                    outcome_lines(scene.texts, attempt, outcome).into_iter().enumerate()
                {
                    if index == 0 && constellation.is_some() {
                        let earned = format!("{} · {line}", scene.texts.medal(outcome.medal));
                        Text::body(earned).color(medal::color(outcome.medal)).show(ui);
                    } else {
                        Text::body(line).color(if index == 0 { QUIET } else { GOLD }).show(ui);
                    }
                }
                ui.add_space(if is_low { 0.0 } else { 8.0 });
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

fn big_medal(ui: &mut Ui, scene: &Scene, earned: Medal, is_low: bool) {
    let radius = if is_low { 14.0 } else { 44.0 };
    let center = ui.allocate_space(vec2(2.0, 2.3) * radius).1.center();
    let arrival = scene.motion.cleared.progress(ui, 0.3, 0.5);
    let glow = style::light(medal::color(earned), 0.8 * arrival);
    star::paint_glow(ui.painter(), center, 2.0 * radius, glow);
    medal::paint(ui.painter(), center, radius * back_out(arrival), Some(earned));
    Text::heading(scene.texts.medal(earned), if is_low { 20.0 } else { 28.0 }).show(ui);
}

/// The name comes as the figure is drawn, and not before.
fn discovery(ui: &mut Ui, scene: &Scene, constellation: &Constellation, is_low: bool) {
    ui.scope(|ui| {
        ui.multiply_opacity(scene.motion.cleared.eased(ui, 0.45 * figure::REVEAL_SECONDS, 0.8));
        if !is_low {
            Text::caption(&level_tile::found_so_far(scene)).show(ui);
        }
        let name = Text::heading(
            scene.texts.constellation(constellation),
            if is_low { 20.0 } else { 28.0 },
        );
        name.color(STARLIGHT).announce(ui);
        Text::body(scene.texts.lore(constellation))
            .size(if is_low { 13.0 } else { 15.0 })
            .announce(ui);
    });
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
        (None, Challenge::Endless(Endless::FreePlay, _)) => {
            (tr!(scene, "new-sky"), Request::PlayFreeSky)
        }
        (None, Challenge::Endless(Endless::OneMore, _) | Challenge::Daily(Face::Night, ..)) => {
            (tr!(scene, "one-more"), Request::PlayOneMore)
        }
        _ if scene.game.is_at_the_end() => (tr!(scene, "finish"), Request::Back),
        (None, _) => (Command::Back.label(scene.texts), Request::Back),
    };
    if is_chosen(ui, scene, Button::primary(label).key(scene.label_of(Key::Enter)), None) {
        scene.ask(onward);
    }
    sharing::daily_result(ui, scene, challenge);
    if let Some(first) = scene.game.shortcut() {
        let label = tr!(scene, "fly-on", planet = scene.texts.planet(first.planet()));
        if is_chosen(ui, scene, Button::new(label).key(String::new()), None) {
            scene.ask(Request::Play(Challenge::Level(first)));
        }
    }
    if challenge.voyage_level().is_some_and(|level| level.face() == Face::Night) {
        if is_chosen(ui, scene, Button::new(tr!(scene, "see-in-atlas")).key(String::new()), None) {
            scene.go(Route::Atlas);
        }
        if is_chosen(ui, scene, Button::new(tr!(scene, "one-more")).key(String::new()), None) {
            scene.ask(Request::PlayOneMore);
        }
    }
    let again = Button::new(tr!(scene, "try-again")).key(scene.key(Command::Restart));
    if is_chosen(ui, scene, again, Some(Command::Restart)) {
        scene.ask(Request::Play(challenge.clone()));
    }
}
