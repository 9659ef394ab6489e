//! The problem pages: what a statement shows.

mod checker;
mod gradebook;
mod parser;
mod replay;

use crate::check::{Checker, Input, Judge, Language, Limits, Problem, ProblemSpec};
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
    let result = checker
        .outcome()
        .map(|outcome| CheckResult::new(&outcome, Limits::new(spec.problem, None)));
    maybe_answer(result)
}
