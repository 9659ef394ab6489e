use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A command line, and where to run it.
#[derive(Clone, Default)]
pub struct Invocation {
    /// Never empty.
    pub words: Vec<OsString>,
    folder: Option<PathBuf>,
    environment: Vec<(&'static str, OsString)>,
}

impl Invocation {
    pub fn new(words: &[impl AsRef<OsStr>]) -> Self {
        Self {
            words: words.iter().map(|word| word.as_ref().to_owned()).collect(),
            ..Self::default()
        }
    }

    pub fn with(&self, more: &[&dyn AsRef<OsStr>]) -> Self {
        let words =
            self.words.iter().cloned().chain(more.iter().map(|word| word.as_ref().to_owned()));
        Self { words: words.collect(), ..self.clone() }
    }

    /// Adds each of the words, which spaces part.
    pub fn flagged(&self, flags: &str) -> Self {
        flags.split_whitespace().fold(self.clone(), |invocation, flag| invocation.with(&[&flag]))
    }

    pub fn setting(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.environment.push((name, value.as_ref().to_owned()));
        self
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.environment.iter().cloned());
        self.folder.iter().for_each(|folder| _ = command.current_dir(folder));
        command
    }

    pub fn in_folder(&self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self.clone() }
    }

    /// All that it prints, as an error if it fails.
    pub fn finish(&self) -> Result<String, String> {
        let output =
            self.command().stdin(Stdio::null()).output().map_err(|error| error.to_string())?;
        let text =
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim_end().to_owned();
        if output.status.success() { Ok(text) } else { Err(text) }
    }
}
