//! All that differs between machines. The rest of the game reaches it through [`Storage`], and the
//! window through [`Platform`].

#[cfg(not(web))]
mod desktop;
#[cfg(feature = "window")]
mod job;
#[cfg(feature = "window")]
mod machine;
#[cfg(test)]
mod still;
mod storage;
#[cfg(web)]
pub(crate) mod web;

#[cfg(not(web))]
pub(crate) use desktop::Desktop;
#[cfg(all(feature = "window", not(web)))]
pub(crate) use desktop::{WindowError, run_window, show_message};
#[cfg(test)]
pub(crate) use still::Still;
pub(crate) use storage::{ListedFile, Lock, Storage, Work};
#[cfg(feature = "window")]
pub(crate) use {
    job::{Background, Crashed, Job, Reply, Task},
    machine::{Address, BroughtFile, FileSource, Offer, OfferedFile, Platform},
};

#[expect(clippy::disallowed_methods, reason = "all other chance comes from here")]
pub(crate) fn random_seed() -> u64 {
    rand::random()
}
