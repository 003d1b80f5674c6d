//! Gives screen readers the game's controls, which a canvas alone would hide from them.
//!
//! Each control has an element that cannot be seen or touched, with its role, name, state and place.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::HashMap;

use egui::accesskit::{
    Action, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use egui::{Context, Event, FullOutput, RawInput};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlInputElement};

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
    static REQUESTS: RefCell<Vec<ActionRequest>> = const { RefCell::new(Vec::new()) };
}

impl egui::Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.enable_accesskit();
        // A screen reader works an element directly, with no pointer.
        for name in ["click", "input"] {
            let ctx = ctx.clone();
            let pass_on = move |event: web_sys::Event| {
                REQUESTS.with_borrow_mut(|requests| requests.extend(request_of(&event)));
                ctx.request_repaint();
            };
            let _ = element("controls").and_then(|controls| listen(&controls, name, pass_on));
        }
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.extend(REQUESTS.take().into_iter().map(Event::AccessKitActionRequest));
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

fn request_of(event: &web_sys::Event) -> Option<ActionRequest> {
    let target = event.target()?;
    let (target_node, value) = SHOWN.with_borrow(|shown| {
        let (id, (node, _)) =
            shown.controls.iter().find(|(_, (_, element))| ***element == target)?;
        Some((*id, node.numeric_value().unwrap_or_default()))
    })?;
    let action = match target.dyn_ref::<HtmlInputElement>() {
        None => Action::Click,
        Some(slider) => {
            let wanted = slider.value_as_number();
            // The game may refuse, as a lock does at its stop.
            slider.set_value_as_number(value);
            match wanted.total_cmp(&value) {
                Ordering::Less => Action::Decrement,
                Ordering::Equal => return None,
                Ordering::Greater => Action::Increment,
            }
        }
    };
    Some(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None })
}

impl Shown {
    fn follow(&mut self, tree: &TreeUpdate, zoom: f64) -> Result<(), JsValue> {
        let parent = element("controls")?;
        let controls = in_reading_order(tree);
        let mut news = Vec::new();
        let mut gone = std::mem::take(&mut self.controls);
        for &(id, node) in &controls {
            let (before, element) = match gone.remove(&id) {
                Some((before, element)) => (Some(before), element),
                None => (None, new_element(node)?),
            };
            if before.as_ref() != Some(node) {
                describe(&element, id, node, zoom)?;
            }
            let is_live = node.live().is_some_and(|live| live != Live::Off);
            if is_live && before.as_ref().map(words_of) != Some(words_of(node)) {
                news.extend(words_of(node));
            }
            self.controls.insert(id, (node.clone(), element));
        }
        gone.values().for_each(|(_, element)| element.remove());

        tell(&news)?;
        follow_language(tree)?;

        let order: Vec<NodeId> = controls.iter().map(|(id, _)| *id).collect();
        if order != self.order {
            // Only what is out of place moves, so that a screen reader keeps its own place.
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
        let focus = self.controls.get(&tree.focus);
        // While a field is typed in, the browser's focus is on an element that eframe has added for that.
        if let Some(typed_in) = document()?.query_selector("body > input, body > textarea")? {
            set(
                &typed_in,
                "aria-label",
                Some(focus.and_then(|(node, _)| node.label()).unwrap_or("Stars Out")),
            )?;
        }
        set(
            &element("game")?,
            "aria-activedescendant",
            focus.map(|(_, element)| element.id()).as_deref(),
        )
    }
}

fn words_of(node: &Node) -> Option<&str> {
    node.value().or(node.label())
}

/// A polite region is heard only if it was in the page before its words were, so all messages share one.
fn tell(news: &[&str]) -> Result<(), JsValue> {
    if news.is_empty() {
        return Ok(());
    }
    let message = document()?.create_element("p")?;
    message.set_text_content(Some(&news.join(" ")));
    element("news")?.replace_children_with_node_1(&message);
    Ok(())
}

fn follow_language(tree: &TreeUpdate) -> Result<(), JsValue> {
    let language = tree.nodes.iter().find_map(|(_, node)| node.language());
    match (document()?.document_element(), language) {
        (Some(page), Some(_)) => set(&page, "lang", language),
        _ => Ok(()),
    }
}

/// A phone's screen reader can adjust only the browser's own kind of slider.
fn new_element(node: &Node) -> Result<Element, JsValue> {
    if node.role() != Role::Slider {
        return document()?.create_element("div");
    }
    let slider = document()?.create_element("input")?;
    slider.set_attribute("type", "range")?;
    slider.set_attribute("tabindex", "-1")?;
    Ok(slider)
}

fn in_reading_order(tree: &TreeUpdate) -> Vec<(NodeId, &Node)> {
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut to_visit: Vec<NodeId> = tree.tree.iter().map(|tree| tree.root).collect();
    let mut controls = Vec::new();
    while let Some(id) = to_visit.pop() {
        let Some(&node) = nodes.get(&id) else { continue };
        to_visit.extend(node.children().iter().rev());
        if words_of(node).is_some() && !matches!(node.role(), Role::Window | Role::TextRun) {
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
    if let Some(slider) = element.dyn_ref::<HtmlInputElement>() {
        let limits = [
            ("min", node.min_numeric_value()),
            ("max", node.max_numeric_value()),
            ("step", node.numeric_value_step()),
        ];
        for (attribute, limit) in limits {
            set(slider, attribute, limit.map(|limit| limit.to_string()).as_deref())?;
        }
        slider.set_value_as_number(node.numeric_value().unwrap_or_default());
        return Ok(());
    }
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
