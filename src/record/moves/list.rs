//! The moves of a list, among move numbers, variations, choices of colour and a result.

use super::numbering::Numbering;
use super::word::{Word, words};
use crate::omok::{Board, Color, Variation};
use crate::record::messages::{DOUBTFUL_ALTERNATIVE, MOVE_NUMBER};
use crate::record::tree::{Builder, Id, Step};
use crate::text::{Error, clean::Symbol, clean::spelt, joined};

/// What may follow the last move, with its separators as blanks.
const ENDINGS: [&str; 28] = [
    "1 0",
    "0 1",
    "1 2 1 2",
    "½ ½",
    "0 5 0 5",
    "resign",
    "resigns",
    "resigned",
    "draw",
    "timeout",
    "기권",
    "무승부",
    "흑승",
    "백승",
    "흑 승",
    "백 승",
    "흑 승리",
    "백 승리",
    "흑 불계승",
    "백 불계승",
    "흑 기권",
    "백 기권",
    "흑 차례",
    "백 차례",
    "black wins",
    "white wins",
    "black resigns",
    "white resigns",
];

pub fn without_ending<'a, 'b>(mut words: &'a [Word<'b>]) -> &'a [Word<'b>] {
    let is_ending = |words: &[Word]| {
        ENDINGS.contains(&joined(words.iter().map(|word| word.text()), " ").to_lowercase().as_str())
    };
    while let Some(start) =
        (words.len().saturating_sub(4)..words.len()).find(|&at| is_ending(&words[at..]))
    {
        words = &words[..start];
    }
    words
}

/// The main line, or a variation in brackets.
struct Branch {
    variation: Variation,
    /// The game's start, and the node of each move.
    nodes: Vec<Id>,
    numbering: Numbering,
    depth: usize,
}

impl Branch {
    /// A variation takes the place of the last move, as in chess.
    fn aside(&self, depth: usize) -> Result<Self, Error> {
        let kept = self.variation.moves().len().saturating_sub(1);
        let (variation, nodes) = (self.variation.first_moves(kept)?, self.nodes[..=kept].to_vec());
        Ok(Self { variation, nodes, numbering: self.numbering, depth })
    }

    fn count(&mut self, word: Word) -> Result<(), Error> {
        let played = self.variation.moves().len();
        match word.number() {
            Some(number) if !self.numbering.admits(number, played) => {
                // A bare number may be a move mistyped: `19` for `i9`.
                let fault = match word.is_number() && ".):".contains(word.after) {
                    true => MOVE_NUMBER.with("found", word.text()).with("move", played + 1).into(),
                    false => self.variation.bad_move(&word.text()),
                };
                Err(fault.at(word.place()))
            }
            _ => Ok(()),
        }
    }

    fn play(&mut self, builder: &mut Builder, name: &[Symbol]) -> Result<(), Error> {
        let (color, chosen) = (self.variation.end().turn, self.variation.move_named(&spelt(name))?);
        self.variation.play(chosen)?;
        let step = Step::of_move(color, chosen.point());
        builder.add(self.nodes[self.nodes.len() - 1], step).map(|node| self.nodes.push(node))
    }
}

/// Adds the moves after a game's start, and returns the main line's nodes.
pub fn play(
    builder: &mut Builder,
    (start, variation): (Id, Variation),
    words: &[Word],
) -> Result<Vec<Id>, Error> {
    let numbering = Numbering::new(variation.set_up_stones().len());
    // Brackets around the first move are around the list.
    let depth = words.iter().find(|word| word.first_move().is_some()).map_or(0, |word| word.depth);
    let mut branch = Branch { variation, nodes: vec![start], numbering, depth };
    // A number belongs to the next move, in whichever branch that is.
    let (mut parents, mut numbers, mut floor) = (Vec::new(), Vec::new(), usize::MAX);
    for &word in without_ending(words) {
        floor = floor.min(word.floor);
        // PlayOK numbers its lists, and writes the colour that a player takes after the opening.
        let is_choice = ["black", "white", "swap"].contains(&word.text().to_lowercase().as_str());
        if is_choice && branch.numbering.has_begun() && branch.variation.moves().len() >= 3 {
            branch.numbering.has_gaps = true;
            continue;
        }
        if word.is_number() {
            numbers.push(word);
            continue;
        }
        while let Some(parent) = parents.pop_if(|_| floor < branch.depth) {
            branch = parent;
        }
        if word.depth > branch.depth {
            let aside = branch.aside(word.depth)?;
            parents.push(std::mem::replace(&mut branch, aside));
        }
        floor = usize::MAX;
        // After moves without numbers, `5. g7, g8` offers fifth moves.
        let is_late = parents.is_empty() && branch.nodes.len() > 1 && !branch.numbering.has_begun();
        if let Some(number) = numbers.first().filter(|number| is_late && number.after == '.') {
            return Err(DOUBTFUL_ALTERNATIVE.message().at(number.place()));
        }
        numbers.drain(..).try_for_each(|number| branch.count(number))?;
        let moves =
            word.moves().ok_or_else(|| branch.variation.bad_move(&word.text()).at(word.place()))?;
        branch.count(word)?;
        for name in moves {
            branch.play(builder, name).map_err(|error| error.at(name[0].place))?;
        }
    }
    let mut main_line = parents.into_iter().next().unwrap_or(branch);
    numbers.into_iter().try_for_each(|number| main_line.count(number))?;
    Ok(main_line.nodes)
}

/// Sets up black's stones and white's. The list's first move is black's all the same.
pub fn set_up(size: usize, groups: &[Vec<Symbol>; 2]) -> Result<Variation, Error> {
    let (mut stones, mut board) = (Vec::new(), Board::new(size)?);
    for (group, &color) in groups.iter().zip(Color::ALL) {
        for word in words(group) {
            let names = word.moves().filter(|_| word.number().is_none());
            for name in names.unwrap_or(vec![word.symbols]) {
                let placed = spelt(name).parse().and_then(|at| board.place(at, color).map(|()| at));
                stones.push((placed.map_err(|error| error.at(name[0].place))?, color));
            }
        }
    }
    Variation::set_up(size, stones, Some(Color::Black))
}
