//! Nothing that the player has made is lost, and nothing is said to be kept that is not.

use super::*;
use crate::game::Medal;
use crate::level::VoyageLevel;

const BY_HAND: &str = r#"// Doors of the old mill.
(version: 1, id: "mill", name: "Mill", levels: [(id: "one", name: "Gate", board: ["11", "10"])])
"#;

fn with_a_medal() -> Arc<Still> {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some("mercury-1"));
    player.solve();
    player.keys([Key::Escape]);
    platform
}

fn has_the_medal(platform: &Still) -> bool {
    saved_progress(platform).medal(VoyageLevel::FIRST) == Some(Medal::Gold)
}

fn five_moves(player: &mut Player) {
    player.press_from_start((0..5).map(Cell::new));
}

#[test]
fn a_tool_opened_in_one_window_leaves_the_moves_of_another() {
    // On Venus the telescope changes the attempt, since it costs the naked eye mark.
    for level in ["mars-12", "venus-2"] {
        let platform = Still::new();
        let [mut first, mut second] = [0; 2].map(|_| Player::open(&platform, Some(level)));
        five_moves(&mut second);
        first.keys([Key::T]);
        assert_eq!(first.attempt().moves(), 5, "{level}");
        assert_eq!(Player::open(&platform, None).attempt().moves(), 5, "{level}");
    }
}

#[test]
fn a_newer_attempt_that_is_imported_takes_the_place_of_the_open_one() {
    let home = Still::new();
    five_moves(&mut Player::open(&home, Some("mars-12")));
    let away = Still::new();
    away.put("/home/save.ron", home.text_of("save.ron").unwrap());
    away.machine().chosen_file = Some("/home/save.ron".into());
    let mut player = Player::open(&away, Some("mars-12"));
    player.keys([Key::F1]);
    player.choose_all([words!("settings"), words!("progress-import")]);
    player.keys([Key::Escape, Key::T]);
    assert_eq!(player.attempt().moves(), 5);

    // The same file is now the older of the two.
    player.keys([Key::Z, Key::F1]);
    player.choose_all([words!("settings"), words!("progress-import")]);
    assert_eq!(player.attempt().moves(), 4);
}

#[test]
fn a_reset_is_undone_from_the_settings() {
    let platform = with_a_medal();
    let mut player = Player::open(&platform, None);
    player.choose_all([
        words!("settings"),
        words!("reset"),
        words!("reset-yes"),
        words!("notice-ok"),
        words!("settings"),
    ]);
    assert!(!has_the_medal(&platform));
    player.check_every_size("kept copies");
    player.choose(option(words!("kept-bring-back"), words!("kept-reset", medals = 1)));
    assert!(has_the_medal(&platform));
    player.choose_all([words!("kept-delete"), words!("delete-sure")]);
    assert_eq!(platform.text_of("save.ron.before-reset-1"), None);
}

#[test]
fn what_is_left_of_a_damaged_save_is_brought_back() {
    let platform = with_a_medal();
    let text = platform.text_of("save.ron").unwrap();
    let damaged = format!("\0\0\0{}", &text[5..text.len() - 8]);
    for file in ["save.ron", "save.ron.bak"] {
        platform.put(file, damaged.clone());
    }
    let mut player = Player::open(&platform, None);
    assert!(player.sees(words!("notice-salvage")) && !has_the_medal(&platform));
    player.choose_all([
        words!("notice-ok"),
        words!("settings"),
        "Bring back: A damaged save, in which one medal",
    ]);
    assert!(has_the_medal(&platform));
}

#[test]
fn a_pack_that_was_written_by_hand_outlasts_an_edit_and_a_deletion() {
    let platform = Still::new();
    platform.put("packs/mill.ron", BY_HAND);
    let mut player = Player::open(&platform, None);
    player.choose_all([
        words!("workshop"),
        words!("make-one"),
        option(words!("workshop"), words!("own-packs")),
        words!("delete-pack"),
        words!("delete-sure"),
        words!("command", command = "undo"),
    ]);
    assert_eq!(platform.text_of("packs/pack-1.ron").as_deref(), Some(BY_HAND));

    player.tab_to(words!("level-name-field"));
    for letter in ["s", "!"] {
        player.window.input_mut().events.push(egui::Event::Text(letter.into()));
        player.window.run();
    }
    assert!(player.sees("was written by hand"));
    assert_eq!(platform.text_of("packs/pack-1.ron.original-1").as_deref(), Some(BY_HAND));
    assert_eq!(platform.text_of("packs/pack-1.ron.original-2"), None);

    player.choose_all([
        words!("delete-pack"),
        words!("delete-sure"),
        words!("settings"),
        "Bring back: The deleted pack",
    ]);
    assert!(
        player.sees(words!("progress-imported", medals = 0, packs = 1))
            && !player.sees(words!("kept-deleted"))
    );
    assert!(platform.text_of("packs/pack-1.ron").unwrap().contains("s!"));
}

#[test]
fn a_full_storage_asks_before_any_attempt_goes() {
    let platform = with_a_medal();
    five_moves(&mut Player::open(&platform, Some("mars-12")));
    let mut player = Player::open(&platform, Some("mars-11"));
    platform.machine().is_disk_full = true;
    player.keys([Key::Space]);
    player.wait(&platform);
    assert!(saved_progress(&platform).records["mars-12"].unfinished.is_some());

    player.choose(words!("make-room"));
    player.check_every_size("making room");
    player.choose_all([words!("drop-attempts"), words!("delete-sure")]);
    let saved = saved_progress(&platform);
    assert!(saved.records["mars-12"].unfinished.is_none());
    assert!(saved.records["mars-11"].unfinished.is_some() && has_the_medal(&platform));
}

#[test]
fn a_browser_that_may_erase_the_save_says_so_once_there_is_something_to_lose() {
    let [empty, earned] = [Still::new(), with_a_medal()];
    for platform in [&empty, &earned] {
        platform.machine().may_evict = true;
    }
    assert!(!Player::open(&empty, None).sees(words!("may-evict")));
    let mut player = Player::open(&earned, None);
    assert!(player.sees(words!("may-evict")));
    player.check_every_size("may evict");
    earned.machine().chosen_file = Some("/home/progress.ron".into());
    player.choose(words!("progress-export"));
    assert!(earned.text_of("/home/progress.ron").unwrap().contains("mercury-1"));
    drop(player);
    assert!(!Player::open(&earned, None).sees(words!("may-evict")));
}

#[test]
fn a_copy_that_is_refused_is_not_called_a_copy() {
    let platform = Still::new();
    platform.machine().refuses_to_copy = true;
    let mut player = Player::open(&platform, Some("venus-1"));
    player.choose_all([words!("share"), words!("copy-code")]);
    assert!(player.sees(words!("not-copied")) && player.sees("SO1-"));
    player.check_every_size("not copied");
    player.keys([Key::Escape]);
    assert!(player.sees(words!("copy-code")) && !player.sees(words!("copied")));
}

#[test]
fn with_no_dialog_an_export_is_saved_and_says_where() {
    let platform = with_a_medal();
    platform.machine().has_no_dialog = true;
    let mut player = Player::open(&platform, None);
    player.choose_all([words!("settings"), words!("progress-export")]);
    assert!(player.sees("saved as /data/stars-out-progress.ron"));
}
