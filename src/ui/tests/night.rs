//! Charts in play: by night, on the variants, and in the Workshop.

use super::*;
use crate::game::{Badge, Medal};
use crate::level::Planet;
use crate::notation::code;
use crate::puzzle::{Chart, Clue};

/// Its presses are 00110/00100/01000/00001/11010.
fn example() -> Puzzle {
    code::decode(include_str!("../../../tests/fixtures/version-2/codes.txt")).unwrap()
}

fn on_example() -> Player {
    Player::new(Some(&code::encode(&example())))
}

fn recharted(change: impl FnOnce(&mut Chart)) -> String {
    let mut chart = example().chart().unwrap().clone();
    change(&mut chart);
    code::encode(&example().with_chart(chart).unwrap())
}

impl Player {
    pub(super) fn crosses(&self) -> Vec<usize> {
        self.attempt().history().ruled_out().iter().map(|cell| cell.index()).collect()
    }

    /// Every name on screen, in order.
    pub(super) fn names(&self) -> Vec<String> {
        let nodes = self.window.root().children_recursive();
        nodes
            .filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value()))
            .collect()
    }
}

#[test]
fn a_screen_reader_gets_each_clue_and_nothing_from_under_a_cloud() {
    let mut player = on_example();
    assert!(player.sees("Row 3, column 1, under a cloud, open"));
    assert!(player.sees(
        "Count of row 1, needs 2 more presses. 5 open cells: row 1, column 1; row 1, column 2;"
    ));
    assert!(player.sees(words!("cell-number", count = 0)));
    player.window.get_by_label_contains("Row 1, column 1,").click_secondary();
    player.window.run();
    player.click("Row 1, column 1,");
    assert_eq!(player.crosses(), [0, 1, 5]);
    player.click("Row 1, column 3, lit, open");
    assert!(player.sees("Count of row 1, needs one more press. 2 open cells"));
    assert_eq!(player.attempt().board().lit_count() - player.attempt().visible_lights(), 4);
    assert!(player.sees(&format!("{} stars lit", player.attempt().visible_lights())));
}

#[test]
fn ruling_out_is_free_can_be_undone_and_is_saved() {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some("mars-night-3"));
    let open: Vec<Cell> = player.attempt().chart().position.open().iter().collect();
    let name =
        |cell: Cell| format!("Row {}, column {},", cell.index() / 5 + 1, cell.index() % 5 + 1);
    player.window.get_by_label_contains(&name(open[0])).click_secondary();
    player.window.run();
    player.click_exactly(egui::Role::Button, "Rule out");
    player.click(&name(open[open.len() - 1]));
    player.keys([Key::Z]);
    assert_eq!((player.crosses(), player.attempt().moves()), (vec![open[0].index()], 0));
    drop(player);

    let mut player = Player::open(&platform, None);
    player.keys([Key::Y]);
    assert_eq!(player.crosses().len(), 2);
}

#[test]
fn a_settled_cell_is_never_pressed_and_says_if_its_fact_settles_nothing() {
    let mut player = on_example();
    player.click("Row 2, column 5, dark, locked");
    assert!(player.sees(words!("fact-settles-nothing")));
    player.keys([Key::ArrowLeft]);
    for lifting in [Key::X, Key::Space] {
        player.keys([Key::X]);
        assert_eq!(player.crosses(), [8]);
        player.keys([lifting]);
        assert_eq!((player.crosses(), player.attempt().moves()), (vec![], 0));
    }
}

#[test]
fn a_wrong_press_that_is_undone_or_restarted_shows_nowhere_and_costs_only_the_flawless_mark() {
    let after_trying = |place: &str| {
        let mut player = on_example();
        player.click(place);
        player.keys([Key::Z, Key::Y, Key::R, Key::H]);
        player
    };
    let mut right = after_trying("Row 2, column 3,");
    let mut wrong = after_trying("Row 2, column 4,");
    assert_eq!(right.names(), wrong.names());
    assert_eq!(right.outline(), wrong.outline());
    for (player, is_flawless) in [(&mut right, true), (&mut wrong, false)] {
        player.solve_by_name();
        assert_eq!(player.attempt().medal(), Medal::Gold);
        assert_eq!(
            player.game().progress().has_badge(player.attempt().challenge(), Badge::Flawless),
            is_flawless
        );
    }
}

#[test]
fn the_hints_give_a_kind_then_the_facts_then_the_reason_and_show_a_mistake_first() {
    let mut player = on_example();
    player.keys([Key::H]);
    assert!(player.sees(words!("technique-sign", technique = "spent")));
    assert!(!player.attempt().is_assisted());
    player.keys([Key::H]);
    assert!(player.attempt().is_assisted());
    player.keys([Key::H]);
    assert!(player.sees(words!("conclusion-rule-out")));
    player.keys([Key::H]);
    assert_eq!(player.crosses(), [0, 1, 5]);

    player.click("Row 2, column 4,");
    player.keys([Key::H]);
    assert!(player.sees(words!("hint-earlier-step")) && !player.sees("Shaded"));
    player.keys([Key::H]);
    assert!(
        player.sees("Shaded: row 2, column 4.")
            && player.sees(words!("hint-mistakes", kind = "press", count = 1))
    );
    player.keys([Key::Z]);
    player.follow_hints();
    assert_eq!(player.attempt().moves(), 8);
}

#[test]
fn a_star_that_shines_only_under_a_cloud_is_told_of() {
    let board =
        Puzzle::new(crate::puzzle::Rules::classic(3, 3).unwrap(), &[0, 0, 0, 0, 1, 0, 0, 0, 0])
            .unwrap();
    let chart = Chart { clouds: [Cell::new(4)].into(), ..Chart::default() };
    let mut player = Player::new(Some(&code::encode(&board.with_chart(chart).unwrap())));
    assert!(player.sees(words!("under-a-cloud", goal = 0)));
    player.keys([Key::Space]);
    assert!(!player.sees(words!("under-a-cloud", goal = 0)));
}

#[test]
fn a_clear_night_has_no_telescope_and_four_of_them_open_the_next_planet() {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some("mars-night-1"));
    player.keys([Key::T, Key::C]);
    assert!(
        player.attempt().moves() == 0 && !player.sees(words!("command", command = "telescope"))
    );
    for _ in 0..4 {
        assert!(!player.game().is_open(Planet::Jupiter));
        player.follow_hints();
        player.keys([Key::Enter]);
    }
    assert!(player.game().is_open(Planet::Jupiter));
    player.keys([Key::Escape]);
    assert!(player.sees(words!("clear-nights-about")) && player.sees("Mars, 4 of 8 cleared"));
}

#[test]
fn the_first_night_s_card_answers_each_move_and_costs_nothing() {
    let mut player = Player::new(Some("venus-night-1"));
    assert!(player.sees(words!("conclusion-press", count = 1)));
    player.keys([Key::H]);
    assert!(player.sees(words!("conclusion-press", count = 1)) && !player.attempt().is_assisted());
    player.click(words!("cell-ring"));
    assert!(player.sees(words!("step-question", count = 1)) && !player.sees(words!("cell-ring")));
    player.solve_by_name();
    assert!(player.sees(words!("result-flawless")));
}

#[test]
fn a_variant_shows_its_chart_from_the_start_and_a_large_one_offers_none() {
    let mut player = Player::new(Some("torus-8"));
    assert!(player.sees(", open") && !player.attempt().is_assisted());
    player.keys([Key::T]);
    assert!(!player.sees(", open"));
    assert!(player.sees(words!("chart")) && !player.sees(words!("command", command = "telescope")));

    let shape = crate::puzzle::Shape::Torus { width: 17, height: 16 };
    let rules = crate::puzzle::Rules::new(crate::puzzle::Description::new(shape)).unwrap();
    let mut player = Player::new(Some(&code::encode(&Puzzle::all_lit(rules))));
    player.keys([Key::T]);
    assert!(!player.sees(words!("chart")));
}

#[test]
fn free_play_and_the_calendar_give_charted_skies() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.choose_all([
        words!("deep-space"),
        option(words!("deep-space"), words!("free-play")),
        option(words!("free-kind"), words!("free-charted")),
        words!("new-sky"),
    ]);
    assert!(player.attempt().puzzle().has_fog());
    player.keys([Key::Escape]);
    player.choose_all([option(words!("deep-space"), words!("daily-night")), words!("play")]);
    let night = player.attempt().challenge().clone();
    assert_eq!(night.id(), "daily-night-2027-03-10");
    drop(player);

    let mut player = Player::open(&platform, None);
    assert_eq!(*player.attempt().challenge(), night);
    player.solve_by_name();
    let today = player.game().today;
    assert_eq!(Face::BOTH.map(|face| player.game().progress().streak(face, today)), [0, 1]);
}

#[test]
fn the_workshop_makes_edits_and_grades_a_chart() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.paste(&code::encode(&example()));
    player.choose(words!("use-board"));
    assert!(player.sees(words!("chart-fair", grade = 2, insights = 7, stretch = 5)));
    player.choose_all([
        words!("chart"),
        option(words!("chart"), words!("chart-piece", piece = "row")),
    ]);
    player.click("Row 1, column 3,");
    assert!(
        player.sees(words!("chart-unfair"))
            && !player.sees(words!("fact-name", kind = "row", row = 1))
    );
    player.click("Row 5, column 3,");
    assert!(player.sees("Count of row 5, needs 3 more presses"));
    player.choose(option(words!("chart"), words!("chart-piece", piece = "lock")));
    player.click("Row 1, column 3,");
    assert!(player.sees(words!("lock-on-a-press")));
    player.choose_all([words!("remove-chart"), words!("make-chart")]);
    assert!(player.sees(words!("chart-fair")) && !player.sees(words!("cell-clouded")));
    drop(player);

    let mut player = Player::open(&platform, None);
    player.choose_all([words!("workshop"), words!("make-one"), words!("play-draft")]);
    assert!(player.attempt().puzzle().chart().is_some());
}

#[test]
fn a_false_chart_is_refused_by_its_clue_and_an_unfair_one_is_played_with_a_warning() {
    let false_chart =
        recharted(|chart| chart.toggle(Clue::Number { cell: Cell::new(7), presses: 5 }));
    let mut player = Player::new(None);
    player.paste(&false_chart);
    assert!(player.sees("fits the number on cell 7") && !player.sees(words!("use-board")));
    assert!(Player::new(Some(&false_chart)).sees("fits the number on cell 7"));

    let mut player = Player::new(Some(&recharted(|chart| chart.clues.clear())));
    assert!(player.sees(words!("chart-unfair")));
    player.follow_hints();
}
