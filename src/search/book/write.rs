//! Writing a book as a proof file.

use super::{Book, symmetric_map::SymmetricMap};
use crate::omok::Position;
use crate::record::proof::{self, Line};

impl Book {
    /// The text, and how many positions it holds: those that play from the start can reach, once.
    pub fn written(&self) -> (String, usize) {
        let (mut lines, goal) = (Vec::new(), &self.goal);
        self.add_lines(&goal.position(), None, 0, &mut SymmetricMap::default(), &mut lines);
        (proof::write(goal.rule, goal.winner, &goal.start, &lines), lines.len())
    }

    fn add_lines(
        &self,
        position: &Position,
        promised: Option<u8>,
        depth: usize,
        seen: &mut SymmetricMap<()>,
        lines: &mut Vec<Line>,
    ) {
        for (reply, next) in self.goal.next_turns(position) {
            if let Some(answer) = self.get(next.board())
                && answer.is_within(promised)
                && seen.insert_new(next.board(), ())
                && let Ok(answered) = next.after(answer.point.into())
            {
                let depth = depth + usize::from(reply.is_some());
                lines.push(Line { depth, reply, answer: answer.point, length: answer.length });
                self.add_lines(&answered, answer.moves_after(), depth, seen, lines);
            }
        }
    }
}
