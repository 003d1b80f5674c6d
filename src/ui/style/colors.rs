//! The palette.

use egui::Color32;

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
/// For a chart's numbers and lines.
pub const AZURE: Color32 = Color32::from_rgb(0x94, 0xC4, 0xFF);
pub const CLOUD: Color32 = Color32::from_rgb(0x76, 0x7F, 0xB6);
pub const FOG: Color32 = Color32::from_rgb(0x55, 0x50, 0x94);
/// A cell of a chart that is still open.
pub const OPEN: Color32 = Color32::from_rgb(0x26, 0x2C, 0x5E);
/// For the first, second and third fact of an argument.
pub const FACT_COLORS: [Color32; 3] =
    [MINT, Color32::from_rgb(0xFF, 0xA8, 0xE8), Color32::from_rgb(0xFF, 0xB8, 0x70)];
/// For trouble.
pub const CORAL: Color32 = Color32::from_rgb(0xFF, 0x8C, 0x86);

/// Light that adds to what is behind it. A strength of 1 adds the whole color.
pub fn light(color: Color32, strength: f32) -> Color32 {
    color.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}
