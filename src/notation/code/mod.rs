//! Share codes: a whole puzzle in a line that survives being read aloud.
//!
//! Stability: players keep these, so each version must always decode as it does here. A new layout
//! takes a new version digit. `docs/formats.md` lists the fields.

mod fields;

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::bits::{BitReader, BitWriter};
use super::link;
use super::prose::{is_space, without_punctuation};
use crate::puzzle::{ChartError, Puzzle, PuzzleError};

const PREFIX: &str = "SO";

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
    #[error("a share code starts with {PREFIX}1, {PREFIX}2 or {PREFIX}3")]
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

/// A puzzle is written in the first that can hold it, so that its code never changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Version {
    One = 1,
    Two,
    Three,
}

impl Version {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    fn of(puzzle: &Puzzle) -> Self {
        if puzzle.fits_version_1() {
            Self::One
        } else if puzzle.has_fog() || !puzzle.rules().description().fits_version_2() {
            Self::Three
        } else {
            Self::Two
        }
    }

    fn digit(self) -> char {
        char::from(b'0' + self as u8)
    }
}

/// Whether the text is meant as a share code, valid or not.
pub(crate) fn looks_like(text: &str) -> bool {
    split_version(text).is_some_and(|(_, body)| !body.contains(['.', '/', '\\']))
}

/// The prefix forgives the same look-alikes as the rest.
fn split_version(text: &str) -> Option<(char, &str)> {
    let text = link::target(text).unwrap_or(text);
    let (head, body) = without_punctuation(text).split_at_checked(PREFIX.len() + 1)?;
    match head.to_ascii_uppercase().as_bytes() {
        [b'S', b'O' | b'0', b'I' | b'L'] if body.starts_with(is_dash) => Some(('1', body)),
        &[b'S', b'O' | b'0', version @ b'0'..=b'9'] => Some((version.into(), body)),
        _ => None,
    }
}

/// Word processors swap the hyphen for one of its relatives.
fn is_dash(symbol: char) -> bool {
    matches!(symbol, '-' | '\u{AD}' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// The same as [`encode`], but worked out only once for a puzzle, so that a frame may ask for it.
pub(crate) fn of(puzzle: &Puzzle) -> &str {
    puzzle.code.get_or_init(|| encode(puzzle).into())
}

pub(crate) fn encode(puzzle: &Puzzle) -> String {
    let mut bits = BitWriter::default();
    let version = Version::of(puzzle);
    fields::write(&mut bits, puzzle, version);
    seal(bits.into_bytes(), version)
}

/// It differs by version, so that a slip in that digit is caught too.
fn checksum(payload: &[u8], version: Version) -> [u8; 4] {
    (CHECKSUM.checksum(payload) ^ (version as u32 - 1)).to_be_bytes()
}

/// Adds the checksum and spells the bytes in groups of four.
pub(crate) fn seal(mut bytes: Vec<u8>, version: Version) -> String {
    bytes.extend(checksum(&bytes, version));
    let mut code = format!("{PREFIX}{}", version.digit());
    for (index, symbol) in BASE32.encode(&bytes).chars().enumerate() {
        if index % 4 == 0 {
            code.push('-');
        }
        code.push(symbol);
    }
    code
}

pub(crate) fn decode(text: &str) -> Result<Puzzle, CodeError> {
    let (digit, body) = split_version(text).ok_or(CodeError::NotACode)?;
    let starts = Version::ALL.map(|version| format!("{PREFIX}{}-", version.digit()));
    if body.lines().any(|line| starts.iter().any(|start| line.trim().starts_with(start))) {
        return Err(CodeError::Several);
    }
    let version = Version::ALL.into_iter().find(|version| version.digit() == digit);
    let version = version.ok_or(CodeError::UnknownVersion)?;
    let digits = body.replace(|symbol| is_space(symbol) || is_dash(symbol), "");
    let bytes = BASE32.decode(digits.as_bytes()).map_err(|_| CodeError::Damaged)?;
    let (payload, _) = (bytes.split_last_chunk())
        .filter(|(payload, sum)| checksum(payload, version) == **sum)
        .ok_or(CodeError::Damaged)?;

    let mut bits = BitReader::new(payload);
    let puzzle = fields::read(&mut bits, version)?;
    if bits.is_spent() { Ok(puzzle) } else { Err(CodeError::Damaged) }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::puzzle::Rules;
    use crate::testing::{any_puzzle, random_puzzle, random_rules, seeded};

    const ALL_LIT_5X5: &str = "SO1-0MM4-7ZZZ-ZR6M-0FSG";

    #[test]
    fn the_format_is_pinned() {
        let puzzle = Puzzle::all_lit(Rules::classic(5, 5).unwrap());
        assert_eq!(encode(&puzzle), ALL_LIT_5X5);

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
        assert_eq!(decode(&seal(bytes, Version::One)), Err(CodeError::Damaged));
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
        let originals: Vec<_> = (0..200).map(|_| any_puzzle(&mut rng)).collect();
        let noise = originals.iter().cycle().take(5_000).map(|puzzle| {
            let code = encode(puzzle);
            let mut bytes = BASE32.decode(code[3..].replace('-', "").as_bytes()).unwrap();
            bytes.truncate(bytes.len() - 4);
            let place = rng.random_range(0..bytes.len().min(12));
            bytes[place] = rng.random();
            seal(bytes, Version::of(puzzle))
        });
        let puzzles: Vec<_> = noise.filter_map(|code| decode(&code).ok()).collect();
        assert!(!puzzles.is_empty());
        for puzzle in puzzles {
            assert_eq!(decode(&encode(&puzzle)), Ok(puzzle));
        }
    }
}
