//! Names the mistake behind a wrong answer, where the evidence leaves one explanation.

use super::execution::significant_lines;
use super::runner::Runner;
use super::{Diagnostic, Input, Source, TestResult, messages, omok, star};
use crate::text::Message;
use crate::text::choice::excerpt;

/// `is_smallest` says that no stone or cell of the input is beside the point.
pub async fn name(runner: &Runner, result: &TestResult, is_smallest: bool) -> Option<Message> {
    let (given, expected) = (&result.execution.output, result.input.expected());
    let words = |text: &str| text.split_ascii_whitespace().map(str::to_owned).collect::<Vec<_>>();
    let (given_words, expected_words) = (words(given), words(&expected));
    let is_laid_out_wrongly = match result.input {
        Input::Star(_) => given_words.concat() == expected_words.concat(),
        Input::Omok(..) => given_words == expected_words,
    };
    if given.starts_with('\u{feff}') {
        return Some(messages::BYTE_ORDER_MARK.message());
    }
    if is_laid_out_wrongly {
        return Some(messages::WRONG_LAYOUT.message());
    }
    if let Some(line) = stray_line(result) {
        return Some(messages::DEBUG_OUTPUT.with("text", excerpt(line)));
    }
    let particular = match &result.input {
        Input::Star(clues) => star::mistakes::name(runner, clues, given).await,
        Input::Omok(judge, boards) if is_smallest => {
            omok::mistakes::name(runner, *judge, boards, given).await
        }
        Input::Omok(..) => None,
    };
    particular.or_else(|| match () {
        () if given_words.is_empty() => Some(messages::NO_OUTPUT.message()),
        () if given_words.starts_with(&expected_words) => Some(messages::EXTRA_OUTPUT.message()),
        () => None,
    })
}

/// A line that is no part of any answer, in an output that starts or ends with the right one.
fn stray_line(result: &TestResult) -> Option<&str> {
    let expected = result.input.expected();
    let [given, expected]: [Vec<_>; 2] =
        [&result.execution.output, &expected].map(|text| significant_lines(text).collect());
    let rest = given.strip_suffix(&expected[..]).or(given.strip_prefix(&expected[..]))?;
    let could_be_an_answer = |line: &str| match result.input {
        Input::Star(_) => line.len() == 9,
        Input::Omok(..) => {
            let mut words = line.split(' ');
            words.clone().count() <= 2 && words.all(|word| word.parse::<i32>().is_ok())
                || omok::ASCODE_ANSWERS.contains(&line)
        }
    };
    let stray = result.execution.output.lines().map(str::trim_ascii_end);
    stray
        .filter(|line| rest.contains(line))
        .find(|line| !line.is_empty() && !could_be_an_answer(line))
}

/// The line of the source that prints the stray line, if its text gives it away.
pub fn debug_line(source: &Source, result: &TestResult) -> Option<Diagnostic> {
    let line = source.line_printing(stray_line(result)?)?;
    Some(Diagnostic::error(Some(line), messages::DEBUG_LINE.with("line", line)))
}
