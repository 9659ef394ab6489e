//! JavaScript values to the game's own types.

use super::{argument::Argument, milliseconds};
use crate::budget::Budget;
use crate::omok::game::{Game, MAX_MOVES};
use crate::omok::record::read_game;
use crate::omok::{Board, Color, Rule, SIZES};
use crate::star::{POINTS, Star};
use crate::text::Error;

const DAY_MS: f64 = 86_400_000.0;
pub const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

impl Argument {
    pub fn star(&self) -> Result<Star, Error> {
        if self.value.is_string() {
            return self.parsed();
        }
        self.check_is_object("a string or { points, cells }")?;
        let points = self.field("points").index(POINTS)?;
        let value = |cell: &Self| cell.or(None, |cell| Ok(Some(cell.index(1..=2 * points)? as u8)));
        let cells: Result<Vec<_>, Error> =
            self.field("cells").items(2 * POINTS.end())?.iter().map(value).collect();
        Star::new(points, &cells?)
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
            return read_game(&self.text()?, None);
        }
        self.check_is_object("a record or { size, rule, moves }")?;
        let rule = self.field("rule").or(None, |rule| rule.parsed().map(Some))?;
        let mut game = Game::new(self.field("size").index(SIZES)?, rule)?;
        for name in self.field("moves").items(MAX_MOVES)? {
            game.play_named(&name.text()?)?;
        }
        Ok(game)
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
        let limit = self.field("timeLimitMs").or(default_ms, |limit| {
            let number = limit.value.as_f64().filter(|number| (0.0..=DAY_MS).contains(number));
            number.ok_or_else(|| limit.wrong("a number from 0 to 86400000"))
        });
        limit.map(milliseconds)
    }
}
