//! Files from and to the player, and the clipboard.

use egui::Context;

use super::App;
use crate::platform::{BroughtFile, FileSource, Offer};
use crate::store::{self, ReadError};
use crate::ui::screens::{Errand, Note};
use crate::ui::style::{problems, tr};

impl App {
    /// `then` gets the start of the file, which is enough to tell if it is past the limit. While a dialog is open, no
    /// second one opens.
    pub(super) fn open_bytes(
        &mut self,
        source: FileSource,
        max_mebibytes: u64,
        then: impl FnOnce(&mut Self, &Context, BroughtFile) + 'static,
    ) {
        if matches!(source, FileSource::Dialog | FileSource::Photo)
            && self.jobs.is_under_way(Errand::OpenFile)
        {
            return;
        }
        let max_bytes = store::bytes_to_read(max_mebibytes);
        let job =
            self.background.ask(|platform, reply| platform.bring_file(source, max_bytes, reply));
        self.jobs.start(Errand::OpenFile, job, then);
    }

    /// The same for text. It is `None` if no file was chosen.
    pub(super) fn open_file(
        &mut self,
        source: FileSource,
        max_mebibytes: u64,
        then: impl FnOnce(&mut Self, Result<Option<String>, ReadError>) + 'static,
    ) {
        self.open_bytes(source, max_mebibytes, move |app, _, brought| {
            let text = brought.map(|bytes| store::decode(&bytes?, max_mebibytes));
            then(app, text.transpose());
        });
    }

    /// Offers the contents as a file, and tells the player `when_saved` if they take it.
    pub(super) fn save_file(
        &mut self,
        name: &'static str,
        contents: impl Into<Vec<u8>>,
        when_saved: String,
    ) {
        if self.jobs.is_under_way(Errand::SaveFile) {
            return;
        }
        let job = self
            .background
            .ask(|platform, reply| platform.offer_file(name, contents.into(), reply));
        self.jobs.start(Errand::SaveFile, job, |app, _, offered| {
            let text = match offered {
                Ok(Offer::Saved) => when_saved,
                Ok(Offer::SavedUnasked(file)) => {
                    tr!(app, "saved-unasked", file = file.display().to_string())
                }
                Ok(Offer::Cancelled) => tr!(app, "progress-no-place"),
                Err(error) => return app.fail_to_save(&error.into()),
            };
            app.jobs.note = Some(Note::plain(Errand::SaveFile, text));
        });
    }

    pub(super) fn fail_to_save(&mut self, error: &ReadError) {
        let reason = problems::file(&self.preferences.texts, error);
        let text = tr!(self, "progress-not-exported", reason = reason);
        self.jobs.note = Some(Note::problem(Errand::SaveFile, text));
    }

    /// `then` learns whether the text is on the clipboard.
    pub(super) fn copy(
        &mut self,
        ctx: &Context,
        text: String,
        then: impl FnOnce(&mut Self, bool) + 'static,
    ) {
        let job = self.background.ask(|platform, reply| platform.copy(ctx, text, reply));
        self.jobs.start(Errand::Copy, job, |app, _, is_copied| then(app, is_copied));
    }
}
