//! A screenshot in place of a typed board.

use super::*;

/// Mars 9, in a window of 720 by 480 pixels.
const SCREENSHOT: &[u8] = include_bytes!("../fixtures/mars-9.png");

fn on_screenshot(arguments: &str) -> Ran {
    run_with_save(arguments, SCREENSHOT, None)
}

fn rows() -> Vec<String> {
    let levels = run("levels --json", "").json();
    let level = levels.as_array().unwrap().iter().find(|level| level["id"] == "mars-9").unwrap();
    serde_json::from_value(level["board"].clone()).unwrap()
}

fn first_cell(symbol: char) -> String {
    let place = rows().concat().find(symbol).unwrap();
    format!("r{}c{}", place / 5 + 1, place % 5 + 1)
}

#[test]
fn any_way_of_naming_its_cells_gives_the_same_board() {
    let (dark, lit) = (first_cell('0'), first_cell('1'));
    for naming in [
        format!("--lit {lit}"),
        format!("--dark {} --size 5", dark.to_uppercase()),
        format!("--states {dark},{lit}"),
    ] {
        assert_eq!(
            on_screenshot(&format!("convert --to text {naming}")).out,
            rows().join("\n") + "\n"
        );
    }
    assert_eq!(on_screenshot(&format!("solve --json --lit {lit}")).json()["moves"], 10);
    assert_eq!(on_screenshot(&format!("chart --json --lit {lit}")).json()["minimum"], 10);
}

#[test]
fn with_no_cell_named_it_draws_the_board_in_letters_and_asks() {
    let ran = on_screenshot("solve");
    let first = rows()[0].chars().next().unwrap();
    let letters: String =
        rows()[0].chars().map(|digit| if digit == first { 'A' } else { 'B' }).collect();
    assert!(
        ran.exit == 2 && ran.messages.contains(&letters) && ran.messages.contains("--lit r1c1"),
        "{}",
        ran.messages
    );
}

#[test]
fn what_does_not_fit_the_picture_is_named() {
    for (options, cause) in [
        ("--lit r6c1", "no r6c1"),
        ("--lit X", "r2c3"),
        ("--lit r1c1 --dark r1c1", "look alike"),
        ("--lit r1c1 --size 7", "7x7"),
        ("--lit r1c1 --colors 3", "--states"),
        ("--lit r1c1 --corners 0,0,0,100,100,100,100,0", "clockwise"),
        ("--lit r1c1 --corners 0,0,9000,0,9000,100,0,100", "720 by 480"),
        ("--lit r1c1 --corners 1,2,3", "eight numbers"),
    ] {
        let ran = on_screenshot(&format!("solve {options}"));
        assert!(ran.exit == 2 && ran.messages.contains(cause), "{options}: {}", ran.messages);
    }
    let cut_off = run_with_save("solve --lit r1c1", &SCREENSHOT[..2_000], None);
    assert!(cut_off.exit == 2 && cut_off.messages.contains("damaged"));
    assert!(run("solve --corners 0,0,9,0,9,9,0,9", "10\n01").messages.contains("for a picture"));
}
