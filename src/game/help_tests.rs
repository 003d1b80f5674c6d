//! What the hints say is true of the board that the player has.

use super::*;
use crate::game::method::ChartMove;
use crate::puzzle::{Board, Rules};
use crate::solver::{Scramble, Solver};

fn on(id: &str) -> Game {
    let mut game = Game::new(Progress::default());
    game.start(Challenge::find(id).unwrap());
    game
}

fn is_called_astray(game: &Game) -> bool {
    game.now().hinted().is_some_and(|sentence| sentence.key == "hint-earlier-step")
}

/// An open cell that the chart's solution presses, or one that it does not.
fn open_cell(game: &Game, is_pressed: bool) -> Cell {
    let chart = game.now().chart();
    let mut open = chart.position.open().iter();
    open.find(|&cell| chart.charted.solution.contains(cell) == is_pressed).unwrap()
}

#[test]
fn hints_follow_another_shortest_solution_than_the_charts() {
    let mut game = on("torus-8");
    let width = game.now().rules().shape().row_length(0);
    let at = |row: usize, column: usize| Cell::new((row - 1) * width + column - 1);
    let places =
        [(2, 2), (2, 4), (2, 6), (3, 1), (3, 3), (3, 5), (5, 2), (5, 4), (5, 6), (6, 1), (6, 3)];
    game.make(places.map(|(row, column)| Move::Press(at(row, column))));
    game.make([Move::Hint]);
    assert_eq!(game.now().hinted(), Some(&say!("idea-other-solution", presses = 1)));
    game.make([Move::Hint, Move::Hint]);
    assert_eq!(game.now().hint().unwrap().advice.cursor, Some(at(6, 5)));
    game.make([Move::Press(at(6, 5))]);
    assert!(game.now().is_cleared() && game.now().moves() == game.now().minimum());
}

#[test]
fn no_shortest_solution_is_called_a_mistake_at_any_step() {
    let analysis = on("torus-8").now().analysis().clone();
    let mut solutions = analysis.solver.solutions_like(analysis.way.presses());
    solutions.retain(|solution| solution.count() == analysis.way.len());
    assert!(solutions.len() > 1);
    for solution in solutions {
        let mut game = on("torus-8");
        for cell in solution.moves() {
            game.make([Move::Hint]);
            assert!(!is_called_astray(&game));
            if game.now().is_telescope_open() {
                game.make([Move::ToggleTelescope]);
            }
            game.make([Move::Press(cell)]);
        }
        assert_eq!(game.now().medal(), Medal::Gold);
    }
}

#[test]
fn after_a_wrong_press_the_free_hint_says_so_and_the_repair_costs_no_move() {
    let mut game = on("mars-night-3");
    let wrong = open_cell(&game, false);
    game.make([Move::Press(wrong)]);
    let right = open_cell(&game, true);
    game.make([Move::Press(right), Move::Hint]);
    assert!(is_called_astray(&game) && !game.now().is_assisted());
    game.make([Move::Hint]);
    assert!(game.now().hint().unwrap().advice.cells.keys().eq([&wrong]));
    game.make([Move::Hint]);
    assert!(game.now().history().moves().eq([right]));
}

#[test]
fn a_wrong_cross_that_a_hint_tells_of_costs_the_flawless_mark() {
    let mut game = on("mars-night-3");
    game.make([Move::Chart(ChartMove::RuleOut(open_cell(&game, true)))]);
    assert_eq!(game.now().history().aid, Aid::Unaided);
    game.make([Move::Hint]);
    assert_eq!((is_called_astray(&game), game.now().history().aid), (true, Aid::Trial));
    game.make([Move::Hint, Move::Hint]);
    assert!(game.now().history().done.is_empty());
}

/// Sweeps by pressing, as a player does, and gives the number of presses and what they leave.
fn sweep_by_hand(rules: &Rules, mut board: Board) -> (usize, Board) {
    let rectangle = rules.rectangle().unwrap();
    let mut presses = 0;
    for below in rules.cells().skip(rectangle.width) {
        if board.is_lit(Cell::new(below.index() - rectangle.width)) {
            board = rules.after(&board, &rules.presses([below]));
            presses += 1;
        }
    }
    (presses, board)
}

#[test]
fn hints_by_day_lead_home_in_the_minimum_and_every_reason_holds() {
    let mut rng = crate::testing::seeded(11);
    let mut seen = std::collections::BTreeSet::new();
    for (width, height) in
        (2..=10).map(|side| (side, side)).chain([(3, 2), (7, 5)]).flat_map(|size| [size; 8])
    {
        let rules = Rules::classic(width, height).unwrap();
        let puzzle = Scramble::default().run(&Solver::new(&rules), &mut rng).unwrap();
        let mut game = Game::new(Progress::default());
        game.start(Challenge::Guest(puzzle));
        for left in (1..=game.now().minimum()).rev() {
            game.make([Move::Hint; 3]);
            let cell = game.now().hint().unwrap().advice.cursor.unwrap();
            let (swept, remainder) = sweep_by_hand(&rules, game.now().board().clone());
            let reason = match (remainder.lit_count(), swept.saturating_sub(left)) {
                (0, 0) => say!("reason-only-way-up"),
                (0, extra) => say!("reason-sweep-is-longer", count = extra),
                (lit, _) => say!("reason-sweep-leaves", count = lit),
            };
            seen.insert(reason.key);
            assert_eq!(cell.index() >= width, reason.key == "reason-only-way-up");
            let expected = say!("hint-star", place = Argument::Place(cell), reason = reason);
            assert_eq!(game.now().hinted(), Some(&expected));
            game.make([Move::Press(cell)]);
        }
        assert!(game.now().is_cleared());
    }
    assert_eq!(seen.len(), 3);
}
