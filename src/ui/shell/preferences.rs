//! The settings in force: the stored values, and what is built from them.

use egui::{Context, Vec2, ViewportCommand, vec2};

use super::zoom::Zoom;
use crate::game::Access;
use crate::store::Settings;
use crate::ui::screens::Keymap;
use crate::ui::style::{self, TEXT_SIZES, Translations, motion};

/// A window manager that has not maximized the window by now never will.
const MAXIMIZING_SECONDS: f64 = 2.0;

pub struct Preferences {
    pub settings: Settings,
    pub texts: Translations,
    pub keys: Keymap,
    system_languages: Vec<String>,
    /// The window was left maximized, and is not so again yet.
    is_maximizing: bool,
}

impl Preferences {
    pub fn new(settings: Settings, system_languages: Vec<String>) -> Self {
        Self {
            texts: Translations::new(settings.language.iter().chain(&system_languages)),
            keys: Keymap::from_settings(&settings.keys),
            is_maximizing: settings.maximized,
            settings,
            system_languages,
        }
    }

    pub fn change(&mut self, settings: Settings) {
        if settings.language != self.settings.language {
            self.texts = Translations::new(settings.language.iter().chain(&self.system_languages));
        }
        self.keys = Keymap::from_settings(&settings.keys);
        self.settings = settings;
    }

    pub fn access(&self) -> Access {
        if self.settings.open_all_planets { Access::All } else { Access::Earned }
    }

    /// Sets egui's scale and motion.
    pub fn apply(&self, ctx: &Context) {
        let text_size = self.settings.text_size.clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end());
        Zoom::set_text_scale(ctx, f32::from(text_size) / 100.0);
        motion::set_reduced(ctx, self.settings.reduced_motion);
    }

    /// Notes the window's size, and says whether it has changed.
    pub fn track_window(&mut self, ctx: &Context) -> bool {
        let maximized = ctx.input(|input| input.viewport().maximized);
        let fullscreen = ctx.input(|input| input.viewport().fullscreen);
        self.is_maximizing &= maximized != Some(true) && ctx.time() < MAXIMIZING_SECONDS;
        if self.is_maximizing {
            // X11 ignores the wish until the window is shown, which is after its first frame.
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            return false;
        }
        let before = (self.settings.window, self.settings.maximized);
        if fullscreen != Some(true) {
            self.settings.maximized = maximized == Some(true);
            let size = Zoom::window(ctx);
            if !self.settings.maximized && size != window_size(&self.settings) {
                self.settings.window = Some((size.x as u16, size.y as u16));
            }
        }
        before != (self.settings.window, self.settings.maximized)
    }
}

pub fn window_size(settings: &Settings) -> Vec2 {
    /// No graphics driver is sure to draw a larger window.
    const LARGEST: Vec2 = Vec2::splat(8192.0);

    let stored = settings.window.map(|(width, height)| vec2(width.into(), height.into()));
    stored.unwrap_or(style::USUAL_WINDOW).clamp(style::SMALLEST_WINDOW, LARGEST)
}
