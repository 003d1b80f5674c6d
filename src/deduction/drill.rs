//! A tiny position in which one technique is the next step, to show it and to practice it.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::fact::Setting;
use super::{CellSet, Deduction, Fact, LineKind, Position, Source, Technique, technique};
use crate::puzzle::{Cell, Chart, Clue, Layout, Puzzle, Rules};

/// Claim needs a line with two more cells than the three that a star shares with it.
const WIDTH: usize = 5;
const HEIGHT: usize = 4;
const THE_ROW: Source = Source::Line(0);

pub(crate) struct Drill {
    /// Only its facts' lights mean anything.
    pub puzzle: Puzzle,
    /// It has no more than the row that one of the facts counts.
    pub chart: Chart,
    pub position: Position,
    pub step: Deduction,
}

impl Drill {
    /// `decoys` more facts are shown, which give no easier step.
    pub fn new(technique: Technique, decoys: usize, rng: &mut impl Rng) -> Self {
        let rules = Rules::classic(WIDTH, HEIGHT).expect("5×4 is within every limit");
        let setting = Setting::new(&Puzzle::all_lit(rules.clone()), None);
        let step_of = |facts: &[Fact]| {
            let position = Position::of_facts(&setting, facts.to_vec());
            let step =
                position.named_deduction().filter(|step| step.technique == Some(technique))?;
            Some((position, step))
        };
        loop {
            let in_the_row = Cell::new(rng.random_range(0..rules.cell_count()));
            let row = LineKind::Row.through(rules.layout(), in_the_row);
            let mut spare = random_facts(&setting, &row, rng);
            let Some(mut facts) = any_group_for(technique, &spare, rng) else { continue };
            if !facts.iter().any(|fact| is_off_the_edge(rules.layout(), fact)) {
                continue;
            }
            let Some(mut found) = step_of(&facts) else { continue };
            spare.retain(|fact| !facts.contains(fact));
            while facts.len() < technique.grade() + decoys
                && let Some(decoy) = spare.pop()
            {
                facts.push(decoy);
                match step_of(&facts) {
                    Some(with_decoy) => found = with_decoy,
                    None => drop(facts.pop()),
                }
            }
            let mut board = rules.cleared_board();
            for cell in facts.iter().filter(|it| it.is_odd()).filter_map(|it| it.source.cell()) {
                board.0.set(cell.index(), 1);
            }
            let mut chart = Chart::default();
            if let Some(fact) = facts.iter().find(|fact| fact.source == THE_ROW) {
                chart.clues.insert(Clue::Line { cells: row, presses: fact.need.unsigned_abs() });
            }
            let (position, step) = found;
            return Self { puzzle: Puzzle::from_board(rules, board), chart, position, step };
        }
    }

    /// Whether the facts together prove that the cell is pressed, or that it is not.
    pub fn proves(&self, cell: Cell, is_pressed: bool) -> bool {
        let open: Vec<Cell> = self.position.open().iter().collect();
        // Each bit of a choice stands for one open cell.
        let chosen = |choice: u32| -> CellSet {
            (0..open.len())
                .filter(|place| choice >> place & 1 == 1)
                .map(|place| open[place])
                .collect()
        };
        let meets_all = |pressed: &CellSet| {
            self.position.facts_in_view().all(|fact| {
                let presses = (fact.open & *pressed).len() as isize;
                fact.need == if fact.is_light() { presses % 2 } else { presses }
            })
        };
        let mut ways = (0..1 << open.len()).map(chosen).filter(meets_all);
        open.contains(&cell) && ways.all(|pressed| pressed.contains(cell) == is_pressed)
    }
}

/// A light or a number for each cell, and a count of the row, all true of one random solution. They are
/// shuffled, and each has an open cell.
fn random_facts(setting: &Setting, row: &[Cell], rng: &mut impl Rng) -> Vec<Fact> {
    let open: CellSet = setting.cells.iter().filter(|_| rng.random_ratio(2, 3)).collect();
    let pressed: CellSet = open.iter().filter(|_| rng.random_ratio(2, 5)).collect();
    let counting = |source, cells: CellSet| Fact {
        source,
        open: cells & open,
        need: (cells & pressed).len() as isize,
    };
    let mut facts = vec![counting(THE_ROW, row.iter().copied().collect())];
    for cell in setting.cells.iter() {
        let number = counting(Source::Number(cell), setting.lights[cell.index()].open);
        let light = Fact { source: Source::Light(cell), need: number.need % 2, ..number };
        facts.push(if rng.random() { number } else { light });
    }
    facts.retain(|fact| !fact.open.is_empty());
    facts.shuffle(rng);
    facts
}

/// A drill that huddles in a corner looks lost on its board.
fn is_off_the_edge(layout: &Layout, fact: &Fact) -> bool {
    fact.source.cell().is_some_and(|cell| {
        let (row, column) = layout.place(cell);
        (1..HEIGHT - 1).contains(&row) && (1..WIDTH - 1).contains(&column)
    })
}

/// Some of the facts, on which the technique works.
fn any_group_for(wanted: Technique, facts: &[Fact], rng: &mut impl Rng) -> Option<Vec<Fact>> {
    let mut groups: Vec<Vec<Fact>> = Vec::new();
    technique::visit(facts, wanted.grade(), |group, found| {
        if found.technique == wanted {
            groups.push(group.iter().map(|&&fact| fact).collect());
        }
    });
    groups.choose(rng).cloned()
}
