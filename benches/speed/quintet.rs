//! The prover beside quintet's `solve` example, position by position, at a second each.

use crate::cases::{attacker, read};
use star_omok::{Board, Budget, Color, Position, Rule, Setup, WinKind, WinQuery, prove};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const LIMIT: Duration = Duration::from_secs(1);
/// The file and its goals, our kind, and quintet's mode, most moves and most fours in a threat.
const SETS: [(&str, &[&str], WinKind, [&str; 3]); 4] = [
    ("vcf", &[], WinKind::Vcf, ["vcf", "255", "0"]),
    ("vct", &[], WinKind::Vct, ["vct_dfpns", "20", "1"]),
    ("composed", &["vcf"], WinKind::Vcf, ["vcf", "255", "0"]),
    ("composed", &["vct", "win-in-three"], WinKind::FullVct, ["vct_dfpns", "255", "5"]),
];

/// Whether it is a win, and the seconds that it took to tell.
type Result = Option<(bool, f64)>;

fn ours(board: &Board, turn: Color, kind: WinKind) -> Result {
    let position = Position::new(Setup { board: board.clone(), turn }, Rule::Renju);
    let start = Instant::now();
    let budget = &mut Budget::new(|| start.elapsed().div_duration_f64(LIMIT));
    let is_win = prove(&position, WinQuery::new(kind), budget).length.is_some();
    (is_win || !budget.is_spent()).then_some((is_win, start.elapsed().as_secs_f64()))
}

/// It times its own search, so starting the process does not count against it.
fn theirs(program: &str, settings: [&str; 3], board: &Board, turn: Color) -> Result {
    let stones = [Color::Black, Color::White].map(|color| {
        let points = board.points().filter(|&point| board.get(point) == Some(color));
        points.map(|point| point.to_string().to_uppercase()).collect::<Vec<_>>().join(",")
    });
    let mut command = Command::new(program);
    command.args(settings).arg(["o", "x"][turn as usize]).arg(stones.join("/"));
    let (mut child, start) = (command.stdout(Stdio::piped()).spawn().unwrap(), Instant::now());
    while child.try_wait().unwrap().is_none() && start.elapsed() < LIMIT {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let elapsed = printed.lines().find_map(|line| line.strip_prefix("Elapsed: "))?;
    let units = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
    let seconds = |&(unit, scale)| Some(elapsed.strip_suffix(unit)?.parse::<f64>().ok()? * scale);
    Some((printed.contains("Moves:"), units.iter().find_map(seconds)?))
}

pub fn run(program: &str, folder: &str) {
    println!("| positions | wins, ours | wins, quintet | both settle | ours | quintet | ratio |");
    println!("|---|---|---|---|---|---|---|");
    for (file, goals, kind, settings) in SETS {
        let mut cases = read(folder, file);
        cases
            .retain(|(_, case)| goals.is_empty() || goals.iter().any(|&goal| case["goal"] == goal));
        let (mut wins, mut both, mut seconds) = ([0; 2], 0, [0.0; 2]);
        for (board, case) in &cases {
            let turn = attacker(case);
            let results = [ours(board, turn, kind), theirs(program, settings, board, turn)];
            for (wins, result) in wins.iter_mut().zip(results) {
                *wins += usize::from(result.is_some_and(|(is_win, _)| is_win));
            }
            match results {
                [Some((false, _)), Some((true, _))] => eprintln!("only quintet wins: {case}"),
                [Some(a), Some(b)] if a.0 == b.0 => {
                    (both, seconds) = (both + 1, [seconds[0] + a.1, seconds[1] + b.1]);
                }
                _ => {}
            }
        }
        let ([our_wins, their_wins], [our_time, their_time]) = (wins, seconds);
        println!(
            "| {file}, {kind}: {} | {our_wins} | {their_wins} | {both} | {our_time:.3} s | {their_time:.3} s | {:.1} |",
            cases.len(),
            their_time / our_time
        );
    }
}
