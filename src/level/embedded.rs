//! A pack that is part of the program.

use std::sync::{Arc, OnceLock};

use super::Pack;

/// Each is read when it is first needed, so that no one wait is long.
pub(super) struct Embedded {
    text: &'static str,
    pack: OnceLock<Arc<Pack>>,
}

impl Embedded {
    pub const fn new(text: &'static str) -> Self {
        Self { text, pack: OnceLock::new() }
    }

    pub fn pack(&self) -> &Arc<Pack> {
        self.pack.get_or_init(|| {
            Pack::from_ron(self.text).expect("the tests read every embedded pack").into()
        })
    }
}
