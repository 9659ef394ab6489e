//! A game between two players as it goes on: its opening, its moves, and how it ends.

use super::opening::{Action, Opening, Procedure, Seat, messages::NOT_A_POINT};
use super::{Color, Move, Position, Rule, Setup, Variation};
use crate::text::Error;

crate::text::templates! {
    GAME_OVER "game-over"
    OPENING_START "opening-start"
}

crate::text::named! {
    /// A way to lose that the board does not show.
    Forfeit "forfeit" {
        Resignation "resignation"
        Time "time"
    }
}

crate::text::named! {
    /// How a game that a friend has sent stands to one's own copy.
    Sequel "sequel" {
        /// It holds nothing new.
        Known "known"
        /// It adds only what the friend may add.
        Continued "continued"
        /// It changes what had been played.
        Altered "altered"
        /// It acts for its receiver too.
        Overreaching "overreaching"
    }
}

/// A game's terms, and all that its players did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLog {
    pub start: Setup,
    pub rule: Rule,
    /// Without one, the first player is black.
    pub procedure: Option<Procedure>,
    pub actions: Vec<Action>,
    /// Who lost so.
    pub forfeit: Option<(Seat, Forfeit)>,
}

/// Where a log leads.
pub struct LiveGame {
    pub opening: Option<Opening>,
    pub variation: Variation,
    pub position: Position,
    /// Who did each action.
    pub actors: Vec<Seat>,
    forfeit: Option<(Seat, Forfeit)>,
}

impl GameLog {
    /// Fails at the first action that is not allowed. A forbidden move is allowed, and loses.
    pub fn replay(&self) -> Result<LiveGame, Error> {
        let Setup { board, turn } = &self.start;
        let opening = self.procedure.map(|procedure| Opening::new(procedure, self.rule));
        let mut game = LiveGame {
            opening: opening.transpose()?,
            variation: Variation::set_up(board.size(), board.stones().collect(), Some(*turn))?,
            position: Position::new(self.start.clone(), self.rule),
            actors: Vec::new(),
            forfeit: None,
        };
        if game.opening.as_ref().is_some_and(|opening| {
            (opening.position().board(), opening.position().turn()) != (board, *turn)
        }) {
            return Err(OPENING_START.message().into());
        }
        self.actions.iter().try_for_each(|&action| game.act(action))?;
        if self.forfeit.is_some() && game.is_over() {
            return Err(GAME_OVER.message().into());
        }
        Ok(LiveGame { forfeit: self.forfeit, ..game })
    }

    /// Compares a game that has come back with this copy, which is that of `seat`. It also gives
    /// the number of the move at which they part.
    pub fn sequel(&self, seat: Seat, received: &Self) -> Result<(Sequel, usize), Error> {
        let (own, theirs) = (self.replay()?, received.replay()?);
        if (&self.start, self.rule, self.procedure)
            != (&received.start, received.rule, received.procedure)
        {
            return Ok((Sequel::Altered, 1));
        }
        let pairs = self.actions.iter().zip(&received.actions);
        let shared = pairs.take_while(|(own, theirs)| own == theirs).count();
        let adds_actions = shared < received.actions.len();
        let loser = received.forfeit.map(|(loser, _)| loser);
        let sequel = if adds_actions && shared < self.actions.len() {
            Sequel::Altered
        } else if own.is_over() || !adds_actions && loser.is_none() {
            Sequel::Known
        } else if theirs.actors[shared..].contains(&seat) || loser == Some(seat) {
            Sequel::Overreaching
        } else {
            Sequel::Continued
        };
        let common =
            Self { actions: self.actions[..shared].to_vec(), forfeit: None, ..self.clone() };
        Ok((sequel, common.replay()?.variation.moves().len() + 1))
    }
}

impl LiveGame {
    fn act(&mut self, action: Action) -> Result<(), Error> {
        if self.is_over() {
            return Err(GAME_OVER.message().into());
        }
        self.actors.push(self.actor());
        let chosen = match (self.opening.as_mut().filter(|opening| !opening.is_over()), action) {
            (Some(opening), _) => {
                opening.act(action)?;
                opening.moves().get(self.variation.moves().len()).copied()
            }
            (None, Action::Point(point)) => Some(Move::Place(point)),
            (None, Action::Pass) => Some(Move::Pass),
            (None, _) => return Err(NOT_A_POINT.with("found", action).into()),
        };
        chosen.map_or(Ok(()), |chosen| {
            self.variation.play(chosen).and_then(|()| self.position.play(chosen))
        })
    }

    /// The opening, for as long as it lasts.
    pub fn opening_under_way(&self) -> Option<&Opening> {
        self.opening.as_ref().filter(|opening| !opening.is_over())
    }

    /// Who holds a colour for now.
    pub fn seat_of(&self, color: Color) -> Seat {
        self.opening.as_ref().map_or(Seat::ALL[color as usize], |opening| opening.seat_of(color))
    }

    /// Whose turn it is.
    pub fn actor(&self) -> Seat {
        self.opening_under_way().map_or(self.seat_of(self.position.turn()), Opening::actor)
    }

    pub fn is_over(&self) -> bool {
        self.forfeit.is_some() || self.position.is_over()
    }

    /// `None` for a draw or an unfinished game.
    pub fn winner(&self) -> Option<Seat> {
        let on_the_board = self.position.winner().map(|color| self.seat_of(color));
        self.forfeit.map(|(loser, _)| loser.other()).or(on_the_board)
    }

    /// As SGF's `RE` has it; empty for an unfinished game.
    pub fn result(&self) -> String {
        let Some(winner) = self.winner() else {
            return if self.is_over() { "0" } else { "" }.to_owned();
        };
        let color = if winner == self.seat_of(Color::Black) { "B+" } else { "W+" };
        let cause = match self.forfeit {
            Some((_, Forfeit::Resignation)) => "R",
            Some((_, Forfeit::Time)) => "T",
            None => "",
        };
        [color, cause].concat()
    }
}
