//! Mends key events that would give a command that nobody meant.

use std::collections::HashMap;

use egui::{Event, Key};

/// For each key of the keyboard that is down, what it meant when it went down.
#[derive(Default)]
pub struct HeldKeys(HashMap<Key, Key>);

impl HeldKeys {
    /// `None` for an event that must be dropped.
    pub fn mend(&mut self, mut event: Event) -> Option<Event> {
        // The desktop may have taken a key's release for itself.
        if matches!(event, Event::WindowFocused(_) | Event::PointerButton { pressed: true, .. }) {
            self.0.retain(|&physical, _| {
                !matches!(event, Event::WindowFocused(_)) && !is_super(physical)
            });
        }
        let Event::Key { key, physical_key, pressed, modifiers, .. } = &mut event else {
            return Some(event);
        };
        let physical = physical_key.unwrap_or(*key);
        // Shift may have been let go since, and egui would wait for ever for the shifted key.
        let held = self.0.get(&physical).copied();
        *key = held.unwrap_or(*key);
        if !*pressed {
            self.0.remove(&physical);
            return Some(event);
        }
        self.0.insert(physical, *key);

        // AltGr+S types a letter that egui has no key for, so it arrives as a plain S.
        modifiers.alt |= self.0.contains_key(&Key::AltRight) && *key == physical;
        // egui knows Super only on a Mac, where it is Command.
        let is_for_the_desktop = !modifiers.command && self.0.keys().copied().any(is_super);
        // Held, these would flicker a star or rush through a result. With Alt they open menus.
        let is_stray_press = matches!(*key, Key::Space | Key::Enter)
            && (held.is_some() || modifiers.alt || modifiers.ctrl);
        if !is_for_the_desktop && !is_stray_press { Some(event) } else { None }
    }
}

fn is_super(key: Key) -> bool {
    matches!(key, Key::SuperLeft | Key::SuperRight)
}
