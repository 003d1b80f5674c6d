//! The real program, as a script would use it.

mod dials;
mod doors;
mod fog;
mod meaning;
mod pictures;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Ran {
    exit: i32,
    out: String,
    messages: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Splits as a shell does, where single quotes keep a word together.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('\'').zip([false, true].into_iter().cycle());
    parts
        .flat_map(
            |(part, is_quoted)| {
                if is_quoted { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

fn run_with_save(arguments: &str, stdin: &[u8], save: Option<&str>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    if let Some(save) = save {
        std::fs::write(folder.path().join("save.ron"), save).unwrap();
    }
    std::fs::write(folder.path().join("board.txt"), "\u{feff}10\r\n01\r\n").unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_starsout"))
        .current_dir(folder.path())
        .args(["--data-dir", "."])
        .args(words(arguments))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that fails early never reads its input.
    let _ = child.stdin.take().unwrap().write_all(stdin);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        exit: output.status.code().unwrap(),
        out: text(output.stdout),
        messages: text(output.stderr),
    }
}

fn run(arguments: &str, stdin: &str) -> Ran {
    run_with_save(arguments, stdin.as_bytes(), None)
}

#[test]
fn solve_reads_a_file_standard_input_or_one_line() {
    let expected = json!({"solvable": true, "moves": 2, "proven": true, "solutions": "1", "presses": ["10", "01"]});
    for (arguments, stdin) in
        [("board.txt", ""), ("", "10\n01"), ("-", "10\n01"), ("--size 2", "1001")]
    {
        let ran = run(&format!("solve --json {arguments}"), stdin);
        assert_eq!((ran.exit, ran.json()), (0, expected.clone()));
    }
    assert!(run("solve board.txt", "").out.contains("2 moves, the proven minimum"));
}

#[test]
fn an_impossible_board_exits_with_one_and_a_witness() {
    let ran = run("solve --json", "10");
    assert_eq!((ran.exit, ran.json()), (1, json!({"solvable": false, "witness": ["11"]})));
    assert_eq!(run("play -", "10").exit, 1);
}

#[test]
fn a_search_that_stops_early_is_not_proven() {
    for option in ["--any", "--time-limit 0"] {
        assert_eq!(
            run(&format!("solve --all-lit --size 39 --json {option}"), "").json()["proven"],
            false
        );
    }
}

#[test]
fn info_gives_the_counts_and_the_table() {
    let info = run("info --size 5x5 --json", "").json();
    assert_eq!(
        (&info["cells"], &info["nullity"], &info["solutions"]),
        (&json!(25), &json!(2), &json!("2^2"))
    );
    assert_eq!(info["sweep"][0], json!({"left": "00111", "press": "00010"}));
    assert_eq!(run("info --size 4 --json", "").json()["sweep"], json!([]));
    assert_eq!(run("info --size 65 --json", "").json()["sweep"], Value::Null);
}

#[test]
fn generated_codes_have_the_requested_minimum() {
    let arguments = "generate --size 6x5 --minimum 8 --symmetry turn --count 3 --seed 1";
    let codes = run(arguments, "").out;
    assert_eq!((codes.lines().count(), &codes), (3, &run(arguments, "").out));
    for code in codes.lines() {
        assert_eq!(run(&format!("solve --json {}", code.to_lowercase()), "").json()["moves"], 8);
    }
    assert_eq!(run(&format!("{arguments} --pack"), "").out.matches("board:").count(), 3);
}

#[test]
fn levels_lists_what_the_save_holds() {
    let fresh = run("levels --json", "").json();
    assert_eq!(
        (fresh.as_array().unwrap().len(), &fresh[0]["medal"], &fresh[0]["minimum"]),
        (372, &Value::Null, &json!(1))
    );
    let record =
        format!("(code: {}, medal: Some(Silver), best: Some([1, 1, 0]))", fresh[0]["code"]);
    let save = format!(r#"(version: 1, bookmark: NotStarted, records: {{"mercury-1": {record}}})"#);
    let first = &run_with_save("levels --json", b"", Some(&save)).json()[0];
    assert_eq!(
        (&first["id"], &first["medal"], &first["best"]),
        (&json!("mercury-1"), &json!("silver"), &json!(3))
    );
    assert_eq!(run_with_save("levels", b"", Some("damaged")).exit, 3);
}

#[test]
fn bad_input_exits_with_two_and_names_the_cause() {
    let cases = [
        ("solve", "", "no board"),
        ("solve", "110\n10", "line 2"),
        ("solve", "XO\nOO", "--lit"),
        ("solve", "10\n12", "--colors"),
        ("solve", "1001", "--size"),
        ("solve 5x5#7", "", "Specific"),
        ("solve --colors 3 3x2:99e674ccb,cc", "", "--colors"),
        ("convert --to flip --colors 3", "12\n00", "two colors"),
        ("solve --wiring 1:1;2:2", "101", "wiring"),
        ("solve missing.txt", "", "missing.txt"),
        ("solve SO1-0000", "", "mistyped"),
        ("play mars-13", "", "not a level"),
        ("info --size 10001x1", "", "10000"),
        ("info --size five", "", "7x5"),
        ("generate --size 3 --minimum 10", "", "impossible: no such board needs more than 9"),
        ("generate --size 4 --minimum 8", "", "not found"),
        ("generate --size 2000 --count 5 --pack", "", "16 MiB"),
        ("solve --goal 001", "10\n01", "goal is one value"),
        ("solve --goal 2,2,1 --colors 3", "10\n01", "goal is one value"),
        ("solve", "10\n01\n\n11\n00", "--size 2x4 for one, or use `solve --each`"),
        ("solve --each", "10\n01\n\n11\n0", "in board 2, from line 4: line 5"),
        ("solve", include_str!("../fixtures/version-1/save.ron"), "a save of Stars Out"),
        ("solve", include_str!("../fixtures/version-1/settings.ron"), "settings of Stars Out"),
        ("solve", "GIF89a\0\0", "not a PNG"),
        ("solve", "<svg></svg>", "a picture"),
        ("solve", "PK\u{3}\u{4}\0\0", "not text"),
        ("generate --size 2 --count 16", "", "only 15"),
    ];
    for (arguments, stdin, cause) in cases {
        let ran = run(arguments, stdin);
        assert_eq!((ran.exit, ran.out.as_str()), (2, ""), "{arguments}");
        assert!(ran.messages.contains(cause), "{arguments}: {}", ran.messages);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_game_without_a_display_exits_with_three() {
    let ran = run("play mars-3", "");
    assert_eq!(ran.exit, 3);
    assert!(ran.messages.contains("cannot open a window"));
}

#[test]
fn every_level_solves_from_the_fields_that_levels_prints() {
    for level in
        run("levels --json", "").json().as_array().unwrap().iter().skip(100).take(112).step_by(3)
    {
        let text = |field: &str| level[field].as_str().map(|text| text.replace(' ', ""));
        let rule = text("rule").map_or_else(
            || format!("--wiring {}", text("wiring").unwrap()),
            |rule| format!("--rule {rule}"),
        );
        let rows: Vec<_> =
            level["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let size = if rows.len() == 1 && level["shape"] == "grid" {
            format!("--size {}x1", rows[0].len())
        } else {
            String::new()
        };
        let options = format!(
            "--shape {} --colors {} {rule} {size}",
            text("shape").unwrap(),
            level["colors"]
        );
        let target = level["target"]
            .as_array()
            .map(|rows| rows.iter().flat_map(Value::as_str).collect::<Vec<_>>().join("/"));
        let extras = [("goal", text("goal")), ("only", text("only")), ("target", target)];
        let extras: String = extras
            .into_iter()
            .filter_map(|(name, value)| Some(format!(" --{name} {}", value?)))
            .collect();
        assert_eq!(
            run(&format!("solve --json {options}{extras}"), &rows.join("\n")).json()["moves"],
            level["minimum"],
            "{level}"
        );
    }
}

#[test]
fn info_and_generate_take_variants() {
    let info = run("info --size 4 --colors 6 --json", "").json();
    assert_eq!(info, json!({"cells": 16, "nullity": null, "solutions": "2^4*3^2", "sweep": null}));
    for variant in [
        "--shape hex --size 3 --symmetry both",
        "--shape cube --size 2 --colors 3",
        "--wiring 1:1,2;2:2,3;3:3 --goal 1",
    ] {
        let code = run(&format!("generate {variant} --minimum 3 --seed 1"), "").out;
        assert_eq!(run("solve --json", &code).json()["moves"], 3, "{variant}");
    }
}

#[test]
fn convert_goes_round_every_form() {
    let code = run("convert --to code --shape torus", "110\n001\n000").out;
    let text = run("convert --to text", &run("convert --to flip", &code).out);
    assert_eq!(text.out, "110\n001\n000\n");
    assert!(text.messages.contains("--shape torus"));
}

#[test]
fn solve_draws_and_lists_the_presses_with_no_color_in_a_pipe() {
    let out = run("solve --colors 3 --wiring 1:1;2:1,2 --goal 1", "12").out;
    assert!(
        out.contains("  12\n") && out.contains("row 1, column 2, 2 times") && !out.contains('\x1b'),
        "{out}"
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starsout"));
    let mut child = command
        .args("solve --any --all-lit --size 1000".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn what_is_skipped_or_assumed_is_said_on_standard_error() {
    let cases = [
        ("solve --json", "The door\n10\n01", "skipped \"The door\" on line 1"),
        ("convert --to code", "*~\n**", "--dark '~'"),
        ("info --wiring 1:1,2,2;2:2", "", "press 1 of the wiring names cell 2 twice"),
    ];
    for (arguments, stdin, warning) in cases {
        let ran = run(arguments, stdin);
        assert_eq!(ran.exit, 0, "{arguments}");
        assert!(ran.messages.contains(warning), "{arguments}: {}", ran.messages);
    }
    let settled = run("convert --to text --dark ~", "*~\n**");
    assert_eq!((settled.out.as_str(), settled.messages.as_str()), ("10\n11\n", ""));
}

#[test]
fn each_board_of_a_file_or_a_pack_gets_a_line_of_its_own() {
    let solve_each = |text: &str, field: &str| {
        let ran = run("solve --each --json", text);
        let value = |line| serde_json::from_str::<Value>(line).unwrap()[field].clone();
        (ran.exit, Value::from_iter(ran.out.lines().map(value)))
    };
    let sheet = "Worksheet\n\n10\n01\n\n\nSecond\n111\n111\n111\r\n\r\n11/10\n";
    assert_eq!(solve_each(sheet, "moves"), (0, json!([2, 5, 1])));
    assert_eq!(solve_each("10\n\n11", "solvable"), (1, json!([false, true])));
    let generate = "generate --size 4x3 --minimum 3 --count 2 --seed 1";
    assert_eq!(solve_each(&run(generate, "").out, "moves"), (0, json!([3, 3])));
    let pack = run(&format!("{generate} --pack"), "").out;
    assert_eq!(solve_each(&pack, "id"), (0, json!(["scrambled-1", "scrambled-2"])));
    assert!(run("solve --each", sheet).out.contains("== Board 3 =="));
}

#[test]
fn levels_reads_the_backup_of_a_damaged_save() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("save.ron"), "damaged").unwrap();
    let backup = include_str!("../fixtures/version-1/save.ron");
    std::fs::write(folder.path().join("save.ron.bak"), backup).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_starsout"));
    let output =
        command.args(["levels", "--json", "--data-dir"]).arg(folder.path()).output().unwrap();
    let levels: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &levels[0]["medal"]), (Some(0), &json!("gold")));
    assert!(String::from_utf8(output.stderr).unwrap().contains("using the backup"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn chart_finds_a_fair_chart_and_prints_a_puzzle_s_own() {
    let found = run("chart --json --all-lit --size 5 --grade 1", "").json();
    assert_eq!(
        (&found["minimum"], &found["grade"], &found["chart"]["clouds"]),
        (&json!(15), &json!(1), &json!([]))
    );
    let code = found["code"].as_str().unwrap();
    assert_eq!(run(&format!("chart --json {code}"), "").json(), found);
    assert_eq!(run(&format!("solve --json {code}"), "").json()["moves"], 15);
    assert!(run(&format!("convert --to text {code}"), "").messages.contains("chart is left out"));
    assert!(run("chart board.txt", "").out.contains("The minimum is 2 presses."));
    assert_eq!(run("chart", "1000/0000/0000/0000").exit, 1);
    for (arguments, cause) in [
        ("chart --all-lit --size 17", "256 cells"),
        ("generate --chart --size 17", "256 cells"),
        ("generate --chart --size 4 --colors 3 --grade 3", "two colors"),
        ("generate --size 4 --grade 2", "--chart"),
    ] {
        let ran = run(arguments, "");
        assert!(ran.exit == 2 && ran.messages.contains(cause), "{arguments}: {}", ran.messages);
    }
}

#[test]
fn generate_makes_clouded_charts_of_exactly_the_grade() {
    for grade in 1..=3 {
        let code = run(&format!("generate --chart --size 5 --grade {grade} --seed 1"), "").out;
        let chart = run("chart --json", &code).json();
        assert!(chart["grade"] == grade && chart["chart"]["clouds"] != json!([]), "{chart}");
    }
}

#[test]
fn only_the_nights_have_a_chart_and_a_flawless_mark() {
    for level in run("levels --json", "").json().as_array().unwrap() {
        let is_night = level["pack"].as_str().unwrap().ends_with("-night")
            || level["constellation"].is_string();
        assert_eq!(level["chart"].is_object(), is_night);
        assert_eq!(level["flawless"], if is_night { json!(false) } else { Value::Null });
    }
}
