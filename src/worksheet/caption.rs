//! What a worksheet says above a puzzle: all that its reader needs in place of the game.

use super::Answers;
use crate::notation::stamp;
use crate::puzzle::{Appearance, Rule, Rules, ShapeName};
use crate::solver::Solved;
use crate::translations::{Translations, tr};

pub(super) fn sentences(solved: &Solved, answers: Answers, texts: &Translations) -> Vec<String> {
    let rules = solved.puzzle.rules();
    let mut sentences = what_presses_do(rules, texts);
    if matches!(rules.shape().name(), ShapeName::Torus | ShapeName::Cube) {
        sentences.push(tr!(texts, "sheet-edges", shape = rules.shape().name().key()));
    }
    let description = rules.description();
    if description.turning.stops {
        let name = |value| description.states.name(value);
        sentences.push(tr!(texts, "sheet-stops", first = name(0), last = name(rules.colors() - 1)));
    } else if description.appearance() != Appearance::Stars {
        sentences.push(texts.cycle(description));
    } else if rules.colors() > 2 {
        sentences.push(tr!(texts, "sheet-colors", last = (rules.colors() - 1)));
    }
    if description.turning.both_ways {
        sentences.push(tr!(texts, "sheet-both-ways", look = texts.part_key(description)));
    }
    sentences.extend(rules.order().map(|only| tr!(texts, "order-rule", only = only.key())));
    sentences.push(texts.goal(rules.description()));
    if solved.puzzle.chart().is_some() {
        sentences.push(tr!(texts, "sheet-chart"));
    }
    if let Some(length) = solved.length() {
        let kind =
            if solved.is_settled() { tr!(texts, "minimum") } else { tr!(texts, "best-known") };
        sentences.push(tr!(
            texts,
            "answer-length",
            kind = kind,
            presses = tr!(texts, "presses", count = length)
        ));
    }
    // Rings take less paper, but cannot say which way a press goes.
    if let (Answers::Shown, Some(way), false) = (answers, solved.way(), rules.turning().is_usual())
    {
        let step = |(run, number): (_, usize)| format!("{number}. {}", texts.step(rules, run));
        sentences.extend(way.runs().into_iter().zip(1..).map(step));
    } else if answers == Answers::Shown {
        sentences.push(match solved.length() {
            Some(_) if rules.order().is_some() => tr!(texts, "sheet-key-in-order"),
            Some(_) => tr!(texts, "sheet-key"),
            None if solved.is_impossible() => tr!(texts, "answer-impossible"),
            None => tr!(texts, "undecided"),
        });
    }
    sentences
}

fn what_presses_do(rules: &Rules, texts: &Translations) -> Vec<String> {
    let rule = &rules.description().rule;
    if let Some(name) = rule.name() {
        return vec![tr!(texts, "sheet-rule", rule = name.key())];
    }
    if let Rule::Stamp(_) = rule {
        return vec![tr!(texts, "sheet-stamp", stamp = stamp::write(rule).unwrap_or_default())];
    }
    let entries: Vec<String> = rules
        .pressable()
        .map(|press| {
            format!("{} → {}", rules.press_name(press), texts.effect(&rules.effect(press)))
        })
        .collect();
    vec![tr!(texts, "sheet-wiring"), entries.join(";  ")]
}
