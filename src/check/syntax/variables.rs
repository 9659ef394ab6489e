//! Which variables can be named at a place in the code.

use super::Node;
use crate::check::Language;

#[derive(Clone)]
pub struct Variable<'a> {
    /// Its name, where it is declared or first assigned.
    pub name: Node<'a>,
    /// The type that it is declared with, less its brackets. Python and JavaScript have none.
    pub base_type: &'a str,
    /// How many subscripts it takes.
    pub rank: usize,
}

impl Variable<'_> {
    pub fn is_like(&self, other: &Self) -> bool {
        (self.base_type, self.rank) == (other.base_type, other.rank)
    }

    pub fn is_parameter(&self) -> bool {
        self.name.ancestors().any(|node| node.kind() == "parameter_declaration")
    }
}

impl<'a> Node<'a> {
    /// The variables that a declaration, a parameter or a `for` over a collection declares.
    pub fn declared(self) -> Vec<Variable<'a>> {
        let declared_type = self.child("type");
        let brackets = |node: Option<Self>| node.map_or(0, |node| node.text().matches('[').count());
        let base_type =
            declared_type.map_or("", |node| node.child("element").unwrap_or(node).text());
        let is_declarator = |child: &Self| {
            ["declarator", "name", "left"].contains(&child.field())
                || child.kind() == "variable_declarator"
        };
        let mut variables = Vec::new();
        for mut inner in self.children().filter(is_declarator) {
            let mut rank = brackets(declared_type) + brackets(inner.child("dimensions"));
            while let Some(next) = match inner.kind() {
                "reference_declarator" | "parenthesized_declarator" => {
                    inner.named_children().next()
                }
                // In a function, `vector<int> row(n)` is a variable.
                "function_declarator" if self.function().is_none() => None,
                _ => inner.any_child(&["declarator", "name"]),
            } {
                rank += usize::from(inner.is(&["array_declarator", "pointer_declarator"]));
                inner = next;
            }
            if inner.kind() != "function_declarator" {
                variables.extend(inner.bound_names().map(|name| Variable {
                    name,
                    base_type,
                    rank,
                }));
            }
        }
        variables
    }

    /// The names in a pattern such as `r, (a, b)`, or in a list of parameters without types.
    fn bound_names(self) -> impl Iterator<Item = Self> {
        let binds = move |name: &Self| {
            let mut way = name.ancestors().take_while(|&node| node != self.parent());
            way.all(|node| {
                !node.is_bracketed()
                    && !node.is_member()
                    && (node == self || !["value", "right", "type"].contains(&node.field()))
            })
        };
        self.descendants().filter(|node| node.kind() == "identifier").filter(binds)
    }

    fn parameters(self) -> Vec<Variable<'a>> {
        let head =
            self.children().filter(|child| child.field() != "body").flat_map(Self::descendants);
        let list = head.into_iter().find(|node| node.field().starts_with("parameter"));
        match list {
            Some(list) if self.language().is_compiled() => {
                list.named_children().flat_map(Self::declared).collect()
            }
            list => list.into_iter().flat_map(Self::bound_names).map(untyped).collect(),
        }
    }

    /// What a Python function or module assigns, other than in the functions within it.
    fn assigned(self) -> Vec<Variable<'a>> {
        let is_own = |node: &Self| node.function().unwrap_or(self.tree.root()) == self;
        let targets = self.descendants().filter(|node| node.field() == "left" && node.is_written());
        targets.filter(is_own).flat_map(Self::bound_names).map(untyped).collect()
    }

    /// The variables in scope here, the nearest first.
    pub fn visible_variables(self) -> Vec<Variable<'a>> {
        let is_python = self.language() == Language::Python;
        let (mut found, mut is_static, mut sees_locals) = (Vec::new(), false, true);
        for inner in self.ancestors().take_while(|node| node.kind() != "root") {
            let scope = inner.parent();
            is_static |= inner.has_modifier("static");
            let earlier = scope.children().take_while(|&child| child != inner);
            let mut here: Vec<_> = match scope.kind() {
                "for_in_clause" | "ERROR" => Vec::new(),
                "root" if is_python => scope.assigned(),
                _ if is_python && scope.is_function() => {
                    [scope.parameters(), scope.assigned()].concat()
                }
                _ if is_python => {
                    let clauses = scope.children().filter(|child| child.kind() == "for_in_clause");
                    clauses.flat_map(Self::declared).collect()
                }
                "class_body" => {
                    let is_seen = |field: &Self| !is_static || field.has_modifier("static");
                    let fields = scope.children().filter(|child| child.is_declaration());
                    let is_set = |field: &Self| field.index < inner.index || inner.is_function();
                    fields.filter(is_seen).filter(is_set).flat_map(Self::declared).collect()
                }
                _ if !sees_locals && scope.kind() != "root" => Vec::new(),
                _ if scope.is_function() && inner.field() == "body" => scope.parameters(),
                _ if scope.is_for_each() && inner.field() == "body" => scope.declared(),
                _ => earlier
                    .filter(|child| child.is_declaration())
                    .flat_map(Self::declared)
                    .collect(),
            };
            // A lambda in C++ or Java may not be allowed the locals around it.
            sees_locals &= !scope.is(&["lambda_expression", "class_body"]);
            here.reverse();
            for variable in here {
                if found.iter().all(|known: &Variable| known.name.text() != variable.name.text()) {
                    found.push(variable);
                }
            }
        }
        found
    }

    /// The variable that this identifier names.
    pub fn variable(self) -> Option<Variable<'a>> {
        let names_other_thing = ["declarator", "name", "field", "attribute", "function"];
        let is_use = self.kind() == "identifier" && !names_other_thing.contains(&self.field());
        let visible = if is_use { self.visible_variables() } else { Vec::new() };
        visible.into_iter().find(|known| known.name.text() == self.text())
    }
}

fn untyped(name: Node) -> Variable {
    Variable { name, base_type: "", rank: 0 }
}
