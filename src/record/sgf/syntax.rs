//! One game's text as parentheses, nodes and values.

use crate::omok::messages::SGF_UNCLOSED;
use crate::record::messages::{SGF_HALF_CHARACTER, SGF_STRAY};
use crate::record::tree::notes::FIFTH_MOVES;
use crate::record::value::{ends_in_a_move, may_end_in_half_a_character};
use crate::text::{Error, choice::excerpt, clean};
use encoding_rs::Encoding;
use std::borrow::Cow;

/// An error, and the offset in the text that it is about.
pub type Flaw = (usize, Error);

pub enum Token<'a> {
    Open,
    Close,
    Node,
    Value(Value<'a>),
}

pub struct Value<'a> {
    name: &'a str,
    pub escaped: &'a str,
    pub offset: usize,
}

impl<'a> Value<'a> {
    /// In capitals. FF[3] spells names out with small letters that do not count, as in `SiZe`.
    pub fn name(&self) -> Cow<'a, str> {
        let is_small = |letter: char| letter.is_ascii_lowercase();
        let capitals = || self.name.replace(is_small, "");
        match self.name {
            name if !name.contains(is_small) => name.into(),
            name if name.len() <= 2 || name.starts_with(is_small) => name.to_uppercase().into(),
            _ => capitals().into(),
        }
    }
}

fn name_length(text: &str) -> usize {
    let is_name = text.starts_with(|first: char| first.is_ascii_alphabetic())
        || text.starts_with(FIFTH_MOVES);
    if is_name { text.bytes().take_while(u8::is_ascii_alphanumeric).count() } else { 0 }
}

fn starts_with_property(text: &str) -> bool {
    (text.starts_with(|first: char| first.is_ascii_uppercase()) || text.starts_with(FIFTH_MOVES))
        && text[name_length(text)..].trim_start().starts_with('[')
}

/// Where the first game's parenthesis is.
pub fn opening(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|at| {
        let rest = text[at + 1..].trim_start();
        rest.starts_with(';') || starts_with_property(rest)
    })
}

pub fn stray(text: &str, offset: usize) -> Flaw {
    let found: String = text[offset..].chars().take(12).take_while(|c| !c.is_control()).collect();
    (offset, SGF_STRAY.with("found", excerpt(&found)).into())
}

/// The cause of a bracket that seems never to close, where a text was cut in the middle of a
/// character, and so the bracket was decoded as that character's second half.
pub fn half_character(text: &str, encoding: &'static Encoding, error: &Error) -> Option<Error> {
    let (line, column) =
        error.line().zip(error.column()).filter(|_| error.code() == "sgf-unclosed")?;
    let from =
        if clean::lines(text).nth(line - 1)?.chars().nth(column - 1)? == '[' { line } else { 1 };
    let mut symbols = clean::symbol_lines(text).skip(from - 1).flatten().peekable();
    while let Some(symbol) = symbols.next() {
        let goes_on = symbols.peek().is_none_or(|next| next.value.is_ascii());
        let holds_bracket =
            || encoding.encode(symbol.value.encode_utf8(&mut [0; 4])).0.ends_with(b"]");
        if !symbol.value.is_ascii() && goes_on && holds_bracket() {
            return Some(SGF_HALF_CHARACTER.with("encoding", encoding.name()).at(symbol.place));
        }
    }
    None
}

fn unclosed(offset: usize) -> Flaw {
    (offset, SGF_UNCLOSED.message().into())
}

/// Where a value ends. A bracket in doubt ends it only if SGF goes on from there.
fn value_length(text: &str) -> Option<usize> {
    let (mut is_garbled, mut has_open_bracket, mut is_escaped) = (false, false, false);
    for (at, symbol) in text.char_indices() {
        if symbol == ']' {
            let goes_on = || {
                let rest = text[at + 1..].trim_start();
                rest.starts_with([';', '(', ')', '[']) || starts_with_property(rest)
            };
            let ends = match is_garbled && may_end_in_half_a_character(&text[..at]) {
                true => goes_on(),
                false => !is_escaped && (!has_open_bracket || goes_on()),
            };
            if ends {
                return Some(at);
            }
        }
        is_garbled |= symbol == char::REPLACEMENT_CHARACTER;
        has_open_bracket = symbol == '[' || has_open_bracket && symbol != ']';
        is_escaped = symbol == '\\' && !is_escaped;
    }
    None
}

/// The tokens from a game's opening parenthesis to its closing one. They go on past a flaw, so that
/// the next game can be found.
#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    start: usize,
    pub at: usize,
    depth: usize,
    name: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        Self { text, start, at: start, depth: 0, name: "" }
    }

    fn give_up(&mut self, offset: usize) -> Flaw {
        (self.at, self.depth) = (self.text.len(), 0);
        unclosed(offset)
    }

    fn value(&mut self, bracket: usize) -> Result<Token<'a>, Flaw> {
        let rest = &self.text[self.at..];
        let escaped = &rest[..value_length(rest).ok_or_else(|| self.give_up(bracket))?];
        self.at += escaped.len() + 1;
        match self.name {
            "" => Err(stray(self.text, bracket)),
            _ if ends_in_a_move(escaped) => Err(unclosed(bracket)),
            name => Ok(Token::Value(Value { name, escaped, offset: bracket + 1 })),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, Flaw>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.depth > 0 || self.at == self.start {
            let (offset, rest) = (self.at, &self.text[self.at..]);
            let Some(symbol) = rest.chars().next() else {
                return Some(Err(self.give_up(self.start)));
            };
            let length = name_length(rest);
            self.at += length.max(symbol.len_utf8());
            let (token, depth) = match symbol {
                '(' => (Token::Open, self.depth + 1),
                ')' => (Token::Close, self.depth - 1),
                ';' => (Token::Node, self.depth),
                '[' => return Some(self.value(offset)),
                _ if length > 0 && rest[length..].trim_start().starts_with('[') => {
                    self.name = &rest[..length];
                    continue;
                }
                _ if symbol.is_alphanumeric() || symbol == ']' => {
                    return Some(Err(stray(self.text, offset)));
                }
                _ => continue,
            };
            (self.depth, self.name) = (depth, "");
            return Some(Ok(token));
        }
        None
    }
}
