//! Files from and to the player, through the browser's own dialog and downloads.

use std::cell::RefCell;
use std::time::Duration;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ClipboardEvent, ClipboardItem, File, HtmlAnchorElement, HtmlInputElement, Url,
};

use super::{after, document, listen, secure_navigator};
use crate::platform::FileSource;

thread_local! {
 /// The file that was pasted last, and whether the game has been told of it.
 static PASTED: RefCell<Option<(File, bool)>> = const { RefCell::new(None) };
}

/// eframe takes only text from a paste.
pub fn watch_pastes(ctx: egui::Context) -> Result<(), JsValue> {
    listen(document()?.as_ref(), "paste", move |event: ClipboardEvent| {
        let data = event.clipboard_data();
        // A spreadsheet copies its cells as text and as a picture too.
        let without_text =
            data.filter(|data| data.get_data("text").is_ok_and(|text| text.is_empty()));
        PASTED.set(without_text.and_then(|data| data.files()?.get(0)).map(|file| (file, false)));
        ctx.request_repaint();
    })
}

/// It says so once for each.
pub fn has_pasted_file() -> bool {
    PASTED.with_borrow_mut(|pasted| {
        pasted.as_mut().is_some_and(|(_, was_told)| !std::mem::replace(was_told, true))
    })
}

pub async fn bring(source: FileSource, max_bytes: u64) -> Result<Option<Vec<u8>>, JsValue> {
    let file = match source {
        FileSource::Dialog => ask("").await?.map(Blob::from),
        FileSource::Photo => ask("image/*").await?.map(Blob::from),
        FileSource::Dropped(dropped) => dropped.web_file().cloned().map(Blob::from),
        FileSource::Clipboard => match PASTED.take() {
            Some((file, _)) => Some(file.into()),
            None => from_clipboard().await?,
        },
    };
    let Some(file) = file else { return Ok(None) };
    let start = file.slice_with_f64_and_f64(0.0, max_bytes as f64)?;
    let bytes = JsFuture::from(start.array_buffer()).await?;
    Ok(Some(Uint8Array::new(&bytes).to_vec()))
}

/// A picture if there is one, and otherwise text. The browser may ask the player first.
async fn from_clipboard() -> Result<Option<Blob>, JsValue> {
    let items: Array =
        JsFuture::from(secure_navigator()?.clipboard().read()).await?.unchecked_into();
    for kind in ["image/png", "text/plain"] {
        let mut items = items.iter().map(JsCast::unchecked_into::<ClipboardItem>);
        if let Some(item) = items.find(|item| item.types().includes(&kind.into(), 0)) {
            return Ok(Some(JsFuture::from(item.get_type(kind)).await?.unchecked_into()));
        }
    }
    Ok(None)
}

/// `accepted` is as in the attribute `accept`.
async fn ask(accepted: &str) -> Result<Option<File>, JsValue> {
    let input: HtmlInputElement = document()?.create_element("input")?.unchecked_into();
    input.set_type("file");
    input.set_accept(accepted);
    let answered = Promise::new(&mut |resolve, _| {
        for answer in ["change", "cancel"] {
            let _ = input.add_event_listener_with_callback(answer, &resolve);
        }
    });
    input.click();
    JsFuture::from(answered).await?;
    Ok(input.files().and_then(|files| files.get(0)))
}

pub fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    /// A browser may ask the player first, and reads the bytes only after that.
    const TIME_TO_FETCH: Duration = Duration::from_secs(600);

    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlAnchorElement = document()?.create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    after(TIME_TO_FETCH, move || drop(Url::revoke_object_url(&url)))
}
