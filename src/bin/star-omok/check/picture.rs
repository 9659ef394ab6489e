//! A check's result, for the terminal.

use star_omok::internals::check::{Fault, Input, MAX_OUTPUT};
use star_omok::internals::report::check::CheckResult;
use star_omok::{Board, Color, Star};
use std::time::Duration;

pub fn describe(result: &CheckResult, input: Option<Input>, limit: Duration) -> String {
    let (Some(failure), Some(input)) = (&result.failure, input) else {
        return format!("Passed all {} cases.\n", result.total);
    };
    let fault = match failure.fault {
        Fault::TimeLimit => format!("Time limit exceeded ({limit:?})"),
        Fault::OutputLimit => format!("Runaway output (over {} KiB)", MAX_OUTPUT / 1024),
        Fault::Crash => "Crash".to_owned(),
        Fault::WrongAnswer => "Wrong answer".to_owned(),
    };
    let picture = match &input {
        Input::Star(star) => star_picture(star),
        Input::Omok(board) => board_picture(board),
    };
    let mut text = format!(
        "{fault} on case {}, after {} of {} passed.\n",
        failure.case, result.passed, result.total
    );
    let sections = [
        ("The smallest input that fails", picture.as_str()),
        ("As text", &failure.input),
        ("Expected", &failure.expected),
        (
            "Your output",
            if failure.output.trim().is_empty() { "(nothing)" } else { &failure.output },
        ),
        ("Your error output", &failure.errors),
        ("Why", failure.mistake.as_ref().map_or("", |mistake| &mistake.message)),
    ];
    for (title, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
        let lines = body
            .trim_end()
            .lines()
            .take(24)
            .map(|line| line.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}"));
        text += &format!("\n{title}:\n{}\n", lines.collect::<Vec<_>>().join("\n"));
    }
    text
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
    picture + "\n(X is black, 1; O is white, 2)"
}
