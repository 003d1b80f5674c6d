//! Thousands of random keys, clicks and window sizes, starting from every screen.

use egui::{Event, Modifiers, PointerButton, pos2, vec2};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;

const KEYS: [Key; 29] = {
    use Key::*;
    [
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ArrowRight, Space, Space, Space, Enter, Enter,
        Tab, Tab, Tab, Escape, Z, Y, R, H, S, T, C, M, V, L, X, X, N, End, PageDown,
    ]
};

impl Player {
    fn fumble(&mut self, rng: &mut ChaCha8Rng) {
        let window = self.window.ctx.content_rect();
        let buttons = self.window.root().children_recursive().filter(|node| {
            node.accesskit_node().data().supports_action(egui::accesskit::Action::Click)
        });
        let on_control = buttons
            .filter_map(|node| node.accesskit_node().raw_bounds())
            .choose(rng)
            .map(|bounds| pos2(bounds.x0 as f32 + 4.0, bounds.y0 as f32 + 4.0));
        let anywhere = window.lerp_inside(vec2(rng.random(), rng.random()));
        let key = |key, modifiers| {
            [true, false]
                .map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                })
                .to_vec()
        };
        let pointer = |from, to, button| {
            let press = |pos, pressed| Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: Modifiers::NONE,
            };
            vec![
                Event::PointerMoved(from),
                press(from, true),
                Event::PointerMoved(to),
                press(to, false),
            ]
        };
        let aimed = on_control.unwrap_or(anywhere);
        let events = match rng.random_range(0..100) {
            0..50 => key(
                *KEYS.choose(rng).unwrap(),
                if rng.random_bool(0.1) { Modifiers::SHIFT } else { Modifiers::NONE },
            ),
            50..85 => pointer(aimed, aimed, PointerButton::Primary),
            85..89 => pointer(anywhere, anywhere, PointerButton::Secondary),
            89..95 => pointer(aimed, anywhere, PointerButton::Primary),
            95 => vec![Event::Paste(
                (*["10/01", "XO\nOX", "3x2:99e674ccb,cc", "[[", "1"].choose(rng).unwrap()).into(),
            )],
            96 => key(Key::F1, Modifiers::NONE),
            97 => key(*[Key::ArrowLeft, Key::ArrowRight].choose(rng).unwrap(), Modifiers::ALT),
            _ => {
                // A tiling window manager ignores the smallest size that a window asks for.
                let pixels = vec2(rng.random_range(1.0..2560.0), rng.random_range(1.0..1440.0));
                self.resize(pixels);
                vec![]
            }
        };
        self.window.input_mut().events.extend(events);
        self.window.step();
    }
}

#[test]
fn nothing_panics_and_no_medal_gets_worse() {
    let levels = [
        "mercury-1",
        "mercury-3",
        "venus-night-1",
        "triangulum",
        "orion",
        "jupiter-night-2",
        "venus-6",
        "neptune-9",
        "cube-1",
        "locks-3",
        "matrix-6",
        "many-colors-2",
        "constellations-1",
        "daily-2027-03-10",
        fog::EXAMPLE,
    ];
    let places: [&[&str]; 22] = [
        &[],
        &["Settings"],
        &["Atlas"],
        &["One more"],
        &["Deep space", "Deep space: Clear nights"],
        &["Deep space"],
        &["Deep space", "Deep space: Free play"],
        &["Deep space", "Deep space: Daily sky"],
        &["Observatory", "Gauss"],
        &["Observatory", "Field guide", "Practice"],
        &["Observatory", "Quiet"],
        &["Observatory", "The shortest"],
        &["Workshop"],
        &["Workshop", "Solve a", "Statues"],
        &["Workshop", "Solve a", "Levers"],
        &["Workshop", "Solve a", "A lock", "Solve"],
        &["Workshop", "Solve a", "A screenshot"],
        &["Workshop", "Make", "Light box"],
        &["Workshop", "Make", "Ring", "Move"],
        &["Workshop", "Make", "Workshop: Editor", "All lit", "Clues", "Add clues"],
        &["Workshop", "Make", "Workshop: Bring in"],
        &[
            "Workshop",
            "Make",
            "Workshop: Editor",
            "All lit",
            "Workshop: My packs",
            "Save the draft",
        ],
    ];
    let mut rng = crate::testing::seeded(60);
    let mut medals = 0;
    let rounds = std::env::var("STARSOUT_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (level, way) in levels
        .map(|level| (Some(level), &[][..]))
        .into_iter()
        .chain(places.map(|way| (None, way)))
        .cycle()
        .take((levels.len() + places.len()) * rounds)
    {
        let platform = Still::new();
        let mut player = Player::open(&platform, level);
        for control in way {
            player.choose(control);
        }
        if way.last() == Some(&"A screenshot") {
            player.paste_picture(&pictures::screenshot());
        }
        let mut before = Progress::default();
        let mut resets = 0;
        for _ in 0..150 {
            player.fumble(&mut rng);
            let now = player.game().progress();
            if platform.text_of(&format!("save.ron.before-reset-{}", resets + 1)).is_some() {
                before = Progress::default();
                resets += 1;
            }
            // Each sky of free play is a new one, under the same id.
            for (id, old) in before.records.iter().filter(|(id, _)| *id != "free") {
                // A record that holds nothing may be dropped.
                let record = now.records.get(id).cloned().unwrap_or_default();
                let length = |best: &Option<Vec<Cell>>| best.as_ref().map_or(usize::MAX, Vec::len);
                assert!(
                    record.medal >= old.medal && length(&record.best) <= length(&old.best),
                    "{id}"
                );
            }
            before = now.clone();
        }
        drop(player);
        assert_eq!(saved_progress(&platform), before);
        medals += before.records.values().filter(|record| record.medal.is_some()).count();
    }
    assert!(medals >= 3, "too few medals were won to show that they are kept");
}
