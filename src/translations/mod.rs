//! The player's language. Every word on screen or on a worksheet comes from `assets/i18n` through here.

mod parts;

use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::unic_langid::LanguageIdentifier;

use crate::deduction::Technique;
use crate::game::{Challenge, Endless, Medal, Progress};
use crate::level::{DeepSpacePack, Face, Planet, VoyageLevel, World};
use crate::puzzle::{
    Board, Cell, Effect, Layout, Order, Presses, Rectangle, Rule, RuleName, Rules, Shape, ShapeName,
};
use crate::sky::Constellation;

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/i18n"]
struct Files;

/// Looks up a message in a [`Translations`], or in what holds one. Its key and arguments are checked at compile time.
macro_rules! tr {
    ($texts:expr, $($message:tt)+) => {{
        let loader = $texts.loader();
        i18n_embed_fl::fl!(loader, $($message)+)
    }};
}
pub(crate) use tr;

pub struct Translations(FluentLanguageLoader);

/// Each language's tag, and its name for itself.
pub static LANGUAGES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let tags = Files::iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned()));
    let named = |tag: String| {
        let texts = Translations::new([&tag]);
        (tag, tr!(texts, "language-name"))
    };
    tags.map(named).collect()
});

pub fn capitalized(text: &str) -> String {
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    first.to_uppercase() + rest
}

/// Such as "+2" or "−1".
pub fn signed(steps: i8) -> String {
    format!("{steps:+}").replace('-', "−")
}

/// A name of the player's own, on one line and short enough to leave room for the controls.
pub fn shortened(name: &str) -> String {
    crate::notation::excerpt(name)
}

impl Translations {
    /// The first of the wanted languages that the game has, or else English.
    pub fn new<'a>(wanted: impl IntoIterator<Item = &'a String>) -> Self {
        let has = |language: &&str| Files::get(&format!("{language}/starsout.ftl")).is_some();
        let first = wanted.into_iter().filter_map(|tag| tag.split(['-', '_']).next()).find(has);
        let wanted: Vec<LanguageIdentifier> =
            first.and_then(|language| language.parse().ok()).into_iter().collect();
        let loader = fluent_language_loader!();
        i18n_embed::select(&loader, &Files, &wanted)
            .expect("the tests load every embedded language");
        // Isolation marks are for mixing writing directions, and the fonts have none.
        loader.set_use_isolating(false);
        Self(loader)
    }

    /// The tag of the language in use.
    pub fn language(&self) -> String {
        self.0.current_language().to_string()
    }

    pub fn loader(&self) -> &FluentLanguageLoader {
        &self.0
    }

    pub fn planet(&self, planet: Planet) -> String {
        tr!(self, "planet", planet = planet.key())
    }

    pub fn technique(&self, technique: Technique) -> String {
        tr!(self, "technique", technique = technique.key())
    }

    pub fn medal(&self, medal: Medal) -> String {
        tr!(self, "medal", medal = medal.key())
    }

    /// Such as "Mars" or "Mars by night".
    pub fn face(&self, planet: Planet, face: Face) -> String {
        match face {
            Face::Day => self.planet(planet),
            Face::Night => tr!(self, "planet-by-night", planet = self.planet(planet)),
        }
    }

    /// Such as "Mars 8".
    pub fn level(&self, level: VoyageLevel) -> String {
        tr!(
            self,
            "level-title",
            planet = self.face(level.planet(), level.face()),
            number = level.number()
        )
    }

    pub fn daily(&self, face: Face) -> String {
        match face {
            Face::Day => tr!(self, "daily"),
            Face::Night => tr!(self, "daily-night"),
        }
    }

    pub fn pack(&self, pack: DeepSpacePack) -> String {
        tr!(self, "pack", pack = pack.pack().id.as_str())
    }

    pub fn world(&self, world: World) -> String {
        match world {
            World::Planet(planet) => self.planet(planet),
            World::Deep(pack) => self.pack(pack),
        }
    }

    pub fn constellation(&self, constellation: &Constellation) -> String {
        tr!(self, "level-name", id = constellation.id.as_str(), name = constellation.latin.as_str())
    }

    /// A sentence or two.
    pub fn lore(&self, constellation: &Constellation) -> String {
        tr!(self, "lore", id = constellation.id.as_str())
    }

    /// The same as [`Self::challenge`], but a constellation that has been found has its name.
    pub fn known_challenge(&self, challenge: &Challenge, progress: &Progress) -> (String, String) {
        let (title, name) = self.challenge(challenge);
        match challenge.voyage_level().and_then(|level| progress.found(level)) {
            Some(constellation) => (title, self.constellation(constellation)),
            None => (title, name),
        }
    }

    /// A title and a subtitle, such as "Mars 8" and "Valles Marineris".
    pub fn challenge(&self, challenge: &Challenge) -> (String, String) {
        let name = match challenge.definition() {
            // A name that the player gave is theirs, whatever its id.
            Some(level) if challenge.id() != level.id => shortened(&level.name),
            Some(level) => {
                tr!(self, "level-name", id = level.id.as_str(), name = level.name.as_str())
            }
            None => self.variant(challenge.puzzle().rules()),
        };
        match challenge {
            // A constellation's name is a surprise.
            Challenge::Level(level) if level.face() == Face::Night => {
                (self.level(*level), tr!(self, "undiscovered"))
            }
            Challenge::Level(level) => (self.level(*level), name),
            Challenge::Packed(level) => {
                let number = level.number();
                let title = match level.world {
                    Some(World::Deep(pack)) => {
                        tr!(self, "level-title", planet = self.pack(pack), number = number)
                    }
                    Some(World::Planet(planet)) => {
                        tr!(
                            self,
                            "clear-night-title",
                            planet = self.planet(planet),
                            number = number
                        )
                    }
                    // The name of a player's pack may end in a number of its own.
                    None => format!("{} · {number}", shortened(&level.pack().name)),
                };
                (title, name)
            }
            Challenge::Daily(face, date, _) => (self.daily(*face), self.date(*date)),
            Challenge::Endless(Endless::FreePlay, _) => (tr!(self, "free-play"), name),
            Challenge::Endless(Endless::OneMore, _) => (tr!(self, "one-more"), name),
            Challenge::Guest(_) => (tr!(self, "guest-title"), name),
        }
    }

    pub fn month(&self, date: NaiveDate) -> String {
        tr!(self, "month", month = date.month())
    }

    pub fn date(&self, date: NaiveDate) -> String {
        tr!(
            self,
            "date",
            day = date.day(),
            month = self.month(date),
            year = date.year().to_string()
        )
    }

    pub fn shape(&self, shape: ShapeName) -> String {
        tr!(self, "shape-name", shape = shape.key())
    }

    /// `None` is a wiring.
    pub fn rule(&self, rule: Option<RuleName>) -> String {
        tr!(self, "rule-name", rule = rule.map_or("wired", RuleName::key))
    }

    pub fn rule_of(&self, rule: &Rule) -> String {
        match rule {
            Rule::Stamp(_) => tr!(self, "stamp"),
            _ if !rule.switches().is_empty() => {
                tr!(self, "switch-count", count = rule.switches().len())
            }
            _ => self.rule(rule.name()),
        }
    }

    pub fn order(&self, only: Option<Order>) -> String {
        match only {
            None => tr!(self, "any-order"),
            Some(Order::Lit) => self.pack(DeepSpacePack::LitOnly),
            Some(Order::Alternate) => self.pack(DeepSpacePack::Toggle),
        }
    }

    /// The cells that a press changes, by their numbers, each with any amount: "1, 2 (+2), 3 (−1)".
    pub fn effect(&self, effect: &Effect) -> String {
        let change = |&(cell, steps): &(Cell, i8)| match steps {
            1 => (cell.index() + 1).to_string(),
            _ => format!("{} ({})", cell.index() + 1, signed(steps)),
        };
        self.list(effect.iter().map(change))
    }

    /// Such as "Torus 6×6 · Knight · 3 colors". What is as in the classic game is left out.
    pub fn variant(&self, rules: &Rules) -> String {
        if rules.description().appearance() == crate::puzzle::Appearance::Plates {
            return tr!(self, "lock-of", count = rules.cell_count());
        }
        let shape = rules.shape().name();
        let rule = &rules.description().rule;
        let (width, height) = rules.shape().size();
        let parts = [
            Some(match shape {
                ShapeName::Grid => format!("{width}×{height}"),
                ShapeName::Torus => format!("{} {width}×{height}", self.shape(shape)),
                _ => format!("{} {width}", self.shape(shape)),
            }),
            rules.shape().has_holes().then(|| self.pack(DeepSpacePack::Asteroids)),
            (*rule != Rule::Plus).then(|| self.rule_of(rule)),
            rules.order().map(|only| self.order(Some(only))),
            (rules.colors() > 2).then(|| tr!(self, "color-count", count = rules.colors())),
            rules.turning().both_ways.then(|| tr!(self, "both-ways")),
            rules.turning().stops.then(|| tr!(self, "stops")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The row, the face or the half of the board that a cell is in.
    pub fn band(&self, layout: &Layout, cell: Cell) -> String {
        if layout.switch_name(cell).is_some() {
            return tr!(self, "the-switches");
        }
        match (layout.shape.name(), layout.band(cell)) {
            (ShapeName::Cube, face) => tr!(self, "face", face = face),
            (ShapeName::Graph, half) => tr!(self, "half", half = half),
            (_, row) => tr!(self, "row", row = (row + 1)),
        }
    }

    /// Where a cell is, as it would stand inside a sentence.
    pub fn whereabouts(&self, layout: &Layout, cell: Cell) -> String {
        if let Some(name) = layout.switch_name(cell) {
            // A letter alone would not be taken for a name.
            let is_letter = name.len() <= 2;
            return if is_letter { tr!(self, "lettered-switch", name = name) } else { name.into() };
        }
        let part = parts::part_of(layout);
        if part != "cell" {
            return tr!(self, "numbered-part", part = part, number = (cell.index() + 1));
        }
        let (row, column) = layout.place(cell);
        let at = |row: usize, column: usize| {
            tr!(self, "row-and-column", row = (row + 1), column = (column + 1))
        };
        match layout.shape {
            Shape::Cube { side } => {
                self.list([self.band(layout, cell), at(row % side, column % side)])
            }
            Shape::Graph { .. } => tr!(self, "numbered-star", number = (cell.index() + 1)),
            _ => at(row, column),
        }
    }

    /// Only the first of very many.
    pub fn some_places(&self, layout: &Layout, cells: impl Iterator<Item = Cell>) -> String {
        const MAX_LISTED: usize = 40;
        let places: Vec<String> =
            cells.take(MAX_LISTED).map(|cell| self.whereabouts(layout, cell)).collect();
        places.join("; ")
    }

    /// For a player who cannot see which cells a hint has shaded.
    pub fn shaded(&self, layout: &Layout, cells: &[Cell]) -> String {
        tr!(self, "legend-shaded", places = self.some_places(layout, cells.iter().copied()))
    }

    /// A cell's place and state, and any goal of its own. Under a wiring, also what its press changes.
    pub fn cell(&self, rules: &Rules, board: &Board, cell: Cell) -> String {
        let description = rules.description();
        let mut parts = vec![capitalized(&self.whereabouts(rules.layout(), cell))];
        if let Some(switch) = rules.switch(cell) {
            parts.push(tr!(self, "switch-changes", cells = self.effect(&switch.effect)));
            return self.list(parts);
        }
        parts.push(self.state(description, board.value(cell)));
        if let Some(picture) = description.picture() {
            parts.push(tr!(
                self,
                "cell-goal",
                value = self.state(description, picture[cell.index()])
            ));
        }
        let number = cell.index() + 1;
        if !rules.is_pressable(cell) {
            parts.push(tr!(self, "cell-lamp", number = number));
        } else if description.rule.is_wiring() {
            parts.push(tr!(
                self,
                "cell-changes",
                number = number,
                cells = self.effect(&rules.effect(cell))
            ));
        }
        self.list(parts)
    }

    pub fn value(&self, colors: u8, value: u8) -> String {
        match (value, colors) {
            (0, _) => tr!(self, "value-dark"),
            (_, 2) => tr!(self, "value-lit"),
            _ => tr!(self, "value-color", color = value),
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
