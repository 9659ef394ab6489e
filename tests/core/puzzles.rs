use crate::prover::replay;
use star_omok::internals::search::prove::prover::Prover;
use star_omok::internals::search::puzzles::{Collection, Puzzle, RULE};
use star_omok::{Budget, Color, Position, WinKind, WinQuery, prove};
use std::collections::HashSet;

#[test]
fn puzzles_are_won_in_the_moves_that_they_promise_and_no_fewer() {
    for &collection in Collection::ALL {
        assert_eq!(collection.count(), 100);
        for number in 1..=collection.count() {
            let Puzzle { setup, length } = collection.puzzle(number).unwrap();
            assert_eq!(setup.turn == Color::White, collection == Collection::White);
            // The longest take a second each to prove shortest.
            if collection == Collection::LongThreats && number % 25 != 1 {
                continue;
            }
            let query = WinQuery::new(collection.kind()).within(length).unwrap().shortest();
            let report = prove(&Position::new(setup, RULE), query, &mut Budget::unlimited());
            assert_eq!(report.length, Some(length), "{collection} {number}");
        }
    }
}

#[test]
fn the_first_puzzles_stand_against_every_defence() {
    for &collection in Collection::ALL.iter().filter(|&&one| one != Collection::LongThreats) {
        let Puzzle { setup, length } = collection.puzzle(1).unwrap();
        let (prover, game) = (&mut Prover::new(setup.turn, 1 << 22), (RULE, collection.kind()));
        replay(&setup.board, game, length, prover, &mut HashSet::new());
    }
}

#[test]
fn fours_alone_win_no_puzzle_of_threats() {
    for collection in [Collection::Threats, Collection::LongThreats] {
        for number in 1..=collection.count() {
            let position = Position::new(collection.puzzle(number).unwrap().setup, RULE);
            let report = prove(&position, WinQuery::new(WinKind::Vcf), &mut Budget::unlimited());
            assert_eq!(report.length, None, "{collection} {number}");
        }
    }
}
