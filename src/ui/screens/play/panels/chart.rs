//! A chart in play: its notes, its legend, and the dawn that follows a clear.

use egui::{Rect, Ui};

use super::{Emphasis, Panel};
use crate::deduction::Source;
use crate::game::method::ChartMethod;
use crate::game::{Attempt, Challenge};
use crate::level::Planet;
use crate::puzzle::Cell;
use crate::sky::Star;
use crate::ui::art::figure::{self, Reveal};
use crate::ui::art::night;
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{CORAL, ChartWords, MINT, STARLIGHT, Translations, tr};
use crate::ui::widgets::board::{ChartView, Placement, paint_leaving};
use crate::ui::widgets::{Button, Text, focus, panel, section};

pub struct ChartPanel<'a> {
    pub attempt: &'a Attempt,
    pub method: &'a ChartMethod,
    /// If the last step was a slip, the wrong crosses that it showed up.
    pub slip: Option<&'a [Cell]>,
}

impl Panel for ChartPanel<'_> {
    fn emphasis(&self) -> Emphasis {
        if self.method.is_own { Emphasis::Card } else { Emphasis::Board }
    }

    /// Nothing here may tell a wrong press from a right one before the board does.
    fn notes(&mut self, ui: &mut Ui, scene: &Scene) {
        let Self { attempt, method, slip } = *self;
        if !method.is_shown {
            return;
        }
        if let Some(crosses) = slip {
            Text::body(tr!(scene, "slipped", crosses = crosses.len())).color(CORAL).announce(ui);
            focus::hold(ui, "slip", attempt.history().done.len());
        }
        if matches!(attempt.challenge(), Challenge::Daily(..))
            && attempt.history().current().is_empty()
        {
            warn_of_untaught(ui, scene, method);
        }
        // Many keep their crosses in their head, and a flawless clear shows that they can.
        let is_adept =
            || attempt.puzzle().has_fog() && scene.game.progress().has_any_flawless_mark();
        // A level that teaches has enough to say already, and the first planets are there to be crossed by hand.
        let is_early =
            attempt.challenge().voyage_level().is_some_and(|level| level.planet() < Planet::Mars);
        let may_offer =
            scene.settings.easy_crosses.is_none() && attempt.kit().topic.is_none() && !is_early;
        if may_offer && (is_adept() || method.knows_easy_crosses()) {
            section(ui, "offer", |ui| panel(ui, |ui| offer_easy_crosses(ui, scene)));
        }
        if method.charted.measure.is_none() {
            Text::body(tr!(scene, "chart-unfair")).color(STARLIGHT).show(ui);
        }
        if method.position.fog().is_empty() && method.looks_cleared(attempt) {
            let goal = usize::from(!attempt.rules().description().has_dark_goal());
            return Text::body(tr!(scene, "under-a-cloud", goal = goal))
                .color(STARLIGHT)
                .announce(ui);
        }
        let Some(broken) = method.position.broken_fact() else { return };
        if method.is_left {
            Text::body(tr!(scene, "chart-left")).color(STARLIGHT).announce(ui);
        } else if broken.source != Source::Minimum {
            let chart = &method.charted.chart;
            let words = ChartWords {
                texts: scene.texts,
                rules: attempt.rules(),
                board: attempt.board(),
                chart,
            };
            let text = tr!(scene, "chart-broken", undo = scene.key_aside(Command::Undo));
            Text::body(text).color(CORAL).announce_with(ui, &words.name(broken.source));
        }
    }

    fn side(&mut self, ui: &mut Ui, scene: &Scene) {
        let is_opened = self.method.is_shown && !self.method.is_own;
        // One that was open from the start must not push the level's own card out of view.
        let is_new = focus::changed(ui, "telescope in view", is_opened)
            && !self.attempt.challenge().opens_its_chart();
        if !is_opened {
            return;
        }
        section(ui, "telescope", |ui| {
            panel(ui, |ui| {
                Text::heading(tr!(scene, "chart"), 19.0).show(ui);
                legend(ui, scene);
            });
            if is_new {
                focus::reveal(ui, ui.min_rect());
            }
        });
    }

    fn chart(&self) -> Option<ChartView<'_>> {
        let ChartMethod { charted, position, ruled_out, notes, is_shown, .. } = self.method;
        if !is_shown {
            return None;
        }
        Some(ChartView {
            ruled_out: *ruled_out,
            notes,
            ..ChartView::new(&charted.chart, position, self.attempt.pressed())
        })
    }

    fn afterword(&self, texts: &Translations) -> Option<String> {
        let needed = self.method.techniques().iter().filter(|technique| technique.grade() > 1);
        let names: Vec<String> = needed.map(|&technique| texts.technique(technique)).collect();
        if names.is_empty() {
            return None;
        }
        Some(tr!(texts, "result-techniques", techniques = texts.list(names)))
    }

    fn celebrate(&self, ui: &Ui, scene: &Scene, placement: &Placement, room: Rect) {
        if self.method.is_own {
            paint_leaving(
                ui,
                placement,
                self.method.position.fog(),
                scene.motion.cleared.eased(ui, 0.0, 0.9),
            );
            paint_dawn(ui, scene, self.attempt, placement, room);
        }
    }
}

/// A daily night is the same for everyone, however far they have come.
fn warn_of_untaught(ui: &mut Ui, scene: &Scene, method: &ChartMethod) {
    let hardest_taught = scene.game.syllabus().hardest;
    let untaught = method.techniques().iter().filter(|&&technique| technique > hardest_taught);
    let names: Vec<String> = untaught.map(|&technique| scene.texts.technique(technique)).collect();
    if !names.is_empty() {
        let text = tr!(scene, "night-ahead", techniques = scene.texts.list(names));
        Text::body(text).color(STARLIGHT).announce(ui);
    }
}

fn offer_easy_crosses(ui: &mut Ui, scene: &Scene) {
    Text::body(tr!(scene, "easy-crosses-offer")).color(MINT).announce(ui);
    ui.horizontal_wrapped(|ui| {
        for (label, answer) in
            [(tr!(scene, "easy-crosses-yes"), true), (tr!(scene, "easy-crosses-no"), false)]
        {
            if ui.add(Button::new(label)).clicked() {
                scene.change_settings(|settings| settings.easy_crosses = Some(answer));
                focus::release(ui);
            }
        }
    });
}

pub fn legend(ui: &mut Ui, scene: &Scene) {
    Text::quiet(tr!(scene, "chart-how-open", rule_out = scene.way_to(Command::RuleOut))).show(ui);
    Text::quiet(tr!(scene, "chart-how-clues")).show(ui);
    if scene.may_count_slips() {
        Text::quiet(tr!(scene, "fog-how")).show(ui);
    }
    if scene.game.attempt().is_some_and(|attempt| attempt.rules().colors() > 2) {
        Text::quiet(tr!(scene, "chart-how-colors")).show(ui);
    }
}

/// The presses glide to their places in the real sky, or else join into a figure of their own.
fn paint_dawn(ui: &Ui, scene: &Scene, attempt: &Attempt, placement: &Placement, room: Rect) {
    let pressed = placement.visible().filter(|&(cell, _)| attempt.pressed().contains(cell));
    let centers: Vec<_> = pressed.map(|(_, tile)| tile.center).collect();
    let cell_side = placement.visible().map(|(_, tile)| tile.side()).fold(0.0, f32::max);
    if let Some(level) = attempt.challenge().voyage_level()
        && let Some(constellation) = level.constellation()
    {
        let stars = level.definition().stars.iter().filter_map(|&hip| Star::numbered(hip));
        let progress = scene.motion.cleared.progress(ui, 0.15, figure::REVEAL_SECONDS);
        let reveal =
            Reveal { constellation, pressed: stars.zip(centers).collect(), cell_side, progress };
        reveal.paint(ui.painter(), room);
    } else {
        let progress = scene.motion.cleared.progress(ui, 0.3, 1.4);
        night::constellation(ui.painter(), &centers, 0.24 * cell_side, progress);
    }
}
