//! Gives screen readers the game's controls, which a canvas alone would hide from them.
//!
//! Each control has an element that cannot be seen or touched, with its role, name, state and place.

use std::cell::RefCell;
use std::collections::HashMap;

use egui::accesskit::{
    Action, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use egui::{Context, Event, FullOutput, RawInput};
use wasm_bindgen::JsValue;
use web_sys::Element;

use super::{document, listen};

pub struct Mirror;

#[derive(Default)]
struct Shown {
    controls: HashMap<NodeId, (Node, Element)>,
    /// As they stand in the page, which is the order that they are read in.
    order: Vec<NodeId>,
}

thread_local! {
    static SHOWN: RefCell<Shown> = RefCell::default();
    static CLICKED: RefCell<Vec<NodeId>> = const { RefCell::new(Vec::new()) };
}

impl egui::Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.enable_accesskit();
        let ctx = ctx.clone();
        // A screen reader clicks an element directly, with no pointer.
        let on_click = move |event: web_sys::Event| {
            CLICKED.with_borrow_mut(|clicked| clicked.extend(control_of(&event)));
            ctx.request_repaint();
        };
        let _ = element("controls").and_then(|controls| listen(&controls, "click", on_click));
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for target_node in CLICKED.take() {
            let request = ActionRequest {
                action: Action::Click,
                target_tree: TreeId::ROOT,
                target_node,
                data: None,
            };
            input.events.push(Event::AccessKitActionRequest(request));
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            // The game goes on without its mirror.
            let _ = SHOWN.with_borrow_mut(|shown| shown.follow(&tree, ctx.zoom_factor().into()));
        }
    }
}

fn element(id: &str) -> Result<Element, JsValue> {
    document()?.get_element_by_id(id).ok_or_else(|| id.into())
}

fn control_of(event: &web_sys::Event) -> Option<NodeId> {
    let target = event.target()?;
    SHOWN.with_borrow(|shown| {
        shown.controls.iter().find(|(_, (_, element))| ***element == target).map(|(id, _)| *id)
    })
}

impl Shown {
    fn follow(&mut self, tree: &TreeUpdate, zoom: f64) -> Result<(), JsValue> {
        let parent = element("controls")?;
        let controls = in_reading_order(tree);
        let mut gone = std::mem::take(&mut self.controls);
        for &(id, node) in &controls {
            let (before, element) = match gone.remove(&id) {
                Some((before, element)) => (Some(before), element),
                None => (None, document()?.create_element("div")?),
            };
            if before.as_ref() != Some(node) {
                describe(&element, id, node, zoom)?;
            }
            self.controls.insert(id, (node.clone(), element));
        }
        gone.values().for_each(|(_, element)| element.remove());

        let order: Vec<NodeId> = controls.iter().map(|(id, _)| *id).collect();
        if order != self.order {
            // Only what is out of place moves, since a message that moves is read out again.
            let mut next = parent.first_element_child();
            for (_, element) in order.iter().filter_map(|id| self.controls.get(id)) {
                if next.as_ref() == Some(element) {
                    next = element.next_element_sibling();
                } else {
                    parent.insert_before(element, next.as_deref())?;
                }
            }
            self.order = order;
        }
        let focus = self.controls.get(&tree.focus).map(|(_, element)| element.id());
        set(&element("game")?, "aria-activedescendant", focus.as_deref())
    }
}

fn in_reading_order(tree: &TreeUpdate) -> Vec<(NodeId, &Node)> {
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut to_visit: Vec<NodeId> = tree.tree.iter().map(|tree| tree.root).collect();
    let mut controls = Vec::new();
    while let Some(id) = to_visit.pop() {
        let Some(&node) = nodes.get(&id) else { continue };
        to_visit.extend(node.children().iter().rev());
        let has_words = node.label().or(node.value()).is_some();
        if has_words && !matches!(node.role(), Role::Window | Role::TextRun) {
            controls.push((id, node));
        }
    }
    controls
}

fn describe(element: &Element, id: NodeId, node: &Node, zoom: f64) -> Result<(), JsValue> {
    let role = role_of(node);
    let toggled =
        node.toggled().map(|toggled| if toggled == Toggled::True { "true" } else { "false" });
    let place = node.bounds().map(|bounds| {
        let [left, top, width, height] =
            [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|points| points * zoom);
        format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px")
    });
    set(element, "id", Some(&format!("control-{}", id.0)))?;
    set(element, "role", role)?;
    set(element, "style", place.as_deref())?;
    // Only an element with a role can have a name. For any other, the label is its text.
    let (name, plain_text) =
        if role.is_some() { (node.label(), None) } else { (None, node.label()) };
    set(element, "aria-label", name)?;
    set(element, if role == Some("button") { "aria-pressed" } else { "aria-checked" }, toggled)?;
    set(element, "aria-disabled", if node.is_disabled() { Some("true") } else { None })?;
    set(element, "aria-valuenow", node.numeric_value().map(|value| value.to_string()).as_deref())?;
    let text = node.value().or(plain_text).unwrap_or_default();
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
    Ok(())
}

/// `None` is plain text.
fn role_of(node: &Node) -> Option<&'static str> {
    match node.role() {
        Role::CheckBox => Some("checkbox"),
        Role::RadioButton => Some("radio"),
        Role::Slider => Some("slider"),
        Role::ProgressIndicator => Some("progressbar"),
        Role::TextInput | Role::MultilineTextInput => Some("textbox"),
        Role::Image => Some("img"),
        _ if node.live().is_some_and(|live| live != Live::Off) => Some("alert"),
        Role::Label => None,
        _ if node.supports_action(Action::Click) => Some("button"),
        _ => None,
    }
}

fn set(element: &Element, attribute: &str, value: Option<&str>) -> Result<(), JsValue> {
    match value {
        _ if element.get_attribute(attribute).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(attribute, value),
        None => element.remove_attribute(attribute),
    }
}
