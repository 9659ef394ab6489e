use super::omok::{self, Stones};
use super::{Note, plain};
use crate::omok::{Move, Point, Variation};
use crate::record::game::Game;
use crate::scan::{Doubt, Scan, geometry::Vector};
use crate::text::{Error, Message};

crate::text::templates! {
    NO_BOARD "scan-no-board"
    PLACEMENT "scan-placement"
    COUNT "scan-count"
    NUMBERS "scan-numbers"
    SEVERAL_BOARDS "scan-several-boards"
    NO_STONES "scan-no-stones"
    PICTURE_TOO_LARGE "picture-too-large"
}

/// More than a phone's camera gives.
pub const MAX_PIXELS: u64 = 64_000_000;

pub fn check_picture_size(width: u64, height: u64) -> Result<(), Error> {
    if width * height <= MAX_PIXELS {
        return Ok(());
    }
    let message = PICTURE_TOO_LARGE.with("max", MAX_PIXELS / 1_000_000);
    Err(message.with("width", width).with("height", height).into())
}

plain! {
    /// A point of the board, in pixels from the picture's top left corner.
    PointPlace {
        point: Point,
        x: i32,
        y: i32,
    }

    BoardScan {
        /// `null` if the picture has no board.
        board: Option<Stones>,
        /// The game in order, as a `Game` lists it; `null` if the stones have no numbers.
        moves: Option<Vec<Move>>,
        /// How many of the moves only list stones that have no number.
        setup_length: usize,
        /// Points whose stone or number may have been misread.
        unsure: Vec<Point>,
        /// What is in doubt about the whole.
        warnings: Vec<Note>,
        /// Where the outermost lines cross, clockwise from the top left.
        corners: Option<[(i32, i32); 4]>,
        /// Each point that the picture shows.
        places: Vec<PointPlace>,
    }
}

/// The numbered stones as moves, after the others as set-up stones.
pub fn game_of(Scan { board, order, .. }: &Scan) -> Option<Game> {
    let order = order.as_ref()?;
    let bare = board.stones().filter(|(point, _)| !order.contains(point)).collect();
    let mut line = Variation::set_up(board.size(), bare, board.get(*order.first()?)).ok()?;
    order.iter().try_for_each(|&point| line.play(point.into())).ok()?;
    Game::listing(line, None).ok()
}

fn message(doubt: Doubt) -> Message {
    match doubt {
        Doubt::Placement => PLACEMENT.message(),
        Doubt::NoStones => NO_STONES.message(),
        Doubt::Count => COUNT.message(),
        Doubt::Numbers => NUMBERS.message(),
        Doubt::SeveralBoards => SEVERAL_BOARDS.message(),
    }
}

impl From<Option<&Scan>> for BoardScan {
    fn from(scan: Option<&Scan>) -> Self {
        let pixel = |place: Vector| (place.x.round() as i32, place.y.round() as i32);
        let placed = |&(point, place): &(Point, Vector)| {
            let (x, y) = pixel(place);
            PointPlace { point, x, y }
        };
        let game = scan.and_then(game_of);
        let doubts = scan.map(|scan| scan.doubts.iter().copied().map(message).collect());
        Self {
            board: scan.map(|scan| (&scan.board).into()),
            moves: game.as_ref().map(|game| omok::Game::from(game).moves),
            setup_length: game.map_or(0, |game| game.setup_length()),
            unsure: scan.map(|scan| scan.unsure.clone()).unwrap_or_default(),
            warnings: doubts.unwrap_or(vec![NO_BOARD.message()]).iter().map(Note::from).collect(),
            corners: scan.map(|scan| scan.corners.map(pixel)),
            places: scan.iter().flat_map(|scan| &scan.places).map(placed).collect(),
        }
    }
}
