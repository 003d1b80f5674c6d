use super::*;
use crate::level::{DeepSpacePack, VoyageLevel};

fn sheet(pack: &Pack, answers: Answers) -> String {
    write(pack, answers, &Translations::new([])).unwrap()
}

fn count(svg: &str, class: &str) -> usize {
    let document = roxmltree::Document::parse(svg).unwrap();
    document.descendants().filter(|node| node.attribute("class") == Some(class)).count()
}

fn words(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| Some(node.text()?.trim().into())).collect()
}

fn level(id: &str) -> Pack {
    Pack::of_one(VoyageLevel::find(id).unwrap().definition().puzzle.clone())
}

#[test]
fn only_the_key_shows_the_presses() {
    let hidden = sheet(&level("mars-12"), Answers::Hidden);
    assert_eq!((count(&hidden, "star"), count(&hidden, "press")), (25, 0));
    assert_eq!(count(&sheet(&level("mars-12"), Answers::Shown), "press"), 15);
}

#[test]
fn a_cloud_hides_its_star_on_paper_too() {
    let pack = level("mars-night-4");
    let puzzle = &pack.levels[0].puzzle;
    let svg = sheet(&pack, Answers::Hidden);
    let in_sight = puzzle
        .rules()
        .cells()
        .filter(|&cell| puzzle.board().is_lit(cell) && !puzzle.is_clouded(cell));
    assert_eq!(count(&svg, "star"), in_sight.count());
    assert_eq!(
        words(&svg).iter().filter(|word| *word == "?").count(),
        puzzle.chart().unwrap().clouds.len()
    );
}

#[test]
fn a_name_stays_text() {
    let mut pack = Pack::clone(DeepSpacePack::EngineRoom.pack());
    pack.name = "<script>&amp;\u{0}\"".into();
    pack.levels[0].name = "</text><g>".into();
    let words = words(&sheet(&pack, Answers::Hidden));
    assert_eq!(words[..2], ["<script>&amp; \"", "1. </text><g>"]);
}

#[test]
fn every_kind_of_level_is_drawn_with_its_name() {
    for pack in DeepSpacePack::ALL.map(DeepSpacePack::pack) {
        let words = words(&sheet(pack, Answers::Shown));
        for (level, number) in pack.levels.iter().zip(1..) {
            assert!(words.contains(&format!("{number}. {}", level.name)), "{}", level.id);
        }
    }
}
