use std::collections::{HashMap, VecDeque};

use super::*;
use crate::game::Medal;
use crate::level::{DeepSpacePack, daily};
use crate::puzzle::{Direction, Layout};

impl Player {
    /// Follows the hints, which bring the cursor to each press and each row.
    pub(super) fn follow_hints(&mut self) {
        for _ in 0..1200 {
            if self.attempt().is_cleared() {
                return;
            }
            match self.attempt().hint() {
                // On a chart, one more hint does what the last one said.
                Some(hint) if hint.is_last && hint.advice.offer.is_none() => {
                    self.keys([Key::Space])
                }
                _ => self.keys([Key::H]),
            }
        }
        panic!("the hints lead nowhere");
    }

    /// Clicks a shortest solution, as a screen reader would.
    pub(super) fn solve_by_name(&mut self) {
        let rules = self.attempt().rules().clone();
        for cell in self.attempt().way().unwrap().moves() {
            let texts = self.window.state().texts();
            let place = style::capitalized(&texts.whereabouts(rules.layout(), cell));
            let name = texts.list([place, String::new()]);
            self.window
                .get_by(|node| node.label().is_some_and(|label| label.starts_with(&name)))
                .click_accesskit();
            self.window.run();
        }
    }

    pub(super) fn copied(&mut self, button: &str) -> String {
        self.tab_to(button);
        self.window.key_down(Key::Enter);
        self.window.step();
        let text =
            self.window.output().platform_output.commands.iter().find_map(
                |command| match command {
                    egui::OutputCommand::CopyText(text) => Some(text.clone()),
                    _ => None,
                },
            );
        self.window.key_up(Key::Enter);
        self.window.run();
        text.unwrap()
    }
}

#[test]
fn hints_clear_the_last_level_of_every_pack_in_its_minimum() {
    for pack in DeepSpacePack::ALL {
        let mut player = Player::new(Some(&format!("{}-8", pack.pack().id)));
        player.follow_hints();
        assert_eq!(player.attempt().moves(), player.attempt().minimum(), "{pack:?}");
        assert!(player.sees(words!("result-assisted")));
    }
}

#[test]
fn the_keyboard_goes_from_the_tab_through_a_pack_and_back() {
    let mut player = Player::new(None);
    player.choose(words!("deep-space"));
    player.choose("Hex,");
    player.keys([Key::Enter]);
    for level in crate::level::World::Deep(DeepSpacePack::Hex).levels() {
        let puzzle = &level.definition().puzzle;
        let mut at = Cell::default();
        let layout = Layout::new(puzzle.rules().shape());
        for cell in solve(puzzle).presses().unwrap().cells() {
            player.keys(arrows_between(&layout, at, cell).into_iter().chain([Key::Space]));
            at = cell;
        }
        assert!(player.sees(words!("result-gold")));
        player.keys([Key::Enter]);
    }
    // Next has led on into the pack that is suggested after it.
    assert_eq!(player.attempt().challenge().id(), "diagonal-1");
    player.keys([Key::Escape]);
    assert!(player.sees("Hex, 8 of 8 cleared, 8 gold"));
}

fn arrows_between(layout: &Layout, from: Cell, to: Cell) -> Vec<Key> {
    let mut ways = HashMap::from([(from, Vec::new())]);
    let mut open = VecDeque::from([from]);
    while let Some(cell) = open.pop_front() {
        for (direction, key) in [
            (Direction::Up, Key::ArrowUp),
            (Direction::Down, Key::ArrowDown),
            (Direction::Left, Key::ArrowLeft),
            (Direction::Right, Key::ArrowRight),
        ] {
            if let Some(next) =
                layout.neighbor(cell, direction).filter(|next| !ways.contains_key(next))
            {
                ways.insert(next, [ways[&cell].clone(), vec![key]].concat());
                open.push_back(next);
            }
        }
    }
    ways[&to].clone()
}

#[test]
fn the_arrows_go_round_the_cube_and_reach_every_cell() {
    use rand::seq::IndexedRandom;

    let mut player = Player::new(Some("cube-2"));
    let start = player.focused();
    player.keys([Key::ArrowRight; 7]);
    assert_ne!(player.focused(), start);
    player.keys([Key::ArrowRight]);
    assert_eq!(player.focused(), start);
    let mut rng = crate::testing::seeded(28);
    let mut seen = std::collections::HashSet::new();
    for _ in 0..250 {
        player.keys([*[Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight]
            .choose(&mut rng)
            .unwrap()]);
        seen.insert(player.focused());
    }
    assert_eq!(seen.len(), 24);
}

#[test]
fn row_operations_unlock_the_stars_are_no_moves_and_are_saved() {
    let platform = Still::new();
    let mut player = Player::open(&platform, Some("matrix-6"));
    player.click("Row 1, column 1");
    assert!(player.attempt().moves() == 0 && player.sees(words!("rows-locked")));
    while let Some((from, to, _)) = player.attempt().matrix().reduction.next_addition() {
        for row in [from, to] {
            player.click(&format!("R{}: ", row + 1));
        }
    }
    player.keys([Key::Z]);
    assert!(
        player.attempt().matrix().is_locked(player.attempt())
            && !player.sees(words!("rows-locked"))
    );
    drop(player);
    let mut player = Player::open(&platform, None);
    player.keys([Key::Y]);
    assert!(player.sees(words!("rows-free", count = 4)));
    player.choose(words!("free-unknown"));
    assert!(player.sees(words!("rows-free", count = 2)));
    player.solve_by_name();
    assert_eq!(player.attempt().medal(), Medal::Gold);
}

#[test]
fn many_colors_have_counted_rings_marks_and_a_review() {
    let mut player = Player::new(Some("three-colors-2"));
    assert!(player.sees("3 colors: dark → 1 → 2 → dark"));
    player.keys([Key::M, Key::M, Key::S]);
    assert_eq!(player.focused(), "Row 1, column 1, color 1, open, press here ×2, marked ×2");
    player.keys([Key::R, Key::ArrowDown, Key::Space, Key::Space, Key::Space, Key::H]);
    assert!(player.attempt().hint().is_some() && !player.attempt().is_assisted());
    player.keys([Key::T]);
    player.solve_by_name();
    player.keys([Key::H]);
    assert!(player.sees("5 − 3 = 2"));
}

#[test]
fn free_play_remembers_its_choices_and_its_unfinished_sky() {
    let platform = Still::new();
    let mut player = Player::open(&platform, None);
    for control in
        ["Deep space", "Deep space: Free play", "The classic toys: Mini", "Colors: 3", "New sky"]
    {
        player.choose(control);
    }
    player.keys([Key::M]);
    let puzzle = player.attempt().challenge().puzzle().clone();
    drop(player);
    let mut player = Player::open(&platform, None);
    player.keys([Key::Escape]);
    player.choose("Continue: Torus 4×4 · 3 colors");
    assert_eq!(
        (player.attempt().challenge().puzzle(), player.attempt().marks().count()),
        (&puzzle, 1)
    );
    player.solve_by_name();
    player.keys([Key::Enter]);
    assert!(player.attempt().rules() == puzzle.rules() && player.attempt().moves() == 0);
}

#[test]
fn each_free_sky_is_new_and_all_chance_comes_from_the_platform() {
    let two_skies = || {
        let mut player = Player::new(None);
        for control in ["Deep space", "Deep space: Free play", "New sky"] {
            player.choose(control);
        }
        let first = player.attempt().challenge().puzzle().clone();
        player.solve_by_name();
        player.keys([Key::Enter]);
        [first, player.attempt().challenge().puzzle().clone()]
    };
    let skies = two_skies();
    assert_ne!(skies[0], skies[1]);
    assert_eq!(two_skies(), skies);
}

#[test]
fn the_calendar_plays_past_days_and_only_today_makes_a_streak() {
    let mut player = Player::new(None);
    for control in ["Deep space", "Deep space: Daily sky", "March 10, 2027"] {
        player.choose(control);
    }
    assert_eq!(
        *player.attempt().challenge().puzzle(),
        daily::puzzle("2027-03-10".parse().unwrap())
    );
    player.solve_by_name();
    assert_eq!(
        player.copied(words!("copy-result")),
        "Stars Out 2027-03-10 · Hex 4 · Gold · 6 presses · Streak: 1 day"
    );
    player.keys([Key::Escape]);
    player.tab_to("March 10");
    player.keys([Key::ArrowRight, Key::Enter]);
    assert!(player.sees(words!("daily-not-yet")));
    player.keys([Key::ArrowLeft, Key::ArrowLeft, Key::Enter]);
    player.solve_by_name();
    player.keys([Key::Enter]);
    assert!(player.sees("March 9, 2027, Gold") && player.sees(words!("streak", count = 1)));
}
