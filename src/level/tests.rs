use std::collections::HashSet;

use super::*;
use crate::deduction::{Argument, Charted, Deduction, Fact, LineKind, Measure};
use crate::puzzle::{Board, Cell, Clue, Puzzle, Rules};
use crate::solver::{Answer, Solved, USUAL_EFFORT, solve};

fn minimum(level: VoyageLevel) -> usize {
    minimum_of(level.definition())
}

fn minimum_of(level: &Level) -> usize {
    let puzzle = &level.puzzle;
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
    assert_eq!(Face::Day.levels().count(), 100);
    for level in Face::Day.levels() {
        let planet = level.planet();
        assert_eq!(planet.levels(Face::Day).len(), if planet == Planet::Mercury { 4 } else { 12 });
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
        Face::Day.levels().map(|level| &level.definition().name).collect::<HashSet<_>>().len(),
        100
    );
    assert_eq!(
        Face::Day
            .levels()
            .map(|level| images(level).into_iter().min())
            .collect::<HashSet<_>>()
            .len(),
        100
    );
}

#[test]
fn most_levels_are_symmetric() {
    let is_symmetric = |&level: &VoyageLevel| images(level)[1..].contains(&images(level)[0]);
    assert!(Face::Day.levels().filter(is_symmetric).count() >= 50);
}

#[test]
fn each_planet_starts_by_eye_and_climbs() {
    assert!(Face::Day.levels().filter(|level| level.definition().by_eye).count() >= 34);
    for planet in Planet::ALL {
        let levels: Vec<_> = planet.levels(Face::Day).collect();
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
        assert!(World::Deep(pack).levels().count() >= 8);
        for entry in World::Deep(pack).levels() {
            let Level { id, puzzle, .. } = entry.definition();
            assert_eq!(*id, format!("{}-{}", entry.pack().id, entry.number()));
            let solved = Solved::new(puzzle, USUAL_EFFORT);
            let moves = solved.way().unwrap().turns();
            assert!(solved.is_settled() && puzzle.is_cleared_in_order(&moves), "{id}");
            assert!(boards.insert(crate::notation::code::encode(puzzle)), "{id}");
            // One press has no order.
            assert_eq!(
                moves.len() == 1,
                entry.number() == 1
                    && puzzle.rules().order().is_none()
                    && !puzzle.rules().turning().stops,
                "{id}"
            );
            match pack {
                DeepSpacePack::EngineRoom => assert!(!puzzle.fits_version_1()),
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
    for entry in World::Deep(DeepSpacePack::Constellations).levels() {
        let rules = entry.definition().puzzle.rules();
        let is_mutual = rules
            .cells()
            .all(|from| rules.reach(from).iter().all(|&to| rules.reach(to).contains(&from)));
        assert_eq!(is_mutual, entry.number() + 2 <= entry.pack().levels.len());
    }
}

#[test]
fn a_pack_of_any_puzzles_and_names_comes_back_from_its_text() {
    use crate::testing::{any_puzzle, seeded};

    let mut rng = seeded(26);
    let name = "../\"星\"\n), [";
    let level = |number| Level {
        id: format!("{name}{number}"),
        name: name.into(),
        by_eye: true,
        stars: vec![32349, 7],
        teaching: Teaching::default(),
        puzzle: any_puzzle(&mut rng),
    };
    let pack = Pack { id: String::new(), name: name.into(), levels: (0..300).map(level).collect() };
    assert_eq!(Pack::from_ron(&pack.to_ron().unwrap()), Ok(pack));
}

#[test]
fn a_broken_pack_says_what_is_wrong_and_where() {
    let error = |text: &str| Pack::from_ron(text).unwrap_err().to_string();
    assert!(error("(version: 4, galaxies: [])").contains("version 4"));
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
    assert!(matches!(read("Door (version: 2)\n10\n01"), Ok(Import::Typed(..))));
}

#[test]
fn a_pack_too_large_to_read_is_not_written() {
    let mut pack = (**DeepSpacePack::Hex.pack()).clone();
    pack.name = "n".repeat(16 << 20);
    assert_eq!(pack.to_ron(), Err(PackError::TooLarge(16)));
}

/// Each with its planet.
fn clear_nights() -> impl Iterator<Item = (Planet, PackLevel)> {
    Planet::ALL
        .into_iter()
        .flat_map(|planet| World::Planet(planet).levels().map(move |level| (planet, level)))
}

fn charted(level: &PackLevel) -> (Charted, Measure) {
    let solved = Solved::new(&level.definition().puzzle, USUAL_EFFORT);
    let charted = Charted::own(&solved).unwrap().unwrap();
    assert!(
        solved.puzzle.is_cleared_by(&charted.solution)
            && charted.solution.count() == minimum_of(level.definition())
    );
    let measure = charted.measure.unwrap_or_else(|| panic!("{level:?} is not fair"));
    (charted, measure)
}

#[test]
fn every_clear_night_is_fair_of_its_planet_s_grade_and_rich_in_insights() {
    assert_eq!(clear_nights().count(), 64);
    for (planet, level) in clear_nights() {
        let side = planet.side();
        let id = &level.definition().id;
        assert_eq!(*id, format!("{}-night-{}", planet.key(), level.number()));
        assert_eq!(level.pack().id, format!("{}-night", planet.key()));
        assert_eq!(level.definition().puzzle.rules(), &Rules::classic(side, side).unwrap());
        let (Charted { chart, .. }, measure) = charted(&level);
        let grades = match (planet, level.number()) {
            (Planet::Venus, _) | (Planet::Earth, ..=6) => 1..=1,
            (Planet::Neptune | Planet::Pluto, _) => 2..=3,
            _ => 2..=2,
        };
        assert!(grades.contains(&measure.grade), "{id}");
        assert_eq!(chart.clouds.is_empty(), planet < Planet::Mars, "{id}");
        assert!(3 * chart.clouds.len() <= side * side, "{id}");
        assert!(level.number() <= 2 || chart.clues.len() <= 2 * side, "{id}");
        if planet >= Planet::Mars && level.number() > 2 {
            let least = if level.number() == 8 { side } else { side - 2 };
            assert!(
                measure.insights >= least && 3 * measure.stretch <= side * side,
                "{id}: {measure:?}"
            );
        }
    }
}

#[test]
fn the_hints_of_every_clear_night_have_plain_reasons_and_its_first_steps_show_the_planet_s_idea() {
    for (planet, level) in clear_nights() {
        let rules = level.definition().puzzle.rules();
        let (charted, _) = charted(&level);
        let steps = charted.steps();
        assert!(steps.iter().all(|step| step.argument != Argument::Trial), "{level:?}");
        let shows_idea = |Deduction { facts, .. }: &Deduction| {
            let mut clues = facts.iter().filter_map(|fact| fact.source.clue(&charted.chart));
            let line = clues.clone().find_map(|clue| LineKind::of(rules.layout(), clue.cells()));
            match planet {
                Planet::Venus => facts[0].is_light(),
                Planet::Earth => clues.any(|clue| matches!(clue, Clue::Number { .. })),
                Planet::Mars => facts.len() == 2,
                Planet::Jupiter => matches!(line, Some(LineKind::Row | LineKind::Column)),
                Planet::Saturn => line == Some(LineKind::Ring),
                Planet::Uranus => matches!(line, Some(LineKind::Falling | LineKind::Rising)),
                Planet::Neptune => facts.len() == 3,
                Planet::Mercury | Planet::Pluto => true,
            }
        };
        assert!(level.number() > 2 || steps.iter().take(3).any(shows_idea), "{level:?}");
        let counts_everything = |step: &Deduction| {
            step.facts.len() > 1 && step.facts.iter().any(Fact::counts_far_and_wide)
        };
        assert!(planet >= Planet::Uranus || !steps.iter().any(counts_everything), "{level:?}");
    }
}

#[test]
fn every_variant_of_deep_space_has_a_clear_chart_that_is_the_same_each_time() {
    for level in DeepSpacePack::ALL.into_iter().map(World::Deep).flat_map(World::levels) {
        let solved = Solved::new(&level.definition().puzzle, USUAL_EFFORT);
        if solved.puzzle.rules().check_chartable().is_err() {
            assert!(!solved.puzzle.fits_version_1());
            continue;
        }
        let [first, second] = [0; 2].map(|_| Charted::clear(&solved, 2).unwrap());
        assert!(first.measure.unwrap().grade <= 2 && first.chart.clouds.is_empty());
        assert_eq!(first.chart, second.chart);
        let is_lone_cell =
            |clue: &Clue| matches!(clue, Clue::Line { cells, .. } if cells.len() == 1);
        assert!(!first.chart.clues.iter().any(is_lone_cell), "{}", level.definition().id);
    }
}

#[test]
fn charts_come_back_from_packs_and_codes_and_a_malformed_one_is_named() {
    use crate::notation::code;
    let pack = &**World::Planet(Planet::Pluto).pack().unwrap();
    assert_eq!(Pack::from_ron(&pack.to_ron().unwrap()).as_ref(), Ok(pack));
    for level in &pack.levels {
        let text = code::encode(&level.puzzle);
        assert_eq!(code::decode(&text).as_ref(), Ok(&level.puzzle));
        assert!(text.starts_with("SO2-") && code::decode(&text.replacen('2', "1", 1)).is_err());
    }
    for (chart, cause) in [
        ("locks: [4]", "lock on cell 4 must name cells of the board"),
        ("clouds: [70]", "cloud on cell 70"),
        ("lines: [(cells: [1, 1], presses: 0)]", "line of 0 on cells [1, 1]"),
        ("lines: [(cells: [], presses: 0)]", "line of 0 on cells []"),
        ("numbers: [(cell: 1, presses: 18446744073709551615)]", "on cell 1 is false"),
        ("locks: [1, 3], numbers: [(cell: 0, presses: 1)]", "lock on cell 3 is false"),
    ] {
        let text = format!(
            r#"(version: 2, id: "", name: "", levels: [(id: "a", name: "", board: ["10", "01"], chart: ({chart}))])"#
        );
        let error = Import::read(&text, &Default::default(), &mut Vec::new()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// In how many orders the presses that are `left` may be made, each once.
fn workable_orders(rules: &Rules, board: &Board, moves_made: usize, left: &[Cell]) -> usize {
    if left.is_empty() {
        return 1;
    }
    let after = |&cell: &Cell| {
        let rest: Vec<Cell> = left.iter().copied().filter(|&other| other != cell).collect();
        workable_orders(rules, &rules.after(board, &rules.presses([cell])), moves_made + 1, &rest)
    };
    left.iter()
        .filter(|&&cell| {
            rules.check_turn(board, moves_made, crate::puzzle::Turn::forward(cell)).is_ok()
        })
        .map(after)
        .sum()
}

#[test]
fn where_order_matters_the_twist_is_the_puzzle_in_most_levels() {
    for (pack, expected) in [(DeepSpacePack::LitOnly, (5, 1)), (DeepSpacePack::Toggle, (4, 3))] {
        let mut longer = 0;
        let mut few_orders = 0;
        for level in &pack.pack().levels {
            let solved = Solved::new(&level.puzzle, USUAL_EFFORT);
            let ordinary: Vec<Cell> =
                crate::solver::solve(&level.puzzle).presses().unwrap().cells().collect();
            let all_orders: usize = (1..=ordinary.len()).product();
            if solved.length() > Some(ordinary.len()) {
                longer += 1;
            } else if 20 * workable_orders(level.puzzle.rules(), level.puzzle.board(), 0, &ordinary)
                <= all_orders
            {
                few_orders += 1;
            }
        }
        assert_eq!((longer, few_orders), expected, "{pack:?}");
    }
}

#[test]
fn every_variant_comes_back_from_a_pack() {
    let mut rng = crate::testing::seeded(151);
    for _ in 0..400 {
        let puzzle =
            crate::testing::random_puzzle(&crate::testing::random_rules(&mut rng), &mut rng);
        let pack = Pack::of_one(puzzle);
        let text = pack.to_ron().unwrap();
        assert_eq!(Pack::from_ron(&text), Ok(pack), "{text}");
    }
}

#[test]
fn a_chart_of_switches_or_toward_a_picture_is_fair_and_travels_in_a_code() {
    let mut rng = crate::testing::seeded(152);
    let mut charted_count = 0;
    for level in DeepSpacePack::EngineRoom.pack().levels.iter().chain(presets::all()) {
        let solved = Solved::new(&level.puzzle, USUAL_EFFORT);
        let recipe = crate::deduction::Recipe::clouded(2, level.puzzle.rules().cell_count(), 5);
        let Some(puzzle) = Charted::added_to(&solved, recipe, &mut rng) else { continue };
        let decoded =
            crate::notation::code::decode(&crate::notation::code::encode(&puzzle)).unwrap();
        let charted = Charted::own(&Solved::new(&decoded, USUAL_EFFORT)).unwrap().unwrap();
        assert!(
            decoded == puzzle
                && charted.measure.is_some()
                && puzzle.is_cleared_by(&charted.solution),
            "{}",
            level.id
        );
        charted_count += 1;
    }
    // Not those with amounts, a goal of any color or states that are drawn as no stars, nor the light
    // box, which has no wiring yet.
    assert_eq!(charted_count, 4 + 7);
}
