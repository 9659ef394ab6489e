//! The check of a player's library of wins, a slice of time at a time.

use super::study::path;
use crate::budget::Budget;
use crate::omok::{Color, Rule};
use crate::record::read::read_tree;
use crate::report::{book::Verification, plain};
use crate::search::book::Book;
use crate::search::book::claims::{Claim, read_book};
use crate::search::verify::Verifier;
use crate::search::verify::rounds::{Rounds, Task};
use crate::wasm::{prelude::*, record_types::RecordText};
use std::cell::RefCell;

const BYTES: usize = 64 << 20;
const SLICE_MS: f64 = 400.0;

plain! {
    LibraryCheck {
        /// From 1, and the share of it that is done.
        round: usize,
        share: f64,
        found: Verification,
    }
}

fields! {
    options LibraryOptions {
        /// The node at which the win begins.
        path "path": Vec<usize> = path,
        rule "rule": Rule = Argument::parsed,
        winner "winner": Color = Argument::color,
    }
}

struct Checking {
    book: Book,
    claims: Vec<Claim>,
    verifier: Verifier,
    rounds: Rounds,
    tasks: Vec<Task>,
    done: usize,
}

thread_local! {
    static CHECKING: RefCell<Option<Checking>> = RefCell::default();
}

/// The slices that follow must be asked of the same module.
#[wasm_bindgen(js_name = pageBeginLibraryCheck)]
pub fn begin_library_check(
    sgf: Ts<RecordText>,
    options: Ts<LibraryOptions>,
) -> Result<(), JsValue> {
    let (sgf, options) = (sgf.read("sgf")?, options.read("options")?);
    let tree = read_tree(sgf.as_bytes(), &Default::default())?.tree;
    let line = tree.nodes(&options.path)?;
    let (goal, claims) = read_book(line, Some(options.rule), Some(options.winner))?;
    let (verifier, mut rounds) = (Verifier::new(goal.winner, BYTES), Rounds::new(&claims));
    let (book, tasks) = (Book::new(goal, &claims), rounds.next_round());
    CHECKING.set(Some(Checking { book, claims, verifier, rounds, tasks, done: 0 }));
    Ok(())
}

/// `undefined` once it is done.
#[wasm_bindgen(js_name = pageCheckLibrary)]
pub fn check_library() -> MaybeAnswer<LibraryCheck> {
    let Some(mut checking) = CHECKING.take() else { return Ok(None) };
    let Checking { book, claims, verifier, rounds, tasks, done } = &mut checking;
    let mut slice = milliseconds(SLICE_MS);
    while let Some(&task) = tasks.get(*done).filter(|_| !slice.spend(u32::MAX.into())) {
        let flaws = verifier.check(book, task.claim(claims), task.round, &mut Budget::unlimited());
        rounds.record(task, flaws);
        *done += 1;
        if *done == tasks.len() {
            (*tasks, *done) = (rounds.next_round(), 0);
        }
    }
    let state = LibraryCheck {
        round: tasks.first().map_or(0, |task| task.round + 1),
        share: *done as f64 / tasks.len().max(1) as f64,
        found: Verification::new(book.positions(), rounds),
    };
    CHECKING.set(Some(checking).filter(|checking| !checking.tasks.is_empty()));
    maybe_answer(Some(state))
}
