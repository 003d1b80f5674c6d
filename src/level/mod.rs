//! Level packs, and the voyage that nine of them make.

mod pack;
mod voyage;

pub(crate) use pack::{Level, Pack};
pub(crate) use voyage::{Planet, Stop};

#[cfg(test)]
mod tests;
