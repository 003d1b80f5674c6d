//! Two windows on one folder.

use super::*;

#[test]
fn a_window_overwrites_only_what_it_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).0.save_progress(&rich_progress());
    let [(mut first, progress), (mut second, _)] = [0; 2].map(|_| open(folder.path()));
    let settings = Settings::default();
    let mut winner = Game::new(progress.clone());
    winner.visit(VoyageLevel::find("venus-9").unwrap());
    winner.make([Move::Mark(Cell::new(0))]);
    winner.visit(VoyageLevel::find("mars-12").unwrap());
    winner.make([Move::Restart]);
    winner.finish();
    first.save_progress(winner.progress());
    first.save_settings(&Settings { volume: 5, ..settings.clone() });
    drop(first);
    let mut other = Game::new(progress);
    other.visit(VoyageLevel::find("venus-9").unwrap());
    other.visit(VoyageLevel::FIRST);
    other.make([Move::Press(Cell::new(3))]);
    second.save_progress(other.progress());
    second.save_settings(&Settings { text_size: 150, ..settings });
    drop(second);

    let merged = saved(folder.path());
    let settings = peek_settings(&Desktop::new(folder.path()));
    assert_eq!(merged.records["mars-12"], winner.progress().records["mars-12"]);
    assert_eq!(merged.records["mercury-1"], other.progress().records["mercury-1"]);
    assert!(merged.records["venus-9"].unfinished.is_some());
    assert_eq!((settings.volume, settings.text_size), (5, 150));
}

#[test]
fn a_reset_in_one_window_is_not_undone_by_the_other() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).0.save_progress(&rich_progress());
    let [(mut first, _), (mut second, progress)] = [0; 2].map(|_| open(folder.path()));
    assert!(first.reset_progress());
    drop(first);

    let mut game = Game::new(progress);
    let venus = VoyageLevel::find("venus-1").unwrap();
    for level in [venus, VoyageLevel::FIRST] {
        game.visit(level);
        second.save_progress(game.progress());
        second.writer.write_now();
        if level == venus {
            game.finish();
        }
    }
    let medals =
        |progress: &Progress| [VoyageLevel::FIRST, venus].map(|level| progress.medal(level));
    assert_eq!(medals(&saved(folder.path())), [None, Some(Medal::Gold)]);
    assert!(!saved(folder.path()).records.contains_key("mars-12"));

    // Once it has heard of the reset, the same medal can be won again.
    game.adopt(second.take_changed_progress().unwrap());
    game.finish();
    second.save_progress(game.progress());
    drop(second);
    assert_eq!(medals(&saved(folder.path())), [Some(Medal::Gold); 2]);
}

#[test]
fn a_window_that_looks_again_sees_what_the_other_has_earned() {
    let folder = tempfile::tempdir().unwrap();
    let (mut idle, _) = open(folder.path());
    open(folder.path()).0.save_progress(&rich_progress());
    assert_eq!(idle.take_changed_progress(), None);
    idle.refresh();
    idle.writer.write_now();
    assert_eq!(idle.take_changed_progress(), Some(rich_progress()));
}

#[test]
fn a_save_that_was_replaced_by_an_older_one_gets_its_medals_back() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).0.save_progress(&rich_progress());
    let (mut store, progress) = open(folder.path());
    let older = document::to_text(&Progress::default()).unwrap();
    fs::write(folder.path().join("save.ron"), older).unwrap();
    store.save_progress(&progress);
    drop(store);
    assert_eq!(saved(folder.path()).medal(VoyageLevel::FIRST), Some(Medal::Gold));
}

#[test]
fn both_windows_keep_their_keys_lessons_and_drafts() {
    let folder = tempfile::tempdir().unwrap();
    let mut stores = [0; 2].map(|_| open(folder.path()).0);
    let edits = [
        (0, "undo", "U", "a1"),
        (1, "hint", "J", "b1"),
        (0, "redo", "I", "a2"),
        (1, "mark", "U", "b2"),
    ];
    for (window, command, key, draft) in edits {
        let store = &mut stores[window];
        let mut settings = store.settings().clone();
        settings.keys.insert(command.into(), Some(key.into()));
        settings.dismissed_lessons.insert(draft.into());
        settings.draft = Some(draft.into());
        store.save_settings(&settings);
        store.writer.write_now();
    }
    let settings = peek_settings(&Desktop::new(folder.path()));
    let keys: Vec<_> =
        settings.keys.iter().map(|(name, key)| (name.as_str(), key.as_deref())).collect();
    assert_eq!(
        keys,
        [("hint", Some("J")), ("mark", Some("U")), ("redo", Some("I")), ("undo", None)]
    );
    assert_eq!(settings.dismissed_lessons.len(), 4);
    assert_eq!(settings.draft.as_deref(), Some("b2"));
    assert_eq!(settings.other_drafts, ["a2".into()].into());
}
