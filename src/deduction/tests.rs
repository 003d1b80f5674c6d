use rand::RngExt;

use super::*;
use crate::notation::chart::StoredChart;
use crate::notation::typed::TypedOptions;
use crate::puzzle::{Cell, Chart, ChartError, Clue, Presses, Puzzle, RuleName, Rules, ShapeName};
use crate::solver::{Solved, USUAL_EFFORT, scramble_with};
use crate::testing::{random_chartable_rules, seeded};

fn solved(puzzle: &Puzzle) -> Solved {
    Solved::new(puzzle, USUAL_EFFORT)
}

/// A line of `charts.jsonl`, whose measures are from a separate program.
#[derive(serde::Deserialize)]
struct Reference {
    board: Vec<String>,
    shape: String,
    rule: String,
    colors: u8,
    minimum: usize,
    chart: StoredChart,
    fair: bool,
    grade: Option<usize>,
    insights: Option<usize>,
    stretch: Option<usize>,
    presses: Option<Vec<String>>,
}

#[test]
fn the_reference_charts_have_their_measures_and_solutions() {
    let lines = include_str!("../../tests/reference/charts.jsonl").lines();
    assert_eq!(lines.clone().count(), 18);
    for line in lines {
        let known: Reference = serde_json::from_str(line).unwrap();
        let options = TypedOptions {
            shape: ShapeName::ALL.into_iter().find(|shape| shape.key() == known.shape).unwrap(),
            rule: RuleName::ALL.into_iter().find(|rule| rule.key() == known.rule).unwrap().rule(),
            colors: known.colors,
            ..TypedOptions::default()
        };
        let board = options.read(&known.board.join("\n"), 1, &mut Vec::new()).unwrap().puzzle;
        let puzzle = board.with_chart(known.chart.into()).unwrap();
        let charted = Charted::own(&solved(&puzzle)).unwrap().unwrap();
        assert!(
            puzzle.is_cleared_by(&charted.solution) && charted.solution.count() == known.minimum
        );
        let measure = || Measure {
            grade: known.grade.unwrap(),
            insights: known.insights.unwrap(),
            stretch: known.stretch.unwrap(),
            crowd: 0,
            lifts: 0,
        };
        assert_eq!(charted.measure, known.fair.then(measure), "{line}");
        if let Some(presses) = known.presses {
            assert_eq!(
                crate::notation::rows::write(puzzle.rules().shape(), charted.solution.values()),
                presses
            );
        }
    }
}

/// Small enough to try every set of presses.
fn small_puzzle(rng: &mut rand::rngs::ChaCha8Rng) -> Puzzle {
    loop {
        let rules = random_chartable_rules(rng);
        if rules.switches().is_empty()
            && f64::from(rules.colors()).powi(rules.cell_count() as i32) <= 5_000.0
        {
            return scramble_with(&rules, rng.random_range(1..=rules.cell_count()), rng);
        }
    }
}

fn all_presses(rules: &Rules) -> Vec<Presses> {
    let mut all = vec![rules.no_presses()];
    for cell in rules.cells() {
        let fewer = all.len();
        for place in 0..fewer * usize::from(rules.colors() - 1) {
            let mut more = all[place].clone();
            more.add(cell);
            all.push(more);
        }
    }
    all
}

fn random_chart(blank: &Charted, rules: &Rules, rng: &mut impl rand::Rng) -> Chart {
    let mut clues = blank.true_clues(rules.layout(), &LineKind::ALL);
    clues.retain(|_| rng.random_ratio(1, 6));
    Chart {
        clues: clues.into_iter().collect(),
        clouds: rules.cells().filter(|_| rng.random_ratio(1, 3)).collect(),
        ..Chart::default()
    }
}

/// The definition, word for word: every group, and every way of pressing.
fn measure_by_brute_force(facts: &[Fact], rules: &Rules) -> Option<Measure> {
    let meets = |fact: &Fact, presses: &Presses| {
        let total: isize = fact.open.iter().map(|cell| isize::from(presses.times(cell))).sum();
        if fact.is_light() {
            total % isize::from(rules.colors()) == fact.need
        } else {
            total == fact.need
        }
    };
    let mut ways = all_presses(rules);
    let mut open: CellSet = rules.cells().collect();
    let mut measure = Measure { grade: 1, insights: 0, stretch: 0, crowd: 0, lifts: 0 };
    let mut run = 0;
    while !open.is_empty() {
        let settled_by_size = |size: usize| {
            let mut groups: Vec<Vec<&Fact>> = facts.iter().map(|hub| vec![hub]).collect();
            for _ in 1..size {
                let grown = groups.iter().flat_map(|group| {
                    let joining =
                        facts.iter().filter(|fact| (fact.open & open).meets(group[0].open));
                    joining.map(|fact| [group.as_slice(), &[fact]].concat())
                });
                groups = grown.collect();
            }
            let mut settled: Vec<(Cell, u8)> = Vec::new();
            for group in groups {
                let fitting: Vec<_> =
                    ways.iter().filter(|way| group.iter().all(|fact| meets(fact, way))).collect();
                let firsts = open.iter().map(|cell| (cell, fitting[0].times(cell)));
                settled.extend(
                    firsts.filter(|&(cell, times)| {
                        fitting.iter().all(|way| way.times(cell) == times)
                    }),
                );
            }
            (!settled.is_empty()).then_some((size, settled))
        };
        let (size, settled) =
            (1..=if rules.colors() == 2 { 3 } else { 2 }).find_map(settled_by_size)?;
        let cells: CellSet = settled.iter().map(|&(cell, _)| cell).collect();
        ways.retain(|way| settled.iter().all(|&(cell, times)| way.times(cell) == times));
        open = open - cells;
        run = if size == 1 { run + cells.len() } else { 0 };
        measure.stretch = measure.stretch.max(run);
        measure.insights += usize::from(size > 1);
        measure.grade = measure.grade.max(size);
    }
    Some(measure)
}

#[test]
fn rounds_agree_with_brute_force_on_small_boards() {
    let mut rng = seeded(70);
    let mut grades = [0; 4];
    for _ in 0..1500 {
        let puzzle = small_puzzle(&mut rng);
        let rules = puzzle.rules();
        if rules.cell_count() > 9 {
            continue;
        }
        let blank = Charted::blank(&solved(&puzzle)).unwrap();
        let chart = random_chart(&blank, rules, &mut rng);
        let expected = measure_by_brute_force(&blank.setting.facts(&chart), rules);
        assert_eq!(blank.measured(&chart, MAX_GRADE), expected, "{puzzle:?} {chart:?}");
        grades[expected.map_or(0, |measure| measure.grade)] += 1;
    }
    assert!(grades.iter().all(|&count| count >= 3), "{grades:?}");
}

#[test]
fn a_chart_is_refused_exactly_when_no_shortest_solution_fits_it() {
    let mut rng = seeded(71);
    let mut refused = 0;
    for _ in 0..300 {
        let puzzle = small_puzzle(&mut rng);
        let rules = puzzle.rules();
        let blank = Charted::blank(&solved(&puzzle)).unwrap();
        let mut chart = random_chart(&blank, rules, &mut rng);
        let cell = Cell::new(rng.random_range(0..rules.cell_count()));
        chart.clues.insert(if rng.random() {
            Clue::Lock(cell)
        } else {
            Clue::Number { cell, presses: 1 }
        });
        let fits = |way: &Presses| {
            let is_shortest = way.count() == blank.solution.count() && puzzle.is_cleared_by(way);
            is_shortest && chart.clues.iter().all(|clue| blank.setting.is_true(clue, way))
        };
        match Charted::own(&solved(&puzzle.with_chart(chart.clone()).unwrap())) {
            Ok(charted) => assert!(fits(&charted.unwrap().solution)),
            Err(error) => {
                assert!(
                    matches!(error, ChartError::False(_)) && !all_presses(rules).iter().any(fits)
                );
                refused += 1;
            }
        }
    }
    assert!((50..250).contains(&refused));
}

#[test]
fn made_charts_are_fair_and_their_steps_lead_to_the_solution() {
    let mut rng = seeded(72);
    let mut arguments = std::collections::BTreeSet::new();
    for round in 0..240 {
        let rules = if round % 4 == 0 {
            Rules::classic(6, 6).unwrap()
        } else {
            random_chartable_rules(&mut rng)
        };
        let puzzle = scramble_with(&rules, rules.cell_count() / 3 + 1, &mut rng);
        let recipe = Recipe {
            grade: 1 + round % 3,
            clouds: rules.cell_count() / 3,
            steps: 20,
            insights: 0,
            fog: None,
        };
        let blank =
            Charted::blank(&Solved::new(&puzzle, crate::solver::Effort::Work(1 << 16))).unwrap();
        let charted = blank.remade(rules.layout(), recipe, &mut rng);
        assert!(charted.measure.unwrap().grade <= recipe.grade);

        let mut pressed = rules.no_presses();
        let mut ruled_out = CellSet::default();
        while let Some(step) = charted.position(&pressed, ruled_out).next_deduction() {
            assert!(step.facts.len() <= recipe.grade);
            for lemma in &step.lemmas {
                let to_come =
                    |cell| usize::from(charted.solution.times(cell) - pressed.times(cell));
                assert!(lemma.totals.contains(&lemma.cells.iter().map(to_come).sum()));
            }
            arguments.insert(step.argument);
            for (cell, times) in step.settled {
                pressed = pressed.plus(&rules.presses(vec![cell; times.into()]));
                ruled_out.insert(cell);
            }
        }
        assert_eq!(pressed, charted.solution);
    }
    assert!(arguments.len() >= 3, "{arguments:?}");
}

#[test]
fn a_ring_runs_round_its_loop() {
    let rules = Rules::classic(4, 3).unwrap();
    let ring = LineKind::Ring.through(rules.layout(), Cell::new(4));
    assert_eq!(ring, [0, 1, 2, 3, 7, 11, 10, 9, 8, 4].map(Cell::new));
    assert_eq!(LineKind::of(rules.layout(), &ring), Some(LineKind::Ring));
    assert_eq!(LineKind::of(rules.layout(), &ring[..3]), None);
}

#[test]
fn a_chart_of_tangled_lines_uses_up_its_work_and_is_found_unfair() {
    let mut rng = seeded(74);
    let rules = Rules::classic(15, 15).unwrap();
    let blank = Charted::blank(&solved(&scramble_with(&rules, 100, &mut rng))).unwrap();
    let line = |_| {
        blank.filled_in(Clue::Line {
            cells: rules.cells().filter(|_| rng.random()).collect(),
            presses: 0,
        })
    };
    let chart = Chart {
        clues: (0..25).filter_map(line).collect(),
        clouds: rules.cells().collect(),
        ..Chart::default()
    };
    let mut position = Position::new(&blank.setting, &chart);
    assert_eq!(position.deduce(MAX_GRADE), None);
    assert!(!position.spend(1));
}
