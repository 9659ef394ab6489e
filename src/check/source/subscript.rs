//! Reads `b[r - 1][c]` at the place where a sanitizer points.

use super::{Source, is_in_name};

pub struct Subscript<'a> {
    pub array: &'a str,
    pub indices: Vec<&'a str>,
    pub is_written: bool,
}

impl Source {
    /// Clang points at an expression's first byte, and GCC at one of its brackets.
    pub fn subscript_at(&self, line: usize, column: usize) -> Option<Subscript<'_>> {
        let (code, masked) =
            self.code.lines().zip(self.masked.lines()).nth(line.checked_sub(1)?)?;
        let at = column.checked_sub(1)?;
        let is_start = |&(start, symbol): &(usize, char)| {
            is_in_name(symbol) && !masked[..start].ends_with(is_in_name)
        };
        masked.char_indices().filter(is_start).find_map(|(start, _)| {
            let mut end = masked.len() - masked[start..].trim_start_matches(is_in_name).len();
            let (array, mut indices, mut is_meant) = (&code[start..end], Vec::new(), start == at);
            while let Some(close) = closing_bracket(&masked[end..]).map(|length| end + length) {
                indices.push(code[end..close].trim_start()[1..].trim());
                (is_meant, end) = (is_meant || [end, close].contains(&at), close + 1);
            }
            let is_written =
                is_assignment(&masked[end..]) || masked[..start].trim_end().ends_with(">>");
            (is_meant && !indices.is_empty()).then_some(Subscript { array, indices, is_written })
        })
    }
}

/// Where the bracket that `text` starts with is closed.
fn closing_bracket(text: &str) -> Option<usize> {
    text.trim_start_matches(' ').strip_prefix('[')?;
    let mut depth = 0;
    text.find(|symbol| {
        depth += i32::from(symbol == '[') - i32::from(symbol == ']');
        depth == 0 && symbol == ']'
    })
}

fn is_assignment(after: &str) -> bool {
    let after = after.trim_start();
    ["=", "+=", "-=", "|=", "++", "--"].iter().any(|sign| after.starts_with(sign))
        && !after.starts_with("==")
}
