//! Copies text, and knows whether that has worked.

use egui::{Context, Id};

use crate::platform::{Background, Job};

pub struct Clipboard {
    background: Background,
    job: Option<Job<bool>>,
    /// The button and the text that the job is for.
    wanted: Option<(Id, String)>,
    /// The button whose text is on the clipboard.
    pub copied: Option<Id>,
}

impl Clipboard {
    pub fn new(background: Background) -> Self {
        Self { background, job: None, wanted: None, copied: None }
    }

    pub fn copy(&mut self, ctx: &Context, button: Id, text: String) {
        self.job = Some(self.background.copy(ctx, text.clone()));
        self.wanted = Some((button, text));
    }

    /// Returns a text that the browser has just refused.
    pub fn follow(&mut self) -> Option<String> {
        let result = Job::take_result(&mut self.job)?;
        let (button, text) = self.wanted.take()?;
        if result != Ok(true) {
            return Some(text);
        }
        self.copied = Some(button);
        None
    }
}
