//! The draft's board, and the tools that change it.

pub mod chart_tool;
mod links;
mod painting;
mod places;
mod recording;
mod switches;

use egui::{Id, Rect, Ui, vec2};

use super::DraftAnswer;
use crate::editor::{Edit, Editor};
use crate::puzzle::{Cell, Rule, Rules, ShapeName};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::tr;
use crate::ui::widgets::board::{self, BoardResponse, BoardView, Marks, Preview};
use crate::ui::widgets::{Button, Text, controls, section};
use chart_tool::ChartTool;
use recording::Recording;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Stars,
    Goal,
    Switches,
    Links,
    Holes,
    Places,
    Chart,
}

#[derive(Default)]
pub struct Canvas {
    pub tool: Tool,
    cursor: Cell,
    /// The value that a drag spreads.
    ink: u8,
    /// The cell or the switch whose links are being drawn.
    press: Cell,
    /// While there is one, it takes the place of the tool.
    recording: Option<Recording>,
    /// A switch's name, as it is being typed.
    name: String,
    pub chart: ChartTool,
}

impl Tool {
    fn fits(self, rules: &Rules) -> bool {
        match self {
            Self::Holes => rules.shape().name() == ShapeName::Grid,
            Self::Places => rules.shape().name() == ShapeName::Graph,
            _ => true,
        }
    }
}

impl Canvas {
    /// `marks` are those of the answer, which go with the stars.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        editor: &mut Editor,
        answer: &DraftAnswer,
        marks: &dyn Fn(Cell) -> Marks,
    ) {
        let rules = editor.draft().rules().clone();
        self.tabs(ui, scene, &rules);
        self.press = self.press.min(Cell::new(rules.cell_and_switch_count() - 1));
        self.recording.take_if(|recording| !recording.fits(editor.draft()));
        if self.recording.is_some() {
            return section(ui, "recording", |ui| self.record(ui, scene, editor));
        }
        Text::quiet(self.instruction(scene, editor)).announce(ui);
        let room = room(
            ui,
            &rules,
            matches!(self.tool, Tool::Chart | Tool::Switches),
            self.tool == Tool::Places || self.is_on_stamp(&rules),
        );
        match self.tool {
            Tool::Stars => self.stars(ui, scene, room, editor, marks),
            Tool::Goal => self.goal(ui, scene, room, editor),
            Tool::Switches => self.switches(ui, scene, room, editor, answer, marks),
            Tool::Links if self.is_on_stamp(&rules) => self.stamp(ui, scene, room, editor),
            Tool::Links => self.links(ui, scene, room, editor),
            Tool::Holes => self.holes(ui, scene, room, editor),
            Tool::Places => places::show(ui, scene, room, editor),
            Tool::Chart => {
                self.cursor = self.cursor.min(Cell::new(rules.cell_and_switch_count() - 1));
                self.chart.board(ui, scene, room, editor, &mut self.cursor, answer.charted());
                section(ui, "chart tool", |ui| self.chart.controls(ui, scene, editor, answer));
            }
        }
        section(ui, "history", |ui| ui.horizontal_wrapped(|ui| self.buttons(ui, scene, editor)));
    }

    fn is_on_stamp(&self, rules: &Rules) -> bool {
        self.tool == Tool::Links && matches!(rules.description().rule, Rule::Stamp(_))
    }

    fn tabs(&mut self, ui: &mut Ui, scene: &Scene, rules: &Rules) {
        let tools = [
            (Tool::Stars, tr!(scene, "tool-stars")),
            (Tool::Goal, tr!(scene, "tool-goal")),
            (Tool::Switches, tr!(scene, "tool-switches")),
            (Tool::Links, tr!(scene, "tool-links")),
            (Tool::Holes, tr!(scene, "tool-holes")),
            (Tool::Places, tr!(scene, "tool-places")),
            (Tool::Chart, tr!(scene, "chart")),
        ];
        if !self.tool.fits(rules) {
            self.tool = Tool::Stars;
        }
        if controls::tabs(
            ui,
            &mut self.tool,
            tools.into_iter().filter(|(tool, _)| tool.fits(rules)),
        )
        .changed()
        {
            self.recording = None;
        }
    }

    fn instruction(&self, scene: &Scene, editor: &Editor) -> String {
        let rules = editor.draft().rules();
        match self.tool {
            Tool::Chart => tr!(scene, "tool-chart-how"),
            _ if editor.draft().chart().is_some() => tr!(scene, "edit-drops-chart"),
            Tool::Stars if rules.description().picture().is_some() => {
                let how = tr!(scene, "tool-stars-how", colors = rules.colors());
                tr!(scene, "tool-stars-how-with-goal", how = how)
            }
            Tool::Stars => tr!(scene, "tool-stars-how", colors = rules.colors()),
            Tool::Goal => tr!(scene, "tool-goal-how"),
            Tool::Switches => tr!(scene, "tool-switches-how"),
            Tool::Links if self.is_on_stamp(rules) => tr!(scene, "tool-stamp-how"),
            Tool::Links => tr!(
                scene,
                "tool-links-how",
                press = press_name(scene, rules, self.press),
                colors = rules.colors()
            ),
            Tool::Holes => tr!(scene, "tool-holes-how"),
            Tool::Places => tr!(scene, "tool-places-how"),
        }
    }

    fn buttons(&self, ui: &mut Ui, scene: &Scene, editor: &mut Editor) {
        if scene.invoked(ui, scene.button(Command::Undo).enabled(editor.can_undo()), Command::Undo)
        {
            editor.undo();
        }
        if scene.invoked(ui, scene.button(Command::Redo).enabled(editor.can_redo()), Command::Redo)
        {
            editor.redo();
        }
        for (value, label) in [(0, tr!(scene, "fill-dark")), (1, tr!(scene, "fill-lit"))] {
            let edit = match self.tool {
                Tool::Stars => Edit::Fill(value),
                Tool::Goal => Edit::Goal(value),
                _ => return,
            };
            if ui.add(Button::new(label)).clicked() {
                editor.apply(edit);
            }
        }
    }

    fn board(&mut self, ui: &Ui, scene: &Scene, room: Rect, board: BoardView) -> BoardResponse {
        self.cursor = self.cursor.min(Cell::new(board.rules.cell_and_switch_count() - 1));
        let board =
            BoardView { id: Id::unique("draft"), preview: Preview::Cell, shows_net: true, ..board };
        board.show(ui, scene.texts, room, &mut self.cursor, scene.board_key())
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
