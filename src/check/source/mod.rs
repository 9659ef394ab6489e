//! A solution's text, made ready to compile, and what can be read from it without running it.

mod java;
mod leftovers;
mod longs;
mod subscript;

pub use subscript::Subscript;

use super::Language;

#[derive(Clone, Debug, Default)]
pub struct Source {
    /// `None` for a program of which we have only the command.
    pub language: Option<Language>,
    /// On the same lines as the text that was given.
    pub code: String,
    /// The code as it was given, byte for byte, with comments and the insides of strings blanked.
    masked: String,
}

/// Visual Studio's own functions, which `prelude.h` supplies.
const VISUAL_STUDIO: [&str; 3] = ["scanf_s", "printf_s", "gets_s"];

impl Source {
    /// Undoes what blogs and editors do to code: odd spaces, invisible marks, other line endings.
    pub fn new(text: &str, language: Language) -> Self {
        let text = text.replace("\r\n", "\n");
        let plain = text.chars().filter_map(|symbol| match symbol {
            '\u{feff}' | '\u{200b}'..='\u{200d}' | '\u{2060}' => None,
            '\r' => Some('\n'),
            _ if symbol.is_whitespace() && !symbol.is_ascii() => Some(' '),
            _ => Some(symbol),
        });
        let code: String = plain.collect();
        let mut source = Self { language: Some(language), masked: language.mask(&code), code };
        if let Some(at) = source.void_main() {
            // Elsewhere it does not compile, or ends with whatever status is lying about.
            source.code.replace_range(at..at + "main".len(), "Main");
            source.code += "\nint main(void) { Main(); return 0; }\n";
        }
        source
    }

    fn is_c(&self) -> bool {
        matches!(self.language, Some(Language::C | Language::Cpp))
    }

    /// Where the name is in Visual Studio's `void main()`.
    fn void_main(&self) -> Option<usize> {
        let words: Vec<_> = self.words().filter(|_| self.is_c()).collect();
        let at = words.windows(2).find(|pair| (pair[0].1, pair[1].1) == ("void", "main"))?[1].0;
        let parameters: String = self.masked[at..].split(')').next()?.split_whitespace().collect();
        ["main(", "main(void"].contains(&parameters.as_str()).then_some(at)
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

    /// A header to put before the code, if it needs one.
    pub fn prelude(&self) -> Option<&'static str> {
        self.visual_studio_call().map(|_| include_str!("prelude.h"))
    }

    /// A program that runs `main.py` and reports its negative indices.
    pub fn tracer(&self) -> Option<&'static str> {
        (self.language == Some(Language::Python)).then_some(include_str!("tracer.py"))
    }

    /// The first use of one of Visual Studio's functions that the code does not define for itself.
    fn visual_studio_call(&self) -> Option<(usize, &'static str)> {
        let words: Vec<_> = self.words().filter(|_| self.is_c()).collect();
        let is_defined =
            |name| words.windows(2).any(|pair| (pair[0].1, pair[1].1) == ("define", name));
        words.iter().find_map(|&(at, word)| {
            let name = VISUAL_STUDIO.into_iter().find(|&name| name == word && !is_defined(name))?;
            Some((self.line_at(at), name))
        })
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
