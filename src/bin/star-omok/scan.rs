use crate::output::{Failure, Outcome, Output, Status};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbaImage};
use star_omok::internals::omok::SIZES;
use star_omok::internals::report::scan::{BoardScan, check_picture_size, game_of};
use star_omok::internals::scan::geometry::{Vector, vector};
use star_omok::internals::scan::{Hints, Scan, picture::Pyramid, scan};
use star_omok::internals::text::{choice::within, joined};
use star_omok::{Format, write_game};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

/// In bytes. No picture within the limit on pixels needs more.
const MAX_FILE: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A screenshot, a diagram or a photo, as PNG, JPEG, GIF or WebP; - for standard input
    picture: PathBuf,
    /// The board's size, for a picture that shows a part of it [default: 15, or 19 if that is too small]
    #[arg(long)]
    size: Option<usize>,
    /// Where the outermost lines cross, in pixels and clockwise from the top left, if the grid is missed
    #[arg(long, value_name = "\"X,Y X,Y X,Y X,Y\"", value_parser = corners, allow_hyphen_values = true)]
    corners: Option<[Vector; 4]>,
}

fn corners(text: &str) -> Result<[Vector; 4], &'static str> {
    let number = |word: &str| word.parse::<f32>().ok().filter(|number| number.is_finite());
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let numbers = words.map(number).collect::<Option<Vec<f32>>>().filter(|all| all.len() == 8);
    let numbers = numbers.ok_or("expected four corners, each as x,y")?;
    Ok(std::array::from_fn(|at| vector(numbers[2 * at], numbers[2 * at + 1])))
}

/// Upright, as the camera noted.
fn decode(path: &Path) -> Result<RgbaImage, Failure> {
    let mut bytes = Vec::new();
    let read: io::Result<usize> =
        crate::input::open(Some(path))?.take(MAX_FILE).read_to_end(&mut bytes);
    read.map_err(|error| Failure::of_file(path, error))?;
    let unreadable = |error| match error {
        ImageError::Unsupported(_) => {
            Failure::of_file(path, "expected a PNG, JPEG, GIF or WebP picture")
        }
        error => Failure::of_file(path, format_args!("this picture is damaged: {error}")),
    };
    let mut decoder = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()?
        .into_decoder()
        .map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    check_picture_size(width.into(), height.into())?;
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

/// What the other commands read: the moves if the stones are numbered, and else the grid.
fn record(found: &Scan) -> Result<String, Failure> {
    Ok(match game_of(found) {
        Some(game) if game.setup_length() == 0 => write_game(&game, Format::Moves)?,
        Some(game) => write_game(&game, Format::Sgf)?,
        None => found.board.to_string(),
    })
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let size = arguments.size.map(|size| within("size", SIZES, size)).transpose()?;
    let pixels = decode(&arguments.picture)?;
    let picture = Pyramid::new(pixels.width() as usize, pixels.height() as usize, &pixels);
    let found = scan(&picture, Hints { size, corners: arguments.corners });
    let report = BoardScan::from(found.as_ref());
    out.print(&report, found.as_ref().map(record).transpose()?.unwrap_or_default())?;
    if !report.unsure.is_empty() {
        out.remark(format_args!("warning: Check these points: {}", joined(&report.unsure, " ")));
    }
    let lead = if found.is_some() { "warning: " } else { "" };
    report
        .warnings
        .iter()
        .for_each(|warning| out.remark(format_args!("{lead}{}", warning.message)));
    Ok(if found.is_some() { Status::Done } else { Status::No })
}
