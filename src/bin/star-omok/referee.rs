use crate::output::{Failure, Outcome, Output, Status, moves, printable};
use crate::{input, names::one_of, records};
use serde::Serialize;
use star_omok::internals::record::{entry::Edge, read::open};
use star_omok::internals::report::omok::{Ending, Ruling};
use star_omok::{Color, FileOptions, Game, Move, Rule};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Records or move lists; a folder stands for the .psq, .sgf, .lib, .pos, .rif and .sav files in it and below it, and - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// [default: the record's own, else standard]
    #[arg(long, value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    /// The board's size for records that name none [default: 15]
    #[arg(long)]
    size: Option<usize>,
    /// The files' encoding, such as GBK or Shift_JIS [default: the one that each names, else UTF-8]
    #[arg(long)]
    encoding: Option<String>,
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
        let (files, listing) = records::files_at(path, out);
        status = status.max(listing);
        for file in files {
            status = status.max(referee_file(&file, arguments, out)?);
        }
    }
    Ok(status)
}

fn referee_file(path: &Path, arguments: &Arguments, out: &mut Output) -> Outcome {
    let name = path.display().to_string();
    let mut options = FileOptions::default();
    options.encoding = arguments.encoding.clone();
    let opened = input::record_bytes(Some(path)).and_then(|bytes| Ok(open(&bytes, &options)?));
    let opened = match opened {
        Ok(opened) => opened,
        Err(failure) => {
            out.complain(Some(&name), &failure);
            return Ok(Status::BadInput);
        }
    };
    let entries = opened.entries(arguments.size);
    let entries = entries.unwrap_or_else(|error| Box::new(std::iter::once(Err(error))));
    let mut status = Status::Done;
    for (entry, number) in entries.zip(1..) {
        match entry.and_then(|entry| Ok((entry.tree.main_line()?, entry.unsized_from))) {
            Ok((game, edge)) => print_ruling((&game, edge), &name, number, arguments, out)?,
            Err(error) => {
                out.complain(Some(&name), &Failure::Input(error));
                status = Status::BadInput;
            }
        }
    }
    Ok(status)
}

fn print_ruling(
    (game, unsized_from): (&Game, Option<Edge>),
    file: &str,
    number: usize,
    arguments: &Arguments,
    out: &mut Output,
) -> Result<(), Failure> {
    let rule = arguments.rule.or(game.rule()).unwrap_or_default();
    let ruling =
        Ruling::new(game, arguments.rule, unsized_from.filter(|_| arguments.size.is_none()));
    let report = Report { file, game: number, rule, ruling };
    let which = if number == 1 { String::new() } else { format!(", game {number}") };
    let after = match report.ruling.moves_after_end {
        0 => String::new(),
        1 => "; 1 more move follows".to_owned(),
        moves => format!("; {moves} more moves follow"),
    };
    let assumed: String =
        report.ruling.warnings.iter().map(|doubt| format!(" {}", doubt.message)).collect();
    let (file, sentence) = (printable(file), sentence(game, &report.ruling));
    out.print(&report, format_args!("{file}{which}: {sentence}{after} [{rule}]{assumed}\n"))
}

fn sentence(game: &Game, ruling: &Ruling) -> String {
    let number = ruling.r#move.unwrap_or(game.moves().len());
    let point = Move::from(game.moves()[..number].last().copied().flatten());
    let winner = Color::from_number(ruling.winner.into()).unwrap_or(Color::Black);
    match (ruling.ending, ruling.foul) {
        (Ending::Five, _) => format!("{winner} wins with a five at move {number} ({point})"),
        (_, Some(foul)) => {
            format!("{winner} wins, as move {number} ({point}) is a forbidden {foul}")
        }
        (Ending::FullBoard, _) => format!("a draw, as move {number} fills the board"),
        (Ending::TwoPasses, _) => format!("a draw, as move {number} is a second pass in a row"),
        _ => format!("unfinished after {}", moves(number)),
    }
}
