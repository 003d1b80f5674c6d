//! Writes what the Workshop exports. All of it may be slow.

use crate::platform::Platform;
use crate::solver::Matrix;
use crate::ui::screens::Export;
use crate::ui::screens::workshop::ExportNote;
use crate::ui::style::Translations;
use crate::worksheet;

pub fn text(export: &Export) -> Result<String, ExportNote> {
    let matrix = |rules| Matrix::new(rules).ok_or(ExportNote::TooLarge);
    match export {
        Export::Pack(pack) => pack.to_ron().map_err(|error| ExportNote::Failed(error.into())),
        Export::Worksheet(pack, answers, language) => {
            worksheet::write(pack, *answers, &Translations::new([language]))
                .map_err(|_| ExportNote::TooLarge)
        }
        Export::MatrixCsv(rules) => Ok(Matrix::csv(&matrix(rules)?.matrix)),
        Export::KernelCsv(rules) => Ok(Matrix::csv(&matrix(rules)?.kernel)),
        Export::MatrixJson(rules) => {
            serde_json::to_string(&matrix(rules)?).map_err(|_| ExportNote::Crashed)
        }
    }
}

pub fn save(platform: &dyn Platform, export: &Export) -> ExportNote {
    let name = match export {
        Export::Pack(_) => "stars-out-pack.ron",
        Export::Worksheet(_, worksheet::Answers::Hidden, _) => "stars-out-worksheet.svg",
        Export::Worksheet(_, worksheet::Answers::Shown, _) => "stars-out-answers.svg",
        Export::MatrixCsv(_) => "matrix.csv",
        Export::KernelCsv(_) => "kernel.csv",
        Export::MatrixJson(_) => "matrix.json",
    };
    let text = match text(export) {
        Ok(text) => text,
        Err(note) => return note,
    };
    let Some(file) = platform.ask_file_to_save(name) else { return ExportNote::NoFileChosen };
    match platform.write(&file, &text) {
        Ok(()) => ExportNote::Saved,
        Err(error) => ExportNote::Failed(error.into()),
    }
}
