//! Sound, synthesized as it plays: which notes an event has, and how they mix into samples.

mod mixer;
mod score;

pub(crate) use mixer::{Note, SharedMixer};
pub(crate) use score::Sound;
