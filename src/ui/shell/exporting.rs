//! Takes what the Workshop exports to a file or to the clipboard.

use egui::Context;

use super::tasks::Unwritten;
use crate::platform::{Background, Crashed, Job, Offer, OfferedFile};
use crate::ui::screens::Export;
use crate::ui::screens::workshop::ExportNote;
use crate::worksheet::Answers;

#[derive(Default)]
pub struct Exporter {
    copying: Option<Job<Result<String, Unwritten>>>,
    /// Whether that text has reached the clipboard.
    copied: Option<Job<bool>>,
    /// The text of the file that will be called `file_name`.
    writing: Option<Job<Result<String, Unwritten>>>,
    file_name: &'static str,
    saving: Option<Job<OfferedFile>>,
}

impl Exporter {
    pub fn copy(&mut self, background: &Background, export: Export) {
        self.copying = Some(background.compute(export));
    }

    /// While a dialog is open, asking for it again opens no second one.
    pub fn save(&mut self, background: &Background, export: Export) {
        if self.writing.is_none() && self.saving.is_none() {
            self.file_name = file_name(&export);
            self.writing = Some(background.compute(export));
        }
    }

    /// Says how an export has ended, if one has.
    pub fn follow(&mut self, ctx: &Context, background: &Background) -> Option<ExportNote> {
        match take_text(&mut self.copying) {
            Some(Ok(text)) => self.copied = Some(background.copy(ctx, text)),
            Some(Err(note)) => return Some(note),
            None => {}
        }
        match Job::take_result(&mut self.copied) {
            Some(Ok(true)) => return Some(ExportNote::Copied),
            Some(_) => return Some(ExportNote::NotCopied),
            None => {}
        }
        match take_text(&mut self.writing) {
            Some(Ok(text)) => self.saving = Some(background.offer_file(self.file_name, text)),
            Some(Err(note)) => return Some(note),
            None => {}
        }
        Some(match Job::take_result(&mut self.saving)? {
            Ok(Ok(Offer::Saved)) => ExportNote::Saved,
            Ok(Ok(Offer::SavedUnasked(file))) => ExportNote::SavedUnasked(file),
            Ok(Ok(Offer::Cancelled)) => ExportNote::NoFileChosen,
            Ok(Err(error)) => ExportNote::Failed(error.into()),
            Err(Crashed) => ExportNote::Crashed,
        })
    }
}

fn take_text(
    job: &mut Option<Job<Result<String, Unwritten>>>,
) -> Option<Result<String, ExportNote>> {
    Some(match Job::take_result(job)? {
        Ok(Ok(text)) => Ok(text),
        Ok(Err(Unwritten::TooLarge)) => Err(ExportNote::TooLarge),
        Ok(Err(Unwritten::Pack(error))) => Err(ExportNote::Failed(error.into())),
        Ok(Err(Unwritten::Crashed)) | Err(Crashed) => Err(ExportNote::Crashed),
    })
}

fn file_name(export: &Export) -> &'static str {
    match export {
        Export::Pack(_) => "stars-out-pack.ron",
        Export::Worksheet(_, Answers::Hidden, _) => "stars-out-worksheet.svg",
        Export::Worksheet(_, Answers::Shown, _) => "stars-out-answers.svg",
        Export::MatrixCsv(_) => "matrix.csv",
        Export::KernelCsv(_) => "kernel.csv",
        Export::MatrixJson(_) => "matrix.json",
    }
}
