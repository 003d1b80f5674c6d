//! Progress that travels: exporting it, and importing it on another machine.

use super::*;
use crate::game::Medal;
use crate::level::VoyageLevel;

const FILE: &str = "/home/progress.ron";
const VERSION_1: &str = include_str!("../../../tests/fixtures/progress-1.ron");

fn machine_with(contents: impl Into<Vec<u8>>) -> Arc<Still> {
    let platform = Still::new();
    platform.put(FILE, contents);
    platform.machine().chosen_file = Some(FILE.into());
    platform
}

fn medal(platform: &Still, id: &str) -> Option<Medal> {
    saved_progress(platform).medal(VoyageLevel::find(id).unwrap())
}

/// Wastes two presses first.
fn win_silver(platform: &Arc<Still>, id: &str) {
    let mut player = Player::open(platform, Some(id));
    player.keys([Key::Space, Key::Space]);
    player.solve();
    player.keys([Key::Escape]);
    assert_eq!(medal(platform, id), Some(Medal::Silver));
}

fn win_gold(platform: &Arc<Still>, id: &str) {
    let mut player = Player::open(platform, Some(id));
    player.solve();
    player.keys([Key::Escape]);
}

fn exported(platform: &Arc<Still>) -> String {
    platform.machine().chosen_file = Some(FILE.into());
    let mut player = Player::open(platform, None);
    player.choose_all([words!("settings"), words!("progress-export")]);
    assert!(player.sees(words!("progress-exported")));
    platform.text_of(FILE).unwrap()
}

#[test]
fn an_import_keeps_the_better_medal_of_each_level_and_doubles_no_pack() {
    let home = Still::new();
    win_gold(&home, "venus-1");
    win_silver(&home, "venus-2");
    let mut maker = Player::open(&home, None);
    maker.paste("11\n10");
    maker.choose_all([words!("use-board"), words!("save-to-pack"), words!("save-to-new-pack")]);
    drop(maker);

    let away = machine_with(exported(&home));
    win_silver(&away, "venus-1");
    win_gold(&away, "venus-2");
    let mut player = Player::open(&away, None);
    player.choose_all([words!("settings"), words!("progress-import")]);
    assert!(player.sees(words!("progress-imported", medals = 1, packs = 1)));
    player.check_every_size("imported");
    assert_eq!(["venus-1", "venus-2"].map(|id| medal(&away, id)), [Some(Medal::Gold); 2]);
    player.choose(words!("progress-import"));
    assert!(player.sees(words!("progress-imported", medals = 0, packs = 0)));
    player.keys([Key::Escape]);
    player.choose_all([words!("workshop"), option(words!("workshop"), words!("own-packs"))]);
    assert!(player.sees(words!("new-level-name", number = 1)));
}

#[test]
fn a_progress_file_of_version_1_opens_whole_and_so_does_a_bare_save() {
    let platform = machine_with(VERSION_1);
    let mut player = Player::open(&platform, None);
    player.choose(words!("settings"));
    player.drop_file(FILE);
    assert!(player.sees("New or better medals: 2. New packs: 1."));
    assert_eq!(medal(&platform, "venus-1"), Some(Medal::Gold));
    assert_eq!(medal(&platform, "venus-2"), Some(Medal::Silver));

    platform.put(FILE, include_str!("../../../tests/fixtures/version-1/save.ron"));
    player.choose(words!("progress-import"));
    assert_eq!(medal(&platform, "mercury-1"), Some(Medal::Gold));
}

#[test]
fn an_import_leaves_the_open_level_as_it_stands() {
    let platform = machine_with(VERSION_1);
    let mut player = Player::open(&platform, Some("venus-2"));
    player.keys([Key::Space, Key::F1]);
    player.choose_all([words!("settings"), words!("progress-import")]);
    drop(player);
    let player = Player::open(&platform, None);
    assert_eq!(player.attempt().challenge().id(), "venus-2");
    assert_eq!(player.attempt().history().done.len(), 1);
    assert_eq!(medal(&platform, "venus-2"), Some(Medal::Silver));
}

#[test]
fn a_file_that_is_not_ours_changes_nothing_and_is_named_for_what_it_is() {
    let newer = VERSION_1.replace("stars_out_progress: 1", "stars_out_progress: 2");
    let files: [(&[u8], &str); 6] = [
        (b"", "holds no progress"),
        (b"110\n001\n000", "holds no progress"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "holds no progress"),
        (include_bytes!("../../../tests/fixtures/version-1/pack.ron"), "holds no progress"),
        (&VERSION_1.as_bytes()[..VERSION_1.len() / 2], "damaged or incomplete"),
        (newer.as_bytes(), "needs a newer version"),
    ];
    let platform = machine_with("");
    win_gold(&platform, "mercury-1");
    let mut player = Player::open(&platform, None);
    player.choose(words!("settings"));
    let save = platform.text_of("save.ron");
    for (contents, reason) in files {
        platform.put(FILE, contents);
        player.choose(words!("progress-import"));
        assert!(player.sees(words!("progress-unchanged")) && player.sees(reason), "{reason}");
        assert_eq!(platform.text_of("save.ron"), save);
    }
}

#[test]
fn a_full_disk_is_told_of_in_both_directions() {
    let platform = machine_with(VERSION_1);
    let mut player = Player::open(&platform, None);
    platform.machine().is_disk_full = true;
    platform.machine().chosen_file = Some("/home/new.ron".into());
    player.choose_all([words!("settings"), words!("progress-export")]);
    assert!(player.sees("Nothing was exported. The storage is full."));
    platform.machine().chosen_file = Some(FILE.into());
    player.choose(words!("progress-import"));
    assert!(player.sees(words!("progress-partly-imported", packs = 0, left = 1)));
}

#[test]
fn only_the_desktop_shows_its_data_folder() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.choose_all([words!("settings"), words!("open-folder")]);
    assert!(player.sees("It is kept in /data") && platform.machine().has_shown_folder);

    platform.machine().page_address = Some("https://example.org/".into());
    let mut player = Player::open(&platform, None);
    player.choose(words!("settings"));
    assert!(player.sees(words!("progress-in-browser")) && !player.sees(words!("open-folder")));
}
