//! Figures as the pages of a PDF.

mod typeface;

use glam::Vec2;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::figure::{Figure, Ink, Outline, Shape, Words};
use super::pages::Surface;
use typeface::Typefaces;

const POINTS_PER_MILLIMETER: f32 = 72.0 / 25.4;
const BLACK: f32 = 0.0;
const WHITE: f32 = 1.0;

pub(super) struct Document {
    pdf: Pdf,
    next_id: Ref,
    /// In millimeters.
    paper: Vec2,
    /// The contents of each page that is done.
    finished: Vec<Ref>,
    page: Content,
    typefaces: Typefaces,
}

impl Surface for Document {
    fn draw(&mut self, figure: &Figure) {
        for shape in &figure.shapes {
            self.draw_shape(shape);
        }
        for words in &figure.words {
            self.draw_words(words);
        }
    }

    fn turn_page(&mut self) {
        let page = std::mem::replace(&mut self.page, blank_page(self.paper));
        let id = self.next_id.bump();
        self.pdf.stream(id, &compressed(&page.finish())).filter(Filter::FlateDecode);
        self.finished.push(id);
    }
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

/// On it, lengths are in millimeters from the top left corner.
fn blank_page(paper: Vec2) -> Content {
    let mut page = Content::new();
    let scale = POINTS_PER_MILLIMETER;
    page.transform([scale, 0.0, 0.0, -scale, 0.0, scale * paper.y]);
    page
}

/// To a hundredth of a millimeter, which keeps the file small.
fn rounded(point: Vec2) -> Vec2 {
    (100.0 * point).round() / 100.0
}

impl Document {
    pub fn new(paper: Vec2) -> Self {
        Self {
            pdf: Pdf::new(),
            next_id: Ref::new(1),
            paper,
            finished: Vec::new(),
            page: blank_page(paper),
            typefaces: Typefaces::new(),
        }
    }

    pub fn finish(mut self, title: &str, language: &str) -> Vec<u8> {
        self.turn_page();
        let Self { mut pdf, mut next_id, paper, finished, typefaces, .. } = self;
        let [catalog, tree, information] = [(); 3].map(|()| next_id.bump());
        let fonts = typefaces.embed(&mut pdf, &mut next_id);
        let pages: Vec<Ref> = finished.iter().map(|_| next_id.bump()).collect();
        let size = POINTS_PER_MILLIMETER * paper;
        for (&id, contents) in pages.iter().zip(finished) {
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, size.x, size.y)).contents(contents);
            page.resources().fonts().pairs(fonts.iter().copied());
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.catalog(catalog).pages(tree).lang(TextStr(language));
        pdf.document_info(information).title(TextStr(&crate::notation::excerpt(title)));
        pdf.finish()
    }

    fn draw_shape(&mut self, shape: &Shape) {
        let page = &mut self.page;
        page.save_state();
        match shape.ink {
            Ink::Solid => page.set_fill_gray(BLACK),
            Ink::Line(width) => page.set_line_width(width),
            Ink::Dashes(width) => {
                page.set_line_width(width).set_dash_pattern([Ink::DASH * width], 0.0)
            }
            Ink::LineAroundWhite(width) => page.set_line_width(width).set_fill_gray(WHITE),
        };
        match &shape.outline {
            Outline::Line(points) => trace(page, points),
            Outline::Polygon(corners) => {
                trace(page, corners);
                page.close_path();
            }
            Outline::Circle(center, radius) => trace_circle(page, *center, *radius),
        }
        match shape.ink {
            Ink::Solid => page.fill_nonzero(),
            Ink::Line(_) | Ink::Dashes(_) => page.stroke(),
            Ink::LineAroundWhite(_) => page.fill_nonzero_and_stroke(),
        };
        page.restore_state();
    }

    fn draw_words(&mut self, words: &Words) {
        let spans = self.typefaces.set(&words.text, words.is_bold);
        let width: f32 = spans.iter().map(|span| span.ems * words.size).sum();
        let start =
            rounded(if words.is_centered { words.at - width / 2.0 * Vec2::X } else { words.at });
        let page = &mut self.page;
        page.set_fill_gray(if words.is_white { WHITE } else { BLACK });
        // The page is upside down to a font.
        page.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, start.y]);
        for span in spans {
            page.set_font(span.font, words.size);
            if let Some(text) = &span.unembedded {
                page.begin_marked_content_with_properties(Name(b"Span"))
                    .properties()
                    .actual_text(TextStr(text));
            }
            page.show(Str(&span.codes));
            if span.unembedded.is_some() {
                page.end_marked_content();
            }
        }
        page.end_text();
    }
}

fn trace(page: &mut Content, points: &[Vec2]) {
    for (place, point) in points.iter().copied().map(rounded).enumerate() {
        if place == 0 {
            page.move_to(point.x, point.y);
        } else {
            page.line_to(point.x, point.y);
        }
    }
}

/// As four cubic curves, since a PDF has no circles.
fn trace_circle(page: &mut Content, center: Vec2, radius: f32) {
    const HANDLE: f32 = 0.5523;

    let mut from = radius * Vec2::X;
    let start = rounded(center + from);
    page.move_to(start.x, start.y);
    for _ in 0..4 {
        let to = from.perp();
        let [first, second, end] =
            [from + HANDLE * to, to + HANDLE * from, to].map(|point| rounded(center + point));
        page.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        from = to;
    }
    page.close_path();
}
