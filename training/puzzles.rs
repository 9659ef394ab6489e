//! Finds puzzles in games between two fallible players, and prints them as lines of a collection.

use crate::Fallible;
use crate::match_runner::balanced_opening;
use rayon::prelude::*;
use star_omok::internals::omok::lines::Lines;
use star_omok::internals::search::prove::prover::Prover;
use star_omok::internals::search::puzzles::{Collection, RULE, SIZE};
use star_omok::{Board, Budget, Color, Engine, Level, Position, Proof, WinKind, WinQuery};
use std::ops::RangeInclusive;

#[derive(clap::Args)]
pub struct Arguments {
    collection: Collection,
    #[arg(long, default_value = "100")]
    count: usize,
    /// The first game to look in
    #[arg(long, default_value = "0")]
    seed: u64,
}

const STONES: RangeInclusive<usize> = 9..=44;
/// The steps to notice a win, and to prove it the shortest.
const NOTICING: u64 = 60_000;
const PROVING: u64 = 3_000_000;
const TABLE_BYTES: usize = 1 << 24;

fn wanted(collection: Collection) -> (Color, RangeInclusive<usize>) {
    match collection {
        Collection::Short => (Color::Black, 3..=4),
        Collection::Medium => (Color::Black, 5..=6),
        Collection::Long => (Color::Black, 7..=12),
        Collection::Threats => (Color::Black, 4..=6),
        Collection::LongThreats => (Color::Black, 7..=10),
        Collection::White => (Color::White, 4..=8),
    }
}

fn shortest(prover: &mut Prover, position: &Position, collection: Collection) -> Option<usize> {
    let (attacker, lengths) = wanted(collection);
    let mut ask = |query, steps| prover.prove(position, query, &mut Budget::steps(steps));
    let query = WinQuery::new(collection.kind()).within(*lengths.end()).ok()?;
    let needs_threats = collection.kind() != WinKind::Vcf && attacker == Color::Black;
    if needs_threats && ask(WinQuery::new(WinKind::Vcf), NOTICING).proof != Proof::None {
        return None;
    }
    ask(query, NOTICING).length?;
    let report = ask(query.shortest(), PROVING);
    report.length.filter(|length| lengths.contains(length) && report.shortest == Some(true))
}

/// The first of a game, if it has any.
fn puzzle(collection: Collection, seed: u64) -> Fallible<Option<(usize, Board)>> {
    let seed = (collection as u64) << 32 | seed;
    let mut position = Position::new(Board::new(SIZE)?.into(), RULE);
    balanced_opening(RULE, seed)?.into_iter().try_for_each(|point| position.play(point.into()))?;
    let (attacker, mut engine) = (wanted(collection).0, Engine::with_memory(TABLE_BYTES));
    let mut prover = Prover::new(attacker, TABLE_BYTES);
    while position.board().stones().count() <= *STONES.end() {
        let lines = Lines::new(position.board(), RULE.into());
        let is_forced = !lines.threat_points(attacker.opponent()).fives.is_empty();
        if position.turn() == attacker
            && !is_forced
            && STONES.contains(&position.board().stones().count())
            && let Some(length) = shortest(&mut prover, &position, collection)
        {
            return Ok(Some((length, position.board().clone())));
        }
        let budget = &mut Budget::steps(NOTICING);
        let Some(point) = engine.choose(&position, Level::Medium, seed, budget) else { break };
        position.play(point.into())?;
    }
    Ok(None)
}

pub fn run(&Arguments { collection, count, seed }: &Arguments) -> Fallible {
    const BATCH: u64 = 32;
    let mut puzzles = Vec::new();
    for first in (seed..).step_by(BATCH as usize) {
        let batch = (first..first + BATCH).into_par_iter().map(|seed| puzzle(collection, seed));
        puzzles.extend(batch.collect::<Fallible<Vec<_>>>()?.into_iter().flatten());
        if puzzles.len() >= count {
            break;
        }
    }
    puzzles.truncate(count);
    puzzles.sort_by_key(|&(length, _)| length);
    for (length, board) in puzzles {
        let stones = |color| {
            let own = board.stones().filter(|&(_, stone)| stone == color);
            own.map(|(point, _)| point.to_string()).collect()
        };
        let [black, white]: [String; 2] = [Color::Black, Color::White].map(stones);
        println!("{length} {black} {white}");
    }
    Ok(())
}
