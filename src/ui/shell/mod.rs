//! The app. It owns all state, shows one screen, and carries out that screen's requests.

mod app;
mod bringing;
mod dawn;
mod draft_solver;
mod files;
mod input;
mod jobs;
mod navigation;
mod opening;
mod pack_jobs;
#[cfg(web)]
mod page;
mod plain;
mod preferences;
mod progress;
mod requests;
mod sounds;
mod speech;
mod tasks;
mod trail;
mod views;
#[cfg(not(web))]
mod window;
mod workshop;
mod zoom;

pub(crate) use app::App;
#[cfg(web)]
pub(crate) use page::open_page;
#[cfg(not(web))]
pub(crate) use window::open_window;
