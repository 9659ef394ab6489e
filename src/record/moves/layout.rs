//! What the layout of a list says: where one game ends, and what may be no part of it.

use super::list::without_ending;
use super::word::{Word, words};
use crate::omok::MAX_MOVES;
use crate::record::messages::{DOUBTFUL_ALTERNATIVE, DOUBTFUL_BREAK};
use crate::text::Error;
use crate::text::clean::{Symbol, spelt};

pub type Line = Vec<Symbol>;

fn moves_in<'a>(words: &[Word<'a>]) -> Vec<&'a [Symbol]> {
    words.iter().filter_map(|word| word.first_move().and(word.moves())).flatten().collect()
}

/// A line that has moves.
struct Listing {
    first: String,
    length: usize,
    /// With set-up stones of its own, or a result.
    is_complete: bool,
}

fn listing(line: &Line) -> Option<Listing> {
    let mut parts = line.split(|symbol| symbol.value == '{');
    let words = words(parts.next()?);
    let moves = moves_in(&words);
    let is_complete = parts.next().is_some() || without_ending(&words).len() < words.len();
    Some(Listing { first: spelt(moves.first()?).to_lowercase(), length: moves.len(), is_complete })
}

/// Whether it begins as `Game 2` or `제2국` does.
fn is_game_title(line: &Line) -> bool {
    let is_count = |word: &str| {
        let number = word.trim_start_matches(['제', '第']).strip_suffix(['국', '局']);
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    match words(line)[..] {
        [first, second, ..] if first.text().eq_ignore_ascii_case("game") => second.is_number(),
        [first, ..] => is_count(&first.text()),
        [] => false,
    }
}

/// A game begins at each title. Without titles, lines are separate games if they cannot be one: all
/// begin on the same point, or each is complete.
pub fn split_into_games(lines: Vec<Line>) -> Vec<Vec<Line>> {
    let listings: Vec<_> = lines.iter().map(listing).collect();
    let listed: Vec<_> = listings.iter().flatten().collect();
    let begins_alike =
        |one: &&Listing| one.length > 1 && one.first == listed[0].first && one.first != "pass";
    let is_by_line = listed.iter().all(begins_alike) || listed.iter().all(|one| one.is_complete);
    let (mut games, mut game, mut has_moves) = (Vec::new(), Vec::new(), false);
    let mut left = listed.len();
    for (line, listing) in lines.into_iter().zip(&listings) {
        if has_moves && left > 0 && (is_by_line || is_game_title(&line)) {
            games.push(std::mem::take(&mut game));
            has_moves = false;
        }
        has_moves |= listing.is_some();
        left -= usize::from(listing.is_some());
        game.push(line);
    }
    games.push(game);
    games
}

/// Refuses moves that may as well be another game, or alternatives to the move before.
pub fn check(lines: &[Line]) -> Result<(), Error> {
    let (mut last_length, mut follows_blank) = (0, false);
    for line in lines {
        let words = words(line);
        let length = moves_in(&words).len();
        if follows_blank && length.min(last_length) > 2 && words[0].number().is_none() {
            return Err(DOUBTFUL_BREAK.message().at(words[0].place()));
        }
        (last_length, follows_blank) =
            (if words.is_empty() { last_length } else { length }, words.is_empty());
        check_slashes(line, &words)?;
    }
    Ok(())
}

/// A slash may part all moves, or join each pair. Anywhere else it means "or", or begins a remark.
fn check_slashes(line: &Line, words: &[Word]) -> Result<(), Error> {
    let moves: Vec<_> = words.iter().filter(|word| word.first_move().is_some()).collect();
    for (index, pair) in moves.windows(2).take(MAX_MOVES).enumerate() {
        let between = pair[0].place().column..pair[1].place().column;
        let is_slash =
            |symbol: &&Symbol| symbol.value == '/' && between.contains(&symbol.place.column);
        let is_odd_one =
            pair[0].after == '/' && (moves[0].after != '/' || moves[index % 2].after != '/');
        if is_odd_one || line.iter().filter(is_slash).count() > 1 {
            return Err(DOUBTFUL_ALTERNATIVE.message().at(pair[1].place()));
        }
    }
    Ok(())
}
