//! The numbers in a list must count its moves, or one of them is missing.

/// The ways of counting that have fitted so far.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// What the first move's number is, if each move has its own.
    by_move: Option<usize>,
    by_pair: bool,
    last: Option<usize>,
    /// After a choice of colour, PlayOK's pairs have gaps, and its numbers only rise by one.
    pub has_gaps: bool,
    set_up_stones: usize,
}

impl Numbering {
    pub fn new(set_up_stones: usize) -> Self {
        Self { by_move: None, by_pair: true, last: None, has_gaps: false, set_up_stones }
    }

    pub fn has_begun(self) -> bool {
        self.last.is_some()
    }

    /// Whether this number may stand after so many moves.
    pub fn admits(&mut self, number: usize, played: usize) -> bool {
        let first = number.checked_sub(played);
        if self.last.is_none() {
            let from_zero = (played == 0).then_some(0);
            let usual = [Some(1), Some(1 + self.set_up_stones), from_zero].contains(&first);
            self.by_move = first.filter(|_| usual);
        }
        let follows =
            self.last.replace(number).is_some_and(|last| Some(last) == number.checked_sub(1));
        self.by_move = self.by_move.filter(|_| self.by_move == first);
        self.by_pair &= number == played / 2 + 1;
        self.by_move.is_some() || self.by_pair || self.has_gaps && follows
    }
}
