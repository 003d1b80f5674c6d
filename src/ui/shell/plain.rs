//! What the solver has found, as share codes and plain numbers, for the way from a browser's worker.
//! On the desktop a result is handed over as it is.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::algebra::Vector;
use crate::deduction::{Charted, Measure};
use crate::game::Analysis;
use crate::puzzle::{Cell, Presses, Rules, Turn};
use crate::solver::{Obstacle, Outlook, SolutionCount, Solved, Solver, Way, Witness};
use crate::ui::screens::common::portable::PuzzleAsCode;
use crate::ui::screens::workshop::Findings;

/// The number of each cell that is pressed, as often as it is.
type Moves = Vec<usize>;

/// The same in order, each with whether it goes backward.
type Turns = Vec<(usize, bool)>;

fn turns(way: &Way) -> Turns {
    way.turns().into_iter().map(|turn| (turn.press.index(), turn.is_backward)).collect()
}

fn numbers(cells: impl IntoIterator<Item = Cell>) -> Moves {
    cells.into_iter().map(Cell::index).collect()
}

fn presses(rules: &Rules, moves: Moves) -> Presses {
    rules.presses(moves.into_iter().map(Cell::new))
}

#[derive(Serialize, Deserialize)]
enum PlainOutlook {
    Shortest(Turns),
    BestKnown(Turns),
    Witness(Vec<u8>),
    Count { possible: Vec<u8>, needed: u8 },
    NoOrder,
    Stops,
    Unknown,
}

impl Serialize for Solved {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let outlook = match self.outlook.clone() {
            Outlook::Shortest(way) => PlainOutlook::Shortest(turns(&way)),
            Outlook::BestKnown(way) => PlainOutlook::BestKnown(turns(&way)),
            Outlook::Impossible(Obstacle::Witness(witness)) => {
                PlainOutlook::Witness(witness.weights().collect())
            }
            Outlook::Impossible(Obstacle::Count { possible, needed }) => {
                PlainOutlook::Count { possible, needed }
            }
            Outlook::Impossible(Obstacle::NoOrder) => PlainOutlook::NoOrder,
            Outlook::Impossible(Obstacle::Stops) => PlainOutlook::Stops,
            Outlook::Unknown => PlainOutlook::Unknown,
        };
        (PuzzleAsCode(self.puzzle.clone()), outlook, self.solution_count).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Solved {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (PuzzleAsCode(puzzle), outlook, solution_count) =
            <(_, PlainOutlook, SolutionCount)>::deserialize(input)?;
        let rules = puzzle.rules();
        let turn = |(number, is_backward)| Turn { press: Cell::new(number), is_backward };
        let way = |turns: Turns| Way::of_turns(rules, turns.into_iter().map(turn).collect());
        let outlook = match outlook {
            PlainOutlook::Shortest(moves) => Outlook::Shortest(way(moves)),
            PlainOutlook::BestKnown(moves) => Outlook::BestKnown(way(moves)),
            PlainOutlook::Witness(weights) => {
                let witness = Witness(Vector::from_values(rules.colors(), &weights));
                Outlook::Impossible(Obstacle::Witness(witness))
            }
            PlainOutlook::Count { possible, needed } => {
                Outlook::Impossible(Obstacle::Count { possible, needed })
            }
            PlainOutlook::NoOrder => Outlook::Impossible(Obstacle::NoOrder),
            PlainOutlook::Stops => Outlook::Impossible(Obstacle::Stops),
            PlainOutlook::Unknown => Outlook::Unknown,
        };
        Ok(Self { puzzle, outlook, solution_count })
    }
}

#[derive(Serialize, Deserialize)]
struct PlainChart {
    /// The puzzle with the chart on it.
    carrier: PuzzleAsCode,
    solution: Moves,
    measure: Option<Measure>,
}

impl PlainChart {
    fn of(charted: &Charted, solved: &Solved) -> Option<Self> {
        let carrier = PuzzleAsCode(solved.puzzle.with_chart(charted.chart.clone()).ok()?);
        Some(Self {
            carrier,
            solution: numbers(charted.solution.moves()),
            measure: charted.measure,
        })
    }

    fn on(self, solved: &Solved) -> Option<Charted> {
        let mut charted = Charted::blank(solved)?;
        charted.chart = self.carrier.0.chart().cloned().unwrap_or_default();
        charted.solution = presses(solved.puzzle.rules(), self.solution);
        charted.measure = self.measure;
        Some(charted)
    }
}

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let chart = self.chart.as_ref().map(|chart| PlainChart::of(chart.as_ref()?, &self.solved));
        (&self.solved, chart).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Findings {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (solved, chart) = <(Solved, Result<Option<PlainChart>, String>)>::deserialize(input)?;
        Ok(Self { chart: chart.map(|chart| chart?.on(&solved)), solved })
    }
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let chart = self.chart.as_ref().and_then(|chart| PlainChart::of(chart, &self.solved));
        let patterns: Vec<Moves> =
            self.quiet_patterns.iter().map(|pattern| numbers(pattern.moves())).collect();
        (&self.solved, chart, patterns).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Analysis {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (solved, chart, patterns) =
            <(Solved, Option<PlainChart>, Vec<Moves>)>::deserialize(input)?;
        let rules = solved.puzzle.rules();
        let chart = chart.and_then(|chart| chart.on(&solved));
        let patterns = patterns.into_iter().map(|pattern| presses(rules, pattern)).collect();
        // Factoring again is quicker than sending the factors.
        let solver = Arc::new(Solver::new(rules));
        Self::assembled(solver, solved, chart, patterns).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Challenge;
    use crate::solver::Effort;
    use crate::testing::{any_puzzle, seeded};

    fn sent<T: Serialize + de::DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }

    #[test]
    fn any_outlook_comes_back_from_a_worker_whole() {
        let mut rng = seeded(5);
        for _ in 0..300 {
            let puzzle = any_puzzle(&mut rng);
            let solved = Solved::new(&puzzle, Effort::Work(1 << 12));
            let back = sent(&solved);
            assert_eq!((back.puzzle, back.outlook), (solved.puzzle, solved.outlook));
        }
    }

    #[test]
    fn an_analysis_comes_back_with_its_chart_and_patterns() {
        for id in ["mars-9", "mars-night-4", "torus-3", "lit-only-2"] {
            let analysis = Analysis::new(Challenge::find(id).unwrap().puzzle()).unwrap();
            let parts = |it: Analysis| {
                let chart = it.chart.map(|it| (it.chart.clone(), it.solution.clone(), it.measure));
                (it.way, chart, it.quiet_patterns)
            };
            assert_eq!(parts(sent(&analysis)), parts(analysis), "{id}");
        }
    }
}
