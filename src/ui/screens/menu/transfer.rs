//! Where the player's progress is kept, and how it goes to another machine.

use egui::Ui;

use crate::ui::screens::common::errand::show_note;
use crate::ui::screens::{Errand, Home, ProgressRequest, Request, Scene};
use crate::ui::style::tr;
use crate::ui::widgets::{Button, Text};

pub fn show(ui: &mut Ui, scene: &Scene) {
    Text::heading(tr!(scene, "progress"), 17.0).show(ui);
    match scene.home {
        Home::Folder(folder) => {
            Text::quiet(tr!(scene, "progress-in-folder", folder = folder.display().to_string()))
                .show(ui)
        }
        Home::Page(_) => Text::quiet(tr!(scene, "progress-in-browser")).show(ui),
    };
    ui.horizontal_wrapped(|ui| {
        let mut buttons = vec![
            (tr!(scene, "progress-export"), Request::Progress(ProgressRequest::Export)),
            (tr!(scene, "progress-import"), Request::Progress(ProgressRequest::Import)),
        ];
        if let Home::Folder(_) = scene.home {
            buttons
                .push((tr!(scene, "open-folder"), Request::Progress(ProgressRequest::ShowFolder)));
        }
        for (label, request) in buttons {
            if ui.add(Button::new(label)).clicked() {
                scene.ask(request);
            }
        }
    });
    show_note(ui, scene, &[Errand::SaveFile, Errand::OpenFile]);
}
