use crate::output::{Failure, Outcome, Output, Status};
use crate::{input, names::one_of};
use serde::Serialize;
use star_omok::internals::record::read_games;
use star_omok::internals::report::omok::Ruling;
use star_omok::{Color, Ending, Game, Move, Rule, judge_game};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// .psq files, SGF files or move lists; a folder stands for its .psq and .sgf files, and - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// [default: the record's own, else standard]
    #[arg(long, value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    /// The board's size for records that name none [default: 15]
    #[arg(long)]
    size: Option<usize>,
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    /// Which game of the file, from 1.
    game: usize,
    rule: Rule,
    #[serde(flatten)]
    ruling: Ruling,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let mut status = Status::Done;
    for path in &arguments.files {
        let Ok(entries) = path.read_dir() else {
            status = status.max(referee_file(path, arguments, out)?);
            continue;
        };
        for path in entries.flatten().map(|entry| entry.path()) {
            if path.extension().is_some_and(|end| {
                end.eq_ignore_ascii_case("psq") || end.eq_ignore_ascii_case("sgf")
            }) {
                status = status.max(referee_file(&path, arguments, out)?);
            }
        }
    }
    Ok(status)
}

fn referee_file(path: &Path, arguments: &Arguments, out: &mut Output) -> Outcome {
    let file = path.display().to_string();
    let text = match input::whole_text(Some(path)) {
        Ok(text) => text,
        Err(failure) => {
            out.complain(Some(&file), &failure);
            return Ok(Status::BadInput);
        }
    };
    let games: Box<dyn Iterator<Item = _>> = match read_games(&text, arguments.size) {
        Ok(games) => Box::new(games),
        Err(error) => Box::new(std::iter::once(Err(error))),
    };
    let mut status = Status::Done;
    for (index, game) in games.enumerate() {
        match game {
            Ok(game) => {
                let rule = arguments.rule.or(game.rule()).unwrap_or_default();
                let outcome = judge_game(&game, rule);
                let report = Report {
                    file: &file,
                    game: index + 1,
                    rule,
                    ruling: Ruling::new(&game, outcome),
                };
                let which =
                    if index == 0 { String::new() } else { format!(", game {}", index + 1) };
                let after = match report.ruling.moves_after_end {
                    0 => String::new(),
                    1 => "; 1 more move follows".to_owned(),
                    moves => format!("; {moves} more moves follow"),
                };
                out.print(
                    &report,
                    format_args!("{file}{which}: {}{after} [{rule}]\n", sentence(&game, outcome)),
                )?;
            }
            Err(error) => {
                out.complain(Some(&file), &Failure::Input(error));
                status = Status::BadInput;
            }
        }
    }
    Ok(status)
}

fn sentence(game: &Game, outcome: star_omok::Outcome) -> String {
    let number = outcome.last_move.unwrap_or(game.moves().len());
    let point = Move::from(game.moves()[..number].last().copied().flatten());
    let winner = outcome.winner.unwrap_or(Color::Black);
    match outcome.ending {
        Ending::Five => format!("{winner} wins with a five at move {number} ({point})"),
        Ending::Forbidden(foul) => {
            format!("{winner} wins, as move {number} ({point}) is a forbidden {foul}")
        }
        Ending::FullBoard => format!("a draw, as move {number} fills the board"),
        Ending::Unfinished => format!("unfinished after {number} moves"),
    }
}
