//! The rules, the medals and the keys as they are now set.

use egui::{Rect, Ui, Vec2, vec2};

use crate::game::Medal;
use crate::puzzle::{Cell, Rules};
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{self, QUIET};
use crate::ui::widgets::board::{BoardView, Marks};
use crate::ui::widgets::{Text, labeled_row, panel, with_eye, with_medal};

pub fn rules(ui: &mut Ui, scene: &Scene) {
    let words = scene.words;
    panel(ui, |ui| {
        Text::heading(tr!(words, "help-rules-title"), 20.0).show(ui);
        Text::body(tr!(words, "help-rules")).show(ui);
        example(ui);
        Text::quiet(tr!(words, "help-tools")).show(ui);
        ui.add_space(8.0);
        Text::heading(tr!(words, "help-medals-title"), 20.0).show(ui);
        with_medal(ui, Medal::Gold, Text::body(tr!(words, "help-gold")));
        with_medal(ui, Medal::Silver, Text::body(tr!(words, "help-silver")));
        with_medal(ui, Medal::Bronze, Text::body(tr!(words, "help-bronze")));
        with_eye(ui, true, Text::body(tr!(words, "help-naked-eye")));
        Text::quiet(tr!(words, "help-assisted")).show(ui);
    });
}

/// A small board before and after a press on its center.
fn example(ui: &mut Ui) {
    let Ok(rules) = Rules::classic(3, 3) else { return };
    let center = Cell::new(4);
    let before = rules.scrambled_by(&rules.presses([center, Cell::new(0)]));
    let after = rules.after(&before, &rules.presses([center]));
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 132.0));
    for (board, shift, ringed) in [(&before, -84.0, Some(center)), (&after, 84.0, None)] {
        let marks = &|cell| Marks { ring: (Some(cell) == ringed).into(), ..Marks::default() };
        let room = Rect::from_center_size(rect.center() + vec2(shift, 0.0), Vec2::splat(120.0));
        BoardView::new(id.with(ringed), &rules, board, marks).paint(ui, room);
    }
    ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, "→", theme::regular(20.0), QUIET);
}

pub fn keys(ui: &mut Ui, scene: &Scene) {
    let words = scene.words;
    let commands = scene.keys.commands().chain([Command::Back]);
    let rows = commands
        .map(|command| {
            (command.label(words), words.list(scene.keys.all_labels(ui, words, command)))
        })
        .collect::<Vec<_>>();
    let others = [
        (tr!(words, "help-tab"), "Tab".into()),
        (tr!(words, "help-scroll"), "Page Up, Page Down".into()),
    ];
    panel(ui, |ui| {
        Text::heading(tr!(words, "keys"), 20.0).show(ui);
        for (meaning, keys) in rows.into_iter().chain(others) {
            labeled_row(ui, Text::quiet(meaning), 24.0, |ui| Text::body(keys).show(ui));
        }
    });
}
