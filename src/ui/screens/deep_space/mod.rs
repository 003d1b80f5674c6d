//! The Deep space tab: the packs of variants, free play, and the daily sky.

mod calendar;
mod free_play;
mod packs;

use chrono::NaiveDate;
use egui::Ui;

use super::header;
use crate::game::Challenge;
use crate::level::Twist;
use crate::ui::places::Tab;

use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Packs,
    FreePlay,
    Daily,
}

pub struct DeepSpace {
    page: Page,
    twist: Twist,
    /// The day chosen in the calendar, or `None` for today.
    day: Option<NaiveDate>,
}

impl Default for DeepSpace {
    fn default() -> Self {
        Self { page: Page::Packs, twist: Twist::Asteroids, day: None }
    }
}

impl DeepSpace {
    pub fn turn_to(&mut self, challenge: &Challenge) {
        match (challenge, challenge.twist()) {
            (_, Some(twist)) => (self.page, self.twist) = (Page::Packs, twist),
            (Challenge::Daily(date, _), _) => (self.page, self.day) = (Page::Daily, Some(*date)),
            (Challenge::Free(_), _) => self.page = Page::FreePlay,
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let (words, bottom) = (scene.words, theme::page(ui.available_rect_before_wrap()).bottom());
        let pages = [
            (Page::Packs, tr!(words, "packs")),
            (Page::FreePlay, tr!(words, "free-play")),
            (Page::Daily, tr!(words, "daily")),
        ];
        header::tab_with_pages(ui, scene, Tab::DeepSpace, (self.page, pages), |ui, page| {
            if page != self.page {
                (self.page, self.day) = (page, None);
            }
            match page {
                Page::Packs => packs::show(ui, scene, &mut self.twist, bottom),
                Page::FreePlay => free_play::show(ui, scene),
                Page::Daily => calendar::show(ui, scene, &mut self.day),
            }
        });
    }
}
