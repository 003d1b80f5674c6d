//! The play screen: the board, with what the player needs around it.

mod arrangement;
mod coach;
mod result;
mod review;
mod status;
mod telescope;
mod toolbar;

use egui::{Id, Ui};

use arrangement::{Arrangement, Heading};
pub use result::outcome_lines;
use review::Part;
use telescope::Telescope;
pub use telescope::advice as telescope_advice;
use toolbar::Toolbar;

use super::backdrop;
use crate::game::{Action, Attempt, Event, HintStep, Lens, Move, Outcome};
use crate::puzzle::{Board, Cell, Layout};
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::widgets::board::{BoardView, Marks, Pencil, Preview, Shade};
use crate::ui::widgets::{focus, region, scrolling};

#[derive(Default)]
pub struct PlayScreen {
    cursor: Cell,
    telescope: Telescope,
    review: Option<Part>,
}

impl PlayScreen {
    pub fn telescope_is_open(&self) -> bool {
        self.telescope.is_open
    }

    pub fn notice(&mut self, ctx: &egui::Context, event: &Event, attempt: &Attempt) {
        match (event, attempt.hint()) {
            (Event::Started, _) => {
                (self.cursor, self.review) = (Cell::default(), None);
                self.telescope.forget_choice();
                self.telescope.begin(attempt);
            }
            (Event::Restarted, _) => self.telescope.begin(attempt),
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
        let toolbar = Toolbar::new(scene, attempt, self.telescope.is_open);
        let places = Arrangement::new(ui.available_rect_before_wrap(), toolbar.width(ui));
        backdrop::paint_planet(ui, scene, places.planet.0, places.planet.1);
        ui.multiply_opacity(scene.motion.arrived.eased(ui, 0.0, 0.25));
        match (outcome, &mut self.review) {
            (None, _) => {
                self.board(ui, scene, attempt, &places);
                self.surroundings(ui, scene, attempt, &places, toolbar);
            }
            (Some(outcome), None) => self.result(ui, scene, attempt, outcome, &places),
            (Some(_), Some(part)) => {
                let review = attempt.review();
                let side = &mut region(ui, "side place", places.side);
                scrolling(side, "review", |ui| review::show(ui, scene, attempt, &review, part));
                let marks = |cell| part.marks(&review, cell);
                let board = view(attempt, attempt.challenge().puzzle().board(), &marks, &[]);
                BoardView { preview: Preview::Cell, ..board }.show(
                    ui,
                    scene,
                    places.board,
                    &mut self.cursor,
                );
            }
        }
        status::heading(ui, scene, attempt, &places);
    }

    fn board(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, places: &Arrangement) {
        let reading =
            attempt.reading().filter(|_| self.telescope.lens(scene, attempt) == Some(Lens::Table));
        let top_row: Vec<Cell> =
            reading.iter().flat_map(|reading| reading.sum.press.cells()).collect();
        let layout = Layout::new(attempt.rules().shape());
        let marks = |cell| {
            let (in_hinted_row, is_hinted) = match attempt.hint() {
                Some(HintStep::Row(hint)) => {
                    (layout.place(hint.cell).0 == layout.place(cell).0, false)
                }
                Some(HintStep::Star(hint)) => (false, hint.cell == cell),
                _ => (false, false),
            };
            let in_pattern =
                self.telescope.pointed.as_ref().is_some_and(|pattern| pattern.contains(cell));
            let pencil =
                if attempt.pressed().contains(cell) { Pencil::Pressed } else { Pencil::Pending };
            Marks {
                ring: is_hinted
                    || attempt.overlay().is_some_and(|solution| solution.contains(cell)),
                pointer: top_row.contains(&cell),
                pencil: attempt.marks().contains(cell).then_some(pencil),
                shade: (in_hinted_row || in_pattern).then_some(Shade::Help),
                label: None,
            }
        };
        let ripples = scene.motion.ripples(ui);
        let board = view(attempt, attempt.board(), &marks, &ripples);
        board.rest_focus(ui, self.cursor);
        let response = board.show(ui, scene, places.board, &mut self.cursor);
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
        let (mut toolbar, mut toggled) = (Some(toolbar), false);
        let is_open = self.telescope.lens(scene, attempt).is_some();
        let notes = |ui: &mut Ui| {
            status::notes(ui, scene, attempt);
            coach::show(ui, scene, attempt, is_open);
        };
        if let Some(rect) = places.toolbar {
            toggled = toolbar.take().is_some_and(|toolbar| toolbar.show_centered(ui, scene, rect));
        }
        scrolling(&mut region(ui, "side place", places.side), "side", |ui| {
            let (top, bottom) = (ui.cursor().min, ui.cursor().top() + places.side.height());
            if focus::changed(ui, "hint in view", attempt.hint().cloned())
                && attempt.hint().is_some()
            {
                ui.scroll_to_rect(egui::Rect::from_min_max(top, top), Some(egui::Align::TOP));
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
        });
        if let Some(rect) = places.notes {
            scrolling(&mut region(ui, "notes place", rect), "notes", notes);
        }
        if toggled {
            self.telescope.is_open = !self.telescope.is_open;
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
        view(attempt, attempt.board(), &|_| Marks::default(), &scene.motion.ripples(ui))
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
        id: Id::unique(attempt.challenge().id()),
        rules: attempt.rules(),
        board,
        marks,
        ripples,
        preview: Preview::Press,
    }
}
