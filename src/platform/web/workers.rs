//! The page's side of its workers: it starts them as needed, and gives each one task at a time.

use std::any::type_name;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use js_sys::{Array, Function, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, MessageEvent, Url, Worker};

use super::listen;
use crate::platform::{Reply, Task};
use crate::solver::Watch;

/// A search, a batch of puzzles and a planet may all be under way, and a level must still open.
const MAX_WORKERS: usize = 4;

/// Takes a task's output. Dropped unused, it tells the task's job of a crash.
type Delivery = Box<dyn FnOnce(&[u8])>;

struct Order {
    name: &'static str,
    task: Vec<u8>,
    watch: Arc<Watch>,
    deliver: Delivery,
}

/// The worker goes on for as long as this address can be fetched.
struct Lease(String);

impl Drop for Lease {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}

struct Member {
    worker: Worker,
    order: RefCell<Option<Order>>,
    lease: RefCell<Option<Lease>>,
}

thread_local! {
    static POOL: RefCell<Vec<Rc<Member>>> = const { RefCell::new(Vec::new()) };
    static WAITING: RefCell<VecDeque<Order>> = const { RefCell::new(VecDeque::new()) };
}

pub(crate) fn send_to_worker<T: Task>(task: &T, watch: Arc<Watch>, reply: Reply<T::Output>) {
    let Ok(task) = postcard::to_allocvec(task) else { return };
    let deliver = Box::new(move |bytes: &[u8]| {
        if let Ok(output) = postcard::from_bytes(bytes) {
            reply.send(output);
        }
    });
    WAITING.with_borrow_mut(|waiting| {
        waiting.push_back(Order { name: type_name::<T>(), task, watch, deliver })
    });
    hand_out();
}

fn hand_out() {
    loop {
        let idle = POOL.with_borrow(|pool| {
            pool.iter().find(|member| member.order.borrow().is_none()).cloned()
        });
        if idle.is_none() && POOL.with_borrow(Vec::len) == MAX_WORKERS {
            return;
        }
        let Some(order) = WAITING.with_borrow_mut(VecDeque::pop_front) else { return };
        // An order that cannot be given is dropped, and its job hears of that.
        let _ = idle.map_or_else(Member::join, Ok).and_then(|member| member.give(order));
    }
}

impl Member {
    fn join() -> Result<Rc<Self>, JsValue> {
        // `start.js` provides it, since only that knows where the game's files are.
        let start: Function =
            Reflect::get(&js_sys::global(), &"startStarsOutWorker".into())?.dyn_into()?;
        let worker = start.call0(&JsValue::NULL)?.dyn_into()?;
        let member = Rc::new(Self { worker, order: RefCell::default(), lease: RefCell::default() });
        let hearing = member.clone();
        listen(&member.worker, "message", move |message: MessageEvent| {
            hearing.hear(&message.data())
        })?;
        let failing = member.clone();
        listen(&member.worker, "error", move |error: Event| {
            // Only the task has failed, and the page must not take it for its own fault.
            error.prevent_default();
            failing.leave();
        })?;
        POOL.with_borrow_mut(|pool| pool.push(member.clone()));
        Ok(member)
    }

    fn give(&self, order: Order) -> Result<(), JsValue> {
        let lease = Lease(Url::create_object_url_with_blob(&Blob::new()?)?);
        let task = Uint8Array::from(order.task.as_slice());
        self.worker.post_message(&Array::of3(
            &order.name.into(),
            &task,
            &lease.0.as_str().into(),
        ))?;
        self.lease.replace(Some(lease));
        self.order.replace(Some(order));
        Ok(())
    }

    /// A number tells how far the task has come. Bytes are its output.
    fn hear(&self, message: &JsValue) {
        if let Some(progress) = message.as_f64() {
            return self.follow(progress as f32);
        }
        self.lease.take();
        if let Some(order) = self.order.take() {
            (order.deliver)(&Uint8Array::new(message).to_vec());
        }
        hand_out();
    }

    fn follow(&self, progress: f32) {
        let Some(order) = &*self.order.borrow() else { return };
        order.watch.set_progress(progress);
        if order.watch.is_over() {
            self.lease.take();
        }
    }

    fn leave(self: &Rc<Self>) {
        self.worker.terminate();
        self.lease.take();
        self.order.take();
        POOL.with_borrow_mut(|pool| pool.retain(|member| !Rc::ptr_eq(member, self)));
        hand_out();
    }
}
