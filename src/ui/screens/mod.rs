//! The screens. Each reads a [`Scene`], keeps only its own view state, and leaves [`Request`]s.
//! None opens a file, a dialog or a thread.

pub mod atlas;
pub mod common;
pub mod deep_space;
pub mod ending;
pub mod guide;
pub mod map;
pub mod menu;
pub mod notice;
pub mod observatory;
pub mod play;
pub mod solve;
pub mod workshop;

pub use common::errand::{Errand, Note};
pub use common::keymap::{Command, Keymap};
pub use common::request::{Destination, Export, ProgressRequest, ReadAs, Request, WorkshopRequest};
pub use common::route::{DeepSpacePage, MenuPage, Route, SolveStep, Tab, WorkshopPage};
pub use common::scene::{Home, Scene};
