//! Renders a planet: its surface on a sunlit sphere, a rim of air, and Saturn's rings.
//!
//! Coordinates are in planet radii, with x to the right, y up and z toward the viewer.

use egui::{Color32, ColorImage};
use glam::{Quat, Vec2, Vec3, Vec4, vec2, vec3};

use super::smoothstep;
use super::surface::{Surface, rgb};
use crate::level::Planet;

const SUN: Vec3 = vec3(-0.52, 0.30, 0.80);

/// Half the side of a planet's picture.
pub fn extent(planet: Planet) -> f32 {
    if planet == Planet::Saturn { 2.1 } else { 1.14 }
}

/// The color of a planet's air, which also tints its sky.
pub fn air(planet: Planet) -> Color32 {
    let [_, red, green, blue] = air_and_depth(planet).0.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

fn air_and_depth(planet: Planet) -> (u32, f32) {
    match planet {
        Planet::Mercury => (0xA8A0B8, 0.25),
        Planet::Venus => (0xFFC878, 0.8),
        Planet::Earth => (0x58A0FF, 1.0),
        Planet::Mars => (0xFF7858, 0.55),
        Planet::Jupiter => (0xF0A878, 0.5),
        Planet::Saturn => (0xE8C888, 0.45),
        Planet::Uranus => (0x80E8F0, 0.75),
        Planet::Neptune => (0x5878FF, 0.9),
        Planet::Pluto => (0x98A8F0, 0.5),
    }
}

/// From the view to the planet's own axes, where y is north.
fn orientation(planet: Planet) -> Quat {
    let (roll, nod) = match planet {
        Planet::Earth => (0.25, 0.22),
        Planet::Mars => (0.2, 0.4),
        Planet::Saturn => (0.33, 0.36),
        Planet::Uranus => (1.35, 0.5),
        Planet::Neptune => (0.3, -0.1),
        _ => (0.05, 0.05),
    };
    Quat::from_rotation_x(-nod) * Quat::from_rotation_z(roll)
}

pub fn render(planet: Planet, side: usize) -> ColorImage {
    let surface = Surface::new(planet);
    let orientation = orientation(planet);
    let (air, depth) = air_and_depth(planet);
    let air = rgb(air) * depth;
    let pixel = 2.0 * extent(planet) / side as f32;
    let mut pixels = Vec::with_capacity(side * side);
    // Until it is overwritten, each entry is the height in the row above.
    let mut heights = vec![0.0; side];
    for row in 0..side {
        for column in 0..side {
            let at =
                (vec2(column as f32, row as f32) + 0.5 - side as f32 / 2.0) * vec2(pixel, -pixel);
            let distance = at.length();
            let sunward = (0.55 + 0.6 * at.normalize_or_zero().dot(SUN.truncate())).max(0.0);
            let halo = smoothstep(1.13, 1.0, distance).powi(3) * 0.6 * sunward;
            let mut color = (air * halo).extend(0.0);

            let cover = smoothstep(1.0 + pixel, 1.0 - pixel, distance);
            let normal = at.extend((1.0 - distance * distance).max(0.0).sqrt()).normalize();
            if cover > 0.0 {
                let (ground, height) = surface.at(orientation * normal);
                let slope =
                    vec2(height - heights[column.saturating_sub(1)], heights[column] - height)
                        / pixel;
                heights[column] = height;
                let relief = slope.clamp_length_max(1.0) * smoothstep(0.1, 0.45, normal.z);
                let facing = (normal - relief.extend(0.0)).normalize().dot(SUN);
                let daylight = smoothstep(-0.18, 0.3, normal.dot(SUN));
                let shade = 0.07 + daylight * (0.3 + 0.7 * facing.max(0.0));
                let haze = (1.0 - normal.z).powf(2.5) * (0.12 + 0.75 * daylight);
                color = color.lerp((ground * shade + air * haze).extend(1.0), cover);
            }
            if planet == Planet::Saturn {
                color = with_rings(color, at, normal.z, orientation.inverse() * Vec3::Y);
            }
            pixels.push(super::premultiplied(color));
        }
    }
    ColorImage::new([side, side], pixels)
}

/// Lays the rings before or behind the globe, whose near side is at `globe_depth`.
fn with_rings(globe: Vec4, at: Vec2, globe_depth: f32, pole: Vec3) -> Vec4 {
    let point = at.extend(-at.dot(pole.truncate()) / pole.z);
    let radius = point.length();
    let between = |inner: f32, outer: f32| {
        smoothstep(inner - 0.015, inner + 0.015, radius)
            * smoothstep(outer + 0.015, outer - 0.015, radius)
    };
    let grooves = 0.88 + 0.07 * (radius * 61.0).sin() + 0.05 * (radius * 143.0).sin();
    let density =
        (0.3 * between(1.2, 1.4) + between(1.4, 1.74) + 0.72 * between(1.81, 2.05)) * grooves;
    let is_behind = point.dot(SUN) < 0.0;
    let sunlit = if is_behind {
        0.15 + 0.85 * smoothstep(0.96, 1.04, point.reject_from(SUN).length())
    } else {
        1.0
    };
    let rings = (rgb(0xB49C74).lerp(rgb(0xF0DEB6), smoothstep(1.3, 1.7, radius)) * sunlit)
        .extend(1.0)
        * density;
    if point.z > globe_depth {
        rings + globe * (1.0 - rings.w)
    } else {
        globe + rings * (1.0 - globe.w)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_planet_is_solid_in_the_middle_and_fits_its_picture() {
        for planet in Planet::ALL {
            let image = render(planet, 64);
            assert!(
                image[(32, 32)].is_opaque() && image[(32, 32)].intensity() > 0.15,
                "{planet:?}"
            );
            assert!(
                (0..64).all(|along| image[(0, along)].a() < 8 && image[(along, 63)].a() < 8),
                "{planet:?}"
            );
        }
    }
}
