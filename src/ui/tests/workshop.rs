use super::*;
use crate::level::{Level, Pack};
use crate::notation::code;
use crate::notation::typed::TypedOptions;

impl Player {
    pub(super) fn slide(&mut self, slider: &str, value: usize) {
        self.tab_to(slider);
        self.keys([Key::Home].into_iter().chain(vec![Key::ArrowRight; value - 1]));
    }

    pub(super) fn retype(&mut self, field: &str, text: &str) {
        self.tab_to(field);
        self.keys([Key::End].into_iter().chain([Key::Backspace; 12]));
        self.window.input_mut().events.push(egui::Event::Text(text.into()));
        self.keys([Key::Z, Key::Enter]);
    }
}

fn in_workshop(platform: &Arc<Still>) -> Player {
    let mut player = Player::open(platform, None);
    player.choose_all([words!("workshop"), words!("make-one")]);
    if player.sees(words!("gallery-how")) {
        player.choose(words!("preset-name", preset = "blank"));
    }
    player
}

#[test]
fn a_door_that_must_end_lit_is_answered_ticked_off_kept_and_played() {
    let platform = Still::new();
    let mut player = in_workshop(&platform);
    player.keys([Key::Space]);
    assert!(
        player.sees(words!("answer-impossible"))
            && player.sees("Row 1, column 1, lit, highlighted")
    );
    player.paste("100/000/000");
    player.choose_all([words!("use-board"), option(words!("goal"), "Lit")]);
    assert!(
        player.sees(option(words!("minimum"), words!("presses", count = 4)))
            && player.sees(words!("answer-solutions", count = 1))
    );
    let rings = |player: &Player| player.window.query_all_by_label_contains("press here").count();
    player.choose(words!("answer-tick"));
    assert_eq!(rings(&player), 3);
    player.keys([Key::Z, Key::Y]);
    drop(player);

    let mut player = in_workshop(&platform);
    let code = player.copied(words!("copy-code"));
    player.choose(words!("play-draft"));
    assert_eq!(code::decode(&code).as_ref(), Ok(player.attempt().challenge().puzzle()));
    assert!(player.sees("Goal for every star: lit"));
    player.solve();
    assert!(player.sees(words!("result-gold", moves = 4)));
}

#[test]
fn a_click_on_a_ring_ticks_it_off_and_leaves_the_board_alone() {
    let mut player = Player::new(None);
    player.paste("010/111/010");
    player.choose(words!("use-board"));
    player.click("Row 2, column 2, lit, press here");
    assert!(!player.sees("press here"));
    assert_eq!(player.copied(words!("copy-text")), "010\n111\n010");
}

#[test]
fn statues_that_turn_each_other_are_wired_by_keyboard() {
    let platform = Still::new();
    let mut player = in_workshop(&platform);
    player.keys([Key::Space]);
    player.choose_all(["More: Width", "Less: Width", "Less: Width"]);
    player.slide("Height", 1);
    player.choose_all([
        option(words!("colors"), words!("level-name", name = 4)),
        words!("tool-links"),
    ]);
    player.tab_to("Row 1, column 1");
    // With four colors, three more steps make a full circle.
    player.keys([
        Key::ArrowRight,
        Key::Space,
        Key::Space,
        Key::Space,
        Key::M,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::Space,
    ]);
    assert!(
        player.sees(words!("cell-changes", number = 1, cells = 1))
            && player.sees("number 2 changes [1, 2, 3, 4]")
    );
    player.choose(words!("show-answer"));
    assert!(
        player.sees(option(words!("minimum"), words!("presses", count = 3)))
            && player.sees("Row 1, column 1  ×3")
    );
}

#[test]
fn a_drag_paints_one_step_and_a_hole_can_be_cut_and_filled() {
    let platform = Still::new();
    let mut player = in_workshop(&platform);
    let places = [1, 2, 3].map(|column| {
        player
            .window
            .get_by_label_contains(&format!("Row 2, column {column}, dark"))
            .rect()
            .center()
    });
    player.window.hover_at(places[0]);
    player.window.drag_at(places[0]);
    for place in [places[0] + egui::vec2(12.0, 0.0), places[1], places[2]] {
        player.window.hover_at(place);
        player.window.run();
    }
    player.window.drop_at(places[2]);
    player.window.run();
    player.choose(words!("tool-holes"));
    player.click("Row 5, column 5, dark");
    assert_eq!(player.copied(words!("copy-text")), "00000\n11100\n00000\n00000\n0000~");
    player.click("Row 5, column 5, dark");
    player.keys([Key::Z; 3]);
    assert!(!player.sees(", lit") && !player.sees(words!("cell-shaded")));
}

#[test]
fn what_is_pasted_is_previewed_and_a_mistake_leaves_the_draft_alone() {
    let mut player = Player::new(None);
    player.paste("XO\nOO\n");
    assert!(player.sees(words!("problem-ambiguous")));
    player.choose(option(words!("which-is-lit"), "X"));
    assert!(player.sees("2×2, with 1 lit"));
    player.choose_all([words!("swap-lit"), words!("use-board")]);
    for (text, problem) in [
        ("110\n10\n011", "Line 2 has 2"),
        ("SO1-0MM4-7ZZZ-ZR6M-0FSH", "mistyped"),
        ("5x5#1", "Specific"),
        ("1001", "4 cells"),
    ] {
        player.paste(text);
        assert!(player.sees(problem) && !player.sees(words!("use-board")), "{text}");
    }
    player.choose(option(words!("workshop"), words!("editor")));
    assert_eq!(player.copied(words!("copy-flip")), "2x2:edb7,7");
}

#[test]
fn the_preview_names_what_it_skipped_or_assumed_and_lets_the_player_settle_it() {
    let mut player = Player::new(None);
    player.paste("The door\n*~\n**");
    assert!(player.sees("Skipped “The door” on line 1") && player.sees(words!("warning-holes")));
    player.choose("What ~ means: Dark");
    assert!(player.sees("2×2, with 3 lit") && !player.sees(words!("warning-holes")));
    player.paste("10\n01\n\n11\n00");
    assert!(player.sees(words!("problem-blocks", count = 2)));
    player.choose(option(words!("size"), "2×4"));
    assert!(player.sees("2×4, with 4 lit"));
    player.paste("(version: 1, bookmark: NotStarted, records: {})");
    assert!(player.sees(words!("problem-save")));
}

#[test]
fn the_drafts_of_two_windows_can_both_be_opened_again() {
    let platform = Still::new();
    let windows = [0; 2].map(|_| Player::open(&platform, None));
    for (mut player, board) in windows.into_iter().zip(["11\n10", "01\n00"]) {
        player.paste(board);
        player.choose(words!("use-board"));
    }
    let mut player = in_workshop(&platform);
    assert_eq!(player.copied(words!("copy-text")), "01\n00");
    player.choose(words!("other-draft"));
    assert_eq!(player.copied(words!("copy-text")), "11\n10");
    assert!(!player.sees(words!("other-draft")));
}

#[test]
fn a_long_search_can_be_stopped_and_is_then_not_called_the_minimum() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.paste(&"2222222222\n".repeat(10));
    player.choose_all([
        option(words!("colors"), words!("level-name", name = 3)),
        option(words!("shape"), words!("shape-name", shape = "torus")),
        option(words!("rule"), words!("rule-name", rule = "diagonal")),
        words!("use-board"),
    ]);
    player.click(words!("answer-stop"));
    // A search that went on would take a minute.
    platform.let_time_pass();
    player.window.run();
    assert!(!player.sees(words!("answer-stop")));
    assert!(player.sees(words!("best-known")) && player.sees("Solutions: 3¹⁸"));
}

#[test]
fn own_packs_are_made_arranged_played_and_passed_on_beside_a_broken_one() {
    let platform = Still::new();
    platform.put("packs/torn.ron", "(version: 1,\nid: \"a\",\nname: 7");
    let mut player = Player::open(&platform, None);
    for (board, save) in
        [("11\n10", "Save the draft in a new pack"), ("11\n11", "Save the draft here")]
    {
        player.paste(board);
        player.choose_all(["Use this board", "Save to a pack", save]);
    }
    assert!(
        player.sees("torn.ron") && player.sees(words!("fact-lettered", kind = "line", letter = 3))
    );
    player.retype("Pack name", "../{ $x }");
    player.retype("Level name", "Full");
    player.choose_all([words!("move-earlier"), words!("play")]);
    assert!(player.sees("../{ $x } · 1") && player.sees("Full"));
    drop(player);
    let mut player = Player::open(&platform, None);
    assert!(player.sees("../{ $x } · 1") && player.sees("Full"));
    for _ in 0..2 {
        player.solve();
        player.keys([Key::Enter]);
    }
    assert!(player.sees("Full · Gold"), "{}", player.outline());
    assert!(player.sees("Sky 1 · Gold"));
    let text = player.copied(words!("export-copy"));
    player.choose(words!("delete-level"));
    player.keys([Key::Enter]);
    assert!(player.sees("Full · Gold") && !player.sees(words!("delete-sure")));
    player.choose_all([
        words!("delete-level"),
        words!("delete-sure"),
        words!("delete-pack"),
        words!("delete-sure"),
    ]);
    assert!(!player.sees("Gold ·"));
    player.paste(&text);
    player.choose(words!("add-pack"));
    assert!(player.sees("Full · Gold"));
}

/// The text of a pack with these levels, each a name and its rows.
fn pack_of(levels: &[(&str, &str)]) -> String {
    let level = |(number, &(name, rows)): (usize, &(&str, &str))| Level {
        id: format!("level-{number}"),
        stars: Vec::new(),
        name: name.into(),
        by_eye: false,
        teaching: Default::default(),
        puzzle: TypedOptions::default().read(rows, 1, &mut Vec::new()).unwrap().puzzle,
    };
    let levels = levels.iter().enumerate().map(level).collect();
    Pack { id: "own".into(), name: "Own".into(), levels }.to_ron().unwrap()
}

fn among_packs(platform: &Arc<Still>, levels: &[(&str, &str)]) -> Player {
    platform.put("packs/own.ron", pack_of(levels));
    let mut player = in_workshop(platform);
    player.choose(option(words!("workshop"), words!("own-packs")));
    player
}

#[test]
fn the_proof_of_the_workshop_is_the_one_that_play_uses() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    // What `generate --size 14 --shape torus --rule hollow --seed 1` prints.
    player.paste("SO1-9SRM-06NC-1MJA-R4XS-2E81-WHPY-AH92-B2P6-MPE2-E3YF-9S54-035P-5ZZ0");
    player.choose(words!("use-board"));
    assert!(player.sees(words!("best-known")));
    platform.let_time_pass();
    player.window.run();
    assert!(player.sees(option(words!("minimum"), words!("level-name", name = 57))));
    player.choose(words!("play-draft"));
    assert!(player.sees("Minimum 57"));
}

#[test]
fn a_name_is_kept_however_its_field_is_left() {
    let platform = Still::new();
    let mut player = among_packs(&platform, &[("First", "11/10")]);
    player.tab_to(words!("pack-name"));
    player.keys([Key::End]);
    player.window.input_mut().events.push(egui::Event::Text(" skies".into()));
    player.window.step();
    player.click(words!("observatory"));
    assert!(platform.text_of("packs/own.ron").unwrap().contains("Own skies"));
}

#[test]
fn next_onto_an_impossible_level_says_so() {
    let levels = [("Fine", "11/10"), ("Hopeless", "1000/0000/0000/0000")];
    let mut player = among_packs(&Still::new(), &levels);
    player.choose(words!("play"));
    player.solve();
    player.keys([Key::Enter]);
    assert!(player.sees("cannot be cleared"));
    player.keys([Key::Enter]);
    assert!(player.sees(words!("try-again")));
}

#[test]
fn copying_too_large_a_board_to_the_editor_says_so() {
    let rows = vec!["1".repeat(33); 33].join("/");
    let mut player = among_packs(&Still::new(), &[("Vast", &rows)]);
    player.choose(words!("edit-level"));
    assert!(player.sees("1024"));
}

#[test]
fn an_endless_name_leaves_every_control_in_reach() {
    let name = "W".repeat(5000);
    let platform = Still::new();
    platform.put("packs/long.ron", pack_of(&[(&name, "11/10")]).replace("Own", &name));
    let mut player = in_workshop(&platform);
    player.choose(option(words!("workshop"), words!("own-packs")));
    player.check_every_size("packs");
    player.choose(words!("play"));
    player.check_every_size("play");
}

#[test]
fn a_long_pack_has_only_the_tiles_in_view_and_the_arrows_go_on_from_them() {
    let mut player = among_packs(&Still::new(), &[("Sky", "11/10"); 2000]);
    assert!(player.window.query_all_by_label_contains("Own · ").count() <= 30);
    player.tab_to("Own · 1,");
    player.keys([Key::ArrowDown; 20]);
    assert!(player.focused().starts_with("Own · 121,"), "{}", player.focused());
}

#[test]
fn the_note_of_an_export_stays_with_its_pack() {
    let platform = Still::new();
    platform.put("packs/second.ron", pack_of(&[("A", "11/11")]).replace("Own", "Second"));
    let mut player = among_packs(&platform, &[("B", "11/10")]);
    player.choose(words!("export-save"));
    assert!(player.sees("No file was chosen"));
    player.choose(option(words!("packs"), "Second"));
    assert!(!player.sees("No file was chosen"));
}

#[test]
fn a_board_that_is_brought_in_starts_from_the_classic_rules() {
    let mut player = Player::new(None);
    player.choose_all([
        words!("workshop"),
        words!("make-one"),
        words!("preset-name", preset = "levers"),
    ]);
    player.paste("11011/10101/01110/10101/11011");
    player.choose(words!("use-board"));
    assert!(player.sees(option(words!("minimum"), words!("presses", count = 5))));
}

#[test]
fn the_rules_under_generate_are_not_the_drafts() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    player.paste("001/000/001");
    player.choose(words!("use-board"));
    let code = player.copied(words!("copy-code"));
    player.choose_all([option(words!("workshop"), words!("generate")), "Less: Width"]);
    assert!(player.sees("2×3"));
    player.choose_all(["More: Width", option(words!("workshop"), words!("editor"))]);
    assert_eq!(player.copied(words!("copy-code")), code);
}
