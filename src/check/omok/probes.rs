//! Plain lines in the middle of the board, and what a program answers to them.

use super::ASCODE_ANSWERS;
use super::coord::{Coord, coord, plain};
use crate::check::runner::Runner;
use crate::check::{Input, Judge, TestResult, messages};
use crate::omok::{Color, Direction};
use crate::text::Message;

/// A program's answer for one board.
#[derive(Clone, Copy)]
pub struct Answer {
    pub winner: i32,
    /// The row and the column, as printed.
    place: Option<(i32, i32)>,
}

impl Answer {
    pub fn read(judge: Judge, output: &str) -> Option<Self> {
        if judge.printed_stone().is_none() {
            let winner = ASCODE_ANSWERS.iter().position(|&answer| answer == output.trim())?;
            return Some(Self { winner: winner as i32, place: None });
        }
        let numbers: Option<Vec<i32>> =
            output.split_ascii_whitespace().map(|word| word.parse().ok()).collect();
        match numbers?[..] {
            [winner] => Some(Self { winner, place: None }),
            // A program that goes on after a win prints more.
            [winner, row, col, ..] => Some(Self { winner, place: Some((row, col)) }),
            _ => None,
        }
    }

    pub fn coord(self) -> Option<Coord> {
        self.place.map(|(row, col)| coord(row.saturating_sub(1), col.saturating_sub(1)))
    }
}

/// What a program made of one pattern, alone in the middle, in each direction and colour.
pub struct Probes(Vec<(Direction, Color, Option<Answer>)>);

impl Probes {
    pub async fn run(runner: &Runner, judge: Judge, pattern: &str) -> Self {
        let boards = plain(pattern);
        let inputs = boards.iter().map(|(.., board)| Input::Omok(judge, vec![board.clone()]));
        let results = runner.all(inputs.collect()).await;
        let answer = |((direction, color, _), result): (_, TestResult)| {
            (direction, color, Answer::read(judge, &result.execution.output))
        };
        Self(boards.into_iter().zip(results).map(answer).collect())
    }

    pub fn answer(&self, direction: Direction, color: Color) -> Option<Answer> {
        self.0.iter().find(|probe| (probe.0, probe.1) == (direction, color))?.2
    }

    /// The directions in which something holds for both colours.
    pub fn directions(&self, holds: impl Fn(Direction, Color) -> bool) -> Vec<Direction> {
        let both = |&direction: &Direction| Color::ALL.iter().all(|&color| holds(direction, color));
        Direction::FOUR.into_iter().filter(both).collect()
    }

    /// The name of the colour for which something always holds, if it never does for the other.
    pub fn only_color(&self, holds: impl Fn(Direction, Color) -> bool) -> Option<Message> {
        let alone = |&&only: &&Color| {
            self.0.iter().all(|&(direction, color, _)| holds(direction, color) == (color == only))
        };
        Color::ALL.iter().find(alone).map(|&color| color_name(color))
    }
}

pub fn color_name(color: Color) -> Message {
    [&messages::BLACK, &messages::WHITE][color as usize].message()
}

pub fn direction_names(directions: &[Direction]) -> Vec<Message> {
    let names = [&messages::EAST, &messages::SOUTH_EAST, &messages::SOUTH, &messages::NORTH_EAST];
    directions.iter().map(|&direction| names[direction as usize].message()).collect()
}
