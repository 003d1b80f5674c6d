//! Every setting but the keys. Each takes effect and is saved at once.

use egui::Ui;

use crate::store::Settings;
use crate::ui::preferences::TEXT_SIZES;
use crate::ui::scene::{Request, Scene};
use crate::ui::text::{LANGUAGES, tr};
use crate::ui::theme::CORAL;
use crate::ui::widgets::controls::{Slider, choice, switch};
use crate::ui::widgets::{Button, Text, focus, labeled_row, panel};

#[derive(Default)]
pub struct GeneralSettings {
    asking_to_reset: bool,
}

impl GeneralSettings {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let mut settings = scene.settings.clone();
        panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 12.0;
            choices(ui, scene, &mut settings);
            sliders_and_switches(ui, scene, &mut settings);
            ui.add_space(4.0);
            self.reset(ui, scene);
        });
        if settings != *scene.settings {
            scene.ask(Request::Settings(settings));
        }
    }

    fn reset(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        // The safe answer takes the place, and so the focus, of the button that asked.
        let id = egui::Id::unique("reset");
        if !self.asking_to_reset {
            self.asking_to_reset = Button::new(tr!(words, "reset")).id(id).clicked(ui);
            return;
        }
        Text::body(tr!(words, "reset-question")).color(CORAL).announce(ui);
        ui.horizontal_wrapped(|ui| {
            self.asking_to_reset = !Button::new(tr!(words, "reset-no")).id(id).clicked(ui);
            if Button::new(tr!(words, "reset-yes")).clicked(ui) {
                scene.ask(Request::ResetProgress);
            }
        });
        focus::follow_growth(ui, id);
    }
}

fn choices(ui: &mut Ui, scene: &Scene, settings: &mut Settings) {
    let words = scene.words;
    let name = tr!(words, "language");
    Text::heading(&name, 17.0).show(ui);
    let languages = LANGUAGES.iter().map(|(tag, name)| (Some(tag.clone()), name.clone()));
    let options = [(None, tr!(words, "language-system"))].into_iter().chain(languages);
    if let Some(language) =
        ui.horizontal_wrapped(|ui| choice(ui, &name, &settings.language, options)).inner
    {
        settings.language = language;
    }

    let name = tr!(words, "text-size");
    Text::heading(&name, 17.0).show(ui);
    let options = TEXT_SIZES.step_by(25).map(|size| (size, format!("{size}%")));
    if let Some(size) =
        ui.horizontal_wrapped(|ui| choice(ui, &name, &settings.text_size, options)).inner
    {
        settings.text_size = size;
    }
}

fn sliders_and_switches(ui: &mut Ui, scene: &Scene, settings: &mut Settings) {
    let words = scene.words;
    let name = tr!(words, "volume");
    Text::heading(&name, 17.0).show(ui);
    let slider =
        Slider { name: &name, value: settings.volume.into(), range: 0..=100, step: 10, unit: "%" };
    if let Some(volume) = slider.show(ui) {
        settings.volume = volume as u8;
    }
    let switches = [
        (tr!(words, "reduced-motion"), &mut settings.reduced_motion),
        (tr!(words, "open-all"), &mut settings.open_all_planets),
    ];
    for (name, on) in switches {
        *on ^= labeled_row(ui, Text::body(&name), 36.0, |ui| switch(ui, &name, *on));
    }
}
