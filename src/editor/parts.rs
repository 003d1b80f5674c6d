//! A draft that has been taken apart for an edit.

use crate::puzzle::{Description, Puzzle, Rules, Target};

/// It need not be valid.
pub(super) struct Parts {
    pub description: Description,
    pub values: Vec<u8>,
}

impl Parts {
    pub fn recolor(&mut self, colors: u8) {
        let Description { goal, target, .. } = &mut self.description;
        let picture =
            if let Some(Target::Picture(values)) = target { &mut values[..] } else { &mut [] };
        for value in self.values.iter_mut().chain(picture).chain([goal]) {
            *value = colors.saturating_sub(1).min(*value);
        }
        self.description.colors = colors;
    }

    pub fn assembled(mut self) -> Option<Puzzle> {
        // The order gives way, or the player could change nothing that it depends on.
        if !self.description.can_be_ordered() {
            self.description.only = None;
        }
        Puzzle::new(Rules::new(self.description).ok()?, &self.values).ok()
    }
}
