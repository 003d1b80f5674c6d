//! Finds each puzzle in a text of several: boards apart by blank lines, codes one to a line, or a pack.

use super::import;
use crate::notation::typed::{self, Block, TypedOptions};
use crate::notation::{code, exercise, flip};

/// The text of each puzzle, or of the whole pack. None is read yet, so counting them takes no memory.
pub(crate) fn each_text<'a>(
    text: &'a str,
    options: &'a TypedOptions,
) -> Box<dyn Iterator<Item = Block<'a>> + 'a> {
    if import::is_ron(text) {
        return Box::new(std::iter::once(Block { first_line: 1, text }));
    }
    let mut blocks = typed::blocks(text, options.colors).peekable();
    let with_titles = std::iter::from_fn(move || {
        let block = blocks.next()?;
        if let Some(&next) = blocks.peek()
            && let Some(titled) = block.as_title_of(next, text, options)
            && !names_its_rules(block.text)
            && !names_its_rules(next.text)
        {
            blocks.next();
            return Some(titled);
        }
        Some(block)
    });
    Box::new(with_titles.flat_map(puzzles_in))
}

fn names_its_rules(text: &str) -> bool {
    code::looks_like(text) || flip::looks_like(text) || exercise::is_line(text)
}

/// The block itself, or each of its lines if they are all codes, IDs or exercises.
fn puzzles_in(block: Block<'_>) -> Box<dyn Iterator<Item = Block<'_>> + '_> {
    if block.text.lines().all(names_its_rules) {
        let lines = block.text.lines().zip(block.first_line..);
        Box::new(lines.map(|(text, first_line)| Block { first_line, text }))
    } else {
        Box::new(std::iter::once(block))
    }
}
