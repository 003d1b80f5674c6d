//! Reads the board in a picture, or says what the user must add for that.

use std::str::FromStr;

use glam::{Vec2, vec2};

use super::{Failure, Streams};
use crate::notation::excerpt;
use crate::notation::rows::digit;
use crate::picture::{self, Grid, MAX_SIDE, NamingError, Picture, Reading};

/// In pixels, clockwise from the top left.
#[derive(Clone, Copy)]
pub(super) struct Corners([Vec2; 4]);

/// What the user has said of the picture.
pub(super) struct Help<'a> {
    pub size: Option<(usize, usize)>,
    pub corners: Option<Corners>,
    /// For each state, the name of a cell that is in it, such as `r2c3`.
    pub named: Vec<Option<&'a str>>,
}

/// The board in digits, as if it had been typed.
pub(super) struct Typed {
    pub text: String,
    pub size: (usize, usize),
}

impl FromStr for Corners {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str =
            "corners are eight numbers: X,Y in pixels for each, clockwise from the top left";

        let parts = text.split([',', ';', ' ', '(', ')']).filter(|part| !part.is_empty());
        let numbers = parts.map(|part| part.parse().ok().filter(|number: &f32| number.is_finite()));
        let numbers: Vec<f32> = numbers.collect::<Option<_>>().ok_or(FORM)?;
        match numbers.as_chunks() {
            (&[a, b, c, d], []) => Ok(Self([a, b, c, d].map(Vec2::from))),
            _ => Err(FORM),
        }
    }
}

/// `prefix` begins each message.
pub(super) fn read(
    bytes: &[u8],
    help: &Help,
    prefix: &str,
    streams: &mut Streams,
) -> Result<Typed, Failure> {
    let refuse = |cause: String| Failure::bad_input(format!("{prefix}{cause}"));
    let picture = picture::decode(bytes).map_err(|error| refuse(error.to_string()))?;
    let reading = find(&picture, help).map_err(refuse)?;
    match values(&reading, help) {
        Ok(values) => {
            let Grid { columns, rows, .. } = reading.grid;
            let lines: Vec<String> = values
                .chunks(columns)
                .map(|row| row.iter().copied().map(digit).collect())
                .collect();
            Ok(Typed { text: lines.join("\n"), size: (columns, rows) })
        }
        Err(cause) => {
            draw_in_letters(&reading, streams);
            Err(refuse(cause))
        }
    }
}

fn find(picture: &Picture, help: &Help) -> Result<Reading, String> {
    if help
        .size
        .is_some_and(|(columns, rows)| columns.min(rows) == 0 || columns.max(rows) > MAX_SIDE)
    {
        return Err(format!("a board in a picture has 1 to {MAX_SIDE} cells a side"));
    }
    let Some(Corners(corners)) = help.corners else {
        return picture.find_board(help.size).ok_or_else(|| match help.size {
            Some((columns, rows)) => format!("no board of {columns}x{rows} was found: check --size, or give --corners X,Y,X,Y,X,Y,X,Y"),
            None => "no board was found: give its --size, or its --corners X,Y,X,Y,X,Y,X,Y".into(),
        });
    };
    let [width, height] = picture.original_size();
    let corners = corners.map(|corner| corner / vec2(width as f32, height as f32));
    // A corner may be just cut off.
    if corners.iter().any(|corner| (corner - 0.5).abs().max_element() > 0.6) {
        return Err(format!(
            "--corners lie outside the picture, which is {width} by {height} pixels"
        ));
    }
    if !(Grid { corners, columns: 1, rows: 1 }).is_convex() {
        return Err("--corners must go clockwise round the board, from its top left".into());
    }
    let size = help.size.or_else(|| picture.size_between(corners));
    let (columns, rows) =
        size.ok_or("the cells between these corners could not be counted: give --size")?;
    Ok(picture.read_grid(Grid { corners, columns, rows }))
}

fn values(reading: &Reading, help: &Help) -> Result<Vec<u8>, String> {
    let Grid { columns, rows, .. } = reading.grid;
    if reading.is_grid_in_doubt && help.size.is_none() {
        return Err(format!(
            "it is not plain where the board ends: if this is all of it, give --size {columns}x{rows}, and otherwise its --size or --corners"
        ));
    }
    if help.named.iter().all(Option::is_none) {
        return Err(question(reading));
    }
    let named =
        help.named.iter().map(|name| name.map(|name| cell_named(name, &reading.grid)).transpose());
    let sorted =
        reading.sort(&named.collect::<Result<Vec<_>, _>>()?).map_err(|error| match error {
            NamingError::Alike(one, other) => {
                let [one, other] = [one, other].map(|state| help.named[state].unwrap_or_default());
                format!("{one} and {other} look alike: name cells that are in different states")
            }
            NamingError::NoCell => question(reading),
        })?;
    let doubtful = (0..sorted.doubts.len()).filter(|&cell| sorted.doubts[cell]);
    let doubtful: Vec<String> = doubtful.map(|cell| name_of(cell, &reading.grid)).collect();
    if doubtful.is_empty() {
        return Ok(sorted.values);
    }
    Err(format!(
        "these cells are in doubt: {}. If the board has more states, name a cell of each with --states. Otherwise give --corners, or correct them in the Workshop",
        doubtful.join(", ")
    ))
}

fn question(reading: &Reading) -> String {
    let first_of = |kind: usize| reading.kinds.iter().position(|&own| usize::from(own) == kind);
    let firsts: Vec<String> = (0..reading.kind_count())
        .filter_map(first_of)
        .map(|cell| name_of(cell, &reading.grid))
        .collect();
    match &firsts[..] {
        [only] => format!(
            "all its cells look alike: say which they are, with --lit {only} or --dark {only}"
        ),
        [a, b] => format!(
            "which kind is lit cannot be seen: give --lit {a} if A is, or --lit {b} if B is"
        ),
        _ => format!(
            "name a cell of each state in the order of turning, as in --states {}",
            firsts.join(",")
        ),
    }
}

fn draw_in_letters(reading: &Reading, streams: &mut Streams) {
    for row in reading.kinds.chunks(reading.grid.columns) {
        let letters: String = row.iter().copied().map(Reading::letter).collect();
        // If standard error is gone, there is nobody left to tell.
        let _ = writeln!(streams.messages, "  {letters}");
    }
}

fn name_of(cell: usize, grid: &Grid) -> String {
    format!("r{}c{}", cell / grid.columns + 1, cell % grid.columns + 1)
}

fn cell_named(name: &str, grid: &Grid) -> Result<usize, String> {
    let lowercase = name.trim().to_ascii_lowercase();
    let place = lowercase.strip_prefix('r').and_then(|rest| rest.split_once('c'));
    match place.map(|(row, column)| (row.parse::<usize>(), column.parse::<usize>())) {
        Some((Ok(row), Ok(column)))
            if (1..=grid.rows).contains(&row) && (1..=grid.columns).contains(&column) =>
        {
            Ok((row - 1) * grid.columns + column - 1)
        }
        Some((Ok(_), Ok(_))) => Err(format!(
            "the board has {} rows and {} columns, and so no {}",
            grid.rows,
            grid.columns,
            excerpt(name)
        )),
        _ => Err(format!(
            "in a picture, a state is named by a cell's row and column, as in r2c3, and not by {:?}",
            excerpt(name)
        )),
    }
}
