//! The stages of a check: test, shrink, name the mistake, find the line.

use super::runner::{Phase, RunOptions, Runner};
use super::{
    Case, Diagnostic, Fault, Input, Judge, Language, Problem, ProblemSpec, Source, TestResult,
};
use super::{cases, messages, mistakes, samples, shrink, tool_output};
use crate::text::Message;
use std::rc::Rc;

/// What to run a program on.
#[derive(Clone, Debug)]
pub enum Selection {
    /// The judge's cases, up to the first that fails.
    Cases {
        seed: u64,
    },
    Samples,
    Own(Input),
}

pub struct Counterexample {
    /// The case that failed first; the result is on what that shrank to.
    pub case: String,
    pub test: TestResult,
    pub is_shrunk: bool,
    pub fault: Fault,
    pub mistake: Option<Message>,
    /// Another judge of the same problem, whose format the program follows.
    pub written_for: Option<ProblemSpec>,
    /// Whether it passes all the cases of that judge.
    pub is_right_there: bool,
}

pub struct CheckOutcome {
    pub spec: ProblemSpec,
    pub selection: Selection,
    pub language: Option<Language>,
    pub passed: usize,
    pub total: usize,
    /// The runs on the cases themselves.
    pub results: Vec<TestResult>,
    pub failure: Option<Counterexample>,
    pub diagnostics: Vec<Diagnostic>,
}

/// A program that gets through this many cases has its judge's format right.
const OPENING_CASES: usize = 9;
/// The time that shows an input to be too slow beyond doubt, as a share of the limit.
const BEYOND_DOUBT: RunOptions = RunOptions::with_time_factor(1.5);
/// Sanitizers and tracing slow a program down.
const INSPECTING: RunOptions = RunOptions { time_factor: 2.0, is_sanitized: true };

pub async fn check(
    runner: Rc<Runner>,
    spec: ProblemSpec,
    selection: Selection,
    source: Source,
) -> CheckOutcome {
    let named = |name: &str, input| Case { name: name.to_owned(), input };
    let cases = match &selection {
        Selection::Cases { seed } => cases(spec, *seed),
        Selection::Samples => {
            samples(spec).into_iter().map(|input| named("sample", input)).collect()
        }
        Selection::Own(input) => vec![named("own-input", input.clone())],
    };
    let pipeline = Pipeline { runner: &runner, spec, source: &source, cases: &cases };
    let is_judging = matches!(selection, Selection::Cases { .. });
    let results = pipeline.test(is_judging).await;
    let (passed, total) = runner.score.get();
    let first_fault =
        results.iter().enumerate().find_map(|(at, result)| Some((at, result.counted_fault()?)));
    let mut diagnostics = Vec::new();
    let failure = match first_fault {
        Some((at, fault)) => {
            let mut found = Counterexample {
                case: cases[at].name.clone(),
                test: results[at].clone(),
                is_shrunk: false,
                fault,
                mistake: None,
                written_for: None,
                is_right_there: false,
            };
            diagnostics = pipeline.explain(&mut found, is_judging, at < OPENING_CASES).await;
            Some(found)
        }
        None => {
            diagnostics.extend(pipeline.inspect_right_program().await);
            None
        }
    };
    diagnostics.extend(source.warnings());
    CheckOutcome {
        spec,
        selection,
        language: source.language,
        passed,
        total,
        results,
        failure,
        diagnostics,
    }
}

fn inputs(cases: &[Case]) -> Vec<Input> {
    cases.iter().map(|case| case.input.clone()).collect()
}

struct Pipeline<'a> {
    runner: &'a Runner,
    spec: ProblemSpec,
    source: &'a Source,
    cases: &'a [Case],
}

impl Pipeline<'_> {
    async fn test(&self, stops_at_failure: bool) -> Vec<TestResult> {
        let score = &self.runner.score;
        score.set((0, self.cases.len()));
        let counts_and_stops = |result: &TestResult| {
            let (fault, (passed, total)) = (result.counted_fault(), score.get());
            score.set((passed + usize::from(fault.is_none()), total));
            fault.is_some_and(|fault| stops_at_failure || !fault.depends_on_input())
        };
        self.runner.until(inputs(self.cases), RunOptions::NORMAL, &counts_and_stops).await
    }

    /// Makes the counterexample small, names its cause, and returns the lines at fault.
    async fn explain(
        &self,
        found: &mut Counterexample,
        is_judging: bool,
        is_early: bool,
    ) -> Vec<Diagnostic> {
        if !found.fault.depends_on_input() {
            return tool_output::before_running(
                self.source,
                found.fault,
                &found.test.execution.errors,
            );
        }
        self.runner.phase.set(Phase::Diagnosing);
        if is_early {
            if let Some(leftover) = self.leftover_file(&found.test).await {
                return vec![leftover];
            }
            self.try_other_judges(found, is_judging).await;
            if found.written_for.is_some() {
                return Vec::new();
            }
        }
        if is_judging {
            self.runner.phase.set(Phase::Shrinking);
            found.is_shrunk = true;
            found.test = match (self.spec.problem, found.fault) {
                (Problem::Star, Fault::TimeLimit) => self.slowest(&found.test).await,
                _ => shrink::smallest(self.runner, &found.test).await,
            };
        }
        self.runner.phase.set(Phase::Diagnosing);
        let mut diagnostics = Vec::new();
        if found.fault == Fault::WrongAnswer {
            found.mistake = mistakes::name(self.runner, &found.test, is_judging).await;
            diagnostics.extend(mistakes::debug_line(self.source, &found.test));
        }
        diagnostics.extend(self.inspect_failure(found).await);
        diagnostics
    }

    /// A file that the program opens is the cause if what we give it changes nothing.
    async fn leftover_file(&self, failed: &TestResult) -> Option<Diagnostic> {
        let leftover = self.source.opened_file()?;
        let probes = self.runner.all(inputs(&cases(self.spec, 0)[..3])).await;
        let is_alike = |probe: &TestResult| {
            (&probe.execution.output, probe.execution.stopped)
                == (&failed.execution.output, failed.execution.stopped)
        };
        probes.iter().all(is_alike).then_some(leftover)
    }

    async fn try_other_judges(&self, found: &mut Counterexample, is_judging: bool) {
        let others = self.spec.problem.judges().iter().filter(|&&judge| judge != self.spec.judge);
        for other in others.map(|&judge: &Judge| ProblemSpec { judge, ..self.spec }) {
            // A program that hangs would take the full time over each judge.
            let options = if found.fault == Fault::TimeLimit {
                RunOptions::QUICK
            } else {
                RunOptions::NORMAL
            };
            let all = inputs(&cases(other, 0));
            // These hold a five in each direction, and no decoy.
            let opening = if other.judge.batch().is_some() { 3 } else { OPENING_CASES };
            if self
                .runner
                .find(all[..opening].to_vec(), options, &TestResult::fails)
                .await
                .is_none()
            {
                found.written_for = Some(other);
                found.is_right_there = is_judging && self.runner.passes(all).await;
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
        // A program that is too slow for the opening cases is stuck, and the small input shows it.
        let is_stuck = self.runner.score.get().0 < self.cases.len() / 2;
        let hardest = self.cases.last().filter(|_| !is_stuck).map(|case| case.input.clone());
        let is_too_slow = |result: &TestResult| result.fault() == Some(Fault::TimeLimit);
        let slower =
            self.runner.find(hardest.into_iter().collect(), BEYOND_DOUBT, &is_too_slow).await;
        slower.unwrap_or_else(|| failed.clone())
    }

    async fn inspect_failure(&self, found: &mut Counterexample) -> Vec<Diagnostic> {
        let run = &mut found.test.execution;
        let mut errors = run.errors.clone();
        if self.source.language.is_some_and(Language::can_be_inspected) {
            self.runner.phase.set(Phase::Inspecting);
            let options = match found.fault {
                Fault::TimeLimit => RunOptions { is_sanitized: true, ..RunOptions::QUICK },
                _ => INSPECTING,
            };
            let input = vec![found.test.input.clone()];
            for closer in self.runner.until(input, options, &|_| false).await {
                // What was still in a buffer when the program was stopped.
                if run.stopped.is_some() && closer.execution.output.starts_with(&run.output) {
                    run.output = closer.execution.output;
                }
                errors = closer.execution.errors + &errors;
            }
        }
        let mut diagnostics = tool_output::undefined_behaviour(self.source, &errors);
        if !diagnostics.is_empty() {
            diagnostics.push(Diagnostic::error(None, messages::BY_LUCK.message()).into_warning());
        } else if found.fault == Fault::Crash {
            diagnostics.push(tool_output::crash(self.source, &errors));
        }
        diagnostics.extend(tool_output::wrapped_indices(self.source, &errors));
        diagnostics
    }

    /// Every answer was right, but perhaps only by luck.
    async fn inspect_right_program(&self) -> Vec<Diagnostic> {
        if !matches!(self.source.language, Some(Language::C | Language::Cpp)) {
            return Vec::new();
        }
        self.runner.phase.set(Phase::Inspecting);
        let mut inputs = inputs(self.cases);
        if self.spec.problem == Problem::Star {
            // The hardest stars take most of the time, and run no other code.
            inputs.truncate((3 * inputs.len()).div_ceil(4));
        }
        let found = |result: &TestResult| {
            tool_output::undefined_behaviour(self.source, &result.execution.errors)
        };
        let first = self.runner.find(inputs, INSPECTING, &|result| !found(result).is_empty()).await;
        first.iter().flat_map(found).map(Diagnostic::into_warning).collect()
    }
}
