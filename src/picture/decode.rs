//! From the bytes of a PNG, a JPEG or a WebP to its pixels. A browser does this by itself.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits};

use super::{MAX_MEBIBYTES, MAX_MEGAPIXELS, Picture, PictureError, kept_size};

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            _ => Self::Undecodable,
        }
    }
}

/// The size is checked from the header, before any pixel is decoded.
pub(crate) fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
        return Err(PictureError::TooLarge);
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes)?);
    let mut limits = Limits::default();
    // A pixel of a PNG may take eight bytes.
    limits.max_alloc = Some(8 * MAX_MEGAPIXELS * 1_000_000);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let [kept_width, kept_height] = kept_size([width, height])?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    if kept_width != width || kept_height != height {
        image = image.thumbnail_exact(kept_width, kept_height);
    }
    let was_wide = image.width() > image.height();
    image.apply_orientation(orientation);
    let is_turned = was_wide != (image.width() > image.height());
    let original_size = if is_turned { [height, width] } else { [width, height] };
    Picture::from_rgba([image.width(), image.height()], original_size, &image.into_rgba8())
}
