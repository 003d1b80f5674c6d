//! The view state of each screen, and which of them a route shows.

use egui::Ui;

use crate::game::Game;
use crate::ui::screens::atlas::Atlas;
use crate::ui::screens::deep_space::DeepSpace;
use crate::ui::screens::guide::Guide;
use crate::ui::screens::map::Map;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::observatory::Observatory;
use crate::ui::screens::play::Play;
use crate::ui::screens::solve::{Shot, Solve};
use crate::ui::screens::workshop::{DraftAnswer, PacksState, Workshop};
use crate::ui::screens::{Route, Scene, ending};

pub struct Views {
    pub map: Map,
    /// Made when it is first shown after an arrival.
    pub atlas: Option<Atlas>,
    pub deep_space: DeepSpace,
    pub observatory: Observatory,
    pub guide: Guide,
    pub workshop: Workshop,
    pub solve: Solve,
    /// The player's picture. It is kept until they bring another, and is never stored.
    pub shot: Option<Shot>,
    pub menu: Menu,
    pub play: Play,
}

impl Views {
    pub fn new(game: &Game) -> Self {
        Self {
            map: Map::new(game),
            atlas: None,
            deep_space: DeepSpace::default(),
            observatory: Observatory::default(),
            guide: Guide::default(),
            workshop: Workshop::default(),
            solve: Solve::default(),
            shot: None,
            menu: Menu::default(),
            play: Play::default(),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        route: &Route,
        answer: &DraftAnswer,
        packs: PacksState,
    ) {
        match *route {
            Route::Map => self.map.show(ui, scene),
            Route::Atlas => {
                self.atlas.get_or_insert_with(|| Atlas::new(ui, scene.game)).show(ui, scene)
            }
            Route::DeepSpace(page) => self.deep_space.show(ui, scene, page),
            Route::Observatory => self.observatory.show_contents(ui, scene),
            Route::Chapter(_) => self.observatory.show_chapter(ui, scene),
            Route::Workshop(page) => self.workshop.show(ui, scene, page, answer, packs),
            Route::Solve(step) => self.solve.show(ui, scene, step, answer, &mut self.shot),
            Route::Menu(page) => self.menu.show(ui, scene, page),
            Route::Puzzle(_) => self.play.show(ui, scene),
            Route::Guide(technique) => self.guide.show(ui, scene, technique),
            Route::Ending => ending::show(ui, scene),
        }
    }
}
