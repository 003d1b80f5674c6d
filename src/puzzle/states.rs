//! The names that another game gives to its states, and how a puzzle that has them looks.

use super::{Description, MAX_COLORS, MAX_NAME_CHARS, ShapeName};

/// These choose how an emoji is drawn, and make it no other symbol.
const VARIATION_SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];

/// What each direction may be called, clockwise from north.
const HEADINGS: [&[&str]; 8] = [
    &["n", "north", "u", "up", "↑", "⬆", "▲", "^", "norte", "北"],
    &["ne", "↗"],
    &["e", "east", "r", "right", "→", "➡", "▶", ">", "este", "東"],
    &["se", "↘"],
    &["s", "south", "d", "down", "↓", "⬇", "▼", "v", "sur", "南"],
    &["sw", "↙"],
    &["w", "west", "l", "left", "←", "⬅", "◀", "<", "oeste", "西"],
    &["nw", "↖"],
];

/// A name for each state, in the order of turning. By default there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct States(Vec<String>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StatesError {
    #[error(
        "give 2 to {MAX_COLORS} names in the order of turning, with commas between them, as in N,E,S,W"
    )]
    Count,
    #[error(
        "each state needs a name of 1 to {MAX_NAME_CHARS} printable characters, with no comma or ~"
    )]
    Name,
    #[error("two states have the name {0:?}")]
    Twice(String),
}

/// How a puzzle's cells are drawn and spoken of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Appearance {
    #[default]
    Stars,
    /// Every state is a direction.
    Arrows,
    /// Each shows the name or the number of its state.
    Dials,
    /// A lock: each cell is a plate that slides between two stops.
    Plates,
}

impl States {
    pub fn new(names: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, StatesError> {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        if !(2..=usize::from(MAX_COLORS)).contains(&names.len()) {
            return Err(StatesError::Count);
        }
        let mut seen = Vec::new();
        for name in &names {
            let bare = name.replace(VARIATION_SELECTORS, "");
            let is_refused = |symbol: char| super::is_command(symbol) || ",~".contains(symbol);
            if !(1..=MAX_NAME_CHARS).contains(&bare.chars().count())
                || name.chars().count() > 2 * MAX_NAME_CHARS
                || bare.trim() != bare
                || bare.contains(is_refused)
            {
                return Err(StatesError::Name);
            }
            if seen.contains(&bare) {
                return Err(StatesError::Twice(bare));
            }
            seen.push(bare);
        }
        Ok(Self(names))
    }

    /// From a list such as `N,E,S,W`. One with no commas may have spaces between its names.
    pub fn from_list(list: &str) -> Result<Self, StatesError> {
        const COMMAS: [char; 3] = [',', '、', '，'];

        if list.contains(COMMAS) {
            Self::new(list.trim().trim_end_matches(COMMAS).split(COMMAS).map(str::trim))
        } else {
            Self::new(list.split_whitespace())
        }
    }

    /// So many numbers, counting up from `first`. No names if that is no count of colors.
    pub fn numbers(first: u8, count: u8) -> Self {
        let numbers = (usize::from(first)..).take(count.into());
        Self::new(numbers.map(|number| number.to_string())).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names(&self) -> &[String] {
        &self.0
    }

    /// Its name, or else its number from 0.
    pub fn name(&self, value: u8) -> String {
        self.0.get(usize::from(value)).cloned().unwrap_or_else(|| value.to_string())
    }

    /// As `--states` takes them.
    pub fn list(&self) -> String {
        self.0.join(",")
    }

    pub fn value_of(&self, name: &str) -> Option<u8> {
        let name = self.folded(name.trim());
        self.0.iter().position(|own| self.folded(own) == name).map(|value| value as u8)
    }

    /// The form in which a text is compared with the names. Letter case counts only if it tells two of them apart.
    pub fn folded(&self, text: &str) -> String {
        let has_twin = |(place, name): (usize, &String)| {
            self.0[..place].iter().any(|other| other.to_lowercase() == name.to_lowercase())
        };
        let bare = text.replace(VARIATION_SELECTORS, "");
        if self.0.iter().enumerate().any(has_twin) { bare } else { bare.to_lowercase() }
    }

    /// Whether a row can be written with nothing between its cells.
    pub fn are_single_symbols(&self) -> bool {
        self.0.iter().all(|name| name.replace(VARIATION_SELECTORS, "").chars().count() == 1)
    }

    /// In eighths of a turn, clockwise from north.
    pub fn heading(&self, value: u8) -> Option<usize> {
        let name = self.0.get(usize::from(value))?.replace(VARIATION_SELECTORS, "").to_lowercase();
        HEADINGS.iter().position(|names| names.contains(&name.as_str()))
    }

    fn are_headings(&self) -> bool {
        let mut headings: Vec<_> =
            (0..self.0.len() as u8).filter_map(|it| self.heading(it)).collect();
        headings.sort_unstable();
        headings.dedup();
        !self.is_empty() && headings.len() == self.0.len()
    }

    /// Stars show these better than words do.
    fn are_dark_and_lit(&self) -> bool {
        let is = |dark, lit| self.value_of(dark) == Some(0) && self.value_of(lit) == Some(1);
        self.0.len() == 2 && (is("off", "on") || is("dark", "lit"))
    }
}

impl Description {
    pub(crate) fn appearance(&self) -> Appearance {
        let is_lock = self.turning == super::Turning::LOCK
            && self.shape.name() == ShapeName::Grid
            && self.is_one_row()
            && self.rule.switches().is_empty();
        if self.states.are_headings() {
            Appearance::Arrows
        } else if is_lock {
            Appearance::Plates
        } else if self.turning.stops || !(self.states.is_empty() || self.states.are_dark_and_lit())
        {
            Appearance::Dials
        } else {
            Appearance::Stars
        }
    }

    /// Whether its answer is a list of sentences, as in "Hit statue 2 twice", where a grid has rings on its cells.
    pub(crate) fn is_told_in_steps(&self) -> bool {
        let has_own_words = self.appearance() != Appearance::Stars && self.is_one_row();
        has_own_words || !self.turning.is_usual()
    }

    pub(crate) fn is_one_row(&self) -> bool {
        self.shape.row_count() == 1 && !self.shape.has_holes()
    }
}
