//! Where puzzles come from: the packs of the voyage and of deep space, free play, and the date.

mod any_name;
mod batch;
pub(crate) mod daily;
mod deep_space;
mod embedded;
mod free;
mod import;
mod night;
mod pack;
mod pack_level;
pub(crate) mod presets;
mod several;
mod stored_level;
#[cfg(any(test, feature = "survey"))]
pub(crate) mod survey;
mod teaching;
mod voyage;

pub(crate) use batch::{Batch, BatchError, Charts};
pub(crate) use deep_space::{DeepSpacePack, World};
pub(crate) use free::{Difficulty, FreePlay};
pub(crate) use import::{Import, ImportError};
pub(crate) use night::{NightPlan, Syllabus};
pub(crate) use pack::{Level, Pack, PackError};
pub(crate) use pack_level::PackLevel;
pub(crate) use several::each_text;
pub(crate) use stored_level::BoardError;
pub(crate) use teaching::{Teaching, Tool, Topic};
pub(crate) use voyage::{Face, Planet, VoyageLevel};

#[cfg(test)]
mod tests;
