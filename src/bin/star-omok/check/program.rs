//! From a source file to a command, with the tools on the PATH.

use crate::output::Failure;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

pub struct Program {
    /// Never empty.
    pub command: Vec<OsString>,
    pub is_native: bool,
    _build: Option<TempDir>,
}

fn words(words: &[&dyn AsRef<OsStr>]) -> Vec<OsString> {
    words.iter().map(|word| word.as_ref().to_owned()).collect()
}

impl Program {
    pub fn of_command(command: &[OsString]) -> Self {
        Self { command: command.to_vec(), is_native: false, _build: None }
    }

    pub fn build(source: &Path) -> Result<Self, Failure> {
        let bytes = std::fs::read(source).map_err(|error| Failure::of_file(source, error))?;
        let (text, build) = (String::from_utf8_lossy(&bytes), tempfile::tempdir()?);
        let binary = build.path().join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let native = |compilers: &[&str], flags: &[&str]| {
            compile(Command::new(tool(compilers)?).arg(source).arg("-o").arg(&binary).args(flags))?;
            Ok::<_, Failure>(words(&[&binary]))
        };
        let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let command = match extension.as_str() {
            "c" => native(
                &["gcc", "clang", "cc"],
                &["-O2", "-std=gnu11", "-DONLINE_JUDGE", "-DBOJ", "-lm"],
            )?,
            "cpp" | "cc" | "cxx" => native(
                &["g++", "clang++", "c++"],
                &["-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ"],
            )?,
            "rs" => native(&["rustc"], &["-O", "--edition=2021", "--crate-name=solution"])?,
            "py" => words(&[&tool(&["python3", "python", "py"])?, &source]),
            "js" | "cjs" | "mjs" => {
                // A copy is out of reach of any package.json that would decide its kind of module.
                let is_module =
                    extension == "mjs" || text.lines().any(|line| line.starts_with("import "));
                let copy = build.path().join(if is_module { "main.mjs" } else { "main.cjs" });
                std::fs::write(&copy, &bytes)?;
                words(&[&tool(&["node"])?, &copy])
            }
            "java" => java(&text, build.path())?,
            _ => {
                return Err(Failure::of_file(
                    source,
                    "expected .c, .cpp, .py, .java, .js or .rs; for anything else, give a command after --",
                ));
            }
        };
        Ok(Self { is_native: command.len() == 1, command, _build: Some(build) })
    }
}

/// Java wants the file named after its public class, whatever the student called it.
fn java(text: &str, build: &Path) -> Result<Vec<OsString>, Failure> {
    let name_after = |keyword: &str| {
        let rest = text
            .lines()
            .find_map(|line| line.trim_start_matches('\u{feff}').strip_prefix(keyword))?;
        rest.trim_start().split([' ', '{', ';', '<', '\t']).next()
    };
    let declared = name_after("public class ").or(name_after("public final class "));
    let class = declared
        .or(name_after("class ").filter(|_| !text.contains("class Main")))
        .unwrap_or("Main");
    let file = build.join(class).with_extension("java");
    std::fs::write(&file, text.trim_start_matches('\u{feff}'))?;
    compile(
        Command::new(tool(&["javac"])?).args(["-encoding", "UTF-8", "-d"]).arg(build).arg(&file),
    )?;
    let main =
        name_after("package ").map_or(class.to_owned(), |package| format!("{package}.{class}"));
    Ok(words(&[&tool(&["java"])?, &"-Xss64m", &"-XX:+UseSerialGC", &"-cp", &build, &main]))
}

/// The first of these tools that works.
fn tool<'a>(names: &[&'a str]) -> Result<&'a str, Failure> {
    let works = |name: &&str| {
        let flag = if name.starts_with("java") { "-version" } else { "--version" };
        let status =
            Command::new(name).arg(flag).stdout(Stdio::null()).stderr(Stdio::null()).status();
        status.is_ok_and(|status| status.success())
    };
    names
        .iter()
        .copied()
        .find(works)
        .ok_or_else(|| Failure::Other(format!("expected {} on the PATH", names.join(" or "))))
}

fn compile(command: &mut Command) -> Result<(), Failure> {
    let output = command.stdin(Stdio::null()).output()?;
    if output.status.success() {
        return Ok(());
    }
    Err(Failure::Other(format!(
        "it does not compile:\n{}",
        String::from_utf8_lossy(&output.stderr).trim_end()
    )))
}
