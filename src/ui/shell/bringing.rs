//! Takes what the player pastes, drops or opens, to the page for text or to that for pictures.

use egui::{ColorImage, Context, Event};

use super::App;
use super::tasks::{FindBoard, ReadGrid};
use crate::picture::{self, Grid, Picture, PictureError};
use crate::platform::FileSource;
use crate::store::{self, ReadError};
use crate::ui::screens::solve::Shot;
use crate::ui::screens::{Errand, Note, Route, SolveStep, WorkshopPage};
use crate::ui::style::{problems, tr};
use crate::ui::widgets::focus;

const TEXT_PAGE: Route = Route::Workshop(WorkshopPage::Import);
const PICTURE_PAGE: Route = Route::Solve(SolveStep::Picture);

impl App {
    /// Takes a paste outside any field, or a dropped file.
    pub(super) fn receive_board(&mut self, ctx: &Context) {
        let is_paste = |event: &&Event| matches!(event, Event::Paste(_) | Event::PasteImage(_));
        let paste = ctx.input(|input| input.events.iter().find(is_paste).cloned());
        let dropped = ctx.input(|input| input.raw.dropped_files.first().cloned());
        match (paste, dropped) {
            (Some(Event::Paste(text)), _) if !ctx.text_edit_focused() => self.take_text(ctx, text),
            (Some(Event::PasteImage(image)), _) => {
                self.go(ctx, PICTURE_PAGE);
                let job = self.background.work_on_files(move |_| picture_of(&image));
                self.jobs.start(Errand::ReadPicture, job, Self::find_board);
            }
            (_, Some(file)) => self.open_board_file(FileSource::Dropped(file)),
            _ if self.platform.has_pasted_file() => self.open_board_file(FileSource::Clipboard),
            _ => {}
        }
    }

    pub(super) fn open_board_file(&mut self, source: FileSource) {
        let is_paste = matches!(source, FileSource::Clipboard);
        let is_photo = matches!(source, FileSource::Photo);
        self.open_bytes(source, picture::MAX_MEBIBYTES, move |app, ctx, brought| match brought {
            Some(Ok(bytes)) if is_photo || picture::is_picture(&bytes) => {
                app.take_picture(ctx, bytes)
            }
            Some(Ok(bytes)) => match store::decode(&bytes, store::MAX_MEBIBYTES) {
                Ok(text) => app.take_text(ctx, text),
                Err(error) => app.refuse_file(ctx, &error),
            },
            None | Some(Err(_)) if is_paste => {
                app.jobs.note = Some(Note::problem(Errand::OpenFile, tr!(app, "nothing-pasted")))
            }
            None => app.jobs.note = Some(Note::plain(Errand::OpenFile, tr!(app, "no-file-opened"))),
            Some(Err(error)) => app.refuse_file(ctx, &error.into()),
        });
    }

    fn refuse_file(&mut self, ctx: &Context, error: &ReadError) {
        if *self.trail.current() != PICTURE_PAGE {
            self.go(ctx, TEXT_PAGE);
        }
        self.jobs.note =
            Some(Note::problem(Errand::OpenFile, problems::file(&self.preferences.texts, error)));
    }

    fn take_text(&mut self, ctx: &Context, text: String) {
        self.go(ctx, TEXT_PAGE);
        self.views.workshop.import.begin(text);
    }

    fn take_picture(&mut self, ctx: &Context, bytes: Vec<u8>) {
        self.go(ctx, PICTURE_PAGE);
        if bytes.len() as u64 > picture::MAX_MEBIBYTES << 20 {
            return self.find_board(ctx, Err(PictureError::TooLarge));
        }
        let job = self.background.ask(|platform, reply| platform.decode_picture(bytes, reply));
        self.jobs.start(Errand::ReadPicture, job, Self::find_board);
    }

    fn find_board(&mut self, _: &Context, decoded: Result<Picture, PictureError>) {
        let picture = match decoded {
            Ok(picture) => picture,
            Err(error) => {
                let problem = problems::picture(&self.preferences.texts, &error);
                self.jobs.note = Some(Note::problem(Errand::ReadPicture, problem));
                return;
            }
        };
        let job = self.background.compute(FindBoard(picture.clone()));
        self.jobs.start(Errand::ReadPicture, job, |app, ctx, reading| {
            app.views.shot = Some(Shot::new(ctx, picture, reading));
            focus::release(ctx);
        });
    }

    pub(super) fn read_grid(&mut self, grid: Grid) {
        let Some(shot) = &self.views.shot else { return };
        let job = self.background.compute(ReadGrid(shot.picture().clone(), grid));
        self.jobs.start(Errand::ReadGrid, job, |app, _, reading| {
            if let Some(shot) = &mut app.views.shot {
                shot.take_reading(reading);
            }
        });
    }
}

fn picture_of(image: &ColorImage) -> Result<Picture, PictureError> {
    let size = image.resolution().map(|side| side.try_into().unwrap_or(u32::MAX));
    Picture::from_large_rgba(
        size,
        image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect(),
    )
}
