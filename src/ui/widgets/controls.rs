//! Controls that hold a value: a switch, a slider and a row of tabs.

use std::ops::RangeInclusive;

use egui::accesskit::{Action, ActionData};
use egui::{
    CursorIcon, EventFilter, Id, Key, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, lerp, pos2,
    remap_clamp, vec2,
};

use super::{Button, Look, Text, focus};
use crate::ui::keys::pressed_key;
use crate::ui::motion::ease;
use crate::ui::text::{Words, tr};
use crate::ui::theme::{self, DEEP_MINT, DIM, LINE, MINT, QUIET, RAISED, TEXT};

/// Returns whether it was flipped.
pub fn switch(ui: &mut Ui, name: &str, on: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(52.0, 28.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, on, name));
    let travel = ease(ui, response.id, on, 0.12);
    let line = (1.0, DIM.lerp_to_gamma(MINT, travel));
    ui.painter().rect(rect, 14, RAISED.lerp_to_gamma(DEEP_MINT, travel), line, StrokeKind::Inside);
    let knob = pos2(lerp(rect.left() + 14.0..=rect.right() - 14.0, travel), rect.center().y);
    ui.painter().circle_filled(knob, 9.0, QUIET.lerp_to_gamma(MINT, travel));
    focus::show(ui, &response, 14.0);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// A whole number from a range, in even steps.
pub struct Slider<'a> {
    pub name: &'a str,
    pub value: usize,
    pub range: RangeInclusive<usize>,
    pub step: usize,
    pub unit: &'a str,
}

impl Slider<'_> {
    /// Returns the new value when it changes.
    pub fn show(&self, ui: &mut Ui) -> Option<usize> {
        let rect = ui.allocate_space(vec2(ui.available_width(), 32.0)).1;
        let response = ui.interact(rect, Id::unique(self.name), Sense::click_and_drag());
        let range = *self.range.start() as f32..=*self.range.end() as f32;
        response.widget_info(|| WidgetInfo::slider(true, self.value as f64, self.name));
        ui.accesskit_node_builder(response.id, |node| {
            node.set_min_numeric_value((*range.start()).into());
            node.set_max_numeric_value((*range.end()).into());
            node.set_numeric_value_step(self.step as f64);
            [Action::Increment, Action::Decrement, Action::SetValue]
                .into_iter()
                .for_each(|action| node.add_action(action));
        });

        let track = Rect::from_x_y_ranges(
            rect.left() + 12.0..=rect.right() - 64.0,
            rect.center().y - 2.0..=rect.center().y + 2.0,
        );
        let knob =
            pos2(remap_clamp(self.value as f32, range.clone(), track.x_range()), rect.center().y);
        let painter = ui.painter();
        painter.rect_filled(track, 2, LINE);
        painter.rect_filled(track.with_max_x(knob.x), 2, MINT);
        painter.circle_filled(knob, 9.0, if response.hovered() { TEXT } else { MINT });
        let shown = format!("{}{}", self.value, self.unit);
        painter.text(
            rect.right_center() - vec2(6.0, 0.0),
            egui::Align2::RIGHT_CENTER,
            shown,
            theme::medium(15.0),
            TEXT,
        );
        focus::show(ui, &response, 10.0);

        let pointed = response
            .interact_pointer_pos()
            .map(|pointer| remap_clamp(pointer.x, track.x_range(), range.clone()));
        let wanted = pointed
            .or_else(|| self.asked_by_keys(ui, response.id))?
            .clamp(*range.start(), *range.end());
        let stepped = self.range.start()
            + ((wanted - range.start()) / self.step as f32).round() as usize * self.step;
        (stepped != self.value).then_some(stepped)
    }

    /// The value that the keys or a screen reader ask for.
    fn asked_by_keys(&self, ui: &Ui, id: Id) -> Option<f32> {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(
                id,
                EventFilter { horizontal_arrows: true, ..Default::default() },
            )
        });
        let key = pressed_key(ui).filter(|_| focus::is_on(ui, id)).map(|pressed| pressed.key);
        let asks = |arrow, action| {
            key == Some(arrow) || ui.input(|input| input.has_accesskit_action_request(id, action))
        };
        for (arrow, action, sign) in
            [(Key::ArrowLeft, Action::Decrement, -1.0), (Key::ArrowRight, Action::Increment, 1.0)]
        {
            if asks(arrow, action) {
                focus::move_to(ui, id);
                return Some(self.value as f32 + sign * self.step as f32);
            }
        }
        match key {
            Some(Key::Home) => return Some(*self.range.start() as f32),
            Some(Key::End) => return Some(*self.range.end() as f32),
            _ => {}
        }
        ui.input(|input| {
            input.accesskit_action_requests(id, Action::SetValue).find_map(|request| match request
                .data
            {
                Some(ActionData::NumericValue(value)) => Some(value as f32),
                _ => None,
            })
        })
    }
}

/// Adds a row of tabs to a horizontal layout, and returns the one that was clicked.
pub fn tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    tabs: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let mut clicked = None;
    for (tab, label) in tabs {
        if Button::new(label).look(Look::Tab(tab == current)).clicked(ui) {
            clicked = Some(tab);
        }
    }
    clicked
}

/// Adds a button for each option to a horizontal layout, and returns the one that was clicked.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let mut clicked = None;
    for (option, label) in options {
        let button = Button::new(&label).name(format!("{name}: {label}"));
        if button.look(Look::Choice(option == *current)).slim().clicked(ui) {
            clicked = Some(option);
        }
    }
    clicked
}

/// Steps through `count` pages, wrapping at both ends.
pub fn pager(ui: &mut Ui, words: &Words, page: &mut usize, count: usize) {
    ui.horizontal(|ui| {
        let before = *page;
        if Button::new("←").name(tr!(words, "previous")).slim().clicked(ui) {
            *page = (*page + count - 1) % count;
        }
        Text::quiet(format!("{} / {count}", before + 1)).show(ui);
        if Button::new("→").name(tr!(words, "following")).slim().clicked(ui) {
            *page = (*page + 1) % count;
        }
        if *page != before {
            ui.request_repaint();
        }
    });
}
