//! From a source file to a command, with the tools on the PATH.
//!
//! A tidied copy is built and run in a folder of its own. As on a judge, it finds no `input.txt`.

use crate::output::Failure;
use star_omok::internals::check::{Execution, Fault, Language, Limits, Problem, Source, messages};
use star_omok::internals::text::Locale;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use tempfile::TempDir;

/// A command line, and where to run it.
#[derive(Clone, Default)]
pub struct Invocation {
    /// Never empty.
    pub words: Vec<OsString>,
    folder: Option<PathBuf>,
    environment: Vec<(&'static str, OsString)>,
}

impl Invocation {
    fn with(&self, more: &[&dyn AsRef<OsStr>]) -> Self {
        let words =
            self.words.iter().cloned().chain(more.iter().map(|word| word.as_ref().to_owned()));
        Self { words: words.collect(), ..self.clone() }
    }

    /// Adds each of the words, which spaces part.
    fn flagged(&self, flags: &str) -> Self {
        flags.split_whitespace().fold(self.clone(), |invocation, flag| invocation.with(&[&flag]))
    }

    fn setting(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.environment.push((name, value.as_ref().to_owned()));
        self
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.environment.iter().cloned());
        self.folder.iter().for_each(|folder| _ = command.current_dir(folder));
        command
    }

    /// What it prints, or its errors if it fails.
    fn finish(&self) -> Result<String, String> {
        let output =
            self.command().stdin(Stdio::null()).output().map_err(|error| error.to_string())?;
        let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }
}

type Inspector = Box<dyn Fn() -> Option<Invocation> + Send + Sync>;

pub struct Program {
    plain: Invocation,
    /// Builds the closer run when it is first wanted. `None` where the tools cannot.
    inspector: Inspector,
    inspected: OnceLock<Option<Invocation>>,
    /// Runs it on many inputs at once, as `batch.rs` describes.
    pub batch_runner: Option<Invocation>,
    _folder: Option<TempDir>,
}

impl Program {
    fn new(plain: Invocation) -> Self {
        Self {
            plain,
            inspector: Box::new(|| None),
            inspected: OnceLock::new(),
            batch_runner: None,
            _folder: None,
        }
    }

    pub fn of_command(words: &[OsString]) -> Self {
        Self::new(Invocation { words: words.to_vec(), ..Invocation::default() })
    }

    pub fn command(&self, is_sanitized: bool) -> Option<&Invocation> {
        if is_sanitized {
            self.inspected.get_or_init(&self.inspector).as_ref()
        } else {
            Some(&self.plain)
        }
    }
}

/// A program, or the compiler's errors as the run that they stand for.
pub type Built = Result<Program, Execution>;

/// What every language's recipe works with.
struct Workspace<'a> {
    source: &'a Source,
    folder: &'a Path,
    /// The original's folder, for headers and modules that lie beside it.
    home: PathBuf,
    /// An empty command line, in the folder.
    here: Invocation,
    locale: &'static Locale,
}

/// A program, or the errors that keep it from being one.
type Compiled = Result<Result<Program, String>, Failure>;

pub fn build(
    source: &Source,
    path: &Path,
    problem: Problem,
    limits: Limits,
    locale: &'static Locale,
) -> Result<Built, Failure> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(source.file_name()), &source.code)?;
    let here = Invocation { folder: Some(folder.path().to_owned()), ..Invocation::default() };
    let home = std::path::absolute(path)?.parent().unwrap_or(path).to_owned();
    let workspace = Workspace { source, folder: folder.path(), home, here, locale };
    let (recipe, fault) = match source.language {
        Some(Language::C) => {
            (workspace.c(&["gcc", "clang", "cc"], &["gnu11"]), Fault::CompileError)
        }
        // Baekjoon offered each standard, and a later one takes names that older code uses.
        Some(Language::Cpp) => (
            workspace.c(&["g++", "clang++", "c++"], &["gnu++2a", "gnu++17", "gnu++14"]),
            Fault::CompileError,
        ),
        Some(Language::Rust) => (workspace.rust(), Fault::CompileError),
        Some(Language::Java) => (workspace.java(problem, limits), Fault::CompileError),
        Some(Language::Python) => (workspace.python(), Fault::SyntaxError),
        Some(Language::JavaScript) => (workspace.node(path), Fault::SyntaxError),
        _ => {
            return Err(Failure::of_file(
                path,
                locale.format(&messages::UNKNOWN_LANGUAGE.message()),
            ));
        }
    };
    Ok(match recipe? {
        Ok(program) => Ok(Program { _folder: Some(folder), ..program }),
        Err(errors) => Err(Execution { errors, stopped: Some(fault), ..Execution::default() }),
    })
}

const JAVAC_OPTIONS: &str = "-J-Duser.language=en -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -XDstringConcat=inline -encoding UTF-8";
const JAVA_OPTIONS: &str =
    "-Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1";
/// Runs the file that it is given, with the folders that follow on the path, and `exit` defined.
const START_PYTHON: &str = "import site, sys; site.setquit(); __file__ = sys.argv[1]; \
    sys.path += sys.argv[2:]; sys.argv[:] = ['main.py']; del site, sys; \
    exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";
const SANITIZERS: &str = "-O1 -g -fsanitize=address,bounds,return,null,integer-divide-by-zero \
    -fsanitize-recover=address -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
const ADDRESS_OPTIONS: &str =
    "detect_leaks=0:halt_on_error=0:handle_abort=1:detect_stack_use_after_return=0";

impl Workspace<'_> {
    /// The first of these tools that works.
    fn tool(&self, names: &[&str]) -> Result<Invocation, Failure> {
        let works = |tool: &Invocation| {
            let is_java = tool.words[0].to_string_lossy().starts_with("java");
            tool.flagged(if is_java { "-version" } else { "--version" }).finish().is_ok()
        };
        let missing = || {
            Failure::Other(
                self.locale.format(&messages::MISSING_TOOL.with("tools", names.join(" / "))),
            )
        };
        names.iter().map(|name| self.here.with(&[name])).find(works).ok_or_else(missing)
    }

    fn binary(&self, name: &str) -> PathBuf {
        self.folder.join(name).with_extension(std::env::consts::EXE_EXTENSION)
    }

    fn c(&self, compilers: &[&str], standards: &[&str]) -> Compiled {
        // We read its messages, so they must be in English.
        let mut compiler =
            self.tool(compilers)?.setting("LC_ALL", "C").flagged("-DONLINE_JUDGE -DBOJ");
        compiler = compiler.with(&[&"-iquote", &self.home]);
        if let Some(prelude) = self.source.prelude() {
            fs::write(self.folder.join("prelude.h"), prelude)?;
            compiler = compiler.flagged("-include prelude.h");
        }
        if self.source.language == Some(Language::C) {
            // New compilers refuse what the judge's only warned of.
            compiler = compiler.flagged("-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types");
        }
        let (plain, inspected) = (self.binary("solution"), self.binary("inspected"));
        let mut first_errors = None;
        for standard in standards {
            let compiler = compiler.with(&[&format!("-std={standard}"), &self.source.file_name()]);
            if let Err(errors) = compiler.flagged("-O2 -lm -o").with(&[&plain]).finish() {
                first_errors.get_or_insert(errors);
                continue;
            }
            let unbuffered = self.source.file_name().replace("main", "unbuffered");
            fs::write(self.folder.join(&unbuffered), include_str!("unbuffered.h"))?;
            let sanitize =
                compiler.flagged(SANITIZERS).with(&[&unbuffered, &"-lm", &"-o", &inspected]);
            let run = self.here.with(&[&inspected]).setting("ASAN_OPTIONS", ADDRESS_OPTIONS);
            let inspector: Inspector =
                Box::new(move || sanitize.finish().ok().map(|_| run.clone()));
            return Ok(Ok(Program { inspector, ..Program::new(self.here.with(&[&plain])) }));
        }
        Ok(Err(first_errors.unwrap_or_default()))
    }

    fn rust(&self) -> Compiled {
        let binary = self.binary("solution");
        let compile =
            self.tool(&["rustc"])?.flagged("-O --edition=2021 --error-format=short main.rs -o");
        Ok(compile.with(&[&binary]).finish().map(|_| Program::new(self.here.with(&[&binary]))))
    }

    fn java(&self, problem: Problem, limits: Limits) -> Compiled {
        let javac = self.tool(&["javac"])?.flagged(JAVAC_OPTIONS);
        let (file, class) = (self.source.file_name(), self.source.java_entry().main_class);
        let mut java = self.tool(&["java"])?.flagged(JAVA_OPTIONS);
        java = java.with(&[&format!("-Xmx{}m", limits.megabytes)]);
        // A board is over long before the optimising compiler would repay its start.
        java = java.flagged(if problem == Problem::Omok { "-XX:TieredStopAtLevel=1" } else { "" });
        let (folder, code) = (self.folder, self.source.exiting_through("staromok.BatchRunner"));
        let batch_runner = || {
            fs::create_dir_all(folder.join("host"))
                .and(fs::create_dir(folder.join("copy")))
                .ok()?;
            fs::write(folder.join("host/BatchRunner.java"), include_str!("BatchRunner.java"))
                .ok()?;
            fs::write(folder.join("copy").join(&file), &code).ok()?;
            javac
                .flagged("-d copy host/BatchRunner.java")
                .with(&[&format!("copy/{file}")])
                .finish()
                .ok()?;
            // The host must not find the solution's classes itself, or they would load only once.
            fs::rename(folder.join("copy/staromok"), folder.join("host/staromok")).ok()?;
            Some(java.flagged("-cp host staromok.BatchRunner copy").with(&[&class]))
        };
        let (compiled, batch_runner) =
            rayon::join(|| javac.flagged("-d .").with(&[&file]).finish(), batch_runner);
        Ok(compiled.map(|_| Program {
            batch_runner,
            ..Program::new(java.flagged("-cp .").with(&[&class]))
        }))
    }

    fn python(&self) -> Compiled {
        let launcher = self.tool(&["python3", "python", "py"])?;
        // A launcher such as pyenv's, and setting up the installed packages, each take longer than
        // Python does to start. So we ask once where it all is.
        let ask = "import sys, site; print(sys.executable, *site.getsitepackages(), site.USER_SITE, sep='\\n')";
        let told = launcher.flagged("-X utf8 -c").with(&[&ask]).finish().map_err(Failure::Other)?;
        let (itself, packages) = told.split_once('\n').unwrap_or((&told, ""));
        let python = self.here.with(&[&itself.trim_end()]).flagged("-X utf8 -S");
        let start = |flags: &str, file: &str| {
            let start = python.flagged(flags).with(&[&"-c", &START_PYTHON, &file, &self.home]);
            packages.lines().fold(start, |start, folder| start.with(&[&folder]))
        };
        fs::write(self.folder.join("tracer.py"), self.source.tracer().unwrap_or_default())?;
        let traced = start("-B -u", "tracer.py");
        let inspector: Inspector = Box::new(move || Some(traced.clone()));
        let program = Program { inspector, ..Program::new(start("-B", "main.py")) };
        Ok(python.flagged("-m py_compile main.py").finish().map(|_| program))
    }

    fn node(&self, path: &Path) -> Compiled {
        let node = self.tool(&["node"])?;
        // The name decides the kind of module, whatever package.json lies above the folder.
        let is_module = path.extension().is_some_and(|ending| ending == "mjs")
            || self.source.has_word("import");
        let name = if is_module { "main.mjs" } else { "main.cjs" };
        fs::rename(self.folder.join("main.js"), self.folder.join(name))?;
        Ok(node.with(&[&"--check", &name]).finish().map(|_| Program::new(node.with(&[&name]))))
    }
}
