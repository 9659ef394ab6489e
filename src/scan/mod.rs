//! Reading a board from a picture. See docs/scan.md.

pub mod assignment;
pub mod classifier;
pub mod geometry;
pub mod glyphs;
mod grid;
mod lattice;
pub mod network;
mod numbers;
pub mod picture;
mod placement;
mod seeds;
mod stones;

use crate::omok::{Board, Color, Point, SIZES};
use geometry::Vector;
use grid::Grid;
use lattice::Cell;
use numbers::Numbering;
use picture::Pyramid;
use placement::Placement;

/// What the user knows of the board.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// One of `SIZES`.
    pub size: Option<usize>,
    /// Where the outermost lines cross, clockwise from the top left.
    pub corners: Option<[Vector; 4]>,
}

/// What may be wrong with a reading as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The picture does not say how large the board is, or which part of it is shown.
    Placement,
    /// No game could have so many more stones of one colour.
    Count,
    /// The stones have numbers that make no game.
    Numbers,
    SeveralBoards,
    /// Nobody scans an empty board, so its stones may be of a kind that is not known.
    NoStones,
}

pub struct Scan {
    pub board: Board,
    /// The numbered stones, in order. Their colours take turns.
    pub order: Option<Vec<Point>>,
    pub unsure: Vec<Point>,
    pub doubts: Vec<Doubt>,
    /// Each point that the picture shows and its place there, in reading order.
    pub places: Vec<(Point, Vector)>,
    /// As `Hints` takes them.
    pub corners: [Vector; 4],
}

/// `None` if the picture has no board.
pub fn scan(picture: &Pyramid, Hints { size, corners }: Hints) -> Option<Scan> {
    let (size, most) = (size.map(|size| size as i32), *SIZES.end() as i32);
    let mut grids = match corners {
        Some(corners) => {
            Vec::from_iter(Grid::between(picture, corners, size, size.unwrap_or(most)))
        }
        None => Grid::find(picture, most),
    };
    let Grid { lattice, extent } = grids.first_mut()?;
    lattice.reconsider(picture, *extent);
    let grid = &grids[0];
    // A size that is too small for the picture would lose stones.
    let fitting = size.filter(|&size| size >= grid.extent.cols.max(grid.extent.rows));
    let (stones, mut unsure) = stones::read(picture, grid);
    // A bowl of stones, or a pattern, that passed for a grid.
    if corners.is_none() && 2 * unsure.len() > grid.extent.cells().count() {
        return None;
    }
    let numbering = numbers::read(picture, grid, &stones);
    let mut order: Option<Vec<Cell>> = None;
    if let Numbering::Read { order: indices, unsure: doubtful } = &numbering {
        order = Some(indices.iter().map(|&stone| stones[stone].cell).collect());
        unsure.extend(doubtful.iter().map(|&stone| stones[stone].cell));
    }
    let opening = order.as_ref().filter(|order| order.len() == stones.len()).map(|order| order[0]);
    let Placement { size: lines, first, is_known } =
        placement::place(picture, grid, fitting, opening);
    let point = |(col, row): Cell| {
        let (col, row) = (col - grid.extent.first.0 + first.0, row - grid.extent.first.1 + first.1);
        Point::new(col as usize, (lines - 1 - row) as usize).expect("the grid lies on the board")
    };
    let mut board = Board::new(lines as usize).expect("a placement has one of the sizes");
    for stone in &stones {
        board.place(point(stone.cell), stone.color).expect("each stone has a cell of its own");
    }
    let black = stones.iter().filter(|stone| stone.color == Color::Black).count();
    let doubts = [
        (Doubt::Placement, !is_known || fitting != size),
        (Doubt::Count, black.abs_diff(stones.len() - black) > 1),
        (Doubt::NoStones, stones.is_empty()),
        (Doubt::Numbers, matches!(numbering, Numbering::Unreadable)),
        (Doubt::SeveralBoards, grids.iter().filter(|grid| grid.stone_count() > 0).count() > 1),
    ];
    Some(Scan {
        board,
        order: order.map(|order| order.into_iter().map(point).collect()),
        unsure: grid.extent.cells().filter(|cell| unsure.contains(cell)).map(point).collect(),
        doubts: doubts.into_iter().filter_map(|(doubt, holds)| holds.then_some(doubt)).collect(),
        places: grid
            .extent
            .cells()
            .map(|cell| (point(cell), grid.lattice.frame(cell).origin))
            .collect(),
        corners: grid.corners(),
    })
}
