use super::prelude::*;
use crate::report::scan::{BoardScan, MAX_PIXELS, check_picture_size};
use crate::scan::geometry::{Vector, vector};
use crate::scan::{Hints, picture::Pyramid, scan};
use crate::text::Error;
use js_sys::{Uint8Array, Uint8ClampedArray};

parameter! {
    /// RGBA pixels, as an `ImageData` has them.
    struct Pixels {
        width: usize,
        height: usize,
        #[tsify(type = "Uint8ClampedArray | Uint8Array")]
        data: Vec<u8>,
    } => Pyramid = pixels
}

fields! {
    options ScanOptions {
        /// The board's number of lines, for a picture that shows a part of it.
        size "size": Option<usize> = Argument::size,
        /// Where the outermost lines cross, clockwise from the top left, if the grid is missed.
        corners "corners": Option<Vec<(f32, f32)>> = corners,
    }
}

fn pixels(given: &Argument) -> Result<Pyramid, Error> {
    given.check_is_object("{ width, height, data }")?;
    let side = |name| given.field(name).whole(1..=MAX_PIXELS);
    let (width, height, data) = (side("width")?, side("height")?, given.field("data"));
    check_picture_size(width, height)?;
    let length = 4 * width * height;
    let is_whole = |found: u32| u64::from(found) == length;
    let bytes =
        match (data.value.dyn_ref::<Uint8ClampedArray>(), data.value.dyn_ref::<Uint8Array>()) {
            (Some(bytes), _) if is_whole(bytes.length()) => bytes.to_vec(),
            (_, Some(bytes)) if is_whole(bytes.length()) => bytes.to_vec(),
            _ => return Err(data.wrong(&format!("a Uint8ClampedArray of {length} bytes"))),
        };
    Ok(Pyramid::new(width as usize, height as usize, &bytes))
}

fn corners(given: &Argument) -> Result<Vec<(f32, f32)>, Error> {
    let coordinate = |given: &Argument| {
        let number = given.value.as_f64().filter(|number| number.abs() < MAX_PIXELS as f64);
        number.map(|number| number as f32).ok_or_else(|| given.wrong("a number of pixels"))
    };
    let corner = |given: &Argument| match given.list(2, coordinate)?[..] {
        [x, y] => Ok((x, y)),
        _ => Err(given.wrong("[x, y]")),
    };
    Some(given.list(4, corner)?)
        .filter(|all| all.len() == 4)
        .ok_or_else(|| given.wrong("four corners"))
}

/// Reads a board from a screenshot, a diagram or a photo. `board` is `null` if there is none.
#[wasm_bindgen(js_name = scanBoard)]
pub fn scan_board(picture: Ts<Pixels>, options: Option<Ts<ScanOptions>>) -> Answer<BoardScan> {
    let picture = picture.read("picture")?;
    let ScanOptions { size, corners } = options.read("options")?;
    let corners: Option<[Vector; 4]> =
        corners.map(|all| std::array::from_fn(|at| vector(all[at].0, all[at].1)));
    answer(&BoardScan::from(scan(&picture, Hints { size, corners }).as_ref()))
}
