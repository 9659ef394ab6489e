//! Finds out which of a program's arrays hold the board or the star, and how.
//!
//! Names tell nothing. The program is run on inputs whose cells are easy to tell apart, and an array
//! is the board if the values that it gives back are the board's.

use super::events::{Access, Trace};
use crate::check::instrument::Sites;
use crate::check::{Input, Language};
use crate::omok::{Board, Color, JUDGE_SIZE};
use crate::random::Random;
use crate::star::{Star, hexagram};
use std::collections::BTreeMap;

const SIZE: i64 = JUDGE_SIZE as i64;

/// An array's name and how many indices it takes.
type Array = (String, usize);
/// The values that were seen at each place of an array.
type Seen = BTreeMap<Vec<i64>, Vec<i64>>;

/// A character counts as its code.
fn number(value: &str) -> Option<i64> {
    match value.as_bytes() {
        [b'\'' | b'"', symbol, b'\'' | b'"'] => Some(i64::from(*symbol)),
        _ => value.parse::<i32>().ok().map(i64::from),
    }
}

fn place(sites: &Sites, access: &Access) -> Option<(Array, Vec<i64>)> {
    let indices: Option<Vec<_>> =
        access.indices.iter().map(|index| index.parse::<i32>().ok().map(i64::from)).collect();
    Some(((sites.accesses[access.site].array.clone(), access.indices.len()), indices?))
}

fn seen(sites: &Sites, trace: &Trace) -> BTreeMap<Array, Seen> {
    let mut arrays = BTreeMap::<Array, Seen>::new();
    for access in trace.steps.iter().flat_map(|step| &step.accesses) {
        if let Some(((array, indices), value)) =
            place(sites, access).zip(access.value.as_deref().and_then(number))
        {
            let values = arrays.entry(array).or_default().entry(indices).or_default();
            if !values.contains(&value) {
                values.push(value);
            }
        }
    }
    arrays
}

/// How indices become a row and a column.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The width of the empty margin.
    border: i64,
    is_transposed: bool,
    /// 2 where a row is kept as its line of input, spaces and all.
    spacing: i64,
    /// The length of a row, where one index counts through all rows.
    stride: i64,
    /// Python counts a negative index from the far end.
    wraps: bool,
}

impl Grid {
    fn all(rank: usize, wraps: bool) -> impl Iterator<Item = Self> {
        let strides = if rank == 1 { SIZE..=2 * SIZE + 2 } else { 1..=1 };
        strides.flat_map(move |stride| {
            let shapes = [(false, 1), (true, 1), (false, 2)];
            (0..=10).flat_map(move |border| {
                shapes.map(|(is_transposed, spacing)| Self {
                    border,
                    is_transposed,
                    spacing,
                    stride,
                    wraps,
                })
            })
        })
    }

    /// In reading order.
    fn cell(self, indices: &[i64]) -> Option<usize> {
        let wrapped = |index: i64| {
            if self.wraps && self.border == 0 && index < 0 { index + SIZE } else { index }
        };
        let (row, col) = match *indices {
            [row, col] => (wrapped(row), wrapped(col)),
            [index] => (index.div_euclid(self.stride), index.rem_euclid(self.stride)),
            _ => return None,
        };
        let (row, col) = (col % self.spacing == 0)
            .then_some((row - self.border, col / self.spacing - self.border))?;
        let (row, col) = if self.is_transposed { (col, row) } else { (row, col) };
        ((0..SIZE).contains(&row) && (0..SIZE).contains(&col))
            .then_some((row * SIZE + col) as usize)
    }
}

pub enum Layout {
    Board(Grid),
    /// The cell at each place, and what is added to a value from 1 to 12 to store it.
    Star {
        cells: BTreeMap<Vec<i64>, usize>,
        offset: i64,
    },
}

#[derive(Default)]
pub struct Layouts(BTreeMap<Array, Layout>);

/// Inputs like this one that show a layout: a crowded board on which no line is long enough to end
/// the program early, or stars that differ in every cell.
pub fn calibration_inputs(input: &Input) -> Vec<Input> {
    let Input::Omok(judge, _) = input else {
        let mut stars: Vec<Star> = Vec::new();
        for answer in hexagram::answers(&Star::HEXAGRAM) {
            let differs =
                |other: &Star| other.cells().zip(answer.cells()).all(|(one, two)| one != two);
            if stars.len() < 3 && stars.iter().all(differs) {
                stars.push(*answer);
            }
        }
        return (0..).zip(stars).map(|(cell, star)| Input::Star(star.with(cell, None))).collect();
    };
    let (mut board, mut random) = (Board::for_judge(), Random::new(1));
    for (index, point) in board.points().enumerate() {
        // No more than two alike in any direction.
        let color = Color::ALL[(index / JUDGE_SIZE + index % JUDGE_SIZE / 2) % 2];
        board.set(point, Some(color).filter(|_| random.below(3) > 0));
    }
    vec![Input::Omok(*judge, vec![board])]
}

impl Layouts {
    pub fn infer(language: Language, sites: &Sites, runs: &[(Input, Trace)]) -> Self {
        let seen: Vec<_> = runs.iter().map(|(_, trace)| seen(sites, trace)).collect();
        let layout = |array: &Array| match &runs[0].0 {
            Input::Omok(_, boards) => {
                board_layout(&boards[0], array.1, seen[0].get(array)?, language)
            }
            Input::Star(_) => {
                let stars = runs.iter().zip(&seen).filter_map(|((input, _), seen)| match input {
                    Input::Star(star) => Some((star, seen.get(array)?)),
                    Input::Omok(..) => None,
                });
                star_layout(&stars.collect::<Vec<_>>())
            }
        };
        let arrays = seen.first().into_iter().flat_map(BTreeMap::keys);
        Self(arrays.filter_map(|array| Some((array.clone(), layout(array)?))).collect())
    }

    /// The cell that an access is to and, for a star, the value that the cell then has.
    pub fn locate(&self, sites: &Sites, access: &Access) -> Option<(usize, Option<Option<u8>>)> {
        let (array, indices) = place(sites, access)?;
        match self.0.get(&array)? {
            Layout::Board(grid) => Some((grid.cell(&indices)?, None)),
            Layout::Star { cells, offset } => {
                let stored = access.value.as_deref().and_then(number);
                let value = |stored: i64| {
                    u8::try_from(stored - offset).ok().filter(|value| (1..=12).contains(value))
                };
                Some((*cells.get(&indices)?, stored.map(value)))
            }
        }
    }
}

fn board_layout(board: &Board, rank: usize, seen: &Seen, language: Language) -> Option<Layout> {
    let stones: Vec<_> = board
        .points()
        .map(|point| board.get(point).map_or(0, |color| i64::from(color.number())))
        .collect();
    let score = |grid: Grid| {
        let (mut agreeing, mut differing) = (0, 0);
        for (cell, values) in
            seen.iter().filter_map(|(indices, values)| Some((grid.cell(indices)?, values)))
        {
            let agrees =
                values.iter().any(|value| [0, i64::from(b'0')].contains(&(value - stones[cell])));
            agreeing += i64::from(agrees && stones[cell] != 0);
            differing += i64::from(!agrees);
        }
        agreeing - 10 * differing
    };
    let scored = Grid::all(rank, language == Language::Python).map(|grid| (score(grid), grid));
    // The first is the plainest.
    let (best, grid) = scored.min_by_key(|&(score, _)| -score)?;
    (best >= 12).then_some(Layout::Board(grid))
}

fn star_layout(runs: &[(&Star, &Seen)]) -> Option<Layout> {
    let cells_with = |offset: i64| {
        let holds = |indices: &Vec<i64>, cell: usize| {
            let known =
                runs.iter().filter_map(|(star, seen)| Some((star.get(cell)?, seen.get(indices)?)));
            let agreeing: Vec<_> =
                known.map(|(value, seen)| seen.contains(&(i64::from(value) + offset))).collect();
            agreeing.len() >= 2 && !agreeing.contains(&false)
        };
        let only_cell = |indices: &Vec<i64>| match (0..12)
            .filter(|&cell| holds(indices, cell))
            .collect::<Vec<_>>()[..]
        {
            [cell] => Some((indices.clone(), cell)),
            _ => None,
        };
        (
            runs.iter()
                .flat_map(|(_, seen)| seen.keys())
                .filter_map(only_cell)
                .collect::<BTreeMap<_, _>>(),
            offset,
        )
    };
    let (cells, offset) = [0, -1, i64::from(b'A') - 1]
        .map(cells_with)
        .into_iter()
        .max_by_key(|(cells, _)| cells.len())?;
    (cells.len() >= 6).then_some(Layout::Star { cells, offset })
}
