//! From code to a command, with the tools on the PATH.
//!
//! Each build is made and run in a folder of its own. As on a judge, it finds no `input.txt`.

use super::invocation::Invocation;
use crate::output::Failure;
use star_omok::internals::check::adapt::{Adapted, Target, adapt};
use star_omok::internals::check::syntax::SyntaxTree;
use star_omok::internals::check::{
    Build, Fault, Language, Limits, Problem, Profile, Source, messages,
};
use star_omok::internals::text::Locale;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use tempfile::TempDir;

pub struct Program {
    pub command: Invocation,
    /// Runs it on many inputs at once, as `batch.rs` describes.
    pub batch_command: Option<Invocation>,
    pub compiler_output: String,
    _folder: Option<TempDir>,
}

impl Program {
    fn new(command: Invocation) -> Self {
        Self { command, batch_command: None, compiler_output: String::new(), _folder: None }
    }
}

/// A program, or the errors that keep it from being one.
pub type Compiled = Result<Program, String>;

enum Tools {
    /// A program that is given as its command.
    None(Invocation),
    C {
        compiler: Invocation,
        /// Baekjoon offered each, and a later one takes names that older code uses.
        standards: &'static [&'static str],
        /// The one that the submission compiled under.
        standard: OnceLock<&'static str>,
    },
    Rust(Invocation),
    Java {
        javac: Invocation,
        java: Invocation,
    },
    Python {
        python: Invocation,
        paths: Vec<OsString>,
    },
    Node {
        node: Invocation,
        file_name: &'static str,
    },
}

pub struct Toolchain {
    tools: Tools,
    source: Source,
    file_name: String,
}

const JAVAC_OPTIONS: &str = "-J-Duser.language=en -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -XDstringConcat=inline -encoding UTF-8 -Xmaxerrs 1000";
const JAVA_OPTIONS: &str =
    "-Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1";
/// Runs the file that it is given, with the folders that follow on the path, and `exit` defined.
const START_PYTHON: &str = "import site, sys; site.setquit(); __file__ = sys.argv[1]; \
    sys.path += sys.argv[2:]; sys.argv[:] = ['main.py']; del site, sys; \
    exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";
const WARNINGS: &str = "-Wuninitialized -Wunused-value -Wparentheses -Wempty-body \
    -Wmisleading-indentation -Wreturn-type";
/// New compilers refuse what the judge's only warned of.
const OLD_C: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types";
const SANITIZERS: &str = "-O1 -g -fsanitize=address,bounds,return,null,integer-divide-by-zero \
    -fsanitize-recover=address -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
const ADDRESS_OPTIONS: &str =
    "detect_leaks=0:halt_on_error=0:handle_abort=1:detect_stack_use_after_return=0";

impl Toolchain {
    pub fn of_command(words: &[OsString]) -> Self {
        Self {
            tools: Tools::None(Invocation::new(words)),
            source: Source::default(),
            file_name: String::new(),
        }
    }

    pub fn find(
        source: &Source,
        path: &Path,
        problem: Problem,
        limits: Limits,
        locale: &Locale,
    ) -> Result<Self, Failure> {
        let tool = |names: &[&str]| {
            let works = |tool: &Invocation| {
                let is_java = tool.words[0].to_string_lossy().starts_with("java");
                tool.flagged(if is_java { "-version" } else { "--version" }).finish().is_ok()
            };
            let missing = || {
                Failure::Other(
                    locale.format(&messages::MISSING_TOOL.with("tools", names.join(" / "))),
                )
            };
            names.iter().map(|name| Invocation::new(&[name])).find(works).ok_or_else(missing)
        };
        // Headers and modules may lie beside the original.
        let home = std::path::absolute(path)?.parent().unwrap_or(path).to_owned();
        let tools = match source.language {
            Some(Language::C) => {
                c_tools(&tool(&["gcc", "clang", "cc"])?.flagged(OLD_C), &home, &["gnu11"])
            }
            Some(Language::Cpp) => c_tools(
                &tool(&["g++", "clang++", "c++"])?,
                &home,
                &["gnu++2a", "gnu++17", "gnu++14"],
            ),
            Some(Language::Rust) => Tools::Rust(tool(&["rustc"])?),
            Some(Language::Java) => {
                let java = tool(&["java"])?
                    .flagged(JAVA_OPTIONS)
                    .with(&[&format!("-Xmx{}m", limits.megabytes)]);
                // A board is over long before the optimising compiler would repay its start.
                let java = java.flagged(if problem == Problem::Omok {
                    "-XX:TieredStopAtLevel=1"
                } else {
                    ""
                });
                Tools::Java { javac: tool(&["javac"])?.flagged(JAVAC_OPTIONS), java }
            }
            Some(Language::Python) => python_tools(&tool(&["python3", "python", "py"])?, home)?,
            Some(Language::JavaScript) => {
                // The name decides the kind of module, whatever package.json lies above the folder.
                let is_module = path.extension().is_some_and(|ending| ending == "mjs")
                    || source.has_word("import");
                Tools::Node {
                    node: tool(&["node"])?,
                    file_name: if is_module { "main.mjs" } else { "main.cjs" },
                }
            }
            _ => {
                return Err(Failure::of_file(
                    path,
                    locale.format(&messages::UNKNOWN_LANGUAGE.message()),
                ));
            }
        };
        let file_name = match &tools {
            Tools::Node { file_name, .. } => (*file_name).to_owned(),
            _ => source.file_name(),
        };
        Ok(Self { tools, source: source.clone(), file_name })
    }

    /// What it is called when a build fails.
    pub fn refusal(&self) -> Fault {
        if self.source.language.is_some_and(Language::is_compiled) {
            Fault::CompileError
        } else {
            Fault::SyntaxError
        }
    }

    fn adapted(&self, build: &Build, target: Target) -> Adapted {
        let language =
            self.source.language.filter(|language| language.is_c() || target == Target::JavaBatch);
        match language.and_then(|language| SyntaxTree::parse(language, &build.code)) {
            Some(tree) => adapt(&tree, target, build.profile),
            None => Adapted { code: build.code.clone(), ..Adapted::default() },
        }
    }

    pub fn build(&self, build: &Build) -> std::io::Result<Compiled> {
        if let Tools::None(command) = &self.tools {
            return Ok(Ok(Program::new(command.clone())));
        }
        let (temporary, adapted) = (tempfile::tempdir()?, self.adapted(build, Target::Native));
        let (folder, file) = (temporary.path(), &self.file_name);
        fs::write(folder.join(file), &adapted.code)?;
        let binary = folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let run_binary = Invocation::new(&[&binary]).in_folder(folder);
        // A script's syntax is checked only where that is the verdict.
        let checked = |check: Invocation| match build.profile {
            Profile::Release => check.in_folder(folder).finish(),
            _ => Ok(String::new()),
        };
        let compiled = match &self.tools {
            Tools::None(_) => unreachable!("it has no files"),
            Tools::C { compiler, standards, standard } => {
                fs::write(folder.join("prelude.h"), &adapted.prelude)?;
                let mut compiler =
                    compiler.in_folder(folder).flagged("-include prelude.h").with(&[file]);
                compiler = match build.profile {
                    Profile::Release => compiler.flagged("-O2").flagged(WARNINGS),
                    Profile::Instrumented => compiler.flagged("-O0 -w"),
                    Profile::Sanitized => {
                        let unbuffered = file.replace("main", "unbuffered");
                        fs::write(folder.join(&unbuffered), include_str!("unbuffered.h"))?;
                        compiler.flagged(SANITIZERS).with(&[&unbuffered])
                    }
                };
                let command = run_binary.setting("ASAN_OPTIONS", ADDRESS_OPTIONS);
                compile_c(&compiler.flagged("-lm -o").with(&[&binary]), standards, standard)
                    .map(|compiler_output| Program { compiler_output, ..Program::new(command) })
            }
            Tools::Rust(rustc) => {
                let rustc = rustc
                    .in_folder(folder)
                    .flagged("-O --edition=2021 --error-format=short main.rs -o");
                rustc.with(&[&binary]).finish().map(|_| Program::new(run_binary))
            }
            Tools::Java { javac, java } => {
                self.java(build, &javac.in_folder(folder), &java.in_folder(folder), folder)
            }
            Tools::Python { python, paths } => {
                let (flags, start) = if build.profile == Profile::Sanitized {
                    fs::write(
                        folder.join("checker.py"),
                        self.source.index_checker().unwrap_or_default(),
                    )?;
                    ("-B -u", "checker.py")
                } else {
                    ("-B", "main.py")
                };
                let mut command =
                    python.in_folder(folder).flagged(flags).with(&[&"-c", &START_PYTHON, &start]);
                command.words.extend_from_slice(paths);
                checked(python.flagged("-m py_compile main.py")).map(|_| Program::new(command))
            }
            Tools::Node { node, .. } => checked(node.with(&[&"--check", file]))
                .map(|_| Program::new(node.in_folder(folder).with(&[file]))),
        };
        Ok(compiled.map(|program| Program { _folder: Some(temporary), ..program }))
    }

    fn java(
        &self,
        build: &Build,
        javac: &Invocation,
        java: &Invocation,
        folder: &Path,
    ) -> Compiled {
        let (file, class) = (&self.file_name, &self.source.java_entry().main_class);
        let batch_command = || {
            fs::create_dir(folder.join("host")).and(fs::create_dir(folder.join("copy"))).ok()?;
            fs::write(folder.join("host/BatchRunner.java"), include_str!("BatchRunner.java"))
                .ok()?;
            fs::write(folder.join("copy").join(file), self.adapted(build, Target::JavaBatch).code)
                .ok()?;
            javac
                .flagged("-d copy host/BatchRunner.java")
                .with(&[&format!("copy/{file}")])
                .finish()
                .ok()?;
            // The host must not find the solution's classes itself, or they would load only once.
            fs::rename(folder.join("copy/staromok"), folder.join("host/staromok")).ok()?;
            Some(java.flagged("-cp host staromok.BatchRunner copy").with(&[class]))
        };
        std::thread::scope(|scope| {
            let batch_command = scope.spawn(batch_command);
            javac.flagged("-d .").with(&[file]).finish()?;
            let batch_command = batch_command.join().ok().flatten();
            Ok(Program { batch_command, ..Program::new(java.flagged("-cp .").with(&[class])) })
        })
    }
}

fn c_tools(compiler: &Invocation, home: &Path, standards: &'static [&'static str]) -> Tools {
    // We read its messages, so they must be in English.
    let compiler = compiler
        .clone()
        .setting("LC_ALL", "C")
        .flagged("-DONLINE_JUDGE -DBOJ")
        .with(&[&"-iquote", &home]);
    // Otherwise the optimiser deletes an endless loop. Old compilers neither do that nor know the flag.
    let keeping_loops = compiler.flagged("-fno-finite-loops");
    let compiler =
        if keeping_loops.flagged("-E -xc -").finish().is_ok() { keeping_loops } else { compiler };
    Tools::C { compiler, standards, standard: OnceLock::new() }
}

/// What the compiler prints under the first standard that works, or else under the first of all.
fn compile_c(
    compiler: &Invocation,
    standards: &[&'static str],
    chosen: &OnceLock<&'static str>,
) -> Result<String, String> {
    let mut first_errors = None;
    for standard in chosen.get().map_or(standards, std::slice::from_ref) {
        match compiler.with(&[&format!("-std={standard}")]).finish() {
            Ok(output) => {
                chosen.get_or_init(|| standard);
                return Ok(output);
            }
            Err(errors) => _ = first_errors.get_or_insert(errors),
        }
    }
    Err(first_errors.unwrap_or_default())
}

/// A launcher such as pyenv's, and setting up the installed packages, each take longer than Python
/// does to start. So we ask once where it all is.
fn python_tools(launcher: &Invocation, home: PathBuf) -> Result<Tools, Failure> {
    let ask = "import sys, site; print(sys.executable, *site.getsitepackages(), site.USER_SITE, sep='\\n')";
    let told = launcher.flagged("-X utf8 -c").with(&[&ask]).finish().map_err(Failure::Other)?;
    let (itself, packages) = told.split_once('\n').unwrap_or((&told, ""));
    let paths = [home.into()].into_iter().chain(packages.lines().map(OsString::from)).collect();
    Ok(Tools::Python { python: Invocation::new(&[itself.trim_end()]).flagged("-X utf8 -S"), paths })
}
