//! Judging positions and choosing moves.

mod analysis;
pub mod balance;
mod field;
pub mod levels;
pub mod margins;
pub mod network;
mod picker;
pub mod profile;
pub mod score;
pub mod search;
mod table;
pub mod thinker;

pub use analysis::{Analysis, Limits, RatedMove};
pub use levels::{Level, Strength, choose_move};

use super::prove::prover::Prover;
use crate::budget::Budget;
use crate::omok::{Color, Laws, Position};
use analysis::Verdicts;
use network::Family;
use thinker::Thinker;

/// Half is for the search's table, and a quarter for each side's proofs.
pub const USUAL_BYTES: usize = 32 << 20;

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
    mind: Option<Box<Mind>>,
}

/// All that holds for one rule and size.
struct Mind {
    game: (Laws, usize),
    thinker: Thinker,
    provers: [Prover; 2],
    verdicts: Verdicts,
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
        Self { bytes, mind: None }
    }

    /// The best `lines` moves for the side to move, and what they lead to. Without a limit, it
    /// ends only where the game is decided.
    pub fn analyze(&mut self, position: &Position, lines: usize, budget: &mut Budget) -> Analysis {
        self.analyze_within(position, Limits { lines, ..Limits::NONE }, budget, &mut |_| {})
    }

    /// `deepened` hears of each finished depth.
    pub(crate) fn analyze_within(
        &mut self,
        position: &Position,
        limits: Limits,
        budget: &mut Budget,
        deepened: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.mind_at(position).analyze(position, limits, budget, deepened)
    }

    fn mind_at(&mut self, position: &Position) -> &mut Mind {
        let (game, bytes) = ((position.laws(), position.board().size()), self.bytes);
        self.mind.take_if(|mind| mind.game != game);
        let mind = self.mind.get_or_insert_with(|| {
            Box::new(Mind {
                game,
                thinker: Thinker::new(Family::of(position.laws()).network(), position, bytes / 2),
                provers: [Color::Black, Color::White].map(|color| Prover::new(color, bytes / 4)),
                verdicts: Verdicts::default(),
            })
        });
        if !mind.thinker.is_at(position) {
            mind.thinker.turn_to(position);
            mind.verdicts = Verdicts::default();
        }
        mind
    }
}
