//! The options that say which position a command is about.

use crate::output::Failure;
use crate::{input, names::one_of};
use star_omok::internals::record::{USUAL_SIZE, read::open};
use star_omok::{Board, Color, Ending, Error, Position, Rule};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Source {
    /// A game record, a diagram, or a grid of 0, 1 and 2 [default: standard input]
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
    /// As `read`, but without a file it is the empty board.
    pub fn read_or_empty(&self) -> Result<(Position, Rule), Failure> {
        if self.file.is_some() {
            return self.read(None);
        }
        let rule = self.rule.unwrap_or_default();
        Ok((Position::new(Board::new(self.size.unwrap_or(USUAL_SIZE))?.into(), rule), rule))
    }

    /// A record's last position, or the one that ended it. `turn` overrides whose it is.
    pub fn read(&self, turn: Option<Color>) -> Result<(Position, Rule), Failure> {
        let bytes = input::record_bytes(self.file.as_deref())?;
        let game = open(&bytes, &Default::default())?.first_entry(self.size)?.tree.main_line()?;
        let rule = self.rule.or(game.rule()).unwrap_or_default();
        let last =
            game.positions(rule).reduce(|last, next| if last.is_over() { last } else { next });
        let position = last.unwrap_or_else(|| Position::new(game.board().into(), rule));
        let is_other_side = turn.is_some_and(|turn| turn != position.turn());
        Ok((if is_other_side { position.with_other_turn() } else { position }, rule))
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
        (Ending::TwoPasses, _) => "two passes have drawn the game".to_owned(),
        _ => "the board is full".to_owned(),
    })
}
