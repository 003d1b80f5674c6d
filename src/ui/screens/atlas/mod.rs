//! The atlas: a map of the whole sky, which fills as the constellations are found.
//!
//! A drag turns the sky, and the wheel or a pinch zooms it. The arrows go from place to place.

mod card;
mod heavens;
mod lens;
mod places;

use egui::emath::easing::cubic_in_out;
use egui::{
    Context, CursorIcon, Frame, Id, Key, Panel, Rect, Response, Role, Sense, Sides, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};

use super::common::{header, level_tile};
use super::{Command, Request, Scene};
use crate::game::{Challenge, Game};
use crate::level::{Face, VoyageLevel};
use crate::ui::style::motion::Moment;
use crate::ui::style::{self, LINE, tr};
use crate::ui::widgets::{Button, RING, Text, focus, page_frame, panel, scrolling};
use heavens::Heavens;
use lens::{Camera, Lens};
use places::{Place, Plate};

const GLIDE_SECONDS: f32 = 0.7;
const ZOOM_STEP: f32 = 1.8;

pub struct Atlas {
    chosen: VoyageLevel,
    /// The view glides from the one to the other.
    from: Camera,
    to: Camera,
    left: Moment,
    /// As it was last drawn.
    sky: Rect,
    /// Whether the view is yet to close in on the chosen place, once the size of the page is known.
    is_to_close_in: bool,
}

fn sky_id() -> Id {
    Id::unique("atlas")
}

impl Atlas {
    /// Close to the constellation that has just been found, or else on the whole sky.
    pub fn new(ctx: &Context, game: &Game) -> Self {
        let is_night = |level: &VoyageLevel| level.face() == Face::Night;
        let in_play = game.attempt().and_then(|it| it.challenge().voyage_level()).filter(is_night);
        let chosen = in_play
            .or(game.progress().last_voyage_level().filter(is_night))
            .or(Face::Night.levels().next())
            .unwrap_or(VoyageLevel::FIRST);
        let center = chosen.constellation().map_or(glam::Vec3::X, |it| it.center);
        // From the equator, the whole sky is upright.
        let whole = Camera { ahead: center.with_z(0.0).normalize_or(glam::Vec3::X), zoom: 1.0 };
        let is_to_close_in = in_play.is_some() || style::is_narrow(ctx);
        Self {
            chosen,
            from: whole,
            to: whole,
            left: Moment::default(),
            sky: Rect::ZERO,
            is_to_close_in,
        }
    }

    fn camera(&self, ctx: &Context) -> Camera {
        self.from.toward(self.to, cubic_in_out(self.left.progress(ctx, 0.0, GLIDE_SECONDS)))
    }

    fn glide_to(&mut self, ctx: &Context, camera: Camera) {
        (self.from, self.to) = (self.camera(ctx), camera);
        self.left = Moment::now(ctx);
        ctx.request_repaint();
    }

    fn jump_to(&mut self, camera: Camera) {
        (self.from, self.to) = (camera, camera);
    }

    /// Brings it to the middle, near enough for its shape to be seen.
    fn choose(&mut self, ctx: &Context, level: VoyageLevel) {
        /// About the height of Orion and its neighbors.
        const RADIANS_IN_VIEW: f32 = 1.25;

        self.chosen = level;
        let Some(constellation) = level.constellation() else { return };
        let camera = Camera { ahead: constellation.center, ..self.to };
        let wanted = self.sky.size().min_elem() / RADIANS_IN_VIEW;
        let factor = wanted / Lens::new(camera, self.sky).points_per_radian;
        self.glide_to(ctx, camera.zoomed(factor.max(1.0)));
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let places = Place::all(scene);
        let Some(place) = places.iter().position(|place| place.level == self.chosen) else {
            return;
        };
        focus::rest_on(ui, sky_id());
        page_frame(ui).show(ui, |ui| {
            Frame::NONE.inner_margin(RING).show(ui, |ui| self.title_bar(ui, scene));
            let room = ui.available_size();
            let side = if room.y < 440.0 && room.x > 1.3 * room.y {
                Panel::right("atlas card").exact_size(0.45 * room.x)
            } else {
                let height: f32 = if room.x < 700.0 { 236.0 } else { 164.0 };
                Panel::bottom("atlas card below").exact_size(height.min(0.5 * room.y))
            };
            let side = side.resizable(false).show_separator_line(false).frame(Frame::NONE);
            let card = |ui: &mut Ui| panel(ui, |ui| card::show(ui, scene, &places[place]));
            let steps = side.show(ui, |ui| scrolling(ui, "atlas card", card)).inner;

            self.sky = ui.available_rect_before_wrap().shrink(RING.into());
            if steps != 0 || std::mem::take(&mut self.is_to_close_in) {
                let next = (place as isize + steps).rem_euclid(places.len() as isize);
                self.choose(ui, places[next as usize].level);
            }
            self.sky(ui, scene, &places);
        });
    }

    fn title_bar(&mut self, ui: &mut Ui, scene: &Scene) {
        let is_roomy = !style::is_narrow(ui);
        let title = |ui: &mut Ui| {
            header::back(ui, scene, is_roomy);
            if ui.available_width() >= 48.0 {
                Text::heading(tr!(scene, "atlas"), if is_roomy { 26.0 } else { 20.0 })
                    .fitted(ui)
                    .show(ui);
            }
            if ui.available_width() >= 90.0 {
                Text::quiet(level_tile::found_so_far(scene)).fitted(ui).show(ui);
            }
        };
        let zoom = |ui: &mut Ui| {
            let closer = ui.add(Button::new("+").name(tr!(scene, "zoom-in"))).clicked()
                || ui.input(|input| input.key_pressed(Key::Plus) || input.key_pressed(Key::Equals));
            let farther = ui.add(Button::new("−").name(tr!(scene, "zoom-out"))).clicked()
                || ui.input(|input| input.key_pressed(Key::Minus));
            i32::from(closer) - i32::from(farther)
        };
        let (_, steps) = Sides::new().shrink_left().truncate().show(ui, title, zoom);
        if steps != 0 {
            self.glide_to(ui, self.to.zoomed(ZOOM_STEP.powi(steps)));
        }
    }

    fn sky(&mut self, ui: &mut Ui, scene: &Scene, places: &[Place]) {
        let response = ui.interact(self.sky, sky_id(), Sense::click_and_drag());
        response.widget_info(|| {
            let chosen = level_tile::name(scene, &Challenge::Level(self.chosen));
            WidgetInfo::labeled(Role::Button, true, tr!(scene, "atlas-sky", chosen = chosen))
        });
        self.follow_hand(ui, &response);
        let lens = Lens::new(self.camera(ui), self.sky);
        let pointer = response.hover_pos().or(response.interact_pointer_pos());
        let pointed =
            pointer.filter(|_| !response.dragged()).and_then(|at| places::at(places, &lens, at));
        if response.dragged() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if response.hovered() {
            ui.set_cursor_icon(if pointed.is_some() {
                CursorIcon::PointingHand
            } else {
                CursorIcon::Grab
            });
        }

        if let Some(Command::Go(direction)) = scene.command_at(ui, sky_id()) {
            self.step(ui, places, vec2(direction.step().x, direction.step().y));
        } else if response.clicked_by(egui::PointerButton::Primary) {
            pointed.into_iter().for_each(|level| self.choose(ui, level));
        } else if response.clicked() && scene.game.is_in_reach(self.chosen) {
            scene.ask(Request::Play(Challenge::Level(self.chosen)));
        }

        let painter = &ui.painter_at(self.sky);
        let found: Vec<_> =
            places.iter().filter(|it| it.medal.is_some()).map(|it| it.constellation).collect();
        Heavens::new(&lens, &found).paint(painter);
        Plate { painter, scene, lens: &lens, chosen: self.chosen, pointed }.paint(places);
        if (2.0 * lens.radii() - self.sky.size()).max_elem() > 0.0 {
            painter.rect_stroke(self.sky, 0, (1.0, LINE), StrokeKind::Inside);
        }
        focus::show(ui, &response, 2);
    }

    fn step(&mut self, ui: &Ui, places: &[Place], way: Vec2) {
        focus::move_to(ui, sky_id());
        let Some(from) = places.iter().find(|place| place.level == self.chosen) else { return };
        let lens = Lens::new(Camera { ahead: from.constellation.center, ..self.to }, self.sky);
        if let Some(level) = places::toward(places, &lens, from, way) {
            self.choose(ui, level);
        }
    }

    /// A drag, the wheel, and a pinch. What is under the pointer stays under it.
    fn follow_hand(&mut self, ui: &Ui, response: &Response) {
        let pinch = ui.input(|input| input.multi_touch());
        let Some(pointer) = pinch
            .map(|it| it.center_pos)
            .or(response.hover_pos())
            .or(response.interact_pointer_pos())
        else {
            return;
        };
        let drag = pinch.map_or(response.drag_delta(), |pinch| pinch.translation_delta);
        let factor =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 240.0).exp());
        if drag == Vec2::ZERO && factor == 1.0 {
            return;
        }
        let before = self.camera(ui);
        let after = before.zoomed(factor);
        let drift = (pointer - self.sky.center()) * (after.zoom / before.zoom - 1.0);
        self.jump_to(after.dragged((drag - drift) / Lens::new(after, self.sky).points_per_radian));
    }
}
