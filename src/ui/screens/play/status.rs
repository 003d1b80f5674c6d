//! Which level this is, and how the attempt stands.

use egui::{Align, Align2, Color32, Layout, Sides, TextWrapMode, Ui, vec2};

use crate::game::{Aid, Attempt, Badge, Medal, Score};
use crate::puzzle::{Appearance, Description};
use crate::ui::screens::Scene;
use crate::ui::screens::common::header;
use crate::ui::style::{self, CORAL, GOLD, MINT, QUIET, TEXT, tr};
use crate::ui::widgets::{Text, backed, describe, miniature, with_eye, with_gem, with_medal};

struct Count {
    caption: String,
    value: usize,
    color: Color32,
}

impl Count {
    /// The two that the attempt is judged by.
    fn both(scene: &Scene, attempt: &Attempt) -> [Self; 2] {
        let target = if attempt.is_minimum_proven() {
            tr!(scene, "minimum")
        } else {
            tr!(scene, "best-known")
        };
        let moves = Self { caption: tr!(scene, "moves"), value: attempt.moves(), color: TEXT };
        let target = Self { caption: target, value: attempt.minimum(), color: GOLD };
        let left = Self {
            caption: tr!(scene, "presses-left"),
            value: attempt.minimum().saturating_sub(attempt.moves()),
            color: TEXT,
        };
        match attempt.score() {
            Score::Moves => [moves, target],
            Score::PressesLeft => [left, Self { color: GOLD, ..moves }],
            Score::Slips(value) => [
                left,
                Self {
                    caption: tr!(scene, "slips"),
                    value,
                    color: if value == 0 { GOLD } else { CORAL },
                },
            ],
        }
    }

    /// The figure under its caption.
    fn show(&self, ui: &mut Ui, size: f32) {
        let font = style::semibold(if size < 26.0 { 10.0 } else { 13.0 });
        let caption = ui.painter().layout_no_wrap(self.caption.to_uppercase(), font, QUIET);
        let (id, rect) = ui
            .allocate_space(vec2(caption.size().x.max(1.8 * size), caption.size().y + 1.15 * size));
        // Beside a title, a figure on the left would read as part of the level's number.
        let side = if ui.layout().prefer_right_to_left() { Align::Center } else { Align::Min };
        let place = |align| Align2([side, align]);
        ui.painter().galley(
            place(Align::Min).align_size_within_rect(caption.size(), rect).min,
            caption,
            QUIET,
        );
        let foot = place(Align::Max);
        ui.painter().text(
            foot.pos_in_rect(&rect),
            foot,
            self.value,
            style::medium(size),
            self.color,
        );
        describe(ui, rect, id, || self.name());
    }

    fn name(&self) -> String {
        format!("{} {}", self.caption, self.value)
    }
}

/// The way back, and the ways to the menu.
pub fn links(ui: &mut Ui, scene: &Scene) {
    let way_back = |ui: &mut Ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        header::back(ui, scene, true);
    };
    Sides::new().show(ui, way_back, |ui| header::menu_links(ui, scene, true));
}

/// The title and the counts, large, for a column.
pub fn heading(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    let (title, name) = scene.texts.known_challenge(attempt.challenge(), scene.game.progress());
    ui.spacing_mut().item_spacing = vec2(32.0, 2.0);
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    Text::heading(title, 34.0).fitted(ui).show(ui);
    Text::quiet(name).size(17.0).fitted(ui).show(ui);
    ui.add_space(20.0);
    ui.horizontal(|ui| {
        for count in Count::both(scene, attempt) {
            count.show(ui, 40.0);
        }
    });
}

/// The way back, the title and the help in one row, with the counts too if it is told to.
pub fn title_bar(ui: &mut Ui, scene: &Scene, attempt: &Attempt, has_counts: bool) {
    let (title, name) = scene.texts.known_challenge(attempt.challenge(), scene.game.progress());
    let is_roomy = ui.available_width() >= 640.0 && ui.available_height() >= 40.0;
    let left = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = if is_roomy { 8.0 } else { 0.0 };
        header::back(ui, scene, is_roomy);
        Text::heading(title, if is_roomy { 24.0 } else { 18.0 }).fitted(ui).show(ui);
        if is_roomy && ui.available_width() >= 120.0 {
            Text::quiet(name).fitted(ui).show(ui);
        }
    };
    let right = |ui: &mut Ui| {
        header::menu_links(ui, scene, false);
        ui.spacing_mut().item_spacing.x = if is_roomy { 20.0 } else { 8.0 };
        let size = if is_roomy { 26.0 } else { (0.45 * ui.available_height()).floor().min(20.0) };
        if has_counts {
            Count::both(scene, attempt).iter().rev().for_each(|count| count.show(ui, size));
        }
    };
    Sides::new()
        .height(ui.available_height())
        .spacing(0.0)
        .shrink_left()
        .truncate()
        .show(ui, left, right);
}

/// The counts alone, where the title's row has no room for them.
pub fn count_line(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    ui.columns(2, |columns| {
        for (ui, count) in columns.iter_mut().zip(Count::both(scene, attempt)) {
            // The caption gives way before the figure does.
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                Text::body(count.value.to_string()).color(count.color).show(ui);
                let caption = Text::quiet(&count.caption).size(13.0).fitted(ui).show(ui);
                ui.accesskit_node_builder(caption.id, |node| node.set_value(count.name()));
            });
        }
    });
}

/// What the colors and the goal are, what this attempt can earn, and what was earned before.
pub fn notes(ui: &mut Ui, scene: &Scene, attempt: &Attempt, is_trial: bool) {
    let description @ &Description { colors, .. } = attempt.rules().description();
    if description.turning.stops {
        // Nothing comes round, and the card says so.
    } else if description.appearance() != Appearance::Stars {
        Text::body(scene.texts.cycle(description)).show(ui);
    } else if colors > 2 {
        let steps: Vec<_> = (1..colors).map(|value| value.to_string()).collect();
        Text::body(tr!(scene, "color-cycle", count = colors, steps = steps.join(" → "))).show(ui);
    }
    if !description.has_dark_goal() || description.appearance() != Appearance::Stars {
        Text::body(scene.texts.goal(description)).color(GOLD).show(ui);
    }
    if description.picture().is_some() {
        let (_, room) = ui.allocate_space(vec2(ui.available_width().min(132.0), 84.0));
        miniature::goal(ui.painter(), room, attempt.rules());
    }
    if let Some((medal, text)) = medal_note(scene, attempt, is_trial) {
        with_medal(ui, medal, text);
    }
    if let Some((is_earned, text)) = naked_eye_note(scene, attempt) {
        with_eye(ui, is_earned, Text::quiet(text));
    }
}

fn medal_note(scene: &Scene, attempt: &Attempt, is_trial: bool) -> Option<(Medal, Text)> {
    let silver_limit = Medal::silver_limit(attempt.minimum());
    if attempt.is_assisted() {
        Some((Medal::Bronze, Text::body(tr!(scene, "assisted")).color(MINT)))
    } else if let Score::Slips(_) = attempt.score() {
        match attempt.medal() {
            Medal::Gold => None,
            Medal::Silver => Some((
                Medal::Silver,
                Text::quiet(tr!(
                    scene,
                    "silver-within-slips",
                    count = Medal::slip_limit(attempt.minimum())
                )),
            )),
            Medal::Bronze => Some((Medal::Bronze, Text::quiet(tr!(scene, "bronze-for-any")))),
        }
    } else if attempt.moves() > 0 && is_trial {
        None
    } else if attempt.moves() >= silver_limit {
        Some((Medal::Bronze, Text::quiet(tr!(scene, "bronze-for-any"))))
    } else if attempt.moves() >= attempt.minimum() {
        Some((Medal::Silver, Text::quiet(tr!(scene, "silver-within", moves = silver_limit))))
    } else {
        let best = scene.game.progress().best(attempt.challenge())?;
        Some((
            Medal::for_moves(best, attempt.minimum()),
            Text::quiet(tr!(scene, "best", moves = best)),
        ))
    }
}

/// Whether the mark is earned, and what there is to say of it.
fn naked_eye_note(scene: &Scene, attempt: &Attempt) -> Option<(bool, String)> {
    if attempt.badge() != Some(Badge::NakedEye) {
        return None;
    }
    let challenge = attempt.challenge();
    match (scene.game.progress().has_badge(challenge, Badge::NakedEye), attempt.history().aid) {
        (_, Aid::Assisted) => None,
        (true, _) => Some((true, tr!(scene, "naked-eye"))),
        // The first levels have no tools to do without, so the offer would only puzzle.
        (false, _) if challenge.teaching().tools.is_empty() => None,
        (false, Aid::Unaided) => Some((false, tr!(scene, "naked-eye-offer"))),
        (false, Aid::Instruments | Aid::Trial) => Some((false, tr!(scene, "naked-eye-lost"))),
    }
}

pub fn flawless_note(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    // With no fog, taking the offer away would tell of a wrong press before the board does.
    let is_lost = match attempt.score() {
        Score::Slips(slips) => slips > 0 || attempt.history().aid != Aid::Unaided,
        _ => attempt.is_assisted(),
    };
    if scene.game.progress().has_badge(attempt.challenge(), Badge::Flawless) {
        backed(ui, |ui| with_gem(ui, true, Text::quiet(tr!(scene, "flawless-earned"))));
    } else if attempt.badge() == Some(Badge::Flawless) && !is_lost && attempt.kit().topic.is_none()
    {
        backed(ui, |ui| with_gem(ui, false, Text::quiet(tr!(scene, "flawless-offer"))));
    }
}
