//! egui's button, in the game's few looks, with the key that also works it.

use egui::{Atom, Color32, Response, RichText, Role, Sense, Ui, Widget, vec2};

use super::focus;
use crate::ui::style::{self, DIM, GOLD, LINE, MINT, NIGHT, PANEL, QUIET, STARLIGHT, TEXT};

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
    is_enabled: bool,
    is_tall: bool,
    text_size: f32,
    min_width: f32,
    ink: Option<Color32>,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            name: None,
            key: None,
            look: Look::Plain,
            is_enabled: true,
            is_tall: false,
            text_size: 15.0,
            min_width: 0.0,
            ink: None,
        }
    }

    pub fn primary(label: impl Into<String>) -> Self {
        Self::new(label).look(Look::Primary).tall().min_width(160.0)
    }

    /// A link to the screen that this one was opened from. With no room, it is only an arrow.
    pub fn back(destination: String, has_room: bool) -> Self {
        let label = if has_room { format!("←  {destination}") } else { "←".into() };
        Self::new(label).look(Look::Link).name(destination)
    }

    /// A few characters at the right end: usually the key that does the same.
    pub fn key(self, key: impl Into<Option<String>>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// What a screen reader says in place of the label.
    pub fn name(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// The color of the label.
    pub fn ink(self, ink: Color32) -> Self {
        Self { ink: Some(ink), ..self }
    }

    /// A disabled button keeps the focus, so that one Enter too many does not land elsewhere.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn text_size(self, text_size: f32) -> Self {
        Self { text_size, ..self }
    }

    pub fn tall(self) -> Self {
        Self { is_tall: true, ..self }
    }

    pub fn min_width(self, min_width: f32) -> Self {
        Self { min_width, ..self }
    }

    pub fn full_width(self) -> Self {
        self.min_width(f32::INFINITY)
    }

    fn usual_ink(&self, is_hovered: bool) -> Color32 {
        match self.look {
            Look::Primary => NIGHT,
            Look::Link | Look::Tab(false) if !is_hovered => QUIET,
            _ => TEXT,
        }
    }

    fn dressed(&self, is_hovered: bool) -> egui::Button<'static> {
        let ink =
            if self.is_enabled { self.ink.unwrap_or(self.usual_ink(is_hovered)) } else { DIM };
        let label = RichText::new(&self.label).font(style::medium(self.text_size)).color(ink);
        let button = match &self.key {
            Some(key) => {
                let key =
                    RichText::new(key).font(style::medium(13.0)).color(ink.gamma_multiply(0.7));
                egui::Button::new(label).right_text(key).gap(6.0)
            }
            None => egui::Button::new((Atom::grow(), label, Atom::grow())).gap(0.0),
        };
        if !self.is_enabled {
            let dimmed = button.fill(PANEL).stroke((1.0, LINE.gamma_multiply(0.6)));
            return dimmed.sense(Sense::focusable_noninteractive());
        }
        match self.look {
            Look::Primary => {
                button.fill(if is_hovered { STARLIGHT } else { GOLD }).stroke((1.0, GOLD))
            }
            Look::Toggle(true) | Look::Choice(true) => button.selected(true).stroke((1.0, MINT)),
            Look::Plain | Look::Toggle(false) | Look::Choice(false) => button,
            Look::Link | Look::Tab(_) => {
                button.fill(Color32::TRANSPARENT).stroke((1.0, Color32::TRANSPARENT))
            }
        }
    }

    fn describe(&self, node: &mut egui::accesskit::Node) {
        node.set_label(self.name.as_ref().unwrap_or(&self.label).as_str());
        match self.look {
            Look::Choice(_) => node.set_role(Role::RadioButton),
            Look::Tab(_) => node.set_role(Role::Tab),
            _ => {}
        }
        if let Look::Toggle(is_on) | Look::Choice(is_on) | Look::Tab(is_on) = self.look {
            node.set_toggled(is_on.into());
        }
        if !self.is_enabled {
            node.set_disabled();
        }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        const TALL: f32 = 40.0;

        let id = ui.next_auto_id();
        if self.look == Look::Primary {
            focus::rest_on(ui, id);
        }
        let is_hovered = ui.read_response(id).is_some_and(|response| response.hovered());
        let width =
            self.min_width.min(ui.available_size().x.floor()).max(ui.spacing().interact_size.x);
        let height = if self.is_tall && !style::is_tiny(ui) { TALL } else { 0.0 };
        let response = ui.add(self.dressed(is_hovered).min_size(vec2(width, height)).wrap());
        ui.accesskit_node_builder(id, |node| self.describe(node));
        if self.look == Look::Tab(true) {
            let text = response.rect.shrink2(ui.spacing().button_padding);
            ui.painter().hline(text.x_range(), text.bottom() + 2.0, (2.0, GOLD));
        }
        focus::show(ui, &response, style::CONTROL_CORNER);
        response
    }
}
