//! Mutant schemata: many mutants in one program, chosen by a number when it starts, so that the
//! compiler runs once.
//!
//! `n >= 5` becomes `(mutant == 1 ? (n > 5) : mutant == 2 ? (n == 5) : (n >= 5))`. Each choice
//! stands on a marked line of its own, so a compile error tells which mutant to leave out.

use super::mutant::{Anchor, Mutant};
use crate::check::Language;
use crate::check::instrument::{self, Instrumented, probe};
use crate::check::syntax::{Edits, Node, SyntaxTree};
use std::collections::BTreeMap;

/// Where the choice is made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Expression,
    Statement,
    After,
    /// C wants a global's first value constant, so it is overwritten before `main`.
    Global,
}

/// The nearest node around an edit that can be one arm of a choice.
fn site(mut node: Node) -> Option<(Node, Form)> {
    if node.must_be_constant() {
        return None;
    }
    let declarator = node.ancestors().find(|outer| outer.kind() == "init_declarator");
    if let Some((declarator, declaration)) = declarator.map(|it| (it, it.parent())) {
        let is_constant =
            declaration.has_modifier("const") || declaration.has_modifier("constexpr");
        let sizes =
            |other: Node| other.must_be_constant() && Some(other.text()) == declarator.name();
        if is_constant && node.tree.nodes().any(sizes) {
            return None;
        }
        if node.language() == Language::C && declaration.function().is_none() {
            return Some((declarator, Form::Global));
        }
        if node.language() == Language::C && declaration.has_modifier("static") {
            return None;
        }
    }
    loop {
        let parent = node.parent();
        if node.is_jump() || node.kind() == "expression_statement" {
            return Some((node, Form::Statement));
        }
        let is_holder = ["argument", "array", "object", "function"].contains(&node.field())
            && (parent.is_bracketed() || parent.is_member() || parent.is_call());
        if !is_holder && !node.is_written() && parent.kind() != "expression_statement" {
            return (!parent.is_for_each() || node.field() != "declarator")
                .then_some((node, Form::Expression));
        }
        node = parent;
    }
}

pub fn can_hold(mutant: &Mutant) -> bool {
    mutant.changes.iter().all(|change| match change.anchor {
        Anchor::Within(node) => site(node).is_some(),
        Anchor::After(..) => true,
        Anchor::None => false,
    })
}

/// Where a mutant differs, and its text there.
fn arms<'a>(mutant: &Mutant<'a>) -> Vec<(Node<'a>, Form, String)> {
    let (mut arms, edits) = (Vec::new(), mutant.edits().collect::<Edits>());
    let mut sites = Vec::new();
    for change in &mutant.changes {
        match &change.anchor {
            Anchor::Within(node) => sites.extend(site(*node)),
            Anchor::After(node, statement) => arms.push((*node, Form::After, statement.clone())),
            Anchor::None => {}
        }
    }
    sites.sort_by_key(|(node, _)| node.index);
    sites.dedup_by(|(inner, _), (outer, _)| outer.contains(*inner));
    for (node, form) in sites {
        let shown = if form == Form::Global { node.child("value").unwrap_or(node) } else { node };
        arms.push((node, form, edits.apply_within(&node.tree.text, shown.range())));
    }
    arms
}

/// The program in which mutant n, from 1, is `mutants[n - 1]`.
pub fn build(tree: &SyntaxTree, mutants: &[&Mutant]) -> Instrumented {
    let mut sites = BTreeMap::<_, (Node, Vec<_>)>::new();
    for (number, mutant) in (1..).zip(mutants) {
        for (node, form, text) in arms(mutant) {
            // What follows a statement must lie outside that statement's own choice.
            let order = (node.index, form != Form::After, form);
            sites.entry(order).or_insert((node, Vec::new())).1.push((number, text));
        }
    }
    let (mut edits, chosen, mut globals) =
        (instrument::meter(tree), probe(tree.language, "mutant"), String::new());
    for ((.., form), (node, arms)) in sites {
        let choices = |arm: &dyn Fn(&str, &str) -> String| {
            let lines = arms.iter().map(|(number, text)| {
                format!("\n/*mutant {number}*/ {}", arm(&format!("{chosen} == {number}"), text))
            });
            lines.collect::<String>() + &format!("\n/*line {}*/ ", node.line())
        };
        match form {
            Form::Expression => {
                // Java allows only certain expressions in the head of a `for`.
                let is_alone =
                    tree.language == Language::Java && ["init", "update"].contains(&node.field());
                let call = if is_alone { probe(tree.language, "done") } else { String::new() };
                edits.wrap(
                    node,
                    format!("{call}({}(", choices(&|test, text| format!("{test} ? ({text}) :"))),
                    "))",
                );
            }
            Form::Statement => edits.wrap(
                node,
                format!("{{{}", choices(&|test, text| format!("if ({test}) {{ {text} }} else"))),
                " }",
            ),
            Form::After => {
                edits.after(node, choices(&|test, text| format!("if ({test}) {{ {text} }}")))
            }
            Form::Global => {
                let name = node.name().unwrap_or_default();
                globals += &choices(&|test, text| {
                    format!(
                        "if ({test}) {{ __typeof__({name}) JudgeProbe_new = {text}; __builtin_memcpy(&{name}, &JudgeProbe_new, sizeof {name}); }}"
                    )
                });
            }
        }
    }
    if tree.language.is_c() {
        let is_variable = |node: &Node| {
            node.is_declaration()
                && node.declared().iter().any(|it| {
                    it.name.ancestors().any(|outer| {
                        site(outer).is_some()
                            && outer.field() == "declarator"
                            && outer.kind() == "init_declarator"
                    })
                })
        };
        for declaration in tree.nodes().filter(is_variable) {
            let is_c_global = tree.language == Language::C && declaration.function().is_none();
            edits.extend(declaration.modifier("constexpr").map(|word| word.replaced("const")));
            edits.extend(
                declaration.modifier("const").filter(|_| is_c_global).map(|word| word.replaced("")),
            );
        }
        edits.after(tree.root(), format!("\n__attribute__((constructor(102))) static void JudgeProbe_globals(void) {{{globals}\n}}\n"));
    }
    // A mutant may let a method run off its end, and Java would refuse the whole schema for it.
    let has_result = |node: &Node| {
        node.kind() == "method_declaration"
            && node.child("type").is_some_and(|it| it.text() != "void")
    };
    for body in tree.nodes().filter(has_result).filter_map(|method| method.child("body")) {
        edits.wrap(body, "{ if (true) ", " throw new java.lang.Error(); }");
    }
    Instrumented::new(tree, edits)
}

/// What a compile error on a line of the schema is blamed on.
#[derive(PartialEq)]
pub enum Culprit {
    /// From 1.
    Mutant(usize),
    /// All the mutants of this line of the program.
    Line(usize),
}

pub fn culprit(schema: &str, line: usize) -> Option<Culprit> {
    let marks = schema
        .lines()
        .take(line)
        .filter_map(|text| text.strip_prefix("/*")?.split_once("*/")?.0.split_once(' '));
    marks
        .filter_map(|(kind, number)| match kind {
            "mutant" => number.parse().ok().map(Culprit::Mutant),
            "line" => number.parse().ok().map(Culprit::Line),
            _ => None,
        })
        .last()
}
