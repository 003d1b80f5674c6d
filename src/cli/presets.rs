//! `starsout presets`.

use std::io::Write;

use serde::Serialize;

use super::arguments::Format;
use super::fields::{VariantFields, options_for};
use super::{Exit, Failure, write_json};
use crate::level::{Level, presets};

#[derive(Serialize)]
struct Report {
    name: &'static str,
    description: &'static str,
    size: String,
    #[serde(flatten)]
    variant: VariantFields,
}

pub(super) fn run(format: Format, out: &mut dyn Write) -> Result<Exit, Failure> {
    if format == Format::Json {
        let report = |preset: &'static Level| Report {
            name: &preset.id,
            description: &preset.name,
            size: size(preset),
            variant: VariantFields::in_digits(preset.puzzle.rules().description()),
        };
        write_json(out, &presets::all().iter().map(report).collect::<Vec<_>>())?;
        return Ok(Exit::Done);
    }
    for preset in presets::all() {
        let mut options = options_for(preset.puzzle.rules().description());
        options.retain(|option| !option.starts_with("--size"));
        writeln!(out, "{:<16}{}", preset.id, preset.name)?;
        writeln!(out, "{:<16}--size {} {}", "", size(preset), options.join(" "))?;
    }
    Ok(Exit::Done)
}

fn size(preset: &Level) -> String {
    let shape = preset.puzzle.rules().shape();
    let (width, height) = shape.size();
    if shape.name().is_rectangular() { format!("{width}x{height}") } else { width.to_string() }
}
