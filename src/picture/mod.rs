//! Turns the pixels of a screenshot or a photo into a grid of states, with its doubts. It knows nothing of
//! puzzles or of the window.
//!
//! 1. `blobs` finds the shapes in the picture.
//! 2. `lattices` proposes grids where shapes repeat, and `outlines` where one large shape is cut by straight lines.
//! 3. `extent` adds and drops outer rows, by whether their cells look like the others.
//! 4. `kinds` sorts each grid's cells, and `candidates` takes the largest that falls cleanly into a few kinds.
//! 5. `states` gives each cell the state of the named cell that it looks like.

mod blobs;
mod candidates;
#[cfg(not(web))]
mod decode;
#[cfg(any(test, feature = "internals"))]
pub(crate) mod drawn;
mod extent;
mod grid;
mod kinds;
mod lattices;
mod outlines;
mod patch;
mod raster;
mod states;

use serde::{Deserialize, Serialize};

#[cfg(not(web))]
pub(crate) use decode::decode;
pub(crate) use grid::{Grid, MAX_SIDE};
use kinds::Kinds;
use patch::Patch;
use raster::Raster;
pub(crate) use states::{NamingError, Sorted};

pub(crate) const MAX_MEBIBYTES: u64 = 64;
pub(crate) const MAX_MEGAPIXELS: u64 = 50;
/// A larger picture is scaled down to this many pixels a side as it is decoded.
const MAX_KEPT_SIDE: u32 = 1600;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub(crate) enum PictureError {
    #[error("it is a damaged picture, or not a PNG, a JPEG or a WebP")]
    Undecodable,
    #[error("a picture is limited to {MAX_MEGAPIXELS} megapixels and {MAX_MEBIBYTES} MiB")]
    TooLarge,
}

/// The right way up, and never empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Picture {
    size: [u32; 2],
    /// Before it was scaled down.
    original_size: [u32; 2],
    #[serde(with = "serde_bytes")]
    rgb: Vec<u8>,
}

/// The cells of one grid of a picture.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub grid: Grid,
    /// Whether another grid would do nearly as well, or the edge of this one cannot be seen.
    pub is_grid_in_doubt: bool,
    /// For each cell in reading order. Cells that look alike have one number, counted from 0.
    pub kinds: Vec<u8>,
    patches: Vec<Patch>,
}

/// Whether a file is meant as a picture, of a format that is read or not.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    // A text may begin as the simplest formats do, but none has a NUL.
    image::guess_format(bytes).is_ok() && bytes.contains(&0)
}

/// The size at which a picture is kept: smaller by a whole factor, so that cells which were alike stay so.
pub(crate) fn kept_size([width, height]: [u32; 2]) -> Result<[u32; 2], PictureError> {
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooLarge);
    }
    let factor = width.max(height).div_ceil(MAX_KEPT_SIDE).max(1);
    Ok([width.div_ceil(factor), height.div_ceil(factor)])
}

impl Picture {
    /// Four bytes a pixel, not premultiplied. What is transparent becomes white.
    pub fn from_rgba(
        size: [u32; 2],
        original_size: [u32; 2],
        rgba: &[u8],
    ) -> Result<Self, PictureError> {
        if size.contains(&0) || rgba.len() as u64 != 4 * u64::from(size[0]) * u64::from(size[1]) {
            return Err(PictureError::Undecodable);
        }
        let over_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            [red, green, blue]
                .map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
        };
        Ok(Self {
            size,
            original_size,
            rgb: rgba.as_chunks().0.iter().flat_map(over_white).collect(),
        })
    }

    /// For pixels that are at their full size, as on the clipboard.
    pub fn from_large_rgba(size: [u32; 2], rgba: Vec<u8>) -> Result<Self, PictureError> {
        let [width, height] = kept_size(size)?;
        let whole = image::RgbaImage::from_raw(size[0], size[1], rgba)
            .filter(|_| width.min(height) > 0)
            .ok_or(PictureError::Undecodable)?;
        Self::from_rgba([width, height], size, &image::imageops::thumbnail(&whole, width, height))
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    pub fn original_size(&self) -> [u32; 2] {
        self.original_size
    }

    pub fn rgb(&self) -> &[u8] {
        &self.rgb
    }

    /// Looks for the board. `size` is its columns and rows, if those are known.
    pub fn find_board(&self, size: Option<(usize, usize)>) -> Option<Reading> {
        candidates::best(&Raster::new(self), size)
    }

    /// With a grid that the user has given.
    pub fn read_grid(&self, grid: Grid) -> Reading {
        let patches = Raster::new(self).patches(&grid);
        Reading { grid, is_grid_in_doubt: false, kinds: Kinds::of(&patches).numbers, patches }
    }

    /// The columns and rows of the board between these corners.
    pub fn size_between(&self, corners: [glam::Vec2; 4]) -> Option<(usize, usize)> {
        outlines::size_between(&Raster::new(self), corners)
    }
}

impl Reading {
    /// What the user is shown for a kind.
    pub fn letter(kind: u8) -> char {
        char::from(b'A' + kind)
    }

    pub fn kind_count(&self) -> usize {
        self.kinds.iter().max().map_or(0, |&last| usize::from(last) + 1)
    }

    /// `named` has, for each state, a cell that is in it. One of two states may be left out.
    pub fn sort(&self, named: &[Option<usize>]) -> Result<Sorted, NamingError> {
        states::sort(self, named)
    }
}

#[cfg(test)]
mod tests;
