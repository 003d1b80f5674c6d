//! What a lesson shows in place of a paragraph: small positions, and a legend of the board's signs.

use egui::{Align2, Color32, Frame, Painter, Pos2, Rect, StrokeKind, Ui, vec2};

use crate::deduction::Example;
use crate::game::{Attempt, Sentence, Sign};
use crate::ui::art::{signs, star};
use crate::ui::screens::Scene;
use crate::ui::screens::common::exercise::{Exercise, Showing};
use crate::ui::style::{self, AZURE, CLOUD, DIM, FOG, LINE, NIGHT, OPEN, QUIET, STARLIGHT, tr};
use crate::ui::widgets::{Text, with_sign};

/// The picture, with its reasons beside it if they have the room, or else under it. It has a frame and a
/// caption, or its "shaded cell" would be looked for on the board.
pub fn example(ui: &mut Ui, scene: &Scene, example: &Example) {
    const ROOM_FOR_WORDS: f32 = 160.0;

    let Some(exercise) = example.drill().map(Exercise::new) else { return };
    let is_narrow = style::is_narrow(ui);
    let frame = Frame::NONE.fill(NIGHT).stroke((1.0, LINE)).corner_radius(10);
    frame.inner_margin(if is_narrow { 5 } else { 10 }).show(ui, |ui| {
        ui.take_available_width();
        let cell: f32 = if is_narrow { 42.0 } else { 72.0 };
        let size = cell.min(ui.available_width() / exercise.size().x) * exercise.size();
        let content = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.set_width(size.x.max(70.0).min(ui.available_width()));
                Text::caption(&tr!(scene, "example")).size(11.0).show_above(ui);
                let (_, room) = ui.allocate_space(size);
                exercise.paint(ui, room, Showing::ALL);
            });
            ui.vertical(|ui| exercise.explain(ui, scene));
        };
        if ui.available_width() - size.x >= ROOM_FOR_WORDS {
            ui.horizontal_top(content);
        } else {
            ui.vertical(content);
        }
    });
}

pub fn legend(ui: &mut Ui, scene: &Scene, attempt: &Attempt, legend: &[(Sign, Sentence)]) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        let size = if style::is_narrow(ui) { 13.0 } else { 15.0 };
        for (sign, sentence) in legend {
            let text = Text::quiet(scene.sentence(attempt, sentence)).size(size);
            with_sign(ui, text, |painter, center| paint_sign(painter, center, *sign));
        }
    });
}

fn paint_sign(painter: &Painter, center: Pos2, sign: Sign) {
    let tile = Rect::from_pos(center).expand(8.0);
    let count = |figure: &str, fill: Color32| {
        painter.circle_filled(center, 8.5, fill);
        painter.text(center, Align2::CENTER_CENTER, figure, style::semibold(12.0), NIGHT);
    };
    match sign {
        Sign::Tile => drop(painter.rect(tile, 4, OPEN, (1.0, DIM), StrokeKind::Inside)),
        Sign::LitStar => star::paint(painter, center, 10.0, 1.0),
        Sign::DarkStar => drop(painter.circle_stroke(center, 5.0, (1.8, QUIET))),
        Sign::Number => count("2", AZURE),
        Sign::Line => {
            painter.hline(center.x..=center.x + 13.0, center.y, (2.0, STARLIGHT));
            count("3", STARLIGHT);
        }
        Sign::Cloud => signs::cloud(painter, center - vec2(0.0, 1.0), 19.0, CLOUD),
        Sign::Fog => drop(painter.rect_filled(tile, 4, FOG)),
        Sign::Cross => signs::cross(painter, center, 5.0, QUIET),
    }
}
