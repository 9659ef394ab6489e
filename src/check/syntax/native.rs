//! Parsing with tree-sitter's C library. The page's `scripts/vendor/parser.js` lists nodes alike.

use super::{RawNode, SyntaxTree};
use crate::check::Language;

impl SyntaxTree {
    /// `None` for a language that has no grammar here.
    pub fn parse(language: Language, text: &str) -> Option<Self> {
        let grammar = match language {
            Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::JavaScript => tree_sitter_javascript::LANGUAGE,
            _ => return None,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let tree = parser.parse(text, None)?;
        let (mut cursor, mut nodes, mut depth) = (tree.walk(), Vec::new(), 0);
        loop {
            let node = cursor.node();
            nodes.push(RawNode {
                depth,
                kind: if node.is_missing() { "ERROR" } else { node.kind() }.to_owned(),
                field: cursor.field_name().unwrap_or_default().to_owned(),
                is_named: node.is_named(),
                range: node.byte_range(),
            });
            if cursor.goto_first_child() {
                depth += 1;
                continue;
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return Some(Self::new(language, text, nodes));
                }
                depth -= 1;
            }
        }
    }
}
