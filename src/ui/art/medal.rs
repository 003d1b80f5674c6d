//! Medals, which differ by symbol as well as by color: a star, a diamond and a dot.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

use crate::game::Medal;
use crate::ui::style::{BRONZE, GOLD, LINE, NIGHT, SILVER};

pub fn color(medal: Medal) -> Color32 {
    match medal {
        Medal::Gold => GOLD,
        Medal::Silver => SILVER,
        Medal::Bronze => BRONZE,
    }
}

/// With no medal, paints the empty place for one.
pub fn paint(painter: &Painter, center: Pos2, radius: f32, medal: Option<Medal>) {
    let Some(medal) = medal else {
        painter.circle_stroke(center, radius - 1.0, (1.5, LINE));
        return;
    };
    let metal = color(medal);
    painter.circle_filled(center, radius, metal);
    if radius > 20.0 {
        painter.circle_stroke(
            center,
            0.84 * radius,
            (0.04 * radius, metal.lerp_to_gamma(NIGHT, 0.3)),
        );
    }
    let ink = metal.lerp_to_gamma(NIGHT, 0.85);
    let corner =
        |turn: f32, reach: f32| center + radius * reach * Vec2::angled(TAU * (turn - 0.25));
    let polygon = |corners| painter.add(Shape::convex_polygon(corners, ink, Stroke::NONE));
    match medal {
        // egui fills only convex shapes, so the star is five arms that overlap at its heart.
        Medal::Gold => {
            for turn in [0.0, 0.2, 0.4, 0.6, 0.8] {
                polygon(vec![
                    corner(turn, 0.62),
                    corner(turn + 0.1, 0.27),
                    corner(turn + 0.5, 0.2),
                    corner(turn - 0.1, 0.27),
                ]);
            }
        }
        Medal::Silver => {
            polygon([0.0, 0.25, 0.5, 0.75].map(|turn| corner(turn, 0.52)).into());
        }
        Medal::Bronze => {
            painter.circle_filled(center, 0.3 * radius, ink);
        }
    }
}
