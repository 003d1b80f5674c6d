//! The rules, the medals and the keys as they are now set. Over a puzzle, only the tools that it has.

use egui::{Align2, Id, Ui, vec2};

use crate::game::{Badge, Medal};
use crate::level::Tool;
use crate::puzzle::{Cell, Rules};
use crate::ui::screens::{Command, Scene, play};
use crate::ui::style::{self, QUIET, tr};
use crate::ui::widgets::board::{BoardView, Marks};
use crate::ui::widgets::{Text, labeled_row, with_eye, with_gem, with_medal};

pub fn rules(ui: &mut Ui, scene: &Scene) {
    let is_chart = scene.has(Tool::Chart);
    let has_telescope = play::offers(scene.game, Command::Telescope) && !is_chart;
    let has_chart = is_chart || play::offers(scene.game, Command::RuleOut);
    Text::heading(tr!(scene, "help-rules-title"), 20.0).show(ui);
    Text::body(tr!(scene, "help-rules")).show(ui);
    example(ui);
    Text::quiet(if has_telescope {
        tr!(scene, "help-tools")
    } else {
        tr!(scene, "help-first-tools")
    })
    .show(ui);
    if has_chart {
        ui.add_space(8.0);
        Text::heading(tr!(scene, "chart"), 20.0).show(ui);
        play::chart_legend(ui, scene);
    }
    ui.add_space(8.0);
    Text::heading(tr!(scene, "help-medals-title"), 20.0).show(ui);
    with_medal(ui, Medal::Gold, Text::body(tr!(scene, "help-gold")));
    with_medal(ui, Medal::Silver, Text::body(tr!(scene, "help-silver")));
    with_medal(ui, Medal::Bronze, Text::body(tr!(scene, "help-bronze")));
    if scene.may_count_slips() {
        Text::body(tr!(scene, "help-slips")).show(ui);
    }
    if has_telescope {
        with_eye(ui, true, Text::body(tr!(scene, "help-naked-eye")));
    }
    if scene.game.attempt().is_none_or(|attempt| attempt.badge() == Some(Badge::Flawless)) {
        with_gem(ui, true, Text::body(tr!(scene, "flawless-offer")));
    }
    Text::quiet(tr!(scene, "help-assisted")).show(ui);
}

/// A small board before and after a press on its center.
fn example(ui: &mut Ui) {
    let Ok(rules) = Rules::classic(3, 3) else { return };
    let center = rules.presses([Cell::new(4)]);
    let after = rules.scrambled_by(&rules.presses([Cell::new(0)]));
    let before = rules.after(&after, &center);
    let width = ui.available_width();
    let (_, rect) = ui.allocate_space(vec2(width, (0.4 * width).min(120.0)));
    let pair = egui::Rect::from_center_size(rect.center(), vec2(2.4, 1.0) * rect.height());
    let square = |side: Align2| side.align_size_within_rect(egui::Vec2::splat(rect.height()), pair);
    let marks = &|cell| Marks::of(&center, cell);
    BoardView { marks, ..BoardView::new(Id::unique("before"), &rules, &before) }
        .paint(ui, square(Align2::LEFT_TOP));
    BoardView::new(Id::unique("after"), &rules, &after).paint(ui, square(Align2::RIGHT_TOP));
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, "→", style::regular(20.0), QUIET);
}

pub fn keys(ui: &mut Ui, scene: &Scene) {
    Text::heading(tr!(scene, "keys"), 20.0).show(ui);
    ui.spacing_mut().interact_size.y = 22.0;
    let commands = scene.keys.commands().chain([Command::Back]);
    for command in commands.filter(|&command| play::offers(scene.game, command)) {
        let mut ways = scene.keys.all_labels(ui, scene.texts, command);
        if command == if scene.has(Tool::RuleOut) { Command::RuleOut } else { Command::Mark } {
            ways.extend([tr!(scene, "right-click"), tr!(scene, "long-touch")]);
        }
        row(ui, scene.label(command), scene.texts.list(ways));
    }
    row(ui, tr!(scene, "help-tab"), "Tab".into());
    row(ui, tr!(scene, "help-scroll"), "Page Up, Page Down".into());
}

fn row(ui: &mut Ui, meaning: String, keys: String) {
    if ui.available_width() < 290.0 {
        Text::quiet(meaning).show_above(ui);
        Text::body(keys).show(ui);
    } else {
        labeled_row(ui, Text::quiet(meaning), |ui| Text::body(keys).show(ui));
    }
}
