//! The mathematics that the Observatory lets a player handle. Everything is computed; no table of
//! results is stored.

pub(crate) mod chebyshev;
pub(crate) mod exhibits;
pub(crate) mod gauss;
pub(crate) mod kronecker;
pub(crate) mod reduction;
