//! Starts the game on the page's canvas, and reads the page's address.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlCanvasElement;

use super::mirror::Mirror;
use super::{document, files, history, window};

/// Returns at once. `index.html` has a message for each state that this may leave the page in.
pub(crate) fn run_page<A: eframe::App + 'static>(
    create_app: impl FnOnce(&egui::Context) -> A + 'static,
) {
    // eframe's own hook runs first, and prints the cause.
    std::panic::set_hook(Box::new(|_| set_state("fault")));
    wasm_bindgen_futures::spawn_local(async {
        set_state(if start(create_app).await.is_ok() { "playing" } else { "no-webgl" });
    });
}

async fn start<A: eframe::App + 'static>(
    create_app: impl FnOnce(&egui::Context) -> A + 'static,
) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement =
        document()?.get_element_by_id("game").ok_or("there is no canvas")?.dyn_into()?;
    let create = |creation: &eframe::CreationContext| {
        creation.egui_ctx.add_plugin(Mirror);
        let _ = files::watch_pastes(creation.egui_ctx.clone());
        let _ = history::watch(creation.egui_ctx.clone());
        Ok(Box::new(create_app(&creation.egui_ctx)) as Box<dyn eframe::App>)
    };
    eframe::WebRunner::new()
        .start(canvas.clone(), eframe::WebOptions::default(), Box::new(create))
        .await?;
    canvas.focus()
}

fn set_state(state: &str) {
    if let Some(body) = document().ok().and_then(|document| document.body()) {
        let _ = body.set_attribute("data-state", state);
    }
}

/// With no query and no `#`.
pub fn address() -> Result<String, JsValue> {
    let location = window()?.location();
    Ok(location.origin()? + &location.pathname()?)
}
