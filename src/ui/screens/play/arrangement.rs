//! Where the parts of the play screen go, for any window and text size.
//!
//! The board, the counts, Undo and Restart have panels that never scroll. Each panel keeps its size
//! even while it is empty, so that the board never moves under the pointer.

use egui::{Align2, Aligned, Frame, Margin, Panel, Rect, Ui, vec2};

use super::panels::Emphasis;
use super::{Play, result, status, toolbar};
use crate::game::{Attempt, Outcome};
use crate::ui::screens::Scene;
use crate::ui::screens::common::backdrop;
use crate::ui::style;
use crate::ui::widgets::{RING, board, page_frame, panel, scrolling};

/// The most of the height that a board takes from what is under it.
const BOARD_SHARE: f32 = 0.66;
const SMALL_BOARD_SHARE: f32 = 0.28;

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    /// Notes on the left, the board in the middle, and the telescope on the right.
    Wide,
    /// The board, and one column beside it for all else.
    Beside,
    /// One above the other, as on a phone.
    Stacked,
}

impl Arrangement {
    fn of(window: Rect) -> Self {
        if window.width() >= 1100.0 && window.height() >= 600.0 {
            Self::Wide
        } else if window.width() >= 1.1 * window.height() {
            Self::Beside
        } else {
            Self::Stacked
        }
    }
}

fn fixed(
    ui: &mut Ui,
    panel: Panel,
    size: f32,
    margin: impl Into<Margin>,
    content: impl FnOnce(&mut Ui),
) {
    let frame = Frame::NONE.inner_margin(margin);
    panel
        .resizable(false)
        .show_separator_line(false)
        .exact_size(size)
        .frame(frame)
        .show(ui, content);
}

/// A panel for one row of controls, with room for their focus rings.
fn row(ui: &mut Ui, panel: Panel, height: f32, content: impl FnOnce(&mut Ui)) {
    let ring = if style::is_tiny(ui) { 2 } else { RING };
    fixed(ui, panel, height + 2.0 * f32::from(ring), Margin::symmetric(RING, ring), content);
}

fn toolbar_row(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    row(ui, Panel::bottom("toolbar"), ui.spacing().interact_size.y.max(40.0) + 6.0, content);
}

/// What the panels have left.
fn rest(ui: &Ui) -> Rect {
    ui.available_rect_before_wrap().shrink(RING.into())
}

fn page(ui: &mut Ui, scene: &Scene, content: impl FnOnce(&mut Ui, Arrangement)) {
    let window = ui.available_rect_before_wrap();
    let arrangement = Arrangement::of(window);
    let mut frame = page_frame(ui);
    if arrangement == Arrangement::Wide {
        let radius = (0.3 * window.height()).min(0.18 * window.width());
        backdrop::paint_world(ui, scene, window.left_bottom() + vec2(0.5, -0.6) * radius, radius);
        frame = frame.inner_margin(Margin::symmetric(32, 26));
    } else {
        let radius = 0.27 * window.size().min_elem();
        backdrop::paint_world(ui, scene, window.right_bottom() - vec2(0.7, 0.75) * radius, radius);
    }
    ui.multiply_opacity(scene.motion.arrived.eased(ui, 0.0, 0.25));
    frame.show(ui, |ui| content(ui, arrangement));
}

fn side_width(ui: &Ui, arrangement: Arrangement) -> f32 {
    let room = ui.available_size();
    match arrangement {
        Arrangement::Wide => 276.0,
        _ => (room.x - room.y).clamp((0.46 * room.x).min(280.0), 420.0).floor(),
    }
}

/// The way back, the title and the counts, in a bar across `ui`.
fn bar(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    let height = ui.spacing().interact_size.y;
    let is_one_row = ui.available_width() >= 330.0;
    let tall = if is_one_row && !style::is_tiny(ui) { height.max(42.0) } else { height };
    row(ui, Panel::top("title"), tall, |ui| status::title_bar(ui, scene, attempt, is_one_row));
    if !is_one_row {
        row(ui, Panel::top("counts"), 20.0, |ui| status::count_line(ui, scene, attempt));
    }
}

/// The top of a wide window, and its left column.
fn wide_heading(ui: &mut Ui, scene: &Scene, attempt: &Attempt, notes: impl FnOnce(&mut Ui)) {
    let height = ui.spacing().interact_size.y;
    row(ui, Panel::top("links"), height, |ui| status::links(ui, scene));
    fixed(
        ui,
        Panel::left("status"),
        side_width(ui, Arrangement::Wide),
        Margin { right: 8, ..Margin::ZERO },
        |ui| {
            Frame::NONE.inner_margin(RING).show(ui, |ui| status::heading(ui, scene, attempt));
            scrolling(ui, "status", notes);
        },
    );
}

impl Play {
    pub(super) fn playing(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        self.follow_lesson(attempt);
        self.panels.of(attempt).rest_focus(ui);
        // What is under the board needs the width more than the board does.
        let wants_width =
            self.emphasis(attempt) == Emphasis::UnderBoard && ui.available_height() >= 440.0;
        page(ui, scene, |ui, arrangement| match arrangement {
            Arrangement::Wide => self.wide(ui, scene, attempt),
            Arrangement::Beside if wants_width => {
                self.compact(ui, scene, attempt, Arrangement::Stacked)
            }
            Arrangement::Beside | Arrangement::Stacked => {
                self.compact(ui, scene, attempt, arrangement)
            }
        });
    }

    fn emphasis(&mut self, attempt: &Attempt) -> Emphasis {
        self.panels.of(attempt).emphasis()
    }

    /// Under or beside the board, and keeping the board's share of the room.
    fn side_panel(
        &mut self,
        ui: &mut Ui,
        attempt: &Attempt,
        arrangement: Arrangement,
        content: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let (_, rows) = attempt.rules().shape().size();
        let for_fingers = rows as f32 * style::FINGER / ui.available_height();
        let share = match self.emphasis(attempt) {
            _ if self.review.is_some() => for_fingers.clamp(0.34, BOARD_SHARE),
            Emphasis::Board => BOARD_SHARE,
            Emphasis::UnderBoard => SMALL_BOARD_SHARE,
            // The card gets what the cells can spare, and a lesson at least the room for its longest step.
            Emphasis::Card => for_fingers.clamp(0.44, BOARD_SHARE),
            Emphasis::Lesson => for_fingers.clamp(0.44, 0.6),
        };
        let content = |ui: &mut Ui| content(self, ui);
        if arrangement == Arrangement::Stacked {
            let room = ui.available_size();
            let board_height =
                board::height_at(attempt.rules(), room.x).max(56.0).min(share * room.y);
            fixed(ui, Panel::bottom("under"), (room.y - board_height).floor(), 0, content);
        } else {
            let margin = Margin { left: RING, ..Margin::ZERO };
            fixed(ui, Panel::right("side"), side_width(ui, arrangement), margin, content);
        }
    }

    fn whole_toolbar(&mut self, ui: &mut Ui, scene: &Scene) {
        toolbar_row(ui, |ui| {
            Aligned::new(Align2::CENTER_BOTTOM)
                .show(ui, |ui| ui.horizontal(|ui| self.tools(ui, scene, &toolbar::ALL)));
        });
    }

    fn wide(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        let emphasis = self.emphasis(attempt);
        self.whole_toolbar(ui, scene);
        wide_heading(ui, scene, attempt, |ui| {
            if emphasis != Emphasis::Card {
                self.notes(ui, scene, attempt);
            }
            status::flawless_note(ui, scene, attempt);
        });
        self.side_panel(ui, attempt, Arrangement::Wide, |play, ui| {
            scrolling(ui, "side", |ui| {
                // This column is the taller of the two.
                if emphasis == Emphasis::Card {
                    play.notes(ui, scene, attempt);
                }
                play.panels.of(attempt).side(ui, scene);
                play.sharing(ui, scene, attempt, false);
            });
        });
        if emphasis == Emphasis::UnderBoard {
            let room =
                board::room_for(ui, attempt.rules(), SMALL_BOARD_SHARE * ui.available_height());
            self.board(ui, scene, attempt, room.shrink(RING.into()));
            scrolling(ui, "under the board", |ui| self.panels.of(attempt).under_board(ui, scene));
        } else {
            self.board(ui, scene, attempt, rest(ui));
        }
    }

    /// The title, the counts, and as many tools as fit in a row. Returns how many those are.
    fn bars(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &Attempt,
        has_all_tools: bool,
    ) -> usize {
        bar(ui, scene, attempt);
        let mut count = toolbar::ALL.len();
        if has_all_tools {
            self.whole_toolbar(ui, scene);
        } else {
            let height = ui.spacing().interact_size.y;
            row(ui, Panel::bottom("tools"), height, |ui| count = self.first_tools(ui, scene));
        }
        count
    }

    fn compact(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, arrangement: Arrangement) {
        let has_all_tools =
            ui.available_width() >= toolbar::width(attempt) && ui.available_height() >= 440.0;
        // In a low window the board takes the whole height, and the column holds all else.
        let is_all_in_column = arrangement == Arrangement::Beside && !has_all_tools;
        let mut tools_in_bar = 0;
        if !is_all_in_column {
            tools_in_bar = self.bars(ui, scene, attempt, has_all_tools);
        }
        self.side_panel(ui, attempt, arrangement, |play, ui| {
            if is_all_in_column {
                tools_in_bar = play.bars(ui, scene, attempt, has_all_tools);
            }
            scrolling(ui, "side", |ui| {
                play.notes(ui, scene, attempt);
                play.panels.of(attempt).under_board(ui, scene);
                play.panels.of(attempt).side(ui, scene);
                status::flawless_note(ui, scene, attempt);
                play.other_tools(ui, scene, tools_in_bar);
                play.sharing(ui, scene, attempt, true);
            });
        });
        self.board(ui, scene, attempt, rest(ui));
    }

    pub(super) fn cleared(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &Attempt,
        outcome: Outcome,
    ) {
        result::paint_meteors(ui, scene, outcome);
        page(ui, scene, |ui, arrangement| {
            if arrangement == Arrangement::Wide {
                toolbar_row(ui, |_| {});
                wide_heading(ui, scene, attempt, |_| {});
            } else {
                bar(ui, scene, attempt);
            }
            // A constellation is not to be covered, so its card stands beside it.
            let is_card_beside = self.emphasis(attempt) == Emphasis::Card;
            if self.review.is_some() || is_card_beside || arrangement == Arrangement::Wide {
                self.side_panel(ui, attempt, arrangement, |play, ui| match &mut play.review {
                    Some(review) => scrolling(ui, "review", |ui| {
                        panel(ui, |ui| {
                            review.show(ui, scene, attempt);
                            result::buttons(ui, scene, attempt);
                        })
                    }),
                    None if is_card_beside => play.result(ui, scene, attempt, outcome),
                    None => {}
                });
            }
            if self.review.is_some() {
                self.reviewed_board(ui, scene, attempt, rest(ui));
            } else {
                self.cleared_board(ui, scene, attempt, rest(ui));
                if !is_card_beside {
                    self.result(ui, scene, attempt, outcome);
                }
            }
        });
    }
}
