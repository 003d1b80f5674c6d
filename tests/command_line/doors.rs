//! Other games' puzzles: switches, dials, other goals, presets, and the games where order matters.

use super::*;

/// Each minimum was found by brute force. `None` is impossible.
#[test]
fn the_minima_of_doors_are_those_of_brute_force() {
    let cases = [
        ("01101", "--size 5x1 --wiring 'A:1,2; B:2,3,4; C:4,5; D:1,5; E:3'", Some(2)),
        ("100/000", "--wiring 'A:1,2,3; B:4,5,6; C:1,4; D:2,5; E:3,6'", None),
        ("030", "--colors 6 --wiring '1:1*2,2*3; 2:2*3,3*3; 3:1*2,3*3'", Some(3)),
        ("472", "--colors 10 --wiring '1:1,2*-1; 2:2,3*2; 3:3,1*-1'", Some(15)),
        ("2110", "--size 4x1 --colors 3 --goal same", Some(3)),
        ("000", "--target 010", Some(3)),
        ("100/010/001", "--preset merlin", Some(7)),
        ("1000/0010/0000/0001", "--rule rook", Some(9)),
        ("120/033/201", "--rule king --colors 4", Some(21)),
        ("1001/0110/0000/1100", "--stamp 111/101/111", None),
    ];
    for (board, options, minimum) in cases {
        let code = run(&format!("convert --to code {options}"), board).out;
        for ran in [run(&format!("solve --json {options}"), board), run("solve --json", &code)] {
            assert_eq!(
                (ran.exit, ran.json()["moves"].as_u64()),
                (minimum.is_none().into(), minimum),
                "{options}"
            );
            assert_eq!(ran.json()["witness"].is_array(), minimum.is_none());
        }
    }
}

#[test]
fn the_minima_in_order_are_those_of_brute_force() {
    let cases = [
        ("100/000/000", [Some(5), Some(9), Some(5)]),
        ("000/010/000", [Some(5), Some(5), Some(7)]),
        ("111/111/111", [Some(5), Some(5), Some(7)]),
        ("110/001/010", [Some(7), Some(9), Some(7)]),
        ("101/000/101", [Some(4), Some(4), None]),
    ];
    for (board, minima) in cases {
        for (option, minimum) in ["", "--only lit", "--only alternate"].into_iter().zip(minima) {
            let report = run(&format!("solve --json {option}"), board).json();
            assert_eq!(report["moves"].as_u64(), minimum, "{board} {option}");
            let order = report["order"].as_array().map(|order| order.len() as u64);
            assert_eq!(order, minimum.filter(|_| !option.is_empty()));
        }
    }
    let blocked = run("solve --json --only alternate", "101/000/101");
    assert_eq!((blocked.exit, blocked.json()), (1, json!({"solvable": false, "witness": null})));
    assert!(run("solve --only alternate", "101/000/101").out.contains("modulo 4"));
}

#[test]
fn the_answer_names_the_switches_and_the_color_reached() {
    let ran = run("solve --json --wiring 'Zed:1,2; Red lever:2; 3:3'", "101");
    assert_eq!(
        ran.out.trim(),
        r#"{"solvable":true,"moves":3,"proven":true,"solutions":"1","presses":["001"],"switches":{"Zed":1,"Red lever":1}}"#
    );
    assert!(
        run("solve --wiring 'Zed:1,2; Red lever:2'", "010").out.contains("  switch Red lever\n")
    );
    let cubes = run("solve --json --preset cubes", "1122").json();
    assert_eq!((&cubes["presses"], &cubes["goal"]), (&json!(["1000"]), &json!(2)));
}

#[test]
fn a_target_is_read_in_any_form_that_a_board_is() {
    let code = run("convert --to code board.txt", "").out;
    for target in ["board.txt", "10/01", "1001", "'#./.#'", "[[1,0],[0,1]]", code.trim()] {
        let report = run(&format!("solve --json --target {target}"), "00/00").json();
        assert_eq!(report["presses"], json!(["10", "01"]), "{target}");
    }
    assert_eq!(
        run("solve --json --lit X --target XO/OX", "XO/OO").json(),
        run("solve --json --lit X --target 10/01", "XO/OO").json()
    );
}

#[test]
fn lines_of_an_exercise_are_solved_each_and_their_braces_are_named() {
    let ran = run("solve --json --each", "[.#.#] (0,1) (2) (1,3) {3,5}\n[##] (0) (1) (0,1)\n");
    let moves: Vec<Value> = ran
        .out
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["switches"].clone())
        .collect();
    assert_eq!(moves, [json!({"A": 0, "B": 0, "C": 1}), json!({"A": 0, "B": 0, "C": 1})]);
    assert!(ran.messages.contains("{3,5}"));
}

#[test]
fn every_kind_of_puzzle_is_generated_with_its_minimum() {
    let listed = run("presets --json", "").json();
    let names = listed.as_array().unwrap().iter().map(|preset| preset["name"].as_str().unwrap());
    let mut variants: Vec<String> = names.map(|name| format!("--preset {name}")).collect();
    assert_eq!(variants.len(), 13);
    // These two have no wiring until they are given one.
    variants.retain(|variant| !variant.ends_with("light-box") && !variant.ends_with(" lock"));
    let others = [
        "--preset light-box --wiring 'A:1; B:2; C:3,25'",
        "--size 3 --stamp 121 --colors 7",
        "--size 4 --only lit",
        "--size 5 --only alternate",
    ];
    for variant in variants.iter().map(String::as_str).chain(others) {
        let pack = run(&format!("generate --pack --minimum 3 --seed 1 {variant}"), "").out;
        assert_eq!(run("solve --json", &pack).json()["moves"], 3, "{variant}");
    }
}

#[test]
fn the_matrix_and_its_kernel_are_plain_tables() {
    let wiring = "--colors 3 --wiring 'A:1,2*-1; B:2; C:1'";
    assert_eq!(run(&format!("info --matrix {wiring}"), "").out, "1,0,1\n2,1,0\n");
    assert_eq!(run(&format!("info --matrix kernel {wiring}"), "").out, "1,1,2\n");
    let report = run(&format!("info --matrix --json {wiring}"), "").json();
    assert_eq!(
        (&report["columns"], &report["kernel"]),
        (&json!(["A", "B", "C"]), &json!([[1, 1, 2]]))
    );
    assert_eq!(run("info --matrix kernel --size 5", "").out.lines().count(), 2);
}

#[test]
fn a_pack_prints_as_a_worksheet_with_or_without_its_key() {
    let pack = run("generate --pack --count 3 --minimum 2 --size 3 --seed 1", "").out;
    let presses = |option: &str| {
        run(&format!("convert --to svg {option}"), &pack).out.matches(r#"class="press""#).count()
    };
    assert_eq!((presses(""), presses("--answers")), (0, 6));
}

#[test]
fn a_bad_option_gets_a_sentence_that_names_the_cause() {
    let cases = [
        ("solve --preset marlin", "merlin"),
        ("solve --preset merlin", "--preset"),
        ("solve --preset light-box", "--wiring"),
        ("solve --stamp 11/11", "odd sides"),
        ("solve --stamp 1x1", "digits"),
        ("solve --target 101", "size"),
        ("solve --target goal.txt", "no file"),
        ("solve --target 12/00", "--colors"),
        ("solve --target 10/01 --goal 1", "cannot be used with"),
        ("solve --wiring A:5", "4 cells"),
        ("solve --wiring 'A:1; A:2'", "twice"),
        ("solve --wiring A:1*x", "amount"),
        ("solve --colors 11", "2..=10"),
        ("solve --only lit --colors 3", "two colors"),
        ("solve --only lit --all-lit --size 6", "25 cells"),
        ("chart --goal same", "no meaning"),
        ("convert --to code --answers", "--to svg"),
        ("info --matrix --size 51", "2500"),
    ];
    for (arguments, cause) in cases {
        let ran = run(arguments, "10/01");
        assert_eq!((ran.exit, ran.out.as_str()), (2, ""), "{arguments}");
        assert!(ran.messages.contains(cause), "{arguments}: {}", ran.messages);
    }
}
