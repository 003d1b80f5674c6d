//! `starsout chart`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::arguments::{ChartOptions, Format};
use super::fields::VariantFields;
use super::input::Charts;
use super::{Exit, Failure, PUZZLE, Streams, counted, explain, write_json};
use crate::deduction::{Charted, LineKind};
use crate::notation::chart::StoredChart;
use crate::notation::typed::Legend;
use crate::notation::{code, printable, rows};
use crate::puzzle::{Cell, Clue, Layout, Puzzle};
use crate::solver::{Solved, USUAL_EFFORT};

#[derive(Serialize)]
struct Report {
    board: Vec<String>,
    #[serde(flatten)]
    variant: VariantFields,
    minimum: usize,
    proven: bool,
    chart: StoredChart,
    grade: Option<usize>,
    /// How often the hints use each.
    techniques: BTreeMap<&'static str, usize>,
    code: String,
}

pub(super) fn run(options: &ChartOptions, streams: &mut Streams) -> Result<Exit, Failure> {
    let puzzle = if options.all_lit {
        Puzzle::all_lit(options.source.variant.rules(streams)?)
    } else {
        options.source.read(PUZZLE, Charts::Spare, streams)?.puzzle
    };
    puzzle.rules().check_chartable().map_err(Failure::bad_input)?;
    let solved = Solved::new(&puzzle, USUAL_EFFORT);
    let own = Charted::own(&solved).map_err(Failure::bad_input)?;
    let Some(charted) = own.or_else(|| Charted::clear(&solved, options.grade.into())) else {
        return Err(Failure::Said(
            Exit::Impossible,
            "this board cannot be cleared, so it has no chart".into(),
        ));
    };
    let puzzle = puzzle.with_chart(charted.chart.clone()).map_err(Failure::bad_input)?;

    let report = Report {
        board: rows::of_puzzle(&puzzle),
        variant: VariantFields::new(puzzle.rules().description()),
        minimum: charted.solution.count(),
        proven: solved.is_settled(),
        chart: StoredChart::from(&charted.chart),
        grade: charted.measure.map(|measure| measure.grade),
        techniques: charted
            .techniques()
            .into_iter()
            .map(|(technique, uses)| (technique.key(), uses))
            .collect(),
        code: code::encode(&puzzle),
    };
    match options.json.format() {
        Format::Json => write_json(streams.out, &report)?,
        Format::Text => write_text(streams.out, &puzzle, &charted, &report)?,
    }
    Ok(Exit::Done)
}

fn write_text(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    charted: &Charted,
    report: &Report,
) -> io::Result<()> {
    let layout = puzzle.rules().layout();
    let mut board = report.board.clone();
    for &cloud in &charted.chart.clouds {
        let (row, column) = layout.place(cloud);
        board[row].replace_range(column..=column, "?");
    }
    for &fog in &charted.chart.fog {
        let (row, column) = layout.place(fog);
        board[row].replace_range(column..=column, "#");
    }
    writeln!(out, "{}\n", board.join("\n"))?;
    if puzzle.has_fog() {
        writeln!(
            out,
            "Fog hides each cell that is shown as #, with its clues, until a right press beside it."
        )?;
    }
    if board.iter().any(|row| row.contains('?')) {
        writeln!(out, "A cloud hides each star that is shown as ?.")?;
    }
    let description = puzzle.rules().description();
    writeln!(out, "On this board {}.", explain::goal(description, &Legend::default()))?;
    if let Some(picture) = rows::of_picture(description) {
        writeln!(out, "It must end as {}.", picture.join("/"))?;
    }
    let kind = if report.proven { "The minimum is" } else { "The best known takes" };
    writeln!(out, "{kind} {}.", counted(report.minimum, "press", "presses"))?;
    for clue in &charted.chart.clues {
        if matches!(clue, Clue::Line { .. }) || !puzzle.is_fogged(clue.cells()[0]) {
            writeln!(out, "{}", sentence(layout, clue))?;
        }
    }
    match charted.measure {
        Some(measure) => writeln!(
            out,
            "\nGrade {}, with {}.",
            measure.grade,
            counted(measure.insights, "insight", "insights")
        )?,
        None => writeln!(out, "\nThis chart is not fair.")?,
    }
    if let Some(measure) = charted.measure
        && puzzle.has_fog()
    {
        writeln!(out, "Its crowd is {}, and its stretch {}.", measure.crowd, measure.stretch)?;
    }
    writeln!(out, "{}", report.code)
}

fn sentence(layout: &Layout, clue: &Clue) -> String {
    let place = |&cell: &Cell| {
        if let Some(name) = layout.switch_name(cell) {
            return format!("switch {}", printable(name));
        }
        let (row, column) = layout.place(cell);
        format!("row {} column {}", row + 1, column + 1)
    };
    match clue {
        Clue::Lock(cell) => format!("No press on {}.", place(cell)),
        Clue::Number { cell, presses } => {
            format!(
                "The star at {} is reached by {}.",
                place(cell),
                counted(presses, "press", "presses")
            )
        }
        Clue::Line { cells, presses } => {
            let (row, column) = layout.place(cells[0]);
            let line = match LineKind::of(layout, cells) {
                Some(LineKind::Row) => format!("Row {}", row + 1),
                Some(LineKind::Column) => format!("Column {}", column + 1),
                _ => format!(
                    "The line through {}",
                    cells.iter().map(place).collect::<Vec<_>>().join(", ")
                ),
            };
            format!("{line} has {}.", counted(presses, "press", "presses"))
        }
    }
}
