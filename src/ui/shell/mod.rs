//! The app. It owns all state, shows one screen, and carries out that screen's requests.

mod app;
mod draft_solver;
mod exporting;
mod input;
mod navigation;
mod pack_jobs;
mod preferences;
mod requests;
mod scenery;
mod sounds;
mod speech;
mod starter;
mod window;
mod workshop_jobs;
mod zoom;

pub(crate) use app::App;
pub(crate) use window::open_window;
