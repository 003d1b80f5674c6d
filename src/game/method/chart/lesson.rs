//! What the card says by night: an example of the level's idea, or else what the board's signs mean.

use super::ChartMethod;
use crate::deduction::{ClueKind, Example, Technique};
use crate::game::advice::shaded;
use crate::game::method::plain;
use crate::game::{Advice, Argument, Attempt, Lesson, Move, Offer, Sentence, Shade, Sign, say};
use crate::level::{Planet, Topic, World};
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
    if let Some(lesson) = of_wrong_cross(chart, attempt) {
        return lesson;
    }
    let next = chart.next_step.as_ref();
    let is_press = next.is_none_or(|step| step.settled.iter().any(|&(_, times)| times > 0));
    let mut lesson = match attempt.kit().topic {
        // It ends on a harder step than it begins with, and the card turns to that when it comes.
        Some(Topic::Technique(Technique::LastCell)) => match next.and_then(|step| step.technique) {
            Some(harder) if harder.grade() > 1 => of_technique(harder, is_press),
            _ => of_first_night(attempt, is_press),
        },
        Some(Topic::Technique(technique)) => of_technique(technique, is_press),
        Some(Topic::Clue(kind)) => of_clue(kind, is_press),
        _ => {
            return Lesson {
                legend: legend(chart),
                ..Lesson::new("fog", say!("legend"), Vec::new())
            };
        }
    };
    if !is_press {
        lesson.legend.push((Sign::Cross, say!("legend-cross", rule_out = RULE_OUT)));
    }
    lesson
}

/// Later it is for the player to notice, but on the first planet they would only be lost.
fn of_wrong_cross(chart: &ChartMethod, attempt: &Attempt) -> Option<Lesson> {
    let wrong = chart.mistakes(attempt);
    if wrong.is_empty() || attempt.challenge().voyage_level()?.planet() != Planet::Venus {
        return None;
    }
    let step = Advice {
        cells: shaded(wrong.iter(), Shade::Wasted),
        offer: Some(Offer::Button(say!("command", command = "undo"), Move::Undo(1))),
        ..Advice::saying(say!("first-wrong-cross"))
    };
    Some(Lesson {
        step: Some(step),
        ..Lesson::new("wrong-cross", say!("first-wrong-cross-title"), Vec::new())
    })
}

/// It says one thing at a time, when that is needed.
fn of_first_night(attempt: &Attempt, is_press: bool) -> Lesson {
    let (idea, legend) = match (attempt.history().current().is_empty(), is_press) {
        (true, _) => (say!("first-night"), Vec::new()),
        (false, true) => (say!("first-night-press"), vec![(Sign::Fog, say!("fog-how"))]),
        (false, false) => (say!("first-night-cross"), Vec::new()),
    };
    Lesson { idea: vec![idea], legend, ..of_technique(Technique::LastCell, is_press) }
}

fn of_technique(technique: Technique, is_press: bool) -> Lesson {
    let key = technique.key();
    let idea = vec![say!("technique-sign", technique = key)];
    let lesson = Lesson::new(key, say!("technique", technique = key), idea);
    let mut legend = Vec::new();
    // It is the first to turn on odd and even.
    if technique == Technique::Twins {
        legend = vec![(Sign::LitStar, say!("legend-lit")), (Sign::DarkStar, say!("legend-dark"))];
    }
    Lesson {
        example: Example::most_like(Example::of_technique(technique), is_press),
        legend,
        ..lesson
    }
}

fn of_clue(kind: ClueKind, is_press: bool) -> Lesson {
    let key = match kind {
        ClueKind::Clouds => "clouds",
        ClueKind::Lines | ClueKind::Minimum => "lines",
        ClueKind::Locks | ClueKind::Numbers => "numbers",
    };
    let lesson =
        Lesson::new(key, say!("clue-title", kind = key), vec![say!("clue-idea", kind = key)]);
    Lesson { example: Example::most_like(Example::of_clue(kind), is_press), ..lesson }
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
