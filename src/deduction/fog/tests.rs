use serde::Deserialize;

use super::*;
use crate::deduction::{Drill, Measure, Position, technique};
use crate::notation::chart::StoredChart;
use crate::notation::code;
use crate::notation::typed::TypedOptions;
use crate::puzzle::{ChartError, Description, Puzzle, Rules};
use crate::solver::{Solved, USUAL_EFFORT, scramble_with};
use crate::testing::{random_chartable_rules, seeded};

const QUICK: FogRecipe = FogRecipe { effort: 10, ..FogRecipe::MIXED };

fn own(puzzle: &Puzzle) -> Result<Charted, ChartError> {
    Charted::own(&Solved::new(puzzle, USUAL_EFFORT)).map(Option::unwrap)
}

fn made(rules: &Rules, recipe: FogRecipe, rng: &mut impl Rng) -> Option<Puzzle> {
    let puzzle = scramble_with(rules, rules.cell_count().div_ceil(3), rng);
    let blank = Charted::blank(&Solved::new(&puzzle, USUAL_EFFORT))?;
    Some(puzzle.with_chart(blank.fogged(rules.layout(), recipe, rng)?.chart).unwrap())
}

#[test]
fn the_measures_are_those_of_a_separate_program() {
    #[derive(Deserialize)]
    struct Reference {
        board: Vec<String>,
        chart: StoredChart,
        presses: String,
        #[serde(flatten)]
        measure: Measure,
    }

    let lines: Vec<&str> = include_str!("../../../tests/reference/fog.jsonl").lines().collect();
    assert!(lines.len() > 10);
    for line in lines {
        let Reference { board, chart, presses, measure } = serde_json::from_str(line).unwrap();
        let puzzle =
            TypedOptions::default().read(&board.join("\n"), 1, &mut Vec::new()).unwrap().puzzle;
        let charted = own(&puzzle.with_chart(chart.into()).unwrap()).unwrap();
        assert_eq!(charted.measure, Some(measure), "{board:?}");
        assert_eq!(charted.solution.values().map(|it| it.to_string()).collect::<String>(), presses);
    }
}

#[test]
fn on_any_shape_the_fog_is_fair_and_comes_back_from_its_code() {
    let mut rng = seeded(220);
    let mut count = 0;
    for _ in 0..120 {
        let description = random_chartable_rules(&mut rng).description().clone();
        let rules =
            Rules::new(Description { colors: 2, goal: 0, target: None, ..description }).unwrap();
        let Some(puzzle) = made(&rules, FogRecipe { effort: 2, ..QUICK }, &mut rng) else {
            continue;
        };
        assert!(puzzle.is_cleared_by(&own(&puzzle).unwrap().solution));
        assert!(code::of(&puzzle).starts_with("SO3-"));
        assert_eq!(code::decode(code::of(&puzzle)), Ok(puzzle));
        count += 1;
    }
    assert!(count > 60, "{count}");
}

#[test]
fn a_chart_can_be_made_to_need_each_technique_and_none_harder() {
    let rules = Rules::classic(6, 6).unwrap();
    let mut rng = seeded(221);
    for wanted in Technique::ALL.into_iter().filter(|technique| technique.grade() > 1) {
        let recipe = FogRecipe { effort: 60, ..FogRecipe::needing(wanted) };
        let puzzle = (0..80).find_map(|_| made(&rules, recipe, &mut rng)).unwrap();
        assert_eq!(own(&puzzle).unwrap().techniques().keys().max(), Some(&wanted));
    }
}

#[test]
fn fog_that_takes_a_guess_is_refused() {
    let puzzle = Puzzle::all_lit(Rules::classic(3, 3).unwrap());
    let chart = Chart { fog: puzzle.rules().cells().collect(), ..Chart::default() };
    assert_eq!(own(&puzzle.with_chart(chart).unwrap()).err(), Some(ChartError::UnfairFog));
}

#[test]
fn a_right_press_uncovers_the_cells_that_touch_it_on_every_shape() {
    use crate::puzzle::Shape;

    for (shape, cell, touching) in [
        (Shape::rectangle(3, 3), 0, 4),
        (Shape::rectangle(3, 3), 4, 9),
        (Shape::Torus { width: 4, height: 4 }, 0, 9),
        (Shape::Hex { side: 2 }, 3, 7),
        // Three faces meet at a corner, so a corner cell has seven neighbors.
        (Shape::Cube { side: 3 }, 0, 8),
        (Shape::Cube { side: 3 }, 1, 9),
    ] {
        let rules = Rules::new(Description::new(shape)).unwrap();
        assert_eq!(
            CellSet::from_iter(rules.touching().swap_remove(cell)).len(),
            touching,
            "{rules:?}"
        );
    }
}

#[test]
fn every_step_of_every_drill_is_proven_by_trying_all_presses() {
    let mut rng = seeded(222);
    for wanted in Technique::ALL {
        for decoys in (0..3).cycle().take(15) {
            let drill = Drill::new(wanted, decoys, &mut rng);
            assert_eq!(drill.step.technique, Some(wanted));
            for grade in 1..=MAX_GRADE {
                technique::visit(&Position::live_facts(&drill.position), grade, |facts, found| {
                    assert!(found.press.iter().all(|cell| drill.proves(cell, true)), "{facts:?}");
                    assert!(
                        found.rule_out.iter().all(|cell| drill.proves(cell, false)),
                        "{facts:?}"
                    );
                });
            }
            let (cell, times) = drill.step.settled[0];
            assert!(!drill.proves(cell, times == 0));
        }
    }
}
