//! The sweep table, with the rows that apply picked out.

use egui::{Align2, Painter, Rect, StrokeKind, Ui, vec2};

use crate::game::method::{SweepMethod, SweepMove, TableHelp};
use crate::game::{Attempt, Move};
use crate::level::Tool;
use crate::solver::{TableKind, TableRow};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{self, DEEP_MINT, MINT, QUIET, TEXT, Translations, tr};
use crate::ui::widgets::{PaintedButton, Text, describe, focus, miniature};

const ARROW_WIDTH: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    None,
    /// It only adds up to the answer.
    Term,
    Answer,
}

pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt, sweep: &SweepMethod) {
    let help = sweep.table_help(attempt);
    let how = match (sweep.table.kind, help) {
        (TableKind::AlwaysClears, _) => tr!(scene, "telescope-always"),
        (TableKind::EveryRemainder, _) => tr!(scene, "telescope-every"),
        (TableKind::PerLight, TableHelp::Rows) => tr!(scene, "telescope-pick"),
        (TableKind::PerLight, _) => tr!(scene, "telescope-per-light"),
        (TableKind::Basis, _) => tr!(scene, "telescope-basis"),
    };
    Text::quiet(how).show(ui);
    if !sweep.table.rows.is_empty() {
        ui.scope(|ui| match help {
            TableHelp::Rows => rows_to_pick(ui, scene, attempt, sweep),
            TableHelp::Whole | TableHelp::LeftHalf => rows(ui, scene.texts, attempt, sweep),
        });
    }
    let one_row = Move::Sweep(SweepMove::OneRow);
    let button = scene.button(Command::Sweep).enabled(attempt.allows(one_row));
    if attempt.has(Tool::Sweep) && ui.add(button.tall().full_width()).clicked() {
        scene.make(one_row);
    }
    if attempt.has(Tool::Survey)
        && ui.add(scene.button(Command::Survey).tall().full_width()).clicked()
    {
        scene.make(Move::Sweep(SweepMove::Survey));
    }
}

/// Returns the height for each of so many rows.
fn headings(ui: &mut Ui, texts: &Translations, count: usize) -> f32 {
    /// What the column holds besides the rows.
    const TRIMMINGS: f32 = 340.0;
    ui.spacing_mut().item_spacing = vec2(ARROW_WIDTH, 0.0);
    ui.columns_const(|[left, right]| {
        left.vertical_centered(|ui| Text::caption(&tr!(texts, "telescope-left")).show(ui));
        right.vertical_centered(|ui| Text::caption(&tr!(texts, "telescope-press")).show(ui));
    });
    ui.add_space(4.0);
    ((ui.clip_rect().height() - TRIMMINGS) / count as f32).clamp(20.0, 40.0).floor()
}

fn rows_to_pick(ui: &mut Ui, scene: &Scene, attempt: &Attempt, sweep: &SweepMethod) {
    let height =
        headings(ui, scene.texts, sweep.table.rows.len()).max(ui.spacing().interact_size.y);
    let picked = sweep.laid_rows(attempt);
    for (index, row) in sweep.table.rows.iter().enumerate() {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let is_picked = picked.contains(&index);
        let paint = |painter: &Painter, hover: f32| {
            painter.rect_filled(rect, 7, TEXT.gamma_multiply(0.08 * hover));
            paint_row(
                painter,
                rect,
                row,
                if is_picked { Emphasis::Answer } else { Emphasis::None },
            );
        };
        if PaintedButton::new(id)
            .toggle(is_picked)
            .show(ui, rect, || row_name(scene.texts, row), paint)
            .clicked()
        {
            scene.make(Move::Sweep(SweepMove::LayRow(index)));
        }
    }
}

fn rows(ui: &mut Ui, texts: &Translations, attempt: &Attempt, sweep: &SweepMethod) {
    let has_sum = sweep.table.kind != TableKind::EveryRemainder;
    let found = sweep.table_match(attempt);
    let is_news = focus::changed(ui, "table match", found.clone());
    let count = sweep.table.rows.len() + usize::from(has_sum);
    let height = headings(ui, texts, count);
    let add = |ui: &mut Ui, row: &TableRow, emphasis, name: &dyn Fn(String) -> String| {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        paint_row(ui.painter(), rect, row, emphasis);
        describe(ui, rect, id, || name(row_name(texts, row)));
        if is_news && emphasis == Emphasis::Answer {
            focus::reveal(ui, rect);
        }
    };
    for (index, row) in sweep.table.rows.iter().enumerate() {
        if found.as_ref().is_some_and(|found| found.rows.contains(&index)) {
            let emphasis = if has_sum { Emphasis::Term } else { Emphasis::Answer };
            add(ui, row, emphasis, &|name| tr!(texts, "telescope-applies", row = name));
        } else {
            add(ui, row, Emphasis::None, &|name| name);
        }
    }
    if !has_sum || sweep.table_help(attempt) == TableHelp::LeftHalf {
        return;
    }
    ui.separator();
    if let Some(found) = &found {
        add(ui, &found.sum, Emphasis::Answer, &|name| tr!(texts, "telescope-sum-is", row = name));
    } else {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let font = style::regular(if rect.width() < 160.0 { 10.0 } else { 13.0 });
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            tr!(texts, "telescope-sum"),
            font,
            QUIET,
        );
    }
}

fn row_name(texts: &Translations, row: &TableRow) -> String {
    let left = texts.ordinals(row.left.0.support());
    tr!(texts, "telescope-row", left = left, press = texts.ordinals(row.press.vector.support()))
}

fn paint_row(painter: &Painter, rect: Rect, row: &TableRow, emphasis: Emphasis) {
    if emphasis != Emphasis::None {
        let line = if emphasis == Emphasis::Answer { MINT } else { DEEP_MINT };
        painter.rect(rect.expand2(vec2(5.0, -1.0)), 7, DEEP_MINT, (1.0, line), StrokeKind::Inside);
    }
    let columns = row.left.0.len();
    let size = vec2((rect.width() - ARROW_WIDTH) / 2.0, rect.height().min(22.0));
    let half = |side: Align2| side.align_size_within_rect(size, rect);
    miniature::board(painter, half(Align2::LEFT_CENTER), columns, &row.left);
    painter.text(rect.center(), Align2::CENTER_CENTER, "→", style::regular(13.0), QUIET);
    miniature::presses(painter, half(Align2::RIGHT_CENTER), columns, &row.press);
}
