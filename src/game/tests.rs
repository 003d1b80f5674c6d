use super::method::{ChartMethod, MatrixMethod, Method, SweepMethod, SweepMove};
use super::*;
use crate::level::{Face, VoyageLevel};
use crate::puzzle::{Puzzle, Rules};
use crate::solver::solve;

fn voyage_level(id: &str) -> VoyageLevel {
    VoyageLevel::find(id).unwrap()
}

impl Game {
    pub fn on_level(id: &str) -> Self {
        let mut game = Self::new(Progress::default());
        game.visit(voyage_level(id));
        game
    }

    pub fn visit(&mut self, level: VoyageLevel) {
        self.start(Challenge::Level(level));
    }

    pub fn start(&mut self, challenge: Challenge) {
        let analysis = Analysis::new(challenge.puzzle()).unwrap();
        self.apply(Action::Begin(challenge, Box::new(analysis))).unwrap();
    }

    /// As the window opens: on the puzzle that was left open.
    pub fn resumed(progress: Progress) -> Self {
        let mut game = Self::new(progress);
        game.start(game.progress.bookmarked().unwrap());
        game
    }

    pub fn make(&mut self, moves: impl IntoIterator<Item = Move>) {
        for next_move in moves {
            self.apply(Action::Play(next_move)).unwrap();
        }
    }

    pub fn now(&self) -> &Attempt {
        self.attempt().unwrap()
    }

    /// Plays a shortest solution from the current board.
    pub fn finish(&mut self) {
        if !self.now().rules().turning().is_usual() {
            return self.follow_the_way();
        }
        let rest = Puzzle::from_board(self.now().rules().clone(), self.now().board().clone());
        self.make(solve(&rest).presses().unwrap().cells().map(Move::Press));
    }

    /// Makes the presses that the game itself would show.
    pub fn follow_the_way(&mut self) {
        let as_move = |turn: crate::puzzle::Turn| {
            if turn.is_backward { Move::Turn(turn) } else { Move::Press(turn.press) }
        };
        self.make(self.now().way().unwrap().turns().into_iter().map(as_move));
    }

    /// Sweeps one row with no key. Says whether there was one.
    pub fn sweep_by_hand(&mut self) -> bool {
        let row = crate::solver::next_sweep(self.now().sweep().rectangle, self.now().board());
        self.make(row.iter().copied().map(Move::Press));
        !row.is_empty()
    }

    fn repeat(&mut self, next_move: Move) {
        while self.apply(Action::Play(next_move)).is_ok() {}
    }

    fn earned(&self) -> Option<Medal> {
        Some(self.outcome?.medal)
    }
}

impl Attempt {
    pub fn chart(&self) -> &ChartMethod {
        match self.method() {
            Method::Chart(method) => method,
            Method::Fog(method) => &method.chart,
            _ => panic!("no chart"),
        }
    }

    pub fn sweep(&self) -> &SweepMethod {
        let Method::Sweep(method) = self.method() else { panic!("no sweep") };
        method
    }

    pub fn matrix(&self) -> &MatrixMethod {
        let Method::Matrix(method) = self.method() else { panic!("no matrix") };
        method
    }

    /// The first sentence of the hint that is shown.
    pub fn hinted(&self) -> Option<&Sentence> {
        match self.hint()?.advice.words.first()? {
            Words::Plain(sentence) | Words::Warning(sentence) => Some(sentence),
            _ => None,
        }
    }

    fn ringed(&self) -> Vec<Cell> {
        self.highlights().into_keys().collect()
    }
}

const CORNER: Move = Move::Press(Cell::new(0));

#[test]
fn sweep_undo_top_row_sweep_earns_gold_where_the_solution_is_unique() {
    for level in Face::Day.levels().filter(|level| ![4, 5, 9].contains(&level.planet().side())) {
        let mut game = Game::new(Progress::default());
        game.access = Access::All;
        game.visit(level);
        while game.sweep_by_hand() {}
        if let Some(reading) = game.now().sweep().table_match(game.now()) {
            game.repeat(Move::Undo(1));
            game.make(reading.sum.press.cells().map(Move::Press));
            game.repeat(Move::Sweep(SweepMove::OneRow));
        }
        assert_eq!(game.earned(), Some(Medal::Gold), "{level:?}");
    }
}

#[test]
fn a_swept_row_counts_each_press_and_takes_one_undo() {
    let mut game = Game::on_level("mars-12");
    game.make([Move::Sweep(SweepMove::OneRow)]);
    assert_eq!(game.now().moves(), 5);
    game.make([Move::Undo(1)]);
    assert_eq!((game.now().moves(), game.now().board().lit_count()), (0, 25));
    game.make([Move::Redo]);
    assert_eq!(game.now().moves(), 5);
}

#[test]
fn looking_at_the_solution_and_undoing_earns_bronze_and_no_best() {
    use Move::*;
    let histories: [&[Move]; 4] = [
        &[CORNER, ToggleSolution, ToggleSolution, Undo(1)],
        &[ToggleSolution, Restart, Undo(1)],
        &[CORNER, Restart, ToggleSolution, Undo(1), Undo(1)],
        &[CORNER, Restart, ToggleSolution, Undo(1), Redo],
    ];
    for history in histories {
        let mut game = Game::on_level("jupiter-5");
        game.make(history.iter().copied());
        game.apply(Action::Leave).unwrap();
        game.visit(voyage_level("jupiter-5"));
        game.finish();
        assert_eq!(game.now().moves(), game.now().minimum());
        assert_eq!(
            (game.earned(), game.progress.best(game.now().challenge())),
            (Some(Medal::Bronze), None)
        );
    }
}

#[test]
fn a_restart_is_a_fresh_attempt_that_can_be_undone() {
    let mut game = Game::on_level("mars-12");
    game.make([CORNER, Move::Mark(Cell::new(3)), Move::ToggleSolution, Move::Restart]);
    assert_eq!(
        (game.now().moves(), game.now().shows_solution(), game.now().is_assisted()),
        (0, false, false)
    );
    assert!(game.now().marks().contains(Cell::new(3)));
    game.make([Move::Undo(1)]);
    assert_eq!((game.now().moves(), game.now().is_assisted()), (1, true));
    game.make([Move::Redo]);
    game.finish();
    assert_eq!(game.earned(), Some(Medal::Gold));
}

#[test]
fn the_overlay_stays_put_while_it_is_followed_and_recovers_when_it_is_not() {
    for level in
        [Planet::Earth, Planet::Neptune].into_iter().flat_map(|planet| planet.levels(Face::Day))
    {
        let mut game = Game::on_level(&level.definition().id);
        game.make([Move::ToggleSolution]);
        let stray =
            game.now().rules().cells().find(|&cell| !game.now().ringed().contains(&cell)).unwrap();
        game.make([Move::Press(stray)]);
        let mut plan: Vec<_> = game.now().ringed();
        let rest = Puzzle::from_board(game.now().rules().clone(), game.now().board().clone());
        assert_eq!(plan.len(), solve(&rest).presses().unwrap().count());
        while let Some(cell) = plan.pop() {
            game.make([Move::Press(cell)]);
            assert_eq!(game.now().ringed(), plan);
        }
        assert!(game.now().is_cleared());
    }
}

#[test]
fn silver_reaches_two_more_or_half_again() {
    let medals = |minimum, moves: [usize; 4]| moves.map(|moves| Medal::for_moves(moves, minimum));
    let expected = [Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze];
    assert_eq!(medals(1, [1, 2, 3, 4]), expected);
    assert_eq!(medals(15, [15, 16, 23, 24]), expected);
}

#[test]
fn a_worse_clear_keeps_the_medal_and_the_best() {
    let mut game = Game::on_level("mars-12");
    game.finish();
    game.visit(voyage_level("mars-12"));
    game.make([CORNER, CORNER]);
    game.finish();
    assert_eq!(game.earned(), Some(Medal::Silver));
    assert_eq!(
        (game.progress.medal(voyage_level("mars-12")), game.progress.best(game.now().challenge())),
        (Some(Medal::Gold), Some(15))
    );
}

#[test]
fn a_replaced_board_keeps_its_medal_and_drops_the_rest() {
    let mut game = Game::on_level("mars-12");
    game.finish();
    game.visit(voyage_level("mars-12"));
    game.make([CORNER]);
    game.progress.records.get_mut("mars-12").unwrap().code = "another board".into();
    let game = Game::resumed(game.progress);
    assert_eq!((game.now().moves(), game.progress.best(game.now().challenge())), (0, None));
    assert_eq!(game.progress.medal(voyage_level("mars-12")), Some(Medal::Gold));
}

#[test]
fn a_saved_attempt_that_does_not_fit_its_board_is_ignored() {
    let mut game = Game::on_level("mars-12");
    game.make([CORNER]);
    let record = game.progress.records.get_mut("mars-12").unwrap();
    record.unfinished.as_mut().unwrap().history.undone.push(Step::Presses(vec![Cell::new(25)]));
    assert_eq!(Game::resumed(game.progress).now().moves(), 0);
}

#[test]
fn a_refusal_changes_nothing() {
    let mut game = Game::on_level("mercury-2");
    let before = format!("{game:?}");
    for next_move in [
        Move::Undo(1),
        Move::Press(Cell::new(4)),
        Move::Sweep(SweepMove::OneRow),
        Move::ToggleTelescope,
    ] {
        assert_eq!(game.apply(Action::Play(next_move)), Err(Refusal::NotNow));
        assert_eq!(format!("{game:?}"), before);
    }
}

#[test]
fn a_puzzle_that_cannot_be_played_is_refused_for_its_cause() {
    let refusal = |width, values: &[u8]| {
        let puzzle = Puzzle::new(Rules::classic(width, values.len() / width).unwrap(), values);
        Analysis::new(&puzzle.unwrap()).unwrap_err()
    };
    assert_eq!(refusal(2, &[1, 0]), Refusal::Impossible);
    assert_eq!(refusal(2, &[0, 0]), Refusal::AlreadyCleared);
    assert_eq!(refusal(41, &[1; 1025]), Refusal::TooLarge);
}

#[test]
fn the_telescope_costs_the_naked_eye_mark_and_never_opens_by_itself() {
    let mut game = Game::on_level("mars-12");
    game.make([Move::ToggleTelescope]);
    game.visit(voyage_level("mars-11"));
    assert!(game.now().is_telescope_open());
    game.visit(voyage_level("mars-1"));
    assert_eq!((game.now().is_telescope_open(), game.now().history().aid), (false, Aid::Unaided));
    game.make([Move::ToggleTelescope]);
    assert_eq!(
        (game.now().is_telescope_open(), game.now().history().aid),
        (true, Aid::Instruments)
    );
    game.make([Move::Restart]);
    assert_eq!((game.now().is_telescope_open(), game.now().history().aid), (false, Aid::Unaided));
}

#[test]
fn a_streak_counts_days_cleared_unassisted_on_their_date_and_outlasts_a_changed_clock() {
    let day = |day| NaiveDate::from_ymd_opt(2027, 5, day).unwrap();
    let mut game = Game::new(Progress::default());
    for (today, played, help) in
        [(1, 1, None), (2, 2, Some(Move::ToggleSolution)), (3, 2, None), (3, 3, None), (4, 4, None)]
    {
        game.today = day(today);
        game.start(Challenge::daily(Face::Day, day(played)));
        game.make(help);
        game.finish();
    }
    let streaks =
        |game: &Game| [1, 2, 3, 4, 5, 6].map(|today| game.progress.streak(Face::Day, day(today)));
    assert_eq!(streaks(&game), [2, 2, 2, 2, 2, 0]);
    assert_eq!(
        [1, 2, 3, 4].map(|date| game.progress.run_until(Face::Day, day(date))),
        [1, 0, 1, 2]
    );
    game.today = NaiveDate::default();
    assert_eq!(game.progress.streak(Face::Day, game.today), 2);
    game.start(game.now().challenge().clone());
    game.finish();
    assert_eq!(streaks(&game), [2, 2, 2, 2, 2, 0]);
}

#[test]
fn the_arrows_of_the_table_stay_until_the_whole_top_row_is_pressed() {
    let mut game = Game::on_level("jupiter-10");
    game.repeat(Move::Sweep(SweepMove::OneRow));
    let mut left: Vec<_> =
        game.now().sweep().table_match(game.now()).unwrap().sum.press.cells().collect();
    game.make([Move::ToggleTelescope]);
    while let Some(&cell) = left.last() {
        assert_eq!(game.now().sweep().arrows(game.now()), left);
        game.make([Move::Press(cell)]);
        left.pop();
    }
    assert_eq!(game.now().sweep().arrows(game.now()), []);
    game.repeat(Move::Sweep(SweepMove::OneRow));
    assert!(game.now().is_cleared());
}

#[test]
fn on_any_variant_hints_lead_home_in_the_minimum_and_never_speak_of_sweeping() {
    use crate::solver::scramble_with;

    let mut rng = crate::testing::seeded(29);
    let mut variants_played = 0;
    for _ in 0..150 {
        let rules = crate::testing::random_rules(&mut rng);
        let puzzle = scramble_with(&rules, 5, &mut rng);
        if rules.is_cleared(puzzle.board()) {
            continue;
        }
        let mut game = Game::new(Progress::default());
        // An order may leave no way to clear it.
        if Analysis::new(&puzzle).is_err() {
            continue;
        }
        game.start(Challenge::Guest(puzzle));
        assert!(game.now().is_minimum_proven());
        let is_variant = rules.sweepable().is_none();
        variants_played += usize::from(is_variant);
        // Each round of hints settles a cell of a chart, or else names a press.
        for _ in 0..rules.cell_and_switch_count() + game.now().minimum() {
            if game.now().is_cleared() {
                break;
            }
            while game.now().hint().is_none_or(|hint| !hint.is_last) {
                game.make([Move::Hint]);
            }
            let advice = game.now().hint().unwrap().advice.clone();
            assert!(!is_variant || !format!("{:?}", advice.words).contains("sweep"), "{advice:?}");
            game.make([if advice.offer.is_some() {
                Move::Hint
            } else {
                Move::Press(advice.cursor.unwrap())
            }]);
        }
        assert_eq!(game.now().moves(), game.now().minimum());
        assert!(game.now().is_cleared());
    }
    assert!(variants_played > 100, "{variants_played}");
}

#[test]
fn a_free_sky_that_another_window_has_replaced_overwrites_nothing() {
    let sky = |width| {
        Challenge::Endless(Endless::FreePlay, Puzzle::all_lit(Rules::classic(width, 6).unwrap()))
    };
    let mut first = Game::new(Progress::default());
    first.start(sky(6));
    first.make([CORNER]);
    let mut second = Game::new(first.progress.clone());
    second.start(sky(7));
    second.make([CORNER, CORNER]);
    first.adopt(second.progress.clone());
    first.make([Move::ToggleTelescope]);
    assert_eq!(first.progress.records["free"], second.progress.records["free"]);
    assert_eq!(Game::resumed(first.progress).now().moves(), 1);
}

#[test]
fn brought_progress_keeps_its_place_on_the_voyage() {
    let mut veteran = Game::on_level("saturn-3");
    veteran.finish();
    let joined = Game::on_level("mercury-1").progress.joined_by(veteran.progress);
    assert_eq!(joined.last_voyage_level(), Some(voyage_level("saturn-3")));
}
