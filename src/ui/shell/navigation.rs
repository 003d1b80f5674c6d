//! Which screen is up, and the view state of each.

use egui::Ui;

use super::workshop_jobs::WorkshopJobs;
use crate::game::{Game, Phase};
use crate::store::Settings;
use crate::ui::screens::deep_space::DeepSpace;
use crate::ui::screens::map::Map;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::notice::{self, Notice};
use crate::ui::screens::observatory::Observatory;
use crate::ui::screens::play::Play;
use crate::ui::screens::workshop::Workshop;
use crate::ui::screens::{MenuPage, Scene, Tab, ending};

#[derive(Debug, PartialEq)]
pub enum Screen {
    Notice(Notice),
    Menu(MenuPage),
    Tab(Tab),
    Play,
    Ending,
}

pub struct Navigation {
    /// Why the last puzzle would not open, until the player has read it.
    pub notice: Option<Notice>,
    pub menu: Option<Menu>,
    /// The tab that is up, or that the way back from a puzzle leads to.
    pub tab: Tab,
    pub map: Map,
    pub deep_space: DeepSpace,
    pub observatory: Observatory,
    pub workshop: Workshop,
    pub play: Play,
}

impl Navigation {
    pub fn new(game: &Game, settings: &Settings) -> Self {
        Self {
            notice: None,
            menu: None,
            tab: Tab::Voyage,
            map: Map::new(game),
            deep_space: DeepSpace::default(),
            observatory: Observatory::default(),
            workshop: Workshop::new(settings),
            play: Play::default(),
        }
    }

    pub fn screen(&self, game: &Game) -> Screen {
        if let Some(menu) = &self.menu {
            return Screen::Menu(menu.page);
        }
        if let Some(notice) = &self.notice {
            return Screen::Notice(notice.clone());
        }
        match game.phase() {
            Phase::Map => Screen::Tab(self.tab),
            Phase::Playing(_) | Phase::Cleared(..) => Screen::Play,
            Phase::Ending => Screen::Ending,
        }
    }

    /// Whether the next key is to be bound to a command, rather than obeyed.
    pub fn is_listening(&self) -> bool {
        self.menu.as_ref().is_some_and(Menu::is_listening)
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, screen: &Screen, jobs: &WorkshopJobs) {
        match screen {
            Screen::Notice(notice) => notice::show(ui, scene, notice),
            &Screen::Menu(page) => self.menu.get_or_insert_with(|| Menu::new(page)).show(ui, scene),
            Screen::Tab(Tab::Voyage) => self.map.show(ui, scene),
            Screen::Tab(Tab::DeepSpace) => self.deep_space.show(ui, scene),
            Screen::Tab(Tab::Observatory) => self.observatory.show(ui, scene),
            Screen::Tab(Tab::Workshop) => {
                let answer = jobs.draft.answer(self.workshop.draft());
                self.workshop.show(ui, scene, &answer, jobs.packs.state());
            }
            Screen::Play => self.play.show(ui, scene),
            Screen::Ending => ending::show(ui, scene),
        }
    }
}
