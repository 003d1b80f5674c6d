//! What another game's puzzle looks like, and a draft of each kind to start from.

use crate::puzzle::{
    Appearance, Cell, Description, Puzzle, Rule, Rules, Shape, States, Switch, Target, Turning,
    Wiring,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Grid,
    Statues,
    Dials,
    Levers,
    Lock,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Grid, Self::Statues, Self::Dials, Self::Levers, Self::Lock];

    pub fn of(rules: &Rules) -> Self {
        match rules.description().appearance() {
            Appearance::Plates => Self::Lock,
            Appearance::Arrows => Self::Statues,
            Appearance::Dials => Self::Dials,
            Appearance::Stars if rules.switches().is_empty() => Self::Grid,
            Appearance::Stars => Self::Levers,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Statues => "statues",
            Self::Dials => "dials",
            Self::Levers => "levers",
            Self::Lock => "lock",
        }
    }

    /// Its commonest form, before the player has entered anything.
    pub fn blank(self) -> Puzzle {
        let rules = self.rules();
        let start = if self == Self::Lock { rules.description().goal } else { 0 };
        Puzzle::from_board(rules.clone(), rules.uniform_board(start))
    }

    /// The same with something on it, for a picture.
    pub fn sample(self) -> Puzzle {
        let values: &[u8] = match self {
            Self::Grid => {
                &[0, 1, 0, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0, 1, 0, 1]
            }
            Self::Statues => &[0, 1, 2, 1],
            Self::Dials => &[2, 0, 3],
            Self::Levers => &[1, 0, 1, 1, 0],
            Self::Lock => &[1, 4, 3, 6, 2, 4],
        };
        Puzzle::new(self.rules(), values).expect("each sample has a value for each cell")
    }

    fn rules(self) -> Rules {
        let row = |count| Description::new(Shape::rectangle(count, 1));
        let each_alone =
            |count| Rule::Wired((0..count).map(|index| vec![Cell::new(index)]).collect());
        let description = match self {
            Self::Grid => Description::new(Shape::rectangle(5, 5)),
            Self::Statues => Description {
                colors: 4,
                states: facing(4),
                target: Some(Target::AllSame),
                ..row(4)
            },
            Self::Dials => Description { colors: 4, states: States::numbers(1, 4), ..row(3) },
            Self::Levers => {
                let lever =
                    |place| Switch { name: Switch::lettered_name(place), effect: Vec::new() };
                let wiring = Wiring { cells: Vec::new(), switches: (0..4).map(lever).collect() };
                Description { rule: Rule::Geared(wiring), goal: 1, ..row(5) }
            }
            Self::Lock => Description {
                rule: each_alone(6),
                colors: 7,
                goal: 3,
                states: States::numbers(1, 7),
                turning: Turning::LOCK,
                ..row(6)
            },
        };
        Rules::new(description).expect("each kind is within every limit")
    }
}

/// The directions of a statue that turns clockwise by so many steps. There are 3, 4, 6 or 8.
pub(crate) fn facing(count: u8) -> States {
    let names = match count {
        3 => "N SE SW",
        6 => "N NE SE S SW NW",
        8 => "N NE E SE S SW W NW",
        _ => "N E S W",
    };
    States::from_list(names).unwrap_or_default()
}
