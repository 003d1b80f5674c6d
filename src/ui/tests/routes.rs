//! Back, Forward and the address, on the desktop and in a browser.

use egui::{Event, Modifiers, PointerButton};

use super::*;
use crate::platform::Platform;
use crate::ui::screens::Route;
use crate::ui::screens::common::route::NAMED;

impl Player {
    fn place(&self) -> String {
        self.window.state().route().to_string()
    }

    fn alt(&mut self, key: Key) {
        self.window.key_press_modifiers(Modifiers::ALT, key);
        self.window.run();
    }

    fn mouse_button(&mut self, button: PointerButton) {
        for pressed in [true, false] {
            let (pos, modifiers) = (egui::pos2(2.0, 2.0), Modifiers::NONE);
            self.window.input_mut().events.push(Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            });
        }
        self.window.run();
    }

    fn top_of(&self, label: &str) -> f32 {
        self.window.query_all_by_label_contains(label).next().unwrap().rect().top()
    }
}

fn browser() -> Arc<Still> {
    let platform = Still::new();
    platform.machine().page_address = Some("https://example.org/".into());
    platform
}

fn address(platform: &Still) -> String {
    let machine = platform.machine();
    machine.history[machine.history_place].clone()
}

#[test]
fn every_name_leads_to_its_own_place_and_none_is_a_level_s() {
    for (name, route) in NAMED.iter().cloned() {
        assert_eq!((Route::named(name), route.to_string()), (route, name.into()));
        assert_eq!(Challenge::find(name), None);
    }
}

#[test]
fn escape_alt_and_the_mouse_walk_back_and_forward_and_the_level_keeps_its_moves() {
    let mut player = Player::new(None);
    player.choose_all([words!("observatory"), "Gauss"]);
    player.paste("https://example.org/#mars-12");
    player.keys([Key::Space, Key::F1]);
    assert_eq!(player.place(), "help");
    player.keys([Key::Escape]);
    assert_eq!((player.place(), player.attempt().moves()), ("mars-12".into(), 1));
    player.alt(Key::ArrowLeft);
    assert_eq!(player.place(), "observatory/gauss");
    player.mouse_button(PointerButton::Extra1);
    assert_eq!(player.place(), "observatory");
    player.mouse_button(PointerButton::Extra2);
    player.alt(Key::ArrowRight);
    assert_eq!((player.place(), player.attempt().moves()), ("mars-12".into(), 1));
    player.keys([Key::Escape; 5]);
    assert_eq!(player.place(), "voyage");
}

#[test]
fn a_browser_s_address_follows_the_player_and_its_history_leads_the_game() {
    let platform = browser();
    let mut player = Player::open(&platform, None);
    player.keys([Key::Enter]);
    player.solve();
    player.keys([Key::Enter]);
    player.choose(words!("settings"));
    assert_eq!(platform.machine().history, ["voyage", "mercury-2", "settings"]);
    for (steps, expected) in [(-1, "mercury-2"), (-1, "voyage"), (2, "settings"), (-1, "mercury-2")]
    {
        platform.step_history(steps);
        player.window.run();
        assert_eq!((player.place(), address(&platform)), (expected.into(), expected.into()));
    }
    player.keys([Key::Escape]);
    assert_eq!(address(&platform), "voyage");
}

#[test]
fn a_reload_stays_at_its_place_and_a_resumed_level_has_its_listing_behind_it() {
    let platform = browser();
    platform.machine().follow_link("workshop/import");
    let mut player = Player::open(&platform, None);
    assert_eq!(player.place(), "workshop/import");
    player.paste("https://example.org/#cube-1");
    drop(player);
    platform.machine().history.clear();
    platform.machine().history_place = 0;
    Player::open(&platform, None);
    assert_eq!(platform.machine().history, ["deep-space", "cube-1"]);
}

#[test]
fn a_link_gives_no_ending_and_no_chapter_that_does_not_exist() {
    for name in ["ending", "observatory/astrology"] {
        let platform = browser();
        platform.machine().follow_link(name);
        assert_eq!(Player::open(&platform, None).place(), "voyage");
    }
}

#[test]
fn each_place_opens_at_its_top() {
    let mut player = Player::open_in(&Still::new(), Some("mars-night-1"), PHONE);
    let top = player.top_of(words!("command", command = "solution"));
    player.keys([Key::PageDown; 3]);
    assert!(player.top_of(words!("command", command = "solution")) < top);
    player.keys([Key::Escape, Key::Enter]);
    player.paste("https://example.org/#mars-night-1");
    assert_eq!(player.top_of(words!("command", command = "solution")), top);
}

#[test]
fn a_crash_in_the_background_is_told_and_the_next_draft_is_solved() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.choose_all([
        words!("workshop"),
        words!("make-one"),
        option(words!("workshop"), words!("editor")),
    ]);
    platform.machine().is_slow = true;
    player.choose(words!("fill-lit"));
    platform.crash_waiting_work();
    platform.machine().is_slow = false;
    player.window.run();
    let crashed = words!("job-crashed");
    assert!(player.sees(crashed));
    player.choose(words!("fill-dark"));
    assert!(!player.sees(crashed));
}
