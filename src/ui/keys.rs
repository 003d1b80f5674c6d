//! The one key table. It feeds the shortcuts, the labels on buttons, the help and the settings.
//!
//! Every command has one key that the player may change. The arrows, Space, Enter, Escape and the
//! shortcuts with Ctrl keep their meaning whatever is changed, so the game can always be steered.

use egui::{Context, Event, Key, Modifiers};

use super::text::{Words, tr};
use crate::puzzle::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Go(Direction),
    Press,
    Mark,
    Undo,
    Redo,
    Restart,
    Solution,
    Telescope,
    Sweep,
    Help,
    FullScreen,
    Back,
}

/// The commands whose key can be changed: each with its name in the settings file, and its usual key.
const TABLE: [(Command, &str, Key); 14] = [
    (Command::Go(Direction::Up), "up", Key::ArrowUp),
    (Command::Go(Direction::Down), "down", Key::ArrowDown),
    (Command::Go(Direction::Left), "left", Key::ArrowLeft),
    (Command::Go(Direction::Right), "right", Key::ArrowRight),
    (Command::Press, "press", Key::Space),
    (Command::Mark, "mark", Key::M),
    (Command::Undo, "undo", Key::Z),
    (Command::Redo, "redo", Key::Y),
    (Command::Restart, "restart", Key::R),
    (Command::Solution, "solution", Key::S),
    (Command::Telescope, "telescope", Key::T),
    (Command::Sweep, "sweep", Key::C),
    (Command::Help, "help", Key::F1),
    (Command::FullScreen, "full-screen", Key::F11),
];

fn fixed_command(key: Key) -> Option<Command> {
    match key {
        Key::ArrowUp => Some(Command::Go(Direction::Up)),
        Key::ArrowDown => Some(Command::Go(Direction::Down)),
        Key::ArrowLeft => Some(Command::Go(Direction::Left)),
        Key::ArrowRight => Some(Command::Go(Direction::Right)),
        Key::Space | Key::Enter => Some(Command::Press),
        Key::Escape => Some(Command::Back),
        _ => None,
    }
}

impl Command {
    pub fn label(self, words: &Words) -> String {
        let name = TABLE.iter().find(|row| row.0 == self).map_or("back", |row| row.1);
        tr!(words, "command", command = name)
    }
}

/// The key of each command in [`TABLE`]. No two are the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Keymap([Key; TABLE.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self(TABLE.map(|(_, _, usual)| usual))
    }
}

impl Keymap {
    pub fn key(&self, command: Command) -> Key {
        self.bindings().find(|&(bound, _)| bound == command).map_or(Key::Escape, |(_, key)| key)
    }

    pub fn bindings(&self) -> impl Iterator<Item = (Command, Key)> {
        TABLE.map(|(command, ..)| command).into_iter().zip(self.0)
    }

    pub fn command(&self, key: Key, modifiers: Modifiers) -> Option<Command> {
        match key {
            Key::Z if modifiers.command && !modifiers.shift => Some(Command::Undo),
            Key::Z | Key::Y if modifiers.command => Some(Command::Redo),
            _ if modifiers.command || modifiers.ctrl || modifiers.alt => None,
            _ => fixed_command(key)
                .or_else(|| Some(self.bindings().find(|&(_, bound)| bound == key)?.0)),
        }
    }
}

/// The key that went down in this pass. The input queue lets through at most one.
pub fn pressed_key(ctx: &Context) -> Option<(Key, Modifiers)> {
    ctx.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::Key { key, pressed: true, modifiers, .. } => Some((key, modifiers)),
            _ => None,
        })
    })
}

pub fn key_label(words: &Words, key: Key) -> String {
    match key {
        Key::ArrowUp => "↑".into(),
        Key::ArrowDown => "↓".into(),
        Key::ArrowLeft => "←".into(),
        Key::ArrowRight => "→".into(),
        Key::Space => tr!(words, "key-space"),
        Key::Enter => tr!(words, "key-enter"),
        Key::Escape => "Esc".into(),
        _ if key.symbol_or_name().is_ascii() => key.symbol_or_name().into(),
        _ => key.name().into(),
    }
}
