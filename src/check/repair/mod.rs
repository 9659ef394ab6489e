//! Mutation-based repair: tries small edits, the likeliest first, until one passes every case.
//!
//! Mutants are screened with fuel, so that none can hang. A mutant that survives the inputs that
//! killed others, and then a third of the cases, is built as a judge would build it and run on all.

mod constants;
mod mutant;
mod operators;
mod schema;
mod screening;
mod statements;
mod variables;

pub use mutant::{LineEdit, Repair};
pub use screening::Evidence;

use super::runner::Runner;
use super::syntax::SyntaxTree;
use super::{Input, Problem, Source};
use mutant::{Mutant, Mutants};
use screening::Search;

/// So many are compiled into one program. Java allows a method only 64 KB.
const SCHEMA_SIZE: usize = 900;
/// Clang takes time by the mutant, and most repairs are among the first.
const FIRST_C_SCHEMA_SIZE: usize = 400;
/// So many are screened before their survivors are looked at.
const SLICE: usize = 100;
const MOST_MUTANTS: usize = 4000;
/// Mutants that no schema can hold, such as an array's size in C, each cost a compile.
const MOST_COMPILED_ALONE: usize = 8;

fn mutants<'a>(tree: &'a SyntaxTree, problem: Problem, lines: &[usize]) -> Vec<Mutant<'a>> {
    let mut mutants = Mutants::default();
    let constants = constants::Constants::new(tree, problem);
    let variables = variables::Variables::new(tree);
    for node in tree.nodes().filter(|node| node.is_named() && mutant::can_matter(*node)) {
        operators::mutate(node, problem, &mut mutants);
        constants.mutate(node, &mut mutants);
        variables.mutate(node, &mut mutants);
        statements::mutate(node, &mut mutants);
    }
    constants::turn_directions(tree, &mut mutants);
    mutants.ranked(lines)
}

/// A repair, or else the most suspect lines.
pub async fn search(
    runner: &Runner,
    source: &Source,
    tree: &SyntaxTree,
    evidence: &Evidence<'_>,
) -> Result<Repair, Vec<usize>> {
    if runner.is_repair_time_up.get() {
        return Err(Vec::new());
    }
    let problem =
        if matches!(evidence.failing[0], Input::Star(_)) { Problem::Star } else { Problem::Omok };
    let mut all = mutants(tree, problem, &evidence.lines);
    all.truncate(MOST_MUTANTS);
    let is_compiled = tree.language.is_compiled();
    let (mut alone, together): (Vec<_>, Vec<_>) =
        all.iter().partition(|mutant| is_compiled && !schema::can_hold(mutant));
    // An array is too small only if something went past its end.
    alone.retain(|mutant| !mutant.resizes() || !evidence.lines.is_empty());
    alone.truncate(MOST_COMPILED_ALONE);
    let mut search = Search::new(runner, source, tree, evidence);
    let (first, rest) = together.split_at(together.len().min(if tree.language.is_c() {
        FIRST_C_SCHEMA_SIZE
    } else {
        SCHEMA_SIZE
    }));
    let mut chunks = vec![(first, is_compiled)];
    chunks.extend(alone.chunks(1).map(|one| (one, false)));
    chunks.extend(rest.chunks(SCHEMA_SIZE).map(|chunk| (chunk, is_compiled)));
    for (chunk, is_schema) in chunks.into_iter().take_while(|_| !runner.is_repair_time_up.get()) {
        let candidates =
            if is_schema { search.compile_schema(chunk).await } else { search.each_alone(chunk) };
        for slice in candidates.chunks(SLICE).take_while(|_| !runner.is_repair_time_up.get()) {
            if let Some(mutant) = search.screen(slice).await {
                return Ok(mutant.repair(source, tree));
            }
        }
    }
    Err(search.suspect_lines())
}
