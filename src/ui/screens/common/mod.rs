//! What the screens share.

pub(super) mod argument;
pub mod backdrop;
pub mod confirm;
pub(super) mod errand;
pub(super) mod exercise;
pub(super) mod header;
pub mod keymap;
pub(super) mod level_tile;
pub mod picture_tile;
pub mod portable;
pub(super) mod request;
pub mod route;
pub(super) mod scene;
pub(super) mod sharing;
pub(super) mod variant_form;
