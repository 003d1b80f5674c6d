//! The pieces that screens are made of. Each names itself for screen readers and shows its focus.

pub mod board;
mod button;
pub mod chart;
pub mod controls;
pub mod field;
pub mod focus;
mod label;
pub mod matrix;
pub mod miniature;
mod panel;
pub mod pattern;

pub use button::{Button, Look};
pub use label::{Text, describe, labeled_row, with_eye, with_medal};
pub use panel::{card, panel, region, scrolling, tiles, two_columns};
