//! Our own format for a proof: a heading, and a line for each position in which the winner's move
//! is given. `docs/proofs.md` describes it.

use super::entry::{Entries, Request};
use super::heading::size_in;
use super::messages::{NEWER_PROOF, PROOF_LINE};
use super::tree::notes::{Notes, RESULT, WINS_IN};
use super::tree::{Builder, Id, Step, Tree};
use super::value::color_letter;
use crate::omok::{Board, Color, Move, Point, Rule, Variation};
use crate::text::{Error, Place, choice::excerpt};

const MAGIC: &str = "star-omok proof ";
const VERSION: &str = "1";

/// A reply of the defender's, and the winner's answer to it.
#[cfg(feature = "internals")]
pub struct Line {
    /// The defender's moves since the start, this one included.
    pub depth: usize,
    /// `None` at the start, where the winner is to move.
    pub reply: Option<Move>,
    pub answer: Point,
    pub length: Option<u8>,
}

#[cfg(feature = "internals")]
pub fn write(rule: Rule, winner: Color, start: &crate::omok::Setup, lines: &[Line]) -> String {
    let (size, turn) = (start.board.size(), start.turn);
    let mut text = format!("{MAGIC}{VERSION}\nrule {rule}\nsize {size}\nwinner {winner}\n");
    for &color in Color::ALL {
        text += color.name();
        text.extend(start.board.stones_of(color).map(|point| format!(" {point}")));
        text += "\n";
    }
    text += &format!("turn {turn}\n");
    for Line { depth, reply, answer, length } in lines {
        let reply = reply.map_or("-".to_owned(), |reply| reply.to_string());
        let length = length.map_or("?".to_owned(), |length| length.to_string());
        text += &format!("{depth} {reply} {answer} {length}\n");
    }
    text
}

fn unpadded(text: &str) -> &str {
    text.trim_start_matches(|symbol: char| symbol == '\u{feff}' || symbol.is_whitespace())
}

pub fn opening(text: &str) -> Option<usize> {
    unpadded(text).starts_with(MAGIC).then_some(0)
}

pub fn read(text: &str, _: Request) -> Entries<'_> {
    let mut reader = Reader { lines: text.lines(), number: 0 };
    let tree = reader.tree().map_err(|error| error.at(Place { line: reader.number, column: 1 }));
    Box::new(std::iter::once(tree.map(Into::into)))
}

struct Reader<'a> {
    lines: std::str::Lines<'a>,
    /// Of the line last taken.
    number: usize,
}

fn unexpected(form: &str, found: &str) -> Error {
    PROOF_LINE.with("form", form).with("found", excerpt(found)).into()
}

impl<'a> Reader<'a> {
    fn next_line(&mut self) -> Option<&'a str> {
        let counted = self.lines.by_ref().inspect(|_| self.number += 1);
        counted.map(|line| unpadded(line).trim_end()).find(|line| !line.is_empty())
    }

    fn field(&mut self, name: &str) -> Result<&'a str, Error> {
        let line = self.next_line().unwrap_or_default();
        line.strip_prefix(name).map(str::trim).ok_or_else(|| unexpected(&format!("{name} …"), line))
    }

    fn tree(&mut self) -> Result<Tree, Error> {
        let version = self.field(MAGIC.trim())?;
        if version != VERSION {
            return Err(NEWER_PROOF.with("found", excerpt(version)).into());
        }
        let mut heading = Notes::naming(Some(self.field("rule")?.parse::<Rule>()?));
        let mut board = Board::new(size_in(self.field("size")?)?)?;
        let winner: Color = self.field("winner")?.parse()?;
        heading.set(RESULT, &format!("{}+", color_letter(winner)));
        for &color in Color::ALL {
            for name in self.field(color.name())?.split_whitespace() {
                board.place(name.parse()?, color)?;
            }
        }
        let turn = self.field("turn")?.parse()?;
        let start = Variation::set_up(board.size(), board.stones().collect(), Some(turn))?;
        let mut builder = Builder::new();
        let root = builder.add_start(&start, heading)?;
        if turn == winner
            && let Some(line) = self.next_line()
        {
            let ["0", "-", answer, length] = words(line)[..] else {
                return Err(unexpected("0 - h8 25", line));
            };
            let first = add_answer(&mut builder, root, &mut board, winner, answer, length)?;
            self.add_replies(&mut builder, (first, board), winner)?;
        } else {
            self.add_replies(&mut builder, (root, board), winner)?;
        }
        Ok(builder.finish())
    }

    fn add_replies(
        &mut self,
        builder: &mut Builder,
        first: (Id, Board),
        winner: Color,
    ) -> Result<(), Error> {
        let mut path = vec![first];
        while let Some(line) = self.next_line() {
            let bad_line = || unexpected(&format!("{} h9 i9 24", path.len()), line);
            let [depth, reply, answer, length] = words(line)[..] else { return Err(bad_line()) };
            let depth = depth.parse().ok().filter(|depth| (1..=path.len()).contains(depth));
            let depth = depth.ok_or_else(bad_line)?;
            path.truncate(depth);
            let ((parent, mut board), reply) = (path[depth - 1].clone(), reply.parse::<Move>()?);
            reply.point().map_or(Ok(()), |point| board.place(point, winner.opponent()))?;
            let replied = builder.add(parent, Step::of_move(winner.opponent(), reply.point()))?;
            path.push((add_answer(builder, replied, &mut board, winner, answer, length)?, board));
        }
        Ok(())
    }
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

fn add_answer(
    builder: &mut Builder,
    parent: Id,
    board: &mut Board,
    winner: Color,
    answer: &str,
    length: &str,
) -> Result<Id, Error> {
    let point: Point = answer.parse()?;
    board.place(point, winner)?;
    let id = builder.add(parent, Step::Place(winner, point))?;
    if length != "?" {
        length.parse::<std::num::NonZeroU8>().map_err(|_| unexpected("24", length))?;
        let mut notes = Notes::default();
        notes.set(WINS_IN, length);
        builder.annotate(id, notes)?;
    }
    Ok(id)
}
