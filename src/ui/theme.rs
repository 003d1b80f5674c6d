//! Colors, type and margins. Nothing is left in egui's own style.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Vec2, vec2,
};

pub const NIGHT: Color32 = Color32::from_rgb(0x06, 0x08, 0x16);
pub const DUSK: Color32 = Color32::from_rgb(0x0D, 0x0F, 0x28);
pub const PANEL: Color32 = Color32::from_rgb(0x11, 0x15, 0x2C);
pub const RAISED: Color32 = Color32::from_rgb(0x1B, 0x21, 0x42);
pub const TINT: Color32 = Color32::from_rgb(0x2B, 0x32, 0x66);
pub const LINE: Color32 = Color32::from_rgb(0x34, 0x3C, 0x60);
pub const DIM: Color32 = Color32::from_rgb(0x66, 0x70, 0xA4);
pub const TEXT: Color32 = Color32::from_rgb(0xEC, 0xEF, 0xFA);
pub const QUIET: Color32 = Color32::from_rgb(0x9E, 0xA7, 0xC6);
/// For achievement, and for a screen's one primary button.
pub const GOLD: Color32 = Color32::from_rgb(0xFF, 0xCD, 0x5C);
pub const SILVER: Color32 = Color32::from_rgb(0xCF, 0xD8, 0xEA);
pub const BRONZE: Color32 = Color32::from_rgb(0xD6, 0x8C, 0x58);
pub const STARLIGHT: Color32 = Color32::from_rgb(0xFF, 0xE0, 0x9A);
/// For help.
pub const MINT: Color32 = Color32::from_rgb(0x68, 0xE8, 0xC4);
pub const DEEP_MINT: Color32 = Color32::from_rgb(0x19, 0x3C, 0x43);
/// For what the player has pencilled in.
pub const PENCIL: Color32 = Color32::from_rgb(0xD2, 0xB0, 0xFF);
/// For trouble.
pub const CORAL: Color32 = Color32::from_rgb(0xFF, 0x9C, 0x8C);

/// The window that the screens are drawn for. A larger one scales them up.
pub const USUAL_WINDOW: Vec2 = vec2(1200.0, 780.0);
pub const SMALLEST_WINDOW: Vec2 = vec2(800.0, 600.0);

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

/// Light that adds to what is behind it. A strength of 1 adds the whole color.
pub fn light(color: Color32, strength: f32) -> Color32 {
    color.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}

/// The space between the window's edge and a screen.
pub fn margin(window: Vec2) -> f32 {
    match window.x.min(window.y * 1.6) {
        ..640.0 => 8.0,
        ..1100.0 => 24.0,
        _ => 48.0,
    }
}

/// The part of the window that a tab fills.
pub fn page(window: egui::Rect) -> egui::Rect {
    let margin = margin(window.size());
    window.shrink2(vec2(margin, margin.min(36.0)))
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, regular(15.0));
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.scroll.dormant_handle_opacity = 0.9;
        style.spacing.scroll.active_handle_opacity = 0.9;
        style.spacing.scroll.floating_width = 4.0;
        style.spacing.scroll.floating_allocated_width = 10.0;
        style.spacing.scroll.bar_width = 8.0;
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(TEXT);
        // Four copies of each glyph, a quarter of a pixel apart, would cost megabytes.
        visuals.text_options.subpixel_binning = false;
        visuals.extreme_bg_color = NIGHT;
        visuals.selection.bg_fill = TINT;
        visuals.selection.stroke.color = TEXT;
        // A blinking cursor would never let the window rest.
        visuals.text_cursor = egui::style::TextCursorStyle {
            stroke: Stroke::new(2.0, MINT),
            blink: false,
            ..Default::default()
        };
        visuals.window_fill = RAISED;
        visuals.window_stroke = Stroke::new(1.0, LINE);
        let widgets = &mut visuals.widgets;
        for (state, handle) in [
            (&mut widgets.inactive, DIM),
            (&mut widgets.hovered, QUIET),
            (&mut widgets.active, TEXT),
        ] {
            state.fg_stroke.color = handle;
        }
        // Debug builds would outline a screen in red for one frame whenever it replaces another.
        #[cfg(debug_assertions)]
        {
            style.debug.warn_if_rect_changes_id = false;
            style.debug.show_unaligned = false;
            style.debug.consecutive_multipass_warning_cutoff = None;
        }
    });
}

fn fonts() -> FontDefinitions {
    let files: [(&str, &'static [u8]); 6] = [
        ("latin", include_bytes!("../../assets/fonts/Inter-Regular.otf")),
        ("latin-medium", include_bytes!("../../assets/fonts/Inter-Medium.otf")),
        ("latin-semibold", include_bytes!("../../assets/fonts/Inter-SemiBold.otf")),
        ("japanese", include_bytes!("../../assets/fonts/Mplus1-Regular.otf")),
        ("japanese-semibold", include_bytes!("../../assets/fonts/Mplus1-SemiBold.otf")),
        ("math", include_bytes!("../../assets/fonts/NotoSansMath-Regular.ttf")),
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
