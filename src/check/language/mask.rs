//! Blanks what is not code, so that a search for a word is not misled by comments and strings.

/// The code with a space for each byte of its comments and of the insides of its strings. Quotes and
/// line breaks stay.
pub fn mask(code: &str, comments: &[(&str, &str)], quotes: &[&str]) -> String {
    let (mut masked, mut rest) = (String::with_capacity(code.len()), code);
    let blank = |text: &str| -> String {
        text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
    };
    while let Some(symbol) = rest.chars().next() {
        let length = if let Some((open, close)) =
            comments.iter().find(|(open, _)| rest.starts_with(open))
        {
            let length = rest[open.len()..]
                .find(close)
                .map_or(rest.len(), |at| open.len() + at + close.len());
            masked += &blank(&rest[..length]);
            length
        } else if let Some(quote) = quotes.iter().copied().find(|quote| rest.starts_with(quote)) {
            let inside = &rest[quote.len()..];
            let (inside, after) = inside.split_at(string_length(inside, quote));
            let close = if after.starts_with(quote) { quote } else { "" };
            masked += &[quote, &blank(inside), close].concat();
            quote.len() + inside.len() + close.len()
        } else {
            masked.push(symbol);
            symbol.len_utf8()
        };
        rest = &rest[length..];
    }
    masked
}

/// A plain string that is not closed ends with its line, which keeps a stray quote from doing harm.
fn string_length(inside: &str, quote: &str) -> usize {
    let mut symbols = inside.char_indices();
    while let Some((at, symbol)) = symbols.next() {
        if inside[at..].starts_with(quote) || symbol == '\n' && matches!(quote, "\"" | "'") {
            return at;
        }
        if symbol == '\\' {
            symbols.next();
        }
    }
    inside.len()
}
