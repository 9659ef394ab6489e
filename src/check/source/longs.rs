//! A `long` has 64 bits on a judge, and 32 in WebAssembly.

use super::Source;

impl Source {
    /// C or C++ with each `long`, `1L` and `%ld` made `long long`, `1LL` and `%lld`.
    pub fn with_wide_longs(&self) -> String {
        let words: Vec<_> = self.words().collect();
        let is_beside = |first: usize, second: usize| {
            let (at, word) = words[first];
            self.masked[at + word.len()..words[second].0].trim().is_empty()
        };
        let mut insertions = Vec::new();
        for (index, &(at, word)) in words.iter().enumerate() {
            let is_wide_by = |other: usize| {
                words.get(other).is_some_and(|(_, word)| ["long", "double"].contains(word))
                    && is_beside(index.min(other), index.max(other))
            };
            let is_number = word.starts_with(|symbol: char| symbol.is_ascii_digit())
                && !self.masked[..at].ends_with('.');
            if word == "long" && !is_wide_by(index + 1) && !is_wide_by(index.wrapping_sub(1)) {
                insertions.push((at, "long "));
            } else if is_number && word.matches(['l', 'L']).count() == 1 {
                let suffix =
                    word.match_indices(['l', 'L']).map(|(within, letter)| (at + within, letter));
                insertions.extend(suffix);
            }
        }
        for format in ["%ld", "%li", "%lu", "%lx"] {
            let in_strings = self
                .code
                .match_indices(format)
                .filter(|&(at, _)| self.masked.as_bytes().get(at) == Some(&b' '));
            insertions.extend(in_strings.map(|(at, _)| (at + 1, "l")));
        }
        insertions.sort_unstable();
        let mut code = self.code.clone();
        insertions.iter().rev().for_each(|&(at, text)| code.insert_str(at, text));
        code
    }
}
