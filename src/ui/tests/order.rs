//! Lit only and Toggle in the window.

use super::*;
use crate::game::Medal;
use crate::level::{DeepSpacePack, World};
use crate::notation::code;
use crate::puzzle::{Description, Order, Rule, Rules, Shape};

#[test]
fn a_refused_press_says_why_and_the_turn_is_shown() {
    let mut player = Player::new(Some("toggle-1"));
    assert!(player.sees(words!("press-lit-next")) && player.sees("Row 1, column 1, dark, not now"));
    player.activate("Row 1, column 1,");
    assert!(player.sees(words!("dark-refuses")) && player.attempt().moves() == 0);
    player.activate("Row 1, column 2,");
    assert!(player.sees(words!("press-dark-next")) && !player.sees(words!("dark-refuses")));
    player.activate("Row 1, column 1,");
    assert!(player.sees(words!("lit-refuses")) && player.attempt().moves() == 1);
}

#[test]
fn the_numbers_of_the_overlay_clear_every_level_even_after_a_stray_press() {
    let platform = Still::new();
    for level in [DeepSpacePack::LitOnly, DeepSpacePack::Toggle]
        .into_iter()
        .map(World::Deep)
        .flat_map(World::levels)
        .map(Challenge::Packed)
    {
        let mut player = Player::open(&platform, Some(&level.id()));
        player.window.query_all_by_label_contains(", lit").last().unwrap().click_accesskit();
        player.window.run();
        player.keys([Key::S]);
        for _ in 0..player.attempt().way().unwrap().len() {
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
    assert!(player.sees(words!("idea-order", pairs = 0, presses = 6)));
    // No shortest order begins here.
    player.activate("Row 2, column 2,");
    player.keys([Key::H]);
    assert!(player.sees(words!("hint-astray")));
    player.solve_by_name();
    player.activate(words!("review"));
    assert!(player.sees(words!("review-order-yours", turn = 1)));
    player.activate("A shortest way 6");
    assert!(
        player.sees(words!("cell-turns", turns = 6))
            && !player.sees(words!("cell-turns", turns = 7))
    );
}

#[test]
fn a_dead_end_is_announced_with_the_way_back() {
    // The third star puts out the first, which alone can put out the second. Nothing lights it again.
    let cells = |numbers: &[usize]| numbers.iter().copied().map(Cell::new).collect();
    let rule = Rule::Wired(vec![cells(&[0, 1, 2]), cells(&[]), cells(&[0, 2])]);
    let rules = Rules::new(Description {
        rule,
        only: Some(Order::Lit),
        ..Description::new(Shape::rectangle(3, 1))
    })
    .unwrap();
    let mut player = Player::new(Some(&code::encode(&Puzzle::new(rules, &[1, 1, 1]).unwrap())));
    player.activate("Row 1, column 3,");
    assert!(player.sees(words!("dead-end")));
    player.keys([Key::H, Key::H, Key::S]);
    assert!(player.sees(words!("dead-end")) && !player.attempt().is_assisted());
    player.activate(words!("undo-dead-end"));
    player.keys([Key::S]);
    assert!(!player.sees(words!("dead-end")) && player.sees(words!("cell-turns", turns = 1)));
}

#[test]
fn the_workshop_lists_an_order_and_explains_a_board_that_has_none() {
    let mut player = Player::new(None);
    player.paste("101/000/101");
    player.choose_all([
        words!("use-board"),
        option(words!("order"), words!("pack", pack = "lit-only")),
    ]);
    assert!(
        player.sees(option(words!("minimum"), words!("presses", count = 4)))
            && player.sees("Tick off: 4. Row")
    );
    player.choose(option(words!("order"), words!("pack", pack = "toggle")));
    assert!(player.sees(words!("answer-impossible")) && player.sees("modulo 4"));
}
