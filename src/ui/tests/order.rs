//! Lit only and Toggle in the window.

use super::*;
use crate::game::Medal;
use crate::level::DeepSpacePack;
use crate::notation::code;
use crate::puzzle::{Description, Only, Rule, Rules, Shape};

#[test]
fn a_refused_press_says_why_and_the_turn_is_shown() {
    let mut player = Player::new(Some("toggle-1"));
    assert!(player.sees("Next: a lit star") && player.sees("Row 1, column 1, dark, not now"));
    player.activate("Row 1, column 1,");
    assert!(player.sees("That star is dark") && player.attempt().moves() == 0);
    player.activate("Row 1, column 2,");
    assert!(player.sees("Next: a dark star") && !player.sees("That star is dark"));
    player.activate("Row 1, column 1,");
    assert!(player.sees("That star is lit") && player.attempt().moves() == 1);
}

#[test]
fn the_numbers_of_the_overlay_clear_every_level_even_after_a_stray_press() {
    let platform = Still::new();
    for level in [DeepSpacePack::LitOnly, DeepSpacePack::Toggle]
        .into_iter()
        .flat_map(DeepSpacePack::levels)
        .map(Challenge::Packed)
    {
        let mut player = Player::open(&platform, Some(&level.id()));
        player.window.query_all_by_label_contains(", lit").last().unwrap().click_accesskit();
        player.window.run();
        player.keys([Key::S]);
        for _ in 0..player.attempt().guide().remaining() {
            let is_next = |node: &egui_kittest::kittest::AccessKitNode| {
                node.label().is_some_and(|name| name.split(", ").any(|part| part == "turn 1"))
            };
            player.window.get_by(is_next).click_accesskit();
            player.window.run();
        }
        assert_eq!(
            player.game().progress().medal_of(&level),
            Some(Medal::Bronze),
            "{}",
            level.id()
        );
    }
}

#[test]
fn the_hint_and_the_review_name_the_press_that_lost_the_gold() {
    let mut player = Player::new(Some("lit-only-5"));
    player.keys([Key::H]);
    assert!(player.sees("has length 6, and presses no star twice"));
    // No shortest order begins here.
    player.activate("Row 2, column 2,");
    player.keys([Key::H]);
    assert!(player.sees("can no longer end in gold"));
    player.solve_by_name();
    player.activate("Why not gold");
    assert!(player.sees("until press 1, on the red star"));
    player.activate("Why not gold?: A shortest way · 6");
    assert!(player.sees("turn 6") && !player.sees("turn 7"));
}

#[test]
fn a_dead_end_is_announced_with_the_way_back() {
    // The third star puts out the first, which alone can put out the second. Nothing lights it again.
    let cells = |numbers: &[usize]| numbers.iter().copied().map(Cell::new).collect();
    let rule = Rule::Wired(vec![cells(&[0, 1, 2]), cells(&[]), cells(&[0, 2])]);
    let rules = Rules::new(Description {
        rule,
        only: Some(Only::Lit),
        ..Description::new(Shape::rectangle(3, 1))
    })
    .unwrap();
    let mut player = Player::new(Some(&code::encode(&Puzzle::new(rules, &[1, 1, 1]).unwrap())));
    player.activate("Row 1, column 3,");
    assert!(player.sees("A dead end"));
    player.keys([Key::H, Key::H, Key::S]);
    assert!(player.sees("A dead end") && !player.attempt().is_assisted());
    player.activate("Take the last press back");
    player.keys([Key::S]);
    assert!(!player.sees("A dead end") && player.sees("turn 1"));
}

#[test]
fn the_workshop_lists_an_order_and_explains_a_board_that_has_none() {
    let mut player = Player::new(None);
    player.paste("101/000/101");
    player.choose_all(["Use this board", "Order: Lit only"]);
    assert!(player.sees("Minimum: 4 presses") && player.sees("Tick off: 4. Row"));
    player.choose("Order: Toggle");
    assert!(player.sees("Cannot be cleared") && player.sees("modulo 4"));
}
