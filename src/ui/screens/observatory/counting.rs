//! Chapter 5: how many solutions a square board has, from two polynomials.

use egui::Ui;

use super::Activity;
use crate::lab::chebyshev::Chebyshev;
use crate::ui::screens::Scene;
use crate::ui::style::{GOLD, MINT, formula, tr};
use crate::ui::widgets::{Plot, Text, controls, focus, panel};

pub struct Counting {
    /// For each side, from 1.
    polynomials: Vec<Chebyshev>,
    /// Each side with its nullity.
    nullities: Vec<(usize, usize)>,
    side: usize,
}

impl Default for Counting {
    fn default() -> Self {
        let sides = 1..=Chebyshev::MAX_SIDE;
        let polynomials: Vec<_> = sides.clone().map(Chebyshev::of_side).collect();
        let nullities = sides.zip(polynomials.iter().map(Chebyshev::nullity)).collect();
        Self { polynomials, nullities, side: 5 }
    }
}

impl Activity for Counting {
    fn above(&mut self, ui: &mut Ui, scene: &Scene) {
        panel(ui, |ui| {
            let name = tr!(scene, "counting-chart");
            Text::quiet(&name).show(ui);
            ui.add(Plot { name: &name, bars: &self.nullities, picked: &mut self.side });
            let slider = controls::slider(
                ui,
                &tr!(scene, "counting-side"),
                &mut self.side,
                1..=Chebyshev::MAX_SIDE,
                1.0,
                "",
            );
            focus::rest_on(ui, slider.id);
        });
    }

    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        let chebyshev = &self.polynomials[self.side - 1];
        let name = format!("f{}", formula::lowered(self.side));
        let nullity = chebyshev.nullity();
        let count = format!("2{} = {}", formula::raised(nullity), 1_u128 << nullity);
        let line = |text| Text::body(text).size(17.0);
        panel(ui, |ui| {
            line(tr!(scene, "counting-result", side = self.side, nullity = nullity, count = count))
                .color(GOLD)
                .announce(ui);
            line(format!("{name}(x) = {}", formula::polynomial(&chebyshev.plain))).show(ui);
            line(format!("{name}(x + 1) = {}", formula::polynomial(&chebyshev.shifted))).show(ui);
            line(tr!(scene, "counting-gcd", gcd = formula::polynomial(&chebyshev.gcd)))
                .color(MINT)
                .show(ui);
        });
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        panel(ui, |ui| {
            Text::body("f₀ = 1,   f₁ = x,   fₙ₊₁ = x·fₙ + fₙ₋₁").size(17.0).show(ui);
            Text::quiet(tr!(scene, "counting-polynomials")).show(ui);
            Text::quiet(tr!(scene, "counting-field")).show(ui);
            Text::quiet(tr!(scene, "counting-why")).show(ui);
        });
    }

    fn left_share(&self) -> f32 {
        0.5
    }
}
