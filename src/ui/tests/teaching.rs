//! Lessons, hints, the review and the naked eye mark.

use super::*;
use crate::level::{Planet, VoyageLevel};

fn on_level(id: &str, play: impl FnOnce(&mut Player)) {
    play(&mut Player::new(Some(id)));
}

#[test]
fn a_lesson_answers_each_press_and_can_be_closed_and_read_again() {
    on_level("mercury-4", |player| {
        player.keys([Key::Space]);
        assert!(player.sees("That flipped the star"));
        player.keys([Key::Space]);
        assert!(player.sees("Two presses on one star cancel, yet"));
        player.keys([Key::ArrowRight, Key::Space, Key::L]);
        assert!(
            !player.sees("in any other order") && player.focused().starts_with("Row 1, column 2")
        );
        player.keys([Key::L]);
        assert!(player.sees("in any other order"));
    });
}

#[test]
fn a_tool_appears_on_the_planet_that_teaches_it() {
    for (level, telescope, sweeps) in [
        ("mercury-2", None, false),
        ("venus-5", Some("Recipe for row"), false),
        ("earth-5", Some("always works"), true),
    ] {
        on_level(level, |player| {
            player.keys([Key::T, Key::C]);
            assert_eq!(
                (player.sees("Telescope"), player.attempt().moves() > 0),
                (telescope.is_some(), sweeps)
            );
            assert!(telescope.is_none_or(|text| player.sees(text)));
        });
    }
}

#[test]
fn doing_what_the_lessons_say_wins_gold_on_saturn() {
    on_level("saturn-8", |player| {
        assert!(player.sees("just one solution"));
        player.keys([Key::C; 6]);
        assert!(player.sees("Open the telescope (T)"));
        player.keys([Key::T]);
        assert!(player.sees("Mark the stars that have an arrow"));
        let arrows: Vec<bool> = (1..=7)
            .map(|column| player.sees(&format!("Row 1, column {column}, dark, press here")))
            .collect();
        let along_top_row = |key| {
            arrows
                .iter()
                .flat_map(move |&arrow| arrow.then_some(key).into_iter().chain([Key::ArrowRight]))
        };
        player.keys(along_top_row(Key::M));
        assert!(player.sees("Your marks are right"));
        player.keys([Key::R].into_iter().chain([Key::ArrowLeft; 6]));
        assert!(player.sees("Your marks have stayed"));
        player.keys(along_top_row(Key::Space));
        assert!(player.sees("The top row is right"));
        player.keys([Key::C; 6]);
        assert!(player.sees("No one can do it in fewer"));
    });
}

#[test]
fn the_hint_ladder_is_free_at_first_and_starts_again_after_a_move() {
    on_level("mars-12", |player| {
        player.keys([Key::H]);
        assert!(player.sees("This hint was free") && !player.attempt().is_assisted());
        player.keys([Key::H]);
        assert!(player.sees("The next press is in row 1") && player.attempt().is_assisted());
        player.keys([Key::H, Key::H, Key::H]);
        assert!(player.sees("would leave 2 stars") && player.focused().contains("press here"));
        player.keys([Key::Space, Key::H]);
        assert!(player.sees("Ask again for more"));
    });
}

#[test]
fn hints_alone_clear_a_strayed_board_in_its_minimum() {
    for level in ["earth-10", "neptune-12"] {
        on_level(level, |player| {
            player.keys([Key::ArrowDown, Key::Space]);
            let remaining = player.attempt().guide().remaining();
            player.keys([Key::H, Key::H, Key::H, Key::Space].repeat(remaining));
            assert!(player.attempt().is_cleared() && player.attempt().moves() == remaining + 1);
        });
    }
}

#[test]
fn quiet_patterns_shorten_the_marks_to_gold_on_every_level_that_has_them() {
    let levels = [Planet::Earth, Planet::Mars, Planet::Neptune]
        .into_iter()
        .flat_map(|planet| planet.levels(Face::Day));
    for level in levels.filter(|level| level.number() >= 10) {
        on_level(&level.definition().id, |player| {
            player.keys([Key::T]);
            player.click_exactly(egui::Role::Tab, "Quiet patterns");
            player.choose("Pencil in a sweep");
            while player.attempt().marks().count() > player.attempt().minimum() {
                let is_shorter = |node: &egui_kittest::kittest::AccessKitNode| {
                    node.label().is_some_and(|label| label.contains(" leaves "))
                        && node.toggled() == Some(true.into())
                };
                let shorter = player.window.query_all_by(is_shorter).next();
                shorter
                    .unwrap_or_else(|| player.window.get_by_label("Find green"))
                    .click_accesskit();
                player.window.run();
            }
            assert!(player.sees("and the sky clears"));
            player.tab_to("Row 1, column 1");
            player.press_from_start(player.attempt().marks().cells().collect::<Vec<_>>());
            assert!(player.sees("No one can do it in fewer"));
        });
    }
}

#[test]
fn the_review_adds_up_and_leaves_the_medal_alone() {
    on_level("earth-10", |player| {
        player.keys([Key::Space, Key::Space, Key::C, Key::C, Key::C]);
        let earned = player.game().progress().clone();
        player.choose("Why not gold?");
        assert!(player.sees("10 − 2 − 4 = 4") && player.sees("highlighted, ×2"));
        assert!(player.focused().starts_with("Next"));
        player.choose("A quiet pattern");
        assert!(player.sees("4 fewer"));
        player.choose("A shortest way");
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
        player.sees("by naked eye, with no tools")
    };
    for keys in [
        &[Key::T, Key::T][..],
        &[Key::C, Key::Z],
        &[Key::Space, Key::Space],
        &[Key::T, Key::R, Key::Z],
    ] {
        assert!(!earns(keys) && !saved_progress(&platform).has_naked_eye(level));
    }
    assert!(earns(&[Key::T, Key::R, Key::H]) && !earns(&[Key::T]));
    assert!(Player::open(&platform, None).sees("Phobos · Locked · Gold · Won by naked eye"));
}
