//! `starsout levels`.

use std::path::Path;

use serde::Serialize;

use super::arguments::Format;
use super::fields::VariantFields;
use super::{Exit, Failure, Streams, write_json};
use crate::game::{Badge, Challenge, Medal, Progress};
use crate::level::VoyageLevel;
use crate::notation::chart::StoredChart;
use crate::notation::{code, rows};
use crate::platform::Desktop;
use crate::solver::{Solved, USUAL_EFFORT};
use crate::store;

#[derive(Serialize)]
struct LevelReport {
    id: String,
    name: String,
    pack: String,
    constellation: Option<&'static str>,
    #[serde(flatten)]
    variant: VariantFields,
    board: Vec<String>,
    minimum: usize,
    medal: Option<&'static str>,
    best: Option<usize>,
    naked_eye: Option<bool>,
    flawless: Option<bool>,
    chart: Option<StoredChart>,
    code: String,
}

pub(super) fn run(folder: &Path, format: Format, streams: &mut Streams) -> Result<Exit, Failure> {
    let store::Peeked { progress, skipped } =
        store::peek(&Desktop::new(folder)).map_err(Failure::other)?;
    if let Some(error) = skipped {
        streams.say(format!("warning: using the backup: {error}"));
    }
    let out = &mut *streams.out;
    let reports: Vec<LevelReport> =
        Challenge::built_in().filter_map(|level| report(&level, &progress)).collect();
    if format == Format::Json {
        write_json(out, &reports)?;
        return Ok(Exit::Done);
    }
    writeln!(out, "{:<21}{:<22}{:>7}  {:<7}{:>4}", "LEVEL", "NAME", "MINIMUM", "MEDAL", "BEST")?;
    for LevelReport { id, name, minimum, medal, best, .. } in reports {
        let best = best.map_or("-".into(), |best| best.to_string());
        writeln!(out, "{id:<21}{name:<22}{minimum:>7}  {:<7}{best:>4}", medal.unwrap_or("-"))?;
    }
    Ok(Exit::Done)
}

fn report(challenge: &Challenge, progress: &Progress) -> Option<LevelReport> {
    let level = challenge.definition()?;

    let pack = challenge
        .voyage_level()
        .map(|level| &level.pack().id)
        .or_else(|| Some(&challenge.listed_under()?.pack()?.id))?;
    Some(LevelReport {
        id: level.id.clone(),
        name: level.name.clone(),
        pack: pack.clone(),
        constellation: challenge
            .voyage_level()
            .and_then(VoyageLevel::constellation)
            .map(|it| it.iau.as_str()),
        variant: VariantFields::new(level.puzzle.rules().description()),
        board: rows::of_puzzle(&level.puzzle),
        minimum: Solved::new(&level.puzzle, USUAL_EFFORT).length()?,
        medal: progress.medal_of(challenge).map(Medal::key),
        best: progress.best(challenge),
        naked_eye: if challenge.voyage_level().is_some() && level.by_eye {
            Some(progress.has_badge(challenge, Badge::NakedEye))
        } else {
            None
        },
        flawless: level.puzzle.chart().map(|_| progress.has_badge(challenge, Badge::Flawless)),
        chart: level.puzzle.chart().map(StoredChart::from),
        code: code::encode(&level.puzzle),
    })
}
