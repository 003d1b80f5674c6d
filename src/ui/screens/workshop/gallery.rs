//! The first page: pictures of known puzzles, to start a draft from.

use egui::text::LayoutJob;
use egui::{Align, Id, Painter, Rect, StrokeKind, Ui, vec2};

use crate::editor::{Edit, Editor};
use crate::level::{Level, presets};
use crate::puzzle::{Cell, Puzzle, ShapeName};
use crate::ui::screens::Scene;
use crate::ui::style::{self, DIM, LINE, QUIET, RAISED, TEXT, TINT, tr};
use crate::ui::widgets::{PaintedButton, Text, columns_that_fit, focus, miniature, tiles};

const INSET: f32 = 8.0;

pub struct Gallery {
    /// Each with the key of its texts.
    samples: Vec<(&'static str, Puzzle)>,
}

impl Gallery {
    pub fn new() -> Self {
        let mut levers = Editor::default();
        let lit = [1, 2, 5].map(|cell| Edit::Paint(Cell::new(cell), 1));
        for edit in [Edit::Reshape(ShapeName::Grid, 6, 1), Edit::Goal(1), Edit::AddSwitch]
            .into_iter()
            .chain(lit)
        {
            levers.apply(edit);
        }
        let own =
            [("blank", Editor::default().draft().clone()), ("levers", levers.draft().clone())];
        let known = presets::all().iter().map(|preset| (preset.id.as_str(), sample_of(preset)));
        Self { samples: own.into_iter().chain(known).collect() }
    }

    /// Opens the rules that the player picks, with a dark board to paint on.
    pub fn show(&self, ui: &mut Ui, scene: &Scene) {
        Text::body(tr!(scene, "gallery-how")).show(ui);
        let columns = columns_that_fit(ui, 148.0, &[7, 5, 4, 3, 2]);
        let words = |key: &str| {
            [tr!(scene, "preset-name", preset = key), tr!(scene, "preset-how", preset = key)]
        };
        let width = (ui.available_width() + INSET) / columns as f32 - 3.0 * INSET;
        let height_of = |&(key, _): &(&str, Puzzle)| {
            ui.painter().layout_job(caption(words(key), width)).size().y
        };
        let caption_height = self.samples.iter().map(height_of).fold(0.0, f32::max);
        let rects = tiles(ui, self.samples.len(), columns, |width| {
            picture_height(width) + caption_height + 4.0 * INSET
        });
        focus::rest_on(ui, tile_id(self.samples[0].0));

        for ((key, sample), rect) in self.samples.iter().zip(rects) {
            let paint = |painter: &Painter, hover| {
                paint_tile(painter, rect, sample, caption(words(key), width), hover)
            };
            if PaintedButton::new(tile_id(key))
                .show(ui, rect, || scene.texts.list(words(key)), paint)
                .clicked()
            {
                let rules = sample.rules();
                super::open_in_editor(
                    scene,
                    Puzzle::from_board(rules.clone(), rules.uniform_board(0)),
                );
            }
        }
    }
}

fn sample_of(preset: &Level) -> Puzzle {
    let mut editor = Editor::on(preset.puzzle.clone());
    if presets::counts_from_one(preset) {
        editor.apply(Edit::Goal(1));
    }
    editor.draft().clone()
}

fn picture_height(tile_width: f32) -> f32 {
    (0.75 * tile_width).min(130.0)
}

fn tile_id(key: &str) -> Id {
    Id::unique(("preset", key))
}

fn caption([name, how]: [String; 2], width: f32) -> LayoutJob {
    let mut job = LayoutJob::simple(name + "\n", style::semibold(15.0), TEXT, width);
    job.append(&how, 0.0, egui::TextFormat::simple(style::regular(13.0), QUIET));
    job.halign = Align::Center;
    job
}

fn paint_tile(painter: &Painter, rect: Rect, sample: &Puzzle, caption: LayoutJob, hover: f32) {
    painter.rect(
        rect,
        10,
        RAISED.lerp_to_gamma(TINT, hover),
        (1.0, LINE.lerp_to_gamma(DIM, hover)),
        StrokeKind::Inside,
    );
    let inner = rect.shrink(1.5 * INSET);
    let picture = inner.with_max_y(inner.top() + picture_height(rect.width()));
    miniature::puzzle(painter, picture, sample);
    painter.galley(picture.center_bottom() + vec2(0.0, INSET), painter.layout_job(caption), TEXT);
}
