//! Every place that the player can be at, and its name in an address.
//!
//! Stability: players keep links, so a name must always lead to its place.

use std::fmt;

use crate::deduction::Technique;
use crate::game::{Challenge, Endless};
use crate::level::{Face, World};
use crate::ui::style::{Translations, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Map,
    Atlas,
    DeepSpace(DeepSpacePage),
    Observatory,
    /// By its key.
    Chapter(String),
    /// The field guide, at a technique.
    Guide(Technique),
    Workshop(WorkshopPage),
    /// Solving a puzzle from another game.
    Solve(SolveStep),
    Menu(MenuPage),
    /// By its id or its share code.
    Puzzle(String),
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeepSpacePage {
    Packs,
    ClearNights,
    FreePlay,
    Daily(Face),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkshopPage {
    /// The choice between solving and making.
    Start,
    Gallery,
    Editor,
    Import,
    Generate,
    Packs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveStep {
    Kind,
    Yours,
    Answer,
    /// In place of the last two: a screenshot or a photo, with the answer on it.
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuPage {
    Help,
    Settings,
    About,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Voyage,
    DeepSpace,
    Observatory,
    Workshop,
}

/// The places with a fixed name. Any other name is a chapter's or a puzzle's.
pub const NAMED: &[(&str, Route)] = &[
    ("voyage", Route::Map),
    ("atlas", Route::Atlas),
    ("deep-space", Route::DeepSpace(DeepSpacePage::Packs)),
    ("clear-nights", Route::DeepSpace(DeepSpacePage::ClearNights)),
    ("free-play", Route::DeepSpace(DeepSpacePage::FreePlay)),
    ("daily", Route::DeepSpace(DeepSpacePage::Daily(Face::Day))),
    ("daily-night", Route::DeepSpace(DeepSpacePage::Daily(Face::Night))),
    ("observatory", Route::Observatory),
    ("workshop", Route::Workshop(WorkshopPage::Start)),
    ("workshop/solve", Route::Solve(SolveStep::Kind)),
    ("workshop/solve/yours", Route::Solve(SolveStep::Yours)),
    ("workshop/solve/answer", Route::Solve(SolveStep::Answer)),
    ("workshop/solve/picture", Route::Solve(SolveStep::Picture)),
    ("workshop/make", Route::Workshop(WorkshopPage::Gallery)),
    ("workshop/editor", Route::Workshop(WorkshopPage::Editor)),
    ("workshop/import", Route::Workshop(WorkshopPage::Import)),
    ("workshop/generate", Route::Workshop(WorkshopPage::Generate)),
    ("workshop/packs", Route::Workshop(WorkshopPage::Packs)),
    ("help", Route::Menu(MenuPage::Help)),
    ("settings", Route::Menu(MenuPage::Settings)),
    ("about", Route::Menu(MenuPage::About)),
    ("ending", Route::Ending),
];

const GUIDE_PREFIX: &str = "guide/";
const CHAPTER_PREFIX: &str = "observatory/";

impl Route {
    /// The chapter or the puzzle that it names may not exist.
    pub fn named(name: &str) -> Self {
        if name.is_empty() {
            return Self::Map;
        }
        if let Some((_, route)) = NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            return route.clone();
        }
        if let Some(technique) = name.strip_prefix(GUIDE_PREFIX).and_then(Technique::named) {
            return Self::Guide(technique);
        }
        match name.strip_prefix(CHAPTER_PREFIX) {
            Some(key) => Self::Chapter(key.into()),
            None => Self::Puzzle(name.into()),
        }
    }

    pub fn of(challenge: &Challenge) -> Self {
        Self::Puzzle(challenge.link_target())
    }

    /// Where a puzzle is listed.
    pub fn listing(challenge: &Challenge) -> Self {
        match challenge {
            Challenge::Level(_) | Challenge::Endless(Endless::OneMore, _) => Self::Map,
            Challenge::Packed(level) => match level.world {
                Some(World::Deep(_)) => Self::DeepSpace(DeepSpacePage::Packs),
                Some(World::Planet(_)) => Self::DeepSpace(DeepSpacePage::ClearNights),
                None => Self::Workshop(WorkshopPage::Packs),
            },
            Challenge::Guest(_) => Self::Workshop(WorkshopPage::Editor),
            Challenge::Daily(face, ..) => Self::DeepSpace(DeepSpacePage::Daily(*face)),
            Challenge::Endless(Endless::FreePlay, _) => Self::DeepSpace(DeepSpacePage::FreePlay),
        }
    }

    /// The tab whose header it has.
    pub fn tab(&self) -> Option<Tab> {
        match self {
            Self::Map => Some(Tab::Voyage),
            Self::DeepSpace(_) => Some(Tab::DeepSpace),
            Self::Observatory => Some(Tab::Observatory),
            Self::Workshop(_) => Some(Tab::Workshop),
            Self::Atlas
            | Self::Solve(_)
            | Self::Chapter(_)
            | Self::Guide(_)
            | Self::Menu(_)
            | Self::Puzzle(_)
            | Self::Ending => None,
        }
    }

    /// Whether a puzzle in play stays as it is while the player is here.
    pub fn opens_over_a_puzzle(&self) -> bool {
        match self {
            Self::Atlas | Self::Menu(_) | Self::Guide(_) => true,
            Self::Map
            | Self::DeepSpace(_)
            | Self::Observatory
            | Self::Chapter(_)
            | Self::Workshop(_)
            | Self::Solve(_)
            | Self::Puzzle(_)
            | Self::Ending => false,
        }
    }

    /// Whether a board that is pasted or dropped here goes to the Workshop.
    pub fn takes_boards(&self) -> bool {
        match self {
            Self::Map
            | Self::DeepSpace(_)
            | Self::Observatory
            | Self::Chapter(_)
            | Self::Workshop(_)
            | Self::Solve(_) => true,
            Self::Atlas | Self::Menu(_) | Self::Guide(_) | Self::Puzzle(_) | Self::Ending => false,
        }
    }

    /// Going from one level to the next, or between the pages of a tab, adds no step to the way back.
    pub fn is_beside(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Solve(one), Self::Solve(other)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chapter(key) => write!(out, "{CHAPTER_PREFIX}{key}"),
            Self::Guide(technique) => write!(out, "{GUIDE_PREFIX}{}", technique.key()),
            Self::Puzzle(target) => out.write_str(target),
            _ => {
                let (name, _) = NAMED.iter().find(|(_, route)| route == self).unwrap_or(&NAMED[0]);
                out.write_str(name)
            }
        }
    }
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Voyage, Self::DeepSpace, Self::Observatory, Self::Workshop];

    pub fn first_page(self) -> Route {
        match self {
            Self::Voyage => Route::Map,
            Self::DeepSpace => Route::DeepSpace(DeepSpacePage::Packs),
            Self::Observatory => Route::Observatory,
            Self::Workshop => Route::Workshop(WorkshopPage::Start),
        }
    }

    pub fn label(self, texts: &Translations) -> String {
        match self {
            Self::Voyage => tr!(texts, "voyage"),
            Self::DeepSpace => tr!(texts, "deep-space"),
            Self::Observatory => tr!(texts, "observatory"),
            Self::Workshop => tr!(texts, "workshop"),
        }
    }
}
