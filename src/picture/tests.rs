use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use rand::RngExt;

use super::drawn::{Drawn, Style, Treatment, Verdict};
use super::*;

const SMALL: [u32; 2] = [560, 520];

fn png(image: &RgbImage) -> Vec<u8> {
    let mut file = Vec::new();
    image.write_to(&mut Cursor::new(&mut file), ImageFormat::Png).unwrap();
    file
}

fn verdicts(treatment: Treatment, has_corners: bool) -> Vec<Verdict> {
    let verdict =
        |seed: u64| Drawn::new(seed, Style::in_turn(seed), treatment, SMALL).verdict(has_corners);
    (0..12).map(verdict).collect()
}

fn assert_mostly_read(verdicts: &[Verdict], least: usize) {
    let exact = verdicts.iter().filter(|&&verdict| verdict == Verdict::Exact).count();
    assert!(exact >= least && !verdicts.contains(&Verdict::Misread), "{verdicts:?}");
}

#[test]
fn screenshots_in_every_style_are_read_exactly() {
    assert_mostly_read(&verdicts(Treatment::Clean, false), 12);
}

#[test]
fn scaled_and_compressed_ones_are_read_or_refused_but_never_misread() {
    assert_mostly_read(&verdicts(Treatment::Compressed, false), 10);
}

#[test]
fn with_its_corners_a_tilted_photo_with_glare_is_read() {
    assert_mostly_read(&verdicts(Treatment::Photo, true), 10);
}

#[test]
fn a_screenshot_of_this_game_is_read() {
    let reading = decode(include_bytes!("../../tests/fixtures/mars-9.png"))
        .unwrap()
        .find_board(None)
        .unwrap();
    let level = crate::game::Challenge::find("mars-9").unwrap();
    let values: Vec<u8> = level.puzzle().board().values().collect();
    let lit = values.iter().position(|&value| value == 1);
    assert_eq!(reading.sort(&[None, lit]), Ok(Sorted { values, doubts: vec![false; 25] }));
    assert!(!reading.is_grid_in_doubt);
}

#[test]
fn a_third_color_is_in_doubt_unless_it_is_named() {
    let drawn = (0..)
        .map(|seed| Drawn::new(seed, Style::Flat, Treatment::Clean, SMALL))
        .find(|drawn| drawn.states == 3)
        .unwrap();
    let reading = decode(&drawn.file).unwrap().find_board(None).unwrap();
    let named = drawn.named();
    let sorted = reading.sort(&named[..2]).unwrap();
    assert_eq!(sorted.doubts, drawn.values.iter().map(|&value| value == 2).collect::<Vec<_>>());

    let twin = drawn.values.iter().rposition(|&value| value == 0);
    assert_eq!(reading.sort(&[named[0], twin]), Err(NamingError::Alike(0, 1)));
    assert_eq!(reading.sort(&[None, Some(1_000)]), Err(NamingError::NoCell));
}

#[test]
fn a_picture_with_no_board_has_none() {
    let mut rng = crate::testing::seeded(25);
    let noise = RgbImage::from_fn(300, 200, |_, _| Rgb(rng.random()));
    let stripes = RgbImage::from_fn(300, 200, |x, _| Rgb([(x / 20 % 2 * 200) as u8; 3]));
    let shades = RgbImage::from_fn(300, 200, |x, y| Rgb([x as u8, y as u8, 90]));
    for image in [
        noise,
        stripes,
        shades,
        RgbImage::new(300, 200),
        RgbImage::new(1, 1),
        RgbImage::new(900, 1),
        RgbImage::new(2, 3_000),
    ] {
        assert!(
            decode(&png(&image)).unwrap().find_board(None).is_none(),
            "{:?}",
            image.dimensions()
        );
    }
}

#[test]
fn a_photo_is_turned_the_way_that_its_camera_was_held() {
    let marked = RgbImage::from_fn(64, 32, |x, y| Rgb([if x < 16 && y < 16 { 255 } else { 0 }; 3]));
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    // One entry: orientation 6, which is a quarter turn clockwise.
    encoder
        .set_exif_metadata(
            b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".to_vec(),
        )
        .unwrap();
    marked.write_with_encoder(encoder).unwrap();

    let picture = decode(&file).unwrap();
    assert_eq!((picture.size(), picture.original_size()), ([32, 64], [32, 64]));
    assert!(picture.rgb()[0] < 50 && picture.rgb()[3 * 31] > 200);
}

#[test]
fn a_damaged_or_a_huge_file_is_refused() {
    let file = png(&RgbImage::new(40, 40));
    assert_eq!(decode(&file[..file.len() / 2]), Err(PictureError::Undecodable));
    assert_eq!(decode(b"GIF89a\0\0"), Err(PictureError::Undecodable));

    // Only the header says that it is huge.
    let mut huge = file.clone();
    huge[16..24].copy_from_slice(&[0, 0, 39, 16, 0, 0, 39, 16]);
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&huge[12..29]);
    huge[29..33].copy_from_slice(&sum.to_be_bytes());
    assert_eq!(decode(&huge), Err(PictureError::TooLarge));
}
