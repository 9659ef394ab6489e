//! A check, run by run.

use super::Task;
use super::parser::Parser;
use super::replay::PageReplay;
use crate::check::adapt::{Adapted, Target, adapt};
use crate::check::{
    self, Build, Checker, Fault, Input, Language, Limits, Phase, ProblemSpec, Profile,
};
use crate::check::{Selection, Source, messages};
use crate::report::check::{CheckResult, Localizable};
use crate::report::plain;
use crate::text::check_mebibytes;
use crate::wasm::prelude::*;
use std::sync::Arc;

plain! {
    /// A build, ready for the sandbox.
    Program {
        language: Language,
        profile: Profile,
        code: String,
        file_name: String,
        main_class: String,
        prelude: String,
        index_checker: Option<&'static str>,
        /// What a judge's compiler would refuse it with, where the sandbox's would not.
        error: Option<String>,
        /// To add to a compile error that may come of the sandbox's own library.
        maybe_ours: &'static str,
    }

    /// The next run to make.
    Job {
        /// Whether it is of another build than the job before.
        is_new_build: bool,
        profile: Profile,
        input: String,
        time_limit_ms: f64,
        memory_limit_mb: u32,
        max_output: usize,
    }

    CheckProgress {
        phase: Phase,
        label: Localizable,
        passed: usize,
        total: usize,
        /// It changes whenever the result does.
        revision: usize,
    }
}

parameter! {
    /// The device's speed as last measured, in percent of a laptop's time.
    struct Slowness(u64) => f64 = |given| Ok(given.whole(0..=10_000)? as f64 / 100.0)
}

fields! {
    options Submission {
        language "language": Language = Argument::parsed,
        code "code": String = Argument::text,
        samples "samples": Option<bool> = Argument::flag,
        input "input": Option<String> = Argument::text,
        /// Records the run on `input`, and judges nothing.
        traces "traces": Option<bool> = Argument::flag,
    }
}

/// A trace is far longer than any answer.
const MOST_OUTPUT_MEBIBYTES: usize = 64;

fn long_text(given: &Argument) -> Result<String, crate::Error> {
    given.text_within(|length| check_mebibytes(length, MOST_OUTPUT_MEBIBYTES))
}

fields! {
    options Execution {
        output "output": String = long_text,
        errors "errors": String = long_text,
        #[tsify(type = "Fault | null")]
        stopped "stopped": Option<Fault> = Argument::parsed,
        millis "timeMs": u32 = |given| Ok(given.whole(0..=u32::MAX.into())? as u32),
        compiler_output "compilerOutput": Option<String> = Argument::text,
    }
}

#[wasm_bindgen]
pub struct PageChecker {
    checker: Checker,
    spec: ProblemSpec,
    source: Source,
    language: Language,
    parser: Option<Parser>,
    /// That of the last job.
    build: Option<Arc<Build>>,
    /// As they stood for the last of the cases, which the verdict rests on.
    reported_limits: Option<Limits>,
    limits: Limits,
}

#[wasm_bindgen]
impl PageChecker {
    /// Without a parser it finds no repair and records no trace.
    #[wasm_bindgen(constructor)]
    pub fn new(
        asked: Ts<Task>,
        solution: Ts<Submission>,
        parser: Option<Parser>,
    ) -> Result<Self, JsValue> {
        let spec = asked.read("task")?;
        let Submission { language, code, samples, input, traces } = solution.read("solution")?;
        let source = Source::new(&code, language, |code| parser.as_ref()?.parse(language, code));
        let judging = |selection| Checker::new(spec, selection, source.clone());
        let checker = match input.map(|input| Input::read(spec, &input)).transpose()? {
            Some(input) if traces == Some(true) => Checker::tracing(input, source.clone()),
            Some(input) => judging(Selection::Own(input)),
            None if samples == Some(true) => judging(Selection::Samples),
            None => judging(Selection::Cases { seed: 0 }),
        };
        let limits = Limits::in_page(spec.problem, language, 1.0);
        Ok(Self {
            checker,
            spec,
            source,
            language,
            parser,
            build: None,
            reported_limits: None,
            limits,
        })
    }

    /// The build of the last job.
    pub fn program(&self) -> MaybeAnswer<Program> {
        maybe_answer(self.build.as_ref().map(|build| {
            let parser = self.parser.as_ref().filter(|_| self.language.is_compiled());
            let Adapted { code, prelude, error } =
                match parser.and_then(|it| it.parse(self.language, &build.code)) {
                    Some(tree) => adapt(&tree, Target::Wasm, build.profile),
                    None => Adapted { code: build.code.clone(), ..Adapted::default() },
                };
            Program {
                language: self.language,
                profile: build.profile,
                code,
                file_name: self.source.file_name(),
                main_class: self.source.java_entry().main_class,
                prelude,
                index_checker: self
                    .source
                    .index_checker()
                    .filter(|_| build.profile == Profile::Sanitized),
                error,
                maybe_ours: messages::MAYBE_OURS,
            }
        }))
    }

    pub fn next(&mut self, slowness: Ts<Slowness>) -> MaybeAnswer<Job> {
        self.limits = Limits::in_page(self.spec.problem, self.language, slowness.read("slowness")?);
        maybe_answer(self.checker.next_job().map(|job| Job {
            is_new_build: self.build.replace(Arc::clone(&job.build)).as_ref() != Some(&job.build),
            profile: job.build.profile,
            input: job.stdin(),
            time_limit_ms: f64::from(self.limits.millis) * job.time_factor,
            memory_limit_mb: self.limits.megabytes,
            max_output: job.max_output,
        }))
    }

    pub fn record(&mut self, execution: Ts<Execution>) -> Result<(), JsValue> {
        let Execution { output, errors, stopped, millis, compiler_output } =
            execution.read("execution")?;
        if self.checker.phase() == Phase::Testing {
            self.reported_limits = Some(self.limits);
        }
        let compiler_output = compiler_output.unwrap_or_default();
        self.checker.record(check::Execution { output, errors, stopped, millis, compiler_output });
        Ok(())
    }

    #[wasm_bindgen(js_name = endRepairSearch)]
    pub fn end_repair_search(&self) {
        self.checker.end_repair_search();
    }

    pub fn progress(&self) -> Answer<CheckProgress> {
        let ((passed, total), phase) = (self.checker.score(), self.checker.phase());
        let revision = self.checker.revision();
        answer(&CheckProgress { phase, label: Localizable(phase.label()), passed, total, revision })
    }

    pub fn result(&self) -> MaybeAnswer<CheckResult> {
        maybe_answer(self.report())
    }

    #[wasm_bindgen(js_name = takeReplay)]
    pub fn take_replay(&self) -> Option<PageReplay> {
        self.checker.take_replay().map(PageReplay::from)
    }
}

impl PageChecker {
    pub fn report(&self) -> Option<CheckResult> {
        let limits = self.reported_limits.unwrap_or(self.limits);
        self.checker.outcome().map(|outcome| CheckResult::new(&outcome, limits))
    }
}
