//! Reads a text of several puzzles: boards apart by blank lines, codes one to a line, or a pack.

use super::import::{self, Import, ImportError};
use crate::notation::typed::{self, Block, TypedError, TypedOptions};
use crate::notation::{Warning, code, exercise, flip};

/// All are read before the first is solved, so that bad input gives no half answer.
const MAX_BOARDS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EachError {
    #[error(transparent)]
    Whole(#[from] ImportError),
    #[error("in board {number}, from line {line}: {source}")]
    Board { number: usize, line: usize, source: ImportError },
    #[error("one run is limited to {MAX_BOARDS} boards")]
    TooMany,
}

pub(crate) fn read_each(
    text: &str,
    options: &TypedOptions,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Import>, EachError> {
    if import::is_ron(text) {
        return Ok(vec![Import::read(text, options, warnings)?]);
    }
    let mut imports = Vec::new();
    let mut blocks = typed::blocks(text).peekable();
    while let Some(mut block) = blocks.next() {
        let is_title_of = |next: &Block| {
            !names_its_rules(&block.text)
                && !names_its_rules(&next.text)
                && block.is_title_of(next, options)
        };
        if let Some(next) = blocks.next_if(is_title_of) {
            block.join(&next);
        }
        for (line, text) in puzzles_in(&block) {
            if imports.len() == MAX_BOARDS {
                return Err(EachError::TooMany);
            }
            let number = imports.len() + 1;
            let import = Import::read_from(text, line, options, warnings);
            imports.push(import.map_err(|source| EachError::Board { number, line, source })?);
        }
    }
    if imports.is_empty() {
        return Err(ImportError::from(TypedError::Empty).into());
    }
    Ok(imports)
}

fn names_its_rules(text: &str) -> bool {
    code::looks_like(text) || flip::looks_like(text) || exercise::is_line(text)
}

/// The block itself, or each of its lines if they are all codes, IDs or exercises. Each has its line's number.
fn puzzles_in(block: &Block) -> Vec<(usize, &str)> {
    if block.text.lines().all(names_its_rules) {
        (block.first_line..).zip(block.text.lines()).collect()
    } else {
        vec![(block.first_line, &block.text)]
    }
}
