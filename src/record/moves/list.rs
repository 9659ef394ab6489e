//! The moves of a list, among move numbers, choices of colour and a result.

use super::word::{Word, words};
use crate::omok::{Board, Color, Variation};
use crate::text::{Error, clean::Symbol, clean::spelt, joined};

/// What may follow the last move, with its separators as blanks.
const ENDINGS: [&str; 11] = [
    "1 0", "0 1", "1 2 1 2", "½ ½", "0 5 0 5", "resign", "resigns", "resigned", "draw", "timeout",
    "기권",
];

fn without_ending<'a, 'b>(mut words: &'a [Word<'b>]) -> &'a [Word<'b>] {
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

pub fn play(game: &mut Variation, words: &[Word]) -> Result<(), Error> {
    let mut last_number = None;
    for &word in without_ending(words) {
        let played = game.moves().len();
        // PlayOK numbers its lists, and writes the colour that a player takes after the opening.
        let is_choice = ["black", "white", "swap"].contains(&word.text().to_lowercase().as_str());
        if is_choice && last_number.is_some() && played >= 3 {
            continue;
        }
        // A bare number that does not count the moves may be one: `19` for `i9`.
        let counts = |number: usize| {
            word.is_number() && ".):".contains(word.after)
                || [played + 1, played / 2 + 1].contains(&number)
                || last_number == number.checked_sub(1) && number > 0
                || played == 0 && number == 0
        };
        let moves = word.moves().filter(|_| word.number().is_none_or(counts));
        for name in moves.ok_or_else(|| game.bad_move(&word.text()).at(word.place()))? {
            let chosen = game.move_named(&spelt(name));
            chosen.and_then(|chosen| game.play(chosen)).map_err(|error| error.at(name[0].place))?;
        }
        last_number = word.number().or(last_number);
    }
    Ok(())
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
