//! `starsout convert`.

use super::arguments::Form;
use super::{Exit, Failure, Streams};
use crate::notation::{code, flip, rows, wiring};
use crate::puzzle::{Description, Puzzle, Rule, RuleName, ShapeName};

pub(super) fn run(puzzle: &Puzzle, form: Form, streams: &mut Streams) -> Result<Exit, Failure> {
    let lines = match form {
        Form::Code => vec![code::encode(puzzle)],
        Form::Flip => vec![flip::write(puzzle).map_err(Failure::bad_input)?],
        Form::Text => rows::of_puzzle(puzzle),
    };
    lines.iter().try_for_each(|line| writeln!(streams.out, "{line}"))?;
    let options = options_for(puzzle.rules().description());
    if matches!(form, Form::Text) && !options.is_empty() {
        streams.out.flush()?;
        streams.say(format!("the rows hold only the board; read them with {}", options.join(" ")));
    }
    if puzzle.chart().is_some() && !matches!(form, Form::Code) {
        streams.out.flush()?;
        streams.say("the chart is left out: only a share code holds one");
    }
    Ok(Exit::Done)
}

fn options_for(Description { shape, rule, colors, goal }: &Description) -> Vec<String> {
    let options = [
        (shape.name() != ShapeName::Grid).then(|| format!("--shape {}", shape.name().key())),
        (shape.name().is_rectangular() && shape.row_count() == 1)
            .then(|| format!("--size {}x1", shape.size().0)),
        match rule {
            Rule::Wired(links) => Some(format!("--wiring '{}'", wiring::write(links))),
            _ => rule
                .name()
                .filter(|&name| name != RuleName::Plus)
                .map(|name| format!("--rule {}", name.key())),
        },
        (*colors != 2).then(|| format!("--colors {colors}")),
        (*goal != 0).then(|| format!("--goal {goal}")),
    ];
    options.into_iter().flatten().collect()
}
