//! What the four grammars have in common, under their different names.

use super::Node;
use crate::check::Language;

/// `board[r][c]`, `rows.get(r).charAt(c)` or `stones[r, c]`.
pub struct Subscript<'a> {
    pub array: Node<'a>,
    pub indices: Vec<Node<'a>>,
}

/// Methods that fetch an element by its index.
const GETTERS: [&str; 4] = ["at", "get", "charAt", "charCodeAt"];

impl<'a> Node<'a> {
    pub fn is_block(self) -> bool {
        self.is(&["compound_statement", "block", "statement_block", "constructor_body"])
    }

    /// Whether another statement can stand beside its children.
    pub fn holds_statements(self) -> bool {
        self.is_block()
            || self.is(&["case_statement", "switch_case", "switch_default"])
            || self.kind() == "switch_block_statement_group"
            || self.kind() == "root" && !self.language().is_compiled()
    }

    pub fn is_loop(self) -> bool {
        self.is(&["for_statement", "while_statement", "do_statement"]) || self.is_for_each()
    }

    pub fn is_for_each(self) -> bool {
        self.is(&["for_range_loop", "enhanced_for_statement", "for_in_statement"])
            || self.kind() == "for_statement" && self.language() == Language::Python
    }

    pub fn is_function(self) -> bool {
        self.is(&["function_definition", "method_declaration", "constructor_declaration"])
            || self.is(&["function_declaration", "function_expression", "arrow_function"])
            || self.is(&["generator_function_declaration", "method_definition"])
            || self.is(&["lambda_expression", "lambda"]) && self.is_named()
    }

    pub fn is_jump(self) -> bool {
        self.is(&["return_statement", "break_statement", "continue_statement"])
            || self.is(&["goto_statement", "throw_statement", "raise_statement"])
    }

    pub fn is_declaration(self) -> bool {
        self.is(&["declaration", "local_variable_declaration", "field_declaration"])
            || self.is(&["lexical_declaration", "variable_declaration"])
    }

    pub fn is_assignment(self) -> bool {
        self.is(&["assignment_expression", "augmented_assignment_expression"])
            || self.is(&["assignment", "augmented_assignment"])
    }

    pub fn is_call(self) -> bool {
        self.is(&["call_expression", "method_invocation", "call"])
    }

    pub fn is_member(self) -> bool {
        self.is(&["field_expression", "field_access", "member_expression", "attribute"])
    }

    pub fn is_bracketed(self) -> bool {
        self.is(&["subscript_expression", "array_access", "subscript"])
    }

    /// A literal list of values.
    pub fn is_table(self) -> bool {
        self.is(&["initializer_list", "array_initializer", "array", "list", "tuple"])
            || self.kind() == "expression_list"
    }

    /// The size of an array, where it is made.
    pub fn is_size(self) -> bool {
        self.field() == "size" || self.parent().kind() == "dimensions_expr"
    }

    pub fn is_string(self) -> bool {
        self.is(&["string", "string_literal", "template_string"]) && self.is_named()
    }

    /// Whether a statement here runs, and was parsed for what it is. A loop that a macro makes is not.
    pub fn is_sound_statement(self) -> bool {
        let before = self.parent().named_children().take_while(|&other| other != self).last();
        let is_faulty = |node: Self| match node.child("body").or(node.child("consequence")) {
            Some(body) if !body.is_block() => body.has_error(),
            _ => !node.is_block() && node.child("body").is_none() && node.has_error(),
        };
        let runs = !self.language().is_compiled()
            || self.function().is_some_and(|function| !function.has_modifier("constexpr"));
        runs && !is_faulty(self)
            && !before
                .is_some_and(|before| before.kind() == "expression_statement" && is_faulty(before))
            && self.ancestors().all(|node| node.kind() != "ERROR")
    }

    /// The innermost function that it is in.
    pub fn function(self) -> Option<Self> {
        self.ancestors().skip(1).find(|node| node.is_function())
    }

    /// A function's name, or that of the function or method that a call calls.
    pub fn name(self) -> Option<&'a str> {
        let mut named = self.any_child(&["name", "function", "declarator"])?;
        while let Some(inner) =
            named.any_child(&["declarator", "name", "field", "property", "attribute"])
        {
            named = inner;
        }
        Some(named.text())
    }

    /// Whether it holds a call of the function that it is in.
    pub fn recurses(self) -> bool {
        let own = self.function().and_then(Self::name);
        own.is_some() && self.descendants().any(|node| node.is_call() && node.name() == own)
    }

    /// A declaration's `const`, `static`, `final` or the like.
    pub fn modifier(self, word: &str) -> Option<Self> {
        let lists = ["modifiers", "type_qualifier", "storage_class_specifier"];
        let words = self.children().filter(|child| child.is(&lists)).flat_map(Self::children);
        words.into_iter().find(|child| child.text() == word)
    }

    pub fn has_modifier(self, word: &str) -> bool {
        self.modifier(word).is_some()
    }

    /// The expression that an `if` or a loop tests, without its brackets.
    pub fn condition(self) -> Option<Self> {
        let condition = self.child("condition")?;
        let inner = match condition.kind() {
            "condition_clause" => condition.child("value")?,
            "parenthesized_expression" if self.language() != Language::Python => {
                condition.named_children().next()?
            }
            _ => condition,
        };
        (!inner.is(&["declaration", "empty_statement", ";"])).then_some(inner)
    }

    /// Each operator of a binary expression or an assignment, between its operands. Python's
    /// `0 <= r < 19` has two.
    pub fn operators(self) -> Vec<[Self; 3]> {
        let is_binary = self.is(&["binary_expression", "binary_operator", "boolean_operator"])
            || self.kind() == "comparison_operator"
            || self.is_assignment();
        let parts: Vec<_> = self.children().filter(|_| is_binary).collect();
        parts.windows(3).step_by(2).map(|three| [three[0], three[1], three[2]]).collect()
    }

    /// The text of its first operator.
    pub fn operator(self) -> &'a str {
        self.operators().first().map_or("", |[_, operator, _]| operator.text())
    }

    /// The value of a decimal literal, with its minus sign.
    pub fn integer(self) -> Option<i64> {
        let is_literal =
            self.is(&["number_literal", "decimal_integer_literal", "integer", "number"]);
        let is_signed = self.is(&["unary_expression", "unary_operator"]);
        let is_under_sign = || {
            self.parent().is(&["unary_expression", "unary_operator"])
                && self.parent().text().starts_with('-')
        };
        let value = self.text().parse::<i32>().ok().map(i64::from);
        value.filter(|_| is_signed || is_literal && !is_under_sign())
    }

    pub fn arguments(self) -> Vec<Self> {
        self.child("arguments").into_iter().flat_map(Self::named_children).collect()
    }

    /// The array and the indices of one pair of brackets, or of one call of a getter.
    fn one_subscript(self) -> Option<Subscript<'a>> {
        let holder = ["argument", "array", "object", "value"];
        let (array, indices): (_, Vec<_>) = if self.is_bracketed() {
            let array = self.any_child(&holder)?;
            let inside = self.child("indices").unwrap_or(self).named_children();
            (
                array,
                inside
                    .filter(|&index| index != array && index.kind() != "optional_chain")
                    .collect(),
            )
        } else if self.is_call() && GETTERS.contains(&self.name()?) {
            let owner = self
                .child("function")
                .map_or(Some(self), |named| named.is_member().then_some(named))?;
            (owner.any_child(&holder)?, vec![*self.arguments().first()?])
        } else {
            return None;
        };
        let spread = |index: Self| match index.kind() {
            "tuple" => index.named_children().collect(),
            _ => vec![index],
        };
        let indices: Vec<_> = indices.into_iter().flat_map(spread).collect();
        let is_plain = |index: &Self| !index.is(&["slice", "initializer_list", "list_splat"]);
        (!indices.is_empty() && indices.iter().all(is_plain))
            .then_some(Subscript { array, indices })
    }

    /// The whole chain of subscripts that ends here, unless a longer one goes on from it.
    pub fn subscript(self) -> Option<Subscript<'a>> {
        let goes_on = |outer: Self| outer.one_subscript().is_some_and(|one| one.array == self);
        if self.ancestors().skip(1).take(2).any(goes_on) {
            return None;
        }
        let mut chain = self.one_subscript()?;
        while let Some(Subscript { array, indices }) = chain.array.one_subscript() {
            chain = Subscript { array, indices: [indices, chain.indices].concat() };
        }
        Some(chain)
    }

    /// Whether the program gives it a value here.
    pub fn is_written(self) -> bool {
        let parent = self.parent();
        match self.field() {
            "left" if parent.is_assignment() || parent.is_for_each() => true,
            "right" if self.language().is_c() => parent.operator() == ">>",
            _ if parent.kind() == "pointer_expression" => parent.text().starts_with('&'),
            _ => {
                parent.is(&["update_expression", "pattern_list", "tuple_pattern", "list_pattern"])
                    || parent.is(&["array_pattern", "delete_statement"])
            }
        }
    }

    /// Whether the compiler must know its value: an array's size in C, a `case`, and the like.
    pub fn must_be_constant(self) -> bool {
        self.ancestors().any(|node| {
            node.is(&["template_argument_list", "enumerator", "switch_label", "sizeof_expression"])
                || node.is(&["preproc_def", "annotation", "static_assert_declaration"])
                || node.field() == "size"
                || node.field() == "value" && node.parent().kind() == "case_statement"
        })
    }
}
