//! The course of a check: test, shrink, name the mistake, find the line.

use super::bench::{Bench, Manner, Phase};
use super::{Case, Fault, Finding, Input, Judge, Language, Problem, Source, Task, Trial};
use super::{cases, finding, messages, mistakes, samples, shrink};
use crate::text::Message;
use std::rc::Rc;

/// What to run a program on.
#[derive(Clone, Debug)]
pub enum Scope {
    /// The judge's cases, up to the first that fails.
    Cases {
        seed: u64,
    },
    Samples,
    Own(Input),
}

pub struct Counterexample {
    /// The case that failed first; the trial is on what that shrank to.
    pub case: String,
    pub trial: Trial,
    pub is_shrunk: bool,
    pub fault: Fault,
    pub mistake: Option<Message>,
    /// Another judge of the same problem, whose format the program follows.
    pub written_for: Option<Task>,
    /// Whether it passes all the cases of that judge.
    pub is_right_there: bool,
}

pub struct Outcome {
    pub task: Task,
    pub scope: Scope,
    pub language: Option<Language>,
    pub passed: usize,
    pub total: usize,
    /// The runs on the cases themselves.
    pub trials: Vec<Trial>,
    pub failure: Option<Counterexample>,
    pub findings: Vec<Finding>,
}

/// A program that gets through this many cases has its judge's format right.
const OPENING_CASES: usize = 9;
/// The time that shows an input to be too slow beyond doubt, as a share of the limit.
const BEYOND_DOUBT: Manner = Manner::patient(1.5);
/// Sanitizers and tracing slow a program down.
const INSPECTING: Manner = Manner { patience: 2.0, inspects: true };

pub async fn check(bench: Rc<Bench>, task: Task, scope: Scope, source: Source) -> Outcome {
    let named = |name: &str, input| Case { name: name.to_owned(), input };
    let cases = match &scope {
        Scope::Cases { seed } => cases(task, *seed),
        Scope::Samples => samples(task).into_iter().map(|input| named("sample", input)).collect(),
        Scope::Own(input) => vec![named("own-input", input.clone())],
    };
    let course = Course { bench: &bench, task, source: &source, cases: &cases };
    let is_judging = matches!(scope, Scope::Cases { .. });
    let trials = course.test(is_judging).await;
    let (passed, total) = bench.score.get();
    let first_fault = trials.iter().enumerate().find_map(|(at, trial)| Some((at, trial.blame()?)));
    let mut findings = Vec::new();
    let failure = match first_fault {
        Some((at, fault)) => {
            let mut found = Counterexample {
                case: cases[at].name.clone(),
                trial: trials[at].clone(),
                is_shrunk: false,
                fault,
                mistake: None,
                written_for: None,
                is_right_there: false,
            };
            findings = course.explain(&mut found, is_judging, at < OPENING_CASES).await;
            Some(found)
        }
        None => {
            findings.extend(course.inspect_right_program().await);
            None
        }
    };
    findings.extend(source.warnings());
    Outcome { task, scope, language: source.language, passed, total, trials, failure, findings }
}

fn inputs(cases: &[Case]) -> Vec<Input> {
    cases.iter().map(|case| case.input.clone()).collect()
}

struct Course<'a> {
    bench: &'a Bench,
    task: Task,
    source: &'a Source,
    cases: &'a [Case],
}

impl Course<'_> {
    async fn test(&self, stops_at_failure: bool) -> Vec<Trial> {
        let score = &self.bench.score;
        score.set((0, self.cases.len()));
        let counts_and_stops = |trial: &Trial| {
            let (fault, (passed, total)) = (trial.blame(), score.get());
            score.set((passed + usize::from(fault.is_none()), total));
            fault.is_some_and(|fault| stops_at_failure || !fault.depends_on_input())
        };
        self.bench.until(inputs(self.cases), Manner::PLAIN, &counts_and_stops).await
    }

    /// Makes the counterexample small, names its cause, and returns the lines at fault.
    async fn explain(
        &self,
        found: &mut Counterexample,
        is_judging: bool,
        is_early: bool,
    ) -> Vec<Finding> {
        if !found.fault.depends_on_input() {
            return finding::before_running(self.source, found.fault, &found.trial.run.errors);
        }
        self.bench.phase.set(Phase::Diagnosing);
        if is_early {
            if let Some(leftover) = self.leftover_file(&found.trial).await {
                return vec![leftover];
            }
            self.try_other_judges(found, is_judging).await;
            if found.written_for.is_some() {
                return Vec::new();
            }
        }
        if is_judging {
            self.bench.phase.set(Phase::Shrinking);
            found.is_shrunk = true;
            found.trial = match (self.task.problem, found.fault) {
                (Problem::Star, Fault::TimeLimit) => self.slowest(&found.trial).await,
                _ => shrink::smallest(self.bench, &found.trial).await,
            };
        }
        self.bench.phase.set(Phase::Diagnosing);
        let mut findings = Vec::new();
        if found.fault == Fault::WrongAnswer {
            found.mistake = mistakes::name(self.bench, &found.trial, is_judging).await;
            findings.extend(mistakes::debug_line(self.source, &found.trial));
        }
        findings.extend(self.inspect_failure(found).await);
        findings
    }

    /// A file that the program opens is the cause if what we give it changes nothing.
    async fn leftover_file(&self, failed: &Trial) -> Option<Finding> {
        let leftover = self.source.opened_file()?;
        let probes = self.bench.all(inputs(&cases(self.task, 0)[..3])).await;
        let is_alike = |probe: &Trial| {
            (&probe.run.output, probe.run.stopped) == (&failed.run.output, failed.run.stopped)
        };
        probes.iter().all(is_alike).then_some(leftover)
    }

    async fn try_other_judges(&self, found: &mut Counterexample, is_judging: bool) {
        let others = self.task.problem.judges().iter().filter(|&&judge| judge != self.task.judge);
        for other in others.map(|&judge: &Judge| Task { judge, ..self.task }) {
            // A program that hangs would take the full time over each judge.
            let manner =
                if found.fault == Fault::TimeLimit { Manner::HURRIED } else { Manner::PLAIN };
            let all = inputs(&cases(other, 0));
            // These hold a five in each direction, and no trap.
            let opening = if other.judge.batch().is_some() { 3 } else { OPENING_CASES };
            if self.bench.find(all[..opening].to_vec(), manner, &Trial::fails).await.is_none() {
                found.written_for = Some(other);
                found.is_right_there = is_judging && self.bench.passes(all).await;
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
    async fn slowest(&self, failed: &Trial) -> Trial {
        // A program that is too slow for the opening cases is stuck, and the small input shows it.
        let is_stuck = self.bench.score.get().0 < self.cases.len() / 2;
        let hardest = self.cases.last().filter(|_| !is_stuck).map(|case| case.input.clone());
        let is_too_slow = |trial: &Trial| trial.fault() == Some(Fault::TimeLimit);
        let slower =
            self.bench.find(hardest.into_iter().collect(), BEYOND_DOUBT, &is_too_slow).await;
        slower.unwrap_or_else(|| failed.clone())
    }

    async fn inspect_failure(&self, found: &mut Counterexample) -> Vec<Finding> {
        let run = &mut found.trial.run;
        let mut errors = run.errors.clone();
        if self.source.language.is_some_and(Language::can_be_inspected) {
            self.bench.phase.set(Phase::Inspecting);
            let manner = match found.fault {
                Fault::TimeLimit => Manner { inspects: true, ..Manner::HURRIED },
                _ => INSPECTING,
            };
            let input = vec![found.trial.input.clone()];
            for closer in self.bench.until(input, manner, &|_| false).await {
                // What was still in a buffer when the program was stopped.
                if run.stopped.is_some() && closer.run.output.starts_with(&run.output) {
                    run.output = closer.run.output;
                }
                errors = closer.run.errors + &errors;
            }
        }
        let mut findings = finding::undefined_behaviour(self.source, &errors);
        if !findings.is_empty() {
            findings.push(Finding::error(None, messages::BY_LUCK.message()).into_warning());
        } else if found.fault == Fault::Crash {
            findings.push(finding::crash(self.source, &errors));
        }
        findings.extend(finding::wrapped_indices(self.source, &errors));
        findings
    }

    /// Every answer was right, but perhaps only by luck.
    async fn inspect_right_program(&self) -> Vec<Finding> {
        if !matches!(self.source.language, Some(Language::C | Language::Cpp)) {
            return Vec::new();
        }
        self.bench.phase.set(Phase::Inspecting);
        let mut inputs = inputs(self.cases);
        if self.task.problem == Problem::Star {
            // The hardest stars take most of the time, and run no other code.
            inputs.truncate((3 * inputs.len()).div_ceil(4));
        }
        let found = |trial: &Trial| finding::undefined_behaviour(self.source, &trial.run.errors);
        let first = self.bench.find(inputs, INSPECTING, &|trial| !found(trial).is_empty()).await;
        first.iter().flat_map(found).map(Finding::into_warning).collect()
    }
}
