//! Reads what compilers, runtimes and sanitizers print, and says it of a line in plain words.
//!
//! The page's sandbox prints as the native tools do, so one reader serves both.

use super::syntax::{Node, Subscript};
use super::{Diagnostic, Fault, Language, Source, messages};
use crate::text::Template;
use crate::text::joined;

/// More would only repeat one cause.
const MOST_DIAGNOSTICS: usize = 4;

/// A place in the source file, as named in a line of a tool's output.
struct Location<'a> {
    line: usize,
    column: usize,
    /// What follows the place.
    text: &'a str,
}

/// Splits `12: rest` into 12 and `: rest`.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn locations<'a>(source: &Source, errors: &'a str) -> Vec<Location<'a>> {
    let name = source.file_name();
    // Node is given the file as `main.cjs` or `main.mjs`.
    let names = [name.clone(), name.replace(".js", ".cjs"), name.replace(".js", ".mjs")];
    let location = |text: &'a str| {
        let (_, rest) =
            names.iter().filter(|name| !name.is_empty()).find_map(|name| text.split_once(name))?;
        let (line, rest) =
            leading_number(rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?)?;
        let (column, rest) = rest.strip_prefix(':').and_then(leading_number).unwrap_or((0, rest));
        (line > 0).then(|| Location { line, column, text: rest.trim_start_matches([':', ' ']) })
    };
    errors.lines().filter_map(location).collect()
}

fn quoted(text: &str) -> String {
    text.trim().chars().take(200).collect()
}

/// The line of a tool's output that names the error.
fn cause<'a>(source: &Source, errors: &'a str) -> Option<&'a str> {
    let names_an_error = |line: &&str| {
        let kind =
            line.trim_start_matches("Exception in thread \"main\" ").split([':', ' ']).next();
        kind.is_some_and(|kind| {
            ["Error", "Exception", "StopIteration"].iter().any(|end| kind.ends_with(end))
        })
    };
    let mut lines = errors.lines().filter(names_an_error);
    // Python ends with the error that stopped it; the others start with it.
    let found =
        if source.language == Some(Language::Python) { lines.next_back() } else { lines.next() };
    let from_library = || errors.lines().find(|line| line.starts_with("terminate called"));
    found.or_else(from_library).map(|line| line.trim_start_matches("Exception in thread \"main\" "))
}

/// The innermost line of the program in a stack trace. A stack may overflow in any helper that the
/// recursion calls, so then it is the line that repeats most.
pub fn blamed_line(source: &Source, errors: &str) -> Option<usize> {
    let mut lines: Vec<usize> = locations(source, errors).iter().map(|at| at.line).collect();
    // Python alone lists the innermost last.
    if source.language != Some(Language::Python) {
        lines.reverse();
    }
    if !is_stack_overflow(errors) {
        return lines.pop();
    }
    lines.iter().copied().max_by_key(|line| lines.iter().filter(|&other| other == line).count())
}

/// Why the program could not be run at all.
pub fn before_running(source: &Source, fault: Fault, errors: &str) -> Vec<Diagnostic> {
    let first_error = || {
        let from_compiler =
            errors.lines().find(|line| line.contains("error") || line.contains("undefined"));
        quoted(cause(source, errors).or(from_compiler).or(errors.lines().next()).unwrap_or(""))
    };
    if fault == Fault::Unsupported {
        let what = quoted(errors.lines().last().unwrap_or(""));
        return vec![
            Diagnostic::at(blamed_line(source, errors), messages::SANDBOX_LACKS.with("what", what))
                .into_warning(),
        ];
    }
    let answer = |location: Location| {
        let text = location.text.trim_start_matches("fatal ").strip_prefix("error:")?;
        Some(Diagnostic::at(Some(location.line), messages::QUOTE.with("text", quoted(text))))
    };
    let mut diagnostics: Vec<_> =
        locations(source, errors).into_iter().filter_map(answer).collect();
    diagnostics.dedup_by_key(|diagnostic| diagnostic.line);
    diagnostics.truncate(MOST_DIAGNOSTICS);
    if diagnostics.is_empty() {
        diagnostics.push(Diagnostic::at(
            blamed_line(source, errors),
            messages::QUOTE.with("text", first_error()),
        ));
    }
    if errors.contains(messages::MAYBE_OURS) {
        diagnostics
            .push(Diagnostic::error(None, messages::SMALLER_LIBRARY.message()).into_warning());
    }
    diagnostics
}

/// The lines that a compiler's errors are on, or arise from.
pub fn error_lines(source: &Source, errors: &str) -> Vec<usize> {
    let marks = ["error:", "required from here", "note: in instantiation"];
    let is_error = |location: &Location| {
        marks.iter().any(|mark| location.text.trim_start_matches("fatal ").starts_with(mark))
    };
    locations(source, errors).into_iter().filter(is_error).map(|location| location.line).collect()
}

/// Words in the warnings of GCC and clang that are worth a learner's time, and what they mean.
static WARNINGS: [(&[&str], &Template); 6] = [
    (
        &["[-Wuninitialized]", "[-Wsometimes-uninitialized]", "[-Wmaybe-uninitialized]"],
        &messages::NEVER_SET,
    ),
    (&["[-Wunused-value]", "[-Wunused-comparison]"], &messages::NO_EFFECT),
    (
        &["assignment used as truth value", "result of an assignment as a condition"],
        &messages::ASSIGNS_IN_CONDITION,
    ),
    (&["[-Wempty-body]"], &messages::EMPTY_BODY),
    (&["[-Wmisleading-indentation]"], &messages::MISLEADING_INDENT),
    (&["[-Wreturn-type]"], &messages::MAY_NOT_RETURN),
];

pub fn compiler_warnings(source: &Source, output: &str) -> Vec<Diagnostic> {
    let warning = |location: Location| {
        let text = location.text.strip_prefix("warning: ")?;
        let (_, meaning) =
            WARNINGS.iter().find(|(words, _)| words.iter().any(|word| text.contains(word)))?;
        let quote = quoted(text.split(" [-W").next()?);
        let message =
            messages::MEANING.with("text", quote).with_messages("meaning", &[meaning.message()]);
        Some(Diagnostic::at(Some(location.line), message).into_warning())
    };
    let mut warnings: Vec<_> = locations(source, output).into_iter().filter_map(warning).collect();
    warnings.dedup_by_key(|warning| warning.line);
    warnings.truncate(MOST_DIAGNOSTICS);
    warnings
}

/// Words in a runtime's message, and what they mean.
static CRASHES: [(&[&str], &Template); 7] = [
    (
        &["IndexError", "IndexOutOfBounds", "index out of bounds", "out_of_range"],
        &messages::BAD_INDEX,
    ),
    (
        &[
            "RecursionError",
            "StackOverflow",
            "stack-overflow",
            "call stack size",
            "too much recursion",
        ],
        &messages::TOO_DEEP,
    ),
    (&["EOFError", "NoSuchElementException"], &messages::READS_TOO_MUCH),
    (
        &["NumberFormatException", "InputMismatch", "invalid literal for int"],
        &messages::NOT_A_NUMBER,
    ),
    (
        &["NullPointerException", "of undefined", "of null", "is undefined", "NoneType"],
        &messages::NO_VALUE,
    ),
    (&["ZeroDivisionError", "/ by zero", "SIGFPE"], &messages::DIVIDES_BY_ZERO),
    (&["SIGSEGV", "SIGBUS"], &messages::BAD_MEMORY),
];

pub fn is_stack_overflow(errors: &str) -> bool {
    CRASHES.iter().any(|(words, meaning)| {
        **meaning == messages::TOO_DEEP && words.iter().any(|word| errors.contains(word))
    })
}

/// `traced_line` is for a runtime that names none.
pub fn crash(source: &Source, errors: &str, traced_line: Option<usize>) -> Diagnostic {
    let quote = cause(source, errors);
    let is_told_by =
        |words: &[&str]| words.iter().any(|word| quote.unwrap_or(errors).contains(word));
    let meaning = CRASHES.iter().find(|(words, _)| is_told_by(words)).map(|(_, it)| it.message());
    let status =
        errors.lines().last().and_then(|last| leading_number(last.strip_prefix("(exit status: ")?));
    let line = blamed_line(source, errors).or(traced_line);
    let message = match (meaning, quote, status) {
        (Some(meaning), Some(quote), _) => {
            messages::MEANING.with("text", quoted(quote)).with_messages("meaning", &[meaning])
        }
        (Some(meaning), None, _) => meaning,
        (None, Some(quote), _) => messages::QUOTE.with("text", quoted(quote)),
        (None, None, Some((status, _))) if line.is_none() => {
            messages::EXIT_STATUS.with("status", status)
        }
        (None, None, _) => messages::DIES.message(),
    };
    Diagnostic::at(line, message)
}

/// What the sanitizers of C and C++ found.
pub fn undefined_behaviour(source: &Source, errors: &str) -> Vec<Diagnostic> {
    let reported = |location: Location| {
        let text = location.text.strip_prefix("runtime error: ")?;
        let cause = match () {
            () if text.starts_with("index ") => return bad_index(source, &location, text),
            () if text.contains("without returning") => &messages::NO_RETURN,
            () if text.contains("division by zero") => &messages::DIVIDES_BY_ZERO,
            () if text.contains("null pointer") => &messages::BAD_MEMORY,
            () => return None,
        };
        Some(Diagnostic::at(Some(location.line), cause.message()))
    };
    let mut diagnostics: Vec<Diagnostic> = Vec::new();
    let with_stack = [
        ("Assertion '", &messages::OUTSIDE_CONTAINER),
        ("Hardening assertion", &messages::OUTSIDE_CONTAINER),
        ("-buffer-overflow", &messages::OUTSIDE_ARRAY),
        ("-buffer-underflow", &messages::OUTSIDE_ARRAY),
    ];
    let from_stack = with_stack.into_iter().find_map(|(mark, template)| {
        Some(Diagnostic::at(
            Some(blamed_line(source, errors.split_once(mark)?.1)?),
            template.message(),
        ))
    });
    for diagnostic in locations(source, errors).into_iter().filter_map(reported) {
        if diagnostics.len() < MOST_DIAGNOSTICS && !diagnostics.contains(&diagnostic) {
            diagnostics.push(diagnostic);
        }
    }
    // The same bad index, as AddressSanitizer sees it, would say less.
    let is_news = |found: &Diagnostic| diagnostics.iter().all(|known| known.line != found.line);
    diagnostics.extend(from_stack.filter(is_news));
    diagnostics
}

/// Clang points at a subscript's first byte, and GCC at one of its brackets.
fn subscript_at<'a>(source: &'a Source, location: &Location) -> Option<(Node<'a>, Subscript<'a>)> {
    let is_there = |node: Node| (node.line(), node.column()) == (location.line, location.column);
    let token = source.tree.as_ref()?.nodes().filter(|&node| is_there(node)).last()?;
    let is_own = |outer: &Node| token.is(&["[", "]"]) || is_there(*outer);
    token.ancestors().take_while(is_own).find_map(|node| Some((node, node.subscript()?)))
}

/// From `index -1 out of bounds for type 'int [19][19]'`.
fn bad_index(source: &Source, location: &Location, text: &str) -> Option<Diagnostic> {
    let index = text.split(' ').nth(1)?;
    let sizes: Vec<_> =
        text.split('[').skip(1).filter_map(leading_number).map(|(size, _)| size).collect();
    let line = Some(location.line);
    let named = subscript_at(source, location).zip(sizes.first());
    let named = named.and_then(|((node, subscript), size)| {
        let (array, is_written) = (subscript.array.text(), node.is_written());
        let mut indices: Vec<_> = subscript.indices.iter().map(|index| index.text()).collect();
        let at = indices.len().checked_sub(sizes.len())?;
        indices[at] = index;
        let unit = match (at, indices.len()) {
            (0, 1) => &messages::ELEMENTS,
            (0, _) => &messages::ROWS,
            (1, _) => &messages::COLUMNS,
            _ => &messages::LAYERS,
        };
        let template =
            if is_written { &messages::WRITES_OUTSIDE } else { &messages::READS_OUTSIDE };
        let message = template
            .with("line", location.line)
            .with("element", format!("{array}[{}]", joined(&indices, "][")));
        Some(Diagnostic::error(
            line,
            message.with("array", array).with_messages("size", &[unit.with("count", size)]),
        ))
    });
    named.or_else(|| Some(Diagnostic::at(line, messages::INDEX_OUTSIDE.with("index", index))))
}

/// What `negative_indices.py` found.
pub fn wrapped_indices(source: &Source, errors: &str) -> Vec<Diagnostic> {
    let wrap = |location: Location| {
        let (asked, reached) = location.text.strip_prefix("wrapped index: ")?.split_once(" is ")?;
        let message =
            messages::NEGATIVE_INDEX.with("line", location.line).with("asked", quoted(asked));
        Some(
            Diagnostic::error(Some(location.line), message.with("reached", quoted(reached)))
                .into_warning(),
        )
    };
    locations(source, errors).into_iter().filter_map(wrap).take(MOST_DIAGNOSTICS).collect()
}
