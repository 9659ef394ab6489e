//! A check's result, for the terminal.

use star_omok::internals::check::{CheckOutcome, Input, messages};
use star_omok::internals::report::check::{
    CheckResult, EditReport, FailureReport, GroupReport, TestReport,
};
use star_omok::internals::text::{Locale, Template};
use star_omok::{Board, Color, Star};

/// The most lines of a program's output or errors that are shown.
const MOST_LINES: usize = 40;

struct Terminal {
    text: String,
    locale: &'static Locale,
}

pub fn describe(result: &CheckResult, outcome: &CheckOutcome, locale: &'static Locale) -> String {
    let mut terminal = Terminal { text: String::new(), locale };
    let failure = result.failure.as_ref();
    let mistake = failure.and_then(|failure| failure.mistake.as_ref());
    let diagnostics = result.findings.iter().map(|diagnostic| &diagnostic.text);
    for message in [&result.verdict]
        .into_iter()
        .chain(&result.timing)
        .chain(mistake)
        .chain(diagnostics)
        .chain(&result.hint)
    {
        terminal.text += &(printable(&locale.format(&message.0)) + "\n");
    }
    if let Some(judge) = failure.and_then(|failure| failure.written_for) {
        terminal.text += &format!("{}\n", locale.format(&messages::TRY_JUDGE.with("judge", judge)));
    } else if let Some((failure, found)) =
        failure.zip(outcome.failure.as_ref()).filter(|_| result.attempts.is_empty())
    {
        terminal.failure(failure, &found.test.input);
    }
    for (attempt, test) in result.attempts.iter().zip(&outcome.results) {
        terminal.attempt(attempt, &test.input);
    }
    terminal.groups(result);
    terminal.repair(result);
    terminal.text
}

/// A program's text must not steer the terminal.
fn printable(line: &str) -> String {
    line.replace(|symbol: char| symbol.is_control() && symbol != '\t', "\u{fffd}")
}

impl Terminal {
    fn say(&self, template: &'static Template) -> String {
        self.locale.format(&template.message())
    }

    fn section(&mut self, title: &str, body: &str, most_lines: usize) {
        if !body.trim().is_empty() {
            let lines: Vec<_> = body.trim_end().lines().take(most_lines).map(printable).collect();
            self.text += &format!("\n{title}:\n{}\n", lines.join("\n"));
        }
    }

    fn groups(&mut self, result: &CheckResult) {
        let line = |group: &GroupReport| {
            let mark = match () {
                () if group.has_failed => '✗',
                () if group.passed == group.total => '✓',
                () => '?',
            };
            format!("{mark} {}\n", self.locale.format(&group.title.0))
        };
        let lines: String =
            result.groups.iter().filter(|_| result.failure.is_some()).map(line).collect();
        self.section(&self.say(&messages::GROUPS), &lines, usize::MAX);
    }

    /// It comes last, so that one can stop reading at the line's number and think.
    fn repair(&mut self, result: &CheckResult) {
        let edits = result.repair.iter().flat_map(|repair| &repair.edits);
        let diff = edits.map(|EditReport { line, before, after }| {
            let added = after.lines().map(|text| format!("{:4} + {text}\n", ""));
            format!("{line:4} - {before}\n") + &added.collect::<String>()
        });
        self.section(&self.say(&messages::THE_CHANGE), &diff.collect::<String>(), usize::MAX);
    }

    fn failure(&mut self, failure: &FailureReport, input: &Input) {
        if let Some(heading) = &failure.heading {
            let title = format!("{} ({})", self.locale.format(&heading.0), failure.case);
            self.section(&title, &self.picture(input), usize::MAX);
            self.section(&self.say(&messages::AS_TEXT), &failure.input, usize::MAX);
            self.side_by_side(&failure.expected, &failure.output);
        }
        self.section(&self.say(&messages::YOUR_ERRORS), &failure.errors, MOST_LINES);
    }

    fn attempt(&mut self, attempt: &TestReport, input: &Input) {
        self.section(&self.say(&messages::INPUT), &self.picture(input), usize::MAX);
        self.side_by_side(&attempt.expected, &attempt.output);
        self.section(&self.say(&messages::YOUR_ERRORS), &attempt.errors, MOST_LINES);
    }

    fn side_by_side(&mut self, expected: &str, output: &str) {
        let column = |title, text: &str| {
            let text = if text.trim().is_empty() {
                self.say(&messages::NOTHING)
            } else {
                text.trim_end().to_owned()
            };
            [self.say(title) + ":"]
                .into_iter()
                .chain(text.lines().map(printable))
                .collect::<Vec<_>>()
        };
        let (left, right) =
            (column(&messages::EXPECTED, expected), column(&messages::YOUR_OUTPUT, output));
        self.text.push('\n');
        for row in 0..left.len().max(right.len().min(MOST_LINES)) {
            let [left, right] =
                [&left, &right].map(|lines| lines.get(row).map_or("", String::as_str));
            // Korean letters take two columns.
            let width: usize =
                left.chars().map(|symbol| if symbol.is_ascii() { 1 } else { 2 }).sum();
            let line = format!("{left}{}{right}", " ".repeat(16_usize.saturating_sub(width)));
            self.text += &format!("{}\n", line.trim_end());
        }
    }

    fn picture(&self, input: &Input) -> String {
        match input {
            Input::Star(star) => star_picture(star),
            Input::Omok(_, boards) => {
                boards.iter().map(board_picture).collect::<String>()
                    + &self.say(&messages::STONES_KEY)
            }
        }
    }
}

fn star_picture(star: &Star) -> String {
    let spread = |symbol| match symbol {
        '.' => "  ".to_owned(),
        'x' => " _".to_owned(),
        letter => format!(" {letter}"),
    };
    star.to_string()
        .lines()
        .map(|row| row.chars().map(spread).collect::<String>().trim_end().to_owned() + "\n")
        .collect()
}

fn board_picture(board: &Board) -> String {
    let mut picture = String::from("  ");
    picture.extend((1..=board.size()).map(|col| format!("{col:3}")));
    for point in board.points() {
        if point.col() == 0 {
            picture += &format!("\n{:2}", board.judge_place(point).0);
        }
        picture += match board.get(point) {
            Some(Color::Black) => "  X",
            Some(Color::White) => "  O",
            None => "  .",
        };
    }
    picture + "\n"
}
