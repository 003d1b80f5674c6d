//! Free play: the choice of variant, a sample of it, and the way in.

use egui::{Id, Ui};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::game::Challenge;
use crate::level::{Difficulty, FreePlay};
use crate::notation::code;
use crate::puzzle::{Puzzle, ShapeName};
use crate::ui::screens::common::variant_form as form;
use crate::ui::screens::{Request, Scene};
use crate::ui::style::{Translations, tr};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::controls::{self, captioned_choice};
use crate::ui::widgets::{Button, Column, Text, panel, section, two_columns};

#[derive(Default)]
pub struct FreePlayPage {
    /// With the choice that it was made for.
    sample: Option<(FreePlay, Puzzle)>,
    /// The last sky, which is read from the save only when it changes.
    unfinished: Option<Challenge>,
}

impl FreePlayPage {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let progress = scene.game.progress();
        if progress.free_sky() != self.unfinished.as_ref().map(|sky| code::of(sky.puzzle())) {
            self.unfinished = progress.free_sky().and_then(|code| progress.recorded(code));
        }
        let before = scene.settings.free_play.valid();
        self.sample.take_if(|(choice, _)| *choice != before);
        let scramble = || (before, before.scramble(&mut ChaCha8Rng::seed_from_u64(2)));
        let (_, puzzle) = self.sample.get_or_insert_with(scramble);
        let mut choice = before;
        two_columns(ui, 0.5, |ui, column| match column {
            Column::Left => panel(ui, |ui| sample(ui, scene, puzzle, self.unfinished.as_ref())),
            Column::Right => panel(ui, |ui| choices(ui, scene.texts, &mut choice)),
        });
        if choice != before {
            scene.change_settings(|settings| settings.free_play = choice.valid());
        }
    }
}

fn choices(ui: &mut Ui, texts: &Translations, choice: &mut FreePlay) {
    let FreePlay { difficulty, charted, .. } = *choice;
    let toys =
        FreePlay::TOYS.map(|(name, toy)| (FreePlay { difficulty, charted, ..toy }, name.into()));
    captioned_choice(ui, &tr!(texts, "toys"), choice, toys);
    form::shape(ui, texts, &mut choice.shape, &FreePlay::SHAPES);
    let rules: Vec<_> =
        form::rules(texts, choice.shape).filter(|&(rule, _)| choice.allows(rule)).collect();
    captioned_choice(ui, &tr!(texts, "rule"), &mut choice.rule, rules);
    form::order(ui, texts, &mut choice.only);
    if choice.only.is_none() {
        form::colors(ui, texts, &mut choice.colors);
        let goals = form::goals(texts, 2).map(|(value, label)| (value == 1, label));
        captioned_choice(ui, &tr!(texts, "goal"), &mut choice.to_lit, goals);
    }
    section(ui, "size", |ui| {
        let sides = choice.sides();
        form::size(ui, texts, choice.shape, [&mut choice.width, &mut choice.height], sides);
        if choice.shape == ShapeName::Grid {
            controls::checkbox(ui, &tr!(texts, "with-holes"), &mut choice.holes);
        }
    });
    let kinds = [(false, tr!(texts, "free-plain")), (true, tr!(texts, "free-charted"))];
    section(ui, "kind", |ui| {
        if choice.only.is_none() {
            captioned_choice(ui, &tr!(texts, "free-kind"), &mut choice.charted, kinds);
        }
    });
    let levels =
        [(Difficulty::Easy, "easy"), (Difficulty::Medium, "medium"), (Difficulty::Hard, "hard")];
    let levels = levels.map(|(level, key)| (level, tr!(texts, "difficulty-name", level = key)));
    captioned_choice(ui, &tr!(texts, "difficulty"), &mut choice.difficulty, levels);
}

fn sample(ui: &mut Ui, scene: &Scene, puzzle: &Puzzle, unfinished: Option<&Challenge>) {
    let rules = puzzle.rules();
    Text::heading(scene.texts.variant(rules), 22.0).show(ui);
    ui.horizontal_wrapped(|ui| {
        if ui.add(Button::primary(tr!(scene, "new-sky"))).clicked() {
            scene.ask(Request::PlayFreeSky);
        }
        if let Some(unfinished) = unfinished {
            let label =
                tr!(scene, "continue", level = scene.texts.variant(unfinished.puzzle().rules()));
            if ui.add(Button::new(label).tall()).clicked() {
                scene.ask(Request::Play(unfinished.clone()));
            }
        }
    });
    if scene.settings.free_play.charted {
        Text::quiet(tr!(scene, "free-charted-how")).show(ui);
    }
    Text::caption(&tr!(scene, "sample")).show(ui);
    // Square whatever its shape, so that the choices under it stay put.
    let side = ui.available_width().min(0.54 * ui.content_rect().height());
    let (_, room) = ui.allocate_space(egui::vec2(ui.available_width(), side));
    BoardView::new(Id::unique("sample"), rules, puzzle.board()).paint(ui, room);
}
