//! The words of a move list.

use crate::record::heading::is_size;
use crate::text::Place;
use crate::text::clean::{Symbol, spelt};

const SEPARATORS: &str = " ,;.:-–—/|>→*_[]()\"'`!?";

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub symbols: &'a [Symbol],
    /// The separator that ends it, or a blank.
    pub after: char,
    /// How many brackets are open around it.
    pub depth: usize,
    /// The fewest that were open since the word before.
    pub floor: usize,
}

pub fn words(line: &[Symbol]) -> Vec<Word<'_>> {
    words_by_line([line]).concat()
}

pub fn words_by_line<'a>(lines: impl IntoIterator<Item = &'a [Symbol]>) -> Vec<Vec<Word<'a>>> {
    let is_separator = |symbol: &Symbol| SEPARATORS.contains(symbol.value);
    let (mut depth, mut floor) = (0_usize, 0);
    let mut word = |piece: &'a [Symbol]| {
        let (symbols, after) = match piece {
            [symbols @ .., last] if is_separator(last) => (symbols, last.value),
            symbols => (symbols, ' '),
        };
        let word = (!symbols.is_empty()).then(|| Word {
            symbols,
            after,
            depth,
            floor: std::mem::replace(&mut floor, depth),
        });
        depth =
            (depth + usize::from("([".contains(after))).saturating_sub(")]".contains(after).into());
        floor = floor.min(depth);
        word
    };
    let split =
        |line: &'a [Symbol]| line.split_inclusive(is_separator).filter_map(&mut word).collect();
    lines.into_iter().map(split).collect()
}

/// Makes `H-8` into `H8`, in a text that spells every move so. Elsewhere `B-2` may be a title's.
pub fn drop_hyphens(lines: &mut [Vec<Symbol>]) {
    let is_hyphen = |line: &[Symbol], at: usize| {
        let value = |back: usize| at.checked_sub(back).map_or(' ', |at| line[at].value);
        value(0) == '-'
            && value(1).is_ascii_alphabetic()
            && !value(2).is_alphabetic()
            && (1..3).contains(&digits(&line[at + 1..]))
    };
    let count: usize =
        lines.iter().map(|line| (0..line.len()).filter(|&at| is_hyphen(line, at)).count()).sum();
    let is_plain = |word: &Word| word.first_move().is_some_and(|name| digits(&name[1..]) > 0);
    if count < 2 || lines.iter().any(|line| words(line).iter().any(is_plain)) {
        return;
    }
    for line in lines {
        *line = (0..line.len()).filter(|&at| !is_hyphen(line, at)).map(|at| line[at]).collect();
    }
}

fn digits(symbols: &[Symbol]) -> usize {
    symbols.iter().take_while(|symbol| symbol.value.is_ascii_digit()).count()
}

impl<'a> Word<'a> {
    pub fn text(self) -> String {
        spelt(self.symbols)
    }

    pub fn place(self) -> Place {
        self.symbols[0].place
    }

    /// The number that it starts with.
    pub fn number(self) -> Option<usize> {
        let number = spelt(&self.symbols[..digits(self.symbols)]);
        (!number.is_empty()).then(|| number.parse().unwrap_or(usize::MAX))
    }

    pub fn is_number(self) -> bool {
        digits(self.symbols) == self.symbols.len()
    }

    /// `None` if it has anything but a number and then moves; else its moves.
    pub fn moves(self) -> Option<Vec<&'a [Symbol]>> {
        self.moves_lettered(|letter| letter.is_ascii_alphabetic())
    }

    /// Its first move, or none for a size or any other word.
    pub fn first_move(self) -> Option<&'a [Symbol]> {
        self.moves().filter(|_| !is_size(&self.text()))?.first().copied()
    }

    /// Whether it would be moves in another alphabet, as when the keyboard was left in Korean.
    pub fn is_shaped_like_moves(self) -> bool {
        let is_short = |name: &&[Symbol]| name.len() <= 3;
        let moves = self.moves_lettered(char::is_alphabetic).unwrap_or_default();
        self.number().is_none() && !moves.is_empty() && moves.iter().all(is_short)
    }

    fn moves_lettered(self, is_letter: fn(char) -> bool) -> Option<Vec<&'a [Symbol]>> {
        let mut word = &self.symbols[digits(self.symbols)..];
        let mut moves = Vec::new();
        while let [letter, rest @ ..] = word {
            let is_pass =
                word.get(..4).is_some_and(|start| spelt(start).eq_ignore_ascii_case("pass"));
            let length = match digits(rest) {
                _ if is_pass => 4,
                row @ 1.. if is_letter(letter.value) => 1 + row,
                _ => return None,
            };
            moves.push(&word[..length]);
            word = &word[length..];
        }
        Some(moves)
    }
}
