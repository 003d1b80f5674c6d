//! Unsteady hands, and keys that are meant for something else.

use egui::{Event, Modifiers, PointerButton, Pos2, Rect, TouchPhase, vec2};

use super::*;

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn touch(pos: Pos2, phase: TouchPhase) -> Event {
    let device_id = egui::TouchDeviceId(0);
    Event::Touch { device_id, id: egui::TouchId(0), phase, pos, force: None }
}

impl Player {
    pub(super) fn rect_of(&self, label: &str) -> Rect {
        self.window.get_by_label_contains(label).rect()
    }

    fn send(&mut self, event: Event) {
        self.window.input_mut().events.push(event);
        self.window.step();
    }

    /// A tap as eframe reports it in a browser: each end comes twice, at first with no touch.
    fn tap_in_a_browser(&mut self, label: &str) {
        let place = self.rect_of(label);
        let pos = place.center();
        for (pressed, phase) in [(true, TouchPhase::Start), (false, TouchPhase::End)] {
            assert_eq!(self.rect_of(label), place, "{label} has moved under the finger");
            self.send(button(pos, pressed));
            self.window.input_mut().events.push(button(pos, pressed));
            self.send(touch(pos, phase));
        }
        self.send(Event::PointerGone);
        self.window.run();
    }

    /// Goes down at the first point and up at the last. Each step takes a quarter of a second.
    pub(super) fn stroke(&mut self, path: &[Pos2]) {
        self.send(Event::PointerMoved(path[0]));
        self.send(button(path[0], true));
        for &point in path {
            self.send(Event::PointerMoved(point));
        }
        self.send(button(path[path.len() - 1], false));
        self.window.run();
    }

    fn key_event(&mut self, key: Key, physical: Key, pressed: bool) {
        let modifiers = Modifiers::NONE;
        self.send(Event::Key {
            key,
            physical_key: Some(physical),
            pressed,
            repeat: false,
            modifiers,
        });
    }
}

#[test]
fn down_and_up_on_one_cell_is_a_press_however_slow_or_unsteady() {
    let mut player = Player::new(Some("mars-12"));
    let cell = player.rect_of("Row 2, column 2,").shrink(4.0);
    let beside = player.rect_of("Row 2, column 3,").center();
    let strokes: [(&[Pos2], usize); 5] = [
        (&[cell.left_top(), cell.right_bottom()], 1),
        (&[cell.center(); 12], 2),
        (&[cell.center(), beside, cell.center()], 3),
        (&[cell.right_center(), cell.right_center() + vec2(8.0, 0.0)], 4),
        (&[cell.center(), beside], 4),
    ];
    for (path, moves) in strokes {
        player.stroke(path);
        assert_eq!(
            player.attempt().history().moves().collect::<Vec<_>>(),
            vec![Cell::new(6); moves]
        );
    }
}

#[test]
fn down_and_up_on_one_button_is_a_click_and_leaving_it_is_none() {
    let mut player = Player::new(Some("mars-12"));
    player.keys([Key::Space; 5]);
    let undo = player.rect_of("Undo").shrink(3.0);
    player.stroke(&[undo.left_top(), undo.right_bottom()]);
    player.stroke(&[undo.center(); 12]);
    assert_eq!(player.attempt().moves(), 3);
    player.stroke(&[undo.center(), undo.center() - vec2(0.0, 120.0)]);
    assert_eq!(player.attempt().moves(), 3);
    player.stroke(&[undo.center()]);
    assert_eq!(player.attempt().moves(), 2);
}

#[test]
fn only_a_drag_that_leaves_its_cell_turns_the_cube() {
    let mut player = Player::new(Some("cube-4"));
    let place = |player: &Player| {
        let focused = player.window.query_all_by(|node| node.is_focused()).last();
        focused.unwrap().rect().center()
    };
    let before = place(&player);
    player.stroke(&[before - vec2(9.0, 0.0), before + vec2(9.0, 0.0)]);
    assert_eq!((player.attempt().moves(), place(&player)), (1, before));
    player.stroke(&[before, before + vec2(200.0, 0.0), before + vec2(240.0, 0.0)]);
    assert_eq!(player.attempt().moves(), 1);
    assert_ne!(place(&player), before);
}

#[test]
fn a_slip_paints_one_star_and_a_drag_from_the_margin_paints_none() {
    let mut player = Player::new(None);
    player.choose_all([
        words!("workshop"),
        words!("make-one"),
        words!("preset-name", preset = "blank"),
    ]);
    let first = player.rect_of("Row 1, column 1, dark");
    player.stroke(&[first.left_center() - vec2(14.0, 0.0), first.center(), first.right_center()]);
    assert!(!player.sees(", lit"));
    player.stroke(&[first.shrink(4.0).left_top(), first.shrink(4.0).right_bottom()]);
    assert_eq!(player.window.query_all_by_label_contains(", lit").count(), 1);
}

#[test]
fn a_long_touch_marks_a_cell_and_does_not_press_it() {
    let mut player = Player::new(Some("mars-12"));
    let pos = player.rect_of("Row 2, column 2,").center();
    player.send(touch(pos, TouchPhase::Start));
    player.stroke(&[pos; 4]);
    player.send(touch(pos, TouchPhase::End));
    assert_eq!((player.attempt().moves(), player.attempt().marks().count()), (0, 1));
}

#[test]
fn every_tap_in_a_browser_counts_though_the_first_makes_the_controls_larger() {
    let mut player = Player::new(Some("earth-5"));
    for (label, moves) in [("Row 2, column 2,", 1), ("Row 1, column 1,", 2), ("Undo", 1)] {
        player.tap_in_a_browser(label);
        assert_eq!(player.attempt().moves(), moves, "after {label}");
        assert!(player.rect_of("Help").height() >= style::FINGER);
    }
}

#[test]
fn a_shifted_key_is_released_even_if_shift_goes_first() {
    let platform = Still::new();
    let settings = r#"(version: 1, keys: {"restart": Some("Questionmark")})"#;
    platform.put("settings.ron", settings);
    let mut player = Player::open(&platform, Some("mars-12"));
    for _ in 0..2 {
        player.keys([Key::Space]);
        player.key_event(Key::Questionmark, Key::Slash, true);
        player.key_event(Key::Slash, Key::Slash, false);
        assert_eq!(player.attempt().moves(), 0);
    }
}

#[test]
fn keys_held_with_super_or_alt_gr_give_no_command() {
    let mut player = Player::new(Some("mars-12"));
    for modifier in [Key::SuperLeft, Key::SuperRight, Key::AltRight] {
        player.key_event(modifier, modifier, true);
        player.keys([Key::S, Key::Space]);
        player.key_event(modifier, modifier, false);
    }
    assert_eq!((player.attempt().is_assisted(), player.attempt().moves()), (false, 0));
    player.keys([Key::S]);
    assert!(player.attempt().is_assisted());
}

#[test]
fn a_touch_hides_the_names_of_keys_and_makes_room_for_a_finger() {
    let mut player = Player::new(Some("mercury-1"));
    assert!(player.sees(words!("key-space")) && player.rect_of("Help").height() < style::FINGER);
    let pos = egui::pos2(600.0, 4.0);
    let events = [touch(pos, TouchPhase::Move), Event::PointerMoved(pos)];
    player.window.input_mut().events.extend(events);
    player.window.run();
    assert!(!player.sees(words!("key-space")) && player.rect_of("Help").height() >= style::FINGER);
}

#[test]
fn a_pinch_presses_nothing_and_the_next_tap_does() {
    let mut player = Player::new(Some("mars-12"));
    let places = ["Row 2, column 2,", "Row 4, column 4,"].map(|name| player.rect_of(name).center());
    for (pressed, phase) in [(true, TouchPhase::Start), (false, TouchPhase::End)] {
        for (pos, id) in places.into_iter().zip((0..).map(egui::TouchId)) {
            player.send(button(pos, pressed));
            let device_id = egui::TouchDeviceId(0);
            player.send(Event::Touch { device_id, id, phase, pos, force: None });
        }
    }
    player.window.run();
    assert!(player.attempt().history().done.is_empty());
    player.tap_in_a_browser("Row 1, column 1,");
    assert_eq!(player.attempt().moves(), 1);
}

#[test]
fn a_tap_on_the_badge_of_a_ring_or_a_diagonal_presses_no_cell() {
    let mut player = Player::open_in(&Still::new(), Some("pluto-night-8"), PHONE);
    let names = ["Ring from", "Diagonal down"];
    let badges = names.iter().flat_map(|name| player.window.get_all_by_label_contains(name));
    let places: Vec<Rect> = badges.map(|badge| badge.rect().shrink(2.0)).collect();
    for place in places {
        for point in [place.center(), place.left_center(), place.center_bottom()] {
            player.stroke(&[point]);
        }
    }
    assert_eq!(player.attempt().moves(), 0);
}
