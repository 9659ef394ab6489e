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

/// The place of the byte at `offset`.
pub fn place_of(text: &str, offset: usize) -> Place {
    let before = text[..offset].trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let last_line = before.rsplit(['\n', '\r']).next().unwrap_or("");
    Place { line: before.matches(['\n', '\r']).count() + 1, column: last_line.chars().count() + 1 }
}
