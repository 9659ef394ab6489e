//! The problem pages: what a statement shows, and a check, run by run.

use crate::check::{
    Checker, Execution, Input, Judge, Language, Limits, MAX_OUTPUT, Phase, ProblemSpec, Selection,
    Source,
};
use crate::check::{cases, messages, samples};
use crate::report::check::{CheckResult, Localizable};
use crate::report::omok::Stones;
use crate::report::{plain, star::StarCells};
use crate::text::{Error, Template};
use crate::wasm::{Answer, argument::Argument, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Task = { problem: Problem; judge: Judge };
export type Execution = { output: string; errors: string; stopped: Fault | null; timeMs: number };
"#;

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

fn spec(value: JsValue) -> Result<ProblemSpec, Error> {
    let spec = Argument::options(value, &["problem", "judge"])?;
    ProblemSpec::new(spec.field("problem").parsed()?, spec.field("judge").parsed()?)
}

fn example(name: String, input: &Input) -> TestCase {
    TestCase { name, input: input.text(), expected: input.expected() }
}

#[wasm_bindgen(js_name = pageStatement, unchecked_return_type = "Statement")]
pub fn statement(#[wasm_bindgen(unchecked_param_type = "Task")] asked: JsValue) -> Answer {
    let spec = spec(asked)?;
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
    let answer = |template: &'static Template| Localizable::from(&template.message());
    to_js(&Statement {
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
            input: answer(&messages::INPUT),
            as_text: answer(&messages::AS_TEXT),
            expected: answer(&messages::EXPECTED),
            output: answer(&messages::YOUR_OUTPUT),
            errors: answer(&messages::YOUR_ERRORS),
            nothing: answer(&messages::NOTHING),
        },
    })
}

#[wasm_bindgen(js_name = pageCases, unchecked_return_type = "TestCase[]")]
pub fn all_cases(#[wasm_bindgen(unchecked_param_type = "Task")] asked: JsValue) -> Answer {
    let all = cases(spec(asked)?, 0).into_iter().map(|case| example(case.name, &case.input));
    to_js(&all.collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = pageReadInput, unchecked_return_type = "InputFigure")]
pub fn read_input(
    #[wasm_bindgen(unchecked_param_type = "Task")] asked: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Answer {
    to_js(&match &Input::read(spec(asked)?, &Argument::new(text, "input").text()?)? {
        Input::Star(star) => InputFigure { star: Some(star.into()), boards: Vec::new() },
        Input::Omok(_, boards) => {
            InputFigure { star: None, boards: boards.iter().map(Stones::from).collect() }
        }
    })
}

/// The judge's text for what `pageReadInput` gives.
#[wasm_bindgen(js_name = pageWriteInput)]
pub fn write_input(
    #[wasm_bindgen(unchecked_param_type = "Task")] asked: JsValue,
    #[wasm_bindgen(unchecked_param_type = "InputFigure")] pictured: JsValue,
) -> Result<String, JsValue> {
    let (spec, pictured) = (spec(asked)?, Argument::options(pictured, &["star", "boards"])?);
    let boards = pictured.field("boards").items(MOST_BOARDS)?;
    let boards = boards.iter().map(Argument::board).collect::<Result<_, _>>()?;
    let input = match pictured.field("star").given() {
        Some(star) => Input::Star(star.star()?),
        None => Input::Omok(spec.judge, boards),
    };
    Ok(input.text())
}

/// As many as fit in the longest text.
const MOST_BOARDS: usize = crate::text::MAX_TEXT / (19 * 19);

/// By the file's name if that tells, and otherwise by the code.
#[wasm_bindgen(js_name = pageLanguageOf, unchecked_return_type = "Language | null")]
pub fn language_of(
    #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] file_name: JsValue,
) -> Answer {
    let (code, name) =
        (Argument::new(code, "code").text()?, Argument::new(file_name, "name").text()?);
    let by_name =
        name.rsplit_once('.').and_then(|(_, extension)| Language::of_extension(extension));
    to_js(&by_name.or_else(|| Language::of_code(&code)))
}

/// Judges the output of a program that was run elsewhere.
#[wasm_bindgen(js_name = pageJudgeOutput, unchecked_return_type = "CheckResult")]
pub fn judge_output(
    #[wasm_bindgen(unchecked_param_type = "Task")] asked: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] output: JsValue,
) -> Answer {
    let spec = spec(asked)?;
    let input = Input::read(spec, &Argument::new(input, "input").text()?)?;
    let checker = Checker::of_output(spec, input, Argument::new(output, "output").text()?);
    to_js(
        &checker
            .outcome()
            .map(|outcome| CheckResult::new(outcome, Limits::new(spec.problem, None))),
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
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Task")] asked: JsValue,
        #[wasm_bindgen(
            unchecked_param_type = "{ language: Language; code: string; samples?: boolean; input?: string }"
        )]
        solution: JsValue,
    ) -> Result<Self, JsValue> {
        let spec = spec(asked)?;
        let solution = Argument::options(solution, &["language", "code", "samples", "input"])?;
        let language = solution.field("language").parsed()?;
        let source = Source::new(&solution.field("code").text()?, language);
        let selection = match solution.field("input").given() {
            Some(input) => Selection::Own(Input::read(spec, &input.text()?)?),
            None if solution.field("samples").or(false, Argument::flag)? => Selection::Samples,
            None => Selection::Cases { seed: 0 },
        };
        let (checker, limits) = (
            Checker::new(spec, selection, source.clone()),
            Limits::in_page(spec.problem, language, 1.0),
        );
        Ok(Self { checker, spec, source, language, reported_limits: None, limits })
    }

    #[wasm_bindgen(unchecked_return_type = "Program")]
    pub fn program(&self) -> Answer {
        let source = &self.source;
        let code = match self.language {
            Language::Java => source.without_annotations(),
            Language::C | Language::Cpp => source.with_wide_longs(),
            _ => source.code.clone(),
        };
        to_js(&Program {
            language: self.language,
            code,
            file_name: source.file_name(),
            main_class: source.java_entry().main_class,
            prelude: source.prelude(),
            tracer: source.tracer(),
            maybe_ours: messages::MAYBE_OURS,
        })
    }

    /// `slowness` is the device's speed as last measured, in percent of a laptop's time.
    #[wasm_bindgen(unchecked_return_type = "Job | null")]
    pub fn next(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] slowness: JsValue,
    ) -> Answer {
        let slowness = Argument::new(slowness, "slowness").whole(0..=10_000)? as f64 / 100.0;
        self.limits = Limits::in_page(self.spec.problem, self.language, slowness);
        let options = self.checker.options();
        to_js(&self.checker.next_input().map(|input| Job {
            input: input.text(),
            is_sanitized: options.is_sanitized,
            time_limit_ms: f64::from(self.limits.millis) * options.time_factor,
            memory_limit_mb: self.limits.megabytes,
            max_output: MAX_OUTPUT,
        }))
    }

    pub fn record(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Execution")] run: JsValue,
    ) -> Result<(), JsValue> {
        let run = Argument::options(run, &["output", "errors", "stopped", "timeMs"])?;
        let run = Execution {
            output: run.field("output").text()?,
            errors: run.field("errors").text()?,
            stopped: run.field("stopped").or(None, |fault| fault.parsed().map(Some))?,
            millis: run.field("timeMs").whole(0..=u32::MAX.into())? as u32,
        };
        if self.checker.phase() == Phase::Testing {
            self.reported_limits = Some(self.limits);
        }
        self.checker.record(run);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "CheckProgress")]
    pub fn progress(&self) -> Answer {
        let (passed, total) = self.checker.score();
        let (phase, label) = (self.checker.phase(), self.checker.phase().label());
        to_js(&CheckProgress {
            label: Localizable::from(&label),
            is_testing: phase == Phase::Testing,
            passed,
            total,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "CheckResult | null")]
    pub fn result(&self) -> Answer {
        let limits = self.reported_limits.unwrap_or(self.limits);
        to_js(&self.checker.outcome().map(|outcome| CheckResult::new(outcome, limits)))
    }
}
