//! The rules of fog, and what saves a player chores on any chart.

use super::method::ChartMove;
use super::*;
use crate::deduction::{CellSet, Charted, Fact, FogRecipe, Source, technique};
use crate::level::{Batch, Charts};
use crate::puzzle::{Puzzle, Rules};
use crate::solver::{Scramble, Solved, USUAL_EFFORT, Watch};

fn generated(side: usize, count: usize) -> Vec<Puzzle> {
    let charts = Charts::Fogged(FogRecipe { effort: 60, ..FogRecipe::MIXED });
    let rules = Rules::classic(side, side).unwrap();
    Batch { rules, scramble: Scramble::default(), charts, count }
        .make(7, &Watch::default())
        .unwrap()
}

fn on(puzzle: Puzzle) -> Game {
    let mut game = Game::new(Progress::default());
    game.start(Challenge::Guest(puzzle));
    game
}

fn example() -> Game {
    on(code::decode(include_str!("../../tests/fixtures/version-3/codes.txt")).unwrap())
}

/// An open cell that the solution presses, or one that it does not.
fn open_cell(game: &Game, is_pressed: bool) -> Cell {
    let chart = game.now().chart();
    chart
        .position
        .open()
        .iter()
        .filter(|&cell| chart.charted.solution.contains(cell) == is_pressed)
        .last()
        .unwrap()
}

fn cross(cell: Cell) -> Move {
    Move::Chart(ChartMove::RuleOut(cell))
}

fn press_the_rest(game: &mut Game) {
    game.make(game.now().way().unwrap().moves().into_iter().map(Move::Press));
}

/// Knows only the named techniques, and only the facts in view.
fn study(game: &mut Game) {
    while !game.now().is_cleared() {
        let position = &game.now().chart().position;
        let facts: Vec<Fact> =
            position.facts_in_view().filter(|fact| !fact.open.is_empty()).copied().collect();
        assert!(
            facts
                .iter()
                .filter_map(|fact| fact.source.cell())
                .all(|cell| !position.fog().contains(cell))
        );
        let mut step = None;
        for grade in 1..=2 {
            technique::visit(&facts, grade, |_, found| step = step.or(Some(found)));
        }
        let step = step.expect("the student is stuck");
        game.make(step.rule_out.iter().map(cross).chain(step.press.iter().map(Move::Press)));
    }
}

#[test]
fn generated_fog_is_rich_and_a_student_of_the_named_techniques_clears_it_with_no_slip() {
    for side in [4, 6, 8, 10] {
        for puzzle in generated(side, 2) {
            let charted = Charted::own(&Solved::new(&puzzle, USUAL_EFFORT)).unwrap().unwrap();
            assert!(side < 6 || charted.is_rich(), "{:?}", charted.measure);
            let mut game = on(puzzle);
            study(&mut game);
            assert!(game.now().earns(Badge::Flawless));
        }
    }
}

#[test]
fn a_slip_changes_no_light_cannot_be_undone_and_shows_a_wrong_cross() {
    let mut game = example();
    let (right, wrong) = (open_cell(&game, true), open_cell(&game, false));
    let (board, fog) = (game.now().board().clone(), game.now().chart().position.fog());
    game.make([cross(right), Move::Press(wrong)]);
    let attempt = game.now();
    assert_eq!((attempt.board(), attempt.chart().position.fog()), (&board, fog));
    assert_eq!((attempt.score(), attempt.chart().ruled_out), (Score::Slips(1), CellSet::of(wrong)));
    assert!(attempt.highlights().keys().eq([&right]));
    assert!(!attempt.allows(Move::Undo(1)) && !attempt.allows(cross(wrong)));
    assert_eq!(Game::resumed(game.progress.clone()).now().score(), Score::Slips(1));
    press_the_rest(&mut game);
    assert_eq!(game.now().medal(), Medal::Silver);
}

#[test]
fn undo_takes_back_crosses_and_notes_from_under_a_right_press() {
    let mut game = example();
    let (right, wrong) = (open_cell(&game, true), open_cell(&game, false));
    game.make([Move::Chart(ChartMove::Note(right, wrong)), cross(wrong), Move::Press(right)]);
    assert!(!game.now().chart().position.fog().meets(game.now().chart().position.around(right)));
    game.make([Move::Undo(1), Move::Undo(1)]);
    let chart = game.now().chart();
    assert!(chart.ruled_out.is_empty() && chart.notes.is_empty() && game.now().moves() == 1);
    assert!(!game.now().allows(Move::Undo(1)) && !game.now().allows(Move::Press(right)));
}

#[test]
fn a_restart_brings_the_fog_back_and_clears_the_count_but_not_for_the_flawless_mark() {
    let mut game = example();
    let fog = game.now().chart().position.fog();
    game.make([
        Move::Press(open_cell(&game, true)),
        Move::Press(open_cell(&game, false)),
        Move::Restart,
    ]);
    assert_eq!((game.now().score(), game.now().chart().position.fog()), (Score::Slips(0), fog));
    press_the_rest(&mut game);
    assert!(game.now().medal() == Medal::Gold && !game.now().earns(Badge::Flawless));
}

#[test]
fn the_free_hint_judges_no_cross_and_each_further_one_counts_as_a_slip() {
    let mut game = example();
    game.make([cross(open_cell(&game, true)), Move::Hint]);
    assert!(game.now().hinted().is_none() && game.now().history().aid == Aid::Unaided);
    game.make([Move::Hint, Move::Hint]);
    assert_eq!(
        (game.now().score(), game.now().chart().ruled_out),
        (Score::Slips(1), CellSet::default())
    );
    game.make([cross(open_cell(&game, false))]);
    game.make([Move::Hint; 4]);
    assert_eq!((game.now().score(), game.now().medal()), (Score::Slips(3), Medal::Bronze));
    assert!(!game.now().is_assisted());
}

#[test]
fn silver_allows_two_slips_or_a_fifth_of_the_minimum() {
    let expected = [Medal::Gold, Medal::Silver, Medal::Bronze];
    assert_eq!([0, 2, 3].map(|slips| Medal::for_slips(slips, 14)), expected);
    assert_eq!([0, 6, 7].map(|slips| Medal::for_slips(slips, 30)), expected);
}

#[test]
fn a_settled_cell_carries_out_its_fact_and_an_open_one_is_only_itself() {
    let mut game = example();
    let mut chords = 0;
    while !game.now().is_cleared() {
        let position = game.now().chart().position.clone();
        let step = position.next_deduction().unwrap();
        if let [Fact { source: source @ (Source::Light(cell) | Source::Number(cell)), .. }] =
            step.facts[..]
        {
            let is_open = position.open().contains(cell);
            let expected =
                if is_open { Move::Press(cell) } else { Move::Chart(ChartMove::Follow(source)) };
            assert_eq!(game.now().interpret(Gesture::Primary(cell)), Ok(expected));
            if !is_open {
                game.make([expected]);
                chords += 1;
                continue;
            }
        }
        game.make([Move::Chart(ChartMove::Deduce)]);
    }
    assert!(chords > 2 && game.now().score() == Score::Slips(0));
}

#[test]
fn easy_crosses_are_made_once_asked_for_and_never_a_press() {
    let mut game = example();
    study(&mut game);
    assert!(
        game.now().chart().knows_easy_crosses() && !example().now().chart().knows_easy_crosses()
    );
    let mut game = example();
    game.set_easy_crosses(true);
    let mut made = CellSet::default();
    while !game.now().is_cleared() {
        let chart = game.now().chart();
        assert!(
            chart
                .position
                .facts_in_view()
                .filter_map(technique::alone)
                .all(|it| it.rule_out.is_empty())
        );
        made = chart.ruled_out - game.now().history().ruled_out().into_iter().collect();
        let moves = game.now().moves() + chart.position.next_deduction().unwrap().presses();
        game.make([Move::Chart(ChartMove::Deduce)]);
        assert_eq!(game.now().moves(), moves);
    }
    assert!(!made.is_empty());
}

#[test]
fn a_hint_that_was_paid_for_is_free_to_see_again() {
    let mut game = example();
    game.make([Move::Hint, Move::Hint, Move::CloseHint, Move::Hint, Move::Hint]);
    assert_eq!(game.now().score(), Score::Slips(1));
    game.make([Move::Hint]);
    assert_eq!(game.now().score(), Score::Slips(2));
}

#[test]
fn the_free_hint_tells_of_a_wrong_cross_once_a_clue_is_red() {
    let mut game = example();
    while game.now().chart().position.broken_fact().is_none() {
        let cell = game.now().chart().position.open().iter().next().unwrap();
        game.make([cross(cell)]);
    }
    game.make([Move::Hint]);
    let words = &game.now().hint().unwrap().advice.words;
    assert_eq!(*words, [Words::Warning(say!("hint-wrong-cross"))]);
    assert_eq!(game.now().score(), Score::Slips(0));
}

#[test]
fn after_a_slip_the_hint_that_shows_the_clues_costs_nothing() {
    let mut game = example();
    game.make([Move::Press(open_cell(&game, false)), Move::Hint]);
    assert!(game.now().hint().unwrap().advice.argued().is_some());
    assert_eq!((game.now().score(), game.now().medal()), (Score::Slips(1), Medal::Silver));
}

#[test]
fn on_venus_the_card_tells_of_a_wrong_cross_and_later_it_does_not() {
    for (level, is_told) in [("venus-stars-1", true), ("earth-stars-1", false)] {
        let mut game = Game::on_level(level);
        let needed = open_cell(&game, true);
        game.make([cross(needed)]);
        let step = game.now().lesson().unwrap().step;
        assert_eq!(step.is_some_and(|step| step.cells.contains_key(&needed)), is_told, "{level}");
    }
}
