//! What stands before a list's first move.

use super::word::Word;
use crate::omok::{Rule, messages::BAD_MOVE};
use crate::record::heading::{is_size, rule_in, size_in};
use crate::record::messages::{DOUBTFUL_TITLE, UNKNOWN_RULE};
use crate::text::{Error, choice::excerpt, joined};

const SIZE_LABELS: [&str; 4] = ["size", "boardsize", "사이즈", "크기"];
const RULE_LABELS: [&str; 4] = ["rule", "rules", "규칙", "룰"];

#[derive(Default)]
pub struct Title {
    pub size: Option<usize>,
    pub rule: Option<Rule>,
    /// Whether it says anything but the size and the rule.
    pub has_prose: bool,
}

/// Takes the title off the lines, and leaves the moves.
pub fn take(lines: &mut Vec<Vec<Word>>) -> Result<Title, Error> {
    let first_move = |words: &Vec<Word>| words.iter().position(|word| word.first_move().is_some());
    let count = lines.iter().take_while(|words| first_move(words).is_none()).count();
    let mut title = Vec::new();
    for words in lines.drain(..count) {
        check_line(&words)?;
        title.extend(words);
    }
    if let [first, rest @ ..] = &mut lines[..] {
        let before = &first[..first_move(first).unwrap_or(0)];
        let mut length = before.iter().take_while(|&&word| is_title_word(word)).count();
        // The list judges a number before its first move, unless that is a date's or a title's.
        if before.len() == 1 && before[0].is_number() && before[0].symbols.len() <= 3 {
            length = 0;
        }
        if length == before.len() && may_be_title(before, &first[length..], rest.first()) {
            let word = first[length];
            return Err(DOUBTFUL_TITLE.with("found", excerpt(&word.text())).at(word.place()));
        }
        title.extend(first.drain(..length));
    }
    let rule = rule_in(&joined(title.iter().map(|word| word.text()), " "));
    if let Some(unknown) = labelled(&title, RULE_LABELS).filter(|_| rule.is_none()) {
        return Err(UNKNOWN_RULE.with("found", excerpt(&unknown.text())).at(unknown.place()));
    }
    let lines_wide = |word: &&Word| {
        word.text().strip_suffix(['줄', '路']).is_some_and(|n| n.parse::<u8>().is_ok())
    };
    let size = title.iter().rfind(|word| is_size(&word.text()) || lines_wide(word)).copied();
    let size = size.or(labelled(&title, SIZE_LABELS).filter(|word| word.is_number()));
    let size = size.map(|word| {
        size_in(word.text().trim_end_matches(['줄', '路'])).map_err(|error| error.at(word.place()))
    });
    Ok(Title { size: size.transpose()?, rule, has_prose: title.iter().any(is_prose) })
}

/// The word after a label such as `Size:`, on the same line.
fn labelled<'a>(title: &[Word<'a>], labels: [&str; 4]) -> Option<Word<'a>> {
    let is_label = |pair: &&[Word]| {
        labels.contains(&pair[0].text().to_lowercase().as_str())
            && pair[0].place().line == pair[1].place().line
            && (pair[0].after == ':'
                || pair[0].depth > 0
                || pair[1].is_number() && labels == SIZE_LABELS)
    };
    title.windows(2).find(is_label).map(|pair| pair[1])
}

fn is_prose(word: &Word) -> bool {
    let text = word.text();
    text.contains(char::is_alphabetic) && !is_size(&text) && rule_in(&text).is_none()
}

/// A word that cannot be a move mistyped.
fn is_title_word(word: Word) -> bool {
    let text = word.text();
    let has_digit = text.contains(|symbol: char| symbol.is_ascii_digit());
    let has_letter = text.contains(|symbol: char| symbol.is_ascii_alphabetic());
    !word.is_shaped_like_moves()
        && (!has_letter || (!has_digit && word.symbols.len() > 2) || is_size(&text))
}

/// Refuses a line without moves that may be the first of them, mistyped.
fn check_line(words: &[Word]) -> Result<(), Error> {
    let named: Vec<Word> = words.iter().copied().filter(|word| !word.is_number()).collect();
    let is_short = |word: &Word| word.symbols.len() <= 3 || words.len() == 1;
    let is_mistyped = named.iter().all(|word| is_short(word) && !is_title_word(*word));
    let shaped = named.iter().find(|word| word.is_shaped_like_moves());
    match shaped.or(named.first().filter(|_| is_mistyped && named.len() <= 2 && words.len() <= 3)) {
        Some(word) => {
            Err(BAD_MOVE.with("found", excerpt(&word.text())).with("move", 1).at(word.place()))
        }
        None => Ok(()),
    }
}

/// Whether the first line that has moves may be a title, as `Opening D4` is.
fn may_be_title(before: &[Word], moves: &[Word], next_line: Option<&Vec<Word>>) -> bool {
    let count = |words: &[Word]| words.iter().filter_map(|word| word.moves()).flatten().count();
    let capitals = |words: &[Word]| {
        let name = words.iter().find_map(|word| word.first_move());
        name.map(|name| name[0].value.is_ascii_uppercase())
    };
    let next = next_line.map_or(&[][..], Vec::as_slice);
    let (has_prose, is_lone) = (before.iter().any(is_prose), count(moves) == 1);
    let is_announced = before.last().is_some_and(|word| word.after == ':' || word.is_number());
    let next_is_list = count(next) > 1;
    let numbers_restart = count(next) > 0 && next[0].number() == Some(1);
    numbers_restart
        || has_prose && is_lone && (!is_announced || next_is_list)
        || (has_prose || is_lone) && next_is_list && capitals(moves) != capitals(next)
}
