//! Bringing a board in: the text, and a preview of what it says. Nothing changes until it is accepted.

use std::path::PathBuf;

use egui::{Color32, Event, Id, Ui, vec2};

use crate::algebra::Vector;
use crate::game::MAX_PLAYABLE_CELLS;
use crate::level::{FreePlay, Import, ImportError, Pack};
use crate::notation::Warning;
use crate::notation::typed::{TypedError, TypedOptions};
use crate::platform::Desktop;
use crate::puzzle::{Board, Puzzle, RuleName};
use crate::store::{self, MAX_MEBIBYTES, ReadError, ShelfChange};
use crate::ui::job::Job;
use crate::ui::problems;
use crate::ui::scene::{Request, Scene};
use crate::ui::screens::variant_form as form;
use crate::ui::text::{Words, tr};
use crate::ui::theme::{CORAL, QUIET, STARLIGHT};
use crate::ui::widgets::board::{BoardView, Marks, View};
use crate::ui::widgets::{Button, Look, Text, controls, field, labeled_row, panel, two_columns};

/// Longer text is read, but would make the field slow.
const MAX_SHOWN_BYTES: usize = 20_000;
const MAX_SHOWN_WARNINGS: usize = 16;

#[derive(Default)]
pub struct ImportPage {
    text: String,
    options: TypedOptions,
    swaps_lit_and_dark: bool,
    /// `None` while there is no text.
    result: Option<Result<Import, ImportError>>,
    warnings: Vec<Warning>,
    /// A file on its way. The inner `None` means that none was chosen.
    file: Option<Job<Option<Result<String, ReadError>>>>,
    /// Why no file was read, and the color to say it in.
    file_problem: Option<(String, Color32)>,
}

fn read_file(path: PathBuf) -> Result<String, ReadError> {
    store::read_file(&Desktop, &path, MAX_MEBIBYTES)
}

impl ImportPage {
    /// Takes a paste outside any field, or a dropped file. Says whether there was one.
    pub fn receive(&mut self, ui: &Ui, scene: &Scene) -> bool {
        let pasted = ui.input(|input| {
            input.events.iter().find_map(|event| {
                if let Event::Paste(text) = event { Some(text.clone()) } else { None }
            })
        });
        if let Some(text) = pasted.filter(|_| !ui.text_edit_focused()) {
            self.begin(text);
        } else if ui
            .input(|input| input.events.iter().any(|event| matches!(event, Event::PasteImage(_))))
        {
            self.file_problem = Some((problems::file(scene.words, &ReadError::Picture), CORAL));
        } else if let Some(path) =
            ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
        {
            self.file = Some(Job::start(ui, scene.patience, move || Some(read_file(path))));
        } else {
            return false;
        }
        true
    }

    fn begin(&mut self, text: String) {
        let options = TypedOptions { goal: self.options.goal.min(1), ..TypedOptions::default() };
        *self = Self { text, options, ..Self::default() };
        self.read();
    }

    /// A typed board names no goal, so it takes the one that the player has chosen in the editor.
    pub fn aim_at(&mut self, goal: u8) {
        let goal = goal.min(self.options.colors - 1);
        if std::mem::replace(&mut self.options.goal, goal) != goal {
            self.read();
        }
    }

    fn read(&mut self) {
        self.warnings.clear();
        let read = || Import::read(&self.text, &self.options, &mut self.warnings);
        self.result = (!self.text.trim().is_empty()).then(read);
    }

    /// Returns a puzzle once the player accepts it.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Puzzle> {
        match self.file.as_mut().and_then(Job::poll) {
            Some(Ok(Some(Ok(text)))) => self.begin(text),
            Some(Err(_)) => {
                self.file = None;
                self.file_problem = Some((tr!(scene.words, "job-crashed"), CORAL));
            }
            Some(Ok(failed)) => {
                let problem = failed.and_then(Result::err).map_or_else(
                    || (tr!(scene.words, "no-file-opened"), QUIET),
                    |error| (problems::file(scene.words, &error), CORAL),
                );
                (self.file, self.file_problem) = (None, Some(problem));
            }
            None => {}
        }
        let result = self.result.take();
        let warnings = self.warnings.clone();
        let (mut options, mut swaps, mut accepted, mut is_edited) =
            (self.options.clone(), self.swaps_lit_and_dark, None, false);
        two_columns(
            ui,
            |ui| is_edited = panel(ui, |ui| self.source(ui, scene)).inner,
            |ui| {
                accepted = panel(ui, |ui| {
                    preview(ui, scene, result.as_ref(), &warnings, &mut options, &mut swaps)
                })
                .inner
            },
        );
        (self.result, self.swaps_lit_and_dark) = (result, swaps);
        if is_edited {
            // These answered questions about other text.
            options.lit = None;
            options.dark = None;
            options.size = None;
        }
        if is_edited || options != self.options {
            self.options = options;
            self.read();
            ui.request_repaint();
        }
        accepted
    }

    /// Returns whether the text was edited.
    fn source(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let words = scene.words;
        Text::body(tr!(words, "bring-in-how")).show(ui);
        let mut is_edited = false;
        if self.text.len() <= MAX_SHOWN_BYTES {
            is_edited = field::lines(ui, &tr!(words, "bring-in-text"), &mut self.text).changed();
        } else {
            Text::quiet(tr!(words, "bring-in-long")).show(ui);
        }
        ui.horizontal_wrapped(|ui| {
            if Button::new(tr!(words, "open-file")).enabled(self.file.is_none()).slim().clicked(ui)
            {
                let open = scene.dialogs.open;
                self.file = Some(Job::start(ui, scene.patience, move || open().map(read_file)));
            }
            if Button::new(tr!(words, "erase-text"))
                .enabled(!self.text.is_empty())
                .slim()
                .clicked(ui)
            {
                (self.text, self.file_problem, is_edited) = (String::new(), None, true);
            }
        });
        if let Some((problem, color)) = &self.file_problem {
            Text::body(problem).color(*color).announce(ui);
        }
        is_edited
    }
}

fn accept_button(label: String) -> Button {
    Button::new(label).look(Look::Primary).id(Id::unique("accept import")).min_width(200.0)
}

fn preview(
    ui: &mut Ui,
    scene: &Scene,
    result: Option<&Result<Import, ImportError>>,
    warnings: &[Warning],
    options: &mut TypedOptions,
    swaps: &mut bool,
) -> Option<Puzzle> {
    let (words, mut accepted) = (scene.words, None);
    for warning in warnings.iter().take(MAX_SHOWN_WARNINGS) {
        Text::body(problems::warning(words, warning)).color(STARLIGHT).announce(ui);
    }
    if warnings.len() > MAX_SHOWN_WARNINGS {
        let count = warnings.len() - MAX_SHOWN_WARNINGS;
        Text::body(tr!(words, "warning-more", count = count)).color(STARLIGHT).show(ui);
    }
    if warnings.contains(&Warning::HolesOrDark) || options.dark.is_some() {
        let meanings =
            [(None, tr!(words, "tool-holes")), (Some("~".into()), tr!(words, "tilde-dark"))];
        form::options(ui, &tr!(words, "tilde-means"), &mut options.dark, meanings);
    }
    match result {
        None => Text::quiet(tr!(words, "bring-in-waiting")).announce(ui),
        Some(Err(error)) => Text::body(problems::import(words, error)).color(CORAL).announce(ui),
        Some(Ok(Import::Pack(pack))) => pack_preview(ui, scene, pack),
        Some(Ok(Import::Typed(puzzle) | Import::Whole(puzzle)))
            if puzzle.rules().shape().extent() > MAX_PLAYABLE_CELLS =>
        {
            Text::body(tr!(words, "too-large", limit = MAX_PLAYABLE_CELLS))
                .color(CORAL)
                .announce(ui);
        }
        Some(Ok(Import::Typed(puzzle) | Import::Whole(puzzle))) => {
            accepted = puzzle_preview(ui, scene, puzzle, swaps)
        }
    }
    match result {
        Some(Ok(Import::Typed(_))) => questions(ui, words, None, options),
        Some(Err(ImportError::Typed(error))) => questions(ui, words, Some(error), options),
        _ => {}
    }
    accepted
}

fn pack_preview(ui: &mut Ui, scene: &Scene, pack: &Pack) {
    Text::heading(&pack.name, 22.0).show(ui);
    Text::quiet(tr!(scene.words, "level-count", count = pack.levels.len())).announce(ui);
    if accept_button(tr!(scene.words, "add-pack")).clicked(ui) {
        scene.ask(Request::Shelf(ShelfChange::Add(pack.clone())));
    }
}

fn puzzle_preview(ui: &mut Ui, scene: &Scene, puzzle: &Puzzle, swaps: &mut bool) -> Option<Puzzle> {
    let (words, rules) = (scene.words, puzzle.rules());
    let mut board: Board = puzzle.board().clone();
    if *swaps && rules.colors() == 2 {
        board.0.add(&Vector::filled(2, rules.cell_count(), 1));
    }
    Text::heading(
        tr!(words, "bring-in-read", variant = words.variant(rules), count = board.lit_count()),
        20.0,
    )
    .announce(ui);
    let is_accepted = accept_button(tr!(words, "use-board")).clicked(ui);
    let room = ui.allocate_space(vec2(ui.available_width(), 220.0)).1;
    BoardView {
        view: View::Net,
        ..BoardView::new(Id::unique("imported"), rules, &board, &|_| Marks::default())
    }
    .paint(ui, room);
    if rules.colors() == 2 {
        let name = tr!(words, "swap-lit");
        *swaps ^=
            labeled_row(ui, Text::body(&name), 28.0, |ui| controls::switch(ui, &name, *swaps));
    }
    is_accepted.then(|| Puzzle::from_board(rules.clone(), board))
}

/// What a typed board does not say for itself.
fn questions(ui: &mut Ui, words: &Words, error: Option<&TypedError>, options: &mut TypedOptions) {
    match error {
        Some(TypedError::Ambiguous(first, second)) => {
            form::options(
                ui,
                &tr!(words, "which-is-lit"),
                &mut options.lit,
                [first, second].map(|symbol| (Some(symbol.clone()), symbol.clone())),
            );
        }
        Some(&TypedError::OneLine(cells)) if cells <= MAX_PLAYABLE_CELLS => {
            let sizes = (1..=cells)
                .filter(|&width| cells.is_multiple_of(width))
                .map(|width| (width, cells / width));
            form::options(
                ui,
                &tr!(words, "size"),
                &mut options.size,
                sizes.map(|size| (Some(size), format!("{}×{}", size.0, size.1))),
            );
        }
        Some(&TypedError::Blocks { width, height, .. }) => {
            let one_board = [(Some((width, height)), format!("{width}×{height}"))];
            form::options(ui, &tr!(words, "size"), &mut options.size, one_board);
        }
        _ => {}
    }
    let mut rule = options.rule.name().unwrap_or_default();
    form::goal(ui, words, options.colors, &mut options.goal);
    form::colors(ui, words, &mut options.colors);
    options.goal = options.goal.min(options.colors - 1);
    form::shape(ui, words, &mut options.shape, &FreePlay::SHAPES);
    form::options(ui, &tr!(words, "rule"), &mut rule, form::rules(words, options.shape));
    options.rule = if rule.fits(options.shape) { rule } else { RuleName::Plus }.rule();
}
