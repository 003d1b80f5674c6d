//! The attempt's board: in play, just cleared, and under review.

use egui::{Id, Rect, Ui, UiBuilder};

use super::Play;
use crate::game::{Attempt, HintStep, Move};
use crate::puzzle::{Board, Cell, Presses};
use crate::ui::screens::Scene;
use crate::ui::widgets::board::{BoardView, Marks, Pencil, Preview, Shade};

fn view<'a>(attempt: &'a Attempt, board: &'a Board) -> BoardView<'a> {
    let start = attempt.challenge().puzzle().board();
    BoardView::new(Id::unique((start, attempt.rules().shape().name())), attempt.rules(), board)
}

/// The overlay, or else what is left of the solution that reduced equations show.
fn rings(attempt: &Attempt) -> Option<Presses> {
    if let Some(overlay) = attempt.guide().overlay() {
        return Some(overlay.clone());
    }
    let is_hint_pointing = attempt.guide().hint().is_some_and(|hint| *hint != HintStep::Idea);
    let solution = attempt.reduction()?.solution().filter(|_| !is_hint_pointing)?;
    Some(solution.minus(attempt.pressed()))
}

impl Play {
    pub(super) fn board(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, room: Rect) {
        let layout = attempt.rules().layout();
        let rings = rings(attempt);
        let arrows: Vec<Cell> =
            self.telescope.arrows(scene, attempt).iter().flat_map(Presses::cells).collect();
        let pattern = self.telescope.pointed_pattern(attempt);
        let is_numbered =
            attempt.reduction().is_some() || attempt.rules().description().rule.name().is_none();
        let marks = &|cell: Cell| {
            let mut marks = rings.as_ref().map(|rings| Marks::of(rings, cell)).unwrap_or_default();
            marks.pointer = arrows.contains(&cell);
            marks.shade = pattern.filter(|pattern| pattern.contains(cell)).map(|_| Shade::Help);
            match attempt.guide().hint() {
                Some(HintStep::Row(hint)) if layout.band(hint.cell) == layout.band(cell) => {
                    marks.shade = Some(Shade::Help)
                }
                Some(HintStep::Star(hint)) if hint.cell == cell => marks.ring = marks.ring.max(1),
                _ => {}
            }
            if let times @ 1.. = attempt.marks().times(cell) {
                marks.pencil =
                    Some(Pencil { times, is_pending: attempt.pressed().times(cell) < times });
            }
            if is_numbered { marks.numbered(cell) } else { marks }
        };
        let ripples = &scene.motion.ripples(ui);
        let board = BoardView {
            marks,
            ripples,
            shows_net: self.shows_net,
            ..view(attempt, attempt.board())
        };
        let response = board.show(ui, scene.texts, room, &mut self.cursor, scene.board_key());
        match (response.activated, response.marked) {
            (Some(_), _) if attempt.is_locked() => self.equations.remind(),
            (Some(cell), _) => scene.make(Move::Press(cell)),
            (None, Some(cell)) => scene.make(Move::Mark(cell)),
            (None, None) => {}
        }
    }

    pub(super) fn cleared_board(&self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, room: Rect) {
        let mut fading = ui.new_child(UiBuilder::new());
        fading.multiply_opacity(1.0 - 0.75 * scene.motion.cleared.eased(ui, 0.15, 0.6));
        let ripples = &scene.motion.ripples(ui);
        BoardView { ripples, shows_net: self.shows_net, ..view(attempt, attempt.board()) }
            .paint(&fading, room);
    }

    pub(super) fn reviewed_board(&mut self, ui: &Ui, scene: &Scene, attempt: &Attempt, room: Rect) {
        let Some(review) = &self.review else { return };
        let start = view(attempt, attempt.challenge().puzzle().board());
        let board = BoardView {
            marks: &|cell| review.marks(cell),
            preview: Preview::Cell,
            shows_net: true,
            ..start
        };
        board.show(ui, scene.texts, room, &mut self.cursor, scene.board_key());
    }
}
