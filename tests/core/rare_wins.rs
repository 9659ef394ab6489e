//! Wins too rare for random boards to bring. Each is replayed against every defence.

use crate::boards::{marked_diagram, to_move};
use crate::prover::replay;
use star_omok::internals::search::prove::prover::Prover;
use star_omok::{Budget, Color, Rule, WinKind, WinQuery};
use std::collections::HashSet;

fn assert_wins((rule, attacker): (Rule, Color), kind: WinKind, length: usize, picture: &str) {
    let (board, _) = marked_diagram(picture.lines().count(), picture);
    let (position, prover) = (to_move(&board, rule, attacker), &mut Prover::new(attacker, 1 << 20));
    let report = prover.prove(&position, WinQuery::new(kind).shortest(), &mut Budget::unlimited());
    assert_eq!(report.length, Some(length));
    replay(&board, (rule, kind), length, prover, &mut HashSet::new());
}

/// c5 is a double four, until b6 turns the diagonal one into an overline.
#[test]
fn a_move_that_lifts_the_foul_from_a_straight_four_is_a_threat() {
    let picture = "\
        . . . . . . . . .
        . . X . . . . . .
        . . X . . . . . .
        . . X . . . . . .
        . . . . . . . . .
        . . . . . . X X X
        . . . . X . . . .
        . . O . O X . . .
        . O . . . . X . .";
    assert_wins((Rule::Renju, Color::Black), WinKind::Vct, 5, picture);
}

#[test]
fn a_threat_under_omok_need_not_be_a_three() {
    let picture = "\
        O O . . . X X O
        O . . . . O . X
        O . O X . . O .
        X X . . . O . O
        O . O . . O . O
        O . X . . . O O
        O X . . X . X X
        . . . X . O O .";
    assert_wins((Rule::Omok, Color::Black), WinKind::FullVct, 5, picture);
}

#[test]
fn a_threat_under_caro_need_not_be_a_three() {
    let picture = "\
        X X . . O . O O
        X X X X O . X X
        X X X O . . . .
        X X X O X . . .
        X X O X X O X .
        X X X X O X . O
        X X X O . X . X
        O O X X X X X X";
    assert_wins((Rule::Caro, Color::White), WinKind::FullVct, 5, picture);
}
