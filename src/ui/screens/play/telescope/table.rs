//! The lens of the sweep table, with the rows that apply picked out.

use egui::{Align2, Rect, Sense, StrokeKind, Ui, vec2};

use crate::game::{Action, Attempt, Move};
use crate::solver::{Reading, SweepTable, TableKind, TableRow};
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::text::{Words, tr};
use crate::ui::theme::{self, DEEP_MINT, LINE, MINT, QUIET};
use crate::ui::widgets::{Text, describe, focus, miniature};

const ARROW_WIDTH: f32 = 22.0;

/// What the table says to press now, in words.
pub fn advice(words: &Words, attempt: &Attempt) -> Option<String> {
    let press = attempt.reading()?.sum.press;
    Some(tr!(
        words,
        "telescope-advice",
        count = press.count(),
        columns = words.ordinals(press.0.support())
    ))
}

pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt, bottom: f32) {
    let (words, Some(table)) = (scene.words, attempt.sweep_table()) else { return };
    Text::quiet(match table.kind {
        TableKind::AlwaysClears => tr!(words, "telescope-always"),
        TableKind::EveryRemainder => tr!(words, "telescope-every"),
        TableKind::PerLight => tr!(words, "telescope-per-light"),
        TableKind::Basis => tr!(words, "telescope-basis"),
    })
    .show(ui);
    if !table.rows.is_empty() {
        // The button and the panel's edge follow the rows.
        rows(ui, words, table, attempt.reading(), bottom - 80.0);
    }
    let sweep =
        scene.button(Command::Sweep).enabled(attempt.allows(Move::Sweep)).min_width(f32::INFINITY);
    if sweep.clicked(ui) {
        scene.act(Action::Play(Move::Sweep));
    }
}

fn rows(ui: &mut Ui, words: &Words, table: &SweepTable, reading: Option<Reading>, bottom: f32) {
    let adds = table.kind != TableKind::EveryRemainder;
    let is_news = focus::changed(ui, "reading", reading.clone());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(ARROW_WIDTH, 0.0);
        ui.columns(2, |columns| {
            for (ui, caption) in columns
                .iter_mut()
                .zip([tr!(words, "telescope-left"), tr!(words, "telescope-press")])
            {
                ui.vertical_centered(|ui| Text::caption(&caption).show(ui));
            }
        });
        ui.add_space(4.0);
        let height = ((bottom - ui.cursor().top()) / (table.rows.len() + usize::from(adds)) as f32)
            .clamp(16.0, 40.0)
            .floor();
        let allocate = |ui: &mut Ui| {
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover())
        };
        for (index, row) in table.rows.iter().enumerate() {
            let applies = reading.as_ref().is_some_and(|reading| reading.rows.contains(&index));
            let (rect, response) = allocate(ui);
            paint_row(ui, rect, row, applies, !adds);
            if is_news && applies && !adds {
                response.scroll_to_me(None);
            }
            describe(ui, rect, response.id.with("name"), || {
                let name = row_name(words, row);
                if applies { tr!(words, "telescope-applies", row = name) } else { name }
            });
        }
        if adds {
            ui.add_space(4.0);
            ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top(), (1.0, LINE));
            ui.add_space(4.0);
            let (rect, response) = allocate(ui);
            if let Some(Reading { sum, .. }) = &reading {
                paint_row(ui, rect, sum, true, true);
                if is_news {
                    response.scroll_to_me(None);
                }
                describe(ui, rect, response.id.with("name"), || {
                    tr!(words, "telescope-sum-is", row = row_name(words, sum))
                });
            } else {
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    tr!(words, "telescope-sum"),
                    theme::regular(13.0),
                    QUIET,
                );
            }
        }
    });
}

fn row_name(words: &Words, row: &TableRow) -> String {
    tr!(
        words,
        "telescope-row",
        left = words.ordinals(row.left.0.support()),
        press = words.ordinals(row.press.0.support())
    )
}

/// The row to act on is outlined, and those that only add up to it are shaded.
fn paint_row(ui: &Ui, rect: Rect, row: &TableRow, applies: bool, is_answer: bool) {
    let painter = ui.painter();
    if applies {
        let line = if is_answer { MINT } else { DEEP_MINT };
        painter.rect(rect.expand2(vec2(5.0, -1.0)), 7, DEEP_MINT, (1.0, line), StrokeKind::Inside);
    }
    let columns = row.left.0.len();
    let half = vec2((rect.width() - ARROW_WIDTH) / 2.0, rect.height().min(22.0));
    miniature::board(
        painter,
        Align2::LEFT_CENTER.align_size_within_rect(half, rect),
        columns,
        &row.left,
    );
    painter.text(rect.center(), Align2::CENTER_CENTER, "→", theme::regular(13.0), QUIET);
    miniature::presses(
        painter,
        Align2::RIGHT_CENTER.align_size_within_rect(half, rect),
        columns,
        &row.press,
    );
}
