//! What the checker says, in English and Korean at once. The page and the command line each pick one.

use crate::text::{Message, Template, joined};
use std::fmt::Display;

crate::text::named! {
    Tongue "language" {
        English "en"
        Korean "ko"
    }
}

/// A sentence with `{name}` blanks, in each tongue.
pub struct Phrase(pub [Template; 2]);

/// Declares a module's phrases, and `ALL`, which the tests read.
macro_rules! phrases {
    ($($name:ident $code:literal $english:literal $korean:literal)*) => {
        $(pub static $name: $crate::check::Phrase = $crate::check::Phrase([
            $crate::text::Template { code: $code, english: $english },
            $crate::text::Template { code: $code, english: $korean },
        ]);)*
        pub static ALL: &[&$crate::check::Phrase] = &[$(&$name),*];
    };
}
pub(super) use phrases;

impl Phrase {
    pub fn sentence(&'static self) -> Sentence {
        Sentence(self.0.each_ref().map(Template::message))
    }

    pub fn with(&'static self, name: &'static str, value: impl Display) -> Sentence {
        self.sentence().with(name, value)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence([Message; 2]);

impl Sentence {
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Display) -> Self {
        Self(self.0.map(|message| message.with(name, &value)))
    }

    /// Fills a blank with a list of words that are translated too.
    #[must_use]
    pub fn with_words(self, name: &'static str, words: &[Self]) -> Self {
        let list = |tongue| joined(words.iter().map(|word| word.said_in(tongue)), ", ");
        let [english, korean] = self.0;
        Self([english.with(name, list(Tongue::English)), korean.with(name, list(Tongue::Korean))])
    }

    pub fn said_in(&self, tongue: Tongue) -> &Message {
        &self.0[tongue as usize]
    }

    pub fn code(&self) -> &'static str {
        self.0[0].code()
    }
}
