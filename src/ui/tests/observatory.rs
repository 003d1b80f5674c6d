//! Each chapter's activity, completed by keyboard alone.

use super::*;

fn in_chapter(title: &str, activity: impl FnOnce(&mut Player)) {
    let mut player = Player::new(None);
    player.choose(words!("observatory"));
    player.choose(title);
    activity(&mut player);
    player.keys([Key::Escape]);
    assert!(player.focused().starts_with(title));
}

impl Player {
    /// Presses every cell that shows a ring, from wherever the cursor is.
    fn press_rings(&mut self, side: usize) {
        self.tab_to("Row ");
        self.keys([Key::ArrowUp, Key::ArrowLeft].repeat(side));
        let cells = self
            .window
            .query_all_by(|node| node.label().is_some_and(|label| label.starts_with("Row ")));
        let is_ringed = |(index, node): (usize, egui_kittest::Node)| {
            node.accesskit_node().label()?.contains("press here").then_some(Cell::new(index))
        };
        let ringed: Vec<Cell> = cells.enumerate().filter_map(is_ringed).collect();
        assert!(!ringed.is_empty());
        self.walk_and_press(side, ringed);
    }
}

#[test]
fn stars_as_numbers() {
    in_chapter("Stars as numbers", |player| {
        player.keys([Key::ArrowRight, Key::Space]);
        assert!(
            player.sees("x₁ + x₂ + x₄ = 1")
                && player.sees("b = (1, 1, 0, 1)")
                && player.sees("1: 1 1 1 0 1")
        );
        player.choose("M⊗I");
        assert!(player.sees("1: 1 1 0 0 1"));
        player.choose(option(words!("size"), "3×3"));
        assert!(player.sees(words!("numbers-matrix", cells = 9)));
    });
}

#[test]
fn gauss_solves_the_example_and_the_answer_plays() {
    in_chapter("Gauss", |player| {
        player.choose(words!("gauss-next"));
        assert!(player.sees("add R1 to R2, so that only the pivot keeps x₁"));
        player.choose(words!("gauss-back"));
        assert!(player.sees("R2: 1 1 0 1 0"));
        player.choose(words!("gauss-end"));
        assert!(player.sees("Press: 1, 4. That is the only solution."));
        player.choose(words!("gauss-play"));
        player.press_rings(2);
        assert!(player.sees(words!("gauss-played")));
    });
}

#[test]
fn gauss_explains_a_free_column_and_a_contradiction() {
    in_chapter("Gauss", |player| {
        player.choose(option(words!("size"), "5×5"));
        player.choose(words!("gauss-end"));
        assert!(player.sees(words!("gauss-answer", solutions = 4)));
        player.tab_to("Row 1, column 1");
        player.keys([Key::Space]);
        player.choose(words!("gauss-end"));
        assert!(player.sees(words!("gauss-contradiction")));
        player.choose(words!("gauss-back"));
        assert!(player.sees("no unused row has x₂₅"));
    });
}

#[test]
fn recipes_win_the_challenge() {
    in_chapter("Recipes", |player| {
        player.choose(words!("recipes-challenge"));
        assert!(player.sees("5 stars are left"));
        for (row, column) in [(1, 1), (1, 2), (2, 3), (3, 1), (3, 2)] {
            player.choose(&format!("Recipe for row {row} column {column}"));
        }
        assert!(player.sees(words!("recipes-won")));
    });
}

#[test]
fn quiet_patterns() {
    in_chapter("Quiet patterns", |player| {
        for side in [4, 5, 9] {
            player.choose(&format!("Size: {side}×{side}"));
            player.press_rings(side);
            assert!(player.sees(words!("quiet-play-done")) && !player.sees(", lit"));
        }
        player.choose(words!("quiet-part-test"));
        assert!(player.sees(words!("quiet-test-odd")));
        player.tab_to("Row 1, column 1");
        player.keys([
            Key::Space,
            Key::ArrowDown,
            Key::ArrowDown,
            Key::ArrowRight,
            Key::ArrowRight,
            Key::Space,
        ]);
        assert!(player.sees(words!("quiet-test-even")));

        player.choose(words!("quiet-part-tally"));
        player.choose(words!("quiet-tally-draw", count = 1000));
        player.keys([Key::Enter; 9]);
        assert!(
            (24..=26).any(|percent| player.sees(&format!("of 10000 can be cleared: {percent}%")))
        );

        player.choose(words!("quiet-part-solutions"));
        player.choose("4: ");
        assert!(player.sees(words!("cell-ring")));
    });
}

#[test]
fn how_many_solutions() {
    in_chapter("How many solutions", |player| {
        assert!(player.sees("f₅(x) = x⁵ + x") && player.sees("gcd = x² + x"));
        player.keys([Key::ArrowRight; 14]);
        assert!(
            player.sees(words!("counting-result", side = 19, nullity = 16))
                && player.sees("2¹⁶ = 65536")
        );
    });
}

#[test]
fn sweeping_is_elimination() {
    in_chapter("Sweeping is elimination", |player| {
        assert!(
            player.sees(words!("sweeping-rank", rank = 3, side = 5))
                && player.sees("left at the bottom")
        );
        player.keys([Key::Space, Key::ArrowRight, Key::Space]);
        assert!(player.sees(words!("sweeping-dark")));
        player.choose(option(words!("size"), words!("planet", planet = "earth")));
        assert!(player.sees(words!("sweeping-rank", rank = 0)));
    });
}

#[test]
fn the_shortest_solution() {
    in_chapter("The shortest solution", |player| {
        assert!(player.sees("256 solutions") && player.sees(words!("shortest-shown")));
        player.tab_to(words!("shortest-slider"));
        player.keys([Key::Home]);
        assert!(player.sees(words!("shortest-shown", extra = 0)));
    });
}

#[test]
fn all_lit() {
    in_chapter("All lit", |player| {
        player.choose(words!("proof-next"));
        player.keys([Key::Enter; 3]);
        assert!(
            player.sees(words!("proof-done"))
                && player.sees("✓  A cube")
                && player.sees("✗  2×2 with three colors")
        );
        player.choose(words!("command", command = "solution"));
        player.press_rings(5);
        assert!(player.sees(words!("result-gold", moves = 15)));
    });
}

#[test]
fn history() {
    in_chapter("History", |player| {
        player.choose(option(words!("history-year"), words!("level-name", name = 1998)));
        assert!(player.sees(words!("cannot-be-cleared")) && player.sees("Mathematics Magazine"));
        player.choose(option(words!("history-year"), words!("level-name", name = 1983)));
        player.tab_to("Row 1, column 1");
        player.walk_and_press(5, [Cell::new(12)]);
        assert!(player.sees("The sky is dark"));
    });
}

#[test]
fn charts() {
    in_chapter("Why nights work", |player| {
        assert!(
            player.sees(words!("charts-light", ways = 16, all = 32))
                && player.sees(words!("charts-number", ways = 1))
        );
        player.keys([Key::ArrowRight, Key::Space, Key::ArrowDown, Key::Space]);
        assert!(player.sees(words!("charts-number", count = 2, ways = 10)));
    });
}

#[test]
fn a_bar_is_picked_by_a_click_and_stands_over_the_slider_s_handle() {
    in_chapter("How many solutions", |player| {
        let slider = player.rect_of("Side of the board");
        let x = slider.left() + 0.37 * slider.width();
        let mut results = Vec::new();
        for y in [slider.top() - 60.0, slider.center().y] {
            player.tab_to(words!("counting-side"));
            player.keys([Key::Home]);
            player.stroke(&[egui::pos2(x, y)]);
            results.extend(player.names().into_iter().find(|name| name.contains("has d =")));
        }
        assert!(results[0] == results[1] && !results[0].starts_with("1×1"), "{results:?}");
    });
}
