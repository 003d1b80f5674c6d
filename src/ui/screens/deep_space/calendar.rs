//! The daily sky or the daily night: one day's puzzle beside a month of medals.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use egui::{Align2, Color32, Id, Rect, Response, StrokeKind, Ui, Vec2, vec2};

use crate::game::Challenge;
use crate::level::{Face, Planet, World, daily};
use crate::ui::art::{medal, night};
use crate::ui::screens::common::{level_tile, sharing};
use crate::ui::screens::{Command, Request, Scene};
use crate::ui::style::{self, DEEP_MINT, DIM, GOLD, LINE, MINT, QUIET, RAISED, TEXT, TINT, tr};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::{
    Button, Column, PaintedButton, Text, focus, labeled_row, panel, tiles, two_columns, with_medal,
};

const WEEK: usize = 7;

#[derive(Default)]
pub struct Calendar {
    /// `None` for today.
    pub chosen: Option<NaiveDate>,
    face: Face,
    /// The sky that was last shown.
    sky: Option<Challenge>,
}

fn day_id(date: NaiveDate) -> Id {
    Id::unique(("day", date))
}

impl Calendar {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, face: Face) {
        self.face = face;
        let mut date = self.chosen.unwrap_or(scene.game.today);
        if let Some(Command::Go(direction)) = scene.command_at(ui, day_id(date)) {
            let days = direction.step().dot(glam::vec2(1.0, WEEK as f32)) as i64;
            date = date.checked_add_signed(TimeDelta::days(days)).unwrap_or(date);
            self.choose(ui, date);
        }
        two_columns(ui, 0.5, |ui, column| match column {
            Column::Left => panel(ui, |ui| self.sky(ui, scene, date)),
            Column::Right => panel(ui, |ui| self.month(ui, scene, date)),
        });
    }

    fn choose(&mut self, ui: &Ui, date: NaiveDate) {
        self.chosen = Some(date);
        focus::move_to(ui, day_id(date));
    }

    fn sky(&mut self, ui: &mut Ui, scene: &Scene, date: NaiveDate) {
        if !scene.game.has_risen(self.face, date) {
            Text::heading(scene.texts.date(date), 22.0).show(ui);
            Text::quiet(tr!(scene, "daily-not-yet")).show(ui);
            return;
        }
        if self.face == Face::Night {
            return night(ui, scene, date);
        }
        self.sky.take_if(|sky| !matches!(sky, Challenge::Daily(_, shown, _) if *shown == date));
        let challenge = self.sky.get_or_insert_with(|| Challenge::daily(Face::Day, date));
        let puzzle = challenge.puzzle();
        Text::heading(scene.texts.variant(puzzle.rules()), 22.0).show(ui);
        Text::quiet(level_tile::summary(scene, challenge)).show(ui);
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::primary(tr!(scene, "play"))).clicked() {
                scene.ask(Request::Play(challenge.clone()));
            }
            sharing::daily_result(ui, scene, challenge);
        });
        let side = ui.available_width().min(0.48 * ui.content_rect().height());
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), side));
        BoardView::new(Id::unique("daily sky"), puzzle.rules(), puzzle.board()).paint(ui, room);
    }

    fn month(&mut self, ui: &mut Ui, scene: &Scene, shown: NaiveDate) {
        let title = tr!(
            scene,
            "month-of-year",
            month = scene.texts.month(shown),
            year = shown.year().to_string()
        );
        let size = if style::is_tiny(ui) { 15.0 } else { 22.0 };
        labeled_row(ui, Text::heading(title, size), |ui| {
            if ui.add(Button::new("→").name(tr!(scene, "month-after"))).clicked() {
                self.chosen = shown.checked_add_months(Months::new(1));
            }
            if ui.add(Button::new("←").name(tr!(scene, "month-before"))).clicked() {
                self.chosen = shown.checked_sub_months(Months::new(1));
            }
        });
        let streak = scene.game.progress().streak(self.face, scene.game.today);
        let color = if streak > 0 { GOLD } else { QUIET };
        Text::body(tr!(scene, "streak", count = streak)).color(color).show(ui);
        ui.scope(|ui| self.days(ui, scene, shown));
        Text::quiet(tr!(scene, "streak-rule")).show(ui);
    }

    fn days(&mut self, ui: &mut Ui, scene: &Scene, shown: NaiveDate) {
        // On a phone the days need all the width to be large enough for a finger.
        ui.spacing_mut().item_spacing =
            Vec2::splat(if ui.available_width() < 400.0 { 0.0 } else { 4.0 });
        let font = style::semibold(if style::is_tiny(ui) { 9.0 } else { 13.0 });
        for (rect, weekday) in tiles(ui, WEEK, WEEK, |_| 22.0).into_iter().zip(0_u8..) {
            let name = tr!(scene, "weekday", day = weekday);
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, font.clone(), QUIET);
        }
        let first = shown.with_day(1).unwrap_or(shown);
        let skipped = first.weekday().num_days_from_monday() as usize;
        let count = skipped + usize::from(shown.num_days_in_month());
        let least = ui.spacing().interact_size.y;
        let rects = tiles(ui, count, WEEK, |width| width.min(58.0).max(least));
        for (date, &rect) in first.iter_days().zip(&rects[skipped..]) {
            if day(ui, scene, self.face, date, rect, date == shown).clicked() {
                if date == shown && scene.game.has_risen(self.face, date) {
                    scene.ask(Request::PlayDaily(self.face, date));
                }
                self.choose(ui, date);
            }
        }
    }
}

fn day(
    ui: &Ui,
    scene: &Scene,
    face: Face,
    date: NaiveDate,
    rect: Rect,
    is_chosen: bool,
) -> Response {
    let is_open = scene.game.has_risen(face, date);
    let earned = scene.game.progress().daily(face, date).and_then(|record| record.medal);
    let name = || {
        let state = if is_open {
            earned.map(|medal| scene.texts.medal(medal))
        } else {
            Some(tr!(scene, "locked"))
        };
        scene.texts.list([scene.texts.date(date)].into_iter().chain(state))
    };
    let button = PaintedButton::new(day_id(date)).choice(is_chosen).tab_stop(is_chosen);
    button.show(ui, rect, name, |painter, hover| {
        let (fill, line) = match (is_chosen, is_open) {
            (true, _) => (DEEP_MINT, MINT),
            (false, true) if date == scene.game.today => (RAISED.lerp_to_gamma(TINT, hover), GOLD),
            (false, true) => (RAISED.lerp_to_gamma(TINT, hover), LINE),
            (false, false) => (Color32::TRANSPARENT, LINE.gamma_multiply(0.5)),
        };
        let tile = rect.shrink(1.0);
        let unit = (tile.width() / 40.0).clamp(0.7, 1.0);
        let ink = if is_open || is_chosen { TEXT } else { DIM };
        painter.rect(tile, 8.0 * unit, fill, (1.0, line), StrokeKind::Inside);
        painter.text(
            tile.min + vec2(5.0, 3.0) * unit,
            Align2::LEFT_TOP,
            date.day(),
            style::medium((14.0 * unit).round()),
            ink,
        );
        if earned.is_some() {
            let radius = 0.2 * tile.size().min_elem();
            medal::paint(painter, tile.max - Vec2::splat(1.4 * radius), radius, earned);
        }
    })
}

/// A night takes too long to make for it to be shown beforehand, so its planet stands for it.
fn night(ui: &mut Ui, scene: &Scene, date: NaiveDate) {
    let opened = scene.game.progress().recorded_night(date);
    let plan = daily::night_plan(date.weekday());
    let side = opened.as_ref().map_or(plan.side, |night| night.puzzle().rules().shape().size().0);
    Text::heading(scene.texts.date(date), 22.0).show(ui);
    Text::quiet(tr!(scene, "daily-night-plan", side = side)).show(ui);
    if let Some(medal) =
        scene.game.progress().daily(Face::Night, date).and_then(|record| record.medal)
    {
        with_medal(ui, medal, Text::body(scene.texts.medal(medal)));
    }
    ui.horizontal_wrapped(|ui| {
        if ui.add(Button::primary(tr!(scene, "play"))).clicked() {
            scene.ask(Request::PlayDaily(Face::Night, date));
        }
        if let Some(night) = &opened {
            sharing::daily_result(ui, scene, night);
        }
    });
    let height = ui.available_width().min(0.42 * ui.content_rect().height());
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    if let Some(planet) = Planet::ALL.into_iter().find(|planet| planet.side() == side) {
        let radius = if planet == Planet::Saturn { 0.22 } else { 0.4 } * height;
        scene.gallery.paint_world(ui.painter(), World::Planet(planet), room.center(), radius, 1.0);
        night::shade(ui.painter(), room.center(), radius, 1.0);
    }
}
