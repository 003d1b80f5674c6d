//! The save stays small, and what was earned stays in it.

use super::*;
use crate::game::{Bookmark, History, Step, Unfinished};

fn with_steps(done: Vec<Step>) -> Option<Unfinished> {
    Some(Unfinished { history: History { done, ..History::default() }, marks: Vec::new() })
}

fn presses(count: usize) -> Vec<Step> {
    (0..count).map(|index| Step::Presses(vec![Cell::new(index * index % 7)])).collect()
}

fn save_and_reopen(progress: &Progress) -> (Progress, u64) {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).0.save_progress(progress);
    (saved(folder.path()), fs::metadata(folder.path().join("save.ron")).unwrap().len())
}

#[test]
fn a_puzzle_that_was_only_looked_at_leaves_no_record() {
    let mut game = Game::new(Progress::default());
    for day in 1..=9 {
        let challenge = crate::game::Challenge::find(&format!("daily-2027-01-0{day}")).unwrap();
        game.start(crate::game::Challenge::Guest(challenge.puzzle().clone()));
        game.start(challenge);
    }
    let (reopened, _) = save_and_reopen(game.progress());
    assert_eq!(reopened.records.into_keys().collect::<Vec<_>>(), ["daily-2027-01-09"]);
}

#[test]
fn no_unfinished_attempt_is_dropped_unasked() {
    let mut progress = rich_progress();
    for number in 0..600 {
        let medal = (number % 2 == 0).then_some(Medal::Silver);
        let unfinished = with_steps(presses(300 + number));
        progress
            .records
            .insert(format!("SO1-{number}"), Record { medal, unfinished, ..Record::default() });
    }
    progress.bookmark = Bookmark::Playing("SO1-599".into());
    let (reopened, bytes) = save_and_reopen(&progress);
    assert!(bytes > 2 << 20 && reopened == progress, "{bytes}");
}

#[test]
fn an_endless_history_is_bounded_and_leaves_the_same_board() {
    for count in [5_000, 200_003] {
        let mut progress = rich_progress();
        let mut done = presses(9);
        done.push(Step::Restart(crate::game::Aid::Unaided));
        done.extend(presses(count));
        progress.records.get_mut("mars-12").unwrap().unfinished = with_steps(done);
        let (reopened, bytes) = save_and_reopen(&progress);
        assert!(bytes < 200_000, "{bytes}");
        let [before, after] = [progress, reopened].map(Game::resumed);
        assert_eq!(after.now().board(), before.now().board());
        assert!(after.now().moves() >= before.now().moves().min(20_000));
        assert_eq!(after.now().history().done.len(), 2_001);
    }
}

#[test]
fn a_save_past_sixteen_mebibytes_opens_and_can_be_added_to_and_reset() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = Progress::default();
    let large =
        Record { code: "0".repeat(17 << 20), medal: Some(Medal::Gold), ..Record::default() };
    progress.records.insert("large".into(), large);
    fs::write(folder.path().join("save.ron"), document::to_text(&progress).unwrap()).unwrap();
    let (mut store, mut progress) = open(folder.path());
    progress.records.extend(rich_progress().records);
    store.save_progress(&progress);
    store.writer.write_now();
    assert_eq!(store.notice(), None);
    assert!(store.failure().is_none());
    assert!(saved(folder.path()) == progress && progress.records.contains_key("large"));
    assert!(store.reset_progress());
}
