//! Mutants of operators and conditions.

use super::mutant::{Change, Mutants};
use crate::check::syntax::{Edit, Node};
use crate::check::{Language, Problem};
use crate::omok::JUDGE_SIZE;
use crate::text::joined;

const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];
const EQUALITIES: [&str; 4] = ["==", "!=", "===", "!=="];
const LOGICAL: [&str; 4] = ["&&", "||", "and", "or"];
const ARITHMETIC: [&str; 6] = ["+", "-", "*", "/", "//", "%"];

pub fn is_comparison(node: Node) -> bool {
    ORDERINGS.contains(&node.operator()) || EQUALITIES.contains(&node.operator())
}

/// What an operator may have been meant as, with the cost of each.
fn alternatives(operator: &str) -> &'static [(&'static str, u32)] {
    match operator {
        "<" => &[("<=", 10), (">", 24), (">=", 26), ("==", 28), ("!=", 30)],
        "<=" => &[("<", 10), (">=", 24), ("==", 20), (">", 26), ("!=", 30)],
        ">" => &[(">=", 10), ("<", 24), ("!=", 20), ("==", 22), ("<=", 26)],
        ">=" => &[(">", 10), ("==", 10), ("<=", 24), ("<", 26), ("!=", 30)],
        "==" => &[("!=", 14), (">=", 20), (">", 28), ("<=", 30), ("<", 30)],
        "!=" => &[("==", 14), (">", 28), ("<", 28), (">=", 32), ("<=", 32)],
        "===" => &[("!==", 14), ("==", 16), (">=", 20), (">", 28)],
        "!==" => &[("===", 14), ("!=", 16), (">", 28), ("<", 28)],
        "&&" => &[("||", 14)],
        "||" => &[("&&", 14)],
        "and" => &[("or", 14)],
        "or" => &[("and", 14)],
        "in" => &[("not in", 20)],
        "not in" => &[("in", 20)],
        "+" => &[("-", 14), ("*", 36)],
        "-" => &[("+", 14)],
        "*" => &[("+", 36)],
        "/" | "//" => &[("%", 24)],
        "%" => &[("/", 24)],
        "+=" => &[("-=", 16), ("=", 26)],
        "-=" => &[("+=", 16)],
        "=" => &[("+=", 38)],
        _ => &[],
    }
}

fn is_plain_number(operand: Node) -> bool {
    let is_text =
        |node: Node| node.is_string() && (node.language().is_compiled() || node.text().len() > 3);
    let is_other = operand.variable().is_some_and(|it| {
        it.rank > 0 || ["bool", "boolean", "string", "String"].contains(&it.base_type)
    });
    let is_literal = operand.is(&["true", "false", "null", "null_literal", "none"]);
    !is_other && !is_literal && !operand.descendants().any(is_text)
}

pub fn mutate<'a>(node: Node<'a>, problem: Problem, mutants: &mut Mutants<'a>) {
    for operands in node.operators() {
        replace_operator(node, operands, mutants);
        drop_operand(node, operands, mutants);
    }
    if let Some(operator) = node.children().find(|child| child.is(&["++", "--"])) {
        let other = if operator.kind() == "++" { "--" } else { "++" };
        mutants.add(20, Change::within(node, operator.replaced(other)));
    }
    let parent = node.parent();
    if let Some(sign) = node
        .children()
        .next()
        .filter(|first| first.is(&["!", "not", "-"]) && node.integer().is_none())
        && let Some(operand) = node.named_children().next()
    {
        let range = sign.range().start..operand.range().start;
        mutants.add(18, Change::within(node, Edit { range, text: String::new() }));
    }
    let is_tested = LOGICAL.contains(&parent.operator())
        || node.ancestors().skip(1).take(2).any(|outer| outer.condition() == Some(node));
    if is_tested && (node.kind() == "identifier" || node.is_call() || node.is_bracketed()) {
        let not = if node.language() == Language::Python { "not " } else { "!" };
        mutants.add(19, Change::replace(node, format!("{not}{}", node.text())));
    }
    if is_tested && node.is_assignment() && node.operator() == "=" {
        mutants.add(2, Change::within(node, node.operators()[0][1].replaced("==")));
    }
    if parent.kind() == "expression_statement" && node.operator() == "==" {
        mutants.add(2, Change::within(node, node.operators()[0][1].replaced("=")));
    }
    if problem == Problem::Omok && is_tested && EQUALITIES.contains(&node.operator()) {
        guard_bounds(node, mutants);
    }
}

fn replace_operator<'a>(
    node: Node<'a>,
    [left, operator, right]: [Node<'a>; 3],
    mutants: &mut Mutants<'a>,
) {
    let old = operator.text();
    // Another operator may bind otherwise, so the whole run of its kind is read again.
    let kin: &[_] = if LOGICAL.contains(&old) { &LOGICAL } else { &ARITHMETIC };
    let whole =
        node.ancestors().take_while(|outer| kin.contains(&outer.operator())).last().unwrap_or(node);
    let takes_numbers = || is_plain_number(left) && is_plain_number(right);
    // Only `sum = value` may have been meant as `sum += value`.
    let is_sum = || {
        left.variable().is_some_and(|it| {
            it.rank == 0 && ["", "int"].contains(&it.base_type) && it.name != left
        })
    };
    let is_new_value =
        old == "=" && !(right.operator().is_empty() && right.integer().is_none() && is_sum());
    for &(new, cost) in alternatives(old).iter().filter(|_| !is_new_value) {
        if LOGICAL.contains(&new)
            || EQUALITIES.contains(&new)
            || new.ends_with("in")
            || takes_numbers()
        {
            let anchor =
                if old == "*" || new == "*" || LOGICAL.contains(&old) { whole } else { node };
            let change = Change::within(anchor, operator.replaced(new));
            match right.integer() {
                Some(value) if is_comparison(node) => {
                    mutants.add_in_family(format!("{old} {value} {new}"), cost, change)
                }
                _ => mutants.add(cost, change),
            }
        }
    }
}

/// `n + 1` becomes `n`, and `a && b` either of the two.
fn drop_operand<'a>(
    node: Node<'a>,
    [left, operator, right]: [Node<'a>; 3],
    mutants: &mut Mutants<'a>,
) {
    let mut drop =
        |cost, range| mutants.add(cost, Change::within(node, Edit { range, text: String::new() }));
    let tail = left.range().end..right.range().end;
    match operator.text() {
        "+" | "-" if right.integer().is_some() => drop(11, tail),
        "+" | "-" | "*" if is_plain_number(node) => drop(44, tail),
        logical if LOGICAL.contains(&logical) => {
            drop(42, tail);
            drop(42, left.range().start..right.range().start);
        }
        _ => {}
    }
}

/// Puts a test of the indices before a comparison that may look past the edge of the board.
fn guard_bounds<'a>(node: Node<'a>, mutants: &mut Mutants<'a>) {
    let is_python = node.language() == Language::Python;
    let subscripts =
        node.named_children().filter_map(Node::subscript).filter(|it| it.indices.len() == 2);
    for subscript in subscripts {
        let indices = subscript
            .indices
            .iter()
            .filter(|index| index.integer().is_none())
            .map(|index| index.text());
        // Off the board, nothing is equal.
        let (low, high, link) = match (node.operator().starts_with('='), is_python) {
            (true, false) => (">=", "<", " && "),
            (true, true) => (">=", "<", " and "),
            (false, false) => ("<", ">=", " || "),
            (false, true) => ("<", ">=", " or "),
        };
        let lows: Vec<_> = indices.clone().map(|index| format!("{index} {low} 0")).collect();
        let highs: Vec<_> = indices.map(|index| format!("{index} {high} {JUDGE_SIZE}")).collect();
        let both = [lows.clone(), highs.clone()].concat();
        let singles = both.iter().map(|one| (34, vec![one.clone()]));
        for (cost, guards) in singles.chain([(36, lows), (36, highs), (38, both.clone())]) {
            let text = joined(guards.iter().map(String::as_str).chain([node.text()]), link);
            let needs_brackets = LOGICAL.contains(&node.parent().operator())
                && node.parent().operator() != link.trim();
            mutants.add(
                cost,
                Change::replace(node, if needs_brackets { format!("({text})") } else { text }),
            );
        }
    }
}
