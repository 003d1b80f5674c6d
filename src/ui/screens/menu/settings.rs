//! Every setting but the keys. Each takes effect and is saved at once.

use egui::Ui;

use super::{kept, transfer};
use crate::store::Settings;
use crate::ui::screens::{ProgressRequest, Request, Scene};
use crate::ui::style::{CORAL, LANGUAGES, TEXT_SIZES, tr};
use crate::ui::widgets::{Button, Text, controls, focus, section};

#[derive(Default)]
pub struct GeneralSettings {
    is_asking_to_reset: bool,
}

impl GeneralSettings {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        ui.spacing_mut().item_spacing.y = 12.0;
        if scene.is_storage_full {
            section(ui, "room", |ui| kept::make_room(ui, scene));
        }
        section(ui, "general", |ui| scene.change_settings(|settings| edit(ui, scene, settings)));
        section(ui, "progress", |ui| transfer::show(ui, scene));
        if self.is_asking_to_reset {
            Text::body(tr!(scene, "reset-question")).color(CORAL).announce(ui);
        }
        section(ui, "reset", |ui| self.reset_buttons(ui, scene));
        kept::show(ui, scene);
    }

    fn reset_buttons(&mut self, ui: &mut Ui, scene: &Scene) {
        let was_asking = self.is_asking_to_reset;
        ui.horizontal_wrapped(|ui| {
            // The safe answer takes the place, and so the focus, of the button that asked.
            let label = if was_asking { tr!(scene, "reset-no") } else { tr!(scene, "reset") };
            if ui.add(Button::new(label)).clicked() {
                self.is_asking_to_reset = !was_asking;
            }
            if was_asking && ui.add(Button::new(tr!(scene, "reset-yes"))).clicked() {
                scene.ask(Request::Progress(ProgressRequest::Reset));
            }
        });
        if was_asking {
            focus::follow_growth(ui);
        }
    }
}

fn edit(ui: &mut Ui, scene: &Scene, settings: &mut Settings) {
    let heading = |ui: &mut Ui, name: String| {
        Text::heading(&name, 17.0).show(ui);
        name
    };
    let name = heading(ui, tr!(scene, "language"));
    let languages = LANGUAGES.iter().map(|(tag, name)| (Some(tag.clone()), name.clone()));
    let languages = [(None, tr!(scene, "language-system"))].into_iter().chain(languages);
    controls::choice(ui, &name, &mut settings.language, languages);

    let name = heading(ui, tr!(scene, "text-size"));
    let sizes = TEXT_SIZES.step_by(25).map(|size| (size, format!("{size}%")));
    controls::choice(ui, &name, &mut settings.text_size, sizes);

    let name = heading(ui, tr!(scene, "volume"));
    controls::slider(ui, &name, &mut settings.volume, 0..=100, 10.0, "%");
    controls::checkbox(ui, &tr!(scene, "reduced-motion"), &mut settings.reduced_motion);
    let mut makes_crosses = settings.easy_crosses == Some(true);
    if controls::checkbox(ui, &tr!(scene, "easy-crosses"), &mut makes_crosses).changed() {
        settings.easy_crosses = Some(makes_crosses);
    }
    controls::checkbox(ui, &tr!(scene, "open-all"), &mut settings.open_all_planets);
}
