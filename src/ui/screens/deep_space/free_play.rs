//! Free play: the choice of variant, a sample of it, and the way in.

use egui::{Id, Ui, vec2};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::level::{Difficulty, FreePlay};
use crate::puzzle::ShapeName;
use crate::store::Settings;
use crate::ui::scene::{Request, Scene};
use crate::ui::screens::variant_form as form;
use crate::ui::text::{Words, tr};
use crate::ui::widgets::board::{BoardView, Marks};
use crate::ui::widgets::{Button, Look, Text, controls, labeled_row, panel, two_columns};

pub fn show(ui: &mut Ui, scene: &Scene) {
    let before = scene.settings.free_play.valid();
    let mut choice = before;
    two_columns(
        ui,
        |ui| panel(ui, |ui| sample(ui, scene, before)).inner,
        |ui| panel(ui, |ui| choices(ui, scene.words, &mut choice)).inner,
    );
    if choice != before {
        scene.ask(Request::Settings(Settings {
            free_play: choice.valid(),
            ..scene.settings.clone()
        }));
    }
}

fn choices(ui: &mut Ui, words: &Words, choice: &mut FreePlay) {
    let (difficulty, sides) = (choice.difficulty, choice.sides());
    form::options(
        ui,
        &tr!(words, "toys"),
        choice,
        FreePlay::TOYS.map(|(name, toy)| (FreePlay { difficulty, ..toy }, name.into())),
    );
    form::shape(ui, words, &mut choice.shape, &FreePlay::SHAPES);
    form::options(ui, &tr!(words, "rule"), &mut choice.rule, form::rules(words, choice.shape));
    form::colors(ui, words, &mut choice.colors);
    form::size(ui, words, choice.shape, (&mut choice.width, &mut choice.height), sides);
    if choice.shape == ShapeName::Grid {
        let name = tr!(words, "with-holes");
        choice.holes ^= labeled_row(ui, Text::body(&name), 28.0, |ui| {
            controls::switch(ui, &name, choice.holes)
        });
    }
    let levels =
        [(Difficulty::Easy, "easy"), (Difficulty::Medium, "medium"), (Difficulty::Hard, "hard")];
    form::options(
        ui,
        &tr!(words, "difficulty"),
        &mut choice.difficulty,
        levels.map(|(level, key)| (level, tr!(words, "difficulty-name", level = key))),
    );
}

fn sample(ui: &mut Ui, scene: &Scene, choice: FreePlay) {
    let (words, puzzle) = (scene.words, choice.scramble(&mut ChaCha8Rng::seed_from_u64(2)));
    Text::heading(words.variant(puzzle.rules()), 22.0).show(ui);
    ui.horizontal_wrapped(|ui| {
        if Button::new(tr!(words, "new-sky"))
            .look(Look::Primary)
            .id(Id::unique("new sky"))
            .min_width(160.0)
            .clicked(ui)
        {
            scene.ask(Request::FreeSky);
        }
        if let Some(unfinished) = scene.game.progress().free_sky() {
            let label = tr!(words, "continue", level = words.variant(unfinished.puzzle().rules()));
            if Button::new(label).clicked(ui) {
                scene.ask(Request::Open(unfinished));
            }
        }
    });
    Text::caption(&tr!(words, "sample")).show(ui);
    let room = ui
        .allocate_space(vec2(
            ui.available_width(),
            ui.available_width().min(0.54 * ui.content_rect().height()),
        ))
        .1;
    BoardView::new(
        Id::unique(("sample", words.variant(puzzle.rules()))),
        puzzle.rules(),
        puzzle.board(),
        &|_| Marks::default(),
    )
    .paint(ui, room);
}
