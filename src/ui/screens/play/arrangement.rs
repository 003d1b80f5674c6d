//! Where the parts of the play screen go, for any window and text size.
//!
//! The board takes the largest square that the other parts leave. Their room is kept even while
//! they are empty, so that the board never moves under the pointer.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::ui::theme;

const TOOLBAR_HEIGHT: f32 = 40.0;

#[derive(Clone, Copy)]
pub enum Heading {
    /// At the top of a column left of the board.
    Column(Rect),
    /// In one line above everything.
    Bar(Rect),
}

pub struct Arrangement {
    pub heading: Heading,
    pub board: Rect,
    /// The column for the telescope. It also takes the notes and the toolbar when they have no
    /// place of their own.
    pub side: Rect,
    pub notes: Option<Rect>,
    pub toolbar: Option<Rect>,
    /// The planet's center and radius.
    pub planet: (Pos2, f32),
}

impl Arrangement {
    pub fn new(window: Rect, toolbar_width: f32) -> Self {
        if window.width() >= 1100.0 && window.height() >= 600.0 {
            Self::wide(window)
        } else {
            Self::compact(window, toolbar_width)
        }
    }

    fn wide(window: Rect) -> Self {
        const COLUMN: f32 = 256.0;
        const GAP: f32 = 24.0;

        let page = window.shrink2(vec2(40.0, 32.0));
        let toolbar = page.with_min_y(page.bottom() - TOOLBAR_HEIGHT);
        let middle = page.shrink2(vec2(COLUMN + GAP, 0.0)).with_max_y(toolbar.top() - GAP);
        let board = Rect::from_center_size(middle.center(), Vec2::splat(middle.size().min_elem()));
        let left = page.with_max_x(page.left() + COLUMN).with_max_y(middle.bottom());
        let (heading, notes) = left.split_top_bottom_at_y(left.top() + 216.0);
        let side_left = board.right() + GAP;
        let side = Rect::from_x_y_ranges(
            side_left..=page.right().min(side_left + 300.0),
            board.top().max(page.top() + 48.0) + 4.0..=middle.bottom(),
        );
        let radius = (0.3 * window.height()).min(0.66 * (board.left() - window.left()));
        Self {
            heading: Heading::Column(heading),
            board,
            side,
            notes: Some(notes),
            toolbar: Some(toolbar),
            planet: (window.left_bottom() + vec2(0.5, -0.6) * radius, radius),
        }
    }

    fn compact(window: Rect, toolbar_width: f32) -> Self {
        let margin = theme::margin(window.size());
        let gap = margin.min(16.0);
        let page = window.shrink2(vec2(margin, gap));
        let (bar, rest) = page
            .split_top_bottom_at_y(page.top() + if page.height() < 400.0 { 32.0 } else { 48.0 });
        let mut rest = rest.with_min_y(rest.top() + gap / 2.0);
        let toolbar = (toolbar_width <= page.width() && page.height() >= 440.0)
            .then(|| page.with_min_y(page.bottom() - TOOLBAR_HEIGHT));
        if let Some(toolbar) = toolbar {
            rest.max.y = toolbar.top() - gap;
        }

        let column = (0.36 * rest.width()).clamp(176.0, 280.0);
        let beside = rest.height().min(rest.width() - column - gap);
        let above = rest.width().min(0.62 * rest.height());
        let (board, side) = if beside >= above {
            let column = (rest.width() - beside - gap).min(320.0);
            let left = rest.center().x - (beside + gap + column) / 2.0;
            let board = Rect::from_min_size(pos2(left, rest.top()), Vec2::splat(beside));
            (
                board,
                Rect::from_min_size(
                    board.right_top() + vec2(gap, 4.0),
                    vec2(column, rest.height() - 8.0),
                ),
            )
        } else {
            let board =
                Rect::from_min_size(rest.center_top() - vec2(above / 2.0, 0.0), Vec2::splat(above));
            (board, rest.with_min_y(board.bottom() + gap))
        };
        let radius = 0.27 * window.size().min_elem();
        let planet = (window.right_bottom() - vec2(0.7, 0.75) * radius, radius);
        Self { heading: Heading::Bar(bar), board, side, notes: None, toolbar, planet }
    }
}
