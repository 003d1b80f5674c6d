//! Real processes on real files. Each test starts this program again to play its other parts.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rand::RngExt;

use super::*;

/// The folder and the name of this process's part, if it was started by a test.
fn part() -> Option<(PathBuf, String)> {
    Some((std::env::var_os("STARSOUT_FOLDER")?.into(), std::env::var("STARSOUT_PART").ok()?))
}

fn start(command: &mut Command, folder: &Path, part: &str) -> std::io::Result<Child> {
    let test = thread::current().name().unwrap().to_owned();
    command
        .args([&test, "--exact", "--nocapture"])
        .env("STARSOUT_FOLDER", folder)
        .env("STARSOUT_PART", part)
        .stdout(Stdio::piped())
        .spawn()
}

fn this_program() -> Command {
    Command::new(std::env::current_exe().unwrap())
}

fn wait_for(child: &mut Child, word: &str) {
    assert!(
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .any(|line| line.unwrap().contains(word)),
        "no {word}"
    );
}

fn earn(progress: &mut Progress, id: String) {
    progress.records.insert(id, Record { medal: Some(Medal::Gold), ..Record::default() });
}

/// `STARSOUT_KILLS` sets how many times.
#[test]
fn a_process_killed_while_it_saves_leaves_a_whole_save() {
    if let Some((folder, _)) = part() {
        let (mut store, mut progress) = open(&folder);
        println!("saving");
        for turn in 0.. {
            // Every record tells the turn, so a torn save could not pass for a whole one.
            progress.records.values_mut().for_each(|record| record.code = turn.to_string());
            store.save_progress(&progress);
            thread::sleep(Duration::from_micros(500));
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let mut rng = crate::testing::seeded(50);
    let mut progress = Progress::default();
    for number in 0..200 {
        earn(&mut progress, number.to_string());
    }
    open(folder.path()).0.save_progress(&progress);
    let mut turns = std::collections::HashSet::new();
    for kill in 0..std::env::var("STARSOUT_KILLS").map_or(12, |kills| kills.parse().unwrap()) {
        let mut child = start(&mut this_program(), folder.path(), "saver").unwrap();
        wait_for(&mut child, "saving");
        // The first is left alone until it has written, so the test cannot pass by never writing.
        while kill == 0 && saved(folder.path()) == progress {}
        thread::sleep(Duration::from_micros(rng.random_range(0..40_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let (store, saved) = open(folder.path());
        assert_eq!((store.notice(), saved.records.len()), (None, 200));
        assert!(
            saved
                .records
                .values()
                .all(|record| *record == saved.records["0"] && record.medal == Some(Medal::Gold))
        );
        turns.insert(saved.records["0"].code.clone());
    }
    assert!(!turns.contains(""));
    assert_eq!(
        fs::read_dir(folder.path()).unwrap().count(),
        3,
        "only the save, its backup and the lock are left"
    );
}

#[cfg(unix)]
#[test]
fn a_process_that_is_told_to_end_first_writes_what_is_pending() {
    if let Some((folder, _)) = part() {
        Desktop::watch_for_termination();
        let (store, _) = open(&folder);
        // Left in the mailbox, where only the last work will find it.
        let change = Change { before: store.progress.clone(), after: Arc::new(rich_progress()) };
        store.writer.mailbox().progress.push(change);
        println!("pending");
        thread::sleep(Duration::from_secs(60));
        std::mem::forget(store);
        return;
    }
    let signals: &[&str] = if cfg!(target_os = "linux") { &["TERM", "HUP"] } else { &["TERM"] };
    for signal in signals {
        let folder = tempfile::tempdir().unwrap();
        let mut child = start(&mut this_program(), folder.path(), "ended").unwrap();
        wait_for(&mut child, "pending");
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().code(), None);
        assert_eq!(saved(folder.path()), rich_progress());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn under_nohup_a_hangup_is_ignored() {
    if part().is_some() {
        Desktop::watch_for_termination();
        signal_hook::low_level::raise(signal_hook::consts::SIGHUP).unwrap();
        // A handler would end the process well within this.
        thread::sleep(Duration::from_millis(500));
        return;
    }
    let mut nohup = Command::new("nohup");
    let child =
        start(nohup.arg(this_program().get_program()), Path::new("unused"), "hung up").unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn two_processes_on_one_folder_both_keep_what_they_earn() {
    if let Some((folder, name)) = part() {
        let (mut store, mut progress) = open(&folder);
        fs::write(folder.join(&name), "").unwrap();
        while !["first", "second"].iter().all(|name| folder.join(name).exists()) {
            thread::yield_now();
        }
        for number in 0..100 {
            earn(&mut progress, format!("{name}-{number}"));
            store.save_progress(&progress);
            thread::sleep(Duration::from_millis(2));
        }
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for child in
        ["first", "second"].map(|name| start(&mut this_program(), folder.path(), name).unwrap())
    {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_eq!(saved(folder.path()).records.len(), 200);
}

/// Saves what must fail, checks that the old save stands, and saves again once `relieve` has run.
#[cfg(target_os = "linux")]
fn fail_and_recover(folder: &Path, relieve: impl FnOnce(&mut Progress)) {
    let (wake, woken) = mpsc::channel();
    let mut store = Store::open(Arc::new(Desktop::new(folder)), move || wake.send(()).unwrap());
    let old = store.progress().clone();
    let mut progress = old.clone();
    for number in 0..500 {
        earn(&mut progress, number.to_string());
    }
    store.save_progress(&progress);
    woken.recv().unwrap();
    assert!(store.failure().is_some() && old == rich_progress() && saved(folder) == old);
    let refused = progress.clone();
    relieve(&mut progress);
    if progress != refused {
        store.save_progress(&progress);
    }
    while store.failure().is_some() {
        woken.recv().unwrap();
    }
    assert_eq!(saved(folder), progress);
}

/// A limit on the size of files makes a write fail partway, as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn a_write_that_runs_out_of_room_is_reported_and_spoils_nothing() {
    if let Some((folder, _)) = part() {
        return fail_and_recover(&folder, |progress| {
            progress.records.retain(|id, _| id.parse::<usize>().is_err() || id == "7")
        });
    }
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).0.save_progress(&rich_progress());
    let mut shell = Command::new("sh");
    shell
        .args(["-c", r#"trap "" XFSZ; ulimit -f 16; exec "$0" "$@""#])
        .arg(std::env::current_exe().unwrap());
    assert!(
        start(&mut shell, folder.path(), "cramped")
            .unwrap()
            .wait_with_output()
            .unwrap()
            .status
            .success()
    );
    assert!(saved(folder.path()).records.contains_key("7"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_folder_is_read_and_is_saved_to_once_it_can_be() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65_534;

    let set_mode = |folder: &Path, mode| {
        fs::set_permissions(folder, fs::Permissions::from_mode(mode)).unwrap()
    };
    if let Some((parent, _)) = part() {
        let folder = parent.join("data");
        open(&folder).0.save_progress(&rich_progress());
        set_mode(&folder, 0o555);
        return fail_and_recover(&folder, |_| set_mode(&folder, 0o755));
    }
    let parent = tempfile::tempdir().unwrap();
    set_mode(parent.path(), 0o777);
    // No folder is read-only to root. This path to the program needs no right to its folders.
    let mut program = Command::new("/proc/self/exe");
    if fs::metadata(parent.path()).unwrap().uid() == 0 {
        program.uid(NOBODY);
    }
    assert!(
        start(&mut program, parent.path(), "restricted")
            .unwrap()
            .wait_with_output()
            .unwrap()
            .status
            .success()
    );
    assert!(saved(&parent.path().join("data")).records.contains_key("499"));
}
