//! Links that lead to the game in a browser, and links that are pasted.

use super::*;

const PAGE: &str = "https://example.org/games/stars/";
const CODE: &str = "SO1-0MM4-099M-72DX-2VS6";

fn browser_at(target: &str) -> Arc<Still> {
    let platform = Still::new();
    platform.machine().page_address = Some(PAGE.into());
    platform.machine().follow_link(target);
    platform
}

#[test]
fn a_link_opens_a_level_a_daily_puzzle_or_a_share_code() {
    for id in ["mars-night-3", "cube-1", "daily-2027-01-04"] {
        let player = Player::open(&browser_at(id), None);
        assert_eq!(player.attempt().challenge().id(), id);
    }
    let player = Player::open(&browser_at(CODE), None);
    let puzzle = crate::notation::code::decode(CODE).unwrap();
    assert_eq!(player.attempt().board(), puzzle.board());
}

#[test]
fn a_bad_link_gets_a_message_and_the_map_and_the_open_level_keeps_its_moves() {
    let platform = browser_at("mars-1");
    let mut player = Player::open(&platform, None);
    player.keys([Key::Space]);
    for target in ["vulcan-1", &CODE[..CODE.len() - 2], "<b>x</b>"] {
        platform.machine().follow_link(target);
        player.window.run();
        assert!(player.sees(&format!("This link leads to “{target}”")), "{target}");
        assert!(player.game().attempt().is_none());
    }
    player.check_every_size("bad link");
    platform.machine().follow_link("mars-1");
    player.window.run();
    assert_eq!(player.attempt().history().done.len(), 1);
    assert!(!player.sees(words!("bad-link")));
}

#[test]
fn a_link_copied_in_a_browser_opens_when_pasted_on_the_desktop() {
    let mut sender = Player::open(&browser_at(CODE), None);
    sender.choose(words!("share"));
    let link = sender.copied(words!("copy-link"));
    assert_eq!(link, format!("{PAGE}#{CODE}"));

    let mut receiver = Player::new(None);
    receiver.paste(&format!("<{link}>\n"));
    assert_eq!(receiver.attempt().board(), sender.attempt().board());
    receiver.paste(&format!("{PAGE}#venus-2"));
    assert_eq!(receiver.attempt().challenge().id(), "venus-2");
    receiver.choose(words!("share"));
    assert!(receiver.sees(words!("copy-code")) && !receiver.sees(words!("copy-link")));
}
