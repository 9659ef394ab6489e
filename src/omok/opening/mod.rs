//! Opening rules: who places the first stones, where, and who then takes which colour.

mod action;
pub mod messages;
mod names;
mod procedure;
mod shape;

pub use action::{Action, Election, Seat};
pub use names::OpeningName;
pub use procedure::{OpeningTask, Procedure, Stage};

use super::{Board, Color, Move, Point, Position, Rule};
use crate::text::{Error, choice, joined};
use shape::Shape;

/// Tournaments with an opening rule play on this board.
pub const SIZE: usize = 15;
const TEN_OFFERS: usize = 10;

/// Something that a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub seat: Seat,
    pub task: OpeningTask,
    pub action: Action,
}

/// A game's opening, as far as it has gone. It takes only the actions that its rule allows.
#[derive(Clone)]
pub struct Opening {
    position: Position,
    moves: Vec<Move>,
    black: Seat,
    stages: &'static [Stage],
    deeds: Vec<Deed>,
    offers_due: usize,
    offers: Vec<Point>,
}

impl Opening {
    pub fn new(procedure: Procedure, rule: Rule) -> Result<Self, Error> {
        let rules: Vec<_> = procedure.rules().iter().map(|rule| rule.name()).collect();
        choice::position("rule", &rules, rule.name())?;
        Ok(Self {
            position: Position::new(Board::new(SIZE)?.into(), rule),
            moves: Vec::new(),
            black: Seat::First,
            stages: procedure.stages(),
            deeds: Vec::new(),
            offers_due: procedure.fixed_offers(),
            offers: Vec::new(),
        })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    /// What is still to do, unless a fork is taken; nothing once the opening is over.
    pub fn stages(&self) -> &'static [Stage] {
        self.stages
    }

    pub fn is_over(&self) -> bool {
        self.stages.is_empty()
    }

    /// How many fifth moves black must offer in all; 0 until that is settled.
    pub fn offers_due(&self) -> usize {
        self.offers_due
    }

    /// The fifth moves that are on offer.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// Who holds a colour for now.
    pub fn seat_of(&self, color: Color) -> Seat {
        if color == Color::Black { self.black } else { self.black.other() }
    }

    /// Whose choice it is or, once the opening is over, whose move.
    pub fn actor(&self) -> Seat {
        let last = self.deeds.last().map_or(Seat::First, |deed| deed.seat);
        match self.stages.first().map(|stage| stage.task) {
            Some(OpeningTask::Lay | OpeningTask::Declare) => last,
            Some(OpeningTask::Swap) => last.other(),
            Some(OpeningTask::Keep) => self.seat_of(Color::White),
            Some(OpeningTask::Play | OpeningTask::Offer) | None => {
                self.seat_of(self.position.turn())
            }
        }
    }

    /// Every action that may come next.
    pub fn allowed(&self) -> Vec<Action> {
        let Some(stage) = self.stages.first() else { return Vec::new() };
        match stage.task {
            OpeningTask::Swap => {
                let colors = [Election::Black, Election::White].into_iter();
                colors.chain(stage.fork.map(|fork| fork.0)).map(Action::Elect).collect()
            }
            OpeningTask::Declare => (1..=stage.most).map(Action::Declare).collect(),
            OpeningTask::Keep => self.offers.iter().copied().map(Action::Point).collect(),
            OpeningTask::Lay | OpeningTask::Play | OpeningTask::Offer => {
                let points = self.position.board().empty_points().map(Action::Point);
                points.filter(|&action| self.check(*stage, action).is_ok()).collect()
            }
        }
    }

    /// The first of these fifth moves that makes the same shape with the stones as `point`.
    pub fn symmetric_among(&self, fifths: &[Point], point: Point) -> Option<Point> {
        let shape = self.shape_with(Some(point));
        fifths.iter().copied().find(|&fifth| self.shape_with(Some(fifth)) == shape)
    }

    /// The most points that can be one and the same offer.
    #[cfg(feature = "app-engine")]
    pub fn symmetries(&self) -> usize {
        self.shape_with(None).symmetries
    }

    fn shape_with(&self, fifth: Option<Point>) -> Shape {
        let stones = self.position.board().stones().map(|(at, color)| (at, color.number().into()));
        Shape::new(stones.chain(fifth.map(|fifth| (fifth, 0))))
    }

    /// Does the actor's next action. One that is refused changes nothing.
    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        let Some((&stage, mut rest)) = self.stages.split_first() else {
            return Err(messages::OVER.with("found", action).into());
        };
        self.check(stage, action)?;
        let seat = self.actor();
        match action {
            Action::Point(point) if stage.task == OpeningTask::Offer => {
                self.offers.push(point);
                if self.offers.len() < self.offers_due {
                    rest = self.stages;
                }
            }
            Action::Point(point) => {
                self.position.play(point.into())?;
                self.moves.push(point.into());
                self.offers.clear();
            }
            Action::Declare(number) => self.offers_due = number,
            Action::Elect(Election::Black) => self.black = seat,
            Action::Elect(Election::White) => self.black = seat.other(),
            Action::Elect(Election::TwoMore) | Action::Pass => {}
            Action::Elect(Election::TenOffers) => self.offers_due = TEN_OFFERS,
        }
        let fork = stage.fork.filter(|&(election, _)| action == Action::Elect(election));
        self.stages = fork.map_or(rest, |(_, stages)| stages);
        self.deeds.push(Deed { seat, task: stage.task, action });
        Ok(())
    }

    fn check(&self, stage: Stage, action: Action) -> Result<(), Error> {
        if matches!(stage.task, OpeningTask::Lay | OpeningTask::Play | OpeningTask::Offer) {
            let Action::Point(point) = action else {
                return Err(messages::NOT_A_POINT.with("found", action).into());
            };
            return self.check_point(stage, point);
        }
        let allowed = self.allowed();
        if allowed.contains(&action) {
            return Ok(());
        }
        let choices = joined(allowed, ", ");
        Err(messages::WRONG_ACTION.with("choices", choices).with("found", action).into())
    }

    // No stone of an opening can be forbidden: the smallest foul takes five of one colour.
    fn check_point(&self, stage: Stage, point: Point) -> Result<(), Error> {
        self.position.board().clone().place(point, self.position.turn())?;
        let reach = point.col().abs_diff(SIZE / 2).max(point.row().abs_diff(SIZE / 2));
        let refusal = match (stage.square, self.symmetric_among(&self.offers, point)) {
            (Some(1), _) if reach > 0 => messages::NOT_CENTRE.message(),
            (Some(side), _) if reach > side / 2 => {
                messages::OUTSIDE.with("move", self.moves.len() + 1).with("side", side)
            }
            (_, Some(offer)) if offer == point => messages::OFFERED.message(),
            (_, Some(offer)) => messages::SYMMETRIC.with("offer", offer),
            _ => return Ok(()),
        };
        Err(refusal.with("point", point).into())
    }
}
