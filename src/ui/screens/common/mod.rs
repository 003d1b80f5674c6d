//! What the screens share.

pub mod backdrop;
pub mod confirm;
pub(super) mod header;
pub mod keymap;
pub(super) mod level_tile;
pub(super) mod request;
pub(super) mod scene;
pub(super) mod sharing;
pub(super) mod variant_form;
