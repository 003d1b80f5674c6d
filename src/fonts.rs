//! The files of the typefaces, for the window and for PDFs.

pub(crate) static LATIN: &[u8] = include_bytes!("../assets/fonts/Inter-Regular.otf");
pub(crate) static LATIN_MEDIUM: &[u8] = include_bytes!("../assets/fonts/Inter-Medium.otf");
pub(crate) static LATIN_SEMIBOLD: &[u8] = include_bytes!("../assets/fonts/Inter-SemiBold.otf");
pub(crate) static JAPANESE: &[u8] = include_bytes!("../assets/fonts/Mplus1-Regular.otf");
pub(crate) static JAPANESE_SEMIBOLD: &[u8] = include_bytes!("../assets/fonts/Mplus1-SemiBold.otf");
pub(crate) static MATH: &[u8] = include_bytes!("../assets/fonts/NotoSansMath-Regular.ttf");
