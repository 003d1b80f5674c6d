//! The one key table. It feeds the shortcuts, the labels on buttons, the help and the settings.
//!
//! Every command has one key that the player may change. The arrows, Space, Enter, Escape and the
//! shortcuts with Ctrl keep their meaning whatever is changed, so the game can always be steered.

use std::collections::BTreeMap;

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::puzzle::Direction;
use crate::ui::style::{Translations, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Go(Direction),
    Press,
    Mark,
    RuleOut,
    Note,
    Look,
    Undo,
    Redo,
    Restart,
    Hint,
    Lesson,
    Solution,
    Telescope,
    Sweep,
    Survey,
    Net,
    Help,
    FullScreen,
    Back,
    Forward,
}

/// The commands whose key can be changed: each with its name in the settings file, and its usual key.
const TABLE: [(Command, &str, Key); 21] = [
    (Command::Go(Direction::Up), "up", Key::ArrowUp),
    (Command::Go(Direction::Down), "down", Key::ArrowDown),
    (Command::Go(Direction::Left), "left", Key::ArrowLeft),
    (Command::Go(Direction::Right), "right", Key::ArrowRight),
    (Command::Press, "press", Key::Space),
    (Command::Mark, "mark", Key::M),
    (Command::RuleOut, "rule-out", Key::X),
    (Command::Note, "note", Key::N),
    (Command::Look, "look", Key::K),
    (Command::Undo, "undo", Key::Z),
    (Command::Redo, "redo", Key::Y),
    (Command::Restart, "restart", Key::R),
    (Command::Hint, "hint", Key::H),
    (Command::Lesson, "lesson", Key::L),
    (Command::Solution, "solution", Key::S),
    (Command::Telescope, "telescope", Key::T),
    (Command::Sweep, "sweep", Key::C),
    (Command::Survey, "survey", Key::G),
    (Command::Net, "net", Key::V),
    (Command::Help, "help", Key::F1),
    (Command::FullScreen, "full-screen", Key::F11),
];

const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

const FIXED: [(Modifiers, Key, Command); 12] = [
    (Modifiers::NONE, Key::ArrowUp, Command::Go(Direction::Up)),
    (Modifiers::NONE, Key::ArrowDown, Command::Go(Direction::Down)),
    (Modifiers::NONE, Key::ArrowLeft, Command::Go(Direction::Left)),
    (Modifiers::NONE, Key::ArrowRight, Command::Go(Direction::Right)),
    (Modifiers::NONE, Key::Space, Command::Press),
    (Modifiers::NONE, Key::Enter, Command::Press),
    (Modifiers::NONE, Key::Escape, Command::Back),
    (Modifiers::ALT, Key::ArrowLeft, Command::Back),
    (Modifiers::ALT, Key::ArrowRight, Command::Forward),
    (Modifiers::COMMAND, Key::Z, Command::Undo),
    (CTRL_SHIFT, Key::Z, Command::Redo),
    (Modifiers::COMMAND, Key::Y, Command::Redo),
];

/// Why a command cannot simply take a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    Reserved,
    Taken(Command),
}

#[derive(Clone, Copy)]
pub struct Pressed {
    pub key: Key,
    pub modifiers: Modifiers,
    is_repeat: bool,
}

impl Command {
    /// By its name in the settings file.
    pub fn named(name: &str) -> Self {
        TABLE.iter().find(|row| row.1 == name).map_or(Self::Back, |row| row.0)
    }
    pub fn label(self, texts: &Translations) -> String {
        let name = TABLE.iter().find(|row| row.0 == self).map_or("back", |row| row.1);
        tr!(texts, "command", command = name)
    }
}

/// The key of each command in [`TABLE`], if it has one. No two are the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Keymap([Option<Key>; TABLE.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self(TABLE.map(|(_, _, usual)| Some(usual)))
    }
}

impl Keymap {
    /// Entries that name no key, or a reserved one, are passed over.
    pub fn from_settings(changed: &BTreeMap<String, Option<String>>) -> Self {
        TABLE.iter().fold(Self::default(), |keys, &(command, name, _)| {
            match changed.get(name).map(|key| key.as_deref().map(Key::from_name)) {
                Some(None) => keys.with(command, None),
                Some(Some(Some(key))) if keys.clash(command, key) != Some(Clash::Reserved) => {
                    keys.with(command, Some(key))
                }
                _ => keys,
            }
        })
    }

    pub fn to_settings(&self) -> BTreeMap<String, Option<String>> {
        let changed = TABLE.iter().zip(self.0).filter(|((.., usual), key)| *key != Some(*usual));
        changed
            .map(|((_, name, _), key)| ((*name).into(), key.map(|key| key.name().into())))
            .collect()
    }

    /// Gives `command` the key, taking it from any command that had it.
    pub fn with(&self, command: Command, key: Option<Key>) -> Self {
        Self(TABLE.map(|(other, ..)| {
            if other == command { key } else { self.key(other).filter(|&kept| Some(kept) != key) }
        }))
    }

    pub fn clash(&self, command: Command, key: Key) -> Option<Clash> {
        let is_fixed = |&(modifiers, fixed, owner): &(Modifiers, Key, Command)| {
            modifiers.is_none() && fixed == key && owner != command
        };
        if FIXED.iter().any(is_fixed)
            || matches!(key, Key::Tab | Key::PageUp | Key::PageDown)
            || is_modifier(key)
        {
            return Some(Clash::Reserved);
        }
        self.owner(key).filter(|&owner| owner != command).map(Clash::Taken)
    }

    pub fn commands(&self) -> impl Iterator<Item = Command> + use<> {
        TABLE.into_iter().map(|(command, ..)| command)
    }

    pub fn key(&self, command: Command) -> Option<Key> {
        self.commands().zip(self.0).find(|&(bound, _)| bound == command)?.1
    }

    fn owner(&self, key: Key) -> Option<Command> {
        self.commands().find(|&command| self.key(command) == Some(key))
    }

    pub fn command(&self, Pressed { key, modifiers, is_repeat }: Pressed) -> Option<Command> {
        let fixed = FIXED
            .iter()
            .find(|&&(wanted, fixed, _)| fixed == key && modifiers.matches_exact(wanted));
        let is_plain = !(modifiers.command || modifiers.ctrl || modifiers.alt);
        let command = match fixed {
            Some(&(.., command)) => command,
            None if is_plain => self.owner(key)?,
            None => return None,
        };
        // A held key walks or rewinds, but it must not make a panel flicker.
        let may_repeat =
            matches!(command, Command::Go(_) | Command::Undo | Command::Redo | Command::Sweep);
        if is_repeat && !may_repeat {
            return None;
        }
        Some(command)
    }

    /// Every way to give a command, as the help lists them.
    pub fn all_labels(&self, ctx: &Context, texts: &Translations, command: Command) -> Vec<String> {
        let fixed = FIXED.iter().filter(|row| row.2 == command).map(|&(modifiers, key, _)| {
            let shortcut = KeyboardShortcut::new(modifiers, key);
            if modifiers.is_none() {
                key_label(texts, key)
            } else {
                shortcut.format(&egui::ModifierNames::NAMES, ctx.os().is_mac())
            }
        });
        let own = self.key(command).map(|key| key_label(texts, key));
        let labels: Vec<_> =
            own.iter().cloned().chain(fixed.filter(|label| Some(label) != own.as_ref())).collect();
        labels
    }
}

pub fn is_modifier(key: Key) -> bool {
    use Key::*;
    matches!(
        key,
        ShiftLeft
            | ShiftRight
            | ControlLeft
            | ControlRight
            | AltLeft
            | AltRight
            | SuperLeft
            | SuperRight
    )
}

/// The key that went down in this pass. The input queue lets through at most one.
pub fn pressed_key(ctx: &Context) -> Option<Pressed> {
    ctx.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::Key { key, pressed: true, modifiers, repeat, .. } => {
                Some(Pressed { key, modifiers, is_repeat: repeat })
            }
            _ => None,
        })
    })
}

pub fn key_label(texts: &Translations, key: Key) -> String {
    match key {
        Key::ArrowUp => "↑".into(),
        Key::ArrowDown => "↓".into(),
        Key::ArrowLeft => "←".into(),
        Key::ArrowRight => "→".into(),
        Key::Space => tr!(texts, "key-space"),
        Key::Enter => tr!(texts, "key-enter"),
        Key::Escape => "Esc".into(),
        other if other.symbol_or_name().is_ascii() => other.symbol_or_name().into(),
        other => other.name().into(),
    }
}
