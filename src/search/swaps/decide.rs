//! What the computer does at each step of an opening rule.

use super::proposals::{SWAP2_EDGE, scattered};
use crate::budget::Budget;
use crate::omok::opening::{Action, Election, Opening, OpeningName, OpeningTask};
use crate::omok::{Color, Point, Position};
use crate::random::Random;
use crate::search::engine::{Engine, RatedMove, balance::most_balanced};

const EVEN: f64 = 0.5;
/// It takes the most balanced of a random few, so that its games differ.
const NAMED_CHOICES: usize = 6;
const POINT_CHOICES: usize = 32;
/// How many of white's best fourth moves are weighed with each number that could follow.
const FOURTH_CHOICES: usize = 5;

/// The actor's whole turn: one action, or a run of stones or of offers. Nothing once it is over.
pub fn decide(
    opening: &Opening,
    engine: &mut Engine,
    seed: u64,
    budget: &mut Budget,
) -> Vec<Action> {
    let mut player = Player { engine, random: Random::new(seed) };
    let tasks: Vec<_> = opening.stages().iter().map(|step| step.task).collect();
    let points = |points: Vec<Point>| points.into_iter().map(Action::Point).collect();
    match tasks[..] {
        [] => Vec::new(),
        [OpeningTask::Play, OpeningTask::Declare, ..] => player.fourth_and_number(opening, budget),
        [OpeningTask::Lay | OpeningTask::Play, ..] => {
            points(player.balanced_stones(opening, budget))
        }
        [OpeningTask::Swap, ..] => vec![Action::Elect(player.election(opening, budget))],
        [OpeningTask::Declare, ..] => vec![player.balanced_number(opening, budget).0],
        [OpeningTask::Offer, ..] => {
            let lacking = opening.offers_due() - opening.offers().len();
            points(player.fifths(opening, lacking, budget).iter().map(|fifth| fifth.0).collect())
        }
        [OpeningTask::Keep, ..] => {
            points(player.weakest_offer(opening, budget).into_iter().collect())
        }
    }
}

struct Player<'a> {
    engine: &'a mut Engine,
    random: Random,
}

fn allowed_points(opening: &Opening) -> Vec<Point> {
    let point = |action| if let Action::Point(point) = action { Some(point) } else { None };
    opening.allowed().into_iter().filter_map(point).collect()
}

/// The item that weighs least, each having had an equal share of the budget.
fn argmin<T, U>(
    items: Vec<T>,
    budget: &mut Budget,
    mut weigh: impl FnMut(T, &mut Budget) -> Option<(U, f64)>,
) -> Option<U> {
    let shares = (1..=items.len()).rev().map(|left| 1.0 / left as f64);
    let weighed = items.into_iter().zip(shares);
    let weighed = weighed.filter_map(|(item, share)| budget.lend(share, |part| weigh(item, part)));
    weighed.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(found, _)| found)
}

impl Player<'_> {
    /// Black's expected result.
    fn rate(&mut self, position: &Position, budget: &mut Budget) -> f64 {
        let analysis = self.engine.analyze(position, 1, budget);
        let for_mover = analysis.moves.first().map_or(EVEN, |best| best.win_rate);
        if position.turn() == Color::Black { for_mover } else { 1.0 - for_mover }
    }

    /// Black's best fifth moves that can be offered together and beside those on offer, with what
    /// each is worth to black.
    fn fifths(
        &mut self,
        opening: &Opening,
        count: usize,
        budget: &mut Budget,
    ) -> Vec<(Point, f64)> {
        let empty: Vec<_> = opening.position().board().empty_points().collect();
        let mut taken = opening.offers().to_vec();
        // Among symmetric stones the engine finds each move several times.
        let lines = (taken.len() + count) * opening.symmetries();
        let rated = self.engine.analyze(opening.position(), lines, budget).moves;
        let rated = rated.iter().map(|known| (known.point, known.win_rate));
        let is_new = |&(point, _): &(Point, f64)| {
            let is_new = opening.symmetric_among(&taken, point).is_none();
            taken.push(point);
            is_new
        };
        // The engine lists no move that it holds to be lost, but the offers must be made.
        rated.chain(empty.iter().map(|&point| (point, 0.0))).filter(is_new).take(count).collect()
    }

    /// What black can expect from offering this many, of which white keeps the weakest.
    fn rate_of_offers(&mut self, opening: &Opening, count: usize, budget: &mut Budget) -> f64 {
        self.fifths(opening, count, budget).last().map_or(EVEN, |weakest| weakest.1)
    }

    fn election(&mut self, opening: &Opening, budget: &mut Budget) -> Election {
        let fork = opening.stages()[0].fork.map(|(election, _)| election);
        let mut forked = opening.clone();
        if forked.act(Action::Elect(Election::TenOffers)).is_ok() {
            let due = forked.offers_due();
            if budget.lend(0.7, |budget| self.rate_of_offers(opening, due, budget)) > EVEN {
                return Election::TenOffers;
            }
        }
        let rate = match opening.offers_due() {
            0 => self.rate(opening.position(), budget),
            due => self.rate_of_offers(opening, due, budget),
        };
        match fork {
            Some(Election::TwoMore) if (rate - EVEN).abs() < SWAP2_EDGE => Election::TwoMore,
            _ if rate > EVEN => Election::Black,
            _ => Election::White,
        }
    }

    /// The stones up to the next swap, which must not favour either colour.
    fn balanced_stones(&mut self, opening: &Opening, budget: &mut Budget) -> Vec<Point> {
        let steps = opening.stages();
        let count = steps.iter().take_while(|step| step.task != OpeningTask::Swap).count();
        let mut sample = |mut choices: Vec<Vec<Point>>, most: usize| {
            self.random.shuffle(&mut choices);
            choices.truncate(most);
            choices
        };
        let choices = match steps[0].square {
            None => scattered(opening.position(), count, &mut self.random),
            Some(_) if count == 3 => {
                let named = OpeningName::ALL.iter().map(|name| name.stones().collect());
                sample(named.collect(), NAMED_CHOICES)
            }
            Some(_) => {
                let singles = allowed_points(opening).into_iter().map(|point| vec![point]);
                sample(singles.collect(), POINT_CHOICES)
            }
        };
        most_balanced(opening.position(), choices, budget).unwrap_or_default()
    }

    /// The number of offers that makes the game most balanced, and how far from balanced it leaves it.
    fn balanced_number(&mut self, opening: &Opening, budget: &mut Budget) -> (Action, f64) {
        let numbers = opening.allowed();
        let fifths = self.fifths(opening, numbers.len(), budget);
        let imbalances =
            numbers.iter().zip(fifths).map(|(&number, fifth)| (number, (fifth.1 - EVEN).abs()));
        imbalances.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Action::Declare(1), EVEN))
    }

    fn fourth_and_number(&mut self, opening: &Opening, budget: &mut Budget) -> Vec<Action> {
        let best =
            |budget: &mut Budget| self.engine.analyze(opening.position(), FOURTH_CHOICES, budget);
        let fourths = budget.lend(0.2, best).moves;
        let weigh = |fourth: RatedMove, budget: &mut Budget| {
            let (mut after, fourth) = (opening.clone(), Action::Point(fourth.point));
            after.act(fourth).ok()?;
            let (number, imbalance) = self.balanced_number(&after, budget);
            Some((vec![fourth, number], imbalance))
        };
        argmin(fourths, budget, weigh).unwrap_or_default()
    }

    fn weakest_offer(&mut self, opening: &Opening, budget: &mut Budget) -> Option<Point> {
        argmin(opening.offers().to_vec(), budget, |offer, budget| {
            Some((offer, self.rate(&opening.position().after(offer.into()).ok()?, budget)))
        })
    }
}
