//! Finds the rows of a board in JSON: a list of rows, or an object with one such list.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::cells::as_one_cell;
use super::lines::{self, Line};
use crate::notation::Warning;

/// Parsing takes many times the text's size. A larger list is plain digits, which `brackets` reads.
const MAX_BYTES: usize = 8 << 20;

/// `None` if the text is not JSON that holds exactly one list of rows.
pub(super) fn rows(
    text: &str,
    first_line: usize,
    warnings: &mut Vec<Warning>,
) -> Option<Vec<Line<'static>>> {
    if text.len() > MAX_BYTES || !text.trim_start().starts_with(['[', '{']) {
        return None;
    }
    let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line_of = |part: &RawValue| {
        first_line + breaks.partition_point(|&at| at < lines::offset(text, part.get()))
    };
    let rows_of = |list| {
        let items: Vec<&RawValue> = serde_json::from_str(list).ok()?;
        items.iter().map(|item| Some(Line::new(line_of(item), row_text(item)?))).collect()
    };
    let Ok(fields) = serde_json::from_str::<BTreeMap<String, &RawValue>>(text) else {
        return rows_of(text);
    };
    let (boards, others): (Vec<_>, Vec<_>) =
        fields.iter().partition(|(_, value)| rows_of(value.get()).is_some());
    let [(_, board)] = boards[..] else { return None };
    for (name, value) in others {
        warnings.push(Warning::skipped(line_of(value), &format!("{name}: {value}")));
    }
    rows_of(board.get())
}

/// A row is a string of several cells, or a list of cells, which are joined by commas here.
fn row_text(row: &RawValue) -> Option<String> {
    let cell_text = |cell: Value| match cell {
        Value::String(symbol) if !symbol.contains(',') => Some(symbol),
        Value::String(_) | Value::Array(_) | Value::Object(_) => None,
        Value::Null | Value::Bool(_) | Value::Number(_) => Some(cell.to_string()),
    };
    match serde_json::from_str(row.get()).ok()? {
        Value::String(text) if as_one_cell(&text).is_none() => Some(text),
        Value::Array(cells) => {
            Some(cells.into_iter().map(cell_text).collect::<Option<Vec<_>>>()?.join(","))
        }
        _ => None,
    }
}
