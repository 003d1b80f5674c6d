//! The one-line form of many programming exercises: `[.#.#] (0,1) (2) (1,3) {3,5}`.
//!
//! The lights that are wanted come first, and then the cells of each switch, counted from 0. The board
//! starts dark. The switches are named A, B, C and so on.

use super::{Warning, excerpt};
use crate::puzzle::{
    Cell, Description, MAX_SWITCHES, Puzzle, PuzzleError, Rule, Rules, Shape, Switch, Target,
    Wiring,
};

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ExerciseError {
    #[error("line {line} has {text:?} where a switch should be, written as (0,2)")]
    NotASwitch { line: usize, text: String },
    #[error("line {line} names light {light}, but its lights count from 0 to {last}")]
    NoSuchLight { line: usize, light: usize, last: usize },
    #[error("there are several puzzles, one to a line: give one, or use `solve --each`")]
    Several,
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// The lights, and what follows them.
fn split(line: &str) -> Option<(&str, &str)> {
    let (lights, rest) = line.trim().strip_prefix('[')?.split_once(']')?;
    let is_lights =
        lights.contains(['.', '#']) && lights.chars().all(|symbol| ".# ".contains(symbol));
    let first_switch = rest.trim_start().strip_prefix('(')?.trim_start();
    let is_switch = first_switch.starts_with(|next: char| next.is_ascii_digit() || next == ')');
    if is_lights && is_switch { Some((lights, rest)) } else { None }
}

pub(crate) fn is_line(line: &str) -> bool {
    split(line).is_some()
}

/// Whether the text is meant in this form, valid or not. It may have a title.
pub(crate) fn looks_like(text: &str) -> bool {
    const SAMPLE_LINES: usize = 8;
    text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES).any(is_line)
}

/// Adds to `warnings` all that it skips.
pub(crate) fn read(
    text: &str,
    first_line: usize,
    warnings: &mut Vec<Warning>,
) -> Result<Puzzle, ExerciseError> {
    let mut puzzle = None;
    for (text, line) in text.lines().zip(first_line..).filter(|(text, _)| !text.trim().is_empty()) {
        match (split(text), &puzzle) {
            (Some(_), Some(_)) => return Err(ExerciseError::Several),
            (Some((lights, rest)), None) => puzzle = Some(read_line(lights, rest, line, warnings)?),
            // More switches on a line of their own must not be dropped.
            (None, Some(_)) if text.contains('(') => {
                return Err(ExerciseError::NotASwitch { line, text: excerpt(text) });
            }
            (None, _) => warnings.push(Warning::skipped(line, text)),
        }
    }
    Ok(puzzle.ok_or(PuzzleError::NoCells)?)
}

fn read_line(
    lights: &str,
    mut rest: &str,
    line: usize,
    warnings: &mut Vec<Warning>,
) -> Result<Puzzle, ExerciseError> {
    let wanted: Vec<u8> = lights
        .chars()
        .filter(|&symbol| symbol != ' ')
        .map(|symbol| u8::from(symbol == '#'))
        .collect();
    let mut switches = Vec::new();
    loop {
        rest = rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == ',');
        let refusal = || ExerciseError::NotASwitch { line, text: excerpt(rest) };
        if rest.is_empty() {
            break;
        } else if rest.starts_with('{') {
            let (braces, after) = rest.split_at(rest.find('}').ok_or_else(refusal)? + 1);
            warnings.push(Warning::skipped(line, braces));
            rest = after;
        } else if switches.len() == MAX_SWITCHES {
            return Err(PuzzleError::TooManySwitches.into());
        } else {
            let (cells, after) = rest
                .strip_prefix('(')
                .and_then(|inside| inside.split_once(')'))
                .ok_or_else(refusal)?;
            let cells = cells.split([',', ' ']).filter(|cell| !cell.is_empty()).map(str::parse);
            let cells = cells.collect::<Result<Vec<usize>, _>>().map_err(|_| refusal())?;
            switches.push(switch(switches.len(), &cells, wanted.len(), line)?);
            rest = after;
        }
    }
    let dark = vec![0; wanted.len()];
    let description = Description {
        rule: Rule::Geared(Wiring { cells: Vec::new(), switches }),
        target: Some(Target::Picture(wanted)),
        ..Description::new(Shape::rectangle(dark.len(), 1))
    };
    Ok(Puzzle::new(Rules::new(description)?, &dark)?)
}

fn switch(
    place: usize,
    cells: &[usize],
    light_count: usize,
    line: usize,
) -> Result<Switch, ExerciseError> {
    if let Some(&light) = cells.iter().find(|&&cell| cell >= light_count) {
        return Err(ExerciseError::NoSuchLight { line, light, last: light_count - 1 });
    }
    let effect = cells.iter().map(|&cell| (Cell::new(cell), 1)).collect();
    Ok(Switch { name: Switch::lettered_name(place), effect })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::wiring;

    fn plain(text: &str) -> Result<Puzzle, ExerciseError> {
        assert!(looks_like(text), "{text}");
        read(text, 1, &mut Vec::new())
    }

    #[test]
    fn a_line_is_a_picture_and_switches_however_it_is_typed() {
        let clean = plain("[.#.#] (0,1) (2) (1,3)").unwrap();
        let description = clean.rules().description();
        assert_eq!(wiring::write(&description.rule).unwrap(), "A:1,2; B:3; C:2,4");
        assert_eq!(description.picture(), Some(&[0, 1, 0, 1][..]));
        assert_eq!(clean.board().lit_count(), 0);
        for text in [
            "  [.#.#](0, 1)(2)(1 3)\r\n\r\n",
            "[. # . #] (0,1), (2), (1,3)",
            "Day 10\n\n[.#.#] (0,1) (2) (1,3)",
        ] {
            assert_eq!(plain(text).as_ref(), Ok(&clean), "{text}");
        }
    }

    #[test]
    fn braces_are_skipped_and_said_to_be() {
        let mut warnings = Vec::new();
        assert_eq!(read("[.#] (0,1) (0) {3,5}", 4, &mut warnings), plain("[.#] (0,1) (0)"));
        assert_eq!(warnings, [Warning::skipped(4, "{3,5}")]);
    }

    #[test]
    fn mistakes_are_named() {
        let not_a_switch =
            |line, text: &str| Err(ExerciseError::NotASwitch { line, text: text.into() });
        assert_eq!(
            plain("[.#] (0,2)"),
            Err(ExerciseError::NoSuchLight { line: 1, light: 2, last: 1 })
        );
        assert_eq!(plain("[.#] (0) (1"), not_a_switch(1, "(1"));
        assert_eq!(plain("[.#] (0) {1"), not_a_switch(1, "{1"));
        assert_eq!(plain("[.#] (0)\n(1)"), not_a_switch(2, "(1)"));
        assert_eq!(plain("[.#] (0)\n[#.] (1)"), Err(ExerciseError::Several));
        assert!(!looks_like("[.#.] (top)\n[###]"));
    }
}
