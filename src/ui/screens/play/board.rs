//! The attempt's board: in play, just cleared, and under review.

use egui::{Id, Rect, Ui, UiBuilder, vec2};

use super::{Play, RefusedPress, chart};
use crate::deduction::Source;
use crate::game::{Attempt, ChartState, HintStep, Move};
use crate::puzzle::{Board, Cell, Presses};
use crate::ui::art::{night, signs, star};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{CLOUD, NIGHT};
use crate::ui::widgets::board::{
    BoardView, ChartView, Marks, Pencil, Placement, Preview, Shade, room_for_cells,
};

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
            self.telescope.arrows(scene).iter().flat_map(Presses::cells).collect();
        let pattern = self.telescope.pointed.as_ref();
        let is_numbered = attempt.reduction().is_some()
            || attempt.rules().description().rule.is_wiring()
                && attempt.rules().switches().is_empty();
        let below = self.telescope.reach_below(scene, attempt, self.pointed);
        let on_card = chart::on_card(scene, attempt);
        let marks = &|cell: Cell| {
            let mut marks = match (&rings, attempt.rules().only()) {
                (None, _) => Marks::default(),
                (Some(rings), None) => Marks::of(rings, cell),
                (Some(_), Some(_)) => {
                    Marks::in_order(attempt.guide().order().unwrap_or_default(), cell)
                }
            };
            marks.is_allowed = attempt.rules().only().map(|_| attempt.check_press(cell).is_ok());
            marks.pointer = arrows.contains(&cell);
            if pattern.is_some_and(|pattern| pattern.contains(cell)) {
                // Laying it would cancel a mark that is here.
                marks.shade =
                    Some(if attempt.marks().contains(cell) { Shade::Wasted } else { Shade::Help });
            }
            if below.contains(&cell) {
                marks.shade = Some(Shade::Help);
            }
            match attempt.guide().hint() {
                Some(HintStep::Row(hint)) if layout.band(hint.cell) == layout.band(cell) => {
                    marks.shade = Some(Shade::Help)
                }
                Some(HintStep::Star(hint)) if hint.cell == cell => marks.ring = marks.ring.max(1),
                _ => {}
            }
            if let Some(hint) = on_card {
                chart::mark(hint, cell, &mut marks);
            }
            let is_pending = attempt.is_mark_pending(cell);
            if is_pending || attempt.marks().contains(cell) {
                marks.pencil =
                    Some(Pencil { times: attempt.marks().times(cell).max(1), is_pending });
            }
            if is_numbered { marks.numbered(cell) } else { marks }
        };
        let ripples = &scene.motion.ripples(ui);
        let chart = attempt.chart().map(|state| ChartView {
            chart: &state.charted.chart,
            position: &state.position,
            pressed: attempt.pressed(),
            ruled_out: state.ruled_out,
            argued: chart::argued(on_card),
        });
        let board = BoardView {
            marks,
            chart,
            ripples,
            shows_net: self.shows_net,
            ..view(attempt, attempt.board())
        };
        let response = board.show(ui, scene.texts, room, &mut self.cursor, scene.board_key());
        if self.pointed != response.pointed {
            self.pointed = response.pointed;
            ui.request_repaint();
        }
        if let Some(source) = response.activated_clue {
            scene.make(Move::RuleOutRest(source));
        }
        let is_for_number = |cell| {
            attempt.chart().is_some_and(|state| !state.spare_cells(Source::Number(cell)).is_empty())
        };
        if let Some(cell) = response.activated.filter(|&cell| !is_for_number(cell))
            && let Err(forbidden) = attempt.check_press(cell)
        {
            self.refused = Some(RefusedPress::ByRules(forbidden));
            return ui.request_repaint();
        }
        match (response.activated, response.marked, attempt.chart()) {
            (Some(_), ..) if attempt.is_locked() => self.equations.remind(),
            (Some(cell), _, Some(state)) => self.activate_on_chart(scene, attempt, state, cell),
            (Some(cell), _, None) => scene.make(Move::Press(cell)),
            (None, Some(cell), Some(_)) if scene.command != Some(Command::Mark) => {
                scene.make(Move::RuleOut(cell))
            }
            (None, Some(cell), _) => scene.make(Move::Mark(cell)),
            (None, None, _) => {}
        }
    }

    fn activate_on_chart(
        &mut self,
        scene: &Scene,
        attempt: &Attempt,
        state: &ChartState,
        cell: Cell,
    ) {
        let spare = state.spare_cells(Source::Number(cell));
        // A badge is small, so its whole cell stands for it where a press there could not be meant.
        let is_for_number =
            !spare.is_empty() && (spare.contains(cell) || !state.allows_press(cell));
        if is_for_number && !attempt.pressed().contains(cell) {
            scene.make(Move::RuleOutRest(Source::Number(cell)));
        } else if self.is_ruling_out || state.ruled_out.contains(cell) {
            scene.make(Move::RuleOut(cell));
        } else if attempt.rules().colors() == 2
            && attempt.history().current().last().is_some_and(|last| last.cells() == [cell])
        {
            // The ring looks like a switch, so turning it off at once costs nothing.
            scene.make(Move::Undo);
        } else if state.allows_press(cell) {
            scene.make(Move::Press(cell));
        } else {
            self.refused = Some(RefusedPress::ByLock);
        }
    }

    pub(super) fn cleared_board(&self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, room: Rect) {
        let layout = attempt.rules().layout();
        let room = attempt
            .chart()
            .map_or(room, |state| room_for_cells(layout, &state.charted.chart, room));
        let mut fading = ui.new_child(UiBuilder::new());
        fading.multiply_opacity(1.0 - 0.75 * scene.motion.cleared.eased(ui, 0.15, 0.6));
        let ripples = &scene.motion.ripples(ui);
        let board =
            BoardView { ripples, shows_net: self.shows_net, ..view(attempt, attempt.board()) };
        board.paint(&fading, room);
        if attempt.is_charted() {
            paint_dawn(ui, scene, attempt, &board.placement(ui, room));
        }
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

/// The clouds drift off the stars that they hid at the start, and the presses join into a constellation.
fn paint_dawn(ui: &Ui, scene: &Scene, attempt: &Attempt, placement: &Placement) {
    let puzzle = attempt.challenge().puzzle();
    let lifted = scene.motion.cleared.eased(ui, 0.1, 1.0);
    let faded = scene.motion.cleared.progress(ui, 0.9, 1.0);
    let mut pressed = Vec::new();
    let mut side = 0.0_f32;
    for (cell, tile) in placement.visible() {
        side = side.max(tile.side());
        if attempt.pressed().contains(cell) {
            pressed.push(tile.center);
        }
        if puzzle.is_clouded(cell) {
            if puzzle.board().is_lit(cell) {
                star::paint(
                    ui.painter(),
                    tile.center,
                    0.3 * tile.side(),
                    (lifted - faded).max(0.0),
                );
            }
            let center = tile.center + vec2(0.3, -0.4) * lifted * tile.side();
            signs::cloud(
                ui.painter(),
                center,
                0.62 * (1.0 - lifted) * tile.side(),
                CLOUD.lerp_to_gamma(NIGHT, lifted),
            );
        }
    }
    night::constellation(
        ui.painter(),
        &pressed,
        0.24 * side,
        scene.motion.cleared.progress(ui, 0.7, 1.4),
    );
}
