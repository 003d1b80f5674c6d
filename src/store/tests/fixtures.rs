//! Files as each version stores them. They are never edited: every later version must open them whole.

use super::*;
use crate::game::{Badge, Challenge};
use crate::level::{Face, Pack};
use crate::notation::{code, rows};

fn fixture(name: &str) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1").join(name),
    )
    .unwrap()
}

/// Writing it again loses nothing, and changes only the version.
fn assert_opens_whole<D: Document>(name: &str) {
    let text = fixture(name);
    let written = document::to_text(&document::parse::<D>(&text).unwrap()).unwrap();
    assert!(written.contains(&format!("version: {},", D::VERSION)));
    assert_eq!(
        written.lines().skip(2).collect::<Vec<_>>(),
        text.lines().skip(2).collect::<Vec<_>>()
    );
}

#[test]
fn every_save_and_all_settings_are_written_again_with_every_field() {
    for version in 1..=3 {
        assert_opens_whole::<Progress>(&format!("../version-{version}/save.ron"));
        assert_opens_whole::<Settings>(&format!("../version-{version}/settings.ron"));
    }
    assert_opens_whole::<Settings>("../version-2/settings-free-play.ron");
}

#[test]
fn the_save_and_the_settings_of_version_1_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["save.ron", "settings.ron"];
    for name in names.iter() {
        fs::write(folder.path().join(name), fixture(name)).unwrap();
    }
    let (store, progress) = open(folder.path());
    assert_eq!(store.notice(), None);
    assert_eq!(
        (
            progress.best(&Challenge::Level(VoyageLevel::FIRST)),
            progress.streak(Face::Day, "2027-01-05".parse().unwrap())
        ),
        (Some(1), 1)
    );
    assert!(
        progress.free_sky().is_some()
            && progress.has_badge(&Challenge::Level(VoyageLevel::FIRST), Badge::NakedEye)
    );
    assert_eq!(Game::resumed(progress).now().history().done.len(), 2);
}

#[test]
fn the_pack_and_the_share_codes_of_version_1_hold_the_same_puzzles() {
    let pack = Pack::from_ron(&fixture("pack.ron")).unwrap();
    let puzzles: Vec<_> =
        fixture("codes.txt").lines().map(|line| code::decode(line).unwrap()).collect();
    assert_eq!(pack.levels.iter().map(|level| level.puzzle.clone()).collect::<Vec<_>>(), puzzles);
    let boards: Vec<_> = puzzles.iter().map(|puzzle| rows::of_puzzle(puzzle).join("/")).collect();
    assert_eq!(boards, ["11/10", "1~0/011", "012/345/000", "01/110/00", "~1~~/0210/~0~~", "101"]);
    assert!(pack.levels[0].by_eye && pack.levels[5].name == "星 6");
}

#[test]
fn the_save_the_pack_and_the_share_code_of_version_2_open_whole() {
    let progress: Progress = document::parse(&fixture("../version-2/save.ron")).unwrap();
    assert!(progress.has_badge(&Challenge::find("venus-night-1").unwrap(), Badge::Flawless));
    let game = Game::resumed(progress);
    assert!(game.now().history().ruled_out().iter().map(|cell| cell.index()).eq([6]));

    let puzzle = code::decode(&fixture("../version-2/codes.txt")).unwrap();
    assert_eq!(Pack::from_ron(&fixture("../version-2/pack.ron")).unwrap().levels[0].puzzle, puzzle);
    assert_eq!(*game.now().challenge().puzzle(), puzzle);
    assert_eq!(puzzle.chart().map(|chart| (chart.clues.len(), chart.clouds.len())), Some((6, 7)));
}

#[test]
fn the_variants_of_version_2_open_whole_from_a_pack_from_codes_and_from_the_settings() {
    let pack = Pack::from_ron(&fixture("../version-2/variants.ron")).unwrap();
    let codes: Vec<String> = pack.levels.iter().map(|level| code::encode(&level.puzzle)).collect();
    assert_eq!(codes, fixture("../version-2/variants.txt").lines().collect::<Vec<_>>());
    for (level, code) in pack.levels.iter().zip(&codes) {
        assert_eq!(code::decode(code).as_ref(), Ok(&level.puzzle));
    }
    let text = fixture("../version-2/settings-free-play.ron");
    let settings: Settings = document::parse(&text).unwrap();
    assert!(settings.free_play.to_lit && settings.free_play.colors == 10);
}

#[test]
fn the_pack_of_version_3_keeps_its_topic_and_tools() {
    use crate::level::{Teaching, Tool, Topic};

    let pack = Pack::from_ron(&fixture("../version-3/pack.ron")).unwrap();
    let tools = vec![Tool::Sweep, Tool::Table];
    assert_eq!(
        pack.levels[0].teaching,
        Teaching { topic: Some(Topic::Edges), announces: Some(Topic::TopRow), tools }
    );
    assert_eq!(Pack::from_ron(&pack.to_ron().unwrap()), Ok(pack));
}

#[test]
fn the_fog_of_version_3_opens_whole_from_a_pack_a_code_and_a_save() {
    let text = fixture("../version-3/codes.txt");
    let puzzle = code::decode(&text).unwrap();
    assert!(puzzle.has_fog() && code::encode(&puzzle) == text.trim());
    assert_eq!(Pack::from_ron(&fixture("../version-3/fog.ron")).unwrap().levels[0].puzzle, puzzle);
    assert_opens_whole::<Progress>("../version-3/save-fog.ron");
    let game = Game::resumed(document::parse(&fixture("../version-3/save-fog.ron")).unwrap());
    assert_eq!(
        (game.now().score(), game.now().chart().notes.len()),
        (crate::game::Score::Slips(2), 1)
    );
}

#[test]
fn the_named_states_and_the_lock_of_version_3_open_whole_from_a_pack_codes_and_a_save() {
    let pack = Pack::from_ron(&fixture("../version-3/dials.ron")).unwrap();
    let codes = fixture("../version-3/dials.txt");
    let decoded: Vec<_> = codes.lines().map(|line| code::decode(line).unwrap()).collect();
    assert!(pack.levels.iter().map(|level| &level.puzzle).eq(&decoded));
    assert!(decoded.iter().map(code::encode).eq(codes.lines()));

    assert_opens_whole::<Progress>("../version-3/save-lock.ron");
    let mut progress: Progress = document::parse(&fixture("../version-3/save-lock.ron")).unwrap();
    progress.bookmark = crate::game::Bookmark::Playing(code::encode(&decoded[1]));
    assert!(Game::resumed(progress).now().board().values().eq([0, 2, 6, 4]));
}
