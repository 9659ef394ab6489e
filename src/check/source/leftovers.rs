//! What is left in a solution from testing it at home.

use super::Source;
use crate::check::{Diagnostic, adapt, messages};
use crate::text::choice::excerpt;

/// What opens a file by its name, in any of the languages.
const OPENERS: [&str; 10] = [
    "open",
    "fopen",
    "freopen",
    "freopen_s",
    "ifstream",
    "File",
    "FileInputStream",
    "FileReader",
    "readFileSync",
    "createReadStream",
];

impl Source {
    /// Each string between plain quotes, with its line.
    fn strings(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = (1..).zip(self.code.lines().zip(self.masked.lines()));
        lines.flat_map(|(number, (code, masked))| {
            let quotes: Vec<_> = masked.match_indices(['"', '\'', '`']).map(|(at, _)| at).collect();
            let insides = quotes.chunks_exact(2).map(|pair| (number, &code[pair[0] + 1..pair[1]]));
            insides.collect::<Vec<_>>()
        })
    }

    /// The first place that names a file, in a program that opens one. A judge has no such file.
    pub fn opened_file(&self) -> Option<Diagnostic> {
        let opening = self.words().filter(|(_, word)| OPENERS.contains(word));
        let lines: Vec<_> = opening.map(|(at, _)| self.line_at(at)).collect();
        let is_a_file = |&(line, text): &(usize, &str)| {
            let is_a_name = text.contains('.') && text.contains(char::is_alphabetic)
                || text.contains("input")
                || text.ends_with("/stdin");
            let is_opened = lines.contains(&line) || !lines.is_empty() && text.ends_with(".txt");
            is_a_name && is_opened && text != "/dev/stdin" && !self.is_for_home_only(line)
        };
        let (line, name) = self.strings().find(is_a_file)?;
        Some(Diagnostic::error(
            Some(line),
            messages::OPENS_FILE.with("line", line).with("file", excerpt(name)),
        ))
    }

    /// Whether a line is switched off on a judge: under `#ifdef`, or beside the judge's own path.
    fn is_for_home_only(&self, line: usize) -> bool {
        let before = || self.masked.lines().take(line).map(str::trim_start);
        let count = |directive| before().filter(|text| text.starts_with(directive)).count();
        count("#if") > count("#endif") || self.strings().any(|(_, text)| text == "/dev/stdin")
    }

    /// The line with the longest string that `printed` starts with.
    pub fn line_printing(&self, printed: &str) -> Option<usize> {
        let starts = self.strings().filter_map(|(line, text)| {
            let fixed = text.split(['%', '\\', '{', '$']).next()?.trim();
            (fixed.len() >= 2 && printed.trim_start().starts_with(fixed))
                .then_some((fixed.len(), line))
        });
        starts.max_by_key(|&(length, _)| length).map(|(_, line)| line)
    }

    /// What we accept and a judge would not.
    pub fn warnings(&self) -> Option<Diagnostic> {
        let (line, name) = adapt::visual_studio_use(self.tree.as_ref()?)?;
        let message = messages::VISUAL_STUDIO.with("line", line).with("name", name);
        Some(Diagnostic::error(Some(line), message).into_warning())
    }
}
