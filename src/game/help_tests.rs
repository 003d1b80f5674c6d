//! What the hints say is true of the board that the player has.

use super::*;
use crate::deduction::CellSet;

fn on(id: &str) -> Game {
    let mut game = Game::new(Progress::default());
    game.start(Challenge::find(id).unwrap());
    game
}

fn chart_hint(game: &Game) -> &ChartHint {
    let Some(HintStep::Chart(hint)) = game.now().guide().hint() else { panic!("no chart's hint") };
    hint
}

/// An open cell that the chart's solution presses, or one that it does not.
fn open_cell(game: &Game, is_pressed: bool) -> Cell {
    let chart = game.now().chart().unwrap();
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
    assert_eq!(Idea::for_game(&game), Some(Idea::OtherSolution(1)));
    game.make([Move::Hint, Move::Hint]);
    assert!(
        matches!(game.now().guide().hint(), Some(HintStep::Star(hint)) if hint.cell == at(6, 5))
    );
    game.make([Move::Press(at(6, 5))]);
    assert!(game.now().is_cleared() && game.now().moves() == game.now().minimum());
}

#[test]
fn no_shortest_solution_is_called_a_mistake_at_any_step() {
    let analysis = on("torus-8").now().analysis().solved.clone();
    let mut solutions = analysis.solver.solutions_like(analysis.answer.presses().unwrap());
    solutions.retain(|solution| Some(solution.count()) == analysis.length());
    assert!(solutions.len() > 1);
    for solution in solutions {
        let mut game = on("torus-8");
        for cell in solution.moves() {
            game.make([Move::Hint]);
            assert_ne!(game.now().guide().hint(), Some(&HintStep::Chart(ChartHint::Astray)));
            if game.is_telescope_open() {
                game.apply(Action::ToggleTelescope).unwrap();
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
    assert_eq!((chart_hint(&game), game.now().is_assisted()), (&ChartHint::Astray, false));
    game.make([Move::Hint]);
    assert_eq!(chart_hint(&game), &ChartHint::Mistakes(CellSet::from_iter([wrong])));
    game.make([Move::Hint]);
    assert!(game.now().history().moves().eq([right]));
}

#[test]
fn a_wrong_cross_that_a_hint_tells_of_costs_the_flawless_mark() {
    let mut game = on("mars-night-3");
    game.make([Move::RuleOut(open_cell(&game, true))]);
    assert_eq!(game.now().history().aid, Aid::Unaided);
    game.make([Move::Hint]);
    assert_eq!((chart_hint(&game), game.now().history().aid), (&ChartHint::Astray, Aid::Trial));
    game.make([Move::Hint, Move::Hint]);
    assert!(game.now().history().done.is_empty());
}

#[test]
fn a_daily_sky_leaves_the_voyage_where_it_was() {
    let mut game = on("saturn-night-4");
    game.access = Access::All;
    game.start(Challenge::find("daily-2027-03-10").unwrap());
    game.apply(Action::Leave).unwrap();
    assert_eq!(game.continuation(), VoyageLevel::find("saturn-night-4"));
}
