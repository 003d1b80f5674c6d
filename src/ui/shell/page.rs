//! Puts the app in a page of a browser.

use std::sync::Arc;

use super::App;
use super::tasks::serve_tasks;
use crate::platform::web::{Web, is_worker, run_page};

/// The page and its workers load the same program, and each takes its own part. Returns at once.
pub(crate) fn open_page() {
    if is_worker() {
        serve_tasks();
    } else {
        run_page(|ctx| App::new(ctx, Arc::new(Web), None));
    }
}
