//! Every computation that the window hands over, because it may take longer than a frame.

use std::sync::Arc;

use chrono::NaiveDate;
use egui::ColorImage;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::deduction::{Charted, Recipe};
use crate::game::{Analysis, Challenge, Refusal};
use crate::level::{Batch, BatchError, Face, FreePlay, Import, PackError};
use crate::notation::typed::TypedOptions;
use crate::platform::Task;
use crate::puzzle::Puzzle;
use crate::solver::{Effort, Matrix, Solved, Watch};
use crate::ui::art::Picture;
use crate::ui::screens::Export;
use crate::ui::screens::workshop::{DraftChart, Imported};
use crate::ui::style::Translations;
use crate::worksheet;

/// A browser's worker can do only the tasks that are listed here.
#[cfg(web)]
pub(crate) fn serve_tasks() {
    use crate::platform::web::{Service, serve};

    serve(vec![
        Service::of::<Picture>(),
        Service::of::<Analyze>(),
        Service::of::<SolveDraft>(),
        Service::of::<Read>(),
        Service::of::<Export>(),
        Service::of::<MakeBatch>(),
        Service::of::<MakeChart>(),
    ]);
}

#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Painted(
    pub Picture,
    #[cfg_attr(web, serde(with = "crate::platform::web::as_pixels"))] pub ColorImage,
);

impl Task for Picture {
    type Output = Painted;

    fn run(self, _: &Watch) -> Painted {
        Painted(self, self.render())
    }
}

/// Makes a puzzle ready to be played.
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub enum Analyze {
    /// With what is known of it or of its rules.
    Given(Puzzle, Option<Box<Solved>>),
    Free {
        #[cfg_attr(web, serde(with = "crate::platform::web::as_ron"))]
        choice: FreePlay,
        seed: u64,
    },
    Daily(Face, NaiveDate),
}

impl Task for Analyze {
    type Output = Result<Analysis, Refusal>;

    fn run(self, _: &Watch) -> Self::Output {
        match self {
            Self::Given(puzzle, earlier) => Analysis::new(&puzzle, earlier.as_deref()),
            Self::Free { choice, seed } => {
                let puzzle = choice.puzzle(&mut ChaCha8Rng::seed_from_u64(seed));
                Analysis::new(&puzzle, None)
            }
            Self::Daily(face, date) => Analysis::new(Challenge::daily(face, date).puzzle(), None),
        }
    }
}

#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub enum SolveDraft {
    /// With the answer to the draft before it.
    Quickly(Box<Puzzle>, Option<Arc<Solved>>),
    /// Goes on from a quick answer until it is proven or stopped.
    Search(Arc<Solved>),
}

impl Task for SolveDraft {
    type Output = (Solved, DraftChart);

    fn run(self, watch: &Watch) -> Self::Output {
        const QUICK: Effort = Effort::Work(1 << 21);
        let solved = match self {
            Self::Quickly(puzzle, earlier) => Solved::new(&puzzle, earlier.as_deref(), QUICK),
            Self::Search(quick) => Solved::new(&quick.puzzle, Some(&quick), Effort::Watched(watch)),
        };
        let chart = Charted::own(&solved).map(|own| own.or_else(|| Charted::blank(&solved)));
        (solved, chart)
    }
}

/// Reads what the player has brought.
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Read(pub Arc<str>, pub TypedOptions);

impl Task for Read {
    type Output = Imported;

    fn run(self, _: &Watch) -> Imported {
        let Self(text, options) = self;
        let mut warnings = Vec::new();
        let result = Import::read(&text, &options, &mut warnings);
        Imported { result, warnings }
    }
}

/// Why an export has no text.
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub enum Unwritten {
    TooLarge,
    Pack(PackError),
    Crashed,
}

impl Task for Export {
    type Output = Result<String, Unwritten>;

    fn run(self, _: &Watch) -> Self::Output {
        let matrix = |rules| Matrix::new(rules).ok_or(Unwritten::TooLarge);
        match &self {
            Self::Pack(pack) => pack.to_ron().map_err(Unwritten::Pack),
            Self::Worksheet(pack, answers, language) => {
                worksheet::write(pack, *answers, &Translations::new([language]))
                    .map_err(|_| Unwritten::TooLarge)
            }
            Self::MatrixCsv(rules) => Ok(Matrix::csv(&matrix(rules)?.matrix)),
            Self::KernelCsv(rules) => Ok(Matrix::csv(&matrix(rules)?.kernel)),
            Self::MatrixJson(rules) => {
                serde_json::to_string(&matrix(rules)?).map_err(|_| Unwritten::Crashed)
            }
        }
    }
}

#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct MakeBatch {
    pub batch: Batch,
    pub seed: u64,
}

impl Task for MakeBatch {
    type Output = Result<Vec<Puzzle>, BatchError>;

    fn run(self, watch: &Watch) -> Self::Output {
        self.batch.make(self.seed, watch)
    }
}

#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct MakeChart {
    pub solved: Arc<Solved>,
    pub recipe: Recipe,
    pub seed: u64,
}

impl Task for MakeChart {
    type Output = Option<Puzzle>;

    fn run(self, _: &Watch) -> Option<Puzzle> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        Charted::added_to(&self.solved, self.recipe, &mut rng)
    }
}
