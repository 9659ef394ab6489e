//! Changes to a tree's text, gathered first and then made all at once.

use super::Node;
use crate::check::Language;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

/// Where several edits start at one place: what closes there, from the inside out; what opens
/// there, from the outside in; and what is replaced.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Closing { length: usize, age: isize },
    Opening { shortness: isize, age: usize },
    Replacing,
}

#[derive(Clone, Default)]
pub struct Edits(Vec<(Order, Edit)>);

impl FromIterator<Edit> for Edits {
    fn from_iter<T: IntoIterator<Item = Edit>>(edits: T) -> Self {
        Self(edits.into_iter().map(|edit| (Order::Replacing, edit)).collect())
    }
}

impl Extend<Edit> for Edits {
    fn extend<T: IntoIterator<Item = Edit>>(&mut self, edits: T) {
        self.0.extend(edits.into_iter().map(|edit| (Order::Replacing, edit)));
    }
}

impl Node<'_> {
    pub fn replaced(self, text: impl Into<String>) -> Edit {
        Edit { range: self.range(), text: text.into() }
    }
}

impl Edits {
    pub fn replace(&mut self, node: Node, text: impl Into<String>) {
        self.extend([node.replaced(text)]);
    }

    pub fn before(&mut self, node: Node, text: impl Into<String>) {
        let Range { start, end } = node.range();
        let order = Order::Opening { shortness: -((end - start) as isize), age: self.0.len() };
        self.0.push((order, Edit { range: start..start, text: text.into() }));
    }

    pub fn after(&mut self, node: Node, text: impl Into<String>) {
        let Range { start, end } = node.range();
        let order = Order::Closing { length: end - start, age: -(self.0.len() as isize) };
        self.0.push((order, Edit { range: end..end, text: text.into() }));
    }

    pub fn wrap(&mut self, node: Node, before: impl Into<String>, after: &str) {
        self.before(node, before);
        self.after(node, after);
    }

    /// Makes a call just before a statement, or first in a block.
    pub fn call_before(&mut self, statement: Node, call: &str) {
        if statement.language() == Language::Python {
            let first = statement.named_children().next().filter(|_| statement.is_block());
            let statement = first.unwrap_or(statement);
            let indent = statement.text_before();
            let parting = if indent.trim().is_empty() { &format!("\n{indent}") } else { "; " };
            self.before(statement, format!("{call}{parting}"));
        } else if let Some(brace) = statement.children().next().filter(|_| statement.is_block()) {
            self.after(brace, format!(" {call};"));
        } else if statement.parent().holds_statements() {
            self.before(statement, format!("{call}; "));
        } else {
            self.wrap(statement, format!("{{ {call}; "), " }");
        }
    }

    /// The text of this range, edited. An edit within one that replaces it is dropped.
    pub fn apply_within(&self, text: &str, range: Range<usize>) -> String {
        let mut edits: Vec<_> = self.0.iter().collect();
        edits.sort_by_key(|(order, edit)| (edit.range.start, *order));
        let (mut edited, mut reached) = (String::new(), range.start);
        for (_, edit) in edits {
            if edit.range.start >= reached && edit.range.end <= range.end {
                edited += &text[reached..edit.range.start];
                edited += &edit.text;
                reached = edit.range.end;
            }
        }
        edited + &text[reached..range.end]
    }

    pub fn apply(&self, text: &str) -> String {
        self.apply_within(text, 0..text.len())
    }
}
