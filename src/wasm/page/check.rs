//! The problem pages: what a statement shows, and a check, run by run.

use crate::check::{
    self, Checker, Fault, Input, Judge, Language, Limits, MAX_OUTPUT, Phase, Problem, ProblemSpec,
    Selection, Source,
};
use crate::check::{cases, messages, samples};
use crate::report::check::{CheckResult, Localizable};
use crate::report::omok::Stones;
use crate::report::{plain, star::StarCells};
use crate::text::Template;
use crate::wasm::prelude::*;

plain! {
    TestCase {
        name: String,
        input: String,
        expected: String,
    }

    LanguageChoice {
        language: Language,
        title: &'static str,
        runs_in_page: bool,
        time_limit_ms: u32,
        memory_limit_mb: u32,
    }

    /// The headings that the command line prints too.
    Headings {
        input: Localizable,
        as_text: Localizable,
        expected: Localizable,
        output: Localizable,
        errors: Localizable,
        nothing: Localizable,
    }

    Statement {
        title: Localizable,
        judges: Vec<Judge>,
        most_boards: Option<usize>,
        sets_sixes: bool,
        samples: Vec<TestCase>,
        languages: Vec<LanguageChoice>,
        headings: Headings,
    }

    /// An input, for drawing: a star, or one or more boards.
    InputFigure {
        star: Option<StarCells>,
        boards: Vec<Stones>,
    }

    /// A solution, ready for the sandbox.
    Program {
        language: Language,
        code: String,
        file_name: String,
        main_class: String,
        prelude: Option<&'static str>,
        tracer: Option<&'static str>,
        /// To add to a compile error that may come of the sandbox's own library.
        maybe_ours: &'static str,
    }

    /// The next run to make.
    Job {
        input: String,
        is_sanitized: bool,
        time_limit_ms: f64,
        memory_limit_mb: u32,
        max_output: usize,
    }

    CheckProgress {
        label: Localizable,
        is_testing: bool,
        passed: usize,
        total: usize,
    }
}

parameter! {
    struct Task { problem: Problem, judge: Judge } => ProblemSpec = |given| {
        given.check_options(&["problem", "judge"])?;
        ProblemSpec::new(given.field("problem").parsed()?, given.field("judge").parsed()?)
    }
}
parameter! {
    InputFigure => (Option<crate::Star>, Vec<crate::Board>) = |given| {
        given.check_options(&["star", "boards"])?;
        let boards = given.field("boards").list(MOST_BOARDS, Argument::board)?;
        Ok((given.field("star").optional(Argument::star)?, boards))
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
    }
}

fields! {
    options Execution {
        output "output": String = Argument::text,
        errors "errors": String = Argument::text,
        #[tsify(type = "Fault | null")]
        stopped "stopped": Option<Fault> = Argument::parsed,
        millis "timeMs": u32 = |given| Ok(given.whole(0..=u32::MAX.into())? as u32),
    }
}

fn example(name: String, input: &Input) -> TestCase {
    TestCase { name, input: input.text(), expected: input.expected() }
}

#[wasm_bindgen(js_name = pageStatement)]
pub fn statement(asked: Ts<Task>) -> Answer<Statement> {
    let spec = asked.read("task")?;
    let language = |&language: &Language| {
        let limits = Limits::new(spec.problem, Some(language));
        LanguageChoice {
            language,
            title: language.title(),
            runs_in_page: Language::IN_PAGE.contains(&language),
            time_limit_ms: limits.millis,
            memory_limit_mb: Limits::in_page(spec.problem, language, 1.0).megabytes,
        }
    };
    let heading = |template: &'static Template| Localizable::from(&template.message());
    answer(&Statement {
        title: Localizable::from(&spec.title()),
        judges: spec.problem.judges().to_vec(),
        most_boards: spec.judge.batch(),
        sets_sixes: spec.judge.sets_sixes(),
        samples: (1..)
            .zip(samples(spec))
            .map(|(number, input)| example(format!("{number}"), &input))
            .collect(),
        languages: Language::ALL.iter().map(language).collect(),
        headings: Headings {
            input: heading(&messages::INPUT),
            as_text: heading(&messages::AS_TEXT),
            expected: heading(&messages::EXPECTED),
            output: heading(&messages::YOUR_OUTPUT),
            errors: heading(&messages::YOUR_ERRORS),
            nothing: heading(&messages::NOTHING),
        },
    })
}

#[wasm_bindgen(js_name = pageCases)]
pub fn all_cases(asked: Ts<Task>) -> Answers<TestCase> {
    let all = cases(asked.read("task")?, 0).into_iter().map(|case| example(case.name, &case.input));
    answers(all)
}

#[wasm_bindgen(js_name = pageReadInput)]
pub fn read_input(asked: Ts<Task>, text: Ts<Text>) -> Answer<InputFigure> {
    answer(&match &Input::read(asked.read("task")?, &text.read("input")?)? {
        Input::Star(star) => InputFigure { star: Some(star.into()), boards: Vec::new() },
        Input::Omok(_, boards) => {
            InputFigure { star: None, boards: boards.iter().map(Stones::from).collect() }
        }
    })
}

/// The judge's text for what `pageReadInput` gives.
#[wasm_bindgen(js_name = pageWriteInput)]
pub fn write_input(asked: Ts<Task>, pictured: Ts<InputFigure>) -> Result<String, JsValue> {
    let (spec, (star, boards)) = (asked.read("task")?, pictured.read("figure")?);
    let input = star.map_or(Input::Omok(spec.judge, boards), Input::Star);
    Ok(input.text())
}

/// As many as fit in the longest text.
const MOST_BOARDS: usize = crate::text::MAX_TEXT / (19 * 19);

/// By the file's name if that tells, and otherwise by the code.
#[wasm_bindgen(js_name = pageLanguageOf)]
pub fn language_of(code: Ts<Text>, file_name: Ts<Text>) -> MaybeAnswer<Language> {
    let (code, name) = (code.read("code")?, file_name.read("name")?);
    let by_name =
        name.rsplit_once('.').and_then(|(_, extension)| Language::of_extension(extension));
    maybe_answer(by_name.or_else(|| Language::of_code(&code)))
}

/// Judges the output of a program that was run elsewhere.
#[wasm_bindgen(js_name = pageJudgeOutput)]
pub fn judge_output(
    asked: Ts<Task>,
    input: Ts<Text>,
    output: Ts<Text>,
) -> MaybeAnswer<CheckResult> {
    let spec = asked.read("task")?;
    let input = Input::read(spec, &input.read("input")?)?;
    let checker = Checker::of_output(spec, input, output.read("output")?);
    maybe_answer(
        checker.outcome().map(|outcome| CheckResult::new(outcome, Limits::new(spec.problem, None))),
    )
}

#[wasm_bindgen]
pub struct PageChecker {
    checker: Checker,
    spec: ProblemSpec,
    source: Source,
    language: Language,
    /// As they stood for the last of the cases, which the verdict rests on.
    reported_limits: Option<Limits>,
    limits: Limits,
}

#[wasm_bindgen]
impl PageChecker {
    #[wasm_bindgen(constructor)]
    pub fn new(asked: Ts<Task>, solution: Ts<Submission>) -> Result<Self, JsValue> {
        let spec = asked.read("task")?;
        let Submission { language, code, samples, input } = solution.read("solution")?;
        let source = Source::new(&code, language);
        let selection = match input {
            Some(input) => Selection::Own(Input::read(spec, &input)?),
            None if samples == Some(true) => Selection::Samples,
            None => Selection::Cases { seed: 0 },
        };
        let (checker, limits) = (
            Checker::new(spec, selection, source.clone()),
            Limits::in_page(spec.problem, language, 1.0),
        );
        Ok(Self { checker, spec, source, language, reported_limits: None, limits })
    }

    pub fn program(&self) -> Answer<Program> {
        let source = &self.source;
        let code = match self.language {
            Language::Java => source.without_annotations(),
            Language::C | Language::Cpp => source.with_wide_longs(),
            _ => source.code.clone(),
        };
        answer(&Program {
            language: self.language,
            code,
            file_name: source.file_name(),
            main_class: source.java_entry().main_class,
            prelude: source.prelude(),
            tracer: source.tracer(),
            maybe_ours: messages::MAYBE_OURS,
        })
    }

    pub fn next(&mut self, slowness: Ts<Slowness>) -> MaybeAnswer<Job> {
        let slowness = slowness.read("slowness")?;
        self.limits = Limits::in_page(self.spec.problem, self.language, slowness);
        let options = self.checker.options();
        maybe_answer(self.checker.next_input().map(|input| Job {
            input: input.text(),
            is_sanitized: options.is_sanitized,
            time_limit_ms: f64::from(self.limits.millis) * options.time_factor,
            memory_limit_mb: self.limits.megabytes,
            max_output: MAX_OUTPUT,
        }))
    }

    pub fn record(&mut self, run: Ts<Execution>) -> Result<(), JsValue> {
        let Execution { output, errors, stopped, millis } = run.read("execution")?;
        let run = check::Execution { output, errors, stopped, millis };
        if self.checker.phase() == Phase::Testing {
            self.reported_limits = Some(self.limits);
        }
        self.checker.record(run);
        Ok(())
    }

    pub fn progress(&self) -> Answer<CheckProgress> {
        let (passed, total) = self.checker.score();
        let (phase, label) = (self.checker.phase(), self.checker.phase().label());
        answer(&CheckProgress {
            label: Localizable::from(&label),
            is_testing: phase == Phase::Testing,
            passed,
            total,
        })
    }

    pub fn result(&self) -> MaybeAnswer<CheckResult> {
        let limits = self.reported_limits.unwrap_or(self.limits);
        maybe_answer(self.checker.outcome().map(|outcome| CheckResult::new(outcome, limits)))
    }
}
