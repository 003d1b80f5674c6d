//! The play screen: the board, with what the player needs around it.

mod arrangement;
mod coach;
mod equations;
mod result;
mod review;
mod status;
mod telescope;
mod toolbar;

use egui::{Id, Rect, Ui};

use arrangement::{Arrangement, Heading};
use equations::Equations;
pub use result::outcome_lines;
use review::Part;
use telescope::Telescope;
pub use telescope::advice as telescope_advice;
use toolbar::Toolbar;

use super::{backdrop, sharing};
use crate::game::{Action, Attempt, Event, HintStep, Lens, Move, Outcome};
use crate::lab::reduction::Operation;
use crate::notation::code;
use crate::puzzle::{Board, Cell, Layout};
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::widgets::board::{BoardView, Marks, Pencil, Preview, Shade, View};
use crate::ui::widgets::{Button, Look, focus, region, scrolling};

#[derive(Default)]
pub struct PlayScreen {
    cursor: Cell,
    telescope: Telescope,
    review: Option<Part>,
    equations: Equations,
    view: View,
    is_sharing: bool,
}

impl PlayScreen {
    pub fn telescope_is_open(&self) -> bool {
        self.telescope.is_open
    }

    pub fn notice(&mut self, ctx: &egui::Context, event: &Event, attempt: &Attempt) {
        self.equations.is_reminding = false;
        match (event, attempt.hint()) {
            (Event::Started, _) => {
                (self.cursor, self.review) = (Cell::default(), None);
                (self.equations, self.is_sharing) = (Equations::default(), false);
                self.telescope.forget_choice();
                self.telescope.begin(attempt);
            }
            (Event::Restarted, _) => self.telescope.begin(attempt),
            // With the rows reduced, the focus goes on to the board.
            (Event::Operated(Operation::Add { .. }), _) if !attempt.is_locked() => {
                focus::release(ctx)
            }
            (Event::Hinted, Some(&HintStep::Addition { from, to, .. })) => {
                (self.equations.picked, self.equations.cursor) = (Some(from), to);
                focus::release(ctx);
            }
            (Event::Hinted, Some(HintStep::Star(hint))) => {
                self.cursor = hint.cell;
                focus::release(ctx);
            }
            _ => {}
        }
    }

    /// With an outcome, the board is cleared and the result card or the review is up.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &Attempt,
        outcome: Option<Outcome>,
    ) {
        let toolbar = Toolbar::new(scene, attempt, self.telescope.is_open, self.view);
        let places = Arrangement::new(ui.available_rect_before_wrap(), toolbar.width(ui));
        backdrop::paint_world(ui, scene, places.planet.0, places.planet.1);
        ui.multiply_opacity(scene.motion.arrived.eased(ui, 0.0, 0.25));
        match (outcome, &mut self.review) {
            (None, _) => {
                match attempt.reduction() {
                    Some(reduction) => scrolling(
                        &mut region(ui, "equations place", places.board),
                        "equations",
                        |ui| self.equations.show(ui, scene, attempt, reduction),
                    ),
                    None => self.board(ui, scene, attempt, places.board),
                }
                self.surroundings(ui, scene, attempt, &places, toolbar);
            }
            (Some(outcome), None) => self.result(ui, scene, attempt, outcome, &places),
            (Some(_), Some(part)) => {
                let review = attempt.review();
                let side = &mut region(ui, "side place", places.side);
                scrolling(side, "review", |ui| review::show(ui, scene, attempt, &review, part));
                let marks = |cell| part.marks(&review, cell);
                let board = view(attempt, attempt.challenge().puzzle().board(), &marks, &[]);
                BoardView { preview: Preview::Cell, view: View::Net, ..board }.show(
                    ui,
                    scene,
                    places.board,
                    &mut self.cursor,
                );
            }
        }
        status::heading(ui, scene, attempt, &places);
    }

    fn board(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, room: Rect) {
        let top_row = attempt
            .top_row_to_press()
            .filter(|_| self.telescope.lens(scene, attempt) == Some(Lens::Table));
        let shown = attempt
            .reduction()
            .and_then(|reduction| reduction.solution())
            .map(|solution| solution.minus(attempt.pressed()));
        let layout = Layout::new(attempt.rules().shape());
        let is_numbered =
            attempt.reduction().is_some() || attempt.rules().description().rule.name().is_none();
        let marks = |cell: Cell| {
            let (in_hinted_band, is_hinted) = match attempt.hint() {
                Some(HintStep::Row(hint)) => (layout.band(hint.cell) == layout.band(cell), false),
                Some(HintStep::Star(hint)) => (false, hint.cell == cell),
                _ => (false, false),
            };
            let in_pattern =
                self.telescope.pointed.as_ref().is_some_and(|pattern| pattern.contains(cell));
            let rings = attempt.overlay().or(shown
                .as_ref()
                .filter(|_| attempt.hint().is_none_or(|hint| *hint == HintStep::Idea)));
            let times = attempt.marks().times(cell);
            Marks {
                ring: rings.map_or(0, |solution| solution.times(cell)).max(is_hinted.into()),
                pointer: top_row
                    .iter()
                    .flat_map(|presses| presses.cells())
                    .any(|pointed| pointed == cell),
                pencil: (times > 0)
                    .then_some(Pencil { times, is_pending: attempt.pressed().times(cell) < times }),
                shade: (in_hinted_band || in_pattern).then_some(Shade::Help),
                label: is_numbered.then(|| (cell.index() + 1).to_string()),
            }
        };
        let ripples = scene.motion.ripples(ui);
        let board =
            BoardView { view: self.view, ..view(attempt, attempt.board(), &marks, &ripples) };
        board.rest_focus(ui, self.cursor);
        let response = board.show(ui, scene, room, &mut self.cursor);
        if response.activated.is_some() && attempt.is_locked() {
            (self.equations.picked, self.equations.is_reminding) = (None, true);
        }
        let sweep = (scene.command == Some(Command::Sweep) && scene.game.can_sweep(attempt))
            .then_some(Move::Sweep);
        if let Some(next_move) =
            response.activated.map(Move::Press).or(response.marked.map(Move::Mark)).or(sweep)
        {
            scene.act(Action::Play(next_move));
        }
    }

    fn surroundings(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &Attempt,
        places: &Arrangement,
        toolbar: Toolbar,
    ) {
        let (mut toolbar, mut toggled) = (Some(toolbar), None);
        let is_open = self.telescope.lens(scene, attempt).is_some();
        let notes = |ui: &mut Ui| {
            status::notes(ui, scene, attempt);
            coach::show(ui, scene, attempt, is_open);
        };
        if let Some(rect) = places.toolbar {
            toggled = toolbar.take().and_then(|toolbar| toolbar.show_centered(ui, scene, rect));
        }
        scrolling(&mut region(ui, "side place", places.side), "side", |ui| {
            let (top, bottom) = (ui.cursor().min, ui.cursor().top() + places.side.height());
            if focus::changed(ui, "hint in view", attempt.hint().cloned())
                && attempt.hint().is_some()
            {
                ui.scroll_to_rect(egui::Rect::from_min_max(top, top), Some(egui::Align::TOP));
            }
            if attempt.reduction().is_some() {
                let size = Layout::new(attempt.rules().shape()).size;
                let height = (ui.available_width() * (size.y / size.x).min(1.0))
                    .min(0.5 * places.side.height())
                    .min(96.0 * size.y);
                let room = ui.allocate_space(egui::vec2(ui.available_width(), height)).1;
                self.board(ui, scene, attempt, room);
            }
            if places.notes.is_none() {
                notes(ui);
            }
            // Its own scope keeps the focus on its controls while the notes above it change.
            ui.scope_builder(egui::UiBuilder::new().scope_id(Id::unique("telescope")), |ui| {
                self.telescope.show(ui, scene, attempt, bottom)
            });
            if let Some(toolbar) = toolbar {
                toggled = toolbar.show_wrapped(ui, scene);
            }
            let share = Button::new(tr!(scene.words, "share")).id(Id::unique("share"));
            // In a compact window the planet is behind it, so it needs a background.
            let is_bare = !self.is_sharing && places.notes.is_some();
            let share =
                share.look(if is_bare { Look::Link } else { Look::Toggle(self.is_sharing) }).slim();
            let share = if self.is_sharing { share.min_width(f32::INFINITY) } else { share };
            self.is_sharing ^= ui
                .with_layout(egui::Layout::top_down(egui::Align::Max), |ui| share.clicked(ui))
                .inner;
            if self.is_sharing {
                sharing::puzzle(ui, scene, attempt.challenge().puzzle());
            }
        });
        if let Some(rect) = places.notes {
            scrolling(&mut region(ui, "notes place", rect), "notes", notes);
        }
        if let Some(command) = toggled {
            match (command, self.view) {
                (Command::Telescope, _) => self.telescope.is_open ^= true,
                (_, View::Solid) => self.view = View::Net,
                (_, View::Net) => self.view = View::Solid,
            }
            ui.request_repaint();
        }
        if self.telescope.lens(scene, attempt).is_some() && attempt.allows(Move::Look) {
            scene.act(Action::Play(Move::Look));
        }
    }

    fn result(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &Attempt,
        outcome: Outcome,
        places: &Arrangement,
    ) {
        let mut fading = region(ui, "cleared board", places.board);
        fading.multiply_opacity(1.0 - 0.75 * scene.motion.cleared.eased(ui, 0.15, 0.6));
        BoardView {
            view: self.view,
            ..view(attempt, attempt.board(), &|_| Marks::default(), &scene.motion.ripples(ui))
        }
        .paint(&fading, places.board);
        let window = ui.available_rect_before_wrap();
        let (room, around) = match places.heading {
            Heading::Column(_) => (window, places.board),
            Heading::Bar(bar) => (window.with_min_y(bar.bottom()), window.with_min_y(bar.bottom())),
        };
        if result::show(&mut region(ui, "result room", room), scene, attempt, outcome, around) {
            self.review = Some(Part::first(&attempt.review()));
            focus::release(ui);
            ui.request_repaint();
        }
    }
}

fn view<'a>(
    attempt: &'a Attempt,
    board: &'a Board,
    marks: &'a dyn Fn(Cell) -> Marks,
    ripples: &'a [(Cell, f32)],
) -> BoardView<'a> {
    BoardView {
        ripples,
        ..BoardView::new(
            Id::unique(code::encode(attempt.challenge().puzzle())),
            attempt.rules(),
            board,
            marks,
        )
    }
}
