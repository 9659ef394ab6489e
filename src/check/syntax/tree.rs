//! The tree, and ways to walk it.

use crate::check::Language;
use std::ops::Range;

/// A node as the parser lists it, in preorder.
#[derive(Clone, Debug)]
pub struct RawNode {
    pub depth: usize,
    /// `ERROR` for what could not be parsed, or is missing.
    pub kind: String,
    /// Its role in its parent, or nothing.
    pub field: String,
    /// Keywords and punctuation are not named.
    pub is_named: bool,
    /// In bytes.
    pub range: Range<usize>,
}

#[derive(Clone, Debug)]
struct Entry {
    raw: RawNode,
    parent: Option<usize>,
    /// The index after its last descendant.
    end: usize,
}

#[derive(Clone, Debug)]
pub struct SyntaxTree {
    pub language: Language,
    pub text: String,
    entries: Vec<Entry>,
    line_starts: Vec<usize>,
}

/// No solution nests so deep, and walks up a deeper tree would take quadratic time.
const MOST_DEPTH: usize = 200;

impl SyntaxTree {
    /// Comments are left out, and so is a node that does not lie in order within its parent.
    pub fn new(language: Language, text: &str, nodes: impl IntoIterator<Item = RawNode>) -> Self {
        let (kind, field) = ("root".to_owned(), String::new());
        let raw = RawNode { depth: 0, kind, field, is_named: true, range: 0..text.len() };
        let mut entries = vec![Entry { raw, parent: None, end: 1 }];
        // Each open node, and where its last child ended.
        let mut open = vec![(0, 0)];
        for raw in nodes.into_iter().filter(|raw| (1..MOST_DEPTH).contains(&raw.depth)) {
            open.truncate(raw.depth);
            let Some((parent, reached)) = open.get_mut(raw.depth - 1) else { continue };
            let fits = raw.range.start >= *reached
                && raw.range.end <= entries[*parent].raw.range.end
                && text.get(raw.range.clone()).is_some();
            if !fits || raw.kind.ends_with("comment") {
                continue;
            }
            *reached = raw.range.end;
            let parent = Some(*parent);
            open.push((entries.len(), raw.range.start));
            entries.push(Entry { raw, parent, end: 0 });
            let end = entries.len();
            open.iter().for_each(|&(index, _)| entries[index].end = end);
        }
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(breaks).collect();
        Self { language, text: text.to_owned(), entries, line_starts }
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().descendants()
    }

    /// From 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// Without its line break.
    pub fn line_range(&self, line: usize) -> Option<Range<usize>> {
        let start = *self.line_starts.get(line.checked_sub(1)?)?;
        Some(start..self.line_starts.get(line).map_or(self.text.len(), |next| next - 1))
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a SyntaxTree,
    /// Its place in preorder.
    pub index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn language(self) -> Language {
        self.tree.language
    }

    pub fn kind(self) -> &'a str {
        &self.entry().raw.kind
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn field(self) -> &'a str {
        &self.entry().raw.field
    }

    pub fn is_named(self) -> bool {
        self.entry().raw.is_named
    }

    pub fn range(self) -> Range<usize> {
        self.entry().raw.range.clone()
    }

    pub fn text(self) -> &'a str {
        &self.tree.text[self.range()]
    }

    pub fn line(self) -> usize {
        self.tree.line_at(self.range().start)
    }

    /// The text from the start of its line.
    pub fn text_before(self) -> &'a str {
        &self.tree.text[self.tree.line_starts[self.line() - 1]..self.range().start]
    }

    /// From 1, in bytes.
    pub fn column(self) -> usize {
        self.text_before().len() + 1
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        self.at(self.entry().parent.unwrap_or(0))
    }

    /// Itself first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |node| Some(node.at(node.entry().parent?)))
    }

    /// Itself first, in preorder.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let within = move |index| (index < self.entry().end).then(|| self.at(index));
        std::iter::successors(within(self.index + 1), move |child| within(child.entry().end))
    }

    pub fn named_children(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|child| child.is_named())
    }

    pub fn child(self, field: &str) -> Option<Self> {
        self.children().find(|child| child.field() == field)
    }

    /// The grammars call one role by different names.
    pub fn any_child(self, fields: &[&str]) -> Option<Self> {
        self.children().find(|child| fields.contains(&child.field()))
    }

    pub fn has_error(self) -> bool {
        self.descendants().any(|node| node.kind() == "ERROR")
    }
}
