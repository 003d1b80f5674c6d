//! A way in for the benchmarks and the fuzzer. Nothing here is part of the public API.

use std::path::Path;
use std::sync::Arc;

use egui::{Context, Event, FullOutput, Key, RawInput, Rect, Shape};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::algebra::Vector;
use crate::deduction::{CellSet, Charted, FogRecipe, Position, USUAL_GRADE};
use crate::game::{Analysis, Challenge};
use crate::level::{Batch, Charts, DeepSpacePack, Difficulty, FreePlay, Import, World};
use crate::notation::typed::TypedOptions;
use crate::notation::{code, rows, wiring};
use crate::picture::drawn::{Drawn, Style, Treatment};
use crate::platform::Desktop;
use crate::puzzle::{Description, Order, Presses, Puzzle, RuleName, Rules, ShapeName};
use crate::solver::{Answer, Effort, Solved, Solver, Sweep, USUAL_EFFORT};
use crate::ui::App;

/// The whole app with no window, and a clock that ticks sixty times a second.
pub struct Headless {
    ctx: Context,
    app: App,
    frames: u32,
}

impl Headless {
    pub fn on_level(folder: &Path, id: &str) -> Self {
        let ctx = Context::default();
        Desktop::unplug_speaker();
        let app = App::new(&ctx, Arc::new(Desktop::new(folder)), Challenge::find(id));
        Self { ctx, app: app.without_scenery(), frames: 0 }
    }

    /// Takes the key, lays the frame out and cuts it into triangles. Returns the number of meshes.
    pub fn frame(&mut self, key: Option<Key>) -> usize {
        let event = |key, pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Default::default(),
        };
        self.frame_with(
            key.into_iter().flat_map(|key| [event(key, true), event(key, false)]).collect(),
        )
    }

    pub fn frame_with(&mut self, events: Vec<Event>) -> usize {
        let output = self.run(events);
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }

    /// Runs a frame, and says whether this text is drawn in it.
    pub fn shows(&mut self, text: &str) -> bool {
        let is_it =
            |shape: &Shape| matches!(shape, Shape::Text(drawn) if drawn.galley.text() == text);
        self.run(Vec::new()).shapes.iter().any(|clipped| is_it(&clipped.shape))
    }

    fn run(&mut self, events: Vec<Event>) -> FullOutput {
        self.frames += 1;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1200.0, 780.0))),
            time: Some(f64::from(self.frames) / 60.0),
            events,
            ..Default::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.pass(ui));
        output.textures_delta.clear();
        output
    }
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

/// Boards that random presses clear, the same on every run.
pub fn scrambles(rules: &Rules, count: usize) -> Vec<Puzzle> {
    let mut rng = rng();
    let mut scramble = || {
        let presses: Vec<u8> = rules.cells().map(|_| rng.random_range(0..rules.colors())).collect();
        Puzzle::from_board(
            rules.clone(),
            rules.scrambled_by(&Presses::of_cells(Vector::from_values(rules.colors(), &presses))),
        )
    };
    (0..count).map(|_| scramble()).collect()
}

pub fn all_lit(rules: &Rules) -> Puzzle {
    Puzzle::all_lit(rules.clone())
}

/// The presses of one sweep with none in the top row.
pub fn plain_sweep(puzzle: &Puzzle) -> Option<Presses> {
    Some(Sweep::plain(puzzle.rules().rectangle()?, puzzle.board()).presses)
}

/// From nothing but the puzzle, as `solve --any` does.
pub fn any_solution(puzzle: &Puzzle) -> Answer {
    Solver::new(puzzle.rules()).solve(puzzle.board(), Effort::Work(0))
}

/// From nothing but the puzzle, on one thread, with no budget.
pub fn minimum(puzzle: &Puzzle) -> Answer {
    Solver::new(puzzle.rules()).solve(puzzle.board(), Effort::Work(u64::MAX))
}

/// All that happens between choosing "New sky" on a 10×10 and its first frame. Returns the minimum.
pub fn start_free_play(shape: &str, rule: &str, colors: u8) -> Option<usize> {
    let shape = ShapeName::ALL.into_iter().find(|name| name.key() == shape)?;
    let rule = RuleName::ALL.into_iter().find(|name| name.key() == rule)?;
    let choice = FreePlay {
        shape,
        width: 10,
        height: 10,
        holes: false,
        rule,
        colors,
        difficulty: Difficulty::Hard,
        ..FreePlay::default()
    };
    Some(Analysis::new(&choice.scramble(&mut rng())).ok()?.way.len())
}

/// Reads text as the command line would, with options made from `choice`, and checks that what is
/// accepted comes back from its own written forms.
pub fn check_reader(text: &str, choice: u8) {
    let choice = usize::from(choice);
    let size = if choice & 1 == 1 { Some((choice / 16, choice / 64)) } else { None };
    let options = TypedOptions {
        shape: ShapeName::ALL[choice / 2 % 5],
        colors: 2 + (choice / 10 % 3) as u8,
        size,
        ..TypedOptions::default()
    };
    if let Ok(Import::Typed(puzzle, _) | Import::Whole(puzzle)) =
        Import::read(text, &options, &mut Vec::new())
    {
        assert_eq!(code::decode(&code::encode(&puzzle)).as_ref(), Ok(&puzzle));
        let typed = TypedOptions::of(puzzle.rules()).read(
            &rows::of_puzzle(&puzzle).join("\n"),
            1,
            &mut Vec::new(),
        );
        assert_eq!(typed.as_ref().map(|read| read.puzzle.board()), Ok(puzzle.board()));
    }
}

/// Random bytes would never get past a code's checksum, so they are given a good one.
pub fn check_code(payload: &[u8]) {
    for version in code::Version::ALL {
        check_reader(&code::seal(payload.to_vec(), version), 0);
    }
}

pub fn check_wiring(text: &str) {
    let read = |text: &str| wiring::read(text, Some(10), &mut Vec::new());
    if let Ok(rule) = read(text) {
        assert_eq!(wiring::write(&rule).map(|text| read(&text)), Some(Ok(rule)));
    }
}

/// Every position that the hints of every night pass through.
pub struct Nights(Vec<Position>);

impl Nights {
    /// And those of the puzzles with these share codes.
    pub fn by_their_hints(codes: &[String]) -> Self {
        let mut positions = Vec::new();
        let nights = Challenge::built_in().map(|level| level.puzzle().clone());
        for puzzle in nights.chain(codes.iter().filter_map(|it| code::decode(it).ok())) {
            let solved = Solved::new(&puzzle, USUAL_EFFORT);
            let Ok(Some(charted)) = Charted::own(&solved) else { continue };
            let mut pressed = solved.puzzle.rules().no_presses();
            let mut ruled_out = CellSet::default();
            while let Some(step) = charted.position(&pressed, ruled_out).next_deduction() {
                positions.push(charted.position(&pressed, ruled_out));
                for (cell, times) in step.settled {
                    if times > 0 { pressed.add(cell) } else { ruled_out.insert(cell) }
                }
            }
        }
        Self(positions)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Returns how many facts it takes.
    pub fn hint(&self, position: usize) -> Option<usize> {
        Some(self.0[position].next_deduction()?.facts.len())
    }
}

/// As `generate --fog` makes a square. Returns its share code.
pub fn fogged_square(side: usize, seed: u64) -> Option<String> {
    let batch = Batch {
        rules: Rules::classic(side, side).ok()?,
        scramble: Default::default(),
        charts: Charts::Fogged(FogRecipe::MIXED),
        count: 1,
    };
    Some(code::encode(batch.make(seed, &Default::default()).ok()?.first()?))
}

/// Those that can have a chart.
pub fn deep_space_puzzles() -> Vec<Puzzle> {
    let levels = DeepSpacePack::ALL.into_iter().map(World::Deep).flat_map(World::levels);
    let puzzles = levels.map(|level| level.definition().puzzle.clone());
    puzzles.filter(|puzzle| puzzle.rules().check_chartable().is_ok()).collect()
}

/// Random 5×5 boards that can be cleared in any order, under the order of this key.
pub fn ordered_scrambles(only: &str, count: usize) -> Option<Vec<Puzzle>> {
    let only = Order::ALL.into_iter().find(|other| other.key() == only);
    let description = Description { only, ..Rules::classic(5, 5).ok()?.description().clone() };
    Some(scrambles(&Rules::new(description).ok()?, count))
}

/// From nothing but the puzzle, on one thread. Says whether it can be cleared, or `None` with no proof.
pub fn proven_in_order(puzzle: &Puzzle) -> Option<bool> {
    let solved = Solved::new(puzzle, Effort::Work(u64::MAX));
    solved.is_settled().then(|| solved.length().is_some())
}

/// From nothing but the puzzle. Returns the number of clues.
pub fn clear_chart(puzzle: &Puzzle) -> Option<usize> {
    Some(Charted::clear(&Solved::new(puzzle, USUAL_EFFORT), USUAL_GRADE)?.chart.clues.len())
}

/// All that happens on choosing a hard charted square in free play. Returns its insights.
pub fn hard_charted_sky(side: usize, seed: u64) -> Option<usize> {
    let choice = FreePlay {
        width: side,
        height: side,
        difficulty: Difficulty::Hard,
        charted: true,
        ..FreePlay::default()
    };
    let puzzle = choice.puzzle(&mut ChaCha8Rng::seed_from_u64(seed));
    Some(Analysis::new(&puzzle).ok()?.chart?.measure?.insights)
}

/// Seven positions, to end in the middle.
pub fn lock(board: &str, wiring: &str) -> Option<Puzzle> {
    let base = crate::level::presets::find("lock")?.puzzle.rules();
    let rule = wiring::read(wiring, None, &mut Vec::new()).ok()?;
    let options =
        TypedOptions { rule, size: None, states: Default::default(), ..TypedOptions::of(base) };
    Some(options.read(board, 1, &mut Vec::new()).ok()?.puzzle)
}

/// From nothing but the puzzle.
pub fn proven_moves(puzzle: &Puzzle) -> Option<usize> {
    let solved = Solved::new(puzzle, Effort::Work(u64::MAX));
    solved.length().filter(|_| solved.is_settled())
}

pub fn by_breadth_first(puzzle: &Puzzle) -> Option<usize> {
    crate::solver::breadth_first::minimum(puzzle)
}

/// A screenshot as a PNG, or a photo as a JPEG.
pub fn drawn_board(seed: u64, is_photo: bool, pixels: [u32; 2]) -> Vec<u8> {
    let treatment = if is_photo { Treatment::Photo } else { Treatment::Clean };
    Drawn::new(seed, Style::in_turn(seed), treatment, pixels).file
}

/// From nothing but the file. Says whether a board was found.
pub fn read_picture(file: &[u8]) -> bool {
    crate::picture::decode(file).is_ok_and(|picture| picture.find_board(None).is_some())
}

/// For each way of treating a picture, how many of so many are read exactly, refused and misread.
pub fn picture_accuracy(seeds: std::ops::Range<u64>) -> Vec<(&'static str, [usize; 3])> {
    let ways = [
        ("screenshot", Treatment::Clean, false),
        ("scaled and compressed", Treatment::Compressed, false),
        ("tilted photo with glare", Treatment::Photo, false),
        ("the same, with its corners", Treatment::Photo, true),
    ];
    let tally = |(name, treatment, has_corners)| {
        let mut counts = [0; 3];
        for seed in seeds.clone() {
            let drawn = Drawn::new(seed, Style::in_turn(seed), treatment, [800, 600]);
            counts[drawn.verdict(has_corners) as usize] += 1;
        }
        (name, counts)
    };
    ways.map(tally).into()
}
