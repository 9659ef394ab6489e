//! A missing `#include` that GCC would refuse. The page's libc++ brings other names unasked.

use crate::check::Language;
use crate::check::syntax::{Node, SyntaxTree};

/// Names that solutions use, by the header that declares them.
const DECLARED: [(&str, &str); 16] = [
    ("vector", "vector"),
    ("map", "map multimap"),
    ("set", "set multiset"),
    ("queue", "queue priority_queue"),
    ("stack", "stack"),
    ("deque", "deque"),
    ("list", "list"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("bitset", "bitset"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("iomanip", "setw setfill setprecision"),
    ("cstring", "memset memcpy memcmp strlen strcpy strcmp strchr strcat"),
    ("cmath", "sqrt pow floor ceil"),
    ("algorithm", "sort stable_sort next_permutation prev_permutation reverse"),
    ("numeric", "accumulate iota"),
];

/// Which of those headers come with another, in GCC 12 or an older one that judges have.
fn brought_by(header: &str) -> Option<&'static str> {
    Some(match header {
        "queue" => "vector deque",
        "stack" => "deque",
        "algorithm" => "cmath",
        "functional" => "vector unordered_map algorithm",
        "iomanip" => "sstream",
        "string.h" | "memory.h" => "cstring",
        "math.h" => "cmath",
        "iostream" | "string" | "utility" | "tuple" | "array" | "fstream" | "cstdio"
        | "stdio.h" | "cstdlib" | "stdlib.h" | "climits" | "limits.h" | "cctype" | "ctype.h" => "",
        _ if DECLARED.iter().any(|(known, _)| *known == header) => "",
        _ => return None,
    })
}

/// The error, as a compiler prints it. With a header that we do not know, nothing is missing.
pub fn missing_include(tree: &SyntaxTree) -> Option<String> {
    let paths = tree.nodes().filter(|node| node.kind() == "preproc_include");
    let included: Vec<_> = paths
        .filter_map(|node| Some(node.child("path")?.text().trim_matches(['<', '>', '"'])))
        .collect();
    let brought: Vec<_> =
        included.iter().map(|header| brought_by(header)).collect::<Option<_>>()?;
    let is_there = |header| {
        included.contains(&header)
            || brought.iter().any(|all| all.split(' ').any(|one| one == header))
    };
    let is_used_from_library = |node: Node| {
        let named =
            if node.parent().kind() == "qualified_identifier" { node.parent() } else { node };
        node.is(&["identifier", "type_identifier"])
            && (named.field() == "function"
                || named.field() == "type"
                || node.parent().kind() == "template_type")
    };
    let is_own = |name| {
        let declares = |node: Node| {
            node.field() == "declarator"
                || node.field() == "name"
                    && !node.parent().is(&["template_type", "qualified_identifier"])
        };
        tree.nodes().any(|node| node.text() == name && declares(node))
    };
    let uses =
        tree.nodes().filter(|&node| tree.language == Language::Cpp && is_used_from_library(node));
    uses.filter(|node| !node.ancestors().any(|outer| outer.kind().starts_with("preproc_if"))).find_map(|node| {
        let name = node.text();
        let (header, _) = DECLARED.iter().find(|(_, names)| names.split(' ').any(|one| one == name))?;
        let (line, column) = (node.line(), node.column());
        (!is_there(*header) && !is_own(name)).then(|| {
            format!("main.cpp:{line}:{column}: error: '{name}' was not declared in this scope; did you forget to '#include <{header}>'?\n")
        })
    })
}
