//! The three ways to the sky besides the voyage: Tonight, One more, and the atlas.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Id, Painter, Pos2, Rect, StrokeKind, Ui, vec2};

use crate::level::Face;
use crate::sky::Constellation;
use crate::ui::art::{figure, medal, signs};
use crate::ui::screens::common::level_tile;
use crate::ui::screens::{DeepSpacePage, Request, Route, Scene};
use crate::ui::style::{self, DIM, FOG, GOLD, LINE, PANEL, QUIET, STARLIGHT, TEXT, TINT, tr};
use crate::ui::widgets::{PaintedButton, columns_that_fit, tiles};

const MAX_WIDTH: f32 = 720.0;

struct Entry<'a> {
    title: String,
    note: String,
    note_color: Color32,
    paint_sign: &'a dyn Fn(&Painter, Pos2),
}

pub fn show(ui: &mut Ui, scene: &Scene) {
    let room = ui.available_width();
    let columns = columns_that_fit(ui, 100.0, &[3, 1]);
    let rects = ui.scope(|ui| {
        ui.set_max_width(room.min(MAX_WIDTH));
        tiles(ui, 3, columns, |_| 52.0)
    });
    let to_the_middle = vec2((room - MAX_WIDTH).max(0.0) / 2.0, 0.0);
    let rect = |place: usize| rects.inner[place].translate(to_the_middle);
    tonight(ui, scene, rect(0));
    one_more(ui, scene, rect(1));
    atlas(ui, scene, rect(2));
}

/// Once it is cleared, it leads to the calendar, which has the result to copy.
fn tonight(ui: &Ui, scene: &Scene, rect: Rect) {
    let today = scene.game.today;
    let earned = scene.game.progress().daily(Face::Night, today).and_then(|record| record.medal);
    let streak = scene.game.progress().streak(Face::Night, today);
    let entry = Entry {
        title: tr!(scene, "tonight"),
        note: if streak > 0 {
            tr!(scene, "streak", count = streak)
        } else {
            tr!(scene, "tonight-note")
        },
        note_color: if streak > 0 { GOLD } else { QUIET },
        paint_sign: &|painter, center| match earned {
            Some(_) => medal::paint(painter, center, 13.0, earned),
            None => signs::moon(painter, center, 13.0, STARLIGHT),
        },
    };
    if entry.show(ui, scene, rect) {
        scene.ask(match earned {
            Some(_) => Request::Go(Route::DeepSpace(DeepSpacePage::Daily(Face::Night))),
            None => Request::PlayDaily(Face::Night, today),
        });
    }
}

fn one_more(ui: &Ui, scene: &Scene, rect: Rect) {
    let entry = Entry {
        title: tr!(scene, "one-more"),
        note: tr!(scene, "one-more-note"),
        note_color: QUIET,
        paint_sign: &|painter, center| {
            for corner in [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, -1.0)] {
                painter.rect_filled(Rect::from_pos(center + 7.5 * corner).expand(6.5), 3, FOG);
            }
            painter.circle_filled(center + vec2(-7.5, 7.5), 4.5, STARLIGHT);
        },
    };
    if entry.show(ui, scene, rect) {
        scene.ask(Request::PlayOneMore);
    }
}

fn atlas(ui: &Ui, scene: &Scene, rect: Rect) {
    let entry = Entry {
        title: tr!(scene, "atlas"),
        note: level_tile::found_so_far(scene),
        note_color: QUIET,
        paint_sign: &|painter, center| {
            if let Some(cassiopeia) = Constellation::with_id("cassiopeia") {
                figure::miniature(painter, Rect::from_pos(center).expand(19.0), cassiopeia);
            }
        },
    };
    if entry.show(ui, scene, rect) {
        scene.go(Route::Atlas);
    }
}

impl Entry<'_> {
    /// Says whether it was clicked.
    fn show(&self, ui: &Ui, scene: &Scene, rect: Rect) -> bool {
        let name = || scene.texts.list([self.title.clone(), self.note.clone()]);
        let button = PaintedButton::new(Id::unique(("entry", &self.title)));
        button.show(ui, rect, name, |painter, hover| self.paint(painter, rect, hover)).clicked()
    }

    fn paint(&self, painter: &Painter, rect: Rect, hover: f32) {
        let fill = PANEL.gamma_multiply(0.94).lerp_to_gamma(TINT, hover);
        painter.rect(rect, 12, fill, (1.0, LINE.lerp_to_gamma(DIM, hover)), StrokeKind::Inside);
        let has_sign = rect.width() >= 170.0;
        if has_sign {
            (self.paint_sign)(painter, rect.left_center() + vec2(28.0, 0.0));
        }
        let left = rect.left() + if has_sign { 56.0 } else { 8.0 };
        let line = |text: &str, font: FontId, color, top: f32| {
            let mut job = LayoutJob::simple_singleline(text.into(), font, color);
            job.wrap = TextWrapping::truncate_at_width(rect.right() - left - 2.0);
            painter.galley(egui::pos2(left, rect.top() + top), painter.layout_job(job), color);
        };
        line(&self.title, style::semibold(15.0), TEXT, 8.0);
        line(&self.note, style::regular(if has_sign { 13.0 } else { 12.0 }), self.note_color, 28.0);
    }
}
