use crate::output::{Outcome, Output, Status};
use crate::{clock, input, names::one_of};
use star_omok::internals::report::omok::WinSearch;
use star_omok::internals::search::prove::prover::{Prover, TABLE_BYTES};
use star_omok::internals::text::joined;
use star_omok::{Attack, Board, Color, Error, Proof, Rule, Setup, read_game};
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    /// A game record, or a grid of 0, 1 and 2 [default: standard input]
    file: Option<PathBuf>,
    /// black (1) or white (2), who is to move [default: whose turn it is]
    #[arg(long, value_parser = color)]
    attacker: Option<Color>,
    /// vcf (fours only) or vct (any threats)
    #[arg(long, default_value = "vct")]
    kind: Attack,
    /// [default: the record's own, else standard]
    #[arg(long, value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    /// The board's size for a record that names none [default: 15]
    #[arg(long)]
    size: Option<usize>,
    /// Seconds before it gives up
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = clock::duration)]
    time_limit: Duration,
}

fn color(text: &str) -> Result<Color, Error> {
    text.parse().ok().and_then(Color::from_number).map_or_else(|| text.parse(), Ok)
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let text = input::whole_text(arguments.file.as_deref())?;
    let (board, rule, turn) = match (read_game(&text, arguments.size), text.parse::<Board>()) {
        (_, Ok(board)) => (board.clone(), None, Setup::from(board).turn),
        (Ok(game), _) => {
            let last = game.positions(Rule::default()).last();
            (game.board(), game.rule(), last.map_or(Color::Black, |last| last.turn()))
        }
        (Err(error), Err(as_grid)) => {
            return Err(if error.code() == "no-game" && as_grid.code() != "no-board" {
                as_grid
            } else {
                error
            }
            .into());
        }
    };
    let (attacker, kind) = (arguments.attacker.unwrap_or(turn), arguments.kind);
    let rule = arguments.rule.or(rule).unwrap_or_default();
    let budget = &mut clock::budget(Instant::now(), arguments.time_limit);
    let proof = Prover::new(rule, attacker, TABLE_BYTES).find_neatest(&board, kind, budget);
    let (status, text) = match &proof {
        Proof::Win(line) if line.is_empty() => {
            (Status::Done, format!("win: {attacker} has five already"))
        }
        Proof::Win(line) => (Status::Done, format!("win for {attacker}: {}", joined(line, " "))),
        Proof::None => (Status::No, format!("none: {attacker} has no win by {kind}")),
        Proof::Unknown => (Status::OutOfTime, "unknown: the time ran out".to_owned()),
    };
    out.print(&WinSearch::from(&proof), format_args!("{text} [{rule}]\n"))?;
    Ok(status)
}
