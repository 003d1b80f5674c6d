//! The translations against each other and against the fonts.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Resource};

use super::*;
use crate::ui::style::{LANGUAGES, Translations};

fn source(language: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/assets/i18n/{language}/starsout.ftl",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

/// For each message, its arguments and the cases that the game chooses between.
fn outline(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = source(language);
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap();
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    let mut outline = BTreeMap::new();
    for mut message in messages {
        message.comment = None;
        let key = message.id.name;
        let text =
            fluent_syntax::serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
        let words_after =
            |sign| text.split(sign).skip(1).filter_map(|rest| rest.split([' ', ']']).next());
        // Plural forms, and the names that a language spells or inflects its own way, may differ.
        let is_shared = |case: &&str| {
            key != "level-name"
                && case.starts_with(char::is_lowercase)
                && !["one", "other"].contains(case)
        };
        let parts = words_after('$').chain(words_after('[').filter(is_shared));
        assert!(
            outline.insert(key.to_owned(), parts.map(String::from).collect()).is_none(),
            "{key} comes twice"
        );
    }
    outline
}

#[test]
fn every_language_has_the_same_keys_and_arguments() {
    assert_eq!(LANGUAGES.iter().map(|(tag, _)| tag).collect::<Vec<_>>(), ["en", "es", "ja"]);
    let english = outline("en");
    for (language, _) in LANGUAGES.iter() {
        let translated = outline(language);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{key} in {language}");
        }
    }
}

/// This covers messages that no screen happens to show.
#[test]
fn the_fonts_have_every_character_of_every_message() {
    /// No message has it, and so no font of ours.
    const ARABIC: char = 'ب';

    let text: String = LANGUAGES.iter().map(|(tag, _)| source(tag)).collect();
    let characters: BTreeSet<char> =
        text.chars().filter(|&symbol| symbol != '\n').chain([ARABIC]).collect();
    let harness = Harness::builder().with_context_setup(style::install).build_ui(|_| {});
    for font in [style::regular(15.0), style::medium(15.0), style::semibold(15.0)] {
        let is_missing =
            |&symbol: &char| !harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&font, symbol));
        let missing: String = characters.iter().copied().filter(is_missing).collect();
        assert_eq!(missing, ARABIC.to_string(), "{font:?}");
    }
}

#[test]
fn the_first_system_language_that_the_game_has_is_chosen() {
    let cases: [(&[&str], &str); 5] = [
        (&[], "Mars"),
        (&["C"], "Mars"),
        (&["es-MX"], "Marte"),
        (&["fr-FR", "ja_JP", "es"], "火星"),
        (&["en-GB", "es"], "Mars"),
    ];
    for (system, mars) in cases {
        let system: Vec<String> = system.iter().map(|&tag| tag.into()).collect();
        assert_eq!(Translations::new(&system).planet(crate::level::Planet::Mars), mars);
    }
}

#[test]
fn a_character_that_no_font_has_is_drawn_as_a_box() {
    let ctx = egui::Context::default();
    style::install(&ctx);
    let mut output = ctx.run_ui(Default::default(), |ui| {
        for font in [style::regular(15.0), style::medium(15.0), style::semibold(15.0)] {
            let name = ui.painter().layout_no_wrap("한글".into(), font, style::TEXT);
            assert!(name.mesh_bounds.is_positive());
        }
    });
    output.textures_delta.clear();
}

#[test]
fn the_player_meets_one_word_for_the_play_by_night() {
    for (language, others) in
        [("en", [" chart", "grade"]), ("es", [" carta", " grado {"]), ("ja", ["星図つき", "等級"])]
    {
        for line in source(language).to_lowercase().lines().filter(|line| !line.starts_with('#')) {
            let text =
                line.split_once(['=', ']']).map_or(line, |(_, text)| text).replace("$grade", "");
            assert!(!others.iter().any(|word| text.contains(word)), "{line}");
        }
    }
}

/// A finger cannot point without pressing, and has no button to click.
#[test]
fn only_a_message_for_mouse_and_keys_speaks_of_a_mouse() {
    let for_everyone =
        source("en").to_lowercase().replace("right click", "").replace("right-click", "");
    for line in for_everyone.lines().filter(|line| !line.contains("[keys]")) {
        assert!(!line.contains("click") && !line.contains("point at"), "{line}");
    }
}
