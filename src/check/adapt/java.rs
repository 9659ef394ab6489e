//! Java: for many runs in one JVM, and for TeaVM, which the page compiles with.

use crate::check::syntax::{Edits, SyntaxTree};

#[cfg(feature = "internals")]
pub fn redirect_exit(tree: &SyntaxTree, edits: &mut Edits) {
    let exits = tree.nodes().filter(|node| node.is_call() && node.name() == Some("exit"));
    for owner in exits.filter_map(|call| call.child("object")) {
        if ["System", "java.lang.System"].contains(&owner.text()) {
            edits.replace(owner, "staromok.BatchRunner");
        }
    }
}

/// `@Override` and its like change nothing that a solution does, and the page's javac dies on them.
pub fn blank_annotations(tree: &SyntaxTree, edits: &mut Edits) {
    for node in tree.nodes().filter(|node| node.is(&["annotation", "marker_annotation"])) {
        edits.replace(node, node.text().replace(|symbol| symbol != '\n', " "));
    }
}

/// TeaVM drops the check of an index that it knows beforehand, even of one that is out of range.
pub fn hide_constant_indices(tree: &SyntaxTree, edits: &mut Edits) {
    for index in tree.nodes().filter(|node| node.field() == "index") {
        edits.wrap(index, "JudgeLauncher.zero + (", ")");
    }
}
