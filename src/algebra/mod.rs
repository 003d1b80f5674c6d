//! Linear algebra modulo 2 to 10, and in whole numbers. Nothing here knows about boards.

mod coset;
mod effort;
mod elimination;
mod factored;
mod integers;
mod lightest;
mod path;
mod polynomial;
mod vector;
pub(crate) mod words;

pub(crate) use coset::{Generator, walk};
pub(crate) use effort::{Effort, Meter, Search, Watch};
pub(crate) use elimination::{RowOperation, eliminate};
pub(crate) use factored::Factored;
pub(crate) use integers::{Unsolved, WholeSolutions, solve_whole};
pub(crate) use lightest::{Classes, lightest};
pub(crate) use path::Path;
pub(crate) use polynomial::{Argument, Euclid, Polynomial};
pub(crate) use vector::Vector;
