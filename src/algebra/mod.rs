//! Linear algebra modulo 2 to 6. Nothing here knows about boards.

mod coset;
mod descent;
mod effort;
mod elimination;
mod factored;
mod vector;

pub(crate) use coset::{Generator, lightest, walk};
pub(crate) use effort::{Effort, Search, Watch};
pub(crate) use elimination::{RowOperation, eliminate};
pub(crate) use factored::Factored;
pub(crate) use vector::Vector;
