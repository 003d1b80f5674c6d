//! Dialogs, dropped files, slow work and a failing disk.

use std::path::Path;

use super::*;
use crate::game::Medal;
use crate::level::VoyageLevel;

#[derive(Debug)]
struct Dropped(&'static str);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        Path::new(self.0)
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("only the platform reads files".into())
    }
}

impl Player {
    pub(super) fn wait(&mut self, platform: &Still) {
        platform.let_time_pass();
        self.window.run();
    }

    pub(super) fn drop_file(&mut self, file: &'static str) {
        self.window.input_mut().dropped_files.push(Arc::new(Dropped(file)));
        self.window.run();
    }
}

#[test]
fn a_file_is_opened_through_the_dialog_and_cancel_says_that_none_was() {
    let platform = Still::new();
    platform.put("/home/door.txt", "110\n001\n000");
    let mut player = Player::open(&platform, None);
    player.choose_all([
        words!("workshop"),
        words!("make-one"),
        option(words!("workshop"), words!("bring-in")),
        words!("open-file"),
    ]);
    assert!(player.sees("No file was chosen"));
    platform.machine().chosen_file = Some("/home/door.txt".into());
    player.choose(words!("open-file"));
    assert!(player.sees("3×3, with 3 lit") && !player.sees("No file was chosen"));
}

#[test]
fn a_dropped_file_is_previewed_and_a_bad_one_is_named_for_what_it_is() {
    let platform = Still::new();
    platform.put("/home/door.txt", "11\n00");
    platform.put("/home/door.png", *b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    let mut player = Player::open(&platform, None);
    player.drop_file("/home/door.txt");
    assert!(player.sees("2×2, with 2 lit"));
    player.drop_file("/home/door.png");
    assert!(player.sees(words!("picture-damaged")));
    player.keys([Key::Escape]);
    assert!(player.sees("2×2, with 2 lit"));
}

#[test]
fn an_exported_pack_is_the_pack_and_a_full_disk_is_told_of() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.paste("11\n10");
    player.choose_all([words!("use-board"), words!("save-to-pack"), words!("save-to-new-pack")]);
    platform.machine().chosen_file = Some("/home/mine.ron".into());
    platform.machine().is_disk_full = true;
    player.choose(words!("export-save"));
    assert!(player.sees(words!("problem-full")));
    platform.machine().is_disk_full = false;
    player.choose(words!("export-save"));
    assert!(!player.sees(words!("problem-full")));
    assert_eq!(platform.text_of("/home/mine.ron"), Some(player.copied(words!("export-copy"))));
}

#[test]
fn a_medal_won_on_a_full_disk_is_saved_once_there_is_room() {
    let platform = Still::new();
    platform.machine().is_disk_full = true;
    let mut player = Player::open(&platform, Some("mercury-1"));
    player.solve();
    assert!(player.sees(words!("problem-full")) && player.sees(words!("result-gold")));
    player.check_every_size("cannot save");
    platform.machine().is_disk_full = false;
    player.wait(&platform);
    assert!(!player.sees(words!("problem-full")));
    assert_eq!(saved_progress(&platform).medal(VoyageLevel::FIRST), Some(Medal::Gold));
}

#[test]
fn a_slow_start_is_shown_and_can_be_cancelled() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    platform.machine().is_slow = true;
    player.keys([Key::Enter]);
    assert!(player.sees(words!("cancel")));
    player.keys([Key::Escape]);
    player.wait(&platform);
    assert!(player.game().attempt().is_none());
    player.keys([Key::Enter]);
    player.wait(&platform);
    assert_eq!(player.attempt().challenge().id(), "mercury-1");
}

#[test]
fn a_slow_answer_is_never_shown_for_another_draft() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.choose_all([
        words!("workshop"),
        words!("make-one"),
        words!("preset-name", preset = "blank"),
    ]);
    platform.machine().is_slow = true;
    player.keys([Key::Space]);
    player.choose(words!("fill-lit"));
    player.wait(&platform);
    assert!(!player.sees(words!("answer-impossible")) && !player.sees(words!("minimum")));
    player.wait(&platform);
    assert!(player.sees(option(words!("minimum"), words!("presses", count = 15))));
}

#[test]
fn a_change_to_a_pack_that_is_still_waiting_outlasts_the_window() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.paste("11\n10");
    player.choose_all([words!("use-board"), words!("save-to-pack")]);
    platform.machine().is_slow = true;
    player.choose(words!("save-to-new-pack"));
    drop(player);
    platform.machine().is_slow = false;
    let mut player = Player::open(&platform, None);
    player.choose_all([
        words!("workshop"),
        words!("make-one"),
        option(words!("workshop"), words!("own-packs")),
    ]);
    assert!(player.sees(words!("new-level-name", number = 1)));
}
