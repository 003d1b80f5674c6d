//! A browser. The page has one thread, and hands each [`Task`](super::Task) to a worker.

mod files;
mod history;
mod mirror;
mod page;

mod picture;
mod sound;
mod storage;
mod worker;
mod workers;

use std::io;
use std::path::Path;
use std::time::Duration;

use chrono::NaiveDate;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub(crate) use page::run_page;

pub(crate) use worker::{Service, is_worker, serve};
pub(super) use workers::send_to_worker;

use super::{
    Address, BroughtFile, FileSource, ListedFile, Lock, Offer, OfferedFile, Platform, Reply,
    Storage, Work,
};
use crate::audio::Note;
use crate::picture::{Picture, PictureError};

pub(crate) struct Web;

fn window() -> Result<web_sys::Window, JsValue> {
    web_sys::window().ok_or_else(|| "there is no window".into())
}

fn document() -> Result<web_sys::Document, JsValue> {
    window()?.document().ok_or_else(|| "there is no document".into())
}

/// A page on plain HTTP has no clipboard and no storage manager, and reaching for them would throw.
fn secure_navigator() -> Result<web_sys::Navigator, JsValue> {
    let window = window()?;
    if window.is_secure_context() { Ok(window.navigator()) } else { Err("not on HTTPS".into()) }
}

async fn settled(promise: Result<js_sys::Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise?).await
}

/// For as long as the target lasts.
fn listen<E: JsCast>(
    target: &web_sys::EventTarget,
    name: &str,
    mut handle: impl FnMut(E) + 'static,
) -> Result<(), JsValue> {
    let listener =
        Closure::<dyn FnMut(JsValue)>::new(move |event: JsValue| handle(event.unchecked_into()));
    target.add_event_listener_with_callback(name, listener.into_js_value().unchecked_ref())
}

fn after(delay: Duration, work: impl FnOnce() + 'static) -> Result<(), JsValue> {
    let milliseconds = delay.as_millis().try_into().unwrap_or(i32::MAX);
    let callback = Closure::once_into_js(work);
    window()?.set_timeout_with_callback_and_timeout_and_arguments_0(
        callback.unchecked_ref(),
        milliseconds,
    )?;
    Ok(())
}

fn io_error(thrown: JsValue) -> io::Error {
    let Some(exception) = thrown.dyn_ref::<web_sys::DomException>() else {
        return io::Error::other(format!("{thrown:?}"));
    };
    let kind = match exception.name().as_str() {
        "QuotaExceededError" => io::ErrorKind::StorageFull,
        "SecurityError" => io::ErrorKind::PermissionDenied,
        _ => io::ErrorKind::Other,
    };
    io::Error::new(kind, exception.message())
}

impl Storage for Web {
    /// Other sites on the same host share the storage, so every key starts with this.
    fn data_folder(&self) -> &Path {
        Path::new("starsout")
    }

    fn read(&self, file: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = storage::read(file)?.into_bytes();
        bytes.truncate(max_bytes.try_into().unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn write(&self, file: &Path, text: &str) -> io::Result<()> {
        storage::write(file, text)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        storage::rename(from, to)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        storage::remove(file)
    }

    fn move_contents(&self, from: &Path, to: &Path) -> io::Result<()> {
        storage::rename(from, to)
    }

    fn list(&self, folder: &Path) -> Vec<ListedFile> {
        storage::list(folder)
    }

    /// The storage has no lock. A tab reads, merges and writes with no pause, and only as it is played.
    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn spawn(&self, delay: Duration, work: Work) {
        // Work that is dropped tells its job of a crash.
        let _ = after(delay, work);
    }

    /// Work here is on the page's own thread and never waits long, so only a closing tab needs this.
    fn before_termination(&self, work: Work) {
        let mut work = Some(work);
        let at_the_end = move |_: web_sys::Event| work.take().into_iter().for_each(|work| work());
        let _ = window().and_then(|window| listen(&window, "pagehide", at_the_end));
    }
}

impl Platform for Web {
    fn bring_file(&self, source: FileSource, max_bytes: u64, reply: Reply<BroughtFile>) {
        wasm_bindgen_futures::spawn_local(async move {
            reply.send(files::bring(source, max_bytes).await.map_err(io_error).transpose());
        });
    }

    fn offer_file(&self, name: &'static str, bytes: Vec<u8>, reply: Reply<OfferedFile>) {
        reply.send(files::download(name, &bytes).map(|()| Offer::Saved).map_err(io_error));
    }

    fn decode_picture(&self, bytes: Vec<u8>, reply: Reply<Result<Picture, PictureError>>) {
        wasm_bindgen_futures::spawn_local(async move { reply.send(picture::decode(&bytes).await) });
    }

    fn has_pasted_file(&self) -> bool {
        files::has_pasted_file()
    }

    /// Safari allows a copy only during the player's click, so it begins here and not in a later task.
    fn copy(&self, _: &egui::Context, text: String, reply: Reply<bool>) {
        let written = secure_navigator().map(|navigator| navigator.clipboard().write_text(&text));
        wasm_bindgen_futures::spawn_local(async move {
            reply.send(settled(written).await.is_ok());
        });
    }

    fn ask_for_lasting_storage(&self, reply: Reply<bool>) {
        let asked = secure_navigator().and_then(|navigator| navigator.storage().persist());
        wasm_bindgen_futures::spawn_local(async move {
            reply.send(settled(asked).await.is_ok_and(|is_granted| is_granted.is_truthy()));
        });
    }

    fn page_address(&self) -> Option<String> {
        page::address().ok()
    }

    fn take_address(&self) -> Option<Address> {
        history::take_arrival()
    }

    // A browser may refuse these three if they come too fast. The game then merely goes on without.
    fn push_address(&self, address: Address) {
        let _ = history::push(&address);
    }

    fn replace_address(&self, address: Address) {
        let _ = history::replace(&address);
    }

    fn step_history(&self, steps: i32) {
        let _ = history::step(steps);
    }

    fn today(&self) -> NaiveDate {
        chrono::Local::now().date_naive()
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn play(&self, notes: Vec<Note>) {
        // A browser that allows no sound leaves the game silent.
        let _ = sound::play(notes);
    }

    /// A result can arrive only between frames.
    fn frame_wait(&self) -> Duration {
        Duration::ZERO
    }
}
