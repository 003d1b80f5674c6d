//! Makes puzzles straight into a pack. The page has rules of its own, so it never changes the draft.

use std::path::PathBuf;

use egui::Ui;

use super::form::{Form, Tools};
use super::{PacksState, naming};
use crate::deduction::{FogRecipe, MAX_GRADE, Technique};
use crate::editor::Workbench;
use crate::level::{Batch, Charts};
use crate::puzzle::{Puzzle, Rules};
use crate::solver::{Scramble, Symmetry};
use crate::ui::screens::common::errand::show_note;
use crate::ui::screens::{Errand, Request, Scene, WorkshopRequest};
use crate::ui::style::{Translations, shortened, tr};
use crate::ui::widgets::controls::{self, captioned_choice};
use crate::ui::widgets::{Button, Column, Text, field, panel, section, two_columns};

const MAX_COUNT: usize = 50;
const MAX_MINIMUM: usize = 100;

pub struct GeneratePage {
    /// The draft's rules, when this page last took them.
    taken: Option<Rules>,
    /// Only its rules matter.
    sample: Workbench,
    form: Form,
    count: usize,
    scramble: Scramble,
    charts: Charts,
    /// As typed. With none, each run is another.
    seed: String,
    /// `None` is a new pack.
    file: Option<PathBuf>,
}

impl Default for GeneratePage {
    fn default() -> Self {
        Self {
            taken: None,
            sample: Workbench::default(),
            form: Form::default(),
            count: 8,
            scramble: Scramble::default(),
            charts: Charts::None,
            seed: String::new(),
            file: None,
        }
    }
}

impl GeneratePage {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, draft: &Puzzle, packs: PacksState) {
        if self.taken.as_ref() != Some(draft.rules()) {
            self.taken = Some(draft.rules().clone());
            self.sample = Workbench::on(draft.clone());
        }
        let rules = self.sample.draft().rules().clone();
        two_columns(ui, 0.5, |ui, column| match column {
            Column::Left => panel(ui, |ui| self.order(ui, scene, &rules, packs)),
            Column::Right => {
                let form = |ui: &mut Ui| {
                    self.form.show(ui, scene.texts, self.sample.draft(), Tools::Absent)
                };
                for action in panel(ui, form) {
                    self.sample.apply(action);
                }
            }
        });
    }

    fn order(&mut self, ui: &mut Ui, scene: &Scene, rules: &Rules, state: PacksState) {
        Text::heading(scene.texts.variant(rules), 20.0).show(ui);
        Text::quiet(tr!(scene, "generate-how")).show(ui);
        self.options(ui, scene.texts, rules);
        let packs = &state.packs.packs;
        let chosen = packs.iter().find(|known| self.file.as_ref() == Some(&known.file.path));
        self.file = chosen.map(|known| known.file.path.clone());
        let own =
            packs.iter().map(|known| (Some(known.file.path.clone()), shortened(&known.pack.name)));
        let choices = [(None, tr!(scene, "a-new-pack"))].into_iter().chain(own);
        section(ui, "into", |ui| {
            captioned_choice(ui, &tr!(scene, "generate-into"), &mut self.file, choices)
        });
        let is_under_way = scene.under_way.contains(&Errand::Generate);
        let label = if is_under_way {
            tr!(scene, "answer-stop")
        } else {
            tr!(scene, "generate-go", count = self.count)
        };
        if section(ui, "go", |ui| ui.add(Button::primary(label)).clicked()) {
            let destination = naming::destination(scene.texts, state.packs, chosen, self.count);
            let seed = self.seed.parse().ok();
            scene.ask(if is_under_way {
                Request::Stop(Errand::Generate)
            } else {
                Request::Workshop(WorkshopRequest::Generate {
                    batch: self.batch(rules),
                    seed,
                    destination,
                })
            });
        }
        if is_under_way {
            Text::quiet(tr!(scene, "generate-under-way")).announce(ui);
        }
        show_note(ui, scene, &[Errand::Generate]);
    }

    fn batch(&self, rules: &Rules) -> Batch {
        Batch {
            rules: rules.clone(),
            scramble: self.scramble,
            charts: self.charts,
            count: self.count,
        }
    }

    fn options(&mut self, ui: &mut Ui, texts: &Translations, rules: &Rules) {
        Text::caption(&tr!(texts, "generate-count")).show_above(ui);
        controls::slider(
            ui,
            &tr!(texts, "generate-count"),
            &mut self.count,
            1..=MAX_COUNT,
            1.0,
            "",
        );
        section(ui, "minimum", |ui| minimum(ui, texts, rules, &mut self.scramble.minimum));
        let symmetries = [
            (None, "none"),
            (Some(Symmetry::Mirror), "mirror"),
            (Some(Symmetry::Turn), "turn"),
            (Some(Symmetry::Both), "both"),
        ];
        let symmetries = symmetries
            .map(|(symmetry, key)| (symmetry, tr!(texts, "symmetry-name", symmetry = key)));
        captioned_choice(ui, &tr!(texts, "symmetry"), &mut self.scramble.symmetry, symmetries);
        section(ui, "charts", |ui| charts(ui, texts, rules, &mut self.charts));
        let typed = self.seed.clone();
        field::name(ui, "seed", &tr!(texts, "seed"), &typed, &mut self.seed);
        if !self.seed.is_empty() && self.seed.parse::<u64>().is_err() {
            self.seed = typed;
        }
    }
}

fn charts(ui: &mut Ui, texts: &Translations, rules: &Rules, charts: &mut Charts) {
    if rules.check_chartable().is_err() {
        *charts = Charts::None;
        return;
    }
    let fog = match *charts {
        Charts::Fogged(recipe) => recipe,
        _ => FogRecipe::MIXED,
    };
    let kinds =
        [(Charts::None, tr!(texts, "free-plain")), (Charts::Fogged(fog), tr!(texts, "fog"))];
    let grades = (1..=MAX_GRADE)
        .map(|grade| (Charts::Clouded(grade), tr!(texts, "grade-name", grade = grade)));
    captioned_choice(ui, &tr!(texts, "chart"), charts, kinds.into_iter().chain(grades));
    if let Charts::Fogged(recipe) = charts {
        let named = Technique::ALL.into_iter().filter(|technique| technique.grade() > 1);
        let named =
            named.map(|technique| (FogRecipe::needing(technique), texts.technique(technique)));
        let choices = [(FogRecipe::MIXED, tr!(texts, "technique-mix"))].into_iter().chain(named);
        captioned_choice(ui, &tr!(texts, "hardest-technique"), recipe, choices);
    }
}

fn minimum(ui: &mut Ui, texts: &Translations, rules: &Rules, minimum: &mut Option<usize>) {
    let most = (rules.pressable().count() * usize::from(rules.colors() - 1)).clamp(2, MAX_MINIMUM);
    let mut is_set = minimum.is_some();
    controls::checkbox(ui, &tr!(texts, "generate-exact"), &mut is_set);
    *minimum = is_set.then(|| minimum.unwrap_or(most.div_ceil(4)).min(most));
    if let Some(minimum) = minimum {
        controls::slider(ui, &tr!(texts, "minimum"), minimum, 1..=most, 1.0, "");
    }
}
