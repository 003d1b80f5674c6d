mod fixtures;
mod processes;

use std::fs;
use std::sync::mpsc;

use super::*;
use crate::game::{Game, Medal, Move, Record};
use crate::level::Stop;
use crate::puzzle::Cell;

fn open(folder: &Path) -> (Store, Progress) {
    let (store, progress, _) = Store::open(folder, || {});
    (store, progress)
}

/// Progress that uses every field of the file.
fn rich_progress() -> Progress {
    let mut game = Game::on_level("mercury-1");
    game.finish();
    game.visit(Stop::find("mars-12").unwrap());
    let press = |index| Move::Press(Cell::new(index));
    game.make([
        Move::Sweep,
        Move::ToggleSolution,
        Move::Restart,
        press(3),
        press(7),
        Move::Undo,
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
    assert_eq!((&progress, &store.news().notices), (&rich_progress(), &vec![]));
    let mut game = Game::new(progress);
    game.make([Move::Redo]);
    assert_eq!((game.now().moves(), game.now().is_assisted()), (2, false));
    game.make([Move::Undo, Move::Undo, Move::Undo]);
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
            (progress, &store.news().notices),
            (rich_progress(), &vec![Notice::Restored { kept }])
        );
    }
    assert_eq!(peek(folder.path()).unwrap(), rich_progress());
}

#[test]
fn a_damaged_backup_is_kept_too() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("save.ron"), "one").unwrap();
    fs::write(folder.path().join("save.ron.bak"), "two").unwrap();
    let (store, progress) = open(folder.path());
    assert_eq!(
        store.news().notices,
        [Notice::SetAside { kept: folder.path().join("save.ron.damaged-1") }]
    );
    assert_eq!(progress, Progress::default());
    assert_eq!(fs::read_to_string(folder.path().join("save.ron.bak.damaged-1")).unwrap(), "two");
}

#[test]
fn a_newer_save_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, text) =
        (folder.path().join("save.ron"), "(version: 2, galaxies: [Spiral(arms: 4)])");
    fs::write(&file, text).unwrap();
    let (store, _) = open(folder.path());
    assert_eq!(store.news().notices, [Notice::Newer { file: file.clone() }]);
    store.save_progress(&rich_progress());
    drop(store);
    assert_eq!(fs::read_to_string(&file).unwrap(), text);

    // A newer version may also write while this one is running.
    fs::remove_file(&file).unwrap();
    let (store, _) = open(folder.path());
    fs::write(&file, text).unwrap();
    store.save_progress(&rich_progress());
    assert!(!store.reset_progress());
    drop(store);
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn a_window_overwrites_only_what_it_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).0.save_progress(&rich_progress());
    let [(first, progress, settings), (second, ..)] =
        [0; 2].map(|_| Store::open(folder.path(), || {}));
    let mut winner = Game::new(progress.clone());
    winner.visit(Stop::find("venus-9").unwrap());
    winner.make([Move::Mark(Cell::new(0))]);
    winner.visit(Stop::find("mars-12").unwrap());
    winner.make([Move::Restart]);
    winner.finish();
    first.save_progress(winner.progress());
    first.save_settings(&Settings { volume: 5, ..settings.clone() });
    drop(first);
    let mut other = Game::new(progress);
    other.visit(Stop::find("venus-9").unwrap());
    other.visit(Stop::FIRST);
    other.make([Move::Press(Cell::new(3))]);
    second.save_progress(other.progress());
    second.save_settings(&Settings { text_size: 150, ..settings });
    drop(second);

    let (_, merged, settings) = Store::open(folder.path(), || {});
    assert_eq!(merged.records["mars-12"], winner.progress().records["mars-12"]);
    assert_eq!(merged.records["mercury-1"], other.progress().records["mercury-1"]);
    assert!(merged.records["venus-9"].unfinished.is_some());
    assert_eq!((settings.volume, settings.text_size), (5, 150));
}

#[test]
fn a_failed_write_is_reported_and_made_up_for() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("data");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let (wake, woken) = mpsc::channel();
    let (store, ..) = Store::open(&blocked, move || wake.send(()).unwrap());
    store.save_progress(&rich_progress());
    woken.recv().unwrap();
    assert!(store.failure().is_some());

    fs::remove_file(&blocked).unwrap();
    drop(store);
    assert_eq!(peek(&blocked).unwrap(), rich_progress());
}

#[test]
fn a_missing_save_comes_back_from_its_backup() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.ron");
    open(folder.path()).0.save_progress(&rich_progress());
    fs::remove_file(&file).unwrap();
    let (store, progress) = open(folder.path());
    assert_eq!(
        (progress, &store.news().notices),
        (rich_progress(), &vec![Notice::Missing { file }])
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
