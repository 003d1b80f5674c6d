//! The changes that can be made to a draft.

use super::parts::Parts;
use super::reshape;
use crate::puzzle::{
    Board, Cell, Description, Effect, Order, Puzzle, Rule, RuleName, Rules, Shape, ShapeName,
    States, Switch, Target, Turning, Wiring,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Paint(Cell, u8),
    Fill(u8),
    Board(Board),
    /// Cells keep their values by their places.
    Reshape(ShapeName, usize, usize),
    /// `None` turns the present rule into a wiring.
    Rule(Option<RuleName>),
    Stamp(Vec<Vec<u8>>),
    /// The states lose their names.
    Colors(u8),
    /// With names, also their number of colors.
    States(States),
    Turning(Turning),
    Goal(u8),
    AllSame,
    PaintGoal(Cell, u8),
    Order(Option<Order>),
    /// Cuts or fills a hole of a grid, at (row, column).
    Hole(usize, usize),
    /// Moves a cell of a graph, unless another is too near that place.
    Place(Cell, (u8, u8)),
    /// Makes a press move a cell by the next amount, which in the end is not at all.
    Link(Cell, Cell),
    /// It changes nothing yet. Beside the first one, the cells of a named rule become mere lamps.
    AddSwitch,
    RemoveSwitch(Cell),
    RenameSwitch(Cell, String),
    /// Whether the cells can be pressed as well as the switches.
    PressableCells(bool),
    /// Makes a press do what leads from the draft's board to this one.
    Record(Cell, Board, Pulled),
    Replace(Puzzle),
}

/// What the player has done with the real puzzle, after trying a press on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pulled {
    AndLeft,
    AndPutBack,
}

impl Edit {
    /// `None` if it leaves no puzzle.
    pub(super) fn on(self, draft: &Puzzle) -> Option<Puzzle> {
        let rules = draft.rules();
        let mut parts = Parts {
            description: rules.description().clone(),
            values: draft.board().values().collect(),
        };
        let description = &mut parts.description;
        match self {
            Self::Replace(puzzle) => return Some(puzzle),
            Self::Paint(cell, value) => *parts.values.get_mut(cell.index())? = value,
            Self::Fill(value) => parts.values.fill(value),
            Self::Rule(Some(name)) => description.rule = name.rule(),
            Self::Rule(None) => description.rule = Rule::Geared(rules.wiring()),
            Self::Stamp(rows) => description.rule = Rule::Stamp(rows),
            Self::Board(board) => parts.values = board.values().collect(),
            Self::Colors(colors) => {
                description.states = States::default();
                parts.recolor(colors);
            }
            Self::States(states) => {
                let colors =
                    if states.is_empty() { description.colors } else { states.names().len() as u8 };
                description.states = states;
                parts.recolor(colors);
            }
            Self::Turning(turning) => description.turning = turning,
            Self::Goal(goal) => {
                description.goal = goal;
                description.target = None;
            }
            Self::AllSame => description.target = Some(Target::AllSame),
            Self::PaintGoal(cell, value) => {
                let mut picture: Vec<u8> = rules.cleared_board().values().collect();
                *picture.get_mut(cell.index())? = value;
                description.target = Some(Target::Picture(picture));
            }
            Self::Order(only) => description.only = only,
            Self::Hole(row, column) => {
                let Shape::Grid { holes, .. } = &mut description.shape else { return None };
                if !holes.remove(&(row, column)) {
                    holes.insert((row, column));
                }
                parts = reshape::moved(draft, parts.description.shape);
            }
            Self::Place(cell, place) => reshape::place(&mut description.shape, cell, place)?,
            Self::Reshape(name, width, height) => {
                parts =
                    reshape::moved(draft, reshape::resized(rules.shape(), name, width, height)?);
            }
            Self::Link(press, cell) => {
                description.rule = with_effect(rules, press, one_further(rules, press, cell)?)?
            }
            Self::AddSwitch => description.rule = with_new_switch(rules)?,
            Self::RemoveSwitch(switch) => description.rule = without_switch(rules, switch)?,
            Self::RenameSwitch(switch, name) => {
                let mut wiring = rules.wiring();
                wiring.switches[place_of(rules, switch)?].name = name;
                description.rule = Rule::Geared(wiring);
            }
            Self::PressableCells(are_pressable) => {
                description.rule = with_pressable_cells(rules, are_pressable)?
            }
            Self::Record(press, after, pulled) => {
                description.rule = with_effect(rules, press, difference(draft, press, &after))?;
                if pulled == Pulled::AndLeft {
                    parts.values = after.values().collect();
                }
            }
        }
        parts.assembled()
    }
}

/// Among the switches.
fn place_of(rules: &Rules, switch: Cell) -> Option<usize> {
    rules.switch(switch).map(|_| switch.index() - rules.cell_count())
}

fn with_effect(rules: &Rules, press: Cell, effect: Effect) -> Option<Rule> {
    let mut wiring = rules.wiring();
    match place_of(rules, press) {
        Some(place) => wiring.switches[place].effect = effect,
        None => *wiring.cells.get_mut(press.index())? = Some(effect),
    }
    Some(Rule::Geared(wiring))
}

fn one_further(rules: &Rules, press: Cell, cell: Cell) -> Option<Effect> {
    let mut effect = rules.has(press).then(|| rules.effect(press))?;
    match effect.iter_mut().find(|(other, _)| *other == cell) {
        // With stops nothing comes round by itself. Locks move a plate with another, or against it.
        Some((_, steps)) if rules.turning().stops => *steps = if *steps == 1 { -1 } else { 0 },
        Some((_, steps)) => *steps += 1,
        None => effect.push((cell, 1)),
    }
    Some(effect)
}

fn difference(draft: &Puzzle, press: Cell, after: &Board) -> Effect {
    let steps = |cell| after.value(cell) as i8 - draft.board().value(cell) as i8;
    // A plate that is at its stop can only be tried backward.
    let is_backward = draft.rules().turning() == Turning::LOCK && steps(press) < 0;
    draft
        .rules()
        .cells()
        .map(|cell| (cell, if is_backward { -steps(cell) } else { steps(cell) }))
        .collect()
}

fn with_new_switch(rules: &Rules) -> Option<Rule> {
    let mut wiring = rules.wiring();
    if !rules.description().rule.is_wiring() {
        wiring.cells.fill(None);
    }
    let is_free = |name: &String| rules.switches().iter().all(|switch| switch.name != *name);
    let name = (0..).map(Switch::lettered_name).find(is_free)?;
    wiring.switches.push(Switch { name, effect: Vec::new() });
    Some(Rule::Geared(wiring))
}

fn without_switch(rules: &Rules, switch: Cell) -> Option<Rule> {
    let mut wiring = rules.wiring();
    wiring.switches.remove(place_of(rules, switch)?);
    let is_dead = wiring.switches.is_empty() && wiring.cells.iter().all(Option::is_none);
    Some(if is_dead { usual_rule(rules.shape()) } else { Rule::Geared(wiring) })
}

fn with_pressable_cells(rules: &Rules, are_pressable: bool) -> Option<Rule> {
    let switches = Some(rules.switches().to_vec()).filter(|switches| !switches.is_empty())?;
    let usual =
        Description { rule: usual_rule(rules.shape()), ..Description::new(rules.shape().clone()) };
    let cells = if are_pressable { Rules::new(usual).ok()?.wiring().cells } else { Vec::new() };
    Some(Rule::Geared(Wiring { cells, switches }))
}

/// A cell of a graph has no neighbors, and so changes only itself.
fn usual_rule(shape: &Shape) -> Rule {
    match shape {
        Shape::Graph { places } => {
            Rule::Wired((0..places.len()).map(|index| vec![Cell::new(index)]).collect())
        }
        _ => Rule::Plus,
    }
}
