//! Something to say, as a message's key and arguments. The window puts it in the player's language.

use crate::puzzle::{Cell, Run};

/// Makes a [`Sentence`], as in `say!("idea-sweep", moves = 3)`. The key and the names of the arguments
/// are checked against the English messages at compile time.
macro_rules! say {
    ($key:tt $(, $name:ident = $value:expr)* $(,)?) => {{
        let _check = |loader: &i18n_embed::fluent::FluentLanguageLoader| {
            i18n_embed_fl::fl!(loader, $key $(, $name = 0)*)
        };
        $crate::game::Sentence { key: $key, arguments: vec![$((stringify!($name), $value.into())),*] }
    }};
}
pub(crate) use say;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sentence {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    Number(usize),
    /// It picks a case of the message.
    Case(String),
    Nested(Sentence),
    /// Where a cell is, such as "row 2, column 3".
    Place(Cell),
    /// The row, the face or the half of the board that a cell is in.
    Band(Cell),
    /// What to do, as a sentence: "Slide plate 2 to the left twice."
    Step(Run),
    /// A cell as an unknown, such as "x₃".
    Unknown(Cell),
    /// How to give a command, which is named as in the settings: by its key, or else by its button.
    Command(&'static str),
    /// For a command that the sentence names: its key in brackets, or nothing where the player has no keys.
    KeyOf(&'static str),
    /// `touch` or `keys`.
    Input,
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Argument {
    fn from(case: &str) -> Self {
        Self::Case(case.into())
    }
}

impl From<Sentence> for Argument {
    fn from(sentence: Sentence) -> Self {
        Self::Nested(sentence)
    }
}
