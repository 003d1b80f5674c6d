//! Finds the puzzle that an `INPUT` argument stands for.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Failure;
use crate::notation::{self, code};
use crate::puzzle::Puzzle;
use crate::store::read_text;

const MAX_MEBIBYTES: u64 = 256;

/// `expected` says what the argument could have been, for when it is none of those. A board on one line is folded to
/// `width`.
pub(super) fn read(
    input: Option<&Path>,
    expected: &str,
    width: Option<usize>,
    stdin: &mut dyn Read,
) -> Result<Puzzle, Failure> {
    let (source, text) = match input.filter(|&path| path != "-") {
        None => ("standard input".into(), read_text(stdin, MAX_MEBIBYTES)),
        Some(path) if path.exists() => {
            let file = File::open(path).map_err(Into::into);
            (path.to_string_lossy(), file.and_then(|file| read_text(file, MAX_MEBIBYTES)))
        }
        Some(path) => {
            let text = path.to_string_lossy();
            if !code::looks_like(&text) {
                return Err(Failure::bad_input(format!("{text:?} is not {expected}")));
            }
            return code::decode(&text).map_err(Failure::bad_input);
        }
    };
    let text =
        text.map_err(|error| Failure::bad_input(format!("cannot read {source}: {error}")))?;
    notation::read(&text, width).map_err(|error| Failure::bad_input(format!("{source}: {error}")))
}
