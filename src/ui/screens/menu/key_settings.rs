//! Changing the keys. A clash is shown, and changes nothing until the player agrees.

use egui::{Id, Key, Ui};

use crate::ui::screens::common::keymap::{Clash, is_modifier, key_label, pressed_key};
use crate::ui::screens::{Command, Keymap, Scene};
use crate::ui::style::{CORAL, TEXT, tr};
use crate::ui::widgets::{Button, Look, Text, focus, labeled_row, section};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum KeySettings {
    #[default]
    Idle,
    /// With the id of the button that keeps the focus meanwhile.
    Listening(Command, Id),
    Clashing(Command, Key, Clash),
}

impl KeySettings {
    /// Takes the awaited key before any control can act on it.
    pub fn listen(&mut self, ui: &Ui, scene: &Scene) {
        let Self::Listening(command, button) = *self else { return };
        let Some(pressed) = pressed_key(ui).filter(|pressed| !is_modifier(pressed.key)) else {
            return;
        };
        ui.input_mut(|input| input.consume_key(pressed.modifiers, pressed.key));
        focus::move_to(ui, button);
        if pressed.key == Key::Escape {
            *self = Self::Idle;
        } else if let Some(clash) = scene.keys.clash(command, pressed.key) {
            *self = Self::Clashing(command, pressed.key, clash);
        } else {
            self.adopt(scene, &scene.keys.with(command, Some(pressed.key)));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        Text::heading(tr!(scene, "keys"), 17.0).show(ui);
        ui.spacing_mut().item_spacing.y = 4.0;
        for command in scene.keys.commands() {
            section(ui, &format!("key for {command:?}"), |ui| {
                let button = self.row(ui, scene, command);
                self.clash(ui, scene, command, button);
            });
        }
        ui.add_space(8.0);
        let is_changed = *scene.keys != Keymap::default();
        if ui.add(Button::new(tr!(scene, "keys-reset")).enabled(is_changed)).clicked() {
            self.adopt(scene, &Keymap::default());
        }
    }

    /// Returns the id of its button.
    fn row(&mut self, ui: &mut Ui, scene: &Scene, command: Command) -> Id {
        let is_listening = matches!(*self, Self::Listening(awaited, _) if awaited == command);
        let name = command.label(scene.texts);
        let key = scene.keys.key(command);
        let shown = match (is_listening, key) {
            (true, _) => tr!(scene, "keys-listening"),
            (false, Some(key)) => key_label(scene.texts, key),
            (false, None) => "–".into(),
        };
        let label = Text::body(&name).color(if key.is_some() { TEXT } else { CORAL });
        let button =
            Button::new(&shown).name(format!("{name}: {shown}")).look(Look::Toggle(is_listening));
        let response = if ui.available_width() < 240.0 {
            label.show(ui);
            ui.add(button.full_width())
        } else {
            labeled_row(ui, label, |ui| ui.add(button.min_width(120.0)))
        };
        if response.clicked() {
            *self = if is_listening { Self::Idle } else { Self::Listening(command, response.id) };
        }
        response.id
    }

    fn clash(&mut self, ui: &mut Ui, scene: &Scene, command: Command, button: Id) {
        let Self::Clashing(clashing, key, clash) = *self else { return };
        if clashing != command {
            return;
        }
        let label = key_label(scene.texts, key);
        let message = match clash {
            Clash::Reserved => tr!(scene, "keys-reserved", key = label),
            Clash::Taken(other) => {
                tr!(scene, "keys-taken", key = label, command = other.label(scene.texts))
            }
        };
        Text::body(message).color(CORAL).announce(ui);
        if clash != Clash::Reserved && ui.add(Button::new(tr!(scene, "keys-take"))).clicked() {
            self.adopt(scene, &scene.keys.with(command, Some(key)));
            focus::move_to(ui, button);
        }
        focus::follow_growth(ui);
    }

    fn adopt(&mut self, scene: &Scene, keys: &Keymap) {
        *self = Self::Idle;
        scene.change_settings(|settings| settings.keys = keys.to_settings());
    }
}
