//! The levels that are shipped keep the promises that the survey makes them by.

use std::collections::HashSet;

use super::*;
use crate::level::{Face, VoyageLevel};
use crate::puzzle::Clue;
use crate::sky::{Facing, Star};

fn charted(level: VoyageLevel) -> Charted {
    Charted::own(&Solved::new(&level.definition().puzzle, USUAL_EFFORT)).unwrap().unwrap()
}

#[test]
fn every_constellation_has_one_level_whose_presses_are_its_real_stars() {
    let found: HashSet<_> =
        Face::Night.levels().map(|it| &it.constellation().unwrap().iau).collect();
    assert_eq!((found.len(), Face::Night.levels().count()), (88, 88));
    for level in Face::Night.levels() {
        let Level { id, puzzle, stars, .. } = level.definition();
        let side = level.planet().side();
        let solution = charted(level).solution;
        assert!(puzzle.has_fog() && puzzle.is_cleared_by(&solution), "{id}");
        assert_eq!(Solved::new(puzzle, USUAL_EFFORT).length(), Some(stars.len()), "{id}");
        assert!(
            4 * stars.len() >= side * side
                && (3 * stars.len() <= side * side || ["crux", "sagitta"].contains(&id.as_str()))
        );

        let stars: Vec<&Star> = stars.iter().map(|&hip| Star::numbered(hip).unwrap()).collect();
        let figure = plan::figure(level.constellation().unwrap(), side);
        assert!(figure.iter().all(|star| stars.contains(star)), "{id}");
        // A star that is well to the east or north of another is left of it, or above it.
        let facing = Facing::framing(&figure);
        let placed: Vec<_> =
            solution.cells().map(|cell| puzzle.rules().layout().center(cell)).zip(&stars).collect();
        for (cell, star) in &placed {
            for (other_cell, other) in &placed {
                let in_the_sky = facing.flat(other.direction) - facing.flat(star.direction);
                let on_the_board = other_cell - cell;
                assert!(on_the_board.length() < 2.9 || on_the_board.dot(in_the_sky) > 0.0, "{id}");
            }
        }
    }
}

#[test]
fn the_nights_flow_differ_and_ask_only_for_what_has_been_taught() {
    let mut syllabus = Syllabus::FIRST;
    let mut before: Option<Profile> = None;
    let mut poor = 0;
    for level in Face::Night.levels() {
        let Level { id, teaching, .. } = level.definition();
        syllabus = syllabus.with(teaching.topic);
        let charted = charted(level);
        let profile = Profile::of(&charted, level.planet().side()).unwrap();
        assert!(profile.suits(syllabus) && !profile.opens_with_zero, "{id}");
        assert!(profile.measure.insights >= 1, "{id}");
        assert!(teaching.topic.is_none_or(|topic| profile.shows(topic)), "{id}");
        assert!(level.number() > 1 || teaching.topic.is_some(), "{id}");
        if let Some(before) = before
            && level.number() > 1
        {
            assert!(!profile.feels_like(&before, syllabus), "{id}");
        }
        let kind = |clue: &Clue| match clue {
            Clue::Lock(_) => ClueKind::Locks,
            Clue::Number { .. } => ClueKind::Numbers,
            Clue::Line { .. } => ClueKind::Lines,
        };
        assert!(charted.chart.clues.iter().all(|clue| kind(clue) <= syllabus.clues), "{id}");
        assert!(profile.clouds == 0 || syllabus.clues >= ClueKind::Clouds, "{id}");
        poor += usize::from(!profile.is_rich());
        before = Some(profile);
    }
    assert!(poor <= 8);
    assert_eq!(syllabus.hardest, Technique::Chain);
}

#[test]
fn cassiopeia_is_laid_out_as_a_w() {
    let figure = &Constellation::with_id("cassiopeia").unwrap().lines[0];
    let field = &Field::choices(figure, 4)[0];
    let cell_of = |star| field.stars.iter().find(|(_, other)| **other == star).unwrap().0.index();
    let (rows, columns): (Vec<_>, Vec<_>) =
        figure.iter().map(|&star| (cell_of(star) / 4, cell_of(star) % 4)).unzip();
    assert!(columns.is_sorted());
    assert!(rows[0] < rows[1] && rows[2] < rows[3] && rows[3] > rows[4]);
}

fn assert_all_differ<T: PartialEq>(planet: Planet, look: impl Fn(&Puzzle) -> Vec<T>) {
    let looks: Vec<_> =
        planet.levels(Face::Night).map(|level| look(&level.definition().puzzle)).collect();
    for (place, one) in looks.iter().enumerate() {
        assert!(are_alike(one, one));
        assert!(!looks[..place].iter().any(|other| are_alike(one, other)), "{planet:?} {place}");
    }
}

#[test]
fn no_night_repeats_the_board_of_another_and_none_of_the_smallest_its_fog() {
    for planet in Planet::ALL.into_iter().skip(1) {
        assert_all_differ(planet, |puzzle| lights(puzzle.board()));
    }
    assert_all_differ(Planet::Venus, fog_of);
}
