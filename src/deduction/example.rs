//! The picture of each technique and kind of clue: the smallest position that shows it.

use super::fact::Setting;
use super::{CellSet, ClueKind, Drill, Fact, Position, Source, Technique};
use crate::puzzle::{Cell, Chart, Clue, Puzzle, Rules};

/// A position in text. A cell takes three characters, and is open if the outer two are brackets. Between
/// them is `*` for a lit star, `o` for a dark one, `~` for a cloud, or a number.
#[derive(Debug, PartialEq)]
pub(crate) struct Example {
    rows: &'static [&'static str],
    /// The presses that the top row takes, if it says.
    top_row: Option<usize>,
}

const fn drawn(rows: &'static [&'static str]) -> Example {
    Example { rows, top_row: None }
}

const fn with_top_row(presses: usize, rows: &'static [&'static str]) -> Example {
    Example { rows, top_row: Some(presses) }
}

const LAST_CELL: &[Example] = &[drawn(&[" * [ ]"]), drawn(&[" o [ ]"])];
const SPENT: &[Example] = &[drawn(&["[ ] 0 [ ]"])];
const FULL: &[Example] = &[drawn(&["[ ] 2 [ ]"])];
const TWINS: &[Example] = &[drawn(&["[o][*][ ]"]), drawn(&["[*][*][ ]"])];
#[rustfmt::skip]
const NO_ROOM: &[Example] = &[drawn(&[
    "[o][1][ ]",
    " . [ ] . ",
])];
#[rustfmt::skip]
const INSIDE: &[Example] = &[drawn(&[
    "[1][3][ ]",
    " . [ ] . ",
])];
const OVERLAP: &[Example] = &[drawn(&["[ ][1][2][ ]"])];
#[rustfmt::skip]
const GAP: &[Example] = &[drawn(&[
    "[o][3][ ]",
    " . [ ] . ",
])];
const CLAIM: &[Example] = &[with_top_row(1, &["[ ][*][ ][ ][ ]"])];
#[rustfmt::skip]
const CHAIN: &[Example] = &[with_top_row(1, &[
    "[ ] . [ ][ ]",
    " o [ ] o  . ",
])];
const NUMBERS: &[Example] = &[drawn(&["[ ] 2 [ ]"]), drawn(&["[ ] 0 [ ]"])];
const CLOUDS: &[Example] = &[drawn(&[" * [~]"])];
const LINES: &[Example] = &[with_top_row(2, &["[ ] . [ ] . "])];

impl Example {
    pub fn of_technique(technique: Technique) -> &'static [Self] {
        match technique {
            Technique::LastCell => LAST_CELL,
            Technique::Spent => SPENT,
            Technique::Full => FULL,
            Technique::Twins => TWINS,
            Technique::NoRoom => NO_ROOM,
            Technique::Inside => INSIDE,
            Technique::Overlap => OVERLAP,
            Technique::Gap => GAP,
            Technique::Claim => CLAIM,
            Technique::Chain => CHAIN,
        }
    }

    pub fn of_clue(kind: ClueKind) -> &'static [Self] {
        match kind {
            ClueKind::Locks => LAST_CELL,
            ClueKind::Numbers => NUMBERS,
            ClueKind::Clouds => CLOUDS,
            ClueKind::Lines | ClueKind::Minimum => LINES,
        }
    }

    /// Where there are two, the first ends in a press and the second in a cross.
    pub fn most_like(examples: &'static [Self], is_press: bool) -> Option<&'static Self> {
        if is_press { examples.first() } else { examples.last() }
    }

    /// The position, with the step that the hints would take in it.
    pub fn drill(&self) -> Option<Drill> {
        let width = self.rows.first()?.len() / 3;
        let rules = Rules::classic(width, self.rows.len()).ok()?;
        let setting = Setting::new(&Puzzle::all_lit(rules.clone()), None);
        let cells = || rules.cells().zip(self.rows.iter().flat_map(|row| row.as_bytes().chunks(3)));
        let open: CellSet =
            cells().filter(|(_, text)| text[0] == b'[').map(|(cell, _)| cell).collect();

        let mut board = rules.cleared_board();
        let mut chart = Chart::default();
        let mut facts = Vec::new();
        for (cell, text) in cells() {
            let open = setting.lights[cell.index()].open & open;
            match text[1] {
                b'*' => {
                    board.0.set(cell.index(), 1);
                    facts.push(Fact { source: Source::Light(cell), open, need: 1 });
                }
                b'o' => facts.push(Fact { source: Source::Light(cell), open, need: 0 }),
                b'~' => chart.clouds.extend([cell]),
                digit @ b'0'..=b'9' => {
                    facts.push(Fact {
                        source: Source::Number(cell),
                        open,
                        need: (digit - b'0').into(),
                    });
                }
                _ => {}
            }
        }
        if let Some(presses) = self.top_row {
            let line = Clue::Line { cells: (0..width).map(Cell::new).collect(), presses };
            facts.push(Fact { open: setting.cells_of(&line) & open, ..setting.fact(0, &line) });
            chart.clues.insert(line);
        }
        let position = Position::of_facts(&setting, facts);
        let step = position.named_deduction()?;
        Some(Drill { puzzle: Puzzle::from_board(rules, board), chart, position, step })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_picture_shows_its_own_technique_and_brute_force_agrees() {
        let of_clues = [ClueKind::Numbers, ClueKind::Clouds, ClueKind::Lines]
            .map(|kind| (None, Example::of_clue(kind)));
        let of_techniques = Technique::ALL.map(|it| (Some(it), Example::of_technique(it)));
        for (technique, examples) in of_techniques.into_iter().chain(of_clues) {
            for example in examples {
                let drill = example.drill().unwrap();
                assert!(technique.is_none() || drill.step.technique == technique, "{example:?}");
                assert!(
                    drill.step.settled.iter().all(|&(cell, times)| drill.proves(cell, times > 0))
                );
            }
        }
    }
}
