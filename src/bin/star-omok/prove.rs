use crate::output::{Outcome, Output, Status, moves};
use crate::position::{Source, color, ending};
use crate::{clock, names::one_of};
use star_omok::internals::report::search::{DefenceSearch, WinSearch};
use star_omok::internals::text::joined;
use star_omok::{
    Budget, Color, Point, Position, Proof, Rule, WinKind, WinQuery, find_defences, prove,
};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// black (1) or white (2) [default: whose turn it is]
    #[arg(long, value_parser = color)]
    attacker: Option<Color>,
    /// The attacker's moves: fours (vcf), also open threes (vct), also any threat to win by fours
    /// (full-vct, which players call VCT), or any at all
    #[arg(long, default_value = "full-vct", value_parser = one_of(WinKind::ALL, WinKind::name))]
    kind: WinKind,
    /// Only a win within so many of the attacker's moves, the five included
    #[arg(long, value_name = "N", required_if_eq("kind", "any"))]
    max_moves: Option<usize>,
    /// Use all the time that it takes to prove the win the shortest [default: a second at most]
    #[arg(long)]
    shortest: bool,
    /// Ask for the defender, who is to move: what is threatened, and which moves meet it
    #[arg(long, conflicts_with_all = ["max_moves", "shortest"])]
    defend: bool,
    /// Seconds before it gives up
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = clock::duration)]
    time_limit: Duration,
}

/// What a shorter win is looked for without `--shortest`.
const SHORTENING: Duration = Duration::from_secs(1);

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let turn = arguments
        .attacker
        .map(|attacker| if arguments.defend { attacker.opponent() } else { attacker });
    let (position, rule) = arguments.source.read(turn)?;
    let start = Instant::now();
    let budget = &mut clock::budget(start, arguments.time_limit);
    if arguments.defend {
        return defend(&position, rule, arguments.kind, budget, out);
    }
    let query = WinQuery::new(arguments.kind);
    let query = arguments.max_moves.map_or(Ok(query), |moves| query.within(moves))?;
    let mut report =
        prove(&position, if arguments.shortest { query.shortest() } else { query }, budget);
    if matches!(report.proof, Proof::Win(_)) && !arguments.shortest {
        let limit = (2 * start.elapsed() + SHORTENING).min(arguments.time_limit);
        let shorter = prove(&position, query.shortest(), &mut clock::budget(start, limit));
        report = if shorter.length.is_some() { shorter } else { report };
    }
    let (attacker, result) = (position.turn(), WinSearch::new(&report, query));
    let (status, text) = match (&report.proof, ending(&position)) {
        (Proof::Win(_), Some(ending)) => (Status::Done, format!("win: {ending}")),
        (_, Some(ending)) => (Status::No, format!("none: {ending}")),
        (Proof::Win(line), None) => {
            (Status::Done, format!("win for {attacker}: {}", joined(line, " ")))
        }
        (Proof::None, None) => {
            let within = arguments
                .max_moves
                .map_or(String::new(), |most| format!(" within {}", moves(most)));
            (Status::No, format!("none: {attacker} has no win by {}{within}", arguments.kind))
        }
        (Proof::Unknown, None) => (Status::OutOfTime, "unknown: the time ran out".to_owned()),
    };
    out.print(&result, format_args!("{text} [{rule}]\n"))?;
    match (report.length, report.shortest, &result.note) {
        _ if position.is_over() => {}
        (Some(length), Some(true), _) => out.remark(format_args!(
            "It takes {}, and no win of this kind is shorter.",
            moves(length)
        )),
        (Some(length), ..) => out.remark(format_args!(
            "It takes at most {}; the time ran out before a shorter win was ruled out.",
            moves(length)
        )),
        (.., Some(note)) => out.remark(&note.message),
        _ => {}
    }
    Ok(status)
}

fn defend(
    position: &Position,
    rule: Rule,
    kind: WinKind,
    budget: &mut Budget,
    out: &mut Output,
) -> Outcome {
    let found = find_defences(position, kind, budget);
    let listed = |title: &str, points: &[Point]| match points {
        [] => String::new(),
        _ => format!("{title}: {}\n", joined(points, " ")),
    };
    let attacker = position.turn().opponent();
    let (status, text) = match (&found.threat, ending(position)) {
        (_, Some(ending)) => (Status::No, format!("none: {ending} [{rule}]\n")),
        (Proof::None, _) => (
            Status::Done,
            format!("no threat: {attacker} has no win by {kind} after a pass [{rule}]\n"),
        ),
        (Proof::Unknown, _) => (Status::OutOfTime, format!("unknown: the time ran out [{rule}]\n")),
        (Proof::Win(line), _) => {
            let lists = [
                ("defences", &found.defences),
                ("fours that only delay", &found.delays),
                ("not settled in time", &found.unsettled),
            ];
            let text: String = lists.iter().map(|(title, points)| listed(title, points)).collect();
            let status = match (found.unsettled.is_empty(), text.is_empty()) {
                (false, _) => Status::OutOfTime,
                (true, true) => Status::No,
                (true, false) => Status::Done,
            };
            let text = if text.is_empty() { "no move meets it\n" } else { &text };
            (status, format!("threat by {attacker}: {} [{rule}]\n{text}", joined(line, " ")))
        }
    };
    out.print(&DefenceSearch::from(found), text)?;
    Ok(status)
}
