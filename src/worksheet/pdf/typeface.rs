//! Sets text in the game's own fonts, and embeds the glyphs that were used.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::compressed;
use crate::fonts;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
const JAPAN: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Japan1"), supplement: 6 };
/// For what our fonts lack, such as a rare kanji. A viewer supplies this standard font, or one like it.
const VIEWERS_FONT: Name = Name(b"HeiseiKakuGo-W5");
/// A PDF measures glyphs in thousandths of an em.
const EM: f32 = 1000.0;

/// A stretch of text in one font.
pub(super) struct Span {
    pub font: Name<'static>,
    pub codes: Vec<u8>,
    pub ems: f32,
    /// Its text, if it is left to the viewer's font.
    pub unembedded: Option<String>,
}

struct Typeface {
    /// Six capitals and a plus mark it as a subset.
    name: Name<'static>,
    file: &'static [u8],
    font: FontRef<'static>,
    remapper: GlyphRemapper,
    /// The character and the width of each glyph that is used, by its number in the subset.
    used: BTreeMap<u16, (char, f32)>,
}

pub(super) struct Typefaces {
    /// Latin and Japanese, regular and then bold.
    faces: [[Typeface; 2]; 2],
    needs_viewers_font: bool,
}

impl Typefaces {
    pub fn new() -> Self {
        let regular = [
            Typeface::new(b"STARSA+Inter-Regular", fonts::LATIN),
            Typeface::new(b"STARSB+Mplus1-Regular", fonts::JAPANESE),
        ];
        let bold = [
            Typeface::new(b"STARSC+Inter-SemiBold", fonts::LATIN_SEMIBOLD),
            Typeface::new(b"STARSD+Mplus1-SemiBold", fonts::JAPANESE_SEMIBOLD),
        ];
        Self { faces: [regular, bold], needs_viewers_font: false }
    }

    pub fn set(&mut self, text: &str, is_bold: bool) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        for symbol in text.chars() {
            let own = self.faces[usize::from(is_bold)].iter_mut().find_map(|face| face.set(symbol));
            self.needs_viewers_font |= own.is_none();
            let span = own.unwrap_or_else(|| Span {
                font: VIEWERS_FONT,
                codes: symbol
                    .encode_utf16(&mut [0; 2])
                    .iter()
                    .flat_map(|unit| unit.to_be_bytes())
                    .collect(),
                ems: 1.0,
                unembedded: Some(symbol.into()),
            });
            match spans.last_mut() {
                Some(last) if last.font == span.font && span.unembedded.is_none() => {
                    last.codes.extend(span.codes);
                    last.ems += span.ems;
                }
                _ => spans.push(span),
            }
        }
        spans
    }

    /// Returns each font that was used, under the name that its spans have.
    pub fn embed(self, pdf: &mut Pdf, next_id: &mut Ref) -> Vec<(Name<'static>, Ref)> {
        let used = self.faces.into_iter().flatten().filter(|face| !face.used.is_empty());
        let mut fonts: Vec<_> = used.map(|face| (face.name, face.embed(pdf, next_id))).collect();
        if self.needs_viewers_font {
            fonts.push((VIEWERS_FONT, name_viewers_font(pdf, next_id)));
        }
        fonts
    }
}

impl Typeface {
    fn new(name: &'static [u8], file: &'static [u8]) -> Self {
        let font = FontRef::new(file).expect("the tests read every embedded font");
        Self { name: Name(name), file, font, remapper: GlyphRemapper::new(), used: BTreeMap::new() }
    }

    /// `None` if the font lacks the character.
    fn set(&mut self, symbol: char) -> Option<Span> {
        let glyph = self.font.charmap().map(symbol)?;
        let width =
            self.font.glyph_metrics(Size::new(EM), LocationRef::default()).advance_width(glyph)?;
        let code = self.remapper.remap(glyph.to_u32().try_into().ok()?);
        self.used.entry(code).or_insert((symbol, width));
        Some(Span {
            font: self.name,
            codes: code.to_be_bytes().into(),
            ems: width / EM,
            unembedded: None,
        })
    }

    fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Ref {
        let [whole, glyphs, descriptor, outlines, characters] = [(); 5].map(|()| next_id.bump());
        pdf.type0_font(whole)
            .base_font(self.name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(characters);
        // The subset numbers its glyphs from 1, with no gaps.
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type0)
            .base_font(self.name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .widths()
            .consecutive(1, self.used.values().map(|&(_, width)| width));
        describe(pdf, descriptor, self.name).font_file3(outlines);

        let subset = subsetter::subset(self.file, 0, &self.remapper)
            .expect("the tests subset every embedded font");
        let table = FontRef::new(&subset).ok().and_then(|font| font.table_data(Tag::new(b"CFF ")));
        let table = table.expect("these fonts have their outlines in CFF");
        pdf.stream(outlines, &compressed(table.as_bytes()))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));

        // With this, the text can be searched and copied.
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, &(symbol, _)) in &self.used {
            map.pair(code, symbol);
        }
        pdf.cmap(characters, &map.finish());
        whole
    }
}

fn name_viewers_font(pdf: &mut Pdf, next_id: &mut Ref) -> Ref {
    let [whole, glyphs, descriptor] = [(); 3].map(|()| next_id.bump());
    pdf.type0_font(whole)
        .base_font(VIEWERS_FONT)
        .encoding_predefined(Name(b"UniJIS-UTF16-H"))
        .descendant_font(glyphs);
    pdf.cid_font(glyphs)
        .subtype(CidFontType::Type0)
        .base_font(VIEWERS_FONT)
        .system_info(JAPAN)
        .font_descriptor(descriptor)
        .default_width(EM);
    describe(pdf, descriptor, VIEWERS_FONT);
    whole
}

/// The measures are only hints, by which a viewer sizes a selection.
fn describe<'a>(pdf: &'a mut Pdf, id: Ref, name: Name) -> pdf_writer::writers::FontDescriptor<'a> {
    let mut descriptor = pdf.font_descriptor(id);
    descriptor
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(-200.0, -300.0, 1300.0, 1100.0))
        .italic_angle(0.0)
        .ascent(900.0)
        .descent(-220.0)
        .cap_height(730.0)
        .stem_v(80.0);
    descriptor
}
