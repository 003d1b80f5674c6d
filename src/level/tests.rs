use std::collections::HashSet;

use super::*;
use crate::puzzle::Puzzle;
use crate::solver::{Answer, solve};

fn minimum(level: VoyageLevel) -> usize {
    let puzzle = &level.definition().puzzle;
    let Answer::Shortest(presses) = solve(puzzle) else {
        panic!("{level:?} has no proven minimum")
    };
    assert!(puzzle.is_cleared_by(&presses));
    presses.count()
}

/// The board under each of the square's eight symmetries, itself first.
fn images(level: VoyageLevel) -> Vec<Vec<u8>> {
    let side = level.planet().side();
    let values: Vec<u8> = level.definition().puzzle.board().values().collect();
    let image = |symmetry: usize| {
        let value = |cell: usize| {
            let flip = |place: usize, bit: usize| {
                if symmetry & bit == 0 { place } else { side - 1 - place }
            };
            let row = flip(cell / side, 1);
            let column = flip(cell % side, 2);
            values[if symmetry & 4 == 0 { row * side + column } else { column * side + row }]
        };
        (0..values.len()).map(value).collect()
    };
    (0..8).map(image).collect()
}

#[test]
fn the_voyage_has_a_hundred_levels_in_order() {
    assert_eq!(VoyageLevel::all().count(), 100);
    for level in VoyageLevel::all() {
        let planet = level.planet();
        assert_eq!(planet.levels().len(), if planet == Planet::Mercury { 4 } else { 12 });
        assert_eq!(level.definition().id, format!("{planet:?}-{}", level.number()).to_lowercase());
        assert_eq!(
            level.definition().puzzle.rules(),
            &crate::puzzle::Rules::classic(planet.side(), planet.side()).unwrap()
        );
    }
}

#[test]
fn no_name_or_board_comes_twice() {
    assert_eq!(
        VoyageLevel::all().map(|level| &level.definition().name).collect::<HashSet<_>>().len(),
        100
    );
    assert_eq!(
        VoyageLevel::all()
            .map(|level| images(level).into_iter().min())
            .collect::<HashSet<_>>()
            .len(),
        100
    );
}

#[test]
fn most_levels_are_symmetric() {
    let is_symmetric = |&level: &VoyageLevel| images(level)[1..].contains(&images(level)[0]);
    assert!(VoyageLevel::all().filter(is_symmetric).count() >= 50);
}

#[test]
fn each_planet_starts_by_eye_and_climbs() {
    assert!(VoyageLevel::all().filter(|level| level.definition().by_eye).count() >= 34);
    for planet in Planet::ALL {
        let levels: Vec<_> = planet.levels().collect();
        assert!(levels[..3].iter().all(|&level| level.definition().by_eye && minimum(level) <= 8));
        assert!(levels.iter().all(|&level| minimum(level) >= minimum(levels[0])));
    }
}

#[test]
fn the_landmarks_are_in_place() {
    assert_eq!(minimum(VoyageLevel::FIRST), 1);
    for (id, presses) in [("mars-12", 15), ("pluto-12", 44)] {
        let level = VoyageLevel::find(id).unwrap();
        assert_eq!(
            level.definition().puzzle,
            Puzzle::all_lit(level.definition().puzzle.rules().clone())
        );
        assert_eq!(minimum(level), presses);
    }
}

#[test]
fn each_pack_of_deep_space_has_eight_proven_levels_and_opens_with_one_press() {
    let mut boards = HashSet::new();
    for pack in DeepSpacePack::ALL {
        assert!(pack.levels().count() >= 8);
        for entry in pack.levels() {
            let Level { id, puzzle, .. } = entry.definition();
            assert_eq!(*id, format!("{}-{}", entry.pack().id, entry.number()));
            let Answer::Shortest(presses) = solve(puzzle) else {
                panic!("{id} has no proven minimum")
            };
            assert!(
                puzzle.is_cleared_by(&presses)
                    && boards.insert(crate::notation::code::encode(puzzle)),
                "{id}"
            );
            assert_eq!(presses.count() == 1, entry.number() == 1, "{id}");
            match pack {
                DeepSpacePack::Matrix => {
                    assert!(puzzle.rules().cell_count() <= 9 && puzzle.rules().colors() == 2)
                }
                _ => assert_eq!(
                    DeepSpacePack::all_in(puzzle.rules().description()).collect::<Vec<_>>(),
                    [pack]
                ),
            }
        }
    }
}

#[test]
fn only_the_last_two_constellations_have_one_way_links() {
    for entry in DeepSpacePack::Constellations.levels() {
        let rules = entry.definition().puzzle.rules();
        let is_mutual = rules
            .cells()
            .all(|from| rules.reach(from).iter().all(|&to| rules.reach(to).contains(&from)));
        assert_eq!(is_mutual, entry.number() + 2 <= entry.pack().levels.len());
    }
}

#[test]
fn a_pack_of_any_puzzles_and_names_comes_back_from_its_text() {
    use crate::testing::{random_puzzle, random_rules, seeded};

    let mut rng = seeded(26);
    let name = "../\"星\"\n), [";
    let level = |_| Level {
        id: name.into(),
        name: name.into(),
        by_eye: true,
        puzzle: random_puzzle(&random_rules(&mut rng), &mut rng),
    };
    let pack = Pack { id: String::new(), name: name.into(), levels: (0..300).map(level).collect() };
    assert_eq!(Pack::from_ron(&pack.to_ron().unwrap()), Ok(pack));
}

#[test]
fn a_broken_pack_says_what_is_wrong_and_where() {
    let error = |text: &str| Pack::from_ron(text).unwrap_err().to_string();
    assert!(error("(version: 2, galaxies: [])").contains("version 2"));
    let with = |fields| {
        error(&format!(
            "(version: 1, id: \"\", name: \"\", levels: [\n(id: \"a\", name: \"\",\n{fields})])"
        ))
    };
    assert!(
        with(r#"board: ["10", "1"]"#)
            .starts_with("line 3, in the board of level \"a\": line 2 has 1 cell")
    );
    assert!(
        with(r#"colours: 3, board: ["10"]"#)
            .starts_with("line 3: Unexpected field named `colours`")
    );
}

#[test]
fn a_pack_may_have_attributes_comments_and_any_struct_names() {
    let level = r#"(id: "a", name: "A", board: ["10", "01", "", "11", "00"])"#;
    let pack = |level: &str| format!(r#"(version: 1, id: "p", name: "P", levels: [{level}])"#);
    let read = |text: &str| Import::read(text, &Default::default(), &mut Vec::new());
    let plain = read(&pack(level));
    assert!(
        matches!(&plain, Ok(Import::Pack(pack)) if pack.levels[0].puzzle.rules().cell_count() == 8)
    );
    for head in ["#![enable(implicit_some)]\n", "Pack", "// Mine\nPackFile ", "/* Mine */"] {
        assert_eq!(read(&format!("{head}{}", pack(&format!("Level{level}")))), plain, "{head}");
    }
    assert!(matches!(read("Door (version: 2)\n10\n01"), Ok(Import::Typed(_))));
}

#[test]
fn a_pack_too_large_to_read_is_not_written() {
    let mut pack = (**DeepSpacePack::Hex.pack()).clone();
    pack.name = "n".repeat(16 << 20);
    assert_eq!(pack.to_ron(), Err(PackError::TooLarge(16)));
}
