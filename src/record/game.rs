//! A tree's main line as one flat list of moves: the view that the API and one-line formats take.
//! Only here are set-up stones listed as if they were moves.

use super::tree::notes::Notes;
use super::tree::{Node, Tree, replay::replay};
use crate::omok::messages::TOO_MANY_MOVES;
use crate::omok::{Board, Color, MAX_MOVES, Outcome, Point, Position, Rule, Variation};
use crate::text::Error;

/// Moves on a board, black's first. Each is on an empty point, or is a pass.
///
/// ```
/// let mut game = star_omok::Game::new(15, None)?;
/// game.play(Some("h8".parse()?))?;
/// assert_eq!(game.play(Some("h8".parse()?)).unwrap_err().code(), "move-occupied");
/// # Ok::<(), star_omok::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    variation: Box<Variation>,
    rule: Option<Rule>,
    listed: Vec<Option<Point>>,
}

impl Game {
    /// A game with no moves yet. A record need not name its rule.
    pub fn new(size: usize, rule: Option<Rule>) -> Result<Self, Error> {
        Self::listing(Variation::new(size)?, rule)
    }

    pub(crate) fn listing(variation: Variation, rule: Option<Rule>) -> Result<Self, Error> {
        let mut listed = Vec::new();
        let give_turn = |listed: &mut Vec<_>, color| {
            listed.extend((Color::ALL[listed.len() % 2] != color).then_some(None));
        };
        for (point, color) in Color::taking_turns(variation.set_up_stones().to_vec()) {
            give_turn(&mut listed, color);
            listed.push(Some(point));
        }
        give_turn(&mut listed, variation.start().turn);
        listed.extend(variation.moves().iter().map(|chosen| chosen.point()));
        check_length(listed.len())?;
        Ok(Self { variation: variation.into(), rule, listed })
    }

    /// Adds a move; `None` is a pass. Moves after the end of the game are kept.
    pub fn play(&mut self, point: Option<Point>) -> Result<(), Error> {
        check_length(self.listed.len() + 1)?;
        self.variation.play(point.into()).map(|()| self.listed.push(point))
    }

    /// The number of lines each way.
    pub fn size(&self) -> usize {
        self.variation.size()
    }

    /// The rule that the record names.
    pub fn rule(&self) -> Option<Rule> {
        self.rule
    }

    /// Every move; `None` is a pass. Set-up stones are listed first, with passes wherever that
    /// keeps the colours alternating.
    pub fn moves(&self) -> &[Option<Point>] {
        &self.listed
    }

    /// How many of [`moves`](Self::moves) only list set-up stones, to which no rule applies.
    pub fn setup_length(&self) -> usize {
        self.listed.len() - self.variation.moves().len()
    }

    /// The board after the last move.
    pub fn board(&self) -> Board {
        self.variation.end().board.clone()
    }

    /// The position before the first move that was really played, and after each one.
    pub fn positions(&self, rule: Rule) -> impl Iterator<Item = Position> {
        self.variation.positions(rule)
    }

    pub(crate) fn variation(&self) -> &Variation {
        &self.variation
    }

    /// The variation's outcome, with its last move numbered as [`moves`](Self::moves) lists it.
    pub(crate) fn with_setup_counted(&self, outcome: Outcome) -> Outcome {
        Outcome {
            last_move: outcome.last_move.map(|number| self.setup_length() + number),
            ..outcome
        }
    }

    /// Declares all moves so far to be set-up stones.
    #[cfg(all(target_arch = "wasm32", feature = "js-omok"))]
    pub(crate) fn end_setup(&mut self) -> Result<(), Error> {
        let (stones, turn) = (self.variation.stones().collect(), self.variation.end().turn);
        *self.variation = Variation::set_up(self.size(), stones, Some(turn))?;
        Ok(())
    }
}

fn check_length(moves: usize) -> Result<(), Error> {
    if moves > MAX_MOVES { Err(TOO_MANY_MOVES.with("max", MAX_MOVES).into()) } else { Ok(()) }
}

impl Node<'_> {
    /// The game from this start, along the first variation at every branch.
    pub(crate) fn main_line(self) -> Result<Game, Error> {
        let variation = replay(self.descent(), 0).whole().map_err(|(_, error)| error)?;
        Game::listing(variation, self.notes().rule())
    }
}

impl Tree {
    /// The first game, along the first variation at every branch.
    pub fn main_line(&self) -> Result<Game, Error> {
        self.first_game().main_line()
    }
}

impl From<&Game> for Tree {
    fn from(game: &Game) -> Self {
        Self::of_variation(&game.variation, Notes::naming(game.rule))
    }
}

/// Replays a game until a move ends it.
///
/// ```
/// use star_omok::{Color, Rule, judge_game, read_game};
/// let game = read_game("h8 a1 i8 a2 j8 a3 k8 a4 l8", None)?;
/// let outcome = judge_game(&game, Rule::Renju);
/// assert_eq!((outcome.winner, outcome.last_move), (Some(Color::Black), Some(9)));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn judge_game(game: &Game, rule: Rule) -> Outcome {
    game.with_setup_counted(game.variation.outcome(rule))
}
