//! `starsout convert`.

use super::arguments::{Convert, Form};
use super::fields::options_for;
use super::input::Charts;
use super::{Exit, Failure, PUZZLE, Streams};
use crate::notation::{code, flip, rows};
use crate::translations::Translations;
use crate::worksheet::{self, Answers};

pub(super) fn run(options: &Convert, streams: &mut Streams) -> Result<Exit, Failure> {
    if options.answers && options.to != Form::Svg {
        return Err(Failure::bad_input("--answers is for a worksheet: give --to svg"));
    }
    let mut read = |charts| options.source.read(PUZZLE, charts, streams).map(|given| given.puzzle);
    let (puzzle, text) = match options.to {
        Form::Svg => return write_worksheet(options, streams),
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

fn write_worksheet(options: &Convert, streams: &mut Streams) -> Result<Exit, Failure> {
    let pack = options.source.read_pack(PUZZLE, streams)?;
    let answers = if options.answers { Answers::Shown } else { Answers::Hidden };
    let svg =
        worksheet::write(&pack, answers, &Translations::new([])).map_err(Failure::bad_input)?;
    write!(streams.out, "{svg}")?;
    Ok(Exit::Done)
}
