//! A chart in words: its clues for a screen reader, and the reasons that hints and lessons give.

use super::{Translations, capitalized, tr};
use crate::deduction::{Argument, CellSet, Deduction, Fact, Lemma, LineKind, Source};
use crate::puzzle::{Board, Cell, Chart, Clue, Rules};

#[derive(Clone, Copy)]
pub struct ChartWords<'a> {
    pub texts: &'a Translations,
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub chart: &'a Chart,
}

/// What an argument calls the fact at this place in it.
pub fn letter(place: usize) -> &'static str {
    ["A", "B", "C"][place]
}

impl ChartWords<'_> {
    fn place(&self, cell: Cell) -> String {
        self.texts.whereabouts(self.rules.layout(), cell)
    }

    fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(&tr!(self.texts, "sentence-separator"))
    }

    fn line(&self, source: Source) -> &[Cell] {
        source.clue(self.chart).map_or(&[], Clue::cells)
    }

    /// As the translations spell it.
    pub(super) fn kind(&self, source: Source) -> &'static str {
        match source {
            Source::Light(_) => "star",
            Source::Lock(_) | Source::Number(_) => "number",
            Source::Minimum => "minimum",
            Source::Line(_) => {
                LineKind::of(self.rules.layout(), self.line(source)).map_or("line", LineKind::key)
            }
        }
    }

    /// Such as "Number at row 2, column 3".
    pub fn name(&self, source: Source) -> String {
        let anchor = match source {
            Source::Light(cell) | Source::Lock(cell) | Source::Number(cell) => cell,
            Source::Line(_) | Source::Minimum => {
                self.line(source).first().copied().unwrap_or_default()
            }
        };
        let (row, column) = self.rules.layout().place(anchor);
        let place = self.place(anchor);
        tr!(
            self.texts,
            "fact-name",
            kind = self.kind(source),
            place = place,
            row = (row + 1),
            column = (column + 1)
        )
    }

    /// A number or a line, with all that a player can see of it.
    pub fn clue(&self, fact: &Fact, is_broken: bool) -> String {
        let state = if is_broken {
            tr!(self.texts, "fact-broken")
        } else {
            tr!(self.texts, "fact-needs", count = fact.need)
        };
        self.sentences([
            self.texts.list([self.name(fact.source), state]),
            self.open_cells(fact.open),
        ])
    }

    pub fn open_cells(&self, cells: CellSet) -> String {
        let places = self.texts.some_places(self.rules.layout(), cells.iter());
        tr!(self.texts, "open-cells", count = cells.len(), places = places)
    }

    /// Where the facts and the green cells of an argument are, for those who cannot see them.
    pub fn legend(&self, step: &Deduction, has_conclusion: bool) -> String {
        let named = |(place, fact): (usize, &Fact)| {
            let label = if step.technique.is_some() {
                capitalized(&self.subject(fact))
            } else {
                letter(place).into()
            };
            let name =
                tr!(self.texts, "legend-fact", letter = label, name = self.name(fact.source));
            self.sentences([name, self.open_cells(fact.open)])
        };
        let mut sentences: Vec<String> = step.facts.iter().enumerate().map(named).collect();
        if has_conclusion {
            let settled: Vec<Cell> = step.settled.iter().map(|&(cell, _)| cell).collect();
            sentences.push(self.texts.shaded(self.rules.layout(), &settled));
        }
        self.sentences(sentences)
    }

    /// What to look for. It names no cell.
    pub fn kind_of(&self, step: Option<&Deduction>) -> String {
        let Some(step) = step else { return tr!(self.texts, "step-kind", kind = "none") };
        if let Some(technique) = step.technique {
            return tr!(self.texts, "technique-sign", technique = technique.key());
        }
        let lights = step.facts.iter().filter(|fact| fact.is_light()).count();
        let has_minimum = step.facts.iter().any(|fact| fact.source == Source::Minimum);
        let kind = match (step.facts.len(), lights, has_minimum) {
            (1, _, true) => "minimum",
            (1, 1, _) if step.settled.len() == 1 => "star",
            (1, 1, _) => "whole-star",
            (1, ..) if step.presses() == 0 => "spent",
            (1, ..) => "full",
            (_, _, true) => "with-minimum",
            (2, 2, _) => "two-stars",
            (2, 1, _) => "star-and-count",
            (2, ..) => "two-counts",
            _ => "three",
        };
        tr!(self.texts, "step-kind", kind = kind)
    }

    /// What each fact says by itself, a paragraph for each.
    pub fn premises(&self, step: &Deduction) -> Vec<String> {
        step.facts
            .iter()
            .enumerate()
            .map(|(place, fact)| self.premise(letter(place), fact))
            .collect()
    }

    fn premise(&self, letter: &str, fact: &Fact) -> String {
        let texts = self.texts;
        let count = fact.open.len();
        let colors = self.rules.colors();
        let Source::Light(cell) = fact.source else {
            let name = tr!(texts, "fact-lettered", kind = self.kind(fact.source), letter = letter);
            return tr!(texts, "premise-count", name = name, need = fact.need, count = count);
        };
        if colors > 2 {
            return tr!(
                texts,
                "premise-colored",
                letter = letter,
                need = fact.need,
                colors = colors,
                count = count
            );
        }
        let value = texts.value(colors, self.board.value(cell));
        if fact.need == 0 {
            tr!(texts, "premise-stays", letter = letter, value = value, count = count)
        } else {
            tr!(texts, "premise-flips", letter = letter, value = value, count = count)
        }
    }

    pub fn question(&self, step: &Deduction) -> String {
        tr!(self.texts, "step-question", count = step.facts.len())
    }

    /// From the premises to what the player is to do.
    pub fn reasoning(&self, step: &Deduction) -> String {
        let texts = self.texts;
        let count = step.settled.len();
        let presses = step.presses();
        let ending = match step.argument {
            Argument::Alone => None,
            Argument::Rest => Some(self.rest(step)),
            Argument::Agreement => Some(tr!(texts, "argument-agreement", presses = presses)),
            Argument::Trial => Some(tr!(texts, "argument-trial")),
        };
        let conclusion = match (presses, self.rules.colors()) {
            (0, _) => tr!(texts, "conclusion-rule-out", count = count),
            (_, 2) => tr!(texts, "conclusion-press", count = count),
            _ => tr!(texts, "conclusion-press-colored", count = count, presses = presses),
        };
        self.sentences(
            step.lemmas
                .iter()
                .map(|lemma| self.lemma(lemma, step.facts.len() == 3))
                .chain(ending)
                .chain([conclusion]),
        )
    }

    /// What the last fact's own cells must take.
    fn rest(&self, step: &Deduction) -> String {
        let texts = self.texts;
        let last = step.facts.len() - 1;
        let count = step.settled.len();
        let presses = step.presses();
        let rest =
            tr!(texts, "argument-rest", letter = letter(last), count = count, presses = presses);
        let mut about_last = step.lemmas.iter().filter(|lemma| lemma.with == last);
        if step.facts[last].is_light() || about_last.all(|lemma| lemma.totals.len() == 1) {
            return rest;
        }
        // Of the totals that the others allow, a count has a use for only one.
        let shared = step.facts[last].need - presses as isize;
        tr!(
            texts,
            "argument-narrowed",
            letter = letter(last),
            shared = shared,
            count = count,
            presses = presses
        )
    }

    fn lemma(&self, lemma: &Lemma, is_of_three: bool) -> String {
        let texts = self.texts;
        // Any total will do, so it is the cases that tell.
        if lemma.totals.len() > lemma.room && lemma.by == [0] && lemma.with == 1 && is_of_three {
            return tr!(texts, "lemma-cases", count = lemma.cells.len());
        }
        let is_unbroken = lemma.totals.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        let totals = match lemma.totals[..] {
            [only] => tr!(texts, "totals-exactly", count = only),
            [0, .., most] if is_unbroken => tr!(texts, "totals-at-most", count = most),
            [least, .., most] if is_unbroken && most == lemma.room => {
                tr!(texts, "totals-at-least", count = least)
            }
            [least, _, .., most] if is_unbroken => {
                tr!(texts, "totals-between", least = least, most = most)
            }
            [ref others @ .., last] => {
                tr!(
                    texts,
                    "totals-either",
                    others = texts.list(others.iter().map(usize::to_string)),
                    last = last
                )
            }
            [] => String::new(),
        };
        let with = letter(lemma.with);
        let count = lemma.cells.len();
        capitalized(&match lemma.by[..] {
            [only] => tr!(
                texts,
                "lemma-one",
                by = letter(only),
                with = with,
                totals = totals,
                count = count
            ),
            _ => tr!(texts, "lemma-two", with = with, totals = totals, count = count),
        })
    }
}
