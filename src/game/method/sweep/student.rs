//! A scripted student, who does just what the card says. It sees the board, the counts and the
//! telescope, and never asks the solver.

use super::SweepMove;
use crate::game::{Game, Medal, Move, Progress, Words};
use crate::level::{Face, VoyageLevel};
use crate::puzzle::Cell;

/// How many presses a person might try and undo on one board before giving up.
const PATIENCE: usize = 10;

/// Plays the level from wherever it stands.
fn study(game: &mut Game) {
    let mut lessons = Vec::new();
    while !game.now().is_cleared() {
        let step = game.now().lesson().unwrap().step.unwrap();
        let Words::Plain(sentence) = &step.words[0] else { panic!("{step:?}") };
        let lesson = sentence.key.trim_start_matches("lesson-");
        assert!(
            lessons.len() < 200,
            "{:?} goes round in circles: {lessons:?}",
            game.now().challenge()
        );
        lessons.push(lesson);
        obey(game, lesson);
    }
}

fn open_telescope(game: &mut Game) {
    if !game.now().is_telescope_open() {
        game.make([Move::ToggleTelescope]);
    }
}

fn lit_in_cross(game: &Game, cell: Cell) -> usize {
    game.now()
        .rules()
        .reach(cell)
        .into_iter()
        .filter(|&cell| game.now().board().is_lit(cell))
        .count()
}

fn obey(game: &mut Game, lesson: &str) {
    let attempt = game.now().clone();
    let cells = || attempt.rules().cells();
    let width = attempt.rules().shape().row_length(0);
    let arrows: Vec<Cell> = attempt.sweep().arrows(&attempt);
    let unmarked = |cell: &Cell| !attempt.marks().contains(*cell);
    let moves: Vec<Move> = match lesson {
        "first-press" => {
            cells().filter(|&cell| lit_in_cross(game, cell) == 3).map(Move::Press).collect()
        }
        "odd-cross" => cells()
            .filter(|&cell| lit_in_cross(game, cell) % 2 == 1)
            .take(1)
            .map(Move::Press)
            .collect(),
        "presses-cancel" | "go-back" | "try-another" => vec![Move::Restart],
        "crosses" | "edges" | "overlaps" => {
            return assert!(
                read(game, &mut { PATIENCE }),
                "{:?} cannot be read",
                attempt.challenge()
            );
        }
        "open-recipes" | "sweep-left" => return open_telescope(game),
        "pick-recipes" | "pick-rows" => {
            let (first, picked) = match lesson {
                "pick-recipes" => (0, attempt.sweep().laid_recipes(&attempt)),
                _ => (width * (width - 1), attempt.sweep().laid_rows(&attempt)),
            };
            let is_wrong = |&place: &usize| {
                attempt.board().is_lit(Cell::new(first + place)) != picked.contains(&place)
            };
            let lay =
                if lesson == "pick-recipes" { SweepMove::LayRecipe } else { SweepMove::LayRow };
            (0..attempt.rules().cell_count() - first)
                .filter(is_wrong)
                .map(lay)
                .map(Move::Sweep)
                .collect()
        }
        "trial-sweep" => vec![Move::Sweep(SweepMove::OneRow)],
        "sweep-begins" | "sweep-goes-on" | "sweep-clears" => {
            let row = crate::solver::next_sweep(attempt.sweep().rectangle, attempt.board());
            row.into_iter().map(Move::Press).collect()
        }
        "mark-arrows" | "rows-add" => arrows.into_iter().filter(unmarked).map(Move::Mark).collect(),
        "mirror-arrows" => {
            let with_image = |cell: Cell| [cell, Cell::new(width - 1 - cell.index())];
            arrows.into_iter().flat_map(with_image).filter(unmarked).map(Move::Mark).collect()
        }
        "press-arrows" => arrows.into_iter().map(Move::Press).collect(),
        "press-marks" => attempt
            .marks()
            .cells()
            .filter(|&cell| !attempt.pressed().contains(cell))
            .map(Move::Press)
            .collect(),
        "erase-marks" => vec![Move::ClearMarks],
        "sweep-is-long" => vec![Move::Sweep(SweepMove::MarkSweep)],
        "lay-patterns" => {
            patterns_to_lay(game).into_iter().map(SweepMove::LayPattern).map(Move::Sweep).collect()
        }
        other => panic!("the student does not know {other}"),
    };
    game.make(moves);
}

/// "Start from the topmost lit star, and press the cross that covers it best. If the moves run out, undo and try the next best."
fn read(game: &mut Game, patience: &mut usize) -> bool {
    let attempt = game.now().clone();
    if attempt.is_cleared() || attempt.moves() >= attempt.minimum() {
        return attempt.is_cleared();
    }
    let dark_in_cross = |cell| attempt.rules().reach(cell).len() - lit_in_cross(game, cell);
    let is_promising = |&cell: &Cell| {
        lit_in_cross(game, cell) > dark_in_cross(cell) && !attempt.pressed().contains(cell)
    };
    let mut fits: Vec<Cell> = attempt.rules().cells().filter(is_promising).collect();
    let topmost = attempt.rules().cells().find(|&cell| attempt.board().is_lit(cell));
    let covers_topmost =
        |cell: &Cell| attempt.rules().reach(*cell).iter().any(|&lit| Some(lit) == topmost);
    fits.retain(covers_topmost);
    fits.sort_by_key(|&cell| dark_in_cross(cell));
    for cell in fits {
        game.make([Move::Press(cell)]);
        if read(game, patience) {
            return true;
        }
        game.make([Move::Undo(1)]);
        let Some(left) = patience.checked_sub(1) else { return false };
        *patience = left;
    }
    false
}

/// "Lay one that takes more than it adds. If none does, lay one anyway, and look again."
fn patterns_to_lay(game: &Game) -> Vec<usize> {
    let patterns = &game.now().analysis().quiet_patterns;
    let count_after = |laid: &Vec<usize>| {
        laid.iter()
            .fold(game.now().marks().clone(), |marks, &place| marks.plus(&patterns[place]))
            .count()
    };
    let singles: Vec<_> = (0..patterns.len()).map(|place| vec![place]).collect();
    let pairs = (0..patterns.len())
        .flat_map(|first| (0..first).map(move |second| vec![first, second]))
        .collect();
    let best = |tries: Vec<Vec<usize>>| {
        tries
            .into_iter()
            .min_by_key(count_after)
            .filter(|laid| count_after(laid) < game.now().marks().count())
    };
    best(singles)
        .or_else(|| best(pairs))
        .unwrap_or_else(|| panic!("{:?} is stuck", game.now().challenge()))
}

fn wins_gold(game: &mut Game, level: VoyageLevel) -> bool {
    study(game);
    game.progress().medal(level) == Some(Medal::Gold)
}

#[test]
fn doing_what_the_cards_say_wins_gold_on_every_level() {
    let mut voyager = Game::new(Progress::default());
    for level in Face::Day.levels() {
        voyager.visit(level);
        assert!(wins_gold(&mut voyager, level), "{level:?}");
        // Whichever level the player takes first, its card is enough.
        assert!(wins_gold(&mut Game::on_level(&level.definition().id), level), "{level:?}");
    }
}

#[test]
fn after_any_fumbling_the_cards_of_a_method_still_lead_to_gold() {
    use rand::RngExt;
    let mut rng = crate::testing::seeded(80);
    for level in Face::Day.levels().filter(|level| !level.definition().by_eye) {
        let mut game = Game::on_level(&level.definition().id);
        for _ in 0..3 {
            let cell = Cell::new(rng.random_range(0..game.now().rules().cell_count()));
            game.make([if rng.random() { Move::Press(cell) } else { Move::Mark(cell) }]);
        }
        assert!(wins_gold(&mut game, level), "{level:?}");
    }
}
