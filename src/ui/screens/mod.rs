//! The screens. Each reads a [`Scene`](super::scene::Scene) and keeps only its own view state.

pub mod backdrop;
pub mod deep_space;
pub mod ending;
pub mod header;
mod level_tile;
pub mod map;
pub mod menu;
pub mod notice;
pub mod observatory;
pub mod play;
mod sharing;
mod variant_form;
pub mod workshop;
