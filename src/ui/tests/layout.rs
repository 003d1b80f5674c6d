//! Checks that a screen holds together, and lists its controls.

use std::collections::HashMap;
use std::fmt::Write;

use egui::accesskit::{Action, Role};
use egui::{Id, Rect, Shape, WidgetRect, vec2};

use super::*;
use crate::level::Planet;

/// A phone both ways up, a small and the usual window, and 4K.
const SIZES: [Vec2; 5] =
    [PHONE, vec2(640.0, 360.0), vec2(800.0, 600.0), vec2(3840.0, 2160.0), style::USUAL_WINDOW];
/// In points. Rounding to pixels moves an edge by less.
const TOLERANCE: f32 = 1.0;

/// A control or a text.
#[derive(Debug)]
struct Item {
    name: String,
    role: Role,
    is_control: bool,
    is_cell: bool,
    rect: Rect,
    /// What is left of `rect` in the window, and in any scroll area around it.
    visible: Rect,
}

impl Item {
    fn is_cut_at_a_side(&self) -> bool {
        // Only the row of planets scrolls sideways.
        let is_planet = |planet: Planet| self.name.contains(&format!("{0}×{0}", planet.side()));
        let may_scroll = self.role == Role::RadioButton && Planet::ALL.into_iter().any(is_planet);
        !may_scroll && self.visible.width() < self.rect.width() - TOLERANCE
    }

    fn is_in_full_view(&self) -> bool {
        self.visible.expand(TOLERANCE).contains_rect(self.rect)
    }

    fn overlaps(&self, other: &Self) -> bool {
        let shared = self.visible.intersect(other.visible).size();
        // The boxes around hexagons, and around the cells of a cube, do overlap.
        shared.min_elem() > 2.0 * TOLERANCE && !(self.is_cell && other.is_cell)
    }
}

fn backings_in(shape: &Shape) -> Vec<Rect> {
    match shape {
        Shape::Rect(shape) if shape.fill.a() >= 200 => vec![shape.rect],
        Shape::Vec(shapes) => shapes.iter().flat_map(backings_in).collect(),
        _ => Vec::new(),
    }
}

impl Player {
    fn items(&self) -> Vec<Item> {
        let widgets: HashMap<_, WidgetRect> = self.window.ctx.viewport(|viewport| {
            let all = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            all.map(|widget| (widget.id.accesskit_id(), *widget)).collect()
        });
        let window = self.window.ctx.content_rect();
        let item = |node: egui_kittest::Node| {
            let node = node.accesskit_node();
            let widget = widgets.get(&node.locate().0).filter(|widget| widget.rect.area() > 0.0)?;
            let name = node.label().or(node.value()).unwrap_or_default();
            // Page Up and Page Down stand in for egui's scroll bars.
            let is_control = node.data().supports_action(Action::Click)
                && !matches!(node.role(), Role::ScrollBar | Role::Label | Role::Unknown);
            (is_control || !name.is_empty()).then(|| Item {
                name,
                role: node.role(),
                is_control,
                is_cell: node.data().class_name() == Some("cell"),
                rect: widget.rect,
                visible: widget.interact_rect.intersect(window),
            })
        };
        self.window.root().children_recursive().filter_map(item).collect()
    }

    /// What is nameless, untranslated, clipped or overlapped, a line for each.
    fn faults(&self) -> Vec<String> {
        let items = self.items();
        let mut faults = Vec::new();
        for (index, item) in items.iter().enumerate() {
            if item.name.is_empty() || item.name.contains("No localization") {
                faults.push(format!("no name: {item:?}"));
            }
            if item.is_cut_at_a_side() {
                faults.push(format!("clipped: {item:?}"));
            }
            if let Some(other) = items[..index].iter().find(|other| item.overlaps(other)) {
                faults.push(format!("overlap: {item:?} and {other:?}"));
            }
        }
        if !items.iter().any(|item| item.is_control) {
            faults.push("no control".into());
        }
        faults.extend(self.faults_in_play(&items));
        faults.extend(self.texts_on_art(&items));
        faults.extend(self.hidden_step());
        faults
    }

    /// A text over the planet needs a backing that is nearly opaque.
    fn texts_on_art(&self, items: &[Item]) -> Vec<String> {
        let world = self
            .window
            .ctx
            .viewport(|viewport| viewport.prev_pass.widgets.get(Id::unique("world")).copied());
        let Some(WidgetRect { rect: world, .. }) = world else { return Vec::new() };
        let backings: Vec<Rect> = self
            .window
            .output()
            .shapes
            .iter()
            .flat_map(|clipped| backings_in(&clipped.shape))
            .collect();
        let is_on_art = |item: &&Item| {
            !item.is_control
                && item.visible.is_positive()
                && item.visible.distance_to_pos(world.center()) < 0.45 * world.width()
        };
        let is_backed = |item: &Item| {
            backings.iter().any(|backing| {
                backing.expand(TOLERANCE).contains_rect(item.visible)
                    && !backing.contains_rect(self.window.ctx.content_rect())
            })
        };
        items
            .iter()
            .filter(is_on_art)
            .filter(|item| !is_backed(item))
            .map(|item| format!("on art: {item:?}"))
            .collect()
    }

    /// A lesson's step is whole in view, or fills the room that it has from its first line on.
    pub(super) fn hidden_step(&self) -> Option<String> {
        let step =
            self.window.query_all_by(|node| node.data().class_name() == Some("step")).next()?;
        let id = step.accesskit_node().locate().0;
        let step = self.window.ctx.viewport(|viewport| {
            let mut widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            widgets.find(|widget| widget.id.accesskit_id() == id).copied()
        })?;
        let is_top_shown = step.interact_rect.is_positive()
            && step.interact_rect.top() <= step.rect.top() + TOLERANCE;
        let is_whole = step.interact_rect.expand(TOLERANCE).contains_rect(step.rect);
        let must_be_whole = self.window.ctx.content_rect().height() >= PHONE.y;
        if is_whole || (is_top_shown && !must_be_whole) {
            return None;
        }
        Some(format!("the step is out of view: {:?} of {:?}", step.interact_rect, step.rect))
    }

    /// The board, the counts, Undo and Restart never scroll away.
    fn faults_in_play(&self, items: &[Item]) -> Vec<String> {
        if !self.window.state().is_playing() {
            return Vec::new();
        }
        let texts = self.window.state().texts();
        let names = [
            if self.attempt().puzzle().chart().is_some() {
                style::tr!(texts, "presses-left")
            } else {
                style::tr!(texts, "moves")
            },
            style::tr!(texts, "command", command = "undo"),
            style::tr!(texts, "command", command = "restart"),
        ];
        let is_shown = |name: &String| {
            items.iter().any(|item| item.name.starts_with(name) && item.is_in_full_view())
        };
        let hidden = names.into_iter().filter(|name| !is_shown(name));
        let cells = items.iter().filter(|item| item.is_cell && !item.is_in_full_view());
        hidden
            .chain(cells.map(|cell| cell.name.clone()))
            .map(|name| format!("out of view: {name}"))
            .collect()
    }

    /// Its title and all its lines, which are those under the title and above the next control.
    pub(super) fn check_hint_is_in_view(&self, context: &str) {
        let items = self.items();
        let close = style::tr!(self.window.state().texts(), "hint-dismiss");
        let from_heading =
            items.iter().skip_while(|item| item.name != close).skip_while(|item| item.is_control);
        let lines = from_heading.take_while(|item| !item.is_control);
        let count =
            self.attempt().hint().unwrap().advice.argued().map_or(2, |step| step.facts.len() + 2);
        let lines: Vec<&Item> = lines.take(count).collect();
        assert!(
            lines.len() == count && lines.iter().all(|line| line.is_in_full_view()),
            "{context}: {lines:#?}"
        );
    }

    pub(super) fn show_at(&mut self, size: Vec2) {
        self.resize(size);
        self.window.run();
    }

    /// Ends at the usual size.
    pub(super) fn check_every_size(&mut self, screen: &str) {
        for size in SIZES {
            self.show_at(size);
            let faults = self.faults();
            let zoom = self.window.ctx.zoom_factor();
            assert!(faults.is_empty(), "{screen} at {size}, zoom {zoom}: {faults:#?}");
        }
    }

    /// Goes once round with Tab, which must bring each control into view.
    pub(super) fn check_reach(&mut self, screen: &str) {
        let mut reached = Vec::new();
        loop {
            self.keys([Key::Tab]);
            let focus = self.window.ctx.memory(|memory| memory.focused());
            if reached.contains(&focus) {
                break;
            }
            reached.push(focus);
            let drawn = |id| {
                self.window.ctx.viewport(|viewport| viewport.prev_pass.widgets.get(id).copied())
            };
            let Some(control) = focus.and_then(drawn) else { continue };
            let visible = control.interact_rect.intersect(self.window.ctx.content_rect());
            let is_in_view = visible.expand(TOLERANCE).contains_rect(control.rect);
            assert!(is_in_view, "{screen}: Tab leaves {:?} out of view", self.focused());
        }
        let missed = self.window.ctx.viewport(|viewport| {
            let mut widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            widgets
                .find(|widget| {
                    widget.enabled
                        && widget.sense.is_focusable()
                        && !reached.contains(&Some(widget.id))
                })
                .copied()
        });
        assert_eq!(missed, None, "{screen}: Tab never reaches a control");
    }

    /// The role and the start of the name of each control. Of a board's cells, only the first and the last.
    pub(super) fn outline(&self) -> String {
        let items = self.items();
        let is_cell = |index: usize| items.get(index).is_some_and(|item| item.is_cell);
        let mut outline = String::new();
        for (index, Item { name, role, is_control, .. }) in items.iter().enumerate() {
            let is_inner_cell = index > 0 && (index - 1..=index + 1).all(is_cell);
            if is_inner_cell || !is_control {
                continue;
            }
            let start: String = name.replace('\n', " ").chars().take(32).collect();
            writeln!(outline, "{role:?}: {}", start.trim_end()).unwrap();
        }
        outline
    }
}
