//! The card that teaches a level's idea. It never takes the focus.

use egui::Ui;

use super::chart;
use crate::game::{Attempt, ChartHint, Lesson, Move, Reading, Topic};
use crate::level::{DeepSpacePack, Face, Planet};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{self, MINT, tr};
use crate::ui::widgets::{Button, Look, Text, labeled_row, panel, section};

/// Closing a card closes all those of its pack.
struct Card<'a> {
    pack: &'a str,
    title: String,
    text: String,
    /// On the first nights of a planet, the step that the board is at.
    step: Option<&'a ChartHint>,
}

#[derive(Default)]
pub struct LessonCard {
    /// The player has asked for a card whose idea has won gold already.
    is_recalled: bool,
}

/// A card's title, and the button that closes it. Says whether that was clicked.
pub fn heading(ui: &mut Ui, title: String, close: String) -> bool {
    ui.add_space(-0.25 * ui.spacing().interact_size.y + 2.0);
    let close = Button::new("×").name(close).look(Look::Link);
    // It is one to egui with the button that brings the card back, so the focus stays put.
    let button = |ui: &mut Ui| section(ui, "lesson", |ui| ui.add(close).clicked());
    let is_clicked = labeled_row(ui, Text::heading(title, 16.0).color(MINT), button);
    ui.add_space(-ui.spacing().item_spacing.y);
    is_clicked
}

impl LessonCard {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        let Some(card) = self.card(scene, attempt) else { return };
        let is_asked = scene.command == Some(Command::Lesson);
        if !self.is_open(scene, &card) {
            if section(ui, "lesson", |ui| ui.add(scene.button(Command::Lesson)).clicked())
                || is_asked
            {
                self.open(scene, attempt);
            }
            return;
        }
        panel(ui, |ui| {
            if heading(ui, card.title.clone(), tr!(scene, "lesson-dismiss")) || is_asked {
                self.close(scene, &card);
            }
            body(ui, scene, attempt, card);
            // The button is the telescope's, which the player may not have opened yet.
            let is_sweeping = matches!(
                Lesson::for_game(scene.game),
                Some(Lesson::SweepGoesOn { .. } | Lesson::TrialSweep | Lesson::SweepClears)
            );
            if is_sweeping
                && !scene.game.is_telescope_open()
                && ui.add(scene.button(Command::Sweep).full_width()).clicked()
            {
                scene.make(Move::Sweep);
            }
        });
    }

    pub fn open(&mut self, scene: &Scene, attempt: &Attempt) {
        self.is_recalled = true;
        if let Some(card) = self.card(scene, attempt) {
            scene.change_settings(|settings| {
                settings.dismissed_lessons.retain(|other| other != card.pack)
            });
        }
    }

    fn close(&mut self, scene: &Scene, card: &Card) {
        self.is_recalled = false;
        if self.is_open(scene, card) {
            scene.change_settings(|settings| settings.dismissed_lessons.extend([card.pack.into()]));
        }
    }

    fn is_wanted(&self, scene: &Scene) -> bool {
        self.is_recalled
            || scene.game.topic().is_none_or(|topic| !scene.game.progress().has_learned(topic))
    }

    fn is_open(&self, scene: &Scene, card: &Card) -> bool {
        let has_news = self.is_wanted(scene) || scene.game.arrival().is_some();
        has_news && !scene.settings.dismissed_lessons.contains(card.pack)
    }

    fn card<'a>(&self, scene: &Scene, attempt: &'a Attempt) -> Option<Card<'a>> {
        let Some(level) = attempt.challenge().voyage_level() else { return twist(scene, attempt) };
        let pack = level.pack().id.as_str();
        let planet = level.planet().key();
        if level.face() == Face::Night {
            let text = tr!(
                scene,
                "night-lesson",
                planet = planet,
                rule_out = scene.way_to(Command::RuleOut)
            );
            return Some(Card {
                pack,
                title: tr!(scene, "night-title", planet = planet),
                text,
                step: attempt.night_lesson(),
            });
        }
        let mut title = topic_title(scene, scene.game.topic()?);
        let mut paragraphs = Vec::new();
        if let Some(arrival) = scene.game.arrival() {
            title = tr!(scene, "arrival-title", planet = scene.texts.planet(arrival));
            paragraphs.push(tr!(scene, "arrival", planet = planet));
        }
        if self.is_wanted(scene) {
            paragraphs.push(lesson_text(scene, attempt, Lesson::for_game(scene.game)?));
        }
        Some(Card { pack, title, text: paragraphs.join("\n\n"), step: None })
    }
}

fn body(ui: &mut Ui, scene: &Scene, attempt: &Attempt, Card { text, step, .. }: Card) {
    let Some(step) = step else { return Text::body(text).announce(ui) };
    // The idea comes first until the player has begun, but on a phone the step would be lost behind it.
    let is_step_first = !attempt.history().current().is_empty() || style::is_narrow(ui);
    if !is_step_first {
        Text::body(&text).announce(ui);
        ui.separator();
    }
    section(ui, "step", |ui| chart::explain(ui, scene, attempt, step));
    if is_step_first {
        ui.separator();
        Text::quiet(text).show(ui);
    }
}

/// How the puzzle differs from the classic game.
fn twist(scene: &Scene, attempt: &Attempt) -> Option<Card<'static>> {
    let packs: Vec<DeepSpacePack> = match attempt.challenge().deep_space_pack() {
        Some(pack) => vec![pack],
        None => DeepSpacePack::all_in(attempt.rules().description()).collect(),
    };
    let sentence = |pack: &DeepSpacePack| tr!(scene, "pack-twist", pack = pack.pack().id.as_str());
    let mut lines: Vec<String> = packs.iter().map(sentence).collect();
    if attempt.is_charted() {
        lines.push(tr!(scene, "chart-how-open", rule_out = scene.way_to(Command::RuleOut)));
        lines.push(tr!(scene, "chart-how-clues"));
        return Some(Card {
            pack: "chart",
            title: tr!(scene, "chart"),
            text: lines.join("\n"),
            step: None,
        });
    }
    let first = *packs.first()?;
    let pack = &first.pack().id;
    let chart = scene.way_to(Command::Telescope);
    match attempt
        .challenge()
        .definition()
        .filter(|_| attempt.challenge().deep_space_pack().is_some())
    {
        // Each of its levels has a twist of its own.
        Some(level) if first == DeepSpacePack::EngineRoom => {
            lines = vec![tr!(scene, "level-method", id = level.id.as_str())]
        }
        Some(level) if attempt.rules().only().is_some() => {
            lines.push(tr!(scene, "level-method", id = level.id.as_str()))
        }
        // The other methods lean on a chart, which these rules cannot have.
        _ if attempt.rules().only().is_none() && attempt.rules().check_chartable().is_err() => {}
        _ => lines.push(tr!(scene, "pack-method", pack = pack.as_str(), chart = chart)),
    }
    Some(Card { pack, title: tr!(scene, "twist"), text: lines.join("\n"), step: None })
}

fn topic_title(scene: &Scene, topic: Topic) -> String {
    let key = match topic {
        Topic::FirstPress => "mercury",
        Topic::OddCross => "odd-cross",
        Topic::Reading(Reading::Crosses) => "crosses",
        Topic::Reading(Reading::Edges) => "edges",
        Topic::Reading(Reading::Overlaps) => "overlaps",
        Topic::QuietPatterns => "quiet",
        Topic::Planet(planet) => planet.key(),
    };
    tr!(scene, "lesson-title", topic = key)
}

fn lesson_text(scene: &Scene, attempt: &Attempt, lesson: Lesson) -> String {
    let key = |command| scene.way_to(command);
    let sweep = key(Command::Sweep);
    let telescope = key(Command::Telescope);
    let mark = key(Command::Mark);
    let undo = key(Command::Undo);
    match lesson {
        Lesson::FirstPress if scene.is_touch => tr!(scene, "lesson-first-touch"),
        Lesson::FirstPress => tr!(scene, "lesson-first-press", press = key(Command::Press)),
        Lesson::OddCross => tr!(scene, "lesson-odd-cross"),
        Lesson::PressesCancel => tr!(scene, "lesson-presses-cancel", undo = undo),
        Lesson::Read(Reading::Crosses) => tr!(scene, "lesson-crosses"),
        Lesson::Read(Reading::Edges) => tr!(scene, "lesson-edges"),
        Lesson::Read(Reading::Overlaps) => tr!(scene, "lesson-overlaps", undo = undo),
        Lesson::TryAnother => tr!(scene, "lesson-try-another", undo = undo),
        Lesson::OpenRecipes => tr!(scene, "lesson-open-recipes", telescope = telescope),
        Lesson::PickRecipes => tr!(scene, "lesson-pick-recipes"),
        Lesson::SweepBegins => tr!(scene, "lesson-sweep-begins"),
        Lesson::SweepGoesOn { row } => tr!(scene, "lesson-sweep-goes-on", row = row, sweep = sweep),
        Lesson::TrialSweep => {
            let planet = if let Some(Topic::Planet(planet)) = scene.game.topic() {
                planet
            } else {
                Planet::Mars
            };
            tr!(scene, "lesson-trial-sweep", planet = planet.key(), sweep = sweep)
        }
        Lesson::OpenTable { lights } => {
            tr!(scene, "lesson-sweep-left", count = lights, telescope = telescope)
        }
        Lesson::MarkArrows => tr!(scene, "lesson-mark-arrows", mark = mark),
        Lesson::MarkSum { lights } => tr!(scene, "lesson-rows-add", count = lights, mark = mark),
        Lesson::MirrorArrows => tr!(scene, "lesson-mirror-arrows", mark = mark),
        Lesson::PickRows => tr!(scene, "lesson-pick-rows"),
        Lesson::GoBack => tr!(
            scene,
            "lesson-go-back",
            restart = key(Command::Restart),
            marks = attempt.marks().count()
        ),
        Lesson::PressMarks => tr!(scene, "lesson-press-marks"),
        Lesson::PressArrows => tr!(scene, "lesson-press-arrows"),
        Lesson::SweepClears => {
            tr!(scene, "lesson-sweep-clears", sweep = sweep, moves = attempt.moves())
        }
        Lesson::EraseMarks => tr!(scene, "lesson-erase-marks"),
        Lesson::SweepIsLong { moves } => {
            tr!(scene, "lesson-sweep-is-long", moves = moves, telescope = telescope)
        }
        Lesson::LayPatterns { marks } => tr!(scene, "lesson-lay-patterns", count = marks),
    }
}
