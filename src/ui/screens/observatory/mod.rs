//! The Observatory: ten chapters on the mathematics, each built around something to touch.

mod all_lit;
mod charts;
mod contents;
mod counting;
mod gauss;
mod history;
mod numbers;
mod quiet;
mod recipes;
mod sandbox;
mod shortest;
mod sweeping;

use egui::{Frame, Sides, Ui};

use super::common::header;
use super::{Route, Scene, Tab};
use crate::ui::style::{self, Translations, tr};
use crate::ui::widgets::{Button, Column, Look, RING, Text, page_frame, scrolling, two_columns};

/// A chapter's activity, with its state. In a narrow window its parts stand one above the other.
trait Activity {
    fn above(&mut self, _: &mut Ui, _: &Scene) {}

    /// Usually a board.
    fn left(&mut self, ui: &mut Ui, scene: &Scene);

    fn right(&mut self, ui: &mut Ui, scene: &Scene);

    fn left_share(&self) -> f32 {
        0.32
    }
}

struct Chapter {
    /// Its name in the translations.
    key: &'static str,
    /// Its picture in the contents, three cells by three.
    emblem: [u8; 9],
    begin: fn() -> Box<dyn Activity>,
}

fn begin<A: Activity + Default + 'static>() -> Box<dyn Activity> {
    Box::<A>::default()
}

const CHAPTERS: [Chapter; 10] = [
    Chapter {
        key: "numbers",
        emblem: [0, 1, 0, 1, 1, 1, 0, 1, 0],
        begin: begin::<numbers::Numbers>,
    },
    Chapter {
        key: "gauss",
        emblem: [1, 1, 1, 0, 1, 1, 0, 0, 1],
        begin: begin::<gauss::GaussChapter>,
    },
    Chapter {
        key: "recipes",
        emblem: [1, 0, 1, 0, 0, 1, 1, 1, 0],
        begin: begin::<recipes::Recipes>,
    },
    Chapter { key: "quiet", emblem: [0, 1, 0, 1, 0, 1, 0, 1, 0], begin: begin::<quiet::Quiet> },
    Chapter {
        key: "counting",
        emblem: [0, 0, 1, 1, 0, 1, 1, 1, 1],
        begin: begin::<counting::Counting>,
    },
    Chapter {
        key: "sweeping",
        emblem: [0, 0, 0, 0, 0, 0, 1, 1, 1],
        begin: begin::<sweeping::Sweeping>,
    },
    Chapter {
        key: "shortest",
        emblem: [1, 0, 0, 0, 1, 0, 0, 0, 1],
        begin: begin::<shortest::Shortest>,
    },
    Chapter { key: "all-lit", emblem: [1; 9], begin: begin::<all_lit::AllLit> },
    Chapter { key: "charts", emblem: [0, 1, 0, 0, 0, 1, 0, 1, 0], begin: begin::<charts::Charts> },
    Chapter {
        key: "history",
        emblem: [1, 1, 1, 0, 1, 0, 1, 1, 1],
        begin: begin::<history::History>,
    },
];

impl Chapter {
    fn route(&self) -> Route {
        Route::Chapter(self.key.into())
    }
    fn title(&self, texts: &Translations) -> String {
        tr!(texts, "chapter-title", chapter = self.key)
    }

    fn summary(&self, texts: &Translations) -> String {
        tr!(texts, "chapter-summary", chapter = self.key)
    }
}

#[derive(Default)]
pub struct Observatory {
    /// The chapter that is open, or that was open last.
    current: usize,
    activity: Option<Box<dyn Activity>>,
}

impl Observatory {
    /// Begins the chapter's activity afresh. Says whether there is such a chapter.
    pub fn open(&mut self, key: &str) -> bool {
        let Some(place) = CHAPTERS.iter().position(|chapter| chapter.key == key) else {
            return false;
        };
        *self = Self { current: place, activity: Some((CHAPTERS[place].begin)()) };
        true
    }

    pub fn show_contents(&self, ui: &mut Ui, scene: &Scene) {
        header::tab_page(ui, scene, Tab::Observatory, |ui| contents::show(ui, scene, self.current));
    }

    pub fn show_chapter(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(activity) = &mut self.activity else { return };
        page_frame(ui).show(ui, |ui| {
            Frame::NONE.inner_margin(RING).show(ui, |ui| navigation(ui, scene, self.current));
            chapter(ui, scene, &CHAPTERS[self.current], activity.as_mut());
        });
    }
}

fn chapter(ui: &mut Ui, scene: &Scene, chapter: &Chapter, activity: &mut dyn Activity) {
    scrolling(ui, chapter.key, |ui| {
        let size = if ui.available_width() < 800.0 { 22.0 } else { 32.0 };
        Text::heading(chapter.title(scene.texts), size).show(ui);
        Text::quiet(chapter.summary(scene.texts)).size(16.0).show(ui);
        ui.add_space(8.0);
        activity.above(ui, scene);
        two_columns(ui, activity.left_share(), |ui, column| match column {
            Column::Left => activity.left(ui, scene),
            Column::Right => activity.right(ui, scene),
        });
    });
}

fn navigation(ui: &mut Ui, scene: &Scene, current: usize) {
    let has_room = !style::is_tiny(ui);
    let name = tr!(scene, "next-chapter");
    let label = if has_room { format!("{name}  →") } else { "→".into() };
    let onward = |ui: &mut Ui| {
        if let Some(next) = CHAPTERS.get(current + 1)
            && ui.add(Button::new(label).name(name).look(Look::Link)).clicked()
        {
            scene.go(next.route());
        }
    };
    Sides::new().show(ui, |ui| header::back(ui, scene, has_room), onward);
}
