//! How everything looks and reads. egui's own controls take their look from [`install`].

mod chart_words;
mod colors;
mod fonts;
pub mod formula;
mod input_mode;
pub mod motion;
pub mod problems;
mod spacing;
mod technique_words;

pub(super) use crate::translations::tr;
pub(crate) use crate::translations::{LANGUAGES, Translations, capitalized, shortened, signed};
pub use chart_words::{ChartWords, letter};
pub use colors::*;
use egui::style::{HandleShape, TextCursorStyle, WidgetVisuals};
use egui::{Color32, Context, Stroke, Style, TextStyle, Visuals, vec2};
pub use fonts::{medium, regular, semibold};
pub use input_mode::InputMode;
pub use spacing::*;

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts::definitions());
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        set_layout(style);
        set_visuals(&mut style.visuals);
        // Debug builds would outline a screen in red for one frame whenever it replaces another.
        #[cfg(debug_assertions)]
        {
            style.debug.warn_if_rect_changes_id = false;
            style.debug.show_unaligned = false;
            style.debug.consecutive_multipass_warning_cutoff = None;
        }
    });
}

fn set_layout(style: &mut Style) {
    style.text_styles.insert(TextStyle::Body, regular(15.0));
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.icon_width = 22.0;
    spacing.icon_width_inner = 12.0;
    spacing.icon_spacing = 10.0;
    spacing.slider_rail_height = 4.0;
    spacing.scroll.dormant_handle_opacity = 0.9;
    spacing.scroll.active_handle_opacity = 0.9;
    spacing.scroll.floating_width = 4.0;
    // A bar that took room would shrink a board until it needed no bar, and so on for ever.
    spacing.scroll.floating_allocated_width = 0.0;
    spacing.scroll.bar_width = 8.0;
    // An offset that a screen sets would count as an overshoot, and spring away.
    spacing.scroll.kinetic.rubber_band = false;
    spacing.scroll.fade.strength = 0.0;
}

fn set_visuals(visuals: &mut Visuals) {
    let control = |fill: Color32, line: Color32, handle: Color32| WidgetVisuals {
        bg_fill: LINE,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, line),
        fg_stroke: Stroke::new(2.5, handle),
        corner_radius: CONTROL_CORNER.into(),
        expansion: 0.0,
    };
    visuals.widgets.inactive = control(PANEL, LINE, DIM);
    visuals.widgets.hovered = control(TINT, DIM, QUIET);
    visuals.widgets.active = control(TINT, DIM, TEXT);
    visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, LINE);
    visuals.selection.bg_fill = DEEP_MINT;
    visuals.selection.stroke = Stroke::new(1.0, MINT);
    visuals.override_text_color = Some(TEXT);
    visuals.extreme_bg_color = NIGHT;
    visuals.handle_shape = HandleShape::Circle;
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    // Four copies of each glyph, a quarter of a pixel apart, would cost megabytes.
    visuals.text_options.subpixel_binning = false;
    // A blinking cursor would never let the window rest.
    visuals.text_cursor =
        TextCursorStyle { stroke: Stroke::new(2.0, MINT), blink: false, ..Default::default() };
}
