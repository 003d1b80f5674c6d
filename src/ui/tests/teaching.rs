//! Lessons, hints, the review and the naked eye mark.

use super::*;
use crate::game::Badge;
use crate::level::{Planet, VoyageLevel};

fn on_level(id: &str, play: impl FnOnce(&mut Player)) {
    play(&mut Player::new(Some(id)));
}

#[test]
fn a_lesson_answers_each_press_and_can_be_closed_and_read_again() {
    on_level("mercury-4", |player| {
        player.keys([Key::L, Key::Space, Key::Space]);
        assert!(player.sees(words!("lesson-presses-cancel")));
        player.keys([Key::Z, Key::L]);
        assert!(
            !player.sees(words!("lesson-odd-cross"))
                && player.focused().starts_with("Row 1, column 1")
        );
        player.keys([Key::L]);
        assert!(player.sees(words!("lesson-odd-cross")));
    });
}

#[test]
fn a_hint_can_be_closed_and_gives_way_to_the_lesson() {
    on_level("mars-5", |player| {
        player.keys([Key::H]);
        player.click(words!("hint-dismiss"));
        assert!(
            !player.sees(words!("hint-warning"))
                && !player.sees(words!("lesson-trial-sweep", topic = "TopRow"))
        );
        player.keys([Key::H, Key::L]);
        assert!(
            !player.sees(words!("hint-warning"))
                && player.sees(words!("lesson-trial-sweep", topic = "TopRow"))
        );
    });
}

/// With gold on each of these levels.
fn veteran(levels: &[&str]) -> Arc<Still> {
    let platform = Still::new();
    for level in levels {
        Player::open(&platform, Some(level)).solve();
    }
    platform
}

#[test]
fn a_card_comes_when_it_is_asked_for_or_the_player_is_stuck_and_then_stays() {
    let mut player = Player::new(Some("jupiter-1"));
    assert!(!player.sees("Welcome to Jupiter") && !player.sees(words!("lesson-crosses")));
    player.keys([Key::L]);
    assert!(player.sees("Welcome to Jupiter") && player.sees(words!("lesson-crosses")));

    let mut player = Player::new(Some("mars-6"));
    assert!(!player.sees(words!("lesson-title", topic = "TopRow")));
    player.keys([Key::C; 4]);
    assert!(player.sees(words!("lesson-title", topic = "TopRow")));
    player.keys([Key::Z; 4]);
    assert!(player.sees(words!("lesson-trial-sweep", topic = "TopRow")));
}

#[test]
fn gold_by_the_table_earns_a_key_for_the_rote_on_that_planet() {
    let platform = veteran(&["saturn-5", "pluto-1"]);
    let mut player = Player::open(&platform, Some("pluto-12"));
    player.keys([Key::G]);
    assert_eq!(player.attempt().marks().count(), 0);
    player = Player::open(&platform, Some("saturn-8"));
    player.keys([Key::Space, Key::G]);
    player.press_from_start(player.attempt().marks().cells().collect::<Vec<_>>());
    player.keys([Key::C; 6]);
    assert!(player.sees(words!("result-gold")));
}

#[test]
fn the_free_hint_says_when_gold_is_gone_and_undoes_to_where_it_was_not() {
    on_level("mars-2", |player| {
        player.keys([Key::Space, Key::H]);
        assert!(player.sees("From here it takes 3 presses") && !player.sees(words!("hint-astray")));
        player.keys([Key::ArrowRight, Key::Space, Key::ArrowDown, Key::Space, Key::H]);
        assert!(player.sees(words!("hint-astray", count = 2)));
        player.click(words!("undo-to-gold"));
        assert_eq!((player.attempt().moves(), player.attempt().is_assisted()), (1, false));
    });
}

#[test]
fn recipes_and_the_rows_of_pluto_are_added_by_the_player() {
    on_level("venus-8", |player| {
        player.keys([Key::T]);
        player.click(words!("recipe", row = 1, column = 1));
        assert!(player.sees(words!("quiet-count", clears = "no", count = 5)));
        player.click(words!("recipe", row = 1, column = 3));
        assert!(player.sees(words!("quiet-count", clears = "yes", count = 4)));
    });
    on_level("pluto-6", |player| {
        player.keys([Key::L, Key::T].into_iter().chain([Key::C; 9]));
        assert!(!player.sees(words!("cell-ring")) && !player.sees("The sum"));
        for cell in player.attempt().board().0.support().collect::<Vec<_>>() {
            player.click(&format!("Left at the bottom: {}.", cell - 89));
        }
        assert!(player.sees("restart (R)"));
    });
}

/// Each term, and the words that explain it.
const TERMS: [(&str, &str); 4] = [
    ("recipe", "a few presses that change it"),
    ("mark", "notes of where to press"),
    ("sweep", "to put out each row by pressing under"),
    ("quiet pattern", "a set of presses that changes nothing"),
];

#[test]
fn no_term_comes_before_its_meaning() {
    let mut player = Player::new(None);
    let mut unexplained = TERMS.to_vec();
    let mut read = |player: &Player| {
        let screen = player.names().join(" ").to_lowercase();
        unexplained.retain(|(_, meaning)| !screen.contains(meaning));
        for (term, _) in &unexplained {
            assert!(!screen.contains(term), "{term:?} is unexplained in: {screen}");
        }
    };
    for level in Face::Day.levels().take_while(|level| level.planet() <= Planet::Earth) {
        read(&player);
        player.paste(&format!("https://example.org/#{}", level.definition().id));
        assert_eq!(player.attempt().challenge().voyage_level(), Some(level));
        // As it opens, with its card, with its free hint, and with its telescope.
        for keys in [&[][..], &[Key::L], &[Key::H], &[Key::L]] {
            player.keys(keys.iter().copied());
            read(&player);
        }
        if !level.definition().by_eye {
            player.keys([Key::T]);
            read(&player);
            player.keys([Key::T]);
        }
        player.solve();
    }
    assert_eq!(unexplained, []);
}

#[test]
fn a_tool_appears_on_the_planet_that_teaches_it() {
    for (level, telescope, sweeps) in [
        ("mercury-2", None, false),
        ("venus-5", Some("Recipe for row"), false),
        ("earth-5", Some(words!("telescope-always")), false),
        ("mars-5", Some("look up what is left"), true),
    ] {
        on_level(level, |player| {
            player.keys([Key::T, Key::C]);
            assert_eq!(
                (
                    player.sees(words!("command", command = "telescope")),
                    player.attempt().moves() > 0
                ),
                (telescope.is_some(), sweeps)
            );
            assert!(telescope.is_none_or(|text| player.sees(text)));
        });
    }
}

#[test]
fn the_hint_ladder_is_free_at_first_and_starts_again_after_a_move() {
    on_level("mars-12", |player| {
        player.keys([Key::H]);
        assert!(player.sees(words!("hint-warning")) && !player.attempt().is_assisted());
        player.keys([Key::H]);
        assert!(player.sees("The next press is in row 1") && player.attempt().is_assisted());
        player.keys([Key::H, Key::H, Key::H]);
        assert!(player.sees("would leave 2 stars") && player.focused().contains("press here"));
        player.keys([Key::Space, Key::H]);
        assert!(player.sees(words!("hint-more")));
    });
}

#[test]
fn hints_alone_clear_a_strayed_board_in_its_minimum() {
    for level in ["earth-10", "neptune-12"] {
        on_level(level, |player| {
            player.keys([Key::ArrowDown, Key::Space]);
            let remaining = player.attempt().way().unwrap().len();
            player.keys([Key::H, Key::H, Key::H, Key::Space].repeat(remaining));
            assert!(player.attempt().is_cleared() && player.attempt().moves() == remaining + 1);
        });
    }
}

#[test]
fn a_quiet_pattern_says_what_it_adds_and_cancels_and_does_just_that() {
    on_level("mars-11", |player| {
        player.keys([Key::L, Key::T]);
        player.choose(words!("quiet-mark-sweep"));
        assert!(player.sees(words!("quiet-count", clears = "yes", count = 19)));
        player.click(words!("quiet-pattern", number = 1, added = 4, removed = 8));
        assert!(
            player.sees("15 marks")
                && player.attempt().sweep().laid_patterns(player.attempt()) == [0]
        );
        player.click(words!("quiet-pattern", number = 2, added = 4, removed = 8));
        assert!(
            player.sees(words!("quiet-count", clears = "yes", count = 11))
                && player.sees(words!("lesson-press-marks"))
        );
    });
}

#[test]
fn the_review_adds_up_and_leaves_the_medal_alone() {
    on_level("earth-10", |player| {
        player.keys([Key::Space, Key::Space]);
        let rectangle = player.attempt().sweep().rectangle;
        player.press_from_start(
            crate::solver::Sweep::plain(rectangle, player.attempt().board()).presses.cells(),
        );
        let earned = player.game().progress().clone();
        player.choose(words!("review"));
        assert!(player.sees("10 − 2 − 4 = 4") && player.sees("highlighted, ×2"));
        assert!(player.focused().starts_with("Next"));
        assert!(player.sees(words!("review-advice", way = "quiet")));
        player.choose(words!("review-quiet"));
        assert!(player.sees("4 fewer"));
        player.choose(words!("review-shortest"));
        assert_eq!(player.window.query_all_by_label_contains("press here").count(), 4);
        assert_eq!(player.game().progress(), &earned);
    });
}

#[test]
fn the_naked_eye_mark_needs_gold_without_tools_and_is_kept() {
    let platform = Still::new();
    let level = VoyageLevel::find("mars-1").unwrap();
    let earns = |keys: &[Key]| {
        let mut player = Player::open(&platform, Some("mars-1"));
        player.keys(keys.iter().copied());
        player.solve();
        player.sees(words!("result-naked-eye"))
    };
    for keys in [
        &[Key::T, Key::T][..],
        &[Key::C, Key::Z],
        &[Key::Space, Key::Space],
        &[Key::T, Key::R, Key::Z],
    ] {
        assert!(
            !earns(keys)
                && !saved_progress(&platform).has_badge(&Challenge::Level(level), Badge::NakedEye)
        );
    }
    assert!(earns(&[Key::T, Key::R, Key::H]) && !earns(&[Key::T]));
    assert!(Player::open(&platform, None).sees("Phobos · Gold · Won by naked eye"));
}

#[test]
fn after_a_trial_sweep_the_arrow_s_cell_shows_that_it_flips_just_what_is_left() {
    on_level("mars-5", |player| {
        player.keys([Key::L]);
        for _ in 0..4 {
            player.click(words!("command", command = "sweep"));
        }
        assert!(!player.sees(words!("medal", medal = "bronze")));
        player.keys([Key::T]);
        player.window.get_by_label_contains("press here").hover();
        player.window.run();
        assert_eq!(player.window.query_all_by_label_contains("lit, highlighted").count(), 4);
        assert!(!player.sees("dark, highlighted"));
        player.window.get_by_label_contains("press here").click_secondary();
        player.window.run();
        assert!(
            player.sees(words!("lesson-go-back"))
                && !player.sees(words!("medal", medal = "bronze"))
        );
    });
}

#[test]
fn on_a_phone_each_step_of_a_lesson_is_in_view_and_the_telescope_does_not_displace_it() {
    for language in ["en", "es", "ja"] {
        for (level, sweeps) in [
            ("venus-5", 0),
            ("mars-5", 4),
            ("mars-11", 0),
            ("jupiter-5", 5),
            ("uranus-5", 7),
            ("pluto-6", 9),
        ] {
            let platform = Still::new();
            platform.machine().languages = vec![language.into()];
            let mut player = Player::open_in(&platform, Some(level), PHONE);
            for key in [[Key::L].as_slice(), &vec![Key::C; sweeps], &[Key::T, Key::R]].concat() {
                player.keys([key]);
                assert!(
                    player
                        .window
                        .query_all_by(|node| node.data().class_name() == Some("step"))
                        .next()
                        .is_some()
                );
                assert_eq!(player.hidden_step(), None, "{level} in {language}, after {key:?}");
            }
        }
    }
}
