//! Mutants of whole statements: a missing stop, undo, step or start, and a wrong or stray one.

use super::mutant::{Anchor, Change, Mutants};
use super::variables::are_counterparts;
use crate::check::Language;
use crate::check::syntax::{Edit, Edits, Node};

pub fn mutate<'a>(node: Node<'a>, mutants: &mut Mutants<'a>) {
    let is_statement = node.kind().ends_with("_statement")
        || node.is_loop()
        || node.is_declaration()
        || node.is_block();
    if !is_statement || !node.is_sound_statement() {
        return;
    }
    if node.is_block() {
        return add_to_block(node, mutants);
    }
    if node.text() == ";" && ["body", "consequence"].contains(&node.field()) {
        mutants.add(4, Change { anchor: Anchor::None, ..Change::replace(node, "") });
    } else if node.is(&[
        "break_statement",
        "continue_statement",
        "return_statement",
        "pass_statement",
    ]) {
        let is_last = node.parent().field() == "body" && node.parent().parent().is_function();
        for stop in stops(node).into_iter().filter(|stop| stop != node.text() && !is_last) {
            mutants.add(
                if node.kind() == "return_statement" { 33 } else { 17 },
                Change::replace(node, stop),
            );
        }
    }
    let is_removable = node.is(&["expression_statement", "break_statement", "continue_statement"]);
    if is_removable && node.text() != ";" {
        let has_company =
            node.parent().holds_statements() && node.parent().named_children().count() > 1;
        let nothing = match node.language() {
            Language::Python if has_company && stands_alone(node) => "",
            Language::Python => "pass",
            _ if node.parent().holds_statements() => "",
            _ => "{}",
        };
        mutants.add(if prints(node) { 25 } else { 43 }, Change::replace(node, nothing));
    }
    if node.kind() == "expression_statement" && node.field() == "consequence" && prints(node) {
        for stop in stops(node) {
            mutants.add(17, Change::replace(node, format!("{{ {} {stop} }}", node.text())));
        }
    }
    if node.kind() == "while_statement" {
        add_step(node, mutants);
    }
    if node.is_declaration() && node.language().is_c() {
        initialize(node, mutants);
    }
    if node.parent().holds_statements() && !node.is_jump() {
        add_undo(node, mutants);
        add_counterpart(node, mutants);
    }
}

fn stands_alone(node: Node) -> bool {
    node.text_before().trim().is_empty() && rest_of_line(node).trim().is_empty()
}

fn rest_of_line(node: Node<'_>) -> &str {
    node.tree.text[node.range().end..].split('\n').next().unwrap_or("")
}

fn ended(node: Node, statement: &str) -> String {
    if node.language() == Language::Python { statement.to_owned() } else { format!("{statement};") }
}

fn prints(node: Node) -> bool {
    let names = ["print", "printf", "println", "puts", "putchar", "cout", "log", "write", "flush"];
    node.descendants()
        .any(|part| part.kind().ends_with("identifier") && names.contains(&part.text()))
}

/// A new statement after a statement or an opening brace, on a line of its own if that ends one.
fn insert_after<'a>(node: Node<'a>, statement: String) -> Change<'a> {
    let (rest, is_python) = (rest_of_line(node), node.language() == Language::Python);
    let indent: String =
        node.text_before().chars().take_while(|symbol| symbol.is_whitespace()).collect();
    let ends_line =
        rest.trim().is_empty() || rest.trim_start().starts_with(if is_python { "#" } else { "//" });
    let is_on_header = is_python
        && node.parent().line() == node.parent().parent().line()
        && node.parent().is_block();
    let (at, text) = match node.kind() {
        _ if !ends_line || is_on_header => {
            (node.range().end, format!("{} {statement}", if is_python { ";" } else { "" }))
        }
        "{" => (node.range().end + rest.len(), format!("\n{indent}    {statement}")),
        _ => (node.range().end + rest.len(), format!("\n{indent}{statement}")),
    };
    Change {
        anchor: Anchor::After(node, statement),
        line: node.tree.line_at(at),
        edit: Edit { range: at..at, text },
    }
}

/// The statements that could leave this place.
fn stops(node: Node) -> Vec<String> {
    let (function, mut stops) = (node.function(), Vec::new());
    if node.ancestors().skip(1).take_while(|outer| !outer.is_function()).any(Node::is_loop) {
        stops.extend(["break", "continue"].map(|stop| ended(node, stop)));
    }
    if let Some(function) = function {
        let results: &[_] = match function.child("type").map(Node::text) {
            Some("bool" | "boolean") => &["return true", "return false"],
            Some("int") if function.name() == Some("main") => &["return 0"],
            Some("int") => &["return 0", "return 1"],
            Some("void") => &["return"],
            Some(_) => &[],
            None if node.language() == Language::Python => &["return", "return True"],
            None => &["return", "return true"],
        };
        stops.extend(results.iter().map(|stop| ended(node, stop)));
    }
    stops.push(
        match node.language() {
            Language::Java => "System.exit(0);",
            Language::Python => "exit()",
            Language::JavaScript => "process.exit();",
            _ => "exit(0);",
        }
        .to_owned(),
    );
    stops
}

fn add_to_block<'a>(block: Node<'a>, mutants: &mut Mutants<'a>) {
    let (owner, brace) =
        (block.parent(), block.children().next().filter(|first| first.kind() == "{"));
    let last = block.named_children().last();
    let Some(end) = last.or(brace).filter(|end| !end.is_jump()) else { return };
    let is_branch = owner.is(&["if_statement", "else_clause", "elif_clause"]);
    if is_branch || prints(block) && owner.is_function() {
        let cost = if prints(block) || last.is_none() { 15 } else { 29 };
        for (rank, stop) in (0..).zip(stops(end)) {
            mutants.add(cost + rank / 2, insert_after(end, stop));
        }
    }
    let scope = last.unwrap_or(block);
    let assigned = |name: &str| {
        let writes =
            block.tree.nodes().filter(|node| node.kind() == "identifier" && node.text() == name);
        writes
            .map(Node::parent)
            .filter(|parent| {
                parent.is_assignment()
                    || parent.is(&["update_expression", "init_declarator", "variable_declarator"])
            })
            .collect::<Vec<_>>()
    };
    for variable in scope.visible_variables().iter().filter(|variable| variable.rank == 0) {
        let (name, writes) = (variable.name.text(), assigned(variable.name.text()));
        let is_flag = variable.base_type.starts_with("bool")
            || writes.iter().any(|write| write.children().any(|part| part.is(&["true", "false"])));
        let is_counter = writes.iter().any(|write| {
            (write.kind() == "update_expression" || write.operator() == "+=")
                && write.parent().kind() == "expression_statement"
        });
        let is_python = block.language() == Language::Python;
        let mut add = |cost, after: Node<'a>, statement: String| {
            mutants.add(cost, insert_after(after, ended(block, &statement)))
        };
        if is_flag && is_branch {
            for value in if is_python { ["True", "False"] } else { ["true", "false"] } {
                add(31, end, format!("{name} = {value}"));
            }
        } else if is_flag
            && variable.name.index < block.index
            && let Some(brace) =
                brace.filter(|_| owner.child("type").is_some_and(|it| it.text() == "void"))
        {
            add(31, brace, format!("if ({name}) return"));
        } else if !is_flag && ["", "int"].contains(&variable.base_type) {
            let is_started = writes
                .iter()
                .any(|write| write.named_children().last().and_then(Node::integer).is_some());
            if is_started && (is_branch || owner.is(&["while_statement", "do_statement"])) {
                add(
                    if is_counter { 46 } else { 37 },
                    end,
                    if is_python { format!("{name} += 1") } else { format!("{name}++") },
                );
            }
            if let Some(brace) =
                brace.filter(|_| is_counter && variable.name.index < block.index && owner.is_loop())
            {
                add(39, brace, format!("{name} = 0"));
                add(39, brace, format!("{name} = 1"));
            }
        }
    }
}

/// `int n;` becomes `int n = 0;` or `int n = 1;`.
fn initialize<'a>(declaration: Node<'a>, mutants: &mut Mutants<'a>) {
    let is_bare = |name: Node| name.parent() == declaration;
    for variable in declaration
        .declared()
        .iter()
        .filter(|it| is_bare(it.name) && ["int", "bool"].contains(&it.base_type))
    {
        for value in [0, 1] {
            let text = format!("{} = {value}", variable.name.text());
            let anchor = Anchor::After(declaration, format!("{text};"));
            if declaration.parent().holds_statements() {
                mutants.add(18, Change { anchor, ..Change::replace(variable.name, text) });
            }
        }
    }
}

/// After a recursive call, takes back what was done before it.
fn add_undo<'a>(call: Node<'a>, mutants: &mut Mutants<'a>) {
    if call.is_loop() || !call.recurses() {
        return;
    }
    let earlier = call.parent().named_children().take_while(|&other| other != call);
    for done in
        earlier.filter(|other| other.kind() == "expression_statement").flat_map(Node::descendants)
    {
        let undone = match done.operators()[..] {
            [[target, operator, value]] if done.is_assignment() => {
                let with =
                    |operator: &str, value: &str| format!("{} {operator} {value}", target.text());
                match (operator.text(), value.text()) {
                    ("=", "true") => vec![with("=", "false")],
                    ("=", "false") => vec![with("=", "true")],
                    ("=", "True") => vec![with("=", "False")],
                    ("=", "False") => vec![with("=", "True")],
                    ("=", "0") => vec![with("=", "1")],
                    ("=", _) => vec![with("=", "0"), with("=", "'x'"), with("=", "-1")],
                    ("+=", value) => vec![with("-=", value)],
                    ("-=", value) => vec![with("+=", value)],
                    ("|=" | "^=", value) => vec![with("^=", value)],
                    _ => Vec::new(),
                }
            }
            _ if done.kind() == "update_expression" => vec![done.text().replace("++", "--")],
            _ if done.is_call() => {
                let added = done.arguments().first().map_or("", |first| first.text());
                let (owner, _) = done.text().split_once('.').unwrap_or_default();
                match done.name() {
                    Some("push_back") => vec![format!("{owner}.pop_back()")],
                    Some("append" | "push") => vec![format!("{owner}.pop()")],
                    Some("insert") => vec![format!("{owner}.erase({added})")],
                    Some("add") if call.language() == Language::JavaScript => {
                        vec![format!("{owner}.delete({added})")]
                    }
                    Some("add") => vec![format!("{owner}.remove({added})")],
                    _ => Vec::new(),
                }
            }
            _ => Vec::new(),
        };
        undone.iter().for_each(|undo| mutants.add(9, insert_after(call, ended(call, undo))));
    }
}

/// Adds `x += dx[d]; y += dy[d];` to a loop that tests `x` and `y`.
fn add_step<'a>(walk: Node<'a>, mutants: &mut Mutants<'a>) {
    let last = walk
        .child("body")
        .filter(|body| body.is_block())
        .and_then(|body| body.named_children().last());
    let Some((condition, last)) = walk.condition().zip(last) else { return };
    let counterparts = |texts: Vec<&'a str>| {
        let pairs = texts.windows(2).filter(|two| are_counterparts(two[0], two[1]));
        pairs.map(|two| (two[0], two[1])).collect::<std::collections::BTreeSet<_>>()
    };
    let places =
        condition.descendants().filter(|node| node.variable().is_some_and(|it| it.rank == 0));
    let scope = walk.function().unwrap_or(walk.tree.root());
    let steps =
        scope.descendants().filter(|node| node.subscript().is_some_and(|it| it.indices.len() == 1));
    let steps = counterparts(steps.map(Node::text).collect());
    for (x, y) in counterparts(places.map(Node::text).collect()).into_iter().take(2) {
        for (dx, dy) in steps.iter().take(2) {
            mutants.add(30, insert_after(last, ended(walk, &format!("{x} += {dx}; {y} += {dy}"))));
        }
    }
}

/// After `x += dx[d]`, adds `y += dy[d]`.
fn add_counterpart<'a>(statement: Node<'a>, mutants: &mut Mutants<'a>) {
    let assignment = statement.named_children().next().filter(|first| first.is_assignment());
    let Some(target) = assignment
        .and_then(|it| it.child("left"))
        .filter(|_| statement.kind() == "expression_statement")
    else {
        return;
    };
    let names: Vec<_> =
        statement.visible_variables().iter().map(|variable| variable.name.text()).collect();
    for other in names.iter().filter(|other| are_counterparts(target.text(), other)) {
        let Some((from, to)) =
            target.text().chars().zip(other.chars()).find(|(from, to)| from != to)
        else {
            continue;
        };
        let renamed =
            statement.descendants().filter(|node| node.kind() == "identifier").filter_map(|node| {
                let name = node.text().replace(from, &to.to_string());
                names.contains(&name.as_str()).then(|| node.replaced(name))
            });
        let copy = renamed.collect::<Edits>().apply_within(&statement.tree.text, statement.range());
        if !statement.parent().text().contains(&copy) {
            mutants.add(28, insert_after(statement, copy));
        }
    }
}
