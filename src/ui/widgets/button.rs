//! The button, with the key that also works it.

use std::sync::Arc;

use egui::{
    Color32, CursorIcon, Galley, Id, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::focus;
use crate::ui::motion::ease;
use crate::ui::theme::{self, DEEP_MINT, DIM, GOLD, LINE, MINT, NIGHT, PANEL, QUIET, TEXT, TINT};

const CORNER: f32 = 10.0;
const GAP: f32 = 14.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// The one thing to do next. It has the focus until something else takes it.
    Primary,
    /// On or off.
    Toggle(bool),
    /// One of a few options, chosen or not.
    Choice(bool),
    /// One of a few pages, shown or not.
    Tab(bool),
    /// Quiet text, for moving between screens.
    Link,
}

#[must_use]
pub struct Button {
    label: String,
    name: Option<String>,
    key: Option<String>,
    look: Look,
    enabled: bool,
    min_width: f32,
    min_height: f32,
    ink: Option<Color32>,
    id: Option<Id>,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            name: None,
            key: None,
            look: Look::Plain,
            enabled: true,
            min_width: 0.0,
            min_height: 40.0,
            ink: None,
            id: None,
        }
    }

    /// A link to the screen that this one was opened from. With no room, it is only an arrow.
    pub fn back(ui: &Ui, destination: String) -> Self {
        let label = if ui.content_rect().width() < 640.0 {
            "←".into()
        } else {
            format!("←  {destination}")
        };
        Self::new(label).look(Look::Link).name(destination)
    }

    pub fn key(self, key: String) -> Self {
        Self { key: Some(key), ..self }
    }

    /// What a screen reader says in place of the label.
    pub fn name(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        let styled = Self { look, ..self };
        if styled.is_bare() { styled.slim() } else { styled }
    }

    /// The color of the label.
    pub fn ink(self, ink: Color32) -> Self {
        Self { ink: Some(ink), ..self }
    }

    pub fn slim(self) -> Self {
        Self { min_height: 30.0, ..self }
    }

    /// A disabled button keeps the focus, so that one Enter too many does not land elsewhere.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn min_width(self, min_width: f32) -> Self {
        Self { min_width, ..self }
    }

    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    /// The width with the label on one line.
    pub fn width(&self, ui: &Ui) -> f32 {
        self.lay_out(ui, f32::INFINITY).0.x
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        let enabled = self.enabled;
        self.show(ui).clicked() && enabled
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (size, label, key) = self.lay_out(ui, ui.max_rect().width());
        let (auto_id, rect) = ui.allocate_space(size);
        let id = self.id.unwrap_or(auto_id);
        if self.look == Look::Primary {
            focus::rest_on(ui, id);
        }
        let response = ui.interact(rect, id, Sense::click());
        response.widget_info(|| {
            let name = self.name.as_ref().unwrap_or(&self.label);
            match self.look {
                Look::Toggle(on) => WidgetInfo::selected(Role::Button, self.enabled, on, name),
                Look::Choice(on) => WidgetInfo::selected(Role::RadioButton, self.enabled, on, name),
                Look::Tab(on) => WidgetInfo::selected(Role::Tab, self.enabled, on, name),
                _ => WidgetInfo::labeled(Role::Button, self.enabled, name),
            }
        });

        let hover = ease(ui, id, self.enabled && response.hovered(), 0.1);
        let (fill, line, ink, key_ink) = self.colors(hover);
        let painter = ui.painter();
        painter.rect(rect, CORNER, fill, (1.0, line), StrokeKind::Inside);
        let inner = rect.shrink2(vec2(self.padding(), 0.0));
        let at = |x, galley: &Galley| pos2(x, rect.center().y - galley.size().y / 2.0);
        let left =
            if key.is_some() { inner.left() } else { inner.center().x - label.size().x / 2.0 };
        painter.galley(at(left, &label), label, self.ink.unwrap_or(ink));
        if let Some(key) = key {
            painter.galley(at(inner.right() - key.size().x, &key), key, key_ink);
        }
        if self.look == Look::Tab(true) {
            painter.hline(inner.x_range(), rect.bottom(), (2.0, GOLD));
        }
        focus::show(ui, &response, CORNER);
        if self.enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    fn is_bare(&self) -> bool {
        matches!(self.look, Look::Link | Look::Tab(_))
    }

    fn padding(&self) -> f32 {
        if self.is_bare() { 8.0 } else { 14.0 }
    }

    fn lay_out(&self, ui: &Ui, max_width: f32) -> (Vec2, Arc<Galley>, Option<Arc<Galley>>) {
        let lay_out = |text: &String, size, width| {
            ui.painter().layout(text.clone(), theme::medium(size), Color32::PLACEHOLDER, width)
        };
        let key = self.key.as_ref().map(|key| lay_out(key, 13.0, f32::INFINITY));
        let around = 2.0 * self.padding() + key.as_ref().map_or(0.0, |key| GAP + key.size().x);
        let label = lay_out(&self.label, 15.0, (max_width - around + 1.0).max(24.0));
        let height = self.min_height.max(label.size().y + 10.0);
        (vec2((label.size().x + around).max(self.min_width.min(max_width)), height), label, key)
    }

    /// The fill, the outline, the label and the key.
    fn colors(&self, hover: f32) -> (Color32, Color32, Color32, Color32) {
        let toward = |rest: Color32, hovered| rest.lerp_to_gamma(hovered, hover);
        match self.look {
            _ if !self.enabled => (PANEL, LINE.gamma_multiply(0.6), DIM, DIM),
            Look::Primary => {
                (toward(GOLD, theme::STARLIGHT), GOLD, NIGHT, GOLD.lerp_to_gamma(NIGHT, 0.7))
            }
            Look::Toggle(true) | Look::Choice(true) => {
                (toward(DEEP_MINT, DEEP_MINT.lerp_to_gamma(MINT, 0.12)), MINT, TEXT, MINT)
            }
            Look::Plain | Look::Toggle(false) | Look::Choice(false) => {
                (toward(PANEL, TINT), toward(LINE, DIM), TEXT, QUIET)
            }
            Look::Tab(true) => (Color32::TRANSPARENT, Color32::TRANSPARENT, TEXT, QUIET),
            Look::Link | Look::Tab(false) => {
                (Color32::TRANSPARENT, Color32::TRANSPARENT, toward(QUIET, TEXT), QUIET)
            }
        }
    }
}
