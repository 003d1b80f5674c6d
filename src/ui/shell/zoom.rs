//! Scales the screens with the window, and again by the player's text size.

use egui::{Context, Pos2, RawInput, Rect, Vec2};

use crate::ui::style::{SMALLEST_WINDOW, USUAL_WINDOW};

/// The least room that a screen is laid out in: the smallest window at the largest text. A tiling
/// window manager can force a smaller window, which then shows a part of the screen.
const LEAST_ROOM: Vec2 = Vec2::new(SMALLEST_WINDOW.x / 2.0, SMALLEST_WINDOW.y / 2.0);

/// Sets the zoom before each pass, where `Context::set_zoom_factor` would lag a pass behind.
pub struct Zoom {
    /// The window's size before any zoom.
    window: Vec2,
    text_scale: f32,
    follows_window: bool,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { window: USUAL_WINDOW, text_scale: 1.0, follows_window: true }
    }
}

impl Zoom {
    pub fn window(ctx: &Context) -> Vec2 {
        ctx.plugin_or_default::<Self>().lock().window
    }

    /// From here on, only the text size scales the screens.
    pub fn ignore_window(ctx: &Context) {
        ctx.plugin_or_default::<Self>().lock().follows_window = false;
    }

    pub fn set_text_scale(ctx: &Context, scale: f32) {
        let zoom = ctx.plugin_or_default::<Self>();
        if std::mem::replace(&mut zoom.lock().text_scale, scale) != scale {
            ctx.request_repaint();
        }
    }
}

impl egui::Plugin for Zoom {
    fn debug_name(&self) -> &'static str {
        "zoom"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if let Some(rect) = input.screen_rect {
            self.window = (rect.size() * ctx.zoom_factor()).round();
        }
        // In eighths, so that dragging the window's corner does not redraw every glyph each frame.
        let growth = ((self.window / USUAL_WINDOW).min_elem() * 8.0 + 0.01).floor() / 8.0;
        let growth = if self.follows_window { growth.max(1.0) } else { 1.0 };
        let factor = growth * self.text_scale;
        ctx.options_mut(|options| options.zoom_factor = factor);
        let room = (self.window / factor).max(LEAST_ROOM);
        input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, room));
    }
}
