//! Starts the game on the page's canvas, and reads the page's address.

use std::time::Duration;

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlCanvasElement;
use web_time::Instant;

use super::mirror::Mirror;
use super::{document, files, history, window};

/// Returns at once. `index.html` has a message for each state that this may leave the page in.
///
/// Each item of `preparation` is a short piece of work, and the page stays alive between them.
pub(crate) fn run_page<A: eframe::App + 'static>(
    preparation: impl Iterator<Item = ()> + 'static,
    create_app: impl FnOnce(&egui::Context) -> A + 'static,
) {
    // eframe's own hook runs first, and prints the cause.
    std::panic::set_hook(Box::new(|_| set_state("fault")));
    wasm_bindgen_futures::spawn_local(async {
        prepare(preparation).await;
        set_state(if start(create_app).await.is_ok() { "playing" } else { "no-webgl" });
    });
}

async fn prepare(preparation: impl Iterator<Item = ()>) {
    const TURN: Duration = Duration::from_millis(15);

    let_the_page_run().await;
    let mut turn_began = Instant::now();
    for () in preparation {
        if turn_began.elapsed() > TURN {
            let_the_page_run().await;
            turn_began = Instant::now();
        }
    }
    let_the_page_run().await;
}

async fn let_the_page_run() {
    let pause = js_sys::Promise::new(&mut |resolve, _| {
        let _ = window().and_then(|window| window.set_timeout_with_callback(&resolve));
    });
    let _ = JsFuture::from(pause).await;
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
