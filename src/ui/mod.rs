//! The window: the only part of the game that knows egui.

mod app;
mod art;
mod formula;
mod input;
mod job;
mod keys;
mod motion;
mod places;
mod preferences;
mod problems;
mod scene;
mod screens;
mod sounds;
mod speech;
mod surroundings;
mod text;
mod theme;
mod widgets;
mod window;
mod zoom;

pub(crate) use app::App;
pub(crate) use surroundings::Surroundings;
pub(crate) use window::open_window;

#[cfg(test)]
mod tests;
