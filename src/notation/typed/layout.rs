//! Takes away what is written around the cells: borders, labels, rules, bullets and the like.

use super::cells::{Table, as_one_cell, delimiter_of, plain_cells, whole_number};
use super::lines::{Line, filled, is_separator, tokens};
use super::symbols::Legend;

/// Takes a mark away from the rows, if they have it in the places where that layout would.
type Peel = for<'a> fn(&[Line<'a>], char) -> Option<Vec<Line<'a>>>;

/// The marks that are layout in one text and cells in another, from the outside of a board inwards.
const MARKS: [(&str, Peel); 4] = [
    ("-=_", |rows, mark| {
        Some(without_rules(rows.to_vec(), |row| {
            row.text.matches(['-', '=', '_']).all(|it| it.contains(mark))
        }))
    }),
    ("-*+•>", |rows, mark| {
        changed(rows, |row| {
            row.trim_start().strip_prefix(mark)?.strip_prefix(' ').map(String::from)
        })
    }),
    (".", |rows, mark| changed(rows, |row| row.trim_end().strip_suffix(mark).map(String::from))),
    ("-", |rows, _| changed(rows, without_dashes)),
];

/// Whether it is made only of strokes and corners, as a rule or a border is.
pub(super) fn is_ruled(line: &Line) -> bool {
    let is_stroke = |symbol: char| "-=_+|: ".contains(symbol) || is_box_drawing(symbol);
    !line.is_empty() && line.text.chars().all(is_stroke)
}

fn is_box_drawing(symbol: char) -> bool {
    ('─'..='╿').contains(&symbol)
}

/// Without the lines that could be no row, such as `+---+---+` and `|:---:|:---:|`.
pub(super) fn without_borders(rows: Vec<Line>) -> Vec<Line> {
    let has_bars = rows.iter().any(|row| row.text.trim_start().starts_with('|'));
    without_rules(rows, |row| {
        let text = row.text.trim().trim_matches('|');
        let is_table_rule = text.contains('|') && (text.contains("--") || text.contains(':'));
        let has_corners = has_bars && (text.starts_with("+-") || text.starts_with("+="));
        is_table_rule || has_corners || text.contains(is_box_drawing)
    })
}

/// Markdown wants a head above a table's rule, so an empty one goes with the rule.
fn without_rules<'a>(mut rows: Vec<Line<'a>>, is_chosen: impl Fn(&Line) -> bool) -> Vec<Line<'a>> {
    let is_rule = |row: &Line| is_ruled(row) && is_chosen(row);
    if filled(&rows).next().is_some_and(|first| first.text.contains('|') && is_rule(first)) {
        rows = rows.into_iter().skip_while(Line::is_empty).collect();
    }
    rows.retain(|row| !is_rule(row));
    rows
}

/// The rows as `change` leaves them, if each has the form that it asks for.
fn changed<'a>(
    rows: &[Line<'a>],
    change: impl Fn(&str) -> Option<String>,
) -> Option<Vec<Line<'a>>> {
    let changed_row = |row: &Line<'a>| match row.is_empty() {
        true => Some(row.clone()),
        false => Some(Line::new(row.number, change(&row.text)?)),
    };
    rows.iter().map(changed_row).collect()
}

/// Without the labels of rows and columns, if it has them. Labels count up, from 0, 1 or A.
///
/// A bare digit or letter could be a cell, so it is a label only where the columns have labels too.
pub(super) fn without_labels<'a>(rows: &[Line<'a>], title: &[Line]) -> Option<Vec<Line<'a>>> {
    // Among rows with labels, a line of dashes is no row.
    let rows = &without_rules(rows.to_vec(), |_| true);
    let start = rows.iter().position(|row| !row.is_empty())?;
    if let Some(bare) = without_row_labels(&rows[start + 1..])
        && names_columns(&rows[start], &bare)
    {
        return Some(bare);
    }
    let bare = without_row_labels(rows)?;
    let (label, rest) = split_label(&rows[start].text)?;
    // NumPy prints `0. 1.`, where no number is a label.
    let is_number = tokens(rest).next().and_then(whole_number).is_some() && label.len() == 2;
    let is_walled_off = ['|', '\t'].into_iter().any(|wall| {
        rows[start].text.trim().contains(wall)
            && !rest.contains(wall)
            && plain_cells(rest).count() > 1
    });
    let is_marked =
        is_walled_off || (!is_number && label.len() > 1 && label.parse::<usize>().is_err());
    let has_heading = title.last().is_some_and(|heading| names_columns(heading, &bare));
    if has_heading || (is_marked && filled(rows).count() > 1) { Some(bare) } else { None }
}

fn without_row_labels<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let labels = filled(rows).map(|row| split_label(&row.text).map_or("", |(label, _)| label));
    if counts_up(labels) { changed(rows, |text| Some(split_label(text)?.1.into())) } else { None }
}

fn split_label(text: &str) -> Option<(&str, &str)> {
    let start = text.trim_start_matches([' ', '|', '"']);
    let end = start.find([':', ')']).map(|end| end + 1).or_else(|| start.find(is_separator))?;
    let (label, rest) = start.split_at(end);
    let rest = rest.trim_start_matches([' ', '"']);
    // In a table, the bar after the label becomes the row's left border.
    let delimiters = if text.trim_start().starts_with('|') { ",;\t" } else { ",;\t|" };
    Some((label, rest.strip_prefix(|symbol| delimiters.contains(symbol)).unwrap_or(rest)))
}

/// Whether it has a label for each column of `rows`, after a corner that is empty or a word.
fn names_columns(heading: &Line, rows: &[Line]) -> bool {
    let Ok(table) = Table::read(rows, None) else {
        return filled(rows).next().is_none() && counts_up(tokens(&heading.text));
    };
    let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut labels: Vec<&str> = tokens(&heading.text).take(width + 2).collect();
    if let [run] = labels[..]
        && run.len() == width
    {
        labels = run.split_inclusive(|_| true).collect();
    }
    let has_empty_corner = heading.text.starts_with([',', ';', '\t']);
    match labels.len().checked_sub(width) {
        Some(0) if has_empty_corner && heading.text.contains(char::is_alphabetic) => true,
        // Numbers that stand right above the row labels are a row like any other.
        Some(0) => width > 1 && !heading.text.starts_with(char::is_numeric) && counts_up(labels),
        Some(1) => width > 1 && ordinal(labels[0]).is_none() && counts_up(labels[1..].to_vec()),
        _ => false,
    }
}

pub(super) fn counts_up<'a>(labels: impl IntoIterator<Item = &'a str>) -> bool {
    let mut ordinals = labels.into_iter().map(ordinal);
    let Some(Some(first @ (0 | 1))) = ordinals.next() else { return false };
    ordinals.zip(first + 1..).all(|(found, expected)| found == Some(expected))
}

/// 2 for each of `2`, `2.`, `Row 2:` and `b`.
fn ordinal(label: &str) -> Option<usize> {
    let label = label.trim_end_matches(['.', ':', ')']);
    match label.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
        _ => label.trim_start_matches(|it: char| it.is_alphabetic() || it == ' ').parse().ok(),
    }
}

/// Each way to take marks for layout and not for cells, with the first line that has one.
pub(super) fn without_marks<'a>(rows: &[Line<'a>], named: &Legend) -> Vec<(usize, Vec<Line<'a>>)> {
    let line_with =
        |rows: &[Line], mark: char| Some(rows.iter().find(|row| row.text.contains(mark))?.number);
    let mut ways = vec![(Vec::new(), rows.to_vec())];
    for (marks, peel) in MARKS {
        for mark in
            marks.chars().filter(|&it| line_with(rows, it).is_some() && !named.has(&it.to_string()))
        {
            for (taken, rest) in ways.clone() {
                ways.extend(peel(&rest, mark).map(|bare| ([taken, vec![mark]].concat(), bare)));
            }
        }
    }
    // A mark that is also a cell is given away by its spacing, as the bullets are in `* *.*`.
    let is_evenly_spaced = |rows: &[Line]| {
        let mut lengths =
            rows.iter().flat_map(|row| tokens(&row.text)).map(|it| it.chars().count());
        let first = lengths.next();
        lengths.all(|length| Some(length) == first)
    };
    ways.retain(|(taken, bare)| {
        taken.iter().all(|&mark| line_with(bare, mark).is_none())
            || (!is_evenly_spaced(rows) && is_evenly_spaced(bare) && bare.len() == rows.len())
    });
    let located = |(taken, bare): (Vec<char>, _)| Some((line_with(rows, *taken.first()?)?, bare));
    let mut ways: Vec<_> = ways.into_iter().filter_map(located).collect();
    // Where dashes are dark cells, `|-|-|` at the top of a table could still be its rule.
    if let Some(rule) =
        filled(rows).take(2).filter(|row| row.text.contains('|') && is_ruled(row)).last()
    {
        ways.push((rule.number, without_rules(rows.to_vec(), |row| row.number == rule.number)));
    }
    ways
}

/// `1 0 1` for `1-0-1` or `1 - 0 - 1`. In `1 -1` the dash is a sign.
fn without_dashes(text: &str) -> Option<String> {
    let dash = if text.contains(" - ") { " - " } else { "-" };
    let mut parts = text.trim().trim_end_matches([',', ';']).split(dash);
    let is_dashed = parts.all(|part| !part.is_empty() && as_one_cell(part) == Some(part));
    if is_dashed { Some(text.replace(dash, " ")) } else { None }
}

/// Rows of one symbol and spaces must be all alike, or the spaces may have been meant as cells.
pub(super) fn line_with_spaces_for_cells(rows: &[Line]) -> Option<usize> {
    let first = filled(rows).next()?;
    let symbol = plain_cells(&first.text).next()?;
    let mut cells = rows.iter().flat_map(|row| plain_cells(&row.text));
    if !cells.all(|cell| cell.eq_ignore_ascii_case(symbol)) || delimiter_of(rows).is_some() {
        return None;
    }
    let is_unlike = |row: &&Line| match row.is_empty() {
        true => row.text.len() == first.text.chars().count(),
        false => {
            row.number != first.number
                && !row.text.trim_end().eq_ignore_ascii_case(first.text.trim_end())
        }
    };
    let is_column = first.text.trim() == symbol && first.text.contains(' ');
    let unlike = rows.iter().find(is_unlike).or(is_column.then_some(first))?;
    rows.iter().any(|row| row.text.contains(' ')).then_some(unlike.number)
}
