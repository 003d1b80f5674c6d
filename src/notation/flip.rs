//! The game IDs and save files of Flip, from Simon Tatham's puzzle collection.
//!
//! An ID is `WxH:MATRIX,GRID`, both fields bits in hex. For N cells, bit `i·N + j` of the matrix says
//! that pressing `i` changes `j`. A save holds an ID's parts and a history.

use bitvec::prelude::*;
use data_encoding::HEXLOWER_PERMISSIVE as HEX;

use crate::puzzle::{
    Cell, Description, MAX_VARIANT_CELLS, Puzzle, PuzzleError, Rule, RuleName, Rules, Shape,
    ShapeName,
};

/// The ID of a larger board would not fit in a board file.
const MAX_CELLS: usize = 32_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FlipError {
    #[error("this is a seed for Flip's own generator: copy the ID from Game > Specific in Flip")]
    Seed,
    #[error("this Flip ID is mistyped or incomplete")]
    Damaged,
    #[error("line {0} of this Flip save is damaged")]
    DamagedSave(usize),
    #[error("this is a save of {0}, and not of Flip")]
    OtherGame(String),
    #[error("Flip has only full rectangles of up to {MAX_CELLS} cells, two colors and a dark goal")]
    Inexpressible,
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// Whether the text is meant as an ID or a save, valid or not.
pub(crate) fn looks_like(text: &str) -> bool {
    let head = &text.trim_start()[..text.trim_start().floor_char_boundary(48)];
    let is_id = head.split_once([':', '#']).is_some_and(|(size, rest)| {
        // `5x5: the door` is a title, and `1#1#` a row.
        size.contains(['x', 'X'])
            && read_size(size).is_some()
            && rest.starts_with(|next: char| next.is_ascii_hexdigit())
    });
    is_id || head.starts_with("SAVEFILE:")
}

pub(crate) fn read(text: &str) -> Result<Puzzle, FlipError> {
    let text = text.trim_start();
    if text.starts_with("SAVEFILE:") {
        return read_save(text);
    }
    let (size, fields) =
        text.split_once(':').filter(|(size, _)| !size.contains('#')).ok_or(FlipError::Seed)?;
    read_fields(read_size(size).ok_or(FlipError::Damaged)?, fields)
}

fn read_size(text: &str) -> Option<(usize, usize)> {
    let text = text.trim_end_matches(['c', 'r', 'C', 'R']);
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    Some((width.parse().ok()?, height.parse().ok()?))
}

/// Exactly `count` bits, padded with zeros. A long ID may have been wrapped over lines.
fn read_bits(hex: &str, count: usize) -> Result<BitVec<u8, Msb0>, FlipError> {
    let mut digits: Vec<u8> = hex.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    if digits.len() != count.div_ceil(4) {
        return Err(FlipError::Damaged);
    }
    digits.resize(digits.len().next_multiple_of(2), b'0');
    let mut bits = BitVec::from_vec(HEX.decode(&digits).map_err(|_| FlipError::Damaged)?);
    if bits.split_off(count).any() { Err(FlipError::Damaged) } else { Ok(bits) }
}

fn read_fields((width, height): (usize, usize), fields: &str) -> Result<Puzzle, FlipError> {
    let cells = Rules::classic(width, height)?.cell_count();
    let (matrix, grid) = fields.split_once(',').ok_or(FlipError::Damaged)?;
    let (grid, matrix) = (read_bits(grid, cells)?, read_bits(matrix, cells.saturating_mul(cells))?);
    let reach = |press: Cell| matrix[press.index() * cells..][..cells].iter_ones().map(Cell::new);
    let variants = [ShapeName::Grid, ShapeName::Torus]
        .into_iter()
        .flat_map(|shape| RuleName::ALL.map(|rule| (shape, rule)));
    let named = variants
        .filter_map(|(shape, rule)| {
            Rules::new(Description {
                rule: rule.rule(),
                ..Description::new(shape.sized(width, height))
            })
            .ok()
        })
        .find(|rules| rules.cells().all(|press| reach(press).eq(rules.reach(press))));
    let rules = match named {
        Some(rules) => rules,
        None if cells > MAX_VARIANT_CELLS => return Err(PuzzleError::TooManyCells.into()),
        None => {
            let rule =
                Rule::Wired((0..cells).map(|press| reach(Cell::new(press)).collect()).collect());
            Rules::new(Description { rule, ..Description::new(Shape::rectangle(width, height)) })?
        }
    };
    Ok(Puzzle::new(rules, &grid.iter().by_vals().map(u8::from).collect::<Vec<_>>())?)
}

/// A line of a save: `KEY:LENGTH:VALUE`.
struct Record<'a> {
    key: &'a str,
    value: &'a str,
    line: usize,
}

fn records(text: &str) -> impl Iterator<Item = Result<Record<'_>, FlipError>> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim_end).zip(1..);
    lines.filter(|(record, _)| !record.is_empty()).map(|(record, line)| {
        record
            .split_once(':')
            .and_then(|(key, rest)| Some((key, rest.split_once(':')?)))
            .filter(|(_, (length, value))| length.parse() == Ok(value.len()))
            .map(|(key, (_, value))| Record { key: key.trim_end(), value, line })
            .ok_or(FlipError::DamagedSave(line))
    })
}

impl Record<'_> {
    fn is_step(&self) -> bool {
        matches!(self.key, "MOVE" | "SOLVE" | "RESTART")
    }
}

/// The puzzle that a save began with, and how many steps of its history have been taken.
fn read_save_start(text: &str) -> Result<(Puzzle, usize), FlipError> {
    let (mut size, mut start, mut taken, mut steps, mut last) = (None, None, None, 0, 0);
    for record in records(text) {
        let record @ Record { key, value, line } = record?;
        let damaged = FlipError::DamagedSave(line);
        match (key, size) {
            ("GAME", _) if value != "Flip" => {
                return Err(FlipError::OtherGame(super::excerpt(value)));
            }
            ("CPARAMS" | "DESC", _) if start.is_some() => return Err(damaged),
            ("CPARAMS", _) => size = Some(read_size(value).ok_or(damaged)?),
            ("DESC", Some(size)) => start = Some(read_fields(size, value)?),
            ("STATEPOS", _) => {
                let state = value.parse::<usize>().ok();
                taken = Some(state.and_then(|state| state.checked_sub(1)).ok_or(damaged)?);
            }
            _ => steps += usize::from(record.is_step()),
        }
        last = line;
    }
    start.zip(taken.filter(|&taken| taken <= steps)).ok_or(FlipError::DamagedSave(last))
}

/// Reads the text twice, so that a long history takes no memory.
fn read_save(text: &str) -> Result<Puzzle, FlipError> {
    let (start, taken) = read_save_start(text)?;
    let (rules, (width, height)) = (start.rules(), start.rules().shape().size());
    let mut presses = rules.no_presses();
    for Record { key, value, line } in records(text).flatten().filter(Record::is_step).take(taken) {
        let place = || {
            value
                .strip_prefix('M')?
                .split_once(',')
                .and_then(|(x, y)| x.parse::<usize>().ok().zip(y.parse::<usize>().ok()))
        };
        match (key, place()) {
            ("MOVE", Some((x, y))) if x < width && y < height => {
                presses.add(Cell::new(y * width + x))
            }
            ("MOVE", _) => return Err(FlipError::DamagedSave(line)),
            ("RESTART", _) => presses = rules.no_presses(),
            _ => {}
        }
    }
    Ok(Puzzle::from_board(rules.clone(), rules.after(start.board(), &presses)))
}

pub(crate) fn can_express(rules: &Rules) -> bool {
    let Description { shape, colors, goal, .. } = rules.description();
    shape.name().is_rectangular()
        && !shape.has_holes()
        && (*colors, *goal) == (2, 0)
        && rules.cell_count() <= MAX_CELLS
}

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, FlipError> {
    let (rules, cells) = (puzzle.rules(), puzzle.rules().cell_count());
    if !can_express(rules) {
        return Err(FlipError::Inexpressible);
    }
    let hex = |count: usize, ones: &mut dyn Iterator<Item = usize>| {
        let mut bits = bitvec![u8, Msb0; 0; count];
        ones.for_each(|index| bits.set(index, true));
        let mut hex = HEX.encode(bits.as_raw_slice());
        hex.truncate(count.div_ceil(4));
        hex
    };
    let mut links = rules.cells().flat_map(|press| {
        rules.reach(press).into_iter().map(move |cell| press.index() * cells + cell.index())
    });
    let (width, height) = rules.shape().size();
    Ok(format!(
        "{width}x{height}:{},{}",
        hex(cells * cells, &mut links),
        hex(cells, &mut puzzle.board().0.support())
    ))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::notation::rows;
    use crate::solver::solve;
    use crate::testing::{random_puzzle, random_rules, reference, seeded};

    fn save(position: usize, history: &str) -> String {
        let records = format!(
            "SAVEFILE=Puzzles;GAME=Flip;CPARAMS=3x2c;DESC=12;STATEPOS={position};{history}"
        )
        .replace("=12", "=99e674ccb,cc");
        let lines = records.split(';').filter_map(|record| record.split_once('='));
        lines.map(|(key, value)| format!("{key:8}:{}:{value}\r\n", value.len())).collect()
    }

    #[test]
    fn ids_from_flip_have_their_minimum_and_are_written_back_unchanged() {
        for row in reference("flip-ids") {
            let puzzle = read(&row[1]).unwrap();
            let presses = solve(&puzzle).presses().unwrap().clone();
            assert!(looks_like(&row[1]) && puzzle.is_cleared_by(&presses));
            assert_eq!(
                (presses.count().to_string(), write(&puzzle).unwrap()),
                (row[0].clone(), row[1].clone())
            );
        }
    }

    #[test]
    fn a_known_matrix_gets_its_name() {
        let knight = Description {
            rule: Rule::Knight,
            ..Description::new(Shape::Torus { width: 5, height: 6 })
        };
        for rules in [Rules::new(knight).unwrap(), Rules::classic(51, 50).unwrap()] {
            let puzzle = Puzzle::all_lit(rules);
            assert_eq!(
                read(&write(&puzzle).unwrap().to_uppercase().replace(':', "r:")),
                Ok(puzzle)
            );
        }
    }

    #[test]
    fn whatever_flip_can_express_comes_back_with_the_same_presses() {
        let mut rng = seeded(30);
        let all: Vec<_> = (0..3000).map(|_| random_rules(&mut rng)).filter(can_express).collect();
        assert!(all.len() > 50);
        for rules in all {
            let puzzle = random_puzzle(&rules, &mut rng);
            let back = read(&write(&puzzle).unwrap()).unwrap();
            assert!(
                back.board() == puzzle.board()
                    && rules.cells().all(|cell| back.rules().reach(cell) == rules.reach(cell))
            );
        }
    }

    #[test]
    fn a_save_opens_at_its_position() {
        let history = "MOVE=M0,0;SOLVE=S010000;RESTART=12;MOVE=M1,1";
        let boards = [1, 2, 3, 4, 5]
            .map(|position| rows::of_puzzle(&read(&save(position, history)).unwrap()).join("/"));
        assert_eq!(boards, ["110/011", "010/101", "010/101", "110/011", "000/000"]);
        assert_eq!(read(&save(6, history)), Err(FlipError::DamagedSave(9)));
        assert_eq!(read(&save(1, "DESC=12")), Err(FlipError::DamagedSave(6)));
        assert_eq!(read(&save(2, "MOVE=M3,0")), Err(FlipError::DamagedSave(6)));
        assert_eq!(
            read(&save(1, "").replace("Flip", "Loop")),
            Err(FlipError::OtherGame("Loop".into()))
        );
    }

    #[test]
    fn slips_are_refused_or_leave_a_real_puzzle() {
        assert_eq!(read("5x5c#12345"), Err(FlipError::Seed));
        assert_eq!(read("3x2:99e674ccb,c"), Err(FlipError::Damaged));
        let mut rng = seeded(31);
        for text in
            ["3x2:99e674ccb,cc".into(), save(3, "MOVE=M0,0;MOVE=M2,1")].iter().cycle().take(5000)
        {
            let mut bytes = text.clone().into_bytes();
            let place = rng.random_range(0..bytes.len());
            bytes[place] = b"0139f:,x#\n-"[rng.random_range(0..11)];
            if let Ok(puzzle) = read(str::from_utf8(&bytes).unwrap()) {
                assert_eq!(read(&write(&puzzle).unwrap()), Ok(puzzle));
            }
        }
    }
}
