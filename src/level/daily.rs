//! The daily sky and the daily night: a puzzle of each for every date, the same for everyone.
//!
//! Stability: a date's puzzle never changes. Golden tests pin the tables and the draws below.

use chrono::{Datelike, NaiveDate, Weekday};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::{Face, NightPlan, Syllabus};
use crate::deduction::{ClueKind, Technique};
use crate::puzzle::{Description, Puzzle, Rule, Rules, Shape};
use crate::solver::{Answer, Solver, USUAL_EFFORT, scramble_with};

/// The weekday's variant, and its minimum.
fn variant(weekday: Weekday) -> (Description, usize) {
    let plain = Description::new;
    match weekday {
        Weekday::Mon => (plain(Shape::rectangle(5, 5)), 7),
        Weekday::Tue => {
            let holes = [(0, 0), (0, 5), (2, 2), (3, 3), (5, 0), (5, 5)].into();
            (plain(Shape::Grid { width: 6, height: 6, holes }), 7)
        }
        Weekday::Wed => (plain(Shape::Hex { side: 4 }), 6),
        Weekday::Thu => (plain(Shape::Torus { width: 6, height: 6 }), 6),
        Weekday::Fri => (Description { colors: 3, ..plain(Shape::rectangle(5, 5)) }, 8),
        Weekday::Sat => (Description { rule: Rule::Knight, ..plain(Shape::rectangle(6, 6)) }, 5),
        Weekday::Sun => (plain(Shape::Cube { side: 3 }), 7),
    }
}

fn rng_of(date: NaiveDate, face: Face) -> ChaCha8Rng {
    let mut seed = [0; 32];
    seed[..4].copy_from_slice(&date.num_days_from_ce().to_le_bytes());
    seed[4] = face as u8;
    ChaCha8Rng::from_seed(seed)
}

/// A weekday's side, and the hardest technique that it needs.
pub(crate) fn night_plan(weekday: Weekday) -> NightPlan {
    let (side, hardest) = match weekday {
        Weekday::Mon => (5, Technique::Twins),
        Weekday::Tue => (5, Technique::NoRoom),
        Weekday::Wed => (6, Technique::NoRoom),
        Weekday::Thu => (6, Technique::Inside),
        Weekday::Fri => (7, Technique::Overlap),
        Weekday::Sat => (8, Technique::Gap),
        Weekday::Sun => (8, Technique::Chain),
    };
    NightPlan::new(side, Syllabus { hardest, clues: ClueKind::Lines }, hardest)
}

/// Takes longer than a frame.
pub(crate) fn night(date: NaiveDate) -> Puzzle {
    night_plan(date.weekday()).make(&mut rng_of(date, Face::Night))
}

pub(crate) fn puzzle(date: NaiveDate) -> Puzzle {
    let (description, minimum) = variant(date.weekday());
    let solver = Solver::new(&Rules::new(description).expect("the tests play every weekday"));
    let mut rng = rng_of(date, Face::Day);
    // A proven minimum is a fact of the board, so a better solver accepts the same draws.
    loop {
        let puzzle = scramble_with(solver.rules(), minimum, &mut rng);
        if matches!(solver.solve(puzzle.board(), USUAL_EFFORT), Answer::Shortest(presses) if presses.count() == minimum)
        {
            return puzzle;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::deduction::Charted;
    use crate::notation::code;
    use crate::solver::Solved;

    fn days_from(first: &str) -> impl Iterator<Item = NaiveDate> {
        first.parse::<NaiveDate>().unwrap().iter_days()
    }

    #[test]
    fn a_year_of_skies_are_proven_and_all_differ() {
        let mut seen = HashSet::new();
        for date in days_from("2027-01-01").take(366) {
            let puzzle = puzzle(date);
            let Answer::Shortest(presses) = crate::solver::solve(&puzzle) else {
                panic!("{date} is not proven")
            };
            assert!(
                puzzle.is_cleared_by(&presses)
                    && presses.count() >= 5
                    && seen.insert(code::encode(&puzzle)),
                "{date}"
            );
        }
    }

    #[test]
    fn the_nights_of_a_fixed_week_never_change_and_grow_harder() {
        let nights: Vec<_> = days_from("2027-01-04").take(7).map(night).collect();
        let codes: String = nights.iter().map(|night| code::encode(night) + "\n").collect();
        assert_eq!(codes, include_str!("../../tests/fixtures/daily-night-with-fog.txt"));
        let hardest = |night: &Puzzle| {
            let charted = Charted::own(&Solved::new(night, USUAL_EFFORT)).unwrap().unwrap();
            assert!(night.has_fog() && night.is_cleared_by(&charted.solution));
            charted.techniques().into_keys().max().unwrap()
        };
        let planned = days_from("2027-01-04").map(|date| night_plan(date.weekday()).recipe.hardest);
        assert_eq!(
            nights.iter().map(hardest).collect::<Vec<_>>(),
            planned.take(7).collect::<Vec<_>>()
        );
    }

    #[test]
    fn the_skies_of_fixed_dates_never_change() {
        let dates = days_from("2027-01-04").take(7).chain(days_from("2048-02-29").take(1));
        let codes: Vec<_> =
            dates.map(|date| format!("{date} {}", code::encode(&puzzle(date)))).collect();
        assert_eq!(
            codes,
            include_str!("../../tests/fixtures/daily.txt").lines().collect::<Vec<_>>()
        );
    }
}
