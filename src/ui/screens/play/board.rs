//! The attempt's board: in play, just cleared, and under review.

use egui::{Id, Rect, Ui, UiBuilder};

use super::Play;
use crate::game::{Advice, Attempt, Highlights, Move};
use crate::level::Tool;
use crate::puzzle::{Appearance, Board};
use crate::ui::screens::{Command, Scene};
use crate::ui::widgets::board::{
    BoardView, ChartView, Dragging, Marks, Pencil, Preview, room_for_cells,
};

fn view<'a>(attempt: &'a Attempt, board: &'a Board) -> BoardView<'a> {
    let id = Id::unique((attempt.puzzle().board(), attempt.rules().shape().name()));
    BoardView::new(id, attempt.rules(), board)
}

/// The marks of each cell, with later layers over earlier ones.
fn layered<'a>(attempt: &Attempt, layers: impl IntoIterator<Item = &'a Highlights>) -> Vec<Marks> {
    let mut all = vec![Marks::default(); attempt.rules().cell_and_switch_count()];
    for (cell, highlight) in layers.into_iter().flatten() {
        let marks = &mut all[cell.index()];
        marks.ring = marks.ring.max(highlight.ring);
        marks.is_backward |= highlight.is_backward;
        marks.turns.extend(&highlight.turns);
        marks.shade = highlight.shade.or(marks.shade);
        marks.label = highlight.label.clone().or(marks.label.take());
    }
    all
}

fn marks_in_play(attempt: &Attempt, advice: Option<&Advice>) -> Vec<Marks> {
    let rules = attempt.rules();
    let mut all =
        layered(attempt, [&attempt.highlights()].into_iter().chain(advice.map(|it| &it.cells)));
    // The presses of a wiring are described by the numbers of their cells.
    let is_numbered = rules.description().rule.is_wiring()
        && rules.switches().is_empty()
        && rules.layout().appearance != Appearance::Plates;
    for (marks, cell) in all.iter_mut().zip(rules.cells_and_switches()) {
        let is_pending = attempt.is_mark_pending(cell);
        if is_pending || attempt.marks().contains(cell) {
            marks.pencil = Some(Pencil { times: attempt.marks().times(cell).max(1), is_pending });
        }
        if is_numbered {
            marks.label = Some((cell.index() + 1).to_string());
        }
    }
    all
}

impl Play {
    pub(super) fn board(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, room: Rect) {
        let lesson = self.open_lesson(scene).and_then(|lesson| lesson.step.clone());
        let advice = attempt.hint().map(|hint| &hint.advice).or(lesson.as_ref());
        let panel = self.panels.of(attempt);
        let mut marks = marks_in_play(attempt, advice);
        panel.mark(&mut marks, self.pointed);
        if let Some(cell) = self.hand.note_from {
            marks[cell.index()].pencil = Some(Pencil { times: 1, is_pending: true });
        }
        let argued = advice.and_then(Advice::argued);
        let shudder = scene.motion.shudder(ui);
        let board = BoardView {
            marks: &|cell| marks[cell.index()].clone(),
            chart: panel.chart().map(|chart| ChartView { argued, shudder, ..chart }),
            dragging: if attempt.has(Tool::RuleOut) { Dragging::Traces } else { Dragging::Nothing },
            ripples: &scene.motion.ripples(ui),
            shows_net: self.shows_net,
            ..view(attempt, attempt.board())
        };
        let response = board.show(ui, scene.texts, room, &mut self.cursor, scene.board_key());
        drop(panel);
        if self.pointed != response.pointed {
            self.pointed = response.pointed;
            ui.request_repaint();
        }
        // On a chart the usual gesture for a mark rules out, so the key has to mean a mark by itself.
        if let (Some(cell), Some(Command::Mark)) = (response.marked, scene.command)
            && attempt.has(Tool::RuleOut)
        {
            return scene.make(Move::Mark(cell));
        }
        if response.activated.is_some() {
            ui.request_repaint();
        }
        for gesture in self.hand.gestures(attempt, &response) {
            match attempt.interpret(gesture) {
                Ok(next_move) => scene.make(next_move),
                Err(refusal) => self.refusal = Some(refusal),
            }
        }
    }

    pub(super) fn cleared_board(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &Attempt,
        room: Rect,
    ) {
        let panel = self.panels.of(attempt);
        let layout = attempt.rules().layout();
        let for_cells = panel.chart().map_or(room, |view| room_for_cells(layout, view.chart, room));
        let mut fading = ui.new_child(UiBuilder::new());
        // A constellation needs the whole sky to itself.
        let is_constellation =
            attempt.challenge().voyage_level().is_some_and(|it| it.constellation().is_some());
        let fade = if is_constellation { 1.0 } else { 0.75 };
        fading.multiply_opacity(1.0 - fade * scene.motion.cleared.eased(ui, 0.15, 0.6));
        let ripples = &scene.motion.ripples(ui);
        let board =
            BoardView { ripples, shows_net: self.shows_net, ..view(attempt, attempt.board()) };
        board.paint(&fading, for_cells);
        panel.celebrate(ui, scene, &board.placement(ui, for_cells), room);
    }

    pub(super) fn reviewed_board(&mut self, ui: &Ui, scene: &Scene, attempt: &Attempt, room: Rect) {
        let marks = layered(attempt, self.review.iter().map(|review| &review.advice().cells));
        let board = BoardView {
            marks: &|cell| marks[cell.index()].clone(),
            preview: Preview::Cell,
            shows_net: true,
            ..view(attempt, attempt.puzzle().board())
        };
        board.show(ui, scene.texts, room, &mut self.cursor, scene.board_key());
    }
}
