//! The picture of each pack of deep space.
//!
//! Coordinates run from −1 to 1 with y up. Colors are premultiplied, so with no alpha they are light.

use std::f32::consts::TAU;

use egui::{Color32, ColorImage};
use fastnoise_lite::FastNoiseLite;
use glam::{Quat, Vec2, Vec3, Vec3Swizzles, Vec4, vec2, vec3};

use super::surface::{ramp, rgb};
use super::{fractal_noise, smoothstep};
use crate::level::DeepSpacePack;

const SUN: Vec3 = vec3(-0.52, 0.42, 0.74);

pub fn tint(pack: DeepSpacePack) -> Color32 {
    const TINTS: [u32; 15] = [
        0xB09888, 0xFF90B0, 0x70E0B0, 0xFF6050, 0xFFA050, 0xFF6890, 0x60C8FF, 0xFFC850, 0x90A0FF,
        0x8CA8FF, 0x50E8B0, 0xFF9850, 0xFFD070, 0x70B8FF, 0xE8C060,
    ];
    super::premultiplied(rgb(TINTS[pack as usize]).extend(1.0))
}

pub fn render(pack: DeepSpacePack, side: usize) -> ColorImage {
    let canvas = Canvas { noise: fractal_noise(pack as i32, 5), pixel: 2.0 / side as f32 };
    let color = |index: usize| {
        let at = (vec2((index % side) as f32, (index / side) as f32) + 0.5)
            * vec2(canvas.pixel, -canvas.pixel)
            + vec2(-1.0, 1.0);
        let color = match pack {
            DeepSpacePack::Asteroids => canvas.asteroids(at),
            DeepSpacePack::ThreeColors => canvas.triple_star(at),
            DeepSpacePack::ManyColors => canvas.ring_nebula(at),
            DeepSpacePack::Diagonal => canvas.crossed_nebula(at),
            DeepSpacePack::Hollow => canvas.black_hole(at),
            DeepSpacePack::Knight => canvas.horsehead(at),
            DeepSpacePack::Torus => canvas.solid(at, 0x3C8CE0, |point| {
                vec2(point.xz().length() - 0.58, point.y).length() - 0.24
            }),
            DeepSpacePack::Hex => canvas.mirror(at),
            DeepSpacePack::Cube => canvas
                .solid(at, 0x8474F0, |point| (point.abs() - 0.42).max(Vec3::ZERO).length() - 0.07),
            DeepSpacePack::Constellations => canvas.galaxy(at),
            DeepSpacePack::Matrix => canvas.lattice(at),
            DeepSpacePack::EngineRoom => canvas.solid(at, 0xD07830, gear),
            DeepSpacePack::Locks => canvas.solid(at, 0xC8A048, plates),
            DeepSpacePack::LitOnly => canvas.comet(at),
            DeepSpacePack::Toggle => canvas.eclipsing_pair(at),
        };
        super::premultiplied(color * smoothstep(1.0, 0.88, at.length()))
    };
    ColorImage::new([side, side], (0..side * side).map(color).collect())
}

struct Canvas {
    noise: FastNoiseLite,
    pixel: f32,
}

/// 1 at 0, and fading over about `width`.
fn bell(distance: f32, width: f32) -> f32 {
    (-(distance / width).powi(2)).exp()
}

fn over(top: Vec3, cover: f32, under: Vec4) -> Vec4 {
    under.lerp(top.extend(1.0), cover)
}

/// The distance to a wheel with ten teeth and a hole.
fn gear(point: Vec3) -> f32 {
    let reach = point.xz().length();
    let teeth = 0.07 * (2.5 * (10.0 * point.xz().to_angle()).cos()).clamp(-1.0, 1.0);
    // The teeth make the true distance shorter than this, so a ray takes careful steps.
    let rim = 0.45 * (reach - 0.68 - teeth);
    rim.max(0.26 - reach).max(point.y.abs() - 0.12)
}

/// The distance to three plates, each slid its own way along one pin.
fn plates(point: Vec3) -> f32 {
    let plate = |shift: Vec3| {
        ((point - shift).abs() - vec3(0.46, 0.035, 0.2)).max(Vec3::ZERO).length() - 0.04
    };
    let pin = (point.xz().length() - 0.07).max(point.y.abs() - 0.66);
    [vec3(-0.2, -0.36, 0.0), vec3(0.22, 0.0, 0.0), vec3(-0.08, 0.36, 0.0)]
        .map(plate)
        .into_iter()
        .fold(pin, f32::min)
}

impl Canvas {
    fn comet(&self, at: Vec2) -> Vec4 {
        let head = vec2(-0.4, -0.34);
        let along = Vec2::from_angle(-0.72).rotate(at - head);
        let behind = along.x.max(0.0);
        let tail = |bend: f32, width: f32| {
            let aside = (along.y + bend * behind * behind) / (0.07 + width * behind);
            let streaks = 0.85 + 0.4 * self.noise(vec2(0.8 * behind, 2.2 * aside));
            bell(aside, 1.0)
                * streaks
                * smoothstep(-0.1, 0.05, along.x)
                * smoothstep(1.45, 0.0, behind)
        };
        let coma =
            rgb(0xFFD890) * 0.7 * bell(at.distance(head), 0.2) + bell(at.distance(head), 0.085);
        (rgb(0xFFB858) * tail(0.22, 0.24) + rgb(0x5090FF) * 0.7 * tail(-0.12, 0.06) + coma)
            .extend(0.0)
    }

    /// A dark star passing before a bright one.
    fn eclipsing_pair(&self, at: Vec2) -> Vec4 {
        let reach = at.distance(vec2(-0.18, 0.12)) / 0.44;
        let face = rgb(0x60A8FF).lerp(
            Vec3::ONE,
            (0.85 - 0.6 * reach * reach + 0.14 * self.noise(12.0 * at)).clamp(0.0, 1.0),
        );
        let glow = rgb(0x4890FF) * 0.75 * (-3.6 * (reach - 1.0).max(0.0)).exp();
        let bright = over(face, self.cover(0.44 * (reach - 1.0)), glow.extend(0.0));
        let edge = at.distance(vec2(0.27, -0.18)) - 0.38;
        let shadow = rgb(0x141830) * (1.0 + 0.6 * self.noise(7.0 * at))
            + rgb(0x70B8FF) * 0.45 * bell(edge, 0.04);
        over(shadow, self.cover(edge), bright)
    }

    fn noise(&self, at: Vec2) -> f32 {
        self.noise.get_noise_2d(at.x, at.y)
    }

    /// 1 inside a shape and 0 outside, for a distance that is negative inside.
    fn cover(&self, distance: f32) -> f32 {
        smoothstep(self.pixel, -self.pixel, distance)
    }

    fn asteroids(&self, at: Vec2) -> Vec4 {
        let rocks = [
            (0.58, 0.46, 0.17),
            (-0.6, -0.42, 0.14),
            (-0.42, 0.6, 0.09),
            (0.52, -0.56, 0.07),
            (-0.02, 0.0, 0.5),
        ];
        rocks.into_iter().fold(Vec4::ZERO, |under, (x, y, radius)| {
            let local =
                Vec2::from_angle(0.5 + x).rotate(at - vec2(x, y)) * vec2(0.88, 1.12) / radius;
            if local.length() > 1.3 {
                return under;
            }
            let reach = local.length()
                / (1.0 + 0.2 * self.noise(0.45 * local.normalize_or_zero() + 9.0 * x));
            let height = |local: Vec2| {
                self.noise(0.9 * local + 5.0 * y)
                    - 0.5 * smoothstep(0.25, 0.5, self.noise(1.5 * local + 3.0))
            };
            let slope = vec2(height(local + Vec2::X * 0.03), height(local + Vec2::Y * 0.03))
                - height(local);
            let normal = (local.normalize_or_zero() * reach - 3.2 * slope)
                .extend((1.0 - reach * reach).max(0.0).sqrt())
                .normalize_or_zero();
            let stone = ramp(&[0x84746C, 0xC8B4A0], 0.6 + 0.6 * height(local));
            over(
                stone * (0.09 + 0.95 * normal.dot(SUN).max(0.0)),
                self.cover((reach - 1.0) * radius),
                under,
            )
        })
    }

    fn triple_star(&self, at: Vec2) -> Vec4 {
        let suns = [
            (-0.24, -0.2, 0.3, 0xFFA838),
            (0.36, 0.1, 0.2, 0x489CFF),
            (-0.1, 0.48, 0.13, 0xFF5088),
        ];
        let orbit = 0.16 * bell((at * vec2(1.0, 1.1)).length() - 0.5, 0.008);
        suns.into_iter().fold(Vec3::splat(orbit).extend(0.0), |under, (x, y, radius, color)| {
            let reach = at.distance(vec2(x, y)) / radius;
            let face = rgb(color).lerp(
                Vec3::ONE,
                (0.2 + 0.65 * (1.0 - reach * reach) + 0.14 * self.noise(14.0 * at)).clamp(0.0, 1.0),
            );
            let glow = rgb(color) * 0.7 * (-2.4 * (reach - 1.0).max(0.0)).exp();
            over(face, self.cover((reach - 1.0) * radius), under + glow.extend(0.0))
        })
    }

    fn ring_nebula(&self, at: Vec2) -> Vec4 {
        let reach = (at * vec2(1.0, 1.14)).length() + 0.07 * self.noise(2.4 * at);
        let color = ramp(
            &[0x5030C0, 0x3078F0, 0x38C8C0, 0x90E060, 0xFFC040, 0xFF5060, 0x902870],
            reach / 0.82,
        );
        let density = (0.5 * smoothstep(0.7, 0.4, reach) + 0.75 * bell(reach - 0.56, 0.17))
            * (0.85 + 0.4 * self.noise(6.0 * at));
        (color * density + bell(at.length(), 0.028)).extend(0.0)
    }

    fn crossed_nebula(&self, at: Vec2) -> Vec4 {
        let reach = at.length();
        let wisps = 0.8 + 0.5 * self.noise(5.0 * at);
        let arms =
            bell(at.x.abs() - at.y.abs(), 0.035 + 0.11 * reach) * smoothstep(1.0, 0.2, reach);
        let rungs = 0.32
            * (0.65 + 0.35 * (34.0 * at.abs().max_element()).cos())
            * smoothstep(0.7, 0.0, at.abs().max_element());
        (ramp(&[0xFFF0D0, 0xFF7848, 0xD02848], 1.6 * reach) * (arms + rungs) * wisps
            + bell(reach, 0.09))
        .extend(0.0)
    }

    fn black_hole(&self, at: Vec2) -> Vec4 {
        let reach = at.length();
        let tilted = Vec2::from_angle(-0.25).rotate(at);
        let fire = |heat: f32| (ramp(&[0x901808, 0xF07820, 0xFFE8C0], heat) * heat).extend(0.0);
        let across = (tilted * vec2(1.0, 5.0)).length();
        let disc = fire(
            smoothstep(0.4, 0.48, across)
                * smoothstep(1.05, 0.45, across)
                * (0.9 + 0.3 * self.noise(vec2(9.0 * across, tilted.x))),
        );
        let halo = fire(
            (-6.5 * (reach - 0.37).max(0.0)).exp()
                * (0.92 + 0.2 * self.noise(vec2(14.0 * reach, at.x))),
        );
        let hole = over(Vec3::ZERO, self.cover(reach - 0.35), halo);
        hole + disc * smoothstep(0.01, -0.01, tilted.y).max(smoothstep(0.35, 0.4, reach))
    }

    fn horsehead(&self, at: Vec2) -> Vec4 {
        /// Strokes from point to point, each with its thickness there: neck, head, muzzle and ear.
        const STROKES: [[Vec3; 2]; 4] = [
            [vec3(0.12, -0.62, 0.34), vec3(0.2, -0.02, 0.22)],
            [vec3(0.2, -0.02, 0.22), vec3(0.03, 0.27, 0.2)],
            [vec3(0.0, 0.27, 0.19), vec3(-0.37, 0.02, 0.095)],
            [vec3(0.04, 0.38, 0.085), vec3(-0.01, 0.6, 0.015)],
        ];
        let stroke = |[from, to]: [Vec3; 2]| {
            let way = (to - from).xy();
            let nearest =
                from.lerp(to, ((at - from.xy()).dot(way) / way.length_squared()).clamp(0.0, 1.0));
            at.distance(nearest.xy()) - nearest.z
        };
        let distance = STROKES.map(stroke).into_iter().fold(at.y + 0.56, f32::min)
            + 0.022 * self.noise(6.0 * at);
        let clouds =
            (0.8 + 0.35 * self.noise(at * vec2(4.0, 1.4))) * smoothstep(0.95, 0.25, at.length());
        let glow = rgb(0xF04C7C) * clouds
            + rgb(0xFFC0C8) * 0.55 * bell(distance, 0.035) * smoothstep(0.9, 0.5, at.length());
        over(
            rgb(0x1C1028) * (1.0 + self.noise(5.0 * at)),
            smoothstep(0.008, -0.012, distance) * smoothstep(-0.85, -0.5, at.y),
            glow.extend(0.0),
        )
    }

    /// Marches a ray to the surface on which `distance` is zero.
    fn solid(&self, at: Vec2, color: u32, distance: impl Fn(Vec3) -> f32) -> Vec4 {
        let turn = Quat::from_rotation_y(0.65)
            * Quat::from_rotation_x(-0.66)
            * Quat::from_rotation_z(-0.22);
        let mut point = at.extend(1.0);
        let mut nearest = (f32::MAX, Vec3::ZERO);
        for _ in 0..48 {
            let gap = distance(turn * point);
            if gap < nearest.0 {
                nearest = (gap, point);
            }
            point.z -= gap.max(0.002);
            if gap < 0.0005 || point.z < -1.0 {
                break;
            }
        }
        let (gap, point) = nearest;
        let normal = (Vec3::from(Vec3::AXES.map(|axis| distance(turn * (point + 0.002 * axis))))
            - gap)
            .normalize_or_zero();
        let own = 2.2 * (turn * point);
        let ground = rgb(color).lerp(
            Vec3::ONE,
            0.6 * smoothstep(0.0, 0.7, self.noise.get_noise_3d(own.x, 2.5 * own.y, own.z)),
        );
        let shine = normal.dot((SUN + Vec3::Z).normalize()).max(0.0).powi(40);
        let lit = ground * (0.14 + 0.9 * normal.dot(SUN).max(0.0) + 0.6 * (1.0 - normal.z).powi(3))
            + 0.3 * shine;
        over(
            lit,
            smoothstep(1.5 * self.pixel, 0.0005, gap),
            (rgb(color) * 0.4 * (-16.0 * gap.max(0.0)).exp()).extend(0.0),
        )
    }

    /// The eighteen golden segments of a space telescope.
    fn mirror(&self, at: Vec2) -> Vec4 {
        const PITCH: f32 = 0.33;

        let places = (-2..=2_i32)
            .flat_map(|q| (-2..=2_i32).map(move |r| (q, r)))
            .filter(|&(q, r)| (q + r).abs() <= 2 && (q, r) != (0, 0));
        let segment = |(q, r): (i32, i32)| {
            let center = PITCH * vec2(q as f32 + 0.5 * r as f32, 0.866 * r as f32);
            let way = (at - center).abs();
            (way.x.max(0.5 * way.x + 0.866 * way.y) - 0.47 * PITCH, center)
        };
        let (distance, center) =
            places.map(segment).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let sheen = 0.55
            + 0.5 * (at - 0.5 * (at - center)).dot(SUN.xy())
            + 0.3 * self.noise(1.7 * center)
            + 0.25 * bell(distance, 0.012);
        over(
            ramp(&[0x583008, 0xC88820, 0xFFD060, 0xFFF8D8], sheen),
            self.cover(distance),
            (rgb(0xFFB040) * 0.25 * bell(distance, 0.08)).extend(0.0),
        )
    }

    fn galaxy(&self, at: Vec2) -> Vec4 {
        let flat = Vec2::from_angle(-0.45).rotate(at) * vec2(1.0, 1.5);
        let reach = flat.length();
        let arms = (0.5
            + 0.5
                * (2.0 * flat.to_angle() - 1.1 * TAU * reach.sqrt() * 1.7
                    + 0.8 * self.noise(3.0 * flat))
                .cos())
        .powi(2);
        let dust =
            (0.2 + arms * (0.85 + 0.6 * self.noise(9.0 * flat))) * smoothstep(1.0, 0.15, reach);
        let sparks =
            smoothstep(0.55, 0.75, self.noise(22.0 * flat)) * arms * smoothstep(1.0, 0.6, reach);
        (ramp(&[0xFFD8A0, 0xA098F0, 0x5080FF], 1.7 * reach) * dust
            + rgb(0xFFF0D0) * bell(reach, 0.17)
            + sparks)
            .extend(0.0)
    }

    /// Rows and columns of stars, bent by a lens, with the diagonal brightest.
    fn lattice(&self, at: Vec2) -> Vec4 {
        let bent = 3.6 * at * (0.85 + 0.45 * at.length_squared());
        let node = bent.round();
        let way = bent - bent.round();
        let is_pivot = node.x == -node.y;
        let (color, size) = if is_pivot { (0xFFD888, 0.2) } else { (0x68E8C4, 0.09) };
        let star = rgb(color) * (bell(way.length(), size) + 0.4 * bell(way.length(), 1.6 * size))
            + bell(way.length(), 0.5 * size);
        let lines = rgb(0x30B090) * (0.4 * bell(way.abs().min_element(), 0.022) + 0.13);
        ((star + lines) * smoothstep(0.92, 0.55, at.length())).extend(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_shows_something_and_fades_out_before_its_edge() {
        for pack in DeepSpacePack::ALL {
            let image = render(pack, 64);
            assert!(
                (0..64 * 64)
                    .filter(|index| image[(index % 64, index / 64)].intensity() > 0.2)
                    .count()
                    > 200,
                "{pack:?}"
            );
            assert!((0..64).all(|along| image[(0, along)].intensity() < 0.03), "{pack:?}");
        }
    }
}
