//! Undoes what browsers, chats and editors do to text, and remembers where each character stood.

use super::Place;

/// A cleaned character and its place in the given text.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    pub value: char,
    pub place: Place,
}

/// Splits at LF, CRLF or a lone CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The characters of one line: invisible ones dropped, full-width ones and odd blanks made plain.
pub fn symbols(text: &str, line: usize) -> Vec<Symbol> {
    let mut cleaned = Vec::with_capacity(text.len());
    let unmarked = text.strip_prefix('\u{feff}').unwrap_or(text);
    for (index, given) in unmarked.chars().enumerate() {
        let (value, times) = match given {
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => continue,
            '\u{feff}' | '\u{ad}' | '\u{1a}' | '\0' => continue,
            '…' | '⋯' => ('.', 3),
            '‥' => ('.', 2),
            '。' | '·' | 'ㆍ' => ('.', 1),
            '×' => ('x', 1),
            '、' => (',', 1),
            '“' | '”' | '‘' | '’' => ('"', 1),
            '！'..='～' => (char::from((u32::from(given) - 0xfee0) as u8), 1),
            _ if given.is_whitespace() => (' ', 1),
            _ => (given, 1),
        };
        let symbol = Symbol { value, place: Place { line, column: index + 1 } };
        cleaned.extend(std::iter::repeat_n(symbol, times));
    }
    cleaned
}

/// Every line of `text`, cleaned.
pub fn symbol_lines(text: &str) -> impl Iterator<Item = Vec<Symbol>> {
    lines(text).enumerate().map(|(index, line)| symbols(line, index + 1))
}

pub fn spelt(symbols: &[Symbol]) -> String {
    symbols.iter().map(|symbol| symbol.value).collect()
}

/// Finds the places of offsets. It goes on from the last one, so rising offsets read the text once.
pub struct Locator<'a> {
    text: &'a str,
    offset: usize,
    place: Place,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        let offset = text.len() - text.trim_start_matches('\u{feff}').len();
        Self { text, offset, place: Place { line: 1, column: 1 } }
    }

    pub fn place(&mut self, offset: usize) -> Place {
        if offset < self.offset {
            *self = Self::new(self.text);
        }
        for symbol in self.text[self.offset..offset.max(self.offset)].chars() {
            match symbol {
                '\n' if self.text[..self.offset].ends_with('\r') => {}
                '\n' | '\r' => self.place = Place { line: self.place.line + 1, column: 1 },
                _ => self.place.column += 1,
            }
            self.offset += symbol.len_utf8();
        }
        self.place
    }
}
