//! The stages of a check: test, shrink, name the mistake, find the line, repair.

use super::runner::{Phase, QUICK, Runner};
use super::{
    Build, Case, CheckOutcome, Counterexample, Diagnostic, Fault, Group, GroupScore, Input,
};
use super::{Job, Judge, Language, Problem, ProblemSpec, Profile, Selection, Source, TestResult};
use super::{cases, messages, mistakes, repair, samples, shrink, star, tool_output, trace};
use std::cell::{Cell, RefCell};

/// The outcome as it stands, for the caller to show while the later stages run.
#[derive(Default)]
pub struct Published {
    pub outcome: RefCell<Option<CheckOutcome>>,
    pub revision: Cell<usize>,
}

/// A program that gets through this many cases has its judge's format right.
const OPENING_CASES: usize = 9;
/// The time that shows an input to be too slow beyond doubt, as a share of the limit.
const BEYOND_DOUBT: f64 = 1.5;

pub async fn check(
    runner: &Runner,
    published: &Published,
    spec: ProblemSpec,
    selection: Selection,
    source: &Source,
) {
    let named = |name: &str, input| Case { name: name.to_owned(), group: Group::Samples, input };
    let cases = match &selection {
        Selection::Cases { seed } => cases(spec, *seed),
        Selection::Samples => {
            samples(spec).into_iter().map(|input| named("sample", input)).collect()
        }
        Selection::Own(input) => vec![named("own-input", input.clone())],
    };
    let is_judging = matches!(selection, Selection::Cases { .. });
    let pipeline = Pipeline { runner, published, spec, source, cases: &cases, is_judging };
    let mut outcome = pipeline.test(selection).await;
    match outcome.failure.clone() {
        None => outcome.diagnostics.extend(pipeline.inspect_right_program().await),
        Some(found) if found.fault.depends_on_input() => {
            pipeline.explain(&mut outcome, found).await
        }
        Some(Counterexample { test, .. }) if test.execution.overflows_browser() => {
            outcome.diagnostics.push(pipeline.too_deep(&test).await);
            outcome.groups.clear();
            pipeline.publish(&outcome);
            // Lines are suspects only once there is a verdict.
            let failing = [test.input.clone(), test.input];
            outcome.repair = pipeline.repair(&outcome, failing, false).await.ok();
        }
        Some(Counterexample { fault, test, .. }) => {
            outcome.diagnostics =
                tool_output::before_running(source, fault, &test.execution.errors);
            outcome.groups.clear();
        }
    }
    outcome.diagnostics.extend(source.warnings());
    pipeline.publish(&outcome);
}

fn inputs(cases: &[Case]) -> Vec<Input> {
    cases.iter().map(|case| case.input.clone()).collect()
}

struct Pipeline<'a> {
    runner: &'a Runner,
    published: &'a Published,
    spec: ProblemSpec,
    source: &'a Source,
    cases: &'a [Case],
    /// Whether the cases are the judge's, and not the samples or someone's own.
    is_judging: bool,
}

impl Pipeline<'_> {
    fn publish(&self, outcome: &CheckOutcome) {
        self.published.outcome.replace(Some(outcome.clone()));
        self.published.revision.set(self.published.revision.get() + 1);
    }

    async fn test(&self, selection: Selection) -> CheckOutcome {
        let score = &self.runner.score;
        score.set((0, self.cases.len()));
        let counts_and_stops = |result: &TestResult| {
            let (fault, (passed, total)) = (result.counted_fault(), score.get());
            score.set((passed + usize::from(fault.is_none()), total));
            fault.is_some_and(|fault| self.is_judging || !fault.depends_on_input())
        };
        let results =
            self.runner.run(self.runner.jobs(inputs(self.cases), 1.0), &counts_and_stops).await;
        let failure = self.cases.iter().zip(&results).find_map(|(case, test)| {
            Some(Counterexample {
                fault: test.counted_fault()?,
                case: case.name.clone(),
                test: test.clone(),
                is_shrunk: false,
                mistake: None,
                written_for: None,
                is_right_there: false,
            })
        });
        let warnings = results.first().map_or("", |first| &first.execution.compiler_output);
        CheckOutcome {
            spec: self.spec,
            selection,
            language: self.source.language,
            passed: score.get().0,
            total: self.cases.len(),
            failure,
            diagnostics: Vec::new(),
            compiler_warnings: tool_output::compiler_warnings(self.source, warnings),
            groups: self.group_scores(&results),
            repair: None,
            suspect_lines: Vec::new(),
            results,
        }
    }

    fn group_scores(&self, results: &[TestResult]) -> Vec<GroupScore> {
        let score = |&group: &Group| {
            let run = self.cases.iter().zip(results).filter(|(case, _)| case.group == group);
            let failed = run.clone().filter(|(_, result)| result.fails()).count();
            let total = self.cases.iter().filter(|case| case.group == group).count();
            GroupScore { group, passed: run.count() - failed, total, has_failed: failed > 0 }
        };
        Group::ALL.iter().map(score).filter(|score| self.is_judging && score.total > 0).collect()
    }

    /// The verdict is published at once, and again as each stage adds to it.
    async fn explain(&self, outcome: &mut CheckOutcome, mut found: Counterexample) {
        self.publish(outcome);
        self.runner.phase.set(Phase::Diagnosing);
        if outcome.passed < OPENING_CASES {
            outcome.diagnostics.extend(self.leftover_file(&found.test).await);
            if outcome.diagnostics.is_empty() {
                self.try_other_judges(&mut found).await;
            }
            if !outcome.diagnostics.is_empty() || found.written_for.is_some() {
                outcome.groups.clear();
                outcome.failure = Some(found);
                return;
            }
        }
        // A search that gets through half the stars is not stuck, only slow.
        let is_slow = (self.spec.problem, found.fault) == (Problem::Star, Fault::TimeLimit)
            && (!self.is_judging || outcome.passed >= self.cases.len() / 2);
        let first_failing = found.test.input.clone();
        if self.is_judging {
            self.runner.phase.set(Phase::Shrinking);
            found.is_shrunk = true;
            found.test = match (self.spec.problem, found.fault) {
                (Problem::Star, Fault::TimeLimit) if is_slow => self.slowest(&found.test).await,
                (Problem::Star, Fault::TimeLimit) => found.test,
                _ => shrink::smallest(self.runner, &found.test).await,
            };
        }
        self.runner.phase.set(Phase::Diagnosing);
        if found.fault == Fault::WrongAnswer {
            found.mistake = mistakes::name(self.runner, &found.test, self.is_judging).await;
            outcome.diagnostics.extend(mistakes::debug_line(self.source, &found.test));
        }
        let tree = self.source.tree.as_ref();
        if let Some((line, mistake)) =
            tree.filter(|_| self.spec.problem == Problem::Star).and_then(star::wrong_cell)
        {
            found.mistake = Some(mistake);
            outcome.diagnostics.push(Diagnostic::at(Some(line), messages::LISTS_CELLS.message()));
        }
        outcome.failure = Some(found.clone());
        self.publish(outcome);
        outcome.diagnostics.extend(self.inspect_failure(&mut found, is_slow).await);
        outcome.failure = Some(found.clone());
        self.publish(outcome);
        if !is_slow {
            let hangs = found.fault == Fault::TimeLimit;
            match self.repair(outcome, [found.test.input, first_failing], hangs).await {
                Ok(repair) => outcome.repair = Some(repair),
                Err(suspects) => outcome.suspect_lines = suspects,
            }
            self.publish(outcome);
        }
        if found.fault != Fault::TimeLimit {
            self.survey(outcome).await;
        }
    }

    /// A small edit that passes every case, or else the most suspect lines.
    async fn repair(
        &self,
        outcome: &CheckOutcome,
        failing: [Input; 2],
        hangs: bool,
    ) -> Result<repair::Repair, Vec<usize>> {
        let tree = self.source.tree.as_ref().filter(|_| self.is_judging).ok_or_else(Vec::new)?;
        self.runner.phase.set(Phase::Repairing);
        let findings = outcome.diagnostics.iter().chain(&outcome.compiler_warnings);
        let evidence = repair::Evidence {
            cases: &inputs(self.cases),
            passed: outcome.passed,
            failing,
            hangs,
            lines: findings.filter_map(|finding| finding.line).collect(),
        };
        repair::search(self.runner, self.source, tree, &evidence).await
    }

    /// Runs each unfinished group up to its first failure. A time-out would cost as much in each.
    async fn survey(&self, outcome: &mut CheckOutcome) {
        self.runner.phase.set(Phase::Surveying);
        for index in 0..outcome.groups.len() {
            let score = &mut outcome.groups[index];
            let own =
                self.cases.iter().filter(|case| case.group == score.group && !score.has_failed);
            let rest = own.skip(score.passed).map(|case| case.input.clone()).collect();
            let results = self.runner.run(self.runner.jobs(rest, 1.0), &TestResult::fails).await;
            let fault = results.last().and_then(TestResult::fault);
            score.passed += results.len() - usize::from(fault.is_some());
            score.has_failed |= fault.is_some_and(Fault::depends_on_input);
            self.publish(outcome);
            if fault == Some(Fault::TimeLimit) {
                break;
            }
        }
    }

    /// A file that the program opens is the cause if what we give it changes nothing.
    async fn leftover_file(&self, failed: &TestResult) -> Option<Diagnostic> {
        let leftover = self.source.opened_file()?;
        let probes = self.runner.all(inputs(&cases(self.spec, 0)[..3])).await;
        let ending =
            |result: &TestResult| (result.execution.output.clone(), result.execution.stopped);
        probes.iter().all(|probe| ending(probe) == ending(failed)).then_some(leftover)
    }

    async fn try_other_judges(&self, found: &mut Counterexample) {
        let others = self.spec.problem.judges().iter().filter(|&&judge| judge != self.spec.judge);
        for other in others.map(|&judge: &Judge| ProblemSpec { judge, ..self.spec }) {
            let all = inputs(&cases(other, 0));
            // These hold a five in each direction, and no decoy.
            let opening = if other.judge.batch().is_some() { 3 } else { OPENING_CASES };
            // Many a program hangs on another judge's format.
            let jobs = self.runner.jobs(all[..opening].to_vec(), QUICK);
            if self.runner.find(jobs, &TestResult::fails).await.is_none() {
                found.written_for = Some(other);
                found.is_right_there = self.is_judging && self.runner.passes(all).await;
                let template = match other.judge {
                    Judge::Baekjoon => &messages::FOR_BAEKJOON,
                    Judge::Poj => &messages::FOR_POJ,
                    Judge::CodeTree => &messages::FOR_CODETREE,
                    Judge::Ascode => &messages::FOR_ASCODE,
                };
                found.mistake = Some(template.message());
                return;
            }
        }
    }

    /// Stars come in order of effort, so the first that is too slow is only just so. The last may
    /// show it plainly. Filling cells in would only bring it back to the limit.
    async fn slowest(&self, failed: &TestResult) -> TestResult {
        let hardest = self.runner.jobs(inputs(&self.cases[self.cases.len() - 1..]), BEYOND_DOUBT);
        let is_too_slow = |result: &TestResult| result.fault() == Some(Fault::TimeLimit);
        self.runner.find(hardest, &is_too_slow).await.unwrap_or_else(|| failed.clone())
    }

    async fn inspect_failure(&self, found: &mut Counterexample, is_slow: bool) -> Vec<Diagnostic> {
        self.runner.phase.set(Phase::Inspecting);
        let TestResult { input, execution } = &mut found.test;
        let mut errors = execution.errors.clone();
        if self.source.language.is_some_and(Language::can_be_inspected) {
            let mut job =
                Job::new(&Build::new(&self.source.code, Profile::Sanitized), input.clone());
            if found.fault == Fault::TimeLimit {
                job.time_factor = QUICK;
            }
            for closer in self.runner.run(vec![job], &|_| false).await {
                // What was still in a buffer when the program was stopped.
                if execution.stopped.is_some()
                    && closer.execution.output.starts_with(&execution.output)
                {
                    execution.output = closer.execution.output;
                }
                errors = closer.execution.errors + &errors;
            }
        }
        let mut diagnostics = tool_output::undefined_behaviour(self.source, &errors);
        let tree = self.source.tree.as_ref();
        if !diagnostics.is_empty() {
            diagnostics.push(Diagnostic::error(None, messages::BY_LUCK.message()).into_warning());
        } else if found.fault == Fault::Crash {
            let mut crash = tool_output::crash(self.source, &errors, None);
            if let Some(tree) = tree.filter(|_| {
                crash.line.is_none() && crash.message.code() != messages::EXIT_STATUS.code
            }) {
                let line = trace::last_line(
                    self.runner,
                    tree,
                    input,
                    tool_output::is_stack_overflow(&errors),
                )
                .await;
                crash = tool_output::crash(self.source, &errors, line);
            }
            diagnostics.push(crash);
        } else if let Some(tree) = tree.filter(|_| found.fault != Fault::WrongAnswer && !is_slow) {
            diagnostics.extend(trace::endless_line(self.runner, tree, input).await);
        }
        diagnostics.extend(tool_output::wrapped_indices(self.source, &errors));
        diagnostics
    }

    /// The recursion may be endless or only deep, so its line is named without a verdict.
    async fn too_deep(&self, TestResult { input, execution }: &TestResult) -> Diagnostic {
        let mut line = tool_output::blamed_line(self.source, &execution.errors);
        if let Some(tree) = self.source.tree.as_ref().filter(|_| line.is_none()) {
            self.runner.phase.set(Phase::Inspecting);
            line = trace::last_line(self.runner, tree, input, true).await;
        }
        Diagnostic::at(line, messages::TOO_DEEP_HERE.message()).into_warning()
    }

    /// Every answer was right, but perhaps only by luck.
    async fn inspect_right_program(&self) -> Vec<Diagnostic> {
        if !self.source.language.is_some_and(Language::is_c) {
            return Vec::new();
        }
        self.runner.phase.set(Phase::Inspecting);
        let mut inputs = inputs(self.cases);
        if self.spec.problem == Problem::Star {
            // The hardest stars take most of the time, and run no other code.
            inputs.truncate((3 * inputs.len()).div_ceil(4));
        }
        let build = Build::new(&self.source.code, Profile::Sanitized);
        let jobs = inputs.into_iter().map(|input| Job::new(&build, input)).collect();
        let found = |result: &TestResult| {
            tool_output::undefined_behaviour(self.source, &result.execution.errors)
        };
        let first = self.runner.find(jobs, &|result| !found(result).is_empty()).await;
        first.iter().flat_map(found).map(Diagnostic::into_warning).collect()
    }
}
