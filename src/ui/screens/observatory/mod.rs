//! The Observatory: nine chapters on the mathematics, each built around something to touch.

mod all_lit;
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

use egui::{Align, Layout, Ui};

use super::header;
use crate::ui::keys::Command;
use crate::ui::places::Tab;
use crate::ui::scene::{Request, Scene};
use crate::ui::text::{Words, tr};
use crate::ui::widgets::{Button, Look, Text, focus, region, scrolling};
use crate::ui::{formula, theme};

/// A chapter's activity, with its state.
trait Activity {
    fn show(&mut self, ui: &mut Ui, scene: &Scene);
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

const CHAPTERS: [Chapter; 9] = [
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
    Chapter {
        key: "history",
        emblem: [1, 1, 1, 0, 1, 0, 1, 1, 1],
        begin: begin::<history::History>,
    },
];

impl Chapter {
    fn title(&self, words: &Words) -> String {
        tr!(words, "chapter-title", chapter = self.key)
    }

    fn summary(&self, words: &Words) -> String {
        tr!(words, "chapter-summary", chapter = self.key)
    }
}

#[derive(Default)]
pub struct Observatory {
    /// The chapter that is open, or that was open last.
    current: usize,
    activity: Option<Box<dyn Activity>>,
}

impl Observatory {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let ui = &mut region(ui, "observatory", theme::page(ui.available_rect_before_wrap()));
        let mut wanted = self.activity.is_some().then_some(self.current);
        let before = wanted;
        match &mut self.activity {
            None => scrolling(ui, "contents", |ui| {
                header::show(ui, scene, Tab::Observatory);
                wanted = contents::show(ui, scene, self.current);
                if scene.command == Some(Command::Back) {
                    scene.ask(Request::Tab(Tab::Voyage));
                }
            }),
            Some(activity) => {
                let chapter = &CHAPTERS[self.current];
                wanted = navigation(ui, scene, self.current);
                scrolling(ui, chapter.key, |ui| {
                    Text::heading(
                        chapter.title(scene.words),
                        if ui.available_width() < 800.0 { 22.0 } else { 32.0 },
                    )
                    .show(ui);
                    Text::quiet(chapter.summary(scene.words)).size(16.0).show(ui);
                    ui.add_space(8.0);
                    activity.show(ui, scene);
                });
            }
        }
        if wanted != before {
            self.current = wanted.unwrap_or(self.current);
            self.activity = wanted.map(|index| (CHAPTERS[index].begin)());
            focus::release(ui);
            ui.request_repaint();
        }
    }
}

/// Returns the chapter to show, or `None` for the contents.
fn navigation(ui: &mut Ui, scene: &Scene, current: usize) -> Option<usize> {
    let words = scene.words;
    let mut wanted = Some(current);
    ui.horizontal(|ui| {
        if scene.invoked(ui, Button::back(ui, tr!(words, "observatory")), Command::Back) {
            wanted = None;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let name = tr!(words, "next-chapter");
            if current + 1 < CHAPTERS.len()
                && Button::new(format!("{name}  →")).name(name).look(Look::Link).clicked(ui)
            {
                wanted = Some(current + 1);
            }
        });
    });
    wanted
}
