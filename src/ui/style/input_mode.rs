//! What the player is playing with.

use egui::{Context, Id};

/// Whichever was used last.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum InputMode {
    Keyboard,
    #[default]
    Mouse,
    Touch,
}

impl InputMode {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn store(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}
