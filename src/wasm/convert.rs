//! JavaScript values to the game's own types.

use super::{argument::Argument, milliseconds};
use crate::budget::Budget;
use crate::omok::game::{Game, MAX_MOVES};
use crate::omok::{Board, Color, Move, Position, Rule, SIZES, Setup};
use crate::record::read_game;
use crate::star::{POINTS, Pattern, Star};
use crate::text::Error;
use std::ops::RangeInclusive;

const DAY_MS: f64 = 86_400_000.0;
pub const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

impl Argument {
    pub fn star(&self) -> Result<Star, Error> {
        if self.value.is_string() {
            return self.parsed();
        }
        self.check_is_object("a string or { points, cells }")?;
        let pattern = self.pattern(POINTS)?;
        let value =
            |cell: &Self| cell.or(None, |cell| Ok(Some(cell.index(1..=pattern.size())? as u8)));
        let cells: Result<Vec<_>, Error> =
            self.field("cells").items(2 * POINTS.end())?.iter().map(value).collect();
        Star::with_pattern(pattern, &cells?)
    }

    /// The `points` and `step` among these fields.
    pub fn pattern(&self, points: RangeInclusive<usize>) -> Result<Pattern, Error> {
        let points = self.field("points").index(points)?;
        let step = self
            .field("step")
            .or(Pattern::USUAL_STEP, |step| step.index(Pattern::steps(points)))?;
        Pattern::new(points, step)
    }

    pub fn board(&self) -> Result<Board, Error> {
        if self.value.is_string() {
            return self.parsed();
        }
        self.check_is_object("a string or { size, black, white }")?;
        let mut board = Board::new(self.field("size").index(SIZES)?)?;
        for &color in Color::ALL {
            for point in self.field(color.name()).items(SIZES.end().pow(2))? {
                board.place(point.parsed()?, color)?;
            }
        }
        Ok(board)
    }

    pub fn game(&self) -> Result<Game, Error> {
        if self.value.is_string() {
            return read_game(&self.record_text()?, None);
        }
        self.check_is_object("a record or { size, rule, moves }")?;
        let rule = self.field("rule").or(None, |rule| rule.parsed().map(Some))?;
        let mut game = Game::new(self.field("size").index(SIZES)?, rule)?;
        let names = self.field("moves").items(MAX_MOVES)?;
        let setup_length = self.field("setupLength").or(0, |given| given.index(0..=names.len()))?;
        for name in names {
            game.play_named(&name.text()?)?;
            if game.moves().len() == setup_length {
                game.end_setup();
            }
        }
        Ok(game)
    }

    /// A `Course`'s first position, and the moves from there.
    pub fn course(&self) -> Result<(Position, Vec<Move>), Error> {
        self.check_is_object("{ board, turn, rule, moves }")?;
        let mut setup = Setup::from(self.field("board").board()?);
        setup.turn = self.field("turn").or(setup.turn, Self::color)?;
        let names = self.field("moves").or(Vec::new(), |moves| moves.items(MAX_MOVES))?;
        let moves: Result<_, _> = names.iter().map(Self::parsed).collect();
        Ok((Position::new(setup, self.rule()?), moves?))
    }

    /// The position at the end of a `Course`.
    pub fn position(&self) -> Result<Position, Error> {
        let (mut position, moves) = self.course()?;
        moves.into_iter().try_for_each(|chosen| position.play(chosen)).map(|()| position)
    }

    /// The board under these options' rule, with the colour in the field `turn` to move.
    pub fn position_on(&self, board: Board, turn: &str) -> Result<Position, Error> {
        let rule = self.rule()?;
        Ok(Position::new(Setup { board, turn: self.field(turn).color()? }, rule))
    }

    pub fn color(&self) -> Result<Color, Error> {
        Ok(Color::ALL[self.index(1..=2)? - 1])
    }

    pub fn seed(&self) -> Result<u64, Error> {
        self.whole(0..=MAX_SAFE_INTEGER)
    }

    /// The `rule` among these options.
    pub fn rule(&self) -> Result<Rule, Error> {
        self.field("rule").or(Rule::default(), Self::parsed)
    }

    /// The `timeLimitMs` among these options.
    pub fn budget(&self, default_ms: f64) -> Result<Budget<'static>, Error> {
        self.time_limit(default_ms).map(milliseconds)
    }

    pub fn time_limit(&self, default_ms: f64) -> Result<f64, Error> {
        self.field("timeLimitMs").or(default_ms, |limit| {
            let number = limit.value.as_f64().filter(|number| (0.0..=DAY_MS).contains(number));
            number.ok_or_else(|| limit.wrong("a number from 0 to 86400000"))
        })
    }
}
