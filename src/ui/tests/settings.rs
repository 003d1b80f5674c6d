use super::*;
use crate::game::Medal;
use crate::level::VoyageLevel;
use crate::store;

#[test]
fn settings_take_effect_at_once_and_are_kept() {
    let platform = Still::new();
    let mut player = Player::open_in(&platform, None, PHONE);
    for control in [
        "Help",
        "Settings",
        "Open all planets",
        "Reduce motion",
        "Text size: 150%",
        "Language: Español",
    ] {
        player.choose(control);
    }
    assert!(player.sees("Ajustes"));
    drop(player);
    let player = Player::open_in(&platform, None, PHONE);
    assert!(player.sees("Plutón, 10×10, 0 de 14"));
    assert_eq!(
        (player.window.ctx.zoom_factor(), player.window.ctx.global_style().animation_time),
        (1.5, 0.0)
    );
}

#[test]
fn the_zoom_follows_the_window_in_the_same_frame_and_leaves_room_for_a_screen() {
    let platform = Still::new();
    platform.put("settings.ron", "(version: 1, text_size: 200)");
    let mut player = Player::open(&platform, Some("mars-12"));
    for (window, zoom, room) in [
        ([3600.0, 2340.0], 6.0, [600.0, 390.0]),
        ([800.0, 600.0], 2.0, [400.0, 300.0]),
        ([1000.0, 20.0], 2.0, [500.0, 180.0]),
    ] {
        player.resize(window.into());
        player.window.step();
        let ctx = &player.window.ctx;
        assert_eq!((ctx.zoom_factor(), ctx.content_rect().size()), (zoom, room.into()));
    }
}

#[test]
fn reduced_motion_shows_a_clear_at_once() {
    let seconds_to_rest = |settings: &str| {
        let platform = Still::new();
        platform.put("settings.ron", settings);
        let mut player = Player::open(&platform, Some("mercury-1"));
        let before = player.window.ctx.time();
        player.keys([Key::Space]);
        player.window.ctx.time() - before
    };
    assert!(seconds_to_rest("(version: 1, reduced_motion: true)") <= 1.0);
    assert!(seconds_to_rest("(version: 1)") > 2.0);
}

#[test]
fn a_changed_key_works_and_shows_in_the_help() {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some("mars-12"));
    player.choose(words!("settings"));
    player.choose(option(words!("command", command = "undo"), "Z"));
    player.keys([Key::U]);
    drop(player);
    let mut player = Player::open(&platform, None);
    player.keys([Key::Space, Key::Z]);
    assert_eq!(player.attempt().moves(), 1);
    player.keys([Key::U, Key::F1]);
    assert_eq!(player.attempt().moves(), 0);
    assert!(player.sees("U, Ctrl+Z"));
}

#[test]
fn a_clash_is_shown_and_changes_nothing_until_agreed() {
    let mut player = Player::new(None);
    player.choose(words!("settings"));
    player.choose(words!("command", command = "down"));
    player.keys([Key::Enter]);
    assert!(player.sees("Enter steers the game"));
    player.keys([Key::Enter, Key::Escape, Key::Enter, Key::S]);
    assert!(
        player.sees("S is already the key for “Solution”")
            && player.sees(option(words!("command", command = "solution"), "S"))
    );
    player.choose(words!("keys-take"));
    assert!(
        player.sees(option(words!("command", command = "down"), "S"))
            && player.sees(option(words!("command", command = "solution"), "–"))
    );
    player.choose(words!("keys-reset"));
    assert!(player.sees(option(words!("command", command = "solution"), "S")));
}

#[test]
fn a_reset_asks_first_and_keeps_the_old_save() {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some("mercury-1"));
    player.solve();
    player.choose(words!("settings"));
    player.choose(words!("reset"));
    player.keys([Key::Enter]);
    assert_eq!(player.game().progress().medal(VoyageLevel::FIRST), Some(Medal::Gold));
    player.choose(words!("reset"));
    player.choose(words!("reset-yes"));
    assert!(player.sees("save.ron.before-reset-1"));
    drop(player);
    assert_eq!(saved_progress(&platform).medal(VoyageLevel::FIRST), None);
    platform.put("save.ron", platform.text_of("save.ron.before-reset-1").unwrap());
    assert_eq!(saved_progress(&platform).medal(VoyageLevel::FIRST), Some(Medal::Gold));
}

#[test]
fn the_window_remembers_its_size() {
    let platform = Still::new();
    drop(Player::open_in(&platform, None, egui::vec2(1000.0, 700.0)));
    assert_eq!(store::peek_settings(&*platform).window, Some((1000, 700)));
}

#[test]
fn settings_edited_into_nonsense_still_give_a_game() {
    let platform = Still::new();
    let keys = r#"{"undo": Some("Escape"), "redo": Some("no such key"), "fly": Some("F")}"#;
    let settings = format!(
        r#"(language: Some("../x"), volume: 300, text_size: 99999, reduced_motion: true, keys: {keys})"#
    );
    platform.put("settings.ron", settings);
    let mut player = Player::open(&platform, Some("mars-12"));
    player.keys([Key::Space, Key::Z, Key::Y]);
    assert!(player.sees("Moves 1"));
    assert_eq!(player.window.ctx.zoom_factor(), 2.0);
    let kept = store::peek_settings(&*platform);
    assert_eq!((kept.volume, kept.reduced_motion), (100, true));
}

#[test]
fn about_leafs_through_the_licenses_of_the_fonts_and_the_crates() {
    let mut player = Player::new(None);
    player.choose_all([words!("settings"), words!("about")]);
    assert!(player.sees("Cantarell: Copyright"));
    player.choose(words!("following"));
    player.keys([Key::Enter]);
    assert!(player.sees("built from the Rust crates below"));
    let has_egui = (0..300).any(|_| {
        player.keys([Key::Enter]);
        player.sees(" epaint")
    });
    assert!(has_egui && player.sees("Permission is hereby granted"));
}

#[test]
fn a_setting_reaches_another_window_which_keeps_its_own_draft() {
    let platform = Still::new();
    let [mut first, mut second] = [(); 2].map(|()| Player::open(&platform, None));
    for (player, board) in [(&mut second, "11\n10"), (&mut first, "10\n00")] {
        player.paste(board);
        player.choose(words!("use-board"));
    }
    first.activate(words!("settings"));
    first.activate(option(words!("language"), "Español"));
    second.window.input_mut().events.push(egui::Event::WindowFocused(true));
    second.window.run();
    assert_eq!(second.window.state().texts().language(), "es");
    assert_eq!(second.window.state().workbench().draft().board().lit_count(), 3);
}
