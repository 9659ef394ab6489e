//! Puzzles, and the defence in them.

use crate::omok::{Color, Point, Rule};
use crate::report::{omok::Stones, plain};
use crate::search::prove::defence::{BestDefence, best_defence};
use crate::search::prove::prover::{Prover, TABLE_BYTES};
use crate::search::puzzles::{self, Collection};
use crate::wasm::{omok_types::Variation, prelude::*};

crate::text::named! {
    ReplyStatus "status" {
        Lost "lost"
        Holds "holds"
        Unknown "unknown"
    }
}

plain! {
    Reply {
        status: ReplyStatus,
        point: Option<Point>,
    }

    OmokPuzzle {
        board: Stones,
        turn: Color,
        rule: Rule,
        length: usize,
    }

    CollectionSize {
        collection: Collection,
        count: usize,
    }
}

fields! {
    options PuzzleNumber {
        collection "collection": Collection = Argument::parsed,
        number "number": usize = |given| given.index(1..=Collection::count(collection)),
    }
}

#[wasm_bindgen(js_name = pageDefend)]
pub fn defend(variation: Ts<Variation>, options: Ts<TimeOptions>) -> Answer<Reply> {
    let position = variation.read("variation")?.end()?;
    let budget = &mut options.read("options")?.budget();
    let prover = &mut Prover::new(position.turn().opponent(), TABLE_BYTES);
    answer(&match best_defence(prover, &position, None, budget) {
        BestDefence::Lost { reply, .. } => Reply { status: ReplyStatus::Lost, point: reply },
        BestDefence::Holds(point) => Reply { status: ReplyStatus::Holds, point },
        BestDefence::Unknown => Reply { status: ReplyStatus::Unknown, point: None },
    })
}

#[wasm_bindgen(js_name = pageCollections)]
pub fn collections() -> Answers<CollectionSize> {
    let size = |&collection: &Collection| CollectionSize { collection, count: collection.count() };
    answers(Collection::ALL.iter().map(size))
}

#[wasm_bindgen(js_name = pageOmokPuzzle)]
pub fn omok_puzzle(options: Ts<PuzzleNumber>) -> Answer<OmokPuzzle> {
    let PuzzleNumber { collection, number } = options.read("options")?;
    let puzzles::Puzzle { setup, length } = collection.puzzle(number)?;
    answer(&OmokPuzzle {
        board: (&setup.board).into(),
        turn: setup.turn,
        rule: puzzles::RULE,
        length,
    })
}
