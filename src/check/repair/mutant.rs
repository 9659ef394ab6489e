//! A small edit to a program, and how likely it is to be the repair.

use crate::check::Source;
use crate::check::syntax::{Edit, Edits, Node, SyntaxTree};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// A whole line, and what takes its place. That may be two lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineEdit {
    pub line: usize,
    pub before: String,
    pub after: String,
}

/// Edits with which the program has passed every case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair(pub Vec<LineEdit>);

#[derive(Clone)]
pub enum Anchor<'a> {
    /// The edit lies in this expression or simple statement.
    Within(Node<'a>),
    /// The edit amounts to running this statement after that node.
    After(Node<'a>, String),
    /// It changes the structure of the program.
    None,
}

#[derive(Clone)]
pub struct Change<'a> {
    pub anchor: Anchor<'a>,
    pub edit: Edit,
    pub line: usize,
}

impl<'a> Change<'a> {
    pub fn replace(node: Node<'a>, text: impl Into<String>) -> Self {
        Self::within(node, node.replaced(text))
    }

    pub fn within(node: Node<'a>, edit: Edit) -> Self {
        Self { line: node.tree.line_at(edit.range.start), anchor: Anchor::Within(node), edit }
    }
}

#[derive(Clone)]
pub struct Mutant<'a> {
    pub changes: Vec<Change<'a>>,
    /// Lower is likelier. Between two edits that both pass, it also picks the more natural.
    pub cost: u32,
}

impl Mutant<'_> {
    pub fn edits(&self) -> impl Iterator<Item = Edit> {
        self.changes.iter().map(|change| change.edit.clone())
    }

    pub fn lines(&self) -> BTreeSet<usize> {
        self.changes.iter().map(|change| change.line).collect()
    }

    pub fn resizes(&self) -> bool {
        self.changes
            .iter()
            .any(|change| matches!(change.anchor, Anchor::Within(node) if node.is_size()))
    }

    pub fn repair(&self, source: &Source, tree: &SyntaxTree) -> Repair {
        let edits: Edits = self.edits().collect();
        let line_edit = |line| {
            let after = edits.apply_within(&tree.text, tree.line_range(line)?);
            let after = if after.trim().is_empty() { String::new() } else { after };
            Some(LineEdit { line, before: source.given_line(line).to_owned(), after })
        };
        Repair(self.lines().into_iter().filter_map(line_edit).collect())
    }
}

/// Calls whose arguments are the same in every solution.
const BOILERPLATE: [&str; 8] = [
    "tie",
    "sync_with_stdio",
    "exit",
    "setrecursionlimit",
    "open",
    "readFileSync",
    "require",
    "freopen",
];

/// Whether an edit here could change an answer.
pub fn can_matter(node: Node) -> bool {
    !node.ancestors().any(|outer| {
        outer.is(&["ERROR", "import_statement", "import_declaration", "global_statement"])
            || outer.is_call() && outer.name().is_some_and(|name| BOILERPLATE.contains(&name))
            || outer != node
                && outer.text() == "return 0;"
                && outer.function().and_then(Node::name) == Some("main")
    })
}

#[derive(Default)]
pub struct Mutants<'a> {
    all: Vec<Mutant<'a>>,
    /// Edits that are alike, for a slip that was copied from one place to others.
    families: BTreeMap<String, Vec<Mutant<'a>>>,
}

/// What it costs to make an edit in all the places where it can be made.
const FAMILY_COST: u32 = 14;
/// What is taken off on a line that a sanitizer, a crash or a warning points at.
const SUSPECT_BONUS: u32 = 8;

impl<'a> Mutants<'a> {
    pub fn add(&mut self, cost: u32, change: Change<'a>) {
        self.add_all(cost, vec![change]);
    }

    pub fn add_all(&mut self, cost: u32, changes: Vec<Change<'a>>) {
        self.all.push(Mutant { changes, cost });
    }

    /// It is also tried together with every other of its family.
    pub fn add_in_family(&mut self, family: String, cost: u32, change: Change<'a>) {
        self.families
            .entry(family)
            .or_default()
            .push(Mutant { changes: vec![change.clone()], cost });
        self.add(cost, change);
    }

    pub fn ranked(mut self, suspect_lines: &[usize]) -> Vec<Mutant<'a>> {
        for family in self.families.into_values().filter(|family| (2..=16).contains(&family.len()))
        {
            let cost = family[0].cost + FAMILY_COST;
            self.all.push(Mutant {
                changes: family.into_iter().flat_map(|one| one.changes).collect(),
                cost,
            });
        }
        let is_one_line = |change: &Change| match change.anchor {
            Anchor::Within(node) => !node.tree.text[change.edit.range.clone()].contains('\n'),
            _ => true,
        };
        self.all
            .retain(|mutant| !mutant.changes.is_empty() && mutant.changes.iter().all(is_one_line));
        self.all.sort_by_cached_key(|mutant| {
            let is_suspect = mutant.lines().iter().any(|line| suspect_lines.contains(line));
            mutant.cost + if is_suspect { 0 } else { SUSPECT_BONUS }
        });
        let mut seen = HashSet::new();
        self.all.retain(|mutant| seen.insert(mutant.edits().collect::<Vec<_>>()));
        self.all
    }
}
