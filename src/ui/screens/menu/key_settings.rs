//! Changing the keys. A clash is shown, and changes nothing until the player agrees.

use egui::{Id, Key, Ui};

use crate::store::Settings;
use crate::ui::keys::{Clash, Command, Keymap, is_modifier, key_label, pressed_key};
use crate::ui::scene::{Request, Scene};
use crate::ui::text::tr;
use crate::ui::theme::CORAL;
use crate::ui::widgets::{Button, Look, Text, focus, labeled_row, panel};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum KeySettings {
    #[default]
    Idle,
    Listening(Command),
    Clashing(Command, Key, Clash),
}

fn button_id(command: Command) -> Id {
    Id::unique(("key for", command))
}

impl KeySettings {
    pub fn is_listening(&self) -> bool {
        matches!(self, Self::Listening(_))
    }

    /// Takes the awaited key before any control can act on it.
    pub fn listen(&mut self, ui: &Ui, scene: &Scene) {
        let (Self::Listening(command), Some(pressed)) = (*self, pressed_key(ui)) else { return };
        if is_modifier(pressed.key) {
            return;
        }
        ui.input_mut(|input| input.consume_key(pressed.modifiers, pressed.key));
        focus::move_to(ui, button_id(command));
        match scene.keys.clash(command, pressed.key) {
            _ if pressed.key == Key::Escape => *self = Self::Idle,
            Some(clash) => *self = Self::Clashing(command, pressed.key, clash),
            None => self.adopt(scene, &scene.keys.with(command, Some(pressed.key))),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        panel(ui, |ui| {
            Text::heading(tr!(words, "keys"), 17.0).show(ui);
            ui.spacing_mut().item_spacing.y = 4.0;
            for command in scene.keys.commands() {
                self.row(ui, scene, command);
            }
            ui.add_space(8.0);
            if Button::new(tr!(words, "keys-reset"))
                .enabled(*scene.keys != Keymap::default())
                .clicked(ui)
            {
                self.adopt(scene, &Keymap::default());
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, scene: &Scene, command: Command) {
        let (words, is_listening) = (scene.words, *self == Self::Listening(command));
        let name = command.label(words);
        let shown =
            if is_listening { tr!(words, "keys-listening") } else { scene.key_label(command) };
        let label = if scene.keys.key(command).is_some() {
            Text::body(&name)
        } else {
            Text::body(&name).color(CORAL)
        };
        let button =
            Button::new(&shown).name(format!("{name}: {shown}")).look(Look::Toggle(is_listening));
        if labeled_row(ui, label, 30.0, |ui| {
            button.id(button_id(command)).slim().min_width(120.0).clicked(ui)
        }) {
            *self = if is_listening { Self::Idle } else { Self::Listening(command) };
        }

        let Self::Clashing(clashing, key, clash) = *self else { return };
        if clashing != command {
            return;
        }
        let message = match clash {
            Clash::Reserved => tr!(words, "keys-reserved", key = key_label(words, key)),
            Clash::Taken(other) => {
                tr!(words, "keys-taken", key = key_label(words, key), command = other.label(words))
            }
        };
        Text::body(message).color(CORAL).announce(ui);
        if clash != Clash::Reserved && Button::new(tr!(words, "keys-take")).clicked(ui) {
            self.adopt(scene, &scene.keys.with(command, Some(key)));
            focus::move_to(ui, button_id(command));
        }
        focus::follow_growth(ui, button_id(command));
    }

    fn adopt(&mut self, scene: &Scene, keys: &Keymap) {
        *self = Self::Idle;
        scene.ask(Request::Settings(Settings {
            keys: keys.to_settings(),
            ..scene.settings.clone()
        }));
    }
}
