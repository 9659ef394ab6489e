//! What a shipped proof says of a position.

use crate::omok::Point;
use crate::random::Random;
use crate::record::read::read_tree;
use crate::report::plain;
use crate::search::book::{Book, claims::read_book, player::BookPlayer};
use crate::wasm::{omok_types::Variation, prelude::*, record_types::RecordText};
use std::cell::RefCell;

plain! {
    ProvedMove {
        point: Point,
        /// The winner's moves from here at most, the five included.
        length: u8,
    }

    ProvedMoves {
        /// The winner's move, or every reply of the defender's, the longest first. Empty if no win is known.
        moves: Vec<ProvedMove>,
        /// The one to play: for the defender, a stubborn one.
        choice: Option<Point>,
    }
}

fields! {
    options ProofOptions {
        /// The winner's moves that were announced, which the next must keep to.
        promised "promised": Option<usize> = |given| given.index(1..=u8::MAX.into()),
        seed "seed": Option<u64> = Argument::natural,
        time_limit "timeLimitMs": Option<f64> = Argument::time_limit,
    }
}

thread_local! {
    /// The proof last asked about, which takes a moment to read.
    static OPEN: RefCell<Option<(String, BookPlayer)>> = RefCell::default();
}

#[wasm_bindgen(js_name = pageProvedMoves)]
pub fn proved_moves(
    proof: Ts<RecordText>,
    variation: Ts<Variation>,
    options: Ts<ProofOptions>,
) -> Answer<ProvedMoves> {
    let (proof, variation) = (proof.read("proof")?, variation.read("variation")?);
    let ProofOptions { promised, seed, time_limit } = options.read("options")?;
    let position = variation.end()?;
    let mut player = match OPEN.take().filter(|(text, _)| *text == proof) {
        Some((_, player)) => player,
        None => {
            let tree = read_tree(proof.as_bytes(), &Default::default())?.tree;
            let (goal, claims) = read_book(vec![tree.first_game()], None, None)?;
            BookPlayer::new(Book::new(goal, &claims))
        }
    };
    let budget = &mut milliseconds(time_limit.unwrap_or(USUAL_MS));
    let moves = if position.turn() == player.book.goal.winner {
        let answer = player.winning_move(&position, promised.map(|most| most as u8), budget);
        Vec::from_iter(answer.and_then(|answer| Some((answer.point, answer.length?))))
    } else {
        player.replies(&position, budget).unwrap_or_default()
    };
    OPEN.set(Some((proof, player)));
    let choice = BookPlayer::stubborn(&moves, &mut Random::new(seed.unwrap_or(0)));
    let moves = moves.into_iter().map(|(point, length)| ProvedMove { point, length }).collect();
    answer(&ProvedMoves { moves, choice })
}
