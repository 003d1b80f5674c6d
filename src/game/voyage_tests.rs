//! The way through the voyage: what opens, what follows, and when the game speaks.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::method::SweepMove;
use super::*;
use crate::deduction::{Charted, ClueKind, Technique};
use crate::level::{Face, VoyageLevel};
use crate::puzzle::Clue;
use crate::solver::{Solved, USUAL_EFFORT};

fn level(id: &str) -> VoyageLevel {
    VoyageLevel::find(id).unwrap()
}

impl Game {
    /// With gold on each of these levels.
    fn after(ids: &[&str]) -> Self {
        let mut game = Self::new(Progress::default());
        ids.iter().for_each(|id| game.win(id));
        game
    }

    fn win(&mut self, id: &str) {
        self.start(Challenge::find(id).unwrap());
        self.follow_the_way();
    }

    fn lesson_waits(&self) -> bool {
        self.now().lesson().unwrap().waits
    }
}

#[test]
fn next_leads_from_mercury_through_every_constellation_to_the_ending_and_the_day_side_does_too() {
    for (face, count) in [(Face::Night, 92), (Face::Day, 100)] {
        let mut game = Game::new(Progress::default());
        assert_eq!(face.way().count(), count);
        for level in face.way() {
            assert_eq!(game.continuation(face), Some(level));
            if level != VoyageLevel::FIRST
                && (face == Face::Night || level != self::level("venus-1"))
            {
                assert_eq!(game.following(), Some(Challenge::Level(level)));
            }
            game.visit(level);
            game.follow_the_way();
            assert_eq!(
                (game.now().board().lit_count(), game.now().moves()),
                (0, game.now().minimum())
            );
            assert!(game.now().is_minimum_proven() && game.now().medal() == Medal::Gold);
            assert_eq!(game.is_at_the_end(), level.following().is_none());
        }
        assert_eq!((game.following(), game.continuation(face)), (None, None));
        assert_eq!(game.apply(Action::Leave), Ok(vec![Event::Ended]));
    }
}

#[test]
fn any_four_levels_of_a_planet_open_the_next() {
    let mut game = Game::after(&["mars-9", "orion", "mars-night-2"]);
    assert_eq!(game.clears_to_open(Planet::Jupiter), 1);
    game.win("ursa-major");
    assert_eq!(game.outcome.unwrap().opened, Some(Planet::Jupiter));
    assert_eq!(game.shortcut(), Planet::Jupiter.levels(Face::Night).next());
    assert!(game.is_open(Planet::Jupiter) && !game.is_open(Planet::Saturn));
    game.access = Access::All;
    assert!(game.is_open(Planet::Pluto));
}

#[test]
fn what_opened_a_planet_in_an_earlier_release_still_does() {
    assert!(Game::after(&["mercury-1", "mercury-3"]).is_open(Planet::Venus));
    let nights = ["saturn-night-1", "saturn-night-2", "saturn-night-3", "saturn-night-8"];
    assert!(Game::after(&nights).is_open(Planet::Uranus));
}

#[test]
fn a_level_that_a_link_has_opened_stays_in_reach_and_the_last_one_ends_no_voyage() {
    let mut game = Game::on_level("sagittarius");
    game.apply(Action::Leave).unwrap();
    assert!(game.is_in_reach(level("sagittarius")) && !game.is_in_reach(level("perseus")));
    assert_eq!(game.continuation(Face::Night), Some(level("sagittarius")));

    game.win("sagittarius");
    assert!(!game.is_at_the_end() && !game.has_made_the_voyage());
    assert_eq!(game.following(), Some(Challenge::Level(VoyageLevel::FIRST)));

    // The ending comes with the clear that completes the way there.
    for planet in &Planet::ALL[..8] {
        for level in planet.levels(Face::Day).take(4) {
            game.win(&level.definition().id);
            assert_eq!(game.is_at_the_end(), level == self::level("neptune-4"));
        }
    }
}

#[test]
fn continue_stays_on_the_last_planet_on_either_face_and_ends_with_the_levels_that_lack_gold() {
    let mut game = Game::after(&["saturn-4"]);
    game.access = Access::All;
    game.start(Challenge::find("daily-2027-03-10").unwrap());
    assert_eq!(game.continuation(Face::Day), Some(level("saturn-5")));
    assert_eq!(game.continuation(Face::Night), Some(level("saturn-stars-1")));

    for next in Face::Day.levels() {
        game.visit(next);
        game.make((next == level("earth-2")).then_some(Move::ToggleSolution));
        game.finish();
    }
    assert_eq!(game.continuation(Face::Day), Some(level("earth-2")));
}

#[test]
fn the_sweep_key_alone_wins_no_level() {
    let mut levels_with_the_key = 0;
    for level in Face::Day.levels() {
        let mut game = Game::new(Progress::default());
        game.access = Access::All;
        game.visit(level);
        while game.apply(Action::Play(Move::Sweep(SweepMove::OneRow))).is_ok() {}
        assert!(!game.now().is_cleared(), "{level:?}");
        levels_with_the_key += usize::from(game.now().moves() > 0);
    }
    assert!(levels_with_the_key > 50);
}

#[test]
fn by_day_a_card_waits_until_the_player_is_stuck_or_has_missed_gold() {
    assert!(!Game::on_level("mercury-1").lesson_waits());
    assert!(
        Face::Day.levels().skip(1).all(|it| Game::on_level(&it.definition().id).lesson_waits())
    );

    let mut game = Game::on_level("venus-5");
    for _ in 0..Medal::silver_limit(game.now().minimum()) {
        game.make([Move::Press(Cell::new(0)), Move::Restart]);
        assert!(game.lesson_waits());
    }
    game.make([Move::Press(Cell::new(0))]);
    assert!(!game.lesson_waits());

    game.finish();
    game.visit(level("venus-6"));
    assert!(!game.lesson_waits());
    game.finish();
    game.visit(level("venus-7"));
    assert!(game.lesson_waits());

    let mut game = Game::on_level("mars-5");
    while game.sweep_by_hand() {}
    assert!(!game.lesson_waits());
}

#[test]
fn one_more_asks_only_for_what_has_been_taught_and_grows_with_gold() {
    let play = |game: &mut Game, seed| {
        let night = game.plan_one_more(seed).make(&mut ChaCha8Rng::seed_from_u64(seed));
        let charted = Charted::own(&Solved::new(&night, USUAL_EFFORT)).unwrap().unwrap();
        game.start(Challenge::Endless(Endless::OneMore, night));
        game.follow_the_way();
        (game.now().rules().shape().size().0, charted)
    };
    let mut newcomer = Game::after(&["triangulum"]);
    for (seed, expected) in (0..).zip([4, 5, 6, 6]) {
        let (side, charted) = play(&mut newcomer, seed);
        assert!(side == expected && !charted.chart.fog.is_empty());
        assert!(charted.chart.clues.iter().all(|clue| matches!(clue, Clue::Lock(_))));
        assert_eq!(charted.techniques().into_keys().max(), Some(Technique::Twins));
    }
    let plan = Game::after(&["taurus"]).plan_one_more(0);
    assert_eq!(
        (plan.side, plan.recipe.hardest, plan.recipe.clues),
        (7, Technique::Inside, ClueKind::Lines)
    );
}

#[test]
fn of_two_nights_for_one_date_the_one_that_was_played_stands() {
    let date = "2027-01-04".parse().unwrap();
    let on = |id: &str| {
        let mut game = Game::new(Progress::default());
        game.start(Challenge::Daily(Face::Night, date, level(id).definition().puzzle.clone()));
        game
    };
    let mut played = on("orion");
    played.follow_the_way();
    let night = played.now().challenge().clone();
    let mut looked_at = on("leo").progress;
    looked_at.records.values_mut().for_each(|record| record.played_at = u64::MAX);
    let joined = looked_at.joined_by(played.progress);
    assert_eq!(
        (joined.recorded_night(date).as_ref(), joined.best(&night)),
        (Some(&night), Some(7))
    );
}
