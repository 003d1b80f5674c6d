//! A worker's side: it does one task at a time, and answers in bytes.
//!
//! An order is an array of the task's name, its bytes and a *lease*. While a worker computes it takes
//! no messages, and memory can be shared only with headers that a plain host does not send. So the
//! page stops a task by revoking the lease, a `blob:` address that the worker keeps fetching.

use std::any::type_name;
use std::cell::{Cell, RefCell};

use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, XmlHttpRequest};

use super::listen;
use crate::platform::Task;
use crate::solver::Watch;

const MILLISECONDS_BETWEEN_REPORTS: f64 = 100.0;

thread_local! {
    static LEASE: RefCell<String> = const { RefCell::new(String::new()) };
    static LAST_REPORT: Cell<f64> = const { Cell::new(0.0) };
}

/// One kind of task that a worker can do.
pub(crate) struct Service {
    name: &'static str,
    run: fn(&[u8], &Watch) -> postcard::Result<Vec<u8>>,
}

impl Service {
    pub fn of<T: Task>() -> Self {
        let run = |bytes: &[u8], watch: &Watch| {
            postcard::to_allocvec(&postcard::from_bytes::<T>(bytes)?.run(watch))
        };
        Self { name: type_name::<T>(), run }
    }
}

pub(crate) fn is_worker() -> bool {
    web_sys::window().is_none()
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Anything that goes wrong is thrown, which the page takes for a crash of that task.
pub(crate) fn serve(services: Vec<Service>) {
    let take_order = move |message: MessageEvent| {
        let order: Array = message.data().unchecked_into();
        let name = order.get(0).as_string().unwrap_throw();
        let task = Uint8Array::new(&order.get(1)).to_vec();
        LEASE.set(order.get(2).as_string().unwrap_throw());
        LAST_REPORT.set(Date::now());
        let service = services.iter().find(|service| service.name == name).expect_throw(&name);
        let output = (service.run)(&task, &Watch::relayed_by(report)).expect_throw(&name);
        let output = Uint8Array::from(output.as_slice());
        scope().post_message_with_transfer(&output, &Array::of1(&output.buffer())).unwrap_throw();
    };
    listen(&scope(), "message", take_order).unwrap_throw();
}

/// Tells the page how far the task has come, and stops the task if the page has.
fn report(watch: &Watch) {
    if Date::now() - LAST_REPORT.get() < MILLISECONDS_BETWEEN_REPORTS {
        return;
    }
    let _ = scope().post_message(&watch.progress().into());
    if LEASE.with_borrow(|lease| fetch(lease)).is_err() {
        watch.stop();
    }
    LAST_REPORT.set(Date::now());
}

fn fetch(address: &str) -> Result<(), JsValue> {
    let request = XmlHttpRequest::new()?;
    request.open_with_async("GET", address, false)?;
    request.send()
}
