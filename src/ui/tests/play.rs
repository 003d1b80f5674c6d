use super::*;
use crate::game::Medal;

#[test]
fn the_keyboard_plays_the_day_side_from_mercury_to_the_ending() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.keys([Key::Enter]);
    for level in Face::Day.levels() {
        if level.definition().id == "venus-1" {
            player.keys([Key::Escape]);
            player.choose_all([words!("day-side"), words!("continue")]);
        }
        assert_eq!(player.attempt().challenge().voyage_level(), Some(level));
        player.solve();
        assert!(player.sees(words!("result-gold")), "{level:?}");
        player.keys([Key::Enter]);
    }
    assert!(
        player.sees(words!("ending-title"))
            && player.sees(words!("medal-count", medal = "gold", count = 100))
    );
    player.keys([Key::Enter]);
    assert!(player.sees(words!("all-gold")));
    drop(player);
    assert_eq!(saved_progress(&platform).count(Face::Day.levels(), Medal::Gold), 100);
}

#[test]
fn the_mouse_plays_from_the_map_to_a_medal() {
    let mut player = Player::new(None);
    player.click("Venus, 3×3, Locked");
    assert!(player.sees("Clear 2 more skies of Mercury"));
    player.click("Venus by night 1,");
    assert!(player.game().attempt().is_none());
    for label in [
        "Mercury, 2×2",
        "Mercury 1, Caloris",
        "Row 2, column 2",
        "Undo",
        "Redo",
        "Restart",
        "Solution",
        "press here",
    ] {
        player.click(label);
    }
    assert!(player.sees(words!("result-assisted")));
    player.click(words!("try-again"));
    player.click("Row 1, column 1");
    assert!(player.sees(words!("result-gold", moves = 1)));
    player.click(words!("next"));
    assert!(player.sees("Rembrandt"));
}

#[test]
fn the_arrows_reach_a_level_on_the_map() {
    let mut player = Player::new(None);
    player.keys([
        Key::ArrowRight,
        Key::ArrowLeft,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::Enter,
    ]);
    assert_eq!(player.attempt().challenge().id(), "mercury-3");
}

#[test]
fn the_game_opens_where_it_was_left() {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some("mars-12"));
    player.keys([Key::Space, Key::ArrowRight, Key::Enter, Key::Z]);
    drop(player);
    let mut player = Player::open(&platform, None);
    assert!(player.sees("Olympus Mons") && player.sees("Moves 1"));
    player.keys([Key::Y]);
    assert!(player.sees("Moves 2"));
}

#[test]
fn the_telescope_picks_out_the_rows_that_apply_and_their_sum() {
    let mut player = Player::new(Some("jupiter-5"));
    player.keys([Key::T]);
    assert_eq!(player.window.query_all_by_label_contains("Applies now").count(), 2);
    assert!(player.sees("The sum. Left at the bottom: 2, 5."));
    player.keys([Key::Space]);
    assert!(!player.sees(words!("telescope-applies")));
}

#[test]
fn a_held_key_presses_once() {
    let mut player = Player::new(Some("mars-12"));
    for _ in 0..4 {
        player.window.key_down(Key::Space);
    }
    player.window.run();
    assert_eq!(player.attempt().moves(), 1);
}

#[test]
fn the_player_is_told_of_a_damaged_save() {
    let platform = Still::new();
    platform.put("save.ron", "nonsense");
    let mut player = Player::open(&platform, None);
    assert!(player.sees("save.ron.damaged-1"));
    player.keys([Key::Enter]);
    assert!(player.sees("Begin"));
}

#[test]
fn a_screen_reader_hears_each_press_and_the_medal() {
    let mut player = Player::new(Some("mercury-2"));
    let heard = |player: &Player| {
        player
            .window
            .get_all_by(|node| node.live() != egui::accesskit::Live::Off)
            .last()
            .unwrap()
            .value()
            .unwrap()
    };
    assert_eq!(player.focused(), "Row 1, column 1, lit");
    player.keys([Key::Space]);
    assert_eq!(heard(&player), "Pressed. Row 1, column 1, dark. 3 stars lit, 1 move.");
    player.window.get_by_label("Row 2, column 2, lit").click_accesskit();
    player.window.run();
    assert_eq!(
        heard(&player),
        "The sky is cleared. Gold. 2 moves. No one can do it in fewer. And by naked eye: with no tool."
    );
}

#[test]
fn pencil_marks_cost_nothing_and_outlast_undo_restart_and_quitting() {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some("mars-12"));
    player.keys([Key::C, Key::M, Key::Z, Key::C, Key::R]);
    player.window.get_by_label_contains("Row 1, column 3").click_secondary();
    player.window.run();
    drop(player);
    let mut player = Player::open(&platform, None);
    assert!(
        player.sees("Row 1, column 1, lit, marked") && player.sees("Row 1, column 3, lit, marked")
    );
    assert_eq!((player.attempt().moves(), player.attempt().is_assisted()), (0, false));
    player.choose(words!("clear-marks"));
    assert!(!player.sees(", marked"));
}

#[test]
fn a_sweep_plays_a_rising_phrase_and_no_volume_plays_nothing() {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some("mars-12"));
    player.keys([Key::C]);
    let phrase = platform.machine().heard.remove(0);
    assert_eq!(phrase.len(), 5);
    assert!(phrase.is_sorted_by(|a, b| a.hertz < b.hertz && a.delay < b.delay));

    player.choose(words!("settings"));
    player.tab_to(words!("volume"));
    player.keys([Key::ArrowLeft; 7]);
    assert_eq!(platform.machine().heard.len(), 6);
    player.keys([Key::Escape, Key::C]);
    assert!(player.attempt().moves() > 5 && platform.machine().heard.len() == 6);
}

#[test]
fn one_space_too_many_does_not_skip_the_medal() {
    let mut player = Player::new(Some("mercury-1"));
    player.keys([Key::Space, Key::Space]);
    assert!(player.sees(words!("result-gold")));
}

#[test]
fn the_help_lists_only_the_tools_that_the_level_has() {
    for (level, has_telescope) in [("mercury-2", false), ("hex-2", false), ("mars-2", true)] {
        let mut player = Player::new(Some(level));
        player.keys([Key::F1]);
        assert_eq!(player.sees("elescope"), has_telescope, "{level}");
    }
}

#[test]
fn the_label_of_an_equation_picks_its_row() {
    let mut player = Player::new(Some("matrix-1"));
    let row = player.rect_of("R2: ");
    player.stroke(&[row.left_center() + egui::vec2(8.0, 0.0)]);
    assert!(player.sees(words!("rows-add-to", row = 2)));
}
