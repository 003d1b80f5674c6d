use std::collections::HashSet;

use super::*;
use crate::puzzle::Puzzle;
use crate::solver::{Answer, solve};

fn minimum(stop: Stop) -> usize {
    let puzzle = &stop.level().puzzle;
    let Answer::Shortest(presses) = solve(puzzle) else { panic!("{stop:?} has no proven minimum") };
    assert!(puzzle.is_cleared_by(&presses));
    presses.count()
}

/// The board under each of the square's eight symmetries, itself first.
fn images(stop: Stop) -> Vec<Vec<u8>> {
    let side = stop.planet().side();
    let values: Vec<u8> = stop.level().puzzle.board().values().collect();
    let image = |symmetry: usize| {
        let value = |cell: usize| {
            let flip = |place: usize, bit: usize| {
                if symmetry & bit == 0 { place } else { side - 1 - place }
            };
            let (row, column) = (flip(cell / side, 1), flip(cell % side, 2));
            values[if symmetry & 4 == 0 { row * side + column } else { column * side + row }]
        };
        (0..values.len()).map(value).collect()
    };
    (0..8).map(image).collect()
}

#[test]
fn the_voyage_has_a_hundred_levels_in_order() {
    assert_eq!(Stop::all().count(), 100);
    for stop in Stop::all() {
        let planet = stop.planet();
        assert_eq!(planet.stops().len(), if planet == Planet::Mercury { 4 } else { 12 });
        assert_eq!(stop.level().id, format!("{planet:?}-{}", stop.number()).to_lowercase());
        assert_eq!(
            stop.level().puzzle.rules(),
            &crate::puzzle::Rules::classic(planet.side(), planet.side()).unwrap()
        );
    }
}

#[test]
fn no_name_or_board_comes_twice() {
    assert_eq!(Stop::all().map(|stop| &stop.level().name).collect::<HashSet<_>>().len(), 100);
    assert_eq!(
        Stop::all().map(|stop| images(stop).into_iter().min()).collect::<HashSet<_>>().len(),
        100
    );
}

#[test]
fn most_levels_are_symmetric() {
    let is_symmetric = |&stop: &Stop| images(stop)[1..].contains(&images(stop)[0]);
    assert!(Stop::all().filter(is_symmetric).count() >= 50);
}

#[test]
fn each_planet_starts_by_eye_and_climbs() {
    assert!(Stop::all().filter(|stop| stop.level().by_eye).count() >= 34);
    for planet in Planet::ALL {
        let stops: Vec<_> = planet.stops().collect();
        assert!(stops[..3].iter().all(|&stop| stop.level().by_eye && minimum(stop) <= 8));
        assert!(stops.iter().all(|&stop| minimum(stop) >= minimum(stops[0])));
    }
}

#[test]
fn the_landmarks_are_in_place() {
    assert_eq!(minimum(Stop::FIRST), 1);
    for (id, presses) in [("mars-12", 15), ("pluto-12", 44)] {
        let stop = Stop::find(id).unwrap();
        assert_eq!(stop.level().puzzle, Puzzle::all_lit(stop.level().puzzle.rules().clone()));
        assert_eq!(minimum(stop), presses);
    }
}

#[test]
fn a_pack_comes_back_from_its_text() {
    let pack = Planet::Mars.pack();
    assert_eq!(&Pack::from_ron(&pack.to_ron().unwrap()).unwrap(), pack);
}

#[test]
fn a_broken_pack_says_what_is_wrong() {
    let error = |text| Pack::from_ron(text).unwrap_err().to_string();
    assert!(error(r#"(version: 2, id: "", name: "", levels: [])"#).contains("version 2"));
    let ragged =
        r#"(version: 1, id: "", name: "", levels: [(id: "a", name: "", board: ["10", "1"])])"#;
    assert!(error(ragged).starts_with("level a: line 2"));
}
