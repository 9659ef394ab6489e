//! The command line, run as its users run it.
#![cfg(not(target_arch = "wasm32"))]

mod check;
mod commands;
mod explore;
mod mistakes;
mod proofs;
mod records;
mod repair;
mod scan;
mod stars;

use serde_json::Value;

pub struct Finished {
    status: i32,
    out: String,
    errors: String,
}

impl Finished {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.errors))
    }
}

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_star-omok");

pub fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Finished {
    let output = assert_cmd::Command::new(PROGRAM)
        .args(arguments)
        .env("LANGUAGE", "en")
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

/// Checks a program that is given as text. The file's name says its language.
pub fn check_source(problem: &str, name: &str, source: &str, options: &[&str]) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, source).unwrap();
    run(&[&["check", problem, path.to_str().unwrap()], options].concat(), "")
}
