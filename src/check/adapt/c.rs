//! C and C++: Visual Studio's dialect, and where WebAssembly and clang differ from x86-64 and GCC.

use crate::check::Language;
use crate::check::syntax::{Edit, Edits, Node, SyntaxTree};

/// Visual Studio's own functions, which `visual_studio.h` supplies.
const VISUAL_STUDIO: [&str; 3] = ["scanf_s", "printf_s", "gets_s"];

/// Whether the word is a name in the code, or is in a macro's text, which is not parsed.
fn mentions(tree: &SyntaxTree, word: &str) -> bool {
    let is_in_macro = |node: Node| node.kind() == "preproc_arg" && node.text().contains(word);
    tree.nodes()
        .any(|node| node.kind() == "identifier" && node.text().ends_with(word) || is_in_macro(node))
}

/// The name in Visual Studio's `void main()`.
fn void_main(tree: &SyntaxTree) -> Option<Node<'_>> {
    let main =
        tree.root().children().find(|node| node.is_function() && node.name() == Some("main"))?;
    let (result, declarator) = (main.child("type")?, main.child("declarator")?);
    let takes_nothing =
        declarator.child("parameters")?.named_children().all(|one| one.text() == "void");
    declarator.child("declarator").filter(|_| result.text() == "void" && takes_nothing)
}

/// The first use of one of Visual Studio's functions that the code does not define for itself.
fn visual_studio_call(tree: &SyntaxTree) -> Option<(usize, &'static str)> {
    let is_defined =
        |name| tree.nodes().any(|node| node.kind().ends_with("def") && node.name() == Some(name));
    tree.nodes().filter(|node| node.is(&["identifier", "preproc_arg"])).find_map(|node| {
        let is_used = |&name: &&'static str| node.text().contains(name) && !is_defined(name);
        Some((node.line(), VISUAL_STUDIO.into_iter().find(is_used)?))
    })
}

/// The line and the name of the first thing that only Visual Studio accepts.
pub fn visual_studio_use(tree: &SyntaxTree) -> Option<(usize, &'static str)> {
    let found = visual_studio_call(tree).or_else(|| Some((void_main(tree)?.line(), "void main")));
    found.filter(|_| tree.language.is_c())
}

pub fn prelude(tree: &SyntaxTree, is_wasm: bool) -> String {
    let uses_visual_studio = visual_studio_call(tree).is_some();
    let includes = tree.nodes().any(|node| node.kind() == "preproc_include");
    let formats =
        uses_visual_studio || includes && (mentions(tree, "printf") || mentions(tree, "scanf"));
    let parts = [
        (is_wasm && formats, include_str!("formats.h")),
        (is_wasm, include_str!("gnu.h")),
        (uses_visual_studio, include_str!("visual_studio.h")),
    ];
    parts.into_iter().filter(|(is_wanted, _)| *is_wanted).map(|(_, part)| part).collect()
}

/// Elsewhere `void main` does not compile, or ends with whatever status is lying about.
pub fn give_main_a_status(tree: &SyntaxTree, edits: &mut Edits) {
    if let Some(name) = void_main(tree) {
        edits.replace(name, "Main");
        edits.after(tree.root(), "\nint main(void) { Main(); return 0; }\n");
    }
}

/// A `long` has 64 bits on a judge, and 32 in WebAssembly.
pub fn widen_longs(tree: &SyntaxTree, edits: &mut Edits) {
    for node in tree.nodes() {
        let words = || node.text().split_whitespace();
        let is_type = node.kind() == "sized_type_specifier"
            || node.kind() == "preproc_arg"
                && words().all(|word| ["unsigned", "long", "int"].contains(&word));
        let is_integer = node.kind() == "number_literal" && !node.text().contains('.');
        if is_type && words().filter(|&word| word == "long" || word == "double").eq(["long"]) {
            edits.before(node, "long ");
        } else if is_integer && node.text().matches(['l', 'L']).count() == 1 {
            edits.replace(node, node.text().replace('l', "ll").replace('L', "LL"));
        }
    }
}

/// `gnu.h` has these under names of its own, since libc++ uses theirs for something else.
pub fn rename_gnu_functions(tree: &SyntaxTree, edits: &mut Edits) {
    for node in tree.nodes().filter(|node| node.kind() == "identifier") {
        if ["__gcd", "__lg"].contains(&node.text()) {
            edits.before(node, "judge");
        }
    }
}

/// GCC lets `= {0}` clear an array of variable length, and clang does not.
pub fn clear_variable_arrays(tree: &SyntaxTree, edits: &mut Edits) {
    let is_zero = |list: Node| {
        let is_part = |part: Node| part.is_table() || ["0", "false"].contains(&part.text());
        list.descendants().filter(|part| part.is_named()).all(is_part)
    };
    let varies = |declarator: Node| {
        let is_variable = |part: Node| {
            part.variable().is_some_and(|it| {
                let mut around = it.name.ancestors().take(3);
                !around.any(|outer| {
                    outer.has_modifier("constexpr")
                        || outer.has_modifier("const") && outer.function().is_none()
                })
            })
        };
        declarator
            .descendants()
            .filter(|part| part.field() == "size")
            .flat_map(Node::descendants)
            .any(is_variable)
    };
    for node in tree.nodes().filter(|node| node.kind() == "init_declarator") {
        let declaration = node.parent();
        if let Some((declarator, list)) = node.child("declarator").zip(node.child("value"))
            && tree.language == Language::Cpp
            && declaration.parent().is_block()
            && !declaration.has_modifier("static")
            && !declaration.has_modifier("const")
            && is_zero(list)
            && varies(declarator)
        {
            let (name, range) =
                (node.name().unwrap_or_default(), declarator.range().end..list.range().end);
            let text = tree.text[range.clone()].matches('\n').collect();
            edits.extend([Edit { range, text }]);
            edits.after(declaration, format!(" __builtin_memset({name}, 0, sizeof {name});"));
        }
    }
}

/// A parameter has lost its array's length, so UBSan cannot check its first index. Each call notes
/// the length instead, and each subscript asks.
pub fn check_array_parameters(tree: &SyntaxTree, edits: &mut Edits) {
    let mut checks_any = false;
    for subscript in tree.nodes().filter(|node| node.is_bracketed() && !node.must_be_constant()) {
        let Some(chain) = subscript.subscript() else { continue };
        let is_decayed = chain.array.variable().is_some_and(|it| it.is_parameter() && it.rank > 0);
        // `&row[length]` may point just past the end.
        if is_decayed && subscript.parent().kind() != "pointer_expression" {
            let (name, line, column) = (chain.array.text(), subscript.line(), subscript.column());
            let rank = chain.indices.len();
            let call = format!(
                "__judge_index((const void *){name}, sizeof *{name}, {rank}, {line}, {column}, ("
            );
            edits.wrap(chain.indices[0], call, "))");
            checks_any = true;
        }
    }
    let own: Vec<_> = tree.nodes().filter(|node| node.is_function()).map(Node::name).collect();
    let calls =
        tree.nodes().filter(|node| checks_any && node.is_call() && own.contains(&node.name()));
    for argument in calls.flat_map(Node::arguments) {
        let is_array = argument
            .variable()
            .is_some_and(|it| !it.is_parameter() && it.name.parent().kind() == "array_declarator");
        if is_array {
            let name = argument.text();
            edits.wrap(
                argument,
                format!("(__judge_array((const void *){name}, sizeof {name}), "),
                ")",
            );
        }
    }
}
