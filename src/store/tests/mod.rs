mod fixtures;
mod growth;
mod processes;
mod two_windows;

use std::fs;
use std::path::Path;
use std::sync::mpsc;
use std::thread;

use super::*;
use crate::game::method::SweepMove;
use crate::game::{Game, Medal, Move, Record};
use crate::level::VoyageLevel;
use crate::platform::Desktop;
use crate::puzzle::Cell;

fn open(folder: &Path) -> (Store, Progress) {
    let store = Store::open(Arc::new(Desktop::new(folder)), || {});
    let progress = store.progress().clone();
    (store, progress)
}

fn saved(folder: &Path) -> Progress {
    let Peeked { progress, skipped } = peek(&Desktop::new(folder)).unwrap();
    assert!(skipped.is_none());
    progress
}

/// Progress that uses every field of the file.
fn rich_progress() -> Progress {
    let mut game = Game::on_level("mercury-1");
    game.finish();
    game.visit(VoyageLevel::find("mars-12").unwrap());
    let press = |index| Move::Press(Cell::new(index));
    game.make([
        Move::Sweep(SweepMove::OneRow),
        Move::ToggleSolution,
        Move::Restart,
        press(3),
        press(7),
        Move::Undo(1),
        Move::Mark(Cell::new(2)),
    ]);
    let mut progress = game.progress().clone();
    progress.records.insert(
        "from-a-later-version".into(),
        Record { medal: Some(Medal::Silver), ..Record::default() },
    );
    progress
}

#[test]
fn a_save_comes_back_whole() {
    let folder = tempfile::tempdir().unwrap();
    let nested = folder.path().join("not/there/yet");
    open(&nested).0.save_progress(&rich_progress());

    let (store, progress) = open(&nested);
    assert_eq!((&progress, &store.writer.mailbox().notices), (&rich_progress(), &vec![]));
    let mut game = Game::resumed(progress);
    game.make([Move::Redo]);
    assert_eq!((game.now().moves(), game.now().is_assisted()), (2, false));
    game.make([Move::Undo(1), Move::Undo(1), Move::Undo(1)]);
    assert_eq!((game.now().moves(), game.now().is_assisted()), (5, true));
}

#[test]
fn a_damaged_save_is_set_aside_unchanged_and_the_backup_is_used() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).0.save_progress(&rich_progress());
    for (number, damage) in [(1, "(version: 1, rec"), (2, "")] {
        fs::write(folder.path().join("save.ron"), damage).unwrap();
        let (store, progress) = open(folder.path());
        let kept = folder.path().join(format!("save.ron.damaged-{number}"));
        assert_eq!(fs::read_to_string(&kept).unwrap(), damage);
        assert_eq!(
            (progress, &store.writer.mailbox().notices),
            (rich_progress(), &vec![FileNotice::Restored { kept }])
        );
    }
    assert_eq!(saved(folder.path()), rich_progress());
}

#[test]
fn a_damaged_backup_is_kept_too() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("save.ron"), "one").unwrap();
    fs::write(folder.path().join("save.ron.bak"), "two").unwrap();
    let (store, progress) = open(folder.path());
    assert_eq!(
        store.writer.mailbox().notices,
        [FileNotice::SetAside { kept: folder.path().join("save.ron.damaged-1") }]
    );
    assert_eq!(progress, Progress::default());
    assert_eq!(fs::read_to_string(folder.path().join("save.ron.bak.damaged-1")).unwrap(), "two");
}

#[test]
fn a_newer_save_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.ron");
    let text = "(version: 99, galaxies: [Spiral(arms: 4)])";
    fs::write(&file, text).unwrap();
    let (mut store, _) = open(folder.path());
    assert_eq!(store.writer.mailbox().notices, [FileNotice::Newer { file: file.clone() }]);
    store.save_progress(&rich_progress());
    drop(store);
    assert_eq!(fs::read_to_string(&file).unwrap(), text);

    // A newer version may also write while this one is running.
    fs::remove_file(&file).unwrap();
    let (mut store, _) = open(folder.path());
    fs::write(&file, text).unwrap();
    store.save_progress(&rich_progress());
    assert!(!store.reset_progress());
    drop(store);
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn a_failed_write_is_reported_and_made_up_for() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("data");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let (wake, woken) = mpsc::channel();
    let mut store = Store::open(Arc::new(Desktop::new(&blocked)), move || wake.send(()).unwrap());
    store.save_progress(&rich_progress());
    woken.recv().unwrap();
    assert!(store.failure().is_some());

    fs::remove_file(&blocked).unwrap();
    drop(store);
    assert_eq!(saved(&blocked), rich_progress());
}

#[test]
fn a_missing_save_comes_back_from_its_backup() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.ron");
    open(folder.path()).0.save_progress(&rich_progress());
    fs::remove_file(&file).unwrap();
    let (store, progress) = open(folder.path());
    assert_eq!(
        (progress, &store.writer.mailbox().notices),
        (rich_progress(), &vec![FileNotice::Missing { file }])
    );
}

#[test]
fn an_unreadable_backup_of_a_good_save_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).0.save_progress(&rich_progress());
    fs::write(folder.path().join("save.ron.bak"), "(version: 9)").unwrap();
    open(folder.path()).0.save_progress(&rich_progress());
    assert_eq!(
        fs::read_to_string(folder.path().join("save.ron.bak.damaged-1")).unwrap(),
        "(version: 9)"
    );
}

#[test]
fn a_recovery_is_told_once() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).0.save_progress(&rich_progress());
    fs::write(folder.path().join("save.ron"), "damaged").unwrap();
    let peeked = peek(&Desktop::new(folder.path())).unwrap();
    assert_eq!((peeked.progress, peeked.skipped.is_some()), (rich_progress(), true));

    let (mut store, progress) = open(folder.path());
    assert_eq!(open(folder.path()).0.notice(), None);
    store.save_progress(&progress);
    store.writer.write_now();
    assert!(matches!(store.dismiss_notice(), Some(FileNotice::Restored { .. })));
    assert_eq!(store.notice(), None);
}

#[test]
fn only_our_own_partial_files_are_swept() {
    let folder = tempfile::tempdir().unwrap();
    let names = [".save.ron.backup", ".settings.ron.AbC123", ".starsout-partial-AbC123"];
    let files = names.map(|name| folder.path().join(name));
    for file in &files {
        fs::write(file, "").unwrap();
    }
    open(folder.path());
    assert_eq!(files.map(|file| file.exists()), [true, true, false]);
}

#[cfg(unix)]
#[test]
fn a_save_that_is_a_link_stays_one_and_its_target_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let [folder, synced] = [0; 2].map(|_| tempfile::tempdir().unwrap());
    let link = folder.path().join("save.ron");
    let target = synced.path().join("save.ron");
    symlink(&target, &link).unwrap();
    open(folder.path()).0.save_progress(&Progress::default());
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    open(folder.path()).0.save_progress(&rich_progress());
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(saved(synced.path()), rich_progress());

    fs::write(&target, "damaged").unwrap();
    open(folder.path());
    assert_eq!(fs::read_to_string(folder.path().join("save.ron.damaged-1")).unwrap(), "damaged");
    assert_eq!(saved(synced.path()), rich_progress());
    assert!(open(folder.path()).0.reset_progress());
    assert_eq!((link.is_symlink(), saved(synced.path())), (true, Progress::default()));
}

#[test]
fn a_number_out_of_range_is_clamped_and_spoils_no_other_setting() {
    let folder = tempfile::tempdir().unwrap();
    let read = |fields: &str| {
        let text = format!(r#"({fields}, language: "es")"#);
        fs::write(folder.path().join("settings.ron"), text).unwrap();
        let (store, _) = open(folder.path());
        assert_eq!((store.notice(), store.settings().language.as_deref()), (None, Some("es")));
        store.settings().clone()
    };
    let volumes =
        ["version: 1, volume: 300", "volume: -1", "volume: 33.4"].map(|text| read(text).volume);
    assert_eq!(volumes, [100, 0, 33]);
    assert_eq!(read("text_size: -5").text_size, 0);
    assert_eq!(read("window: Some((99999, -3))").window, Some((u16::MAX, 0)));
    let free_play = read("free_play: (width: -1, height: 1000, colors: 300)").free_play.valid();
    assert_eq!((free_play.width, free_play.height, free_play.colors), (3, 15, 10));
}
