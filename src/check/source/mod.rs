//! A solution's text, and what can be read from it without running it.

mod java;
mod leftovers;

use super::Language;
use super::syntax::SyntaxTree;

#[derive(Clone, Debug, Default)]
pub struct Source {
    /// `None` for a program of which we have only the command.
    pub language: Option<Language>,
    /// On the same lines as the text that was given.
    pub code: String,
    /// Of `code`, in a language that we can parse.
    pub tree: Option<SyntaxTree>,
    given: String,
    /// `code`, byte for byte, with comments and the insides of strings blanked. It serves every
    /// language, and code that does not parse.
    masked: String,
}

/// No solution is larger, and reading a tree takes more than linear time.
const MOST_NODES: usize = 20_000;

impl Source {
    /// Undoes what blogs and editors do to code: odd spaces, invisible marks, other line endings.
    pub fn new(
        text: &str,
        language: Language,
        parse: impl FnOnce(&str) -> Option<SyntaxTree>,
    ) -> Self {
        let given = text.replace("\r\n", "\n").replace('\r', "\n");
        let plain = given.chars().filter_map(|symbol| match symbol {
            '\u{feff}' | '\u{200b}'..='\u{200d}' | '\u{2060}' => None,
            _ if symbol.is_whitespace() && !symbol.is_ascii() => Some(' '),
            _ => Some(symbol),
        });
        let code: String = plain.collect();
        Self {
            language: Some(language),
            masked: language.mask(&code),
            tree: parse(&code).filter(|tree| tree.nodes().count() <= MOST_NODES),
            code,
            given,
        }
    }

    /// A line, from 1, as it was before it was tidied.
    pub fn given_line(&self, line: usize) -> &str {
        self.given.split('\n').nth(line.saturating_sub(1)).unwrap_or_default()
    }

    /// The name that the code is compiled under, and that error messages give.
    pub fn file_name(&self) -> String {
        let Some(language) = self.language else { return String::new() };
        let stem = if language == Language::Java {
            self.java_entry().file_stem
        } else {
            "main".to_owned()
        };
        format!("{stem}.{}", language.extension())
    }

    /// A program that runs `main.py` and reports its negative indices.
    pub fn index_checker(&self) -> Option<&'static str> {
        (self.language == Some(Language::Python)).then_some(include_str!("negative_indices.py"))
    }

    /// The names and keywords, each with its offset.
    fn words(&self) -> impl Iterator<Item = (usize, &str)> {
        let words = self.masked.split(|symbol| !is_in_name(symbol)).filter(|word| !word.is_empty());
        words.map(|word| (word.as_ptr().addr() - self.masked.as_ptr().addr(), word))
    }

    #[cfg(feature = "internals")]
    pub fn has_word(&self, wanted: &str) -> bool {
        self.words().any(|(_, word)| word == wanted)
    }

    fn line_at(&self, offset: usize) -> usize {
        self.masked[..offset].matches('\n').count() + 1
    }
}

fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == '$'
}
