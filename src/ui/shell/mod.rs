//! The app. It owns all state, shows one screen, and carries out that screen's requests.

mod app;
mod clipboard;
mod draft_solver;
mod exporting;
mod input;
mod links;
mod navigation;
mod pack_jobs;
#[cfg(web)]
mod page;
mod preferences;
mod requests;
mod safekeeping;
mod scenery;
mod sounds;
mod speech;
mod starter;
mod tasks;
mod transfer;
#[cfg(not(web))]
mod window;
mod workshop_jobs;
mod zoom;

pub(crate) use app::App;
#[cfg(web)]
pub(crate) use page::open_page;
#[cfg(not(web))]
pub(crate) use window::open_window;
