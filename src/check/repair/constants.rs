//! Mutants of numbers, letters and truth values: bounds, offsets and the entries of tables.

use super::mutant::{Change, Mutants};
use super::operators::is_comparison;
use crate::check::syntax::{Node, SyntaxTree};
use crate::check::{Language, Problem};
use std::collections::BTreeSet;

pub struct Constants {
    /// The numbers of the problem's statement, which a right program is likely to have.
    natural: &'static [i64],
    /// For a star, the numbers that stand for its cells: those in tables and in subscripts.
    cell_numbers: BTreeSet<i64>,
}

/// An entry of a table, an index, or one of four cells that a call is given.
fn names_a_cell(node: Node) -> bool {
    let parent = node.parent();
    parent.is_table()
        || is_index(node)
        || parent.field() == "arguments" && parent.named_children().count() >= 2
}

fn is_index(node: Node) -> bool {
    let parent = node.parent();
    parent.kind() == "subscript_argument_list"
        || parent.is_bracketed() && ["index", "subscript"].contains(&node.field())
}

impl Constants {
    pub fn new(tree: &SyntaxTree, problem: Problem) -> Self {
        let cells = tree.nodes().filter(|&node| problem == Problem::Star && names_a_cell(node));
        let mut cell_numbers: BTreeSet<_> =
            cells.filter_map(Node::integer).filter(|number| (0..50).contains(number)).collect();
        cell_numbers.extend((0..12).filter(|_| problem == Problem::Star));
        Self { natural: if problem == Problem::Star { &[12, 26] } else { &[5, 19] }, cell_numbers }
    }

    pub fn mutate<'a>(&self, node: Node<'a>, mutants: &mut Mutants<'a>) {
        let defined = || node.text().trim().parse().ok().filter(|_| node.kind() == "preproc_arg");
        if let Some(value) = node.integer().or_else(defined) {
            self.number(node, value, mutants);
        } else if node.is(&["true", "false"]) {
            let [yes, no] = if node.language() == Language::Python {
                ["True", "False"]
            } else {
                ["true", "false"]
            };
            mutants.add(15, Change::replace(node, if node.kind() == "true" { no } else { yes }));
        } else if let [quote @ (b'\'' | b'"'), symbol, _] = *node.text().as_bytes()
            && (node.is(&["char_literal", "character_literal"])
                || node.is_string() && !node.language().is_compiled())
        {
            let others = match symbol {
                b'x' => vec![b'.'],
                b'.' | b'X' => vec![b'x'],
                b'a' => vec![b'A'],
                _ if symbol.is_ascii_alphanumeric() => vec![symbol - 1, symbol + 1],
                _ => Vec::new(),
            };
            for other in others.into_iter().filter(|&other| other != b'`' && other != b'\\') {
                let text: String = [quote, other, quote].map(char::from).iter().collect();
                mutants
                    .add(if b"ALx".contains(&other) { 9 } else { 17 }, Change::replace(node, text));
            }
        } else if can_take_offset(node) {
            for offset in ["+ 1", "- 1"] {
                mutants.add(22, Change::replace(node, format!("{} {offset}", node.text())));
            }
        }
        let sizes: Vec<_> =
            node.descendants().filter(|&size| size.is_size() && size.integer().is_some()).collect();
        if sizes.len() == 2 && node.is(&["array_declarator", "array_creation_expression"]) {
            for more in [1, 2] {
                let grow = |&size: &Node<'a>| {
                    Change::replace(size, (size.integer().unwrap_or(0) + more).to_string())
                };
                mutants.add_all(16 + more as u32, sizes.iter().map(grow).collect());
            }
        }
    }

    fn number<'a>(&self, node: Node<'a>, old: i64, mutants: &mut Mutants<'a>) {
        let parent = node.parent();
        let mut values =
            vec![(old + 1, 12), (old - 1, 12), (old + 2, 40), (old - 2, 40), (-old, 30), (0, 38)];
        values.extend(
            self.natural
                .iter()
                .filter(|natural| (**natural - old).abs() <= 5 && old > 2)
                .map(|&natural| (natural, 24)),
        );
        if parent.is_table() && old.abs() <= 1 || parent.field() == "arguments" && old.abs() == 1 {
            values.extend([(-1, 11), (0, 11), (1, 11)]);
        }
        if names_a_cell(node) && self.cell_numbers.contains(&old) {
            values.extend(self.cell_numbers.iter().map(|&cell| (cell, 27)));
        }
        if node.is_size() {
            values = vec![(old + 1, 19), (old + 2, 21)];
        }
        let can_be_negative = !["+", "-"].contains(&parent.operator()) && !is_index(node);
        for (new, cost) in
            values.into_iter().filter(|&(new, _)| new != old && (new >= 0 || can_be_negative))
        {
            let is_natural = |value| {
                self.natural.contains(&value) && !names_a_cell(node)
                    || self.natural.contains(&value) && !parent.is_table() && !is_index(node)
            };
            let cost = cost + 5 * u32::from(is_natural(old)) - 5 * u32::from(is_natural(new));
            let change =
                Change::replace(node, node.text().replace(node.text().trim(), &new.to_string()));
            if old >= 4 && !node.is_size() && (new - old).abs() == 1 {
                mutants.add_in_family(format!("{old} {new}"), cost, change);
            } else {
                mutants.add(cost, change);
            }
        }
    }
}

/// Whether it is a number, in a place where `+ 1` needs no brackets.
fn can_take_offset(node: Node) -> bool {
    let parent = node.parent();
    let is_loose = is_index(node)
        || is_comparison(parent) && node.field() != "left"
        || parent.field() == "arguments"
        || parent.operator() == "<<" && node.field() == "right"
        || parent.is_assignment() && node.field() == "right"
        || parent.is(&[
            "return_statement",
            "interpolation",
            "template_substitution",
            "parenthesized_expression",
        ])
        || parent.is_table()
        || node.field() == "value" && parent.kind().ends_with("declarator");
    let is_integer = |node: Node| {
        node.variable().is_some_and(|it| {
            it.rank == 0 && ["", "int", "long", "long long", "ll"].contains(&it.base_type)
        })
    };
    let is_sum = ["+", "-", "*"].contains(&node.operator())
        && !node.descendants().any(Node::is_string)
        && node.child("right").and_then(Node::integer).is_none();
    let is_element = node.subscript().is_some_and(|subscript| {
        subscript.array.variable().is_some_and(|it| {
            ["", "int"].contains(&it.base_type) && it.rank <= subscript.indices.len()
        })
    });
    let is_condition = parent.field() == "condition";
    is_loose
        && !is_condition
        && !node.is_written()
        && (is_integer(node) || is_sum || is_element && !is_comparison(parent))
}

/// Turns one direction round, whether it is a pair or the same entry of two tables.
pub fn turn_directions<'a>(tree: &'a SyntaxTree, mutants: &mut Mutants<'a>) {
    let is_step = |entry: Node| entry.integer().is_some_and(|value| value.abs() <= 1);
    let tables = tree.nodes().filter(|node| node.is_table() && node.named_children().all(is_step));
    let tables: Vec<Vec<_>> = tables.map(|table| table.named_children().collect()).collect();
    let negated = |entries: &[Node<'a>]| {
        let moving = entries
            .iter()
            .filter_map(|&entry| Some((entry, entry.integer().filter(|&value| value != 0)?)));
        moving.map(|(entry, value)| Change::replace(entry, (-value).to_string())).collect()
    };
    for pair in tables.iter().filter(|table| table.len() == 2) {
        mutants.add_all(13, negated(pair));
    }
    for two in tables.windows(2).filter(|two| two[0].len() == two[1].len() && two[0].len() > 2) {
        for (&first, &second) in two[0].iter().zip(&two[1]) {
            mutants.add_all(13, negated(&[first, second]));
        }
    }
}
