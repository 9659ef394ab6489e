//! The options that say which position a command is about.

use crate::output::Failure;
use crate::{input, names::one_of};
use star_omok::internals::{record::read::open, text::decode::decode};
use star_omok::{Board, Color, Ending, Error, Move, Position, Rule};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Source {
    /// A game record, or a grid of 0, 1 and 2 [default: standard input]
    file: Option<PathBuf>,
    /// [default: the record's own, else standard]
    #[arg(long, value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    /// The board's size for a record that names none [default: 15]
    #[arg(long)]
    size: Option<usize>,
}

/// Reads `black`, `white`, `1` or `2`.
pub fn color(text: &str) -> Result<Color, Error> {
    text.parse().ok().and_then(Color::from_number).map_or_else(|| text.parse(), Ok)
}

impl Source {
    /// A record's last position, or the one that ended it; or a grid. `turn` overrides whose it is.
    pub fn read(&self, turn: Option<Color>) -> Result<(Position, Rule), Failure> {
        let bytes = input::record_bytes(self.file.as_deref())?;
        let game = open(&bytes, &Default::default())
            .and_then(|file| file.first_entry(self.size)?.tree.main_line());
        let (position, rule) = match (game, decode(&bytes).and_then(|text| text.parse::<Board>())) {
            (_, Ok(board)) => {
                let rule = self.rule.unwrap_or_default();
                (Position::new(board.into(), rule), rule)
            }
            (Ok(game), _) => {
                let rule = self.rule.or(game.rule()).unwrap_or_default();
                let last = game
                    .positions(rule)
                    .reduce(|last, next| if last.is_over() { last } else { next });
                (last.unwrap_or_else(|| Position::new(game.board().into(), rule)), rule)
            }
            (Err(error), Err(as_grid)) => {
                let is_grid = error.code() == "no-game" && as_grid.code() != "no-board";
                return Err(if is_grid { as_grid } else { error }.into());
            }
        };
        let is_other_side = turn.is_some_and(|turn| turn != position.turn());
        Ok((if is_other_side { position.after(Move::Pass)? } else { position }, rule))
    }
}

/// How a game has ended, if it has.
pub fn ending(position: &Position) -> Option<String> {
    Some(match (position.ending(), position.winner()) {
        (Ending::Five, Some(winner)) => format!("{winner} has five already"),
        (Ending::Forbidden(foul), Some(winner)) => {
            format!("{winner} has won already, as {} played a forbidden {foul}", winner.opponent())
        }
        (Ending::Unfinished, _) => return None,
        _ => "the board is full".to_owned(),
    })
}
