//! The player's language. Every word on screen comes from `assets/i18n` through here.

use std::sync::LazyLock;

use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::unic_langid::LanguageIdentifier;

use crate::game::{Challenge, Medal};
use crate::level::{Planet, Stop};
use crate::puzzle::{Cell, Presses, Rectangle};

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/i18n"]
struct Translations;

/// Looks up a message in a [`Words`]. Its key and arguments are checked at compile time.
macro_rules! tr {
    ($words:expr, $($message:tt)+) => {{
        let loader = $words.loader();
        i18n_embed_fl::fl!(loader, $($message)+)
    }};
}
pub(super) use tr;

pub struct Words(FluentLanguageLoader);

/// Each language's tag, and its name for itself.
pub static LANGUAGES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let tags = Translations::iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned()));
    let named = |tag: String| {
        let words = Words::new([&tag]);
        (tag, tr!(words, "language-name"))
    };
    tags.map(named).collect()
});

impl Words {
    /// The first of the wanted languages that the game has, or else English.
    pub fn new<'a>(wanted: impl IntoIterator<Item = &'a String>) -> Self {
        let has =
            |language: &&str| Translations::get(&format!("{language}/starsout.ftl")).is_some();
        let first = wanted.into_iter().filter_map(|tag| tag.split(['-', '_']).next()).find(has);
        let wanted: Vec<LanguageIdentifier> =
            first.and_then(|language| language.parse().ok()).into_iter().collect();
        let loader = fluent_language_loader!();
        i18n_embed::select(&loader, &Translations, &wanted)
            .expect("the tests load every embedded language");
        // Isolation marks are for mixing writing directions, and the fonts have none.
        loader.set_use_isolating(false);
        Self(loader)
    }

    pub fn loader(&self) -> &FluentLanguageLoader {
        &self.0
    }

    pub fn planet(&self, planet: Planet) -> String {
        tr!(self, "planet", planet = planet.pack().id.as_str())
    }

    pub fn medal(&self, medal: Medal) -> String {
        tr!(self, "medal", medal = medal.key())
    }

    /// Such as "Mars 8".
    pub fn stop(&self, stop: Stop) -> String {
        tr!(self, "level-title", planet = self.planet(stop.planet()), number = stop.number())
    }

    /// Such as "Valles Marineris".
    pub fn level_name(&self, stop: Stop) -> String {
        tr!(self, "level-name", id = stop.level().id.as_str(), name = stop.level().name.as_str())
    }

    /// A title and a subtitle.
    pub fn challenge(&self, challenge: &Challenge) -> (String, String) {
        match challenge.stop() {
            Some(stop) => (self.stop(stop), self.level_name(stop)),
            None => {
                let shape = challenge.puzzle().rules().shape();
                (tr!(self, "guest-title"), format!("{}×{}", shape.row_length(0), shape.row_count()))
            }
        }
    }

    /// The pressed cells, each by its row and column.
    pub fn places(&self, rectangle: Rectangle, presses: &Presses) -> String {
        let place = |(row, column): (usize, usize)| {
            tr!(self, "place", row = (row + 1), column = (column + 1))
        };
        self.list(presses.cells().map(|cell| place(rectangle.place(cell))))
    }

    pub fn recipe(&self, rectangle: Rectangle, cell: Cell, recipe: &Presses) -> String {
        let (row, column) = rectangle.place(cell);
        tr!(
            self,
            "recipe",
            row = (row + 1),
            column = (column + 1),
            presses = self.places(rectangle, recipe)
        )
    }

    /// Joins items as the language does in a list.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(&tr!(self, "list-separator"))
    }

    /// Positions that count from 0, as a list that counts from 1.
    pub fn ordinals(&self, positions: impl IntoIterator<Item = usize>) -> String {
        self.list(positions.into_iter().map(|position| (position + 1).to_string()))
    }
}
