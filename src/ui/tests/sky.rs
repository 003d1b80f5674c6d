//! The constellations on screen: the first nights, the reveal, the atlas, Tonight and One more.

use egui::{Event, Modifiers, PointerButton};

use super::*;
use crate::level::VoyageLevel;
use crate::notation::code;
use crate::ui::screens::Route;

impl Player {
    fn is_on(&self, id: &str) -> bool {
        self.game().attempt().is_some_and(|attempt| attempt.challenge().id() == id)
    }

    /// The name of the atlas's picture, which tells of the chosen place.
    fn chosen_place(&self) -> String {
        self.window.get_by_label_contains(words!("atlas-sky")).accesskit_node().label().unwrap()
    }
}

#[test]
fn a_newcomer_comes_to_the_night_after_mercury_and_the_card_turns_to_twins_when_that_is_due() {
    let mut player = Player::new(None);
    player.keys([Key::Enter]);
    for _ in 0..4 {
        player.solve();
        player.keys([Key::Enter]);
    }
    assert!(player.is_on("triangulum") && player.sees(words!("first-night")));
    let twins = words!("technique-sign", technique = "twins");
    while let Some(step) = player.attempt().chart().position.next_deduction()
        && step.facts.len() == 1
    {
        assert!(!player.sees(twins));
        player.keys([Key::H; 4]);
    }
    assert!(player.sees(twins) && !player.sees(words!("first-night")));
}

#[test]
fn a_constellation_has_no_name_on_screen_or_in_its_address_until_it_is_cleared() {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some("orion"));
    assert_eq!(player.window.state().route().to_string(), "mars-stars-1");
    assert!(!player.sees("Orion"));
    player.keys([Key::Escape]);
    assert!(player.sees("Mars by night 1") && !player.sees("Orion"));
    player.click(words!("atlas"));
    assert!(!player.sees("Orion"));

    player.click(words!("play"));
    player.solve_by_name();
    assert!(player.sees("Orion") && player.sees(words!("lore", id = "orion")));
    player.click(words!("see-in-atlas"));
    assert!(player.chosen_place().contains("Orion · Gold") && player.sees("1 of 88"));
    player.keys([Key::Escape]);
    assert!(player.sees(words!("result-flawless")));
}

#[test]
fn the_big_button_follows_the_face_that_is_selected() {
    let platform = Still::new();
    platform.put("settings.ron", "(open_all_planets: true)");
    let mut player = Player::open(&platform, Some("mars-2"));
    player.keys([Key::Escape]);
    assert!(player.sees("Continue: Mars 2"));
    player.click("Night 0/10");
    assert!(player.sees("Continue: Mars by night 1"));
    player.click(words!("tonight"));
    player.keys([Key::Escape]);
    assert!(player.sees("Continue: Mars by night 1"));
    player.click("Day 0/12");
    assert!(player.sees("Continue: Mars 2"));
}

#[test]
fn under_fog_a_click_on_solution_asks_first_and_a_restart_offers_no_flawless_mark() {
    let mut player = Player::new(Some("lyra"));
    assert!(player.sees(words!("flawless-offer")));
    let solution = words!("command", command = "solution");
    player.click_exactly(egui::Role::Button, solution);
    player.click(words!("cancel"));
    assert!(!player.attempt().is_assisted() && !player.sees(words!("solution-anyway")));
    player.click_exactly(egui::Role::Button, solution);
    player.click(words!("solution-anyway"));
    assert!(player.attempt().shows_solution());
    player.keys([Key::R]);
    assert!(!player.attempt().is_assisted() && !player.sees(words!("flawless-offer")));
}

#[test]
fn a_daily_night_names_what_the_voyage_has_yet_to_teach() {
    let platform = Still::new();
    let warns = || {
        let player = Player::open(&platform, Some("daily-night-2027-03-07"));
        player.sees("This night needs what your voyage has yet to teach")
    };
    assert!(warns());
    Player::open(&platform, Some("cetus")).solve();
    assert!(!warns());
}

#[test]
fn the_atlas_goes_by_keys_and_opens_only_what_is_in_reach() {
    let mut player = Player::new(Some("orion"));
    player.keys([Key::Escape]);
    player.choose(words!("atlas"));
    let orion = player.chosen_place();
    // The Hare is at Orion's feet.
    player.keys([Key::ArrowDown]);
    let hare = player.window.state().texts().level(VoyageLevel::find("lepus").unwrap());
    assert!(player.chosen_place().contains(&hare) && player.sees("more skies of Uranus"));
    player.keys([Key::Enter]);
    assert_eq!(*player.window.state().route(), Route::Atlas);
    player.keys([Key::ArrowUp]);
    assert_eq!(player.chosen_place(), orion);
    player.keys([Key::Enter]);
    assert!(player.is_on("orion"));
}

#[test]
fn a_drag_turns_the_atlas_so_that_a_click_finds_another_place() {
    let mut player = Player::new(Some("orion"));
    player.solve_by_name();
    player.click(words!("see-in-atlas"));
    let middle = player.window.get_by_label_contains(words!("atlas-sky")).rect().center();
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let mut stroke = |to| {
        for event in [
            Event::PointerMoved(middle),
            button(middle, true),
            Event::PointerMoved(to),
            button(to, false),
        ] {
            player.window.input_mut().events.push(event);
            player.window.step();
        }
        player.window.run();
        player.chosen_place()
    };
    assert!(stroke(middle).contains("Orion"));
    assert!(stroke(middle - egui::vec2(0.0, 170.0)).contains("Orion"));
    assert!(stroke(middle).contains("Neptune by night 10"));
}

#[test]
fn tonight_is_one_click_from_the_map_and_its_result_gives_nothing_away() {
    let mut player = Player::new(None);
    player.click(words!("tonight"));
    assert!(player.is_on("daily-night-2027-03-10") && player.attempt().puzzle().has_fog());
    player.solve_by_name();
    let result = player.copied(words!("copy-result"));
    assert_eq!(
        result,
        "Stars Out 2027-03-10 · Daily night · 6×6 · Gold · Flawless · Streak: 1 day"
    );
    player.keys([Key::Escape]);
    player.click("Tonight, Streak: 1 day");
    assert_eq!(player.copied(words!("copy-result")), result);
}

#[test]
fn a_day_keeps_the_night_in_its_record_and_a_future_day_does_not_open() {
    let old = include_str!("../../../tests/fixtures/daily-night.txt").lines().next().unwrap();
    let attempt = "Some((done: [RuleOut([0])], undone: [], aid: Unaided, marks: []))";
    let record =
        format!("(code: {old:?}, medal: Some(Silver), best: Some([1, 2]), attempt: {attempt})");
    let platform = Still::new();
    platform.put(
        "save.ron",
        format!(
            r#"(version: 2, bookmark: NotStarted, records: {{"daily-night-2027-03-10": {record}}})"#
        ),
    );
    let mut player = Player::open(&platform, None);
    player.click(words!("tonight"));
    player.click_exactly(egui::Role::Button, words!("play"));
    assert_eq!(code::of(player.attempt().puzzle()), old);
    assert_eq!(player.game().progress().best(player.attempt().challenge()), Some(2));
    assert_eq!(player.attempt().history().done.len(), 1);

    for id in ["daily-2027-03-11", "daily-night-2027-03-11"] {
        let mut player = Player::new(None);
        player.paste(&format!("https://example.org/#{id}"));
        assert!(player.sees(words!("daily-not-yet")) && player.game().attempt().is_none());
        assert!(Player::new(Some(id)).game().attempt().is_none());
    }
}

#[test]
fn one_more_needs_no_form_resumes_and_leaves_free_play_alone() {
    let mut player = Player::new(None);
    player.choose_all([
        words!("deep-space"),
        option(words!("deep-space"), words!("free-play")),
        words!("new-sky"),
    ]);
    player.keys([Key::Space, Key::Escape]);
    let free = player.game().progress().records["free"].clone();
    player.choose_all([words!("voyage"), words!("one-more")]);
    let first = player.attempt().puzzle().clone();
    player.keys([Key::H, Key::H, Key::Escape]);
    player.choose(words!("one-more"));
    assert!(first.has_fog() && *player.attempt().puzzle() == first);
    player.solve_by_name();
    player.keys([Key::Enter]);
    assert!(player.is_on("one-more") && *player.attempt().puzzle() != first);
    assert_eq!(player.game().progress().records["free"], free);
}

#[test]
fn a_click_on_a_cross_that_the_card_calls_wrong_opens_it_and_presses_nothing() {
    let mut player = Player::new(Some("triangulum"));
    player.click("Row 3, column 3,");
    player.click("Row 1, column 1,");
    player.keys([Key::ArrowDown, Key::X]);
    assert!(player.sees(words!("first-wrong-cross")));
    player.click("Row 2, column 1,");
    assert!(player.crosses().is_empty());
    player.click("Row 2, column 1,");
    assert!(player.sees(words!("result-flawless")));
}
