//! Opponents below full strength. Like a person, each weighs only a few moves that look natural,
//! reads them a little way, and now and then overlooks a three.

use super::network::Family;
use super::thinker::Thinker;
use super::{Engine, Limits};
use crate::budget::Budget;
use crate::omok::{Board, Color, Point, Position, Rule, Setup};
use crate::random::Random;

crate::text::named! {
    /// Three of the levels in [`Strength`], which [`choose_move`] takes.
    Level "level" {
        /// Takes a five and blocks one, and otherwise plays a fair move without looking ahead.
        Easy "easy"
        /// Looks a few moves ahead.
        Medium "medium"
        /// Full strength.
        Hard "hard"
    }
}

crate::text::named! {
    /// How well the computer plays, from the weakest up. None fouls, or misses a five or a block.
    #[non_exhaustive]
    Strength "level" {
        /// Seldom notices a three.
        Beginner "beginner"
        /// Plays a fair move without looking ahead.
        Easy "easy"
        /// Compares three moves.
        Casual "casual"
        /// Looks a few moves ahead.
        Medium "medium"
        /// Reads its likeliest moves well.
        Strong "strong"
        /// Full strength: it uses its whole budget.
        Hard "hard"
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
        }
    }
}

/// Chosen by matches, so that each level is about as far above the last.
#[derive(Clone, Copy)]
pub struct Handicap {
    /// Of a hundred threes, how many it does not see.
    pub overlooks: usize,
    /// How far its taste strays from the network's.
    pub whim: f32,
    pub moves: usize,
    pub depth: usize,
}

impl Strength {
    fn handicap(self) -> Option<Handicap> {
        let (overlooks, whim, moves, depth) = match self {
            Self::Beginner => (90, 4.0, 1, 0),
            Self::Easy => (8, 1.2, 1, 0),
            Self::Casual => (1, 0.9, 3, 1),
            Self::Medium => (0, 0.5, 6, 5),
            Self::Strong => (0, 0.2, 16, 11),
            Self::Hard => return None,
        };
        Some(Handicap { overlooks, whim, moves, depth })
    }
}

const HANDICAP_TABLE_BYTES: usize = 1 << 19;
/// So that [`choose_move`] ends whatever its budget: a few seconds' worth.
const MOST_NODES: u64 = 1_500_000;

impl Handicap {
    pub fn choose(
        self,
        position: &Position,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Point> {
        let mut thinker =
            Thinker::new(Family::of(position.laws()).network(), position, HANDICAP_TABLE_BYTES);
        if random.below(100) < self.overlooks {
            thinker.overlook_threes(position);
        }
        thinker.keep_by_whim(self.moves, self.whim, random);
        while thinker.depth < self.depth && thinker.moves.len() > 1 && thinker.deepen(1, budget) {}
        thinker.moves.first().map(|best| best.point)
    }
}

impl Engine {
    /// A move for the side to move; `None` if the game is over or no move is allowed. The `seed`
    /// varies the play.
    pub fn choose(
        &mut self,
        position: &Position,
        strength: Strength,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Point> {
        self.choose_within(position, strength, seed, u64::MAX, budget)
    }

    fn choose_within(
        &mut self,
        position: &Position,
        strength: Strength,
        seed: u64,
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Point> {
        let random = &mut Random::new(seed ^ position.lines().hash());
        if let Some(handicap) = strength.handicap() {
            return handicap.choose(position, random, budget);
        }
        // Early on many moves are about as good, and always the same one would make a dull opponent.
        let is_varied = seed != 0 && position.board().stones().count() < VARIED_STONES;
        let limits = Limits {
            lines: if is_varied { 4 } else { 1 },
            nodes,
            is_for_play: true,
            ..Limits::NONE
        };
        let moves = self.analyze_within(position, limits, budget, &mut |_| {}).moves;
        let best = moves.first()?.win_rate;
        let as_good = moves.iter().take_while(|other| other.win_rate >= best - VARIED_RATE).count();
        Some(moves[random.below(as_good)].point)
    }
}

const VARIED_STONES: usize = 4;
const VARIED_RATE: f64 = 0.02;

/// A move for `color`; `None` if the game is over or no move is allowed. It thinks for a few
/// seconds at most; an [`Engine`] has no such limit, and more levels.
///
/// ```
/// use star_omok::{Budget, Color, Level, Rule, choose_move, read_game};
/// let board = read_game("a1 h8 a2 h9 a3 j3 a4", None)?.board();
/// let point = choose_move(&board, Rule::Omok, Color::White, Level::Easy, &mut Budget::unlimited());
/// assert_eq!(point, Some("a5".parse()?));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn choose_move(
    board: &Board,
    rule: Rule,
    color: Color,
    level: Level,
    budget: &mut Budget,
) -> Option<Point> {
    let position = Position::new(Setup { board: board.clone(), turn: color }, rule);
    Engine::new().choose_within(&position, level.into(), 0, MOST_NODES, budget)
}
