//! The language that the checker speaks.

use crate::names::one_of;
use crate::output::Failure;
use star_omok::internals::check::{Sentence, Tongue};

#[derive(clap::Args, Clone, Copy)]
pub struct Choice {
    /// English or Korean (한국어) [default: the system's language]
    #[arg(long, value_parser = one_of(Tongue::ALL, Tongue::name))]
    lang: Option<Tongue>,
}

impl Choice {
    pub fn tongue(self) -> Tongue {
        let is_korean = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("ko"));
        self.lang.unwrap_or_else(|| if is_korean() { Tongue::Korean } else { Tongue::English })
    }

    pub fn say(self, sentence: &Sentence) -> String {
        sentence.said_in(self.tongue()).to_string()
    }

    pub fn failure(self, sentence: &Sentence) -> Failure {
        Failure::Other(self.say(sentence))
    }
}
