//! Visits every screen in every language in the smallest window. The harness itself panics on a
//! missing glyph.

use egui::accesskit::{Action, Role};

use super::*;
use crate::level::Planet;
use crate::level::Twist;
use crate::ui::text::{LANGUAGES, Words, tr};

impl Player {
    /// Every control has a name, and nothing reaches past the side of the window.
    fn inspect(&self) {
        let width = self.window.ctx.content_rect().width();
        let is_on_the_map = self.window.state().shows_voyage();
        let mut controls = 0;
        for node in self.window.root().children_recursive() {
            let access = node.accesskit_node();
            let name = access.label().or(access.value()).unwrap_or_default();
            assert!(!name.contains('{') && !name.contains("No localization"), "{name}");
            // Scroll bars and the areas that they scroll are egui's, and Page Up and Down stand in for them.
            let is_control = access.data().supports_action(Action::Click)
                && !matches!(access.role(), Role::ScrollBar | Role::Label);
            assert!(
                !is_control || !name.is_empty(),
                "{access:?} has no name",
                access = access.data()
            );
            controls += usize::from(is_control);
            // The row of planets scrolls sideways.
            let is_planet = |planet: Planet| name.contains(&format!("{0}×{0}", planet.side()));
            let is_in_that_row = is_on_the_map && Planet::ALL.into_iter().any(is_planet);
            if let Some(bounds) =
                access.raw_bounds().filter(|_| !name.is_empty() && !is_in_that_row)
            {
                assert!(
                    bounds.x0 >= 0.0 && bounds.x1 <= f64::from(width) + 0.5,
                    "{name:?} is at {bounds:?} of {width}"
                );
            }
        }
        assert!(controls > 0);
    }

    fn inspect_after(&mut self, keys: impl IntoIterator<Item = Key>) {
        self.keys(keys);
        self.inspect();
    }

    fn inspect_after_choosing(&mut self, label: &str) {
        self.choose(label);
        self.inspect();
    }
}

fn tour(language: &String, text_size: u16) {
    let folder = tempfile::tempdir().unwrap();
    let words = Words::new([language]);
    std::fs::write(
        folder.path().join("settings.ron"),
        format!("(version: 1, text_size: {text_size})"),
    )
    .unwrap();
    std::fs::write(folder.path().join("save.ron"), "damaged").unwrap();
    let open = |level: Option<&str>| {
        let surroundings = Surroundings {
            languages: vec![language.clone()],
            ..Surroundings::still(folder.path())
        };
        let player = Player::open_in(surroundings, level, theme::SMALLEST_WINDOW);
        let points = theme::SMALLEST_WINDOW * 100.0 / f32::from(text_size);
        assert_eq!(player.window.ctx.content_rect().size(), points);
        player.inspect();
        player
    };

    let mut player = open(None);
    player.inspect_after([Key::Enter]);
    (0..8).for_each(|_| player.inspect_after([Key::ArrowRight]));
    let deep_space = tr!(words, "deep-space");
    player.inspect_after_choosing(&deep_space);
    for page in [tr!(words, "free-play"), tr!(words, "daily")] {
        player.inspect_after_choosing(&format!("{deep_space}: {page}"));
    }
    for text in ["XO\nOO", "110\n001"] {
        player.paste(text);
        player.inspect();
    }
    let (holes, links, save) =
        (tr!(words, "tool-holes"), tr!(words, "tool-links"), tr!(words, "save-to-new-pack"));
    for control in [tr!(words, "use-board"), holes, links, tr!(words, "save-to-pack"), save] {
        player.inspect_after_choosing(&control);
    }
    player.inspect_after_choosing(&tr!(words, "observatory"));
    player.inspect_after([Key::Enter]);
    for chapter in 2..=9 {
        player.inspect_after_choosing(&tr!(words, "next-chapter"));
        if chapter == 2 {
            [format!("{}: 5×5", tr!(words, "size")), tr!(words, "gauss-end")]
                .iter()
                .for_each(|control| player.inspect_after_choosing(control));
        }
        if chapter == 4 {
            [
                tr!(words, "quiet-part-test"),
                tr!(words, "quiet-part-tally"),
                tr!(words, "quiet-part-solutions"),
            ]
            .iter()
            .for_each(|part| player.inspect_after_choosing(part));
        }
    }
    player.inspect_after([Key::F1]);
    for control in
        [tr!(words, "about"), tr!(words, "settings"), tr!(words, "command", command = "undo")]
    {
        player.inspect_after_choosing(&control);
    }
    player.inspect_after([Key::S]);
    player.inspect_after_choosing(&tr!(words, "reset"));
    player.inspect_after_choosing(&tr!(words, "reset-yes"));
    drop(player);

    for level in ["mercury-4", "venus-5", "earth-4", "mars-12", "neptune-12"] {
        let mut player = open(Some(level));
        player.inspect_after([Key::T, Key::C, Key::M, Key::Space, Key::Space]);
        player.inspect_after([Key::H]);
        player.solve();
        player.inspect();
        player.inspect_after([Key::H]);
        assert!(player.sees(&tr!(words, "review-shortest")));
    }
    for level in Twist::ALL
        .map(|twist| format!("{}-3", twist.pack().id))
        .into_iter()
        .chain(["daily-2027-03-10".into()])
    {
        let mut player = open(Some(&level));
        player.inspect_after([Key::M, Key::V, Key::H, Key::H]);
        player.follow_hints();
        player.inspect();
    }
    let mut player = open(Some("pluto-12"));
    player.inspect_after([Key::T, Key::S].into_iter().chain([Key::C; 9]));
    player.inspect_after([Key::H; 3].into_iter().chain([Key::ArrowLeft; 9]));
    player.solve();
    player.inspect();
    player.inspect_after([Key::Enter]);
    assert!(player.sees(&tr!(words, "ending-title")));
}

#[test]
fn every_screen_in_every_language() {
    LANGUAGES.iter().for_each(|(language, _)| tour(language, 100));
}

#[test]
fn every_screen_in_every_language_at_the_largest_text() {
    LANGUAGES.iter().for_each(|(language, _)| tour(language, 200));
}
