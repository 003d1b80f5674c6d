//! What a screen may read, and the requests that it may make. Only the app acts on them.

use std::cell::RefCell;

use egui::Ui;

use super::art::Gallery;
use super::keys::{Command, Keymap, key_label};
use super::motion::Motion;
use super::places::Page;
use super::places::Tab;
use super::surroundings::Dialogs;
use super::text::Words;
use super::widgets::Button;
use crate::audio::Sound;
use crate::game::{Action, Challenge, Game};
use crate::store::{Settings, Shelf, ShelfChange};

#[derive(Debug)]
pub enum Request {
    Game(Action),
    /// Plays a puzzle that may take a moment to analyze.
    Open(Challenge),
    /// Plays a new board of the kind chosen for free play.
    FreeSky,
    Settings(Settings),
    Shelf(ShelfChange),
    /// Opens a page of the menu, or closes it.
    Menu(Option<Page>),
    Tab(Tab),
    Sound(Sound),
    ResetProgress,
    DismissNotice,
}

pub struct Scene<'a> {
    pub game: &'a Game,
    pub settings: &'a Settings,
    pub words: &'a Words,
    pub keys: &'a Keymap,
    pub gallery: &'a Gallery,
    pub motion: &'a Motion,
    pub shelf: &'a Shelf,
    /// How long a frame may wait for a job.
    pub patience: std::time::Duration,
    pub dialogs: Dialogs,
    /// The command whose key went down in this pass.
    pub command: Option<Command>,
    pub requests: RefCell<Vec<Request>>,
}

impl Scene<'_> {
    pub fn ask(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    pub fn act(&self, action: Action) {
        self.ask(Request::Game(action));
    }

    pub fn key_label(&self, command: Command) -> String {
        self.keys.key(command).map_or_else(|| "–".into(), |key| key_label(self.words, key))
    }

    /// A button that shows a command's name and key.
    pub fn button(&self, command: Command) -> Button {
        Button::new(command.label(self.words)).key(self.key_label(command))
    }

    /// Shows the button, and says whether it was clicked or the command's key was pressed.
    pub fn invoked(&self, ui: &mut Ui, button: Button, command: Command) -> bool {
        button.clicked(ui) || self.command == Some(command)
    }
}
