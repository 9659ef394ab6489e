//! Runs mutants on ever more inputs, until they fail or have passed all.

use super::mutant::{Anchor, Mutant};
use super::schema::{self, Culprit};
use crate::check::instrument::{self, Instrumented, Settings};
use crate::check::runner::Runner;
use crate::check::syntax::{Edits, SyntaxTree};
use crate::check::{Build, Fault, Input, Job, Profile, Source, TestResult, star, tool_output};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// What the check has found so far.
pub struct Evidence<'a> {
    pub cases: &'a [Input],
    /// How many of them, from the first, the program passes.
    pub passed: usize,
    /// The smallest input that fails, and the case that it shrank from.
    pub failing: [Input; 2],
    pub hangs: bool,
    /// Lines that a sanitizer, a crash or a warning points at.
    pub lines: Vec<usize>,
}

/// A mutant, and how to run it.
pub struct Candidate<'a> {
    mutant: &'a Mutant<'a>,
    /// A schema, and the mutant's number in it.
    schema: Option<(Rc<Instrumented>, usize)>,
}

pub struct Search<'a> {
    runner: &'a Runner,
    source: &'a Source,
    tree: &'a SyntaxTree,
    evidence: &'a Evidence<'a>,
    ticks: Edits,
    /// Inputs that tell wrong mutants from right ones. Every mutant meets them in this order.
    killers: Vec<Input>,
    /// For a program that needs more fuel than most.
    fuel_factor: Option<u64>,
    /// The most killers that a mutant of each line has survived.
    nearness: BTreeMap<usize, usize>,
}

/// Each can uncover errors that the last one hid.
const MOST_COMPILES: usize = 5;
const MOST_SUSPECTS: usize = 3;

/// The turns of loops and the calls that a plain solution stays well within.
fn fuel(input: &Input) -> u64 {
    match input {
        Input::Omok(_, boards) => {
            boards.iter().map(|board| 50_000 + 2000 * board.stones().count() as u64).sum()
        }
        Input::Star(clues) => 20_000 + 60 * star::cases::effort(clues),
    }
}

impl<'a> Search<'a> {
    pub fn new(
        runner: &'a Runner,
        source: &'a Source,
        tree: &'a SyntaxTree,
        evidence: &'a Evidence,
    ) -> Self {
        let passed = &evidence.cases[..evidence.passed.min(evidence.cases.len() / 2)];
        let mut killers = evidence.failing.to_vec();
        killers.extend(passed.iter().rev().step_by(passed.len() / 3 + 1).cloned());
        killers.dedup();
        let (ticks, nearness) = (instrument::meter(tree), BTreeMap::new());
        Self { runner, source, tree, evidence, ticks, killers, fuel_factor: None, nearness }
    }

    fn job(&self, candidate: &Candidate, input: &Input) -> Job {
        let fuel = fuel(input) * self.fuel_factor.unwrap_or(1);
        let settings = |mutant| Settings { mutant, fuel, ..Settings::default() };
        if let Some((schema, number)) = &candidate.schema {
            return schema.job(&settings(*number), input.clone());
        }
        let mut edits = self.ticks.clone();
        edits.extend(candidate.mutant.edits());
        Instrumented::new(self.tree, edits).job(&settings(0), input.clone())
    }

    pub fn each_alone(&self, mutants: &[&'a Mutant<'a>]) -> Vec<Candidate<'a>> {
        mutants.iter().map(|&mutant| Candidate { mutant, schema: None }).collect()
    }

    /// Leaves out the mutants that do not compile.
    pub async fn compile_schema(&self, mutants: &[&'a Mutant<'a>]) -> Vec<Candidate<'a>> {
        let mut mutants = mutants.to_vec();
        for _ in 0..MOST_COMPILES {
            let schema = Rc::new(schema::build(self.tree, &mutants));
            let job = schema.job(&Settings::default(), self.killers[0].clone());
            let build = job.build.clone();
            let is_refused = |result: &TestResult| {
                result.fault().is_some_and(|fault| !fault.depends_on_input())
                    && !result.execution.overflows_browser()
            };
            let Some(refusal) = self.runner.find(vec![job], &is_refused).await else {
                let candidate = |(number, mutant)| Candidate {
                    mutant,
                    schema: Some((Rc::clone(&schema), number)),
                };
                return (1..).zip(mutants).map(candidate).collect();
            };
            let lines = tool_output::error_lines(self.source, &refusal.execution.errors);
            let culprits: Vec<_> =
                lines.into_iter().filter_map(|line| schema::culprit(&build.code, line)).collect();
            // A wrong arm can spoil the expression around it too, so its line is blamed only last.
            let blames_lines = culprits.iter().all(|culprit| matches!(culprit, Culprit::Line(_)));
            let is_blamed = |number, mutant: &Mutant| {
                culprits.contains(&Culprit::Mutant(number))
                    || blames_lines
                        && mutant
                            .lines()
                            .iter()
                            .any(|&line| culprits.contains(&Culprit::Line(line)))
            };
            let before = mutants.len();
            mutants = (1..)
                .zip(mutants)
                .filter(|&(number, mutant)| !is_blamed(number, mutant))
                .map(|(_, mutant)| mutant)
                .collect();
            if mutants.len() == before {
                // An error far from any mutant comes of a changed flow of control, or of the size.
                mutants.retain(|mutant| {
                    mutant.changes.iter().all(
                        |change| matches!(change.anchor, Anchor::Within(node) if !node.is_jump()),
                    )
                });
                mutants.truncate(before / 2);
            }
        }
        Vec::new()
    }

    /// The program as it was given runs once, to see whether the usual fuel is enough for it.
    async fn measure_fuel(&mut self, any: &Candidate<'a>) {
        let unchanged = Mutant { changes: Vec::new(), cost: 0 };
        let schema = any.schema.as_ref().map(|(schema, _)| (Rc::clone(schema), 0));
        let input =
            self.killers.last().filter(|_| self.evidence.passed > 0 || !self.evidence.hangs);
        let jobs = input.map(|input| self.job(&Candidate { mutant: &unchanged, schema }, input));
        let runs_dry = |result: &TestResult| {
            result.execution.stopped == Some(Fault::Crash)
                && result.execution.output.ends_with("F\x1f")
        };
        let is_thirsty = self.runner.find(jobs.into_iter().collect(), &runs_dry).await.is_some();
        self.fuel_factor = Some(if is_thirsty { 20 } else { 1 });
    }

    /// The first of these that passes every case.
    pub async fn screen(&mut self, candidates: &[Candidate<'a>]) -> Option<&'a Mutant<'a>> {
        if self.fuel_factor.is_none() {
            self.measure_fuel(candidates.first()?).await;
        }
        let (mut alive, mut met): (Vec<_>, _) = (candidates.iter().collect(), 0);
        while !alive.is_empty() {
            if let Some(killer) = self.killers.get(met) {
                let jobs = alive.iter().map(|candidate| self.job(candidate, killer)).collect();
                let is_time_up = |_: &TestResult| self.runner.is_repair_time_up.get();
                let mut results = self.runner.run(jobs, &is_time_up).await.into_iter();
                alive.retain(|_| results.next().is_some_and(|result| !result.fails()));
                met += 1;
                for line in alive.iter().flat_map(|candidate| candidate.mutant.lines()) {
                    self.nearness
                        .entry(line)
                        .and_modify(|most| *most = met.max(*most))
                        .or_insert(met);
                }
                continue;
            }
            let first = alive.remove(0);
            match self.validate(first).await {
                Ok(()) => return Some(first.mutant),
                Err(_) if self.runner.is_repair_time_up.get() => break,
                Err(killer) => {
                    self.killers.extend(killer.filter(|killer| !self.killers.contains(killer)))
                }
            }
        }
        None
    }

    /// A third of the cases, without the stars that take long.
    fn sample(&self) -> impl Iterator<Item = &Input> {
        self.evidence
            .cases
            .iter()
            .filter(|input| fuel(input) < 10_000_000 || matches!(input, Input::Omok(..)))
            .step_by(3)
    }

    /// Its error is the input on which the mutant fails, if that is why it is no repair.
    async fn validate(&self, candidate: &Candidate<'a>) -> Result<(), Option<Input>> {
        let failing = async |jobs| match self.runner.find(jobs, &TestResult::fails).await {
            Some(failed) => {
                Err(failed.fault().filter(|fault| fault.depends_on_input()).map(|_| failed.input))
            }
            None => Ok(()),
        };
        failing(self.sample().map(|input| self.job(candidate, input)).collect()).await?;
        let code = candidate.mutant.edits().collect::<Edits>().apply(&self.tree.text);
        let build = Build::new(&code, Profile::Release);
        let all = self.evidence.failing.iter().chain(self.evidence.cases);
        failing(all.map(|input| Job::new(&build, input.clone())).collect()).await?;
        if self.tree.language.is_c() && self.passes_by_luck(candidate.mutant, &code).await {
            Err(None)
        } else {
            Ok(())
        }
    }

    /// Whether it has a bad index on a line that it changed, or more of them than before, or has only
    /// moved an array away from one.
    async fn passes_by_luck(&self, mutant: &Mutant<'a>, code: &str) -> bool {
        let faulty_lines = async |code: &str| {
            let build = Build::new(code, Profile::Sanitized);
            let jobs = self
                .evidence
                .failing
                .iter()
                .chain(self.sample().step_by(2))
                .map(|input| Job::new(&build, input.clone()));
            let results = self.runner.run(jobs.collect(), &|_| false).await;
            let found = results.iter().flat_map(|result| {
                tool_output::undefined_behaviour(self.source, &result.execution.errors)
            });
            found.filter_map(|diagnostic| diagnostic.line).collect::<BTreeSet<_>>()
        };
        let resizes = mutant.resizes();
        let after = faulty_lines(code).await;
        !after.is_empty()
            && (resizes
                || !after.is_disjoint(&mutant.lines())
                || after.len() > faulty_lines(&self.tree.text).await.len())
    }

    /// The lines whose mutants mended the failure and then survived longest.
    pub fn suspect_lines(&self) -> Vec<usize> {
        // A line that a sanitizer or a trace has named is better than any guess.
        if !self.evidence.lines.is_empty() {
            return Vec::new();
        }
        let mut lines: Vec<_> =
            self.nearness.iter().map(|(&line, &survived)| (usize::MAX - survived, line)).collect();
        lines.sort_unstable();
        lines.into_iter().take(MOST_SUSPECTS).map(|(_, line)| line).collect()
    }
}
