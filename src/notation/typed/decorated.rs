//! A random board under random decoration is read exactly, or refused.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::TypedOptions;
use crate::notation::rows;
use crate::testing::seeded;

type Table = Vec<Vec<String>>;

/// Dark, then lit.
const SPELLINGS: [[&str; 2]; 9] = [
    ["0", "1"],
    [".", "#"],
    [".", "X"],
    ["-", "x"],
    ["_", "*"],
    ["⬛", "🟨"],
    ["FALSE", "TRUE"],
    ["off", "on"],
    ["", "x"],
];

fn pick<'a>(choices: &[&'a str], rng: &mut ChaCha8Rng) -> &'a str {
    choices.choose(rng).unwrap()
}

/// A mark that is also one of the board's symbols would make a different board, and a clean one.
fn pick_mark<'a>(marks: &[&'a str], symbols: &[String], rng: &mut ChaCha8Rng) -> Option<&'a str> {
    let mark = pick(marks, rng);
    let is_a_symbol = symbols.iter().any(|symbol| !symbol.is_empty() && mark.contains(symbol));
    if is_a_symbol || rng.random_bool(0.75) { None } else { Some(mark) }
}

fn with_labels(mut table: Table, rng: &mut ChaCha8Rng) -> Table {
    let first = rng.random_range(0..2);
    let is_lettered = rng.random();
    let label = |index: usize| match is_lettered {
        true => char::from(b'A' + index as u8).to_string(),
        false => (first + index).to_string(),
    };
    let head = [String::new()].into_iter().chain((0..table[0].len()).map(label)).collect();
    for (index, row) in table.iter_mut().enumerate() {
        row.insert(0, (first + index).to_string());
    }
    table.insert(0, head);
    table
}

fn as_markdown(table: &Table, symbols: &[String], rng: &mut ChaCha8Rng) -> Vec<String> {
    let mut lines: Vec<String> =
        table.iter().map(|row| format!("| {} |", row.join(" | "))).collect();
    // An empty head is no row, so a dark first row needs one above it.
    if table[0].iter().all(String::is_empty) || rng.random_bool(0.2) && !table[0][0].is_empty() {
        lines.insert(0, format!("|{}", "   |".repeat(table[0].len())));
    }
    let dashes = pick(&["-|", "---|", ":---:|", " - |", " --- |"], rng);
    lines.insert(1, format!("|{}", dashes.repeat(table[0].len())));
    if let Some(border) = pick_mark(&["-+"], symbols, rng) {
        lines.push(format!("+{}", border.repeat(table[0].len())));
    }
    lines
}

fn as_list(table: &Table, symbols: &[String], rng: &mut ChaCha8Rng) -> Vec<String> {
    let is_packable = symbols.iter().all(|symbol| symbol.chars().count() == 1);
    let separator = match pick_mark(&["-", " - "], symbols, rng) {
        Some(dash) => dash,
        None if is_packable && rng.random() => "",
        None => pick(&[" ", "  ", ", "], rng),
    };
    let bullet = pick_mark(&["- ", "* ", "• ", "> "], symbols, rng).unwrap_or("");
    let stop = pick_mark(&[".", ",", ";"], symbols, rng).unwrap_or("");
    let is_numbered = bullet.is_empty() && rng.random_bool(0.15);
    let line = |(row, number): (&Vec<String>, usize)| {
        let label = if is_numbered { format!("{number}) ") } else { bullet.into() };
        format!("{label}{}{stop}", row.join(separator))
    };
    let mut lines: Vec<String> = table.iter().zip(1..).map(line).collect();
    if let Some(stroke) = pick_mark(&["-", "=", "_"], symbols, rng) {
        let rule = stroke.repeat(if rng.random() { table[0].len() } else { 12 });
        lines.insert(0, rule.clone());
        lines.extend(rng.random_bool(0.7).then_some(rule));
    }
    lines
}

fn as_brackets(table: &Table, rng: &mut ChaCha8Rng) -> Vec<String> {
    let quote = pick(&["\"", "'"], rng);
    let cell = |cell: &String| match cell.parse::<u8>() {
        Ok(_) => cell.clone(),
        Err(_) => format!("{quote}{cell}{quote}"),
    };
    let rows: Vec<String> =
        table.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(", ")).collect();
    vec![format!(
        "{}[[{}]]",
        pick(&["", "board = "], rng),
        rows.join(pick(&["], [", "],\n ["], rng))
    )]
}

fn decorated(table: Table, symbols: &[String], rng: &mut ChaCha8Rng) -> String {
    let has_blanks = symbols[0].is_empty();
    let form = rng.random_range(0..if has_blanks { 2 } else { 5 });
    let has_labels = form < 2 && rng.random_bool(0.3);
    let table = if has_labels { with_labels(table, rng) } else { table };
    let mut lines = match form {
        0 => {
            let delimiter = pick(&[",", ";", "\t"], rng);
            let may_have_decimals = delimiter != "," && symbols[0] == "0" && !has_labels;
            let ending = if may_have_decimals && rng.random_bool(0.3) { ",00" } else { "" };
            let cell = |cell: &String| {
                if cell.is_empty() { String::new() } else { format!("{cell}{ending}") }
            };
            let row = |row: &Vec<String>| row.iter().map(cell).collect::<Vec<_>>().join(delimiter);
            table.iter().map(row).collect()
        }
        1 => as_markdown(&table, symbols, rng),
        2 => as_brackets(&table, rng),
        _ => as_list(&table, symbols, rng),
    };
    if rng.random_bool(0.3) {
        lines.insert(
            0,
            pick(&["Level 12", "The door, again\n", "# My puzzle", "第三問"], rng).into(),
        );
    }
    if rng.random_bool(0.1) {
        lines = [vec!["```".into()], lines, vec!["```".into()]].concat();
    }
    lines.join(pick(&["\n", "\r\n"], rng))
}

#[test]
fn a_decorated_board_is_read_exactly_or_refused() {
    const CASES: usize = 20_000;

    let mut rng = seeded(26);
    let mut read_count = 0;
    let mut misread = Vec::new();
    for _ in 0..CASES {
        let colors = *[2, 2, 2, 3, 4, 7].choose(&mut rng).unwrap();
        let symbols: Vec<String> = match colors {
            2 => SPELLINGS.choose(&mut rng).unwrap().map(String::from).into(),
            _ => (0..colors).map(|value: u8| value.to_string()).collect(),
        };
        let (width, height) = (rng.random_range(2..7), rng.random_range(2..7));
        // Boards with nothing dark are the hardest to tell from their layout.
        let lowest = u8::from(rng.random_bool(0.15));
        let values: Vec<Vec<u8>> = (0..height)
            .map(|_| (0..width).map(|_| rng.random_range(lowest..colors)).collect())
            .collect();
        let spelled =
            |row: &Vec<u8>| row.iter().map(|&it| symbols[usize::from(it)].clone()).collect();
        let text = decorated(values.iter().map(spelled).collect(), &symbols, &mut rng);

        let options = TypedOptions { colors, ..TypedOptions::default() };
        if let Ok(reading) = options.read(&text, 1, &mut Vec::new()) {
            let digits = |row: &Vec<u8>| row.iter().copied().map(rows::digit).collect::<String>();
            let expected: Vec<String> = values.iter().map(digits).collect();
            if rows::of_puzzle(&reading.puzzle) != expected {
                misread.push(format!("{colors} colors:\n{text}"));
            }
            read_count += 1;
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
    assert!(read_count > CASES * 9 / 10, "only {read_count} were read");
}
