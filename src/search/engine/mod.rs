//! Judging positions and choosing moves.

mod accumulator;
pub mod alpha_beta;
mod analysis;
#[cfg(feature = "app-engine")]
pub mod balance;
pub mod channels;
pub mod evaluation;
pub mod features;
pub mod iterative_deepening;
mod lazy_smp;
pub mod levels;
mod move_picker;
pub mod movegen;
mod moves_loop;
pub mod network;
pub mod parameters;
pub mod score;
pub mod simd;
pub mod transposition;

pub use analysis::{Analysis, Limits, RatedMove};
pub use levels::Level;

use crate::budget::Budget;
use crate::omok::{Board, Color, Point, Position, Rule, Setup};
use crate::random::Random;
use analysis::Analyzer;

pub const USUAL_BYTES: usize = 32 << 20;
/// So that [`choose_move`] ends whatever its budget: a few seconds' worth.
const MOST_NODES: u64 = 1_500_000;
/// With fewer stones than this, a seed picks among the moves within this win rate of the best.
const VARIED_STONES: usize = 4;
const VARIED_RATE: f64 = 0.02;

/// Judges positions and chooses moves. It keeps what it has learnt, so one engine should serve a
/// whole game, and a position can be asked about again to go deeper.
///
/// ```
/// use star_omok::{Budget, Engine, Rule, read_game};
/// let position = read_game("h8 a1 i8 a3 j8 a5", None)?.positions(Rule::Renju).last().unwrap();
/// let analysis = Engine::new().analyze(&position, 1, &mut Budget::steps(100_000));
/// assert_eq!((analysis.moves[0].win_rate, analysis.moves[0].win_in), (1.0, Some(2)));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub struct Engine {
    bytes: usize,
    threads: usize,
    analyzer: Option<Box<Analyzer>>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine whose tables take at most 32 MiB.
    pub fn new() -> Self {
        Self::with_memory(USUAL_BYTES)
    }

    /// An engine whose tables take at most about this many bytes.
    pub fn with_memory(bytes: usize) -> Self {
        Self { bytes, threads: 1, analyzer: None }
    }

    /// On more than one thread, a budget in steps no longer gives the same result each time.
    #[doc(hidden)]
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// The best `lines` moves for the side to move, and what they lead to. Without a limit, it
    /// ends only where the game is decided.
    pub fn analyze(&mut self, position: &Position, lines: usize, budget: &mut Budget) -> Analysis {
        self.analyze_within(
            position,
            Limits { multi_pv: lines, ..Limits::NONE },
            budget,
            &mut |_| {},
        )
    }

    /// `on_iteration` is called after each iteration.
    pub(crate) fn analyze_within(
        &mut self,
        position: &Position,
        limits: Limits,
        budget: &mut Budget,
        on_iteration: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.analyzer.take_if(|analyzer| !analyzer.suits(position));
        let analyzer =
            self.analyzer.get_or_insert_with(|| Box::new(Analyzer::new(position, self.bytes)));
        analyzer.helpers.resize(self.threads - 1);
        analyzer.analyze(position, limits, budget, on_iteration)
    }

    /// A move for the side to move; `None` if the game is over or no move is allowed. The `seed`
    /// varies the play.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Point> {
        self.choose_within(position, level, seed, u64::MAX, budget)
    }

    fn choose_within(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Point> {
        let random = &mut Random::new(seed ^ position.lines().hash());
        if let Some(handicap) = level.handicap() {
            return handicap.choose(position, random, budget);
        }
        // Early on many moves are about as good, and always the same one would make a dull opponent.
        let is_varied = seed != 0 && position.board().stones().count() < VARIED_STONES;
        let limits = Limits {
            multi_pv: if is_varied { 4 } else { 1 },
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

/// A move for `color`; `None` if the game is over or no move is allowed. It thinks for a few
/// seconds at most; an [`Engine`] has no such limit.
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
    Engine::new().choose_within(&position, level, 0, MOST_NODES, budget)
}
