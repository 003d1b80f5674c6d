//! Pictures that take time to paint. Each is ordered on first use, and fades in when it arrives.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};

use egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions,
    Vec2,
};

use serde::{Deserialize, Serialize};

use super::{WHOLE, globe, sky, wonders};
use crate::level::World;
use crate::ui::style::motion::ease;

/// The side in pixels of the picture that is kept of every world.
const SMALL: usize = 192;
const LARGEST: usize = 1536;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Picture {
    Nebula,
    World(World, usize),
}

impl Picture {
    /// Takes longer than a frame.
    pub fn render(self) -> ColorImage {
        match self {
            Self::Nebula => sky::nebula(),
            Self::World(World::Planet(planet), side) => globe::render(planet, side),
            Self::World(World::Deep(pack), side) => wonders::render(pack, side),
        }
    }
}

#[derive(Default)]
pub struct Gallery {
    orders: RefCell<VecDeque<Picture>>,
    /// `None` while a picture is on order.
    textures: RefCell<HashMap<Picture, Option<TextureHandle>>>,
}

impl Gallery {
    pub fn take_order(&mut self) -> Option<Picture> {
        let textures = self.textures.get_mut();
        let orders = self.orders.get_mut();
        orders.retain(|picture| textures.contains_key(picture));
        orders.pop_front()
    }

    pub fn deliver(&mut self, ctx: &Context, picture: Picture, image: ColorImage) {
        if let Some(place) = self.textures.get_mut().get_mut(&picture) {
            *place = Some(ctx.load_texture("picture", image, TextureOptions::LINEAR));
        }
    }

    pub fn paint_nebula(&self, painter: &Painter, rect: Rect, tint: Color32) {
        paint_fading_in(
            painter,
            egui::Id::unique("nebula"),
            self.get(painter, Picture::Nebula),
            rect,
            tint,
        );
    }

    /// A `brightness` of 1 is full daylight.
    pub fn paint_world(
        &self,
        painter: &Painter,
        world: World,
        center: Pos2,
        radius: f32,
        brightness: f32,
    ) {
        let extent = if let World::Planet(planet) = world { globe::extent(planet) } else { 1.14 };
        let rect = Rect::from_center_size(center, Vec2::splat(2.0 * radius * extent));
        let side = super::side_for(rect.width() * painter.pixels_per_point()).min(LARGEST);
        let stand_in = self.get(painter, Picture::World(world, SMALL));
        let texture = self.get(painter, Picture::World(world, side)).or(stand_in);
        let tint = Color32::from_gray((255.0 * brightness) as u8);
        paint_fading_in(painter, egui::Id::unique(("fading in", world)), texture, rect, tint);
    }

    /// Frees the large pictures of every other world.
    pub fn keep_only(&self, kept: Option<World>) {
        self.textures.borrow_mut().retain(|picture, _| match *picture {
            Picture::World(world, side) => side <= 2 * SMALL || Some(world) == kept,
            Picture::Nebula => true,
        });
    }

    /// Frees the pictures of the planets, or else those of deep space.
    pub fn free_unseen(&self, is_in_deep_space: bool) {
        self.textures.borrow_mut().retain(|picture, _| match picture {
            Picture::World(World::Planet(_), _) => !is_in_deep_space,
            Picture::World(World::Deep(_), _) => is_in_deep_space,
            Picture::Nebula => true,
        });
    }

    fn get(&self, painter: &Painter, picture: Picture) -> Option<TextureId> {
        if super::is_first_frame(painter.ctx()) {
            return None;
        }
        let mut textures = self.textures.borrow_mut();
        let place = textures.entry(picture).or_insert_with(|| {
            self.orders.borrow_mut().push_back(picture);
            None
        });
        place.as_ref().map(TextureHandle::id)
    }
}

fn paint_fading_in(
    painter: &Painter,
    id: egui::Id,
    texture: Option<TextureId>,
    rect: Rect,
    tint: Color32,
) {
    let opacity = ease(painter.ctx(), id, texture.is_some(), 0.25);
    if let Some(texture) = texture {
        painter.image(texture, rect, WHOLE, tint.gamma_multiply(opacity));
    }
}
