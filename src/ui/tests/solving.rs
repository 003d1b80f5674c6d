//! Solving another game's puzzle in three steps, and playing a lock.

use egui::{Event, Modifiers, PointerButton, Pos2, vec2};

use super::*;
use crate::notation::{code, rows};

impl Player {
    fn tap(&mut self, pos: Pos2) {
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(pos), button(true), button(false)] {
            self.window.input_mut().events.push(event);
            self.window.step();
        }
        self.window.run();
    }

    /// The first control whose name starts like this. It must be in view.
    fn place_of(&self, label: &str) -> egui::Rect {
        let is_wanted = |node: &egui_kittest::kittest::AccessKitNode| {
            node.data().supports_action(egui::accesskit::Action::Click)
                && node.role() != egui::Role::Label
                && node.label().is_some_and(|name| name.starts_with(label))
        };
        let rect = self.window.query_all_by(is_wanted).next().expect(label).rect();
        assert!(self.window.ctx.content_rect().contains_rect(rect), "{label} is out of view");
        rect
    }

    fn tap_on(&mut self, label: &str) {
        self.tap(self.place_of(label).center());
    }

    fn entered(&self) -> Puzzle {
        self.window.state().workbench().draft().clone()
    }

    fn solving(platform: &Arc<Still>, kind: &str) -> Self {
        let mut player = Self::open_in(platform, None, PHONE);
        for label in [words!("workshop"), words!("solve-one"), words!("kind-name", kind = kind)] {
            player.tap_on(label);
        }
        player
    }
}

#[test]
fn any_four_statues_take_eight_taps_on_a_phone_and_are_answered_in_their_own_words() {
    let mut player = Player::solving(&Still::new(), "statues");
    for (number, side) in
        (1..).zip([vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(1.0, 0.0)])
    {
        let statue = player.place_of(&format!("Statue {number},"));
        player.tap(statue.center() + 0.37 * statue.width() * side);
    }
    assert_eq!(rows::of_puzzle(&player.entered()), ["WSWE"]);
    player.tap_on(words!("solve"));

    // Each step is made on a copy, as a player would in their game.
    let puzzle = player.entered();
    let mut facing = [3, 2, 3, 1];
    loop {
        let mut steps = (1..=4).flat_map(|statue| (1..4).map(move |times| (statue, times)));
        let is_shown = |&(statue, times): &(usize, u8)| {
            player.sees(&format!("Hit statue {statue} {}.", words!("times", count = times)))
        };
        let (statue, times) = steps.find(is_shown).unwrap();
        for cell in puzzle.rules().reach(Cell::new(statue - 1)) {
            facing[cell.index()] = (facing[cell.index()] + times) % 4;
        }
        if player.sees(words!("ends-facing")) {
            break;
        }
        player.tap_on(words!("next-step"));
    }
    assert_eq!(facing, [facing[0]; 4]);
    assert!(
        player.sees(&format!(
            "facing {}.",
            ["north", "east", "south", "west"][usize::from(facing[0])]
        ))
    );
}

#[test]
fn a_lock_is_entered_by_keys_corrected_on_the_way_and_kept_beside_the_draft() {
    let platform = Still::new();
    let mut player = Player::solving(&platform, "lock");
    player.keys([Key::ArrowLeft, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight]);
    for _ in 0..2 {
        player.activate("Plate 1 moves plate 2");
    }
    assert_eq!(rows::of_puzzle(&player.entered()), ["254444"]);
    player.activate(words!("solve"));
    assert!(player.sees("Slide plate 1 right twice.") || player.sees("Slide plate 2 right once."));

    player.activate(words!("mine-looks-different"));
    player.keys([Key::ArrowDown; 5].into_iter().chain([Key::ArrowRight; 5]));
    player.activate(words!("go-on-from-here"));
    assert!(rows::of_puzzle(&player.entered())[0].ends_with("4447"));
    assert!(player.sees(words!("solve-answer", number = 1, count = 2)));

    // The way back to the table keeps where the puzzle stands now.
    let before_the_step = player.entered();
    player.activate(words!("mine-looks-different"));
    player.activate(words!("press-differed"));
    assert!(player.sees("Plate 1 moves plate 2"));
    assert_ne!(player.entered().board(), before_the_step.board());

    let entered = player.entered();
    drop(player);
    let settings = crate::store::Store::open(platform, || ()).settings().clone();
    assert_eq!((settings.draft, settings.solving), (None, Some(code::encode(&entered))));
}

#[test]
fn a_tap_on_a_hole_brings_it_under_the_pin() {
    let mut player = Player::solving(&Still::new(), "lock");
    let row = player.place_of("Plate 1,");
    player.tap(row.lerp_inside(vec2(0.74, 0.5)));
    assert_eq!(rows::of_puzzle(&player.entered()), ["144444"]);
}

#[test]
fn a_lever_is_recorded_by_trying_it_and_too_few_say_so() {
    let mut player = Player::solving(&Still::new(), "levers");
    player.activate(words!("solve"));
    assert!(player.sees(words!("no-way")));
    player.activate(words!("check-what-i-entered"));
    player.activate("Row 1, column 2");
    player.activate("Try switch A");
    assert!(player.sees("Pull lever A once."));
    for column in 1..=5 {
        player.activate(&format!("Row 1, column {column}"));
    }
    player.activate(words!("record-done"));
    player.activate("Switch B moves row 1, column 2");
    player.activate(words!("solve"));
    assert!(player.sees("Pull lever B once.") && player.sees(words!("ends-lit", value = 1)));
}

#[test]
fn a_lock_is_played_by_arrows_and_by_its_buttons() {
    let mut player = Player::open_in(&Still::new(), Some("locks-1"), PHONE);
    player.keys([Key::ArrowRight, Key::ArrowRight]);
    player.tap_on("Slide plate 2 left");
    assert!(player.sees(words!("result-gold")));
}

#[test]
fn a_browser_pastes_from_a_button() {
    let platform = Still::new();
    platform.machine().page_address = Some("https://example.org/".into());
    let mut player = Player::open(&platform, None);
    player.paste("1");
    player.activate(words!("paste"));
    assert!(player.sees(words!("nothing-pasted")));
    platform.put("copied", "110\n001");
    platform.machine().clipboard_file =
        Some(crate::platform::Storage::data_folder(&*platform).join("copied"));
    player.activate(words!("paste"));
    assert!(player.sees("3×2"));
}
