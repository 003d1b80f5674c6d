//! The pieces that screens are made of. Each knows only its arguments, names itself for screen
//! readers, and shows its focus. A control changes its value in place and returns a `Response`.

pub mod board;
mod button;
mod containers;
pub mod controls;
pub mod field;
pub mod focus;
pub mod matrix;
pub mod miniature;
mod painted_button;
mod pattern;
mod plot;
mod text;

pub use button::{Button, Look};
pub use containers::*;
pub use painted_button::PaintedButton;
pub use pattern::PatternTile;
pub use plot::Plot;
pub use text::{Text, describe, with_eye, with_gem, with_medal, with_sign};
