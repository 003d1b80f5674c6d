//! Writes on a thread of its own, so that a slow disk never holds up a press.
//!
//! Only the newest state is written, and a write that fails is tried again until it succeeds or the
//! game ends.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::keeper::Keeper;
use super::save::SaveFile;
use super::{Notice, Settings};

const RETRY: Duration = Duration::from_secs(2);

pub(super) enum Order {
    Save(SaveFile),
    Settings(Settings),
    /// Answers whether the progress was reset.
    Reset(Sender<bool>),
}

/// What the player is to be told.
#[derive(Default)]
pub(super) struct News {
    pub failure: Option<String>,
    pub notices: Vec<Notice>,
}

pub(super) struct Writer {
    pub save: Keeper<SaveFile>,
    pub settings: Keeper<Settings>,
    pub news: Arc<Mutex<News>>,
}

impl Writer {
    /// Runs until the orders end. `wake` is called whenever there is news.
    pub fn work(mut self, orders: &Receiver<Order>, wake: impl Fn()) {
        loop {
            let is_idle = self.save.pending.is_none() && self.settings.pending.is_none();
            let next = orders.recv_timeout(if is_idle { Duration::MAX } else { RETRY });
            let is_last_chance = matches!(next, Err(RecvTimeoutError::Disconnected));
            let (mut notices, mut answers) = (Vec::new(), Vec::new());
            for order in next.into_iter().chain(orders.try_iter()) {
                match order {
                    Order::Save(save) => self.save.pending = Some(save),
                    Order::Settings(settings) => self.settings.pending = Some(settings),
                    Order::Reset(asker) => {
                        let result = self.save.reset(&mut notices);
                        answers.push((asker, result.is_ok()));
                        notices.push(result.map_or_else(
                            |error| Notice::NotReset { reason: error.to_string() },
                            |kept| Notice::Reset { kept },
                        ));
                    }
                }
            }
            let failure = self
                .save
                .flush(&mut notices)
                .and(self.settings.flush(&mut notices))
                .err()
                .map(|error| error.to_string());

            let mut news = self.news.lock().unwrap_or_else(PoisonError::into_inner);
            notices.retain(|notice| !news.notices.contains(notice));
            let is_new = news.failure != failure || !notices.is_empty();
            news.failure = failure;
            news.notices.extend(notices);
            drop(news);
            if is_new {
                wake();
            }
            for (asker, answer) in answers {
                let _ = asker.send(answer);
            }
            if is_last_chance {
                return;
            }
        }
    }
}
