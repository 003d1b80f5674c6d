//! Sizes that follow the window and the hand. All are in points, which larger text makes fewer.

use egui::{Context, Margin, Ui, Vec2, vec2};

use super::InputMode;

/// The window that the screens are drawn for. A larger one scales them up.
pub const USUAL_WINDOW: Vec2 = vec2(1200.0, 780.0);
/// A phone's width, either way up.
pub const SMALLEST_WINDOW: Vec2 = Vec2::splat(360.0);
/// In percent.
pub const TEXT_SIZES: std::ops::RangeInclusive<u16> = 100..=200;
/// The least side of a control for a finger, before any zoom.
pub const FINGER: f32 = 44.0;
pub const CONTROL_CORNER: u8 = 10;

/// Whether the window is as narrow as a phone, or the text so large that it might as well be.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width() < 640.0
}

/// Whether there is little room either way, so that every point counts.
pub fn is_tiny(ctx: &Context) -> bool {
    ctx.content_rect().size().min_elem() < 320.0
}

/// The space between the window's edge and a screen.
pub fn page_margin(ctx: &Context) -> Margin {
    let window = ctx.content_rect();
    match window.width().min(1.6 * window.height()) {
        ..340.0 => Margin::same(4),
        ..700.0 => Margin::same(8),
        ..1100.0 => Margin::symmetric(24, 16),
        _ => Margin::symmetric(48, 36),
    }
}

/// Makes the controls in `ui` large enough for a finger wherever one is likely.
pub fn fit_controls(ui: &mut Ui) {
    let is_phone = ui.content_rect().size().min_elem() * ui.zoom_factor() < 500.0;
    let for_finger = is_phone || InputMode::of(ui) == InputMode::Touch;
    let side = if for_finger { FINGER / ui.zoom_factor() } else { 0.0 };
    let is_tiny = is_tiny(ui);
    let spacing = ui.spacing_mut();
    spacing.interact_size = Vec2::splat(side.ceil().max(if is_tiny { 26.0 } else { 32.0 }));
    spacing.button_padding = vec2(if is_tiny { 6.0 } else { 12.0 }, 3.0);
    spacing.item_spacing = Vec2::splat(if is_tiny { 5.0 } else { 8.0 });
}
