//! A collection of games: their main lines, who played them and who won, indexed by position.

pub mod explore;
mod file;
pub mod import;

use super::index::{Pattern, PositionIndex, Zobrist};
use super::messages::NO_SUCH_NODE;
use super::tree::{Builder, Step, Tree, notes, notes::Notes};
use crate::omok::{Color, Move, Point, Rule, Setup, Variation, symmetry::Symmetry};
use crate::text::Error;

/// The properties that are kept of each game.
const HEADING: [&str; 5] =
    [notes::PLAYERS[0], notes::PLAYERS[1], notes::EVENT, notes::DATE, notes::RESULT];
/// In place of a point's index.
const PASS: u16 = u16::MAX;

crate::text::named! {
    // A stored collection holds a result's place in this list.
    GameResult "result" {
        Unknown "unknown"
        Black "black"
        White "white"
        Draw "draw"
    }
}

impl GameResult {
    /// As records spell it, such as `B+R`, `0-1` or `Draw`.
    pub fn spelt(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let spellings: [(_, _, &[&str]); 3] = [
            (Self::Black, "b", &["b+", "1-0", "1:0"]),
            (Self::White, "w", &["w+", "0-1", "0:1"]),
            (Self::Draw, "0", &["draw", "jigo", "1/2", "0.5", "½"]),
        ];
        spellings.into_iter().find_map(|(result, whole, starts)| {
            (text == whole || starts.iter().any(|start| text.starts_with(start))).then_some(result)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Row {
    /// Where its moves end. They are listed as a `Game` lists them, so the colours take turns.
    end: u32,
    setup_length: u16,
    size: u8,
    rule: Option<Rule>,
    result: GameResult,
    /// For each of `HEADING`, one of the texts.
    heading: [u32; HEADING.len()],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    rows: Vec<Row>,
    moves: Vec<u16>,
    /// Each once.
    texts: Vec<String>,
    index: PositionIndex,
}

/// One game of a collection.
#[derive(Clone, Copy)]
pub struct StoredGame<'a> {
    row: &'a Row,
    moves: &'a [u16],
    texts: &'a [String],
}

fn decoded(code: u16) -> Move {
    if code == PASS { Move::Pass } else { Point::from_index(code.into()).into() }
}

fn turned(chosen: Move, symmetry: Symmetry, size: usize) -> Move {
    chosen.point().map(|point| symmetry.apply(point, size)).into()
}

impl<'a> StoredGame<'a> {
    /// Black, white, the event, the date and the result, as the record spelt them.
    pub fn heading(self) -> [&'a str; HEADING.len()] {
        self.row.heading.map(|text| &*self.texts[text as usize])
    }

    pub fn result(self) -> GameResult {
        self.row.result
    }

    /// Without the set-up stones.
    pub fn move_count(self) -> usize {
        self.moves.len() - usize::from(self.row.setup_length)
    }

    /// The stones of so many listed moves.
    fn stones(self, count: usize) -> impl Iterator<Item = (Point, Color)> {
        let stone = |(at, &code): (usize, &u16)| Some((decoded(code).point()?, Color::ALL[at % 2]));
        self.moves[..count].iter().enumerate().filter_map(stone)
    }

    /// The key of its first position, and of each after a stone is played.
    fn each_key(self, mut visit: impl FnMut(u32)) {
        let (mut hash, setup_length) =
            (Zobrist::new(self.row.size.into()), self.row.setup_length.into());
        self.stones(setup_length).for_each(|(point, color)| hash.toggle(point, color));
        visit(hash.key());
        for (at, &code) in self.moves.iter().enumerate().skip(setup_length) {
            if let Move::Place(point) = decoded(code) {
                hash.toggle(point, Color::ALL[at % 2]);
                visit(hash.key());
            }
        }
    }

    /// The game, turned so that it has this position and marked to open there, if it has it.
    pub fn tree_at(self, position: &Setup) -> Result<Tree, Error> {
        let (size, setup_length) = (self.row.size.into(), self.row.setup_length.into());
        let reached = self.reach(position, &Pattern::new(&position.board));
        let (length, symmetry) = reached.unwrap_or((self.moves.len(), Symmetry::Same));
        let stones =
            self.stones(setup_length).map(|(point, color)| (symmetry.apply(point, size), color));
        let mut line =
            Variation::set_up(size, stones.collect(), Some(Color::ALL[setup_length % 2]))?;
        for &code in &self.moves[setup_length..] {
            line.play(turned(decoded(code), symmetry, size))?;
        }
        let (mut heading, mut opening) = (Notes::naming(self.row.rule), Notes::default());
        HEADING.iter().zip(self.heading()).for_each(|(name, text)| heading.set(name, text));
        opening.set(notes::OPENS_HERE, "1");
        let mut builder = Builder::new();
        let mut nodes = vec![builder.add_start(&line, heading)?];
        for (color, chosen) in line.played() {
            nodes.push(builder.add(nodes[nodes.len() - 1], Step::of_move(color, chosen.point()))?);
        }
        builder.annotate(nodes[length - setup_length], opening)?;
        Ok(builder.finish())
    }

    /// How many listed moves lead to a position, and what turns the game's board into its.
    #[inline]
    fn reach(self, position: &Setup, pattern: &Pattern) -> Option<(usize, Symmetry)> {
        if usize::from(self.row.size) != position.board.size() {
            return None;
        }
        let (mut placed, mut length) = (0, 0);
        while placed < pattern.stone_count
            || length < self.row.setup_length.into()
            || length % 2 != position.turn as usize
        {
            placed += usize::from(*self.moves.get(length)? != PASS);
            length += 1;
        }
        Some((length, pattern.symmetries(self.stones(length)).iter().next()?))
    }
}

impl Collection {
    pub fn game_count(&self) -> usize {
        self.rows.len()
    }

    /// They are numbered from 0, in the order in which they were added.
    #[inline]
    pub fn game(&self, id: usize) -> Result<StoredGame<'_>, Error> {
        let row = self.rows.get(id).ok_or_else(|| NO_SUCH_NODE.message())?;
        let start = id.checked_sub(1).map_or(0, |before| self.rows[before].end);
        Ok(StoredGame {
            row,
            moves: &self.moves[start as usize..row.end as usize],
            texts: &self.texts,
        })
    }

    fn games(&self) -> impl Iterator<Item = StoredGame<'_>> {
        (0..self.rows.len()).flat_map(|id| self.game(id))
    }
}
