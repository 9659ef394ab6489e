//! Puts calls of our probes into a program, from its syntax tree.
//!
//! Each language has a small runtime here. It holds the number of the mutant to be, burns fuel so
//! that no run hangs, and prints records of the steps that fall in a window.

mod tracing;

pub use tracing::{Sites, StepKind, StepSite, trace};

use super::syntax::{Edits, SyntaxTree};
use super::{Build, Input, Job, Language, Profile};
use std::ops::Range;
use std::sync::Arc;

/// What the runtime is told at the start of a run.
#[derive(Clone, Default)]
pub struct Settings {
    /// From 1; 0 is the program as it was given.
    pub mutant: usize,
    /// The ticks or steps after which it ends itself.
    pub fuel: u64,
    /// The steps to record.
    pub window: Range<u64>,
}

/// A program with probes in it.
pub enum Instrumented {
    /// It is built once, and reads its settings before its input.
    Compiled(Arc<Build>),
    /// Its settings are written into it.
    Interpreted(Language, String),
}

/// The name of a part of the runtime.
pub fn probe(language: Language, name: &str) -> String {
    format!("JudgeProbe{}{name}", if language.is_c() { "_" } else { "." })
}

impl Instrumented {
    pub fn new(tree: &SyntaxTree, mut edits: Edits) -> Self {
        let compiled = |code| Self::Compiled(Build::new(code, Profile::Instrumented));
        match tree.language {
            Language::C | Language::Cpp => {
                compiled(include_str!("probes.h").to_owned() + &edits.apply(&tree.text))
            }
            Language::Java => {
                initialize_locals(tree, &mut edits);
                compiled(edits.apply(&tree.text) + "\n" + include_str!("Probes.java"))
            }
            language => Self::Interpreted(language, edits.apply(&tree.text)),
        }
    }

    pub fn job(&self, Settings { mutant, fuel, window }: &Settings, input: Input) -> Job {
        let Range { start, end } = window;
        let code = match self {
            Self::Compiled(build) => {
                return Job {
                    header: format!("{mutant} {fuel} {start} {end}\n"),
                    ..Job::new(build, input)
                };
            }
            // In a module of its own, since a program may take any built-in's name.
            Self::Interpreted(Language::Python, code) => format!(
                "JudgeProbe = type(__import__('sys'))('probes')\n\
                 exec(r'''fuel, start, end = {fuel}, {start}, {end}\n{}''', vars(JudgeProbe))\n{code}",
                include_str!("probes.py")
            ),
            Self::Interpreted(_, code) => format!(
                "const JudgeProbe = ((fuel, start, end) => {{\n{}}})({fuel}, {start}, {end});\n{}",
                include_str!("probes.js.txt"),
                code.strip_prefix("#!").map_or(code.clone(), |rest| format!("//{rest}"))
            ),
        };
        Job::new(&Build::new(code, Profile::Instrumented), input)
    }
}

/// Java refuses to read a variable that may not have been set, as a probe or a mutant would.
fn initialize_locals(tree: &SyntaxTree, edits: &mut Edits) {
    let declarations = tree.nodes().filter(|node| node.kind() == "local_variable_declaration");
    for declaration in declarations {
        edits.extend(
            declaration
                .modifier("final")
                .filter(|_| !declaration.text().contains('='))
                .map(|word| word.replaced("")),
        );
        for variable in declaration.declared() {
            let value = match (variable.rank, variable.base_type) {
                (0, "boolean") => "false",
                (0, "int" | "long" | "char" | "byte" | "short" | "float" | "double") => "0",
                _ => "null",
            };
            let declarator = variable.name.parent();
            if declarator.child("value").is_none() {
                edits.after(declarator, format!(" = {value}"));
            }
        }
    }
}

/// A tick at each turn of a loop and at each call.
pub fn meter(tree: &SyntaxTree) -> Edits {
    let (mut edits, tick) = (Edits::default(), probe(tree.language, "tick()"));
    for node in tree.nodes().filter(|node| node.is_loop() || node.is_function()) {
        let can_start_with_call = |body: &super::syntax::Node| {
            node.is_loop() && node.is_sound_statement()
                || body.is_block() && body.kind() != "constructor_body" && body.is_sound_statement()
        };
        if let Some(body) = node.child("body").filter(can_start_with_call) {
            edits.call_before(body, &tick);
        }
    }
    edits
}
