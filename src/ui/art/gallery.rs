//! Pictures that take time to make. A thread paints each on first request, so no frame waits.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};

use egui::{Color32, Context, Painter, Pos2, Rect, TextureHandle, TextureId, Vec2};

use super::{SMOOTH, WHOLE, globe, sky, wonders};
use crate::level::World;
use crate::ui::motion::ease;
use crate::ui::places::Tab;

/// The side in pixels of the picture that is kept of every world.
const SMALL: usize = 192;
const LARGEST: usize = 1536;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Picture {
    Nebula,
    World(World, usize),
}

pub struct Gallery {
    orders: Sender<Picture>,
    finished: Receiver<(Picture, TextureHandle)>,
    /// `None` while a picture is on order.
    textures: RefCell<HashMap<Picture, Option<TextureHandle>>>,
}

impl Gallery {
    pub fn open(ctx: &Context) -> Self {
        let (orders, ordered) = mpsc::channel();
        let (deliver, finished) = mpsc::channel();
        let ctx = ctx.clone();
        std::thread::spawn(move || {
            for picture in ordered {
                let paint = || match picture {
                    Picture::Nebula => sky::nebula(),
                    Picture::World(World::Planet(planet), side) => globe::render(planet, side),
                    Picture::World(World::Deep(twist), side) => wonders::render(twist, side),
                };
                // One picture that fails must not hold up the others.
                let Ok(image) = std::panic::catch_unwind(paint) else { continue };
                if deliver.send((picture, ctx.load_texture("picture", image, SMOOTH))).is_err() {
                    return;
                }
                ctx.request_repaint();
            }
        });
        Self { orders, finished, textures: RefCell::default() }
    }

    /// A gallery in which nothing ever arrives, so that tests run the same frames every time.
    #[cfg(any(test, feature = "internals"))]
    pub fn closed() -> Self {
        Self {
            orders: mpsc::channel().0,
            finished: mpsc::channel().1,
            textures: RefCell::default(),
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
        let pixels = (rect.width() * painter.pixels_per_point()) as usize;
        let small = self.get(painter, Picture::World(world, SMALL));
        // The first power of two that is enough, so that resizing the window orders few pictures.
        let large = (pixels > SMALL).then(|| {
            Picture::World(world, (pixels.div_ceil(SMALL).next_power_of_two() * SMALL).min(LARGEST))
        });
        let texture = large.and_then(|large| self.get(painter, large)).or(small);
        let tint = Color32::from_gray((255.0 * brightness) as u8);
        paint_fading_in(painter, egui::Id::unique(world), texture, rect, tint);
    }

    /// Frees the large pictures of every other world.
    pub fn keep_only(&self, kept: Option<World>) {
        self.textures.borrow_mut().retain(|picture, _| match *picture {
            Picture::World(world, side) => side <= 2 * SMALL || Some(world) == kept,
            Picture::Nebula => true,
        });
    }

    /// Frees the pictures of the planets or of deep space, whichever a tab does not show.
    pub fn keep_for(&self, tab: Tab) {
        self.textures.borrow_mut().retain(|picture, _| match picture {
            Picture::World(World::Planet(_), _) => tab != Tab::DeepSpace,
            Picture::World(World::Deep(_), _) => tab == Tab::DeepSpace,
            Picture::Nebula => true,
        });
    }

    fn get(&self, painter: &Painter, picture: Picture) -> Option<TextureId> {
        if super::is_first_frame(painter.ctx()) {
            return None;
        }
        let mut textures = self.textures.borrow_mut();
        for (arrived, texture) in self.finished.try_iter() {
            textures.entry(arrived).and_modify(|place| *place = Some(texture));
        }
        let place = textures.entry(picture).or_insert_with(|| {
            // Without the thread the sky is merely empty.
            let _ = self.orders.send(picture);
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
