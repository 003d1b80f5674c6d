//! Which level this is, and how the attempt stands.

use egui::{Align, Align2, Color32, Layout, Sense, Ui, vec2};

use super::arrangement::{Arrangement, Heading};
use crate::game::{Action, Aid, Attempt, Medal, Move};
use crate::puzzle::Description;
use crate::ui::keys::Command;
use crate::ui::places::{Page, Tab};
use crate::ui::scene::{Request, Scene};
use crate::ui::screens::menu;
use crate::ui::text::tr;
use crate::ui::theme::{self, GOLD, MINT, QUIET, TEXT};
use crate::ui::widgets::{Button, Text, describe, region, with_eye, with_medal};

/// The way back, the level's name, and the moves against the minimum.
pub fn heading(ui: &mut Ui, scene: &Scene, attempt: &Attempt, places: &Arrangement) {
    let words = scene.words;
    let (title, name) = words.challenge(attempt.challenge());
    let target =
        if attempt.is_minimum_proven() { tr!(words, "minimum") } else { tr!(words, "best-known") };
    let figures = [(tr!(words, "moves"), attempt.moves(), TEXT), (target, attempt.minimum(), GOLD)];
    let back = |ui: &mut Ui| {
        if scene.invoked(
            ui,
            Button::back(ui, Tab::listing(attempt.challenge()).label(words)),
            Command::Back,
        ) {
            scene.act(Action::Leave);
        }
    };
    match places.heading {
        Heading::Column(rect) => {
            back(&mut region(ui, "back", rect.translate(vec2(-8.0, 0.0))));
            let (ui, root) = (&mut region(ui, "heading", rect.with_min_y(rect.top() + 52.0)), ui);
            ui.spacing_mut().item_spacing = vec2(32.0, 2.0);
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            Text::heading(title, 34.0).fitted(ui).show(ui);
            Text::quiet(name).size(17.0).fitted(ui).show(ui);
            ui.add_space(20.0);
            ui.horizontal(|ui| figures.into_iter().for_each(|figure| counter(ui, figure, 40.0)));
            let corner =
                rect.with_max_x(ui.content_rect().right() - 32.0).with_max_y(rect.top() + 32.0);
            region(root, "links", corner)
                .with_layout(Layout::right_to_left(Align::Center), |ui| menu::links(ui, scene));
        }
        Heading::Bar(rect) => {
            let is_roomy = rect.height() > 40.0;
            region(ui, "heading", rect).horizontal_centered(|ui| {
                back(ui);
                ui.scope(|ui| {
                    ui.set_max_width(ui.available_width() - if is_roomy { 250.0 } else { 190.0 });
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                    Text::heading(title, if is_roomy { 24.0 } else { 17.0 }).fitted(ui).show(ui);
                    if ui.available_width() >= 120.0 {
                        Text::quiet(name).fitted(ui).show(ui);
                    }
                });
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = if is_roomy { 20.0 } else { 8.0 };
                    if Button::new("?").name(Command::Help.label(words)).slim().clicked(ui) {
                        scene.ask(Request::Menu(Some(Page::Help)));
                    }
                    figures
                        .into_iter()
                        .rev()
                        .for_each(|figure| counter(ui, figure, if is_roomy { 26.0 } else { 17.0 }));
                });
            });
        }
    }
}

/// A figure under its caption.
fn counter(ui: &mut Ui, (caption, value, color): (String, usize, Color32), size: f32) {
    let font = theme::semibold(if size < 20.0 { 10.0 } else { 13.0 });
    let small = ui.painter().layout_no_wrap(caption.to_uppercase(), font, QUIET);
    let wanted = vec2(small.size().x.max(1.8 * size), small.size().y + 1.2 * size);
    let (rect, response) = ui.allocate_exact_size(wanted, Sense::hover());
    ui.painter().galley(rect.min, small, QUIET);
    ui.painter().text(rect.left_bottom(), Align2::LEFT_BOTTOM, value, theme::medium(size), color);
    describe(ui, rect, response.id.with("name"), || format!("{caption} {value}"));
}

/// What this attempt can earn, what was earned before, and a way to rub out the pencil marks.
pub fn notes(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    let (words, progress) = (scene.words, scene.game.progress());
    let Description { colors, goal, .. } = *attempt.rules().description();
    if colors > 2 {
        let steps: Vec<_> = (1..colors).map(|value| value.to_string()).collect();
        Text::body(tr!(words, "color-cycle", count = colors, steps = steps.join(" → "))).show(ui);
    }
    if goal != 0 {
        Text::body(tr!(words, "goal-is", value = words.value(colors, goal))).color(GOLD).show(ui);
    }
    if attempt.is_assisted() {
        with_medal(ui, Medal::Bronze, Text::body(tr!(words, "assisted")).color(MINT));
    } else if attempt.moves() >= attempt.minimum() {
        let limit = Medal::silver_limit(attempt.minimum());
        if attempt.moves() < limit {
            with_medal(ui, Medal::Silver, Text::quiet(tr!(words, "silver-within", moves = limit)));
        } else {
            with_medal(ui, Medal::Bronze, Text::quiet(tr!(words, "bronze-for-any")));
        }
    } else if let Some(best) = progress.best(attempt.challenge()) {
        with_medal(
            ui,
            Medal::for_moves(best, attempt.minimum()),
            Text::quiet(tr!(words, "best", moves = best)),
        );
    }
    if let Some(stop) =
        attempt.challenge().stop().filter(|_| attempt.offers_naked_eye() && !attempt.is_assisted())
    {
        match (progress.has_naked_eye(stop), attempt.history().aid) {
            (true, _) => with_eye(ui, true, Text::quiet(tr!(words, "naked-eye"))),
            // On Mercury there are no tools to do without yet, so the offer would only puzzle.
            _ if scene.game.lenses(attempt).is_empty() => {}
            (false, Aid::Unaided) => {
                with_eye(ui, false, Text::quiet(tr!(words, "naked-eye-offer")))
            }
            (false, _) => with_eye(ui, false, Text::quiet(tr!(words, "naked-eye-lost"))),
        }
    }
    if attempt.allows(Move::ClearMarks) && Button::new(tr!(words, "clear-marks")).slim().clicked(ui)
    {
        scene.act(Action::Play(Move::ClearMarks));
    }
}
