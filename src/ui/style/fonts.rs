//! The typefaces, in three weights.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily, FontId};

use crate::fonts;

const MEDIUM: &str = "medium";
const SEMIBOLD: &str = "semibold";

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn medium(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(MEDIUM.into()))
}

pub fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SEMIBOLD.into()))
}

pub(super) fn definitions() -> FontDefinitions {
    let files: [(&str, &'static [u8]); 6] = [
        ("latin", fonts::LATIN),
        ("latin-medium", fonts::LATIN_MEDIUM),
        ("latin-semibold", fonts::LATIN_SEMIBOLD),
        ("japanese", fonts::JAPANESE),
        ("japanese-semibold", fonts::JAPANESE_SEMIBOLD),
        ("math", fonts::MATH),
    ];
    let families = [
        (FontFamily::Proportional, ["latin", "japanese", "math"]),
        (FontFamily::Monospace, ["latin", "japanese", "math"]),
        (FontFamily::Name(MEDIUM.into()), ["latin-medium", "japanese", "math"]),
        (FontFamily::Name(SEMIBOLD.into()), ["latin-semibold", "japanese-semibold", "math"]),
    ];
    FontDefinitions {
        font_data: files
            .map(|(name, bytes)| (name.into(), Arc::new(FontData::from_static(bytes))))
            .into(),
        families: families.map(|(family, names)| (family, names.map(String::from).into())).into(),
    }
}
