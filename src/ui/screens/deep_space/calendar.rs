//! The daily sky: one day's puzzle beside a month of medals.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use egui::{Align2, CursorIcon, Id, Rect, Role, StrokeKind, Ui, WidgetInfo, vec2};

use crate::game::{Action, Challenge};
use crate::ui::art::medal;
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::screens::{level_tile, sharing};
use crate::ui::text::tr;
use crate::ui::theme::{self, DEEP_MINT, DIM, GOLD, LINE, MINT, QUIET, RAISED, TEXT, TINT};
use crate::ui::widgets::board::{BoardView, Marks};
use crate::ui::widgets::{Button, Look, Text, focus, labeled_row, panel, two_columns};

fn day_id(date: NaiveDate) -> Id {
    Id::unique(("day", date))
}

/// A day that was played stays open, even if the clock has since been set back.
fn is_open(scene: &Scene, date: NaiveDate) -> bool {
    date <= scene.game.today || scene.game.progress().daily(date).is_some()
}

pub fn show(ui: &mut Ui, scene: &Scene, day: &mut Option<NaiveDate>) {
    let before = day.unwrap_or(scene.game.today);
    let mut chosen = before;
    two_columns(
        ui,
        |ui| panel(ui, |ui| sky(ui, scene, before)).inner,
        |ui| panel(ui, |ui| month(ui, scene, &mut chosen)).inner,
    );
    if chosen != before {
        *day = Some(chosen);
        ui.request_repaint();
    }
}

fn sky(ui: &mut Ui, scene: &Scene, date: NaiveDate) {
    let words = scene.words;
    if !is_open(scene, date) {
        Text::heading(words.date(date), 22.0).show(ui);
        Text::quiet(tr!(words, "daily-not-yet")).show(ui);
        return;
    }
    let challenge = Challenge::daily(date);
    let (rules, board) = (challenge.puzzle().rules(), challenge.puzzle().board());
    Text::heading(words.variant(rules), 22.0).show(ui);
    Text::quiet(level_tile::summary(scene, &challenge)).show(ui);
    ui.horizontal_wrapped(|ui| {
        if Button::new(tr!(words, "play"))
            .look(Look::Primary)
            .id(Id::unique("play daily"))
            .min_width(160.0)
            .clicked(ui)
        {
            scene.act(Action::Visit(challenge.clone()));
        }
        sharing::daily_result(ui, scene, &challenge);
    });
    ui.add_space(8.0);
    let room = ui
        .allocate_space(vec2(
            ui.available_width(),
            ui.available_width().min(0.48 * ui.content_rect().height()),
        ))
        .1;
    BoardView::new(Id::unique(("preview", date)), rules, board, &|_| Marks::default())
        .paint(ui, room);
}

fn month(ui: &mut Ui, scene: &Scene, chosen: &mut NaiveDate) {
    let words = scene.words;
    if let Some(Command::Go(direction)) =
        scene.command.filter(|_| focus::is_on(ui, day_id(*chosen)))
    {
        let days = direction.step().dot(glam::vec2(1.0, 7.0)) as i64;
        *chosen = chosen.checked_add_signed(TimeDelta::days(days)).unwrap_or(*chosen);
        focus::move_to(ui, day_id(*chosen));
    }
    let shown = *chosen;
    let title =
        tr!(words, "month-of-year", month = words.month(shown), year = shown.year().to_string());
    labeled_row(ui, Text::heading(title, 22.0), 32.0, |ui| {
        let turns = [
            ("→", tr!(words, "month-after"), shown.checked_add_months(Months::new(1))),
            ("←", tr!(words, "month-before"), shown.checked_sub_months(Months::new(1))),
        ];
        for (arrow, name, date) in turns {
            if Button::new(arrow).name(name).slim().clicked(ui) {
                *chosen = date.unwrap_or(shown);
            }
        }
    });
    let streak = scene.game.progress().streak(scene.game.today);
    Text::body(tr!(words, "streak", count = streak))
        .color(if streak > 0 { GOLD } else { QUIET })
        .show(ui);

    let first = shown.with_day(1).unwrap_or(shown);
    let skipped = first.weekday().num_days_from_monday();
    let pitch = vec2(ui.available_width() / 7.0, (ui.available_width() / 7.0).min(64.0));
    let weeks = (skipped + u32::from(shown.num_days_in_month())).div_ceil(7);
    let corner = ui.allocate_space(pitch * vec2(7.0, weeks as f32) + vec2(0.0, 24.0)).1.min;
    for weekday in 0..7_u8 {
        let at = corner + vec2(pitch.x * (f32::from(weekday) + 0.5), 0.0);
        ui.painter().text(
            at,
            Align2::CENTER_TOP,
            tr!(words, "weekday", day = weekday),
            theme::semibold(13.0),
            QUIET,
        );
    }
    for (date, slot) in first.iter_days().take(shown.num_days_in_month().into()).zip(skipped..) {
        let rect = Rect::from_min_size(
            corner + vec2(0.0, 24.0) + pitch * vec2((slot % 7) as f32, (slot / 7) as f32),
            pitch,
        );
        if day(ui, scene, date, rect.shrink(3.0), date == shown) {
            if date == shown && is_open(scene, date) {
                scene.act(Action::Visit(Challenge::daily(date)));
            }
            *chosen = date;
            focus::move_to(ui, day_id(date));
        }
    }
    Text::quiet(tr!(words, "streak-rule")).show(ui);
}

fn day(ui: &Ui, scene: &Scene, date: NaiveDate, rect: Rect, is_chosen: bool) -> bool {
    let (words, painter) = (scene.words, ui.painter());
    let earned = scene.game.progress().daily(date).and_then(|record| record.medal);
    let response = ui.interact(rect, day_id(date), focus::roving(is_chosen));
    response.widget_info(|| {
        let state = if is_open(scene, date) {
            earned.map(|medal| words.medal(medal))
        } else {
            Some(tr!(words, "locked"))
        };
        WidgetInfo::selected(
            Role::RadioButton,
            true,
            is_chosen,
            words.list([words.date(date)].into_iter().chain(state)),
        )
    });
    let (fill, line, ink) = match is_open(scene, date) {
        _ if is_chosen => (DEEP_MINT, MINT, TEXT),
        true => (
            if response.hovered() { TINT } else { RAISED },
            if date == scene.game.today { GOLD } else { LINE },
            TEXT,
        ),
        false => (egui::Color32::TRANSPARENT, LINE.gamma_multiply(0.5), DIM),
    };
    painter.rect(rect, 8, fill, (1.0, line), StrokeKind::Inside);
    painter.text(rect.min + vec2(6.0, 4.0), Align2::LEFT_TOP, date.day(), theme::medium(14.0), ink);
    if earned.is_some() {
        let radius = 0.2 * rect.height();
        medal::paint(painter, rect.max - 1.4 * vec2(radius, radius), radius, earned);
    }
    focus::show(ui, &response, 8.0);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
