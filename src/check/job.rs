//! One run that a check asks for: which code, built how, on which input.

use super::{Input, MAX_OUTPUT};
use std::sync::Arc;

crate::text::named! {
    Profile "profile" {
        /// As a judge builds it. Only such a run gives a verdict.
        Release "release"
        /// With sanitizers, or Python's check of negative indices, and unbuffered.
        Sanitized "sanitized"
        /// With our probes in it. It is built for a quick compile, and ends when its fuel does.
        Instrumented "instrumented"
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Build {
    pub code: String,
    pub profile: Profile,
}

impl Build {
    pub fn new(code: impl Into<String>, profile: Profile) -> Arc<Self> {
        Arc::new(Self { code: code.into(), profile })
    }
}

#[derive(Clone, Debug)]
pub struct Job {
    pub build: Arc<Build>,
    /// What an instrumented program reads before its input.
    pub header: String,
    pub input: Input,
    /// The share of the time limit that it gets.
    pub time_factor: f64,
    /// In bytes.
    pub max_output: usize,
}

impl Job {
    pub fn new(build: &Arc<Build>, input: Input) -> Self {
        // Sanitizers and probes slow a program down.
        let time_factor = if build.profile == Profile::Release { 1.0 } else { 2.0 };
        let build = Arc::clone(build);
        Self { build, header: String::new(), input, time_factor, max_output: MAX_OUTPUT }
    }

    pub fn stdin(&self) -> String {
        self.header.clone() + &self.input.text()
    }
}
