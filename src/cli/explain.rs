//! What `starsout solve` prints for people.

use std::io;

use anstyle::{AnsiColor, Style};

use super::fields::Goal;
use super::report::{Report, Solution};
use super::{Streams, counted, readable};
use crate::notation::typed::Legend;
use crate::notation::{printable, rows};
use crate::puzzle::{Cell, Description, MAX_VARIANT_CELLS, Rules, Shape, ShapeName, Target};
use crate::solver::{Obstacle, Outlook, Solved, Way};
use crate::translations::Translations;

pub(super) fn write(
    solved: &Solved,
    report: &Report,
    legend: &Legend,
    streams: &mut Streams,
) -> io::Result<()> {
    let rules = solved.puzzle.rules();
    let description = rules.description();
    let as_numbered = |mut rows: Vec<String>| {
        if legend.counts_from_one(description.colors) {
            rows.iter_mut()
                .for_each(|row| *row = row.replace('0', &description.colors.to_string()));
        }
        rows
    };
    writeln!(streams.out, "The board, where {}:", goal(description, legend))?;
    draw(rules.shape(), &as_numbered(rows::of_puzzle(&solved.puzzle)), AnsiColor::Yellow, streams)?;
    if let Some(picture) = rows::of_picture(description) {
        writeln!(streams.out, "It must end as:")?;
        draw(rules.shape(), &as_numbered(picture), AnsiColor::Yellow, streams)?;
    }
    match report {
        Report::Solved(Solution { moves: 0, .. }) => {
            writeln!(streams.out, "It is already cleared: 0 moves.")
        }
        Report::Solved(solution) => write_solution(solved, solution, legend, streams),
        Report::Impossible { witness: Some(witness), .. } => write_witness(rules, witness, streams),
        Report::Impossible { witness: None, .. } => write_obstacle(solved, streams),
    }
}

/// The goal as a clause, with the user's own symbol for it.
pub(super) fn goal(description: &Description, legend: &Legend) -> String {
    let (value, state, symbol) = match (&description.target, description.goal, description.colors) {
        (Some(Target::AllSame), ..) => return "all cells must end the same".into(),
        (Some(_), ..) => return "each cell has a goal of its own".into(),
        (None, value, _) if !description.states.is_empty() => {
            return format!(
                "every cell must end at {}",
                printable(&description.states.name(value))
            );
        }
        (None, 0, _) if description.turning.stops => (0, "", &None),
        (None, 0, colors) if legend.counts_from_one(colors) => (colors, "", &None),
        (None, 0, _) => (0, " (dark)", &legend.dark),
        (None, 1, 2) => (1, " (lit)", &legend.lit),
        (None, value, _) => (value, "", &None),
    };
    match symbol {
        Some(symbol) if !symbol.is_empty() && *symbol != value.to_string() => {
            format!("every cell must end at {value}{state}, which you wrote as {symbol:?}")
        }
        _ => format!("every cell must end at {value}{state}"),
    }
}

fn write_solution(
    solved: &Solved,
    solution: &Solution,
    legend: &Legend,
    streams: &mut Streams,
) -> io::Result<()> {
    let rules = solved.puzzle.rules();
    let claim = if solution.proven { "the proven minimum" } else { "not proven to be the minimum" };
    write!(streams.out, "{}, {claim}. ", counted(solution.moves, "move", "moves"))?;
    if let Some(order) = &solution.order {
        writeln!(streams.out, "Press these cells in this order:\n")?;
        for (&cell, turn) in order.iter().zip(1..) {
            let (row, column) = rules.layout().place(Cell::new(cell));
            writeln!(streams.out, "{turn:>4}. row {}, column {}", row + 1, column + 1)?;
        }
        return Ok(());
    }
    let presses = solution.presses.as_deref().unwrap_or_default();
    if rules.description().is_told_in_steps() {
        write_steps(solved, streams)?;
    } else {
        if rules.cells().any(|cell| rules.is_pressable(cell)) {
            writeln!(streams.out, "Press each cell as often as shown, in any order:")?;
            draw(rules.shape(), presses, AnsiColor::Green, streams)?;
        } else {
            writeln!(streams.out, "Press these, in any order:\n")?;
        }
        if rules.shape().extent() <= MAX_VARIANT_CELLS {
            list(presses, solution, streams)?;
        }
    }
    if let Some(goal) = &solution.goal {
        writeln!(
            streams.out,
            "Every cell then shows {}.",
            printable(&in_own_symbol(goal, legend))
        )?;
    }
    if solved.way().is_some_and(Way::is_ordered) {
        return Ok(());
    }
    let solutions = counted(readable(solved.solution_count), "solution", "solutions");
    writeln!(streams.out, "This board has {solutions}.")
}

fn in_own_symbol(goal: &Goal, legend: &Legend) -> String {
    match (goal, legend) {
        (Goal::Word(name), _) => name.clone(),
        (Goal::Value(0), Legend { dark: Some(symbol), lit: Some(_) })
        | (Goal::Value(1), Legend { lit: Some(symbol), .. })
            if !symbol.is_empty() =>
        {
            symbol.clone()
        }
        (Goal::Value(value), _) => value.to_string(),
    }
}

/// In the window's words, as in "Hit statue 2 three times."
fn write_steps(solved: &Solved, streams: &mut Streams) -> io::Result<()> {
    let rules = solved.puzzle.rules();
    let texts = Translations::new([]);
    let order = if solved.way().is_some_and(Way::is_ordered) { "this" } else { "any" };
    writeln!(streams.out, "Do this, in {order} order:\n")?;
    let mut board = solved.puzzle.board().clone();
    for (run, number) in solved.way().map(Way::runs).unwrap_or_default().into_iter().zip(1..) {
        let step = printable(&texts.step(rules, run));
        if rules.description().is_one_row() {
            board = rules.after_turns(&board, run.turns());
            let after = printable(&rows::named(rules.description(), board.values()).concat());
            writeln!(streams.out, "{number:>4}. {step:<42} → {after}")?;
        } else {
            writeln!(streams.out, "{number:>4}. {step}")?;
        }
    }
    writeln!(streams.out)
}

fn list(presses: &[String], solution: &Solution, streams: &mut Streams) -> io::Result<()> {
    let mut item = |what: String, times: u32| match times {
        0 => Ok(()),
        1 => writeln!(streams.out, "  {what}"),
        _ => writeln!(streams.out, "  {what}, {times} times"),
    };
    for (digits, row) in presses.iter().zip(1..) {
        for (digit, column) in digits.chars().zip(1..) {
            item(format!("row {row}, column {column}"), digit.to_digit(10).unwrap_or(0))?;
        }
    }
    for (name, times) in &solution.switches {
        item(format!("switch {}", printable(name)), (*times).into())?;
    }
    writeln!(streams.out)
}

fn write_witness(rules: &Rules, witness: &[String], streams: &mut Streams) -> io::Result<()> {
    writeln!(streams.out, "It cannot be cleared. Look at the cells that are not 0 here:")?;
    draw(rules.shape(), witness, AnsiColor::Red, streams)?;
    match rules.colors() {
        2 => writeln!(
            streams.out,
            "Every press flips an even number of them, but an odd number must change."
        )?,
        colors => writeln!(
            streams.out,
            "Count each that many times. Every press adds a multiple of {colors} to the total, but the goal's total is not a multiple of {colors} away."
        )?,
    }
    if rules.description().wants_all_same() {
        writeln!(
            streams.out,
            "That holds for every color, since these numbers sum to a multiple of {}.",
            rules.colors()
        )?;
    }
    Ok(())
}

fn write_obstacle(solved: &Solved, streams: &mut Streams) -> io::Result<()> {
    if solved.outlook == Outlook::Impossible(Obstacle::Stops) {
        return writeln!(
            streams.out,
            "It cannot be cleared: the stops forbid it. It could be if the dials went all the way round."
        );
    }
    writeln!(streams.out, "It cannot be cleared in this game, though it could be in any order.")?;
    let Outlook::Impossible(Obstacle::Count { possible, needed }) = &solved.outlook else {
        return writeln!(streams.out, "No allowed presses lead to the dark board.");
    };
    let possible: Vec<String> = possible.iter().map(u8::to_string).collect();
    writeln!(
        streams.out,
        "However it is cleared, the presses on dark cells less those on lit cells leave {} modulo 4. Taking turns from a lit cell to a lit cell leaves {needed}.",
        possible.join(" or ")
    )
}

/// Only a hexagon is spaced out, to keep its outline. What is drawn can be read back.
fn draw(shape: &Shape, rows: &[String], color: AnsiColor, streams: &mut Streams) -> io::Result<()> {
    let is_colored = streams.is_colored && shape.extent() <= MAX_VARIANT_CELLS;
    let is_hex = shape.name() == ShapeName::Hex;
    // Names of several letters have their own spacing.
    let gap = if is_hex && !rows.iter().any(|row| row.contains(',')) { " " } else { "" };
    writeln!(streams.out)?;
    for (row, place) in rows.iter().zip(0..) {
        write!(
            streams.out,
            "{:1$}",
            "",
            if is_hex { 1 + rows.len() - shape.row_length(place) } else { 2 }
        )?;
        if is_colored || is_hex {
            for symbol in row.chars() {
                let style = match symbol {
                    '0' | rows::HOLE => Style::new().dimmed(),
                    _ => color.on_default().bold(),
                };
                let style = if is_colored { style } else { Style::new() };
                write!(streams.out, "{gap}{style}{symbol}{style:#}")?;
            }
            writeln!(streams.out)?;
        } else {
            writeln!(streams.out, "{row}")?;
        }
    }
    writeln!(streams.out)
}
