//! Visits every screen. The harness itself panics on a missing glyph.

use super::*;
use crate::level::{DeepSpacePack, Planet};
use crate::puzzle::ShapeName;
use crate::ui::style::{Translations, tr};

/// A walk through the game, which shows each screen to `look` under a name.
struct Tour<'a> {
    platform: Arc<Still>,
    texts: Translations,
    look: &'a dyn Fn(&mut Player, &str),
}

impl Player {
    /// Works the first control whose name starts like this, as a screen reader would.
    pub(super) fn activate(&mut self, label: &str) {
        self.unfold_for(label);
        let is_wanted = |node: &egui_kittest::kittest::AccessKitNode| {
            node.data().supports_action(egui::accesskit::Action::Click)
                && node.label().is_some_and(|name| name.starts_with(label))
        };
        self.window.query_all_by(is_wanted).next().expect(label).click_accesskit();
        self.window.run();
    }
}

impl Tour<'_> {
    fn take(language: &str, text_size: u16, look: &dyn Fn(&mut Player, &str)) {
        let platform = Still::new();
        platform.machine().languages = vec![language.into()];
        platform.put("settings.ron", format!("(text_size: {text_size}, reduced_motion: true)"));
        platform.put("save.ron", "damaged");
        let tour = Tour { platform, texts: Translations::new([&language.into()]), look };

        let mut player = Player::open(&tour.platform, None);
        look(&mut player, "notice");
        tour.go(&mut player, tr!(tour.texts, "notice-ok"), "map");
        player.activate(&tour.texts.planet(Planet::Mars));
        tour.go(&mut player, tr!(tour.texts, "day-side"), "map-day");
        tour.deep_space(&mut player);
        tour.solving(&mut player);
        tour.workshop(&mut player);
        tour.observatory(&mut player);
        tour.menu(&mut player);
        drop(player);
        tour.voyage();
        tour.nights();
        tour.constellations();
        tour.variants();
    }

    fn go(&self, player: &mut Player, control: String, screen: &str) {
        player.activate(&control);
        (self.look)(player, screen);
    }

    /// Opens the level, and looks at it after the keys.
    fn play(&self, level: &str, keys: &[Key]) -> Player {
        let mut player = Player::open(&self.platform, Some(level));
        player.keys(keys.iter().copied());
        (self.look)(&mut player, level);
        player
    }

    fn deep_space(&self, player: &mut Player) {
        let texts = &self.texts;
        let tab = tr!(texts, "deep-space");
        self.go(player, tab.clone(), "deep-space");
        self.go(player, format!("{tab}: {}", tr!(texts, "clear-nights")), "clear-nights");
        self.go(player, format!("{tab}: {}", tr!(texts, "free-play")), "free-play");
        self.go(player, format!("{tab}: {}", tr!(texts, "daily")), "daily");
        self.go(player, format!("{tab}: {}", tr!(texts, "daily-night")), "daily-night");
    }

    /// Ends on the Workshop's first page.
    fn solving(&self, player: &mut Player) {
        let texts = &self.texts;
        self.go(player, tr!(texts, "workshop"), "workshop");
        self.go(player, tr!(texts, "solve-one"), "solve-kind");
        for kind in crate::editor::Kind::ALL.map(|kind| kind.key()) {
            self.go(player, tr!(texts, "kind-name", kind = kind), &format!("solve-{kind}"));
            match kind {
                "dials" => self.go(player, tr!(texts, "more-choices"), "solve-more"),
                "levers" => {
                    let first = tr!(texts, "lettered-switch", name = "A");
                    self.go(player, tr!(texts, "try-press", press = first), "solve-trying");
                    player.activate(&tr!(texts, "record-nothing"));
                    self.go(player, tr!(texts, "solve"), "solve-no-way");
                    player.keys([Key::Escape]);
                }
                "lock" => {
                    player.window.query_all_by_role(egui::Role::Slider).next().unwrap().focus();
                    player.window.run();
                    player.keys([Key::ArrowLeft]);
                    self.go(player, tr!(texts, "solve"), "solve-answer");
                    self.go(player, tr!(texts, "mine-looks-different"), "solve-correction");
                    player.keys([Key::Escape]);
                }
                _ => {}
            }
            player.keys([Key::Escape]);
        }
        self.go(player, tr!(texts, "kind-picture"), "picture");
        player.paste_picture(&pictures::screenshot());
        (self.look)(player, "picture-naming");
        self.go(player, pictures::a_lit_cell(texts), "picture-answer");
        self.go(player, tr!(texts, "check-the-reading"), "picture-check");
        player.keys([Key::Escape, Key::Escape]);
    }

    fn workshop(&self, player: &mut Player) {
        let texts = &self.texts;
        self.go(player, tr!(texts, "make-one"), "gallery");
        self.go(player, tr!(texts, "preset-name", preset = "levers"), "editor-switches");
        let first = tr!(texts, "lettered-switch", name = "A");
        self.go(player, tr!(texts, "record-press", press = first), "editor-recording");
        player.activate(&tr!(texts, "cancel"));
        player.activate(&tr!(texts, "more-rules"));
        player.activate(&format!("{}: {}", tr!(texts, "shape"), texts.shape(ShapeName::Graph)));
        self.go(player, tr!(texts, "tool-places"), "editor-places");
        self.go(
            player,
            format!("{}: {}", tr!(texts, "workshop"), tr!(texts, "generate")),
            "generate",
        );
        for (text, screen) in [("XO\nOO", "import-question"), ("110\n001", "import")] {
            player.paste(text);
            (self.look)(player, screen);
        }
        self.go(player, tr!(texts, "use-board"), "editor");
        player.activate(&tr!(texts, "more-rules"));
        player.activate(&tr!(texts, "share-and-print"));
        self.go(player, tr!(texts, "tool-holes"), "editor-holes");
        self.go(player, tr!(texts, "tool-links"), "editor-links");
        player.activate(&tr!(texts, "chart"));
        self.go(player, tr!(texts, "make-chart"), "editor-chart");
        self.go(player, tr!(texts, "save-to-pack"), "no-packs");
        self.go(player, tr!(texts, "save-to-new-pack"), "packs");
    }

    fn observatory(&self, player: &mut Player) {
        let texts = &self.texts;
        self.go(player, tr!(texts, "observatory"), "observatory");
        player.activate(&tr!(texts, "chapter-title", chapter = "numbers"));
        (self.look)(player, "chapter-1");
        for chapter in 2..=10 {
            self.go(player, tr!(texts, "next-chapter"), &format!("chapter-{chapter}"));
            if chapter == 2 {
                player.activate(&format!("{}: 5×5", tr!(texts, "size")));
                self.go(player, tr!(texts, "gauss-end"), "chapter-2-large");
            }
            if chapter == 4 {
                self.go(player, tr!(texts, "quiet-part-test"), "chapter-4-test");
                self.go(player, tr!(texts, "quiet-part-tally"), "chapter-4-tally");
                self.go(player, tr!(texts, "quiet-part-solutions"), "chapter-4-solutions");
            }
        }
    }

    fn menu(&self, player: &mut Player) {
        let texts = &self.texts;
        player.keys([Key::F1]);
        (self.look)(player, "help");
        self.go(player, tr!(texts, "about"), "about");
        self.go(player, tr!(texts, "settings"), "settings");
        player.activate(&tr!(texts, "command", command = "undo"));
        player.keys([Key::S]);
        self.go(player, tr!(texts, "reset"), "settings-questions");
    }

    fn voyage(&self) {
        let fumbling = [Key::L, Key::T, Key::C, Key::M, Key::Space, Key::Space];
        for level in ["mercury-4", "venus-5", "jupiter-1", "neptune-12"] {
            self.play(level, &fumbling);
        }
        let mut player = self.play("mars-12", &fumbling);
        player.keys([Key::H]);
        (self.look)(&mut player, "hint");
        player.solve_by_name();
        (self.look)(&mut player, "result");
        self.go(&mut player, tr!(self.texts, "review"), "review");
        drop(player);

        self.earn_the_way_to_pluto();
        let mut player =
            self.play("pluto-12", &[[Key::T, Key::S].as_slice(), &[Key::C; 9]].concat());
        player.keys([Key::R]);
        player.solve_by_name();
        self.go(&mut player, tr!(self.texts, "finish"), "ending");
    }

    fn earn_the_way_to_pluto(&self) {
        let levels = Face::Day.levels().filter(|level| level.number() <= 4);
        let record = |level: crate::level::VoyageLevel| {
            format!(
                r#""{}": (code: "", medal: Some(Silver), best: None, attempt: None),"#,
                level.definition().id
            )
        };
        let records: String = levels.map(record).collect();
        self.platform
            .put("save.ron", format!("(version: 3, bookmark: NotStarted, records: {{{records}}})"));
    }

    fn constellations(&self) {
        for level in ["triangulum", "cetus", "lyra"] {
            self.play(level, &[]);
        }
        self.play("daily-night-2027-03-07", &[]);
        let mut player = Player::open(&self.platform, Some("triangulum-australe"));
        self.go(&mut player, tr!(self.texts, "command", command = "solution"), "solution-question");
        player.solve_by_name();
        (self.look)(&mut player, "reveal");
        self.go(&mut player, tr!(self.texts, "see-in-atlas"), "atlas");
        self.go(&mut player, tr!(self.texts, "following"), "atlas-waiting");
        player.keys([Key::Escape, Key::Escape]);
        (self.look)(&mut player, "map-night");
    }

    fn nights(&self) {
        self.play("neptune-night-1", &[]);
        let mut player = self.play("jupiter-night-5", &[Key::H; 3]);
        player.follow_hints();
        (self.look)(&mut player, "night-result");
        drop(player);
        self.play("cube-5", &[]);
        let mut player = Player::open(&self.platform, Some(fog::EXAMPLE));
        player.keys([Key::N, Key::H, Key::H, Key::H]);
        (self.look)(&mut player, "fog");
        self.go(&mut player, tr!(self.texts, "practice"), "guide");
        self.go(&mut player, tr!(self.texts, "practice"), "guide-drill");
    }

    fn variants(&self) {
        use DeepSpacePack::{Constellations, Cube, EngineRoom, Hex, ManyColors};
        for pack in [Hex, Cube, ManyColors, Constellations, EngineRoom] {
            self.play(&format!("{}-3", pack.pack().id), &[Key::M]);
        }
        self.play("locks-8", &[Key::S, Key::H, Key::H]);
        self.play("matrix-8", &[]);
        self.play("toggle-8", &[Key::S]);
        let mut player = self.play("daily-2027-03-10", &[Key::H, Key::H]);
        player.solve_by_name();
        (self.look)(&mut player, "daily-result");
    }
}

/// `UPDATE_EXPECT=1 cargo test` accepts what has changed.
#[test]
fn every_screen_is_as_in_its_snapshot() {
    Tour::take("en", 100, &|player, screen| {
        let file = format!("{}/tests/snapshots/{screen}.txt", env!("CARGO_MANIFEST_DIR"));
        expect_test::expect_file![file].assert_eq(&player.outline());
    });
}

#[test]
fn tab_brings_every_control_into_view_on_a_phone_at_the_largest_text() {
    Tour::take("es", 200, &|player, screen| {
        player.show_at(PHONE);
        player.check_reach(screen);
        player.show_at(style::USUAL_WINDOW);
    });
}

fn holds_at_every_size(language: &str) {
    for text_size in [100, 200] {
        Tour::take(language, text_size, &|player, screen| player.check_every_size(screen));
    }
}

#[test]
fn every_screen_holds_in_english() {
    holds_at_every_size("en");
}

#[test]
fn every_screen_holds_in_spanish() {
    holds_at_every_size("es");
}

#[test]
fn every_screen_holds_in_japanese() {
    holds_at_every_size("ja");
}
