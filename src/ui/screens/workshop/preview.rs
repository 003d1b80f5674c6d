//! What a text was read as, what was skipped, and the questions that the text leaves open.

use std::sync::Arc;

use egui::{Id, Ui};

use super::import::{ImportPage, Imported};
use crate::algebra::Vector;
use crate::game::MAX_PLAYABLE_CELLS;
use crate::level::{FreePlay, Import, ImportError, Pack};
use crate::notation::Warning;
use crate::notation::typed::{Legend, TypedError, TypedOptions};
use crate::puzzle::{Puzzle, Rule, RuleName, ShapeName, Target};
use crate::store::PackChange;
use crate::ui::screens::common::variant_form as form;
use crate::ui::screens::{Request, Scene, WorkshopRequest};
use crate::ui::style::{CORAL, STARLIGHT, Translations, capitalized, problems, shortened, tr};
use crate::ui::widgets::board::{self, BoardView};
use crate::ui::widgets::controls::{self, captioned_choice};
use crate::ui::widgets::{Button, Text, miniature, section};

const MAX_SHOWN_WARNINGS: usize = 16;

impl ImportPage {
    /// Returns the puzzle if the player accepts it.
    pub(super) fn preview(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Puzzle> {
        if self.text.trim_start().is_empty() {
            Text::quiet(tr!(scene, "bring-in-waiting")).announce(ui);
            return None;
        }
        let Some(Imported { result, warnings }) = &self.imported else {
            Text::quiet(tr!(scene, "reading")).announce(ui);
            return None;
        };
        let mut accepted = None;
        section(ui, "warnings", |ui| tell(ui, scene.texts, warnings, &mut self.options));
        section(ui, "preview", |ui| match result {
            Err(error) => {
                Text::body(problems::import(scene.texts, error)).color(CORAL).announce(ui)
            }
            Ok(Import::Pack(found)) => pack(ui, scene, found),
            Ok(Import::Typed(found, _) | Import::Whole(found)) => {
                accepted = puzzle(ui, scene.texts, found, &mut self.swaps_lit_and_dark)
            }
        });
        if let Err(ImportError::Typed(error)) = result {
            section(ui, "question", |ui| ask_about(ui, scene.texts, error, &mut self.options));
        }
        if may_count_from_one(result, self.options.colors) {
            section(ui, "numbering", |ui| numbering(ui, scene.texts, &mut self.options));
        }
        if matches!(result, Ok(Import::Typed(..)) | Err(ImportError::Typed(_))) {
            section(ui, "variant", |ui| variant(ui, scene.texts, &mut self.options));
        }
        accepted
    }
}

fn tell(ui: &mut Ui, texts: &Translations, warnings: &[Warning], options: &mut TypedOptions) {
    for warning in warnings.iter().take(MAX_SHOWN_WARNINGS) {
        Text::body(problems::warning(texts, warning)).color(STARLIGHT).announce(ui);
    }
    if let count @ 1.. = warnings.len().saturating_sub(MAX_SHOWN_WARNINGS) {
        Text::body(tr!(texts, "warning-more", count = count)).color(STARLIGHT).show(ui);
    }
    if warnings.contains(&Warning::HolesOrDark) || options.legend.is_dark("~") {
        let meanings =
            [(None, tr!(texts, "tool-holes")), (Some("~".into()), tr!(texts, "tilde-dark"))];
        section(ui, "tilde", |ui| {
            captioned_choice(
                ui,
                &tr!(texts, "symbol-means", symbol = "~"),
                &mut options.legend.dark,
                meanings,
            )
        });
    }
}

fn pack(ui: &mut Ui, scene: &Scene, pack: &Arc<Pack>) {
    Text::heading(shortened(&pack.name), 22.0).show(ui);
    Text::quiet(tr!(scene, "level-count", count = pack.levels.len())).announce(ui);
    if ui.add(Button::primary(tr!(scene, "add-pack"))).clicked() {
        scene.ask(Request::Workshop(WorkshopRequest::ChangePacks(PackChange::Add(pack.clone()))));
    }
}

fn puzzle(ui: &mut Ui, texts: &Translations, puzzle: &Puzzle, swaps: &mut bool) -> Option<Puzzle> {
    let rules = puzzle.rules();
    if rules.shape().extent() > MAX_PLAYABLE_CELLS {
        Text::body(tr!(texts, "too-large", limit = MAX_PLAYABLE_CELLS)).color(CORAL).announce(ui);
        return None;
    }
    let mut shown = puzzle.board().clone();
    // A chart is true of one board only.
    let can_swap = rules.colors() == 2 && puzzle.chart().is_none();
    if *swaps && can_swap {
        shown.0.add(&Vector::filled(2, rules.cell_count(), 1));
    }
    let lit_count =
        rules.cells().filter(|&cell| shown.is_lit(cell) && !puzzle.is_clouded(cell)).count();
    let title = tr!(texts, "bring-in-read", variant = texts.variant(rules), count = lit_count);
    Text::heading(title, 20.0).announce(ui);
    if rules.colors() == 2
        && rules.description().rule == Rule::Plus
        && rules.shape().name() == ShapeName::Grid
    {
        Text::body(tr!(texts, "bring-in-classic")).show(ui);
    }
    Text::body(texts.goal(rules.description())).announce(ui);
    let is_accepted = ui.add(Button::primary(tr!(texts, "use-board"))).clicked();
    let room = board::room_for(ui, rules, 220.0);
    if puzzle.chart().is_some() {
        // The player may want to play it, so its clouds stay.
        miniature::puzzle(ui.painter(), room, puzzle);
        return is_accepted.then(|| puzzle.clone());
    }
    BoardView { shows_net: true, ..BoardView::new(Id::unique("imported"), rules, &shown) }
        .paint(ui, room);
    if can_swap {
        controls::checkbox(ui, &tr!(texts, "swap-lit"), swaps);
    }
    is_accepted
        .then(|| if can_swap { Puzzle::from_board(rules.clone(), shown) } else { puzzle.clone() })
}

/// Offers the answers that would settle an error.
fn ask_about(ui: &mut Ui, texts: &Translations, error: &TypedError, options: &mut TypedOptions) {
    let sizes: Vec<(usize, usize)> = match *error {
        TypedError::Ambiguous(ref first, ref second) => {
            let symbols = [first, second].map(|symbol| (Some(symbol.clone()), symbol.clone()));
            captioned_choice(ui, &tr!(texts, "which-is-lit"), &mut options.legend.lit, symbols);
            return;
        }
        TypedError::LitOrDark(ref symbol) => {
            let as_lit = Legend { lit: Some(symbol.clone()), dark: None };
            let as_dark = Legend { lit: None, dark: Some(symbol.clone()) };
            let meanings = [(as_lit, 1), (as_dark, 0)]
                .map(|(legend, value)| (legend, capitalized(&texts.value(2, value))));
            let question = tr!(texts, "symbol-means", symbol = symbol.as_str());
            captioned_choice(ui, &question, &mut options.legend, meanings);
            return;
        }
        TypedError::TwoReadings { as_cells, as_layout, .. } => vec![as_cells, as_layout],
        TypedError::OneLine(cells @ ..=MAX_PLAYABLE_CELLS) => {
            let widths = (1..=cells).filter(|&width| cells.is_multiple_of(width));
            widths.map(|width| (width, cells / width)).collect()
        }
        TypedError::Blocks { width, height, .. } => vec![(width, height)],
        _ => return,
    };
    let sizes = sizes
        .into_iter()
        .map(|(width, height)| (Some((width, height)), format!("{width}×{height}")));
    captioned_choice(ui, &tr!(texts, "size"), &mut options.size, sizes);
}

/// A board of several colors that has no 0 could be numbered from 1.
fn may_count_from_one(result: &Result<Import, ImportError>, colors: u8) -> bool {
    match result {
        Ok(Import::Typed(_, legend)) => {
            (3..10).contains(&colors) && (legend.dark.is_none() || legend.counts_from_one(colors))
        }
        Err(ImportError::Typed(TypedError::NumberedFromOne { .. })) => true,
        _ => false,
    }
}

fn numbering(ui: &mut Ui, texts: &Translations, options: &mut TypedOptions) {
    let choices = [(false, "0".into()), (true, "1".into())];
    let question = tr!(texts, "numbered-from");
    if captioned_choice(ui, &question, &mut options.may_count_from_one, choices).changed() {
        // Such puzzles end on their first state, unless the player then says otherwise.
        options.goal = options.may_count_from_one.into();
    }
    if options.may_count_from_one {
        Text::quiet(tr!(texts, "numbered-from-one", last = options.colors)).show(ui);
    }
}

/// What a typed board does not say for itself.
fn variant(ui: &mut Ui, texts: &Translations, options: &mut TypedOptions) {
    let mut rule = options.rule.name().unwrap_or_default();
    let mut goal = options.target.is_none().then_some(options.goal);
    let values = form::goals(texts, options.colors).map(|(value, label)| (Some(value), label));
    captioned_choice(
        ui,
        &tr!(texts, "goal"),
        &mut goal,
        values.chain([(None, tr!(texts, "goal-same"))]),
    );
    options.goal = goal.unwrap_or(0);
    options.target = goal.is_none().then_some(Target::AllSame);
    form::colors(ui, texts, &mut options.colors);
    form::shape(ui, texts, &mut options.shape, &FreePlay::SHAPES);
    captioned_choice(ui, &tr!(texts, "rule"), &mut rule, form::rules(texts, options.shape));
    options.goal = options.goal.min(options.colors - 1);
    options.rule = if rule.fits(options.shape) { rule } else { RuleName::Plus }.rule();
}
