//! What a screen may read, and where it leaves its requests.

use std::cell::RefCell;
use std::path::PathBuf;

use egui::{Id, Key, Ui};
use i18n_embed::fluent::FluentLanguageLoader;

use super::keymap::{Command, Keymap, key_label};
use super::request::Request;
use crate::game::{Action, Game, Lens, Move};
use crate::store::Settings;
use crate::store::kept::KeptCopy;
use crate::ui::art::Gallery;
use crate::ui::style::motion::Motion;
use crate::ui::style::{Translations, tr};
use crate::ui::widgets::Button;
use crate::ui::widgets::board::BoardKey;

/// Where the game keeps the player's files.
pub enum Home {
    Folder(PathBuf),
    /// In a browser, at this address.
    Page(String),
}

pub struct Scene<'a> {
    pub home: &'a Home,
    pub game: &'a Game,
    pub settings: &'a Settings,
    pub texts: &'a Translations,
    pub keys: &'a Keymap,
    pub gallery: &'a Gallery,
    pub motion: &'a Motion,
    pub kept: &'a [KeptCopy],
    pub is_storage_full: bool,
    /// The button whose text is on the clipboard.
    pub copied: Option<Id>,
    /// The command whose key went down in this pass.
    pub command: Option<Command>,
    /// Whether the player is using a finger, and so has no use for the names of keys.
    pub is_touch: bool,
    pub requests: RefCell<Vec<Request>>,
}

impl Scene<'_> {
    pub fn ask(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    pub fn make(&self, next_move: Move) {
        self.ask(Request::Game(Action::Play(next_move)));
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        if settings != *self.settings {
            self.ask(Request::Settings(Box::new(settings)));
        }
    }

    /// Lets `tr!` take the scene.
    pub fn loader(&self) -> &FluentLanguageLoader {
        self.texts.loader()
    }

    /// The key to show on a command's button.
    pub fn key(&self, command: Command) -> Option<String> {
        self.label_of(self.keys.key(command)?)
    }

    pub fn label_of(&self, key: Key) -> Option<String> {
        (!self.is_touch).then(|| key_label(self.texts, key))
    }

    /// How to give a command, to stand in a sentence: by its key, or else by its button.
    pub fn way_to(&self, command: Command) -> String {
        match (self.key(command), command) {
            (Some(key), Command::Mark | Command::RuleOut) => {
                tr!(self, "either-way", first = tr!(self, "right-click"), second = key)
            }
            (Some(key), _) => key,
            (None, Command::Mark | Command::RuleOut) => tr!(self, "long-touch"),
            (None, _) => self.label(command),
        }
    }

    /// What a command is called on the puzzle that is open.
    pub fn label(&self, command: Command) -> String {
        if command == Command::Telescope && self.game.lenses() == [Lens::Chart] {
            tr!(self, "chart")
        } else {
            command.label(self.texts)
        }
    }

    pub fn shows_chart(&self) -> bool {
        self.game.attempt().is_some_and(|attempt| attempt.chart().is_some())
    }

    /// A button that shows a command's name and key.
    pub fn button(&self, command: Command) -> Button {
        Button::new(self.label(command)).key(self.key(command))
    }

    /// Shows the button, and says whether it was clicked or the command's key was pressed.
    pub fn invoked(&self, ui: &mut Ui, button: Button, command: Command) -> bool {
        ui.add(button).clicked() || self.command == Some(command)
    }

    pub fn board_key(&self) -> Option<BoardKey> {
        match self.command? {
            Command::Go(direction) => Some(BoardKey::Go(direction)),
            Command::Press => Some(BoardKey::Press),
            Command::Mark => Some(BoardKey::Mark),
            Command::RuleOut if self.shows_chart() => Some(BoardKey::Mark),
            _ => None,
        }
    }
}
