//! What a text was read as, what was skipped, and the questions that the text leaves open.

use std::sync::Arc;

use egui::{Id, Ui};

use super::import::ImportPage;
use super::reading::{Found, Question};
use super::{ask, open_in_editor};
use crate::algebra::Vector;
use crate::game::MAX_PLAYABLE_CELLS;
use crate::level::{FreePlay, Pack};
use crate::notation::typed::Legend;
use crate::puzzle::{Puzzle, Rule, RuleName, ShapeName, States};
use crate::store::PackChange;
use crate::ui::screens::common::variant_form as form;
use crate::ui::screens::{ReadAs, Scene, WorkshopRequest};
use crate::ui::style::{CORAL, STARLIGHT, Translations, capitalized, shortened, tr};
use crate::ui::widgets::board::{self, BoardView};
use crate::ui::widgets::controls::{self, captioned_choice};
use crate::ui::widgets::{Button, Text, field, miniature, section};

impl ImportPage {
    pub(super) fn preview(&mut self, ui: &mut Ui, scene: &Scene) {
        if self.text.trim_start().is_empty() {
            return Text::quiet(tr!(scene, "bring-in-waiting")).announce(ui);
        }
        let Some(imported) = &self.imported else {
            return Text::quiet(tr!(scene, "reading")).announce(ui);
        };
        section(ui, "warnings", |ui| {
            for warning in &imported.warnings {
                Text::body(warning).color(STARLIGHT).announce(ui);
            }
        });
        section(ui, "preview", |ui| match &imported.found {
            Found::Problem(problem) => Text::body(problem).color(CORAL).announce(ui),
            Found::Pack(found) => pack(ui, scene, &found.0, &self.text),
            Found::Puzzle(found) => puzzle(ui, scene, &found.0, &mut self.swaps_lit_and_dark),
        });
        for question in &imported.questions {
            let key = format!("{:?}", std::mem::discriminant(question));
            section(ui, &key, |ui| put(ui, scene.texts, question, &mut self.options));
        }
    }
}

fn pack(ui: &mut Ui, scene: &Scene, pack: &Arc<Pack>, text: &str) {
    Text::heading(shortened(&pack.name), 22.0).show(ui);
    Text::quiet(tr!(scene, "level-count", count = pack.levels.len())).announce(ui);
    if ui.add(Button::primary(tr!(scene, "add-pack"))).clicked() {
        ask(scene, WorkshopRequest::ChangePacks(PackChange::Bring(pack.clone(), text.into())));
    }
}

fn puzzle(ui: &mut Ui, scene: &Scene, puzzle: &Puzzle, swaps: &mut bool) {
    let texts = scene.texts;
    let rules = puzzle.rules();
    if rules.shape().extent() > MAX_PLAYABLE_CELLS {
        Text::body(tr!(texts, "too-large", limit = MAX_PLAYABLE_CELLS)).color(CORAL).announce(ui);
        return;
    }
    let mut shown = puzzle.board().clone();
    // A chart is true of one board only.
    let can_swap = rules.colors() == 2 && puzzle.chart().is_none();
    if *swaps && can_swap {
        shown.0.add(&Vector::filled(2, rules.cell_count(), 1));
    }
    let lit_count = rules.cells().filter(|&cell| shown.is_lit(cell) && !puzzle.hides(cell)).count();
    let title = tr!(texts, "bring-in-read", variant = texts.variant(rules), count = lit_count);
    Text::heading(title, 20.0).announce(ui);
    if rules.colors() == 2
        && rules.description().rule == Rule::Plus
        && rules.shape().name() == ShapeName::Grid
    {
        Text::body(tr!(texts, "bring-in-classic")).show(ui);
    }
    Text::body(texts.goal(rules.description())).announce(ui);
    if ui.add(Button::primary(tr!(texts, "use-board"))).clicked() {
        open_in_editor(
            scene,
            if can_swap {
                Puzzle::from_board(rules.clone(), shown.clone())
            } else {
                puzzle.clone()
            },
        );
    }
    let room = board::room_for(ui, rules, 220.0);
    if puzzle.chart().is_some() {
        // The player may want to play it, so its clouds stay.
        return miniature::puzzle(ui.painter(), room, puzzle);
    }
    BoardView { shows_net: true, ..BoardView::new(Id::unique("imported"), rules, &shown) }
        .paint(ui, room);
    if can_swap {
        controls::checkbox(ui, &tr!(texts, "swap-lit"), swaps);
    }
}

fn put(ui: &mut Ui, texts: &Translations, question: &Question, options: &mut ReadAs) {
    match question {
        Question::TildeIsHoleOrDark => {
            let meanings =
                [(None, tr!(texts, "tool-holes")), (Some("~".into()), tr!(texts, "tilde-dark"))];
            let caption = tr!(texts, "symbol-means", symbol = "~");
            captioned_choice(ui, &caption, &mut options.legend.dark, meanings);
        }
        Question::WhichIsLit(first, second) => {
            let symbols = [first, second].map(|symbol| (Some(symbol.clone()), symbol.clone()));
            captioned_choice(ui, &tr!(texts, "which-is-lit"), &mut options.legend.lit, symbols);
        }
        Question::LitOrDark(symbol) => {
            let as_lit = Legend { lit: Some(symbol.clone()), dark: None };
            let as_dark = Legend { lit: None, dark: Some(symbol.clone()) };
            let meanings = [(as_lit, 1), (as_dark, 0)]
                .map(|(legend, value)| (legend, capitalized(&texts.value(2, value))));
            let caption = tr!(texts, "symbol-means", symbol = symbol.as_str());
            captioned_choice(ui, &caption, &mut options.legend, meanings);
        }
        Question::WhichSize(sizes) => {
            let labeled = |&(width, height)| (Some((width, height)), format!("{width}×{height}"));
            captioned_choice(ui, &tr!(texts, "size"), &mut options.size, sizes.iter().map(labeled));
        }
        Question::NumberedFromZeroOrOne => numbering(ui, texts, options),
        Question::WhichRules => variant(ui, texts, options),
    }
}

fn numbering(ui: &mut Ui, texts: &Translations, options: &mut ReadAs) {
    let choices = [(false, "0".into()), (true, "1".into())];
    let question = tr!(texts, "numbered-from");
    if captioned_choice(ui, &question, &mut options.may_count_from_one, choices).changed() {
        // Such puzzles end on their first state, unless the player then says otherwise.
        options.goal = options.goal.and(Some(options.may_count_from_one.into()));
    }
    if options.may_count_from_one {
        Text::quiet(tr!(texts, "numbered-from-one", last = options.colors)).show(ui);
    }
}

/// What a typed board does not say for itself.
fn variant(ui: &mut Ui, texts: &Translations, options: &mut ReadAs) {
    let states = States::from_list(&options.states).unwrap_or_default();
    let label = |(value, of_star)| {
        (Some(value), if states.is_empty() { of_star } else { states.name(value) })
    };
    let values = form::goals(texts, options.colors).map(label);
    let goals = values.chain([(None, tr!(texts, "goal-same"))]);
    captioned_choice(ui, &tr!(texts, "goal"), &mut options.goal, goals);
    if states.is_empty() {
        form::colors(ui, texts, &mut options.colors);
    }
    let typed = options.states.clone();
    section(ui, "names", |ui| {
        field::name(ui, "read states", &tr!(texts, "state-names"), &typed, &mut options.states)
    });
    if let Ok(states) = States::from_list(&options.states) {
        options.colors = states.names().len() as u8;
    }
    form::shape(ui, texts, &mut options.shape, &FreePlay::SHAPES);
    captioned_choice(ui, &tr!(texts, "rule"), &mut options.rule, form::rules(texts, options.shape));
    options.goal = options.goal.map(|goal| goal.min(options.colors - 1));
    if !options.rule.fits(options.shape) {
        options.rule = RuleName::Plus;
    }
}
