//! What a screen may read, and where it leaves its requests.

use std::cell::RefCell;
use std::path::PathBuf;

use egui::{Id, Key, Ui};
use fluent_bundle::FluentValue;
use i18n_embed::fluent::FluentLanguageLoader;

use super::errand::{Errand, Note};
use super::keymap::{Command, Keymap, key_label};
use super::request::{Request, WorkshopRequest};
use super::route::Route;
use crate::editor::{Action, Edit, Workbench};
use crate::game::{Argument, Attempt, Game, Move, Score, Sentence};
use crate::level::Tool;
use crate::store::Settings;
use crate::store::kept::KeptCopy;
use crate::ui::art::Gallery;
use crate::ui::style::motion::Motion;
use crate::ui::style::{Translations, formula, tr};
use crate::ui::widgets::board::BoardKey;
use crate::ui::widgets::{Button, focus};

/// Where the game keeps the player's files.
pub enum Home {
    Folder(PathBuf),
    /// In a browser, at this address.
    Page(String),
}

pub struct Scene<'a> {
    pub home: &'a Home,
    /// Where Back leads.
    pub way_back: &'a Route,
    pub game: &'a Game,
    pub workbench: &'a Workbench,
    pub settings: &'a Settings,
    pub texts: &'a Translations,
    pub keys: &'a Keymap,
    pub gallery: &'a Gallery,
    pub motion: &'a Motion,
    pub kept: &'a [KeptCopy],
    pub is_storage_full: bool,
    pub under_way: &'a [Errand],
    pub note: Option<&'a Note>,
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
        self.ask(Request::Move(next_move));
    }

    pub fn go(&self, route: Route) {
        self.ask(Request::Go(route));
    }

    pub fn work(&self, action: Action) {
        self.ask(Request::Workshop(WorkshopRequest::Edit(action)));
    }

    pub fn edit(&self, edit: Edit) {
        self.work(Action::Edit(edit));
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

    /// To follow a command's name in a sentence, as in "Undo (Z)". It is empty where there is no key.
    pub fn key_aside(&self, command: Command) -> String {
        self.key(command).map(|key| tr!(self, "key-aside", key = key)).unwrap_or_default()
    }

    /// What a command is called on the puzzle that is open.
    pub fn label(&self, command: Command) -> String {
        if command == Command::Telescope && self.has(Tool::Chart) {
            tr!(self, "chart")
        } else {
            command.label(self.texts)
        }
    }

    /// Whether a puzzle is open that has this tool.
    pub fn has(&self, tool: Tool) -> bool {
        self.game.attempt().is_some_and(|attempt| attempt.has(tool))
    }

    /// Whether the open puzzle is scored by slips. With none open, any may yet be.
    pub fn may_count_slips(&self) -> bool {
        self.game.attempt().is_none_or(|attempt| matches!(attempt.score(), Score::Slips(_)))
    }

    /// Puts what the game says of an attempt in the player's language.
    pub fn sentence(&self, attempt: &Attempt, sentence: &Sentence) -> String {
        let layout = attempt.rules().layout();
        let value = |argument: &Argument| -> FluentValue<'static> {
            match argument {
                Argument::Number(number) => (*number).into(),
                Argument::Case(case) => case.clone().into(),
                Argument::Nested(inner) => self.sentence(attempt, inner).into(),
                Argument::Place(cell) => self.texts.whereabouts(layout, *cell).into(),
                Argument::Band(cell) => self.texts.band(layout, *cell).into(),
                Argument::Step(run) => self.texts.step(attempt.rules(), *run).into(),
                Argument::Unknown(cell) => formula::unknown(cell.index()).into(),
                Argument::Command(name) => self.way_to(Command::named(name)).into(),
                Argument::KeyOf(name) => self.key_aside(Command::named(name)).into(),
                Argument::Input => if self.is_touch { "touch" } else { "keys" }.into(),
            }
        };
        let arguments = sentence.arguments.iter().map(|(name, argument)| (*name, value(argument)));
        self.loader().get_args_concrete(sentence.key, arguments.collect())
    }

    /// A button that shows a command's name and key.
    pub fn button(&self, command: Command) -> Button {
        Button::new(self.label(command)).key(self.key(command))
    }

    /// Shows the button, and says whether it was clicked or the command's key was pressed.
    pub fn invoked(&self, ui: &mut Ui, button: Button, command: Command) -> bool {
        ui.add(button).clicked() || self.command == Some(command)
    }

    /// The command of this pass, if this control has the focus.
    pub fn command_at(&self, ui: &Ui, control: Id) -> Option<Command> {
        if focus::is_on(ui, control) { self.command } else { None }
    }

    pub fn board_key(&self) -> Option<BoardKey> {
        match self.command? {
            Command::Go(direction) => Some(BoardKey::Go(direction)),
            Command::Press => Some(BoardKey::Press),
            Command::Mark => Some(BoardKey::Mark),
            Command::RuleOut if self.has(Tool::RuleOut) => Some(BoardKey::Mark),
            _ => None,
        }
    }
}
