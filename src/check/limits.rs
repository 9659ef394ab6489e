//! How much time, memory and output a run may take.

use super::{Language, Problem};

/// Output beyond this many bytes is a flood.
pub const MAX_OUTPUT: usize = 1 << 16;

/// The heap that the page's Java compiler builds into every program.
const PAGE_JAVA_MEGABYTES: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub millis: u32,
    pub megabytes: u32,
}

impl Limits {
    /// At least what Baekjoon allowed, with its extra for slower languages. A program whose language
    /// is unknown counts as a slow one.
    pub fn new(problem: Problem, language: Option<Language>) -> Self {
        let (seconds, megabytes) = match problem {
            Problem::Omok => (1, 128),
            // Our slowest stars take brute force half a second.
            Problem::Star => (2, 256),
        };
        let (seconds, megabytes) = match language {
            Some(Language::C | Language::Cpp | Language::Rust) => (seconds, megabytes),
            Some(Language::Java) => (2 * seconds + 1, 2 * megabytes + 32),
            // Baekjoon also had PyPy, whose 5 s are about this of CPython's in a search.
            Some(Language::Python) if problem == Problem::Star => (20, 2 * megabytes + 32),
            _ => (3 * seconds + 2, 2 * megabytes + 32),
        };
        Self { millis: 1000 * seconds, megabytes }
    }

    /// The page has only the wall clock. `slowness` is how many times longer the visitor's device
    /// takes than a laptop, just now.
    pub fn in_page(problem: Problem, language: Language, slowness: f64) -> Self {
        let Self { millis, megabytes } = Self::new(problem, Some(language));
        let (handicap, megabytes) = match language {
            Language::JavaScript => (1.0, megabytes),
            Language::Java => (2.0, PAGE_JAVA_MEGABYTES),
            _ => (2.0, megabytes),
        };
        let tenths = (f64::from(millis) * handicap * slowness.max(1.0) / 100.0).ceil();
        Self { millis: (100.0 * tenths) as u32, megabytes }
    }
}

/// `1500` as `1.5`, to the hundredth.
pub fn seconds(millis: u32) -> String {
    let text = format!("{}.{:02}", millis / 1000, millis % 1000 / 10);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
