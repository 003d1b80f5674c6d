//! The typefaces, in three weights.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily, FontId};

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
        ("latin", include_bytes!("../../../assets/fonts/Inter-Regular.otf")),
        ("latin-medium", include_bytes!("../../../assets/fonts/Inter-Medium.otf")),
        ("latin-semibold", include_bytes!("../../../assets/fonts/Inter-SemiBold.otf")),
        ("japanese", include_bytes!("../../../assets/fonts/Mplus1-Regular.otf")),
        ("japanese-semibold", include_bytes!("../../../assets/fonts/Mplus1-SemiBold.otf")),
        ("math", include_bytes!("../../../assets/fonts/NotoSansMath-Regular.ttf")),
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
