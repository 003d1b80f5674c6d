//! The game IDs, saves and drawings of Flip, from Simon Tatham's puzzle collection.
//!
//! An ID is `WxH:MATRIX,GRID`, both fields bits in hex. For N cells, bit `i·N + j` of the matrix says
//! that pressing `i` changes `j`.

mod drawing;
mod save;

use std::borrow::Cow;

use bitvec::prelude::*;
use data_encoding::HEXLOWER_PERMISSIVE as HEX;

use crate::puzzle::{
    Cell, Description, MAX_VARIANT_CELLS, Puzzle, PuzzleError, Rule, RuleName, Rules, Shape,
    ShapeName,
};

/// The ID of a larger board would not fit in a board file.
const MAX_CELLS: usize = 32_000;
const SAVE_START: &str = "SAVEFILE:";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FlipError {
    #[error(
        "this is a seed for Flip's own generator, and holds no board: copy the ID from Game > Specific in Flip"
    )]
    Seed,
    #[error("this Flip ID or drawing is mistyped or incomplete")]
    Damaged,
    #[error("line {0} of this Flip save is damaged")]
    DamagedSave(usize),
    #[error("this is a save of {0}, and not of Flip")]
    OtherGame(String),
    #[error(
        "Flip has only full rectangles of up to {MAX_CELLS} cells, two colors and a dark goal, with no switches and in any order"
    )]
    Inexpressible,
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// Whether the text is meant as one of Flip's formats, valid or not.
pub(crate) fn looks_like(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(SAVE_START)
        || drawing::looks_like(text)
        || id_in_link(text).is_some()
        || looks_like_id(text)
}

fn looks_like_id(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(48)];
    let Some(end) = head.find([':', '#']) else { return false };
    let (size, rest) = head.split_at(end);
    if read_size(size).is_none() {
        return false;
    }
    let is_bare_number = size.bytes().all(|byte| byte.is_ascii_digit());
    match rest.strip_prefix(':') {
        // `1: 0,1` is a numbered row, and the matrix of 2×2 already has four digits.
        Some(fields) if is_bare_number => {
            fields.bytes().take_while(u8::is_ascii_hexdigit).count() >= 4 && text.contains(',')
        }
        // `5x5: the door` is a title.
        Some(fields) => fields.starts_with(|next: char| next.is_ascii_hexdigit()),
        // `1#1#` is a row, and a line with more below it is a title.
        None => !is_bare_number && !text.contains('\n'),
    }
}

/// What follows the `#` of a link to Flip on the web.
fn id_in_link(text: &str) -> Option<Cow<'_, str>> {
    let (page, id) = text.split_once('#').unwrap_or((text, ""));
    let is_link = page.ends_with("flip.html") && !page.contains(char::is_whitespace);
    is_link.then(|| percent_encoding::percent_decode_str(id).decode_utf8_lossy())
}

pub(crate) fn read(text: &str) -> Result<Puzzle, FlipError> {
    let text = text.trim();
    if text.starts_with(SAVE_START) {
        return save::read(text);
    }
    if drawing::looks_like(text) {
        return drawing::read(text);
    }
    let id = id_in_link(text).unwrap_or(Cow::Borrowed(text));
    let (size, fields) =
        id.split_once(':').filter(|(size, _)| !size.contains('#')).ok_or(FlipError::Seed)?;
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
    let grid = read_bits(grid, cells)?;
    let matrix = read_bits(matrix, cells.saturating_mul(cells))?;
    let reach =
        |press: Cell| matrix[press.index() * cells..][..cells].iter_ones().map(Cell::new).collect();
    let values: Vec<u8> = grid.iter().by_vals().map(u8::from).collect();
    puzzle_of((width, height), &values, reach)
}

/// Presses that are those of one of our variants make that variant, and any others a wiring.
fn puzzle_of(
    (width, height): (usize, usize),
    values: &[u8],
    reach: impl Fn(Cell) -> Vec<Cell>,
) -> Result<Puzzle, FlipError> {
    /// King and rook stay wirings, so that an ID keeps the share code under which its medal is filed.
    const RULES: [RuleName; 4] =
        [RuleName::Plus, RuleName::Hollow, RuleName::Diagonal, RuleName::Knight];
    let cells = values.len();
    let variants = [ShapeName::Grid, ShapeName::Torus]
        .into_iter()
        .flat_map(|shape| RULES.map(|rule| (shape, rule)));
    let named = variants
        .filter_map(|(shape, rule)| {
            Rules::new(Description {
                rule: rule.rule(),
                ..Description::new(shape.sized(width, height))
            })
            .ok()
        })
        .find(|rules| rules.cells().all(|press| reach(press) == rules.reach(press)));
    let rules = match named {
        Some(rules) => rules,
        None if cells > MAX_VARIANT_CELLS => return Err(PuzzleError::TooManyCells.into()),
        None => {
            let rule = Rule::Wired((0..cells).map(Cell::new).map(reach).collect());
            Rules::new(Description { rule, ..Description::new(Shape::rectangle(width, height)) })?
        }
    };
    Ok(Puzzle::new(rules, values)?)
}

pub(crate) fn can_express(rules: &Rules) -> bool {
    let description @ Description { shape, colors, only, .. } = rules.description();
    shape.name().is_rectangular()
        && !shape.has_holes()
        && *colors == 2
        && description.has_dark_goal()
        && only.is_none()
        && description.turning.is_usual()
        && rules.switches().is_empty()
        && rules.cell_count() <= MAX_CELLS
}

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, FlipError> {
    let rules = puzzle.rules();
    let cells = rules.cell_count();
    if !can_express(rules) {
        return Err(FlipError::Inexpressible);
    }
    let hex = |count: usize, ones: &mut dyn Iterator<Item = usize>| {
        let mut bits = bitvec![u8, Msb0; 0; count];
        for index in ones {
            bits.set(index, true);
        }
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
mod tests;
