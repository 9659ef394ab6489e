//! Move lists as people paste them: `h8i9j10`, `H8, I9`, `1. h8 i9 2. j10`.
//!
//! A first line such as `19x19 renju` gives the size and the rule.

use super::{USUAL_SIZE, rule_in, sized_game};
use crate::omok::{Move, game::Game, messages};
use crate::text::clean::{self, Symbol};
use crate::text::{Error, Place, joined};

/// `None` if the word has anything but moves and move numbers; else its moves.
fn moves_in(mut word: &[Symbol]) -> Option<Vec<&[Symbol]>> {
    let digits =
        |from: &[Symbol]| from.iter().take_while(|symbol| symbol.value.is_ascii_digit()).count();
    word = &word[digits(word)..];
    let mut moves = Vec::new();
    while let [letter, rest @ ..] = word {
        let is_pass =
            word.get(..4).is_some_and(|start| clean::spelt(start).eq_ignore_ascii_case("pass"));
        let length = match digits(rest) {
            _ if is_pass => 4,
            row @ 1.. if letter.value.is_ascii_alphabetic() => 1 + row,
            _ => return None,
        };
        moves.push(&word[..length]);
        word = &word[length..];
    }
    Some(moves)
}

fn is_size(word: &str) -> bool {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    word.split_once(['x', 'X']).is_some_and(|(width, height)| is_number(width) && is_number(height))
}

pub fn read(text: &str, size: usize) -> Result<Game, Error> {
    let mut game = Game::new(size, None)?;
    let mut has_heading = false;
    let fence = |line: &Vec<Symbol>| clean::spelt(line).trim_start().starts_with("```");
    for line in clean::symbol_lines(text).filter(|line| !fence(line)) {
        let separators = |symbol: &Symbol| " ,;.:-–/|>→*[]()\"'`".contains(symbol.value);
        let words: Vec<&[Symbol]> =
            line.split(separators).filter(|word| !word.is_empty()).collect();
        let has_move = |word: &&[Symbol]| {
            !is_size(&clean::spelt(word)) && moves_in(word).is_some_and(|moves| !moves.is_empty())
        };
        // Words before the first move are a title, unless one may be that move mistyped.
        let title = match words.iter().position(has_move) {
            _ if !game.moves().is_empty() => 0,
            Some(first) => words[..first].iter().take_while(|word| is_title_word(word)).count(),
            None => words.iter().take_while(|word| words.len() > 1 || is_title_word(word)).count(),
        };
        for word in &words[..title] {
            let (spelt, named_rule) = (clean::spelt(word), game.rule);
            if is_size(&spelt) {
                game = sized_game(&spelt).map_err(|error| error.at(word[0].place))?;
                has_heading = true;
            }
            game.rule = named_rule.or(rule_in(&spelt));
        }
        for word in &words[title..] {
            let bad = || game.bad_move(&clean::spelt(word)).at(word[0].place);
            for name in moves_in(word).ok_or_else(bad)? {
                game.play_named(&clean::spelt(name)).map_err(|error| error.at(name[0].place))?;
            }
        }
    }
    if game.moves().is_empty() && !has_heading {
        return Err(messages::NO_GAME.message().at(Place { line: 1, column: 1 }));
    }
    Ok(game)
}

fn is_title_word(word: &[Symbol]) -> bool {
    let has_digit = word.iter().any(|symbol| symbol.value.is_ascii_digit());
    let has_letter = word.iter().any(|symbol| symbol.value.is_ascii_alphabetic());
    !has_letter || (!has_digit && word.len() > 2) || is_size(&clean::spelt(word))
}

pub fn write(game: &Game) -> String {
    let (size, moves) =
        (game.size(), joined(game.moves().iter().map(|&point| Move::from(point)), " "));
    match game.rule() {
        Some(rule) => format!("{size}x{size} {rule}\n{moves}\n"),
        None if size != USUAL_SIZE || moves.is_empty() => format!("{size}x{size}\n{moves}\n"),
        None => moves + "\n",
    }
}
