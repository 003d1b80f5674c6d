//! The one card that gives advice, as a hint or as a lesson. It never takes the focus.

use egui::Ui;

use super::{Play, pictures, toolbar};

use crate::game::{Advice, Attempt, Hint, Lesson, Move, Offer, Score, Shade, Words};
use crate::ui::screens::common::argument::{self, Telling};
use crate::ui::screens::{Command, Route, Scene};
use crate::ui::style::{self, ChartWords, MINT, STARLIGHT, tr};

use crate::ui::widgets::{Button, Look, Text, focus, labeled_row, panel, section};

impl Play {
    /// A hint while one is asked for, and otherwise the lesson.
    pub(super) fn card(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
        if let Some(hint) = attempt.hint() {
            panel(ui, |ui| show_hint(ui, scene, attempt, hint));
            focus::hold(ui, "hint", hint.clone());
        } else if let Some(lesson) = self.open_lesson(scene) {
            if panel(ui, |ui| show_lesson(ui, scene, attempt, lesson)) {
                self.close_lesson(scene);
            }
        } else if self.lesson.is_some() {
            let button = scene.button(Command::Lesson);
            if section(ui, "lesson", |ui| scene.invoked(ui, button, Command::Lesson)) {
                self.recall_lesson(scene);
            }
        }
    }

    pub(super) fn follow_lesson(&mut self, attempt: &Attempt) {
        self.lesson = attempt.lesson();
        self.is_lesson_due |= self.lesson.as_ref().is_some_and(|lesson| !lesson.waits);
    }

    /// `None` while it waits, and once it has been closed.
    pub(super) fn open_lesson(&self, scene: &Scene) -> Option<&Lesson> {
        let lesson = self.lesson.as_ref()?;
        if !self.is_lesson_due || scene.settings.dismissed_lessons.contains(&lesson.group) {
            return None;
        }
        Some(lesson)
    }

    pub(super) fn recall_lesson(&mut self, scene: &Scene) {
        self.is_lesson_due = true;
        if let Some(lesson) = &self.lesson {
            scene.change_settings(|settings| {
                settings.dismissed_lessons.retain(|it| *it != lesson.group)
            });
        }
    }

    /// A lesson that was only recalled goes away again, and leaves the rest of its group alone.
    fn close_lesson(&mut self, scene: &Scene) {
        self.is_lesson_due = false;
        if let Some(lesson) = &self.lesson
            && !lesson.waits
        {
            scene.change_settings(|settings| {
                settings.dismissed_lessons.extend([lesson.group.clone()])
            });
        }
    }
}

/// The title, and the button that closes the card. Says whether that was clicked.
fn heading(ui: &mut Ui, title: String, close: String, beside: impl FnOnce(&mut Ui)) -> bool {
    ui.add_space(-0.25 * ui.spacing().interact_size.y + 2.0);
    let close = Button::new("×").name(close).look(Look::Link);
    // It has the id of the button that brings the card back, so the focus stays put.
    let button = |ui: &mut Ui| {
        let is_clicked = section(ui, "lesson", |ui| ui.add(close).clicked());
        beside(ui);
        is_clicked
    };
    let is_clicked = labeled_row(ui, Text::heading(title, 16.0).color(MINT), button);
    ui.add_space(-ui.spacing().item_spacing.y);
    is_clicked
}

fn show_hint(ui: &mut Ui, scene: &Scene, attempt: &Attempt, hint: &Hint) {
    let technique = hint.advice.technique();
    let title =
        technique.map_or_else(|| Command::Hint.label(scene.texts), |it| scene.texts.technique(it));
    // On a phone, a row of its own would push the reason out of view.
    let is_in_heading = style::is_narrow(ui) && !style::is_tiny(ui);
    let practice = |ui: &mut Ui| {
        let Some(technique) = technique else { return };
        let button = Button::new(tr!(scene, "practice"));
        let button =
            if is_in_heading { button.look(Look::Link).ink(MINT) } else { button.full_width() };
        if ui.add(button).clicked() {
            scene.go(Route::Guide(technique));
        }
    };
    if heading(ui, title, tr!(scene, "hint-dismiss"), |ui| {
        if is_in_heading {
            practice(ui)
        }
    }) {
        scene.make(Move::CloseHint);
    }
    show_advice(ui, scene, attempt, &hint.advice);
    if let Some(footnote) = footnote(ui, scene, attempt, hint) {
        Text::quiet(footnote).size(13.0).announce(ui);
    }
    if !is_in_heading {
        practice(ui);
    }
}

/// What asking again would do.
fn footnote(ui: &Ui, scene: &Scene, attempt: &Attempt, hint: &Hint) -> Option<String> {
    let is_done_next = matches!(hint.advice.offer, Some(Offer::OnNextHint(_)));
    let is_under_fog = matches!(attempt.score(), Score::Slips(_));
    Some(match (hint.is_last, is_done_next) {
        (true, false) => return None,
        _ if is_under_fog && hint.place == 0 => tr!(scene, "hint-warning-fog"),
        _ if !is_under_fog && !attempt.is_assisted() => tr!(scene, "hint-warning"),
        (true, true) if style::is_narrow(ui) && hint.advice.technique().is_some() => return None,
        (true, true) => tr!(scene, "hint-does-it"),
        (false, _) => tr!(scene, "hint-more"),
    })
}

/// Says whether the player has closed it.
fn show_lesson(ui: &mut Ui, scene: &Scene, attempt: &Attempt, lesson: &Lesson) -> bool {
    let is_closed =
        heading(ui, scene.sentence(attempt, &lesson.title), tr!(scene, "lesson-dismiss"), |_| {});
    let idea: Vec<String> =
        lesson.idea.iter().map(|sentence| scene.sentence(attempt, sentence)).collect();
    let idea = idea.join("\n");
    let step = |ui: &mut Ui, step| section(ui, "step", |ui| show_step(ui, scene, attempt, step));
    // The idea comes first until the player has begun, but on a phone the step would be lost behind it.
    let is_step_first = !attempt.history().current().is_empty() || style::is_narrow(ui);
    match &lesson.step {
        None if idea.is_empty() => {}
        None => Text::body(idea)
            .size(if style::is_narrow(ui) && lesson.example.is_some() { 13.0 } else { 15.0 })
            .announce(ui),
        Some(advice) if idea.is_empty() => step(ui, advice),
        Some(advice) if is_step_first => {
            step(ui, advice);
            ui.separator();
            Text::quiet(idea).show(ui);
        }
        Some(advice) => {
            Text::body(idea).announce(ui);
            ui.separator();
            step(ui, advice);
        }
    }
    // The example comes first, so that its conclusion is in view.
    if let Some(example) = lesson.example {
        pictures::example(ui, scene, example);
    }
    if !lesson.legend.is_empty() {
        pictures::legend(ui, scene, attempt, &lesson.legend);
    }
    is_closed || scene.command == Some(Command::Lesson)
}

fn show_step(ui: &mut Ui, scene: &Scene, attempt: &Attempt, step: &Advice) {
    show_advice(ui, scene, attempt, step);
    ui.accesskit_node_builder(ui.unique_id(), |node| node.set_class_name("step"));
    match step.words.first() {
        // A count in it changes while the player is at work in the telescope, which must not scroll away.
        Some(Words::Plain(sentence)) => focus::hold(ui, "step", sentence.key),
        _ => focus::hold(ui, "step", step.words.clone()),
    }
}

pub fn show_advice(ui: &mut Ui, scene: &Scene, attempt: &Attempt, advice: &Advice) {
    for words in &advice.words {
        paragraph(ui, scene, attempt, advice, words);
    }
    if let Some(Offer::Button(label, next_move)) = &advice.offer {
        let key = toolbar::command_of(*next_move).and_then(|command| scene.key(command));
        if ui.add(Button::new(scene.sentence(attempt, label)).key(key).full_width()).clicked() {
            scene.make(*next_move);
        }
    }
}

fn paragraph(ui: &mut Ui, scene: &Scene, attempt: &Attempt, advice: &Advice, words: &Words) {
    let (texts, rules) = (scene.texts, attempt.rules());
    let chart = attempt.analysis().chart.as_ref().map(|charted| &charted.chart);
    let of_chart = chart.map(|chart| ChartWords { texts, rules, board: attempt.board(), chart });
    match (words, of_chart) {
        (Words::Plain(sentence), _) => {
            // A screen reader is told which cells are red.
            let is_red = |cell: &_| advice.cells[cell].shade == Some(Shade::Wasted);
            let red: Vec<_> = advice.cells.keys().copied().filter(is_red).collect();
            let text = Text::body(scene.sentence(attempt, sentence));
            if red.is_empty() {
                text.announce(ui)
            } else {
                text.announce_with(ui, &texts.shaded(rules.layout(), &red))
            }
        }
        (Words::Warning(sentence), _) => {
            Text::body(scene.sentence(attempt, sentence)).color(STARLIGHT).announce(ui)
        }
        (Words::KindOfStep(step), Some(words)) => {
            Text::body(words.kind_of(step.as_ref())).announce(ui)
        }
        (Words::FactsOfStep(step), Some(words)) => {
            argument::show(ui, words, step, Telling::Question)
        }
        (Words::WholeStep(step), Some(words)) => argument::show(ui, words, step, Telling::Advice),
        (_, None) => {}
    }
}
