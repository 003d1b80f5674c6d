use super::*;

fn reach(shape: Shape, rule: Rule, cell: usize) -> Vec<usize> {
    let rules = Rules::new(Description { rule, ..Description::new(shape) }).unwrap();
    rules.reach(Cell(cell)).into_iter().map(Cell::index).collect()
}

fn ring() -> Shape {
    Shape::Grid { width: 3, height: 3, holes: [(1, 1)].into() }
}

#[test]
fn each_rule_reaches_what_its_name_says() {
    let grid = || Shape::rectangle(3, 3);
    assert_eq!(reach(grid(), Rule::Plus, 0), [0, 1, 3]);
    assert_eq!(reach(grid(), Rule::Hollow, 4), [1, 3, 5, 7]);
    assert_eq!(reach(grid(), Rule::Diagonal, 4), [0, 2, 4, 6, 8]);
    assert_eq!(reach(grid(), Rule::Knight, 0), [0, 5, 7]);
    assert_eq!(reach(grid(), Rule::King, 0), [0, 1, 3, 4]);
    assert_eq!(reach(grid(), Rule::Rook, 1), [0, 1, 2, 4, 7]);
    assert_eq!(
        reach(grid(), Rule::Stamp(vec![vec![0, 0, 1], vec![0, 0, 0], vec![0, 1, 0]]), 4),
        [2, 7]
    );
    assert_eq!(reach(ring(), Rule::Plus, 4), [2, 4, 7]);
    assert_eq!(reach(Shape::Hex { side: 2 }, Rule::Plus, 0), [0, 1, 2, 3]);
    assert_eq!(reach(Shape::Cube { side: 1 }, Rule::Hollow, 0), [1, 2, 3, 4]);
    // The top face's far left corner borders the left face and the far end of the back.
    assert_eq!(reach(Shape::Cube { side: 2 }, Rule::Hollow, 0), [1, 2, 4, 11]);
}

#[test]
fn a_cell_reached_twice_changes_once() {
    assert_eq!(reach(Shape::Torus { width: 2, height: 2 }, Rule::Plus, 0), [0, 1, 2]);
}

#[test]
fn descriptions_that_make_no_puzzle_are_refused() {
    let usual = || Description::new(Shape::rectangle(2, 1));
    let wired = |wiring| Description { rule: Rule::Wired(wiring), ..usual() };
    let cases = [
        (Description::new(Shape::Hex { side: 0 }), PuzzleError::NoCells),
        (Description::new(Shape::rectangle(10_001, 1)), PuzzleError::SideTooLong),
        (Description::new(Shape::Cube { side: usize::MAX }), PuzzleError::TooManyCells),
        (Description::new(Shape::Torus { width: 51, height: 50 }), PuzzleError::TooManyCells),
        (
            Description::new(Shape::Grid { width: 2, height: 1, holes: [(1, 0)].into() }),
            PuzzleError::HoleOutside,
        ),
        (Description::new(Shape::Graph { places: vec![(0, 0)] }), PuzzleError::RuleDoesNotFit),
        (Description { colors: 11, ..usual() }, PuzzleError::Colors(11)),
        (Description { rule: Rule::Stamp(vec![vec![1, 1]]), ..usual() }, PuzzleError::Stamp),
        (Description { rule: Rule::Stamp(Vec::new()), ..usual() }, PuzzleError::Stamp),
        (
            Description { target: Some(Target::Picture(vec![1])), ..usual() },
            PuzzleError::WrongCellCount { expected: 2, found: 1 },
        ),
        (Description { goal: 1, only: Some(Order::Lit), ..usual() }, PuzzleError::OrderDoesNotFit),
        (Description { goal: 2, ..usual() }, PuzzleError::ValueOutOfRange { value: 2, colors: 2 }),
        (wired(vec![vec![]]), PuzzleError::WrongCellCount { expected: 2, found: 1 }),
        (wired(vec![vec![], vec![Cell(2)]]), PuzzleError::NoSuchCell),
    ];
    for (description, error) in cases {
        assert_eq!(Rules::new(description), Err(error));
    }
}

#[test]
fn presses_of_another_size_clear_nothing() {
    let dark = Puzzle::new(Rules::classic(2, 2).unwrap(), &[0; 4]).unwrap();
    assert!(dark.is_cleared_by(&dark.rules().no_presses()));
    assert!(!dark.is_cleared_by(&Rules::classic(1, 1).unwrap().no_presses()));
}

#[test]
fn arrows_jump_holes_stop_at_edges_and_go_round_a_torus() {
    let layout = Layout::new(&ring());
    assert_eq!(layout.neighbor(Cell(1), Direction::Down), Some(Cell(6)));
    assert_eq!(layout.neighbor(Cell(1), Direction::Left), Some(Cell(0)));
    assert_eq!(layout.neighbor(Cell(1), Direction::Up), None);
    let torus = Layout::new(&Shape::Torus { width: 3, height: 3 });
    assert_eq!(torus.neighbor(Cell(1), Direction::Up), Some(Cell(7)));
}

#[test]
fn arrows_reach_every_cell_of_every_shape() {
    let mut rng = crate::testing::seeded(21);
    let apart = Shape::Grid { width: 2, height: 2, holes: [(0, 1), (1, 0)].into() };
    let heap = Shape::Graph { places: vec![(7, 7); 3] };
    let random = (0..200).map(|_| crate::testing::random_rules(&mut rng).layout().clone());
    for layout in random.chain([apart, heap].iter().map(Layout::new)) {
        for start in layout.cells_and_switches().step_by(5) {
            let mut seen = std::collections::HashSet::from([start]);
            let mut open = vec![start];
            while let Some(cell) = open.pop() {
                let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
                open.extend(
                    ways.into_iter()
                        .filter_map(|way| layout.neighbor(cell, way))
                        .filter(|&next| seen.insert(next)),
                );
            }
            assert_eq!(seen.len(), layout.cells_and_switches().count(), "{layout:?}");
        }
    }
}

#[test]
fn a_wiring_or_a_picture_that_the_first_release_could_hold_keeps_its_form() {
    let wiring = Wiring {
        cells: vec![Some(vec![(Cell(1), 4), (Cell(0), 3)]), Some(Vec::new())],
        switches: Vec::new(),
    };
    let target = Some(Target::Picture(vec![2, 2]));
    let usual = Description { colors: 3, ..Description::new(Shape::rectangle(2, 1)) };
    let rules =
        Rules::new(Description { rule: Rule::Geared(wiring), target, ..usual.clone() }).unwrap();
    assert_eq!(
        *rules.description(),
        Description { rule: Rule::Wired(vec![vec![Cell(1)], Vec::new()]), goal: 2, ..usual }
    );
}
