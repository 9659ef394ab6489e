//! Principal-variation search. Fours and threes narrow the moves; the network orders the rest, and
//! its doubt about a move decides how deep that move is looked at.

use super::field::Field;
use super::margins::Margins;
use super::network::{Hidden, PROMISE_UNIT, nearness};
use super::picker::{Candidate, History, take_best};
use super::score::{DECIDED, INFINITE, MAX_ESTIMATE, Score, win_in};
use super::table::{Bound, Finding, Table};
use crate::budget::Budget;
use crate::omok::lines::Lines;
use crate::omok::{Color, Point};
use crate::search::point_set::PointSet;
use crate::search::prove::threat::{Fives, fives_after};
use crate::search::prove::vcf::{Mapping, Vcf};

pub const MAX_PLY: usize = 120;
/// What a position costs, in a budget's steps.
pub const STEPS_PER_NODE: u64 = 5;

/// What a position is asked.
#[derive(Clone, Copy)]
pub struct Question {
    pub alpha: Score,
    pub beta: Score,
    pub depth: f32,
    /// Whether the side to move is expected to reach `beta`.
    pub expects_refutation: bool,
}

impl Question {
    #[inline]
    fn is_on_best_line(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// A position on the current path.
#[derive(Clone, Default)]
pub struct Ply {
    /// The move that led here; `None` for a pass.
    pub last: Option<Point>,
    /// Where the side that has just moved could make five.
    pub fives: Fives,
    /// The move that last refuted a sibling.
    killer: Option<Point>,
    /// The best line from here, where the window was open.
    pub line: Vec<Point>,
}

/// What the side to move is up against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pressure {
    None,
    /// The opponent threatens to win with the four on this point.
    Three(Point),
    Four,
}

pub struct Search {
    pub lines: Lines,
    pub field: Field,
    pub table: Table,
    pub margins: Margins,
    pub nodes: u64,
    pub plies: Vec<Ply>,
    pub candidates: Vec<Candidate>,
    history: History,
    fours: [Vcf; 2],
}

impl Search {
    pub fn new(lines: Lines, field: Field, table: Table) -> Self {
        Self {
            lines,
            field,
            table,
            margins: Margins::TUNED,
            nodes: 0,
            plies: vec![Ply::default(); MAX_PLY + 2],
            candidates: Vec::new(),
            history: History::NONE,
            fours: [Vcf::chained(Color::Black), Vcf::chained(Color::White)],
        }
    }

    pub fn forget(&mut self) {
        self.table.clear();
        self.history = History::NONE;
    }

    /// The score of a move for its mover, who must be allowed to play it and not make five by it.
    #[inline]
    pub fn score_move(
        &mut self,
        point: Option<Point>,
        mover: Color,
        ply: usize,
        asked: Question,
        budget: &mut Budget,
    ) -> Score {
        let next = &mut self.plies[ply + 1];
        next.last = point;
        next.fives.clear();
        next.line.clear();
        let asked = Question { alpha: -asked.beta, beta: -asked.alpha, ..asked };
        let Some(point) = point else {
            return -self.score(mover.opponent(), ply + 1, asked, budget);
        };
        if self.field.survey().fours[mover as usize].contains(point) {
            next.fives = fives_after(point, &self.lines.shapes(point, mover));
        }
        self.lines.flip(point, mover);
        let score = -self.score(mover.opponent(), ply + 1, asked, budget);
        self.lines.flip(point, mover);
        score
    }

    /// The field is brought up to date only if neither the rules nor the table have the answer.
    fn score(&mut self, mover: Color, ply: usize, asked: Question, budget: &mut Budget) -> Score {
        self.nodes += 1;
        if budget.spend(STEPS_PER_NODE + self.lines.take_effort()) || ply >= MAX_PLY {
            return 0;
        }
        if !self.plies[ply].fives.is_empty() && self.blocks(mover, ply).next().is_none() {
            return -win_in(ply + 2);
        }
        // No win can be quicker than a four that cannot be stopped, and no loss than a block.
        if win_in(ply + 3) <= asked.alpha {
            return asked.alpha;
        }
        let known = self.table.get(self.lines.key(mover), ply);
        if let Some(known) = known
            && !asked.is_on_best_line()
            && known.settles(asked.beta)
            && (known.depth >= asked.depth
                || known.score.abs() > DECIDED && (known.score > 0) == (known.score >= asked.beta))
        {
            return known.score;
        }
        let last = self.plies[ply].last;
        last.inspect(|&stone| self.field.place(&self.lines, stone));
        let score = self.score_in_field(mover, ply, asked, known, budget);
        last.inspect(|_| self.field.take_back());
        score
    }

    fn score_in_field(
        &mut self,
        mover: Color,
        ply: usize,
        mut asked: Question,
        known: Option<Finding>,
        budget: &mut Budget,
    ) -> Score {
        let (margins, survey) = (&self.margins, self.field.survey());
        if self.plies[ply].fives.is_empty()
            && let Some(point) = self.lines.winning_four(&survey.doubles[mover as usize], mover)
        {
            self.plies[ply].line.push(point);
            return win_in(ply + 3);
        }
        let head = &self.field.network.heads[mover as usize];
        if !self.plies[ply].fives.is_empty() {
            return self.score_moves(mover, ply, asked, Pressure::Four, None, None, budget);
        }
        let hidden = head.hidden(&survey.totals);
        let mut estimate = head.score(&hidden).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
        if let Some(known) =
            known.filter(|known| known.settles(estimate) && known.score.abs() < DECIDED)
        {
            estimate = known.score;
        }
        let (lead, lag) = ((estimate - asked.beta) as f32, (asked.alpha - estimate) as f32);
        let may_prune = !asked.is_on_best_line() && asked.beta.abs() < DECIDED;
        if asked.depth <= 0.0
            || may_prune && lag > margins.lag_base + margins.lag_per_depth * asked.depth
        {
            return if lead >= 0.0 {
                estimate
            } else {
                self.win_by_fours(mover, ply, budget).unwrap_or(estimate)
            };
        }
        let pressure = self.pressure(mover, ply);
        let margins = &self.margins;
        if may_prune && pressure == Pressure::None {
            if lead >= margins.lead_base + margins.lead_per_depth * asked.depth {
                return estimate;
            }
            if lead >= margins.pass_lead && self.plies[ply].last.is_some() {
                let depth = asked.depth * (1.0 - margins.pass_cost_per_depth) - margins.pass_cost;
                let passed = Question { depth, expects_refutation: false, ..asked };
                let score = self.score_move(None, mover, ply, passed, budget);
                if score >= asked.beta {
                    return score.min(estimate);
                }
            }
        }
        let first = known.and_then(|known| known.best);
        if first.is_none() {
            if let Some(score) =
                self.win_by_fours(mover, ply, budget).filter(|&score| score >= asked.beta)
            {
                return score;
            }
            asked.depth -= self.margins.unseen_cost * f32::from(asked.depth > 3.0);
        }
        self.score_moves(mover, ply, asked, pressure, first, Some(&hidden), budget)
    }

    #[expect(clippy::too_many_arguments, reason = "they are all that a position has worked out")]
    fn score_moves(
        &mut self,
        mover: Color,
        ply: usize,
        asked: Question,
        pressure: Pressure,
        first: Option<Point>,
        hidden: Option<&Hidden>,
        budget: &mut Budget,
    ) -> Score {
        let margins = self.margins;
        let (cost, cut_share) = match pressure {
            Pressure::None => (margins.quiet_cost, 1.0),
            Pressure::Three(_) => (margins.defence_cost, margins.defence_cut_share),
            Pressure::Four => (margins.block_cost, 0.0),
        };
        let full_depth = asked.depth - cost;
        let most_doubt = margins.doubt_base + margins.doubt_per_depth * asked.depth;
        let width = margins.width_base + margins.width_per_depth * asked.depth;
        let base_cut = margins.cut_base
            + margins.cut_expecting_refutation * f32::from(asked.expects_refutation)
            - margins.cut_on_best_line * f32::from(asked.is_on_best_line());

        let base = self.candidates.len();
        let mut pending = first.filter(|&point| self.lines.is_empty(point));
        let (mut top, mut is_listed) = (None, false);
        let (mut most, mut best, mut alpha, mut place) = (-INFINITE, None, asked.alpha, 0);
        let mut tried = arrayvec::ArrayVec::<Point, 16>::new();
        self.plies[ply + 2].killer = None;
        loop {
            let (point, doubt) = match pending.take() {
                Some(point) => (point, 0.0),
                None => {
                    if !std::mem::replace(&mut is_listed, true) {
                        self.list_moves(mover, ply, pressure, hidden);
                    }
                    let Some(next) = take_best(&mut self.candidates, base) else { break };
                    let doubt = next.doubt_beside(*top.get_or_insert(next));
                    if Some(next.point()) == first {
                        continue;
                    }
                    (next.point(), doubt)
                }
            };
            // While every move loses, all are tried, so that a loss that is seen is a real one.
            if most > -DECIDED
                && pressure != Pressure::Four
                && (doubt > most_doubt || place as f32 >= width)
            {
                break;
            }
            if self.lines.foul(point, mover).is_some() {
                continue;
            }
            let expects_refutation = !asked.expects_refutation && !asked.is_on_best_line();
            let whole = Question { alpha, beta: asked.beta, depth: full_depth, expects_refutation };
            let score = if place == 0 {
                self.score_move(Some(point), mover, ply, whole, budget)
            } else {
                let cut = base_cut
                    + margins.cut_per_doubt * doubt
                    + margins.cut_per_place * rough_log(place);
                self.score_later_move(point, mover, ply, whole, cut_share * cut, budget)
            };
            place += 1;
            if budget.is_spent() {
                self.candidates.truncate(base);
                return 0;
            }
            most = most.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(point));
                if asked.is_on_best_line() {
                    self.extend_line(ply, point);
                }
                if score >= asked.beta || score > DECIDED {
                    break;
                }
            }
            // Later moves were never likely, so their failure says little.
            let _ = tried.try_push(point);
        }
        self.candidates.truncate(base);
        if place == 0 {
            return if pressure == Pressure::None { 0 } else { -win_in(ply + 4) };
        }
        if let (Some(point), Pressure::None) = (best, pressure) {
            self.plies[ply].killer = best;
            self.history.note(mover, point, true, asked.depth);
            let failed = tried.iter().filter(|&&other| other != point);
            failed.for_each(|&other| self.history.note(mover, other, false, asked.depth));
        }
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if most >= asked.beta || most > DECIDED => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        self.table.set(
            self.lines.key(mover),
            ply,
            Finding { score: most, bound, depth: asked.depth, best },
        );
        most
    }

    /// Asks only whether the move beats the best so far, and less deeply, unless it seems to.
    #[inline]
    pub fn score_later_move(
        &mut self,
        point: Point,
        mover: Color,
        ply: usize,
        whole: Question,
        cut: f32,
        budget: &mut Budget,
    ) -> Score {
        let narrow = Question { beta: whole.alpha + 1, ..whole };
        let cut = if whole.depth > 0.0 { cut.max(0.0) } else { 0.0 };
        let shallow = Question { depth: whole.depth - cut, expects_refutation: true, ..narrow };
        let mut score = self.score_move(Some(point), mover, ply, shallow, budget);
        if score > whole.alpha && cut > 0.0 && score < DECIDED {
            score = self.score_move(Some(point), mover, ply, narrow, budget);
        }
        if score > whole.alpha && score < whole.beta {
            let open = Question { expects_refutation: false, ..whole };
            score = self.score_move(Some(point), mover, ply, open, budget);
        }
        score
    }

    pub fn extend_line(&mut self, ply: usize, point: Point) {
        let [here, next, ..] = &mut self.plies[ply..] else { return };
        here.line.clear();
        here.line.push(point);
        here.line.extend_from_slice(&next.line);
    }

    /// Whether a move at the root lets the opponent make five.
    pub fn leaves_a_five(&mut self, point: Point, mover: Color) -> bool {
        !self.plies[0].fives.is_empty() && !self.blocks(mover, 0).any(|block| block == point)
    }

    /// The allowed answers to a four.
    #[inline]
    fn blocks(&mut self, mover: Color, ply: usize) -> impl Iterator<Item = Point> + use<> {
        let mut answers = self.lines.answers(&self.plies[ply].fives, mover.opponent());
        answers.retain(|point| self.lines.foul(*point, mover).is_none());
        answers.into_iter()
    }

    #[inline]
    pub fn pressure(&mut self, mover: Color, ply: usize) -> Pressure {
        if !self.plies[ply].fives.is_empty() {
            return Pressure::Four;
        }
        let doubles = &self.field.survey().doubles[mover.opponent() as usize];
        self.lines.winning_four(doubles, mover.opponent()).map_or(Pressure::None, Pressure::Three)
    }

    #[inline]
    fn win_by_fours(&mut self, mover: Color, ply: usize, budget: &mut Budget) -> Option<Score> {
        let (fours, search) =
            (&self.field.survey().fours[mover as usize], &mut self.fours[mover as usize]);
        if !search.wins(
            &mut self.lines,
            (fours, &[]),
            self.margins.leaf_fours as u8 + 1,
            Mapping::Nothing,
            budget,
        ) {
            return None;
        }
        self.plies[ply].line.clear();
        self.plies[ply].line.extend(search.line());
        Some(win_in(ply + search.line().len() + 2))
    }

    /// Adds the moves that do not lose at once to `candidates`. Some may be forbidden.
    pub fn list_moves(
        &mut self,
        mover: Color,
        ply: usize,
        pressure: Pressure,
        hidden: Option<&Hidden>,
    ) {
        let Some(hidden) = hidden.filter(|_| pressure != Pressure::Four) else {
            let blocks = self.blocks(mover, ply);
            return self.candidates.extend(blocks.map(|point| Candidate::new(point, 0)));
        };
        let survey = self.field.survey();
        let answers: PointSet;
        let points = match pressure {
            Pressure::Three(threat) => {
                let (doubles, fours) =
                    (&survey.doubles[mover.opponent() as usize], &survey.fours[mover as usize]);
                answers = defences(&mut self.lines, mover, threat, doubles, fours);
                &answers
            }
            _ => &survey.lively,
        };
        let network = &self.field.network;
        let taste = network.heads[mover as usize].taste(hidden);
        let earlier =
            [self.plies[ply].last, ply.checked_sub(1).and_then(|ply| self.plies[ply].last)];
        let (killer, unit) = (self.plies[ply].killer, PROMISE_UNIT as f32);
        let (killer_trust, history_trust) =
            ((self.margins.killer_trust * unit) as i32, self.margins.history_trust * unit);
        self.candidates.extend(points.iter().map(|point| {
            let mut promise = taste.promise(self.field.sum_at(point));
            for (earlier, weights) in earlier.iter().zip(&network.nearness[mover as usize]) {
                promise += earlier.map_or(0, |earlier| weights[nearness(point, earlier)]);
            }
            promise += (self.history.of(mover, point) * history_trust) as i32;
            Candidate::new(point, promise + killer_trust * i32::from(Some(point) == killer))
        }));
    }
}

/// The moves after which none of the opponent's `fours` wins outright, as `threat` now would, and
/// the mover's own fours.
pub fn defences(
    lines: &mut Lines,
    mover: Color,
    threat: Point,
    fours: &PointSet,
    own_fours: &PointSet,
) -> PointSet {
    let zone = lines.defence_zone(threat, mover.opponent());
    let stops = |&point: &Point| {
        lines.is_empty(point)
            && lines.supposing(point, mover, |lines| {
                lines.winning_four(fours, mover.opponent()).is_none()
            })
    };
    zone.iter().filter(stops).chain(own_fours.iter()).collect()
}

/// About the logarithm to base 2, from the bits of a float.
#[inline]
pub fn rough_log(number: usize) -> f32 {
    ((number as f32).to_bits() - 1f32.to_bits()) as f32 / (1 << 23) as f32
}
