use super::{Values, plain};
use crate::check::{self, CheckOutcome, Fault, Judge, Language, Limits, MAX_OUTPUT, Selection};
use crate::check::{Counterexample, Severity, TestResult, messages, seconds};
use crate::check::{Group, GroupScore, LineEdit, Repair};
use crate::text::{Message, joined};
use serde::ser::{Serialize, SerializeStruct, Serializer};

plain! {
    /// What a program did with one input.
    TestReport {
        input: String,
        expected: String,
        output: String,
        errors: String,
        fault: Option<Fault>,
        time_ms: u32,
    }

    FailureReport {
        /// The case that failed first; `input` is what it shrank to.
        case: String,
        fault: Fault,
        input: String,
        expected: String,
        output: String,
        errors: String,
        mistake: Option<Localizable>,
        /// Another judge, whose format the program follows.
        written_for: Option<Judge>,
        /// What to call `input`; null where the program never got to run on it.
        heading: Option<Localizable>,
    }

    /// Something to say of the source, and its line if that is known.
    DiagnosticReport {
        line: Option<usize>,
        severity: Severity,
        text: Localizable,
    }

    GroupReport {
        group: Group,
        title: Localizable,
        passed: usize,
        total: usize,
        /// A group stops at its first failure. One that has neither failed nor passed all was not finished.
        has_failed: bool,
    }

    /// A whole line, from 1, and what takes its place. That may be two lines.
    EditReport {
        line: usize,
        before: String,
        after: String,
    }

    /// With these edits the program has passed every case.
    RepairReport {
        edits: Vec<EditReport>,
    }

    CheckResult {
        passed: usize,
        total: usize,
        failure: Option<FailureReport>,
        judge: Judge,
        language: Option<Language>,
        time_limit_ms: u32,
        memory_limit_mb: u32,
        verdict: Localizable,
        timing: Option<Localizable>,
        findings: Vec<DiagnosticReport>,
        /// The runs on the samples or on an input of one's own. A full check lists none.
        attempts: Vec<TestReport>,
        groups: Vec<GroupReport>,
        repair: Option<RepairReport>,
        /// Where there is no repair, the lines on which a change came nearest to being one.
        suspect_lines: Vec<usize>,
        /// Names the lines of the repair, or else the suspect ones.
        hint: Option<Localizable>,
    }
}

/// A message of the checker's, which may hold others.
#[derive(Clone, Debug)]
pub struct Localizable(pub Message);

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const _: &str = "export type Localizable = { code: string; values: Record<string, string>; nested: Record<string, Localizable[]> };";

impl From<&Message> for Localizable {
    fn from(message: &Message) -> Self {
        Self(message.clone())
    }
}

impl Serialize for Localizable {
    /// The page formats it itself.
    #[cfg(target_arch = "wasm32")]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = |(name, messages): &(&'static str, Vec<Message>)| {
            (*name, messages.iter().map(Self::from).collect::<Vec<_>>())
        };
        let nested: std::collections::BTreeMap<_, _> = self.0.nested().iter().map(list).collect();
        let mut fields = serializer.serialize_struct("Localizable", 3)?;
        fields.serialize_field("code", self.0.code())?;
        fields.serialize_field("values", &Values::from(&self.0))?;
        fields.serialize_field("nested", &nested)?;
        fields.end()
    }

    /// `--json` has it in English and in Korean.
    #[cfg(not(target_arch = "wasm32"))]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use crate::text::Locale;
        let korean = Locale::matching("ko").map(|locale| locale.format(&self.0));
        let mut fields = serializer.serialize_struct("Localizable", 4)?;
        fields.serialize_field("code", self.0.code())?;
        fields.serialize_field("message", &self.0.to_string())?;
        fields.serialize_field("values", &Values(Locale::english().values(&self.0)))?;
        fields.serialize_field("korean", &korean)?;
        fields.end()
    }
}

/// The most of a program's output or errors that is shown, in characters.
const SHOWN: usize = 8000;

/// Keeps the start and the end: a compiler says most at first, and a traceback at last.
fn shortened(text: &str) -> String {
    let symbols: Vec<char> = text.chars().collect();
    match symbols.len().checked_sub(SHOWN) {
        None | Some(0) => text.to_owned(),
        Some(cut) => symbols[..SHOWN / 2]
            .iter()
            .chain(&['\n', '…', '\n'])
            .chain(&symbols[SHOWN / 2 + cut..])
            .collect(),
    }
}

impl From<&TestResult> for TestReport {
    fn from(result: &TestResult) -> Self {
        Self {
            input: result.input.text(),
            expected: result.input.expected(),
            output: shortened(&result.execution.output),
            errors: shortened(&result.execution.errors),
            fault: result.counted_fault(),
            time_ms: result.execution.millis,
        }
    }
}

impl FailureReport {
    fn new(found: &Counterexample) -> Self {
        let TestReport { input, expected, output, errors, .. } = TestReport::from(&found.test);
        let heading = match found.fault {
            _ if !found.is_shrunk => &messages::INPUT,
            Fault::TimeLimit => &messages::SLOW_INPUT,
            _ => &messages::SMALLEST_INPUT,
        };
        Self {
            case: found.case.clone(),
            fault: found.fault,
            input,
            expected,
            output,
            errors,
            mistake: found.mistake.as_ref().map(Localizable::from),
            written_for: found.written_for.map(|spec| spec.judge),
            heading: found.fault.depends_on_input().then(|| Localizable::from(&heading.message())),
        }
    }
}

impl CheckResult {
    pub fn new(outcome: &CheckOutcome, limits: Limits) -> Self {
        let diagnostic = |found: &check::Diagnostic| DiagnosticReport {
            line: found.line,
            severity: found.severity,
            text: Localizable::from(&found.message),
        };
        let has_run = outcome.failure.as_ref().is_none_or(|found| found.fault.depends_on_input());
        let is_listed = has_run && !matches!(outcome.selection, Selection::Cases { .. });
        Self {
            passed: outcome.passed,
            total: outcome.total,
            failure: outcome.failure.as_ref().map(FailureReport::new),
            judge: outcome.spec.judge,
            language: outcome.language,
            time_limit_ms: limits.millis,
            memory_limit_mb: limits.megabytes,
            verdict: Localizable::from(&verdict(outcome, limits)),
            timing: timing(outcome, limits).as_ref().map(Localizable::from),
            findings: outcome
                .diagnostics
                .iter()
                .chain(&outcome.compiler_warnings)
                .map(diagnostic)
                .collect(),
            groups: outcome.groups.iter().map(GroupReport::from).collect(),
            repair: outcome.repair.as_ref().map(RepairReport::from),
            suspect_lines: outcome.suspect_lines.clone(),
            hint: hint(outcome).map(Localizable),
            attempts: outcome.results.iter().filter(|_| is_listed).map(TestReport::from).collect(),
        }
    }
}

impl From<&GroupScore> for GroupReport {
    fn from(&GroupScore { group, passed, total, has_failed }: &GroupScore) -> Self {
        Self { group, title: Localizable(group.title()), passed, total, has_failed }
    }
}

impl From<&Repair> for RepairReport {
    fn from(repair: &Repair) -> Self {
        let edit = |LineEdit { line, before, after }| EditReport { line, before, after };
        Self { edits: repair.0.iter().cloned().map(edit).collect() }
    }
}

fn hint(outcome: &CheckOutcome) -> Option<Message> {
    let (template, lines) = match &outcome.repair {
        Some(repair) => (&messages::LOOK_AT_LINES, repair.0.iter().map(|edit| edit.line).collect()),
        None => (&messages::SUSPECT_LINES, outcome.suspect_lines.clone()),
    };
    (!lines.is_empty())
        .then(|| template.with("count", lines.len()).with("lines", joined(&lines, ", ")))
}

fn verdict(outcome: &CheckOutcome, limits: Limits) -> Message {
    let Some(found) = &outcome.failure else {
        return match &outcome.selection {
            Selection::Cases { .. } if outcome.diagnostics.is_empty() => {
                messages::PASSED.with("total", outcome.total)
            }
            Selection::Cases { .. } => messages::PASSED_WITH_WARNING.with("total", outcome.total),
            Selection::Samples => messages::PASSED_SAMPLES.message(),
            Selection::Own(input) if input.is_fair() => messages::PASSED_OWN.message(),
            Selection::Own(_) => messages::UNFAIR_INPUT.message(),
        };
    };
    if let Some(other) = found.written_for {
        let template =
            if found.is_right_there { &messages::RIGHT_ELSEWHERE } else { &messages::WRITTEN_FOR };
        return template
            .with_messages("other", &[other.title()])
            .with_messages("judge", &[outcome.spec.title()]);
    }
    let fault = match found.fault {
        Fault::CompileError if found.test.execution.errors.contains(messages::MAYBE_OURS) => {
            return messages::NOT_IN_LIBRARY.message();
        }
        Fault::Unsupported if found.test.execution.overflows_browser() => {
            return messages::TOO_DEEP_TO_JUDGE.message();
        }
        Fault::CompileError => return messages::COMPILE_ERROR.message(),
        Fault::SyntaxError => return messages::SYNTAX_ERROR.message(),
        Fault::Unsupported => return messages::UNSUPPORTED.message(),
        Fault::WrongAnswer => messages::WRONG_ANSWER.message(),
        Fault::Crash => messages::CRASH.message(),
        Fault::TimeLimit => messages::TIME_LIMIT.with("seconds", seconds(limits.millis)),
        Fault::OutputLimit => messages::OUTPUT_LIMIT.with("kilobytes", MAX_OUTPUT / 1024),
        Fault::MemoryLimit => messages::MEMORY_LIMIT.with("megabytes", limits.megabytes),
    };
    let message = match outcome.selection {
        Selection::Cases { .. } => {
            messages::FAILED.with("passed", outcome.passed).with("total", outcome.total)
        }
        Selection::Samples => messages::FAILED_SAMPLE.message(),
        Selection::Own(_) => messages::FAILED_OWN.message(),
    };
    message.with_messages("fault", &[fault])
}

fn timing(outcome: &CheckOutcome, limits: Limits) -> Option<Message> {
    match &outcome.failure {
        Some(found) if found.fault == Fault::TimeLimit && found.written_for.is_none() => {
            Some(messages::STILL_RUNNING.message())
        }
        Some(_) => None,
        None => {
            // Runs of a few milliseconds are over before they are measured.
            let slowest = outcome
                .results
                .iter()
                .map(|result| result.execution.millis)
                .max()
                .filter(|&millis| millis >= 50)?;
            Some(
                messages::SLOWEST
                    .with("taken", seconds(slowest))
                    .with("limit", seconds(limits.millis)),
            )
        }
    }
}
