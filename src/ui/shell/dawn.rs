//! Opens the app over three frames, so that none of them is long: an empty sky, making the app, and drawing it.

use egui::{Context, RawInput, Ui, Visuals};

use super::App;
use crate::ui::style::{self, NIGHT};

type MakeApp = Box<dyn FnOnce(&Context) -> App>;

pub struct Dawn {
    /// For the first frame, which is what brings a desktop's window up.
    warm_up: Option<fn(&Ui)>,
    make_app: Option<MakeApp>,
    app: Option<Box<App>>,
}

impl Dawn {
    pub fn new(
        ctx: &Context,
        warm_up: fn(&Ui),
        make_app: impl FnOnce(&Context) -> App + 'static,
    ) -> Self {
        style::install(ctx);
        Self { warm_up: Some(warm_up), make_app: Some(Box::new(make_app)), app: None }
    }
}

impl eframe::App for Dawn {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if let Some(app) = &mut self.app {
            return app.pass(ui);
        }
        if let Some(warm_up) = self.warm_up.take() {
            warm_up(ui);
        } else if let Some(make_app) = self.make_app.take() {
            self.app = Some(Box::new(make_app(ui)));
        }
        ui.request_repaint();
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        NIGHT.to_normalized_gamma_f32()
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        // egui makes its atlas of glyphs as wide as the driver allows, which wastes megabytes.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}
