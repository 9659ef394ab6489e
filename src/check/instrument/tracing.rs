//! The probes that record a run: one at each step, with the variables, and around each subscript.

use super::probe;
use crate::check::Language;
use crate::check::syntax::{Edits, Node, Subscript, SyntaxTree};
use crate::text::joined;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Plain,
    /// It is reached at each turn of a loop, which this many loops are around.
    LoopHead {
        depth: usize,
    },
    RecursiveCall,
}

pub struct StepSite {
    pub line: usize,
    pub kind: StepKind,
    /// Those whose values follow the step's record.
    pub variables: Vec<String>,
}

pub struct AccessSite {
    pub array: String,
    pub rank: usize,
    pub is_write: bool,
    /// The step that it is a part of.
    pub step: Option<usize>,
}

/// What the numbers in a trace stand for.
#[derive(Default)]
pub struct Sites {
    pub steps: Vec<StepSite>,
    pub accesses: Vec<AccessSite>,
}

impl Sites {
    /// A record's tag is its site times this, plus 0 for the value or n for the nth index.
    pub const SLOTS: usize = 8;
}

const MOST_VARIABLES: usize = 16;

struct Tracer<'a> {
    edits: Edits,
    sites: Sites,
    /// The node of each step.
    stepped: Vec<Node<'a>>,
    /// The names of macros with parameters, which may assign to them.
    macros: Vec<Option<&'a str>>,
}

pub fn trace(tree: &SyntaxTree) -> (Edits, Sites) {
    let macros =
        tree.nodes().filter(|node| node.kind() == "preproc_function_def").map(Node::name).collect();
    let mut tracer =
        Tracer { edits: Edits::default(), sites: Sites::default(), stepped: Vec::new(), macros };
    for node in tree.nodes() {
        tracer.statement(node);
        if let Some(subscript) = node.subscript() {
            tracer.access(node, &subscript);
        }
    }
    (tracer.edits, tracer.sites)
}

impl<'a> Tracer<'a> {
    fn statement(&mut self, node: Node<'a>) {
        let is_simple = node.is_jump()
            || node.is(&["expression_statement", "switch_statement"])
            || node.is_declaration();
        let is_branch =
            node.is(&["if_statement", "elif_clause"]) && !node.text().starts_with("if constexpr");
        if !(is_simple || is_branch || node.is_loop()) || !node.is_sound_statement() {
            return;
        }
        let is_placed = node.parent().holds_statements()
            || ["body", "consequence", "alternative"].contains(&node.field())
            || node.parent().kind() == "else_clause";
        // Java reads `while (true)` as a loop without an end, so that stays as it is.
        let condition = node.condition().filter(|condition| condition.text() != "true");
        let kind = |code: Node| match node.is_loop() {
            true => StepKind::LoopHead {
                depth: node.ancestors().filter(|outer| outer.is_loop()).count(),
            },
            false if code.recurses() => StepKind::RecursiveCall,
            false => StepKind::Plain,
        };
        if let Some(condition) = condition.filter(|_| !is_simple) {
            let call = self.step(node, condition.line(), condition, kind(condition));
            let and = if node.language() == Language::Python { "and" } else { "&&" };
            self.edits.wrap(condition, format!(" {call} {and} ("), ")");
        } else if let Some(body) = node.child("body").filter(|_| node.is_loop()) {
            let call = self.step(node, node.line(), body, kind(body));
            self.edits.call_before(body, &call);
        } else if is_simple && is_placed {
            let call = self.step(node, node.line(), node, kind(node));
            self.edits.call_before(node, &call);
        }
    }

    /// A call that is always true. It shows the variables that `scope` sees.
    fn step(&mut self, node: Node<'a>, line: usize, scope: Node, kind: StepKind) -> String {
        let visible = scope.visible_variables().into_iter().filter(|variable| variable.rank == 0);
        let mut variables: Vec<_> = visible.map(|it| it.name.text().to_owned()).collect();
        let language = node.language();
        // Python and JavaScript cannot tell beforehand which are lists.
        variables.truncate(if language.is_compiled() {
            MOST_VARIABLES
        } else {
            2 * MOST_VARIABLES
        });
        variables.reverse();
        let (site, probe) = (self.sites.steps.len(), |name| probe(language, name));
        let step = probe("step");
        let call = match language {
            Language::Python => format!("{step}({site}, '{}')", variables.join(" ")),
            Language::JavaScript => {
                let getters = joined(variables.iter().map(|name| format!("() => {name}")), ", ");
                format!("{}({step}({site}) && {}({getters}))", probe("done"), probe("variables"))
            }
            _ => {
                let shown =
                    variables.iter().map(|name| format!(" && {}({name})", probe("variable")));
                format!("{}({step}({site}){})", probe("done"), joined(shown, ""))
            }
        };
        self.sites.steps.push(StepSite { line, kind, variables });
        self.stepped.push(node);
        call
    }

    fn access(&mut self, node: Node<'a>, Subscript { array, indices }: &Subscript<'a>) {
        let is_annotation = node.ancestors().any(|outer| outer.field().ends_with("type"));
        let is_named = array.kind() == "identifier" || array.is_member();
        let step = self.stepped.iter().rposition(|step| step.contains(node));
        if !is_named
            || step.is_none()
            || indices.len() >= Sites::SLOTS
            || is_annotation
            || node.must_be_constant()
        {
            return;
        }
        let (language, parent, is_write) = (node.language(), node.parent(), node.is_written());
        let first_tag = self.sites.accesses.len() * Sites::SLOTS;
        let is_macros = parent.parent().is_call() && self.macros.contains(&parent.parent().name());
        let valued = match parent.operator() {
            "=" if is_write && language == Language::Python => parent
                .child("right")
                .filter(|right| !right.is(&["assignment", "expression_list", "yield"])),
            _ if is_write => {
                Some(parent).filter(|_| parent.is_assignment() && language != Language::Python)
            }
            _ => Some(node)
                .filter(|_| !parent.is_member() && node.field() != "function" && !is_macros),
        };
        for (tag, part) in
            (first_tag..).zip([valued].into_iter().chain(indices.iter().copied().map(Some)))
        {
            if let Some(part) = part {
                self.edits.wrap(part, format!("{}({tag}, (", probe(language, "value")), "))");
            }
        }
        self.sites.accesses.push(AccessSite {
            array: array.text().to_owned(),
            rank: indices.len(),
            is_write,
            step,
        });
    }
}
