//! Chapter 5: how many solutions a square board has, from two polynomials.

use egui::Ui;

use super::{Activity, formula};
use crate::lab::chebyshev::Chebyshev;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{GOLD, MINT};
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::controls::Slider;
use crate::ui::widgets::{Text, focus, panel, two_columns};

pub struct Counting {
    /// Each side with its nullity.
    nullities: Vec<(usize, usize)>,
    side: usize,
}

impl Default for Counting {
    fn default() -> Self {
        Self {
            nullities: (1..=Chebyshev::MAX_SIDE)
                .map(|side| (side, Chebyshev::of_side(side).nullity()))
                .collect(),
            side: 5,
        }
    }
}

impl Activity for Counting {
    fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        panel(ui, |ui| {
            let (name, side) = (tr!(words, "counting-chart"), tr!(words, "counting-side"));
            Text::quiet(&name).show(ui);
            let by_pointer = Chart { name, bars: &self.nullities, picked: self.side }.show(ui);
            focus::rest_on(ui, egui::Id::unique(side.as_str()));
            let by_slider = Slider {
                name: &side,
                value: self.side,
                range: 1..=Chebyshev::MAX_SIDE,
                step: 1,
                unit: "",
            }
            .show(ui);
            self.side = by_pointer.or(by_slider).unwrap_or(self.side);
        });
        ui.add_space(8.0);
        two_columns(
            ui,
            |ui| _ = panel(ui, |ui| self.polynomials(ui, scene)),
            |ui| _ = panel(ui, |ui| reason(ui, scene)),
        );
    }
}

impl Counting {
    fn polynomials(&self, ui: &mut Ui, scene: &Scene) {
        let (chebyshev, f) =
            (Chebyshev::of_side(self.side), format!("f{}", formula::lowered(self.side)));
        let nullity = chebyshev.nullity();
        let count = format!("2{} = {}", formula::raised(nullity), 1_u128 << nullity);
        Text::body(tr!(
            scene.words,
            "counting-result",
            side = self.side,
            nullity = nullity,
            count = count
        ))
        .size(17.0)
        .color(GOLD)
        .announce(ui);
        Text::body(format!("{f}(x) = {}", formula::polynomial(&chebyshev.plain)))
            .size(17.0)
            .show(ui);
        Text::body(format!("{f}(x + 1) = {}", formula::polynomial(&chebyshev.shifted)))
            .size(17.0)
            .show(ui);
        Text::body(tr!(scene.words, "counting-gcd", gcd = formula::polynomial(&chebyshev.gcd)))
            .size(17.0)
            .color(MINT)
            .show(ui);
    }
}

fn reason(ui: &mut Ui, scene: &Scene) {
    Text::body("f₀ = 1,   f₁ = x,   fₙ₊₁ = x·fₙ + fₙ₋₁").size(17.0).show(ui);
    Text::quiet(tr!(scene.words, "counting-polynomials")).show(ui);
    Text::quiet(tr!(scene.words, "counting-why")).show(ui);
}
