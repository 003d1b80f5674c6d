//! A pasted screenshot, from the paste to the last press.

use egui::{Color32, ColorImage, Event};

use super::*;
use crate::ui::style::{Translations, capitalized, tr};

fn mars_9() -> Puzzle {
    Challenge::find("mars-9").unwrap().puzzle().clone()
}

pub(super) fn screenshot() -> ColorImage {
    let picture =
        crate::picture::decode(include_bytes!("../../../tests/fixtures/mars-9.png")).unwrap();
    ColorImage::from_rgb(picture.size().map(|side| side as usize), picture.rgb())
}

pub(super) fn a_lit_cell(texts: &Translations) -> String {
    let cell = mars_9().board().values().position(|value| value == 1).unwrap();
    capitalized(&tr!(texts, "row-and-column", row = (cell / 5 + 1), column = (cell % 5 + 1)))
}

impl Player {
    pub(super) fn paste_picture(&mut self, image: &ColorImage) {
        self.window.input_mut().events.push(Event::PasteImage(image.clone().into()));
        self.window.run();
    }

    fn with_an_answer(platform: &Arc<Still>) -> Self {
        let mut player = Self::open_in(platform, None, PHONE);
        player.paste_picture(&screenshot());
        player.click(&a_lit_cell(&Translations::new([])));
        player
    }

    fn ringed(&self) -> Vec<Cell> {
        let is_ringed = |&cell: &usize| {
            let name = format!("Row {}, column {},", cell / 5 + 1, cell % 5 + 1);
            self.window
                .get_by_label_contains(&name)
                .accesskit_node()
                .label()
                .unwrap()
                .contains(words!("cell-ring"))
        };
        (0..25).filter(is_ringed).map(Cell::new).collect()
    }
}

#[test]
fn one_tap_after_a_paste_draws_presses_that_clear_the_board() {
    let mut player = Player::with_an_answer(&Still::new());
    let ringed = player.ringed();
    assert!(
        ringed.len() == 10 && mars_9().is_cleared_by(&mars_9().rules().presses(ringed.clone()))
    );
    player.keys([Key::Enter; 3]);
    assert_eq!(player.ringed(), ringed[3..]);
    player.keys([Key::Enter; 7]);
    assert!(player.sees(words!("ends-lit", value = 0)));

    player.activate(words!("play-draft"));
    assert_eq!(*player.attempt().puzzle(), mars_9());
}

#[test]
fn a_correction_keeps_the_goal_that_was_chosen() {
    let mut player = Player::with_an_answer(&Still::new());
    player.activate(option(words!("goal"), "Lit"));
    player.activate(words!("check-the-reading"));
    player.activate("Row 1, column 1,");
    player.activate(words!("solve"));
    let draft = player.window.state().workbench().draft().clone();
    let changed = draft
        .board()
        .values()
        .zip(mars_9().board().values())
        .filter(|(one, other)| one != other)
        .count();
    assert_eq!((changed, draft.rules().description().goal), (1, 1));
}

#[test]
fn where_no_board_is_found_the_player_places_the_grid() {
    // Two stripes in the middle of the picture, under the grid as it is first offered.
    let color = |index: usize| {
        if (100..160).contains(&(index / 500)) { Color32::RED } else { Color32::BLUE }
    };
    let mut player = Player::new(None);
    player.paste_picture(&ColorImage::new([500, 500], (0..250_000).map(color).collect()));
    assert!(player.sees(words!("no-board-found")));
    player.tab_to(words!("grid-corner", corner = 0));
    player.keys([Key::ArrowLeft]);
    player.activate("Less: Columns");
    player.activate(words!("next-step"));
    player.activate("Row 1, column 1,");
    let rows = crate::notation::rows::of_puzzle(player.window.state().workbench().draft());
    assert_eq!(rows, ["1111", "0000", "0000", "0000", "0000"]);
}

#[test]
fn a_correction_outlasts_a_nudge_and_an_old_picture_replaces_no_newer_puzzle() {
    let mut player = Player::with_an_answer(&Still::new());
    player.activate(words!("check-the-reading"));
    player.activate("Row 1, column 1, dark");
    player.tab_to(words!("grid-corner", corner = 2));
    player.keys([Key::ArrowLeft]);
    assert!(player.sees("Row 1, column 1, lit"));
    player.activate(words!("solve"));

    player.keys([Key::Escape]);
    for control in [words!("workshop"), words!("solve-one"), words!("kind-name", kind = "lock")] {
        player.activate(control);
    }
    let lock = player.window.state().workbench().draft().clone();
    player.keys([Key::Escape]);
    player.activate(words!("kind-picture"));
    assert_eq!(*player.window.state().workbench().draft(), lock);
}
