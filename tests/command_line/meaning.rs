//! The puzzle that is solved is the one that was meant, and a user's text stays text.

use super::*;

#[test]
fn a_target_is_read_with_the_symbols_of_its_board() {
    let ran = run("solve --json --lit O --target XX/XX", "XO/OO");
    assert_eq!((ran.exit, &ran.json()["moves"]), (0, &json!(1)));
    assert_eq!(run("solve --json --lit O --target OO/OO", "XO/OO").json()["moves"], 3);
}

#[test]
fn arrows_are_numbered_from_one_and_the_answer_names_its_goal() {
    let board = "1331/3223/3223/1331";
    let answer = run("solve --json --preset arrows", board).json();
    assert_eq!((&answer["moves"], &answer["goal"]), (&json!(48), &json!(1)));
    assert!(run("solve --preset arrows", board).out.contains("must end at 1"));
    assert!(run("solve", "11/10").out.contains("must end at 0 (dark)"));
}

fn pack(levels: &str) -> String {
    format!("(version: 2, id: \"p\", name: \"P\", levels: [\n{levels}])")
}

#[test]
fn a_pack_that_says_two_things_is_refused() {
    let twins = r#"(id: "a", name: "", board: ["11", "10"]),
        (id: "a", name: "", board: ["11", "01"])"#;
    let both = r#"(id: "a", name: "", rule: King, stamp: "010/111/010", board: ["11", "10"])"#;
    for (levels, cause) in [(twins, "has the id \"a\" too"), (both, "stamp")] {
        let ran = run("solve --each", &pack(levels));
        assert!(ran.exit == 2 && ran.messages.contains(cause), "{}", ran.messages);
    }
}

#[test]
fn another_goal_never_drops_a_chart_in_silence() {
    let code = include_str!("../fixtures/version-2/codes.txt");
    let ran = run("convert --to code --goal 1", code);
    assert!(ran.exit == 2 && ran.messages.contains("chart"));
    assert!(run("convert --to text --goal 1", code).messages.contains("chart"));
}

#[test]
fn each_board_may_have_its_size_above_it() {
    let ran = run("solve --each --json", "3 3\n010\n111\n010\n3 3\n110\n100\n000\n");
    let moves =
        ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["moves"].clone());
    assert_eq!(moves.collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn too_many_boards_are_refused_before_any_is_read() {
    // The first is no board, so reading it would give another message.
    let ran = run("solve --each", &format!("1\n12\n\n{}", "1\n\n".repeat(1_000_000)));
    assert!(
        ran.exit == 2 && ran.out.is_empty() && ran.messages.contains("limited to 1000000 boards")
    );
}

#[test]
fn no_control_character_of_a_pack_reaches_the_terminal() {
    const CONTROLS: [char; 4] = ['\u{1b}', '\u{9b}', '\u{202e}', '\u{2066}'];
    let name = String::from_iter(CONTROLS);
    let good = pack(&format!(r#"(id: "a{name}", name: "b{name}", board: ["11", "10"])"#));
    let bad = good.replace("\"10\"", &format!("\"1{name}\""));
    for command in ["solve --each", "solve --each --json", "solve", "convert --to svg"] {
        for text in [&good, &bad] {
            let ran = run(command, text);
            assert!(!(ran.out + &ran.messages).contains(CONTROLS), "{command}");
        }
    }
    assert_eq!(run("solve --each --json", &good).json()["id"], format!("a{name}"));
}
