//! How a constellation's level plays, and what every one of them promises.

use crate::deduction::{Charted, ClueKind, Deduction, Fact, Measure, Source, Technique};
use crate::level::{Syllabus, Topic};
use crate::puzzle::Clue;

pub struct Profile {
    side: usize,
    pub measure: Measure,
    steps: Vec<Deduction>,
    /// The technique of each step that takes more than one fact.
    insights: Vec<Technique>,
    /// Which ninth of the board the clearing is in, by row and column.
    start: (usize, usize),
    pub opens_with_zero: bool,
    pub clouds: usize,
    pub fog: usize,
}

fn is_line(fact: &Fact) -> bool {
    matches!(fact.source, Source::Line(_))
}

impl Profile {
    /// `None` unless the chart is fair by named techniques.
    pub fn of(charted: &Charted, side: usize) -> Option<Self> {
        let chart = &charted.chart;
        let steps = charted.steps();
        let mut insights: Vec<Technique> =
            steps.iter().map(|step| step.technique).collect::<Option<_>>()?;
        insights.retain(|technique| technique.grade() > 1);

        let is_clear = |cell: &usize| !chart.fog.iter().any(|fogged| fogged.index() == *cell);
        let clearing: Vec<usize> = (0..side * side).filter(is_clear).collect();
        let third = |place: fn(usize, usize) -> usize| {
            let halves: usize = clearing.iter().map(|&cell| 2 * place(cell, side) + 1).sum();
            3 * halves / (2 * side * clearing.len().max(1))
        };
        let is_zero_in_view = |clue: &Clue| match clue {
            Clue::Number { cell, presses } => *presses == 0 && !chart.fog.contains(cell),
            Clue::Line { presses, .. } => *presses == 0,
            Clue::Lock(_) => false,
        };
        Some(Self {
            side,
            measure: charted.measure?,
            insights,
            start: (third(|cell, side| cell / side), third(|cell, side| cell % side)),
            opens_with_zero: chart.clues.iter().any(is_zero_in_view),
            clouds: chart.clouds.len(),
            fog: chart.fog.len(),
            steps,
        })
    }

    pub fn uses(&self, technique: Technique) -> usize {
        self.steps.iter().filter(|step| step.technique == Some(technique)).count()
    }

    pub fn opening(&self) -> Option<Technique> {
        self.insights.first().copied()
    }

    /// The technique that it needs most often, beyond Twins if it needs any other.
    pub fn signature(&self) -> Option<Technique> {
        self.insights.iter().copied().max_by_key(|&it| (it != Technique::Twins, self.uses(it), it))
    }

    pub fn is_rich(&self) -> bool {
        self.measure.insights >= self.side - 2
    }

    /// Whether it flows, and asks for nothing that the voyage has yet to teach.
    pub fn suits(&self, syllabus: Syllabus) -> bool {
        let counts_everything = |step: &Deduction| {
            step.facts.len() > 1 && step.facts.iter().any(Fact::counts_far_and_wide)
        };
        self.measure.crowd <= 16
            && self.measure.stretch <= 2 * self.side
            && self.insights.iter().all(|&technique| technique <= syllabus.hardest)
            && !self.steps.iter().any(counts_everything)
    }

    /// Whether it opens with this idea, and is nearly all that.
    pub fn shows(&self, topic: Topic) -> bool {
        let Some(first) = self.steps.first() else { return false };
        let is_mostly = |is_it: &dyn Fn(&Fact) -> bool| {
            let count = self.steps.iter().filter(|step| step.facts.iter().any(is_it)).count();
            first.facts.iter().any(is_it) && 2 * count >= self.steps.len()
        };
        match topic {
            Topic::Technique(Technique::LastCell) => {
                let easy = self.steps.iter().take_while(|step| step.facts.len() == 1);
                first.presses() > 0 && easy.count() >= 2 && self.insights.len() == 1
            }
            // It settles nothing of its own star, so another insight must always follow it.
            Topic::Technique(Technique::Claim) => self.opening() == Some(Technique::Claim),
            Topic::Technique(technique) => {
                self.opening() == Some(technique)
                    && 10 * self.uses(technique) >= 7 * self.insights.len()
            }
            Topic::Clue(ClueKind::Numbers) => {
                first.facts.len() == 1
                    && is_mostly(&|fact| matches!(fact.source, Source::Number(_)))
            }
            Topic::Clue(ClueKind::Clouds) => self.clouds >= 2,
            Topic::Clue(ClueKind::Lines) => is_mostly(&is_line),
            _ => false,
        }
    }

    /// Whether the two begin in the same part of the board, or, once there are techniques to choose
    /// from, both open with the same one and lean on the same one.
    pub fn feels_like(&self, other: &Self, syllabus: Syllabus) -> bool {
        let thinks_alike =
            self.opening() == other.opening() && self.signature() == other.signature();
        self.start == other.start || (thinks_alike && syllabus.techniques().len() > 2)
    }
}
