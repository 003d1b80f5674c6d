//! What the card says by night: an example of the level's idea, or else what the board's signs mean.

use super::ChartMethod;
use crate::deduction::{ClueKind, Example, Technique};
use crate::game::method::plain;
use crate::game::{Argument, Attempt, Lesson, Sentence, Sign, say};
use crate::level::{Topic, World};
use crate::puzzle::Clue;

const RULE_OUT: Argument = Argument::Command("rule-out");

/// For a chart with no fog.
pub fn of_clear_night(chart: &ChartMethod, attempt: &Attempt) -> Lesson {
    if let Some(World::Planet(planet)) = attempt.challenge().listed_under() {
        let planet = planet.key();
        let idea = vec![say!("night-lesson", planet = planet, rule_out = RULE_OUT)];
        let lesson =
            Lesson::new(&format!("{planet}-night"), say!("night-title", planet = planet), idea);
        return Lesson { step: chart.guidance.clone(), ..lesson };
    }
    let mut idea: Vec<_> = plain::packs_like(attempt).into_iter().map(plain::twist_of).collect();
    idea.extend([say!("chart-how-open", rule_out = RULE_OUT), say!("chart-how-clues")]);
    Lesson::new("chart", say!("chart"), idea)
}

pub fn under_fog(chart: &ChartMethod, attempt: &Attempt) -> Lesson {
    match attempt.kit().topic {
        Some(Topic::Technique(Technique::LastCell)) => of_first_night(chart),
        Some(Topic::Technique(technique)) => of_technique(technique),
        Some(Topic::Clue(kind)) => of_clue(kind),
        _ => Lesson { legend: legend(chart), ..Lesson::new("fog", say!("legend"), Vec::new()) },
    }
}

/// It ends on a harder step than it begins with, and the card turns to that when it comes.
fn of_first_night(chart: &ChartMethod) -> Lesson {
    if let Some(technique) = chart.next_technique.filter(|technique| technique.grade() > 1) {
        return of_technique(technique);
    }
    Lesson {
        idea: vec![say!("first-night")],
        legend: vec![
            (Sign::Cross, say!("legend-cross", rule_out = RULE_OUT)),
            (Sign::Fog, say!("fog-how")),
        ],
        ..of_technique(Technique::LastCell)
    }
}

fn of_technique(technique: Technique) -> Lesson {
    let key = technique.key();
    let idea = vec![say!("technique-sign", technique = key)];
    let lesson = Lesson::new(key, say!("technique", technique = key), idea);
    let mut legend = Vec::new();
    // It is the first to turn on odd and even.
    if technique == Technique::Twins {
        legend = vec![(Sign::LitStar, say!("legend-lit")), (Sign::DarkStar, say!("legend-dark"))];
    }
    Lesson { examples: Example::of_technique(technique), legend, ..lesson }
}

fn of_clue(kind: ClueKind) -> Lesson {
    let key = match kind {
        ClueKind::Clouds => "clouds",
        ClueKind::Lines | ClueKind::Minimum => "lines",
        ClueKind::Locks | ClueKind::Numbers => "numbers",
    };
    let lesson =
        Lesson::new(key, say!("clue-title", kind = key), vec![say!("clue-idea", kind = key)]);
    Lesson { examples: Example::of_clue(kind), ..lesson }
}

/// Of the signs that this chart has.
fn legend(chart: &ChartMethod) -> Vec<(Sign, Sentence)> {
    let chart = &chart.charted.chart;
    let mut legend = vec![
        (Sign::Tile, say!("legend-tile")),
        (Sign::LitStar, say!("legend-lit")),
        (Sign::DarkStar, say!("legend-dark")),
    ];
    if chart.clues.iter().any(|clue| matches!(clue, Clue::Number { .. })) {
        legend.push((Sign::Number, say!("legend-number")));
    }
    if chart.clues.iter().any(|clue| matches!(clue, Clue::Line { .. })) {
        legend.push((Sign::Line, say!("legend-line")));
    }
    if !chart.clouds.is_empty() {
        legend.push((Sign::Cloud, say!("legend-cloud")));
    }
    legend.push((Sign::Cross, say!("legend-cross", rule_out = RULE_OUT)));
    legend.push((Sign::Fog, say!("fog-how")));
    legend
}
