//! The pieces that screens are made of. Each names itself for screen readers and shows its focus.

pub mod board;
mod button;
pub mod focus;
mod label;
pub mod miniature;
mod panel;

pub use button::{Button, Look};
pub use label::{Text, describe};
pub use panel::{card, panel, region, scrolling};
