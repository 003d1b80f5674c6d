//! The levels of one of the player's packs. Only the rows in view are drawn, however many there are.

use std::sync::Arc;

use egui::{Id, ScrollArea, Ui};

use crate::game::Challenge;
use crate::level::{Pack, PackLevel};
use crate::ui::screens::common::level_tile::{self, LevelTile};
use crate::ui::screens::{Command, Request, Scene};
use crate::ui::widgets::{RING, columns_that_fit, focus, tiles};

#[derive(Default)]
pub struct LevelList {
    chosen: usize,
    /// The chosen level is still to be scrolled to.
    is_out_of_view: bool,
}

fn tile_id(index: usize) -> Id {
    Id::unique(("own level", index))
}

impl LevelList {
    pub fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.is_out_of_view = true;
    }

    /// Returns the place of the chosen level. While the pack is not `is_ready`, that level may be yet to come.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, pack: &Arc<Pack>, is_ready: bool) -> usize {
        let last = pack.levels.len().saturating_sub(1);
        if is_ready {
            self.chosen = self.chosen.min(last);
        }
        let columns = columns_that_fit(ui, level_tile::MIN_WIDTH + 6.0, &[6, 4, 3, 2]);
        self.follow_arrows(ui, scene, columns, last);
        let tile_height = level_tile::height(ui.available_width() / columns as f32 - 8.0).floor();
        let pitch = tile_height + ui.spacing().item_spacing.y;
        let height = (3.3 * pitch).min(0.7 * ui.clip_rect().height()).max(pitch + 8.0);
        let mut area =
            ScrollArea::vertical().id_salt("levels").max_height(height).min_scrolled_height(height);
        if std::mem::take(&mut self.is_out_of_view) {
            let top = pitch * (self.chosen / columns) as f32;
            area = area.vertical_scroll_offset((top - (height - pitch) / 2.0).max(0.0));
        }
        area.content_margin(RING).show_rows(
            ui,
            tile_height,
            (last + 1).div_ceil(columns),
            |ui, rows| {
                let shown = rows.start * columns..(rows.end * columns).min(last + 1);
                // Tab must find the list even when the chosen level has been scrolled away.
                let tab_stop = if shown.contains(&self.chosen) { self.chosen } else { shown.start };
                let rects = tiles(ui, shown.len(), columns, |_| tile_height);
                for (index, rect) in shown.zip(rects) {
                    let Some(challenge) = PackLevel::own(pack, index).map(Challenge::Packed) else {
                        continue;
                    };
                    let is_chosen = index == self.chosen;
                    let tile = LevelTile {
                        id: tile_id(index),
                        challenge: &challenge,
                        number: index + 1,
                        is_next: is_chosen,
                        is_tab_stop: index == tab_stop,
                    };
                    let response = tile.show(ui, scene, rect);
                    if response.clicked() && is_chosen {
                        scene.ask(Request::Play(challenge));
                    } else if response.clicked()
                        || (response.has_focus() && index == tab_stop && !is_chosen)
                    {
                        self.chosen = index;
                        focus::move_to(ui, tile_id(index));
                    }
                }
            },
        );
        self.chosen.min(last)
    }

    fn follow_arrows(&mut self, ui: &Ui, scene: &Scene, columns: usize, last: usize) {
        if let Some(Command::Go(direction)) =
            scene.command.filter(|_| focus::is_on(ui, tile_id(self.chosen)))
        {
            let step = direction.step().dot(glam::vec2(1.0, columns as f32)) as isize;
            self.choose(self.chosen.checked_add_signed(step).unwrap_or(self.chosen).min(last));
            focus::move_to(ui, tile_id(self.chosen));
        }
    }
}
