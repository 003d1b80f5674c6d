//! States with names, rows of amounts, presses both ways, and stops.

use super::*;

const LOCK: &str = "--preset lock --wiring '1:1,2*-1,3,4*-1; 2:1,2; 3:3,4*-1; 4:2*-1,4'";

#[test]
fn statues_are_read_and_answered_in_their_own_words() {
    for options in ["--states N,E,S,W --size 4x1 --goal same", "--preset cubes"] {
        for board in ["NESE", "n, e, s, e\r\n", "Statues: N E S E"] {
            let answer = run(&format!("solve --json {options}"), board).json();
            assert_eq!(answer["moves"], 7);
            assert!(answer["goal"].is_string() && answer.get("steps").is_none());
        }
    }
    let out = run("solve --states N,E,S,W --size 4x1 --goal S", "SWWW").out;
    assert!(out.contains("Hit statue 3 three times.") && out.contains("shows S."), "{out}");
}

#[test]
fn numbers_from_one_a_target_and_words_all_mean_the_same_board() {
    let plain = run("solve --json --colors 3 --target 12/20", "01\n21").json();
    for (options, board) in [
        ("--states 1,2,3 --target 23/31", "12\n32"),
        ("--states red,green,blue --target 'green blue/blue red'", "Red Green\nBlue Green"),
        ("--states 🌑,🌓,🌕 --target 🌓🌕/🌕🌑", "🌑🌓\n🌕🌓"),
    ] {
        assert_eq!(run(&format!("solve --json {options}"), board).json(), plain, "{options}");
    }
}

#[test]
fn a_press_backward_is_one_move() {
    let answer =
        run("solve --json --colors 6 --both-ways --target 545 --wiring '1:1,2; 2:2,3; 3:3'", "000")
            .json();
    assert_eq!(answer["steps"], json!([{"press": "1", "times": -1}, {"press": "2", "times": -1}]));
    assert_eq!((&answer["moves"], &answer["presses"]), (&json!(2), &json!(["550"])));
}

#[test]
fn rows_of_amounts_are_switches() {
    let answer =
        run("solve --json --size 4x1 --effects '1,1,0,0; 0,1,1,1; 0,0,0,1'", "0110").json();
    assert_eq!(
        (&answer["moves"], &answer["switches"]),
        (&json!(2), &json!({"A": 0, "B": 1, "C": 1}))
    );
    let answer =
        run("solve --json --colors 5 --both-ways --effects '-1,0; inner: 1,1'", "21").json();
    assert_eq!(
        answer["steps"],
        json!([{"press": "A", "times": 1}, {"press": "inner", "times": -1}])
    );
}

#[test]
fn a_lock_has_steps_that_never_pass_a_stop() {
    let answer = run(&format!("solve --json {LOCK}"), "0066").json();
    assert!(answer["moves"] == 15 && answer["proven"] == true && answer["presses"].is_null());
    let effects = [[1, -1, 1, -1], [1, 1, 0, 0], [0, 0, 1, -1], [0, -1, 0, 1]];
    let mut plates = [0, 0, 6, 6];
    let steps = answer["steps"].as_array().unwrap();
    for step in steps {
        let press: usize = step["press"].as_str().unwrap().parse().unwrap();
        for (plate, amount) in plates.iter_mut().zip(effects[press - 1]) {
            *plate += amount * step["times"].as_i64().unwrap();
            assert!((0..7).contains(plate));
        }
    }
    assert_eq!((plates, steps.len()), ([3; 4], 3));
    let from_one = run(&format!("solve --json {LOCK} --states 1,2,3,4,5,6,7"), "1177").json();
    assert_eq!((&from_one["steps"], &from_one["goal"]), (&answer["steps"], &json!(4)));
}

#[test]
fn a_lock_that_the_stops_forbid_says_so() {
    let ran = run("solve --preset lock --wiring '1:1,2; 2:1,2*2'", "06");
    assert!(ran.exit == 1 && ran.out.contains("the stops forbid it"), "{}", ran.out);
}

#[test]
fn a_code_a_pack_and_the_text_all_keep_the_rules() {
    let code = run(&format!("convert --to code {LOCK} --states a,b,c,d,e,f,g"), "aagg").out;
    let answer = run("solve --json", &code).json();
    assert_eq!((&answer["moves"], &answer["goal"]), (&json!(15), &json!("d")));
    let text = run("convert --to text", &code);
    let (_, options) = text.messages.split_once("read them with ").unwrap();
    assert_eq!(run(&format!("convert --to code {options}"), &text.out).out, code);

    let pack = run(&format!("generate --pack --count 3 --minimum 9 --seed 1 {LOCK}"), "").out;
    let answers = run("solve --each --json", &pack).out;
    assert_eq!(answers.matches(r#""moves":9,"proven":true"#).count(), 3, "{answers}");
}

#[test]
fn any_one_color_needs_no_symbol_to_be_named_lit() {
    let ran = run("solve --goal same", "AB\nBB");
    assert!(
        ran.exit == 0 && ran.out.contains("1 move") && ran.out.contains("shows A."),
        "{}",
        ran.out
    );
}

#[test]
fn bad_input_names_the_option_that_settles_it() {
    for (options, board, option) in [
        ("--colors 4 --size 4x1", "NESE", "--states"),
        ("--states N,E,S,W --size 4x1", "NESX", "--states"),
        ("--states N,E,S,W --size 4x1 --goal 2", "NESE", "--goal"),
        ("--states N,E,S,W --colors 3", "NE\nSE", "--colors"),
        ("--states N,E,N", "NE\nNE", "--states"),
        ("--wiring 'A: 1,0,1'", "101", "--effects"),
        ("--wiring 'A: +1,-1'", "10", "--effects"),
        ("--effects '1,1; 0,1'", "101", "--effects"),
        ("--preset lock", "0066", "--wiring"),
        (LOCK, "1177", "--states 1,2,3,4,5,6,7"),
        ("--stops --size 5", "1111111111111111111111111", "limited to 16 cells"),
    ] {
        let ran = run(&format!("solve {options}"), board);
        assert!(ran.exit == 2 && ran.messages.contains(option), "{options}: {}", ran.messages);
    }
}
