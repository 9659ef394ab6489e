//! The option that says how many cores to use.

use star_omok::internals::search::cores;

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to work on [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(cores, usize::from)
    }
}
