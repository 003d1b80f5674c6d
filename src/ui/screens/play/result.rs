//! The card that follows a clear.

use egui::emath::easing::back_out;
use egui::{Key, Rect, Ui, vec2};

use crate::game::{Action, Attempt, Challenge, Medal, Outcome};
use crate::ui::art::{medal, meteors, star};
use crate::ui::keys::{Command, key_label};
use crate::ui::scene::{Request, Scene};
use crate::ui::screens::sharing;
use crate::ui::text::{Words, tr};
use crate::ui::theme::{self, GOLD, QUIET};
use crate::ui::widgets::{Button, Look, Text, card};

/// What was earned and why, then any news.
pub fn outcome_lines(words: &Words, attempt: &Attempt, outcome: Outcome) -> Vec<String> {
    let (moves, minimum) = (attempt.moves(), attempt.minimum());
    let verdict = match outcome.medal {
        _ if attempt.is_assisted() => tr!(words, "result-assisted"),
        Medal::Gold if attempt.is_minimum_proven() => tr!(words, "result-gold", moves = moves),
        Medal::Gold => tr!(words, "result-best-known", moves = moves),
        _ => tr!(words, "result-above", moves = moves, minimum = minimum),
    };
    let news =
        outcome.opened.map(|planet| tr!(words, "result-opened", planet = words.planet(planet)));
    [verdict]
        .into_iter()
        .chain(attempt.is_naked_eye().then(|| tr!(words, "result-naked-eye")))
        .chain(news)
        .collect()
}

/// Returns whether the player asked for the review.
pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt, outcome: Outcome, around: Rect) -> bool {
    let mut wants_review = false;
    let (words, cleared, window) = (scene.words, scene.motion.cleared, ui.content_rect());
    if outcome.medal == Medal::Gold {
        meteors::paint(ui.painter(), window, cleared.progress(ui, 0.2, meteors::SECONDS));
    }
    ui.multiply_opacity(cleared.eased(ui, 0.25, 0.35));
    card(ui, "result", around, 340.0, |ui| {
        let radius = if window.height() < 440.0 { 14.0 } else { 44.0 };
        let center = ui.allocate_space(vec2(2.0, 2.3) * radius).1.center();
        let arrival = cleared.progress(ui, 0.3, 0.5);
        star::paint_glow(
            ui.painter(),
            center,
            2.0 * radius,
            theme::light(medal::color(outcome.medal), 0.8 * arrival),
        );
        medal::paint(ui.painter(), center, radius * back_out(arrival), Some(outcome.medal));
        Text::heading(words.medal(outcome.medal), if radius < 20.0 { 20.0 } else { 28.0 }).show(ui);
        for (index, line) in outcome_lines(words, attempt, outcome).into_iter().enumerate() {
            Text::body(line).color(if index == 0 { QUIET } else { GOLD }).show(ui);
        }
        ui.add_space(0.2 * radius);
        buttons(ui, scene, attempt);
        if attempt.moves() > attempt.minimum() {
            let review = Button::new(tr!(words, "review"))
                .key(scene.key_label(Command::Hint))
                .min_width(f32::INFINITY);
            wants_review = scene.invoked(ui, review, Command::Hint) && is_meant(ui, scene);
        }
    });
    wants_review
}

/// One click or Space too many on the board must not hit a card that cannot be seen yet.
fn is_meant(ui: &Ui, scene: &Scene) -> bool {
    let is_shortcut = matches!(scene.command, Some(Command::Restart | Command::Hint));
    ui.opacity() > 0.9 || is_shortcut || ui.input(|input| input.key_pressed(Key::Enter))
}

pub fn buttons(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    let words = scene.words;
    let is_meant = is_meant(ui, scene);
    let ask = |request| {
        if is_meant {
            scene.ask(request)
        }
    };
    let challenge = attempt.challenge();
    let onward = match challenge {
        Challenge::Level(stop) if stop.following().is_none() => tr!(words, "finish"),
        Challenge::Level(_) => tr!(words, "next"),
        Challenge::Packed(entry) if entry.following().is_some() => tr!(words, "next"),
        Challenge::Free(_) => tr!(words, "new-sky"),
        _ => Command::Back.label(words),
    };
    if Button::new(onward)
        .key(key_label(words, Key::Enter))
        .look(Look::Primary)
        .min_width(f32::INFINITY)
        .clicked(ui)
    {
        ask(if matches!(challenge, Challenge::Free(_)) {
            Request::FreeSky
        } else {
            Request::Game(Action::Next)
        });
    }
    let again = Button::new(tr!(words, "try-again")).key(scene.key_label(Command::Restart));
    if scene.invoked(ui, again.min_width(f32::INFINITY), Command::Restart) {
        ask(Request::Game(Action::Again));
    }
    sharing::daily_result(ui, scene, challenge);
}
