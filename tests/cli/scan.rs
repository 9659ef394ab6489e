#[path = "../plain/picture.rs"]
#[expect(dead_code, reason = "the library's tests use the rest")]
mod picture;

use crate::run;
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbaImage, codecs::png::PngEncoder};
use picture::Drawing;
use serde_json::json;
use star_omok::Color;
use std::io::Cursor;

/// The first `bare` stones have no number.
fn picture(bare: usize) -> DynamicImage {
    let stones = ["h8", "i9", "j7", "c12", "g9"].into_iter().enumerate();
    let stones = stones.map(|(at, name)| {
        (name.parse().unwrap(), Color::ALL[at % 2], if at < bare { 0 } else { at + 1 })
    });
    let (width, height, rgba) = Drawing::new(15, stones.collect()).pixels();
    DynamicImage::from(RgbaImage::from_raw(width as u32, height as u32, rgba).unwrap())
        .into_rgb8()
        .into()
}

fn file(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn each_format_gives_the_game() {
    let numbered = picture(0);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP] {
        let finished = run(&["scan", "-"], file(&numbered, format));
        assert_eq!(
            (finished.status, &*finished.out, &*finished.errors),
            (0, "h8 i9 j7 c12 g9\n", "")
        );
    }
}

#[test]
fn bare_stones_are_a_position_that_the_other_commands_read() {
    let found = run(&["scan", "-", "--json"], file(&picture(5), ImageFormat::Png)).json();
    assert_eq!(
        found["board"],
        json!({ "size": 15, "black": ["g9", "h8", "j7"], "white": ["c12", "i9"] })
    );
    assert_eq!((&found["moves"], &found["unsure"]), (&json!(null), &json!([])));
    for (bare, sgf) in [(2, "AB[hh]AW[ig]\n;B[ji];W[cd];B[gg]"), (5, "AW[cd][ig]")] {
        let record = run(&["scan", "-"], file(&picture(bare), ImageFormat::Png)).out;
        let converted = run(&["convert", "--to", "sgf"], record).out;
        assert!(converted.contains(sgf), "{converted}");
    }
}

#[test]
fn a_photo_is_turned_as_its_camera_noted() {
    let (mut bytes, turned) = (Vec::new(), picture(0).rotate270());
    let mut encoder = PngEncoder::new(&mut bytes);
    // A TIFF directory with one entry: orientation 6, a quarter turn clockwise.
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into(),
        )
        .unwrap();
    turned.write_with_encoder(encoder).unwrap();
    assert_eq!(run(&["scan", "-"], bytes).out, "h8 i9 j7 c12 g9\n");
}

#[test]
fn no_board_is_a_no_and_no_picture_is_an_error() {
    let blank = file(&DynamicImage::new_rgb8(200, 200), ImageFormat::Png);
    let none = run(&["scan", "-", "--json"], blank.clone());
    assert_eq!((none.status, &none.json()["board"]), (1, &json!(null)));
    let huge =
        b"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";
    for (bytes, cause) in
        [(&b"h8 i9"[..], "expected a PNG"), (&blank[..60], "damaged"), (huge, "64 million")]
    {
        let refused = run(&["scan", "-"], bytes);
        assert!(refused.status == 2 && refused.errors.contains(cause), "{}", refused.errors);
    }
    assert_eq!(run(&["scan", "-", "--size", "40"], blank).status, 2);
}
