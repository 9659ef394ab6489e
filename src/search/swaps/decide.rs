//! What the computer does at each step of an opening rule.

use super::proposals::{SWAP2_EDGE, scattered};
use crate::budget::Budget;
use crate::omok::opening::{Action, Election, Opening, OpeningName, OpeningTask, Stage};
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
        [OpeningTask::Play, OpeningTask::Offer, ..] => points(
            player.best_fourth(opening, budget).map(|(point, _)| point).into_iter().collect(),
        ),
        [OpeningTask::Lay | OpeningTask::Play, ..] => {
            points(player.balanced_stones(opening, budget))
        }
        [OpeningTask::Swap, ..] => vec![Action::Elect(player.election(opening, budget))],
        [OpeningTask::Declare, OpeningTask::Swap, OpeningTask::Play, ..] => {
            vec![player.number_before_fourth(opening, budget)]
        }
        [OpeningTask::Declare, ..] => {
            vec![player.balanced_number(opening, &opening.allowed(), budget).0]
        }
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

fn after(opening: &Opening, action: Action) -> Option<Opening> {
    let mut next = opening.clone();
    next.act(action).ok().map(|()| next)
}

/// Who takes which colour changes nothing on the board, so either will do to look ahead.
fn past_swap(opening: &Opening) -> Option<Opening> {
    after(opening, Action::Elect(Election::White))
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
        if let Some(forked) = after(opening, Action::Elect(Election::TenOffers)) {
            let due = forked.offers_due();
            if budget.lend(0.7, |budget| self.rate_of_offers(opening, due, budget)) > EVEN {
                return Election::TenOffers;
            }
        }
        let rate = match opening.offers_due() {
            0 => self.rate(opening.position(), budget),
            due if opening.position().turn() == Color::Black => {
                self.rate_of_offers(opening, due, budget)
            }
            _ => past_swap(opening)
                .and_then(|settled| self.best_fourth(&settled, budget))
                .map_or(EVEN, |(_, rate)| rate),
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
        let places = |step: &&Stage| matches!(step.task, OpeningTask::Lay | OpeningTask::Play);
        let count = steps.iter().take_while(places).count();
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
    fn balanced_number(
        &mut self,
        opening: &Opening,
        numbers: &[Action],
        budget: &mut Budget,
    ) -> (Action, f64) {
        let fifths = self.fifths(opening, numbers.len(), budget);
        let imbalances =
            numbers.iter().zip(fifths).map(|(&number, fifth)| (number, (fifth.1 - EVEN).abs()));
        imbalances.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Action::Declare(1), EVEN))
    }

    /// White's likeliest fourth moves, each with the opening after it.
    fn fourths(
        &mut self,
        opening: &Opening,
        count: usize,
        budget: &mut Budget,
    ) -> Vec<(Point, Opening)> {
        let rated =
            budget.lend(0.2, |budget| self.engine.analyze(opening.position(), count, budget));
        let played =
            |fourth: RatedMove| Some((fourth.point, after(opening, Action::Point(fourth.point))?));
        rated.moves.into_iter().filter_map(played).collect()
    }

    fn fourth_and_number(&mut self, opening: &Opening, budget: &mut Budget) -> Vec<Action> {
        let fourths = self.fourths(opening, FOURTH_CHOICES, budget);
        let weigh = |(fourth, after): (Point, Opening), budget: &mut Budget| {
            let (number, imbalance) = self.balanced_number(&after, &after.allowed(), budget);
            Some((vec![Action::Point(fourth), number], imbalance))
        };
        argmin(fourths, budget, weigh).unwrap_or_default()
    }

    /// Once the number of offers is settled: the fourth move that leaves black least, and that rate.
    fn best_fourth(&mut self, opening: &Opening, budget: &mut Budget) -> Option<(Point, f64)> {
        argmin(self.fourths(opening, FOURTH_CHOICES, budget), budget, |(fourth, after), budget| {
            let rate = self.rate_of_offers(&after, after.offers_due(), budget);
            Some(((fourth, rate), rate))
        })
    }

    /// The number that is most balanced after the fourth move that white would like best.
    fn number_before_fourth(&mut self, opening: &Opening, budget: &mut Budget) -> Action {
        let any = Action::Declare(1);
        let settled = after(opening, any).as_ref().and_then(past_swap);
        let fourth = settled.and_then(|settled| self.fourths(&settled, 1, budget).pop());
        fourth.map_or(any, |(_, after)| self.balanced_number(&after, &opening.allowed(), budget).0)
    }

    fn weakest_offer(&mut self, opening: &Opening, budget: &mut Budget) -> Option<Point> {
        argmin(opening.offers().to_vec(), budget, |offer, budget| {
            Some((offer, self.rate(&opening.position().after(offer.into()).ok()?, budget)))
        })
    }
}
