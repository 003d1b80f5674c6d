//! `starsout convert`.

use super::arguments::{self, Convert, Form};
use super::fields::options_for;
use super::input::Charts;
use super::{Exit, Failure, PUZZLE, Streams};
use crate::notation::{code, flip, rows};
use crate::translations::Translations;
use crate::worksheet::{self, Answers, Medium, Paper};

pub(super) fn run(options: &Convert, streams: &mut Streams) -> Result<Exit, Failure> {
    if options.answers && !matches!(options.to, Form::Pdf | Form::Svg) {
        return Err(Failure::bad_input("--answers is for a worksheet: give --to pdf or --to svg"));
    }
    let paper = match options.paper {
        Some(_) if options.to != Form::Pdf => {
            return Err(Failure::bad_input("--paper is for pages: give --to pdf"));
        }
        None | Some(arguments::Paper::A4) => Paper::A4,
        Some(arguments::Paper::Letter) => Paper::Letter,
    };
    if options.to == Form::Pdf && streams.is_terminal {
        return Err(Failure::bad_input(
            "a PDF is not text: send it to a file, as in `> worksheet.pdf`",
        ));
    }
    let mut read = |charts| options.source.read(PUZZLE, charts, streams).map(|given| given.puzzle);
    let (puzzle, text) = match options.to {
        Form::Pdf => return write_worksheet(options, Medium::Pdf(paper), streams),
        Form::Svg => return write_worksheet(options, Medium::Svg, streams),
        Form::Code => {
            let code = code::encode(&read(Charts::Needed)?);
            writeln!(streams.out, "{code}")?;
            return Ok(Exit::Done);
        }
        Form::Flip => {
            let puzzle = read(Charts::Spare)?;
            let id = flip::write(&puzzle).map_err(Failure::bad_input)?;
            (puzzle, id)
        }
        Form::Text => {
            let puzzle = read(Charts::Spare)?;
            let rows = rows::of_puzzle(&puzzle).join("\n");
            (puzzle, rows)
        }
    };
    writeln!(streams.out, "{text}")?;
    streams.out.flush()?;
    let needed = options_for(puzzle.rules().description());
    if options.to == Form::Text && !needed.is_empty() {
        streams.say(format!("the rows hold only the board; read them with {}", needed.join(" ")));
    }
    if puzzle.chart().is_some() {
        streams.say("the chart is left out: only a share code or a worksheet holds one");
    }
    Ok(Exit::Done)
}

fn write_worksheet(
    options: &Convert,
    medium: Medium,
    streams: &mut Streams,
) -> Result<Exit, Failure> {
    let pack = options.source.read_pack(PUZZLE, streams)?;
    let answers = if options.answers { Answers::Shown } else { Answers::Hidden };
    let file = worksheet::write(&pack, answers, medium, &Translations::new([]))
        .map_err(Failure::bad_input)?;
    streams.out.write_all(&file)?;
    Ok(Exit::Done)
}
