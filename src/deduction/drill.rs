//! A tiny position in which one technique is the next step, to show it and to practice it.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::fact::Setting;
use super::{CellSet, Deduction, Fact, Position, Source, Technique};
use crate::puzzle::{Cell, Puzzle, Rules};

const SIDE: usize = 4;

pub(crate) struct Drill {
    /// Only its facts' lights mean anything.
    pub puzzle: Puzzle,
    pub position: Position,
    pub step: Deduction,
}

impl Drill {
    /// `decoys` more facts are shown, which give no easier step.
    pub fn new(technique: Technique, decoys: usize, rng: &mut impl Rng) -> Self {
        let rules = Rules::classic(SIDE, SIDE).expect("4×4 is within every limit");
        let setting = Setting::new(&Puzzle::all_lit(rules.clone()), None);
        let step_of = |facts: &[Fact]| {
            let position = Position::of_facts(&setting, facts.to_vec());
            let step =
                position.named_deduction().filter(|step| step.technique == Some(technique))?;
            Some((position, step))
        };
        loop {
            let mut facts = random_facts(&setting, rng);
            let mut spare = facts.split_off(technique.grade());
            let Some(mut found) = step_of(&facts) else { continue };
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
            for fact in facts.iter().filter(|fact| fact.is_odd()) {
                board.0.set(fact.source.cell().unwrap_or_default().index(), 1);
            }
            let (position, step) = found;
            return Self { puzzle: Puzzle::from_board(rules, board), position, step };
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

/// A few lights and numbers with open cells, all true of one random solution.
fn random_facts(setting: &Setting, rng: &mut impl Rng) -> Vec<Fact> {
    let open: CellSet = setting.cells.iter().filter(|_| rng.random_ratio(3, 5)).collect();
    let pressed: CellSet = open.iter().filter(|_| rng.random()).collect();
    let mut cells = setting.cells;
    let mut facts = Vec::new();
    while facts.len() < 8
        && let Some(cell) = cells.iter().choose(rng)
    {
        cells.toggle(cell);
        let open = setting.lights[cell.index()].open & open;
        let presses = (open & pressed).len() as isize;
        let (source, need) = if rng.random() {
            (Source::Number(cell), presses)
        } else {
            (Source::Light(cell), presses % 2)
        };
        facts.push(Fact { source, open, need });
    }
    facts
}
