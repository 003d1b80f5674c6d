//! The levels of one of the player's packs. Only the rows in view are drawn, however many there are.

use std::ops::Range;
use std::sync::Arc;

use egui::{Id, ScrollArea, Ui};

use crate::game::Challenge;
use crate::level::{Pack, PackLevel};
use crate::ui::screens::common::level_tile::{self, LevelTile};
use crate::ui::screens::{Command, Request, Scene};
use crate::ui::widgets::{RING, columns_that_fit, focus, tiles};

#[derive(Default)]
pub struct LevelList {
    /// Past the last level while the one that was chosen is still being saved.
    chosen: usize,
    scrolled_to: usize,
}

/// How the tiles stand.
#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    tile_height: f32,
}

fn tile_id(index: usize) -> Id {
    Id::unique(("own level", index))
}

impl LevelList {
    pub fn choose(&mut self, index: usize) {
        self.chosen = index;
    }

    fn chosen_in(&self, pack: &Pack) -> usize {
        self.chosen.min(pack.levels.len().saturating_sub(1))
    }

    /// Returns the place of the chosen level.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, pack: &Arc<Pack>) -> usize {
        let columns = columns_that_fit(ui, level_tile::MIN_WIDTH + 6.0, &[6, 4, 3, 2]);
        self.follow_arrows(ui, scene, columns, pack);
        let tile_height = level_tile::height(ui.available_width() / columns as f32 - 8.0).floor();
        let pitch = tile_height + ui.spacing().item_spacing.y;
        let height = (3.3 * pitch).min(0.7 * ui.clip_rect().height()).max(pitch + 8.0);
        let mut area = ScrollArea::vertical().id_salt("levels").content_margin(RING);
        area = area.max_height(height).min_scrolled_height(height);
        let chosen = self.chosen_in(pack);
        if std::mem::replace(&mut self.scrolled_to, chosen) != chosen {
            let top = pitch * (chosen / columns) as f32;
            area = area.vertical_scroll_offset((top - (height - pitch) / 2.0).max(0.0));
        }
        let grid = Grid { columns, tile_height };
        let count = pack.levels.len().div_ceil(columns);
        let rows = |ui: &mut Ui, rows| self.rows(ui, scene, pack, grid, rows);
        focus::nested(ui, |ui| area.show_rows(ui, tile_height, count, rows));
        self.chosen_in(pack)
    }

    fn rows(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        pack: &Arc<Pack>,
        grid: Grid,
        rows: Range<usize>,
    ) {
        let chosen = self.chosen_in(pack);
        let shown = rows.start * grid.columns..(rows.end * grid.columns).min(pack.levels.len());
        // Tab must find the list even when the chosen level has been scrolled away.
        let tab_stop = if shown.contains(&chosen) { chosen } else { shown.start };
        let rects = tiles(ui, shown.len(), grid.columns, |_| grid.tile_height);
        for (index, rect) in shown.zip(rects) {
            let Some(level) = PackLevel::own(pack, index) else { continue };
            let challenge = Challenge::Packed(level);
            let tile = LevelTile {
                id: tile_id(index),
                challenge: &challenge,
                number: index + 1,
                is_next: index == chosen,
                is_tab_stop: index == tab_stop,
            };
            let response = tile.show(ui, scene, rect);
            if index == chosen {
                if response.clicked() {
                    scene.ask(Request::Play(challenge));
                }
            } else if response.clicked() || (response.has_focus() && index == tab_stop) {
                // It is in view already, and must not move from under the pointer.
                *self = Self { chosen: index, scrolled_to: index };
                focus::move_to(ui, tile_id(index));
            }
        }
    }

    fn follow_arrows(&mut self, ui: &Ui, scene: &Scene, columns: usize, pack: &Pack) {
        let chosen = self.chosen_in(pack);
        if let Some(Command::Go(direction)) = scene.command
            && focus::is_on(ui, tile_id(chosen))
        {
            let step = direction.step().dot(glam::vec2(1.0, columns as f32)) as isize;
            self.chosen = chosen.checked_add_signed(step).unwrap_or(chosen);
            self.chosen = self.chosen_in(pack);
            focus::move_to(ui, tile_id(self.chosen));
        }
    }
}
