//! Share codes: a whole puzzle in a line that survives being read aloud.
//!
//! Stability: players keep these, so each version must always decode as it does here. A new layout
//! takes a new version digit. `docs/formats.md` lists the fields.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::bits::{BitReader, BitWriter, width_for};
use crate::puzzle::{
    Cell, Chart, ChartError, Clue, Description, MAX_VARIANT_CELLS, Puzzle, PuzzleError, Rule,
    Rules, Shape,
};

const PREFIX: &str = "SO";
const PLAIN: char = '1';
/// The same fields, and then a chart.
const CHARTED: char = '2';
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_BZIP2);

/// Douglas Crockford's base 32, which reads O as 0 and I and L as 1.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut base32 = Specification::new();
    base32.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    base32.translate.from.push_str("abcdefghjkmnpqrstvwxyzOoIiLl");
    base32.translate.to.push_str("ABCDEFGHJKMNPQRSTVWXYZ001111");
    base32.encoding().expect("the alphabet has 32 distinct symbols")
});

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("a share code starts with {PREFIX}{PLAIN} or {PREFIX}{CHARTED}")]
    NotACode,
    #[error("this share code is mistyped, or needs a newer version of Stars Out")]
    UnknownVersion,
    #[error("there are several share codes: give one at a time")]
    Several,
    #[error("this share code is mistyped or incomplete")]
    Damaged,
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Chart(#[from] ChartError),
}

/// Whether the text is meant as a share code, valid or not.
pub(crate) fn looks_like(text: &str) -> bool {
    split_version(text).is_some_and(|(_, body)| !body.contains(['.', '/', '\\']))
}

/// The prefix forgives the same look-alikes as the rest.
fn split_version(text: &str) -> Option<(char, &str)> {
    let (head, body) = without_punctuation(text).split_at_checked(PREFIX.len() + 1)?;
    match head.to_ascii_uppercase().as_bytes() {
        [b'S', b'O' | b'0', b'I' | b'L'] if body.starts_with(is_dash) => Some(('1', body)),
        &[b'S', b'O' | b'0', version @ b'0'..=b'9'] => Some((version.into(), body)),
        _ => None,
    }
}

/// A code that stood in a sentence brings its quotes and its full stop along.
fn without_punctuation(text: &str) -> &str {
    let is_around = |symbol: char| is_space(symbol) || "\"'`“”‘’«»「」()<>".contains(symbol);
    let text = text.trim_matches(is_around);
    text.strip_suffix(['.', ',', ';', '!', '?', '。']).unwrap_or(text).trim_matches(is_around)
}

fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

/// Word processors swap the hyphen for one of its relatives.
fn is_dash(symbol: char) -> bool {
    matches!(symbol, '-' | '\u{AD}' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(crate) fn encode(puzzle: &Puzzle) -> String {
    let Description { shape, rule, colors, goal } = puzzle.rules().description();
    let mut bits = BitWriter::default();
    write_shape(&mut bits, shape);
    write_rule(&mut bits, rule);
    bits.fixed((*colors).into(), 3);
    bits.fixed((*goal).into(), 3);
    for value in puzzle.board().values() {
        bits.fixed(value.into(), width_for((*colors).into()));
    }
    if let Some(chart) = puzzle.chart() {
        write_chart(&mut bits, chart, puzzle.rules());
    }
    seal(bits.into_bytes(), puzzle.chart().is_some())
}

/// It differs by version, so that a slip in that digit is caught too.
fn checksum(payload: &[u8], has_chart: bool) -> [u8; 4] {
    (CHECKSUM.checksum(payload) ^ u32::from(has_chart)).to_be_bytes()
}

/// Adds the checksum and spells the bytes in groups of four.
pub(crate) fn seal(mut bytes: Vec<u8>, has_chart: bool) -> String {
    bytes.extend(checksum(&bytes, has_chart));
    let mut code = format!("{PREFIX}{}", if has_chart { CHARTED } else { PLAIN });
    for (index, symbol) in BASE32.encode(&bytes).chars().enumerate() {
        if index % 4 == 0 {
            code.push('-');
        }
        code.push(symbol);
    }
    code
}

pub(crate) fn decode(text: &str) -> Result<Puzzle, CodeError> {
    let (version, body) = split_version(text).ok_or(CodeError::NotACode)?;
    let starts = [PLAIN, CHARTED].map(|version| format!("{PREFIX}{version}-"));
    if body.lines().any(|line| starts.iter().any(|start| line.trim().starts_with(start))) {
        return Err(CodeError::Several);
    }
    let has_chart = version == CHARTED;
    if version != PLAIN && !has_chart {
        return Err(CodeError::UnknownVersion);
    }
    let digits = body.replace(|symbol| is_space(symbol) || is_dash(symbol), "");
    let bytes = BASE32.decode(digits.as_bytes()).map_err(|_| CodeError::Damaged)?;
    let (payload, _) = (bytes.split_last_chunk())
        .filter(|(payload, sum)| checksum(payload, has_chart) == **sum)
        .ok_or(CodeError::Damaged)?;

    let mut bits = BitReader::new(payload);
    let rules = Rules::new(read_description(&mut bits).ok_or(CodeError::Damaged)?)?;
    let width = width_for(rules.colors().into());
    let values: Option<Vec<u8>> = rules.cells().map(|_| Some(bits.fixed(width)? as u8)).collect();
    let mut puzzle = Puzzle::new(rules, &values.ok_or(CodeError::Damaged)?)?;
    if has_chart {
        let chart = read_chart(&mut bits, puzzle.rules()).ok_or(CodeError::Damaged)?;
        puzzle = puzzle.with_chart(chart)?;
    }
    if bits.is_spent() { Ok(puzzle) } else { Err(CodeError::Damaged) }
}

fn write_chart(bits: &mut BitWriter, chart: &Chart, rules: &Rules) {
    for cell in rules.cells() {
        bits.fixed(chart.clouds.contains(&cell).into(), 1);
    }
    bits.number(chart.clues.len());
    for clue in &chart.clues {
        match clue {
            Clue::Lock(_) => bits.fixed(0, 2),
            Clue::Number { presses, .. } => {
                bits.fixed(1, 2);
                bits.number(*presses);
            }
            Clue::Line { cells, presses } => {
                bits.fixed(2, 2);
                bits.number(*presses);
                bits.number(cells.len());
            }
        }
        for cell in clue.cells() {
            bits.fixed(cell.index(), width_for(rules.cell_count()));
        }
    }
}

fn read_chart(bits: &mut BitReader, rules: &Rules) -> Option<Chart> {
    let cell = |bits: &mut BitReader| bits.fixed(width_for(rules.cell_count())).map(Cell::new);
    let mut chart = Chart::default();
    for cell in rules.cells() {
        if bits.fixed(1)? == 1 {
            chart.clouds.insert(cell);
        }
    }
    for _ in 0..bits.number()? {
        chart.clues.insert(match bits.fixed(2)? {
            0 => Clue::Lock(cell(bits)?),
            1 => Clue::Number { presses: bits.number()?, cell: cell(bits)? },
            2 => {
                let presses = bits.number()?;
                let count = bits.number().filter(|&count| count <= rules.cell_count())?;
                Clue::Line {
                    presses,
                    cells: (0..count).map(|_| cell(bits)).collect::<Option<_>>()?,
                }
            }
            _ => return None,
        });
    }
    Some(chart)
}

fn write_shape(bits: &mut BitWriter, shape: &Shape) {
    let mut header = |tag, sizes: &[usize]| {
        bits.fixed(tag, 3);
        for &size in sizes.iter() {
            bits.number(size);
        }
    };
    match *shape {
        Shape::Grid { width, height, ref holes } if holes.is_empty() => header(0, &[width, height]),
        Shape::Grid { width, height, ref holes } => {
            header(1, &[width, height]);
            for place in Shape::rectangle(width, height).places() {
                bits.fixed(holes.contains(&place).into(), 1);
            }
        }
        Shape::Torus { width, height } => header(2, &[width, height]),
        Shape::Hex { side } => header(3, &[side]),
        Shape::Cube { side } => header(4, &[side]),
        Shape::Graph { ref places } => {
            header(5, &[places.len()]);
            for &(x, y) in places {
                bits.fixed(x.into(), 8);
                bits.fixed(y.into(), 8);
            }
        }
    }
}

fn read_shape(bits: &mut BitReader) -> Option<Shape> {
    Some(match bits.fixed(3)? {
        0 => Shape::rectangle(bits.number()?, bits.number()?),
        1 => {
            let width = bits.number()?;
            let height = bits.number()?;
            let whole = Some(Shape::rectangle(width, height))
                .filter(|whole| whole.extent() <= MAX_VARIANT_CELLS)?;
            let mut holes = BTreeSet::new();
            for place in whole.places() {
                holes.extend((bits.fixed(1)? == 1).then_some(place));
            }
            Shape::Grid { width, height, holes }
        }
        2 => Shape::Torus { width: bits.number()?, height: bits.number()? },
        3 => Shape::Hex { side: bits.number()? },
        4 => Shape::Cube { side: bits.number()? },
        5 => {
            let places =
                (0..bits.number()?).map(|_| Some((bits.fixed(8)? as u8, bits.fixed(8)? as u8)));
            Shape::Graph { places: places.collect::<Option<_>>()? }
        }
        _ => return None,
    })
}

fn write_rule(bits: &mut BitWriter, rule: &Rule) {
    match rule {
        Rule::Plus => bits.fixed(0, 3),
        Rule::Hollow => bits.fixed(1, 3),
        Rule::Diagonal => bits.fixed(2, 3),
        Rule::Knight => bits.fixed(3, 3),
        Rule::Wired(wiring) => {
            bits.fixed(4, 3);
            for reach in wiring {
                bits.number(reach.len());
                for cell in reach.iter() {
                    bits.fixed(cell.index(), width_for(wiring.len()));
                }
            }
        }
    }
}

fn read_rule(bits: &mut BitReader, cells: usize) -> Option<Rule> {
    Some(match bits.fixed(3)? {
        0 => Rule::Plus,
        1 => Rule::Hollow,
        2 => Rule::Diagonal,
        3 => Rule::Knight,
        4 if cells <= MAX_VARIANT_CELLS => {
            let reach = |_| {
                let count = bits.number().filter(|&count| count <= cells)?;
                (0..count).map(|_| bits.fixed(width_for(cells)).map(Cell::new)).collect()
            };
            Rule::Wired((0..cells).map(reach).collect::<Option<_>>()?)
        }
        _ => return None,
    })
}

fn read_description(bits: &mut BitReader) -> Option<Description> {
    let shape = read_shape(bits)?;
    let rule = read_rule(bits, shape.cell_count())?;
    Some(Description { shape, rule, colors: bits.fixed(3)? as u8, goal: bits.fixed(3)? as u8 })
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::testing::{random_puzzle, random_rules, seeded};

    const ALL_LIT_5X5: &str = "SO1-0MM4-7ZZZ-ZR6M-0FSG";

    #[test]
    fn the_format_is_pinned_and_short() {
        let puzzle = Puzzle::all_lit(Rules::classic(5, 5).unwrap());
        assert_eq!(encode(&puzzle), ALL_LIT_5X5);
        assert!(encode(&puzzle).len() <= 24);
        assert_eq!(decode("S0l-oMM4-7ZZZ-ZR6M-OFSG"), Ok(puzzle));
    }

    #[test]
    fn a_code_is_read_out_of_a_sentence() {
        for text in [
            format!("{ALL_LIT_5X5}\u{A0}"),
            format!("{ALL_LIT_5X5}.\n"),
            format!("“{ALL_LIT_5X5}”!"),
            format!("`{ALL_LIT_5X5}`"),
            ALL_LIT_5X5.replace('-', "\u{2011}"),
            ALL_LIT_5X5.replace('-', "\u{A0}"),
        ] {
            assert!(looks_like(&text), "{text}");
            assert_eq!(decode(&text), Ok(Puzzle::all_lit(Rules::classic(5, 5).unwrap())), "{text}");
        }
    }

    #[test]
    fn every_variant_comes_back_in_any_letter_case() {
        let mut rng = seeded(9);
        let wide = Rules::classic(300, 17).unwrap();
        for rules in (0..500).map(|_| random_rules(&mut rng)).chain([wide]).collect::<Vec<_>>() {
            let puzzle = random_puzzle(&rules, &mut rng);
            let code = encode(&puzzle);
            assert_eq!(decode(&code).as_ref(), Ok(&puzzle));
            assert_eq!(
                decode(&format!(" {}\r\n", code.to_lowercase().replace('-', ""))),
                Ok(puzzle)
            );
        }
    }

    #[test]
    fn bytes_after_the_last_field_are_refused() {
        let mut bytes = BASE32.decode(ALL_LIT_5X5[3..].replace('-', "").as_bytes()).unwrap();
        bytes.truncate(bytes.len() - 4);
        bytes.push(0);
        assert_eq!(decode(&seal(bytes, false)), Err(CodeError::Damaged));
    }

    #[test]
    fn a_slip_of_the_hand_is_refused() {
        let code = ALL_LIT_5X5.replace('-', "").into_bytes();
        let assert_refused = |typed: Vec<u8>| {
            assert!(typed == code || decode(str::from_utf8(&typed).unwrap()).is_err())
        };
        for place in 2..code.len() {
            for symbol in BASE32.specification().symbols.bytes() {
                assert_refused([&code[..place], &[symbol], &code[place + 1..]].concat());
                assert_refused([&code[..place], &[symbol], &code[place..]].concat());
            }
            assert_refused([&code[..place], &code[place + 1..]].concat());
            let mut swapped = code.clone();
            swapped.swap(place - 1, place);
            assert_refused(swapped);
        }
    }

    #[test]
    fn noise_under_a_valid_checksum_is_refused_or_is_a_real_puzzle() {
        let mut rng = seeded(10);
        let noise = (0..5_000).map(|_| {
            let code = encode(&random_puzzle(&random_rules(&mut rng), &mut rng));
            let mut bytes = BASE32.decode(code[3..].replace('-', "").as_bytes()).unwrap();
            bytes.truncate(bytes.len() - 4);
            let place = rng.random_range(0..bytes.len().min(6));
            bytes[place] = rng.random();
            seal(bytes, false)
        });
        let puzzles: Vec<_> = noise.filter_map(|code| decode(&code).ok()).collect();
        assert!(!puzzles.is_empty());
        for puzzle in puzzles {
            assert_eq!(decode(&encode(&puzzle)), Ok(puzzle));
        }
    }
}
