//! Every computation that the window hands over, because it may take longer than a frame.
//!
//! A task holds share codes and plain values. One that can fail holds the tag of a language too, and
//! says why in that.

use chrono::NaiveDate;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::deduction::{Charted, Recipe};
use crate::game::{Analysis, Challenge, MAX_PLAYABLE_CELLS};
use crate::level::{Batch, Charts, Face, FreePlay, NightPlan, Pack};
use crate::picture::{self, Grid, Reading};
use crate::platform::Task;
use crate::solver::{Effort, Matrix, Scramble, Solved, Solver, Watch};
use crate::store::Fingerprint;
use crate::ui::art::Picture;
use crate::ui::screens::common::portable::{PackAsCodes, PuzzleAsCode};
use crate::ui::screens::workshop::{Findings, Imported};
use crate::ui::screens::{Export, ReadAs};
use crate::ui::style::{Translations, problems, tr};
use crate::worksheet::{self, Unprintable};

/// A browser's worker can do only the tasks that are listed here.
#[cfg(web)]
pub(crate) fn serve_tasks() {
    use crate::platform::web::{Service, serve};

    serve(vec![
        Service::of::<Picture>(),
        Service::of::<Analyze>(),
        Service::of::<SolveDraft>(),
        Service::of::<SearchDraft>(),
        Service::of::<Read>(),
        Service::of::<ParsePacks>(),
        Service::of::<FindBoard>(),
        Service::of::<ReadGrid>(),
        Service::of::<Write>(),
        Service::of::<MakeBatch>(),
        Service::of::<MakeChart>(),
    ]);
}

fn texts_in(language: &String) -> Translations {
    Translations::new([language])
}

#[derive(Serialize, Deserialize)]
pub struct Pixels {
    pub size: [usize; 2],
    #[serde(with = "serde_bytes")]
    pub premultiplied_rgba: Vec<u8>,
}

impl Task for Picture {
    type Output = Pixels;

    fn run(self, _: &Watch) -> Pixels {
        let image = self.render();
        let premultiplied_rgba = image.pixels().iter().flat_map(|pixel| pixel.to_array()).collect();
        Pixels { size: image.resolution(), premultiplied_rgba }
    }
}

/// Makes a puzzle ready to be played.
#[derive(Serialize, Deserialize)]
pub struct Analyze {
    pub subject: Subject,
    pub language: String,
}

#[derive(Serialize, Deserialize)]
pub enum Subject {
    Puzzle(PuzzleAsCode),
    /// With what an earlier search has found.
    Solved(Solved),
    Free {
        choice: FreePlay,
        seed: u64,
    },
    Night {
        plan: NightPlan,
        seed: u64,
    },
    Daily(Face, NaiveDate),
}

impl Task for Analyze {
    type Output = Result<Analysis, String>;

    fn run(self, _: &Watch) -> Self::Output {
        let analysis = match self.subject {
            Subject::Puzzle(PuzzleAsCode(puzzle)) => Analysis::new(&puzzle),
            Subject::Solved(solved) => Analysis::knowing(&solved.puzzle, solved.outlook),
            Subject::Free { choice, seed } => {
                Analysis::new(&choice.puzzle(&mut ChaCha8Rng::seed_from_u64(seed)))
            }
            Subject::Night { plan, seed } => {
                Analysis::new(&plan.make(&mut ChaCha8Rng::seed_from_u64(seed)))
            }
            Subject::Daily(face, date) => Analysis::new(Challenge::daily(face, date).puzzle()),
        };
        analysis.map_err(|refusal| problems::refusal(&texts_in(&self.language), &refusal))
    }
}

#[derive(Serialize, Deserialize)]
pub struct SolveDraft {
    pub puzzle: PuzzleAsCode,
    pub language: String,
}

impl Task for SolveDraft {
    type Output = Findings;

    fn run(self, _: &Watch) -> Findings {
        const QUICK: Effort = Effort::Work(1 << 21);

        findings(Solved::new(&self.puzzle.0, QUICK), &self.language)
    }
}

/// Goes on from a quick answer until it is proven or stopped.
#[derive(Serialize, Deserialize)]
pub struct SearchDraft {
    pub quick: Solved,
    pub language: String,
}

impl Task for SearchDraft {
    type Output = Findings;

    fn run(self, watch: &Watch) -> Findings {
        let Solved { puzzle, outlook, .. } = self.quick;
        let solver = Solver::new(puzzle.rules());
        findings(Solved::by(&solver, &puzzle, outlook, Effort::Watched(watch)), &self.language)
    }
}

fn findings(solved: Solved, language: &String) -> Findings {
    let chart = match Charted::drafted(&solved) {
        Ok(Some(own)) => Ok(Some(own)),
        Ok(None) => Ok(Charted::blank(&solved)),
        Err(error) => Err(problems::chart(&texts_in(language), &error)),
    };
    Findings { solved, chart }
}

/// Reads what the player has brought.
#[derive(Serialize, Deserialize)]
pub struct Read {
    pub text: String,
    pub read_as: ReadAs,
    pub language: String,
}

impl Task for Read {
    type Output = Imported;

    fn run(self, _: &Watch) -> Imported {
        Imported::read(&self.text, &self.read_as.into(), &texts_in(&self.language))
    }
}

/// Reads the texts of the player's packs. One that is broken is left out.
#[derive(Serialize, Deserialize)]
pub struct ParsePacks(pub Vec<String>);

impl Task for ParsePacks {
    type Output = Vec<(Fingerprint, PackAsCodes)>;

    fn run(self, _: &Watch) -> Self::Output {
        let parsed = |text: &String| {
            Some((Fingerprint::of(text), PackAsCodes(Pack::from_ron(text).ok()?.into())))
        };
        self.0.iter().filter_map(parsed).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindBoard(pub picture::Picture);

impl Task for FindBoard {
    type Output = Option<Reading>;

    fn run(self, _: &Watch) -> Self::Output {
        self.0.find_board(None)
    }
}

/// Reads the cells of a grid that the player has placed.
#[derive(Serialize, Deserialize)]
pub struct ReadGrid(pub picture::Picture, pub Grid);

impl Task for ReadGrid {
    type Output = Reading;

    fn run(self, _: &Watch) -> Reading {
        self.0.read_grid(self.1)
    }
}

/// Makes the file of an export.
#[derive(Serialize, Deserialize)]
pub struct Write {
    pub form: Export,
    pub pack: PackAsCodes,
    pub language: String,
}

impl Task for Write {
    type Output = Result<Vec<u8>, String>;

    fn run(self, _: &Watch) -> Self::Output {
        let PackAsCodes(pack) = self.pack;
        let texts = texts_in(&self.language);
        let too_large = || {
            tr!(
                texts,
                "export-too-large",
                puzzles = worksheet::MAX_PUZZLES,
                cells = MAX_PLAYABLE_CELLS
            )
        };
        let matrix = || {
            pack.levels
                .first()
                .and_then(|level| Matrix::new(level.puzzle.rules()))
                .ok_or_else(too_large)
        };
        let text = match self.form {
            Export::Worksheet(answers, medium) => {
                return worksheet::write(&pack, answers, medium, &texts).map_err(
                    |error| match error {
                        Unprintable::TooLarge => too_large(),
                        Unprintable::Fog => tr!(texts, "export-fog"),
                    },
                );
            }
            Export::Pack => {
                pack.to_ron().map_err(|error| problems::pack_file(&texts, &error.into()))?
            }
            Export::MatrixCsv => Matrix::csv(&matrix()?.matrix),
            Export::KernelCsv => Matrix::csv(&matrix()?.kernel),
            Export::MatrixJson => {
                serde_json::to_string(&matrix()?).map_err(|error| error.to_string())?
            }
        };
        Ok(text.into_bytes())
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeBatch {
    /// Only its rules matter.
    pub sample: PuzzleAsCode,
    pub scramble: Scramble,
    pub charts: Charts,
    pub count: usize,
    pub seed: u64,
    pub language: String,
}

impl Task for MakeBatch {
    type Output = Result<Vec<PuzzleAsCode>, String>;

    fn run(self, watch: &Watch) -> Self::Output {
        let Self { sample, scramble, charts, count, seed, language } = self;
        match (Batch { rules: sample.0.rules().clone(), scramble, charts, count }).make(seed, watch)
        {
            Ok(puzzles) => Ok(puzzles.into_iter().map(PuzzleAsCode).collect()),
            Err(error) => Err(problems::batch(&texts_in(&language), &error)),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeChart {
    pub solved: Solved,
    pub recipe: Recipe,
    pub seed: u64,
}

impl Task for MakeChart {
    type Output = Option<PuzzleAsCode>;

    fn run(self, _: &Watch) -> Self::Output {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        Charted::added_to(&self.solved, self.recipe, &mut rng).map(PuzzleAsCode)
    }
}
