//! Fog, techniques, notes and the field guide, on screen.

use egui::{Event, Modifiers, PointerButton, Pos2};

use super::*;
use crate::deduction::Technique;
use crate::game::{Medal, Score};
use crate::notation::code;
use crate::puzzle::Clue;

pub const EXAMPLE: &str = include_str!("../../../tests/fixtures/version-3/codes.txt");

fn name_of(cell: Cell) -> String {
    format!("Row {}, column {},", cell.index() / 6 + 1, cell.index() % 6 + 1)
}

impl Player {
    fn center_of(&self, cell: Cell) -> Pos2 {
        self.window.get_by_label_contains(&name_of(cell)).rect().center()
    }

    fn drag_along(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [
            Event::PointerMoved(from),
            button(from, true),
            Event::PointerMoved(to),
            button(to, false),
        ] {
            self.window.input_mut().events.push(event);
            self.window.step();
        }
        self.window.run();
    }

    /// Three open cells side by side.
    fn open_run(&self) -> [Cell; 3] {
        let open = self.attempt().chart().position.open();
        let runs = (0..36)
            .filter(|first| first % 6 < 4)
            .map(|first| [0, 1, 2].map(|it| Cell::new(first + it)));
        runs.into_iter().find(|run| run.iter().all(|&cell| open.contains(cell))).unwrap()
    }
}

/// Two charts that differ only under the fog must look and sound the same, even with a hint.
#[test]
fn nothing_under_the_fog_is_drawn_or_spoken() {
    let puzzle = code::decode(EXAMPLE).unwrap();
    let charted = Player::new(Some(EXAMPLE)).attempt().chart().charted.clone();
    let mut chart = charted.chart.clone();
    for &cell in &charted.chart.fog {
        chart.clues.extend(
            [Clue::Lock(cell), Clue::Number { cell, presses: 0 }]
                .into_iter()
                .filter_map(|it| charted.filled_in(it)),
        );
    }
    let other = code::encode(&puzzle.with_chart(chart).unwrap());
    let seen = [EXAMPLE, &other].map(|code| {
        let mut player = Player::new(Some(code));
        let fogged = *charted.chart.fog.first().unwrap();
        player.window.get_by_label_contains(&name_of(fogged)).hover();
        player.keys([Key::H; 3]);
        assert!(player.sees(&format!("{} {}", name_of(fogged), words!("cell-fogged"))));
        (player.names(), format!("{:?}", player.window.output().shapes))
    });
    assert_eq!(seen[0].0, seen[1].0);
    assert!(seen[0].1 == seen[1].1);
}

#[test]
fn a_drag_rules_out_a_run_that_one_undo_takes_back() {
    let mut player = Player::new(Some(EXAMPLE));
    let run = player.open_run();
    player.drag_along(player.center_of(run[0]), player.center_of(run[2]));
    assert!(player.attempt().chart().ruled_out.iter().eq(run));
    player.keys([Key::Z]);
    assert_eq!(
        (player.attempt().chart().ruled_out.len(), player.attempt().score()),
        (0, Score::Slips(0))
    );
}

#[test]
fn a_note_is_made_by_clicks_by_a_drag_and_by_keys_and_is_saved() {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some(EXAMPLE));
    let [first, second, third] = player.open_run();
    player.click_exactly(egui::Role::Button, words!("command", command = "note"));
    player.click(&name_of(first));
    player.click(&name_of(second));
    assert!(player.sees(words!("cell-same-as")));
    player.keys([Key::Space]);
    assert!(player.sees(words!("cell-opposite-to")) && !player.sees(words!("cell-same-as")));
    player.drag_along(player.center_of(second), player.center_of(third));
    drop(player);
    let player = Player::open(&platform, None);
    let notes: Vec<_> =
        player.attempt().chart().notes.iter().map(|note| (note.cells, note.are_same)).collect();
    assert_eq!(notes, [([first, second], false), ([second, third], true)]);
    assert_eq!(player.attempt().score(), Score::Slips(0));
}

#[test]
fn a_hint_names_its_technique_and_leads_to_the_guide_and_back() {
    let mut player = Player::new(Some(EXAMPLE));
    player.keys([Key::H]);
    let technique = player.attempt().hint().unwrap().advice.technique().unwrap();
    assert!(player.sees(words!("technique-sign", technique = technique.key())));
    player.click(words!("practice"));
    assert_eq!(player.window.state().route().to_string(), format!("guide/{}", technique.key()));
    player.keys([Key::Escape]);
    assert!(player.attempt().hint().is_some());
    player.follow_hints();
    assert_eq!(player.attempt().medal(), Medal::Bronze);
    assert!(player.sees(words!("result-techniques")));
}

#[test]
fn a_drill_takes_a_press_or_a_cross_and_tells_which_follows() {
    for technique in Technique::ALL {
        let mut player = Player::new(None);
        player.paste(&format!("https://example.org/#guide/{}", technique.key()));
        player.choose(words!("practice"));
        player.keys([Key::Space]);
        let is_right = player.sees(words!("drill-right", count = 1));
        assert_ne!(is_right, player.sees(words!("drill-wrong")), "{technique:?}");
        player.keys([Key::Space]);
        assert!(player.sees(words!("drill-how")));
    }
}

#[test]
fn on_a_phone_every_hint_is_wholly_in_view_in_every_language() {
    for language in ["en", "es", "ja"] {
        let platform = Still::new();
        platform.machine().languages = vec![language.into()];
        let mut player = Player::open_in(&platform, Some(EXAMPLE), PHONE);
        while !player.attempt().is_cleared() {
            player.keys([Key::H]);
            if player.attempt().hint().is_some() {
                player.check_hint_is_in_view(language);
            }
        }
    }
}

#[test]
fn the_workshop_makes_fog_edits_it_and_prints_none() {
    let mut player = Player::new(None);
    player.paste(EXAMPLE);
    player.choose(words!("use-board"));
    player.choose(option(words!("chart"), words!("fog")));
    let clear =
        (0..36).map(Cell::new).filter(|&cell| !code::decode(EXAMPLE).unwrap().is_fogged(cell));
    for cell in clear {
        player.click(&name_of(cell));
    }
    assert!(player.sees(words!("problem-fog-unfair")));
    player.choose(words!("make-fogged-chart"));
    assert!(player.sees(words!("chart-fair-fog")));
    player.choose(words!("export-save"));
    assert!(player.sees(words!("export-fog")));
}

#[test]
fn a_hasty_click_that_strays_into_the_next_cell_is_no_drag() {
    let mut player = Player::new(Some(EXAMPLE));
    let [first, second, _] = player.open_run();
    let (from, to) = (player.center_of(first), player.center_of(second));
    player.drag_along(from.lerp(to, 0.35), from.lerp(to, 0.65));
    let steps = player.attempt().history().current();
    assert!(steps.len() == 1 && !matches!(steps[0], crate::game::Step::RuleOut(_)), "{steps:?}");
}
