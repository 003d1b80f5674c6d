//! The browser's history. Each entry that the game makes carries its depth as its state.

use std::cell::Cell;

use percent_encoding::percent_decode_str;
use wasm_bindgen::JsValue;

use super::{listen, window};
use crate::platform::Address;

thread_local! {
    /// Opening the page is the first arrival.
    static HAS_ARRIVED: Cell<bool> = const { Cell::new(true) };
}

/// Wakes the game on Back, on Forward, and on a link within the page.
pub fn watch(ctx: egui::Context) -> Result<(), JsValue> {
    let window = window()?;
    listen(&window, "popstate", move |_: web_sys::Event| {
        HAS_ARRIVED.set(true);
        ctx.request_repaint();
    })
}

pub fn take_arrival() -> Option<Address> {
    if HAS_ARRIVED.replace(false) { current().ok() } else { None }
}

fn current() -> Result<Address, JsValue> {
    let window = window()?;
    let hash = window.location().hash()?;
    let fragment = percent_decode_str(hash.trim_start_matches('#')).decode_utf8_lossy().into();
    let depth = window.history()?.state()?.as_f64().map(|depth| depth as usize);
    Ok(Address { fragment, depth })
}

pub fn push(address: &Address) -> Result<(), JsValue> {
    let url = format!("#{}", address.fragment);
    window()?.history()?.push_state_with_url(&address.depth.into(), "", Some(&url))
}

pub fn replace(address: &Address) -> Result<(), JsValue> {
    let url = format!("#{}", address.fragment);
    window()?.history()?.replace_state_with_url(&address.depth.into(), "", Some(&url))
}

pub fn step(steps: i32) -> Result<(), JsValue> {
    window()?.history()?.go_with_delta(steps)
}
