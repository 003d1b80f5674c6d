//! Sweep tables, replayed as a player would use them.

use super::*;
use crate::puzzle::Cell;
use crate::testing::{reference, seeded};

fn swept(rules: &Rules, mut board: Board) -> Board {
    let rectangle = rules.rectangle().unwrap();
    for _ in 1..rectangle.height {
        board = rules.after(&board, &rules.presses(next_sweep(rectangle, &board)));
    }
    board
}

fn assert_row_clears(rules: &Rules, left: &[u8], top: impl Iterator<Item = Cell>) {
    let mut values = vec![0; rules.cell_count() - left.len()];
    values.extend(left);
    let puzzle = Puzzle::new(rules.clone(), &values).unwrap();
    assert!(rules.is_cleared(&swept(rules, rules.after(puzzle.board(), &rules.presses(top)))));
}

#[test]
fn every_row_of_every_table_clears_its_remainder() {
    let mut rng = seeded(5);
    for (width, height) in (1..=12).flat_map(|width| (1..=12).map(move |height| (width, height))) {
        let rules = Rules::classic(width, height).unwrap();
        let solver = Solver::new(&rules);
        let table = solver.sweep_table().unwrap();
        for row in &table.rows {
            assert_row_clears(&rules, &row.left.values().collect::<Vec<_>>(), row.press.cells());
        }
        for _ in 0..10 {
            let left =
                swept(&rules, Scramble::default().run(&solver, &mut rng).unwrap().board().clone());
            match table.read(rules.rectangle().unwrap(), &left) {
                Some(read) => assert_row_clears(
                    &rules,
                    &read.sum.left.values().collect::<Vec<_>>(),
                    read.sum.press.cells(),
                ),
                None => assert!(rules.is_cleared(&left)),
            }
        }
    }
}

#[test]
fn tables_have_the_expected_rows() {
    use TableKind::*;
    let cases = [
        (2, PerLight, 2),
        (4, AlwaysClears, 0),
        (5, EveryRemainder, 7),
        (9, EveryRemainder, 1),
        (10, PerLight, 10),
        (11, Basis, 5),
    ];
    for (side, kind, rows) in cases {
        let table = square(side).sweep_table().unwrap();
        assert_eq!((table.kind, table.rows.len()), (kind, rows), "side {side}");
    }
}

#[test]
fn the_five_by_five_table_has_the_well_known_remainders() {
    let table = square(5).sweep_table().unwrap();
    let ours: Vec<String> =
        table.rows.iter().map(|row| row.left.values().map(|v| v.to_string()).collect()).collect();
    let known: Vec<String> = reference("sweep-5x5").into_iter().map(|row| row[0].clone()).collect();
    assert_eq!(ours, known);
}

#[test]
fn a_table_says_nothing_while_an_upper_row_is_lit() {
    let solver = square(3);
    let all_lit = solver.rules().uniform_board(1);
    assert_eq!(
        solver.sweep_table().unwrap().read(solver.rules().rectangle().unwrap(), &all_lit),
        None
    );
}
