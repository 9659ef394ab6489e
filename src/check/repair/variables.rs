//! Mutants that take one variable for another, or two things in the wrong order.

use super::mutant::{Change, Mutants};
use crate::check::syntax::{Node, SyntaxTree, Variable};
use std::collections::HashMap;

pub struct Variables<'a> {
    /// The most subscripts that each name is used with. Python and JavaScript declare no other type.
    ranks: HashMap<&'a str, usize>,
}

/// `dx` and `dy`, `i` and `j`, `row` and `col`.
pub fn are_counterparts(one: &str, other: &str) -> bool {
    let differing = one.bytes().zip(other.bytes()).filter(|(one, other)| one != other).count();
    let [one_low, other_low] = [one, other].map(str::to_lowercase);
    one.len() == other.len() && differing == 1
        || one != other && one_low.replace("row", "col") == other_low.replace("row", "col")
}

impl<'a> Variables<'a> {
    pub fn new(tree: &'a SyntaxTree) -> Self {
        let mut ranks = HashMap::new();
        for node in tree.nodes().filter(|_| !tree.language.is_compiled()) {
            let used = match node.subscript() {
                Some(subscript) => (subscript.array.text(), subscript.indices.len()),
                None if node.field() == "object"
                    || node.field() == "right" && node.parent().is_for_each() =>
                {
                    (node.text(), 1)
                }
                None => continue,
            };
            ranks
                .entry(used.0)
                .and_modify(|rank: &mut usize| *rank = used.1.max(*rank))
                .or_insert(used.1);
        }
        Self { ranks }
    }

    fn are_alike(&self, one: &Variable, other: &Variable) -> bool {
        let rank = |variable: &Variable| self.ranks.get(variable.name.text());
        one.is_like(other)
            && one.base_type != "auto"
            && rank(one) == rank(other)
            && one.name.text() != other.name.text()
    }

    pub fn mutate(&self, node: Node<'a>, mutants: &mut Mutants<'a>) {
        if let Some(used) = node.variable().filter(|used| used.name != node) {
            let others =
                node.visible_variables().into_iter().filter(|other| self.are_alike(&used, other));
            for (nearness, other) in (0..12).zip(others) {
                let name = other.name.text();
                let cost =
                    if are_counterparts(node.text(), name) { 23 + nearness } else { 45 + nearness };
                mutants.add(cost, Change::replace(node, name));
            }
        }
        self.compare_with_variable(node, mutants);
        let indices = node.subscript().map(|subscript| subscript.indices);
        let is_pair =
            node.is_table() && node.named_children().count() == 2 || node.kind() == "pattern_list";
        let items = indices.unwrap_or_else(|| {
            if is_pair { node.named_children().collect() } else { node.arguments() }
        });
        self.swap_items(&items, mutants);
        if node.kind() == "expression_statement" || node.kind() == "return_statement" {
            self.swap_names(node, mutants);
        }
    }

    /// `board[r][c] != 0` becomes `board[r][c] == stone`.
    fn compare_with_variable(&self, node: Node<'a>, mutants: &mut Mutants<'a>) {
        let [[left, operator, right]] = node.operators()[..] else { return };
        if !["==", "!="].contains(&operator.text())
            || right.integer().is_none()
            || left.subscript().is_none()
        {
            return;
        }
        let numbers = node
            .visible_variables()
            .into_iter()
            .filter(|it| it.rank == 0 && ["", "int"].contains(&it.base_type));
        for (nearness, variable) in (0..5).zip(numbers) {
            for new in ["==", "!="] {
                let text = format!("{} {new} {}", left.text(), variable.name.text());
                mutants.add(42 + nearness, Change::replace(node, text));
            }
        }
    }

    fn swap_items(&self, items: &[Node<'a>], mutants: &mut Mutants<'a>) {
        let is_scalar = |item: &&Node| {
            !item.descendants().any(Node::is_string)
                && !item.is_table()
                && !item.is(&[
                    "pointer_expression",
                    "sizeof_expression",
                    "keyword_argument",
                    "object_creation_expression",
                ])
                && item.variable().is_none_or(|it| it.rank == 0 && !it.base_type.contains('<'))
        };
        let items: Vec<_> = items.iter().filter(is_scalar).take(6).collect();
        for (first, &&one) in items.iter().enumerate() {
            for (distance, &&other) in
                (0..).zip(&items[first + 1..]).filter(|(_, other)| other.text() != one.text())
            {
                let changes =
                    vec![Change::replace(one, other.text()), Change::replace(other, one.text())];
                mutants.add_all(16 + 12 * distance.min(2), changes);
            }
        }
    }

    /// Two variables change places throughout a statement, as the row and the column of an answer.
    fn swap_names(&self, statement: Node<'a>, mutants: &mut Mutants<'a>) {
        let uses: Vec<_> = statement
            .descendants()
            .filter_map(|node| Some((node, node.variable()?)))
            .take(12)
            .collect();
        for (first, (one, variable)) in uses.iter().enumerate() {
            for (other, _) in
                uses[first + 1..].iter().filter(|(_, other)| self.are_alike(variable, other))
            {
                let swapped = uses.iter().filter_map(|&(node, _)| match node.text() {
                    name if name == one.text() => Some(Change::replace(node, other.text())),
                    name if name == other.text() => Some(Change::replace(node, one.text())),
                    _ => None,
                });
                mutants.add_all(
                    if are_counterparts(one.text(), other.text()) { 21 } else { 41 },
                    swapped.collect(),
                );
            }
        }
    }
}
