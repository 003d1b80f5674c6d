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
    player.choose_all(["Workshop", "Workshop: Bring in", "Open a file"]);
    assert!(player.sees("No file was chosen"));
    platform.machine().chosen_file = Some("/home/door.txt".into());
    player.choose("Open a file");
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
    assert!(player.sees("This is a picture") && player.sees("2×2, with 2 lit"));
}

#[test]
fn an_exported_pack_is_the_pack_and_a_full_disk_is_told_of() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.paste("11\n10");
    player.choose_all(["Use this board", "Save to a pack", "Save the draft in a new pack"]);
    platform.machine().chosen_file = Some("/home/mine.ron".into());
    platform.machine().is_disk_full = true;
    player.choose("Save as a file");
    assert!(player.sees("The storage is full"));
    platform.machine().is_disk_full = false;
    player.choose("Save as a file");
    assert!(!player.sees("The storage is full"));
    assert_eq!(platform.text_of("/home/mine.ron"), Some(player.copied("Copy its text")));
}

#[test]
fn a_medal_won_on_a_full_disk_is_saved_once_there_is_room() {
    let platform = Still::new();
    platform.machine().is_disk_full = true;
    let mut player = Player::open(&platform, Some("mercury-1"));
    player.solve();
    assert!(player.sees("The storage is full") && player.sees("No one can do it in fewer"));
    player.check_every_size("cannot save");
    platform.machine().is_disk_full = false;
    player.wait(&platform);
    assert!(!player.sees("The storage is full"));
    assert_eq!(saved_progress(&platform).medal(VoyageLevel::FIRST), Some(Medal::Gold));
}

#[test]
fn a_slow_start_is_shown_and_can_be_cancelled() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    platform.machine().is_slow = true;
    player.keys([Key::Enter]);
    assert!(player.sees("Cancel"));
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
    player.choose_all(["Workshop", "Lights Out"]);
    platform.machine().is_slow = true;
    player.keys([Key::Space]);
    player.choose("All lit");
    player.wait(&platform);
    assert!(!player.sees("Cannot be cleared") && !player.sees("Minimum"));
    player.wait(&platform);
    assert!(player.sees("Minimum: 15 presses"));
}

#[test]
fn a_change_to_a_pack_that_is_still_waiting_outlasts_the_window() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.paste("11\n10");
    player.choose_all(["Use this board", "Save to a pack"]);
    platform.machine().is_slow = true;
    player.choose("Save the draft in a new pack");
    drop(player);
    platform.machine().is_slow = false;
    let mut player = Player::open(&platform, None);
    player.choose_all(["Workshop", "Workshop: My packs"]);
    assert!(player.sees("Sky 1"));
}
