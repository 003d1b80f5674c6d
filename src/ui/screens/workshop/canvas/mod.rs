//! The draft's board, and the tools that change it.

pub mod chart_tool;
mod links;
mod painting;
mod places;
mod recording;
mod switches;

use egui::{Id, Rect, Ui, vec2};

use super::DraftAnswer;
use super::answer::AnswerPanel;
use crate::editor::{Action, Edit, Kind, Tool};
use crate::puzzle::{Appearance, Cell, Rule, Rules};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::tr;
use crate::ui::widgets::board::{self, BoardResponse, BoardView, Preview};
use crate::ui::widgets::{Button, Text, controls, section};
use chart_tool::ChartTool;

#[derive(Default)]
pub struct Canvas {
    cursor: Cell,
    /// The value that a drag spreads.
    ink: u8,

    /// A switch's name, as it is being typed.
    name: String,
    chart: ChartTool,
}

impl Canvas {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        answer: &DraftAnswer,
        steps: &mut AnswerPanel,
    ) {
        let rules = scene.workbench.draft().rules();
        let tool = scene.workbench.tool();
        tabs(ui, scene, rules);
        if let Some(recording) = scene.workbench.recording() {
            return section(ui, "recording", |ui| self.record(ui, scene, recording));
        }
        Text::quiet(instruction(scene)).announce(ui);
        let room = room(
            ui,
            rules,
            matches!(tool, Tool::Chart | Tool::Switches),
            tool == Tool::Places || is_on_stamp(scene),
        );
        // A ring invites a click, so rings are shown only by the tool that changes nothing.
        let marks = &|cell| AnswerPanel::witness(answer, cell);
        match tool {
            Tool::Answer => {
                let marks = &|cell| painting::numbered(rules, cell, steps.marks(answer, cell));
                let board =
                    BoardView { marks, ..painting::view(rules, scene.workbench.draft().board()) };
                if let Some(cell) = self.board(ui, scene, room, board).activated {
                    steps.tick(cell);
                }
            }
            Tool::Stars => self.stars(ui, scene, room, marks),
            Tool::Goal => self.goal(ui, scene, room),
            Tool::Switches => self.switches(ui, scene, room, answer, marks),
            Tool::Links if is_on_stamp(scene) => self.stamp(ui, scene, room),
            Tool::Links => self.links(ui, scene, room),
            Tool::Holes => self.holes(ui, scene, room),
            Tool::Places => places::show(ui, scene, room),
            Tool::Chart => {
                self.cursor = self.cursor.min(Cell::new(rules.cell_and_switch_count() - 1));
                self.chart.board(ui, scene, room, &mut self.cursor, answer.charted());
                section(ui, "chart tool", |ui| self.chart.controls(ui, scene, answer));
            }
        }
        section(ui, "history", |ui| ui.horizontal_wrapped(|ui| buttons(ui, scene)));
    }

    fn board(&mut self, ui: &Ui, scene: &Scene, room: Rect, board: BoardView) -> BoardResponse {
        self.cursor = self.cursor.min(Cell::new(board.rules.cell_and_switch_count() - 1));
        let board = BoardView {
            id: Id::unique("draft"),
            preview: Preview::Cell,
            shows_net: true,
            shows_plates: scene.workbench.tool() == Tool::Stars,
            ..board
        };
        board.show(ui, scene.texts, room, &mut self.cursor, scene.board_key())
    }
}

fn is_on_stamp(scene: &Scene) -> bool {
    let rule = &scene.workbench.draft().rules().description().rule;
    scene.workbench.tool() == Tool::Links && matches!(rule, Rule::Stamp(_))
}

fn tabs(ui: &mut Ui, scene: &Scene, rules: &Rules) {
    let tools = [
        (Tool::Stars, tr!(scene, "tool-stars")),
        (Tool::Goal, tr!(scene, "tool-goal")),
        (Tool::Switches, tr!(scene, "tool-switches")),
        (Tool::Links, tr!(scene, "tool-links")),
        (Tool::Holes, tr!(scene, "tool-holes")),
        (Tool::Places, tr!(scene, "tool-places")),
        (Tool::Chart, tr!(scene, "chart")),
        (Tool::Answer, tr!(scene, "tool-answer")),
    ];
    let mut chosen = scene.workbench.tool();
    let fitting = tools.into_iter().filter(|(tool, _)| tool.fits(rules));
    if controls::tabs(ui, &mut chosen, fitting).changed() {
        scene.work(Action::TakeTool(chosen));
    }
}

fn instruction(scene: &Scene) -> String {
    let rules = scene.workbench.draft().rules();
    match scene.workbench.tool() {
        Tool::Chart => tr!(scene, "tool-chart-how"),
        Tool::Answer => tr!(scene, "tool-answer-how"),
        _ if scene.workbench.draft().chart().is_some() => tr!(scene, "edit-drops-chart"),
        Tool::Stars if rules.description().appearance() != Appearance::Stars => {
            tr!(scene, "enter-how", kind = Kind::of(rules).key())
        }
        Tool::Stars if rules.description().picture().is_some() => {
            let how = tr!(scene, "tool-stars-how", colors = rules.colors());
            tr!(scene, "tool-stars-how-with-goal", how = how)
        }
        Tool::Stars => tr!(scene, "tool-stars-how", colors = rules.colors()),
        Tool::Goal => tr!(scene, "tool-goal-how"),
        Tool::Switches => tr!(scene, "tool-switches-how"),
        Tool::Links if is_on_stamp(scene) => tr!(scene, "tool-stamp-how"),
        Tool::Links => tr!(
            scene,
            "tool-links-how",
            press = press_name(scene, rules, scene.workbench.press()),
            colors = rules.colors()
        ),
        Tool::Holes => tr!(scene, "tool-holes-how"),
        Tool::Places => tr!(scene, "tool-places-how"),
    }
}

fn buttons(ui: &mut Ui, scene: &Scene) {
    if scene.invoked(
        ui,
        scene.button(Command::Undo).enabled(scene.workbench.editor().can_undo()),
        Command::Undo,
    ) {
        scene.work(Action::Undo);
    }
    if scene.invoked(
        ui,
        scene.button(Command::Redo).enabled(scene.workbench.editor().can_redo()),
        Command::Redo,
    ) {
        scene.work(Action::Redo);
    }
    for (value, label) in [(0, tr!(scene, "fill-dark")), (1, tr!(scene, "fill-lit"))] {
        let edit = match scene.workbench.tool() {
            Tool::Stars => Edit::Fill(value),
            Tool::Goal => Edit::Goal(value),
            _ => return,
        };
        if ui.add(Button::new(label)).clicked() {
            scene.edit(edit);
        }
    }
}

/// The room for the board. It is no taller than the board needs, so that the controls under it stay in view.
fn room(ui: &mut Ui, rules: &Rules, has_controls: bool, is_square: bool) -> Rect {
    let window = ui.content_rect().height();
    let width = ui.available_width();
    let most = (window - if has_controls { 430.0 } else { 330.0 }).max(0.42 * window);
    let wanted = if is_square { width } else { board::height_at(rules, width) };
    ui.allocate_space(vec2(width, wanted.min(width).min(most))).1
}

/// Such as "star 3" or "switch A".
fn press_name(scene: &Scene, rules: &Rules, press: Cell) -> String {
    match rules.switch(press) {
        Some(_) => scene.texts.whereabouts(rules.layout(), press),
        None => tr!(scene, "numbered-star", number = (press.index() + 1)),
    }
}

/// People count a row of lamps from the left. A grid is matched by eye.
fn lamp_number(rules: &Rules, cell: Cell) -> Option<String> {
    let is_one_row = rules.shape().row_length(0) == rules.cell_count();
    if is_one_row && rules.switch(cell).is_none() {
        Some((cell.index() + 1).to_string())
    } else {
        None
    }
}
