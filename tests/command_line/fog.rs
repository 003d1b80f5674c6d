//! Puzzles with fog, from `generate` through the other commands.

use super::*;

#[test]
fn generated_fog_covers_three_fifths_and_has_an_insight_for_each_row() {
    let code = run("generate --fog --size 6 --seed 1", "").out;
    assert!(code.starts_with("SO3-"));
    assert_eq!(run("generate --fog --size 6 --seed 1", "").out, code);
    let chart = run("chart --json", &code).json();
    assert!(5 * chart["chart"]["fog"].as_array().unwrap().len() >= 3 * 36, "{chart}");
    let text = run("chart", &code).out;
    assert!((6..36).any(|count| text.contains(&format!("with {count} insights"))), "{text}");
}

#[test]
fn a_level_needs_the_technique_that_was_asked_for() {
    let code = run("generate --fog --technique inside --size 6 --seed 1", "").out;
    let techniques = &run("chart --json", &code).json()["techniques"];
    assert!(techniques["inside"].as_u64().unwrap() >= 1, "{techniques}");
    for harder in ["overlap", "gap", "claim", "chain"] {
        assert_eq!(techniques[harder], Value::Null, "{techniques}");
    }
}

#[test]
fn fog_comes_back_from_a_pack() {
    let code = run("generate --fog --size 5 --seed 2", "").out;
    let pack = run("generate --fog --size 5 --seed 2 --pack", "").out;
    assert_eq!(run("convert --to code", &pack).out, code);
}

#[test]
fn fog_is_refused_where_it_cannot_work() {
    let more_colors = run("generate --fog --size 4 --colors 3", "");
    assert!(more_colors.exit == 2 && more_colors.messages.contains("two colors"));
    let code = run("generate --fog --size 5 --seed 2", "").out;
    let worksheet = run("convert --to svg", &code);
    assert!(worksheet.exit == 2 && worksheet.messages.contains("fog"), "{}", worksheet.messages);
}

#[test]
fn levels_names_each_constellation_and_keeps_the_clear_nights() {
    let levels = run("levels --json", "").json();
    let levels = levels.as_array().unwrap();
    let level = |id: &str| levels.iter().find(|level| level["id"] == id).unwrap();
    assert_eq!(levels.iter().filter(|level| level["constellation"].is_string()).count(), 88);
    assert_eq!(level("ursa-major")["constellation"], "UMa");
    assert_eq!(level("mars-night-3")["pack"], "mars-night");
    assert_eq!(level("mars-night-3").get("constellation"), Some(&Value::Null));
    assert_eq!(run("solve --json", level("orion")["code"].as_str().unwrap()).json()["moves"], 7);
}
